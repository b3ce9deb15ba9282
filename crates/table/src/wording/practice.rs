//! Sentences about the practice ladder, and the player's results on it.

use hus_language::t;
use hus_record::{Aid, Details};
use hus_rules::Rules;
use itertools::Itertools;

use super::names::{about_bot, bot_name, pairing};
use crate::{
    coach::{
        ladder::Ladder,
        lessons::StepId,
        next_step::NextStep,
        practice::{FEWEST_COUNTED_HOLES, GameResult, NextGame, ScoredGame, Uncounted},
        rating,
    },
    table::{PracticeGame, PracticePlan, Table},
};

/// "You play North against Oryx, on ǁHūs 4×12".
pub fn planned_game(PracticeGame { bot, side, rules, .. }: PracticeGame) -> String {
    t!(practice_planned_game, side, bot = bot_name(bot), rules)
}

/// "You against Oryx, after 12 moves".
pub fn unfinished_game(details: &Details, moves: usize) -> String {
    t!(practice_unfinished_game, pairing = pairing(details), moves)
}

pub fn left_unfinished(details: &Details) -> String {
    t!(practice_left_unfinished, pairing = pairing(details))
}

/// "You play North against Springbok".
pub fn next_game(NextGame { bot, side }: NextGame) -> String {
    t!(practice_next_game, side, bot = bot_name(bot))
}

/// Returns two lines: the sentence from [`next_game`], and a description of how the bot plays.
pub fn next_game_in_full(game: NextGame) -> [String; 2] {
    [format!("{}.", next_game(game)), about_bot(game.bot).into()]
}

/// Returns the lines shown before a practice game: who plays whom, and any [`warnings`]. There are
/// none for other games.
pub fn introduction(table: &Table) -> Vec<String> {
    let Some(game) = table.practice_game() else { return Vec::new() };
    next_game_in_full(game).into_iter().chain(warnings(table)).collect()
}

/// Warns if the game will not count for the ladder, or if the player's side is proved to lose.
pub fn warnings(table: &Table) -> impl Iterator<Item = String> + use<> {
    let lost_seat = table.lost_seat().map(|side| t!(practice_lost_seat, side));
    table.uncounted().map(uncounted).into_iter().chain(lost_seat)
}

pub fn uncounted(why: Uncounted) -> String {
    match why {
        Uncounted::SmallBoard => t!(practice_uncounted_small_board, count = FEWEST_COUNTED_HOLES),
        Uncounted::Helped => t!(practice_uncounted_helped).into(),
    }
}

/// "3 won, 1 lost", or nothing before the first game.
pub fn score(results: &[GameResult]) -> String {
    let [won, lost, drawn] =
        [GameResult::Won, GameResult::Lost, GameResult::Drawn].map(|kind| kind.count_in(results));
    match drawn {
        _ if results.is_empty() => String::new(),
        0 => t!(practice_score, won, lost),
        _ => t!(practice_score_with_draws, won, lost, drawn),
    }
}

/// Says what `game` changed. It must be the last game added to `ladder`, if it counts.
pub fn after_game(game: &ScoredGame, ladder: &Ladder) -> String {
    if let Some(why) = game.uncounted() {
        return uncounted(why);
    }
    let rating = match *ladder.rated_games() {
        [.., (_, old), (_, new)] if new > old => t!(rating_rose, old, new),
        [.., (_, old), (_, new)] if new < old => t!(rating_fell, old, new),
        [.., _, (_, same)] => t!(rating_stays, rating = same),
        [.., (_, first)] => t!(rating_first, rating = first),
        [] => String::new(),
    };
    let (bot, next) = (bot_name(game.bot), ladder.suggestion());
    let win = ladder.new_best_win().map(|aid| match aid {
        Aid::Threats => t!(rating_first_win, bot),
        Aid::Preview => t!(rating_win_threats_off, bot),
        Aid::None => t!(rating_win_preview_off, bot),
    });
    let (name, strength) = (bot_name(next), rating::of_bot(next));
    let rung = PracticePlan::on(Rules::default()).game(NextGame { bot: next, side: game.side });
    let next = match rung.rules.holes() {
        holes if holes > game.holes => {
            t!(rating_next_on_holes, bot = name, rating = strength, count = holes)
        }
        _ => t!(rating_next, bot = name, rating = strength),
    };
    let caution = ladder.is_provisional().then(|| t!(rating_provisional).into());
    win.into_iter().chain([rating]).chain(caution).chain([next]).join(" ")
}

/// The heading of the chart of ratings.
pub fn standing(ladder: &Ladder) -> String {
    match ladder.rating() {
        Some(rating) => t!(practice_rating, rating, games = ladder.rated_games().len()),
        None => t!(practice_no_rating_yet).into(),
    }
}

/// The mark of a bot that has been beaten with `aid`, and no less.
pub fn beaten(aid: Aid) -> &'static str {
    match aid {
        Aid::Threats => t!(practice_won),
        Aid::Preview => t!(practice_won_threats_off),
        Aid::None => t!(practice_won_preview_off),
    }
}

pub fn next_step(step: NextStep) -> String {
    match step {
        NextStep::Lesson { principle, .. } => {
            t!(to_do_lesson, title = StepId::teaching(principle).lesson().title())
        }
        NextStep::Retry { due, .. } => t!(to_do_retry, count = due),
        NextStep::Counting => t!(to_do_counting).into(),
    }
}

pub fn about_next_step(step: NextStep) -> String {
    match step {
        NextStep::Lesson { mistakes, .. } => t!(to_do_lesson_about, count = mistakes),
        NextStep::Retry { commonest: Some(principle), .. } => {
            t!(to_do_retry_about_lesson, title = StepId::teaching(principle).lesson().title())
        }
        NextStep::Retry { commonest: None, .. } => t!(to_do_retry_about).into(),
        NextStep::Counting => t!(to_do_counting_about).into(),
    }
}
