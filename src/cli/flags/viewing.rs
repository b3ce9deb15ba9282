//! The flags of the commands that view a saved game: `hus replay` and `hus review`.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use hus_language::t;
use hus_record::{ReadError, Record};
use hus_rules::Game;
use hus_table::coach::review::Review;

use super::{
    plain::PlainFlags,
    rules::{GameNumber, RuleFlags, is_stdin, refusal, source_name},
    screen::ScreenFlags,
};
use crate::{
    plain::{self, Console, stop_on_signal},
    store::{EarlierNotes, library, settings::BoardStyle},
    tui::{Route, Viewing},
    wording::study::earlier_notes,
};

#[derive(clap::Args)]
pub struct ViewingFlags {
    /// A saved game or a list of moves; - is standard input [default: your latest game]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameNumber,
    /// Print text instead of opening the viewer
    #[arg(long, conflicts_with_all = ["json", "plain"])]
    print: bool,
    /// Print JSON instead of opening the viewer
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    #[command(flatten)]
    plain: PlainFlags,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ViewingFlags {
    pub fn wants_viewer(&self) -> bool {
        !self.print && !self.json
    }

    fn file(&self, console: &Console) -> Result<PathBuf> {
        let file = self.file.clone().or_else(|| library::latest(&console.home));
        file.context(t!(command_no_saved_game))
    }

    /// Reads the game. Fails if any part of it is invalid.
    pub fn record(&self, console: &Console) -> Result<Record> {
        self.rules.whole_record(console, &self.file(console)?, self.game)
    }

    /// Opens the viewer. The full-screen viewer also accepts a game with an error: it shows the
    /// readable part, or offers other rules under which the moves are legal.
    pub fn open(&self, console: &mut Console, review: bool) -> Result<()> {
        let path = self.file(console)?;
        if self.plain.plain {
            ensure!(!is_stdin(&path), t!(command_plain_needs_file));
            let (_, studying) = self.rules.record_and_notes(console, &path, self.game)?;
            if let Some(notes @ EarlierNotes::Outdated) = studying.notes {
                console.note(earlier_notes(notes));
            }
            return Ok(plain::view(
                &mut self.plain.dialogue(console, BoardStyle::Off)?,
                &studying.record,
                review,
            )?);
        }
        let (bytes, read) = self.rules.read_record(console, &path, self.game)?;
        if let Err(error) = &read
            && !io::stdout().is_terminal()
        {
            return Err(refusal(&path, error.clone(), t!(command_choose_a_game)));
        }
        let record = read.as_ref().map_or_else(ReadError::readable_part, |read| Some(&read.record));
        let rules = record.map(|record| *record.rules());
        let file = (!is_stdin(&path) && path.is_file()).then_some(&*path);
        // With `--game N`, withhold the file's bytes. The viewer then never saves this one game
        // over a file that holds several.
        let bytes = self.game.number.is_none().then_some(bytes);
        let viewing = read.map(|read| match file {
            Some(path) => Viewing::of_file(&console.home, path, bytes, read),
            None => Viewing::of_text(read),
        });
        let route = Route::to_game(&console.home, file, viewing, review)
            .with_context(|| source_name(&path))?;
        let is_own = self.file.is_none() || console.home.has_as_played_game(&path);
        let route = if is_own { route.without_coach_on_the_ladder() } else { route };
        self.screen.open(console, rules.unwrap_or_default(), route)
    }
}

/// Reviews `game` with a progress bar. Fails if the user cancels with Ctrl-C.
pub fn reviewed(game: &Game, console: &Console) -> Result<Review> {
    let bar = console.progress(game.moves().len());
    let review = Review::of(game, &stop_on_signal()?, |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    review.map_err(|_| anyhow!(t!(command_review_cancelled)))
}
