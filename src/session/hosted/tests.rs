use std::time::Duration;

use itertools::Itertools;
use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::{
    Offer::{Draw, Hints, Rematch, TakeBack},
    Person::{Guest, Host},
    *,
};
use crate::{
    game::Outcome,
    player::Player,
    record::{Record, Team},
    rules::{Rules, Side},
    session::Refusal,
};

const TODAY: Date = date(2026, 1, 1);
const SECOND: Duration = Duration::from_secs(1);

/// The host is South, and the guest has sat down.
fn hosted(text: &str) -> HostedGame {
    let record = Record::parse(text.as_bytes(), &Rules::default()).unwrap();
    let mut game = HostedGame::resume(&record, None, 1);
    ask(&mut game, Guest, Request::SitDown).unwrap();
    game
}

fn ask(game: &mut HostedGame, from: Person, request: Request) -> Result<Vec<News>, Denial> {
    let before = game.clone();
    game.apply(from, request, TODAY).map(|()| game.news_since(&before))
}

fn play(hole: &str) -> Request {
    Request::Play(hole.parse().unwrap())
}

fn moves(game: &HostedGame) -> String {
    game.session().game().moves().iter().join(" ")
}

#[test]
fn each_person_moves_only_their_own_stones_in_their_own_turn() {
    let mut game = hosted("moves = ''");
    assert_eq!(ask(&mut game, Guest, play("A1")), Err(Refusal::NotYourTurn.into()));
    assert!(ask(&mut game, Host, play("C1")).is_err());
    assert_eq!(ask(&mut game, Host, play("A1")), Ok(vec![News::Played(0)]));
    assert_eq!(ask(&mut game, Host, play("C1")), Err(Refusal::NotYourTurn.into()));
    ask(&mut game, Host, Request::Resign).unwrap();
    assert_eq!(game.session().game().outcome(), Some(Outcome::Resignation(Side::North)));
}

#[test]
fn a_saved_game_against_a_program_is_hosted_between_people() {
    let game = hosted("north = 'best'\nmoves = 'A1'");
    assert_eq!(game.session().players(), &[Player::Human, Player::Human]);
}

#[test]
fn a_take_back_goes_to_before_the_offerers_last_move_once_it_is_accepted() {
    for (offerer, left) in [(Host, "A1 C1"), (Guest, "A1")] {
        let mut game = hosted("A1 C1 A2");
        ask(&mut game, offerer, Request::Offer(TakeBack)).unwrap();
        assert_eq!(
            ask(&mut game, offerer, Request::Accept(TakeBack)),
            Err(Refusal::NoOffer.into())
        );
        assert_eq!(
            ask(&mut game, offerer.other(), Request::Accept(Draw)),
            Err(Refusal::NoOffer.into())
        );
        assert_eq!(moves(&game), "A1 C1 A2");
        ask(&mut game, offerer.other(), Request::Accept(TakeBack)).unwrap();
        assert_eq!((moves(&game), game.is_turn_of(offerer)), (left.into(), true));
    }
    let mut dealt = hosted("opening_moves = 2\nmoves = 'A1 C1'");
    assert_eq!(
        ask(&mut dealt, Guest, Request::Offer(TakeBack)),
        Err(Refusal::NothingToUndo.into())
    );
}

#[test]
fn an_offer_lapses_with_the_others_move_and_a_take_back_with_any() {
    for (offer, outlasts_own_move) in [(Draw, true), (Hints, true), (TakeBack, false)] {
        let mut game = hosted("A1 C1");
        ask(&mut game, Host, Request::Offer(offer)).unwrap();
        ask(&mut game, Host, play("A2")).unwrap();
        assert_eq!(game.offer().is_some(), outlasts_own_move);
        ask(&mut game, Guest, play("C2")).unwrap();
        assert_eq!(game.offer(), None);
    }
}

#[test]
fn nobody_can_be_pestered() {
    let mut game = hosted("A1");
    ask(&mut game, Guest, Request::Offer(Draw)).unwrap();
    assert_eq!(ask(&mut game, Guest, Request::Offer(Hints)), Err(Denial::AwaitingAnswer));
    assert_eq!(ask(&mut game, Host, Request::Decline), Ok(vec![News::Declined(Host, Draw)]));
    assert_eq!(ask(&mut game, Guest, Request::Offer(Draw)), Err(Denial::AlreadyOffered));
    let mut withdrawn = 0;
    while ask(&mut game, Guest, Request::Offer(Hints)).is_ok() {
        assert_eq!(
            ask(&mut game, Guest, Request::Decline),
            Ok(vec![News::Withdrawn(Guest, Hints)])
        );
        withdrawn += 1;
    }
    assert_eq!(withdrawn, 3);
    ask(&mut game, Guest, play("C1")).unwrap();
    ask(&mut game, Guest, Request::Offer(Draw)).unwrap();
}

