//! Opening a link or a pasted text, which is usually a friend's move.

use hus_language::{InWords, t};
use hus_page::MOST_LAPS;
use hus_record::{ChatMessage, PlayerKind, ReadError, Record};
use hus_rules::{Rules, Side, text::with_full_stop};
use hus_table::{Mismatch, Refusal, wording};

use crate::{context::Context, play::Play};

/// A longer text is refused unread, because reading it would freeze the page.
const MOST_BYTES: usize = 128 << 10;
/// A game may have at most [`MOST_LAPS`], but counting them takes time too. So a game is refused
/// uncounted if its moves times its lap limit are more than this: 5,000 moves under the usual limit.
const MOST_POSSIBLE_LAPS: u64 = 5_000_000;
/// The longest text that is tried as only the next moves of the open game.
const LONGEST_REPLY: usize = 200;

pub enum Received {
    Game(Box<Play>),
    /// A game that cannot be played on here, and is only replayed.
    Replay(Box<Record>),
}

/// Returns what `text` leads to, or a sentence that says what is wrong with it. `open` is the game
/// on the screen. A text that names no game is taken for that game's next moves.
pub fn receive(text: &str, open: Option<&Play>, cx: &mut Context) -> Result<Received, String> {
    let message = short(text).and_then(ChatMessage::find).map_err(unreadable)?;
    let open = open.filter(|play| play.table().plays_both_sides_here()).map(Play::copy);
    let sent = match (read(&message.text), open) {
        (Ok(sent), Some(open)) if sent.details.id.is_none() => return continued(open, text, cx),
        (Ok(_), None) if message.is_bare_reply() => {
            return Err(unreadable(ReadError::new(t!(open_single_move))));
        }
        (Ok(sent), _) => sent,
        (Err(error), _) if message.has_tags() => return Err(unreadable(error)),
        (Err(_), Some(open)) if text.len() <= LONGEST_REPLY => return continued(open, text, cx),
        (Err(error), open) => {
            return match (message.answer, open) {
                (Some(hole), Some(open)) => continued(open, &hole.to_string(), cx),
                (Some(_), None) => Err(unreadable(ReadError::new(t!(open_single_move)))),
                (None, _) => Err(unreadable(error)),
            };
        }
    };
    let Some(id) = sent.details.id else { return Ok(Received::Replay(Box::new(sent))) };
    match Play::open(&id.to_string(), cx).transpose()? {
        Some(own) if own.table().plays_both_sides_here() => continued(own, text, cx),
        None if can_be_played_on(&sent) => {
            let mut play = Play::received(&sent, cx);
            // The words around the message may hold a move in reply.
            if let Ok(reply) = play.table().read_paste(text) {
                play.take_moves(reply, cx).map_err(refused)?;
                play.take_seat(cx);
            }
            Ok(Received::Game(Box::new(play)))
        }
        _ => Ok(Received::Replay(Box::new(sent))),
    }
}

fn short(text: &str) -> Result<&str, ReadError> {
    if text.len() <= MOST_BYTES { Ok(text) } else { Err(ReadError::new(t!(page_too_long))) }
}

fn read(text: &str) -> Result<Record, ReadError> {
    let record = Record::parse_text(short(text)?, &Rules::default(), Some(MOST_POSSIBLE_LAPS))?;
    let game = record.game();
    let laps = (0..record.length()).filter_map(|index| Some(game.trace(index)?.laps.len()));
    if laps.sum::<usize>() <= MOST_LAPS {
        Ok(record)
    } else {
        Err(ReadError::new(t!(page_too_long)))
    }
}

/// A finished game between people is kept too, because it may be the last message of a game that
/// was played in another browser.
fn can_be_played_on(sent: &Record) -> bool {
    let has_person = Side::BOTH.into_iter().any(|it| sent.details.player(it) == PlayerKind::Human);
    let is_live = sent.is_between_people() || has_person && sent.outcome().is_none();
    is_live && !sent.tree().is_annotated()
}

fn continued(mut own: Play, text: &str, cx: &mut Context) -> Result<Received, String> {
    match own.table().read_paste(text) {
        Ok(_) if own.table().is_over() => cx.notice = Some(t!(page_undo_to_go_on).into()),
        Ok(moves) => own.take_moves(moves, cx).map_err(refused)?,
        Err(Mismatch::NothingNew(0)) => cx.notice = Some(t!(paste_no_moves).into()),
        Err(Mismatch::NothingNew(_)) => cx.notice = Some(t!(page_nothing_new).into()),
        // The game is opened, because that is where the player can take moves back.
        Err(Mismatch::OtherMove { index, own, pasted }) => {
            cx.notice =
                Some(t!(page_other_history, number = index + 1, hole = own, other_hole = pasted));
        }
        Err(Mismatch::OtherGame) => return Err(t!(page_other_game).into()),
        Err(Mismatch::NotMoves(error)) => return Err(unreadable(*error)),
    }
    Ok(Received::Game(Box::new(own)))
}

pub fn unreadable(error: ReadError) -> String {
    with_full_stop(t!(page_unreadable, problem = error.without_line().in_words()))
}

fn refused(why: Refusal) -> String {
    t!(page_unreadable, problem = wording::game::refusal(why))
}
