//! A screen built around the board: the players, the words under it, and a panel beside it.

use std::ops::RangeInclusive;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    board::{BoardLayout, Scene},
    canvas::{Canvas, bar, middle},
    graph::Graph,
    panels::{PANEL_WIDTH, Panel},
};
use crate::{
    record::Team,
    rules::Side,
    text::clipped,
    tui::style::{Message, Tone},
};

/// Every board fits in this.
const STANDARD_SIZE: (u16, u16) = (80, 24);
/// The title and the footer.
const FRAME_LINES: u16 = 2;
const NARROWEST_TEXT: u16 = 78;
/// In a window narrower or taller than these, the words get another line.
const NARROW_WINDOW: u16 = 60;
const TALL_WINDOW: u16 = 30;
/// The players' lines are as wide as the board, unless it is narrower than this.
const NARROWEST_PLAYER_LINE: u16 = 40;
/// What a player's line needs before it has room for a bar.
const PLAYER_TEXT_WIDTH: u16 = 28;
const COUNT_WIDTH: u16 = 5;
/// The mark, the side and the dot before a name.
const NAME_PREFIX_WIDTH: usize = 10;
const SHORTEST_NAME: usize = 8;
const PANEL_GAP: u16 = 2;

pub struct BoardScreen<'a> {
    pub scene: Scene,
    pub names: &'a [Option<Team>; 2],
    /// Said beside the name of the side to move.
    pub status: String,
    /// If they do not all fit, the last ones are kept.
    pub words: Vec<Message>,
    pub lines_for_words: RangeInclusive<u16>,
    pub panel: Option<Panel<'a>>,
    pub graph: Option<Graph<'a>>,
}

/// The lines and columns given to everything but the board.
#[derive(Clone, Copy)]
struct Extras {
    /// A line for each player, or one for both.
    players: u16,
    graph: u16,
    words: u16,
    /// The panel as lines under the words, when there is no room beside the board.
    strip: u16,
    /// The panel's columns, when it is beside the board.
    beside: u16,
}

/// The columns that the words have at least.
pub fn text_width(area: Rect) -> u16 {
    NARROWEST_TEXT.min(area.width - 2)
}

impl Extras {
    fn height(self) -> u16 {
        self.players + self.graph + self.words + self.strip
    }
}

impl<'a> BoardScreen<'a> {
    pub fn new(
        (scene, words): (Scene, Vec<Message>),
        names: &'a [Option<Team>; 2],
    ) -> BoardScreen<'a> {
        BoardScreen {
            scene,
            names,
            status: String::new(),
            words,
            lines_for_words: 2..=3,
            panel: None,
            graph: None,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let Some((extras, layout)) = self.plan(area) else {
            let fits = |&height: &u16| self.plan(Rect { height, ..area }).is_some();
            let height = (area.height..STANDARD_SIZE.1).find(fits);
            let needed = height.map_or(STANDARD_SIZE, |height| (area.width, height + FRAME_LINES));
            return canvas.too_small(area, needed);
        };
        let size = layout.area;
        let whole = middle(area, size.width + extras.beside, size.height + extras.height());
        let heights =
            [1, size.height, extras.players - 1, extras.graph, extras.words, extras.strip];
        let [above, board, below, graph, words, strip] = Layout::vertical(heights).areas(whole);
        let [main, beside] = Layout::horizontal([Length(size.width), Fill(1)])
            .areas(above.union(below).union(board));
        let text = area.centered_horizontally(Length(whole.width.max(text_width(area))));
        let wide = |row: Rect| Rect { x: text.x, width: text.width, ..row };

        self.draw_board(canvas, &layout.moved_to(main.x, board.y));
        let is_narrow = main.width < NARROWEST_PLAYER_LINE && extras.beside == 0;
        let mut lines =
            [above, below].map(|row| if is_narrow { wide(row) } else { row.intersection(main) });
        if extras.players == 1 {
            lines = Layout::horizontal([lines[0].width / 2; 2]).areas(lines[0]);
        }
        let top = if self.scene.flipped { Side::South } else { Side::North };
        self.draw_player(canvas, lines[0], top);
        self.draw_player(canvas, lines[1], top.opponent());
        if let Some(chances) = &self.graph {
            chances.draw(canvas, wide(graph));
        }
        match &self.panel {
            Some(panel) if extras.beside > 0 => {
                let [_, beside] = Layout::horizontal([Length(PANEL_GAP), Fill(1)]).areas(beside);
                panel.draw_beside(canvas, beside);
            }
            Some(panel) => panel.draw_as_strip(canvas, wide(strip)),
            None => {}
        }
        self.draw_words(canvas, wide(words));
    }

