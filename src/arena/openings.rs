//! The starts from which a match is played.

use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    engine::level_opening,
    game::Game,
    record::{ReadError, move_text, source},
    rules::Rules,
    session::Opening,
};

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

/// `count` fair openings. Without a `length` they are those that a player is dealt.
pub fn fair(rules: Rules, length: Option<u8>, count: usize, seed: u64) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let seeds = Vec::from_iter((0..count).map(|_| rng.u64(..)));
    let deal = |seed| match length {
        Some(length) => level_opening(rules, length.into(), &mut Rng::with_seed(seed)),
        None => Opening::Fair.deal(rules, seed),
    };
    seeds.into_par_iter().map(deal).collect()
}
