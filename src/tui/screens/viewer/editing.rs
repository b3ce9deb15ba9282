//! Editing the game in the viewer: notes, marks and side lines. Every change is saved at once, and
//! can be undone.

use std::sync::Arc;

use hus_language::t;
use hus_record::{Mark, NodeId};
use hus_table::Command;
use strum::VariantArray;

use super::{
    model::{Mode, Viewer},
    review::ReviewLayer,
};
use crate::{
    store::{GameFile, settings::cycled},
    tui::{
        input::Action,
        model::{Context, DialogRequest, Effect, finished},
        style::Tone,
    },
    wording::{self, confirm, study as words},
};

/// Saves the move tree, through the table if the game is being played at one. For a remote user the
/// tree lasts only as long as this viewer.
pub fn save(viewer: &mut Viewer, cx: &mut Context) {
    if cx.is_remote() {
        if viewer.where_saved.take().is_some() {
            cx.notify(t!(hosted_kept_only_here));
        }
        return;
    }
    let tree = viewer.study.tree();
    match &viewer.table {
        Some(table) => {
            if let Err(refusal) = table.send(Command::Annotate(tree.clone())) {
                return cx.warn(wording::game::refusal(refusal));
            }
        }
        None if Arc::ptr_eq(tree, &viewer.opened) => viewer.saver.save_unchanged(viewer.record()),
        None => viewer.saver.save(viewer.record()),
    }
    let saver = viewer.saver.clone();
    viewer.saving = Some(cx.tasks.read(move |_, _| Ok(saver.finish().is_empty())));
}

/// Reports the result of a save once it has finished, so that success is never reported before the
/// data is on disk. A lasting failure is also shown under the board by `view`.
pub fn report_save(viewer: &mut Viewer, cx: &mut Context) {
    let Some(is_saved) = finished(&mut viewer.saving) else { return };
    for notice in viewer.saver.take_notices() {
        cx.warn(wording::saving::notice(&notice));
        viewer.where_saved.take_if(|_| notice.is_failure());
    }
    let is_free = cx.notice.as_ref().is_none_or(|notice| notice.tone != Tone::Bad);
    if let Some(told) = viewer.where_saved.take_if(|_| is_saved && is_free) {
        cx.notify(told);
    }
}

pub fn undo_or_redo(viewer: &mut Viewer, action: Action, cx: &mut Context) {
    let (mode, moves) = (viewer.mode, viewer.study.listed().len());
    if action == Action::Undo {
        viewer.study.undo()
    } else {
        viewer.study.redo()
    }
    viewer.reset_board();
    // A player who is trying moves goes on choosing. A note is shown only while stepping.
    let has_changed_moves = viewer.study.listed().len() != moves;
    if mode == Mode::Continuing && has_changed_moves && !viewer.study.is_over_here() {
        viewer.mode = mode;
    }
    save(viewer, cx);
}

pub fn ask_for_note(viewer: &mut Viewer) -> Option<Effect> {
    viewer.noting = viewer.current_move();
    let (tree, node) = (viewer.study.tree(), viewer.noting);
    let on = (node != NodeId::START).then(|| (viewer.move_number(), tree.hole(node)));
    let text = tree.note(node).unwrap_or_default().into();
    Some(Effect::Ask(DialogRequest::Text { prompt: words::note_prompt(on), text }))
}

/// Sets the note, and goes to its move, where it is shown.
pub fn set_note(viewer: &mut Viewer, text: &str, cx: &mut Context) {
    if viewer.study.tree().note(viewer.noting).unwrap_or_default() != text.trim() {
        viewer.go_to_node(viewer.noting);
        viewer.study.set_note(viewer.noting, text);
        save(viewer, cx);
    }
}

/// Gives the current move the next mark. After the last mark, the move has none.
pub fn next_mark(viewer: &mut Viewer, cx: &mut Context) {
    let node = viewer.current_move();
    let marks = Vec::from_iter(Mark::VARIANTS.iter().copied().map(Some).chain([None]));
    viewer.study.set_mark(node, cycled(&marks, &viewer.study.tree().mark(node), 1));
    save(viewer, cx);
}

/// Asks before deleting the current move and those after it, because a stray key might go unnoticed
/// until it is too late to undo it.
pub fn ask_to_delete(viewer: &Viewer) -> Option<Effect> {
    let study = &viewer.study;
    let question = confirm::delete_moves(study.tree().hole(study.node()), study.moves_from_here());
    Some(Effect::Ask(DialogRequest::Confirm { question, action: Action::Delete }))
}

pub fn delete(viewer: &mut Viewer, cx: &mut Context) {
    viewer.study.delete();
    viewer.reset_board();
    save(viewer, cx);
}

pub fn ask_to_promote(viewer: &mut Viewer, cx: &mut Context) -> Option<Effect> {
    if viewer.study.would_become_the_game() {
        let question = confirm::promote_to_game();
        return Some(Effect::Ask(DialogRequest::Confirm { question, action: Action::Promote }));
    }
    promote(viewer, cx);
    None
}

pub fn promote(viewer: &mut Viewer, cx: &mut Context) {
    let is_new_game = viewer.study.would_become_the_game();
    if let Err(limit) = viewer.study.promote() {
        return cx.warn(wording::game::past_limit(limit));
    }
    viewer.reset_board();
    if is_new_game {
        // The promoted line was never played, so it becomes a new game: it loses the original's id,
        // and is not scored.
        viewer.details.branch();
        (viewer.read_error, viewer.review) = (None, ReviewLayer::default());
        match viewer.table.take() {
            Some(_) => viewer.saver = cx.tasks.saver(GameFile::new_study()),
            None => viewer.saver.begin_game(GameFile::new_study()),
        }
        (viewer.source, viewer.where_saved) = (None, Some(t!(study_saved_as_a_new_game).into()));
    }
    save(viewer, cx);
}
