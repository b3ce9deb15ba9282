//! Says why one move is worse than another, and describes the two lines.

use hus_language::t;
use hus_rules::{Hole, MoveTrace};
use itertools::Itertools;

use super::moves::columns;
use crate::coach::{
    comparison::{Comparison, Deciding, Escape, Line, MOST_PLIES, Reason, Shape},
    lessons::StepId,
    practice::GameResult,
    principles::Principle,
    threats::Capture,
};

/// Gives the reason, and names both moves.
pub fn reason(comparison: &Comparison) -> String {
    sentences(comparison, Some(comparison.better.hole()))
}

/// Gives the reason without naming the better move, so that the player can look for it.
pub fn reason_without_the_answer(comparison: &Comparison) -> String {
    sentences(comparison, None)
}

/// One sentence about the worse move, and then one about the better move, which is named only if it
/// is given as the `answer`.
fn sentences(comparison: &Comparison, answer: Option<Hole>) -> String {
    let better = &answer.map_or(t!(why_the_better_move).into(), |hole| hole.to_string());
    let worse = &comparison.worse;
    let (hole, opponent) = (worse.hole(), comparison.mover().opponent());
    match &comparison.reason {
        None => t!(why_too_deep, hole, moves = MOST_PLIES),
        Some(Reason::MissesAWin) => match comparison.better.moves().len().div_ceil(2) {
            1 => t!(why_misses_win_at_once, hole, better),
            moves => t!(why_misses_win, hole, better, moves),
        },
        Some(Reason::AllowsAWin) => {
            let replies = own_moves(worse, worse.moves().len() - 1);
            t!(why_allows_win, hole, opponent, replies, better)
        }
        Some(Reason::MissesACapture(deciding)) => missed_capture(comparison, deciding, better),
        Some(Reason::AllowsACapture(deciding, escape)) => {
            let allowed = allowed_capture(comparison, deciding, *escape);
            format!(
                "{allowed} {}",
                escaped(comparison, deciding, *escape, better, answer.is_some())
            )
        }
        Some(Reason::AllowsAThreat(threat)) => {
            let (reply, next) = (&worse.moves()[1], &comparison.better.moves()[2]);
            let (stones, columns) = (threat.stones, columns(threat));
            let allowed = match reply.summary.captured {
                0 => t!(why_allows_threat, hole, opponent, reply = reply.hole, stones, columns),
                taken => t!(
                    why_allows_capture_and_threat,
                    hole,
                    opponent,
                    taken,
                    reply = reply.hole,
                    stones,
                    columns
                ),
            };
            let (mover, taken) = (comparison.mover(), next.summary.captured);
            [allowed, t!(why_leaves_free, better, side = mover, taken)].join(" ")
        }
        Some(Reason::SeveralCaptures(shape)) => several_captures(comparison, *shape, better),
    }
}

fn several_captures(comparison: &Comparison, shape: Option<Shape>, better: &str) -> String {
    let (hole, moves) = (comparison.worse.hole(), comparison.plies());
    let [(taken, given), (other_taken, other_given)] =
        [&comparison.worse, &comparison.better].map(|line| (line.taken(), line.given_up()));
    let Some(Shape { principle, counts: [count, other_count] }) = shape else {
        return [
            t!(why_worse_trade, hole, moves, taken, given),
            t!(why_better_trade, better, taken = other_taken, given = other_given),
        ]
        .join(" ");
    };
    let worse = match principle {
        Principle::BigHolesBehind => t!(why_piled_up, hole, count, moves, taken, given),
        Principle::MovesInHand => t!(why_few_playable, hole, count, moves, taken, given),
        Principle::TakeAim => t!(why_few_aimed, hole, count, moves, taken, given),
        _ => t!(why_few_filled, hole, count, moves, taken, given),
    };
    let better =
        t!(why_better_shape, better, count = other_count, taken = other_taken, given = other_given);
    [worse, better].join(" ")
}

