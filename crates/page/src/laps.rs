//! A move as instructions for `assets/board.js`, which knows no rules.

use hus_rules::{Hole, MoveTrace};
use hus_table::wording;
use serde::Serialize;

/// One lap. The type is declared again in `assets/board.js`.
#[derive(Debug, Serialize)]
pub struct Lap {
    words: String,
    /// The holes that are emptied into the hand before the lap. `None` stands for just `from`, which
    /// is so for most laps, and keeps an exported page small.
    #[serde(skip_serializing_if = "Option::is_none")]
    lifted: Option<Vec<String>>,
    /// The first stone falls in the hole after this one.
    from: String,
    stones: u32,
    /// The opponent's holes that the last stone captures. The next lap lifts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    captured: Vec<String>,
}

impl Lap {
    pub fn all_of(trace: &MoveTrace) -> Vec<Lap> {
        // A captured outer hole may be empty, and is then left out.
        let has_stones =
            |hole: &Hole| hole.owner() == trace.hole.owner() || trace.before.stones(*hole) > 0;
        let mut lifted = vec![trace.hole];
        let laps = trace.laps.iter().enumerate().map(|(index, lap)| {
            let next = Vec::from_iter(lap.emptied_next().into_iter().filter(has_stones));
            let captured = next.iter().filter(|&&hole| hole != lap.landing);
            Lap {
                words: wording::moves::lap(trace, index),
                captured: captured.map(Hole::to_string).collect(),
                lifted: Some(std::mem::replace(&mut lifted, next))
                    .filter(|holes| *holes != [lap.from])
                    .map(|holes| holes.iter().map(Hole::to_string).collect()),
                from: lap.from.to_string(),
                stones: lap.stones,
            }
        });
        laps.collect()
    }
}

#[cfg(test)]
mod tests {
    use hus_record::samples::{any_record, seeded};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_laps_of_each_move_lead_to_the_board_that_the_rules_give(record in any_record()) {
            let game = record.game();
            for trace in (0..record.length()).filter_map(|index| game.trace(index)) {
                let mut board = trace.before;
                for lap in Lap::all_of(&trace) {
                    let mut hand = 0;
                    for hole in lap.lifted.unwrap_or(vec![lap.from.clone()]).iter().map(|name| name.parse().unwrap()) {
                        hand += board.stones(hole);
                        board.set(hole, 0);
                    }
                    prop_assert_eq!(hand, lap.stones);
                    for hole in board.onwards(lap.from.parse().unwrap()).skip(1).take(hand as usize) {
                        board.set(hole, board.stones(hole) + 1);
                    }
                }
                prop_assert!(board.all_holes().all(|it| board.stones(it) == trace.after.stones(it)));
            }
        }
    }
}
