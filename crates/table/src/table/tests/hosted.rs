use hus_record::Team;

use super::{
    OfferKind::{Draw, Hints, Rematch, TakeBack},
    Role::{Guest, Host},
    *,
};

const SECOND: Duration = Duration::from_secs(1);

/// Returns a hosted table on which the host is South and the guest is already seated.
fn hosted(text: &str) -> Table {
    let mut game = resumed(text).hosted(None);
    ask(&mut game, Guest, Command::SitDown).unwrap();
    game
}

fn ask(game: &mut Table, from: Role, command: Command) -> Result<Vec<Event>, Refusal> {
    let side = game.side_for(from, &command).unwrap();
    events_of(game, |game| game.apply(side, command))
}

/// Answers the pending offer with `answer`: `Command::Accept` or `Command::Decline`.
fn reply(
    game: &mut Table,
    from: Role,
    answer: fn(Offer) -> Command,
) -> Result<Vec<Event>, Refusal> {
    ask(game, from, answer(game.offer().unwrap()))
}

fn other(role: Role) -> Role {
    if role == Host { Guest } else { Host }
}

fn moves(game: &Table) -> String {
    game.game().moves().iter().join(" ")
}

#[test]
fn each_person_moves_only_their_own_stones_in_their_own_turn() {
    let mut game = hosted("moves = ''");
    assert_eq!(ask(&mut game, Guest, play("A1")), Err(Refusal::NotYourTurn));
    assert!(ask(&mut game, Host, play("C1")).is_err());
    assert_eq!(ask(&mut game, Host, play("A1")), Ok(vec![Event::Played(0)]));
    assert_eq!(ask(&mut game, Host, play("C1")), Err(Refusal::NotYourTurn));
    ask(&mut game, Host, Command::Resign).unwrap();
    assert_eq!(game.game().outcome(), Some(Outcome::Resignation(Side::North)));
}

#[test]
fn a_saved_game_against_a_program_is_hosted_between_people() {
    let game = hosted("north = 'best'\nmoves = 'A1'");
    assert_eq!(game.players(), &[Player::Human, Player::Human]);
}

#[test]
fn a_take_back_goes_to_before_the_offerers_last_move_once_it_is_accepted() {
    for (offerer, left) in [(Host, "A1 C1"), (Guest, "A1")] {
        let mut game = hosted("A1 C1 A2");
        ask(&mut game, offerer, Command::Offer(TakeBack)).unwrap();
        assert_eq!(reply(&mut game, offerer, Command::Accept), Err(Refusal::NoOffer));
        assert_eq!(moves(&game), "A1 C1 A2");
        reply(&mut game, other(offerer), Command::Accept).unwrap();
        assert_eq!((moves(&game), game.is_turn_of(offerer)), (left.into(), true));
    }
    let mut dealt = hosted("opening_moves = 2\nmoves = 'A1 C1'");
    assert_eq!(ask(&mut dealt, Guest, Command::Offer(TakeBack)), Err(Refusal::NothingToUndo));
}

#[test]
fn an_offer_lapses_with_the_others_move_and_a_take_back_with_any() {
    for (offer, outlasts_own_move) in [(Draw, true), (Hints, true), (TakeBack, false)] {
        let mut game = hosted("A1 C1");
        ask(&mut game, Host, Command::Offer(offer)).unwrap();
        ask(&mut game, Host, play("A2")).unwrap();
        assert_eq!(game.offer().is_some(), outlasts_own_move);
        ask(&mut game, Guest, play("C2")).unwrap();
        assert_eq!(game.offer(), None);
    }
}

#[test]
fn nobody_can_be_pestered() {
    let mut game = hosted("A1");
    ask(&mut game, Guest, Command::Offer(Draw)).unwrap();
    assert_eq!(ask(&mut game, Guest, Command::Offer(Hints)), Err(Refusal::AwaitingAnswer));
    assert_eq!(reply(&mut game, Host, Command::Decline), Ok(vec![Event::Declined(South, Draw)]));
    assert_eq!(ask(&mut game, Guest, Command::Offer(Draw)), Err(Refusal::AlreadyOffered));
    let mut withdrawn = 0;
    while ask(&mut game, Guest, Command::Offer(Hints)).is_ok() {
        assert_eq!(reply(&mut game, Guest, Command::Decline), Ok(vec![Event::Withdrawn(North)]));
        withdrawn += 1;
    }
    assert_eq!(withdrawn, 3);
    ask(&mut game, Guest, play("C1")).unwrap();
    ask(&mut game, Guest, Command::Offer(Draw)).unwrap();
}

