//! Every public item of the library, used as an outside program would use it. These calls are the
//! released API, so tests may be added but existing ones must not change.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
    time::Duration,
};

use hus::{
    bot::{Bot, Strength, UnknownStrength},
    game::{Game, Outcome},
    record::{ReadError, Record},
    rules::{
        Adjustments, Hole, IllegalMove, MoveSummary, NotationError, Position, Rules, RulesError,
        Side, Variant,
    },
};

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// This test passes if it compiles.
#[test]
fn the_types_keep_their_traits() {
    fn shared<T: Debug + Send + Sync + Unpin + 'static>() {}
    fn unwind_safe<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    fn value<T: Copy + Eq + Debug + Send + Sync>() {}
    fn key<T: Copy + Eq + Hash + Debug + Display + Send + Sync>() {}
    fn ordered<T: Ord>() {}
    fn parsed<T: FromStr<Err = E>, E>() {}
    fn error<T: Error + Clone + PartialEq + Send + Sync + 'static>() {}
    fn exact_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    fn cloned<T: Clone>() {}
    fn document<T: Clone + PartialEq + Display>() {}

    shared::<Bot>();
    shared::<Game>();
    shared::<Record>();
    cloned::<Game>();
    document::<Record>();
    unwind_safe::<Bot>();
    unwind_safe::<Game>();
    unwind_safe::<Record>();
    value::<Adjustments>();
    value::<MoveSummary>();
    value::<Outcome>();
    value::<IllegalMove>();
    key::<Side>();
    key::<Hole>();
    key::<Position>();
    key::<Rules>();
    key::<Variant>();
    key::<Strength>();
    ordered::<Hole>();
    ordered::<Strength>();
    parsed::<Hole, NotationError>();
    parsed::<Position, NotationError>();
    parsed::<Variant, RulesError>();
    parsed::<Strength, UnknownStrength>();
    exact_error::<NotationError>();
    exact_error::<RulesError>();
    exact_error::<IllegalMove>();
    exact_error::<UnknownStrength>();
    error::<ReadError>();
}

#[test]
fn holes_and_sides() {
    let b5: Hole = Hole::new(1usize, 4usize).unwrap();
    assert_eq!((b5, b5.row(), b5.column()), (hole("b5"), 1usize, 4usize));
    assert_eq!((b5.owner(), b5.is_inner(), format!("{b5:<3}")), (Side::South, true, "B5 ".into()));
    assert_eq!(Hole::new(4, 0), None);
    let name = match b5.owner().opponent() {
        Side::South => "no",
        Side::North => "North",
    };
    assert_eq!(Side::North.to_string(), name);
    assert!("E1".parse::<Hole>().unwrap_err().to_string().contains("is not a hole"));
}

#[test]
fn rules_and_their_adjustments() {
    let variants = [Variant::Hus, Variant::Owela, Variant::Damara, Variant::Tournament];
    assert_eq!(variants.map(|it| it.to_string()), ["hus", "owela", "damara", "tournament"]);
    assert_eq!(variants.map(|it| it.to_string().parse()), variants.map(Ok));
    assert_eq!(variants.map(|it| Rules::new(it).holes()), [8usize, 8, 12, 16]);
    assert_eq!(Rules::default(), Rules::new(Variant::default()));
    assert_eq!(Adjustments::default().rules(), Ok(Rules::default()));
    assert_eq!(Rules::with_holes(Variant::Owela, 12usize).unwrap().to_string(), "Owela 4×12");
    assert!(Rules::with_holes(Variant::Hus, 7).unwrap_err().to_string().contains("even number"));

    let mut changes = Adjustments::of(Variant::Hus);
    changes.variant = Some(Variant::Damara);
    changes.holes = Some(10usize);
    changes.single_hole_capture = Some(true);
    changes.lift_with_capture = Some(true);
    changes.filled_inner_holes = Some(3usize);
    changes.truce = Some(5u32);
    changes.lap_limit = Some(200u32);
    let rules = changes.rules().unwrap();
    assert_eq!((rules.variant(), rules.holes()), (Variant::Damara, 10usize));
    assert_eq!((rules.single_hole_capture(), rules.filled_inner_holes()), (true, 3usize));
    assert!(rules.lift_with_capture());
    assert_eq!((rules.truce(), rules.lap_limit()), (5u32, 200u32));
}

#[test]
fn directions_and_the_later_variants_and_outcomes() {
    use hus::rules::Direction;

    let mut changes = Adjustments::of(Variant::Nama);
    changes.direction = Some("clockwise".parse::<Direction>().unwrap());
    let rules = changes.rules().unwrap();
    assert_eq!(
        (rules.direction(), rules.to_string()),
        (Direction::Clockwise, "Nama 4×16 clockwise".into())
    );
    assert_eq!(Direction::default().to_string(), Direction::Anticlockwise.to_string());
    let start = Position::start(&rules);
    assert!(std::collections::HashSet::from([start]).contains(&start.to_string().parse().unwrap()));
    let outcomes = [Outcome::Time(Side::North), Outcome::Agreement];
    assert_eq!(outcomes.map(Outcome::winner), [Some(Side::North), None]);
}

