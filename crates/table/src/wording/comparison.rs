//! Says why one move is worse than another, and describes the two lines.

use hus_rules::{Hole, MoveTrace, text::listed};
use itertools::Itertools;

use super::{moves::columns, numbers::counted};
use crate::coach::{
    comparison::{Comparison, Deciding, Escape, Line, MOST_PLIES, Reason, Shape},
    lessons::StepId,
    practice::GameResult,
    principles::Principle,
    threats::Capture,
};

const UNNAMED: &str = "The better move";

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
    let other = &answer.map_or(UNNAMED.into(), |hole| hole.to_string());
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
        Some(Reason::SeveralCaptures(shape)) => several_captures(comparison, *shape, other),
    }
}

fn several_captures(comparison: &Comparison, shape: Option<Shape>, other: &str) -> String {
    let Comparison { worse, better, .. } = comparison;
    let (hole, plies) = (worse.hole(), comparison.plies());
    let [trade, other_trade] = [worse, better]
        .map(|line| format!("takes {} and gives up {}", line.taken(), line.given_up()));
    let Some(Shape { principle, counts: [count, other_count] }) = shape else {
        return format!(
            "{hole} starts the worse trade: over {plies} moves of good play it {trade}. {other} {other_trade}."
        );
    };
    let left = match principle {
        Principle::BigHolesBehind => {
            format!("{} piled up in the inner row", counted(count, "extra stone"))
        }
        Principle::MovesInHand => counted(count, "playable outer hole"),
        Principle::TakeAim => format!("{} aimed", counted(count, "hole")),
        _ => format!("{} filled and safe", counted(count, "inner hole")),
    };
    format!(
        "{hole} leaves {left}, and over {plies} moves {trade}. {other} leaves {other_count}, and {other_trade}."
    )
}

fn missed_capture(comparison: &Comparison, deciding: &Deciding, other: &str) -> String {
    let Comparison { worse, better, .. } = comparison;
    let (hole, mover) = (worse.hole(), comparison.mover());
    let Deciding { ply, instead, ref capture, hole: with, .. } = *deciding;
    let (stones, columns) = (capture.stones, columns(capture));
    let at_most = if instead == 0 { "nothing".into() } else { format!("at most {instead}") };
    let given = [worse, better].map(|line| line.moves().get(1).map_or(0, |it| it.summary.captured));
    match (ply, given) {
        (0, _) if instead == 0 => {
            format!("{hole} captures nothing. {other} captures {stones} from {columns}.")
        }
        (0, _) => {
            format!("{hole} captures only {instead}. {other} captures {stones} from {columns}.")
        }
        (2, [given, other_given]) if given.min(other_given) > 0 => format!(
            "{hole} gives up {given}, with {at_most} to take back. {other} gives up {other_given}, but has {with} ready to take {stones} back from {columns}."
        ),
        (2, _) if instead == 0 => format!(
            "{hole} prepares no capture. {other} gets {with} ready to take {stones} from {columns}."
        ),
        (2, _) => format!(
            "{hole} prepares a capture of only {instead}. {other} gets {with} ready to take {stones} from {columns}."
        ),
        _ => format!(
            "With good play, {hole} has {at_most} to capture on {mover}'s third move. {other} leads to {}, and then to {with}, which takes {stones} from {columns}.",
            better.moves()[2].hole
        ),
    }
}

fn allowed_capture(comparison: &Comparison, deciding: &Deciding, escape: Escape) -> String {
    let (worse, mover) = (&comparison.worse, comparison.mover());
    let (hole, stones, column) =
        (worse.hole(), deciding.capture.stones, deciding.target.column() + 1);
    let (opponent, moves) = (mover.opponent(), own_moves(worse, deciding.ply));
    let subject = match worse.moves()[0].summary.captured {
        _ if deciding.ply > 3 => format!("With good play, {hole}"),
        taken if comparison.is_bait() => format!("{hole} takes {taken}, but"),
        _ => hole.to_string(),
    };
    let columns = columns(&deciding.capture);
    match escape {
        Escape::Shields { exposed } | Escape::Thins { exposed, .. } if exposed == stones => {
            format!(
                "{subject} leaves {exposed} stones in column {column}, which {opponent} can take with {moves}."
            )
        }
        Escape::Shields { exposed } | Escape::Thins { exposed, .. } => format!(
            "{subject} leaves {exposed} stones in column {column}. {opponent} can take them, and {stones} in all, with {moves}."
        ),
        Escape::Answers { unavoidable, .. } => format!(
            "{subject} lets {opponent} attack column {column} with {}, and every move then gives up {unavoidable} or more.",
            worse.moves()[1].hole
        ),
        _ if deciding.ply == 1 => {
            format!("{subject} lets {opponent} take {stones} from {columns} with {moves}.")
        }
        Escape::Counters { .. } | Escape::Disarms { .. } | Escape::Prevents => {
            format!("{subject} lets {opponent} play {moves}, which takes {stones} from {columns}.")
        }
    }
}

/// `may_name` is whether the words may give the better move away.
fn escaped(
    comparison: &Comparison,
    deciding: &Deciding,
    escape: Escape,
    other: &str,
    may_name: bool,
) -> String {
    let opponent = comparison.mover().opponent();
    let Deciding { target, instead, ply, .. } = *deciding;
    let is_emptied = comparison.position().stones(target) > 0;
    match escape {
        Escape::Shields { .. } if is_emptied && may_name => {
            format!("{other} gets them out of reach first, by emptying {target}.")
        }
        Escape::Shields { .. } if is_emptied => format!("{other} gets them out of reach first."),
        Escape::Shields { .. } => {
            format!("{other} keeps {target} empty, which shields the column.")
        }
        Escape::Thins { left, .. } => format!("{other} leaves only {left} there."),
        Escape::Answers { answer, left: 0, .. } => {
            format!("{other} leaves a safe answer to that attack, {answer}.")
        }
        Escape::Answers { answer, left, .. } => {
            format!(
                "{other} leaves an answer to that attack, {answer}, which gives up only {left}."
            )
        }
        Escape::Counters { answer, stones } => format!(
            "{other} leaves {opponent} no time for that: after {}, {answer} would take {stones}.",
            comparison.worse.moves()[1].hole
        ),
        Escape::Disarms { hole } if hole == deciding.hole => {
            format!("{other} captures the stones of {hole} first.")
        }
        Escape::Disarms { hole } => {
            format!("{other} first captures {hole}, which {} needs to land in.", deciding.hole)
        }
        Escape::Prevents => match (ply, instead, comparison.better.given_up()) {
            (1, 0, _) => format!("{other} leaves {opponent} nothing to take."),
            (1, ..) => format!("{other} leaves {opponent} at most {instead} to take."),
            (.., 0) => format!("{other} gives up nothing in as many moves."),
            (.., given) => format!(
                "{other} avoids that capture, and gives up {given} in all, against {}.",
                comparison.worse.given_up()
            ),
        },
    }
}

/// "C8", or "D7 and then C8": the moves of the side that plays at `ply`, up to there.
fn own_moves(line: &Line, ply: usize) -> String {
    listed(line.holes().take(ply + 1).skip(ply % 2).step_by(2), "and then")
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
