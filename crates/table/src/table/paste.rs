//! Playing by message: the game as a short text, and the moves that a pasted text adds to it.

use hus_record::{ChatMessage, Details, GameId, ReadError, Record, move_text};
use hus_rules::{Game, Hole};
use itertools::Itertools;

use super::{messages::Continuation, state::Table};

/// Why a pasted text does not go on from the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    NotMoves(Box<ReadError>),
    /// It has other rules, another start, other players, or another game's id.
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

    /// Reads `chat` as the whole game with more moves, or else as only the moves that come next. If
    /// it has no new move otherwise, a hole that was typed in answer is the next move.
    pub fn read_paste(&self, chat: &str) -> Result<Continuation, Mismatch> {
        let message = ChatMessage::find(chat).map_err(not_moves)?;
        // A chat may still show the lines in which the last two moves were given.
        let is_new = |hole: &Hole| !self.game.moves().iter().rev().take(2).contains(hole);
        let (text, answer) = (&message.text, message.answer.filter(is_new));
        let mut whole = Record::parse(text.as_bytes(), self.game.rules()).map_err(not_moves);
        // Without tags or an id, the names are only what a chat or a title calls the players.
        if let Ok(whole) = &mut whole
            && !message.has_tags()
            && whole.details.id.is_none()
        {
            whole.details.names = [None, None];
        }
        let length = whole.as_ref().map_or(0, Record::length);
        let mismatch = match whole.and_then(|whole| self.continuation_in(whole, answer)) {
            Err(mismatch) if !message.has_tags() && !message.has_move_one() => mismatch,
            read => return read,
        };
        let mut next = Game::from_position(*self.game.rules(), *self.game.position());
        let played = move_text::play(&mut next, 1, &text.replace('\r', "\n"));
        let moves = match (played, answer) {
            (Ok(()), _) if !next.moves().is_empty() => next.moves().to_vec(),
            (_, Some(answer)) => vec![answer],
            _ if length > 1 => return Err(mismatch),
            (Ok(()), None) => return Err(Mismatch::NothingNew(0)),
            (Err(error), None) => return Err(not_moves(error)),
        };
        Ok(Continuation { moves, outcome: None, details: Box::default() })
    }

    /// The id that a `pasted` text has in place of this game's. Another saved game may have it.
    pub fn other_id_in(&self, pasted: &Continuation) -> Option<GameId> {
        pasted.details.id.filter(|&id| Some(id) != self.details.id)
    }

    /// What a `pasted` version of this game has beyond it, or else the `answer` that came with it.
    fn continuation_in(
        &self,
        pasted: Record,
        answer: Option<Hole>,
    ) -> Result<Continuation, Mismatch> {
        let (own, all) = (self.game.moves(), pasted.moves());
        if !self.record().may_be_sent_as(&pasted) {
            return Err(Mismatch::OtherGame);
        }
        if let Some(index) = own.iter().zip(all).position(|(own, other)| own != other) {
            return Err(Mismatch::OtherMove { index, own: own[index], pasted: all[index] });
        }
        let outcome = pasted.outcome().filter(|_| pasted.game().is_declared());
        let moves = match (all.strip_prefix(own), answer) {
            (Some(moves), _) if !moves.is_empty() || outcome.is_some() => moves.to_vec(),
            (Some(_), Some(answer)) => vec![answer],
            _ => return Err(Mismatch::NothingNew(all.len())),
        };
        Ok(Continuation { moves, outcome, details: Box::new(pasted.details) })
    }
}

fn not_moves(error: ReadError) -> Mismatch {
    Mismatch::NotMoves(Box::new(error.without_line()))
}
