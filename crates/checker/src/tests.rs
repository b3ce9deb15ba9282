//! The program's own tests give the checker many kinds of damaged proof. A cycle is tested here,
//! because one is easiest to find on a board that is smaller than any that the program plays.

use super::*;

const RULES: Rules = Rules {
    single_hole_capture: false,
    lift_with_capture: false,
    clockwise: false,
    lap_limit: 1000,
    truce: 0,
};

fn replies(position: Position, hole: Hole) -> Vec<Position> {
    let after = position.after(&RULES, hole, 0);
    after.legal_moves().map(|reply| after.after(&RULES, reply, 0)).collect()
}

/// Extends `path`, which is South's positions and moves, until a reply returns to one of them. No
/// reply along it leaves South without a move. Returns whether that was possible.
fn find_cycle(
    position: Position,
    path: &mut Vec<(Position, Hole)>,
    seen: &mut HashSet<Position>,
) -> bool {
    if !seen.insert(position) {
        return path.iter().any(|&(earlier, _)| earlier == position);
    }
    position.legal_moves().any(|hole| {
        let replies = replies(position, hole);
        path.push((position, hole));
        let is_found = replies.iter().all(|reply| reply.legal_moves().next().is_some())
            && replies.into_iter().any(|reply| find_cycle(reply, path, seen));
        if !is_found {
            path.pop();
        }
        is_found
    })
}

/// A proof file in which the positions of `path` are split, and all their other replies are open.
fn file(path: &[(Position, Hole)]) -> String {
    let mut lines = HashMap::new();
    for reply in path.iter().flat_map(|&(position, hole)| replies(position, hole)) {
        lines.insert(reply, (reply.legal_moves().next().unwrap(), "open"));
    }
    lines.extend(path.iter().map(|&(position, hole)| (position, (hole, "-"))));
    let line = |(position, ((row, column), status)): (Position, (Hole, &str))| {
        format!("{position}\t{}{}\t{status}\n", &"ABCD"[row..=row], column + 1)
    };
    let rules = "# single_hole_capture = false\n# filled_inner_holes = 0\n".to_string();
    [rules].into_iter().chain(lines.into_iter().map(line)).collect()
}

#[test]
fn a_top_tree_is_rejected_once_a_path_returns_to_a_position() {
    let mut path = Vec::new();
    assert!(find_cycle(Position::start(2, 0), &mut path, &mut HashSet::new()));
    assert!(check_top_tree(&file(&path[..1])).is_ok());
    assert!(check_top_tree(&file(&path)).err().unwrap().contains("play returns to line"));
}
