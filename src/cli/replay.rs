//! `hus replay`.

use std::{io::Write, path::PathBuf};

use super::{
    Console, diagram,
    inputs::{RuleFlags, ScreenFlags},
};
use crate::tui::Opening;

/// Step through a saved game, or a plain list of moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus replay game.toml
  hus replay moves.txt --variant owela --holes 12
  echo '1. A1 C1' | hus replay - --print")]
pub struct Replay {
    #[command(flatten)]
    viewing: Viewing,
}

/// A game to look at, and whether on screen, as text or as JSON.
#[derive(clap::Args)]
pub struct Viewing {
    /// A saved game or a list of moves; - is standard input
    pub file: PathBuf,
    /// Print text instead of opening the viewer
    #[arg(long, conflicts_with = "json")]
    pub print: bool,
    /// Print JSON instead of opening the viewer
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl Viewing {
    pub fn open(&self, console: &Console, review: bool) -> anyhow::Result<()> {
        let (record, fault) = self.rules.readable_record(console, &self.file)?;
        self.screen.open(
            console,
            *record.rules(),
            Opening::Replay { record: Box::new(record), fault, review },
        )
    }
}

impl Replay {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let Viewing { file, print, json, rules, .. } = &self.viewing;
        if !print && !json {
            return self.viewing.open(console, false);
        }
        let record = rules.record(console, file)?;
        let (game, details) = (record.game(), &record.details);
        if *json {
            return console.json(diagram::state(&game));
        }
        writeln!(
            console,
            "{}\n\n{}",
            diagram::heading(&game, details),
            diagram::board(game.start())
        )?;
        for (index, after) in game.positions()[1..].iter().enumerate() {
            writeln!(
                console,
                "{}\n{}",
                diagram::move_line(&game, details, index),
                diagram::board(after)
            )?;
        }
        Ok(writeln!(console, "{}", diagram::standing(&game, details))?)
    }
}
