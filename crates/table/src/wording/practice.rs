//! Sentences about the practice ladder, and the player's results on it.

use hus_record::{Aid, Details};
use hus_rules::{Rules, Side};
use itertools::Itertools;

use super::{
    names::{about_bot, bot_name, pairing},
    numbers::counted,
};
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

pub const TITLE: &str = "Practise against a bot";
pub const OPPONENT: &str = "Opponent";
pub const YOUR_SIDE: &str = "Your side";
pub const RESUME: &str = "Resume";
pub const TO_DO: &str = "To do";
pub const HOW_TO_CLIMB: &str = "Each game without hints or take-backs moves your rating.";
pub const ABOUT_SIDE: &str =
    "You change sides after each game, unless the start is lost for one of them.";
pub const WINNING_SIDE: &str = "the side that wins this start with perfect play";
pub const ABOUT_RESUME: &str = "This game is unfinished. Enter goes on with it.";
pub const OPENING_IS_PLAYED: &str = "the first moves are played for you both";
pub const NO_RATING_YET: &str = "Your first game gives you a rating.";
const PROVISIONAL: &str = "It is still provisional.";
pub const LOOKING_FOR_MISTAKES: &str = "Looking through your games…";
pub const JUST_PLAY: &str = "Play a game. What you miss in it will be here.";
pub const SCORED_BEFORE: &str = "This game has ended before, and only that result is scored.";

/// "You play North against Oryx, on ǁHūs 4×12".
pub fn planned_game(PracticeGame { bot, side, rules, .. }: PracticeGame) -> String {
    format!("{}, on {rules}", next_game(NextGame { bot, side }))
}

/// "You against Oryx, after 12 moves".
pub fn unfinished_game(details: &Details, moves: usize) -> String {
    format!("{}, after {}", pairing(details), counted(moves, "move"))
}

pub fn left_unfinished(details: &Details) -> String {
    format!("A game is unfinished: {}. Practise, in the menu, offers it.", pairing(details))
}

/// "You play North against Springbok".
pub fn next_game(NextGame { bot, side }: NextGame) -> String {
    format!("You play {side} against {}", bot_name(bot))
}

/// Returns two lines: the sentence from [`next_game`], and a description of how the bot plays.
pub fn next_game_in_full(game: NextGame) -> [String; 2] {
    [format!("{}.", next_game(game)), about_bot(game.bot)]
}

/// Returns the lines shown before a practice game: who plays whom, and any [`warnings`]. There are
/// none for other games.
pub fn introduction(table: &Table) -> Vec<String> {
    let Some(game) = table.practice_game() else { return Vec::new() };
    next_game_in_full(game).into_iter().chain(warnings(table)).collect()
}

/// Warns if the game will not count for the ladder, or if the player's side is proved to lose.
pub fn warnings(table: &Table) -> impl Iterator<Item = String> + use<> {
    table.uncounted().map(uncounted).into_iter().chain(table.lost_seat().map(lost_seat))
}

pub fn by_turns(next: Side) -> String {
    format!("by turns, now {next}")
}

pub fn lost_seat(side: Side) -> String {
    format!("{side} is a proved loss from the usual start: you need the bot to slip.")
}

pub fn uncounted(why: Uncounted) -> String {
    match why {
        Uncounted::SmallBoard => {
            format!(
                "A game on fewer than {FEWEST_COUNTED_HOLES} holes does not count for the ladder."
            )
        }
        Uncounted::Helped => {
            "A game with hints or take-backs does not count for the ladder.".into()
        }
    }
}

/// "3 won, 1 lost", or nothing before the first game.
pub fn score(results: &[GameResult]) -> String {
    let [won, lost, drawn] =
        [GameResult::Won, GameResult::Lost, GameResult::Drawn].map(|kind| kind.count_in(results));
    match drawn {
        _ if results.is_empty() => String::new(),
        0 => format!("{won} won, {lost} lost"),
        _ => format!("{won} won, {lost} lost, {drawn} drawn"),
    }
}

/// Says what `game` changed. It must be the last game added to `ladder`, if it counts.
pub fn after_game(game: &ScoredGame, ladder: &Ladder) -> String {
    if let Some(why) = game.uncounted() {
        return uncounted(why);
    }
    let rating = match *ladder.rated_games() {
        [.., (_, old), (_, new)] if new > old => format!("Your rating rose from {old} to {new}."),
        [.., (_, old), (_, new)] if new < old => format!("Your rating fell from {old} to {new}."),
        [.., _, (_, same)] => format!("Your rating stays at {same}."),
        [.., (_, first)] => format!("Your first rating is {first}."),
        [] => String::new(),
    };
    let (bot, next) = (bot_name(game.bot), ladder.suggestion());
    let win = ladder.new_best_win().map(|aid| match aid {
        Aid::Threats => format!("Your first win over {bot}!"),
        Aid::Preview => format!("You beat {bot} with the threats off!"),
        Aid::None => format!("You beat {bot} with the preview off!"),
    });
    let (name, strength) = (bot_name(next), rating::of_bot(next));
    let rung = PracticePlan::on(Rules::default()).game(NextGame { bot: next, side: game.side });
    let next = match rung.rules.holes() {
        holes if holes > game.holes => format!("Next is {name} ({strength}), on {holes} holes."),
        _ => format!("Next is {name} ({strength})."),
    };
    let caution = ladder.is_provisional().then(|| PROVISIONAL.into());
    win.into_iter().chain([rating]).chain(caution).chain([next]).join(" ")
}

/// The heading of the chart of ratings.
pub fn standing(ladder: &Ladder) -> String {
    match ladder.rating() {
        Some(rating) => {
            format!(
                "Your rating is {rating}, after {}.",
                counted(ladder.rated_games().len(), "game")
            )
        }
        None => NO_RATING_YET.into(),
    }
}

/// The mark of a bot that has been beaten with `aid`, and no less.
pub fn beaten(aid: Aid) -> &'static str {
    match aid {
        Aid::Threats => "✓ won",
        Aid::Preview => "✓ won, threats off",
        Aid::None => "✓ won, preview off",
    }
}

pub fn next_step(step: NextStep) -> String {
    match step {
        NextStep::Lesson { principle, .. } => {
            format!("Take the lesson “{}”", StepId::teaching(principle).lesson().title)
        }
        NextStep::Retry { due: 1, .. } => "Retry a mistake from your games".into(),
        NextStep::Retry { due, .. } => format!("Retry {due} mistakes from your games"),
        NextStep::Counting => "Count where moves end, as on a wooden board".into(),
    }
}

pub fn about_next_step(step: NextStep) -> String {
    match step {
        NextStep::Lesson { mistakes, .. } => {
            format!("It would have saved you {} in your own games.", counted(mistakes, "mistake"))
        }
        NextStep::Retry { commonest: Some(principle), .. } => {
            format!("Most often the answer was “{}”.", StepId::teaching(principle).lesson().title)
        }
        NextStep::Retry { commonest: None, .. } => "Find the moves that you missed.".into(),
        NextStep::Counting => "No mistakes are waiting. Learn to do without the preview.".into(),
    }
}
