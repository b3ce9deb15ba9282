//! `hus review`.

use std::io::Write;

use anyhow::Context;
use serde_json::json;

use super::{Console, console::interruption, diagram, replay::Viewing};
use crate::{
    coach::{
        chances::percent,
        review::{Judgement, Review},
    },
    rules::Side,
};

/// Judge every move of a game, and show the better ones
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hus review game.toml\n  hus review game.toml --print")]
pub struct ReviewGame {
    #[command(flatten)]
    viewing: Viewing,
}

impl ReviewGame {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let Viewing { file, print, json, rules, .. } = &self.viewing;
        if !print && !json {
            return self.viewing.open(console, true);
        }
        let record = rules.record(console, file)?;
        let (game, details) = (record.game(), &record.details);
        let bar = console.progress(game.moves().len());
        let review = Review::of(&game, &interruption()?, |done| bar.set_position(done as u64));
        bar.finish_and_clear();
        let review = review.context("the review was cancelled")?;
        if *json {
            return console
                .json(json!({"moves": Vec::from_iter(review.moves.iter().map(to_json))}));
        }

        writeln!(console, "{}\n\n      Move  South's chance", diagram::heading(&game, details))?;
        for (index, judged) in review.moves.iter().enumerate() {
            let (played, chance) = (
                format!("{}{}", judged.hole, judged.verdict.mark()),
                review.south_chance(&game, index + 1),
            );
            writeln!(
                console,
                "{:>4}. {played:<5} {:>4}  {}",
                index + 1,
                percent(chance),
                review.explain(&game, index)
            )?;
        }
        writeln!(console)?;
        Ok(Side::BOTH.iter().try_for_each(|&side| {
            writeln!(console, "{}: {}", details.name(side), review.tally(side))
        })?)
    }
}

fn to_json(judged: &Judgement) -> serde_json::Value {
    let rounded = |chance: f64| (1000.0 * chance).round() / 1000.0;
    json!({
        "move": judged.hole.to_string(),
        "verdict": judged.verdict.to_string(),
        "better": judged.better.map(|hole| hole.to_string()),
        "chance_before": rounded(judged.chance_before),
        "chance_after": rounded(judged.chance_after),
    })
}
