//! Measures the principles of good play, and prints the tables of `docs/strategy.md`.

use fastrand::Rng;
use hus_engine::bot::Bot;
use hus_rules::{Game, Hole, Rules, Side, Strength, Variant};
use hus_table::coach::principles::{Preview, Principle};
use itertools::Itertools;
use rayon::prelude::*;

use super::bot_game::{MOST_MOVES, level_opening, points};

/// The penalty for a move that a policy forbids. It is smaller than the penalty for a losing move.
const FORBIDDEN: i32 = 5000;
/// The opponent is short of moves with this many or fewer.
const FEW_MOVES: usize = 3;

/// A way of playing: a function that scores one move, given all the legal moves.
type Policy = fn(&Preview, &[Preview]) -> i32;

const ALL_PRINCIPLES: Policy = |own, _| own.total();

/// Policies that each leave out the named principle.
const WITHOUT: [(&str, Policy); 8] = [
    ("Take what is safe", |own, _| without(own, Principle::Capture)),
    ("Guard a loaded column", |own, all| {
        if most_captured(all) == 0 { without(own, Principle::Guard) } else { own.total() }
    }),
    ("Empty the attacked hole", |own, _| own.total() - FORBIDDEN * i32::from(own.shields)),
    ("Decline the bait", |own, all| {
        own.total() - FORBIDDEN * i32::from(own.count(Principle::Capture) < most_captured(all))
    }),
    ("Keep the front filled", |own, _| without(own, Principle::FillTheFront)),
    ("Keep big holes behind", |own, _| without(own, Principle::BigHolesBehind)),
    ("Keep moves in hand", |own, _| without(own, Principle::MovesInHand)),
    ("Take aim", |own, _| without(own, Principle::TakeAim)),
];

/// Policies that each add the named habit to the full set of principles.
const WITH: [(&str, Policy); 6] = [
    ("Make two threats at once", |own, _| {
        let after = &own.trace.after;
        let attacked = own
            .aims()
            .map(|[_, landing]| landing)
            .filter(|landing| after.stones(landing.facing()[0]) > 0);
        own.total() + 3 * i32::from(attacked.unique().count() >= 2)
    }),
    ("Shield big holes before they are attacked", |own, _| {
        let in_front = |hole: Hole| own.trace.after.stones(hole.facing()[0].facing()[0]);
        let open = own.own_holes().filter(|&(hole, _)| !hole.is_inner() && in_front(hole) > 0);
        own.total() - open.map(|(_, stones)| stones.saturating_sub(2) as i32).sum::<i32>()
    }),
    ("Gather stones at the right of the outer row", |own, _| {
        let holes = own.trace.after.holes();
        let right = own
            .own_holes()
            .filter(|(hole, _)| (holes / 2..holes).contains(&own.trace.after.pit(*hole)));
        own.total() + right.map(|(_, stones)| stones as i32).sum::<i32>() / 2
    }),
    ("Win at once when you can", |own, _| {
        own.total() + FORBIDDEN * i32::from(own.trace.after.is_lost())
    }),
    ("Cut the opponent's moves", |own, _| own.total() - own.trace.after.pits().len() as i32),
    ("Cut them once they are few", |own, _| {
        own.total() - 3 * own.trace.after.pits().len().min(FEW_MOVES + 1) as i32
    }),
];

fn without(preview: &Preview, principle: Principle) -> i32 {
    preview.total() - preview.points(principle)
}

fn most_captured(previews: &[Preview]) -> u32 {
    previews.iter().map(|preview| preview.count(Principle::Capture)).max().unwrap_or(0)
}

