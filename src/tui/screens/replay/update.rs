//! Handles keys, clicks and ticks in the viewer.

use std::time::Duration;

use hus_record::NodeId;

use super::{
    editing, keys,
    model::{Replay, Trying},
    trying,
};
use crate::{
    export::Export,
    store::Format,
    tui::{
        input::{Action, Input, Target},
        model::{Context, Effect, GamePrefix, Route, open},
        screens::screen::{handle_common_keys, leave_once_saved},
    },
    wording::{screens::replay as words, study as study_words},
};

/// The pause between moves in autoplay.
pub const REST: Duration = Duration::from_millis(700);
const PAGE: usize = 10;

pub fn update(replay: &mut Replay, input: Input, cx: &mut Context) -> Option<Effect> {
    // Enter stops autoplay even in the middle of a move.
    let stops_autoplay = replay.autoplay.is_some() && input == Input::Action(Action::Select);
    let input = if stops_autoplay { input } else { replay.board.filter(input, cx)? };
    if matches!(input, Input::Action(action) if action != Action::Flip) {
        replay.autoplay = None;
    }
    let is_hidden = input == Input::Hidden;
    let is_taken = stops_autoplay || trying::choose(replay, &input, cx);
    let effect = if is_taken { None } else { respond(replay, input, cx) };
    replay.follow_review(&mut cx.tasks);
    // In a review the panel shows the review's own analysis, so no live search is needed.
    let is_live = replay.wants_analysis
        && replay.analysis_in_review().is_none()
        && replay.summarised().is_none()
        && !replay.study.is_over_here()
        && !is_hidden;
    replay.analysis.follow(
        replay.study.line(),
        is_live.then_some(replay.study.at()),
        &mut cx.tasks,
    );
    effect
}

fn respond(replay: &mut Replay, input: Input, cx: &mut Context) -> Option<Effect> {
    match input {
        Input::Action(action) if cx.allows(&keys::hints(replay, cx), &input) => {
            return act(replay, action, cx);
        }
        Input::Confirmed(Action::Delete) => editing::delete(replay, cx),
        Input::Confirmed(Action::Promote) => editing::promote(replay, cx),
        Input::Typed(note) => editing::set_note(replay, &note, cx),
        Input::Paste(text) => return trying::paste(replay, text, cx),
        Input::Click(Target::Node(node)) => show_move(replay, node),
        Input::Click(Target::Move(index)) => replay.go_to_in_game(index),
        Input::Click(Target::Line(hole, steps)) => {
            trying::follow_line(replay, Some(hole), steps, cx)
        }
        Input::Scroll(step) => replay.go_to(replay.at().saturating_add_signed(step)),
        Input::Tick(elapsed) => autoplay(replay, elapsed, cx),
        _ => {}
    }
    None
}

fn act(replay: &mut Replay, action: Action, cx: &mut Context) -> Option<Effect> {
    let previews_own_move = replay.trying != Trying::No;
    let previewed =
        if previews_own_move { Some(replay.board.cursor()) } else { replay.move_previewed() };
    if replay.trying == Trying::Pointing
        && !matches!(action, Action::More | Action::Fewer | Action::Flip)
    {
        replay.trying = Trying::No;
    }
    if let (Action::More | Action::Fewer, Some(hole)) = (action, previewed) {
        replay.board.step_laps(action, replay.study.game().rules(), replay.study.position(), hole);
        return None;
    }
    match action {
        Action::Try if replay.trying == Trying::WithCursor => replay.trying = Trying::No,
        Action::Try => trying::begin(replay, cx),
        Action::Select if replay.is_at_end_of_side_line() => trying::begin(replay, cx),
        Action::Hint => trying::follow_line(replay, previewed.filter(|_| previews_own_move), 1, cx),
        Action::Yes => editing::keep(replay, cx),
        Action::Note => return editing::ask_for_note(replay),
        Action::Mark => editing::next_mark(replay, cx),
        Action::Delete => return editing::ask_to_delete(replay, cx),
        Action::Promote => return editing::ask_to_promote(replay, cx),
        Action::Again => match replay.game().nama_opening().filter(|_| replay.at() == 0) {
            Some(opening) => replay.board.show_transfers(opening, replay.study.game().rules()),
            None => replay.board.show_again(replay.last_trace()),
        },
        Action::Analyse => replay.wants_analysis = !replay.wants_analysis,
        Action::Review => {
            replay.wants_review = !replay.wants_review;
            replay.wants_summary = true;
        }
        Action::Switch if replay.is_in_review() => replay.is_swapped = !replay.is_swapped,
        Action::Switch => return open(Route::ChooseReading(replay.other_rules.clone()?, false)),
        Action::Back => return back(replay, cx),
        Action::Save => return save_as(replay, cx),
        Action::Copy => {
            let (record, position) = (replay.record(), *replay.study.position());
            return cx.copy(*record.rules(), position, move || record.to_move_text());
        }
        Action::PlayOn => {
            let bot = replay.opponent(cx.progress.suggestion());
            let opponent = (!replay.is_where_people_left_off()).then_some(bot);
            let original = GamePrefix::of(replay.study.line(), &replay.details, replay.at());
            return open(Route::PlayOn(original, opponent));
        }
        Action::Settings => return handle_common_keys(&Input::Action(action)),
        _ => step(replay, action, cx),
    }
    None
}