    /// A banner that is wider than the board joins the words instead.
    fn draw_board(&mut self, canvas: &mut Canvas, layout: &BoardLayout) {
        self.scene.draw(canvas, layout);
        let Some(text) = &self.scene.banner else { return };
        let banner = Tone::Selected.says(format!("  {text}  "));
        if banner.width() <= layout.area.width {
            canvas.banner(Rect { y: layout.centre(0).1, height: 1, ..layout.area }, &banner);
        } else {
            self.words.push(Tone::Good.says(text));
        }
    }

    fn draw_words(mut self, canvas: &mut Canvas, area: Rect) {
        self.words.extend(canvas.notice.take());
        let lines =
            |words: &[Message]| words.iter().flat_map(|words| words.wrapped(area.width)).count();
        let mut shown = &self.words[..];
        while shown.len() > 1 && lines(shown) > area.height.into() {
            shown = &shown[1..];
        }
        canvas.paragraphs(area, shown);
    }

    /// Gives up the extras one by one, but only to get a board that shows more.
    fn plan(&self, area: Rect) -> Option<(Extras, BoardLayout)> {
        let (fewest, most) = self.lines_for_words.clone().into_inner();
        // The analysis was asked for, so it is kept where the list of moves would be dropped.
        let (strip, least_strip, narrowest_pit) = match self.panel {
            Some(Panel::Analysis(_)) => (3, 2, 3),
            Some(Panel::Moves { .. }) => (1, 0, 5),
            None => (0, 0, u16::MAX),
        };
        // The graph is as tall above its middle line as below.
        let graph = if self.graph.is_some() { 1 + 2 * (area.height / 14).clamp(1, 4) } else { 0 };
        let words =
            most + u16::from(area.width < NARROW_WINDOW) + u16::from(area.height > TALL_WINDOW);
        let fit = |extras: Extras| {
            let width = area.width.checked_sub(extras.beside + extras.beside.min(1))?;
            let height = area.height.checked_sub(extras.height())?;
            Some((extras, self.scene.layout(Rect { width, height, ..area })?))
        };
        let full = Extras { players: 2, graph, words, strip, beside: 0 };
        let lean = Extras { strip: least_strip, graph: graph.min(3), ..full };
        let leanest = Extras { players: 1, words: fewest, ..lean };
        let beside = fit(Extras { strip: 0, beside: PANEL_WIDTH + 2 * (area.width / 50), ..full })
            .filter(|(_, layout)| !layout.is_folded() && layout.pit.0 >= narrowest_pit);
        let candidates =
            beside.into_iter().chain([full, lean, leanest].into_iter().filter_map(fit));
        let best =
            candidates.rev().max_by_key(|(_, layout)| (layout.pit.1.min(2), layout.has_gaps));
        best.or_else(|| fit(Extras { graph: 0, strip: 0, ..leanest }))
    }

    /// A side's name, and its stones as a number and as a share of all.
    fn draw_player(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let position = &self.scene.position;
        let in_hand = self.scene.hand.map_or(0, |(_, held)| held);
        let stones =
            |side| position.total(side) + if side == position.turn() { in_hand } else { 0 };
        let (own, all) = (stones(side), stones(side) + stones(side.opponent()));
        let bar_width = (area.width.saturating_sub(PLAYER_TEXT_WIDTH) / 2).min(area.width / 4);
        let [words, count, share] =
            Layout::horizontal([Fill(1), Length(COUNT_WIDTH), Length(bar_width)]).areas(area);

        let is_mover = side == position.turn() && !self.status.is_empty();
        let (mark, tone, status) = if is_mover {
            ("▸ ", Tone::Strong, format!("  {}", self.status))
        } else {
            ("  ", Tone::Plain, String::new())
        };
        let room =
            usize::from(words.width).saturating_sub(NAME_PREFIX_WIDTH + status.chars().count());
        let name = match &self.names[side.index()] {
            Some(team) => format!(" · {}", clipped(team.as_str(), room.max(SHORTEST_NAME))),
            None => String::new(),
        };
        canvas.line(
            words,
            &[
                Tone::Accent.says(mark),
                Tone::Side(side).says(side),
                tone.says(name),
                Tone::Accent.says(status),
            ],
        );
        canvas.write(count, &Tone::Strong.says(format!("{own:>4}")));
        let filled = (u32::from(bar_width) * own + all / 2) / all.max(1);
        let [filled, empty] = bar(filled as usize, bar_width.into());
        canvas.line(share, &[Tone::Side(side).says(filled), Tone::Faint.says(empty)]);
    }
}
