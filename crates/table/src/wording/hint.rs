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
        (Basis::Level, _) => "Nothing is at stake here. Any sound move will do.".into(),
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
            format!("Look past the reply: do not let {opponent} attack, and keep you defending.")
        }
        (_, Some(Reason::SeveralCaptures)) => {
            "Weigh what you take against what you give up, over the next few moves.".into()
        }
        (_, None) => {
            "No capture decides this. Keep your front filled and your holes playable.".into()
        }
    }
}

fn place(hint: &Hint) -> String {
    let (row, opponent) = (ROW_NAMES[hint.hole.row()], hint.hole.owner().opponent());
    let start = format!("The move starts in row {row}.");
    match hint.reason() {
        Some(Reason::MissesACapture(it)) => {
            format!("Go for {opponent}'s column {}. {start}", it.target.column() + 1)
        }
        Some(Reason::AllowsACapture(it, _)) => {
            format!("Mind your column {}. {start}", it.target.column() + 1)
        }
        Some(Reason::AllowsAThreat(it)) => format!("Mind your {}. {start}", columns(it)),
        _ => start,
    }
}

/// The move, and why. The text begins with the name of the hole to play.
pub fn answer(hint: &Hint) -> String {
    let hole = hint.hole;
    match &hint.basis {
        Basis::WinsIn(1) => format!("{hole} wins at once."),
        Basis::WinsIn(moves) => format!("{hole} wins in {moves} moves, whatever the replies."),
        Basis::Level => format!("{hole} is as good as any move."),
        Basis::Beats(it) if it.reason.is_some() => {
            format!("{hole} is best. {}", comparison::reason(it))
        }
        Basis::Beats(_) => format!("{hole} is best, for a reason that is too deep to show."),
    }
}
