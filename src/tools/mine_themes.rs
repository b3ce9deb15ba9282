//! Generates the themed one-move puzzles from bot games, using positions where the mover has no
//! lead in stones.
//!
//! Each candidate is found with the analysis that a review uses, and must be confirmed by a search
//! a hundred times as long.

use std::{collections::HashSet, fmt::Write, path::Path};

use hus_engine::{
    Budget, Engine, Limits, Proved, Scope, Search, SearchRoot, Stop, bot::Bot, eval::network::ONE,
    score::FORCED,
};
use hus_rules::{Game, Hole, MoveTrace, Position, Rules, Side, Strength, Variant};
use hus_table::coach::{
    principles::Preview,
    puzzles::{FIRST_THEMED_ID, GRADES, Theme},
};
use itertools::Itertools;
use rayon::prelude::*;
use strum::VariantArray;

use super::{bot_game::bot_game, theme_fit::fits};

/// The number of puzzles for each theme.
const WANTED: usize = 100;
const BOARDS: [(Variant, usize); 4] =
    [(Variant::Hus, 8), (Variant::Owela, 8), (Variant::Hus, 8), (Variant::Hus, 6)];
const BOTS: [Strength; 4] =
    [Strength::Level1, Strength::Level2, Strength::Level3, Strength::Level4];
const BATCH: u64 = 200;
const FEWEST_CHOICES: usize = 4;
/// The allowed range of the player's winning chance after the answer, so that the game is neither
/// hopeless nor already won.
const CHANCES: std::ops::RangeInclusive<f64> = 0.2..=0.7;
/// The minimum by which the answer's winning chance must exceed that of every other move.
const LEAST_CHANCE_GAP: f64 = 0.12;
/// The minimum by which the answer must beat every other move in the deep search, in log-odds.
const LEAST_DEEP_GAP: f64 = 1.0;
const DEEP_NODES: u64 = 2_000_000;

struct Found {
    theme: Theme,
    rules: Rules,
    position: Position,
    answer: Hole,
    /// The winning chances after the answer and after the next best move.
    chances: [f64; 2],
}

pub fn run(out: &Path) -> anyhow::Result<()> {
    let (mut kept, mut seen) = (Vec::<Found>::new(), HashSet::new());
    let (mut checked, mut batch) = (0, 0);
    loop {
        let lacks = |&theme: &Theme| kept.iter().filter(|one| one.theme == theme).count() < WANTED;
        let wanted = Vec::from_iter(Theme::VARIANTS.iter().copied().filter(lacks));
        if wanted.is_empty() {
            break;
        }
        let games = (BATCH * batch..BATCH * (batch + 1)).into_par_iter();
        let mut found: Vec<Found> = games.filter_map(|game| from_game(game, &wanted)).collect();
        found.retain(|one| seen.insert(one.position.fingerprint()));
        (checked, batch) = (checked + found.len(), batch + 1);
        kept.par_extend(found.into_par_iter().filter(deep_search_agrees));
        eprintln!("{} games: {} of {checked} kept; wanted {wanted:?}", BATCH * batch, kept.len());
    }

    let mut table =
        String::from("id\ttheme\tgrade\tvariant\tanswer\tchance\tnext_best\tposition\n");
    let mut id = FIRST_THEMED_ID;
    for &theme in Theme::VARIANTS {
        let of_theme = kept.iter().filter(|one| one.theme == theme).take(WANTED);
        for (rank, one) in of_theme.sorted_by_cached_key(|one| difficulty(one)).enumerate() {
            let (grade, variant) = (1 + rank * GRADES as usize / WANTED, one.rules.variant());
            let ([best, next], answer, position) = (one.chances, one.answer, one.position);
            writeln!(
                table,
                "{id}\t{theme}\t{grade}\t{variant}\t{answer}\t{best:.2}\t{next:.2}\t{position}"
            )?;
            id += 1;
        }
    }
    Ok(std::fs::write(out, table)?)
}

