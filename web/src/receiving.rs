//! Opening a link or a pasted text, which is usually a friend's move.

use hus_language::{InWords, t};
use hus_record::{ChatMessage, ReadError, Record};
use hus_rules::{Rules, text::with_full_stop};
use hus_table::{Mismatch, wording};

use crate::{context::Context, play::Play};

/// A longer text is refused unread, because reading it would freeze the page.
const MOST_BYTES: usize = 1 << 20;

pub enum Received {
    Game(Box<Play>),
    /// A game that is not played by message, and can only be replayed.
    Replay(Box<Record>),
}

/// Returns what `text` leads to, or a sentence that says what is wrong with it. `open` is the game
/// on the screen. A text that names no game is taken for that game's next moves.
pub fn receive(text: &str, open: Option<&Play>, cx: &mut Context) -> Result<Received, String> {
    if text.len() > MOST_BYTES {
        return Err(unreadable(ReadError::new(t!(error_too_large, limit = MOST_BYTES >> 20))));
    }
    let message = ChatMessage::find(text).map_err(unreadable)?;
    let sent = Record::parse_text(&message.text, &Rules::default());
    let id = sent.as_ref().ok().and_then(|sent| sent.details.id).map(|id| id.to_string());
    let own = match &id {
        Some(id) => Play::open(id, cx).transpose()?,
        None => open.map(Play::copy),
    };
    let play = match (own.filter(|own| own.table().plays_both_sides_here()), sent) {
        (Some(own), _) => continued(own, text, id.is_some(), cx)?,
        (None, Err(_)) if message.answer.is_some() && !message.has_tags() => {
            return Err(unreadable(ReadError::new(t!(open_single_move))));
        }
        (None, Err(error)) => return Err(unreadable(error)),
        (None, Ok(sent)) => {
            let is_saved = id.as_ref().map(|id| cx.storage.game_text(id).is_some());
            if is_saved != Some(false) || !sent.is_between_people() || sent.tree().is_annotated() {
                return Ok(Received::Replay(Box::new(sent)));
            }
            let mut play = Play::received(&sent, cx);
            // The words around the message may hold a move in reply.
            if let Ok(reply) = play.table().read_paste(text) {
                play.take_moves(reply, true, cx)?;
            }
            play
        }
    };
    Ok(Received::Game(Box::new(play)))
}

fn continued(mut own: Play, text: &str, has_id: bool, cx: &mut Context) -> Result<Play, String> {
    match own.table().read_paste(text) {
        Ok(moves) => own.take_moves(moves, has_id, cx)?,
        Err(Mismatch::NothingNew(_)) => cx.notice = Some(t!(page_nothing_new).into()),
        // The game is opened, because that is where the player can take moves back.
        Err(mismatch @ Mismatch::OtherMove { .. }) => {
            cx.notice =
                Some([&wording::table::mismatch(&mismatch), t!(page_undo_to_agree)].join(" "));
        }
        Err(Mismatch::OtherGame) => return Err(t!(page_other_game).into()),
        Err(Mismatch::NotMoves(error)) => return Err(unreadable(*error)),
    }
    Ok(own)
}

fn unreadable(error: ReadError) -> String {
    with_full_stop(t!(page_unreadable, problem = error.without_line().in_words()))
}
