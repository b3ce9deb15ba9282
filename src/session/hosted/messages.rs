//! Who is in a hosted game, what they can ask of it, and why it may refuse.

use crate::{record::Team, rules::Hole, session::Refusal};

/// Unlike their side, this stays the same through a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Host,
    Guest,
}

impl Person {
    pub fn other(self) -> Person {
        match self {
            Person::Host => Person::Guest,
            Person::Guest => Person::Host,
        }
    }
}

/// Of the guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// They have not come yet.
    Invited,
    Here,
    /// Their connection is open, but has stopped answering.
    Silent,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Of the offerer's last move, and of any reply to it.
    TakeBack,
    Draw,
    /// For both, until the game ends.
    Hints,
    /// Of the clock, until the player to move starts it again.
    Pause,
    /// Or the next game of a series.
    Rematch,
}

/// All that a player can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The guest is ready to play.
    SitDown,
    /// For a seat that has none.
    Name(Team),
    Play(Hole),
    Resign,
    /// To offer what the other has offered is to accept it, except for a take-back.
    Offer(Offer),
    /// It names the offer, so that it cannot agree to another that has been made meanwhile.
    Accept(Offer),
    /// Declines the other's offer, or withdraws one's own.
    Decline,
    /// Needs no offer: it is for a mover whose screen cannot show the board.
    Pause,
    Unpause,
    /// Whether the player's screen is still sowing the last move. Their clock waits for that.
    Sowing(bool),
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denial {
    Session(Refusal),
    /// The other's offer must be answered first.
    AnswerFirst,
    /// One's own offer has not been answered.
    AwaitingAnswer,
    /// The same has been declined since the last move, or withdrawn too often.
    AlreadyOffered,
    /// Since the last move.
    WithdrewAnother,
    GuestIsAway,
    NotOver,
    HintsAreOn,
    NoRunningClock,
    NotYourClock,
    AlreadyNamed,
    NameIsTaken,
    /// It came from a watcher, or from a connection that another has replaced.
    NoSeat,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Denial {
        Denial::Session(refusal)
    }
}