#[test]
fn one_offer_cannot_be_swapped_for_another_under_the_others_yes() {
    let ways: [fn(&mut HostedGame); 3] = [
        |game| _ = ask(game, Guest, Request::Decline),
        |game| _ = ask(game, Guest, play("C2")),
        |game| {
            game.set_guest(Presence::Gone);
            ask(game, Guest, Request::SitDown).unwrap();
        },
    ];
    for end_the_offer in ways {
        let mut game = hosted("A1 C1 A2");
        ask(&mut game, Guest, Request::Offer(TakeBack)).unwrap();
        end_the_offer(&mut game);
        assert_eq!(ask(&mut game, Guest, Request::Offer(Draw)), Err(Denial::WithdrewAnother));
    }
}

#[test]
fn a_rematch_changes_sides_and_keeps_names_score_and_clock_but_not_hints() {
    let mut game = hosted("south = 'Ana'\nnorth = 'Ben'\nclock = '5+3'\nmoves = 'A1'");
    assert_eq!(ask(&mut game, Host, Request::Offer(Rematch)), Err(Denial::NotOver));
    ask(&mut game, Host, Request::Offer(Hints)).unwrap();
    assert_eq!(ask(&mut game, Guest, Request::Offer(Hints)), Ok(vec![News::HintsAgreed]));
    ask(&mut game, Guest, Request::Resign).unwrap();
    assert!(ask(&mut game, Guest, Request::Offer(TakeBack)).is_err());
    ask(&mut game, Guest, Request::Offer(Rematch)).unwrap();
    assert_eq!(
        ask(&mut game, Host, Request::Accept(Rematch)),
        Ok(vec![News::NewGame, News::Paused])
    );

    let details = game.session().details();
    assert_eq!((game.side_of(Host), game.has_hints()), (Side::North, false));
    assert_eq!(game.name_of(Host), Team::named("Ana").as_ref());
    assert_eq!(details.series.unwrap().before.wins, [0, 1]);
    assert_eq!(HostedGame::resume(&game.session().record(), None, 1).side_of(Host), Side::North);
}

#[test]
fn only_the_mover_works_the_clock_and_it_waits_for_the_sowing() {
    let mut game = hosted("clock = '1+0'\nmoves = ''");
    let left = |game: &mut HostedGame, seconds| {
        game.pass_time(seconds * SECOND);
        game.session().times_left().unwrap().map(|time| time.as_secs())
    };
    assert_eq!(left(&mut game, 5), [60, 60]);
    for request in [Request::Unpause, Request::Pause, Request::Sowing(true)] {
        assert_eq!(ask(&mut game, Guest, request), Err(Denial::NotYourClock));
    }
    ask(&mut game, Host, Request::Unpause).unwrap();
    assert_eq!(left(&mut game, 5), [55, 60]);
    ask(&mut game, Host, play("A1")).unwrap();
    ask(&mut game, Guest, Request::Sowing(true)).unwrap();
    assert_eq!(left(&mut game, 5), [55, 60]);
    ask(&mut game, Guest, Request::Sowing(false)).unwrap();
    assert_eq!(left(&mut game, 60), [55, 0]);
    assert_eq!(game.session().game().outcome(), Some(Outcome::Time(Side::South)));
}

#[test]
fn either_player_can_ask_for_a_pause_and_the_clock_runs_until_it_is_granted() {
    for asker in [Host, Guest] {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        assert_eq!(
            ask(&mut game, asker, Request::Offer(Offer::Pause)),
            Err(Denial::NoRunningClock)
        );
        ask(&mut game, Host, Request::Unpause).unwrap();
        ask(&mut game, asker, Request::Offer(Offer::Pause)).unwrap();
        assert_eq!(game.running_clock(), Some(Side::South));
        assert_eq!(
            ask(&mut game, asker.other(), Request::Accept(Offer::Pause)),
            Ok(vec![News::Paused])
        );
    }
}

