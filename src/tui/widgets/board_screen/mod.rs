//! The layout shared by screens that centre on a board: the players' lines, the text under the
//! board, and the panel beside or under it.

mod panel;
mod plan;
mod players;

use hus_record::Team;
use hus_rules::Side;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    board::Scene,
    canvas::{Canvas, middle},
    choices::Choices,
    clock::ClockFace,
    ending::Ending,
    graph::Graph,
    move_list::MoveList,
};
use crate::tui::style::Message;

/// A window size in which every board fits.
const STANDARD_SIZE: (u16, u16) = (80, 24);
/// The lines taken by the title and the footer.
const FRAME_LINES: u16 = 2;
const NARROWEST_TEXT: u16 = 78;
/// The players' lines are as wide as the board, unless it is narrower than this.
const NARROWEST_PLAYER_LINE: u16 = 40;
const PANEL_GAP: u16 = 2;
/// The usual height of the text under the board.
pub const TEXT_LINES: u16 = 3;

/// A board and everything around it. Only the window, the row length, `text_lines` and `panel`
/// decide where the board is, so a screen that keeps those two fields fixed has a board that never
/// moves.
pub struct BoardScreen<'a> {
    pub scene: Scene,
    pub names: &'a [Option<Team>; 2],
    /// Shown beside the name of the side to move.
    pub status: String,
    pub clock: Option<ClockFace>,
    /// The messages under the board. The last one is always shown whole, unless there is an
    /// `ending` to show instead. If there is no room for all the others, the first ones are dropped.
    pub words: Vec<Message>,
    pub text_lines: u16,
    pub panel: PanelRoom,
    pub moves: Option<MoveList<'a>>,
    pub choices: Option<Choices<'a>>,
    pub graph: Option<Graph<'a>>,
    pub ending: Option<Ending>,
}

/// How much room is set aside for the moves, the choices and the graph.
#[derive(Clone, Copy, PartialEq)]
pub enum PanelRoom {
    None,
    /// Whatever the board can spare without its pits getting shorter.
    Spare,
    /// If there is no room beside the board, a few lines under it, even if the pits get shorter.
    Needed,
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
            text_lines: TEXT_LINES,
            panel: PanelRoom::Spare,
            moves: None,
            choices: None,
            graph: None,
            ending: None,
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
        let heights = [1, size.height, extras.players - 1, extras.words, extras.strip];
        let [above, board, below, words, strip] = Layout::vertical(heights).areas(whole);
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
        let mut words = wide(words);
        if let Some(ending) = &self.ending {
            let card_room = Rect { x: main.x, width: main.width, ..board };
            ending.draw_card(canvas, card_room, top);
            words = ending.draw_sentence(canvas, words);
        }
        if extras.beside > 0 {
            let [_, beside] = Layout::horizontal([Length(PANEL_GAP), Fill(1)]).areas(beside);
            self.draw_panel_beside(canvas, beside);
            self.draw_words(canvas, words);
        } else if !strip.is_empty() {
            self.draw_words(canvas, words);
            self.draw_panel_under(canvas, wide(strip));
        } else {
            self.draw_words_and_panel(canvas, words);
        }
    }

    /// Draws the messages when the panel has no room of its own. The panel takes the last line of
    /// `area` if that is free, or if the player has switched on the analysis or the threats.
    fn draw_words_and_panel(&mut self, canvas: &mut Canvas, area: Rect) {
        let is_asked_for =
            self.choices.as_ref().is_some_and(|it| it.is_worth_a_line_of(area.height));
        let wanted =
            self.words.iter().chain(&canvas.notice).map(|it| height(it, area)).sum::<u16>();
        if area.height > 1 && (wanted < area.height || is_asked_for) {
            let [words, panel] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            self.draw_words(canvas, words);
            self.draw_panel_under(canvas, panel);
        } else {
            self.draw_words(canvas, area);
        }
    }

    /// Draws the messages, and then any notice. If the last message and the notice need more lines
    /// than `area` has, they cover the foot of the board.
    fn draw_words(&mut self, canvas: &mut Canvas, area: Rect) {
        let notice = canvas.notice.take();
        // The notice may repeat the line about the hole under the cursor.
        let repeated = notice.as_ref().map(|notice| notice.text.trim_end_matches('.'));
        self.words.retain(|words| Some(&*words.text) != repeated);
        let droppable = self.words.len().saturating_sub(self.ending.is_none().into());
        self.words.extend(notice);

        let lines = |words: &[Message]| words.iter().map(|it| height(it, area)).sum::<u16>();
        let fits = |&first: &usize| lines(&self.words[first..]) <= area.height;
        let (dropped, shown) = self.words.split_at((0..droppable).find(fits).unwrap_or(droppable));
        canvas.cut.extend(dropped.iter().map(|message| message.text.clone()));
        // The result's band is just above the text, and must not be covered.
        let room_above = if self.ending.is_some() { 0 } else { area.y.saturating_sub(1) };
        let overflow = lines(shown).saturating_sub(area.height).min(room_above);
        let area = Rect { y: area.y - overflow, height: area.height + overflow, ..area };
        canvas.erase(area);
        canvas.paragraphs(area, shown);
    }
}

fn height(message: &Message, area: Rect) -> u16 {
    message.wrapped(area.width).len() as u16
}
