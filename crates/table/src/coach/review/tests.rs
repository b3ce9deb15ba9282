use hus_engine::bot::Bot;
use hus_rules::{Adjustments, Position, Rules, Strength, Variant};

use super::*;
use crate::coach::hint::Hint;

fn reviewed_from(start: Position, moves: &str) -> (Game, Review) {
    let mut game = Game::from_position(Rules::default(), start);
    for hole in moves.split(' ') {
        game.play(hole.parse().unwrap()).unwrap();
    }
    let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
    (game, review)
}

fn reviewed(moves: &str) -> (Game, Review) {
    reviewed_from(Position::start(&Rules::default()), moves)
}

#[test]
fn throwing_away_a_won_game_is_a_blunder() {
    let (_, review) = reviewed_from("0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s".parse().unwrap(), "A4");
    let (played, better) = (review.moves[0].played(), review.moves[0].better().unwrap());
    assert_eq!(review.moves[0].verdict(), Verdict::Blunder);
    assert_eq!((played.proved, better.proved), (Some(Proved::Loss), Some(Proved::Win)));
    assert_eq!(better.hole.to_string(), "B1");
}

#[test]
fn a_move_in_a_lost_position_is_judged_by_what_it_gives_away() {
    let (_, review) = reviewed("A5 C2 B8 C1 A1 C5 A8 D2");
    let fault = &review.moves[2];
    assert_eq!((fault.verdict(), fault.analysis.proved()), (Verdict::Mistake, Some(Proved::Loss)));
    let worse = &fault.comparison.as_ref().unwrap().worse;
    assert_eq!(
        (worse.moves()[1].hole.to_string(), worse.moves()[1].summary.captured),
        ("C1".into(), 17)
    );
    assert_eq!(review.key_moments(), [0, 2]);
    assert!(review.south_chance(0) > 0.3 && review.south_chance(3) < 0.02, "the graph is not flat");
}

#[test]
fn the_best_try_in_a_lost_position_is_not_blamed() {
    let first = &reviewed("B5").1.moves[0];
    assert_eq!((first.verdict(), first.played().proved), (Verdict::Best, Some(Proved::Loss)));
}

#[test]
fn a_move_that_still_wins_is_at_worst_an_inaccuracy() {
    for moves in ["A5 C3", "A6 C1 A1 D1"] {
        let fault = reviewed(moves).1.moves.pop().unwrap();
        assert_eq!(
            (fault.verdict(), fault.played().proved),
            (Verdict::Inaccuracy, Some(Proved::Win))
        );
    }
}

#[test]
fn a_move_is_not_called_as_good_as_one_that_alone_is_proved_to_win() {
    let rules = Adjustments::of(Variant::Hus).with(|it| it.holes = Some(12)).rules().unwrap();
    let mut game = Game::new(rules);
    for hole in ["B7", "D3", "B10"] {
        game.play(hole.parse().unwrap()).unwrap();
    }
    let too_small_to_prove = Budget::repeatable(2000);
    let mut close = ReviewedMove::judged(&game, 2, &too_small_to_prove, &Stop::default()).unwrap();
    assert_eq!((close.played().proved, close.analysis.proved()), (None, Some(Proved::Win)));
    assert_eq!((close.verdict(), close.remark()), (Verdict::Best, Remark::GoodMove));

    close.analysis.note_proofs(|hole| (hole == close.hole).then_some(Proved::Win));
    assert_eq!(close.remark(), Remark::AsGoodAsBest);
}

#[test]
fn a_move_that_is_a_point_behind_another_has_no_better() {
    let (_, review) = reviewed("A5 C2 B8 C1 A1 C5 A8 D2");
    let mut close_calls = review.moves.iter().filter(|one| {
        one.analysis.best().hole != one.hole
            && one.analysis.best().chance - one.played().chance < 0.015
    });
    let close = close_calls.next().unwrap();
    assert_eq!((close.verdict(), close.better()), (Verdict::Best, None));
}

