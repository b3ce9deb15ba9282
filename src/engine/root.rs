//! The position to think about.

use std::collections::HashSet;

use itertools::Itertools;

use crate::{
    game::Game,
    rules::{Position, Rules},
};

/// Looking further back for repetitions would cost a very long game more than it gains.
const REMEMBERED_POSITIONS: usize = 64;

/// The first moves from the usual start, which the network has seen so often that it knows them.
pub const OPENING_MOVES: u32 = 4;

/// A position, with what the engine needs to know of the game that led to it.
#[derive(Clone)]
pub struct SearchRoot {
    pub rules: Rules,
    pub position: Position,
    /// The fingerprints of positions that it would be a repetition to come back to.
    pub past: HashSet<u64>,
    /// Those of them that have arisen twice, so that coming back to one draws the game.
    pub seen_twice: HashSet<u64>,
    /// The position before the last move.
    pub previous: Option<Position>,
    /// Whether the game has been in this position before.
    pub is_repeat: bool,
}

impl SearchRoot {
    pub fn new(rules: Rules, position: Position) -> SearchRoot {
        let position = position.sown(rules.direction());
        let past = HashSet::from([position.fingerprint()]);
        SearchRoot {
            rules,
            position,
            past,
            seen_twice: HashSet::new(),
            previous: None,
            is_repeat: false,
        }
    }

    /// The position after the first `moves` moves of `game`.
    pub fn after(game: &Game, moves: usize) -> SearchRoot {
        let (earlier, position) = (&game.positions()[..moves], game.positions()[moves]);
        let recent = earlier.iter().rev().take(REMEMBERED_POSITIONS - 1);
        let seen_twice = recent.clone().map(Position::fingerprint).duplicates().collect();
        let mut past: HashSet<u64> = recent.map(Position::fingerprint).collect();
        let is_repeat = !past.insert(position.fingerprint());
        SearchRoot {
            rules: *game.rules(),
            position,
            past,
            seen_twice,
            previous: earlier.last().copied(),
            is_repeat,
        }
    }

    pub fn now(game: &Game) -> SearchRoot {
        SearchRoot::after(game, game.moves().len())
    }

    /// The position now, remembering just those that would draw the game if they arose again.
    pub fn exactly(game: &Game) -> SearchRoot {
        SearchRoot { past: game.seen_twice().collect(), ..SearchRoot::now(game) }
    }

    /// The root after the mover plays `pit`.
    pub fn child(&self, pit: usize) -> SearchRoot {
        let (position, mut past) = (self.position.after(&self.rules, pit), self.past.clone());
        let is_repeat = !past.insert(position.fingerprint());
        SearchRoot {
            rules: self.rules,
            position,
            past,
            seen_twice: self.seen_twice.clone(),
            previous: Some(self.position),
            is_repeat,
        }
    }

    /// The moves since the usual start, if they are fewer than [`OPENING_MOVES`].
    pub fn opening_moves_played(&self) -> Option<u32> {
        let played = self.position.moves_played();
        let start = || Position::start(&self.rules).fingerprint();
        (played < OPENING_MOVES && self.past.contains(&start())).then_some(played)
    }

    /// The fingerprints of the other positions that are remembered.
    pub fn earlier(&self) -> impl Iterator<Item = u64> {
        self.past.iter().copied().filter(|&key| key != self.position.fingerprint())
    }
}
