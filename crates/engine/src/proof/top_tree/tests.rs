use hus_rules::{Adjustments, Direction, Variant};

use super::*;

fn through_text(tree: &TopTree) -> TopTree {
    TopTree::read(&tree.to_string()).unwrap().0
}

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
        tree = through_text(&tree);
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
    assert_eq!(through_text(&tree), tree);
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
    let sparse =
        Adjustments::default().with(|it| (it.holes, it.filled_inner_holes) = (Some(4), Some(0)));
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
            assert_eq!(through_text(&tree).lines(), tree.lines());
        }
    }
}

#[test]
fn a_split_that_would_close_a_cycle_fails_its_move() {
    let rules = Rules::with_holes(Variant::Hus, 4).unwrap().with_direction(Direction::Clockwise);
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
