//! The lists that stand beside or under the board: the moves, and the analysis.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    canvas::{Canvas, line_width},
    list::window,
};
use crate::{
    coach::review::{Review, Verdict},
    engine::{Analysis, MoveAnalysis},
    game::Game,
    tui::{
        input::Target,
        style::{Message, Tone},
    },
    wording::{self, screens::board},
};

pub const PANEL_WIDTH: u16 = 16;
/// The most that a move takes in a strip, apart from the digits of its number after the first.
const MOVE_WIDTH: usize = 10;
const ENTRY_GAP: &str = "  ";

pub enum Panel<'a> {
    Moves {
        game: &'a Game,
        current: Option<usize>,
        review: Option<&'a Review>,
    },
    /// None until there is a first result.
    Analysis(Option<&'a Analysis>),
}

struct Entry {
    name: Message,
    remark: Message,
    target: Target,
    /// A move of the opening that was dealt.
    is_dealt: bool,
}

impl<'a> Panel<'a> {
    /// The moves of a game in progress, with the last one marked.
    pub fn moves_so_far(game: &'a Game) -> Panel<'a> {
        Panel::Moves { game, current: game.moves().len().checked_sub(1), review: None }
    }

    fn title(&self) -> String {
        match self {
            Panel::Moves { .. } => board::MOVES.into(),
            Panel::Analysis(_) => board::ANALYSIS.into(),
        }
    }

    /// As many entries as there is `room` for.
    fn entries(&self, room: usize) -> Vec<Entry> {
        match *self {
            Panel::Moves { game, current, review } => {
                let shown = window(current.unwrap_or(0), game.moves().len(), room);
                shown.map(|index| move_entry(game, index, current == Some(index), review)).collect()
            }
            Panel::Analysis(Some(analysis)) => {
                analysis.moves().iter().take(room).map(analysis_entry).collect()
            }
            Panel::Analysis(None) => Vec::new(),
        }
    }

    pub fn draw_beside(&self, canvas: &mut Canvas, area: Rect) {
        let [title, list] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        canvas.write(title, &Tone::Faint.says(self.title()));
        let entries = self.entries(list.height.into());
        // Move numbers are lined up on their full stops.
        let digits = |entry: &Entry| entry.name.text.find('.').unwrap_or(0) as u16;
        let most_digits = entries.iter().map(digits).max().unwrap_or(0);
        let indent = |entry: &Entry| most_digits - digits(entry);
        let widest = entries.iter().map(|entry| indent(entry) + entry.name.width()).max();
        let [names, remarks] =
            Layout::horizontal([Length(widest.unwrap_or(0) + 1), Fill(1)]).areas(list);
        for (row, entry) in list.rows().zip(&entries) {
            let padding = Tone::Plain.says(" ".repeat(indent(entry).into()));
            canvas.line(names.intersection(row), &[padding, entry.name.clone()]);
            let opening = Tone::Faint.says(board::OPENING);
            canvas.write(
                remarks.intersection(row),
                if entry.is_dealt { &opening } else { &entry.remark },
            );
            canvas.target(row, entry.target);
        }
    }

    pub fn draw_as_strip(&self, canvas: &mut Canvas, area: Rect) {
        let title = Tone::Faint.says(self.title() + ": ");
        let room = match self {
            Panel::Moves { game, .. } => {
                let each = MOVE_WIDTH + game.moves().len().max(1).ilog10() as usize;
                usize::from(area.width.saturating_sub(title.width())) / each
                    * usize::from(area.height)
            }
            Panel::Analysis(_) => usize::MAX,
        };
        let mut entries = self.entries(room).into_iter().map(Entry::into_parts).peekable();
        let mut line = vec![title];
        for row in area.rows() {
            while let Some(parts) =
                entries.next_if(|parts| line_width(&line) + line_width(parts) <= area.width)
            {
                line.extend(parts);
                if line_width(&line) + ENTRY_GAP.len() as u16 > area.width {
                    break;
                }
                line.push(Tone::Plain.says(ENTRY_GAP));
            }
            canvas.line(row, &std::mem::take(&mut line));
        }
    }
}

impl Entry {
    /// A strip has no room for a word, so the opening's moves stand in brackets.
    fn into_parts(mut self) -> [Message; 2] {
        if self.is_dealt {
            self.name.text = format!("({})", self.name.text);
            self.remark.text.clear();
        }
        let space = if self.remark.text.is_empty() { "" } else { " " };
        let remark = self.remark.tone.says(format!("{space}{}", self.remark.text));
        [self.name, remark].map(|part| part.on_click(self.target))
    }
}

fn move_entry(game: &Game, index: usize, is_current: bool, review: Option<&Review>) -> Entry {
    let (hole, side) = (game.moves()[index], game.moves()[index].owner());
    let is_dealt = index < game.opening_length();
    let tone = match (is_current, is_dealt) {
        (true, _) => Tone::Selected,
        (_, true) => Tone::Faint,
        _ => Tone::Side(side),
    };
    let verdict = review.map_or(Verdict::Best, |review| review.moves[index].verdict());
    let gain = game.captured_by(index);
    Entry {
        name: tone.says(wording::review::marked_move(index, hole, verdict)),
        remark: Tone::Faint.says(if gain > 0 { format!("+{gain}") } else { String::new() }),
        target: Target::Move(index),
        is_dealt,
    }
}

fn analysis_entry(found: &MoveAnalysis) -> Entry {
    Entry {
        name: Tone::Side(found.hole.owner()).says(found.hole),
        remark: Tone::Plain.says(wording::coach::prospects(found)),
        target: Target::Hole(found.hole),
        is_dealt: false,
    }
}
