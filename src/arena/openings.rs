//! The starts from which a match is played.

use std::sync::OnceLock;

use fastrand::Rng;
use hus_engine::level_opening;
use hus_record::{ReadError, move_text, source};
use hus_rules::{Game, Rules};
use hus_table::opening::Opening;

/// One opening a line, each a list of moves. All are checked, and the first `wanted` are kept.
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

/// There is at least one, and they are used again if there are too few.
pub enum Openings {
    Listed(Vec<Game>),
    /// Each is dealt from its seed when it is first wanted, since a match may end early.
    Fair {
        rules: Rules,
        length: Option<u8>,
        deals: Vec<(u64, OnceLock<Game>)>,
    },
}

impl Openings {
    /// `count` fair openings. Without a `length` they are those that a player is dealt.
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

    /// The opening for that pair of games, counted from 0.
    pub fn of_pair(&self, pair: usize) -> &Game {
        match self {
            Openings::Listed(games) => &games[pair % games.len()],
            Openings::Fair { rules, length, deals } => {
                let (seed, game) = &deals[pair % deals.len()];
                game.get_or_init(|| match *length {
                    Some(length) => {
                        level_opening(*rules, length.into(), &mut Rng::with_seed(*seed))
                    }
                    None => Opening::Fair.deal(*rules, *seed),
                })
            }
        }
    }
}
