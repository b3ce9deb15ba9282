use hus_engine::{ForcedWins, Limits, Search, SearchRoot, Stop, bot::greediest, score::WIN};
use hus_rules::{Hole, Rules, Side, Variant};
use itertools::Itertools;
use jiff::civil::{Date, date};
use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::coach::hint::Basis;

const TODAY: Date = date(2026, 12, 25);
const TOMORROW: Date = date(2026, 12, 26);

/// Returns each forced-win puzzle, with the number of moves that its win takes.
fn wins() -> Vec<(&'static Puzzle, u32)> {
    let with_moves = |puzzle: &'static Puzzle| match puzzle.goal {
        Goal::Win { moves, .. } => Some((puzzle, moves)),
        _ => None,
    };
    PUZZLES.iter().filter_map(with_moves).collect()
}

fn solution(puzzle: &Puzzle) -> Hole {
    Attempt::new(puzzle).find_hint(&Stop::default()).unwrap().hole
}

fn wrong_moves(puzzle: &Puzzle) -> impl Iterator<Item = Hole> {
    puzzle.position.legal_moves().filter(|hole| !puzzle.answers().contains(hole))
}

/// Plays `hole` and the reply to it, and records any score in `history`.
fn try_move(attempt: &mut Attempt, hole: Hole, history: &mut History, today: Date) {
    let mut score = attempt.play(hole);
    if attempt.awaits_response() {
        score = attempt.respond(attempt.find_response(&Stop::default()).unwrap()).1.or(score);
    }
    for change in history.changes(&attempt.puzzle, score, today) {
        history.apply(&change);
    }
}

/// Gives a right or a wrong answer to the puzzle that the collection offers first, and returns it.
fn answer(collection: Collection, is_right: bool, history: &mut History, today: Date) -> Puzzle {
    let puzzle = collection.next_puzzle(history, today, &[]).unwrap();
    let hole = if is_right { solution(&puzzle) } else { wrong_moves(&puzzle).next().unwrap() };
    try_move(&mut Attempt::new(&puzzle), hole, history, today);
    puzzle
}

#[test]
fn ids_count_up_and_the_wins_keep_theirs() {
    assert!(PUZZLES.iter().zip(1..).all(|(puzzle, id)| puzzle.id() == Some(id)));
    assert_eq!(wins().last().unwrap().0.id(), Some(FIRST_THEMED_ID - 1));
    assert_eq!(wins().len(), 240);
}

#[test]
fn every_win_has_exactly_one_fastest_first_move() {
    wins().par_iter().for_each(|&(puzzle, moves)| {
        let search = ForcedWins { rules: &puzzle.rules, stop: &Stop::default() };
        assert_eq!(search.fastest_win(&puzzle.position, moves), Ok(Some(moves)), "{puzzle:?}");
        let solutions = search.winning_moves(&puzzle.position, moves).unwrap();
        assert_eq!(solutions.len(), 1, "{puzzle:?}");
        assert!(moves > 1 || puzzle.first_cursor() != Some(solutions[0]), "{puzzle:?}");
    });
}

#[test]
fn the_engine_finds_the_fastest_win_on_one_thread_and_a_win_on_two() {
    for (index, (puzzle, moves)) in wins().into_iter().filter(|win| win.1 <= 3).enumerate() {
        let mut search = Search::default();
        search.threads = 1 + index % 2;
        let found =
            search.best(&SearchRoot::new(puzzle.rules, puzzle.position), &Limits::nodes(300_000));
        let (score, fastest) = (found.unwrap().score(), WIN - (2 * moves as i32 - 1));
        // What two threads prune depends on their timing, so they may settle for a slower win.
        let slack = if search.threads == 1 { 0 } else { 20 };
        assert!((fastest - slack..=fastest).contains(&score), "{score} in {puzzle:?}");
    }
}

