//! The line for each player, above and below the board.

use hus_language::InWords;
use hus_rules::{Side, text::clipped};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
};

use super::BoardScreen;
use crate::tui::{
    style::Tone,
    widgets::{
        board::paint_line,
        canvas::{Canvas, bar},
    },
};

/// The width reserved for text in a player's line, before any is given to the bar of stones.
const PLAYER_TEXT_WIDTH: u16 = 28;
const COUNT_WIDTH: u16 = 5;
/// The width of the turn marker and the dot, which with the side come before a player's name.
const AROUND_THE_SIDE: usize = 5;
/// The width of the turn marker and the side's name. If a clock leaves too little room for both
/// these and the stone count, the count is dropped.
const SIDE_WIDTH: u16 = 8;
const SHORTEST_NAME: usize = 8;

impl BoardScreen<'_> {
    /// Draws a player's line: the name, the time, and the stones as a number and as a bar of their
    /// share. If `is_rim`, the line is painted as part of the board's wood.
    pub(super) fn draw_player(&self, canvas: &mut Canvas, line: Rect, side: Side, is_rim: bool) {
        let area = line.inner(Margin::new(is_rim.into(), 0));
        let position = &self.scene.position;
        let in_hand = self.scene.sowing.as_ref().map_or(0, |lap| lap.held);
        let stones =
            |side| position.total(side) + if side == position.turn() { in_hand } else { 0 };
        let (own, all) = (stones(side), stones(side) + stones(side.opponent()));
        let clock_width = self.clock.map_or(0, |clock| clock.width());
        let spare = area.width.saturating_sub(PLAYER_TEXT_WIDTH + 2 * clock_width);
        let bar_width = (spare / 2).min(area.width / 4);
        let is_cramped =
            self.clock.is_some() && area.width < SIDE_WIDTH + clock_width + COUNT_WIDTH;
        let count_width = if is_cramped { 0 } else { COUNT_WIDTH };
        let [words, time, count, share] = Layout::horizontal([
            Fill(1),
            Length(clock_width),
            Length(count_width),
            Length(bar_width),
        ])
        .areas(area);

        let is_mover = side == position.turn() && !self.status.is_empty();
        let (mark, tone, status) = if is_mover {
            ("▸ ", Tone::Strong, format!("  {}", self.status))
        } else {
            ("  ", Tone::Plain, String::new())
        };
        let prefix_width = AROUND_THE_SIDE + usize::from(Tone::Plain.says(side).width());
        let room = usize::from(words.width).saturating_sub(prefix_width + status.chars().count());
        let team = self.names[side.index()].as_ref();
        let name = team.map(|team| clipped(team.as_str(), room.max(SHORTEST_NAME)));
        let is_cut = |name: &str| prefix_width + name.chars().count() > words.width.into();
        let (label, name) = match name {
            // With a clock and too little room for both, show the name rather than the side.
            // Players change sides in a series, so they find their time by name.
            Some(name) if self.clock.is_some() && is_cut(&name) => (name, String::new()),
            Some(name) => (side.in_words(), format!(" · {name}")),
            None => (side.in_words(), String::new()),
        };
        canvas.line(
            words,
            &[
                Tone::Accent.says(mark),
                Tone::Side(side).says(label),
                tone.says(name),
                Tone::Accent.says(status),
            ],
        );
        canvas.write(count, &Tone::Strong.says(format!("{own:>4}")));
        let filled = (u32::from(bar_width) * own + all / 2) / all.max(1);
        let [filled, empty] = bar(filled as usize, bar_width.into());
        canvas.line(share, &[Tone::Side(side).says(filled), Tone::Faint.says(empty)]);
        if is_rim {
            let scheme = canvas.palette.scheme;
            paint_line(canvas, line, side, self.scene.loser);
            canvas.paint(share, Style::new().fg(scheme.stone[side.index()]));
            if is_mover {
                canvas.paint(words, Style::new().fg(scheme.path).bold());
            }
        }
        if let Some(clock) = &self.clock {
            clock.draw(canvas, time, side);
        }
    }
}
