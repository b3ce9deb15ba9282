//! The list of playable holes, with what each takes and gives up, or with its chances.

use std::cmp::Reverse;

use hus_engine::{Analysis, MoveAnalysis};
use hus_language::t;
use hus_rules::{Hole, Position, Rules};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::canvas::{Canvas, line_width};
use crate::{
    tui::{
        input::Target,
        model::Context,
        style::{Message, Tone},
    },
    wording::{coach, numbers::percent},
};

const STRIP_GAP: &str = "  ";
const LEFT_OUT: &str = "…";
/// The width of a move's result with best play, after which its expected line begins.
const BEST_PLAY_WIDTH: usize = 11;

pub struct Choices<'a> {
    pub holes: Vec<Hole>,
    pub cursor: Option<Hole>,
    pub facts: Facts<'a>,
}

/// What is said of each hole.
#[derive(Clone, Copy)]
pub enum Facts<'a> {
    /// The stones that it captures and, `with_threats`, the most that a reply then captures.
    Stones { rules: Rules, position: &'a Position, with_threats: bool },
    /// Its chance, and the line that the engine expects.
    Chances(Option<&'a Analysis>),
    /// Its proved result or its score, and the same line.
    BestPlay(Option<&'a Analysis>),
}

impl<'a> Facts<'a> {
    fn analysis(self) -> Option<&'a Analysis> {
        match self {
            Facts::Chances(analysis) | Facts::BestPlay(analysis) => analysis,
            Facts::Stones { .. } => None,
        }
    }
}

/// Returns the moves of `analysis`, best first on the scale that the settings show.
pub fn ranked(analysis: &Analysis, cx: &Context) -> Vec<Hole> {
    let mut moves = Vec::from_iter(analysis.moves());
    if cx.settings.best_play {
        moves.sort_by_key(|found| Reverse((found.proved_rank(), found.score)));
    } else {
        moves.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    }
    moves.iter().map(|found| found.hole).collect()
}

/// What one move gains. Winning the game compares greater than any number of stones.
///
/// The coach's `Threat` has the same facts, but it records every lap, and the list needs every reply
/// to every move on each frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    Stones(u32),
    TheGame,
}

impl Gain {
    /// Returns what sowing `hole` gains, and the position after it.
    fn of(rules: &Rules, position: &Position, hole: Hole) -> (Gain, Position) {
        let (after, summary) = position.play(rules, hole).expect("only playable holes are listed");
        (if after.is_lost() { Gain::TheGame } else { Gain::Stones(summary.captured) }, after)
    }

    fn of_best_reply(rules: &Rules, after: &Position) -> Gain {
        let gains = after.legal_moves().map(|reply| Gain::of(rules, after, reply).0);
        gains.max().unwrap_or(Gain::Stones(0))
    }

    fn says(self, tone: Tone, for_the_game: &str) -> Message {
        match self {
            Gain::Stones(0) => Tone::Faint.says("·"),
            Gain::Stones(stones) => tone.says(stones.to_string()),
            Gain::TheGame => tone.says(for_the_game),
        }
    }
}

