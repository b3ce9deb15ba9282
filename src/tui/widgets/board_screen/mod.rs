//! The layout shared by screens that centre on a board: the players' lines, the text under the
//! board, and the panels beside or under it.

mod plan;
mod players;

use std::ops::RangeInclusive;

use hus_record::Team;
use hus_rules::Side;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    analysis_lines::AnalysisLines,
    board::Scene,
    canvas::{Canvas, middle},
    clock::ClockFace,
    ending::Ending,
    graph::Graph,
    panels::{PANEL_WIDTH, Panel},
};
use crate::tui::style::{Message, Tone};

/// A window size in which every board fits.
const STANDARD_SIZE: (u16, u16) = (80, 24);
/// The lines taken by the title and the footer.
const FRAME_LINES: u16 = 2;
const NARROWEST_TEXT: u16 = 78;
/// The players' lines are as wide as the board, unless it is narrower than this.
const NARROWEST_PLAYER_LINE: u16 = 40;
const PANEL_GAP: u16 = 2;
/// The lines that the analysis needs if the move list is to be shown under it: the first for panels
/// beside the board, and the second for strips under the board.
const FEWEST_PANEL_LINES: u16 = 10;
const FEWEST_STRIP_LINES: u16 = 2;
/// Under the board, the analysis table needs an area this wide to have the move list beside it.
const NARROWEST_WITH_LINES: u16 = 56;

pub struct BoardScreen<'a> {
    pub scene: Scene,
    pub names: &'a [Option<Team>; 2],
    /// Shown beside the name of the side to move.
    pub status: String,
    pub clock: Option<ClockFace>,
    /// The messages under the board. If they do not all fit, the first ones are dropped.
    pub words: Vec<Message>,
    pub text_height: RangeInclusive<u16>,
    /// The move list. If there is room for only one of `moves` and `analysis`, `analysis` is shown.
    pub moves: Option<Panel<'a>>,
    pub analysis: Option<Panel<'a>>,
    /// The analysis as a table, used instead of `analysis`. It is drawn only together with `moves`.
    pub lines: Option<AnalysisLines<'a>>,
    pub graph: Option<Graph<'a>>,
    pub ending: Option<Ending>,
}

