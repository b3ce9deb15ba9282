//! Fits the model of winning chances to the results of one set of bot games, and checks the model
//! that is in use against a second set.

use std::ops::Range;

use hus_engine::{
    SearchRoot, Stop,
    chances::{BEGINNERS, CHANCE_NODES, PRACTISED, Predictors},
};
use hus_rules::{Game, Rules, Strength, Variant};
use itertools::Itertools;
use rayon::prelude::*;

use super::bot_game::{level_opening, played_out, points};

/// The boards to play on: the variant, the row length, and the number of games as a fraction of
/// `--games`.
const BOARDS: [(Variant, usize, f64); 5] = [
    (Variant::Hus, 8, 1.0),
    (Variant::Owela, 8, 0.5),
    (Variant::Hus, 12, 0.5),
    (Variant::Owela, 12, 0.25),
    (Variant::Tournament, 16, 0.25),
];
/// The bots that represent players of ordinary strength. A third of them are beginners.
pub const ORDINARY_BOTS: [Strength; 6] =
    [BEGINNER, BEGINNER, Strength::Level2, Strength::Level3, Strength::Level3, Strength::Level4];
const BEGINNER: Strength = Strength::Level1;
const POSITIONS_PER_GAME: usize = 3;
const BANDS: usize = 10;
const FITTING_STEPS: usize = 20_000;
const LEARNING_RATE: f64 = 0.5;

struct Observation {
    bot: Strength,
    predictors: Predictors,
    /// The final score of the side to move: 1, ½ or 0.
    points: f64,
}

pub fn run(games: u64) -> anyhow::Result<()> {
    let (mut fitting, mut rows) = (Vec::new(), Vec::new());
    for (variant, holes, share) in BOARDS {
        let (rules, games) = (Rules::with_holes(variant, holes)?, (share * games as f64) as u64);
        fitting.extend(observe(rules, 0..games));
        let checking = observe(rules, games..2 * games);
        rows.push(format!("| {rules} | {} | {} |", bands(&checking).format(" | "), checking.len()));
    }
    let (mut beginners, practised): (Vec<_>, Vec<_>) =
        fitting.into_iter().partition(|seen| seen.bot == BEGINNER);
    for seen in &mut beginners {
        seen.predictors = Predictors { deep: 0.0, opening_stones: 0.0, ..seen.predictors };
    }
    for (observations, in_use) in [(beginners, BEGINNERS), (practised, PRACTISED)] {
        println!(
            "Best on {} positions: {:.2?}\nIn use: {in_use:?}\n",
            observations.len(),
            fit(&observations)
        );
    }
    let bands =
        (0..BANDS).map(|band| format!("{}–{}", 100 * band / BANDS, 100 * (band + 1) / BANDS));
    println!("| Games won, where the chance given was | {} | Positions |", bands.format(" | "));
    println!("{}|\n{}", "|---".repeat(BANDS + 2), rows.join("\n"));
    Ok(())
}

/// For each band of predicted winning chance, formats the percentage of the points that the side to
/// move actually scored.
fn bands(observations: &[Observation]) -> impl Iterator<Item = String> {
    (0..BANDS).map(|band| {
        let is_within =
            |seen: &&Observation| (seen.predictors.chance() * BANDS as f64) as usize == band;
        let points = Vec::from_iter(observations.iter().filter(is_within).map(|seen| seen.points));
        format!("{:.0}", 100.0 * points.iter().sum::<f64>() / points.len() as f64)
    })
}

/// Logistic regression, by gradient descent.
fn fit(observations: &[Observation]) -> Predictors {
    let mut weights = Predictors::default();
    for _ in 0..FITTING_STEPS {
        let old = weights;
        for Observation { predictors, points, .. } in observations {
            let step =
                LEARNING_RATE * (points - predictors.logistic(old)) / observations.len() as f64;
            weights.shallow += step * predictors.shallow;
            weights.deep += step * predictors.deep;
            weights.stones += step * predictors.stones;
            weights.opening_stones += step * predictors.opening_stones;
            weights.turn += step * predictors.turn;
        }
    }
    weights
}

/// Samples positions from games between equal bots. Half the games begin at the usual start, and
/// half after a level opening.
fn observe(rules: Rules, seeds: Range<u64>) -> Vec<Observation> {
    let from_game = |seed: u64| {
        let start =
            if seed.is_multiple_of(2) { Game::new(rules) } else { level_opening(rules, seed) };
        let bot = ORDINARY_BOTS[(seed / 2) as usize % ORDINARY_BOTS.len()];
        let game = played_out(start, [bot; 2], seed);
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..POSITIONS_PER_GAME).filter_map(move |_| {
            let root =
                SearchRoot::after(&game, rng.usize(game.opening_length()..game.moves().len()));
            let predictors = Predictors::of(&root, CHANCE_NODES, &Stop::default())?;
            Some(Observation { bot, predictors, points: points(&game, root.position.turn()) })
        })
    };
    seeds.into_par_iter().flat_map_iter(from_game).collect()
}
