//! The puzzles, by grade.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, handle_common_keys},
};
use crate::{
    coach::puzzles::{LONGEST_WIN, PUZZLES},
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, Route, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::{Canvas, bar},
            list::{Choice, List, Row},
        },
    },
    wording::{keys, screens::puzzles as words},
};

const WIDTH: u16 = 54;
const INTRODUCTION_LINES: u16 = 4;
const BAR_WIDTH: usize = 16;

pub struct Puzzles {
    list: List,
}

/// The indices of the puzzles that are won in `moves`.
fn grade(moves: u32) -> impl Iterator<Item = usize> {
    (0..PUZZLES.len()).filter(move |&index| PUZZLES[index].win_in == moves)
}

fn is_solved(index: usize, cx: &Context) -> bool {
    cx.progress.puzzles.contains(&PUZZLES[index].id)
}

/// The first unsolved puzzle of the grade on this row of the list, or else its first.
fn next_puzzle(row: usize, cx: &Context) -> usize {
    grade(row as u32 + 1)
        .min_by_key(|&index| is_solved(index, cx))
        .expect("every grade has puzzles")
}

impl Puzzles {
    pub fn new(cx: &Context) -> Puzzles {
        let latest = (0..PUZZLES.len()).rfind(|&index| is_solved(index, cx));
        Puzzles { list: List::at(latest.map_or(0, |index| PUZZLES[index].win_in as usize - 1)) }
    }
}

impl Screen for Puzzles {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::NEXT_UNSOLVED), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(row)) = self.list.update(&input, LONGEST_WIN as usize) else {
            return handle_common_keys(&input);
        };
        open(Route::Puzzle(next_puzzle(row, cx)))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let row = |moves| {
            let all = grade(moves).count();
            let solved = grade(moves).filter(|&index| is_solved(index, cx)).count();
            let bar = bar((BAR_WIDTH * solved).div_ceil(all.max(1)), BAR_WIDTH).concat();
            Row::item(words::grade(moves), words::progress(&bar, solved, all))
        };
        let index = next_puzzle(self.list.selected, cx);
        let next = &PUZZLES[index];
        let caption = [Tone::Strong.says(words::title(index + 1, &next.rules, next.win_in))];
        let size = (WIDTH, INTRODUCTION_LINES + LONGEST_WIN as u16);
        let area = beside_board(canvas, area, size, &Scene::of(next.position), &caption);
        let [introduction, list] =
            Layout::vertical([Length(INTRODUCTION_LINES), Fill(1)]).areas(area);
        canvas.paragraphs(introduction, &[Tone::Plain.says(words::INTRODUCTION)]);
        self.list.view(canvas, list, &Vec::from_iter((1..=LONGEST_WIN).map(row)));
    }
}
