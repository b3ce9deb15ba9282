//! Chooses the screen to open for a game file or a pasted text.

use std::path::Path;

use hus_language::t;
use hus_record::{ChatMessage, ReadError, Reading, Record, link, move_text};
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
    /// Returns the route to the viewer, showing as much of the game as could be read, or to the
    /// screen for choosing a game or its rules. `read` is the result of reading the game, and
    /// `file` is where it came from, if it was a file. This may read files and replay the game, so
    /// call it from a file job.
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

    /// If this opens the viewer on a game that still counts for the ladder, turns the coach off, as
    /// it is in the game itself. Use it only for a game that this player can resume.
    pub fn without_coach_on_the_ladder(self) -> Route {
        let Route::Viewer(mut viewing) = self else { return self };
        let record = || Record::with_details(&viewing.game, viewing.details.clone());
        if viewing.game.outcome().is_none()
            && Table::resume(&record(), 0).counts_for_ladder_unless_helped()
        {
            (viewing.review, viewing.coach_refusal) = (false, Some(t!(viewer_help_is_in_the_game)));
        }
        Route::Viewer(viewing)
    }

    /// Reads the file at `path`, and returns its route as [`Route::to_game`] does.
    pub fn to_file(home: &Home, path: &Path, review: bool) -> Result<Route, ReadError> {
        let read = read_file(home, path);
        let read = read.map(|(read, bytes)| Viewing::of_file(home, path, Some(bytes), read));
        Route::to_game(home, Some(path), read, review)
    }

    /// Reads a game or position that was pasted or typed, and returns its route as
    /// [`Route::to_game`] does. A friend's chat message with a game in progress opens the play
    /// screen instead.
    pub fn to_text(home: &Home, text: &str) -> Result<Route, ReadError> {
        let text = &*link::unpack_all(text)?;
        let message = ChatMessage::find(text)?;
        match read_record(home, message.text.as_bytes()) {
            _ if message.is_bare_reply() => Err(ReadError::new(t!(open_single_move))),
            Ok(read) if !is_for_study(text, &read.record) => {
                Ok(Route::to_message(home, text, read))
            }
            Err(error)
                if message.answer.is_some() && !message.has_tags() && !error.has_choices() =>
            {
                Err(ReadError::new(t!(open_single_move)))
            }
            read if message.text == text => {
                Route::to_game(home, None, read.map(Viewing::of_text), false)
            }
            // Read the whole text, so that the viewer also keeps the words around the message.
            _ => {
                let whole = read_record(home, text.as_bytes());
                Route::to_game(home, None, whole.map(Viewing::of_text), false)
            }
        }
    }

    /// Returns the route for a game that may be a friend's message. `read` is the game, and `chat`
    /// is the whole pasted text.
    ///
    /// A matching saved game is resumed with the new moves. If none matches, an unfinished game
    /// between two people is saved and opened for play. Anything else opens in the viewer.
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
                // Save at once, since the player may leave before moving. A failure is reported by
                // the next save.
                _ = file.save(home, &table.record());
                // Only a game with an id is a chat message, whose surrounding words may hold a move
                // in reply.
                let answer =
                    sent.details.id.and_then(|_| table.read_paste(chat).ok()).map(Command::Paste);
                return with_notice(table, file, answer, t!(open_new_among_saved_games).into());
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

/// Whether the paste has notes, side lines or marks, which would be lost if it were opened for
/// play. A mark on the last move does not count, because a friend may well type "D6!".
fn is_for_study(text: &str, record: &Record) -> bool {
    let tree = record.tree();
    let is_marked = |node| tree.mark(node).is_some() && node != tree.game_end();
    text.contains('{') || tree.listed().any(|it| it.depth > 0 || is_marked(it.node))
}
