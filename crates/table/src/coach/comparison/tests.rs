use hus_engine::bot::Bot;
use hus_rules::{Game, MoveTrace, Strength, Variant};
use rayon::prelude::*;

use super::*;
use crate::{
    coach::{practice::GameResult, threats},
    wording,
};

fn compared(position: &str, worse: &str, better: &str) -> Comparison {
    let position: Position = position.parse().unwrap();
    let root = SearchRoot::new(Rules::default().fitted_to(position.holes()), position);
    Comparison::of(&root, worse.parse().unwrap(), better.parse().unwrap(), &Stop::default())
        .unwrap()
}

fn reason(position: &str, worse: &str, better: &str) -> String {
    wording::comparison::reason_and_lesson(&compared(position, worse, better))
}

#[test]
fn two_moves_that_take_and_allow_the_same_are_told_apart_by_what_follows() {
    let position = "3,0,3,0,1,3,3,3/3,0,0,1,1,2,2,1/1,1,2,2,4,0,4,4/0,1,0,1,0,0,0,2 s 6";
    let comparison = compared(position, "B5", "B3");
    assert!(comparison.worse.stones() < 0 && comparison.better.stones() >= 7, "{comparison:?}");
    assert!(comparison.plies() > 2, "the first exchange is the same in both");
}

#[test]
fn each_kind_of_fault_is_put_in_words() {
    let attacked = "0,0,1,1,3,0/1,5,2,3,3,2/0,1,0,0,4,1/4,0,0,1,4,0 s 20";
    assert_eq!(
        reason(attacked, "A1", "B5"),
        "A1 leaves 5 stones in column 5, which North can take with C3. B5 gets them out of reach first, by emptying B5. See lesson 11, Empty the attacked hole."
    );
    let hidden = wording::comparison::reason_without_the_answer(&compared(attacked, "A1", "B5"));
    assert!(hidden.ends_with("The better move gets them out of reach first."), "{hidden}");
    let bait = "0,1,0,0,0,1/5,2,5,1,2,1/1,3,0,5,0,0/0,0,0,3,0,6 s 20";
    assert_eq!(
        reason(bait, "A6", "B4"),
        "A6 takes 5, but leaves 10 stones in column 4, which North can take with C2. B4 gets them out of reach first, by emptying B4. See lesson 12, Decline the bait."
    );
    let win = "0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s";
    assert_eq!(reason(win, "A1", "A3"), "A1 lets the game go on. A3 wins at once.");
}

#[test]
fn a_move_is_no_better_than_itself() {
    let comparison = compared(&Position::start(&Rules::default()).to_string(), "B5", "B5");
    assert_eq!((&comparison.reason, comparison.plies()), (&None, MOST_PLIES));
    assert_eq!((comparison.clarity(), comparison.principle()), (0.0, None));
}

/// Compares random pairs of moves from games between weak bots, on two boards.
fn samples() -> Vec<Comparison> {
    let sample = |seed: u64| {
        let variant = [Variant::Hus, Variant::Owela][seed as usize % 2];
        let (mut game, mut bot) =
            (Game::new(Rules::new(variant)), Bot::new(Strength::Level1, seed));
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..rng.u8(2..24) {
            game.play(bot.choose(&game)?).ok()?;
        }
        let (worse, better) = (rng.choice(game.legal_moves())?, bot.choose(&game)?);
        Comparison::of(&SearchRoot::now(&game), worse, better, &Stop::default()).ok()
    };
    (0..160).into_par_iter().filter_map(sample).collect()
}

#[test]
fn lines_are_legal_and_apart_and_a_reason_is_true_of_only_one_move() {
    let mut kinds = std::collections::HashSet::new();
    for comparison @ Comparison { rules, worse, better, reason } in &samples() {
        for line in [worse, better] {
            let mut game = Game::from_position(*rules, *comparison.position());
            line.holes().for_each(|hole| _ = game.play(hole).unwrap());
            let total = |position: &Position| position.total(comparison.mover()) as i32;
            assert_eq!(line.stones(), total(game.position()) - total(game.start()));
            assert_eq!(
                line.result,
                game.outcome().map(|it| GameResult::for_side(it, comparison.mover()))
            );
            assert!(line.moves().len() == comparison.plies() || line.result.is_some());
        }
        let Some(reason) = reason else { continue };
        kinds.insert(std::mem::discriminant(reason));
        assert!(comparison.plies() <= MOST_PLIES);
        assert!(worse.result != better.result || better.stones() - worse.stones() >= CLEAR_GAP);
        let can_take = |before: &Position, stones| {
            threats::all(rules, before).iter().any(|threat| threat.stones() >= stones)
        };
        let taken = |trace: &MoveTrace| trace.summary.captured;
        let is_of_one_only = match reason {
            Reason::MissesAWin => better.result == Some(GameResult::Won),
            Reason::AllowsAWin => worse.result == Some(GameResult::Lost),
            Reason::MissesACapture(Deciding { ply: 0, .. }) => {
                taken(&better.moves()[0]) > taken(&worse.moves()[0])
            }
            Reason::MissesACapture(it) => {
                !can_take(&worse.moves()[it.ply].before, it.capture.stones)
            }
            Reason::AllowsACapture(it, Escape::Shields { .. }) => {
                [worse, better].map(|line| line.moves()[0].after.stones(it.target) > 0)
                    == [true, false]
            }
            Reason::AllowsACapture(_, Escape::Thins { exposed, left }) => left < exposed,
            Reason::AllowsACapture(_, Escape::Disarms { hole }) => {
                [worse, better].map(|line| line.moves()[0].after.stones(*hole) > 0) == [true, false]
            }
            Reason::AllowsACapture(_, Escape::Counters { stones, .. }) => {
                !can_take(&worse.moves()[1].after, *stones)
            }
            Reason::AllowsACapture(_, Escape::Answers { unavoidable, answer, .. }) => {
                let attack = &worse.moves()[1];
                let (same, _) = better.moves()[0].after.play(rules, attack.hole).unwrap();
                let mut defences = MoveTrace::of_every_move(rules, &attack.after);
                defences.all(|it| can_take(&it.after, *unavoidable))
                    && !can_take(&same.play(rules, *answer).unwrap().0, *unavoidable)
            }
            Reason::AllowsACapture(it, _) => {
                !can_take(&better.moves()[it.ply].before, it.capture.stones)
            }
            Reason::AllowsAThreat(it) => {
                !can_take(&better.moves()[1].after.passed(), it.stones)
                    && taken(&better.moves()[2]) > 0
            }
            Reason::SeveralCaptures(_) => comparison.plies() >= 4,
        };
        assert!(is_of_one_only, "{}", wording::comparison::in_full(comparison));
    }
    assert!(kinds.len() >= 4, "{}", kinds.len());
}

#[test]
fn a_stopped_comparison_gives_nothing() {
    let (root, stop) = (SearchRoot::now(&Game::new(Rules::default())), Stop::default());
    stop.raise();
    let [worse, better] = ["A1", "B5"].map(|hole| hole.parse().unwrap());
    assert_eq!(Comparison::of(&root, worse, better, &stop), Err(Interrupted));
}

#[test]
fn good_play_keeps_to_the_book() {
    let root = SearchRoot::now(&Game::new(Rules::default().fitted_to(12)));
    let line = line::Playout::begin(&root, "B7".parse().unwrap(), &Stop::default()).line(3);
    assert!(line.holes().eq(["B7", "D10", "B8"].map(|hole| hole.parse().unwrap())));
}
