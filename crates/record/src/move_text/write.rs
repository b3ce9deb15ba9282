//! Writing move text.

use hus_rules::Hole;

use crate::tree::{ListedMove, MoveTree, NodeId};

/// A line is broken before the move or note that would pass this many columns.
const LINE_WIDTH: usize = 78;

/// Writes the moves, each with its own number, and their marks, notes and side lines. Any `score`
/// comes last.
pub fn moves(tree: &MoveTree, score: Option<&str>) -> String {
    let mut text = Lines::default();
    text.add_note(tree.note(NodeId::START));
    let mut open = 0;
    for ListedMove { node, index, depth, starts_line } in tree.listed() {
        text.close(open - (depth - usize::from(starts_line)));
        open = depth;
        let mut bracket = if starts_line { "(" } else { "" };
        // A side line must replace a move, so one that continues from the game's end starts by
        // repeating the game's last move.
        let end = tree.game_end();
        if end != NodeId::START && tree.next(end) == Some(node) {
            text.add(&format!("({index}. {}", tree.hole(end)));
            bracket = "";
        }
        let mut note = tree.note(node);
        // The parser joins the notes before and after a side line's first move into one note, "before
        // A1 after". Split it again, to write `({before} A1 {after}`.
        if bracket == "("
            && let Some((before, after)) = note.and_then(|note| around(note, tree.hole(node)))
        {
            text.add(&format!("({}", braced(before)));
            (bracket, note) = ("", after);
        }
        text.add(&format!("{bracket}{}. {}", index + 1, tree.marked_hole(node)));
        text.add_note(note);
    }
    text.close(open);
    if let Some(score) = score {
        text.add(score);
    }
    text.text
}

/// Splits `note` at its first mention of `hole`, into the words before and any words after. Returns
/// `None` if no mention has words before it.
fn around(note: &str, hole: Hole) -> Option<(&str, Option<&str>)> {
    let split = note.split_once(&format!(" {hole} ")).map(|(before, after)| (before, Some(after)));
    split.or_else(|| Some((note.strip_suffix(&format!(" {hole}"))?, None)))
}

/// Puts `note` in braces, escaping backslashes and braces. `[%` is escaped too, because it starts a
/// PGN command and would not be read back as part of the note.
fn braced(note: &str) -> String {
    let escaped = note.replace('\\', r"\\").replace('{', r"\{").replace('}', r"\}");
    format!("{{{}}}", escaped.replace("[%", r"\[%"))
}

#[derive(Default)]
struct Lines {
    text: String,
    line_start: usize,
}

impl Lines {
    fn add(&mut self, item: &str) {
        let used = self.text.len() - self.line_start;
        if used > 0 && used + 1 + item.len() > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if used > 0 {
            self.text.push(' ');
        }
        self.text.push_str(item);
    }

    fn add_note(&mut self, note: Option<&str>) {
        if let Some(note) = note {
            self.add(&braced(note));
        }
    }

    fn close(&mut self, side_lines: usize) {
        self.text.extend(std::iter::repeat_n(')', side_lines));
    }
}
