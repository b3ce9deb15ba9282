//! The flags of the commands that look at a saved game.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};

use super::{
    rules::{RuleFlags, source_name},
    screen::ScreenFlags,
};
use crate::{plain::Console, record::Record, tui::Viewing};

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
        self.rules.read_record(console, &self.file)?.1.with_context(|| source_name(&self.file))
    }

    /// Opens the viewer, on as much of the game as can be read.
    pub fn open(&self, console: &Console, review: bool) -> Result<()> {
        let (record, fault) = match self.rules.read_record(console, &self.file)?.1 {
            Ok(record) => (record, None),
            Err(error) => match error.readable_part() {
                Some(part) if part.length() > 0 && io::stdout().is_terminal() => {
                    (part.clone(), Some(error.to_string()))
                }
                _ => return Err(anyhow!(error).context(source_name(&self.file))),
            },
        };
        let rules = *record.rules();
        self.screen.open(console, rules, Viewing { fault, review, ..Viewing::of(record) }.into())
    }
}
