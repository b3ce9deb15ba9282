//! `hus review`.

use std::io::Write;

use hus_language::Language;
use hus_table::coach::{comparison::Line, review::ReviewedMove};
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
            let mut moves = Vec::from_iter(review.moves.iter().map(to_json));
            for &index in review.key_moments() {
                moves[index]["why"] = why(&review.moves[index]);
            }
            return console.json(json!({
                "moves": moves,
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

fn why(key_moment: &ReviewedMove) -> serde_json::Value {
    let comparison = key_moment.comparison.as_ref().expect("a key moment has been compared");
    let line = |line: &Line| {
        let result = line.result.map(|result| result.to_string());
        json!({"line": json::holes(line.holes()), "stones": line.stones(), "result": result})
    };
    let reason = || Language::english().during(|| wording::comparison::reason(comparison));
    json!({
        "played": line(&comparison.worse),
        "better": line(&comparison.better),
        "reason": comparison.reason.is_some().then(reason),
    })
}
