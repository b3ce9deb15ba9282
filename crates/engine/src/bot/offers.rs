//! When a bot offers to resign, and when it accepts a draw.

use hus_rules::{Game, Hole, Side, Strength};

use crate::{
    Budget, Engine, Proved, SearchRoot, Stop,
    chances::{self, CHANCE_NODES},
    proof::book,
};

/// The chance that the winner must have before a bot offers to resign. A proof alone is not enough:
/// on a solved board one side is lost before the first move, but its opponent has yet to find the
/// win.
const DECIDED: f64 = 0.97;
/// The share of the stones that the winner must hold before a bot offers to resign. With less, a
/// beginner could not see why the game is over, and might be given the win before making a move.
const PLAIN_LEAD: f64 = 2.0 / 3.0;

/// Whether a bot that plays `hole` in `game` is so far lost that it should offer to resign.
pub fn is_hopeless(game: &Game, hole: Hole, stop: &Stop) -> bool {
    let after = SearchRoot::now(game).after_move(hole);
    let stones = |side| f64::from(after.position.total(side));
    let share = stones(after.position.turn()) / (stones(Side::South) + stones(Side::North));
    // The lead in stones is not required in a game from a custom position. Such a game may have
    // begun with unequal stones, and does not count towards the player's results.
    (share >= PLAIN_LEAD || !game.has_traditional_start()) && is_decided_for_mover(&after, stop)
}

/// Whether the side to move is proved to win, and an ordinary player would hardly fail to.
fn is_decided_for_mover(root: &SearchRoot, stop: &Stop) -> bool {
    let is_proved = || {
        let analysis = Engine::default().analyse(root, &Budget::resignation(), stop, |_| {});
        analysis.is_some_and(|analysis| analysis.best().proved == Some(Proved::Win))
    };
    chances::of_mover(root, CHANCE_NODES, stop) >= DECIDED && is_proved()
}

/// A bot accepts a draw if its chance is at most this.
const WORSE: f64 = 0.3;
/// After this many moves a bot also accepts a draw in a level game: one in which its chance is at
/// most `EVEN_CHANCE`.
const LONG_GAME: usize = 100;
const EVEN_CHANCE: f64 = 0.6;

/// Whether the bot that plays `side` accepts an offer of a draw.
pub fn accepts_draw(strength: Strength, game: &Game, side: Side) -> bool {
    // On a board with a whole book `best` always declines, because it may be following a proved win
    // that the estimated chance does not reflect.
    if strength == Strength::Best && book::is_whole(game.rules()) {
        return false;
    }
    let of_mover = chances::of_mover(&SearchRoot::now(game), CHANCE_NODES, &Stop::default());
    let chance = if side == game.position().turn() { of_mover } else { 1.0 - of_mover };
    chance <= if game.moves().len() < LONG_GAME { WORSE } else { EVEN_CHANCE }
}

#[cfg(test)]
mod tests {
    use hus_rules::{Adjustments, Rules, Variant};

    use super::*;
    use crate::bot::Bot;

    fn after(rules: Rules, moves: &str) -> Game {
        let mut game = Game::new(rules);
        for hole in moves.split_whitespace() {
            game.play(hole.parse().unwrap()).unwrap();
        }
        game
    }

    fn is_decided(rules: Rules, moves: &str) -> bool {
        is_decided_for_mover(&SearchRoot::now(&after(rules, moves)), &Stop::default())
    }

    #[test]
    fn a_bot_gives_up_only_once_its_loss_shows_in_the_stones() {
        let gives_up = |moves, hole: &str| {
            is_hopeless(&after(Rules::default(), moves), hole.parse().unwrap(), &Stop::default())
        };
        assert!(is_decided(Rules::default(), "A5 C2 B8") && !gives_up("A5 C2", "B8"));
        assert!(gives_up("A5 C2 B8 C1", "A1"));
    }

    #[test]
    fn a_rout_is_decided_but_a_proved_win_that_has_yet_to_be_found_is_not() {
        assert!(is_decided(Rules::default(), "A5 C2 B8 C1 A1"));
        assert!(!is_decided(Rules::default(), "A5 C2 B8 C1"));
        assert!(!is_decided(Rules::default(), "A5"));
        assert!(!is_decided(Rules::new(Variant::Owela), ""));
    }

    #[test]
    fn a_great_lead_without_a_proof_is_not_decided() {
        let [many, outer, inner] =
            ["3,3,3,3", "1,1,2,0", "1,1,0,1"].map(|four| [four; 8].join(","));
        let position = format!("{outer}/{inner}/{many}/{many} s 9").parse().unwrap();
        let root = SearchRoot::new(Rules::with_holes(Variant::Owela, 32).unwrap(), position);
        assert!(chances::of_mover(&root, CHANCE_NODES, &Stop::default()) >= DECIDED);
        assert!(!is_decided_for_mover(&root, &Stop::default()));
    }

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
        // Nothing is captured during the truce, so the game stays level.
        let truce = Adjustments::of(Variant::Owela).with(|it| it.truce = Some(1000));
        let mut game = Game::new(truce.with(|it| it.holes = Some(32)).rules().unwrap());
        let accept =
            |game: &Game| Side::BOTH.map(|side| accepts_draw(Strength::Level1, game, side));
        let mut bot = Bot::new(Strength::Level3, 1);
        while game.moves().len() < LONG_GAME {
            game.play(bot.choose(&game).unwrap()).unwrap();
        }
        assert_eq!(accept(&game), [true, true]);
        game.undo();
        assert_eq!(accept(&game), [false, false]);
    }
}
