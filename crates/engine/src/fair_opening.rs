//! Choosing a few random opening moves after which neither side has a clear advantage, and the side
//! to move has a real choice.

use fastrand::Rng;
use hus_rules::{Game, Rules, Side};
use itertools::Itertools;

use crate::{
    Budget, Engine, Proved,
    analyse::chances_of_moves,
    chances::CHANCE_NODES,
    limits::{Limits, Stop},
    root::SearchRoot,
    score::WIN,
    search::{Scope, Search},
};

/// The most random openings to try. On 8 holes about one in 2,000 is fair. If none is, as may happen
/// on a smaller board, the most nearly fair one is used.
const MOST_DRAWS: usize = 60_000;
/// Long rows and long openings get fewer draws, because each costs more. This is the most for the
/// draws times the opening's length times the square of the row length.
const MOST_WORK: usize = MOST_DRAWS * 6 * 8 * 8;
/// How many of the most nearly fair openings are kept, to find one among them with a sound seat.
const RUNNERS_UP: usize = 20;

/// At least this many moves must be within `PLAYABLE` of the best move's chance.
const FEWEST_CHOICES: usize = 3;
const PLAYABLE: f64 = 0.15;
/// The most by which the best move's chance may differ from one half.
const MOST_CHANCE_EDGE: f64 = 0.12;

/// The tests of stones won and of two shallow searches come first, because they are quick and
/// reject most openings.
const MOST_STONES_WON: u32 = 6;
/// For each search: its depth, and the limit on both the best score and its lead over the last of
/// the choices.
const QUICK_SEARCHES: [(u32, i32); 2] = [(2, 450), (5, 350)];

/// On rows up to this long a long analysis proves even a level position won or lost. There a seat
/// must lead by `SEAT_LEAD` in a search of `SEAT_NODES`, which foretells the proof.
const MOST_PROVABLE_HOLES: usize = 10;
const SEAT_LEAD: i32 = 200;
const SEAT_NODES: u64 = 200_000;

/// Returns a game of `length` random moves, trying random openings until one is fair. If a `seat` is
/// given, the analysis must not prove that side lost, unless it does so in every opening tried.
pub fn fair_opening(rules: Rules, length: usize, seat: Option<Side>, rng: &mut Rng) -> Game {
    if length == 0 {
        return Game::new(rules);
    }
    let has_sound_seat = |game: &Game| seat.is_none_or(|side| is_sound_for(side, game));
    let draws = MOST_DRAWS.min(MOST_WORK / (length * rules.holes().pow(2)));
    let drawn = (0..draws).filter_map(|_| random_opening(rules, length, rng));
    let mut fairest: Vec<(Flaw, Game)> = Vec::new();
    for game in drawn.unique_by(|game| game.position().fingerprint()) {
        match flaw(&game) {
            None if has_sound_seat(&game) => return game,
            None => {}
            Some(flaw) => {
                fairest.insert(fairest.partition_point(|(other, _)| *other <= flaw), (flaw, game));
                fairest.truncate(RUNNERS_UP);
            }
        }
    }
    let sound = fairest.iter().find(|(_, game)| has_sound_seat(game));
    sound.or(fairest.first()).map_or_else(|| Game::new(rules), |(_, game)| game.clone())
}

/// Plays `length` random moves from the start. Returns `None` if they end the game.
pub fn random_opening(rules: Rules, length: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(rules);
    for _ in 0..length {
        // The random index is a `u32`, because a random `usize` would differ between 32-bit and
        // 64-bit machines.
        let legal = game.legal_moves();
        game.play(*legal.get(rng.u32(..legal.len().max(1) as u32) as usize)?).ok()?;
    }
    game.mark_opening(length);
    game.outcome().is_none().then_some(game)
}

/// The first test that a position fails, and by how much. In the derived order, a more nearly fair
/// position compares as less.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Flaw {
    Chances(f64),
    /// The index in `QUICK_SEARCHES`, counted from the end, and the excess score.
    QuickScore(usize, i32),
    StonesWon(u32),
}

fn flaw(game: &Game) -> Option<Flaw> {
    let stones_won = game.position().total(Side::South).abs_diff(game.start().total(Side::South));
    if stones_won > MOST_STONES_WON {
        return Some(Flaw::StonesWon(stones_won));
    }
    let root = SearchRoot::now(game);
    for (index, (depth, limit)) in QUICK_SEARCHES.into_iter().enumerate() {
        let found = Search::default().think(&root, Scope::EveryMove, &Limits::depth(depth), |_| {});
        let moves = found.expect("the game is not over").moves;
        let lead = moves.get(FEWEST_CHOICES - 1).map_or(WIN, |last| moves[0].score - last.score);
        if let excess @ 1.. = moves[0].score.abs().max(lead) - limit {
            return Some(Flaw::QuickScore(QUICK_SEARCHES.len() - index, excess));
        }
    }
    let chances = chances_of_moves(&root, CHANCE_NODES, &Stop::default()).into_values();
    let chances = Vec::from_iter(chances.sorted_by(|a, b| b.total_cmp(a)));
    let excess = ((chances[0] - 0.5).abs() - MOST_CHANCE_EDGE)
        .max(chances[0] - chances[FEWEST_CHOICES - 1] - PLAYABLE);
    (excess > 0.0).then_some(Flaw::Chances(excess))
}

fn is_sound_for(side: Side, game: &Game) -> bool {
    let root = SearchRoot::now(game);
    let (sign, lost) =
        if side == root.position.turn() { (1, Proved::Loss) } else { (-1, Proved::Win) };
    let deep = || Search::default().best(&root, &Limits::nodes(SEAT_NODES));
    let analysis = || Engine::default().analyse(&root, &Budget::hint(), &Stop::default(), |_| {});
    let leads = || deep().is_some_and(|deep| sign * deep.score() >= SEAT_LEAD);
    (root.rules.holes() > MOST_PROVABLE_HOLES || leads())
        && analysis().is_some_and(|analysis| analysis.proved() != Some(lost))
}
