//! The list of puzzle collections.

use hus_language::{messages, t};
use hus_rules::Position;
use hus_table::coach::puzzles::{Change, Collection, PuzzleSession};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, close_on_back},
};
use crate::{
    store::{mistakes, progress::Achievement},
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, Route, Task, finished, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::{Canvas, bar},
            list::{Choice, List, Row},
        },
    },
    wording::puzzles as words,
};

const WIDTH: u16 = 62;
const HEADINGS: u16 = 3;
const ABOUT_LINES: u16 = 2;
const BAR_WIDTH: usize = 16;

#[derive(Default)]
pub struct Puzzles {
    list: List,
    /// The task that reviews the saved games, to make puzzles of the player's own mistakes.
    gathering: Option<Task<Vec<Change>>>,
}

fn begin(collection: Collection, cx: &mut Context) -> Option<Effect> {
    let session = PuzzleSession::begin(collection, &cx.progress.puzzles, cx.today());
    if session.is_none() {
        cx.notify(words::no_mistakes(&cx.progress.puzzles));
    }
    open(Route::Puzzle(session?))
}

fn row(collection: Collection, cx: &Context) -> Row<'static> {
    let history = &cx.progress.puzzles;
    let mut solved = words::solved(collection, history);
    if let all @ 1.. = collection.puzzles().count() {
        let filled = (BAR_WIDTH * collection.solved(history)).div_ceil(all);
        solved = format!("{}  {solved}", bar(filled, BAR_WIDTH).concat());
    }
    Row::item(words::collection(collection), solved).under(match collection {
        Collection::Mixed => Some(t!(puzzles_from_games)),
        Collection::WinIn(1) => Some(t!(puzzles_finishing)),
        Collection::Counting => Some(t!(puzzles_for_a_wooden_board)),
        _ => None,
    })
}

impl Screen for Puzzles {
    fn title(&self) -> String {
        t!(puzzles_title).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], messages::key_begin), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some(changes) = finished(&mut self.gathering) {
            changes.into_iter().for_each(|change| _ = cx.achieve(Achievement::Puzzle(change)));
            return begin(Collection::Mistakes, cx);
        }
        let collections = Collection::all();
        let choice = self.list.update(&input, collections.len());
        let selected = collections[self.list.selected];
        if selected != Collection::Mistakes && input.is_press() {
            self.gathering = None;
        }
        match choice {
            Some(Choice::Chosen(_)) if selected != Collection::Mistakes => begin(selected, cx),
            Some(Choice::Chosen(_)) if self.gathering.is_none() => {
                let history = cx.progress.puzzles.clone();
                self.gathering =
                    Some(cx.tasks.read(move |home, stop| mistakes::gather(home, &history, stop)));
                None
            }
            _ => close_on_back(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (collections, history) = (Collection::all(), &cx.progress.puzzles);
        let selected = collections[self.list.selected];
        let (position, caption) = match selected.next_puzzle(history, cx.today(), &[]) {
            Some(next) => (
                next.position,
                vec![Tone::Strong.says(words::title(&next)), Tone::Plain.says(words::task(&next))],
            ),
            None => (Position::start(&cx.rules), Vec::new()),
        };
        let size = (WIDTH, HEADINGS + collections.len() as u16 + 1 + ABOUT_LINES);
        let area = beside_board(canvas, area, size, &Scene::of(position), &caption);
        let [list, about] = Layout::vertical([Fill(1), Length(ABOUT_LINES)]).spacing(1).areas(area);
        self.list.view(canvas, list, &Vec::from_iter(collections.iter().map(|&one| row(one, cx))));
        let words = match self.gathering {
            Some(_) => Tone::Accent.says(t!(puzzles_gathering)),
            None => Tone::Plain.says(words::about(selected, history)),
        };
        canvas.paragraphs(about, &[words]);
    }
}
