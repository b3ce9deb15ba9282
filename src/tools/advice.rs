//! Measures a review's advice on a weak bot's lost games: how often the review finds a key moment,
//! how often it can show the reason, and how much better the advised move scores than the move played.

use hus_engine::Stop;
use hus_rules::{Game, Hole, Rules, Side, Strength};
use hus_table::{coach::review::Review, opening::Opening};
use rayon::prelude::*;

use super::{
    bot_game::{played_out, points},
    calibrate::ORDINARY_BOTS,
};

const LEARNER: Strength = Strength::Level1;
const OPPONENT: Strength = Strength::Level4;
/// The number of games that each of `ORDINARY_BOTS` plays out after the move played, and again
/// after the advised move.
const PLAYOUTS: u64 = 5;

pub fn run(games: u64) -> anyhow::Result<()> {
    println!(
        "| Opening | Losses | With a key moment that has a reason | Loser's moves marked | Key moments | With a reason | Within sight | Score after the move played | After the advised move | Gain |"
    );
    println!("{}|", "|---".repeat(10));
    for opening in [Opening::Usual, Opening::Fair] {
        let (mut losses, mut advised, mut moves, mut marked) = (0, 0, 0, 0);
        let (mut explained, mut within_sight) = (0, 0);
        let mut scores: Vec<[f64; 2]> = Vec::new();
        for seed in 0..games {
            let side = Side::BOTH[seed as usize % 2];
            let bots = Side::BOTH.map(|seat| if seat == side { LEARNER } else { OPPONENT });
            let game = played_out(opening.deal(Rules::default(), seed), bots, seed);
            if points(&game, side) > 0.0 {
                continue;
            }
            let review = Review::of(&game, &Stop::default(), |_| {}).expect("nothing stops it");
            let own = Vec::from_iter(
                review.moves.iter().filter(|one| one.hole.owner() == side && !one.is_dealt),
            );
            let has_reason = |index: usize| review.moves[index].lesson_value() > 0.0;
            losses += 1;
            advised += usize::from(review.key_moments_of(side).any(has_reason));
            moves += own.len();
            marked += own.iter().filter(|one| one.is_fault()).count();
            for index in review.key_moments_of(side) {
                let fault = &review.moves[index];
                explained += usize::from(has_reason(index));
                within_sight += usize::from(fault.could_be_seen());
                scores.push(
                    [fault.hole, fault.analysis.best().hole]
                        .map(|hole| score_after(&game, index, hole, seed)),
                );
            }
        }
        let count = scores.len() as f64;
        let [played, better] =
            [0, 1].map(|which| scores.iter().map(|pair| pair[which]).sum::<f64>() / count);
        let gain = better - played;
        let squares: f64 =
            scores.iter().map(|[played, better]| (better - played - gain).powi(2)).sum();
        let error = 1.96 * (squares / (count * (count - 1.0))).sqrt();
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        println!(
            "| {opening} | {losses} | {:.1}% | {:.0}% | {count} | {:.1}% | {:.0}% | {played:.0}% | {better:.0}% | {gain:.0} ± {error:.0} |",
            percent(advised, losses),
            percent(marked, moves),
            percent(explained, scores.len()),
            percent(within_sight, scores.len()),
        );
    }
    Ok(())
}

/// Replaces the move at `index` with `hole`, plays games between equal bots from there, and returns
/// the mover's mean score in percent.
fn score_after(game: &Game, index: usize, hole: Hole, seed: u64) -> f64 {
    let mut start = game.truncated(index);
    start.play(hole).expect("a review names legal moves");
    let games = PLAYOUTS * ORDINARY_BOTS.len() as u64;
    let playout = |number: u64| {
        let bot = ORDINARY_BOTS[number as usize % ORDINARY_BOTS.len()];
        points(&played_out(start.clone(), [bot; 2], (seed + 1) << 32 | number), hole.owner())
    };
    100.0 * (0..games).into_par_iter().map(playout).sum::<f64>() / games as f64
}