fn missed_capture(comparison: &Comparison, deciding: &Deciding, better: &str) -> String {
    let (hole, side) = (comparison.worse.hole(), comparison.mover());
    let Deciding { ply, instead: count, ref capture, hole: later, .. } = *deciding;
    let (stones, columns) = (capture.stones, columns(capture));
    let [given, other_given] = [&comparison.worse, &comparison.better]
        .map(|line| line.moves().get(1).map_or(0, |it| it.summary.captured));
    let is_trade = given.min(other_given) > 0;
    let worse = match (ply, count) {
        (0, 0) => t!(why_captures_nothing, hole),
        (0, _) => t!(why_captures_less, hole, count),
        (2, 0) if is_trade => t!(why_nothing_back, hole, given),
        (2, _) if is_trade => t!(why_little_back, hole, given, count),
        (2, 0) => t!(why_prepares_nothing, hole),
        (2, _) => t!(why_prepares_less, hole, count),
        (_, 0) => t!(why_nothing_later, hole, side),
        _ => t!(why_less_later, hole, count, side),
    };
    let better = match ply {
        0 => t!(why_better_captures, better, stones, columns),
        2 if is_trade => {
            t!(why_better_takes_back, better, given = other_given, later, stones, columns)
        }
        2 => t!(why_better_prepares, better, later, stones, columns),
        _ => t!(
            why_better_leads_to,
            better,
            next = comparison.better.moves()[2].hole,
            later,
            stones,
            columns
        ),
    };
    [worse, better].join(" ")
}

fn allowed_capture(comparison: &Comparison, deciding: &Deciding, escape: Escape) -> String {
    let (worse, opponent) = (&comparison.worse, comparison.mover().opponent());
    let (hole, stones, column) =
        (worse.hole(), deciding.capture.stones, deciding.target.column() + 1);
    let (replies, columns) = (own_moves(worse, deciding.ply), columns(&deciding.capture));
    let (taken, is_late) = (worse.moves()[0].summary.captured, deciding.ply > 3);
    let is_bait = comparison.is_bait() && !is_late;
    match escape {
        Escape::Shields { exposed } | Escape::Thins { exposed, .. } => {
            match (is_late, is_bait, exposed == stones) {
                (true, _, true) => t!(why_exposes_later, hole, exposed, column, opponent, replies),
                (_, true, true) => {
                    t!(why_exposes_bait, hole, taken, exposed, column, opponent, replies)
                }
                (_, _, true) => t!(why_exposes, hole, exposed, column, opponent, replies),
                (true, ..) => {
                    t!(why_exposes_more_later, hole, exposed, column, opponent, stones, replies)
                }
                (_, true, _) => t!(
                    why_exposes_more_bait,
                    hole,
                    taken,
                    exposed,
                    column,
                    opponent,
                    stones,
                    replies
                ),
                _ => t!(why_exposes_more, hole, exposed, column, opponent, stones, replies),
            }
        }
        Escape::Answers { unavoidable: given, .. } => {
            let reply = worse.moves()[1].hole;
            match (is_late, is_bait) {
                (true, _) => t!(why_attacked_later, hole, opponent, column, reply, given),
                (_, true) => t!(why_attacked_bait, hole, taken, opponent, column, reply, given),
                _ => t!(why_attacked, hole, opponent, column, reply, given),
            }
        }
        Escape::Counters { .. } | Escape::Disarms { .. } | Escape::Prevents => {
            match (deciding.ply, is_bait) {
                (1, true) => {
                    t!(why_lets_take_bait, hole, taken, opponent, stones, columns, replies)
                }
                (1, false) => t!(why_lets_take, hole, opponent, stones, columns, replies),
                _ if is_late => t!(why_lets_play_later, hole, opponent, replies, stones, columns),
                (_, true) => {
                    t!(why_lets_play_bait, hole, taken, opponent, replies, stones, columns)
                }
                (_, false) => t!(why_lets_play, hole, opponent, replies, stones, columns),
            }
        }
    }
}

/// `may_name` is whether the words may give the better move away.
fn escaped(
    comparison: &Comparison,
    deciding: &Deciding,
    escape: Escape,
    better: &str,
    may_name: bool,
) -> String {
    let opponent = comparison.mover().opponent();
    let Deciding { target, instead, ply, .. } = *deciding;
    let is_emptied = comparison.position().stones(target) > 0;
    match escape {
        Escape::Shields { .. } if is_emptied && may_name => {
            t!(why_better_empties, better, target)
        }
        Escape::Shields { .. } if is_emptied => t!(why_better_escapes, better),
        Escape::Shields { .. } => t!(why_better_shields, better, target),
        Escape::Thins { left, .. } => t!(why_better_thins, better, count = left),
        Escape::Answers { answer, left: 0, .. } => {
            t!(why_better_answers_safely, better, later = answer)
        }
        Escape::Answers { answer, left, .. } => {
            t!(why_better_answers, better, later = answer, given = left)
        }
        Escape::Counters { answer, stones } => t!(
            why_better_counters,
            better,
            opponent,
            reply = comparison.worse.moves()[1].hole,
            later = answer,
            stones
        ),
        Escape::Disarms { hole } if hole == deciding.hole => {
            t!(why_better_disarms, better, target = hole)
        }
        Escape::Disarms { hole } => {
            t!(why_better_takes_landing, better, target = hole, reply = deciding.hole)
        }
        Escape::Prevents => match (ply, instead, comparison.better.given_up()) {
            (1, 0, _) => t!(why_better_leaves_nothing, better, opponent),
            (1, ..) => t!(why_better_leaves_less, better, opponent, count = instead),
            (.., 0) => t!(why_better_gives_nothing, better),
            (.., given) => {
                t!(why_better_gives_less, better, given, count = comparison.worse.given_up())
            }
        },
    }
}

