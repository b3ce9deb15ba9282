//! The player's place on the ladder of bots, worked out from their games.

use hus_record::Aid;
use hus_rules::Strength;

use super::{
    practice::{GameResult, PastGame},
    rating::Belief,
};

/// The number of games after which most newcomers are within a rung of their level.
pub const PLACING_GAMES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    /// The games that count, oldest first, each with the rating after it.
    rated: Vec<(PastGame, i32)>,
    belief: Belief,
}

impl Ladder {
    /// Adds a game that counts.
    pub fn add(&mut self, game: PastGame) {
        self.belief = self.belief.after(game.bot, game.result);
        self.rated.push((game, self.belief.rating()));
    }

    pub fn rated_games(&self) -> &[(PastGame, i32)] {
        &self.rated
    }

    /// Returns `None` before the first game that counts.
    pub fn rating(&self) -> Option<i32> {
        self.rated.last().map(|&(_, rating)| rating)
    }

    /// Whether so few games count that the next one may move the rating by a rung or more.
    pub fn is_provisional(&self) -> bool {
        self.rated.len() < PLACING_GAMES
    }

    /// The bot that gives the most nearly even game.
    pub fn suggestion(&self) -> Strength {
        let unevenness = |&bot: &Strength| (self.belief.expected_score(bot) - 0.5).abs();
        let bots = Strength::ALL.into_iter();
        bots.min_by(|a, b| unevenness(a).total_cmp(&unevenness(b))).expect("there are bots")
    }

    /// The results against `bot`, oldest first.
    pub fn results(&self, bot: Strength) -> Vec<GameResult> {
        self.rated.iter().filter(|(game, _)| game.bot == bot).map(|(game, _)| game.result).collect()
    }

    /// The least aid with which `bot` has been beaten, or `None` if it has not been.
    pub fn best_win(&self, bot: Strength) -> Option<Aid> {
        least_aid(&self.rated, bot)
    }

    /// If the last game was the first win over its bot with so little aid, returns that aid.
    pub fn new_best_win(&self) -> Option<Aid> {
        let ((last, _), earlier) = self.rated.split_last()?;
        self.best_win(last.bot).filter(|&aid| least_aid(earlier, last.bot) != Some(aid))
    }
}

fn least_aid(games: &[(PastGame, i32)], bot: Strength) -> Option<Aid> {
    let wins = games.iter().filter(|(game, _)| game.bot == bot && game.result == GameResult::Won);
    wins.map(|(game, _)| game.aid).min()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{GameResult::*, *};
    use crate::coach::rating;

    fn game(bot: Strength, result: GameResult) -> PastGame {
        PastGame { bot, result, aid: Aid::Threats }
    }

    #[test]
    fn wins_over_meerkat_and_jackal_lead_past_jackal() {
        let mut ladder = Ladder::default();
        assert_eq!((ladder.rating(), ladder.suggestion()), (None, Strength::Greedy));
        ladder.add(game(Strength::Level1, Won));
        ladder.add(game(Strength::Level3, Won));
        assert!((Strength::Level4..=Strength::Level5).contains(&ladder.suggestion()));
    }

    #[test]
    fn a_beginner_who_loses_goes_down_and_is_not_kept_there() {
        let mut ladder = Ladder::default();
        for _ in 0..2 {
            ladder.add(game(ladder.suggestion(), Lost));
        }
        assert_eq!(ladder.suggestion(), Strength::Random);
        for _ in 0..30 {
            ladder.add(game(ladder.suggestion(), Won));
        }
        assert!(ladder.suggestion() >= Strength::Level6);
    }

    #[test]
    fn most_newcomers_are_within_a_rung_of_their_level_after_six_games() {
        let mut rng = fastrand::Rng::with_seed(1);
        for level in Strength::ALL {
            let mut is_placed = || {
                let mut ladder = Ladder::default();
                for _ in 0..PLACING_GAMES {
                    let bot = ladder.suggestion();
                    let lead = f64::from(rating::of_bot(level) - rating::of_bot(bot));
                    let wins = rng.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
                    ladder.add(game(bot, if wins { Won } else { Lost }));
                }
                (ladder.suggestion() as usize).abs_diff(level as usize) <= 1
            };
            let placed = (0..100).filter(|_| is_placed()).count();
            assert!(placed >= 78, "{level}: {placed}");
        }
    }

    #[test]
    fn a_win_is_recognised_once_for_each_aid_that_it_does_without() {
        let mut ladder = Ladder::default();
        let games = [
            (Lost, Aid::None),
            (Won, Aid::Preview),
            (Won, Aid::Threats),
            (Won, Aid::None),
            (Won, Aid::None),
        ];
        let news = games.map(|(result, aid)| {
            ladder.add(PastGame { bot: Strength::Level2, result, aid });
            ladder.new_best_win()
        });
        assert_eq!(news, [None, Some(Aid::Preview), None, Some(Aid::None), None]);
    }

    proptest! {
        #[test]
        fn a_win_never_lowers_the_rating_and_a_loss_never_raises_it(
            games in prop::collection::vec((0..Strength::ALL.len(), any::<bool>()), 1..60)
        ) {
            let mut ladder = Ladder::default();
            for (bot, wins) in games {
                let before = ladder.belief.rating();
                ladder.add(game(Strength::ALL[bot], if wins { Won } else { Lost }));
                let change = ladder.belief.rating() - before;
                prop_assert!(if wins { change >= 0 } else { change <= 0 }, "{}", change);
            }
        }
    }
}
