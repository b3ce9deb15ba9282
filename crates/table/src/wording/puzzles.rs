//! The names of the puzzle collections, and the tasks and feedback shown while solving a puzzle.

use hus_language::{all_of, t};
use hus_rules::{Hole, MoveTrace};
use itertools::Itertools;

use super::{coach::allows, comparison, hint, moves::columns};
use crate::coach::puzzles::{
    AttemptState, Collection, DRILL_LAPS, GRADES, Goal, History, Puzzle, Theme, WrongAnswer,
};

pub fn collection(collection: Collection) -> String {
    match collection {
        Collection::Mixed => t!(puzzles_mixed).into(),
        Collection::Mistakes => t!(puzzles_mistakes).into(),
        Collection::Counting => t!(puzzles_counting).into(),
        Collection::Theme(Theme::BigCapture) => t!(puzzles_big_capture).into(),
        Collection::Theme(Theme::Defence) => t!(puzzles_defence).into(),
        Collection::Theme(Theme::Decline) => t!(puzzles_decline).into(),
        Collection::Theme(Theme::DoubleThreat) => t!(puzzles_double_threat).into(),
        Collection::WinIn(moves) => t!(puzzles_win_in, moves),
    }
}

pub fn about(collection: Collection, history: &History) -> String {
    match collection {
        Collection::Mixed => t!(puzzles_about_mixed).into(),
        Collection::Mistakes => t!(puzzles_about_mistakes).into(),
        Collection::Counting => t!(puzzles_about_counting).into(),
        Collection::Theme(theme) => {
            let about = match theme {
                Theme::BigCapture => t!(puzzles_about_big_capture),
                Theme::Defence => t!(puzzles_about_defence),
                Theme::Decline => t!(puzzles_about_decline),
                Theme::DoubleThreat => t!(puzzles_about_double_threat),
            };
            [about, &t!(puzzles_about_grade, grade = history.grade(theme), all = GRADES)].join(" ")
        }
        Collection::WinIn(_) => t!(puzzles_about_win_in).into(),
    }
}

pub fn solved(collection: Collection, history: &History) -> String {
    match (collection, history.mistakes.len()) {
        (Collection::Mistakes, 0) => t!(puzzles_progress_no_mistakes).into(),
        (Collection::Mistakes, waiting) => t!(puzzles_progress_mistakes, count = waiting),
        (Collection::Counting, _) if history.counted == 0 => t!(puzzles_progress_no_counts).into(),
        (Collection::Counting, _) => t!(puzzles_progress_counted, count = history.counted),
        _ => t!(
            puzzles_progress_solved,
            count = collection.solved(history),
            all = collection.puzzles().count()
        ),
    }
}

/// The message for when "My mistakes" has no puzzle to offer.
pub fn no_mistakes(history: &History) -> &'static str {
    if !history.mistakes.is_empty() {
        t!(puzzles_no_mistakes_today)
    } else if history.reviewed.is_empty() {
        t!(puzzles_no_mistakes_yet)
    } else {
        t!(puzzles_no_mistakes_left)
    }
}

pub fn after_the_last(collection: Collection) -> &'static str {
    match collection {
        Collection::Mistakes => t!(puzzles_last_mistakes),
        Collection::Counting => t!(puzzles_last_counting),
        _ => t!(puzzles_last_other),
    }
}

pub fn title(Puzzle { rules, goal, .. }: &Puzzle) -> String {
    match goal {
        Goal::Win { id, moves } => t!(puzzle_title_win, number = id, rules, moves),
        Goal::Best { id, grade, .. } => {
            t!(puzzle_title_best, number = id, rules, grade, all = GRADES)
        }
        Goal::OwnMistake(_) => t!(puzzle_title_mistake, rules),
        Goal::Count { index, .. } => {
            t!(puzzle_title_counting, number = index + 1, all = DRILL_LAPS.len())
        }
    }
}

/// States the puzzle's task, with a reminder of any rule of capture that is not that of ǁHūs.
pub fn task(puzzle: &Puzzle) -> String {
    let reminders = [
        (!puzzle.rules.single_hole_capture()).then_some(t!(puzzle_rule_full_columns)),
        puzzle.rules.lift_with_capture().then_some(t!(puzzle_rule_lift)),
    ];
    reminders.into_iter().flatten().fold(bare_task(puzzle), |task, more| format!("{task} {more}"))
}

