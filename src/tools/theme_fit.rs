//! The conditions that a move must meet to be the answer to a puzzle of each theme.

use hus_rules::Rules;
use hus_table::coach::{
    principles::{Preview, Principle},
    puzzles::{Theme, double_threat},
    threats::{self, Threat},
};

/// The fewest stones that the answer to a big-capture puzzle must capture.
const BIG_CAPTURE: u32 = 8;
/// The fewest stones that must be under threat in a defence puzzle.
const REAL_THREAT: u32 = 5;
/// The fewest stones that make a capture tempting.
const BAIT: u32 = 3;
/// The margin, in stones, by which the answer must be better than the moves that it is compared
/// with.
const PLAIN_DIFFERENCE: u32 = 3;

/// Whether the move `own` is a valid answer for `theme`. `all` holds every legal move, including
/// `own`.
pub fn fits(theme: Theme, rules: &Rules, own: &Preview, all: &[Preview]) -> bool {
    let mut others = all.iter().filter(|other| other.trace.hole != own.trace.hole);
    let captured = |preview: &Preview| preview.count(Principle::Capture);
    let biggest = all.iter().map(captured).max().unwrap_or(0);
    match theme {
        Theme::BigCapture => {
            captured(own) >= BIG_CAPTURE
                && others.all(|other| captured(other) + PLAIN_DIFFERENCE <= captured(own))
        }
        Theme::Defence => {
            let threat = threats::worst(rules, &own.trace.before.passed());
            threat.as_ref().map_or(0, Threat::stones)
                >= REAL_THREAT.max(own.exposed() + PLAIN_DIFFERENCE)
                && biggest < BAIT
                && others.all(|other| other.exposed() >= own.exposed() + PLAIN_DIFFERENCE)
        }
        Theme::Decline => {
            let costs_more = |bait: &Preview| {
                bait.exposed() >= captured(bait).max(own.exposed()) + PLAIN_DIFFERENCE
            };
            captured(own) == 0
                && biggest >= BAIT
                && others.filter(|other| captured(other) == biggest).all(costs_more)
        }
        Theme::DoubleThreat => {
            biggest < BAIT
                && double_threat(rules, own).is_some()
                && others.all(|other| double_threat(rules, other).is_none())
        }
    }
}

#[cfg(test)]
mod tests {
    use hus_table::coach::puzzles::{Collection, Puzzle};

    use super::*;

    #[test]
    fn the_answer_of_every_themed_puzzle_fits_its_theme() {
        for puzzle @ Puzzle { rules, position, .. } in Collection::Mixed.puzzles() {
            let own = Preview::of_hole(rules, position, puzzle.answers()[0]).unwrap();
            let all = Preview::of_every_move(rules, position);
            assert!(fits(puzzle.theme().unwrap(), rules, &own, &all), "{puzzle:?}");
        }
    }
}
