//! The position at which a search or proof starts, with its history of repetitions.

use std::collections::HashSet;

use hus_rules::{Game, Hole, Position, Rules};

/// How many of the game's latest positions are remembered, besides those that have arisen twice.
/// Returning to a position seen only once does not end the game, and listing them all would be slow
/// in a very long game.
const REMEMBERED_POSITIONS: usize = 64;

/// The number of moves from the usual start that count as the opening. The network saw these
/// positions so often in training that it has memorised them.
pub const OPENING_MOVES: u32 = 4;

/// A position, with what the engine needs to know of the game that led to it.
#[derive(Clone, PartialEq)]
pub struct SearchRoot {
    pub rules: Rules,
    pub position: Position,
    /// The fingerprints of the positions that count as a repetition if a line returns to them.
    pub past: HashSet<u64>,
    /// The fingerprints of all positions that have arisen twice in the game, so that returning to
    /// one is a draw. Each is also in `past`. A win that avoids these positions cannot be drawn by
    /// repetition, because the shortest win visits no position twice.
    pub seen_twice: HashSet<u64>,
    /// The position before the last move.
    pub previous: Option<Position>,
    /// Whether this position has now arisen for the third time, which ends the game.
    pub is_drawn: bool,
}

impl SearchRoot {
    pub fn new(rules: Rules, position: Position) -> SearchRoot {
        let position = position.ordered_for(rules.direction());
        let past = HashSet::from([position.fingerprint()]);
        SearchRoot {
            rules,
            position,
            past,
            seen_twice: HashSet::new(),
            previous: None,
            is_drawn: false,
        }
    }

    /// Returns the root for the position after the first `moves` moves of `game`.
    pub fn after(game: &Game, moves: usize) -> SearchRoot {
        let (so_far, position) = (&game.positions()[..=moves], game.positions()[moves]);
        let mut seen_twice =
            HashSet::from_iter(game.seen_twice_before(moves).map(Position::fingerprint));
        let is_drawn = seen_twice.contains(&position.fingerprint());
        seen_twice.extend(game.is_second_visit(moves).then(|| position.fingerprint()));
        let recent = so_far.iter().rev().take(REMEMBERED_POSITIONS).map(Position::fingerprint);
        SearchRoot {
            rules: *game.rules(),
            position,
            past: recent.chain(seen_twice.iter().copied()).collect(),
            seen_twice,
            previous: moves.checked_sub(1).map(|before| so_far[before]),
            is_drawn,
        }
    }

    pub fn now(game: &Game) -> SearchRoot {
        SearchRoot::after(game, game.moves().len())
    }

    /// Like [`SearchRoot::now`], but `past` holds only the positions that would draw the game if
    /// they arose again.
    pub fn exactly(game: &Game) -> SearchRoot {
        let root = SearchRoot::now(game);
        SearchRoot { past: root.seen_twice.clone(), ..root }
    }

    /// The root after the mover plays `pit`.
    pub fn child(&self, pit: usize) -> SearchRoot {
        let position = self.position.after(&self.rules, pit);
        let mut child = SearchRoot { position, previous: Some(self.position), ..self.clone() };
        let key = position.fingerprint();
        let is_repeat = !child.past.insert(key);
        child.is_drawn = is_repeat && !child.seen_twice.insert(key);
        child
    }

    /// The root after the mover plays `hole`.
    pub fn after_move(&self, hole: Hole) -> SearchRoot {
        self.child(self.position.pit(hole))
    }

    /// Whether the game has been in this position before.
    pub fn is_repeat(&self) -> bool {
        self.seen_twice.contains(&self.position.fingerprint())
    }

    /// Returns the number of moves played, if the game began from the usual start and fewer than
    /// `OPENING_MOVES` have been played.
    pub fn opening_moves_played(&self) -> Option<u32> {
        let played = self.position.moves_played();
        let start = || Position::start(&self.rules).fingerprint();
        (played < OPENING_MOVES && self.past.contains(&start())).then_some(played)
    }

    /// The fingerprints in `past`, except that of the root position itself.
    pub fn earlier(&self) -> impl Iterator<Item = u64> {
        self.past.iter().copied().filter(|&key| key != self.position.fingerprint())
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::{Adjustments, Outcome};
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_position_that_has_arisen_twice_is_known_however_long_ago_that_was() {
        // The truce prevents all captures, so random play repeats positions.
        let rules = Adjustments::default().with(|it| it.truce = Some(1_000_000)).rules().unwrap();
        let start = "0,0,1,2/0,0,0,0/1,0,2,2/2,1,1,0 s".parse().unwrap();
        let (mut rng, mut long_ago) = (fastrand::Rng::with_seed(1), 0);
        let mut game = Game::from_position(rules, start);
        while let Some(hole) = rng.choice(game.legal_moves()) {
            game.play(hole).unwrap();
            if rng.u8(..4) == 0 {
                game.undo();
            }
        }
        let keys = Vec::from_iter(game.positions().iter().map(Position::fingerprint));
        for moves in 0..keys.len() {
            let root = SearchRoot::after(&game, moves);
            assert_eq!(root.seen_twice, keys[..=moves].iter().copied().duplicates().collect());
            assert!(root.past.is_superset(&root.seen_twice));
            let is_last = moves == game.moves().len();
            assert_eq!(root.is_drawn, is_last && game.outcome() == Some(Outcome::Repetition));
            long_ago += usize::from(root.past.len() > REMEMBERED_POSITIONS);
        }
        assert!(long_ago > 0);
    }
}
