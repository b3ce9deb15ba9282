//! Tools that regenerate the files in the crates' `assets` folders and the tables in the manual.
//! Players never need them.
//!
//! | File | Tool | Notes |
//! |---|---|---|
//! | The five value networks in `crates/engine/assets/networks` | `value` | Takes about three hours of one core. Empty `target/training` first if the search or the trainer has changed. Afterwards run `calibrate`, `ladder`, `ratings` and `advice` |
//! | `*-attacking.bin` and `*-defending.bin` there | `costs hus`, `costs owela` | Afterwards remake the books, which hold the moves that these make slow to prove |
//! | `hus12-attacking.bin` and `hus12-defending.bin` | `retrain-costs proofs/hus-12.tsv` | Goes on from the files that are there, for ten minutes of one core. Finished jobs stay proved, but no longer repeat their nodes |
//! | `crates/engine/assets/books` | `book hus 10 FILE`, and so on, with the flags of any changed rules | Owela 4×10 needs `--memory 16000`, and 66 minutes of one core |
//! | `hus-12.bin` there | `proof-book proofs/hus-12.tsv FILE` | A test checks that the two files agree |
//! | The puzzles in `crates/table/assets` | `puzzles`, `themes` | The shipped puzzles were mined with other versions of the bots, so the tools find different ones. Progress is stored by id, so give those new ids |
//!
//! The example games in `assets/examples` were saved by `hus match`.

mod advice;
mod book;
mod bot_game;
mod calibrate;
mod cost_samples;
mod ladder;
mod mine_themes;
mod mine_wins;
mod proof_size;
mod ratings;
mod self_play;
mod strategy;
mod theme_fit;
mod train_costs;
mod train_value;
mod weighted_draw;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use hus_engine::{
    eval::BoardClass,
    proof::{book::of_top_tree, job::USUAL_SIZE},
};
use hus_rules::{Adjustments, Direction, Variant};
use strum::VariantArray;

use crate::store::proof_file;

/// Remakes the files in the crates' assets folders, and the manual's tables. Every tool is seeded.
#[derive(Parser)]
#[command(name = "hus-tools")]
enum Tool {
    /// Learn the evaluation from self-play
    Value {
        /// Any of short, hus12, hus16, owela12 and long [default: all]
        classes: Vec<BoardClass>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Where a run keeps its progress, and goes on from
        #[arg(long, default_value = "target/training")]
        work: PathBuf,
        #[arg(long, default_value = "crates/engine/assets/networks")]
        out: PathBuf,
    },
    /// Learn the two networks that steer the prover under one capture rule
    Costs {
        /// hus or owela
        variant: Variant,
        #[arg(long, default_value_t = 100)]
        generations: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(default_value = "crates/engine/assets/networks")]
        folder: PathBuf,
    },
    /// Go on training the two networks that steer the prover on ǁHūs 4×12, on the jobs of its proof
    RetrainCosts {
        proof: PathBuf,
        #[arg(long, default_value_t = 40)]
        generations: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(default_value = "crates/engine/assets/networks")]
        folder: PathBuf,
    },
    /// Solve a board, and write the opening book for its winner
    Book {
        variant: Variant,
        holes: usize,
        #[arg(long, default_value_t)]
        direction: Direction,
        #[arg(long)]
        single_hole_capture: Option<bool>,
        #[arg(long)]
        lift_with_capture: Option<bool>,
        out: PathBuf,
        /// Megabytes for the proof
        #[arg(long, default_value_t = 4096)]
        memory: usize,
    },
    /// Write the opening book of a finished proof in jobs
    ProofBook { proof: PathBuf, out: PathBuf },
    /// Estimate the work that is left in a proof in jobs, from samples of its open jobs
    ProofSize {
        proof: PathBuf,
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(2..))]
        probes: u64,
        /// The size of the probes' jobs
        #[arg(long, default_value_t = USUAL_SIZE)]
        nodes: u64,
    },
    /// Mine the puzzles of the fastest win from bot games
    Puzzles {
        #[arg(default_value = "crates/table/assets/puzzles.tsv")]
        out: PathBuf,
    },
    /// Mine the one-move puzzles of each theme from bot games
    Themes {
        #[arg(default_value = "crates/table/assets/themed-puzzles.tsv")]
        out: PathBuf,
    },
    /// Measure the principles of good play, together and one at a time
    Strategy {
        /// Games for each figure on the default board against level1; the others get a fifth
        #[arg(long, default_value_t = 40_000, value_parser = clap::value_parser!(u64).range(2..))]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fit winning chances to one set of games, and check the fit in use against another
    Calibrate {
        /// Games in each set on the default board; other boards get fewer
        #[arg(long, default_value_t = 3000)]
        games: u64,
    },
    /// Measure each bot against the one below and against itself, on three boards
    Ladder {
        /// Games for each figure
        #[arg(long, default_value_t = 400)]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Play with the rule lift_with_capture
        #[arg(long)]
        lift: bool,
    },
    /// Rate the bots on their rungs, and check how well the ladder places a newcomer
    Ratings {
        /// Games on each of the two rungs of a match
        #[arg(long, default_value_t = 2000)]
        games: u64,
    },
    /// Review a weak bot's losses, and play out the advice
    Advice {
        /// Games from each kind of opening
        #[arg(long, default_value_t = 120)]
        games: u64,
    },
}

/// Runs the tool named on the command line.
pub fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Value { classes, seed, work, out } => {
            let classes = if classes.is_empty() { BoardClass::VARIANTS } else { &classes };
            classes.iter().try_for_each(|&class| {
                let weights = train_value::Plan::usual(class, seed).run(&work)?;
                Ok(std::fs::write(out.join(format!("{class}.bin")), weights)?)
            })
        }
        Tool::Costs { variant, generations, seed, folder } => {
            train_costs::run(variant, generations, seed, &folder)
        }
        Tool::RetrainCosts { proof, generations, seed, folder } => {
            train_costs::retrain(&proof_file::read(&proof)?, generations, seed, &folder)
        }
        Tool::Book {
            variant,
            holes,
            direction,
            single_hole_capture,
            lift_with_capture,
            out,
            memory,
        } => {
            let mut board = Adjustments::of(variant);
            (board.holes, board.direction) = (Some(holes), Some(direction));
            (board.single_hole_capture, board.lift_with_capture) =
                (single_hole_capture, lift_with_capture);
            book::run(board.rules()?, memory, &out)
        }
        Tool::ProofBook { proof, out } => {
            let book =
                of_top_tree(&proof_file::read(&proof)?).context("the proof has open jobs")?;
            Ok(std::fs::write(out, book)?)
        }
        Tool::ProofSize { proof, probes, nodes } => {
            proof_size::run(&proof_file::read(&proof)?, probes, nodes)
        }
        Tool::Puzzles { out } => mine_wins::run(&out),
        Tool::Themes { out } => mine_themes::run(&out),
        Tool::Strategy { games, seed } => strategy::run(games, seed),
        Tool::Calibrate { games } => calibrate::run(games),
        Tool::Ladder { games, seed, lift } => ladder::run(games, seed, lift),
        Tool::Ratings { games } => ratings::run(games),
        Tool::Advice { games } => advice::run(games),
    }
}
