//! The values that a message's variables can take, and the words for the types of the rules.
//!
//! Those types also implement `Display`. That is always English, and is for files, the library and
//! other programs.

use std::io::{self, ErrorKind};

use hus_rules::{
    Direction, Hole, IllegalMove, MAX_STONES, NotationError, NotationFault, Outcome, RuleKey,
    RuleKind, Rules, RulesError, Side, UnknownStrength, Variant,
};
use itertools::Itertools;

use crate::{language::Value, t};

/// Something that a player can read, in the current thread's language.
pub trait InWords {
    fn in_words(&self) -> String;
}

/// The value of a variable: words, or a number, by which a message can choose a plural form.
pub trait Argument {
    fn value(&self) -> Value;
}

impl<T: InWords + ?Sized> Argument for T {
    fn value(&self) -> Value {
        self.in_words().into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for &$number {
            fn value(&self) -> Value {
                (*self).into()
            }
        }

        impl Argument for $number {
            fn value(&self) -> Value {
                self.into()
            }
        }
    )*};
}
numbers!(i32, u32, u64, usize, f64);

macro_rules! the_same_in_every_language {
    ($($text:ty),*) => {$(
        impl InWords for $text {
            fn in_words(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
the_same_in_every_language!(
    str,
    String,
    char,
    Hole,
    std::num::ParseIntError,
    std::convert::Infallible
);

impl<T: InWords + ?Sized> InWords for &T {
    fn in_words(&self) -> String {
        T::in_words(self)
    }
}

/// "A1, A2 and A3".
pub fn all_of<T: InWords>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, |list, last| t!(list_and, list, last))
}

/// "A1, A2 or A3".
pub fn one_of<T: InWords>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, |list, last| t!(list_or, list, last))
}

fn listed<T: InWords>(
    items: impl IntoIterator<Item = T>,
    join: impl Fn(String, String) -> String,
) -> String {
    let mut items = items.into_iter().map(|item| item.in_words()).collect_vec();
    match items.pop() {
        Some(last) if !items.is_empty() => join(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

impl InWords for Side {
    fn in_words(&self) -> String {
        match self {
            Side::South => t!(side_south),
            Side::North => t!(side_north),
        }
        .into()
    }
}

impl InWords for Direction {
    fn in_words(&self) -> String {
        match self {
            Direction::Anticlockwise => t!(direction_anticlockwise),
            Direction::Clockwise => t!(direction_clockwise),
        }
        .into()
    }
}

impl InWords for Variant {
    fn in_words(&self) -> String {
        if *self == Variant::Tournament { t!(variant_tournament) } else { self.title() }.into()
    }
}

impl InWords for Rules {
    fn in_words(&self) -> String {
        let board = format!("{} 4×{}", self.variant().in_words(), self.holes());
        let rules = match (self.direction(), self.lift_with_capture()) {
            (Direction::Anticlockwise, false) => board,
            (Direction::Clockwise, false) => t!(rules_clockwise, board),
            (Direction::Anticlockwise, true) => t!(rules_with_lift, board),
            (Direction::Clockwise, true) => t!(rules_clockwise_with_lift, board),
        };
        if self.is_adjusted() { t!(rules_adjusted, rules) } else { rules }
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
impl InWords for IllegalMove {
    fn in_words(&self) -> String {
        match *self {
            IllegalMove::OffBoard(hole) => t!(illegal_off_board, hole),
            IllegalMove::OpponentsHole(hole) => {
                t!(
                    illegal_opponents_hole,
                    hole,
                    opponent = hole.owner(),
                    side = hole.owner().opponent()
                )
            }
            IllegalMove::Empty(hole) => t!(illegal_empty, hole),
            IllegalMove::Single(hole) => t!(illegal_single_stone, hole),
            IllegalMove::GameOver => t!(illegal_game_over).into(),
            _ => unreachable!("clippy checks that each kind has an arm"),
        }
    }
}

impl InWords for NotationError {
    fn in_words(&self) -> String {
        let problem = match &self.0 {
            NotationFault::NotAHole(text) => return t!(notation_not_a_hole, text),
            NotationFault::NoSide => t!(notation_no_side).into(),
            NotationFault::Side(text) => t!(notation_side, text),
            NotationFault::MovesPlayed(text) => t!(notation_moves_played, text),
            &NotationFault::Rows(count) => t!(notation_rows, count),
            NotationFault::UnevenRows => t!(notation_uneven_rows).into(),
            &NotationFault::Holes(count) => t!(notation_holes, count),
            NotationFault::Stones(text, hole) => t!(notation_stones, text, hole),
            NotationFault::TooManyStones => t!(notation_too_many_stones, limit = MAX_STONES),
        };
        t!(notation_position, problem)
    }
}

impl InWords for RulesError {
    fn in_words(&self) -> String {
        let accepted = match (self.key, self.key.spec().kind) {
            (RuleKey::Holes, _) => t!(accepted_holes).into(),
            (RuleKey::FilledInnerHoles, _) => t!(accepted_filled_inner_holes).into(),
            (_, RuleKind::Choice { names }) => one_of(names),
            (_, RuleKind::Flag) => one_of(["true", "false"]),
            (_, RuleKind::Number { range, .. }) => {
                t!(accepted_range, lowest = *range.start(), highest = *range.end())
            }
        };
        t!(error_bad_value, key = self.key.name(), text = self.value, accepted)
    }
}

/// Names the players by their sides.
impl InWords for Outcome {
    fn in_words(&self) -> String {
        match *self {
            Outcome::NoMoves(winner) => t!(result_no_moves, winner, loser = winner.opponent()),
            Outcome::Resignation(winner) => t!(result_resigned, winner, loser = winner.opponent()),
            Outcome::Forfeit(winner) => t!(result_forfeited, winner, loser = winner.opponent()),
            Outcome::Time(winner) => t!(result_time, winner, loser = winner.opponent()),
            Outcome::Stated(Some(winner)) => t!(result_stated, winner),
            Outcome::Agreement => t!(result_agreed).into(),
            Outcome::Repetition => t!(result_repetition).into(),
            _ => t!(result_stated_draw).into(),
        }
    }
}

impl InWords for UnknownStrength {
    fn in_words(&self) -> String {
        t!(error_unknown_bot, text = self.0)
    }
}

/// The system's own words are kept for the rarer errors.
impl InWords for io::Error {
    fn in_words(&self) -> String {
        let Some(number) = self.raw_os_error() else { return self.to_string() };
        let problem = match self.kind() {
            ErrorKind::NotFound => t!(system_not_found),
            ErrorKind::PermissionDenied => t!(system_permission_denied),
            ErrorKind::StorageFull => t!(system_disk_full),
            ErrorKind::ReadOnlyFilesystem => t!(system_read_only),
            ErrorKind::IsADirectory => t!(system_is_a_folder),
            ErrorKind::NotADirectory => t!(system_not_a_folder),
            _ => return self.to_string(),
        };
        t!(system_error, problem, number)
    }
}
