//! Playing by message: the game as a short text, and the moves that a pasted text adds to it.

use itertools::Itertools;

use super::{messages::Continuation, state::Table};
use crate::{
    game::Game,
    record::{Details, ReadError, Record, last_message_in, move_text},
    rules::Hole,
};

/// Why a pasted text does not go on from the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    NotMoves(Box<ReadError>),
    /// It has other rules, another start, or another game's id.
    OtherGame,
    /// The two histories first differ in the move at `index`.
    OtherMove {
        index: usize,
        own: Hole,
        pasted: Hole,
    },
    /// It has only this many of the game's moves, and none of its own.
    NothingNew(usize),
}

impl Table {
    /// The game on one line, with only what a friend needs to go on with it.
    pub fn as_message(&self) -> String {
        let Details { id, names, series, .. } = self.details.clone();
        let record =
            Record::with_details(&self.game, Details { id, names, series, ..Details::default() });
        record.to_move_text().split_whitespace().join(" ")
    }

    /// Reads `text` as the whole game with more moves, or else as only the moves that come next.
    pub fn read_paste(&self, text: &str) -> Result<Continuation, Mismatch> {
        let text = last_message_in(text);
        let whole = Record::parse(text.as_bytes(), self.game.rules());
        let as_whole = whole.as_ref().ok().map(|whole| self.continuation_in(whole));
        // Tags, or the number of the first move, say that the text begins where the game does.
        let has_history = text.contains('[') || text.split_whitespace().any(is_first_number);
        let mut next = Game::from_position(*self.game.rules(), *self.game.position());
        match (as_whole, move_text::play(&mut next, 1, &text.replace('\r', "\n"))) {
            (Some(Ok(continuation)), _) => Ok(continuation),
            (Some(Err(mismatch)), _) if has_history => Err(mismatch),
            (None, _) if has_history && let Err(error) = whole => Err(not_moves(error)),
            (_, Ok(())) if !next.moves().is_empty() => {
                Ok(Continuation { moves: next.moves().to_vec(), outcome: None })
            }
            (Some(Err(mismatch)), _) if whole.is_ok_and(|whole| whole.length() > 1) => {
                Err(mismatch)
            }
            (_, Ok(())) => Err(Mismatch::NothingNew(0)),
            (_, Err(error)) => Err(not_moves(error)),
        }
    }

    /// What a `pasted` version of this game has beyond it.
    pub fn continuation_in(&self, pasted: &Record) -> Result<Continuation, Mismatch> {
        let (own, ids) = (self.game.moves(), self.details.id.zip(pasted.details.id));
        let is_same_board =
            (pasted.rules(), pasted.start()) == (self.game.rules(), self.game.start());
        // Two friends may each have begun the game, so another id alone does not make another game.
        let is_other_game = ids.is_some_and(|(own, other)| own != other);
        if !is_same_board || is_other_game && !pasted.moves().starts_with(own) {
            return Err(Mismatch::OtherGame);
        }
        if let Some(index) = own.iter().zip(pasted.moves()).position(|(own, other)| own != other) {
            return Err(Mismatch::OtherMove {
                index,
                own: own[index],
                pasted: pasted.moves()[index],
            });
        }
        let outcome = pasted.outcome().filter(|_| pasted.game().is_declared());
        match pasted.moves().strip_prefix(own) {
            Some(moves) if !moves.is_empty() || outcome.is_some() => {
                Ok(Continuation { moves: moves.to_vec(), outcome })
            }
            _ => Err(Mismatch::NothingNew(pasted.length())),
        }
    }
}

fn is_first_number(word: &str) -> bool {
    word.starts_with("1.")
}

fn not_moves(error: ReadError) -> Mismatch {
    Mismatch::NotMoves(Box::new(error.without_line()))
}