#[test]
fn the_wins_are_graded_and_not_solved_by_greed() {
    assert!(wins().is_sorted_by_key(|win| win.1));
    for (moves, variant) in (1..=5).cartesian_product([Variant::Hus, Variant::Owela]) {
        assert!(Collection::WinIn(moves).puzzles().any(|one| one.rules.variant() == variant));
    }
    let hard = Vec::from_iter(wins().into_iter().filter(|win| win.1 >= 3).map(|win| win.0));
    let is_greedy = |one: &Puzzle| greediest(&one.rules, &one.position).contains(&solution(one));
    assert!(hard.par_iter().filter(|puzzle| is_greedy(puzzle)).count() < hard.len() / 3);
}

#[test]
fn the_themed_puzzles_are_different_and_level_or_behind() {
    assert!(Collection::Mixed.puzzles().count() >= 300);
    assert!(PUZZLES.iter().map(|puzzle| puzzle.position.fingerprint()).all_unique());
    for puzzle @ Puzzle { position, .. } in Collection::Mixed.puzzles() {
        assert!(position.total(Side::South) <= position.total(Side::North), "{puzzle:?}");
        assert!(puzzle.first_cursor().is_some_and(|cursor| cursor != solution(puzzle)));
    }
}

#[test]
fn a_fresh_search_agrees_with_a_sample_of_the_answers() {
    let sample = Vec::from_iter(Collection::Mixed.puzzles().step_by(10));
    sample.par_iter().for_each(|puzzle| {
        let root = SearchRoot::new(puzzle.rules, puzzle.position);
        let found = Search::default().best(&root, &Limits::nodes(200_000)).unwrap();
        assert_eq!(found.best(), solution(puzzle), "{puzzle:?}");
    });
}

#[test]
fn nearly_every_try_at_a_themed_puzzle_is_given_a_reason() {
    let unexplained = |puzzle: &&Puzzle| {
        let (mut attempt, mut history) = (Attempt::new(puzzle), History::default());
        let hole = wrong_moves(puzzle).next().unwrap();
        try_move(&mut attempt, hole, &mut history, TODAY);
        let AttemptState::Wrong { wrong_answer, .. } = attempt.state() else {
            panic!("{attempt:?}")
        };
        let is_deep = matches!(wrong_answer, WrongAnswer::Worse(it) if it.reason.is_none());
        assert_eq!(attempt.undo(), Some(hole));
        try_move(&mut attempt, puzzle.answers()[0], &mut history, TODAY);
        let AttemptState::Found { answer, counts } = attempt.state() else { panic!("{attempt:?}") };
        assert!(!counts && history.solved.is_empty(), "{attempt:?}");
        is_deep || matches!(&answer.basis, Basis::Beats(it) if it.reason.is_none())
    };
    let sample = Vec::from_iter(Collection::Mixed.puzzles().step_by(5));
    assert!(sample.par_iter().copied().filter(unexplained).count() <= sample.len() / 20);
}

#[test]
fn a_hint_speaks_of_the_task() {
    for puzzle in Collection::Mixed.puzzles().filter(|it| it.theme() != Some(Theme::Decline)) {
        let hint = Attempt::new(puzzle).find_hint(&Stop::default()).unwrap();
        let theme = match hint.basis {
            Basis::Captures(_) => Theme::BigCapture,
            Basis::Defends { .. } => Theme::Defence,
            Basis::ThreatensTwice(_) => Theme::DoubleThreat,
            _ => panic!("{hint:?}"),
        };
        assert_eq!((Some(theme), hint.hole), (puzzle.theme(), puzzle.answers()[0]));
    }
}

#[test]
fn a_quiet_wrong_move_is_played_out_until_it_shows() {
    let mut attempt = Attempt::new(&PUZZLES[440]);
    try_move(&mut attempt, "A7".parse().unwrap(), &mut History::default(), TODAY);
    assert!(attempt.comparison().unwrap().reason.is_some());
}

