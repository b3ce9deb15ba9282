//! `hus proof`: a proof that is too large for one run, as a file of independent jobs.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use hus_checker::{Claim, Status};
use hus_engine::proof::{
    job::{Job, USUAL_SIZE, recheck},
    top_tree::{Line, TopTree, rules_as_comments},
};
use hus_record::source;
use hus_rules::{Hole, Position, RuleKey, Rules, Side};
use itertools::Itertools;

use super::flags::{RuleFlags, side};
use crate::{plain::Console, store::proof_file, wording::proof as words};

/// No line of results is this long, even on the largest board.
const LONGEST_RESULT: u64 = 1024;
/// A job that is checked again may take this many times its listed nodes, because another version
/// of the prover may need more.
const RECHECK_FACTOR: u64 = 10;

/// Prove a large board in jobs, or check such a proof
#[derive(clap::Subcommand)]
pub enum Proof {
    /// Begin the file of a proof that one side wins from the usual start
    #[command(after_help = "Example:\n  hus proof start new.tsv --holes 8 --winner north")]
    Start {
        /// The file to create
        file: PathBuf,
        /// The side whose win is to be proved: south or north
        #[arg(long, value_name = "SIDE", value_parser = side)]
        winner: Side,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Run the open jobs one after another, and save each result
    #[command(after_help = "Example:\n  hus proof run new.tsv")]
    Run {
        /// The proof's file
        file: PathBuf,
        #[command(flatten)]
        size: Size,
    },
    /// List the open jobs as commands, with the hardest first
    #[command(after_help = "Example:\n  hus proof jobs new.tsv")]
    Jobs {
        /// The proof's file
        file: PathBuf,
        #[command(flatten)]
        size: Size,
    },
    /// Run one job, and print its results
    #[command(
        after_help = "Example:\n  hus proof job '2,2,2,2,2,2/2,2,2,0,0,0/0,0,0,2,2,2/2,2,2,2,2,2 s'"
    )]
    Job {
        /// The position, in which the winner is to move
        position: Position,
        /// A move that has failed here; give it once for each
        #[arg(long, value_name = "MOVE")]
        failed: Vec<Hole>,
        #[command(flatten)]
        size: Size,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Add the results on standard input to the file, as they arrive
    #[command(after_help = "Example:\n  hus proof jobs new.tsv | sh | hus proof merge new.tsv")]
    Merge {
        /// The proof's file
        file: PathBuf,
    },
    /// Check the file's top tree, and any of its jobs
    #[command(after_help = "Example:\n  hus proof check new.tsv --all")]
    Check {
        /// The proof's file
        file: PathBuf,
        /// Prove the job on this line of the file again, and check it; give it once for each
        #[arg(long, value_name = "LINE")]
        job: Vec<usize>,
        /// Do that for every proved job
        #[arg(long, conflicts_with = "job")]
        all: bool,
    },
}

#[derive(clap::Args)]
pub struct Size {
    /// Split a job that needs more nodes than this
    #[arg(long, value_name = "N", default_value_t = USUAL_SIZE, value_parser = clap::value_parser!(u64).range(1000..))]
    nodes: u64,
}

impl Proof {
    pub fn run(self, console: &mut Console) -> Result<()> {
        match self {
            Proof::Start { file, winner, rules } => {
                let tree = TopTree::new(without_truce(rules.rules(console)?)?, winner)?;
                proof_file::create(&file, &tree)?;
                Ok(writeln!(console, "{}", words::standing(&tree))?)
            }
            Proof::Run { file, size } => run_jobs(console, &file, size.nodes),
            Proof::Jobs { file, size } => {
                let tree = proof_file::read(&file)?;
                let commands = tree.open_jobs().into_iter();
                let mut commands = commands.map(|job| command(&job, tree.rules(), size.nodes));
                Ok(commands.try_for_each(|command| writeln!(console, "{command}"))?)
            }
            Proof::Job { position, failed, size, rules } => {
                let rules = without_truce(rules.rules_for(console, Some(position))?)?;
                failed.iter().try_for_each(|&hole| position.check(hole))?;
                let job = Job { position: position.ordered_for(rules.direction()), failed };
                let report = job.run(&rules, size.nodes).map_err(Error::msg)?;
                let lines = report.lines.iter().format("\n");
                Ok(writeln!(console, "{}{lines}", rules_as_comments(&rules))?)
            }
            Proof::Merge { file } => merge(console, &file),
            Proof::Check { file, job, all } => check(console, &file, &job, all),
        }
    }
}

