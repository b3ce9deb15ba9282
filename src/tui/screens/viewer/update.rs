//! Handles keys, clicks and ticks in the viewer.

use std::time::Duration;

use hus_language::t;
use hus_record::NodeId;

use super::{
    editing, keys,
    model::{Mode, Viewer},
    trying,
};
use crate::{
    export::Export,
    store::{Format, settings::Setting},
    tui::{
        input::{Action, Input, Target},
        model::{Context, Effect, GamePrefix, Route, open},
        screens::screen::leave_once_saved,
    },
};

/// The pause between moves in autoplay.
pub const REST: Duration = Duration::from_millis(700);
const PAGE: usize = 10;

pub fn update(viewer: &mut Viewer, input: Input, cx: &mut Context) -> Option<Effect> {
    editing::report_save(viewer, cx);
    let mut stops_autoplay = false;
    if input.is_press() && input != Input::Action(Action::Flip) {
        viewer.awaiting_review = None;
        // These three keys only stop an autoplay. Any other also does what it usually does.
        stops_autoplay = viewer.autoplay.take().is_some()
            && matches!(input, Input::Action(Action::Pause | Action::Select | Action::Back));
    }
    let input = viewer.board.filter(input, cx)?;
    let is_hidden = input == Input::Hidden;
    let is_taken = stops_autoplay || trying::choose(viewer, &input, cx);
    let effect = if is_taken { None } else { respond(viewer, input, cx) };
    follow_tasks(viewer, is_hidden, cx);
    effect
}

fn follow_tasks(viewer: &mut Viewer, is_hidden: bool, cx: &mut Context) {
    viewer.review.follow(viewer.study.game(), &mut cx.tasks);
    if let Some(action) = viewer.awaiting_review.take() {
        step(viewer, action, cx);
    }
    viewer.review.follow_comparison(viewer.pair_here(), viewer.study.game(), &mut cx.tasks);
    if let Some(hole) = viewer.hint.collect() {
        viewer.board.point_at(hole);
    }
    // In a review the list shows the review's own analysis, so no live search is needed.
    let is_live = viewer.wants_analysis
        && viewer.analysis_in_review().is_none()
        && !viewer.study.is_over_here()
        && !is_hidden;
    viewer.analysis.follow(
        viewer.study.line(),
        is_live.then_some(viewer.study.at()),
        &mut cx.tasks,
    );
}

fn respond(viewer: &mut Viewer, input: Input, cx: &mut Context) -> Option<Effect> {
    match input {
        Input::Action(action) if cx.allows(&keys::hints(viewer, cx), &input) => {
            return act(viewer, action, cx);
        }
        Input::Confirmed(Action::Back) => return Some(Effect::Close(None)),
        Input::Confirmed(Action::Delete) => editing::delete(viewer, cx),
        Input::Confirmed(Action::Promote) => editing::promote(viewer, cx),
        Input::Typed(note) => editing::set_note(viewer, &note, cx),
        Input::Paste(text) => return trying::paste(viewer, text, cx),
        // The move may have been deleted since the clicked frame was drawn.
        Input::Click(Target::Node(node))
            if viewer.study.listed().iter().any(|it| it.node == node) =>
        {
            viewer.go_to_node(node)
        }
        Input::Click(Target::Move(moves)) => viewer.go_to_in_game(moves),
        Input::Click(Target::Line(hole, steps)) => {
            trying::follow_line(viewer, Some(hole), steps, cx)
        }
        Input::Scroll(step) => viewer.go_to(viewer.study.at().saturating_add_signed(step)),
        Input::Tick(elapsed) => autoplay(viewer, elapsed, cx),
        _ => {}
    }
    None
}

