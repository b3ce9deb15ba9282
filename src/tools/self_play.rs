//! Self-play games, which give each position a target value for training the evaluation.

use fastrand::Rng;
use hus_engine::{
    Limits, Search, SearchRoot,
    eval::{Evaluation, network::ONE},
    score::plies_to_end,
    training::Sample,
};
use hus_rules::{Position, Rules, Variant};

/// The λ of TD(λ): the share of a position's target that comes from the next position's target. The
/// rest comes from the position's own search.
const LAMBDA: f32 = 0.75;
/// One move in this many is played at random.
const MOVES_PER_RANDOM_MOVE: u32 = 40;
/// On one turn in this many, the position after a random move that is not played (a "side move")
/// also gets a target. This matters because a search mostly evaluates positions after poor moves.
const TURNS_PER_SIDE_MOVE: u32 = 2;
/// Only one game in this many continues once the size of its value has exceeded [`DECIDED`] for
/// [`DECIDED_TURNS`] turns in a row. Most of a game's moves come after it is decided, and they are
/// of little use for training.
const GAMES_PER_FULL_GAME: u32 = 10;
const DECIDED: f32 = 0.6;
const DECIDED_TURNS: usize = 6;

/// A self-play game with its training targets. It stores moves instead of positions, which would
/// take fifty times the memory.
#[derive(Clone, Debug, PartialEq)]
pub struct SelfPlayGame {
    pub rules: Rules,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    pit: u8,
    /// Whether this move is only an extra sample. If so, the next step starts from the position
    /// before this move.
    is_side_move: bool,
    /// The target value of the position after the move, for the side to move there. `i16::MAX` is a
    /// win.
    value: i16,
}

/// One turn of a game: the position's value from the search, the move played, and any side move
/// with the value of the position after it.
struct Turn {
    value: f32,
    pit: usize,
    is_random: bool,
    extra_sample_move: Option<(usize, f32)>,
}

impl SelfPlayGame {
    /// Plays a game, searching `nodes` nodes in each position, and computes its targets.
    pub fn play(rules: Rules, evaluation: Evaluation, nodes: u64, rng: &mut Rng) -> SelfPlayGame {
        let turns = play_turns(rules, evaluation, nodes, rng);
        let step = |pit: usize, is_side_move, value: f32| Step {
            pit: pit as u8,
            is_side_move,
            value: (value * f32::from(i16::MAX)) as i16,
        };
        let (mut steps, mut next_target) = (Vec::new(), None);
        for turn in turns.iter().rev() {
            steps.extend(next_target.map(|target| step(turn.pit, false, target)));
            steps.extend(turn.extra_sample_move.map(|(pit, value)| step(pit, true, value)));
            next_target = Some(match next_target {
                Some(next) if !turn.is_random => {
                    (1.0 - LAMBDA) * turn.value - LAMBDA * discount(&rules) * next
                }
                _ => turn.value,
            });
        }
        steps.reverse();
        SelfPlayGame { rules, steps }
    }

    pub fn sample_count(&self) -> usize {
        self.steps.len()
    }

    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        let mut position = Position::start(&self.rules);
        self.steps.iter().map(move |step| {
            let after = position.after(&self.rules, step.pit.into());
            if !step.is_side_move {
                position = after;
            }
            let value = f32::from(step.value) / f32::from(i16::MAX);
            Sample::new(&self.rules, &after, (1.0 + value) / 2.0)
        })
    }

    /// Serialises the game: a four-byte header (variant, row length, and the number of steps in two
    /// bytes), then four bytes for each step.
    pub fn saved(&self) -> impl Iterator<Item = u8> {
        let variant = Variant::ALL.iter().position(|&variant| variant == self.rules.variant());
        let [low, high] = (self.steps.len() as u16).to_le_bytes();
        let board = [variant.expect("all are listed") as u8, self.rules.holes() as u8, low, high];
        board.into_iter().chain(self.steps.iter().flat_map(|step| {
            let [low, high] = step.value.to_le_bytes();
            [step.pit, step.is_side_move.into(), low, high]
        }))
    }

    /// Parses a concatenation of games that `saved` wrote. Returns `None` if a header is invalid or
    /// a game is cut short.
    pub fn restored(saved: &[u8]) -> Option<Vec<SelfPlayGame>> {
        let (mut words, mut games) = (saved.as_chunks::<4>().0, Vec::new());
        while let Some(&[variant, holes, low, high]) = words.split_off_first() {
            let variant = *Variant::ALL.get(usize::from(variant))?;
            let steps = words.split_off(..usize::from(u16::from_le_bytes([low, high])))?;
            let step = |&[pit, side, low, high]: &[u8; 4]| Step {
                pit,
                is_side_move: side != 0,
                value: i16::from_le_bytes([low, high]),
            };
            let rules = Rules::with_holes(variant, holes.into()).ok()?;
            games.push(SelfPlayGame { rules, steps: steps.iter().map(step).collect() });
        }
        Some(games)
    }
}

/// Returns the factor by which a value shrinks with each move. A slower win is then worth less, so
/// the network learns to finish games.
fn discount(rules: &Rules) -> f32 {
    1.0 - 0.6 / rules.holes().max(8).pow(2) as f32
}

fn play_turns(rules: Rules, evaluation: Evaluation, nodes: u64, rng: &mut Rng) -> Vec<Turn> {
    let mut search = Search::new(evaluation, 1);
    let mut best = |position: Position, nodes| {
        let found = search.best(&SearchRoot::new(rules, position), &Limits::nodes(nodes))?;
        let (value, plies) = match plies_to_end(found.score()) {
            Some(plies) => (found.score().signum() as f32, plies),
            None => ((found.score() as f32 / f32::from(2 * ONE)).tanh(), found.depth),
        };
        Some((position.pit(found.best()), value * discount(&rules).powi(plies as i32)))
    };
    let any_pit = |position: &Position, rng: &mut Rng| rng.choice(position.pits());

    let (opening, is_full) = (rng.usize(1..8), rng.u32(..GAMES_PER_FULL_GAME) == 0);
    let (mut position, mut turns) = (Position::start(&rules), Vec::<Turn>::new());
    while turns.len() < 2 * rules.holes().pow(2)
        && let Some((pit, value)) = best(position, nodes)
    {
        let is_random = turns.len() < opening || rng.u32(..MOVES_PER_RANDOM_MOVE) == 0;
        let pit = any_pit(&position, rng).filter(|_| is_random).unwrap_or(pit);
        let extra_sample_move = any_pit(&position, rng)
            .filter(|&other| other != pit && rng.u32(..TURNS_PER_SIDE_MOVE) == 0)
            .and_then(|other| Some((other, best(position.after(&rules, other), nodes)?.1)));
        turns.push(Turn { value, pit, is_random, extra_sample_move });
        position = position.after(&rules, pit);
        let decided = turns.iter().rev().take_while(|turn| turn.value.abs() > DECIDED);
        if !is_full && decided.count() >= DECIDED_TURNS {
            break;
        }
    }
    turns
}