/// "C8", or "D7 and then C8": the moves of the side that plays at `ply`, up to there.
fn own_moves(line: &Line, ply: usize) -> String {
    let holes = line.holes().take(ply + 1).skip(ply % 2).step_by(2).collect_vec();
    match holes.split_last() {
        Some((last, earlier @ [_, ..])) => {
            t!(list_and_then, list = earlier.iter().join(", "), last)
        }
        _ => holes.iter().join(""),
    }
}

pub fn label(is_better: bool) -> &'static str {
    if is_better { t!(compare_better) } else { t!(compare_worse) }
}

pub fn heading(is_better: bool, hole: Hole) -> String {
    format!("{}: {hole}", label(is_better))
}

/// A move in a row of moves, with what it captures as in the list of a game's moves: "B5 +6".
pub fn entry(trace: &MoveTrace) -> String {
    match trace.summary.captured {
        0 => trace.hole.to_string(),
        stones => format!("{} +{stones}", trace.hole),
    }
}

/// A whole line in brief: "B5 +6, C6 +6, B4, C5 +7: 7 down".
pub fn row(line: &Line) -> String {
    let moves = line.moves().iter().map(entry).join(", ");
    format!("{moves}: {}", balance(line))
}

/// How a line ends for its first player, as a label: "7 down".
pub fn balance(line: &Line) -> String {
    match (line.result, line.stones()) {
        (Some(GameResult::Won), _) => t!(balance_wins).into(),
        (Some(GameResult::Lost), _) => t!(balance_loses).into(),
        (Some(GameResult::Drawn), _) => t!(balance_draws).into(),
        (None, 0) => t!(balance_level).into(),
        (None, stones @ 1..) => t!(balance_up, stones),
        (None, stones) => t!(balance_down, stones = -stones),
    }
}

/// How a line ends, as a sentence.
pub fn ending(line: &Line) -> String {
    let (hole, side, stones) = (line.hole(), line.hole().owner(), line.stones().unsigned_abs());
    match (line.result, line.stones()) {
        (Some(GameResult::Won), _) => t!(compare_end_won, hole, side),
        (Some(GameResult::Lost), _) => t!(compare_end_lost, hole, side),
        (Some(GameResult::Drawn), _) => t!(compare_end_drawn, hole),
        (None, 0) => t!(compare_end_level, hole, side),
        (None, 1..) => t!(compare_end_gained, hole, side, stones),
        (None, _) => t!(compare_end_lost_stones, hole, side, stones),
    }
}

/// "North plays C8, and takes 7 from column 7."
pub fn step(trace: &MoveTrace) -> String {
    let (side, hole) = (trace.hole.owner(), trace.hole);
    match Capture::by(trace) {
        Some(it) => {
            t!(compare_step_captures, side, hole, stones = it.stones, columns = columns(&it))
        }
        None => t!(compare_step, side, hole),
    }
}

/// Gives the reason, and names the lesson that it illustrates if there is one.
pub fn reason_and_lesson(comparison: &Comparison) -> String {
    let lesson = comparison.principle().map(StepId::teaching);
    let lesson = lesson
        .map(|it| t!(compare_see_lesson, number = it.lesson + 1, title = it.lesson().title()));
    [reason(comparison)].into_iter().chain(lesson).join(" ")
}

/// The whole comparison as text: the reason, and then each line with its end.
pub fn in_full(comparison: &Comparison) -> String {
    let told = |line: &Line| line.moves().iter().map(step).chain([ending(line)]).join(" ");
    [reason_and_lesson(comparison), told(&comparison.worse), told(&comparison.better)].join("\n")
}
