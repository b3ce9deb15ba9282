//! A screen built around the board: the players, the words under it, and a panel beside it.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::{
    board::{Layout, Scene},
    canvas::{Canvas, Message, Tone, centre, columns, rows},
    panels::{Graph, PANEL_WIDTH, Panel},
};
use crate::{record::Details, rules::Side, text::clipped};

const NARROWEST_TEXT: u16 = 78;
/// The title and the footer.
const FRAME_LINES: u16 = 2;

pub struct Stage<'a> {
    pub scene: Scene,
    pub details: &'a Details,
    /// Said beside the name of the side to move.
    pub status: String,
    /// If they do not all fit, the last ones are kept.
    pub words: Vec<Message>,
    pub lines_for_words: RangeInclusive<u16>,
    pub panel: Option<Panel<'a>>,
    pub graph: Option<Graph<'a>>,
}

/// The lines given to everything but the board.
#[derive(Clone, Copy)]
struct Budget {
    plates: u16,
    graph: u16,
    words: u16,
    /// The panel as lines under the words, when there is no room beside the board.
    strip: u16,
    beside: u16,
}

impl Budget {
    fn height(self) -> u16 {
        self.plates + self.graph + self.words + self.strip
    }
}

impl<'a> Stage<'a> {
    pub fn new((scene, words): (Scene, Vec<Message>), details: &'a Details) -> Stage<'a> {
        Stage {
            scene,
            details,
            status: String::new(),
            words,
            lines_for_words: 2..=3,
            panel: None,
            graph: None,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let Some((budget, layout)) = self.plan(area) else {
            let fits = |&height: &u16| self.plan(Rect { height, ..area }).is_some();
            let needed = (area.height..24)
                .find(fits)
                .map_or((80, 24), |height| (area.width, height + FRAME_LINES));
            return canvas.too_small(area, needed);
        };
        let whole =
            centre(area, layout.area.width + budget.beside, layout.area.height + budget.height());
        let [above, board, below, graph, words, strip] = rows(
            whole,
            [1, layout.area.height, budget.plates - 1, budget.graph, budget.words, budget.strip],
        );
        let [main, beside] =
            columns(above.union(below).union(board), [layout.area.width, u16::MAX]);
        let layout = layout.moved_to(main.x, board.y);
        self.scene.draw(canvas, &layout);
        if let Some(banner) = &self.scene.banner {
            let banner = Tone::Selected.says(format!("  {banner}  "));
            match banner.width() <= main.width {
                true => canvas.banner(Rect { y: layout.centre(0).1, height: 1, ..main }, &banner),
                false => self.words.push(Tone::Good.says(banner.text.trim())),
            }
        }

        let wide = |row: Rect| Rect {
            y: row.y,
            height: row.height,
            ..centre(area, whole.width.max(NARROWEST_TEXT.min(area.width - 2)), 0)
        };
        let top = if self.scene.flipped { Side::South } else { Side::North };
        let on_board = |row: Rect| {
            if main.width < 40 && budget.beside == 0 { wide(row) } else { row.intersection(main) }
        };
        let plates = if budget.plates > 1 {
            [above, below].map(on_board)
        } else {
            columns(on_board(above), [on_board(above).width / 2; 2])
        };
        self.plate(canvas, plates[0], top);
        self.plate(canvas, plates[1], top.opponent());
        self.graph.iter().for_each(|chances| chances.draw(canvas, wide(graph)));
        match &self.panel {
            Some(panel) if budget.beside > 0 => {
                panel.draw_beside(canvas, columns(beside, [2, u16::MAX])[1])
            }
            Some(panel) => panel.draw_as_strip(canvas, wide(strip)),
            None => {}
        }

        self.words.extend(canvas.notice.take());
        let wrapped = |from: usize| {
            Vec::from_iter(
                self.words[from..].iter().flat_map(|message| message.wrapped(wide(words).width)),
            )
        };
        let first = (0..self.words.len()).find(|&from| wrapped(from).len() <= words.height.into());
        canvas.paragraphs(
            wide(words),
            &self.words[first.unwrap_or(self.words.len().saturating_sub(1))..],
        );
    }

    /// Gives up the extras one by one, but only to get a board that shows more.
    fn plan(&self, area: Rect) -> Option<(Budget, Layout)> {
        let (fewest, most) = self.lines_for_words.clone().into_inner();
        let is_vital = matches!(self.panel, Some(Panel::Analysis { .. }));
        let graph = if self.graph.is_some() { (area.height / 6).clamp(4, 8) } else { 0 };
        let strip = self.panel.as_ref().map_or(0, |_| if is_vital { 3 } else { 1 });
        let layout = |budget: Budget| {
            let (width, height) = (
                area.width.checked_sub(budget.beside + budget.beside.min(1))?,
                area.height.checked_sub(budget.height())?,
            );
            Some((budget, self.scene.layout(Rect { width, height, ..area })?))
        };
        let narrow_text = if area.width < 60 { 1 } else { 0 };
        let full = Budget {
            plates: 2,
            graph,
            words: most + narrow_text + u16::from(area.height > 30),
            strip,
            beside: 0,
        };
        let beside =
            layout(Budget { strip: 0, beside: PANEL_WIDTH + 2 * (area.width / 50), ..full })
                .filter(|(_, layout)| {
                    self.panel.is_some()
                        && !layout.is_folded()
                        && layout.pit.0 >= if is_vital { 3 } else { 5 }
                });
        let lean = Budget { strip: if is_vital { 2 } else { 0 }, graph: graph.min(3), ..full };
        let leanest = Budget { plates: 1, words: fewest, ..lean };
        let budgets = [full, lean, leanest].into_iter().filter_map(layout);
        let best = beside
            .into_iter()
            .chain(budgets)
            .rev()
            .max_by_key(|(_, layout)| (layout.pit.1.min(2), layout.has_gaps));
        best.or_else(|| layout(Budget { graph: 0, strip: 0, ..leanest }))
    }

    /// A side's name, and its stones as a number and as a share of all.
    fn plate(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let position = &self.scene.position;
        let in_hand = self.scene.hand.map_or(0, |(_, held)| held);
        let stones =
            |side| position.total(side) + if side == position.turn() { in_hand } else { 0 };
        let (own, all) = (stones(side), stones(side) + stones(side.opponent()));
        let is_mover = side == position.turn() && !self.status.is_empty();
        let bar_width = (area.width.saturating_sub(28) / 2).min(area.width / 4);
        let [words, count, bar] =
            columns(area, [area.width.saturating_sub(bar_width + 5), 5, bar_width]);

        let status = if is_mover { format!("  {}", self.status) } else { String::new() };
        let room = usize::from(words.width).saturating_sub(10 + status.chars().count());
        let name = self.details.names[side.index()]
            .as_ref()
            .map(|name| format!(" · {}", clipped(name, room.max(8))))
            .unwrap_or_default();
        let rest = canvas.write(words, &Tone::Accent.says(if is_mover { "▸ " } else { "  " }));
        let rest = canvas.write(rest, &Tone::Side(side).says(side));
        let rest =
            canvas.write(rest, &if is_mover { Tone::Strong } else { Tone::Plain }.says(name));
        canvas.write(rest, &Tone::Accent.says(status));
        canvas.write(count, &Tone::Strong.says(format!("{own:>4}")));
        let filled = ((u32::from(bar_width) * own + all / 2) / all.max(1)) as usize;
        let rest = canvas.write(bar, &Tone::Side(side).says("■".repeat(filled)));
        canvas.write(rest, &Tone::Faint.says("·".repeat(rest.width.into())));
    }
}
