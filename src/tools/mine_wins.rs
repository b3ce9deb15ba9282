//! Generates the "win in N moves" puzzles from the final positions of bot games.

use std::{collections::HashSet, fmt::Write, path::Path};

use hus_engine::{ForcedWins, Stop, bot::greediest};
use hus_rules::{Position, Rules, Side, Strength, Variant};
use hus_table::coach::puzzles::LONGEST_WIN;
use rayon::prelude::*;

use super::bot_game::bot_game;

/// The number of puzzles for each variant and each length of win.
const WANTED: usize = 24;
const FEWEST_CHOICES: usize = 5;
const BOTS: [Strength; 3] = [Strength::Level1, Strength::Level2, Strength::Level3];

pub fn run(out: &Path) -> anyhow::Result<()> {
    let mut table = String::from("id\tvariant\twin_in\tposition\n");
    let mut id = 0;
    for win_in in 1..=LONGEST_WIN {
        let [hus, owela] = [Variant::Hus, Variant::Owela].map(|variant| mine(variant, win_in));
        for (variant, position) in hus.into_iter().zip(owela).flat_map(<[_; 2]>::from) {
            id += 1;
            writeln!(table, "{id}\t{variant}\t{win_in}\t{position}")?;
        }
        eprintln!("win in {win_in}: {id} puzzles so far");
    }
    Ok(std::fs::write(out, table)?)
}

/// Finds `WANTED` puzzles, at most one from each game, and returns them with the smallest boards
/// first.
fn mine(variant: Variant, win_in: u32) -> Vec<(Variant, Position)> {
    let from_game = |number: u64| {
        let holes = [6, 8, 8, 8, 10, 12][number as usize % if win_in < 4 { 6 } else { 5 }];
        let rules = Rules::with_holes(variant, holes).expect("the boards are valid");
        let bots = [number / 7, number / 11].map(|pick| BOTS[pick as usize % BOTS.len()]);
        let game = bot_game(rules, bots, u64::from(win_in) << 32 | number);
        // In most puzzles longer than one move, the answer must not be a move that the greedy bot
        // would choose.
        let may_be_greedy = win_in == 1 || number.is_multiple_of(if win_in == 2 { 3 } else { 13 });
        let mut ending = game.positions().iter().rev().take(4 * win_in as usize + 6);
        ending.find(|position| is_puzzle(&rules, position, win_in, may_be_greedy)).copied()
    };
    let mut seen = HashSet::new();
    let batches = (0..).flat_map(|batch: u64| {
        (64 * batch..64 * (batch + 1)).into_par_iter().filter_map(from_game).collect::<Vec<_>>()
    });
    let mut found: Vec<Position> =
        batches.filter(|position| seen.insert(position.fingerprint())).take(WANTED).collect();
    found.sort_by_key(|position| (position.holes(), position.pits().len()));
    found.into_iter().map(|position| (variant, position)).collect()
}

fn is_puzzle(rules: &Rules, position: &Position, win_in: u32, may_be_greedy: bool) -> bool {
    let search = ForcedWins { rules, stop: &Stop::default() };
    position.turn() == Side::South
        && position.pits().len() >= FEWEST_CHOICES
        && search.fastest_win(position, win_in) == Ok(Some(win_in))
        && matches!(search.winning_moves(position, win_in).as_deref(), Ok([only])
            if may_be_greedy || !greediest(rules, position).contains(only))
}
