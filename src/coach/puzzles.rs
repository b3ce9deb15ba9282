//! Puzzles: positions with exactly one fastest win, and the exact search that referees them.

use std::{cmp::Reverse, sync::LazyLock};

use crate::rules::{Hole, Position, Rules};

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

/// The moves that win within `moves` of the mover's own, against any defence.
pub fn winning_moves(rules: &Rules, position: &Position, moves: u32) -> Vec<Hole> {
    let wins =
        |&pit: &usize| moves > 0 && loses_within(rules, &position.after(rules, pit), moves - 1);
    position.pits().filter(wins).map(|pit| position.hole(pit)).collect()
}

/// The fewest moves, up to `most`, in which the mover wins.
pub fn fastest_win(rules: &Rules, position: &Position, most: u32) -> Option<u32> {
    (1..=most).find(|&moves| wins_within(rules, position, moves))
}

/// The reply that holds out longest against an opponent with `moves` left, or escapes.
pub fn best_defence(rules: &Rules, position: &Position, moves: u32) -> Option<Hole> {
    let resistance = |&pit: &usize| {
        let after = position.after(rules, pit);
        (
            fastest_win(rules, &after, moves).unwrap_or(u32::MAX),
            after.is_lost(),
            after.total(position.turn()),
        )
    };
    position.pits().max_by_key(resistance).map(|pit| position.hole(pit))
}

fn wins_within(rules: &Rules, position: &Position, moves: u32) -> bool {
    match moves {
        0 => false,
        1 => position.pits().any(|pit| position.after(rules, pit).is_lost()),
        _ => strongest_first(rules, position).any(|after| loses_within(rules, &after, moves - 1)),
    }
}

/// Whether the mover has lost, or will after at most `moves` of the opponent's.
pub fn loses_within(rules: &Rules, position: &Position, moves: u32) -> bool {
    position.is_lost()
        || moves > 0
            && strongest_first(rules, position).all(|after| wins_within(rules, &after, moves))
}

fn strongest_first(rules: &Rules, position: &Position) -> impl Iterator<Item = Position> {
    let mut children: Vec<Position> =
        position.pits().map(|pit| position.after(rules, pit)).collect();
    children
        .sort_by_cached_key(|after| (Reverse(after.total(position.turn())), after.pits().len()));
    children.into_iter()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rayon::prelude::*;

    use super::*;
    use crate::{
        bot::greediest,
        engine::{Limits, Question, Searcher, score::WIN},
        rules::{Story, Variant},
    };

    #[test]
    fn every_puzzle_has_exactly_one_fastest_win() {
        PUZZLES.par_iter().for_each(|Puzzle { id, rules, position, win_in }| {
            assert_eq!(fastest_win(rules, position, *win_in), Some(*win_in), "puzzle {id}");
            assert_eq!(winning_moves(rules, position, *win_in).len(), 1, "puzzle {id}");
        });
    }

    #[test]
    fn the_engine_finds_the_same_fastest_win_on_one_thread_or_two() {
        for puzzle in PUZZLES.iter().filter(|puzzle| puzzle.win_in <= 3) {
            let mut searcher = Searcher::default();
            searcher.threads = 1 + puzzle.id as usize % 2;
            let found = searcher
                .best(&Question::new(puzzle.rules, puzzle.position), &Limits::nodes(300_000));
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
        let is_greedy = |Puzzle { rules, position, win_in, .. }: &Puzzle| {
            greediest(Story::of_every_move(rules, position))
                .contains(&winning_moves(rules, position, *win_in)[0])
        };
        assert!(hard.par_iter().filter(|puzzle| is_greedy(puzzle)).count() < hard.len() / 3);
    }
}
