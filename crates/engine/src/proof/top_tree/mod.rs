//! The top of a proof that is too large for one run, and its text form.
//!
//! Each line has a position in which the winner is to move, and the move to play. Either every
//! reply leads to another line, or the position is a [`Job`]. The tree grows by merging the lines
//! that jobs report. Nothing here is trusted: the checker reads the text for itself.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use hus_rules::{Adjustments, Hole, Position, RuleKey, Rules, Side, text::quoted};
use itertools::Itertools;

use super::{estimator::CostEstimator, job::Job};
use crate::eval::{Basis, Evaluation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every reply to the move leads to another line.
    Split,
    /// A job of this many nodes proved and checked the rest.
    Proved(u64),
    /// Not yet proved. The move is only a guess.
    Open,
    /// The move does not seem to win. When a job reports this, neither does any other move. In a
    /// file these lines are comments, because they are no part of the proof.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub position: Position,
    pub hole: Hole,
    pub status: Status,
}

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

/// The error when a position at the very top of the tree fails, so that no parent can try another
/// move.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{} does not seem to win from {}", .0.turn(), .0.without_count())]
pub struct NoWin(Box<Position>);

#[derive(Clone, Debug, PartialEq)]
pub struct TopTree {
    rules: Rules,
    winner: Side,
    lines: HashMap<Position, Line>,
    failed: HashSet<(Position, Hole)>,
    /// The comments of the file that are neither rules nor failed moves.
    remarks: Vec<String>,
}

impl TopTree {
    /// Begins the proof that `winner` wins from the usual start. The rules must have no truce.
    pub fn new(rules: Rules, winner: Side) -> Result<TopTree, NoWin> {
        let remarks = vec![
            format!("# A proof in jobs that {winner} wins {rules}. To check it: hus proof check FILE"),
            "# Each line has a position, the winning move, and then - if every reply leads to another".into(),
            "# line, the nodes of the job that proved the rest, or open.".into(),
        ];
        let mut tree =
            TopTree { rules, winner, lines: HashMap::new(), failed: HashSet::new(), remarks };
        for root in tree.roots() {
            tree.open(root)?;
        }
        Ok(tree)
    }

