use super::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn timed(keys: &str) -> Table {
    resumed(&format!("{keys}\nclock = '1+2'\nmoves = ''"))
}

fn left(table: &Table) -> [u64; 2] {
    table.details().clock.as_ref().unwrap().left.map(|left| left.as_secs())
}

fn after_thinking(table: &Table, thought: u64) -> MoveAnswer {
    MoveAnswer { thought: seconds(thought), ..answer(table) }
}

#[test]
fn the_mover_is_charged_and_gains_the_increment_and_a_pause_charges_nobody() {
    let mut table = timed("");
    table.pass_time(seconds(10));
    table.apply(South, play("A1")).unwrap();
    table.pass_time(seconds(5));
    assert_eq!(left(&table), [52, 55]);
    table.apply(South, Command::Pause).unwrap();
    table.pass_time(seconds(1000));
    table.apply(North, play("C1")).unwrap();
    assert_eq!((left(&table), table.running_clock()), ([52, 57], Some(South)));
}

#[test]
fn a_flag_falls_at_zero_and_not_before_and_the_loss_is_saved_but_not_scored() {
    let mut table = timed("north = 'greedy'");
    table.pass_time(seconds(60) - Duration::from_nanos(1));
    let before = table.clone();
    assert!(!table.is_over());
    table.pass_time(Duration::from_nanos(1));
    assert_eq!(table.events_since(&before), [Event::Ended]);
    table.pass_time(seconds(1));
    let saved = resumed(&table.record().to_string());
    assert_eq!((saved.game().outcome(), left(&saved)), (Some(Outcome::Time(North)), [0, 60]));
}

#[test]
fn a_resumed_game_has_its_times_even_from_the_middle_of_a_turn() {
    let mut table = timed("");
    table.pass_time(Duration::from_millis(1234));
    table.apply(South, play("A1")).unwrap();
    table.pass_time(seconds(30));
    for text in [table.record().to_string(), table.record().to_move_text()] {
        assert_eq!(resumed(&text).details().clock, table.details().clock, "{text}");
    }
}

#[test]
fn undo_takes_back_only_the_increment_and_redo_returns_it() {
    let mut table = timed("");
    table.pass_time(seconds(10));
    table.apply(South, play("A1")).unwrap();
    table.pass_time(seconds(20));
    let before = table.details().clock.clone();
    send(&mut table, UNDO).unwrap();
    assert_eq!((left(&table), table.running_clock()), ([50, 40], Some(South)));
    table.apply(South, Command::Redo).unwrap();
    assert_eq!(table.details().clock, before);
}

#[test]
fn playing_on_after_a_fallen_flag_has_no_clock_but_the_rematch_has() {
    let mut table = timed("");
    table.pass_time(seconds(60));
    table.apply(South, UNDO).unwrap();
    assert!(!table.is_over() && !table.is_timed());
    send(&mut table, Command::Resign).unwrap();
    assert_eq!(left(&rematch(table)), [60, 60]);
}

#[test]
fn a_program_is_told_both_times_and_charged_the_lesser_of_the_two_measures() {
    // In seconds: the table's wait, the program's reported thinking time, and the time that the
    // program should have left.
    for (counted, reported, expected) in [(3, 10, 59), (30, 10, 52), (90, 59, 3), (1, 90, 61)] {
        let mut table = timed("north = 'greedy'");
        table.apply(South, play("A1")).unwrap();
        let clocks = table.move_wanted().unwrap().clocks.unwrap();
        assert_eq!((clocks.left, clocks.increment), ([62, 60].map(seconds), seconds(2)));
        table.pass_time(seconds(counted));
        table.take_answer(after_thinking(&table, reported)).unwrap();
        assert_eq!(left(&table), [62, expected]);
    }
}

#[test]
fn a_program_keeps_the_time_of_thinking_that_a_pause_or_quitting_throws_away() {
    let mut table = timed("south = 'greedy'");
    table.pass_time(seconds(100));
    assert_eq!(table.times_left(), Some([0, 60].map(seconds)));
    assert_eq!(left(&resumed(&table.record().to_string())), [60, 60]);
    table.apply(North, Command::Pause).unwrap();
    assert_eq!(table.times_left(), Some([60, 60].map(seconds)));
}

#[test]
fn a_new_game_on_a_clock_is_not_scored_either() {
    let players = [Player::Human, Player::Bot(Strength::Level6)];
    let mut table = Table::new(Game::new(Rules::default()), players, [None, None], 1);
    assert!(score_on_resigning(table.clone()).is_some());
    table.set_clock("5+3".parse().ok());
    assert!(score_on_resigning(table).is_none());
}

#[test]
fn a_program_that_answers_too_late_loses_and_its_move_is_not_played() {
    let mut table = timed("south = 'greedy'");
    table.pass_time(seconds(61));
    table.take_answer(after_thinking(&table, 61)).unwrap();
    assert_eq!((table.game().outcome(), table.record().length()), (Some(Outcome::Time(North)), 0));
}

#[test]
fn an_increment_that_was_spent_is_not_earned_again_even_after_saving() {
    let mut table = resumed("clock = '0.05+30'\nmoves = ''");
    for (thought, hole) in [(1, "A1"), (1, "C1")] {
        table.pass_time(seconds(thought));
        send(&mut table, play(hole)).unwrap();
    }
    table.pass_time(seconds(3));
    for command in [UNDO, UNDO, Command::Redo, Command::Redo] {
        table = resumed(&table.record().to_string());
        send(&mut table, command).unwrap();
    }
    assert_eq!(left(&table), [29, 32]);
}

#[test]
fn with_no_minutes_the_first_move_has_the_increment() {
    let mut table = resumed("clock = '0+5'\nmoves = ''");
    table.pass_time(seconds(4));
    send(&mut table, play("A1")).unwrap();
    assert_eq!(left(&table), [6, 5]);
}
