use super::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn timed(keys: &str) -> Session {
    resumed(&format!("{keys}\nclock = '1+2'\nmoves = ''"))
}

fn left(session: &Session) -> [u64; 2] {
    session.details().clock.as_ref().unwrap().left.map(|left| left.as_secs())
}

fn after_thinking(request: &MoveRequest, thought: u64) -> Command {
    let Command::Answer(answer) = answer(request) else { unreachable!() };
    Command::Answer(MoveAnswer { thought: seconds(thought), ..answer })
}

#[test]
fn the_mover_is_charged_and_gains_the_increment_and_a_pause_charges_nobody() {
    let mut session = timed("");
    session.pass_time(seconds(10));
    session.apply(South, play("A1")).unwrap();
    session.pass_time(seconds(5));
    assert_eq!(left(&session), [52, 55]);
    session.apply(South, Command::Pause).unwrap();
    assert!(session.pass_time(seconds(1000)).is_empty());
    session.apply(North, play("C1")).unwrap();
    assert_eq!((left(&session), session.running_clock()), ([52, 57], Some(South)));
}

#[test]
fn a_flag_falls_at_zero_and_not_before_and_the_loss_is_saved_but_not_scored() {
    let mut session = timed("north = 'greedy'");
    assert!(session.pass_time(seconds(60) - Duration::from_nanos(1)).is_empty());
    let events = session.pass_time(Duration::from_nanos(1));
    assert!(matches!(events[..], [Event::Changed]));
    assert!(session.pass_time(seconds(1)).is_empty());
    let saved = resumed(&session.record().to_string());
    assert_eq!((saved.game().outcome(), left(&saved)), (Some(Outcome::Time(North)), [0, 60]));
}

#[test]
fn a_resumed_game_has_its_times_even_from_the_middle_of_a_turn() {
    let mut session = timed("");
    session.pass_time(Duration::from_millis(1234));
    session.apply(South, play("A1")).unwrap();
    session.pass_time(seconds(30));
    for text in [session.record().to_string(), session.record().to_move_text()] {
        assert_eq!(resumed(&text).details().clock, session.details().clock, "{text}");
    }
}

#[test]
fn undo_takes_back_only_the_increment_and_redo_returns_it() {
    let mut session = timed("");
    session.pass_time(seconds(10));
    session.apply(South, play("A1")).unwrap();
    session.pass_time(seconds(20));
    let before = session.details().clock.clone();
    session.apply(North, Command::Undo).unwrap();
    assert_eq!((left(&session), session.running_clock()), ([50, 40], Some(South)));
    session.apply(South, Command::Redo).unwrap();
    assert_eq!(session.details().clock, before);
}

#[test]
fn playing_on_after_a_fallen_flag_has_no_clock_but_the_rematch_has() {
    let mut session = timed("");
    session.pass_time(seconds(60));
    session.apply(South, Command::Undo).unwrap();
    assert!(!session.is_over() && !session.is_timed());
    assert_eq!(left(&session.rematch(TODAY)), [60, 60]);
}

#[test]
fn a_program_is_told_both_times_and_charged_the_lesser_of_the_two_measures() {
    // The seconds that the front end counts, those that the program thought, and what it has then.
    for (counted, reported, expected) in [(3, 10, 59), (30, 10, 52), (90, 59, 3), (1, 90, 61)] {
        let mut session = timed("north = 'greedy'");
        let request = request(session.apply(South, play("A1")).unwrap()).unwrap();
        let clocks = request.clocks.unwrap();
        assert_eq!((clocks.left, clocks.increment), ([62, 60].map(seconds), seconds(2)));
        assert!(session.pass_time(seconds(counted)).is_empty());
        session.apply(North, after_thinking(&request, reported)).unwrap();
        assert_eq!(left(&session), [62, expected]);
    }
}

#[test]
fn a_program_keeps_the_time_of_thinking_that_a_pause_or_quitting_throws_away() {
    let mut session = timed("south = 'greedy'");
    session.pass_time(seconds(100));
    assert_eq!(session.times_left(), Some([0, 60].map(seconds)));
    assert_eq!(left(&resumed(&session.record().to_string())), [60, 60]);
    session.apply(North, Command::Pause).unwrap();
    assert_eq!(session.times_left(), Some([60, 60].map(seconds)));
}

#[test]
fn a_new_game_on_a_clock_is_not_scored_either() {
    let players = [Player::Human, Player::Bot(Strength::Level6)];
    let mut session = Session::new(Game::new(Rules::default()), players, [None, None], 1, TODAY);
    assert!(score_on_resigning(session.clone()).is_some());
    session.set_clock("5+3".parse().ok());
    assert!(score_on_resigning(session).is_none());
}

#[test]
fn a_program_that_answers_too_late_loses_and_its_move_is_not_played() {
    let mut session = timed("south = 'greedy'");
    let request = request(session.start()).unwrap();
    session.pass_time(seconds(61));
    session.apply(South, after_thinking(&request, 61)).unwrap();
    assert_eq!(
        (session.game().outcome(), session.record().length()),
        (Some(Outcome::Time(North)), 0)
    );
}