    /// Reads a proof file, which must pass the checker.
    pub fn read(text: &str) -> Result<TopTree, String> {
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
        Ok(tree)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn winner(&self) -> Side {
        self.winner
    }

    /// The lines that games can reach, depth first.
    pub fn lines(&self) -> Vec<Line> {
        self.reached_from(self.roots())
    }

    /// The open jobs, with those that look worst for the winner first. Those are the likeliest to
    /// fail, and a failure wastes whatever has been proved of the job's siblings.
    pub fn open_jobs(&self) -> Vec<Job> {
        let open = self.lines().into_iter().filter(|line| line.status == Status::Open);
        let value =
            |line: &Line| Evaluation::by(Basis::Network).evaluate(&self.rules, &line.position);
        let job = |Line { position, .. }| Job { position, failed: self.failed_moves(position) };
        open.sorted_by_cached_key(value).map(job).collect()
    }

    /// Merges a line that a job reported. Returns whether it was of use: a line is ignored unless
    /// its position is open, because results may arrive late or twice.
    pub fn merge(&mut self, line: Line) -> Result<bool, NoWin> {
        let Line { position, hole, status } = line;
        if self.lines.get(&position).is_none_or(|known| known.status != Status::Open) {
            return Ok(false);
        }
        match status {
            Status::Open => return Ok(false),
            Status::Split if self.failed.contains(&(position, hole)) => return Ok(false),
            Status::Proved(_) => _ = self.lines.insert(position, line),
            Status::Split | Status::Failed => {
                // A failure can spread to the top of the tree, and must then change nothing.
                let mut changed = self.clone();
                if status == Status::Split { changed.split(line) } else { changed.fail(position) }?;
                *self = changed;
            }
        }
        Ok(true)
    }

    fn split(&mut self, line: Line) -> Result<(), NoWin> {
        let replies = replies(&self.rules, &line.position, line.hole);
        let returns =
            self.reached_from(replies.clone()).iter().any(|it| it.position == line.position);
        if returns || replies.iter().any(|&reply| self.guess(reply).is_none()) {
            return self.fail_move(line);
        }
        self.lines.insert(line.position, line);
        for reply in replies {
            if !self.lines.contains_key(&reply) {
                self.open(reply)?;
            }
        }
        Ok(())
    }

    /// Gives up `position`, and so the move of every line that lets the loser reach it.
    fn fail(&mut self, position: Position) -> Result<(), NoWin> {
        if self.roots().contains(&position) {
            return Err(NoWin(Box::new(position)));
        }
        self.failed.extend(position.legal_moves().map(|hole| (position, hole)));
        self.lines.remove(&position);
        let is_parent = |line: &Line| {
            line.status == Status::Split
                && replies(&self.rules, &line.position, line.hole).contains(&position)
        };
        let parents = Vec::from_iter(self.lines.values().copied().filter(is_parent));
        parents.into_iter().try_for_each(|parent| self.fail_move(parent))
    }

    fn fail_move(&mut self, line: Line) -> Result<(), NoWin> {
        self.failed.insert((line.position, line.hole));
        self.open(line.position)
    }

    /// Makes `position` an open job, or gives it up if it has no move left to try.
    fn open(&mut self, position: Position) -> Result<(), NoWin> {
        let Some(hole) = self.guess(position) else { return self.fail(position) };
        self.lines.insert(position, Line { position, hole, status: Status::Open });
        Ok(())
    }

    /// The move that looks cheapest to prove, of those that have not failed.
    fn guess(&self, position: Position) -> Option<Hole> {
        let (rules, failed) = (&self.rules, self.failed_moves(position));
        let cost = |&hole: &Hole| {
            CostEstimator::of(rules).to_refute(rules, &position.after(rules, position.pit(hole)))
        };
        let untried = position.legal_moves().filter(|hole| !failed.contains(hole));
        untried.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    fn failed_moves(&self, position: Position) -> Vec<Hole> {
        position.legal_moves().filter(|&hole| self.failed.contains(&(position, hole))).collect()
    }

    /// The first positions of the game in which the winner is to move.
    fn roots(&self) -> Vec<Position> {
        let start = Position::start(&self.rules);
        if start.turn() == self.winner { vec![start] } else { children(&self.rules, &start) }
    }

    fn reached_from(&self, mut pending: Vec<Position>) -> Vec<Line> {
        let (mut seen, mut lines) = (HashSet::new(), Vec::new());
        pending.reverse();
        while let Some(position) = pending.pop() {
            let Some(&line) = self.lines.get(&position).filter(|_| seen.insert(position)) else {
                continue;
            };
            if line.status == Status::Split {
                pending.extend(replies(&self.rules, &position, line.hole).into_iter().rev());
            }
            lines.push(line);
        }
        lines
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

/// The positions after `hole` and each reply to it.
pub fn replies(rules: &Rules, position: &Position, hole: Hole) -> Vec<Position> {
    children(rules, &position.after(rules, position.pit(hole)))
}

fn children(rules: &Rules, position: &Position) -> Vec<Position> {
    let after = |hole| position.after(rules, position.pit(hole)).uncounted();
    position.legal_moves().map(after).unique().collect()
}

/// Whether the checker found the same rules and start in a file.
fn agree(rules: &Rules, checked: &hus_checker::TopTree) -> bool {
    let start = Position::start(rules);
    super::check::literal_rules(rules, &start) == checked.rules
        && start.without_count() == checked.start.to_string()
}

#[cfg(test)]
mod tests {
    use hus_rules::{Direction, Variant};

    use super::*;

    fn tree(variant: Variant, holes: usize, winner: Side) -> TopTree {
        TopTree::new(Rules::with_holes(variant, holes).unwrap(), winner).unwrap()
    }

    /// Runs the open jobs in a random order. The tree goes through its text after each, which the
    /// checker must accept.
    fn finish(mut tree: TopTree, size: u64) -> Result<TopTree, NoWin> {
        let mut rng = fastrand::Rng::with_seed(1);
        while let Some(job) = rng.choice(tree.open_jobs()) {
            for line in job.run(&tree.rules, size).unwrap().lines {
                tree.merge(line)?;
            }
            tree = TopTree::read(&tree.to_string()).unwrap();
        }
        Ok(tree)
    }

    fn count(tree: &TopTree, status: Status) -> usize {
        tree.lines().iter().filter(|line| line.status == status).count()
    }

    #[test]
    fn jobs_that_are_too_big_are_split_and_the_rest_repeat_their_nodes_at_any_size() {
        let tree = finish(tree(Variant::Hus, 8, Side::North), 20_000).unwrap();
        assert!(count(&tree, Status::Split) > 3 && count(&tree, Status::Open) == 0);
        for line in tree.lines().into_iter().filter(|line| line.status != Status::Split) {
            let job = Job { position: line.position, failed: Vec::new() };
            assert_eq!(job.run(&tree.rules, 3_000_000).unwrap().lines, [line]);
        }
    }

    #[test]
    fn the_rules_are_kept_in_the_text() {
        let rules = Rules::new(Variant::Owela).with_direction(Direction::Clockwise).with_lift(true);
        let tree = TopTree::new(rules, Side::North).unwrap();
        assert_eq!(TopTree::read(&tree.to_string()), Ok(tree));
    }

    #[test]
    fn a_job_that_fails_sends_its_parent_to_another_move() {
        let mut tree = tree(Variant::Hus, 6, Side::South);
        let losing = Line { hole: "A1".parse().unwrap(), status: Status::Split, ..tree.lines()[0] };
        assert_eq!(tree.merge(losing), Ok(true));
        let tree = finish(tree, 100_000).unwrap();
        assert_eq!(tree.lines()[0].hole.to_string(), "B4");
        assert_eq!(tree.failed_moves(losing.position), [losing.hole]);
    }

    #[test]
    fn a_win_for_the_loser_is_never_finished() {
        assert!(finish(tree(Variant::Hus, 6, Side::North), 20_000).is_err());
        assert!(finish(tree(Variant::Hus, 4, Side::South), 20_000).is_err());
    }

    #[test]
    fn a_result_that_comes_late_or_twice_changes_nothing() {
        let mut tree = tree(Variant::Hus, 8, Side::North);
        let line = Line { status: Status::Proved(7), ..tree.lines()[0] };
        assert_eq!(tree.merge(line), Ok(true));
        let before = tree.clone();
        for status in [Status::Proved(8), Status::Split, Status::Failed, Status::Open] {
            assert_eq!(tree.merge(Line { status, ..line }), Ok(false));
        }
        assert_eq!(tree, before);
    }

    /// Splits on random moves, and fails jobs at random, on a board where positions often repeat.
    #[test]
    fn no_order_of_results_makes_a_tree_that_the_checker_rejects() {
        let sparse = Adjustments::default()
            .with(|it| (it.holes, it.filled_inner_holes) = (Some(4), Some(0)));
        for seed in 0..10 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut tree = TopTree::new(sparse.rules().unwrap(), Side::South).unwrap();
            for _ in 0..60 {
                let Some(Job { position, .. }) = rng.choice(tree.open_jobs()) else { break };
                let status = if rng.u8(..8) == 0 { Status::Failed } else { Status::Split };
                let hole = rng.choice(Vec::from_iter(position.legal_moves())).unwrap();
                if tree.merge(Line { position, hole, status }).is_err() {
                    break;
                }
                assert_eq!(TopTree::read(&tree.to_string()).unwrap().lines(), tree.lines());
            }
        }
    }

    #[test]
    fn a_split_that_would_close_a_cycle_fails_its_move() {
        let rules =
            Rules::with_holes(Variant::Hus, 4).unwrap().with_direction(Direction::Clockwise);
        let start: Position = "0,1,1,0/1,2,0,0/0,0,0,2/0,0,2,1 n".parse().unwrap();
        let mut tree = TopTree::new(rules, Side::North).unwrap();
        let mut position = start.ordered_for(rules.direction());
        tree.open(position).unwrap();
        let cycle =
            "C2 A3 C1 B4 D3 A4 D1 A1 D4 B1 C4 B2 C3 B3".split(' ').map(|it| it.parse().unwrap());
        let mut failures = Vec::new();
        for (hole, reply) in cycle.tuples() {
            assert_eq!(tree.merge(Line { position, hole, status: Status::Split }), Ok(true));
            failures.push(tree.failed.contains(&(position, hole)));
            position = [hole, reply]
                .iter()
                .fold(position, |it, &hole| it.play(&rules, hole).unwrap().0)
                .uncounted();
        }
        assert_eq!(position, start);
        assert_eq!(failures, [false, false, false, false, false, false, true]);
    }
}
