//! Draws a scene in layers: the wood, the pits, the paths, and then the markers.

use ratatui::layout::Rect;

use super::{
    lanes,
    layout::{BoardLayout, Lanes},
    marks,
    path::{Path, Stroke},
    pit::Pits,
    scene::Scene,
    wood,
};
use crate::tui::widgets::canvas::Canvas;

impl Scene {
    /// Draws the board by itself in the middle of `area`, or nothing if it does not fit.
    pub fn picture(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(layout) = self.picture_layout(area) {
            self.draw(canvas, &layout);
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
