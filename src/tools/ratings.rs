//! Measures practice games as the ladder sets them up: the bots' ratings, how quickly a newcomer is
//! placed, and how long the games stay open.

use std::ops::RangeInclusive;

use hus_engine::{
    SearchRoot, Stop,
    chances::{self, CHANCE_NODES},
};
use hus_record::Aid;
use hus_rules::{Game, Rules, Side, Strength};
use hus_table::{
    PracticePlan,
    coach::{
        ladder::{Ladder, PLACING_GAMES},
        practice::{GameResult, NextGame, PastGame},
        rating,
    },
};
use itertools::Itertools;
use rayon::prelude::*;

use super::bot_game::{played_out, points};

/// The number of openings that are dealt for each rung and side. Games take them in turn.
const OPENINGS: u64 = 100;
/// A game is open for as long as the chance keeps coming back to this range.
const OPEN: RangeInclusive<f64> = 0.2..=0.8;
/// Games with `best` are slow, so a figure that involves it has this many times fewer.
const FEWER_FOR_BEST: u64 = 10;

/// The dealt starts of each rung, with the player's side in each. The sides alternate where the
/// ladder alternates them.
struct Rungs(Vec<Vec<(Game, Side)>>);

impl Rungs {
    fn deal() -> Rungs {
        let plan = PracticePlan::on(Rules::default());
        let mut starts: Vec<Vec<(Game, Side)>> = Vec::new();
        for (index, bot) in Strength::ALL.into_iter().enumerate() {
            let game =
                |bot, seed: u64| plan.game(NextGame { bot, side: Side::BOTH[seed as usize % 2] });
            let setup = |bot| (game(bot, 0).rules, game(bot, 0).opening);
            let deal = |seed| (game(bot, seed).deal(seed), game(bot, seed).side);
            starts.push(match index.checked_sub(1) {
                Some(below) if setup(Strength::ALL[below]) == setup(bot) => starts[below].clone(),
                _ => (0..2 * OPENINGS).into_par_iter().map(deal).collect(),
            });
        }
        Rungs(starts)
    }

    /// Plays `player` in the player's seat on the rung of `bot`. Returns the game and their side.
    fn play(&self, player: Strength, bot: Strength, seed: u64) -> (Game, Side) {
        let starts = &self.0[bot as usize];
        let (start, side) = starts[seed as usize % starts.len()].clone();
        let bots = Side::BOTH.map(|seat| if seat == side { player } else { bot });
        (played_out(start, bots, seed), side)
    }

    fn score(&self, player: Strength, bot: Strength, games: u64) -> f64 {
        let game = |seed| self.play(player, bot, seed);
        let total: f64 =
            (0..games).into_par_iter().map(game).map(|(it, side)| points(&it, side)).sum();
        total / games as f64
    }
}

pub fn run(games: u64) -> anyhow::Result<()> {
    let rungs = Rungs::deal();
    let scaled = |bot, games| if bot == Strength::Best { games / FEWER_FOR_BEST } else { games };
    println!(
        "| Bot | Rating | Score against the one below | Score in the player's seat against itself | Own moves while the game is open | Newcomers placed within a rung |"
    );
    println!("{}|", "|---".repeat(6));
    let mut rating = f64::from(rating::of_bot(Strength::Random));
    for (index, bot) in Strength::ALL.into_iter().enumerate() {
        let games = scaled(bot, games).max(1);
        let mut against_below = String::new();
        if let Some(below) = index.checked_sub(1).map(|below| Strength::ALL[below]) {
            // Each of the two plays the other's rung, so that neither seat is favoured.
            let score =
                (rungs.score(bot, below, games) + 1.0 - rungs.score(below, bot, games)) / 2.0;
            // A match without a loss is counted as if half a game had been lost.
            let score = score.min(1.0 - 0.25 / games as f64);
            let error = 1.96 * (score * (1.0 - score) / (2 * games) as f64).sqrt();
            rating += 400.0 * (score / (1.0 - score)).log10();
            against_below = format!("{:.1}% ± {:.1}", 100.0 * score, 100.0 * error);
        }
        let (own, few) = (100.0 * rungs.score(bot, bot, games), games.div_ceil(10));
        let open = (0..few).into_par_iter().map(|seed| open_moves(&rungs.play(bot, bot, seed).0));
        let open = open.collect::<Vec<_>>().into_iter().sorted().nth(few as usize / 2).unwrap_or(0);
        let newcomers = games.div_ceil(4);
        let placed =
            (0..newcomers).into_par_iter().filter(|&it| is_placed(&rungs, bot, it)).count();
        let placed = 100.0 * placed as f64 / newcomers as f64;
        println!("| `{bot}` | {rating:.0} | {against_below} | {own:.0}% | {open} | {placed:.0}% |");
    }
    Ok(())
}

/// Returns how many moves each player makes before the game is open for the last time.
fn open_moves(game: &Game) -> usize {
    let is_open = |&moves: &usize| {
        let root = SearchRoot::after(game, moves);
        OPEN.contains(&chances::of_mover(&root, CHANCE_NODES, &Stop::default()))
    };
    let last_open = (game.opening_length()..game.moves().len()).rfind(is_open);
    last_open.map_or(0, |moves| (moves + 1 - game.opening_length()).div_ceil(2))
}

/// Whether a newcomer who plays like `level` is offered a bot within one rung of it, after playing
/// the games that the ladder suggests.
fn is_placed(rungs: &Rungs, level: Strength, newcomer: u64) -> bool {
    let mut ladder = Ladder::default();
    for number in 0..PLACING_GAMES as u64 {
        let bot = ladder.suggestion();
        // The seeds are not those of the games that the ratings come from.
        let (game, side) =
            rungs.play(level, bot, (1 << 32) + newcomer * PLACING_GAMES as u64 + number);
        let result = game.outcome().map_or(GameResult::Drawn, |it| GameResult::for_side(it, side));
        ladder.add(PastGame { bot, result, aid: Aid::None });
    }
    (ladder.suggestion() as usize).abs_diff(level as usize) <= 1
}
