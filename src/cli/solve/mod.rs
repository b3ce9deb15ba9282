//! `hus solve`.

mod solver;

use std::{io::Write, path::PathBuf, sync::mpsc, thread, time::Duration};

use anyhow::Result;
use hus_engine::{
    Limits, MAX_THREADS, SearchRoot, affordable_megabytes, cores,
    proof::{Prover, STACK_BYTES, book},
};
use hus_rules::{Game, Hole, Position, Side};
use serde_json::json;
use solver::{Solution, SolveEvent, Solver};

use super::{
    flags::{StartFlags, duration, megabytes, up_to},
    json,
};
use crate::{
    plain::{Console, stop_on_signal},
    store::CheckpointFile,
    wording::reports::{self, SolveStage},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// The part of `--memory` that is reserved for the program itself and its threads' stacks.
const OVERHEAD_MB: usize = 12;

/// Prove who wins with best play
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus solve --verify
  hus solve --variant owela --holes 6 --each --time 10s
  hus solve --holes 10 --checkpoint proof.bin
  hus solve --holes 12 A1 C1 --time 10s --memory 256MB --json")]
pub struct Solve {
    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Check the proof with a separate checker, which plays out every line
    #[arg(long)]
    verify: bool,
    /// Also prove who wins after each legal move
    #[arg(long)]
    each: bool,
    /// The most memory to use, like 512MB or 2GB; a bare number is MB
    #[arg(long, value_name = "SIZE", default_value = "1GB", value_parser = megabytes)]
    memory: usize,
    /// Stop after this long, like 30s, 10m or 1h; a bare number is seconds
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Keep the proof in this file every minute, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_THREADS))]
    threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let game = self.start.game(console, &self.moves)?;
        // A board without a whole book is too large to prove in one run, so say now what is known.
        if !book::is_whole(game.rules())
            && let Some(proof) = book::proof(&SearchRoot::now(&game))
        {
            console.note(reports::proving_again(proof, game.position()));
        }
        let limits = self.time.map(Limits::time).unwrap_or_default().stopped_by(&stop_on_signal()?);
        let threads = self.threads.unwrap_or_else(cores);
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
        let memory = affordable_megabytes(self.memory);
        if memory < self.memory {
            console.note(reports::less_memory(self.memory, memory));
        }
        let prover =
            Prover::with_threads(*game.rules(), memory.saturating_sub(OVERHEAD_MB), threads);

        let open = |path| CheckpointFile::open(path, &prover, SearchRoot::exactly(&game));
        let checkpoint = self.checkpoint.as_deref().map(open).transpose()?;
        if prover.progress.nodes() > 0 {
            console.note(reports::going_on(prover.progress.nodes()));
        }

        let bar = console.progress(0);
        let (events, current) = mpsc::channel();
        let (verifies, proves_each_move) = (self.verify, self.each);
        let solver =
            Solver { prover: &prover, limits, checkpoint, events, verifies, proves_each_move };
        let solution = thread::scope(|scope| {
            let solving = scope.spawn(|| pool.install(|| solver.solve(&game)));
            let mut stage = SolveStage::Proving;
            loop {
                match current.recv_timeout(PROGRESS_INTERVAL) {
                    Ok(SolveEvent::Stage(next)) => stage = next,
                    Ok(SolveEvent::Unsaved(error)) => {
                        bar.suspend(|| console.note(reports::checkpoint_not_saved(&error)));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        break solving.join().expect("the prover does not panic");
                    }
                }
                let (nodes, favourite) = (prover.progress.nodes(), prover.progress.favourite());
                bar.set_message(reports::solve_progress(stage, nodes, favourite));
            }
        });
        bar.finish_and_clear();
        self.report(console, &game, &solution?)
    }

    fn report(&self, console: &mut Console, game: &Game, solution: &Solution) -> Result<()> {
        let Solution { winner, favourite, line, nodes, time, checked, each } = solution;
        let seconds = time.as_secs_f64();
        let winning_move = line.first().filter(|hole| Some(hole.owner()) == *winner);
        if self.json {
            let each = each.iter().map(
                |(hole, winner)| json!({"move": hole.to_string(), "winner": winner.map(Side::key)}),
            );
            return console.json(json!({
                "winner": winner.map(Side::key), "move": winning_move.map(Hole::to_string),
                "line": json::holes(line.iter().copied()), "verified": checked.is_some(), "each": Vec::from_iter(each),
                "nodes": nodes, "seconds": seconds,
                "rules": json::rules(game.rules()), "version": env!("CARGO_PKG_VERSION"),
            }));
        }
        let finding = match (game.outcome(), winner) {
            (Some(outcome), _) => reports::game_is_over(game.rules(), outcome),
            (None, Some(winner)) => reports::solved(game, *winner, winning_move.copied()),
            (None, None) => match known_winner(game) {
                Some(winner) => reports::solved_before(game.rules(), winner),
                None => reports::not_solved(game.rules(), *favourite),
            },
        };
        let mut lines = vec![finding, reports::searched(*nodes, seconds)];
        if winner.is_none() && game.outcome().is_none() && self.checkpoint.is_some() {
            lines.push(reports::HOW_TO_GO_ON.into());
        }
        if !line.is_empty() {
            lines.push(reports::one_line(line));
        }
        if self.verify && winner.is_some() {
            lines.push(reports::verified(*checked));
        }
        for &(hole, winner) in each {
            let mut after = game.clone();
            after.play(hole)?;
            lines.push(reports::winner_after(hole, winner, known_winner(&after)));
        }
        Ok(writeln!(console, "{}", lines.join("\n"))?)
    }
}

/// Returns the known winner, if `game` is at the usual start of a solved board, or in its book.
fn known_winner(game: &Game) -> Option<Side> {
    let (rules, position) = (game.rules(), game.position());
    let in_the_book = book::proof(&SearchRoot::now(game)).map(|proof| proof.winner(position));
    in_the_book.or(book::winner(rules).filter(|_| *position == Position::start(rules)))
}
