//! What stands beside or under the board: the moves, the analysis, and the graph of a review.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, Message, Tone, columns, rows},
    context::Context,
    input::Target,
    list::window,
    worker::Task,
};
use crate::{
    coach::{chances, review::Review},
    engine::{Finding, Limits, Question, Scope, Searcher, cores},
    game::Game,
    rules::{Position, Side},
};

pub const PANEL_WIDTH: u16 = 16;
/// The analysis then rests, so that a forgotten window uses no CPU.
const ANALYSIS_TIME: std::time::Duration = std::time::Duration::from_secs(30);

/// Every move of one position, ranked ever more deeply.
pub struct Analysis {
    position: Position,
    task: Task<Finding>,
    finding: Option<Finding>,
}

impl Analysis {
    /// Keeps `analysis` at work on the position after `moves` moves, or ends it if none is wanted.
    pub fn keep_up(
        analysis: &mut Option<Analysis>,
        game: &Game,
        moves: Option<usize>,
        cx: &mut Context,
    ) {
        analysis.take_if(|analysis| {
            moves.and_then(|moves| game.position_after(moves)) != Some(&analysis.position)
        });
        let Some(moves) = moves else { return };
        let analysis = analysis.get_or_insert_with(|| {
            let question = Question::after(game, moves);
            let position = question.position;
            let task = cx.workers.start(move |stop, answer| {
                let mut searcher = Searcher::default();
                searcher.threads = cores();
                searcher.think(
                    &question,
                    Scope::EveryMove,
                    &Limits::time(ANALYSIS_TIME).stopped_by(stop),
                    |found| answer(found.clone()),
                );
            });
            Analysis { position, task, finding: None }
        });
        analysis.finding = analysis.task.answer().or(analysis.finding.take());
    }
}

pub enum Panel<'a> {
    Moves { game: &'a Game, current: Option<usize>, review: Option<&'a Review> },
    Analysis { analysis: Option<&'a Analysis> },
}

impl Panel<'_> {
    fn title(&self) -> String {
        match self {
            Panel::Moves { .. } => "Moves".into(),
            Panel::Analysis { analysis } => {
                match analysis.and_then(|analysis| analysis.finding.as_ref()) {
                    Some(finding) => format!("Win %, {} deep", finding.depth),
                    None => "Win %".into(),
                }
            }
        }
    }

    /// As many entries as there is `room` for: each a move, a remark on it, and what a click does.
    fn entries(&self, room: usize) -> Vec<(Message, Message, Target)> {
        match *self {
            Panel::Moves { game, current, review } => {
                let entry = |index: usize| {
                    let (hole, [before, after]) =
                        (game.moves()[index], [index, index + 1].map(|at| game.positions()[at]));
                    let tone = if current == Some(index) {
                        Tone::Selected
                    } else {
                        Tone::Side(hole.owner())
                    };
                    let mark = review.map_or("", |review| review.moves[index].verdict.mark());
                    let gain = after.total(hole.owner()) - before.total(hole.owner());
                    let remark =
                        Tone::Faint.says(if gain > 0 { format!("+{gain}") } else { String::new() });
                    (tone.says(format!("{}. {hole}{mark}", index + 1)), remark, Target::Move(index))
                };
                window(current.unwrap_or(0), game.moves().len(), room).map(entry).collect()
            }
            Panel::Analysis {
                analysis: Some(Analysis { position, finding: Some(finding), .. }),
            } => {
                let entry = |&(hole, score)| {
                    (
                        Tone::Side(position.turn()).says(hole),
                        Tone::Plain.says(chances::describe(score, position.holes())),
                        Target::Hole(hole),
                    )
                };
                finding.moves.iter().take(room).map(entry).collect()
            }
            Panel::Analysis { .. } => Vec::new(),
        }
    }

    pub fn draw_beside(&self, canvas: &mut Canvas, area: Rect) {
        let [title, list] = rows(area, [1, u16::MAX]);
        canvas.write(title, &Tone::Faint.says(self.title()));
        let entries = self.entries(list.height.into());
        let dot = |entry: &Message| entry.text.find('.').unwrap_or(0) as u16;
        let indent = entries.iter().map(|(entry, ..)| dot(entry)).max().unwrap_or(0);
        let widest = entries
            .iter()
            .map(|(entry, ..)| indent - dot(entry) + entry.width())
            .max()
            .unwrap_or(0);
        for (row, (entry, remark, target)) in list.rows().zip(&entries) {
            let [left, right] = columns(row, [widest + 1, u16::MAX]);
            canvas.write(columns(left, [indent - dot(entry), u16::MAX])[1], entry);
            canvas.write(right, remark);
            canvas.target(row, *target);
        }
    }

    pub fn draw_as_strip(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines = area.rows();
        let Some(first) = lines.next() else { return };
        let mut rest = canvas.write(first, &Tone::Faint.says(self.title() + ": "));
        let room = if let Panel::Moves { game, .. } = self {
            usize::from(rest.width) / (10 + game.moves().len().max(1).ilog10() as usize)
        } else {
            usize::MAX
        };
        for (entry, remark, target) in self.entries(room) {
            let remark = Message {
                text: if remark.text.is_empty() {
                    "  ".into()
                } else {
                    format!(" {}  ", remark.text)
                },
                ..remark
            };
            let width = entry.width() + remark.width();
            if width > rest.width + 2 {
                let Some(next) = lines.next() else { return };
                rest = next;
            }
            canvas.target(columns(rest, [width])[0], target);
            rest = canvas.write(rest, &entry);
            canvas.write(rest, &remark.tone.says(remark.text.trim_end()));
            rest = columns(rest, [remark.width(), u16::MAX])[1];
        }
    }
}