fn without_truce(rules: Rules) -> Result<Rules> {
    ensure!(rules.truce() == 0, words::NO_TRUCE);
    Ok(rules)
}

fn run_jobs(console: &mut Console, file: &Path, size: u64) -> Result<()> {
    let mut tree = proof_file::read(file)?;
    let mut jobs = tree.open_jobs();
    while let Some(job) = jobs.first() {
        let started = Instant::now();
        let report = job.run(tree.rules(), size).map_err(Error::msg)?;
        (tree, _) = proof_file::merge(file, &report.lines)?;
        jobs = tree.open_jobs();
        console.note(words::job_done(&report, started.elapsed().as_secs_f64(), jobs.len()));
    }
    Ok(writeln!(console, "{}", words::standing(&tree))?)
}

/// The shell command that runs `job`. It names the variant, so that no rules file affects it.
fn command(job: &Job, rules: &Rules, size: u64) -> String {
    let keys = [RuleKey::Variant].into_iter().chain(rules.changed_keys());
    let rules = keys.map(|key| format!(" --{} {}", key.flag_name(), rules.value(key))).format("");
    let failed = job.failed.iter().map(|hole| format!(" --failed {hole}")).format("");
    format!("hus proof job \"{}\"{rules} --nodes {size}{failed}", job.position.without_count())
}

fn merge(console: &mut Console, file: &Path) -> Result<()> {
    let mut tree = proof_file::read(file)?;
    let (mut input, mut waiting) = (BufReader::new(io::stdin()), Vec::new());
    let (mut read, mut used) = (0, 0);
    for number in 1.. {
        let goes_on = read_result(&mut input, tree.rules(), &mut waiting);
        // Results that arrive together are saved together, because each save writes the whole file.
        let is_pausing = !matches!(goes_on, Ok(true)) || !input.buffer().contains(&b'\n');
        if is_pausing && !waiting.is_empty() {
            let (merged, count) = proof_file::merge(file, &waiting)?;
            (tree, read, used) = (merged, read + waiting.len(), used + count);
            waiting.clear();
        }
        if !goes_on.with_context(|| format!("line {number} of the results"))? {
            break;
        }
    }
    Ok(writeln!(console, "{}\n{}", words::merged(used, read), words::standing(&tree))?)
}

/// Reads one line, and adds it to `results` unless it is a comment. Returns `false` at the end of
/// the input.
fn read_result(input: &mut impl BufRead, rules: &Rules, results: &mut Vec<Line>) -> Result<bool> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_RESULT).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(false);
    }
    // A job that was killed while it printed may have left half of a number.
    ensure!(bytes.ends_with(b"\n"), "it is cut short or too long");
    let text = source::decode(&bytes).map_err(|_| anyhow!("results must be in UTF-8"))?;
    results.extend(Line::read_result(&text, rules).map_err(Error::msg)?);
    Ok(true)
}

/// A proved job, as the checker read it.
struct ListedJob {
    line: usize,
    start: hus_checker::Position,
    hole: hus_checker::Hole,
    nodes: u64,
}

fn check(console: &mut Console, file: &Path, wanted: &[usize], all: bool) -> Result<()> {
    let (tree, top) = proof_file::read_both(file)?;
    let proved = top.lines.iter().filter_map(|(&start, line)| match line.status {
        Status::Proved(nodes) => {
            Some(ListedJob { line: line.number, start, hole: line.hole, nodes })
        }
        Status::Split | Status::Open => None,
    });
    let proved = Vec::from_iter(proved.sorted_by_key(|job| job.line));
    if let Some(line) = wanted.iter().find(|&&line| proved.iter().all(|job| job.line != line)) {
        bail!("line {line} is not a proved job: a job's line ends with a number of nodes");
    }
    let chosen = Vec::from_iter(proved.iter().filter(|job| all || wanted.contains(&job.line)));
    for &&ListedJob { line, start, hole, nodes: listed } in &chosen {
        let claim = Claim { rules: top.rules, start, south_wins: top.south_wins, drawn: &[] };
        let size = listed.saturating_mul(RECHECK_FACTOR).max(USUAL_SIZE / 10);
        let found = recheck(&claim, hole, tree.rules(), size).map_err(|flaw| {
            anyhow!(
                "line {line} was not confirmed, so it is false or needs over {size} nodes: {flaw}"
            )
        })?;
        writeln!(console, "{}", words::job_checked(line, listed, &found))?;
        console.flush()?;
    }
    Ok(writeln!(console, "{}", words::checked(&tree, chosen.len(), proved.len()))?)
}
