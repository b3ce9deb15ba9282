//! Trying moves in the viewer: by cursor, typing, mouse or paste, or from the analysis.

use hus_engine::SearchRoot;
use hus_language::t;
use hus_record::move_text;
use hus_rules::{Game, Hole, Side};
use hus_table::coach::hint::Hint;

use super::{
    editing,
    model::{Mode, Viewer},
};
use crate::{
    tui::{
        input::{ARROWS, Action, Input, Target},
        model::{Context, Effect},
    },
    wording,
};

/// Handles input that points at or plays a move. Returns whether `input` was consumed.
pub fn choose(viewer: &mut Viewer, input: &Input, cx: &mut Context) -> bool {
    let was_stepping = viewer.mode == Mode::Stepping;
    let side = match *input {
        Input::Char('a' | 'b' | 'A' | 'B') => Some(Side::South),
        Input::Char('c' | 'd' | 'C' | 'D') => Some(Side::North),
        Input::Click(Target::Hole(hole)) => Some(hole.owner()),
        _ => None,
    };
    // The digits are refused too, or they would clear the notice that the letter brought.
    if let (Some(reason), Input::Char('0'..='9')) = (viewer.coach_refusal, input) {
        cx.notify(reason);
    }
    if let Some(side) = side.filter(|_| was_stepping) {
        // A hole of the side that has just moved can only be meant in place of that move.
        begin(viewer, side != viewer.study.position().turn(), cx);
    }
    if viewer.mode == Mode::Stepping || !is_for_the_board(input) {
        if !matches!(input, Input::Char(_)) {
            viewer.board.take_typed(input);
        }
        return side.is_some();
    }
    let (position, analysis) = (*viewer.study.position(), viewer.analysis_shown().cloned());
    match *input {
        // The click that starts the choosing only previews, so that a stray one saves no move.
        Input::Click(Target::Hole(hole)) if was_stepping => {
            viewer.board.take_first_click(hole, &position, cx)
        }
        _ => {
            if let Some(hole) = viewer.board.choose(input, &position, analysis.as_ref(), cx) {
                play(viewer, &[hole], 1, cx);
            }
        }
    }
    true
}

fn is_for_the_board(input: &Input) -> bool {
    use Action::{Erase, First, Last, NextItem, Select};
    match input {
        Input::Action(First | Last | NextItem | Select | Erase) | Input::Char(_) => true,
        Input::Action(action) => ARROWS.contains(action),
        Input::Click(Target::Hole(_)) | Input::Hover(Target::Hole(_)) => true,
        _ => false,
    }
}

/// Puts a cursor on the board, for a move in place of the current one if `is_replacing`, and
/// otherwise for a move after it. Where no move can follow, it is always in place of the last.
pub fn begin(viewer: &mut Viewer, is_replacing: bool, cx: &mut Context) {
    if let Some(reason) = viewer.coach_refusal {
        return cx.notify(reason);
    }
    viewer.autoplay = None;
    let (replaced, is_over) = (viewer.study.node(), viewer.study.is_over_here());
    match viewer.study.at().checked_sub(1) {
        Some(before) if is_replacing || is_over => {
            viewer.go_to(before);
            viewer.board.point_at(viewer.study.tree().hole(replaced));
            viewer.mode = Mode::Replacing { replaced };
        }
        None if is_over => cx.notify(t!(viewer_over_here)),
        _ => viewer.mode = Mode::Continuing,
    }
}

/// Gives the next step of a hint. At a fault, it is for the move that should have been played
/// instead.
pub fn hint(viewer: &mut Viewer, cx: &mut Context) {
    if viewer.mode == Mode::Stepping {
        begin(viewer, viewer.wants_a_better_move(), cx);
    }
    let root = SearchRoot::after(viewer.study.line(), viewer.study.at());
    match (viewer.mode, viewer.pair_for_the_games_move()) {
        (Mode::Stepping, _) => {}
        (Mode::Replacing { .. }, Some(pair)) => {
            let (game, known) = (viewer.game().clone(), viewer.review.comparison(pair).cloned());
            viewer.hint.ask(&mut cx.tasks, move |stop| {
                known.map_or_else(|| pair.compare(&game, stop), Ok).map(Hint::from)
            });
        }
        _ => viewer.hint.ask_engine(root, viewer.known_analysis().cloned(), &mut cx.tasks),
    }
}

/// Adds a line from the analysis to the move tree, and goes `steps` moves into it. The line is the
/// one that starts with `first`, or by default with the best move.
pub fn follow_line(viewer: &mut Viewer, first: Option<Hole>, steps: usize, cx: &mut Context) {
    let Some(analysis) = viewer.analysis_shown() else {
        return cx.notify(t!(study_still_analysing));
    };
    let found = first.and_then(|hole| analysis.of_move(hole)).unwrap_or(analysis.best());
    let line = Vec::from_iter(found.line());
    viewer.mode = Mode::Stepping;
    play(viewer, &line, steps, cx);
}

/// Handles pasted text. Plain moves that are legal from the current position become a side line.
/// Any other text is opened as a separate game.
pub fn paste(viewer: &mut Viewer, text: String, cx: &mut Context) -> Option<Effect> {
    let mut line = Game::from_position(*viewer.game().rules(), *viewer.study.position());
    let is_line = move_text::play(&mut line, 1, &text.replace('\r', "\n")).is_ok();
    // Do not open other text while the game is at a table: the opponent's message would open that
    // same game a second time.
    if viewer.table.is_some() && !is_line {
        cx.notify(t!(viewer_paste_in_the_game));
    } else if let Some(reason) = viewer.coach_refusal {
        cx.notify(reason);
    } else if is_line && !line.moves().is_empty() && !text.contains(['(', '{', '#', '!', '?']) {
        play(viewer, line.moves(), line.moves().len(), cx);
    } else {
        return cx.open_paste(text);
    }
    None
}

/// Adds `moves` and saves them. A player who was choosing goes on to choose the reply, unless the
/// review has a verdict on their move for them to read.
fn play(viewer: &mut Viewer, moves: &[Hole], steps: usize, cx: &mut Context) {
    let (was_choosing, known) = (viewer.mode != Mode::Stepping, viewer.study.listed().len());
    if let Err(limit) = viewer.study.try_line(moves, steps) {
        return cx.warn(wording::game::past_limit(limit));
    }
    viewer.autoplay = None;
    viewer.show_last_move(cx);
    if was_choosing && viewer.fault_here().is_none() && !viewer.study.is_over_here() {
        viewer.mode = Mode::Continuing;
    }
    if viewer.study.listed().len() > known {
        editing::save(viewer, cx);
    }
}