/// Handles the keys that navigate through the game and its side lines.
fn step(replay: &mut Replay, action: Action, cx: &mut Context) {
    let (at, laps) = (replay.at(), replay.laps);
    let all_laps = replay.last_trace().map_or(0, |trace| trace.laps.len());
    match action {
        Action::Right | Action::Redo if laps > 0 => replay.laps = 0,
        Action::Right | Action::Redo => forward(replay, cx),
        Action::Left | Action::Undo => replay.go_to(at.saturating_sub(1)),
        Action::Down | Action::More if laps > 0 => replay.laps = (laps + 1) % (all_laps + 1),
        Action::Down | Action::More => {
            if let Some(next) = next_move(replay) {
                replay.go_to_node(next);
                replay.laps = 1;
            }
        }
        Action::Up | Action::Fewer if laps == 1 => replay.go_to(at - 1),
        Action::Up | Action::Fewer => replay.laps = laps.checked_sub(1).unwrap_or(all_laps),
        Action::First => replay.go_to(0),
        Action::Last => replay.go_to(usize::MAX),
        Action::PageUp => replay.go_to(at.saturating_sub(PAGE)),
        Action::PageDown => replay.go_to(at + PAGE),
        Action::Select => {
            replay.go_to(if replay.study.next_node().is_none() { 0 } else { at });
            replay.autoplay = Some(REST);
        }
        Action::Next | Action::Previous => jump(replay, action == Action::Next, cx),
        _ => {}
    }
}

/// Jumps to the next or previous key moment in a review, and otherwise to the next or previous side
/// line.
fn jump(replay: &mut Replay, is_forward: bool, cx: &mut Context) {
    let at = replay.at();
    let Some(review) = replay.review().filter(|_| replay.is_in_review()) else {
        return match replay.study.neighbouring_side_line(is_forward) {
            Some(node) => replay.go_to_node(node),
            None if is_forward => cx.notify(study_words::NO_LATER_SIDE_LINE),
            None => cx.notify(study_words::NO_EARLIER_SIDE_LINE),
        };
    };
    let mut moments = review.key_moments().iter().copied();
    let found = if is_forward {
        moments.find(|&index| index > at)
    } else {
        moments.rfind(|&index| index < at)
    };
    match found {
        Some(index) => replay.go_to(index),
        None if is_forward => cx.notify(words::NO_LATER_MOMENT),
        None => cx.notify(words::NO_EARLIER_MOMENT),
    }
}

fn back(replay: &mut Replay, cx: &mut Context) -> Option<Effect> {
    if replay.review_progress().is_some() {
        replay.wants_review = false;
    } else if replay.study.is_in_side_line() || replay.trying == Trying::WithCursor {
        replay.trying = Trying::No;
        replay.go_to(replay.study.moves_of_the_game());
        warn_of_tried_moves(replay, cx);
    } else if replay.review().is_some() {
        replay.wants_summary = true;
        replay.is_warned = false;
    } else {
        return leave(replay, cx);
    }
    None
}

fn warn_of_tried_moves(replay: &mut Replay, cx: &mut Context) {
    replay.is_warned = replay.has_unkept_lines();
    if replay.is_warned {
        cx.notify(study_words::NOT_KEPT);
    }
}

pub fn save_as(replay: &Replay, cx: &mut Context) -> Option<Effect> {
    let (shown, review) = (replay.study.node(), replay.finished_review().cloned());
    let own = replay.source.clone().filter(|path| Format::of(path).is_some_and(Format::reads_back));
    cx.save_as(Export { record: replay.record(), review, shown, fault: replay.fault.clone() }, own)
}

/// Closes the viewer. If there are unsaved tried moves, only warns, unless the previous key already
/// gave that warning.
pub fn leave(replay: &mut Replay, cx: &mut Context) -> Option<Effect> {
    if replay.has_unkept_lines() && !replay.is_warned {
        warn_of_tried_moves(replay, cx);
        return None;
    }
    leave_once_saved(replay.saver.clone(), cx)
}

/// Goes to a clicked move: to the position before it in a review, and otherwise to the position
/// after it.
fn show_move(replay: &mut Replay, node: NodeId) {
    // The move may have been deleted since the clicked frame was drawn.
    if replay.study.listed().iter().any(|listed| listed.node == node) {
        replay.go_to_node(node);
        if replay.is_in_review() {
            replay.go_to(replay.at() - 1);
        }
    }
}

/// Returns the next move of the line being shown. At the end of an unfinished game, continues into
/// any moves that were tried or undone there.
fn next_move(replay: &Replay) -> Option<NodeId> {
    let study = &replay.study;
    study
        .next_node()
        .or(study.tree().next(study.node()).filter(|_| study.game().outcome().is_none()))
}

fn forward(replay: &mut Replay, cx: &Context) {
    if let Some(next) = next_move(replay) {
        replay.study.go_to_node(next);
        replay.show_last_move(cx);
    }
}

fn autoplay(replay: &mut Replay, elapsed: Duration, cx: &Context) {
    let Some(rested) = replay.autoplay.filter(|_| !replay.board.is_moving()) else { return };
    replay.autoplay = replay.study.next_node().map(|_| rested + elapsed);
    if replay.autoplay >= Some(REST) {
        forward(replay, cx);
        replay.autoplay = Some(Duration::ZERO);
    }
}
