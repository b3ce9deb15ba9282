//! The analysis as a table: each move with its evaluation and its expected continuation.

use hus_engine::{Analysis, MoveAnalysis, Proved};
use hus_rules::Hole;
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
    wording::{coach, study::analysis as words},
};

/// The widths of the columns for the move, the winning chance, and the result with best play.
const COLUMN_WIDTHS: [u16; 3] = [4, 5, 11];

pub struct AnalysisLines<'a> {
    /// `None` until the search has its first result.
    pub analysis: Option<&'a Analysis>,
    /// The move under the cursor.
    pub selected: Option<Hole>,
}

impl AnalysisLines<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let moves = self.analysis.map_or(&[][..], Analysis::moves);
        let [head, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let focus = moves.iter().position(|found| Some(found.hole) == self.selected);
        let shown = window(focus.unwrap_or(0), moves.len(), body.height.into());

        let heads = [words::MOVE, words::CHANCE, words::BEST_PLAY, words::LINE];
        for (cell, head) in cells(head).into_iter().zip(heads) {
            canvas.write(cell, &Tone::Faint.says(head));
        }
        if shown.len() < moves.len() {
            let more = Tone::Faint.says(words::more(moves.len() - shown.len()));
            let [_, end] =
                Layout::horizontal([Fill(1), Length(more.width())]).areas(cells(head)[3]);
            canvas.write(end, &more);
        }
        for (row, found) in body.rows().zip(&moves[shown]) {
            self.draw_row(canvas, row, found);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Rect, found: &MoveAnalysis) {
        let [hole, chance, best_play, line] = cells(row);
        canvas.target(row, Target::Line(found.hole, 1));
        let is_selected = Some(found.hole) == self.selected;
        let tone = if is_selected { Tone::Selected } else { Tone::Side(found.hole.owner()) };
        canvas.write(hole, &tone.says(found.hole));
        canvas.write(chance, &Tone::Plain.says(format!("{:>4}", coach::chance(found))));
        let verdict = match found.proved {
            Some(Proved::Win) => Tone::Good.says(coach::proof(found)),
            Some(Proved::Loss) => Tone::Bad.says(coach::proof(found)),
            None => Tone::Plain.says(coach::score(found)),
        };
        canvas.write(best_play, &verdict);

        let mut parts: Vec<Message> = Vec::new();
        for (moves, reply) in (2..).zip(&found.replies) {
            let part = Tone::Side(reply.owner()).says(format!("{reply} "));
            if line_width(&parts) + part.width() > line.width {
                break;
            }
            parts.push(part.on_click(Target::Line(found.hole, moves)));
        }
        canvas.line(line, &parts);
    }
}

fn cells(row: Rect) -> [Rect; 4] {
    let [hole, chance, best_play] = COLUMN_WIDTHS.map(Length);
    Layout::horizontal([hole, chance, best_play, Fill(1)]).spacing(1).areas(row)
}
