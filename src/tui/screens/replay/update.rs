//! What keys, clicks and time do in the viewer.

use std::time::Duration;

use super::{keys, model::Replay};
use crate::{
    record::Record,
    tui::{
        input::{Action, Input, Target},
        model::{Beginning, Context, Effect, Route, open},
        screens::screen::handle_common_keys,
    },
    wording::screens::replay as words,
};

/// Between moves, in autoplay.
pub const REST: Duration = Duration::from_millis(700);
const PAGE: usize = 10;

pub fn update(replay: &mut Replay, input: Input, cx: &mut Context) -> Option<Effect> {
    // Enter stops autoplay even in the middle of a move.
    let stops_autoplay = replay.autoplay.is_some() && input == Input::Action(Action::Select);
    let input = if stops_autoplay { input } else { replay.board.filter(input, cx)? };
    if matches!(input, Input::Action(action) if action != Action::Flip) {
        replay.autoplay = None;
    }
    let mut effect = None;
    match input {
        _ if stops_autoplay => {}
        Input::Action(action) if cx.allows(&keys::hints(replay), &input) => {
            effect = act(replay, action, cx)
        }
        // A review shows the board before a move, and a replay the board after it.
        Input::Click(Target::Move(index)) => {
            replay.go_to(index + usize::from(replay.review().is_none()))
        }
        Input::Scroll(step) => replay.go_to(replay.at.saturating_add_signed(step)),
        Input::Tick(elapsed) => autoplay(replay, elapsed, cx),
        _ => {}
    }
    replay.follow_review(&mut cx.tasks);
    // Beside a verdict, the panel shows the analysis that the verdict came from.
    let is_live = replay.wants_analysis
        && replay.reviewed_move().is_none()
        && replay.summarised().is_none()
        && input != Input::Hidden;
    replay.analysis.follow(&replay.game, is_live.then_some(replay.at), &mut cx.tasks);
    effect
}

fn act(replay: &mut Replay, action: Action, cx: &mut Context) -> Option<Effect> {
    let at = replay.at;
    match action {
        Action::Right => forward(replay, cx),
        Action::Left => replay.go_to(at.saturating_sub(usize::from(replay.laps == 0))),
        Action::More | Action::Fewer if let Some(hole) = replay.move_previewed() => {
            replay.board.step_laps(action, replay.game.rules(), &replay.game.positions()[at], hole)
        }
        Action::Down | Action::More if replay.laps < laps_of(replay, at) => replay.laps += 1,
        Action::Down | Action::More => replay.go_to(at + 1),
        Action::Up | Action::Fewer if replay.laps > 0 => replay.laps -= 1,
        Action::Up | Action::Fewer if at > 0 => {
            (replay.at, replay.laps) = (at - 1, laps_of(replay, at - 1))
        }
        Action::First => replay.go_to(0),
        Action::Last => replay.go_to(replay.length()),
        Action::PageUp => replay.go_to(at.saturating_sub(PAGE)),
        Action::PageDown => replay.go_to(at + PAGE),
        Action::Select => {
            replay.go_to(if at == replay.length() { 0 } else { at });
            replay.autoplay = Some(REST);
        }
        Action::Again => {
            replay.board.show_again(at.checked_sub(1).and_then(|last| replay.game.trace(last)))
        }
        Action::Analyse => replay.wants_analysis = !replay.wants_analysis,
        Action::Review => {
            replay.wants_review = !replay.wants_review;
            replay.wants_summary = true;
        }
        Action::Back if replay.review_progress().is_some() => replay.wants_review = false,
        Action::Back if replay.review().is_some() => replay.wants_summary = true,
        Action::Next => {
            let later = replay.review()?.key_moments().iter().copied().find(|&index| index > at);
            later.map_or_else(|| cx.tell(words::NO_LATER_MOMENT), |index| replay.go_to(index));
        }
        Action::Previous => {
            let earlier = replay.review()?.key_moments().iter().copied().rfind(|&index| index < at);
            earlier.map_or_else(|| cx.tell(words::NO_EARLIER_MOMENT), |index| replay.go_to(index));
        }
        Action::Switch => replay.is_swapped = !replay.is_swapped,
        Action::Save => {
            return cx.save_as(Record::with_details(&replay.game, replay.details.clone()));
        }
        Action::PlayOn => {
            let opponent = replay.opponent(cx.progress.suggestion());
            let original = Beginning::of(&replay.game, &replay.details, at);
            return open(Route::PlayOn(original, opponent));
        }
        _ => return handle_common_keys(&Input::Action(action)),
    }
    None
}

fn forward(replay: &mut Replay, cx: &Context) {
    let trace = replay.game.trace(replay.at).filter(|_| replay.laps == 0);
    replay.go_to(replay.at + 1);
    if let Some(trace) = trace {
        replay.board.show(trace, cx.settings.speed);
    }
}

fn laps_of(replay: &Replay, index: usize) -> usize {
    replay.game.trace(index).map_or(0, |trace| trace.laps.len())
}

fn autoplay(replay: &mut Replay, elapsed: Duration, cx: &Context) {
    let Some(rested) = replay.autoplay.filter(|_| !replay.board.is_moving()) else { return };
    replay.autoplay = (replay.at < replay.length()).then_some(rested + elapsed);
    if replay.autoplay >= Some(REST) {
        forward(replay, cx);
        replay.autoplay = Some(Duration::ZERO);
    }
}
