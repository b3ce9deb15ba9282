//! The screen that plays out two moves from one position, to show why one is better.

use std::time::Duration;

use hus_language::{messages, t};
use hus_rules::Side;
use hus_table::coach::{
    comparison::{Comparison, Line},
    lessons::StepId,
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::screen::{Screen, close_on_back};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, Target, UP_DOWN},
        model::{Context, Effect, Route, open},
        style::{Message, Tone},
        widgets::{
            board::{Scene, WIDE},
            board_input::{BoardInput, FLIP, LEGEND, NEXT_LAP, PREVIOUS_LAP},
            board_screen::{BoardScreen, PanelRoom, text_width},
            canvas::Canvas,
            list::window,
        },
    },
    wording::comparison as words,
};

/// In a window with fewer lines, the two rows of moves are left out.
const SHORTEST_WITH_ROWS: u16 = 18;
/// The marker and a space before a line's label, and two spaces after it.
const AROUND_THE_LABEL: usize = 4;
/// The widths of each of a row's moves, and of its balance.
const MOVE_WIDTH: usize = 8;
const BALANCE_WIDTH: usize = 9;
/// Stands for moves that do not fit in a row, which its balance counts too.
const LEFT_OUT: &str = "… ";
/// Two boards stand side by side only if each gets at least this many columns.
const NARROWEST_HALF: u16 = 52;

pub struct Compare {
    comparison: Comparison,
    /// For the worse line and the better one, like every pair here.
    boards: [BoardInput; 2],
    /// The index of the line that a small window shows, and that the keys for laps apply to.
    shown: usize,
    /// The number of moves played. The board previews the next one.
    at: usize,
}

impl Compare {
    pub fn new(comparison: Comparison, near_side: Side) -> Compare {
        let mut boards = [(); 2].map(|()| BoardInput::new(comparison.position()));
        boards.iter_mut().for_each(|board| board.flipped = near_side == Side::North);
        Compare { comparison, boards, shown: 0, at: 0 }
    }

    fn lines(&self) -> [&Line; 2] {
        [&self.comparison.worse, &self.comparison.better]
    }

    fn is_at_the_end(&self) -> bool {
        self.at >= self.lines()[self.shown].moves().len()
    }

