//! The three steps of a hint.

use hus_rules::ROW_NAMES;

use super::{comparison, moves::columns};
use crate::coach::{
    comparison::{Deciding, Reason},
    hint::{Basis, Hint, HintStep},
};

/// The hint as far as `step`. The second step repeats the first, which it builds on.
pub fn so_far(hint: &Hint, step: HintStep) -> String {
    match step {
        HintStep::What => format!("Hint 1 of 3: {}", what(hint)),
        HintStep::Where => format!("Hint 2 of 3: {} {}", what(hint), place(hint)),
        HintStep::Move => format!("Hint: {}", answer(hint)),
    }
}

fn what(hint: &Hint) -> String {
    let opponent = hint.hole.owner().opponent();
    match (&hint.basis, hint.reason()) {
        (Basis::WinsIn(1), _) => format!("Look for a move that leaves {opponent} nothing to play."),
        (Basis::WinsIn(moves), _) => {
            format!("You can win in {moves} moves. Count the holes that {opponent} can play.")
        }
        (Basis::Captures(_), _) => "Follow every lap: one capture can lead to the next.".into(),
        (Basis::ThreatensTwice(_), _) => {
            "Look for a move that leaves two holes aimed at different columns.".into()
        }
        (Basis::Defends { .. }, _) => {
            "Empty the attacked inner hole, or move the stones behind it.".into()
        }
        (Basis::OnlyMove, _) => "You have only one move.".into(),
        (Basis::Level, _) => "No move stands out here.".into(),
        (_, Some(Reason::MissesAWin)) => {
            format!("A win is near. Count the holes that {opponent} can play.")
        }
        (_, Some(Reason::AllowsAWin)) => {
            "You are running out of moves. Keep holes playable.".into()
        }
        (_, Some(Reason::MissesACapture(Deciding { ply: 0, .. }))) => "Look for a capture.".into(),
        (_, Some(Reason::MissesACapture(_))) => {
            "Look for a move that prepares a capture for a later turn.".into()
        }
        (_, Some(Reason::AllowsACapture(Deciding { ply: 1, .. }, _))) => {
            format!("Look at what {opponent} could capture after your move.")
        }
        (_, Some(Reason::AllowsACapture(..))) => {
            format!("Look past the reply: {opponent} can prepare a big capture.")
        }
        (_, Some(Reason::AllowsAThreat(_))) => {
            format!("Look past the reply: {opponent} may make a threat that you must stop.")
        }
        (_, Some(Reason::SeveralCaptures(_))) => {
            "Weigh what you take against what you give up, over the next few moves.".into()
        }
        (_, None) => {
            "The difference lies far ahead. Keep your front filled and your holes playable.".into()
        }
    }
}

fn place(hint: &Hint) -> String {
    let (row, opponent) = (ROW_NAMES[hint.hole.row()], hint.hole.owner().opponent());
    let start = format!("The move starts in row {row}.");
    let go_for = |column: usize| format!("Go for {opponent}'s column {}. {start}", column + 1);
    let mind = |column: usize| format!("Mind your column {}. {start}", column + 1);
    match (&hint.basis, hint.reason()) {
        (Basis::Captures(capture), _) => go_for(capture.columns[0]),
        (Basis::ThreatensTwice([one, _]), _) => go_for(one.columns()[0]),
        (_, Some(Reason::MissesACapture(it))) => go_for(it.target.column()),
        (Basis::Defends { threat, .. }, _) | (_, Some(Reason::AllowsAThreat(threat))) => {
            mind(threat.columns[0])
        }
        (_, Some(Reason::AllowsACapture(it, _))) => mind(it.target.column()),
        _ => start,
    }
}

/// The move, and why. The text begins with the name of the hole to play.
pub fn answer(hint: &Hint) -> String {
    match hint.comparison() {
        Some(it) => format!(
            "{} is best, though {} may tempt you. {}",
            hint.hole,
            it.worse.hole(),
            merit(hint)
        ),
        None => merit(hint),
    }
}

/// What is good about the move.
pub fn merit(hint: &Hint) -> String {
    let (hole, opponent) = (hint.hole, hint.hole.owner().opponent());
    match &hint.basis {
        Basis::WinsIn(1) => format!("{hole} wins at once."),
        Basis::WinsIn(moves) => format!("{hole} wins in {moves} moves, whatever the replies."),
        Basis::Captures(it) => format!("{hole} captures {} from {}.", it.stones, columns(it)),
        Basis::ThreatensTwice([one, other]) => format!(
            "{hole} threatens both {} with {} and {} with {}, in different columns.",
            one.stones(),
            one.hole,
            other.stones(),
            other.hole
        ),
        Basis::Defends { exposed: 0, .. } => format!("{hole} leaves {opponent} nothing to take."),
        Basis::Defends { threat, exposed } => {
            format!(
                "{hole} leaves {opponent} at most {exposed} to take, and not {}.",
                threat.stones
            )
        }
        Basis::OnlyMove => format!("{hole} is the only move."),
        Basis::Level => format!("{hole} is as good as any move."),
        Basis::Beats(it) if it.reason.is_some() => comparison::reason(it),
        Basis::Beats(_) => format!("{hole} is best, for a reason that is too deep to show."),
    }
}
