//! What only the line-by-line game says.

use itertools::Itertools;

use super::{game, names::Who};
use crate::{game::Game, record::Details, rules::Side, session::Refusal};

pub const HELP: &str = "\
Type a hole to sow it, like B5, or one of these:
  preview B5   tell what that move would do, lap by lap
  board        print the board again
  threats      tell what the other side could capture
  hint         suggest a move
  undo, redo   take a move back, or play it again
  save FILE    keep a copy of the game in a new file
  resign       give up
  accept       take the win, when a bot has offered to resign
  quit         leave; the game is saved after every move";
pub const YOU_WON: &str = "You won.";
pub const SAVED: &str = "Saved.";

pub fn greeting(game: &Game, details: &Details) -> String {
    format!("{}. Type ? for help.", game::heading(game, details))
}

/// Who won, or who is to move and what they can play.
pub fn prompt(game: &Game, details: &Details) -> String {
    match game.outcome() {
        Some(outcome) => game::outcome(outcome, details),
        None => {
            let legal = game.legal_moves().iter().join(" ");
            let mover = game::next_mover(game, details);
            format!("{}: {legal}", game::to_move(mover, game.position().turn()))
        }
    }
}

pub fn offers_to_resign(bot: &Who) -> String {
    format!("{bot} is lost, and offers to resign. Type accept to take the win, or play it out.")
}

pub fn not_saved(problem: &str) -> String {
    format!("Not saved: {problem}. Type \"save FILE\" to save elsewhere.")
}

/// The end of a diagram's outer row.
pub fn total(side: Side, stones: u32) -> String {
    format!("{side} {stones}")
}

/// Why a line was not obeyed.
pub enum Rejection {
    TooLong,
    HintsAreOff,
    NoFileName,
    Refused(Refusal),
    /// An error's own message.
    Failed(String),
}

pub fn rejection(rejection: &Rejection) -> String {
    let reason = match rejection {
        Rejection::TooLong => "that line is too long",
        Rejection::HintsAreOff => {
            "hints are off between two people, unless the settings allow them"
        }
        Rejection::NoFileName => "save needs a file name",
        Rejection::Refused(Refusal::Illegal(why)) => &why.to_string(),
        Rejection::Refused(Refusal::NothingToUndo) => "there is no move to take back",
        Rejection::Refused(Refusal::NothingToRedo) => "there is no move to play again",
        Rejection::Refused(Refusal::NotYourTurn | Refusal::StaleAnswer) => "it is not your turn",
        Rejection::Refused(Refusal::NoOffer) => "there is no offer to accept",
        Rejection::Refused(Refusal::PastLimit(_)) => "the game is as long as a file can hold",
        Rejection::Failed(message) => message,
    };
    format!("No: {reason}. Type ? for help.")
}