    fn forward(&mut self, cx: &Context) {
        let traces = self.lines().map(|line| line.moves().get(self.at).cloned());
        for (board, trace) in self.boards.iter_mut().zip(traces) {
            board.show_all(Vec::from_iter(trace), cx.settings.speed, 1);
        }
        self.at = self.comparison.plies().min(self.at + 1);
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Effect> {
        match action {
            // Enter alone goes through the whole comparison: one line, the other, and out.
            Action::Select if self.is_at_the_end() && self.shown == 0 => {
                (self.shown, self.at) = (1, 0)
            }
            Action::Select if self.is_at_the_end() => return Some(Effect::Close(None)),
            Action::Select | Action::Right => self.forward(cx),
            Action::Left => self.at = self.at.saturating_sub(1),
            Action::First => self.at = 0,
            Action::Last => self.at = self.comparison.plies(),
            Action::Up | Action::Down | Action::NextItem => self.shown = 1 - self.shown,
            Action::NextLap | Action::PreviousLap => {
                let next = self.lines()[self.shown].moves().get(self.at)?.clone();
                let rules = &self.comparison.rules;
                self.boards[self.shown].step_laps(action, rules, &next.before, next.hole);
            }
            Action::Lesson => {
                return open(Route::OneLesson(StepId::teaching(self.comparison.principle()?)));
            }
            _ => {}
        }
        None
    }

    fn scene(&self, index: usize) -> (Scene, Vec<Message>) {
        let (board, line) = (&self.boards[index], self.lines()[index]);
        let next = line.moves().get(self.at);
        if let Some((scene, told)) = board.moving_scene().or_else(|| board.lap_scene(next?)) {
            // There is room for one line, and the first says which lap this is.
            return (scene, told.into_iter().take(1).collect());
        }
        match next {
            Some(next) => (
                Scene { flipped: board.flipped, ..Scene::of_move(next.clone()) },
                vec![Tone::Accent.says(words::step(next))],
            ),
            None => (
                board.still_scene(line.last().after, None),
                vec![Tone::Strong.says(words::ending(line))],
            ),
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let screen = BoardScreen::new(self.scene(index), &[None, None]);
        BoardScreen { text_lines: 1, panel: PanelRoom::None, ..screen }.draw(canvas, area);
    }

    /// Draws both boards if each would be unfolded and have wide pits, and otherwise the one shown.
    fn draw_boards(&self, canvas: &mut Canvas, area: Rect) {
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(1).areas(area);
        let layout = Scene::of(*self.comparison.position()).layout(halves[1]);
        let fits = layout.is_some_and(|layout| !layout.is_folded() && layout.pit.0 >= WIDE);
        if !fits || halves[1].width < NARROWEST_HALF || area.height < SHORTEST_WITH_ROWS {
            return self.draw_board(canvas, area, self.shown);
        }
        for (index, half) in halves.into_iter().enumerate() {
            let [heading, board] = Layout::vertical([Length(1), Fill(1)]).areas(half);
            let name = words::heading(index == 1, self.lines()[index].hole());
            canvas.centred(heading, &[Tone::Bad, Tone::Good][index].says(name));
            self.draw_board(canvas, board, index);
        }
    }

    /// Returns a line as a row of moves, with as many as fit around the current one.
    fn row(&self, index: usize, width: u16) -> Vec<Message> {
        let (line, is_shown) = (self.lines()[index], index == self.shown);
        let heading_width = heading_width();
        let for_moves = usize::from(width).saturating_sub(heading_width + BALANCE_WIDTH);
        let (plies, mark_width) = (self.comparison.plies(), LEFT_OUT.chars().count());
        // If only one move fits, no columns are reserved for the closing `…`, so that the move stays.
        // The `…` usually still fits, because most balances are shorter than `BALANCE_WIDTH`.
        let room = match for_moves / MOVE_WIDTH {
            room if room >= plies || room <= 1 => room,
            _ => (for_moves - mark_width) / MOVE_WIDTH,
        };
        let shown = window(self.at, plies, room);
        let left_out = |is_cut: bool| {
            Tone::Plain.says(if is_cut { LEFT_OUT.into() } else { " ".repeat(mark_width) })
        };
        let part = |ply: usize, tone: Tone, text: String, width: usize| {
            let tone = if is_shown && ply == self.at { Tone::Selected } else { tone };
            let gap = Tone::Plain.says(" ".repeat(width.saturating_sub(text.len())));
            [tone.says(text).on_click(Target::Ply(index, ply)), gap]
        };
        let (mark, name) = (if is_shown { "▸" } else { " " }, words::label(index == 1));
        let heading = format!("{:1$}", format!("{mark} {name}"), heading_width - mark_width);
        let heading = Tone::Strong.says(heading).on_click(Target::Ply(index, 0));
        let mut parts = vec![heading, left_out(shown.start > 0)];
        for ply in shown.clone() {
            parts.extend(match line.moves().get(ply) {
                Some(trace) => {
                    let entry = words::entry(trace);
                    part(ply, Tone::Side(trace.hole.owner()), entry, MOVE_WIDTH)
                }
                None => part(ply, Tone::Plain, String::new(), MOVE_WIDTH),
            });
        }
        parts.extend((shown.end < plies).then(|| left_out(shown.end < line.moves().len())));
        let tone = [Tone::Bad, Tone::Good][index];
        parts.extend(part(plies, tone, words::balance(line), 0));
        parts
    }
}

fn heading_width() -> usize {
    let label_width = |is_better| usize::from(Tone::Plain.says(words::label(is_better)).width());
    AROUND_THE_LABEL + label_width(false).max(label_width(true))
}

impl Screen for Compare {
    fn title(&self) -> String {
        let [worse, better] = self.lines().map(Line::hole);
        t!(compare_title, better, hole = worse, later = self.lines()[self.shown].hole())
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let has_lesson = self.comparison.principle().is_some() && !cx.is_remote();
        let select = match (self.is_at_the_end(), self.shown) {
            (false, _) => messages::key_next_step,
            (true, 0) => messages::key_better_line,
            (true, _) => messages::key_done,
        };
        vec![
            KeyHint::new(&[Action::Select], select),
            KeyHint::new(LEFT_RIGHT, messages::key_by_move),
            KeyHint::new(UP_DOWN, messages::key_other_line),
            KeyHint::new(&[Action::Lesson], messages::key_lesson).when(has_lesson),
            BACK,
            NEXT_LAP.when(!self.is_at_the_end()),
            PREVIOUS_LAP.when(!self.is_at_the_end()),
            FLIP,
            LEGEND,
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        // Both boards see every input, so that they turn round and stop moving together.
        self.boards[1 - self.shown].filter(input.clone(), cx);
        let input = self.boards[self.shown].filter(input, cx)?;
        match input {
            Input::Action(Action::Back) => {}
            Input::Action(action) if cx.allows(&self.key_hints(cx), &input) => {
                return self.act(action, cx);
            }
            Input::Click(Target::Ply(line, ply)) => (self.shown, self.at) = (line, ply),
            Input::Scroll(step) => {
                self.at = self.at.saturating_add_signed(step).min(self.comparison.plies())
            }
            _ => {}
        }
        close_on_back(&input)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let longest_row = heading_width() + self.comparison.plies() * MOVE_WIDTH + BALANCE_WIDTH;
        let width = text_width(area).max(longest_row as u16).min(area.width - 2);
        let told = words::reason_and_lesson(&self.comparison);
        let told = Tone::Strong.says(told).wrapped(width);
        let rows = if area.height < SHORTEST_WITH_ROWS { 0 } else { 2 };
        let [boards, rest] =
            Layout::vertical([Fill(1), Length(rows + told.len() as u16)]).areas(area);
        self.draw_boards(canvas, boards);
        let rest = rest.centered_horizontally(Length(width));
        let [for_rows, for_reason] = Layout::vertical([Length(rows), Fill(1)]).areas(rest);
        for (index, row) in for_rows.rows().enumerate() {
            canvas.line(row, &self.row(index, width));
        }
        canvas.paragraphs(for_reason, &told);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.boards.iter().find_map(BoardInput::tick_interval)
    }
}
