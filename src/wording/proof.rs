//! The text output of `hus proof`.

use hus_engine::proof::{
    job::{Recheck, Report},
    top_tree::{Status, TopTree},
};

use super::{game, numbers::counted};

pub const NO_TRUCE: &str =
    "a proof in jobs cannot have a truce, because its positions have no count of moves";

/// What the file claims, and how much of that its jobs have proved.
pub fn standing(tree: &TopTree) -> String {
    let (rules, winner, lines) = (tree.rules(), tree.winner(), tree.lines());
    let proved = Vec::from_iter(lines.iter().filter_map(|line| match line.status {
        Status::Proved(nodes) => Some(u128::from(nodes)),
        _ => None,
    }));
    let open = lines.iter().filter(|line| line.status == Status::Open).count();
    let claim = match open {
        0 => format!("{rules}: {winner} wins."),
        _ => format!("{rules}: Not yet proved. {winner} wins if every open job is won."),
    };
    let changes = game::changed_rules(rules).map(|changes| format!(" {changes}"));
    format!(
        "{claim}{}\nLines: {}. Jobs proved: {}, in {} nodes. Jobs open: {open}.",
        changes.unwrap_or_default(),
        lines.len(),
        proved.len(),
        proved.iter().sum::<u128>(),
    )
}

/// Says what has been checked, if that is the top tree and `checked` of the `proved` jobs.
pub fn checked(checked: usize, proved: usize) -> String {
    match checked {
        _ if checked == proved => "Checked: the top tree, and every proved job.".into(),
        0 => "Checked: the top tree. To check the jobs too, add --job LINE or --all.".into(),
        _ => format!("Checked: the top tree, and {checked} of the proved jobs."),
    }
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
    let (nodes, open) = (report.nodes, counted(open, "job"));
    format!("{outcome} after {nodes} nodes in {seconds:.1} s; {open} open")
}

pub fn merged(used: usize, read: usize) -> String {
    format!(
        "Results merged: {used}. Ignored because their positions are not open: {}.",
        read - used
    )
}
