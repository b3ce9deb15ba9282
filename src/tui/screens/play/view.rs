//! What the game screen adds to the game's view.

use std::time::Duration;

use ratatui::layout::Rect;

use super::model::Play;
use crate::{
    tui::{model::Context, screens::game_view::Seating, style::Tone, widgets::canvas::Canvas},
    wording::{
        self,
        screens::{board, play as words},
    },
};

/// How often another dot follows "thinking".
pub const THINKING_PULSE: Duration = Duration::from_millis(300);
const MOST_DOTS: usize = 3;

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (session, mut lines) = (&play.session, Vec::new());
    if session.is_paused() && session.is_timed() && !play.view.board.is_moving() {
        lines.push(Tone::Accent.says(wording::clock::PAUSED));
    }
    if session.is_looking_back() && !session.is_over() {
        lines.push(Tone::Good.says(words::LOOKING_BACK));
    }
    let dots = 1 + play.thought_for.div_duration_f32(THINKING_PULSE) as usize % MOST_DOTS;
    let seating = Seating {
        names: wording::names::seats(session.details()),
        is_choosing: play.is_choosing(),
        status: play.thinking.as_ref().map(|_| board::thinking(dots)),
        running_clock: session.running_clock(),
        lines,
        savers: play.savers().cloned().collect(),
    };
    play.view.draw(canvas, area, session, seating, cx);
}
