//! Playing by chat message: writing the game as one line, and reading new moves from pasted text.

use hus_record::{ChatMessage, Details, GameId, PlayerKind, ReadError, Record, move_text};
use hus_rules::{Game, Hole, Outcome, Side};
use itertools::Itertools;

use super::{messages::Continuation, state::Table};

/// Why a pasted text does not continue this game.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    NotMoves(Box<ReadError>),
    /// The pasted game has different rules, a different start, different players, or another game's
    /// id.
    OtherGame,
    /// The two games first differ in the move at `index`.
    OtherMove {
        index: usize,
        own: Hole,
        pasted: Hole,
    },
    /// The pasted text repeats this many of the game's moves, and adds none.
    NothingNew(usize),
}

impl Table {
    /// The game on one line, with only what a friend needs to go on with it.
    pub fn as_message(&self) -> String {
        let Details { id, names, series, .. } = self.details.clone();
        let mut details = Details { id, names, series, ..Details::default() };
        // Unless the message says otherwise, a person with a name like "Best" would be read as a bot.
        details.players = Side::BOTH.map(|side| {
            Some(self.details.player(side))
                .filter(|it| *it == PlayerKind::Human && *it != details.player(side))
        });
        Record::with_details(&self.game, details).to_move_text().split_whitespace().join(" ")
    }

    /// Finds the moves that the pasted `chat` adds to this game.
    ///
    /// The text is read first as the whole game with more moves, and failing that as only the next
    /// moves. If neither gives a new move, a hole that was typed as a reply in the chat is used.
    pub fn read_paste(&self, chat: &str) -> Result<Continuation, Mismatch> {
        let message = ChatMessage::find(chat).map_err(not_moves)?;
        // The chat may still include the replies that gave the last two moves, so ignore those.
        let is_new = |hole: &Hole| !self.game.moves().iter().rev().take(2).contains(hole);
        let (text, answer) = (&message.text, message.answer.filter(is_new));
        let mut whole = Record::parse_text(text, self.game.rules(), None).map_err(not_moves);
        // Without tags or an id, any names come from chat labels or a title. They may differ from
        // the players' names in this game, so they are dropped.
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
            // The reply has been pasted before.
            (Err(_), None) if message.answer.is_some() => {
                return Err(Mismatch::NothingNew(self.game.moves().len()));
            }
            (Ok(()), None) => return Err(Mismatch::NothingNew(0)),
            // The error would be about the sender's name.
            (Err(_), None) if text.contains(": ") && next.moves().is_empty() => {
                return Err(Mismatch::NothingNew(0));
            }
            (Err(error), None) => return Err(not_moves(error)),
        };
        Ok(Continuation { moves, outcome: None, details: Box::default() })
    }

    /// Returns the `pasted` game's id if it differs from this game's, so that the caller can check
    /// whether the paste belongs to another saved game.
    pub fn other_id_in(&self, pasted: &Continuation) -> Option<GameId> {
        pasted.details.id.filter(|&id| Some(id) != self.details.id)
    }

    /// Returns the moves and result that a `pasted` copy of this game adds to it. If it adds
    /// nothing, `answer`, the hole that was typed with it, is used as the next move.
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
        let outcome = pasted
            .outcome()
            .filter(|&it| pasted.game().is_declared() && Some(it) != self.game.outcome());
        // A friend may have resigned before seeing this game's last move.
        let has_crossed = all.len() + 1 == own.len()
            && !self.is_over()
            && outcome == own.last().map(|hole| Outcome::Resignation(hole.owner()));
        let moves = match (all.strip_prefix(own), answer) {
            (Some(moves), _) if !moves.is_empty() || outcome.is_some() => moves.to_vec(),
            (Some(_), Some(answer)) => vec![answer],
            _ if has_crossed => Vec::new(),
            _ => return Err(Mismatch::NothingNew(all.len())),
        };
        Ok(Continuation { moves, outcome, details: Box::new(pasted.details) })
    }
}

fn not_moves(error: ReadError) -> Mismatch {
    Mismatch::NotMoves(Box::new(error.without_line()))
}
