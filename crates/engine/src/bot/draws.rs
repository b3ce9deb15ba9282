//! When a bot agrees to a draw.

use hus_rules::{Game, Side, Strength};

use crate::{SearchRoot, Stop, chances, chances::CHANCE_NODES, proof::book};

/// With no better chance than this, it is glad of a draw.
const WORSE: f64 = 0.3;
/// After this many moves, it also agrees in a level game.
const LONG_GAME: usize = 100;
const LEVEL: f64 = 0.6;

/// Whether the bot that plays `side` accepts.
pub fn accepts_draw(strength: Strength, game: &Game, side: Side) -> bool {
    // Its chance there says nothing of the proof that it may be following.
    if strength == Strength::Best && book::winner(game.rules()).is_some() {
        return false;
    }
    let of_mover = chances::of_mover(&SearchRoot::now(game), CHANCE_NODES, &Stop::default());
    let chance = if side == game.position().turn() { of_mover } else { 1.0 - of_mover };
    chance <= if game.moves().len() < LONG_GAME { WORSE } else { LEVEL }
}

#[cfg(test)]
mod tests {
    use hus_rules::{Rules, Variant};

    use super::*;
    use crate::bot::Bot;

    #[test]
    fn the_side_that_is_routed_accepts_unless_it_is_best_on_a_solved_board() {
        let mut game = Game::new(Rules::default());
        for hole in ["A5", "C2", "B8", "C1", "A1"] {
            game.play(hole.parse().unwrap()).unwrap();
        }
        let accepts = |strength| Side::BOTH.map(|side| accepts_draw(strength, &game, side));
        assert_eq!(accepts(Strength::Level2), [true, false]);
        assert_eq!(accepts(Strength::Best), [false, false]);
    }

    #[test]
    fn a_level_game_is_played_on_until_it_is_long() {
        let mut game = Game::new(Rules::with_holes(Variant::Owela, 32).unwrap());
        let accept =
            |game: &Game| Side::BOTH.map(|side| accepts_draw(Strength::Level1, game, side));
        assert_eq!(accept(&game), [false, false]);
        let mut bot = Bot::new(Strength::Level3, 1);
        while game.moves().len() < LONG_GAME {
            game.play(bot.choose(&game).unwrap()).unwrap();
        }
        assert!(accept(&game).contains(&true));
    }
}
