//! The `Screen` trait, and helpers that the screens share.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    store::Saver,
    tui::{
        input::{Action, Input, KeyHint, Letters},
        model::{Context, DialogRequest, Effect},
        widgets::{canvas::Canvas, clock::ClockFace},
    },
    wording::confirm::{self, Confirmation},
};

pub trait Screen {
    fn title(&self) -> String;

    /// Returns a title for the terminal's window. It is used even while another screen is on top.
    fn window_title(&self) -> Option<String> {
        None
    }

    /// Returns the screen's actions, most useful first. A screen whose actions are not always available
    /// passes these hints to [`Context::allows`], so that the conditions are written only once.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;

    /// Handles one input. It must not block or access files: slow work goes to `cx.tasks`.
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context);

    /// Called in place of a tick while another screen is on top.
    fn update_covered(&mut self, _: &mut Context) {}

    /// Returns the clock of a game in progress. The clock stays visible and keeps ticking while
    /// another screen is on top.
    fn clock(&self) -> Option<ClockFace> {
        None
    }

    /// Returns whether the screen has a clock but is showing a page without it.
    fn hides_clock(&self) -> bool {
        false
    }

    fn pause_clock(&mut self, _: &mut Context) {}

    /// Returns how soon the screen needs the next `Input::Tick`, or `None` if it needs none.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn letters(&self) -> Letters {
        Letters::Keys
    }

    /// Returns whether the screen accepts pasted text outside a text field.
    fn reads_pastes(&self) -> bool {
        false
    }

    /// Returns whether the screen shows a hosted game.
    fn is_hosted(&self) -> bool {
        false
    }

    /// Returns whether the player might type words meant for their opponent. If so, keys that are
    /// part of a typed word are not treated as commands.
    fn expects_typed_words(&self) -> bool {
        false
    }

    /// Returns whether to capture the mouse. If not, the terminal can use it for selecting text.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// Returns a confirmation to ask before quitting, if quitting would disconnect other people.
    fn question_before_quitting(&self) -> Option<Confirmation> {
        None
    }

    /// Called when the program exits, and may block. Returns messages about anything that could not
    /// be saved.
    fn close(self: Box<Self>) -> Vec<String> {
        Vec::new()
    }
}

/// Sends the screen `Input::Confirmed(Action::Back)` once everything is saved, or once the player
/// agrees to leave without saving. A save that failed is retried first. A remote user's screen is
/// simply closed.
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

pub fn close_on_back(input: &Input) -> Option<Effect> {
    (*input == Input::Action(Action::Back)).then_some(Effect::Close(None))
}
