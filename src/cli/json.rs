//! JSON output that several commands share.

use hus_engine::MoveAnalysis;
use hus_record::{Details, Team, seconds};
use hus_rules::{Game, Hole, Outcome, RuleKey, RuleKind, Rules, Side};
use serde_json::{Value, json};

pub fn holes(holes: impl IntoIterator<Item = Hole>) -> Value {
    holes.into_iter().map(|hole| hole.to_string()).collect()
}

/// Returns an object with every rule, using the same keys and value types as a rules file.
pub fn rules(rules: &Rules) -> Value {
    let entry = |key: RuleKey| {
        let text = rules.value(key);
        let value = match key.spec().kind {
            RuleKind::Choice { .. } => Value::String(text),
            RuleKind::Flag | RuleKind::Number { .. } => {
                text.parse().expect("a truth value or a whole number is valid JSON")
            }
        };
        (key.name(), value)
    };
    RuleKey::all().map(entry).collect()
}

/// Rounds to three decimal places.
pub fn rounded(number: f64) -> f64 {
    (1000.0 * number).round() / 1000.0
}

pub fn chance(found: &MoveAnalysis) -> Value {
    json!(rounded(found.chance))
}

pub fn proved(found: &MoveAnalysis) -> Value {
    json!(found.proved.map(|proved| proved.to_string()))
}

pub fn state(game: &Game) -> Value {
    let last = game.last_trace().map(|trace| trace.summary);
    let last = last.map(
        |last| json!({"laps": last.laps, "captured": last.captured, "hole": last.last.to_string()}),
    );
    json!({
        "position": game.position().to_string(),
        "moves": holes(game.moves().iter().copied()),
        "legal": holes(game.legal_moves()),
        "result": game.outcome().map(Outcome::key),
        "last": last,
    })
}

/// Returns the fields of [`state`] plus the rules, title, player names and ending, and the clock
/// and the series if the game has them.
pub fn recorded(game: &Game, details: &Details) -> Value {
    let mut value = state(game);
    value["rules"] = rules(game.rules());
    value["title"] = json!(details.title);
    for side in Side::BOTH {
        value[side.key()] = details.names[side.index()].iter().flat_map(Team::members).collect();
    }
    value["ending"] = json!(game.outcome().and_then(Outcome::ending));
    if let Some(clock) = &details.clock {
        value["clock"] = json!({
            "control": clock.control.to_string(),
            "left": clock.left.map(seconds),
            "times": Value::from_iter(clock.after_moves.iter().copied().map(seconds)),
        });
    }
    if let Some(series) = details.series {
        let score = series.before.after(game.outcome());
        value["series"] = json!({
            "game": series.number(), "best_of": series.best_of,
            "wins": score.wins, "draws": score.draws,
        });
    }
    value
}
