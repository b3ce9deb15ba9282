//! Measures each bot against the one below and against itself, on three boards, and prints the tables for
//! `docs/engine.md`.

use hus_rules::{Game, Rules, Side, Strength, Variant};
use hus_table::opening::Opening;
use itertools::Itertools;
use rayon::prelude::*;

use super::bot_game::{played_out, points};

const BOARDS: [(Variant, usize); 3] = [(Variant::Hus, 8), (Variant::Owela, 8), (Variant::Hus, 12)];

/// The results of all the games between one pair of bots on one board.
struct Figure {
    /// South's share of the points, in percent.
    south_share: f64,
    /// The number of different games, as a percentage of those played.
    distinct: f64,
}

pub fn run(games: u64, seed: u64, lift: bool) -> anyhow::Result<()> {
    let boards: Vec<Rules> = BOARDS
        .iter()
        .map(|&(variant, holes)| Rules::with_holes(variant, holes).map(|it| it.with_lift(lift)))
        .try_collect()?;
    let deal = |opening: Opening| {
        let on = |&rules| {
            (0..games).into_par_iter().map(|game| opening.deal(rules, seed << 32 | game)).collect()
        };
        Vec::<Vec<Game>>::from_iter(boards.iter().map(on))
    };
    let (fair, usual) = (deal(Opening::Fair), deal(Opening::Usual));
    // Leave out `best`, the last strength. `random`, the first, appears only as an opponent.
    let rungs = &Strength::ALL[..Strength::ALL.len() - 1];
    let mut fewest_distinct = 100.0_f64;

    heading("Against the one below, as South and as North", &boards);
    for (&below, &bot) in rungs.iter().tuple_windows() {
        row(bot, &fair, |starts| {
            let [south, north] =
                [[bot, below], [below, bot]].map(|bots| measure(starts, bots, seed));
            fewest_distinct = fewest_distinct.min(south.distinct).min(north.distinct);
            format!("{:.0}%, {:.0}%", south.south_share, 100.0 - north.south_share)
        });
    }
    heading("South's share between equals: fair, usual (different games)", &boards);
    for &bot in &rungs[2..] {
        let both = Vec::from_iter(fair.iter().zip(&usual));
        row(bot, &both, |&(fair, usual)| {
            let [fair, usual] = [fair, usual].map(|starts| measure(starts, [bot; 2], seed));
            fewest_distinct = fewest_distinct.min(fair.distinct);
            format!("{:.0}%, {:.0}% ({:.0}%)", fair.south_share, usual.south_share, usual.distinct)
        });
    }
    println!(
        "\nFrom fair openings, at least {fewest_distinct:.0}% of a figure's games are different."
    );
    Ok(())
}

fn heading(title: &str, boards: &[Rules]) {
    println!(
        "\n| {title} | {} |\n{}|",
        boards.iter().format(" | "),
        "|---".repeat(1 + boards.len())
    );
}

fn row<T>(bot: Strength, boards: &[T], cell: impl FnMut(&T) -> String) {
    println!("| `{bot}` | {} |", boards.iter().map(cell).join(" | "));
}

fn measure(starts: &[Game], bots: [Strength; 2], seed: u64) -> Figure {
    let play = |(number, start): (usize, &Game)| {
        played_out(start.clone(), bots, seed << 32 | number as u64)
    };
    let games: Vec<Game> = starts.par_iter().enumerate().map(play).collect();
    let percent = |count: f64| 100.0 * count / games.len() as f64;
    Figure {
        south_share: percent(games.iter().map(|game| points(game, Side::South)).sum()),
        distinct: percent(games.iter().map(Game::moves).unique().count() as f64),
    }
}
