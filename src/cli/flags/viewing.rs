//! The flags of the commands that look at a saved game.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};

use super::{
    rules::{RuleFlags, is_stdin, source_name},
    screen::ScreenFlags,
};
use crate::{
    coach::review::Review,
    game::Game,
    plain::{Console, interruption},
    record::{ReadError, Record},
    tui::{Route, Viewing},
};

#[derive(clap::Args)]
pub struct ViewingFlags {
    /// A saved game or a list of moves; - is standard input
    file: PathBuf,
    /// Print text instead of opening the viewer
    #[arg(long, conflicts_with = "json")]
    print: bool,
    /// Print JSON instead of opening the viewer
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ViewingFlags {
    pub fn wants_viewer(&self) -> bool {
        !self.print && !self.json
    }

    /// The whole game, or else the fault in it.
    pub fn record(&self, console: &Console) -> Result<Record> {
        self.rules.whole_record(console, &self.file)
    }

    /// Opens the viewer on as much of the game as can be read, or offers rules that it would fit.
    pub fn open(&self, console: &Console, review: bool) -> Result<()> {
        let (bytes, read) = self.rules.read_record(console, &self.file)?;
        if let Err(error) = &read {
            ensure!(io::stdout().is_terminal(), "{}: {error}", source_name(&self.file));
        }
        let rules =
            read.as_ref().map_or_else(ReadError::readable_part, Some).map(|record| *record.rules());
        let file = Some(&*self.file).filter(|path| !is_stdin(path) && path.is_file());
        let viewing = read.map(|record| match file {
            Some(path) => Viewing::of_file(&console.home, path, bytes, record),
            None => Viewing::of(record),
        });
        let route = Route::to_game(&console.home, file, viewing, review)
            .with_context(|| source_name(&self.file))?;
        self.screen.open(console, rules.unwrap_or_default(), route)
    }
}

/// Shows its progress, and can be cancelled with Ctrl-C.
pub fn reviewed(game: &Game, console: &Console) -> Result<Review> {
    let bar = console.progress(game.moves().len());
    let review = Review::of(game, &interruption()?, |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    review.map_err(|_| anyhow!("the review was cancelled"))
}
