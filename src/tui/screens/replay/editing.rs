//! Editing the game in the viewer: notes, marks, side lines, and adding the review as notes. Each
//! edit is saved at once, together with any moves that were tried before it.

use hus_record::{Mark, NodeId};
use hus_table::Command;
use strum::VariantArray;

use super::model::Replay;
use crate::{
    export::add_review,
    store::{GameFile, settings::cycled},
    tui::{
        input::Action,
        model::{Context, DialogRequest, Effect, finished},
        style::Tone,
    },
    wording::{self, confirm, study as words},
};

/// Saves the move tree, through the table if the game is being played at one. For a remote user the
/// tree is only kept in this viewer.
pub fn keep(replay: &mut Replay, cx: &mut Context) {
    let tree = replay.study.tree().clone();
    if cx.is_remote() {
        replay.kept = tree;
        return cx.notify(wording::table::KEPT_ONLY_HERE);
    }
    match &replay.table {
        Some(table) => {
            if let Err(refusal) = table.send(Command::Annotate(tree.clone())) {
                return cx.warn(wording::game::refusal(refusal));
            }
        }
        None => replay.saver.save(replay.record()),
    }
    replay.kept = tree;
    let saver = replay.saver.clone();
    replay.saving = Some(cx.tasks.read(move |_, _| Ok(saver.finish().is_empty())));
}

/// Reports the result of a save once it has finished, so that success is never reported before the
/// data is on disk. A lasting failure is also shown under the board by `view`.
pub fn report_save(replay: &mut Replay, cx: &mut Context) {
    let Some(is_saved) = finished(&mut replay.saving) else { return };
    for notice in replay.saver.take_notices() {
        cx.warn(wording::saving::notice(&notice));
        if notice.is_failure() {
            replay.where_kept = words::KEPT_IN_A_COPY.into();
        }
    }
    if is_saved && cx.notice.as_ref().is_none_or(|notice| notice.tone != Tone::Bad) {
        cx.notify(&replay.where_kept);
    }
}

pub fn ask_for_note(replay: &mut Replay) -> Option<Effect> {
    replay.noting = replay.current_move();
    let (tree, node) = (replay.study.tree(), replay.noting);
    let on = (node != NodeId::START).then(|| (tree.path_to(node).len() - 1, tree.hole(node)));
    let text = tree.note(node).unwrap_or_default().into();
    Some(Effect::Ask(DialogRequest::Text { prompt: words::note_prompt(on), text }))
}

pub fn set_note(replay: &mut Replay, text: &str, cx: &mut Context) {
    if replay.study.tree().note(replay.noting).unwrap_or_default() != text.trim() {
        replay.study.set_note(replay.noting, text);
        keep(replay, cx);
    }
}

/// Gives the current move the next mark. After the last mark, the move has none.
pub fn next_mark(replay: &mut Replay, cx: &mut Context) {
    let node = replay.current_move();
    let marks = Vec::from_iter(Mark::VARIANTS.iter().copied().map(Some).chain([None]));
    replay.study.set_mark(node, cycled(&marks, &replay.study.tree().mark(node), 1));
    keep(replay, cx);
}

/// Asks before deleting the current move and those after it. A single unsaved move without a note
/// is deleted without asking, since it is easy to play again.
pub fn ask_to_delete(replay: &mut Replay, cx: &mut Context) -> Option<Effect> {
    let (tree, node, moves) =
        (replay.study.tree(), replay.study.node(), replay.study.moves_from_here());
    if moves == 1 && tree.note(node).is_none() && replay.has_unsaved_moves(node) {
        delete(replay, cx);
        return None;
    }
    let question = confirm::delete_moves(tree.hole(node), moves);
    Some(Effect::Ask(DialogRequest::Confirm { question, action: Action::Delete }))
}

/// Deletes the current move and those after it. Saves only if the move had been saved before.
pub fn delete(replay: &mut Replay, cx: &mut Context) {
    let was_kept = !replay.has_unsaved_moves(replay.study.node());
    replay.study.delete();
    replay.reset_board();
    if was_kept {
        keep(replay, cx);
    }
}

pub fn ask_to_promote(replay: &mut Replay, cx: &mut Context) -> Option<Effect> {
    if replay.study.would_become_the_game() {
        let question = confirm::promote_to_game();
        return Some(Effect::Ask(DialogRequest::Confirm { question, action: Action::Promote }));
    }
    promote(replay, cx);
    None
}

pub fn promote(replay: &mut Replay, cx: &mut Context) {
    let is_new_game = replay.study.would_become_the_game();
    if let Err(limit) = replay.study.promote() {
        return cx.warn(wording::game::past_limit(limit));
    }
    replay.reset_board();
    if !is_new_game {
        return keep(replay, cx);
    }
    // The promoted line was never played, so it becomes a new game: it loses the original's id, and
    // is not scored.
    replay.details.branch();
    replay.fault = None;
    replay.forget_review();
    match replay.table.take() {
        Some(_) => replay.saver = cx.tasks.saver(GameFile::new_study()),
        None => replay.saver.begin_game(GameFile::new_study()),
    }
    (replay.source, replay.where_kept) = (None, words::KEPT_AS_A_NEW_GAME.into());
    keep(replay, cx);
}

pub fn keep_review(replay: &mut Replay, cx: &mut Context) {
    let Some(review) = replay.review().cloned() else { return };
    let (game, details) = (replay.game().clone(), &replay.details);
    match replay.study.edit(|tree| add_review(tree, &game, details, &review)) {
        Ok(()) => {
            replay.wants_review = false;
            replay.go_to_in_game(0);
            keep(replay, cx);
        }
        Err(limit) => cx.warn(wording::game::past_limit(limit)),
    }
}
