//! The wood, its letters and arrows, and the pits in it.

use ratatui::{layout::Rect, style::Style};

use super::{layout::BoardLayout, marks, pit, scene::Scene};
use crate::{
    rules::ROW_NAMES,
    tui::widgets::{animation::Hand, canvas::Canvas},
};

impl Scene {
    /// Draws the board alone, if it fits.
    pub fn picture(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(layout) = self.layout(area) {
            self.draw(canvas, &layout);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        for band in layout.bands() {
            wood(canvas, layout, band);
            margins(canvas, layout, band);
        }
        for column in 0..self.position.holes() {
            let (x, y) = layout.centre(column);
            let is_here = self.cursor.is_some_and(|cursor| cursor.column() == column);
            let label = Style::new().fg(canvas.palette.scheme.label);
            let (text, style) = match self.hand {
                Some((Hand::Crossing(at), held)) if at == column => {
                    (format!("●{held}"), canvas.palette.mark(canvas.palette.scheme.danger))
                }
                _ => (
                    (column + 1).to_string(),
                    if is_here { label.bold().underlined() } else { label },
                ),
            };
            let (width, space) = (text.chars().count() as u16, u16::from(layout.pit.0 >= 5));
            let left = layout.centred(x, width);
            canvas.put(left - space, y, &" ".repeat(usize::from(width + 2 * space)), label);
            canvas.put(left, y, &text, style);
        }
        let marks = marks::of(self);
        for marks in &marks {
            pit::draw(canvas, layout, marks);
        }
        // Brackets stand between pits, where the cursor's must win.
        for marks in marks.iter().filter(|marks| marks.is_cursor) {
            pit::brackets(canvas, layout, marks);
        }
    }
}

fn wood(canvas: &mut Canvas, layout: &BoardLayout, band: Rect) {
    let (palette, centre) = (canvas.palette, band.y + layout.centre_line());
    for row in band.rows() {
        let side = layout.hole_on_screen(if row.y < centre { 0 } else { 3 }, 0).owner();
        let colour = palette.scheme.wood[if row.y == centre { 1 } else { side.index() }];
        for cell in row.columns() {
            let shade = if row.y == centre { -22 } else { grain(cell.x - band.x, cell.y - band.y) };
            canvas.paint(
                cell,
                Style::new().bg(palette.shaded(colour, shade)).fg(palette.scheme.label),
            );
        }
    }
    let line = Style::new().fg(palette.scheme.faint);
    canvas.put(band.x, centre, &"─".repeat(band.width.into()), line);
}

/// Long, slow streaks, as a percentage of lightness.
fn grain(x: u16, y: u16) -> i32 {
    let mut streak = fastrand::Rng::with_seed(y.into());
    let wave = (f32::from(x) / (5.0 + 6.0 * streak.f32()) + 6.0 * streak.f32()).sin();
    2 * (1.6 * wave).round() as i32
}

/// Row letters, and arrows that go round each side's ring the way it is sown.
fn margins(canvas: &mut Canvas, layout: &BoardLayout, band: Rect) {
    let label = Style::new().fg(canvas.palette.scheme.label);
    let (left, right) =
        (band.x + u16::from(layout.margin > 1), band.right() - layout.margin.max(1));
    for screen_row in 0..4 {
        let top = band.y + layout.row_top(screen_row);
        let y = top + layout.pit.1 / 2;
        let name = ROW_NAMES[layout.hole_on_screen(screen_row, 0).row()].to_string();
        canvas.put(left, y, &name, label.bold());
        if layout.margin < 2 {
            continue;
        }
        let arrow = ["←", "→"][screen_row % 2];
        canvas.put(right, y, arrow, label);
        if layout.has_gaps && screen_row % 2 == 0 {
            canvas.put(left, top + layout.pit.1, "↓", label);
            canvas.put(right, top + layout.pit.1, "↑", label);
        }
    }
}
