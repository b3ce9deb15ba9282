//! `hus analyse`.

use std::{io::Write, time::Duration};

use clap::value_parser;
use hus_engine::{Budget, Engine, MAX_THREADS, MoveAnalysis, SearchRoot, cores};
use serde_json::json;

use super::{
    flags::{StartFlags, milliseconds, up_to},
    json,
};
use crate::{
    plain::{Console, stop_on_signal},
    wording,
};

/// Rank the legal moves by winning chance, and say what is proved of each
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus analyse A5 C2
  hus analyse --variant owela --holes 12 --movetime 5000 --json")]
pub struct Analyse {
    /// The moves to play first, like B5
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// How long to spend on scores, proofs and lines
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = milliseconds())]
    movetime: Duration,
    /// Search this many nodes on one thread instead, so that the analysis is the same on every run
    #[arg(long, value_name = "N", conflicts_with_all = ["movetime", "threads"], value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_THREADS))]
    threads: Option<usize>,
    /// Print the analysis as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartFlags,
}

impl Analyse {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let game = self.start.game(console, &self.moves)?;
        let (budget, threads) = match self.nodes {
            Some(nodes) => (Budget::repeatable(nodes), 1),
            None => (Budget::timed(self.movetime), self.threads.unwrap_or_else(cores)),
        };
        let (root, mut engine) = (SearchRoot::now(&game), Engine::with_threads(threads));
        let analysis = match game.outcome() {
            Some(_) => None,
            None => engine.analyse(&root, &budget, &stop_on_signal()?, |_| {}),
        };
        if self.json {
            let (depth, nodes, moves) = match &analysis {
                Some(analysis) => (analysis.depth, analysis.nodes, analysis.moves()),
                None => (0, 0, &[][..]),
            };
            return console.json(json!({
                "position": game.position().to_string(), "depth": depth, "nodes": nodes,
                "moves": Vec::from_iter(moves.iter().map(to_json)),
                "rules": json::rules(game.rules()), "version": env!("CARGO_PKG_VERSION"),
            }));
        }
        let report = match game.outcome() {
            Some(outcome) => wording::reports::game_is_over(game.rules(), outcome),
            None => {
                let analysis = analysis.expect("a game that is not over has moves");
                wording::reports::analysis(&game, &analysis)
            }
        };
        Ok(writeln!(console, "{report}")?)
    }
}

fn to_json(found: &MoveAnalysis) -> serde_json::Value {
    json!({
        "move": found.hole.to_string(),
        "chance": json::chance(found),
        "score": found.log_odds().map(json::rounded),
        "proved": json::proved(found),
        "line": json::holes(found.line()),
    })
}
