//! Sentences about the practice ladder, and the player's results on it.

use hus_rules::{Side, Strength};
use jiff::civil::Date;

use super::names::{about_bot, bot_name};
use crate::{
    coach::practice::{FEWEST_COUNTED_HOLES, GameResult, NextGame, ScoredGame, Uncounted},
    table::Table,
};

pub const TITLE: &str = "Practise against a bot";
pub const OPPONENT: &str = "Opponent";
pub const YOUR_SIDE: &str = "Your side";
pub const HOW_TO_CLIMB: &str = "Win three games of four, without hints or take-backs, to move up.";
pub const ABOUT_SIDE: &str = "By turns, you change sides after every game.";
pub const OPENING_IS_PLAYED: &str = "the first moves are played for you both";
pub const NO_GAMES_YET: &str = "Your games will show here";
pub const LEGEND: &str = "W won, L lost, D drawn; small letters did not count";
pub const SCORED_BEFORE: &str = "This game has ended before, and only that result is scored.";
const UNDATED: &str = "earlier";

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

/// Reports the player's progress after `game`. `results` are their results against that bot,
/// including this one, and `suggested` is the bot to play next.
pub fn record_against_bot(
    game: &ScoredGame,
    results: &[GameResult],
    suggested: Strength,
) -> String {
    if let Some(why) = game.uncounted() {
        return uncounted(why);
    }
    let standing = format!("Against {}: {}.", bot_name(game.bot), score(results));
    if suggested > game.bot {
        format!("{standing} You are ready for {}.", bot_name(suggested))
    } else {
        standing
    }
}

/// Returns a game's letter on the progress chart, in lower case if it did not count for the ladder.
pub fn mark(result: GameResult, counts: bool) -> char {
    let letter = match result {
        GameResult::Won => 'W',
        GameResult::Drawn => 'D',
        GameResult::Lost => 'L',
    };
    if counts { letter } else { letter.to_ascii_lowercase() }
}

pub fn day(date: Option<Date>) -> String {
    date.map_or(UNDATED.into(), |date| date.strftime("%-d %b").to_string())
}
