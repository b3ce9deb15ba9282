//! What a hosted game adds to the game's view: who is there, and what has been offered.

use ratatui::layout::Rect;

use super::model::Hosted;
use crate::{
    session::hosted::{Person, Presence},
    tui::{model::Context, screens::game_view::Seating, style::Tone, widgets::canvas::Canvas},
    wording::hosting as words,
};

pub fn draw(screen: &Hosted, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (game, me) = (&screen.game, screen.person());
    let is_guest_missed = game.guest() != Presence::Here && game.is_turn_of(Person::Guest);
    let mut lines = Vec::new();
    if game.session().is_paused() && !is_guest_missed && !screen.view.board.is_moving() {
        lines.push(Tone::Accent.says(words::paused(game, me)));
    }
    lines.extend(words::absence(game, me).map(|text| Tone::Accent.says(text)));
    let is_asked = me.is_some_and(|me| game.offer_to(me).is_some());
    let tone = if is_asked { Tone::Selected } else { Tone::Accent };
    lines.extend(words::standing_offer(game, me).map(|text| tone.says(text)));
    let seating = Seating {
        names: words::seats(game, me),
        is_choosing: screen.is_choosing(),
        status: is_guest_missed.then(|| words::AWAY.into()),
        running_clock: game.running_clock(),
        lines,
        savers: screen.savers(),
    };
    screen.view.draw(canvas, area, game.session(), seating, cx);
}
