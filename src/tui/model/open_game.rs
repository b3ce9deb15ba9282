//! The screen to which a file or a pasted text leads.

use std::path::Path;

use hus_record::{ChatMessage, ReadError, Reading, Record, move_text};
use hus_table::{Command, Mismatch, Table};

use super::{
    effect::{LocalGame, Route},
    viewing::{UnclearText, Viewing},
};
use crate::{
    store::{
        GameFile, Home, library,
        rules::{read_file, read_record},
    },
    wording,
};

impl Route {
    /// The viewer, on as much of a game as can be read, or else a choice of games or rules. The
    /// game was `read` from `file`, if from any. It plays the game out, so it is for a file job.
    pub fn to_game(
        home: &Home,
        file: Option<&Path>,
        read: Result<Viewing, ReadError>,
        review: bool,
    ) -> Result<Route, ReadError> {
        let viewing = match read.map_err(|error| UnclearText { error, file: file.map(Into::into) })
        {
            Ok(viewing) => viewing,
            Err(game) => match game.likely_viewing(home) {
                Some(viewing) => viewing,
                None if !game.error.has_choices() => return Err(game.error),
                None => return Ok(Route::ChooseReading(Box::new(game), review)),
            },
        };
        Ok(Viewing { review, ..viewing }.into())
    }

    /// As [`Route::to_game`], for the game in a file.
    pub fn to_file(home: &Home, path: &Path, review: bool) -> Result<Route, ReadError> {
        let read = read_file(home, path);
        let read = read.map(|(read, bytes)| Viewing::of_file(home, path, Some(bytes), read));
        Route::to_game(home, Some(path), read, review)
    }

    /// As [`Route::to_game`], for a game or a position that was pasted or typed. A friend's message
    /// with a game that is being played leads to that game instead.
    pub fn to_text(home: &Home, text: &str) -> Result<Route, ReadError> {
        let message = ChatMessage::find(text)?;
        match read_record(home, message.text.as_bytes()) {
            Ok(read) if !is_for_study(text, &read.record) => {
                Ok(Route::to_message(home, text, read))
            }
            Err(error)
                if message.answer.is_some() && !message.has_tags() && !error.has_choices() =>
            {
                Err(ReadError::new(wording::table::SINGLE_MOVE))
            }
            read if message.text == text => {
                Route::to_game(home, None, read.map(Viewing::of_text), false)
            }
            // The viewer keeps the words around a message too.
            _ => {
                let whole = read_record(home, text.as_bytes());
                Route::to_game(home, None, whole.map(Viewing::of_text), false)
            }
        }
    }

    /// The message was `read` from the `chat`.
    fn to_message(home: &Home, chat: &str, read: Reading) -> Route {
        let mut sent = read.record.clone();
        if sent.details.names == [None, None] {
            let titled = sent.details.title.as_deref().and_then(move_text::titled_names);
            sent.details.names = titled.map_or([None, None], |names| names.map(Some));
        }
        let has_players =
            sent.details.id.is_some() || sent.details.names.iter().all(Option::is_some);
        let Some((own, file)) = library::game_sent_as(home, &sent) else {
            if has_players && sent.is_open_between_people() {
                let (table, mut file) =
                    (Table::resume(&sent, fastrand::u64(..)), GameFile::default());
                // The player may leave before moving. A failure is told at the next save.
                _ = file.save(home, &table.record());
                // Only a message has words around it that may hold an answer.
                let answer =
                    sent.details.id.and_then(|_| table.read_paste(chat).ok()).map(Command::Paste);
                return with_notice(
                    table,
                    file,
                    answer,
                    wording::table::NEW_AMONG_SAVED_GAMES.into(),
                );
            }
            return Viewing::of_text(read).into();
        };
        let table = Table::resume(&own, fastrand::u64(..));
        match table.read_paste(chat) {
            Ok(continuation) => Route::game(table, file, Some(Command::Paste(continuation))),
            Err(mismatch @ Mismatch::NothingNew(moves)) if moves == own.length() => {
                with_notice(table, file, None, wording::table::mismatch(&mismatch))
            }
            Err(mismatch) => {
                let (warning, at) = (Some(wording::table::mismatch(&mismatch)), sent.length());
                Viewing { warning, at, ..Viewing::of_text(read) }.into()
            }
        }
    }
}

fn with_notice(
    table: Table,
    file: GameFile,
    first_command: Option<Command>,
    notice: String,
) -> Route {
    Route::Play(Box::new(LocalGame { table, file, first_command, notice: Some(notice) }))
}

/// Whether the paste has notes, side lines or marks, which playing on would drop. A mark on the last
/// move does not count, because a friend may well type "D6!".
fn is_for_study(text: &str, record: &Record) -> bool {
    let tree = record.tree();
    let is_marked = |node| tree.mark(node).is_some() && node != tree.game_end();
    text.contains('{') || tree.listed().any(|it| it.depth > 0 || is_marked(it.node))
}