#[test]
fn a_move_is_blamed_only_with_the_proofs_and_the_advice_of_a_hint() {
    let moves = "B7 D7 B8 D1 B5 C4 A8 D8 A1 C1 A4 D4 A7 C2 B6 C4 B3 D8 A1 C8 B7 C6 A4 D2 B1 D1 A8 \
                 C1 A7 C4 B8 C2 B1 C8 B4 D5 B5 D4 B4 C7 A3";
    let mut game = Game::new(Rules::new(Variant::Owela));
    for hole in moves.split(' ') {
        game.play(hole.parse().unwrap()).unwrap();
    }
    let (stop, mut proofs_gained) = (Stop::default(), 0);
    let review = Review::of(&game, &stop, |_| {}).unwrap();
    let proofs = |of: &Analysis| of.moves().iter().filter(|found| found.proved.is_some()).count();
    for &index in review.key_moments() {
        let (root, reviewed) = (SearchRoot::after(&game, index), &review.moves[index]);
        let [first_look, hint] = [Budget::review(game.moves().len()), Budget::hint()]
            .map(|budget| Engine::default().analyse(&root, &budget, &stop, |_| {}).unwrap());
        assert_eq!(reviewed.better().map(|better| better.hole), Some(hint.best().hole));
        assert!(proofs(&reviewed.analysis) >= proofs(&hint));
        proofs_gained += proofs(&hint).saturating_sub(proofs(&first_look));
    }
    assert!(proofs_gained > 3, "{proofs_gained}");
}

#[test]
fn the_opening_is_not_judged() {
    let (mut game, _) = reviewed("A5 C2 B8");
    game.mark_opening(2);
    let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
    assert_eq!((review.moves[0].verdict(), review.moves[0].better()), (Verdict::Best, None));
    assert_eq!(review.moves[0].remark(), Remark::Dealt);
    assert_eq!(review.key_moments(), [2]);
}

#[test]
fn a_beginners_losses_get_a_few_key_moments_that_agree_with_the_hints() {
    for seed in 0..4 {
        let (loser, mut game) = (Side::BOTH[seed % 2], Game::new(Rules::default()));
        let mut bots = Side::BOTH.map(|side| {
            Bot::new(if side == loser { Strength::Level1 } else { Strength::Level6 }, seed as u64)
        });
        while let Some(hole) = bots[game.position().turn().index()].choose(&game) {
            game.play(hole).unwrap();
        }
        let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
        assert!((1..=3).contains(&review.key_moments_of(loser).count()), "{:?}", game.moves());
        for &index in review.key_moments() {
            let (reviewed, best) = (&review.moves[index], review.moves[index].analysis.best().hole);
            let hint = Hint::find(&SearchRoot::after(&game, index), &Stop::default()).unwrap();
            assert_eq!(hint.hole, best, "move {index} of {:?}", game.moves());
            let compared = reviewed.comparison.as_ref().unwrap();
            assert_eq!([compared.worse.hole(), compared.better.hole()], [reviewed.hole, best]);
            assert_eq!(
                [best, reviewed.hole].map(|it| reviewed.retry(it)),
                [Retry::Improves, Retry::SameAgain]
            );
        }
    }
}

#[test]
fn a_player_with_many_faults_is_shown_three_that_could_be_seen_and_the_first_found_stays() {
    let (mut game, mut bot) =
        (Game::new(Rules::with_holes(Variant::Owela, 16).unwrap()), Bot::new(Strength::Random, 1));
    while game.moves().len() < 30 {
        game.play(bot.choose(&game).unwrap()).unwrap();
    }
    let first = FirstMoments::of(&game, &Stop::default()).unwrap();
    let review = Review::after(&first, &game, &Stop::default(), |_| {}).unwrap();
    assert_eq!(first.key_moments.len(), 2);
    assert!(first.key_moments.iter().all(|index| review.key_moments().contains(index)));
    for side in Side::BOTH {
        let faults = review.moves.iter().filter(|it| it.hole.owner() == side && it.is_fault());
        let key = Vec::from_iter(review.key_moments_of(side).map(|index| &review.moves[index]));
        assert!(key.len() == 3 && faults.count() > 3);
        assert!(key.iter().all(|it| it.could_be_seen()));
    }
}

#[test]
fn a_game_that_ends_by_repetition_ends_level() {
    let truce = Adjustments::default().with(|it| it.truce = Some(1000)).rules().unwrap();
    let mut game = Game::from_position(truce, "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap());
    while let Some(&hole) = game.legal_moves().first() {
        game.play(hole).unwrap();
    }
    let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
    assert_eq!(review.south_chance(game.moves().len()), 0.5);

    let drawing = game.undo().unwrap();
    let analysis = Engine::default().analyse(
        &SearchRoot::now(&game),
        &Budget::hint(),
        &Stop::default(),
        |_| {},
    );
    assert_eq!(analysis.unwrap().of_move(drawing).unwrap().chance, 0.5, "a hint knows it too");
}

#[test]
fn a_stopped_review_gives_nothing() {
    let (mut game, stop) = (Game::new(Rules::default()), Stop::default());
    game.play("A1".parse().unwrap()).unwrap();
    stop.raise();
    assert_eq!(Review::of(&game, &stop, |_| {}), Err(Interrupted));
}
