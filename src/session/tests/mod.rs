mod clock;
mod draws;
mod series;

use std::time::Duration;

use itertools::Itertools;
use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::*;
use crate::{
    bot::Strength,
    coach::practice::{GameResult, NextGame, ScoredGame, Uncounted},
    engine::{SearchRoot, Stop, chances},
    game::{Game, Outcome},
    player::{Forfeit, MoveAnswer, MoveRequest, Player},
    record::{Limit, MAX_MOVES, Record},
    rules::{
        HOLES, IllegalMove, Rules,
        Side::{self, North, South},
        Variant,
    },
    wording::names::Who,
};

const TODAY: Date = date(2026, 1, 1);

fn resumed(text: &str) -> Session {
    Session::resume(&Record::parse(text.as_bytes(), &Rules::default()).unwrap(), 0)
}

fn play(hole: &str) -> Command {
    Command::Play(hole.parse().unwrap())
}

fn request(events: Vec<Event>) -> Option<MoveRequest> {
    events.into_iter().find_map(|event| match event {
        Event::MoveWanted(request) => Some(request),
        _ => None,
    })
}

fn answer(request: &MoveRequest) -> Command {
    let (side, reply) = (request.game.position().turn(), Ok(request.game.legal_moves()[0]));
    Command::Answer(MoveAnswer {
        id: request.id,
        side,
        reply,
        thought: Duration::ZERO,
        offers_resignation: false,
        missing_options: Vec::new(),
        engine_name: None,
    })
}

/// The bot's move, with an offer to resign.
fn offer(request: &MoveRequest) -> Command {
    let Command::Answer(answer) = answer(request) else { unreachable!() };
    Command::Answer(MoveAnswer { offers_resignation: true, ..answer })
}

fn first_move(session: &Session) -> Command {
    Command::Play(session.game().legal_moves()[0])
}

fn score_on_resigning(mut session: Session) -> Option<ScoredGame> {
    let events = session.apply(session.keyboard_side(), Command::Resign).unwrap();
    events.into_iter().find_map(|event| match event {
        Event::Scored(scored) => Some(scored),
        _ => None,
    })
}

#[test]
fn a_program_is_asked_on_its_turn_and_only_then() {
    let mut session = resumed("north = 'greedy'\nmoves = ''");
    assert!(session.start().is_empty());
    let events = session.apply(South, play("A1")).unwrap();
    assert!(matches!(events[..], [Event::Changed, Event::Played(0), Event::MoveWanted(_)]));
    let events = session.apply(North, answer(&request(events).unwrap())).unwrap();
    assert!(matches!(events[..], [Event::Changed, Event::Played(1)]));
    assert!(request(resumed("south = 'greedy'\nmoves = ''").start()).is_some());
}

#[test]
fn a_seat_moves_only_for_itself_and_on_its_turn() {
    let mut people = resumed("moves = ''");
    assert_eq!(people.apply(North, play("A1")).unwrap_err(), Refusal::NotYourTurn);
    assert_eq!(people.apply(North, play("C1")).unwrap_err(), Refusal::NotYourTurn);
    let wrong_row = IllegalMove::OpponentsHole("C1".parse().unwrap());
    assert_eq!(people.apply(South, play("C1")).unwrap_err(), Refusal::Illegal(wrong_row));

    let mut bot_to_move = resumed("north = 'greedy'\nmoves = 'A1'");
    let asked = request(bot_to_move.start()).unwrap();
    assert_eq!(bot_to_move.apply(North, play("C1")).unwrap_err(), Refusal::NotYourTurn);
    assert_eq!(bot_to_move.apply(South, answer(&asked)).unwrap_err(), Refusal::NotYourTurn);
}

#[test]
fn either_seat_can_resign_whoever_is_to_move() {
    for side in Side::BOTH {
        let mut session = resumed("moves = 'A1'");
        session.apply(side, Command::Resign).unwrap();
        assert_eq!(session.game().outcome(), Some(Outcome::Resignation(side.opponent())));
        let again = session.apply(side.opponent(), Command::Resign).unwrap_err();
        assert_eq!(again, Refusal::Illegal(IllegalMove::GameOver));
    }
}

