//! Who can be at a table, what they can tell it, and why it may refuse.

use std::sync::Arc;

use hus_record::{Details, Limit, MoveTree, Team};
use hus_rules::{Hole, IllegalMove, Outcome, Side};

use crate::coach::practice::NextGame;

/// Unlike their side, a person's role stays the same through a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Whoever is at this machine. At a table without a guest, they play every person's seat.
    Host,
    Guest,
    Watcher,
}

/// Whether the guest is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// They have not come yet.
    Invited,
    Here,
    /// Their connection is open, but has stopped answering.
    Silent,
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Hole),
    /// Only where both players are people at this keyboard is more than the first move played.
    Paste(Continuation),
    /// Plays again what was last taken back.
    Redo,
    Resign,
    /// Without a guest, all but a draw is granted at once. To offer what the other side has offered
    /// is to accept it, except for a take-back.
    Offer(OfferKind),
    /// An answer names its offer, so that it cannot apply to another that has been made meanwhile.
    Accept(Offer),
    /// Declines the other side's offer, or withdraws one's own.
    Decline(Offer),
    /// Takes the win from a guest who has been away for long enough.
    Claim,
    /// Follows a finished practice game with the ladder's next.
    Practise(NextGame),
    /// The person has had a hint, or has seen the analysis.
    TakeHelp,
    /// Stops the clock without an offer, for a mover who cannot see the board.
    Pause,
    Unpause,
    /// Whether the player's screen is still sowing the last move. The clock waits for that.
    Sowing(bool),
    /// Names a seat that has no name.
    Name(Team),
    /// The guest is ready to play.
    SitDown,
    /// Gives the game the notes and side lines of this tree, which may lack the last moves.
    Annotate(Arc<MoveTree>),
}

/// Moves that go on from the game's last, and the result that follows them if they do not show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    pub moves: Vec<Hole>,
    pub outcome: Option<Outcome>,
    /// What the pasted text says of its game.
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
    /// To stop the clock, and any bots, until the player to move goes on.
    Pause,
    /// To play a rematch, or the next game of a series.
    Rematch,
    /// A bot that is lost offers this with each of its moves.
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
    /// Another move would make a file that cannot be read.
    PastLimit(Limit),
    /// The offer that was answered no longer stands.
    NoOffer,
    /// The other side's offer must be answered first.
    AnswerFirst,
    /// One's own offer has not been answered.
    AwaitingAnswer,
    /// The same has been declined since the last move, or withdrawn too often.
    AlreadyOffered,
    /// Another offer has been withdrawn since the last move.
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
    /// The command would act for the guest's seat too, or is not the guest's to give.
    NotWhileHosted,
    /// It came from a watcher, or from a connection that another has replaced.
    NoSeat,
}

impl Refusal {
    pub const GAME_OVER: Refusal = Refusal::Illegal(IllegalMove::GameOver);
}
