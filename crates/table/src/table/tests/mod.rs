mod clock;
mod draws;
mod hosted;
mod paste;
mod series;

use std::time::Duration;

use hus_engine::{Budget, Engine, Proved, SearchRoot, Stop};
use hus_record::{Aid, Limit, MAX_MOVES, Record};
use hus_rules::{
    Game, HOLES, IllegalMove, Outcome, Rules,
    Side::{self, North, South},
    Strength, Variant,
};
use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::{
    coach::practice::{GameResult, NextGame, ScoredGame, Uncounted},
    opening::Opening,
    player::{Forfeit, MoveAnswer, Player},
    wording::names::PlayerName,
};

const UNDO: Command = Command::Offer(OfferKind::TakeBack);
const DRAW: Command = Command::Offer(OfferKind::Draw);

fn resumed(text: &str) -> Table {
    Table::resume(&Record::parse(text.as_bytes(), &Rules::default()).unwrap(), 0)
}

fn play(hole: &str) -> Command {
    Command::Play(hole.parse().unwrap())
}

/// Applies `change`, and returns the events that it causes.
fn events_of(
    table: &mut Table,
    change: impl FnOnce(&mut Table) -> Result<(), Refusal>,
) -> Result<Vec<Event>, Refusal> {
    let before = table.clone();
    change(table).map(|()| table.events_since(&before))
}

/// Applies a command as the host, and returns the events that it causes.
fn send(table: &mut Table, command: Command) -> Result<Vec<Event>, Refusal> {
    let side = table.side_for(Role::Host, &command).unwrap();
    events_of(table, |table| table.apply(side, command))
}

/// Returns an answer to the table's current move request that plays the first legal move.
fn answer(table: &Table) -> MoveAnswer {
    let request = table.move_wanted().unwrap();
    MoveAnswer {
        id: request.id,
        side: table.turn(),
        reply: Ok(request.game.legal_moves()[0]),
        thought: Duration::ZERO,
        offers_resignation: false,
        missing_options: Vec::new(),
        engine_name: None,
    }
}

fn first_move(table: &Table) -> Command {
    Command::Play(table.game().legal_moves()[0])
}

fn score_on_resigning(mut table: Table) -> Option<ScoredGame> {
    send(&mut table, Command::Resign).unwrap().into_iter().find_map(|event| match event {
        Event::Scored(scored) => Some(scored),
        _ => None,
    })
}

/// Sends a `command` that asks for another game, supplies any opening that it needs, and returns
/// the table with the new game.
fn next_game(mut table: Table, command: Command) -> Table {
    send(&mut table, command).unwrap();
    if let Some(deal) = table.opening_wanted() {
        table.take_opening(deal());
    }
    assert!(!table.is_over());
    table
}

fn rematch(table: Table) -> Table {
    next_game(table, Command::Offer(OfferKind::Rematch))
}

#[test]
fn a_program_is_asked_on_its_turn_and_only_then() {
    let mut table = resumed("north = 'greedy'\nmoves = ''");
    assert!(table.move_wanted().is_none());
    assert_eq!(send(&mut table, play("A1")), Ok(vec![Event::Played(0)]));
    table.take_answer(answer(&table)).unwrap();
    assert!(table.move_wanted().is_none() && table.game().moves().len() == 2);
    assert!(resumed("south = 'greedy'\nmoves = ''").move_wanted().is_some());
}

#[test]
fn a_seat_moves_only_for_itself_and_on_its_turn() {
    let mut people = resumed("moves = ''");
    assert_eq!(people.apply(North, play("A1")), Err(Refusal::NotYourTurn));
    assert_eq!(people.apply(North, play("C1")), Err(Refusal::NotYourTurn));
    let wrong_row = IllegalMove::OpponentsHole("C1".parse().unwrap());
    assert_eq!(people.apply(South, play("C1")), Err(Refusal::Illegal(wrong_row)));

    let mut bot_to_move = resumed("north = 'greedy'\nmoves = 'A1'");
    assert_eq!(bot_to_move.apply(North, play("C1")), Err(Refusal::NotYourTurn));
    assert_eq!(send(&mut bot_to_move, play("C1")), Err(Refusal::NotYourTurn));
}

