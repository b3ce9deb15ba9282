//! The flags that choose the line-by-line front end.

use std::io;

use crate::{
    errors::InFull,
    plain::{Console, Dialogue},
    store::{progress::Progress, settings::BoardStyle},
};

#[derive(clap::Args)]
pub struct PlainFlags {
    /// Work line by line, for screen readers and pipes
    #[arg(long)]
    pub plain: bool,
    /// How --plain gives the board, for this run
    #[arg(long, ignore_case = true, requires = "plain")]
    board: Option<BoardStyle>,
}

impl PlainFlags {
    pub fn dialogue<'a>(
        &self,
        console: &'a mut Console,
        usual: BoardStyle,
    ) -> io::Result<Dialogue<'a>> {
        Dialogue::new(console, self.board, usual)
    }
}

/// Loads the user's progress. If the file cannot be read, this reports the error, leaves the file
/// untouched and returns empty progress.
pub fn progress_or_none(console: &Console) -> Progress {
    Progress::load(&console.home).unwrap_or_else(|error| {
        console.note(error.in_full());
        Progress::default()
    })
}