#[test]
fn an_absent_guest_loses_no_time_and_holds_up_only_their_own_move() {
    for absence in [Presence::Silent, Presence::Gone] {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        ask(&mut game, Host, Request::Unpause).unwrap();
        game.set_guest(absence);
        assert_eq!(game.running_clock(), Some(Side::South));
        assert_eq!(ask(&mut game, Host, Request::Offer(Draw)), Err(Denial::GuestIsAway));
        ask(&mut game, Host, play("A1")).unwrap();
        assert!(!game.pass_time(600 * SECOND));
        ask(&mut game, Guest, Request::SitDown).unwrap();
        assert_eq!(game.running_clock(), None);
        assert_eq!(ask(&mut game, Guest, Request::Unpause), Ok(vec![News::Unpaused]));
    }
}

#[test]
fn a_name_is_given_once_and_is_short_and_harmless() {
    let name = |text: &str| Request::Name(Team::named(text).unwrap());
    for (typed, kept) in [
        ("\x1b[2J\u{202e}Ben\n".into(), "?[2J?Ben".into()),
        ("東".repeat(1000), "東".repeat(11) + "…"),
        ("a".to_owned() + &"\u{301}".repeat(1000), "a".to_owned() + &"\u{301}".repeat(23)),
    ] {
        let mut game = hosted("moves = ''");
        assert_eq!(ask(&mut game, Guest, name(&typed)), Ok(vec![News::Named(Guest)]));
        assert_eq!(game.name_of(Guest).unwrap().as_str(), kept);
        assert_eq!(ask(&mut game, Guest, name("Ana")), Err(Denial::AlreadyNamed));
    }
    let mut game = hosted("south = 'Ana'\nmoves = ''");
    assert_eq!(ask(&mut game, Guest, name("ANA")), Err(Denial::NameIsTaken));
    ask(&mut game, Guest, Request::Resign).unwrap();
    assert!(ask(&mut game, Guest, name("Ben")).is_err(), "a finished game is not rewritten");
}

/// `pick` chooses the kind of request, and then the hole or the offer.
fn any_request(game: &HostedGame, pick: usize) -> Request {
    let (offer, legal) = (
        [TakeBack, Draw, Hints, Offer::Pause, Rematch][pick / 16 % 5],
        game.session().game().legal_moves(),
    );
    match pick % 16 {
        0..6 if !legal.is_empty() => Request::Play(legal[pick / 16 % legal.len()]),
        0..9 => Request::Offer(offer),
        9 | 10 => Request::Accept(game.offer().map_or(offer, |(_, offer)| offer)),
        11 => Request::Decline,
        12 => Request::Pause,
        13 => Request::Sowing(pick % 32 < 16),
        14 if pick % 64 < 16 => Request::Resign,
        _ => Request::SitDown,
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn alone_the_guest_can_only_add_their_move_or_lose(
        picks in prop::collection::vec(0..1024usize, 0..40),
        start in prop::sample::select(vec!["", "A1", "A1 C1", "A1 C1 A2"]),
    ) {
        let mut game = hosted(&format!("clock = '1+0'\nmoves = '{start}'"));
        for pick in picks {
            let request = any_request(&game, pick);
            _ = ask(&mut game, Guest, request);
        }
        let played = game.session().game();
        let added = &played.moves()[start.split_whitespace().count()..];
        prop_assert!(moves(&game).starts_with(start) && !game.has_hints());
        prop_assert!(added.len() <= 1 && added.iter().all(|hole| hole.owner() == Side::North));
        prop_assert!(matches!(played.outcome(), None | Some(Outcome::Resignation(Side::South))));
    }

    #[test]
    fn whoever_follows_the_news_is_in_step_however_seldom_they_look(
        steps in prop::collection::vec((any::<bool>(), 0..1024usize, prop::bool::weighted(0.3)), 0..120),
    ) {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        let (mut seen, mut followed) = (game.clone(), Vec::new());
        for (is_host, pick, looks) in steps {
            let (before, request) = (game.clone(), any_request(&game, pick));
            if game.apply(if is_host { Host } else { Guest }, request, TODAY).is_err() {
                prop_assert_eq!(game.news_since(&before), []);
            }
            if !looks {
                continue;
            }
            for news in game.news_since(&std::mem::replace(&mut seen, game.clone())) {
                match news {
                    News::NewGame => followed.clear(),
                    News::TakenBack(length) => followed.truncate(length),
                    News::Played(index) => followed.push(game.session().game().moves()[index]),
                    _ => {}
                }
            }
            prop_assert_eq!(&followed, game.session().game().moves());
        }
    }
}
