//! Fits winning chances to the outcomes of games, and checks them on games that were not fitted.

use rayon::prelude::*;

use super::bot_game::bot_game;
use crate::{
    bot::Strength,
    engine::{
        Budget, Engine, SearchRoot, Stop,
        chances::{FIT, Fit},
    },
    rules::{Rules, Variant},
};

const BOARDS: [usize; 4] = [8, 12, 16, 24];
const POSITIONS_PER_GAME: usize = 3;
const BANDS: usize = 10;

struct Observation {
    holes: usize,
    score: i32,
    won: bool,
}

pub fn run(games: u64) -> anyhow::Result<()> {
    let fitting = observe(0..games);
    let grid = (10..200).flat_map(|slope| {
        (-20..=20).map(move |growth| Fit {
            slope: f64::from(slope) / 100.0,
            growth: f64::from(growth) / 20.0,
        })
    });
    let scored = grid.map(|fit| (log_loss(fit, &fitting), fit));
    if let Some((_, best)) = scored.min_by(|a, b| a.0.total_cmp(&b.0)) {
        println!("Best on {} positions: {best:?}\nIn use: {FIT:?}", fitting.len());
    }

    let checking = observe(games..2 * games);
    println!("\nOn {} positions from other games:\nSaid  Won   Positions", checking.len());
    let chance = |seen: &Observation| FIT.chance(seen.score, seen.holes);
    for band in 0..BANDS {
        let within: Vec<_> =
            checking.iter().filter(|seen| (chance(seen) * BANDS as f64) as usize == band).collect();
        let percent = |value: &dyn Fn(&Observation) -> f64| {
            100.0 * within.iter().map(|seen| value(seen)).sum::<f64>() / within.len() as f64
        };
        println!(
            "{:>3.0}%  {:>3.0}%  {}",
            percent(&chance),
            percent(&|seen| seen.won.into()),
            within.len()
        );
    }
    Ok(())
}

fn log_loss(fit: Fit, observations: &[Observation]) -> f64 {
    let likelihood = |seen: &Observation| {
        fit.chance(if seen.won { seen.score } else { -seen.score }, seen.holes)
    };
    observations.iter().map(|seen| -likelihood(seen).ln()).sum()
}

/// Open positions from games between equal bots of middling strength, scored as a review would.
fn observe(numbers: std::ops::Range<u64>) -> Vec<Observation> {
    let from_game = |(number, holes): (u64, usize)| {
        let rules = Rules::with_holes(Variant::ALL[number as usize % 2], holes)
            .expect("the boards are valid");
        let seed = 64 * number + holes as u64;
        let game = bot_game(rules, [Strength::Level4; 2], seed);
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..POSITIONS_PER_GAME).filter_map(move |_| {
            let winner = game.outcome()?.winner()?;
            let root = SearchRoot::after(&game, rng.usize(..game.moves().len()));
            let analysis =
                Engine::default().analyse(&root, &Budget::review(1), &Stop::default(), |_| {})?;
            let best = analysis.moves().iter().max_by_key(|found| found.score)?;
            let won = winner == root.position.turn();
            best.moves_to_end().is_none().then_some(Observation { holes, score: best.score, won })
        })
    };
    numbers
        .flat_map(|number| BOARDS.map(|holes| (number, holes)))
        .collect::<Vec<_>>()
        .into_par_iter()
        .flat_map_iter(from_game)
        .collect()
}
