//! The starts from which a match is played.

use fastrand::Rng;

use crate::{
    engine::{Limits, Search, SearchRoot},
    game::Game,
    record::{ReadError, move_list, source},
    rules::Rules,
};

/// One opening a line, each a list of moves.
pub fn parse(bytes: &[u8], rules: Rules) -> Result<Vec<Game>, ReadError> {
    let mut openings = Vec::new();
    for (line, moves) in (1..).zip(source::decode(bytes)?.lines()) {
        let mut game = Game::new(rules);
        move_list::play(&mut game, line, moves)?;
        if game.outcome().is_some() {
            return Err(ReadError::at(line, "this opening ends the game: shorten it"));
        }
        if !game.moves().is_empty() {
            openings.push(game);
        }
    }
    if openings.is_empty() {
        Err(ReadError::new("there are no openings in it"))
    } else {
        Ok(openings)
    }
}

/// The most level, by a short search, of a few random openings of `length` moves.
pub fn level(rules: Rules, length: usize, rng: &mut Rng) -> Game {
    let candidate = || {
        let mut game = Game::new(rules);
        for _ in 0..length {
            let pit = rng.choice(game.position().pits())?;
            game.play(game.position().hole(pit)).ok()?;
        }
        let found = Search::default().best(&SearchRoot::now(&game), &Limits::nodes(1000))?;
        Some((found.score().abs(), game))
    };
    let most_level =
        std::iter::repeat_with(candidate).take(8).flatten().min_by_key(|&(imbalance, _)| imbalance);
    most_level.map_or_else(|| Game::new(rules), |(_, game)| game)
}
