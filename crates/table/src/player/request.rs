//! A table's request for a program's move, and the answer to it.

use std::{sync::Arc, time::Duration};

use hus_engine::time_share::OwnClock;
use hus_rules::{Game, Hole, IllegalMove, RuleKey, Side};

use super::options::undeclared;

/// Tells the answer to the latest request from one that an undo or a pause has made stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u64);

impl RequestId {
    pub fn next(self) -> RequestId {
        RequestId(self.0 + 1)
    }
}

/// For the side to move in `game`.
#[derive(Clone, Debug)]
pub struct MoveRequest {
    pub id: RequestId,
    /// Shared, so that a program can think about a long game without a copy of it.
    pub game: Arc<Game>,
    /// Only a person is offered a resignation.
    pub is_against_person: bool,
    pub clocks: Option<Clocks>,
}

/// As they stand when a move is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clocks {
    /// South's and North's.
    pub left: [Duration; 2],
    pub increment: Duration,
}

impl Clocks {
    pub fn of(self, side: Side) -> OwnClock {
        OwnClock { left: self.left[side.index()], increment: self.increment }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveAnswer {
    pub id: RequestId,
    pub side: Side,
    pub reply: Result<Hole, Forfeit>,
    /// How long it took, without starting up.
    pub thought: Duration,
    /// The program is lost after its move.
    pub offers_resignation: bool,
    /// With an outside engine's first move: the options for these rules that it has not declared.
    pub missing_options: Vec<RuleKey>,
    /// What an outside engine gave as its `id name`. It is safe to print.
    pub engine_name: Option<String>,
}

/// Why an outside engine lost without playing. Any text in it is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub enum Forfeit {
    NotStarted {
        program: String,
        error: String,
    },
    Ended {
        expected: &'static str,
        status: Option<String>,
        last_words: Option<String>,
    },
    Silent {
        expected: &'static str,
        waited: Duration,
    },
    /// It was still silent when its clock ran out.
    OutOfTime,
    NotAMove {
        answer: String,
    },
    Illegal(IllegalMove),
    /// Its answer was no legal move, and it has not declared the `options` that these rules need.
    OtherRules {
        fault: Box<Forfeit>,
        options: Vec<RuleKey>,
    },
}

impl Forfeit {
    /// In whole sentences, with the engine called `player`. A saved game keeps them as a note.
    pub fn describe(&self, player: &str) -> String {
        match self {
            Forfeit::NotStarted { program, error } => {
                format!("{player} forfeits: {program} could not be started: {error}.")
            }
            Forfeit::Ended { expected, status, last_words } => {
                let status =
                    status.as_ref().map(|status| format!(" ({status})")).unwrap_or_default();
                let ended =
                    format!("{player} forfeits: it ended before saying {expected}{status}.");
                match last_words {
                    Some(words) => format!("{ended} Its last words: {words}"),
                    None => ended,
                }
            }
            Forfeit::Silent { expected, waited } => {
                let seconds = waited.as_millis() as f64 / 1000.0;
                format!("{player} forfeits: it did not say {expected} within {seconds} s.")
            }
            Forfeit::OutOfTime => format!("{player} did not move before its time ran out."),
            Forfeit::NotAMove { answer } => {
                format!("{player} forfeits: it answered {answer}, which is no move.")
            }
            Forfeit::Illegal(why) => {
                format!("{player} forfeits: it played an illegal move: {why}.")
            }
            Forfeit::OtherRules { fault, options } => {
                format!("{} {}", fault.describe(player), undeclared(player, options))
            }
        }
    }
}
