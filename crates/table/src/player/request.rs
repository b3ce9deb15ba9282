//! A table's request for a program's move, and the answer to it.

use std::{sync::Arc, time::Duration};

use hus_engine::time_share::OwnClock;
use hus_language::t;
use hus_rules::{Game, Hole, IllegalMove, RuleKey, Side};

use super::options::undeclared;

/// Identifies a move request, so that the table can reject an answer that an undo or a pause has
/// made stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u64);

impl RequestId {
    pub fn next(self) -> RequestId {
        RequestId(self.0 + 1)
    }
}

/// A request for the move of the side to move in `game`.
#[derive(Clone, Debug)]
pub struct MoveRequest {
    pub id: RequestId,
    /// Shared, so that a long game is not copied for each request.
    pub game: Arc<Game>,
    /// Whether the opponent is a person. A bot offers to resign only to a person.
    pub is_against_person: bool,
    pub clocks: Option<Clocks>,
}

/// Both players' clocks at the moment when a move is requested.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clocks {
    /// The time left for South and for North.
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
    /// How long the program thought, not counting the time that it took to start.
    pub thought: Duration,
    /// Whether the program offers to resign, because it is losing after this move.
    pub offers_resignation: bool,
    /// The options for these rules that an outside engine has not declared. They are reported only
    /// with its first move.
    pub missing_options: Vec<RuleKey>,
    /// What an outside engine gave as its `id name`. It is safe to print.
    pub engine_name: Option<String>,
}

/// Why an outside engine loses by failing to give a legal move. All text in it is safe to print.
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
    /// The engine had not answered when its clock ran out.
    OutOfTime,
    NotAMove {
        answer: String,
    },
    Illegal(IllegalMove),
    /// The engine's answer was not a legal move, and it has not declared the `options` that these
    /// rules need, so it may be playing by other rules.
    OtherRules {
        fault: Box<Forfeit>,
        options: Vec<RuleKey>,
    },
}

impl Forfeit {
    /// Describes the forfeit in whole sentences, calling the engine `player`.
    pub fn describe(&self, player: &str) -> String {
        match self {
            Forfeit::NotStarted { program, error } => {
                t!(forfeit_not_started, player, path = program, problem = error)
            }
            Forfeit::Ended { expected, status, last_words } => {
                let ended = match status {
                    Some(status) => {
                        t!(forfeit_ended_with_status, player, key = expected, problem = status)
                    }
                    None => t!(forfeit_ended, player, key = expected),
                };
                match last_words {
                    Some(words) => [ended, t!(forfeit_last_words, text = words)].join(" "),
                    None => ended,
                }
            }
            Forfeit::Silent { expected, waited } => {
                let seconds = waited.as_millis() as f64 / 1000.0;
                t!(forfeit_silent, player, key = expected, seconds)
            }
            Forfeit::OutOfTime => t!(forfeit_out_of_time, player),
            Forfeit::NotAMove { answer } => t!(forfeit_no_move, player, text = answer),
            Forfeit::Illegal(why) => t!(forfeit_illegal, player, problem = why),
            Forfeit::OtherRules { fault, options } => {
                format!("{} {}", fault.describe(player), undeclared(player, options))
            }
        }
    }
}
