//! Puzzles: positions with exactly one fastest win.

use std::sync::LazyLock;

use crate::rules::{Position, Rules};

pub const LONGEST_WIN: u32 = 5;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Progress is stored by id, so an id never passes to another puzzle.
    pub id: u32,
    pub rules: Rules,
    pub position: Position,
    /// Counted in the solver's moves.
    pub win_in: u32,
}

/// Easiest first.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let puzzle = |line: &str| {
        let [id, variant, win_in, position] =
            line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let position: Position = position.parse().ok()?;
        let rules = Rules::with_holes(variant.parse().ok()?, position.holes()).ok()?;
        Some(Puzzle { id: id.parse().ok()?, rules, position, win_in: win_in.parse().ok()? })
    };
    let lines = include_str!("../../assets/puzzles.tsv").lines().skip(1);
    lines.map(|line| puzzle(line).expect("the embedded puzzles are valid")).collect()
});

#[cfg(test)]
impl Puzzle {
    pub fn solutions(&self) -> Vec<crate::rules::Hole> {
        let search =
            super::forced_wins::ForcedWins { rules: &self.rules, stop: &Default::default() };
        search.winning_moves(&self.position, self.win_in).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rayon::prelude::*;

    use super::*;
    use crate::{
        bot::greediest,
        coach::forced_wins::ForcedWins,
        engine::{Limits, Search, SearchRoot, Stop, score::WIN},
        rules::Variant,
    };

    #[test]
    fn every_puzzle_has_exactly_one_fastest_win() {
        PUZZLES.par_iter().for_each(|puzzle @ Puzzle { id, rules, position, win_in }| {
            let search = ForcedWins { rules, stop: &Stop::default() };
            assert_eq!(search.fastest_win(position, *win_in), Ok(Some(*win_in)), "puzzle {id}");
            assert_eq!(puzzle.solutions().len(), 1, "puzzle {id}");
        });
    }

    #[test]
    fn the_engine_finds_the_same_fastest_win_on_one_thread_or_two() {
        for puzzle in PUZZLES.iter().filter(|puzzle| puzzle.win_in <= 3) {
            let mut search = Search::default();
            search.threads = 1 + puzzle.id as usize % 2;
            let found = search
                .best(&SearchRoot::new(puzzle.rules, puzzle.position), &Limits::nodes(300_000));
            assert_eq!(
                found.unwrap().score(),
                WIN - (2 * puzzle.win_in as i32 - 1),
                "puzzle {}",
                puzzle.id
            );
        }
    }

    #[test]
    fn the_collection_is_large_graded_and_not_solved_by_greed() {
        assert!(PUZZLES.len() >= 200 && PUZZLES.is_sorted_by_key(|puzzle| puzzle.win_in));
        assert_eq!(
            PUZZLES.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(),
            PUZZLES.len()
        );
        for win_in in 1..=5 {
            for variant in [Variant::Hus, Variant::Owela] {
                assert!(
                    PUZZLES
                        .iter()
                        .any(|puzzle| puzzle.win_in == win_in && puzzle.rules.variant() == variant)
                );
            }
        }
        let hard: Vec<_> = PUZZLES.iter().filter(|puzzle| puzzle.win_in >= 3).collect();
        let is_greedy = |puzzle: &Puzzle| {
            greediest(&puzzle.rules, &puzzle.position).contains(&puzzle.solutions()[0])
        };
        assert!(hard.par_iter().filter(|puzzle| is_greedy(puzzle)).count() < hard.len() / 3);
    }
}