fn bare_task(puzzle: &Puzzle) -> String {
    match &puzzle.goal {
        Goal::Win { moves: 1, .. } => t!(puzzle_task_win_now).into(),
        Goal::Win { moves, .. } => t!(puzzle_task_win, moves),
        Goal::OwnMistake(mistake) => {
            t!(puzzle_task_mistake, side = mistake.played.owner(), hole = mistake.played)
        }
        &Goal::Count { index, hole } => {
            [&*t!(puzzle_task_counting, hole), counting_tips()[index]].join(" ")
        }
        Goal::Best { theme, .. } => {
            threat_to_meet(puzzle).unwrap_or_else(|| task_of_theme(*theme).into())
        }
    }
}

fn task_of_theme(theme: Theme) -> &'static str {
    match theme {
        Theme::BigCapture => t!(puzzle_task_big_capture),
        Theme::Defence => t!(puzzle_task_defence),
        Theme::Decline => t!(puzzle_task_decline),
        Theme::DoubleThreat => t!(puzzle_task_double_threat),
    }
}

fn threat_to_meet(puzzle: &Puzzle) -> Option<String> {
    let threat = puzzle.threat_to_meet()?;
    let capture = threat.capture.as_ref()?;
    let (stones, columns, hole) = (capture.stones, columns(capture), threat.hole);
    Some(t!(puzzle_task_threat, stones, columns, reply = hole))
}

/// One tip for each question of the counting drill.
fn counting_tips() -> [&'static str; DRILL_LAPS.len()] {
    [
        t!(puzzle_tip_one_lap),
        t!(puzzle_tip_relay),
        t!(puzzle_tip_one_more),
        t!(puzzle_tip_passed),
        t!(puzzle_tip_landing),
        t!(puzzle_tip_capture),
    ]
}

pub fn standing(puzzle: &Puzzle, standing: &AttemptState) -> String {
    match standing {
        AttemptState::Set => task(puzzle),
        AttemptState::Responding => t!(puzzle_thinking).into(),
        AttemptState::RightSoFar { moves_left: 1 } => t!(puzzle_task_win_now).into(),
        AttemptState::RightSoFar { moves_left } => t!(puzzle_right_so_far, moves = *moves_left),
        AttemptState::NoWin { moves_left: 0 } => t!(puzzle_no_win).into(),
        AttemptState::NoWin { moves_left } => t!(puzzle_no_win_in, moves = *moves_left),
        AttemptState::Wrong { tried, wrong_answer } => {
            t!(wrong_not_yet, reason = falls_short(*tried, wrong_answer))
        }
        AttemptState::Won { is_over: true, counts: true } => t!(puzzle_solved_no_move).into(),
        AttemptState::Won { is_over: false, counts: true } => t!(puzzle_solved_any_move).into(),
        AttemptState::Won { counts: false, .. } => t!(puzzle_won_with_hint).into(),
        AttemptState::Found { answer, counts } => {
            let hole = answer.hole;
            let (found, later) = match (counts, puzzle.id()) {
                (true, _) => (t!(puzzle_solved, hole), None),
                (false, Some(_)) => {
                    (t!(puzzle_found, hole), Some(t!(puzzle_does_not_count).into()))
                }
                (false, None) => (t!(puzzle_found, hole), Some(t!(puzzle_comes_back).into())),
            };
            [found, hint::merit(answer)].into_iter().chain(later).join(" ")
        }
        AttemptState::Counted { answer, trace } => counted_out(*answer, trace),
    }
}

fn counted_out(answer: Hole, trace: &MoveTrace) -> String {
    let (hole, last) = (trace.hole, trace.summary.last);
    let laps = trace
        .laps
        .iter()
        .map(|lap| t!(puzzle_count_lap, stones = lap.stones, landing = lap.landing));
    let list = all_of(laps);
    match answer == last {
        true => t!(puzzle_count_right, last, hole, list),
        false => t!(puzzle_count_wrong, other_hole = answer, hole, list),
    }
}

fn falls_short(tried: Hole, wrong_answer: &WrongAnswer) -> String {
    match wrong_answer {
        WrongAnswer::PlayedInTheGame(compared) => {
            let reason = comparison::reason_without_the_answer(compared);
            t!(puzzle_wrong_played, reason)
        }
        WrongAnswer::CapturesTooFew { stones: 0 } => {
            t!(puzzle_wrong_captures_nothing, hole = tried)
        }
        WrongAnswer::CapturesTooFew { stones } => {
            t!(puzzle_wrong_captures_too_few, hole = tried, stones)
        }
        WrongAnswer::Allows(reply) => allows(tried, reply),
        WrongAnswer::NoDoubleThreat { stones: 0 } => {
            t!(puzzle_wrong_threatens_nothing, hole = tried)
        }
        WrongAnswer::NoDoubleThreat { stones } => {
            t!(puzzle_wrong_threatens_too_little, hole = tried, stones)
        }
        WrongAnswer::Worse(compared) => comparison::reason_without_the_answer(compared),
    }
}
