//! The openings that a match's games start from.

use std::sync::OnceLock;

use fastrand::Rng;
use hus_engine::fair_opening;
use hus_record::{ReadError, move_text, source};
use hus_rules::{Game, Rules};
use hus_table::opening::Opening;

/// Parses a file with one opening on each line, written as a list of moves. Every line is checked,
/// but only the first `wanted` openings are returned.
pub fn parse(bytes: &[u8], rules: Rules, wanted: usize) -> Result<Vec<Game>, ReadError> {
    let mut openings = Vec::new();
    for (line, moves) in (1..).zip(source::decode(bytes)?.lines()) {
        let mut game = Game::new(rules);
        move_text::play(&mut game, line, moves)?;
        if game.outcome().is_some() {
            return Err(ReadError::at(line, "this opening ends the game: shorten it"));
        }
        if !game.moves().is_empty() && openings.len() < wanted {
            game.mark_opening(game.moves().len());
            openings.push(game);
        }
    }
    if openings.is_empty() {
        Err(ReadError::new("there are no openings in it"))
    } else {
        Ok(openings)
    }
}

/// The openings of a match. There is always at least one, and they are reused in order if the match
/// has more pairs of games than openings.
pub enum Openings {
    Listed(Vec<Game>),
    /// Random fair openings. Each is generated from its seed on first use, because a match may end
    /// early.
    Fair {
        rules: Rules,
        length: Option<u8>,
        deals: Vec<(u64, OnceLock<Game>)>,
    },
}

impl Openings {
    /// Prepares `count` fair openings of `length` moves. Without a `length`, they are generated
    /// like the fair openings of an ordinary game.
    pub fn fair(rules: Rules, length: Option<u8>, count: usize, seed: u64) -> Openings {
        let mut rng = Rng::with_seed(seed);
        let deals = (0..count).map(|_| (rng.u64(..), OnceLock::new())).collect();
        Openings::Fair { rules, length, deals }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Openings::Listed(games) => games[0].rules(),
            Openings::Fair { rules, .. } => rules,
        }
    }

    /// Returns the opening for the pair of games numbered `pair`, from 0.
    pub fn of_pair(&self, pair: usize) -> &Game {
        match self {
            Openings::Listed(games) => &games[pair % games.len()],
            Openings::Fair { rules, length, deals } => {
                let (seed, game) = &deals[pair % deals.len()];
                game.get_or_init(|| match *length {
                    Some(length) => {
                        fair_opening(*rules, length.into(), None, &mut Rng::with_seed(*seed))
                    }
                    None => Opening::Fair.deal(*rules, *seed),
                })
            }
        }
    }
}