#[test]
fn an_answer_is_stale_after_an_undo_even_if_the_position_is_the_same_again() {
    let mut session = resumed("north = 'greedy'\nmoves = ''");
    let first = request(session.apply(South, play("A1")).unwrap()).unwrap();
    session.apply(South, Command::Undo).unwrap();
    let second = request(session.apply(South, play("A1")).unwrap()).unwrap();
    assert_eq!(session.apply(North, answer(&first)).unwrap_err(), Refusal::StaleAnswer);
    assert!(session.apply(North, answer(&second)).is_ok());
}

#[test]
fn against_a_bot_undo_and_redo_go_from_one_of_the_persons_turns_to_the_next() {
    let mut session = resumed("south = 'greedy'\nmoves = 'A1 C1 A2'");
    session.apply(North, Command::Undo).unwrap();
    assert_eq!(session.game().moves().len(), 1);
    let refusal = session.apply(North, Command::Undo).unwrap_err();
    assert_eq!(refusal, Refusal::NothingToUndo, "the bot's first move is not the person's");
    let events = session.apply(North, Command::Redo).unwrap();
    assert!(matches!(events[..], [Event::Changed, Event::Replayed(1), Event::Replayed(2)]));
}

#[test]
fn two_programs_wait_after_an_undo_until_they_are_told_to_go_on() {
    let mut session = resumed("south = 'greedy'\nnorth = 'random'\nmoves = 'A1 C1'");
    let events = session.apply(South, Command::Undo).unwrap();
    assert!(matches!(events[..], [Event::Changed, Event::Paused]));
    assert_eq!(
        request(session.apply(South, Command::Unpause).unwrap()).unwrap().game.moves().len(),
        1
    );
}

#[test]
fn a_forfeit_loses_the_game_and_says_why() {
    let mut session = resumed("south = 'greedy'\nmoves = ''");
    let (id, reply) = (
        request(session.start()).unwrap().id,
        Err(Forfeit::Ended { expected: "ugiok", status: None, last_words: None }),
    );
    let events = session
        .apply(
            South,
            Command::Answer(MoveAnswer {
                id,
                side: South,
                reply,
                thought: Duration::ZERO,
                offers_resignation: false,
                missing_options: Vec::new(),
                engine_name: None,
            }),
        )
        .unwrap();
    assert!(matches!(events[1], Event::Forfeited(South, Forfeit::Ended { .. })));
    assert_eq!(session.game().outcome(), Some(Outcome::Forfeit(North)));
}

#[test]
fn a_team_takes_its_moves_in_rotation() {
    let session = resumed("south = ['Ana', 'Ben']\nmoves = ''");
    let team = session.details().names[0].as_ref().unwrap();
    assert_eq!([0, 2, 4].map(|index| team.mover(index).unwrap()), ["Ana", "Ben", "Ana"]);
}

#[test]
fn a_record_cannot_seat_a_command_and_keeps_what_it_said() {
    let session = resumed("south = 'ugi:rm x'\nnorth_player = 'ugi:rm x'\nmoves = ''");
    assert!(session.players().iter().all(|player| !player.is_program()));
    assert_eq!(session.substituted_side(), Some(North));
    assert!(session.record().to_string().contains("north_player = \"ugi:rm x\""));
}

#[test]
fn only_a_games_first_ending_is_scored() {
    let mut session = resumed("north = 'level2'\nmoves = 'A1'");
    let events = session.apply(South, Command::Resign).unwrap();
    assert!(matches!(
        events[..],
        [
            Event::Changed,
            Event::Scored(ScoredGame {
                bot: Strength::Level2,
                result: GameResult::Lost,
                helped: false,
                ..
            })
        ]
    ));
    session.apply(South, Command::Undo).unwrap();
    assert!(matches!(session.apply(South, Command::Resign).unwrap()[..], [Event::Changed]));
}

#[test]
fn a_resignation_that_is_taken_back_goes_on_as_a_new_game_that_is_never_scored() {
    let mut session = resumed("north = 'level2'\nmoves = 'A1 C1'");
    let id = session.details().id;
    session.apply(South, Command::Resign).unwrap();
    assert!(matches!(session.apply(South, Command::Undo).unwrap()[0], Event::Branched));
    let saved = session.record();
    assert!(
        session.is_reopened()
            && id.is_some()
            && saved.details.id.is_some()
            && saved.details.id != id
    );
    assert_eq!(score_on_resigning(resumed(&saved.to_string())), None);
}

