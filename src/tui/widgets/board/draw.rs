//! Draws a scene in layers: the wood, the pits, the paths, and then the markers.

use ratatui::{layout::Rect, style::Style};

use super::{
    lanes,
    layout::{BoardLayout, Lanes},
    marks,
    path::{Path, Stroke},
    pit::Pits,
    scene::Scene,
    wood,
};
use crate::tui::widgets::canvas::{Canvas, cells};

impl Scene {
    /// Draws the board by itself in the middle of `area`, or nothing if it does not fit.
    pub fn picture(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(layout) = self.picture_layout(area) {
            self.draw(canvas, &layout);
        }
    }

    /// Draws a small picture of the position. Pits that are one line tall would look like stripes,
    /// so at that size only the counts are drawn. The column numbers are left out then, because they
    /// would look like another row of counts.
    pub fn draw_thumbnail(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        if layout.pit.1 > 1 {
            return self.draw(canvas, layout);
        }
        let scheme = canvas.palette.scheme;
        wood::draw(canvas, layout, self.position.direction(), None);
        for hole in self.position.all_holes() {
            let (count, style) = match self.position.stones(hole) {
                0 => ("·".into(), Style::new().fg(scheme.column)),
                stones => {
                    (stones.to_string(), Style::new().fg(scheme.stone[hole.owner().index()]).bold())
                }
            };
            let x = layout.centred(hole.column(), cells(&count));
            canvas.put(x, layout.pit_area(hole).y, &count, style);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        let marks = marks::of(self);
        wood::draw(canvas, layout, self.position.direction(), self.loser);
        wood::number_columns(canvas, layout, &marks, self.sowing.as_ref());
        Pits::new(layout, canvas.palette).draw(canvas, &marks);
        if layout.lanes() == Lanes::Own {
            if let Some(last) = &self.last {
                Path::of_move(last).draw(canvas, layout, Stroke::Dotted);
            }
            let lap = self.sowing.as_ref().map(|lap| Path::of_lap(&self.position, lap));
            if let Some(path) = lap.or(self.preview.as_ref().map(Path::of_move)) {
                path.draw(canvas, layout, Stroke::Solid);
            }
        }
        lanes::draw_markers(canvas, layout, &marks);
    }
}
