//! The list of a game's moves, beside the board or under it.

use hus_language::t;
use hus_record::{ListedMove, NodeId};
use hus_rules::{Game, Hole};
use hus_table::{coach::review::Review, study::Study};
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    canvas::{Canvas, line_width},
    list::window,
};
use crate::{
    tui::{
        input::Target,
        style::{Message, Tone},
    },
    wording::review::marked_move,
};

/// The most columns that a move with a one-digit number takes in a strip. Each further digit adds
/// one.
const MOVE_WIDTH: usize = 10;
/// The deepest nesting of side lines that is shown. Deeper ones are indented no further.
const MOST_GUIDES: usize = 4;
const ENTRY_GAP: &str = "  ";

pub enum MoveList<'a> {
    Game {
        game: &'a Game,
        current: Option<usize>,
    },
    /// The moves with their side lines.
    Tree {
        study: &'a Study,
        current: NodeId,
        review: Option<&'a Review>,
    },
}

struct Entry {
    name: Message,
    remark: Message,
    target: Target,
    /// Whether the move belongs to a dealt opening.
    is_dealt: bool,
    nesting: Nesting,
}

/// A move's place in the nesting of side lines.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    starts_line: bool,
    /// The number of side lines that end with this move.
    ends_lines: usize,
}

impl Nesting {
    /// Returns the tree lines drawn before the move in a vertical list.
    fn guide(self) -> String {
        let Some(outer) = self.depth.min(MOST_GUIDES).checked_sub(1) else { return String::new() };
        format!("{}{} ", "│".repeat(outer), if self.starts_line { "├" } else { "│" })
    }
}

impl<'a> MoveList<'a> {
    /// The moves of a game in progress, with the last one marked.
    pub fn moves_so_far(game: &'a Game) -> MoveList<'a> {
        MoveList::Game { game, current: game.moves().len().checked_sub(1) }
    }

    /// Returns at most `room` entries, which include the current move.
    fn entries(&self, room: usize) -> Vec<Entry> {
        match *self {
            MoveList::Game { game, current } => {
                let shown = window(current.unwrap_or(0), game.moves().len(), room);
                shown.map(|index| move_entry(game, index, current == Some(index))).collect()
            }
            MoveList::Tree { study, current, review } => {
                let focus = study.listed().iter().position(|listed| listed.node == current);
                let shown = window(focus.unwrap_or(0), study.listed().len(), room);
                shown.map(|place| tree_entry(study, place, focus == Some(place), review)).collect()
            }
        }
    }

    pub fn draw_column(&self, canvas: &mut Canvas, area: Rect) {
        let [title, list] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        canvas.write(title, &Tone::Faint.says(t!(board_moves)));
        let entries = self.entries(list.height.into());
        // Move numbers are lined up on their full stops.
        let digits = |entry: &Entry| entry.name.text.find('.').unwrap_or(0) as u16;
        let most_digits = entries.iter().map(digits).max().unwrap_or(0);
        let indent = |entry: &Entry| most_digits - digits(entry);
        let guide = |entry: &Entry| {
            Tone::Faint.says(entry.nesting.guide() + &" ".repeat(indent(entry).into()))
        };
        let widest = entries.iter().map(|entry| guide(entry).width() + entry.name.width()).max();
        let [names, remarks] =
            Layout::horizontal([Length(widest.unwrap_or(0) + 1), Fill(1)]).areas(list);
        for (row, entry) in list.rows().zip(&entries) {
            canvas.line(names.intersection(row), &[guide(entry), entry.name.clone()]);
            let opening = Tone::Faint.says(t!(board_opening));
            canvas.write(
                remarks.intersection(row),
                if entry.is_dealt { &opening } else { &entry.remark },
            );
            canvas.target(row, entry.target);
        }
    }

    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let title = Tone::Faint.says(format!("{}: ", t!(board_moves)));
        let room_for = |moves: usize| {
            let each = MOVE_WIDTH + moves.max(1).ilog10() as usize;
            usize::from(area.width.saturating_sub(title.width())) / each * usize::from(area.height)
        };
        let room = match self {
            MoveList::Game { game, .. } => room_for(game.moves().len()),
            MoveList::Tree { study, .. } => room_for(study.listed().len()),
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
    /// Returns the entry's parts for a strip. A strip has no room for the "opening" remark, so a
    /// dealt move is put in square brackets instead.
    fn into_parts(mut self) -> [Message; 4] {
        if self.is_dealt {
            self.name.text = format!("[{}]", self.name.text);
            self.remark.text.clear();
        }
        let space = if self.remark.text.is_empty() { "" } else { " " };
        let remark = self.remark.tone.says(format!("{space}{}", self.remark.text));
        let Nesting { starts_line, ends_lines, .. } = self.nesting;
        let open = Tone::Strong.says(if starts_line { "(" } else { "" });
        let close = Tone::Strong.says(")".repeat(ends_lines.min(MOST_GUIDES)));
        [open, self.name, remark, close].map(|part| part.on_click(self.target))
    }
}

fn move_entry(game: &Game, index: usize, is_current: bool) -> Entry {
    let (hole, is_dealt) = (game.moves()[index], index < game.opening_length());
    let gain = game.captured_by(index);
    Entry {
        name: tone_of(hole, is_current, is_dealt).says(marked_move(index, hole, None)),
        remark: Tone::Faint.says(if gain > 0 { format!("+{gain}") } else { String::new() }),
        target: Target::Move(index),
        is_dealt,
        nesting: Nesting::default(),
    }
}

/// Returns the entry for the move at `place` in the study's list. A mark stored on the move takes
/// precedence over the review's mark.
fn tree_entry(study: &Study, place: usize, is_current: bool, review: Option<&Review>) -> Entry {
    let (tree, ListedMove { node, index, depth, starts_line }) =
        (study.tree(), study.listed()[place]);
    let in_game = (depth == 0).then(|| move_entry(study.game(), index, is_current));
    let is_dealt = in_game.as_ref().is_some_and(|entry| entry.is_dealt);
    let reviewed =
        review.filter(|_| depth == 0).and_then(|review| review.moves[index].verdict().mark());
    let name = marked_move(index, tree.hole(node), tree.mark(node).or(reviewed));
    let gain = in_game.map(|entry| entry.remark.text).filter(|gain| !gain.is_empty());
    // The sign of a note is also the key that opens it.
    let noted = tree.note(node).map(|_| "#".into());
    let still_open =
        study.listed().get(place + 1).map_or(0, |next| next.depth - usize::from(next.starts_line));
    Entry {
        name: tone_of(tree.hole(node), is_current, is_dealt).says(name),
        remark: Tone::Faint.says(noted.into_iter().chain(gain).join(" ")),
        target: Target::Node(node),
        is_dealt,
        nesting: Nesting { depth, starts_line, ends_lines: depth - still_open },
    }
}

fn tone_of(hole: Hole, is_current: bool, is_dealt: bool) -> Tone {
    match (is_current, is_dealt) {
        (true, _) => Tone::Selected,
        (_, true) => Tone::Faint,
        _ => Tone::Side(hole.owner()),
    }
}