#[test]
fn stepping_back_through_a_finished_game_saves_nothing_until_a_new_move_is_made() {
    let mut session = resumed("start = '0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s'\nmoves = 'A4 D2'");
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo, Command::Undo] {
        session.apply(South, command).unwrap();
        assert_eq!(session.record_to_save(), None);
    }
    session.apply(North, first_move(&session)).unwrap();
    assert!(session.record_to_save().unwrap().details.played_on);
}

#[test]
fn undone_moves_survive_saving_and_another_move_in_their_place() {
    let mut session = resumed("moves = 'A1 C1 A2'");
    for _ in 0..2 {
        session.apply(South, Command::Undo).unwrap();
    }
    let text = session.record().to_string();
    let mut reopened = resumed(&text);
    while reopened.apply(South, Command::Redo).is_ok() {}
    assert_eq!(reopened.game().moves().iter().join(" "), "A1 C1 A2");
    session.apply(North, play("C2")).unwrap();
    assert!(!session.can_redo());
    assert!(session.record().to_string().contains("1. A1 2. C2 (2. C1 3. A2)"));
}

#[test]
fn redoing_moves_that_were_only_tried_counts_as_help() {
    let mut session = resumed("north = 'level3'\nmoves = 'A1 C1 (C1 A2 D1)'");
    session.apply(South, Command::Redo).unwrap();
    assert!(session.game().moves().len() == 4 && session.details().helped);
}

#[test]
fn a_move_stays_credited_to_whoever_played_it() {
    let mut session = resumed("south = 'Ana'\nnorth = 'random'\nmoves = 'A1 C1 A2 C2'");
    let movers = |session: &Session| {
        let reopened = resumed(&session.record().to_string());
        let mover = |index| Who::moving(reopened.details(), Side::BOTH[index % 2], index);
        [1, 3, 5].map(mover).iter().join(" ")
    };
    session.seat([None, Some(Player::Bot(Strength::Greedy))]);
    assert_eq!(movers(&session), "Guineafowl Guineafowl Hyena");
    session.apply(South, Command::Undo).unwrap();
    let asked = request(session.apply(South, first_move(&session)).unwrap()).unwrap();
    session.apply(North, answer(&asked)).unwrap();
    assert_eq!(movers(&session), "Guineafowl Hyena Hyena");
    session.seat([None, Some(Player::Human)]);
    assert_eq!(movers(&session), "Guineafowl Hyena North");
}

#[test]
fn a_person_who_moves_for_an_absent_engine_is_credited_and_the_engine_itself_is_no_takeover() {
    let text = "north = 'sh'\nnorth_player = 'ugi'\nmoves = 'A1 C1 A2'";
    let mut session = resumed(text);
    session.apply(North, first_move(&session)).unwrap();
    let movers = [1, 3].map(|index| Who::moving(session.details(), North, index).to_string());
    assert_eq!(movers, ["sh", "North"]);
    for (program, is_takeover) in [("sh", false), ("other", true)] {
        let mut session = resumed(text);
        session.seat([None, Some(Player::Ugi(vec![program.into()]))]);
        assert_eq!(session.details().played_on, is_takeover);
    }
}

#[test]
fn copies_of_a_game_without_an_id_get_the_same_one() {
    let id = |text| resumed(text).details().id.unwrap();
    assert_eq!(id("moves = 'A1 C1'"), id("# a copy\r\nmoves = \"a1 c1\""));
    assert_ne!(id("moves = 'A1 C1'"), id("moves = 'A1 C2'"));
}

#[test]
fn a_game_stops_at_the_longest_that_can_be_read() {
    let rules = "[rules]\nvariant = 'owela'\nholes = 32\ntruce = 1000000";
    let empty = resumed(&format!("moves = ''\n{rules}"));
    let (mut game, mut rng) = (Game::clone(empty.game()), fastrand::Rng::with_seed(1));
    while game.moves().len() < MAX_MOVES - 1 {
        game.play(rng.choice(game.legal_moves()).unwrap()).unwrap();
    }
    let players = [Player::Bot(Strength::Random), Player::Human];
    let mut session = Session::new(game, players, [None, None], 0, TODAY);
    assert!(request(session.apply(North, first_move(&session)).unwrap()).is_none());
    assert_eq!(
        session.apply(North, first_move(&session)).unwrap_err(),
        Refusal::PastLimit(Limit::Moves)
    );
}

