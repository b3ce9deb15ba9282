//! What several commands write as JSON.

use serde_json::{Value, json};

use crate::{
    engine::MoveAnalysis,
    game::{Game, Outcome},
    rules::Hole,
};

pub fn holes(holes: impl IntoIterator<Item = Hole>) -> Value {
    holes.into_iter().map(|hole| hole.to_string()).collect()
}

/// To three decimal places.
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