/// Returns the least width that the text under the board is given.
pub fn text_width(area: Rect) -> u16 {
    NARROWEST_TEXT.min(area.width - 2)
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
            clock: None,
            words,
            text_height: 2..=3,
            moves: None,
            analysis: None,
            lines: None,
            graph: None,
            ending: None,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let Some((extras, layout)) = self.plan(area, canvas.palette) else {
            let fits = |&height: &u16| self.plan(Rect { height, ..area }, canvas.palette).is_some();
            let height = (area.height..STANDARD_SIZE.1).find(fits);
            let needed = height.map_or(STANDARD_SIZE, |height| (area.width, height + FRAME_LINES));
            return canvas.too_small(area, needed);
        };
        let size = layout.area;
        let whole = middle(area, size.width + extras.beside, size.height + extras.height());
        let heights = [
            1,
            size.height,
            extras.players - 1,
            extras.ending,
            extras.graph,
            extras.words,
            extras.strip,
        ];
        let [above, board, below, ending, graph, words, strip] =
            Layout::vertical(heights).areas(whole);
        let [main, beside] = Layout::horizontal([Length(size.width), Fill(1)])
            .areas(above.union(below).union(board));
        let text = area.centered_horizontally(Length(whole.width.max(text_width(area))));
        let wide = |row: Rect| Rect { x: text.x, width: text.width, ..row };

        self.scene.draw(canvas, &layout.moved_to(main.x, board.y));
        let is_narrow = main.width < NARROWEST_PLAYER_LINE && extras.beside == 0;
        let mut lines =
            [above, below].map(|row| if is_narrow { wide(row) } else { row.intersection(main) });
        if extras.players == 1 {
            lines = Layout::horizontal([Fill(1); 2]).spacing(1).areas(lines[0]);
        }
        let top = if self.scene.flipped { Side::South } else { Side::North };
        let is_rim = extras.players == 2 && !is_narrow;
        self.draw_player(canvas, lines[0], top, is_rim);
        self.draw_player(canvas, lines[1], top.opponent(), is_rim);
        self.draw_ending(canvas, Rect { x: area.x, width: area.width, ..ending });
        if let Some(chances) = &self.graph {
            chances.draw(canvas, wide(graph));
        }
        if extras.beside > 0 {
            let [_, beside] = Layout::horizontal([Length(PANEL_GAP), Fill(1)]).areas(beside);
            self.draw_panels_beside(canvas, beside);
        }
        let lines_used = self.draw_words(canvas, wide(words));
        if extras.beside == 0 {
            // If the strip was given no lines, it takes the last line of the text area when that is
            // free.
            let is_free = strip.is_empty() && lines_used < words.height;
            let strip =
                if is_free { Rect { y: words.bottom() - 1, height: 1, ..words } } else { strip };
            self.draw_panels_as_strips(canvas, wide(strip));
        }
    }

    /// Draws the result banner. If its sentence does not fit there, adds the sentence to `words`.
    fn draw_ending(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(ending) = &self.ending else { return };
        ending.draw(canvas, area);
        if !ending.has_sentence_in(area) {
            self.words.push(Tone::Good.says(&ending.sentence));
        }
    }

    fn draw_panels_beside(&self, canvas: &mut Canvas, area: Rect) {
        if let (Some(lines), Some(moves)) = (&self.lines, &self.moves) {
            let [upper, lower] = Layout::vertical([Fill(1); 2]).spacing(1).areas(area);
            lines.draw(canvas, upper);
            return moves.draw_beside(canvas, lower);
        }
        match (&self.analysis, &self.moves) {
            (Some(analysis), Some(moves)) if area.height > 2 * FEWEST_PANEL_LINES => {
                let [upper, lower] = Layout::vertical([Fill(1); 2]).spacing(1).areas(area);
                analysis.draw_beside(canvas, upper);
                moves.draw_beside(canvas, lower);
            }
            (Some(panel), _) | (_, Some(panel)) => panel.draw_beside(canvas, area),
            (None, None) => {}
        }
    }

    fn draw_panels_as_strips(&self, canvas: &mut Canvas, area: Rect) {
        if let (Some(lines), Some(moves)) = (&self.lines, &self.moves) {
            let width = if area.width < NARROWEST_WITH_LINES { 0 } else { PANEL_WIDTH + PANEL_GAP };
            let [left, right] =
                Layout::horizontal([Fill(1), Length(width)]).spacing(PANEL_GAP).areas(area);
            lines.draw(canvas, left);
            return moves.draw_beside(canvas, right);
        }
        match (&self.analysis, &self.moves) {
            (Some(analysis), Some(moves)) if area.height > FEWEST_STRIP_LINES + 1 => {
                let [upper, lower] =
                    Layout::vertical([Fill(1), Length(area.height / 3)]).areas(area);
                analysis.draw_as_strip(canvas, upper);
                moves.draw_as_strip(canvas, lower);
            }
            (Some(panel), _) | (_, Some(panel)) => panel.draw_as_strip(canvas, area),
            (None, None) => {}
        }
    }

    /// Draws the messages and any notice. Returns the number of lines needed to show all of them.
    fn draw_words(&mut self, canvas: &mut Canvas, area: Rect) -> u16 {
        if let Some(notice) = canvas.notice.take() {
            // The notice may repeat the line about the hole under the cursor, so remove that
            // duplicate.
            self.words.retain(|words| words.text != notice.text.trim_end_matches('.'));
            self.words.push(notice);
        }
        let lines =
            |words: &[Message]| words.iter().flat_map(|words| words.wrapped(area.width)).count();
        let mut shown = &self.words[..];
        while shown.len() > 1 && lines(shown) > area.height.into() {
            shown = &shown[1..];
        }
        canvas.paragraphs(area, shown);
        lines(&self.words) as u16
    }
}