#[test]
fn a_win_is_solved_as_soon_as_nothing_is_left_to_find() {
    let (mut attempt, mut history) = (Attempt::new(&PUZZLES[48]), History::default());
    try_move(&mut attempt, solution(&PUZZLES[48]), &mut history, TODAY);
    assert_eq!(attempt.state(), AttemptState::Won { is_over: false, counts: true });
    assert_eq!(Vec::from_iter(history.solved), [49]);
    for puzzle in Collection::WinIn(2).puzzles() {
        let mut attempt = Attempt::new(puzzle);
        try_move(&mut attempt, solution(puzzle), &mut History::default(), TODAY);
        let position = attempt.game().position();
        let all_win = position.pits().all(|pit| position.after(&puzzle.rules, pit).is_lost());
        assert_eq!(attempt.is_finished(), all_win, "{puzzle:?}");
    }
}

#[test]
fn the_counting_drill_grows_longer_and_counts_only_right_answers() {
    let mut history = History::default();
    let mut session = PuzzleSession::begin(Collection::Counting, &history, TODAY).unwrap();
    let first = session.puzzle().clone();
    for (index, laps) in DRILL_LAPS.into_iter().enumerate() {
        let (puzzle, mut attempt) = (session.puzzle(), Attempt::new(session.puzzle()));
        let (_, summary) =
            puzzle.position.play(&puzzle.rules, puzzle.move_to_count().unwrap()).unwrap();
        assert!(summary.laps == laps && !puzzle.allows_preview());
        let wrong = puzzle.position.onwards(summary.last).nth(1).unwrap();
        try_move(&mut attempt, if index == 2 { wrong } else { summary.last }, &mut history, TODAY);
        assert!(attempt.is_finished());
        assert_eq!(session.go_on(&history, TODAY), index + 1 < DRILL_LAPS.len());
    }
    assert_eq!(history.counted, 5);
    assert_ne!(Collection::Counting.next_puzzle(&history, TODAY, &[]), Some(first));
}

#[test]
fn the_grade_follows_the_player_up_and_down_in_one_theme_alone() {
    let (mut history, theme) = (History::default(), Collection::Theme(Theme::Decline));
    let results = [[true; 11].as_slice(), &[false; 6]].concat();
    let grades = results.into_iter().map(|is_right| {
        match answer(theme, is_right, &mut history, TODAY).goal {
            Goal::Best { grade, .. } => grade,
            _ => 0,
        }
    });
    assert_eq!(Vec::from_iter(grades), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 4, 3, 2, 1, 1]);
    assert_eq!((history.solved.len(), history.points.len()), (11, 1));
}

#[test]
fn a_session_takes_the_themes_in_turn_and_offers_each_puzzle_once() {
    let history = History::default();
    let mut session = PuzzleSession::begin(Collection::Mixed, &history, TODAY).unwrap();
    let mut seen = vec![session.puzzle().clone()];
    while session.go_on(&history, TODAY) {
        seen.push(session.puzzle().clone());
    }
    assert_eq!(Vec::from_iter(seen[..4].iter().filter_map(Puzzle::theme)), Theme::VARIANTS);
    assert!(seen.iter().map(Puzzle::id).all_unique());
    assert_eq!(seen.len(), Collection::Mixed.puzzles().count());
    session.go_back();
    assert_eq!(session.puzzle(), &seen[seen.len() - 2]);
}

#[test]
fn a_mistake_comes_back_until_it_is_found_on_a_day_without_a_miss() {
    let mut history = History::default();
    let mut add = |name: &str, position: &str| {
        let mistake = Mistake {
            rules: Rules::with_holes(Variant::Hus, 4).unwrap(),
            position: position.parse().unwrap(),
            played: "A1".parse().unwrap(),
            better: vec!["A3".parse().unwrap()],
            principle: None,
            recall: Recall::New,
        };
        history.apply(&Change::Keep(name.into(), Box::new(mistake.clone())));
        mistake.position
    };
    let hard = add("hard", "2,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s");
    let easy = add("easy", "3,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s");
    let mut offered =
        |is_right, day| answer(Collection::Mistakes, is_right, &mut history, day).position;
    assert_eq!([false, true, true].map(|is_right| offered(is_right, TODAY)), [hard, easy, hard]);

    assert_eq!(Collection::Mistakes.next_puzzle(&history, TODAY, &[]), None);
    assert_eq!(answer(Collection::Mistakes, true, &mut history, TOMORROW).position, hard);
    assert_eq!(history.mistakes, []);
}