#[test]
fn undo_stops_at_the_opening() {
    for players in
        ["", "north = 'greedy'", "south = 'greedy'", "south = 'greedy'\nnorth = 'greedy'"]
    {
        let mut session = resumed(&format!("{players}\nopening_moves = 2\nmoves = 'A1 C1 A2 C2'"));
        while session.apply(session.keyboard_side(), Command::Undo).is_ok() {}
        let kept = if players == "south = 'greedy'" { 3 } else { 2 };
        assert_eq!((session.game().moves().len(), session.can_undo()), (kept, false), "{players}");
        assert_eq!(session.game().opening_length(), 2);
    }
}

#[test]
fn help_is_remembered_in_the_record_and_keeps_a_game_off_the_ladder() {
    let against_a_bot = || resumed("north = 'level2'\nmoves = 'A1 C1'");
    assert_eq!(score_on_resigning(against_a_bot()).unwrap().uncounted(), None);
    for help in [Command::TakeHelp, Command::Undo] {
        let mut session = against_a_bot();
        let events = session.apply(South, help.clone()).unwrap();
        assert!(matches!(events.last(), Some(Event::Helped)));
        let reopened = resumed(&session.record().to_string());
        assert_eq!(score_on_resigning(reopened).unwrap().uncounted(), Some(Uncounted::Helped));

        let mut people = resumed("moves = 'A1 C1'");
        people.apply(South, help).unwrap();
        assert!(!people.details().helped);
    }
}

#[test]
fn a_game_taken_over_from_another_is_never_scored_even_when_resumed() {
    let original = resumed("opening_moves = 2\nmoves = 'A1 C1'");
    let game = Game::clone(original.game());
    assert_eq!(game.truncated(1).opening_length(), 0);
    let bot = Player::Bot(Strength::Best);
    let mut played_on = Session::new(game, [Player::Human, bot.clone()], [None, None], 0, TODAY);
    played_on.take_over_from(original.details());
    let mut reseated = resumed("north = 'random'\nmoves = 'A1 C1'");
    reseated.seat([None, Some(Player::Bot(Strength::Random))]);
    assert!(reseated.climbs_unless_helped(), "that is the same opponent");
    reseated.seat([None, Some(bot)]);
    for session in [played_on, reseated] {
        let reopened = resumed(&session.record().to_string());
        assert_eq!(score_on_resigning(session), None);
        assert_eq!(score_on_resigning(reopened), None);
    }
}

#[test]
fn an_offer_to_resign_is_announced_once_and_stands_only_while_it_is_renewed() {
    let mut session = resumed("north = 'greedy'\nmoves = ''\n[rules]\nholes = 16");
    let mut announced = Vec::new();
    for reply in [offer, offer, answer, offer] {
        let asked = request(session.apply(South, first_move(&session)).unwrap()).unwrap();
        assert_eq!(session.apply(South, Command::AcceptResignation).unwrap_err(), Refusal::NoOffer);
        let events = session.apply(North, reply(&asked)).unwrap();
        let is_announced = matches!(events.last(), Some(Event::ResignationOffered(North)));
        announced.push((is_announced, session.resignation_offered().is_some()));
    }
    assert_eq!(announced, [(true, true), (false, true), (false, false), (true, true)]);
    assert_eq!(session.apply(North, Command::AcceptResignation).unwrap_err(), Refusal::NoOffer);
    let events = session.apply(South, Command::AcceptResignation).unwrap();
    assert!(matches!(events[1], Event::Scored(ScoredGame { result: GameResult::Won, .. })));
    assert_eq!(session.game().outcome(), Some(Outcome::Resignation(South)));
}

#[test]
fn the_next_practice_game_follows_the_ladder_in_all_that_the_player_has_not_chosen() {
    let (first, later) = (
        NextGame { bot: Strength::Random, side: South },
        NextGame { bot: Strength::Greedy, side: North },
    );
    let free = PracticePlan::on(Rules::default());
    let fixed = PracticePlan { bot: Some(Strength::Level5), side: Some(South), ..free };
    for (plan, expected) in
        [(free, later), (fixed, NextGame { bot: Strength::Level5, side: South })]
    {
        let session = Session::practice(plan, first, 1, TODAY);
        let next = session.next_game(later, TODAY);
        assert_eq!(next.practice_game(), Some(expected));
        assert!(matches!(next.start()[0], Event::Opened));
        assert_ne!(next.game().moves(), session.game().moves());
        assert_eq!(score_on_resigning(next).unwrap().uncounted(), None);
    }
}

