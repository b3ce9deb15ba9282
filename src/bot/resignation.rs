//! When a bot offers to give up.

use crate::engine::{
    Budget, Engine, Proved, SearchRoot, Stop,
    chances::{self, CHANCE_NODES},
};

/// A proof is not enough: on a solved board one side is lost before the first move, and the win
/// has still to be found.
const DECIDED: f64 = 0.97;

/// Whether the side to move is proved to win, and an ordinary player would hardly fail to.
pub(crate) fn is_decided_for_mover(root: &SearchRoot, stop: &Stop) -> bool {
    let is_proved = || {
        let analysis = Engine::default().analyse(root, &Budget::resignation(), stop, |_| {});
        analysis.is_some_and(|analysis| analysis.best().proved == Some(Proved::Win))
    };
    chances::of_mover(root, CHANCE_NODES, stop) >= DECIDED && is_proved()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Game,
        rules::{Rules, Variant},
    };

    fn is_decided(rules: Rules, moves: &str) -> bool {
        let mut game = Game::new(rules);
        for hole in moves.split_whitespace() {
            game.play(hole.parse().unwrap()).unwrap();
        }
        is_decided_for_mover(&SearchRoot::now(&game), &Stop::default())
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
        let (many, few) = (["3"; 24].join(","), ["2,0,0,0"; 6].join(","));
        let position = format!("{few}/{}/{many}/{many} s 9", ["0"; 24].join(",")).parse().unwrap();
        let root = SearchRoot::new(Rules::with_holes(Variant::Owela, 24).unwrap(), position);
        assert!(chances::of_mover(&root, CHANCE_NODES, &Stop::default()) >= DECIDED);
        assert!(!is_decided_for_mover(&root, &Stop::default()));
    }
}
