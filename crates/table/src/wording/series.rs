//! Sentences about a series of games, and about two players' score against each other.

use hus_record::{Details, Score, Series};
use hus_rules::{Outcome, Side};

use super::names::PlayerName;

const LONGEST_NAME: usize = 14;

/// "best of 3", or "one game".
pub fn length(best_of: Option<u32>) -> String {
    best_of.map_or("one game".into(), |games| format!("best of {games}"))
}

/// Explains the chosen series length, in the New game form.
pub fn about(best_of: Option<u32>) -> String {
    match best_of {
        None => "A rematch changes sides, and keeps the score.".into(),
        Some(games) => format!("The first to win {} games. Sides change each game.", games / 2 + 1),
    }
}

/// "game 2 of 3", or in a run of rematches "game 2".
pub fn game_number(number: u32, best_of: Option<u32>) -> String {
    best_of.map_or(format!("game {number}"), |games| format!("game {number} of {games}"))
}

/// "Ana 2–1 Ben", with the player on the side `first` named first.
fn scoreline(details: &Details, score: Score, first: Side) -> String {
    let [one, other] = [first, first.opponent()];
    let name = |side| PlayerName::of(details, side).clipped(LONGEST_NAME);
    let [won, lost] = [one, other].map(|side| score.wins[side.index()]);
    format!("{} {won}–{lost} {}", name(one), name(other).mid_sentence())
}

/// "Ana 1–0 Ben · game 2 of 3", or `None` if the game is not in a series. The names stay in the
/// same order in every game, although the players change sides.
pub fn summary(details: &Details, outcome: Option<Outcome>) -> Option<String> {
    let series = details.series?;
    let score = scoreline(details, series.before.after(outcome), series.first_players_side());
    Some(format!("{score} · {}", game_number(series.number(), series.best_of)))
}

/// "This is game 2 of 3: Ana 1–0 Ben so far."
pub fn introduction(details: &Details) -> Option<String> {
    let series = details.series?;
    let score = scoreline(details, series.before, series.first_players_side());
    Some(format!("This is {}: {score} so far.", game_number(series.number(), series.best_of)))
}

/// Says who leads or has won the series, after one of its games has ended with `outcome`.
pub fn who_leads(details: &Details, outcome: Outcome) -> Option<String> {
    let series = details.series?;
    let score = series.before.after(Some(outcome));
    let [south, north] = score.wins;
    let figures = with_draws(format!("{}–{}", south.max(north), south.min(north)), score);
    let leader = score.leader().map(|side| PlayerName::of(details, side));
    Some(match (leader, series.is_decided(Some(outcome))) {
        (None, true) => format!("The series is drawn, {figures}."),
        (None, false) => format!("The series is level, {figures}."),
        (Some(PlayerName::You), true) => format!("You win the series {figures}."),
        (Some(PlayerName::You), false) => format!("You lead {figures}."),
        (Some(leader), true) => format!("{leader} wins the series {figures}."),
        (Some(leader), false) => format!("{leader} leads {figures}."),
    })
}

/// Returns [`who_leads`], followed by the key for the next game if the series is not decided.
pub fn who_leads_and_key(details: &Details, outcome: Outcome) -> Option<String> {
    let standing = who_leads(details, outcome)?;
    Some(match details.series.filter(|series| series.needs_another(Some(outcome))) {
        Some(series @ Series { best_of, .. }) => {
            format!("{standing} Press n for {}.", game_number(series.number() + 1, best_of))
        }
        None => standing,
    })
}

/// Reports the two players' `score` over all their saved games against each other.
pub fn head_to_head(details: &Details, score: Score) -> String {
    let first = score.leader().unwrap_or(Side::South);
    format!(
        "Head to head, in all saved games: {}.",
        with_draws(scoreline(details, score, first), score)
    )
}

fn with_draws(figures: String, score: Score) -> String {
    if score.draws == 0 { figures } else { format!("{figures}, with {} drawn", score.draws) }
}
