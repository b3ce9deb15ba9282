//! What every screen is and does.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    store::Saver,
    tui::{
        input::{Action, Input, KeyHint, Letters},
        model::{Context, DialogRequest, Effect, Route, open},
        widgets::{canvas::Canvas, clock::ClockFace},
    },
    wording::confirm::{self, Confirmation},
};

pub trait Screen {
    fn title(&self) -> String;

    /// For the terminal's window, whatever screen is on top.
    fn window_title(&self) -> Option<String> {
        None
    }

    /// Its keys, most useful first. A screen whose keys come and go passes these to
    /// [`Context::allows`], and so has no second copy of the conditions.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;

    /// Must not block or touch a file: slow work goes to `cx.tasks`.
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context);

    /// Called in place of a tick while another screen is on top.
    fn update_covered(&mut self, _: &mut Context) {}

    /// That of a game in progress. It is shown, and gets its ticks, whatever is on top.
    fn clock(&self) -> Option<ClockFace> {
        None
    }

    /// Whether it has a clock, but is showing something else.
    fn hides_clock(&self) -> bool {
        false
    }

    fn pause_clock(&mut self, _: &mut Context) {}

    /// How soon the screen needs to hear that time has passed.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn letters(&self) -> Letters {
        Letters::Keys
    }

    /// Whether it has a use for pasted text, other than in a text field.
    fn reads_pastes(&self) -> bool {
        false
    }

    /// Whether it is a game with a guest.
    fn is_hosted(&self) -> bool {
        false
    }

    /// Whether words may be typed at it that are meant for a friend, and must not choose anything.
    fn expects_chatter(&self) -> bool {
        false
    }

    /// If not, the terminal gets the mouse back, to select text with.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// What to ask first, if quitting would end more than this program, or lose something.
    fn question_before_quitting(&self) -> Option<Confirmation> {
        None
    }

    /// Called on a yes to that question.
    fn quit_agreed(&mut self, _: &mut Context) {}

    /// Called as the program ends, when it may block. Returns anything that could not be saved.
    fn close(self: Box<Self>) -> Vec<String> {
        Vec::new()
    }
}

/// Sends the screen `Input::Confirmed(Action::Back)` once all is saved, or once the player agrees to
/// go without. Any save that failed is tried again first.
pub fn leave_once_saved(saver: Saver, cx: &mut Context) -> Option<Effect> {
    if cx.is_remote() {
        return Some(Effect::Close(None));
    }
    cx.after_files(move |_, _| {
        let (question, action) = (confirm::leave_unsaved(), Action::Back);
        Ok(match saver.finish()[..] {
            [] => Effect::Reply(Input::Confirmed(action)),
            _ => Effect::Ask(DialogRequest::Confirm { question, action }),
        })
    })
}

pub fn handle_common_keys(input: &Input) -> Option<Effect> {
    match input {
        Input::Action(Action::Back) => Some(Effect::Close(None)),
        Input::Action(Action::Settings) => open(Route::Settings),
        _ => None,
    }
}
