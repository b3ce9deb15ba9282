//! `hus review`.

use std::io::Write;

use hus_table::coach::review::ReviewedMove;
use serde_json::json;

use super::{
    flags::{ViewingFlags, reviewed},
    json,
};
use crate::{plain::Console, wording};

/// Find a game's key moments, and judge every move
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hus review game.toml\n  hus review game.toml --print\n  hus review --plain"
)]
pub struct ReviewGame {
    #[command(flatten)]
    viewing: ViewingFlags,
}

impl ReviewGame {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        if self.viewing.wants_viewer() {
            return self.viewing.open(console, true);
        }
        let record = self.viewing.record(console)?;
        let game = record.game();
        let review = reviewed(&game, console)?;
        if self.viewing.json {
            return console.json(json!({
                "moves": Vec::from_iter(review.moves.iter().map(to_json)),
                "key_moments": Vec::from_iter(review.key_moments().iter().map(|index| index + 1)),
            }));
        }
        Ok(writeln!(console, "{}", wording::reports::review(&game, &record.details, &review))?)
    }
}

fn to_json(reviewed: &ReviewedMove) -> serde_json::Value {
    let before = reviewed.baseline_move();
    json!({
        "move": reviewed.hole.to_string(),
        "verdict": reviewed.verdict().to_string(),
        "better": reviewed.better().map(|better| better.hole.to_string()),
        "chance_before": json::chance(before),
        "chance_after": json::chance(reviewed.played()),
        "proved": json::proved(reviewed.played()),
        "opening": reviewed.is_dealt,
    })
}
