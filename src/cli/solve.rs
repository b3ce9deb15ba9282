//! `hus solve`.

use std::{
    io::Write,
    sync::{atomic::Ordering::Relaxed, mpsc},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde_json::json;

use super::{
    Console,
    console::interruption,
    diagram,
    inputs::{StartFlags, up_to},
};
use crate::{
    engine::{
        Limits, MAX_THREADS, Question, cores,
        proof::{Proof, Prover, STACK_BYTES, check},
    },
    game::Game,
    rules::{Hole, Side},
    text::joined,
};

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
        let mut prover = Prover::new(*game.rules(), self.memory - OVERHEAD_MB);
        prover.parallel = threads > 1;

        let bar = console.progress(0);
        let (stages, current) = mpsc::channel();
        let solution = thread::scope(|scope| {
            let solving =
                scope.spawn(|| pool.install(|| self.solve(&prover, &game, &limits, stages)));
            let mut stage = String::new();
            loop {
                match current.recv_timeout(Duration::from_millis(200)) {
                    Ok(next) => stage = next,
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        break solving.join().expect("the prover does not panic");
                    }
                }
                let favourite = prover
                    .progress
                    .favourite()
                    .map(|side| format!(", trying for {side}"))
                    .unwrap_or_default();
                bar.set_message(format!(
                    "{stage}: {} million positions{favourite}",
                    prover.progress.nodes.load(Relaxed) / 1_000_000
                ));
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
        stages: mpsc::Sender<String>,
    ) -> Result<Solution> {
        let (rules, position, started) = (game.rules(), game.position(), Instant::now());
        let winner_of = |game: &Game| match game.outcome() {
            Some(outcome) => outcome.winner(),
            None => prover
                .solve(&Question::exactly(game), limits)
                .map(|proof: Proof| proof.winner(game.position())),
        };
        _ = stages.send("proving".into());
        let mut solution = Solution { winner: winner_of(game), ..Solution::default() };
        (solution.nodes, solution.seconds) =
            (prover.progress.nodes.load(Relaxed), started.elapsed().as_secs_f64());
        let Some(winner) = solution.winner else { return Ok(solution) };
        solution.line = prover.line(position, winner, limits);

        if self.verify {
            _ = stages.send("checking".into());
            let strategy = |position: &_| {
                prover.winning_move(position, limits).filter(|_| !limits.stop.is_raised())
            };
            match check(rules, position, winner, &strategy) {
                Ok(positions) => solution.checked = Some(positions),
                Err(_) if limits.reached(0) => {}
                Err(flaw) => bail!("the proof failed its check, which is a fault in hus: {flaw}"),
            }
        }
        for hole in game.legal_moves().into_iter().filter(|_| self.each) {
            _ = stages.send(format!("proving {hole}"));
            let mut after = game.clone();
            after.play(hole)?;
            solution.each.push((
                hole,
                if winner == position.turn() { winner_of(&after) } else { Some(winner) },
            ));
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
                "line": diagram::names(line), "verified": checked.is_some(), "each": Vec::from_iter(each),
                "nodes": nodes, "seconds": seconds,
            }));
        }
        let finding = match (winner, winning_move, game.outcome()) {
            (_, _, Some(outcome)) => format!("The game is over. {outcome}."),
            (Some(winner), Some(hole), _) => format!("{winner} wins, by playing {hole}."),
            (Some(winner), None, _) if *winner == game.position().turn() => {
                format!("{winner} wins.")
            }
            (Some(winner), None, _) => {
                format!("{winner} wins, whatever {} plays.", winner.opponent())
            }
            (None, ..) => {
                let guess = favourite.map(|side| {
                    format!(" A win for {side} looked the easier to prove, which is only a guess.")
                });
                format!("Not proved.{}", guess.unwrap_or_default())
            }
        };
        writeln!(
            console,
            "{}: {finding}\nSearched {nodes} positions in {seconds:.2} s.",
            game.rules()
        )?;
        if !line.is_empty() {
            writeln!(console, "One line: {}", joined(line, " "))?;
        }
        match checked {
            Some(positions) => {
                writeln!(console, "Verified: the checker played through {positions} positions.")?
            }
            None if self.verify && winner.is_some() => {
                writeln!(console, "Not verified: stopped before the check was done.")?
            }
            None => {}
        }
        let value = |winner: &Option<Side>| {
            winner.map_or("not proved".into(), |side| format!("{side} wins"))
        };
        Ok(each
            .iter()
            .try_for_each(|(hole, winner)| writeln!(console, "After {hole}: {}", value(winner)))?)
    }
}

/// A number and the unit after it, in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    Some((number.trim().parse().ok()?, unit.trim().to_lowercase()))
}

fn megabytes(text: &str) -> Result<usize, &'static str> {
    let megabytes = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "" | "m" | "mb" | "mib" => Some(number),
        "g" | "gb" | "gib" => Some(1024.0 * number),
        _ => None,
    });
    let accepted = megabytes.filter(|megabytes| (16.0..=1_048_576.0).contains(megabytes));
    accepted.map(|megabytes| megabytes as usize).ok_or("give a size from 16MB to 1024GB")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "ms" => Some(number / 1000.0),
        "" | "s" => Some(number),
        "m" | "min" => Some(60.0 * number),
        "h" => Some(3600.0 * number),
        _ => None,
    });
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a time like 30s, 10m or 1h")
}
