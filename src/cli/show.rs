//! `hus show`.

use std::io::Write;

use hus_record::Details;

use super::{flags::StartFlags, json};
use crate::{
    plain::{Console, diagram},
    wording::game::{numbered_move, status},
};

/// Print the board after some moves
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hus show A1 C1\n  hus show --variant owela B6 --json")]
pub struct Show {
    /// The moves to play first, like B5
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Print the state as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartFlags,
}

impl Show {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let (game, details) = (self.start.game(console, &self.moves)?, Details::default());
        if self.json {
            return console.json(json::state(&game));
        }
        let last = game.moves().len().checked_sub(1);
        if let Some(told) = last.and_then(|last| numbered_move(&game, &details, last)) {
            writeln!(console, "{told}")?;
        }
        let position = game.position();
        Ok(writeln!(
            console,
            "{}{}\n{position}",
            diagram::board(position),
            status(&game, &details)
        )?)
    }
}