pub fn run(games: u64, seed: u64) -> anyhow::Result<()> {
    let deal = |rules, openings: u64| -> Vec<Game> {
        let seeds = (0..openings).into_par_iter().map(|number| seed << 32 | number);
        seeds.map(|seed| level_opening(rules, seed)).collect()
    };
    let starts = deal(Rules::default(), games / 2);
    let different = starts.iter().map(Game::position).unique().count();
    println!("{} openings, of which {different} are different.", starts.len());

    println!("\n| Board | Against | Games | Score | As South | As North |\n{}|", "|---".repeat(6));
    let whole = |starts: &[Game], bot| {
        let results = play(starts, ALL_PRINCIPLES, bot, seed);
        let [south, north] = [0, 1].map(|side| mean(results.iter().map(|pair| pair[side])));
        let (rules, games) = (starts[0].rules(), 2 * starts.len());
        let score = with_error(starts, results.iter().map(|pair| mean(pair.iter().copied())));
        println!("| {rules} | `{bot}` | {games} | {score} | {south:.1} | {north:.1} |");
        results
    };
    let base = whole(&starts, Strength::Level1);
    let fewer = starts.len().div_ceil(5);
    for bot in [Strength::Level2, Strength::Level3] {
        whole(&starts[..fewer], bot);
    }
    for (variant, holes) in [(Variant::Owela, 8), (Variant::Hus, 12)] {
        whole(&deal(Rules::with_holes(variant, holes)?, fewer as u64), Strength::Level1);
    }

    for (title, policies, sign) in [("Principle", &WITHOUT[..], -1.0), ("Habit", &WITH[..], 1.0)] {
        println!("\n| {title} | Gain |\n|---|---|");
        for &(name, policy) in policies {
            let results = play(&starts, policy, Strength::Level1, seed);
            let gains = results.iter().zip(&base).map(|(changed, base)| {
                sign * mean(changed.iter().zip(base).map(|(changed, base)| changed - base))
            });
            println!("| {name} | {} |", with_error(&starts, gains));
        }
    }
    Ok(())
}

/// Plays `policy` against `opponent` from each start, once as South and once as North. Returns the
/// policy's score in each game, in percent.
fn play(starts: &[Game], policy: Policy, opponent: Strength, seed: u64) -> Vec<[f64; 2]> {
    let game = |number: usize, side: Side| {
        let mut rng = Rng::with_seed(seed << 32 | (2 * number + side.index()) as u64);
        let (mut game, mut bot) = (starts[number].clone(), Bot::new(opponent, rng.u64(..)));
        while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
            let is_own_turn = game.position().turn() == side;
            let hole =
                if is_own_turn { choose(&game, policy, &mut rng) } else { bot.choose(&game) };
            game.play(hole.expect("the game is not over")).expect("the move is legal");
        }
        100.0 * points(&game, side)
    };
    let pair = |number| Side::BOTH.map(|side| game(number, side));
    (0..starts.len()).into_par_iter().map(pair).collect()
}

/// Picks at random among the moves that `policy` scores highest.
fn choose(game: &Game, policy: Policy, rng: &mut Rng) -> Option<Hole> {
    let previews = Preview::of_every_move(game.rules(), game.position());
    let best = previews.iter().max_set_by_key(|preview| policy(preview, &previews));
    rng.choice(best).map(|preview| preview.trace.hole)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Formats the mean of `values`, one for each start, ± half its 95% confidence interval. Games from
/// the same position are not independent, so the error is computed with the values grouped by
/// starting position.
fn with_error(starts: &[Game], values: impl ExactSizeIterator<Item = f64> + Clone) -> String {
    let mean = mean(values.clone());
    let deviations = starts.iter().map(Game::position).zip(values.map(|value| value - mean));
    let squares: f64 = deviations.into_grouping_map().sum().values().map(|sum| sum * sum).sum();
    format!("{mean:.1} ± {:.1}", 1.96 * squares.sqrt() / starts.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This plays too few games to measure the score precisely, but enough to detect a broken
    /// principle.
    #[test]
    fn the_principles_beat_level1_from_both_sides() {
        let starts = Vec::from_iter((0..120).map(|seed| level_opening(Rules::default(), seed)));
        let results = play(&starts, ALL_PRINCIPLES, Strength::Level1, 1);
        let scores = [0, 1].map(|side| mean(results.iter().map(|pair| pair[side])));
        assert!(scores.iter().all(|&score| score > 62.0), "{scores:?}");
    }
}
