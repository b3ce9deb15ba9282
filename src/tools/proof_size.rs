//! Estimates the work that is left in a proof in jobs, by Knuth's random-probe method.
//!
//! Each probe draws one open job and runs it. If the job is split, one of the new open jobs is
//! drawn, and so on. The work of each job is divided by the probability of having reached it.

use std::time::Instant;

use fastrand::Rng;
use hus_engine::proof::{
    estimator::CostEstimator,
    job::Job,
    top_tree::{Status, TopTree, replies},
};
use rayon::prelude::*;

use super::weighted_draw::weighted_draw;

/// A job is drawn with a probability in proportion to its estimated cost to this power. The power
/// is below 1 because the estimates are rough.
const TRUST: f64 = 0.6;
const LONGEST_PROBE: usize = 100;

struct Probe {
    nodes: f64,
    seconds: f64,
    /// The lines that the file will gain.
    lines: f64,
    /// Whether the probe ended in a job that failed, so that it missed the work of the next move.
    has_failed: bool,
}

/// Runs `probes` probes with jobs of `size` nodes, and prints the estimate.
pub fn run(tree: &TopTree, probes: u64, size: u64) -> anyhow::Result<()> {
    let probe = |seed| probe(tree, size, &mut Rng::with_seed(seed));
    let probes: Vec<Probe> =
        (0..probes).into_par_iter().map(probe).collect::<anyhow::Result<_>>()?;
    let failed = probes.iter().filter(|probe| probe.has_failed).count();
    println!("{}: {} probes, of which {failed} ended in a failed job", tree.rules(), probes.len());
    summarise("Nodes", probes.iter().map(|probe| probe.nodes));
    summarise("Hours of one core", probes.iter().map(|probe| probe.seconds / 3600.0));
    summarise("Lines", probes.iter().map(|probe| probe.lines));
    Ok(())
}

fn summarise(what: &str, values: impl Iterator<Item = f64>) {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (error, median) = (1.96 * (variance / count).sqrt(), values[values.len() / 2]);
    println!("{what}: mean {mean:.1e} ± {error:.1e}, median {median:.1e}");
}

fn probe(tree: &TopTree, size: u64, rng: &mut Rng) -> anyhow::Result<Probe> {
    let rules = tree.rules();
    let share = |job: &Job| CostEstimator::of(rules).to_attack(rules, &job.position).powf(TRUST);
    let (mut open, mut weight) = (tree.open_jobs(), 1.0);
    let mut probe = Probe { nodes: 0.0, seconds: 0.0, lines: 0.0, has_failed: false };
    for _ in 0..LONGEST_PROBE {
        let Some(drawn) = weighted_draw(&open, share, rng) else { break };
        let job = &open[drawn];
        weight *= open.iter().map(share).sum::<f64>() / share(job);

        let started = Instant::now();
        let report = job.run(rules, size).map_err(anyhow::Error::msg)?;
        probe.nodes += weight * report.nodes as f64;
        probe.seconds += weight * started.elapsed().as_secs_f64();
        let line = report.lines[0];
        if line.status != Status::Split {
            probe.has_failed = line.status == Status::Failed;
            break;
        }
        let unproved = replies(rules, &line.position, line.hole).into_iter();
        probe.lines += weight * unproved.len() as f64;
        let unproved = unproved.filter(|&reply| report.lines.iter().all(|it| it.position != reply));
        open = unproved.map(|position| Job { position, failed: Vec::new() }).collect();
    }
    eprintln!("A probe gave {:.1e} nodes", probe.nodes);
    Ok(probe)
}
