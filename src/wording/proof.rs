//! The text output of `hus proof`.

use hus_engine::proof::{
    job::{Recheck, Report},
    top_tree::{Status, TopTree},
};

use super::game;

pub const NO_TRUCE: &str =
    "a proof in jobs cannot have a truce, because its positions have no count of moves";

/// What the file claims, and how much of that its jobs have proved. The win is given as conditional,
/// because the file may have results that nobody here has checked.
pub fn standing(tree: &TopTree) -> String {
    claim_and_counts(tree, false)
}

fn claim_and_counts(tree: &TopTree, jobs_are_checked: bool) -> String {
    let (rules, winner, lines) = (tree.rules(), tree.winner(), tree.lines());
    let proved = Vec::from_iter(lines.iter().filter_map(|line| match line.status {
        Status::Proved(nodes) => Some(u128::from(nodes)),
        _ => None,
    }));
    let open = lines.iter().filter(|line| line.status == Status::Open).count();
    let claim = match open {
        0 if jobs_are_checked => format!("{rules}: {winner} wins."),
        0 => format!("{rules}: Finished. {winner} wins, if the jobs hold as listed."),
        _ => format!("{rules}: Not yet proved. {winner} wins if every open job is won."),
    };
    let changes = game::changed_rules(rules).map(|changes| format!(" {changes}"));
    format!(
        "{claim}{}\nPositions: {}. Jobs proved: {}, in {} nodes. Jobs open: {open}.",
        changes.unwrap_or_default(),
        lines.len(),
        proved.len(),
        proved.iter().sum::<u128>(),
    )
}

/// The result of checking the top tree, and `checked` of its `proved` jobs.
pub fn checked(tree: &TopTree, checked: usize, proved: usize) -> String {
    let what = match (checked, proved) {
        (_, 0) => "Checked: the top tree.".into(),
        (0, _) => "Checked: the top tree. To check the jobs too, add --job LINE or --all.".into(),
        _ if checked == proved => "Checked: the top tree, and every proved job.".into(),
        _ => format!("Checked: the top tree, and {checked} of the proved jobs."),
    };
    format!("{}\n{what}", claim_and_counts(tree, checked == proved))
}

pub fn job_checked(line: usize, listed: u64, Recheck { nodes, positions }: &Recheck) -> String {
    let proved = match *nodes == listed {
        true => format!("proved again in {nodes} nodes, as listed"),
        false => format!("proved again in {nodes} nodes (the file lists {listed})"),
    };
    format!("Line {line}: {proved}, and checked through {positions} positions.")
}

/// One line about a job that has ended, for a log.
pub fn job_done(report: &Report, seconds: f64, open: usize) -> String {
    let outcome = match report.lines[0].status {
        Status::Proved(_) => "Proved",
        Status::Split => "Split",
        Status::Open | Status::Failed => "Failed",
    };
    let (nodes, open) = (report.nodes, super::reports::counted(open, "job"));
    format!("{outcome} after {nodes} nodes in {seconds:.1} s; {open} open")
}

pub fn merged(used: usize, read: usize) -> String {
    format!(
        "Results merged: {used}. Ignored because their positions are not open: {}.",
        read - used
    )
}