fn act(viewer: &mut Viewer, action: Action, cx: &mut Context) -> Option<Effect> {
    match action {
        Action::Select if !viewer.offers_the_main_moment() => {
            trying::begin(viewer, viewer.wants_a_better_move(), cx)
        }
        Action::Hint => trying::hint(viewer, cx),
        Action::Why => {
            let comparison = Box::new(viewer.comparison_to_show()?.clone());
            return open(Route::Compare(comparison, viewer.board.near_side()));
        }
        Action::BestPlay => {
            cx.change(Setting::BestPlay, 1);
            viewer.wants_analysis = true;
        }
        Action::FollowLine => trying::follow_line(viewer, None, 1, cx),
        Action::Undo | Action::Redo => editing::undo_or_redo(viewer, action, cx),
        Action::Note => return editing::ask_for_note(viewer),
        Action::Mark => editing::next_mark(viewer, cx),
        Action::Delete => return editing::ask_to_delete(viewer),
        Action::Promote => return editing::ask_to_promote(viewer, cx),
        Action::NextLap | Action::PreviousLap => {
            let trace = viewer.move_in_view()?;
            viewer.board.step_laps(action, viewer.study.game().rules(), &trace.before, trace.hole);
        }
        Action::Again => match viewer.game().nama_opening().filter(|_| viewer.study.at() == 0) {
            Some(opening) => viewer.board.show_transfers(opening, viewer.study.game().rules()),
            None => viewer.board.show_again(viewer.last_trace()),
        },
        Action::Threats => cx.change(Setting::Threats, 1),
        Action::Analyse => viewer.wants_analysis = !viewer.wants_analysis,
        Action::Review => viewer.review.is_on = !viewer.review.is_on,
        Action::OtherRules => {
            return open(Route::ChooseReading(viewer.other_rules.clone()?, false));
        }
        Action::Back => return back(viewer, cx),
        Action::Save => return save_as(viewer, cx),
        Action::Copy => {
            let (record, position) = (viewer.record(), *viewer.study.position());
            return cx.copy(*record.rules(), position, move || record.to_move_text());
        }
        Action::PlayOn => {
            let bot = viewer.opponent(cx.progress.ladder.suggestion());
            let opponent = (!viewer.is_where_people_left_off()).then_some(bot);
            let original = GamePrefix::of(viewer.study.line(), &viewer.details, viewer.study.at());
            return open(Route::PlayOn(original, opponent));
        }
        _ => step(viewer, action, cx),
    }
    None
}

/// Handles the keys that navigate through the game and its side lines.
fn step(viewer: &mut Viewer, action: Action, cx: &mut Context) {
    let (at, is_reviewing) = (viewer.study.at(), viewer.review.moves_analysed().is_some());
    match action {
        Action::Right => forward(viewer, cx),
        Action::Left => viewer.go_to(at.saturating_sub(1)),
        Action::Select => match viewer.main_moment() {
            Some(index) => viewer.go_to(index + 1),
            None => viewer.awaiting_review = is_reviewing.then_some(action),
        },
        Action::Down if is_reviewing && viewer.review.key_moments().last() < Some(&at) => {
            viewer.awaiting_review = Some(action)
        }
        Action::Down | Action::Up => jump(viewer, action == Action::Down, cx),
        Action::First => viewer.go_to(0),
        Action::Last => viewer.go_to(usize::MAX),
        Action::PageUp => viewer.go_to(at.saturating_sub(PAGE)),
        Action::PageDown => viewer.go_to(at + PAGE),
        Action::Pause => {
            viewer.go_to(if viewer.study.next_node().is_none() { 0 } else { at });
            viewer.autoplay = Some(REST);
        }
        _ => {}
    }
}

/// Jumps to the next or previous key moment, note or side line.
fn jump(viewer: &mut Viewer, is_forward: bool, cx: &mut Context) {
    match viewer.study.neighbouring_highlight(is_forward, viewer.review.key_moments()) {
        Some(node) => viewer.go_to_node(node),
        None if is_forward => cx.notify(t!(viewer_no_later_highlight)),
        None => cx.notify(t!(viewer_no_earlier_highlight)),
    }
}

/// Goes back one level: from choosing to stepping, from a side line to the move of the game that it
/// replaces, and from the game to the screen before.
fn back(viewer: &mut Viewer, cx: &mut Context) -> Option<Effect> {
    match viewer.mode {
        Mode::Continuing | Mode::Replacing { .. } => viewer.go_to_node(viewer.current_move()),
        Mode::Stepping if viewer.study.is_in_side_line() && viewer.length() > 0 => {
            viewer.study.leave_side_line();
            viewer.reset_board();
        }
        Mode::Stepping => return leave_once_saved(viewer.saver.clone(), cx),
    }
    None
}

fn save_as(viewer: &Viewer, cx: &mut Context) -> Option<Effect> {
    let (shown, review) = (viewer.study.node(), viewer.review.shown().cloned());
    let own = viewer.source.clone().filter(|path| Format::of(path).is_some_and(Format::reads_back));
    cx.save_as(
        Export { record: viewer.record(), review, shown, fault: viewer.read_error.clone() },
        own,
    )
}

/// Returns the next move of the line being shown. At the end of an unfinished game, continues into
/// any moves that were tried or undone there.
fn next_move(viewer: &Viewer) -> Option<NodeId> {
    let study = &viewer.study;
    study
        .next_node()
        .or(study.tree().next(study.node()).filter(|_| study.game().outcome().is_none()))
}

fn forward(viewer: &mut Viewer, cx: &Context) {
    if let Some(next) = next_move(viewer) {
        viewer.study.go_to_node(next);
        viewer.show_last_move(cx);
    }
}

fn autoplay(viewer: &mut Viewer, elapsed: Duration, cx: &Context) {
    let Some(rested) = viewer.autoplay.filter(|_| !viewer.board.is_moving()) else { return };
    viewer.autoplay = viewer.study.next_node().map(|_| rested + elapsed);
    if viewer.autoplay >= Some(REST) {
        forward(viewer, cx);
        viewer.autoplay = Some(Duration::ZERO);
    }
}
