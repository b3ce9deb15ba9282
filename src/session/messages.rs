//! What a session is told, and what it says has happened.

use crate::{
    coach::practice::ScoredGame,
    player::{Forfeit, MoveAnswer, MoveRequest},
    record::Limit,
    rules::{Hole, IllegalMove, NamaOpening, RuleKey, Side},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A person's move.
    Play(Hole),
    /// A program's answer to [`Event::MoveWanted`].
    Answer(MoveAnswer),
    /// Takes back a resignation, or else a move: against a program, the person's last. In a
    /// finished game, this begins a new one.
    Undo,
    /// Plays again what `Undo` last took back.
    Redo,
    Resign,
    /// Takes the win that a bot has offered.
    AcceptResignation,
    /// The person has had a hint, or has seen the analysis.
    TakeHelp,
    /// A program answers at once. To a person it stands until they answer it or move.
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Stops the clock, and stops asking programs for moves, until `Unpause` or a person's move.
    Pause,
    Unpause,
}

/// In the order in which one command can give them.
#[derive(Clone, Debug)]
pub enum Event {
    /// Play starts from an opening that was dealt, which the players have yet to see.
    Opened,
    /// The same for a Nama opening, which makes the start and has no moves.
    Transferred(NamaOpening),
    /// The finished game stays as it was saved. What follows is a new game, with files of its own.
    Branched,
    /// The game is not what it was. It needs saving, and work on the old position is stale.
    Changed,
    /// The move at this index has just been chosen and played.
    Played(usize),
    /// The move at this index has been played again, by `Redo`.
    Replayed(usize),
    Forfeited(Side, Forfeit),
    /// The outside engine on this side has not declared these options, and is trusted all the same.
    RulesNotOffered(Side, Vec<RuleKey>),
    /// The bot on this side is lost. Its offer stands until the person moves, and is made again
    /// with each move for as long as that holds; this event comes only for the first.
    ResignationOffered(Side),
    /// By this side.
    DrawOffered(Side),
    DrawDeclined(Side),
    /// The person has had help for the first time. The record says so, and needs saving.
    Helped,
    /// A person's game against a bot has ended. This comes once in a game at most.
    Scored(ScoredGame),
    /// Any move that was wanted is wanted no longer. A clock has stopped, and needs saving.
    Paused,
    /// It is a program's turn.
    MoveWanted(MoveRequest),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// The seat is not to move, or is not the kind that sends this command.
    NotYourTurn,
    /// The game has changed, or been paused, since the move was asked for.
    StaleAnswer,
    NothingToUndo,
    NothingToRedo,
    NoOffer,
    /// Another move would make a file that cannot be read.
    PastLimit(Limit),
}