impl Choices<'_> {
    /// Returns a list with no holes, which keeps its place while nobody here is choosing.
    pub fn none() -> Choices<'static> {
        Choices { holes: Vec::new(), cursor: None, facts: Facts::Chances(None) }
    }

    /// Whether the list is worth one of the `lines` of text under the board, at the cost of a
    /// message. With the threats it must leave two, for the move under the cursor and its threat.
    pub fn is_worth_a_line_of(&self, lines: u16) -> bool {
        match self.facts {
            Facts::Chances(analysis) | Facts::BestPlay(analysis) => analysis.is_some(),
            Facts::Stones { with_threats, .. } => with_threats && lines > 2,
        }
    }

    pub fn draw_column(&self, canvas: &mut Canvas, area: Rect) {
        if self.holes.is_empty() || area.height < 2 {
            return;
        }
        let [heading, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        canvas.write(
            heading,
            &Tone::Faint.says(match self.facts {
                Facts::Stones { with_threats, .. } => {
                    let gives = if with_threats { t!(choices_gives) } else { "" };
                    format!("{:<4}{:>6}{gives:>6}", t!(choices_hole), t!(choices_takes))
                        .trim_end()
                        .into()
                }
                Facts::Chances(_) => t!(choices_chances).to_owned(),
                Facts::BestPlay(_) => t!(choices_best_play).to_owned(),
            }),
        );
        // The list turns whole pages, so that it does not slide from under the mouse. If there are
        // several pages, the last line says how many holes are on the others.
        let has_pages = self.holes.len() > body.height.into() && body.height > 1;
        let room = usize::from(body.height) - usize::from(has_pages);
        let page = self.holes.chunks(room).nth(self.focus() / room).unwrap_or_default();
        for (row, &hole) in body.rows().zip(page) {
            canvas.target(row, Target::Hole(hole));
            canvas.line(row, &self.row(hole, row.width));
        }
        if let Some(last) = body.rows().next_back().filter(|_| has_pages) {
            canvas.write(
                last,
                &Tone::Faint.says(t!(choices_more, count = self.holes.len() - page.len())),
            );
        }
    }

    /// Draws the holes side by side, on as many lines as `area` has. Room is short there, so holes
    /// of which there is nothing to say are left out.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let mut holes = self.holes.clone();
        if let Facts::Stones { rules, position, with_threats: false } = self.facts {
            holes.retain(|&hole| Gain::of(&rules, position, hole).0 > Gain::Stones(0));
        }
        if holes.is_empty() {
            return canvas.write(area, &Tone::Faint.says(t!(choices_no_captures)));
        }
        Choices { holes, ..*self }.draw_all_in_strip(canvas, area);
    }

    fn draw_all_in_strip(&self, canvas: &mut Canvas, area: Rect) {
        let title = match self.facts {
            Facts::Stones { with_threats: false, .. } => t!(choices_takes_strip),
            Facts::Stones { .. } => t!(choices_takes_and_gives_strip),
            Facts::Chances(_) => t!(choices_chances_strip),
            Facts::BestPlay(_) => t!(choices_best_play_strip),
        };
        let title = Tone::Faint.says(format!("{title} "));
        let [label, room] = Layout::horizontal([Length(title.width()), Fill(1)]).areas(area);
        canvas.write(label, &title);
        // The strip turns whole pages. A mark at either end of a page says that there are others.
        let (page_lines, more) = (usize::from(room.height.max(1)), Tone::Faint.says(LEFT_OUT));
        let gap = Tone::Plain.says(STRIP_GAP);
        let (mut lines, mut focused_line) = (vec![Vec::new()], 0);
        for (index, &hole) in self.holes.iter().enumerate() {
            let parts = self.entry_in_strip(hole);
            let is_last = index + 1 == self.holes.len();
            let ends_page = lines.len().is_multiple_of(page_lines);
            let for_mark = if ends_page && !is_last { gap.width() + more.width() } else { 0 };
            let line = lines.last_mut().expect("there is always a line");
            if !line.is_empty() && line_width(line) + line_width(&parts) + for_mark > room.width {
                line.extend(ends_page.then(|| more.clone()));
                if ends_page && index > self.focus() {
                    break;
                }
                let spare = room.width.saturating_sub(line_width(&parts) + for_mark);
                lines.push(if ends_page { self.start_of_later_page(spare) } else { Vec::new() });
            }
            if index == self.focus() {
                focused_line = lines.len() - 1;
            }
            let line = lines.last_mut().expect("there is always a line");
            line.extend(parts);
            if line_width(line) + gap.width() <= room.width {
                line.push(gap.clone());
            }
        }
        let first = focused_line - focused_line % page_lines;
        for (row, line) in room.rows().zip(&lines[first..]) {
            canvas.line(row, line);
        }
    }

    fn entry_in_strip(&self, hole: Hole) -> Vec<Message> {
        let mut parts = vec![self.name(hole), Tone::Plain.says(" ")];
        parts.extend(self.cells(hole).into_iter().flat_map(|cell| [cell, Tone::Faint.says("/")]));
        parts.pop();
        parts.into_iter().map(|part| part.on_click(Target::Hole(hole))).collect()
    }

    /// Returns the mark for the earlier pages of the strip, if it fits in `width`. The first move of
    /// a ranking stays in view before it, if both fit.
    fn start_of_later_page(&self, width: u16) -> Vec<Message> {
        let gap = Tone::Plain.says(STRIP_GAP);
        let mark = vec![Tone::Faint.says(LEFT_OUT), gap.clone()];
        let with_first = [self.entry_in_strip(self.holes[0]), vec![gap], mark.clone()].concat();
        let with_first = self.facts.analysis().map(|_| with_first);
        with_first.into_iter().chain([mark]).find(|it| line_width(it) <= width).unwrap_or_default()
    }

    fn focus(&self) -> usize {
        self.holes.iter().position(|&hole| Some(hole) == self.cursor).unwrap_or(0)
    }

    fn name(&self, hole: Hole) -> Message {
        if Some(hole) == self.cursor { Tone::Selected } else { Tone::Side(hole.owner()) }.says(hole)
    }

    fn analysed(&self, hole: Hole) -> Option<&MoveAnalysis> {
        self.facts.analysis()?.of_move(hole)
    }

    fn cells(&self, hole: Hole) -> Vec<Message> {
        let Facts::Stones { rules, position, with_threats } = self.facts else {
            let rated = |found: &MoveAnalysis| match self.facts {
                Facts::BestPlay(_) => coach::with_best_play(found),
                _ => percent(found.chance),
            };
            return Vec::from_iter(self.analysed(hole).map(|found| Tone::Plain.says(rated(found))));
        };
        let (gain, after) = Gain::of(&rules, position, hole);
        let loss = with_threats.then(|| Gain::of_best_reply(&rules, &after));
        let loss = loss.map(|loss| loss.says(Tone::Plain, t!(choices_loses)));
        [gain.says(Tone::Strong, t!(choices_wins))].into_iter().chain(loss).collect()
    }

    fn row(&self, hole: Hole, width: u16) -> Vec<Message> {
        let name = self.name(hole);
        let gap = Tone::Plain.says(" ".repeat(4 - usize::from(name.width())));
        let padded = |cell: Message| match self.facts {
            Facts::Stones { .. } => cell.tone.says(format!("{:>6}", cell.text)),
            Facts::Chances(_) => cell.tone.says(format!("{:>4} ", cell.text)),
            Facts::BestPlay(_) => cell.tone.says(format!("{:<BEST_PLAY_WIDTH$}", cell.text)),
        };
        let mut parts = vec![name, gap];
        parts.extend(self.cells(hole).into_iter().map(padded));
        for (moves, reply) in (2..).zip(self.analysed(hole).iter().flat_map(|found| &found.replies))
        {
            let part = Tone::Side(reply.owner()).says(format!(" {reply}"));
            if line_width(&parts) + part.width() > width {
                break;
            }
            parts.push(part.on_click(Target::Line(hole, moves)));
        }
        parts
    }
}
