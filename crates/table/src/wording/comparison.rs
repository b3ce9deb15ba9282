//! Says why one move is worse than another, and describes the two lines.

use hus_rules::{Hole, MoveTrace, Side, text::listed};
use itertools::Itertools;

use super::{moves::columns, numbers::counted};
use crate::coach::{
    comparison::{Comparison, Deciding, Escape, Line, MOST_PLIES, Reason},
    lessons::StepId,
    practice::GameResult,
    threats::Capture,
};

const ANOTHER_MOVE: &str = "Another move";
/// From this ply on, a capture depends on so many moves that the words say it needs good play.
const FAR_AHEAD: usize = 4;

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
    let other = &answer.map_or(ANOTHER_MOVE.into(), |hole| hole.to_string());
    let Comparison { worse, better, .. } = comparison;
    let (hole, opponent) = (worse.hole(), comparison.mover().opponent());
    match &comparison.reason {
        None => format!(
            "The fault of {hole} is too deep to show: {MOST_PLIES} moves of good play do not bring it out."
        ),
        Some(Reason::MissesAWin) => match better.moves().len().div_ceil(2) {
            1 => format!("{hole} lets the game go on. {other} wins at once."),
            moves => format!("{hole} lets the game go on. {other} wins in {moves} moves."),
        },
        Some(Reason::AllowsAWin) => {
            let moves = own_moves(worse, worse.moves().len() - 1);
            format!("{hole} lets {opponent} win with {moves}. {other} avoids that.")
        }
        Some(Reason::MissesACapture(deciding)) => missed_capture(comparison, deciding, other),
        Some(Reason::AllowsACapture(deciding, escape)) => {
            let allowed = allowed_capture(comparison, deciding, *escape);
            format!("{allowed} {}", escaped(comparison, deciding, *escape, other, answer.is_some()))
        }
        Some(Reason::AllowsAThreat(threat)) => {
            let (reply, next) = (&worse.moves()[1], &better.moves()[2]);
            let (with, stones, columns) = (reply.hole, threat.stones, columns(threat));
            let allowed = match reply.summary.captured {
                0 => format!(
                    "{hole} lets {opponent} play {with}, which threatens {stones} in {columns}."
                ),
                taken => format!(
                    "{hole} lets {opponent} take {taken} with {with}, and threaten {stones} more in {columns}."
                ),
            };
            let (mover, taken) = (comparison.mover(), next.summary.captured);
            format!("{allowed} {other} leaves {mover} free to take {taken}, rather than defend.")
        }
        Some(Reason::SeveralCaptures) => {
            let [(takes, gives), (other_takes, other_gives)] = [worse, better].map(traded);
            let plies = comparison.plies();
            format!(
                "{hole} starts a worse trade: in {plies} moves it takes {takes} and gives up {gives}. {other} takes {other_takes} and gives up {other_gives}."
            )
        }
    }
}

fn missed_capture(comparison: &Comparison, deciding: &Deciding, other: &str) -> String {
    let (hole, mover) = (comparison.worse.hole(), comparison.mover());
    let Deciding { ply, instead, ref capture, hole: with, .. } = *deciding;
    let (stones, columns) = (capture.stones, columns(capture));
    let worse = match (ply, instead) {
        (0, 0) => format!("{hole} captures nothing."),
        (0, _) => format!("{hole} captures only {instead}."),
        (2, 0) => format!("{hole} leaves {mover} nothing to capture next turn."),
        (2, _) => format!("{hole} leaves {mover} at most {instead} to capture next turn."),
        (_, 0) => format!(
            "With good play, {hole} leaves {mover} nothing to capture {} turns from now.",
            ply / 2
        ),
        (_, _) => format!(
            "With good play, {hole} leaves {mover} at most {instead} to capture {} turns from now.",
            ply / 2
        ),
    };
    let better = match ply {
        0 => format!("{other} captures {stones} from {columns}."),
        2 => format!("{other} prepares {with}, which then takes {stones} from {columns}."),
        _ => {
            let moves =
                listed(comparison.better.holes().take(ply + 1).skip(2).step_by(2), "and then");
            format!("{other} prepares {moves}, which takes {stones} from {columns}.")
        }
    };
    format!("{worse} {better}")
}

fn allowed_capture(comparison: &Comparison, deciding: &Deciding, escape: Escape) -> String {
    let (worse, opponent) = (&comparison.worse, comparison.mover().opponent());
    let (hole, stones, column) =
        (worse.hole(), deciding.capture.stones, deciding.target.column() + 1);
    let moves = own_moves(worse, deciding.ply);
    let subject = match worse.moves()[0].summary.captured {
        _ if deciding.ply >= FAR_AHEAD => format!("With good play, {hole}"),
        taken if comparison.is_bait() => format!("{hole} takes {taken}, but"),
        _ => hole.to_string(),
    };
    match escape {
        Escape::Shields { exposed } | Escape::Thins { exposed, .. } if exposed == stones => {
            format!(
                "{subject} leaves {exposed} stones in column {column}, which {opponent} can take with {moves}."
            )
        }
        Escape::Shields { exposed } | Escape::Thins { exposed, .. } => format!(
            "{subject} leaves {exposed} stones in column {column}. {opponent} can take them, and {stones} in all, with {moves}."
        ),
        Escape::TakesBack { .. } | Escape::Prevents => format!(
            "{subject} lets {opponent} take {stones} from {} with {moves}.",
            columns(&deciding.capture)
        ),
    }
}