/// The winning chances across a game: South's share from the bottom, and North's from the top.
pub struct Graph<'a> {
    pub game: &'a Game,
    pub review: &'a Review,
    pub at: usize,
}

impl Graph<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let [legend, plot] = columns(area, [7, u16::MAX]);
        let [bars, axis] = rows(plot, [plot.height.saturating_sub(1), 1]);
        let [top, _, bottom] = rows(legend, [1, bars.height.saturating_sub(2), 1]);
        canvas.write(top, &Tone::Side(Side::North).says(Side::North));
        canvas.write(bottom, &Tone::Side(Side::South).says(Side::South));
        let (points, width) = (self.game.moves().len() + 1, usize::from(plot.width));
        let x_of = |point: usize| plot.x + ((2 * point + 1) * width / (2 * points)) as u16;
        for (offset, column) in plot.columns().enumerate().filter(|_| !bars.is_empty()) {
            let point = (2 * offset + 1) * points / (2 * width);
            let height = (self.review.south_chance(self.game, point) * f64::from(8 * bars.height))
                .round() as usize;
            for (level, y) in (bars.top()..bars.bottom()).rev().enumerate() {
                let [south, north] = Side::BOTH
                    .map(|side| canvas.palette.tone(Tone::Side(side)).fg.unwrap_or_default());
                let (glyph, style) = match height.saturating_sub(8 * level).min(8) {
                    0 if !canvas.palette.carved => ("·", Style::new()),
                    8 if canvas.palette.carved => (EIGHTHS[8], Style::new().fg(south).bg(south)),
                    eighths => (EIGHTHS[eighths], Style::new().fg(south).bg(north)),
                };
                canvas.put(column.x, y, glyph, style);
            }
            canvas.put(column.x, axis.y, "─", canvas.palette.tone(Tone::Faint));
            canvas.target(column, Target::Move(point));
        }
        if !bars.is_empty() {
            self.review.turning_points().for_each(|index| {
                canvas.put(x_of(index), axis.y, "?", canvas.palette.tone(Tone::Bad))
            });
            canvas.put(x_of(self.at), axis.y, "▲", canvas.palette.tone(Tone::Accent));
        }
    }
}