#[test]
fn one_offer_cannot_be_swapped_for_another_under_the_others_yes() {
    let ways: [fn(&mut Table); 3] = [
        |game| _ = reply(game, Guest, Command::Decline),
        |game| _ = ask(game, Guest, play("C2")),
        |game| {
            game.set_guest(Presence::Gone);
            ask(game, Guest, Command::SitDown).unwrap();
        },
    ];
    for end_the_offer in ways {
        let mut game = hosted("A1 C1 A2");
        ask(&mut game, Guest, Command::Offer(TakeBack)).unwrap();
        end_the_offer(&mut game);
        assert_eq!(ask(&mut game, Guest, Command::Offer(Draw)), Err(Refusal::WithdrewAnother));
    }
}

#[test]
fn a_rematch_changes_sides_and_keeps_names_score_and_clock_but_not_hints() {
    let mut game = hosted("south = 'Ana'\nnorth = 'Ben'\nclock = '5+3'\nmoves = 'A1'");
    assert_eq!(ask(&mut game, Host, Command::Offer(Rematch)), Err(Refusal::NotOver));
    ask(&mut game, Host, Command::Offer(Hints)).unwrap();
    assert_eq!(ask(&mut game, Guest, Command::Offer(Hints)), Ok(vec![Event::HintsAgreed]));
    ask(&mut game, Guest, Command::Resign).unwrap();
    assert!(ask(&mut game, Guest, Command::Offer(TakeBack)).is_err());
    ask(&mut game, Guest, Command::Offer(Rematch)).unwrap();
    assert_eq!(reply(&mut game, Host, Command::Accept), Ok(vec![Event::NewGame, Event::Paused]));

    let details = game.details();
    assert_eq!((game.own_side(Host), game.allows_hints(true)), (Some(North), false));
    assert_eq!(game.name_of(Host), Team::named("Ana").as_ref());
    assert_eq!(details.series.unwrap().before.wins, [0, 1]);
    assert_eq!(Table::resume(&game.record(), 1).hosted(None).own_side(Host), Some(North));
}

#[test]
fn only_the_mover_works_the_clock_and_it_waits_for_the_sowing() {
    let mut game = hosted("clock = '1+0'\nmoves = ''");
    let left = |game: &mut Table, seconds| {
        game.pass_time(seconds * SECOND);
        game.times_left().unwrap().map(|time| time.as_secs())
    };
    assert_eq!(left(&mut game, 5), [60, 60]);
    for request in [Command::Unpause, Command::Pause, Command::Sowing(true)] {
        assert_eq!(ask(&mut game, Guest, request), Err(Refusal::NotYourClock));
    }
    ask(&mut game, Host, Command::Unpause).unwrap();
    assert_eq!(left(&mut game, 5), [55, 60]);
    ask(&mut game, Host, play("A1")).unwrap();
    ask(&mut game, Guest, Command::Sowing(true)).unwrap();
    assert_eq!(left(&mut game, 5), [55, 60]);
    ask(&mut game, Guest, Command::Sowing(false)).unwrap();
    assert_eq!(left(&mut game, 60), [55, 0]);
    assert_eq!(game.game().outcome(), Some(Outcome::Time(Side::South)));
}

#[test]
fn either_player_can_ask_for_a_pause_and_the_clock_runs_until_it_is_granted() {
    for asker in [Host, Guest] {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        assert_eq!(
            ask(&mut game, asker, Command::Offer(OfferKind::Pause)),
            Err(Refusal::NoRunningClock)
        );
        ask(&mut game, Host, Command::Unpause).unwrap();
        ask(&mut game, asker, Command::Offer(OfferKind::Pause)).unwrap();
        assert_eq!(game.running_clock(), Some(Side::South));
        assert_eq!(reply(&mut game, other(asker), Command::Accept), Ok(vec![Event::Paused]));
    }
}

#[test]
fn an_absent_guest_loses_no_time_and_holds_up_only_their_own_move() {
    for absence in [Presence::Silent, Presence::Gone] {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        ask(&mut game, Host, Command::Unpause).unwrap();
        game.set_guest(absence);
        assert_eq!(game.running_clock(), Some(Side::South));
        assert_eq!(ask(&mut game, Host, Command::Offer(Draw)), Err(Refusal::GuestIsAway));
        ask(&mut game, Host, play("A1")).unwrap();
        game.pass_time(600 * SECOND);
        ask(&mut game, Guest, Command::SitDown).unwrap();
        assert_eq!(game.running_clock(), None);
        assert_eq!(ask(&mut game, Guest, Command::Unpause), Ok(vec![Event::Unpaused]));
    }
}

