//! The text form of a top tree, and of the results that jobs report.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use hus_rules::{Adjustments, Hole, Position, RuleKey, Rules, Side, text::quoted};
use itertools::Itertools;

use super::{Line, Status, TopTree};
use crate::proof::check::literal_rules;

impl Line {
    /// Reads one line of results. Returns `None` for a comment or a blank line. Fails if a comment
    /// states a rule that is not among `rules`, because the results are then of another game.
    pub fn read_result(text: &str, rules: &Rules) -> Result<Option<Line>, String> {
        match stated_rule(text) {
            Some((key, value)) if value != rules.value(key) => {
                let (key, own) = (key.name(), rules.value(key));
                Err(format!("its {key} is {}, but this proof's is {}", quoted(value), quoted(&own)))
            }
            _ if text.starts_with('#') || text.trim().is_empty() => Ok(None),
            _ => Line::read(text, rules).map(Some),
        }
    }

    fn read(text: &str, rules: &Rules) -> Result<Line, String> {
        let Some((position, hole, status)) = text.trim().split('\t').collect_tuple() else {
            return Err("it must have a position, a move and a status, with tabs between".into());
        };
        let position = position.parse::<Position>().map_err(|error| error.to_string())?;
        let hole = hole.parse::<Hole>().map_err(|error| error.to_string())?;
        position.check(hole).map_err(|error| error.to_string())?;
        let status = match status {
            "-" => Status::Split,
            "open" => Status::Open,
            "failed" => Status::Failed,
            nodes => Status::Proved(
                nodes.parse().map_err(|_| format!("{} is not a status", quoted(nodes)))?,
            ),
        };
        Ok(Line { position: position.uncounted().ordered_for(rules.direction()), hole, status })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t", self.position.without_count(), self.hole)?;
        match self.status {
            Status::Split => f.write_str("-"),
            Status::Proved(nodes) => write!(f, "{nodes}"),
            Status::Open => f.write_str("open"),
            Status::Failed => f.write_str("failed"),
        }
    }
}

impl TopTree {
    /// Reads a proof file, which must pass the checker. Also returns the checker's own reading of it.
    pub fn read(text: &str) -> Result<(TopTree, hus_checker::TopTree), String> {
        let checked = hus_checker::check_top_tree(text)?;
        let start: Position =
            checked.start.to_string().parse().map_err(|error| format!("{error}"))?;
        let mut stated = Adjustments::default().with(|it| it.holes = Some(start.holes()));
        let (mut lines, mut remarks) = (Vec::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let comment = line.strip_prefix("# ").unwrap_or_default();
            if let Some((key, value)) = stated_rule(line) {
                stated.set(key, value).map_err(|error| format!("line {number}: {error}"))?;
            } else if !line.starts_with('#') {
                lines.push((number, line));
            } else if comment.trim_end().ends_with("\tfailed") {
                lines.push((number, comment));
            } else {
                remarks.push(line.into());
            }
        }
        let rules = stated.rules().map_err(|error| error.to_string())?;
        if !agree(&rules, &checked) {
            return Err("its comments must state every rule that differs from those of ǁHūs".into());
        }
        let winner = if checked.south_wins { Side::South } else { Side::North };
        let mut tree =
            TopTree { rules, winner, lines: HashMap::new(), failed: HashSet::new(), remarks };
        for (number, line) in lines {
            match Line::read(line, &rules).map_err(|why| format!("line {number}: {why}"))? {
                Line { position, hole, status: Status::Failed } => {
                    tree.failed.insert((position, hole));
                }
                line => _ = tree.lines.insert(line.position, line),
            }
        }
        Ok((tree, checked))
    }
}

impl fmt::Display for TopTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.remarks.iter().try_for_each(|remark| writeln!(f, "{remark}"))?;
        f.write_str(&rules_as_comments(&self.rules))?;
        for line in self.lines() {
            for hole in self.failed_moves(line.position) {
                writeln!(f, "# {}", Line { hole, status: Status::Failed, ..line })?;
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

/// The comments that state `rules`, at the top of a proof file and of a job's results.
pub fn rules_as_comments(rules: &Rules) -> String {
    RuleKey::all().map(|key| format!("# {} = {}\n", key.name(), rules.value(key))).collect()
}

fn stated_rule(line: &str) -> Option<(RuleKey, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once('=')?;
    Some((RuleKey::named(key.trim())?, value.trim()))
}

/// The comments with which a new file begins.
pub(super) fn introduction(rules: &Rules, winner: Side) -> Vec<String> {
    vec![
        format!("# A proof in jobs that {winner} wins {rules}. To check it: hus proof check FILE"),
        "# Each line has a position, the winning move, and then - if every reply leads to another"
            .into(),
        "# line, the nodes of the job that proved the rest, or open.".into(),
    ]
}

/// Whether the checker found the same rules and start in a file.
fn agree(rules: &Rules, checked: &hus_checker::TopTree) -> bool {
    let start = Position::start(rules);
    literal_rules(rules, &start) == checked.rules
        && start.without_count() == checked.start.to_string()
}
