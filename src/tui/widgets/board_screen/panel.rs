//! Shares the panel between the graph, the moves and the choices.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::BoardScreen;
use crate::tui::widgets::canvas::Canvas;

/// Beside the board, the moves keep at least their heading and this many lines.
const FEWEST_MOVES: u16 = 4;
/// Beside the board, a panel this tall has room for the graph together with the choices.
const TALL_PANEL: u16 = 36;
/// The height of the graph under the board.
const LOW_GRAPH: u16 = 3;

impl BoardScreen<'_> {
    /// The parts' heights do not depend on how many entries they have, so that they stay in place
    /// from move to move.
    pub(super) fn draw_panel_beside(&self, canvas: &mut Canvas, area: Rect) {
        let graph =
            self.graph.as_ref().filter(|_| self.choices.is_none() || area.height >= TALL_PANEL);
        let graph_height = graph.map_or(0, |_| (area.height / 3).clamp(7, 11) + 1);
        let [for_graph, rest] = Layout::vertical([Length(graph_height), Fill(1)]).areas(area);
        if let Some(graph) = graph {
            graph
                .draw_with_names_around(canvas, Rect { height: for_graph.height - 1, ..for_graph });
        }
        let every_hole = 2 * self.scene.position.holes() as u16 + 1;
        let choices_height = match (&self.choices, &self.moves) {
            (None, _) => 0,
            (_, None) => rest.height,
            _ => every_hole.min(rest.height.saturating_sub(FEWEST_MOVES + 2)).max(rest.height / 2),
        };
        let [for_moves, for_choices] =
            Layout::vertical([Fill(1), Length(choices_height)]).areas(rest);
        if let Some(moves) = &self.moves {
            let gap = choices_height.min(1);
            moves.draw_column(
                canvas,
                Rect { height: for_moves.height.saturating_sub(gap), ..for_moves },
            );
        }
        if let Some(choices) = &self.choices {
            choices.draw_column(canvas, for_choices);
        }
    }

    /// The choices come first and then the graph. The moves get the lines that are left.
    pub(super) fn draw_panel_under(&self, canvas: &mut Canvas, area: Rect) {
        let choices = self.choices.as_ref().filter(|choices| !choices.holes.is_empty());
        let graph = self.graph.as_ref().filter(|_| choices.is_none() && area.height >= LOW_GRAPH);
        let first_height = match (choices, graph) {
            (Some(_), _) if area.height > 2 => area.height - area.height / 3,
            (Some(_), _) => area.height,
            (None, Some(_)) => LOW_GRAPH.max((area.height - 2) | 1),
            (None, None) => 0,
        };
        let [first, rest] = Layout::vertical([Length(first_height), Fill(1)]).areas(area);
        choices.inspect(|choices| choices.draw_strip(canvas, first));
        graph.inspect(|graph| graph.draw_with_names_beside(canvas, first));
        if let Some(moves) = &self.moves {
            moves.draw_strip(canvas, rest);
        }
    }
}