#[test]
fn a_name_is_given_once_and_is_short_and_harmless() {
    let name = |text: &str| Command::Name(Team::named(text).unwrap());
    for (typed, kept) in [
        ("\x1b[2J\u{202e}Ben\n".into(), "?[2J?Ben".into()),
        ("東".repeat(1000), "東".repeat(11) + "…"),
        ("a".to_owned() + &"\u{301}".repeat(1000), "a".to_owned() + &"\u{301}".repeat(23)),
    ] {
        let mut game = hosted("moves = ''");
        assert_eq!(ask(&mut game, Guest, name(&typed)), Ok(vec![Event::Named(North)]));
        assert_eq!(game.name_of(Guest).unwrap().as_str(), kept);
        assert_eq!(ask(&mut game, Guest, name("Ana")), Err(Refusal::AlreadyNamed));
    }
    let mut game = hosted("south = 'Ana'\nmoves = ''");
    assert_eq!(ask(&mut game, Guest, name("ANA")), Err(Refusal::NameIsTaken));
    ask(&mut game, Guest, Command::Resign).unwrap();
    assert!(ask(&mut game, Guest, name("Ben")).is_err(), "a finished game is not rewritten");
}

#[test]
fn the_host_can_claim_a_game_only_after_the_guest_has_been_away_for_the_whole_wait() {
    let mut game = hosted("clock = '5+0'\nmoves = 'A1'");
    let nearly = WAIT_BEFORE_A_CLAIM - SECOND;
    for absence in [Presence::Silent, Presence::Gone] {
        ask(&mut game, Guest, Command::SitDown).unwrap();
        game.set_guest(absence);
        game.pass_time(nearly);
        assert_eq!(ask(&mut game, Host, Command::Claim), Err(Refusal::TooSoonToClaim));
    }
    let before = game.clone();
    game.pass_time(SECOND);
    assert_eq!(game.events_since(&before), [Event::Abandoned]);
    assert_eq!(ask(&mut game, Guest, Command::Claim), Err(Refusal::NotWhileHosted));
    ask(&mut game, Host, Command::Claim).unwrap();
    assert_eq!(game.game().outcome(), Some(Outcome::Forfeit(South)));

    let mut never_joined = resumed("moves = 'A1'").hosted(None);
    never_joined.pass_time(100 * WAIT_BEFORE_A_CLAIM);
    assert!(!never_joined.is_abandoned());
}

#[test]
fn others_see_only_what_the_invitation_tells() {
    let own =
        "title = 'secret'\nother_tags = ['Site: secret']\nsouth = 'secret'\nsouth_player = 'ugi'";
    let mut game = hosted(&format!("{own}\nmoves = '{{secret}} A1 (A2)'"));
    assert_eq!(game.record().to_string().matches("secret").count(), 4);
    let notes = Command::Annotate(game.record().tree().clone());
    assert_eq!(ask(&mut game, Guest, notes), Err(Refusal::NotWhileHosted));
    let seen = game.into_others_view().record().to_string();
    assert!(!["secret", "A2", "invitation"].iter().any(|own| seen.contains(own)), "{seen}");
}

/// Maps the random number `pick` to a command, including its hole or its kind of offer.
fn any_request(game: &Table, pick: usize) -> Command {
    let (offer, legal) = (
        [TakeBack, Draw, Hints, OfferKind::Pause, Rematch][pick / 16 % 5],
        game.game().legal_moves(),
    );
    match pick % 16 {
        0..6 if !legal.is_empty() => Command::Play(legal[pick / 16 % legal.len()]),
        0..9 => Command::Offer(offer),
        9 | 10 => game.offer().map_or(Command::Claim, Command::Accept),
        11 => game.offer().map_or(Command::Redo, Command::Decline),
        12 => Command::Pause,
        13 => Command::Sowing(pick % 32 < 16),
        14 if pick % 64 < 16 => Command::Resign,
        _ => Command::SitDown,
    }
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(300))]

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
        let played = game.game();
        let added = &played.moves()[start.split_whitespace().count()..];
        prop_assert!(moves(&game).starts_with(start) && !game.allows_hints(true));
        prop_assert!(added.len() <= 1 && added.iter().all(|hole| hole.owner() == Side::North));
        prop_assert!(matches!(played.outcome(), None | Some(Outcome::Resignation(Side::South))));
    }

    #[test]
    fn whoever_follows_the_events_is_in_step_however_seldom_they_look(
        steps in prop::collection::vec((any::<bool>(), 0..1024usize, prop::bool::weighted(0.3)), 0..120),
    ) {
        let mut game = hosted("clock = '1+0'\nmoves = ''");
        let (mut seen, mut followed) = (game.clone(), Vec::new());
        for (is_host, pick, looks) in steps {
            let (before, request) = (game.clone(), any_request(&game, pick));
            if ask(&mut game, if is_host { Host } else { Guest }, request).is_err() {
                prop_assert_eq!(game.events_since(&before), []);
            }
            if !looks {
                continue;
            }
            for news in game.events_since(&std::mem::replace(&mut seen, game.clone())) {
                match news {
                    Event::NewGame => followed.clear(),
                    Event::TakenBack(length) => followed.truncate(length),
                    Event::Played(index) => followed.push(game.game().moves()[index]),
                    _ => {}
                }
            }
            prop_assert_eq!(&followed, game.game().moves());
        }
    }
}
