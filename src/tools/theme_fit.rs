//! What makes a move the answer to a puzzle of each theme.

use hus_rules::Rules;
use hus_table::coach::{
    principles::{Preview, Principle},
    puzzles::{Theme, double_threat},
    threats::{self, Threat},
};

/// In stones.
const BIG_CAPTURE: u32 = 8;
const REAL_THREAT: u32 = 5;
const BAIT: u32 = 3;
/// By this many stones, the answer must differ from every other move.
const PLAIN_DIFFERENCE: u32 = 3;

/// Whether `own`, among `all` the legal moves, does what the theme asks for.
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
