//! The three steps of a hint.

use hus_language::t;
use hus_rules::ROW_NAMES;

use super::{comparison, moves::columns};
use crate::coach::{
    comparison::{Deciding, Reason},
    hint::{Basis, Hint, HintStep},
};

/// The hint as far as `step`. The second step repeats the first, which it builds on.
pub fn so_far(hint: &Hint, step: HintStep) -> String {
    match step {
        HintStep::What => t!(hint_first, advice = what(hint)),
        HintStep::Where => t!(hint_second, advice = [what(hint), place(hint)].join(" ")),
        HintStep::Move => t!(hint_third, advice = answer(hint)),
    }
}

fn what(hint: &Hint) -> String {
    let opponent = hint.hole.owner().opponent();
    match (&hint.basis, hint.reason()) {
        (Basis::WinsIn(1), _) => t!(hint_what_win_at_once, opponent),
        (Basis::WinsIn(moves), _) => t!(hint_what_win, moves, opponent),
        (Basis::Captures(_), _) => t!(hint_what_chain).into(),
        (Basis::ThreatensTwice(_), _) => t!(hint_what_double_threat).into(),
        (Basis::Defends { .. }, _) => t!(hint_what_defend).into(),
        (Basis::OnlyMove, _) => t!(hint_what_only_move).into(),
        (Basis::Level, _) if !hint.rests_on_proof => t!(hint_what_level).into(),
        (_, Some(Reason::MissesAWin)) => t!(hint_what_near_win, opponent),
        (_, Some(Reason::AllowsAWin)) => t!(hint_what_keep_moves).into(),
        (_, Some(Reason::MissesACapture(Deciding { ply: 0, .. }))) => t!(hint_what_capture).into(),
        (_, Some(Reason::MissesACapture(_))) => t!(hint_what_prepare).into(),
        (_, Some(Reason::AllowsACapture(Deciding { ply: 1, .. }, _))) => {
            t!(hint_what_reply, opponent)
        }
        (_, Some(Reason::AllowsACapture(..))) => t!(hint_what_prepared_capture, opponent),
        (_, Some(Reason::AllowsAThreat(_))) => t!(hint_what_threat, opponent),
        (_, Some(Reason::SeveralCaptures(_))) => t!(hint_what_trade).into(),
        (_, None) => t!(hint_what_far_ahead).into(),
    }
}

fn place(hint: &Hint) -> String {
    let (row, opponent) = (ROW_NAMES[hint.hole.row()], hint.hole.owner().opponent());
    let start = t!(hint_where_row, row);
    let go_for =
        |column: usize| [&*t!(hint_where_attack, opponent, column = column + 1), &start].join(" ");
    let mind = |column: usize| [&*t!(hint_where_defend, column = column + 1), &start].join(" ");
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
    let hole = hint.hole;
    match (hint.comparison(), hint.rests_on_proof) {
        (Some(it), true) => {
            [t!(hint_move_proved, hole, other_hole = it.worse.hole()), merit(hint)].join(" ")
        }
        (Some(it), false) => {
            [t!(hint_move_tempting, hole, other_hole = it.worse.hole()), merit(hint)].join(" ")
        }
        (None, true) => t!(review_proved, hole),
        (None, false) => merit(hint),
    }
}

/// What is good about the move.
pub fn merit(hint: &Hint) -> String {
    let (hole, opponent) = (hint.hole, hint.hole.owner().opponent());
    match &hint.basis {
        Basis::WinsIn(1) => t!(hint_move_wins_at_once, hole),
        Basis::WinsIn(moves) => t!(hint_move_wins, hole, moves),
        Basis::Captures(it) => {
            t!(hint_move_captures, hole, stones = it.stones, columns = columns(it))
        }
        Basis::ThreatensTwice([one, other]) => t!(
            hint_move_threatens_twice,
            hole,
            stones = one.stones(),
            next = one.hole,
            other_count = other.stones(),
            later = other.hole
        ),
        Basis::Defends { exposed: 0, .. } => t!(hint_move_leaves_nothing, hole, opponent),
        Basis::Defends { threat, exposed } => {
            t!(hint_move_leaves_less, hole, opponent, exposed, stones = threat.stones)
        }
        Basis::OnlyMove => t!(hint_move_only, hole),
        Basis::Level => t!(hint_move_level, hole),
        Basis::Beats(it) if it.reason.is_some() => comparison::reason(it),
        Basis::Beats(_) => t!(hint_move_too_deep, hole),
    }
}