#[test]
fn either_seat_can_resign_whoever_is_to_move() {
    for side in Side::BOTH {
        let mut table = resumed("moves = 'A1'");
        table.apply(side, Command::Resign).unwrap();
        assert_eq!(table.game().outcome(), Some(Outcome::Resignation(side.opponent())));
        assert_eq!(table.apply(side.opponent(), Command::Resign), Err(Refusal::GAME_OVER));
    }
}

#[test]
fn an_answer_is_stale_after_an_undo_even_if_the_position_is_the_same_again() {
    let mut table = resumed("north = 'greedy'\nmoves = 'A1'");
    let first = answer(&table);
    for command in [UNDO, play("A1")] {
        send(&mut table, command).unwrap();
    }
    assert_eq!(table.take_answer(first), Err(Refusal::StaleAnswer));
    assert_eq!(table.take_answer(answer(&table)), Ok(()));
}

#[test]
fn against_a_bot_undo_and_redo_go_from_one_of_the_persons_turns_to_the_next() {
    let mut table = resumed("south = 'greedy'\nmoves = 'A1 C1 A2'");
    assert_eq!(send(&mut table, UNDO), Ok(vec![Event::TakenBack(1), Event::Helped]));
    let again = send(&mut table, UNDO);
    assert_eq!(again, Err(Refusal::NothingToUndo), "the bot's first move is not the person's");
    assert_eq!(send(&mut table, Command::Redo), Ok(vec![Event::Played(1), Event::Played(2)]));
}

#[test]
fn two_programs_wait_after_an_undo_until_they_are_told_to_go_on() {
    let mut table = resumed("south = 'greedy'\nnorth = 'random'\nmoves = 'A1 C1'");
    assert_eq!(send(&mut table, UNDO), Ok(vec![Event::TakenBack(1), Event::Paused]));
    assert!(table.move_wanted().is_none());
    send(&mut table, Command::Unpause).unwrap();
    assert_eq!(table.move_wanted().unwrap().game.moves().len(), 1);
}

#[test]
fn a_forfeit_loses_the_game_and_says_why() {
    let mut table = resumed("south = 'greedy'\nmoves = ''");
    let forfeit = Forfeit::Ended { expected: "ugiok", status: None, last_words: None };
    table.take_answer(MoveAnswer { reply: Err(forfeit.clone()), ..answer(&table) }).unwrap();
    assert_eq!(table.forfeit(), Some(&(South, forfeit)));
    assert_eq!(table.game().outcome(), Some(Outcome::Forfeit(North)));
}

#[test]
fn a_team_takes_its_moves_in_rotation() {
    let table = resumed("south = ['Ana', 'Ben']\nmoves = ''");
    let team = table.details().names[0].as_ref().unwrap();
    assert_eq!([0, 2, 4].map(|index| team.mover(index).unwrap()), ["Ana", "Ben", "Ana"]);
}

#[test]
fn a_record_cannot_seat_a_command_and_keeps_what_it_said() {
    let table = resumed("south = 'ugi:rm x'\nnorth_player = 'ugi:rm x'\nmoves = ''");
    assert!(table.players().iter().all(|player| !player.is_program()));
    assert_eq!(table.substituted_side(), Some(North));
    assert!(table.record().to_string().contains("north_player = \"ugi:rm x\""));
}

#[test]
fn only_a_games_first_ending_is_scored() {
    let mut table = resumed("north = 'level2'\nmoves = 'A1'");
    let ScoredGame { bot, result, helped, .. } = score_on_resigning(table.clone()).unwrap();
    assert_eq!((bot, result, helped), (Strength::Level2, GameResult::Lost, false));
    for command in [Command::Resign, UNDO] {
        send(&mut table, command).unwrap();
    }
    assert_eq!(send(&mut table, Command::Resign), Ok(vec![Event::Ended]));
}

