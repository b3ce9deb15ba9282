//! Sentences about a series of games, and about two players' score against each other.

use hus_language::t;
use hus_record::{Details, Score, Series};
use hus_rules::{Outcome, Side};

use super::names::PlayerName;

const LONGEST_NAME: usize = 14;

/// "best of 3", or "one game".
pub fn length(best_of: Option<u32>) -> String {
    best_of.map_or(t!(series_one_game).into(), |games| t!(series_best_of, games))
}

/// Explains the chosen series length, in the New game form.
pub fn about(best_of: Option<u32>) -> String {
    match best_of {
        None => t!(series_about_one_game).into(),
        Some(games) => t!(series_about_best_of, games = games / 2 + 1),
    }
}

/// "game 2 of 3", or in a run of rematches "game 2".
pub fn game_number(number: u32, best_of: Option<u32>) -> String {
    best_of.map_or_else(|| t!(series_game, number), |games| t!(series_game_of, number, games))
}

/// "Ana 2–1 Ben", with the player on the side `first` named first.
fn scoreline(details: &Details, score: Score, first: Side) -> String {
    let sides = [first, first.opponent()];
    let [won, lost] = sides.map(|side| score.wins[side.index()]);
    let [one, other] = sides.map(|side| PlayerName::of(details, side).clipped(LONGEST_NAME));
    let other = if other == PlayerName::You { t!(name_own_seat) } else { other.label() };
    format!("{} {won}–{lost} {other}", one.label())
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
    Some(t!(
        series_introduction,
        game = game_number(series.number(), series.best_of),
        scoreline = score
    ))
}

/// Says who leads or has won the series, after one of its games has ended with `outcome`.
pub fn who_leads(details: &Details, outcome: Outcome) -> Option<String> {
    let series = details.series?;
    let after = series.before.after(Some(outcome));
    let [south, north] = after.wins;
    let score = with_draws(format!("{}–{}", south.max(north), south.min(north)), after);
    let leader = after.leader().map(|side| PlayerName::of(details, side));
    Some(match (leader, series.is_decided(Some(outcome))) {
        (None, true) => t!(series_drawn, score),
        (None, false) => t!(series_level, score),
        (Some(PlayerName::You), true) => t!(series_you_win, score),
        (Some(PlayerName::You), false) => t!(series_you_lead, score),
        (Some(PlayerName::Named(player)), true) => t!(series_wins, player, score),
        (Some(PlayerName::Named(player)), false) => t!(series_leads, player, score),
    })
}

/// Returns [`who_leads`], followed by the key for the next game if the series is not decided.
pub fn who_leads_and_key(details: &Details, outcome: Outcome) -> Option<String> {
    let standing = who_leads(details, outcome)?;
    Some(match details.series.filter(|series| series.needs_another(Some(outcome))) {
        Some(series @ Series { best_of, .. }) => {
            [standing, t!(series_press_for_next, game = game_number(series.number() + 1, best_of))]
                .join(" ")
        }
        None => standing,
    })
}

/// Reports the two players' `score` over all their saved games against each other.
pub fn head_to_head(details: &Details, score: Score) -> String {
    let first = score.leader().unwrap_or(Side::South);
    t!(series_head_to_head, scoreline = with_draws(scoreline(details, score, first), score))
}

fn with_draws(figures: String, score: Score) -> String {
    if score.draws == 0 {
        figures
    } else {
        t!(series_with_draws, score = figures, drawn = score.draws)
    }
}
