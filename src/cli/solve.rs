//! `hus solve`.

use std::{
    io::Write,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde_json::json;

use super::{
    flags::{StartFlags, duration, megabytes, up_to},
    json,
};
use crate::{
    engine::{
        Limits, MAX_THREADS, SearchRoot, affordable_megabytes, cores,
        proof::{Line, Prover, STACK_BYTES, check},
    },
    game::Game,
    plain::{Console, interruption},
    rules::{Hole, Side},
    wording::reports::{self, SolveStage},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// The program itself and its threads' stacks take this much of `--memory`.
const OVERHEAD_MB: usize = 12;

/// Prove who wins with best play
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus solve --verify
  hus solve --variant owela --holes 6 --each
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
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_THREADS))]
    threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartFlags,
}

#[derive(Default)]
struct Solution {
    winner: Option<Side>,
    line: Vec<Hole>,
    nodes: u64,
    seconds: f64,
    /// The positions that the checker visited, if it finished.
    checked: Option<u64>,
    each: Vec<(Hole, Option<Side>)>,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let game = self.start.game(console, &self.moves)?;
        let limits = self.time.map(Limits::time).unwrap_or_default().stopped_by(&interruption()?);
        let threads = self.threads.unwrap_or_else(cores);
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
        let memory = affordable_megabytes(self.memory);
        if memory < self.memory {
            console.note(reports::less_memory(self.memory, memory));
        }
        let mut prover = Prover::new(*game.rules(), memory.saturating_sub(OVERHEAD_MB));
        prover.parallel = threads > 1;

        let bar = console.progress(0);
        let (stages, current) = mpsc::channel();
        let solution = thread::scope(|scope| {
            let solving =
                scope.spawn(|| pool.install(|| self.solve(&prover, &game, &limits, stages)));
            let mut stage = SolveStage::Proving;
            loop {
                match current.recv_timeout(PROGRESS_INTERVAL) {
                    Ok(next) => stage = next,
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
        self.report(console, &game, &solution?, prover.progress.favourite())
    }

    fn solve(
        &self,
        prover: &Prover,
        game: &Game,
        limits: &Limits,
        stages: mpsc::Sender<SolveStage>,
    ) -> Result<Solution> {
        let (rules, position, started) = (game.rules(), game.position(), Instant::now());
        let winner_of = |game: &Game| match game.outcome() {
            Some(outcome) => outcome.winner(),
            None => prover
                .solve(&SearchRoot::exactly(game), limits)
                .map(|proof| proof.winner(game.position())),
        };
        let mut solution = Solution { winner: winner_of(game), ..Solution::default() };
        (solution.nodes, solution.seconds) =
            (prover.progress.nodes(), started.elapsed().as_secs_f64());
        let Some(winner) = solution.winner else { return Ok(solution) };
        solution.line = prover.line(position, winner, limits);

        if self.verify {
            _ = stages.send(SolveStage::Checking);
            let strategy = |line: &Line| {
                prover.winning_move(line, limits).filter(|_| !limits.stop.is_raised())
            };
            match check(rules, position, winner, &strategy) {
                Ok(positions) => solution.checked = Some(positions),
                Err(_) if limits.reached(0) => {}
                Err(flaw) => bail!("the proof failed its check, which is a fault in hus: {flaw}"),
            }
        }
        for hole in game.legal_moves().into_iter().filter(|_| self.each) {
            _ = stages.send(SolveStage::ProvingMove(hole));
            let mut after = game.clone();
            after.play(hole)?;
            // The proof already covers every move of the loser, and the winner's own move.
            let is_covered = winner != position.turn() || solution.line.first() == Some(&hole);
            solution.each.push((hole, if is_covered { Some(winner) } else { winner_of(&after) }));
        }
        Ok(solution)
    }

    fn report(
        &self,
        console: &mut Console,
        game: &Game,
        solution: &Solution,
        favourite: Option<Side>,
    ) -> Result<()> {
        let Solution { winner, line, nodes, seconds, checked, each } = solution;
        let winning_move = line.first().filter(|hole| Some(hole.owner()) == *winner);
        if self.json {
            let each = each.iter().map(
                |(hole, winner)| json!({"move": hole.to_string(), "winner": winner.map(Side::key)}),
            );
            return console.json(json!({
                "winner": winner.map(Side::key), "move": winning_move.map(Hole::to_string),
                "line": json::holes(line.iter().copied()), "verified": checked.is_some(), "each": Vec::from_iter(each),
                "nodes": nodes, "seconds": seconds,
            }));
        }
        let finding = match (game.outcome(), winner) {
            (Some(outcome), _) => reports::game_is_over(game.rules(), outcome),
            (None, Some(winner)) => reports::solved(game, *winner, winning_move.copied()),
            (None, None) => reports::not_solved(game.rules(), favourite),
        };
        let mut lines = vec![finding, reports::searched(*nodes, *seconds)];
        if !line.is_empty() {
            lines.push(reports::one_line(line));
        }
        if self.verify && winner.is_some() {
            lines.push(reports::verified(*checked));
        }
        lines.extend(each.iter().map(|&(hole, winner)| reports::winner_after(hole, winner)));
        Ok(writeln!(console, "{}", lines.join("\n"))?)
    }
}
