//! The first key moments of a review, found quickly, so that the player can begin while the other
//! moves are still being judged.

use std::collections::BTreeMap;

use hus_engine::{Budget, Interrupted, SearchRoot, Stop, chances};
use hus_rules::{Game, Side};
use itertools::Itertools;
use rayon::prelude::*;

use super::verdict::ReviewedMove;

/// The nodes of the quick look at every position, for the whole game and at most for each position.
const SCAN_NODES: u64 = 120_000;
const MOST_SCAN_NODES: u64 = 2000;
/// Each side's moves are examined until one has `ENOUGH_TO_LEARN`. After `USUAL_SUSPECTS` any move
/// with a reason will do, because on long rows each takes a fifth of a second.
const ENOUGH_TO_LEARN: f64 = 0.1;
const USUAL_SUSPECTS: usize = 2;
const MOST_SUSPECTS: usize = 4;

#[derive(Debug, Default)]
pub struct FirstMoments {
    /// The moves that have been examined in full, by their index in the game.
    pub examined: BTreeMap<usize, ReviewedMove>,
    /// At most one for each side, in the order played. The whole review keeps them, unless a
    /// later proof shows that one was no fault.
    pub key_moments: Vec<usize>,
}

impl FirstMoments {
    pub fn of(game: &Game, stop: &Stop) -> Result<FirstMoments, Interrupted> {
        let suspects = biggest_falls_first(game, stop)?;
        let examine = |side: Side| {
            let mut examined = Vec::new();
            let own = suspects.iter().filter(|&&index| game.moves()[index].owner() == side);
            for &index in own.take(MOST_SUSPECTS) {
                examined.push((index, ReviewedMove::examined(game, index, stop)?));
                let enough = if examined.len() < USUAL_SUSPECTS { ENOUGH_TO_LEARN } else { 0.0 };
                if examined.iter().any(|(_, reviewed)| reviewed.lesson_value() > enough) {
                    break;
                }
            }
            Ok(examined)
        };
        let (south, north) = rayon::join(|| examine(Side::South), || examine(Side::North));
        let sides = [south?, north?];
        let best = |examined: &Vec<(usize, ReviewedMove)>| {
            let values = examined.iter().map(|(index, it)| (*index, it.lesson_value()));
            let explained = values.filter(|&(_, value)| value > 0.0);
            explained.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        let key_moments = sides.iter().filter_map(best).sorted().collect();
        Ok(FirstMoments { key_moments, examined: sides.into_iter().flatten().collect() })
    }
}

/// Returns the indices of the players' moves, by how far a rough estimate of the mover's chance
/// fell. That takes one short search for each position, where a verdict takes one for each legal
/// move.
fn biggest_falls_first(game: &Game, stop: &Stop) -> Result<Vec<usize>, Interrupted> {
    let length = game.moves().len();
    let nodes = (SCAN_NODES / (length as u64 + 1)).clamp(Budget::FEWEST_NODES, MOST_SCAN_NODES);
    let chance = |moves| {
        stop.check()?;
        Ok(chances::of_mover(&SearchRoot::after(game, moves), nodes, stop))
    };
    let chances: Vec<f64> = (0..=length).into_par_iter().map(chance).collect::<Result<_, _>>()?;
    let fall = |index: usize| chances[index] - (1.0 - chances[index + 1]);
    Ok((game.opening_length()..length).sorted_by(|&a, &b| fall(b).total_cmp(&fall(a))).collect())
}
