//! `hus perft`.

use std::{io::Write, time::Instant};

use hus_engine::perft;

use super::flags::StartFlags;
use crate::plain::Console;

/// Count the move sequences of a length, by playing them all
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hus perft 6 --variant tournament")]
pub struct Perft {
    /// The number of moves in a sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    start: StartFlags,
}

impl Perft {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let game = self.start.game(console, &[])?;
        let started = Instant::now();
        let sequences = perft(game.rules(), game.position(), self.depth);
        console.note(format!(
            "{}, depth {}, {:.2} s",
            game.rules(),
            self.depth,
            started.elapsed().as_secs_f64()
        ));
        Ok(writeln!(console, "{sequences}")?)
    }
}