#[test]
fn a_resignation_that_is_taken_back_goes_on_as_a_new_game_that_is_never_scored() {
    let mut table = resumed("north = 'level2'\nmoves = 'A1 C1'");
    let id = table.details().id;
    table.apply(South, Command::Resign).unwrap();
    assert_eq!(send(&mut table, UNDO).unwrap()[0], Event::Branched);
    let saved = table.record();
    assert!(
        table.is_reopened() && id.is_some() && saved.details.id.is_some() && saved.details.id != id
    );
    assert_eq!(score_on_resigning(resumed(&saved.to_string())), None);
}

#[test]
fn a_resignation_taken_back_leaves_a_series_to_resume_unless_it_decided_the_series() {
    for (best_of, is_reopened) in [(3, false), (1, true)] {
        let mut table = resumed("moves = 'A1 C1'");
        table.set_best_of(Some(best_of));
        table.apply(South, Command::Resign).unwrap();
        send(&mut table, UNDO).unwrap();
        assert!(table.is_looking_back());
        assert_eq!(table.is_reopened(), is_reopened, "best of {best_of}");
    }
}

#[test]
fn stepping_back_through_a_finished_game_saves_nothing_until_a_new_move_is_made() {
    let mut table = resumed("start = '0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s'\nmoves = 'A4 D2'");
    for command in [UNDO, UNDO, Command::Redo, Command::Redo, UNDO] {
        send(&mut table, command).unwrap();
        assert!(table.is_looking_back());
    }
    table.apply(North, first_move(&table)).unwrap();
    assert!(!table.is_looking_back() && table.details().played_on);
}

#[test]
fn undone_moves_survive_saving_and_another_move_in_their_place() {
    let mut table = resumed("moves = 'A1 C1 A2'");
    for _ in 0..2 {
        send(&mut table, UNDO).unwrap();
    }
    let text = table.record().to_string();
    let mut reopened = resumed(&text);
    while reopened.apply(South, Command::Redo).is_ok() {}
    assert_eq!(reopened.game().moves().iter().join(" "), "A1 C1 A2");
    table.apply(North, play("C2")).unwrap();
    assert!(!table.can_redo());
    assert!(table.record().to_string().contains("1. A1 2. C2 (2. C1 3. A2)"));
}

#[test]
fn redoing_moves_that_were_only_tried_counts_as_help() {
    let mut table = resumed("north = 'level3'\nmoves = 'A1 C1 (C1 A2 D1)'");
    table.apply(South, Command::Redo).unwrap();
    assert!(table.game().moves().len() == 4 && table.details().helped);
}

#[test]
fn a_move_stays_credited_to_whoever_played_it() {
    let mut table = resumed("south = 'Ana'\nnorth = 'random'\nmoves = 'A1 C1 A2 C2'");
    let movers = |table: &Table| {
        let reopened = resumed(&table.record().to_string());
        let mover = |index| PlayerName::moving(reopened.details(), Side::BOTH[index % 2], index);
        [1, 3, 5].map(mover).iter().map(PlayerName::label).join(" ")
    };
    table.seat([None, Some(Player::Bot(Strength::Greedy))]);
    assert_eq!(movers(&table), "Guineafowl Guineafowl Hyena");
    table.apply(South, UNDO).unwrap();
    table.apply(South, first_move(&table)).unwrap();
    table.take_answer(answer(&table)).unwrap();
    assert_eq!(movers(&table), "Guineafowl Hyena Hyena");
    table.seat([None, Some(Player::Human)]);
    assert_eq!(movers(&table), "Guineafowl Hyena North");
}