#[test]
fn positions_and_moves() {
    let rules = Rules::default();
    let start = Position::start(&rules);
    let (after, MoveSummary { laps, captured, last, .. }) = start.play(&rules, hole("A1")).unwrap();
    assert_eq!((laps, captured, last), (5u32, 0u32, hole("B2")));
    assert_eq!((after.holes(), after.turn(), after.moves_played()), (8usize, Side::North, 1u32));
    assert_eq!((after.stones(hole("B2")), after.total(Side::South)), (1u32, 24u32));
    assert_eq!(after.to_string().parse(), Ok(after));
    // The iterator outlives its position.
    let moves = { Position::start(&rules).legal_moves() };
    assert_eq!(moves.count(), 12);

    let position: Position = "2,2,2,2/2,2,0,0/0,1,2,2/2,2,2,2 s".parse().unwrap();
    let refusal = |name| position.play(&rules, hole(name)).unwrap_err();
    assert_eq!(refusal("A5"), IllegalMove::OffBoard(hole("A5")));
    assert_eq!(refusal("C1"), IllegalMove::OpponentsHole(hole("C1")));
    assert_eq!(refusal("B1"), IllegalMove::Empty(hole("B1")));
    assert_eq!(refusal("B2"), IllegalMove::Single(hole("B2")));
}

#[test]
fn games_and_outcomes() {
    let mut game = Game::new(Rules::default());
    let summary: MoveSummary = game.play(hole("A1")).unwrap();
    assert_eq!(
        (summary.laps, game.rules(), game.moves()),
        (5, &Rules::default(), &[hole("A1")][..])
    );
    assert_eq!(game.position_after(0usize), Some(game.start()));
    assert_eq!((game.position_after(1), game.position_after(2)), (Some(game.position()), None));
    let legal: Vec<Hole> = game.legal_moves();
    assert_eq!(legal.len(), 12);

    game.resign(Side::North);
    assert_eq!(game.outcome(), Some(Outcome::Resignation(Side::South)));
    assert_eq!(game.play(hole("C1")), Err(IllegalMove::GameOver));
    assert_eq!((game.undo(), game.outcome()), (Some(hole("A1")), None));

    let lost = "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0 n".parse().unwrap();
    let outcome = Game::from_position(Rules::default(), lost).outcome().unwrap();
    assert_eq!(outcome, Outcome::NoMoves(Side::South));
    assert_eq!(outcome.to_string(), "South won: North had no hole with two stones left");
    let others = [Outcome::Forfeit(Side::North), Outcome::Repetition, Outcome::Stated(None)];
    assert_eq!(others.map(Outcome::winner), [Some(Side::North), None, None]);
}

#[test]
fn records() {
    let mut game = Game::new(Rules::new(Variant::Owela));
    game.play(hole("B6")).unwrap();
    let mut record = Record::new(&game);
    record.set_name(Side::South, "Ana, Ben");
    assert_eq!((record.name(Side::South), record.name(Side::North)), (Some("Ana, Ben"), None));
    let read = Record::parse(record.to_string().as_bytes(), &Rules::default()).unwrap();
    assert_eq!((read.game().moves(), &read), (game.moves(), &record));

    let fault: ReadError = Record::parse(b"A1 A2", &Rules::default()).unwrap_err();
    assert!(fault.to_string().starts_with("line 1: move 2 (A2) is illegal"));
    let part: Option<&Record> = fault.readable_part();
    assert_eq!(part.unwrap().game().moves(), [hole("A1")]);
}

#[test]
fn bots() {
    use Strength::*;
    let ladder = [Random, Greedy, Level1, Level2, Level3, Level4, Level5, Level6, Best];
    assert!(ladder.is_sorted());
    assert_eq!(format!("{Level3:<7}|{Best}"), "level3 |best");
    assert!("level7".parse::<Strength>().unwrap_err().to_string().contains("is not a bot"));
    let mut game = Game::new(Rules::new(Variant::Tournament));
    for strength in ladder {
        assert_eq!(strength.to_string().parse(), Ok(strength));
        let mut bot = Bot::new(strength, 1u64);
        bot.set_thinking_time(Duration::from_millis(5));
        bot.set_threads(2usize);
        let reply: Option<Hole> = bot.choose(&game);
        game.play(reply.unwrap()).unwrap();
    }
    game.resign(Side::South);
    assert_eq!(Bot::new(Best, 1).choose(&game), None);
}
