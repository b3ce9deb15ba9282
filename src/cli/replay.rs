//! `hus replay`.

use std::io::Write;

use super::{flags::ViewingFlags, json};
use crate::{
    plain::{Console, diagram},
    wording::{
        game::{heading, nama_opening, noted, numbered_move, status},
        study::marked,
    },
};

/// Step through a saved game, or a plain list of moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus replay game.toml
  hus replay --plain
  hus replay moves.txt --variant owela --holes 12
  echo '1. A1 C1' | hus replay - --print")]
pub struct Replay {
    #[command(flatten)]
    viewing: ViewingFlags,
}

impl Replay {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        if self.viewing.wants_viewer() {
            return self.viewing.open(console, false);
        }
        let record = self.viewing.record(console)?;
        let (game, details) = (record.game(), &record.details);
        if self.viewing.json {
            return console.json(json::recorded(&game, details));
        }
        writeln!(console, "{}\n\n{}", heading(&game, details), diagram::board(game.start()))?;
        if let Some(opening) = game.nama_opening() {
            writeln!(console, "{}\n", nama_opening(opening))?;
        }
        let tree = record.tree();
        let nodes = tree.path_to(tree.game_end());
        if let Some(note) = tree.note(nodes[0]) {
            writeln!(console, "{}", noted(note))?;
        }
        for (index, after) in game.positions()[1..].iter().enumerate() {
            let told = numbered_move(&game, details, index).unwrap_or_default();
            writeln!(console, "{told}\n{}", diagram::board(after))?;
            if let Some(mark) = tree.mark(nodes[index + 1]) {
                writeln!(console, "{}", marked(mark))?;
            }
            if let Some(note) = tree.note(nodes[index + 1]) {
                writeln!(console, "{}", noted(note))?;
            }
        }
        Ok(writeln!(console, "{}", status(&game, details))?)
    }
}