#[test]
fn a_person_who_moves_for_an_absent_engine_is_credited_and_the_engine_itself_is_no_takeover() {
    let text = "north = 'sh'\nnorth_player = 'ugi'\nmoves = 'A1 C1 A2'";
    let mut table = resumed(text);
    table.apply(North, first_move(&table)).unwrap();
    let movers =
        [1, 3].map(|index| PlayerName::moving(table.details(), North, index).label().to_owned());
    assert_eq!(movers, ["sh", "North"]);
    for (program, is_takeover) in [("sh", false), ("other", true)] {
        let mut table = resumed(text);
        table.seat([None, Some(Player::Ugi(vec![program.into()]))]);
        assert_eq!(table.details().played_on, is_takeover);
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
    let mut table = Table::new(game, players, [None, None], 0);
    table.apply(North, first_move(&table)).unwrap();
    assert!(table.move_wanted().is_none());
    assert_eq!(
        table.apply(North, first_move(&table)).unwrap_err(),
        Refusal::PastLimit(Limit::Moves)
    );
}

#[test]
fn undo_stops_at_the_opening() {
    for players in
        ["", "north = 'greedy'", "south = 'greedy'", "south = 'greedy'\nnorth = 'greedy'"]
    {
        let mut table = resumed(&format!("{players}\nopening_moves = 2\nmoves = 'A1 C1 A2 C2'"));
        while send(&mut table, UNDO).is_ok() {}
        let kept = if players == "south = 'greedy'" { 3 } else { 2 };
        assert_eq!(table.game().moves().len(), kept, "{players}");
        assert_eq!(table.game().opening_length(), 2);
    }
}

#[test]
fn help_is_remembered_in_the_record_and_keeps_a_game_off_the_ladder() {
    let against_a_bot = || resumed("north = 'level2'\nmoves = 'A1 C1'");
    assert_eq!(score_on_resigning(against_a_bot()).unwrap().uncounted(), None);
    for help in [Command::TakeHelp, UNDO] {
        let mut table = against_a_bot();
        let events = send(&mut table, help.clone()).unwrap();
        assert!(matches!(events.last(), Some(Event::Helped)));
        let reopened = resumed(&table.record().to_string());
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
    let mut played_on = Table::new(game, [Player::Human, bot.clone()], [None, None], 0);
    played_on.take_over_from(original.details());
    let mut reseated = resumed("north = 'random'\nmoves = 'A1 C1'");
    reseated.seat([None, Some(Player::Bot(Strength::Random))]);
    assert!(reseated.counts_for_ladder_unless_helped(), "that is the same opponent");
    reseated.seat([None, Some(bot)]);
    for table in [played_on, reseated] {
        let reopened = resumed(&table.record().to_string());
        assert_eq!(score_on_resigning(table), None);
        assert_eq!(score_on_resigning(reopened), None);
    }
}

#[test]
fn an_offer_to_resign_is_announced_once_and_stands_only_while_it_is_renewed() {
    let mut table = resumed("north = 'greedy'\nmoves = ''\n[rules]\nholes = 16");
    let mut announced = Vec::new();
    for offers_resignation in [true, true, false, true] {
        table.apply(South, first_move(&table)).unwrap();
        assert_eq!(table.offer(), None);
        let reply = MoveAnswer { offers_resignation, ..answer(&table) };
        let events = events_of(&mut table, |table| table.take_answer(reply)).unwrap();
        announced.push((matches!(events.last(), Some(Event::Offered(_))), table.offer().is_some()));
    }
    assert_eq!(announced, [(true, true), (false, true), (false, false), (true, true)]);
    let accept = Command::Accept(table.offer().unwrap());
    assert_eq!(table.apply(North, accept.clone()), Err(Refusal::NoOffer));
    let events = send(&mut table, accept).unwrap();
    assert!(matches!(events[1], Event::Scored(ScoredGame { result: GameResult::Won, .. })));
    assert_eq!(table.game().outcome(), Some(Outcome::Resignation(South)));
}

#[test]
fn the_next_practice_game_follows_the_ladder_in_all_that_the_player_has_not_chosen() {
    let (first, later) = (
        NextGame { bot: Strength::Random, side: South },
        NextGame { bot: Strength::Level2, side: North },
    );
    let free = PracticePlan::on(Rules::default());
    let fixed = PracticePlan { bot: Some(Strength::Level5), side: Some(South), ..free };
    for (plan, expected) in
        [(free, later), (fixed, NextGame { bot: Strength::Level5, side: South })]
    {
        let mut table = Table::practice(plan, plan.game(first), plan.game(first).deal(1), 1);
        send(&mut table, Command::Resign).unwrap();
        let next = next_game(table.clone(), Command::Practise(later));
        assert_eq!(next.practice_game(), Some(expected));
        assert!(next.game().is_just_dealt());
        assert_ne!(next.game().moves(), table.game().moves());
        assert_eq!(score_on_resigning(next).unwrap().uncounted(), None);
    }
}

#[test]
fn the_rungs_go_from_the_usual_start_to_long_rows_and_never_seat_the_player_on_a_loss() {
    let free = PracticePlan::on(Rules::default());
    let game = |plan: PracticePlan, bot| {
        let PracticeGame { side, rules, opening, .. } = plan.game(NextGame { bot, side: South });
        (side, rules.holes(), opening)
    };
    assert_eq!(game(free, Strength::Level1), (North, 8, Opening::Usual));
    assert_eq!(game(free, Strength::Level3), (South, 8, Opening::Fair));
    assert_eq!(game(free, Strength::Level4), (South, 12, Opening::Fair));
    let on_eight = PracticePlan { keeps_holes: true, ..free };
    assert_eq!(game(on_eight, Strength::Best), (South, 8, Opening::Fair));
    let as_south = PracticePlan { side: Some(South), ..free };
    assert_eq!(game(as_south, Strength::Level1), (South, 8, Opening::Fair));
    let unsolved = PracticePlan::on(Rules::new(Variant::Owela).with_lift(true));
    assert_eq!(game(unsolved, Strength::Random), (South, 8, Opening::Fair));
    let owela = PracticePlan::on(Rules::new(Variant::Owela));
    assert_eq!(game(owela, Strength::Random), (South, 8, Opening::Usual));
}

#[test]
fn a_resumed_practice_game_goes_on_with_the_ladder() {
    let mut table = resumed("north = 'level4'\nmoves = 'A1 C1'\n[rules]\nholes = 12");
    send(&mut table, Command::Resign).unwrap();
    let next = NextGame { bot: Strength::Greedy, side: North };
    let table = next_game(table, Command::Practise(next));
    assert_eq!((table.practice_game(), table.game().rules().holes()), (Some(next), 8));
}

#[test]
fn a_game_records_the_most_aid_seen_after_the_first_move_and_keeps_it_when_resumed() {
    let players = [Player::Human, Player::Bot(Strength::Level2)];
    let mut table = Table::new(Game::new(Rules::default()), players, [None, None], 0);
    send(&mut table, Command::UseAid(Aid::Threats)).unwrap();
    send(&mut table, Command::Play("A1".parse().unwrap())).unwrap();
    assert_eq!(score_on_resigning(table.clone()).unwrap().aid, Aid::None);
    for aid in [Aid::Preview, Aid::None] {
        send(&mut table, Command::UseAid(aid)).unwrap();
    }
    assert_eq!(score_on_resigning(resumed(&table.record().to_string())).unwrap().aid, Aid::Preview);
    let unknown = resumed("north = 'level2'\nmoves = 'A1 C1'");
    assert_eq!(score_on_resigning(unknown).unwrap().aid, Aid::Threats);
}

#[test]
fn fair_openings_are_level_leave_a_choice_and_do_not_seat_the_player_on_a_loss() {
    let seat = |seed: u64| [None, Some(South), Some(North)][seed as usize % 3];
    let deal = |seed| Opening::Fair.deal_for(Rules::default(), seat(seed), seed);
    let games: Vec<Game> = (0..12).into_par_iter().map(deal).collect();
    games.par_iter().enumerate().for_each(|(seed, game)| {
        let root = SearchRoot::now(game);
        let analysis = Engine::default().analyse(&root, &Budget::hint(), &Stop::default(), |_| {});
        let analysis = analysis.unwrap();
        let best = analysis.moves().iter().map(|found| found.chance).fold(0.0, f64::max);
        let playable = analysis.moves().iter().filter(|found| best - found.chance <= 0.15);
        assert!((0.38..=0.62).contains(&best) && playable.count() >= 3, "{:?}", game.moves());
        if let Some(side) = seat(seed as u64) {
            let lost = if side == root.position.turn() { Proved::Loss } else { Proved::Win };
            assert_ne!(analysis.proved(), Some(lost), "{:?}", game.moves());
        }
    });
    assert!(games.iter().map(Game::moves).unique().count() >= 10);
    assert_eq!(games.iter().map(|game| game.position().turn()).unique().count(), 2);
    assert_eq!(deal(6).moves(), games[6].moves());
}

#[test]
fn short_and_long_boards_have_an_opening_that_leaves_a_game_to_play() {
    // Games end soonest on the shortest rows, so those are all tried.
    for (variant, holes) in Variant::ALL.into_iter().cartesian_product([4, 6, 8, *HOLES.end()]) {
        let game = Opening::Fair.deal(Rules::with_holes(variant, holes).unwrap(), 1);
        assert!(game.outcome().is_none() && !game.has_begun(), "{variant} {holes}");
        assert!(game.opening_length() >= 5, "{variant} {holes}");
    }
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(300))]

    /// A program's answer may be to any request made so far, so stale answers are tested too.
    #[test]
    fn any_command_from_either_seat_at_any_time_keeps_the_session_whole(
        seats in prop::array::uniform2(prop::sample::select(&["human", "random"][..])),
        clock in prop::sample::select(&["", "1+1"][..]),
        steps in prop::collection::vec((0..2usize, 0..24u8, 0..100usize), 0..120),
    ) {
        let [south, north] = seats;
        let mut table = resumed(&format!(
            "south_player = '{south}'\nnorth_player = '{north}'\nclock = '{clock}'\nmoves = ''\n[rules]\nholes = 4"
        ));
        let (mut answers, mut scores) = (Vec::new(), 0);
        for (side, kind, pick) in steps {
            answers.extend(table.move_wanted().map(|_| answer(&table)));
            let (legal, offer) = (table.game().legal_moves(), table.offer());
            let before = table.clone();
            let command = match kind {
                0 => Command::Resign,
                1 => Command::Pause,
                2 | 3 => Command::Unpause,
                4 | 5 => UNDO,
                6 => Command::Redo,
                7 => Command::TakeHelp,
                8 => DRAW,
                9 | 10 => offer.map_or(Command::Claim, Command::Accept),
                11 => offer.map_or(Command::SitDown, Command::Decline),
                _ => legal.get(pick % legal.len().max(1)).map_or(play("A1"), |&hole| Command::Play(hole)),
            };
            let result = match (kind, answers.last().cloned()) {
                (12, _) => {
                    table.pass_time(Duration::from_secs(pick as u64));
                    continue;
                }
                (13, Some(_)) => table.take_answer(answers[pick % answers.len()].clone()),
                (14..19, Some(last)) => table.take_answer(MoveAnswer { offers_resignation: kind == 14, ..last }),
                _ => table.apply(Side::BOTH[side], command),
            };
            let events = table.events_since(&before);
            prop_assert!(result.is_ok() || events.is_empty() && table.record() == before.record());
            prop_assert_eq!(table.has_changed_since(&before) && result.is_ok(), table.record() != before.record());
            scores += events.iter().filter(|event| matches!(event, Event::Scored(..))).count();
            if let Some(clock) = &table.details().clock {
                prop_assert_eq!(clock.after_moves.len(), table.game().moves().len());
            }
        }
        prop_assert!(scores <= 1);
    }
}
