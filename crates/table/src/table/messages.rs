//! The roles of the people at a table, the commands that they can send, and the reasons for
//! refusing a command.

use std::sync::Arc;

use hus_record::{Aid, Details, Limit, MoveTree, Team};
use hus_rules::{Hole, IllegalMove, Outcome, Side};

use crate::coach::practice::NextGame;

/// How a person takes part at a table. Their role stays the same through a series, whereas their
/// side changes with each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The person at this machine. At a table without a guest, the host moves for every side that
    /// no program plays.
    Host,
    Guest,
    Watcher,
}

/// Whether the guest is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The guest has not joined yet.
    Invited,
    Here,
    /// The guest's connection is open, but has stopped responding.
    Silent,
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Hole),
    /// Plays pasted moves. All are played if both players are people at this keyboard, and
    /// otherwise only the first.
    Paste(Continuation),
    /// Plays again what was last taken back.
    Redo,
    Resign,
    /// Makes an offer. Without a guest, every kind except a draw is granted at once. Making the
    /// same offer as the opponent's pending one accepts it, unless it is a take-back.
    Offer(OfferKind),
    /// Accepts the opponent's offer. The command names the offer, so that a late accept cannot
    /// apply to a newer one.
    Accept(Offer),
    /// Declines the other side's offer, or withdraws one's own.
    Decline(Offer),
    /// Claims a win because the guest has been away for long enough.
    Claim,
    /// After a finished practice game, starts the next game that the ladder suggests.
    Practise(NextGame),
    /// Records that the person has had a hint or has seen the analysis.
    TakeHelp,
    /// Records that the person has seen the preview or the threats.
    UseAid(Aid),
    /// Stops the clock without the opponent's agreement, for a player to move who cannot see the
    /// board.
    Pause,
    Unpause,
    /// Reports whether the player's screen is still animating the last move. The clock does not run
    /// until the animation ends.
    Sowing(bool),
    /// Names a seat that has no name.
    Name(Team),
    /// The guest takes their seat, and is ready to play.
    SitDown,
    /// Replaces the game's notes and side lines with those of this tree. The tree may lack the
    /// game's latest moves, which are then added to it.
    Annotate(Arc<MoveTree>),
}

/// The moves that a pasted text adds to the game, and any declared result after them, such as a
/// resignation.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    pub moves: Vec<Hole>,
    pub outcome: Option<Outcome>,
    /// The details that the pasted text gives for its game, such as the id and the names.
    pub details: Box<Details>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// A table numbers its offers from 1.
    pub number: u32,
    pub by: Side,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    /// To take back the offerer's last move, and any reply to it.
    TakeBack,
    Draw,
    /// To allow both players hints until the game ends.
    Hints,
    /// To stop the clock, and any bots, until the player to move resumes.
    Pause,
    /// To play a rematch, or the next game of a series.
    Rematch,
    /// A bot's offer to resign. A losing bot repeats it with each of its moves.
    Resignation,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    /// The game has changed, or been paused, since a program was asked for its move.
    StaleAnswer,
    NothingToUndo,
    NothingToRedo,
    /// The change would exceed a limit of the file format, so the saved game could not be read
    /// back.
    PastLimit(Limit),
    /// The offer being answered is no longer pending, or this seat cannot make or accept it.
    NoOffer,
    /// The other side's offer must be answered first.
    AnswerFirst,
    /// The sender's earlier offer has not been answered yet.
    AwaitingAnswer,
    /// Since the last move, the same kind of offer has been declined, or made too often.
    AlreadyOffered,
    /// The sender has withdrawn a different kind of offer since the last move.
    WithdrewAnother,
    GuestIsAway,
    /// The guest has not been away for long enough.
    TooSoonToClaim,
    NotOver,
    HintsAreOn,
    NoRunningClock,
    NotYourClock,
    AlreadyNamed,
    NameIsTaken,
    /// In a hosted game, the command would also act for the other seat, or only the host may give
    /// it.
    NotWhileHosted,
    /// The command came from a watcher, or from a guest connection that a newer one has replaced.
    NoSeat,
}

impl Refusal {
    pub const GAME_OVER: Refusal = Refusal::Illegal(IllegalMove::GameOver);
}