fn escaped(
    comparison: &Comparison,
    deciding: &Deciding,
    escape: Escape,
    other: &str,
    may_name: bool,
) -> String {
    let (mover, opponent) = (comparison.mover(), comparison.mover().opponent());
    let Deciding { target, instead, ply, .. } = *deciding;
    match escape {
        Escape::Shields { .. } if comparison.position().stones(target) > 0 && !may_name => {
            format!("{other} gets them out of reach first.")
        }
        Escape::Shields { .. } if comparison.position().stones(target) > 0 => {
            format!("{other} gets them out of reach first, by emptying {target}.")
        }
        Escape::Shields { .. } => {
            format!("{other} keeps {target} empty, which shields the column.")
        }
        Escape::Thins { left, .. } => format!("{other} leaves only {left} there."),
        Escape::TakesBack { stones } => {
            format!("{other} has an answer to such a capture: {mover} takes {stones} back.")
        }
        Escape::Prevents => match (ply, instead) {
            (1, 0) => format!("{other} leaves {opponent} nothing to take."),
            (1, _) => format!("{other} leaves {opponent} at most {instead} to take."),
            (_, 0) => format!("{other} leaves {opponent} nothing to take by then."),
            (_, _) => format!("{other} leaves {opponent} at most {instead} to take by then."),
        },
    }
}

/// "C8", or "D7 and then C8": the moves of the side that plays at `ply`, up to there.
fn own_moves(line: &Line, ply: usize) -> String {
    listed(line.holes().take(ply + 1).skip(ply % 2).step_by(2), "and then")
}

/// Returns the stones that the line's first player captures, and those that they lose.
fn traded(line: &Line) -> (u32, u32) {
    let captured = |first: usize| -> u32 {
        line.moves().iter().skip(first).step_by(2).map(|it| it.summary.captured).sum()
    };
    (captured(0), captured(1))
}

/// `shown` is the first move of the line that is being followed.
pub fn title(worse: Hole, better: Hole, shown: Hole) -> String {
    format!("Why {better} is better than {worse} · after {shown}")
}

pub fn label(is_better: bool) -> &'static str {
    if is_better { "Better" } else { "Worse" }
}

pub fn heading(is_better: bool, hole: Hole) -> String {
    format!("{}: {hole}", label(is_better))
}

/// A move in a row of moves: "B5+6" if `mover` captures 6 by it, and "C8-7" if they lose 7.
pub fn entry(trace: &MoveTrace, mover: Side) -> String {
    match trace.summary.captured {
        0 => trace.hole.to_string(),
        stones if trace.hole.owner() == mover => format!("{}+{stones}", trace.hole),
        stones => format!("{}-{stones}", trace.hole),
    }
}

/// A whole line in brief: "B5+6 C6-6 B4 C5-7: 7 down".
pub fn row(line: &Line) -> String {
    let moves = line.moves().iter().map(|trace| entry(trace, line.hole().owner())).join(" ");
    format!("{moves}: {}", balance(line))
}

/// How a line ends for its first player, as a label: "7 down".
pub fn balance(line: &Line) -> String {
    match (line.result, line.stones()) {
        (Some(GameResult::Won), _) => "wins".into(),
        (Some(GameResult::Lost), _) => "loses".into(),
        (Some(GameResult::Drawn), _) => "draws".into(),
        (None, 0) => "level".into(),
        (None, stones @ 1..) => format!("{stones} up"),
        (None, stones) => format!("{} down", -stones),
    }
}

/// How a line ends, as a sentence.
pub fn ending(line: &Line) -> String {
    let (hole, mover) = (line.hole(), line.hole().owner());
    let stones = counted(line.stones().unsigned_abs(), "stone");
    match (line.result, line.stones()) {
        (Some(GameResult::Won), _) => format!("After {hole}, {mover} has won."),
        (Some(GameResult::Lost), _) => format!("After {hole}, {mover} has lost."),
        (Some(GameResult::Drawn), _) => format!("After {hole}, the game is drawn."),
        (None, 0) => format!("After {hole}, {mover} has as many stones as before."),
        (None, 1..) => format!("After {hole}, {mover} has gained {stones}."),
        (None, _) => format!("After {hole}, {mover} has lost {stones}."),
    }
}

/// "North plays C8, and takes 7 from column 7."
pub fn step(trace: &MoveTrace) -> String {
    let (side, hole) = (trace.hole.owner(), trace.hole);
    match Capture::by(trace) {
        Some(it) => format!("{side} plays {hole}, and takes {} from {}.", it.stones, columns(&it)),
        None => format!("{side} plays {hole}."),
    }
}

/// Gives the reason, and names the lesson that it illustrates if there is one.
pub fn reason_and_lesson(comparison: &Comparison) -> String {
    let lesson = comparison.principle().map(StepId::teaching);
    let lesson = lesson.map(|it| format!("See lesson {}, {}.", it.lesson + 1, it.lesson().title));
    [reason(comparison)].into_iter().chain(lesson).join(" ")
}

/// The whole comparison as text: the reason, and then each line with its end.
pub fn in_full(comparison: &Comparison) -> String {
    let told = |line: &Line| line.moves().iter().map(step).chain([ending(line)]).join(" ");
    [reason_and_lesson(comparison), told(&comparison.worse), told(&comparison.better)].join("\n")
}