#[test]
fn a_resumed_practice_game_goes_on_up_the_ladder() {
    let session = resumed("north = 'level2'\nopening_moves = 2\nmoves = 'A1 C1'");
    for (suggested, bot) in
        [(Strength::Level3, Strength::Level3), (Strength::Random, Strength::Level2)]
    {
        let next = session.next_game(NextGame { bot: suggested, side: North }, TODAY);
        assert_eq!(next.practice_game(), Some(NextGame { bot, side: North }));
    }
}

#[test]
fn fair_openings_on_the_default_board_are_level_varied_and_repeated_by_their_seed() {
    let deal = |seed| Opening::Fair.deal(Rules::default(), seed);
    let games = Vec::from_iter((0..40).map(deal));
    for game in &games {
        let chance =
            chances::of_mover(&SearchRoot::now(game), chances::CHANCE_NODES, &Stop::default());
        assert!((0.4..=0.6).contains(&chance), "{chance} after {:?}", game.moves());
    }
    assert!(games.iter().map(Game::moves).unique().count() >= 36);
    assert_eq!(games.iter().map(|game| game.position().turn()).unique().count(), 2);
    assert_eq!(deal(7).moves(), games[7].moves());
}

#[test]
fn every_board_has_an_opening_that_leaves_a_game_to_play() {
    for (variant, holes) in Variant::ALL.into_iter().cartesian_product(HOLES.step_by(2)) {
        let game = Opening::Fair.deal(Rules::with_holes(variant, holes).unwrap(), 1);
        assert!(game.outcome().is_none() && !game.has_begun(), "{variant} {holes}");
        assert!(game.opening_length() >= 5, "{variant} {holes}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    /// Answers may be to any request made so far.
    #[test]
    fn any_command_from_either_seat_at_any_time_keeps_the_session_whole(
        seats in prop::array::uniform2(prop::sample::select(&["human", "random"][..])),
        clock in prop::sample::select(&["", "1+1"][..]),
        steps in prop::collection::vec((0..2usize, 0..24u8, 0..100usize), 0..120),
    ) {
        let [south, north] = seats;
        let mut session = resumed(&format!(
            "south_player = '{south}'\nnorth_player = '{north}'\nclock = '{clock}'\nmoves = ''\n[rules]\nholes = 4"
        ));
        let (mut requests, mut scores) = (Vec::from_iter(request(session.start())), 0);
        for (side, kind, pick) in steps {
            let legal = Vec::from_iter(session.game().position().legal_moves());
            let command = match kind {
                0 => Command::Resign,
                1 => Command::Pause,
                2 | 3 => Command::Unpause,
                4 | 5 => Command::Undo,
                6 => Command::Redo,
                7 if !requests.is_empty() => answer(&requests[pick % requests.len()]),
                8..12 if !requests.is_empty() => answer(&requests[requests.len() - 1]),
                12 if !requests.is_empty() => offer(&requests[requests.len() - 1]),
                13 => Command::AcceptResignation,
                14 => Command::TakeHelp,
                15 => Command::OfferDraw,
                16 => Command::AcceptDraw,
                17 => Command::DeclineDraw,
                18 => {
                    session.pass_time(Duration::from_secs(pick as u64));
                    continue;
                }
                _ => legal.get(pick % legal.len().max(1)).map_or(play("A1"), |&hole| Command::Play(hole)),
            };
            let (before, could) = (session.record(), (session.can_undo(), session.can_redo()));
            let result = session.apply(Side::BOTH[side], command.clone());
            match command {
                Command::Undo => prop_assert_eq!(result.is_ok(), could.0),
                Command::Redo => prop_assert_eq!(result.is_ok(), could.1),
                _ => {}
            }
            let Ok(events) = result else {
                prop_assert_eq!(session.record(), before);
                continue;
            };
            let says_changed = events.iter().any(|event| matches!(event, Event::Changed | Event::Helped));
            prop_assert_eq!(says_changed, session.record() != before);
            scores += events.iter().filter(|event| matches!(event, Event::Scored(..))).count();
            if let Some(clock) = &session.details().clock {
                prop_assert_eq!(clock.after_moves.len(), session.game().moves().len());
            }
            let asked = request(events);
            let leaves_request = matches!(command, Command::TakeHelp | Command::OfferDraw | Command::DeclineDraw);
            prop_assert_eq!(asked.is_some(), session.awaits_program() && !leaves_request);
            requests.extend(asked);
        }
        prop_assert!(scores <= 1);
    }
}