/// Plays the game with seed `number`, and returns at most one puzzle from it. If there are several,
/// it picks one of the rarest theme, which is the last in the order of `Theme`.
fn from_game(number: u64, wanted: &[Theme]) -> Option<Found> {
    let (variant, holes) = BOARDS[number as usize % BOARDS.len()];
    let rules = Rules::with_holes(variant, holes).expect("the boards are valid");
    let bots = [number / 5, number / 7].map(|pick| BOTS[pick as usize % BOTS.len()]);
    let game = bot_game(rules, bots, number);
    let positions = game.positions().iter().skip(game.opening_length() + 2);
    let found = positions.filter_map(|position| puzzle_in(rules, *position, wanted));
    found.max_by_key(|one| one.theme)
}

fn puzzle_in(rules: Rules, position: Position, wanted: &[Theme]) -> Option<Found> {
    let is_level_or_behind = position.total(Side::South) <= position.total(Side::North);
    if position.turn() != Side::South
        || position.pits().len() < FEWEST_CHOICES
        || !is_level_or_behind
    {
        return None;
    }
    let previews = Preview::of_every_move(&rules, &position);
    let theme_of =
        |own: &Preview| wanted.iter().copied().find(|theme| fits(*theme, &rules, own, &previews));
    previews.iter().find_map(theme_of)?;

    let root = SearchRoot::new(rules, position);
    let analysis =
        Engine::default().analyse(&root, &Budget::review(300), &Stop::default(), |_| {})?;
    let (best, others) = analysis.moves().split_first()?;
    let next_best = others.iter().map(|other| other.chance).fold(0.0, f64::max);
    let theme = theme_of(previews.iter().find(|preview| preview.trace.hole == best.hole)?)?;
    (CHANCES.contains(&best.chance) && best.chance - next_best >= LEAST_CHANCE_GAP).then_some(
        Found { theme, rules, position, answer: best.hole, chances: [best.chance, next_best] },
    )
}

/// Whether a deep search finds the same answer by a clear margin, without seeing a forced result. A
/// hint must also give that answer, and must not report the position as a proved loss.
fn deep_search_agrees(found: &Found) -> bool {
    let root = SearchRoot::new(found.rules, found.position);
    let deep = Search::default().think(&root, Scope::EveryMove, &Limits::nodes(DEEP_NODES), |_| {});
    let deep = deep.expect("there are moves");
    let gap = f64::from(deep.score() - deep.moves[1].score) / f64::from(ONE);
    let hint = || Engine::default().analyse(&root, &Budget::hint(), &Stop::default(), |_| {});
    deep.best() == found.answer
        && gap >= LEAST_DEEP_GAP
        && deep.score().abs() < FORCED
        && hint().is_some_and(|hint| {
            hint.best().hole == found.answer && hint.proved() != Some(Proved::Loss)
        })
}

/// Scores a puzzle's difficulty as the sum of the number of legal moves, the laps that the player
/// must work out, and the number of times that the bots miss the answer.
fn difficulty(found: &Found) -> usize {
    let Found { rules, position, answer, .. } = found;
    let trace = MoveTrace::of(rules, position, *answer).expect("the answer is legal");
    let biggest_capture = |position: &Position| {
        let traces = MoveTrace::of_every_move(rules, position);
        traces.max_by_key(|trace| trace.summary.captured).expect("there are moves")
    };
    let unseen_laps = match found.theme {
        Theme::BigCapture => 2 * trace.summary.laps,
        Theme::Defence => biggest_capture(&position.passed()).summary.laps,
        Theme::Decline => biggest_capture(&biggest_capture(position).after).summary.laps,
        Theme::DoubleThreat => biggest_capture(&trace.after.passed()).summary.laps,
    };
    let game = Game::from_position(*rules, *position);
    let tries = BOTS.into_iter().cartesian_product(0..2);
    let misses = tries.filter(|&(bot, seed)| Bot::new(bot, seed).choose(&game) != Some(*answer));
    position.pits().len() + (trace.summary.laps + unseen_laps) as usize + misses.count()
}
