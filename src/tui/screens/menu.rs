//! The main menu.

use hus_rules::Position;
use hus_table::coach::{
    lessons::{Course, lesson_count},
    puzzles::puzzle_count,
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::screen::{Screen, handle_common_keys};
use crate::{
    store::{library, progress::Progress, recent::Recent},
    tui::{
        input::{Action, Input, KeyHint, PICK, QUIT, Target},
        model::{Context, Effect, Route, Task, finished, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            list::{Choice, List, Row},
        },
    },
    wording::{self, keys, names::pairing, screens::menu as words},
};

const LIST_WIDTH: u16 = 18;
const GAP: u16 = 1;
/// The lines under the menu: a blank line, the selected item's explanation, and a suggestion of
/// what to do next.
const LINES_BELOW: u16 = 3;
/// In a window this short, the blank line is left out.
const CRAMPED_HEIGHT: u16 = 14;

#[derive(Clone, Copy, VariantArray)]
enum Item {
    NewGame,
    Practise,
    Resume,
    Library,
    Learn,
    Puzzles,
    Invite,
    Open,
    Explore,
    Settings,
    About,
    Quit,
}

impl Item {
    fn words(self, progress: &Progress) -> words::Item {
        match self {
            Item::NewGame => words::new_game(),
            Item::Practise => words::practise(progress.suggestion()),
            Item::Resume => words::resume(),
            Item::Library => words::library(),
            Item::Learn => words::learn(progress.lessons.len(), lesson_count()),
            Item::Puzzles => words::puzzles(progress.puzzles.solved.len(), puzzle_count()),
            Item::Invite => words::invite(),
            Item::Open => words::open(),
            Item::Explore => words::explore(),
            Item::Settings => words::settings(),
            Item::About => words::about(),
            Item::Quit => words::quit(),
        }
    }

    fn choose(self, cx: &mut Context) -> Option<Effect> {
        let can_host = cx.serve.is_some();
        match self {
            Item::NewGame => cx.after_files(|home, stop| {
                Ok(Effect::Open(Route::NewGame(Box::new(Recent::read(home, stop)?))))
            }),
            Item::Practise => open(Route::Practice),
            Item::Resume => cx.after_files(move |home, stop| {
                Ok(match library::latest_unfinished(home, stop)? {
                    Some(game) if can_host && game.0.details.host_side.is_some() => {
                        let recent = Box::new(Recent::read(home, stop)?);
                        Effect::Open(Route::Invite(recent, Some(Box::new(game))))
                    }
                    Some((record, file)) => Effect::Open(Route::resumed_game(&record, file)),
                    None => Effect::Notify(Tone::Accent.says(words::NOTHING_TO_RESUME)),
                })
            }),
            Item::Library => open(Route::Library),
            Item::Learn if is_newcomer(cx) && cx.progress.lessons.is_empty() => open(Route::Story),
            Item::Learn => open(Route::Lessons),
            Item::Puzzles => open(Route::Puzzles),
            Item::Invite if !can_host => {
                Some(Effect::Notify(Tone::Accent.says(wording::table::BUILT_WITHOUT_IT)))
            }
            Item::Invite => cx.after_files(|home, stop| {
                let (recent, hosted) =
                    (Recent::read(home, stop)?, library::latest_hosted(home, stop)?);
                Ok(Effect::Open(Route::Invite(Box::new(recent), hosted.map(Box::new))))
            }),
            Item::Open => open(Route::Open),
            Item::Explore => open(Route::Explore),
            Item::Settings => open(Route::Settings),
            Item::About => open(Route::About),
            Item::Quit => Some(Effect::Quit),
        }
    }
}

fn is_newcomer(cx: &Context) -> bool {
    !cx.had_games && cx.progress.history().is_empty() && cx.progress.puzzles.solved.is_empty()
}

/// Returns the menu item to suggest to a learner, and the text of the suggestion.
fn next_step(progress: &Progress) -> Option<(Item, &'static str)> {
    if progress.is_empty() {
        Some((Item::Learn, words::NEW_TO_THE_GAME))
    } else if !Course::Rules.is_finished(&progress.lessons) {
        None
    } else if progress.history().is_empty() {
        Some((Item::Practise, words::READY_TO_PRACTISE))
    } else {
        (!Course::Strategy.is_begun(&progress.lessons))
            .then_some((Item::Learn, words::SECOND_COURSE))
    }
}

pub struct Menu {
    list: List,
    /// The text that suggests resuming the last game, if that game is unfinished.
    unfinished: Option<String>,
    reading: Option<Task<Option<String>>>,
}

impl Menu {
    /// The cursor starts on New game, except for a newcomer, who starts on the suggested item or on
    /// Learn.
    pub fn new(cx: &Context) -> Menu {
        let first = match next_step(&cx.progress) {
            _ if !is_newcomer(cx) => Item::NewGame,
            Some((item, _)) => item,
            None => Item::Learn,
        };
        Menu { list: List::at(first as usize), unfinished: None, reading: None }
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::OPEN), QUIT]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if input == Input::Shown {
            self.reading = Some(cx.tasks.read(|home, stop| {
                let game = library::last_if_unfinished(home, stop)?;
                Ok(game.map(|record| words::unfinished(&pairing(&record.details))))
            }));
        }
        if let Some(unfinished) = finished(&mut self.reading) {
            self.unfinished = unfinished;
        }
        match (self.list.update(&input, Item::VARIANTS.len()), input) {
            (Some(Choice::Chosen(index)), _) => Item::VARIANTS[index].choose(cx),
            (_, Input::Paste(text)) => cx.open_paste(text),
            (_, input) => handle_common_keys(&input),
        }
    }

    fn reads_pastes(&self) -> bool {
        true
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let scene = Scene::of(Position::start(&cx.rules));
        let room = Rect {
            width: area.width.saturating_sub(LIST_WIDTH + GAP + 2),
            height: area.height.saturating_sub(LINES_BELOW + 2),
            ..area
        };
        let layout = scene.picture_layout(room).filter(|layout| !layout.is_folded());
        let size = layout.map_or(Rect::ZERO, |layout| layout.area);
        let items = Item::VARIANTS.len() as u16;
        let height = size.height.max(items);
        let whole = middle(area, area.width, height + LINES_BELOW);
        let [main, below] = Layout::vertical([Length(height), Fill(1)]).areas(whole);
        let main = main.centered_horizontally(Length(LIST_WIDTH + GAP + size.width));
        let [list, board] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(GAP).areas(main);

        if let Some(layout) = layout {
            scene.draw(canvas, &layout.moved_to(board.x, board.y));
        }
        canvas.target(board, Target::Item(Item::NewGame as usize));
        let words = Vec::from_iter(Item::VARIANTS.iter().map(|item| item.words(&cx.progress)));
        let rows = Vec::from_iter(words.iter().map(|(label, _)| Row::item(label, "")));
        self.list.view(canvas, middle(list, list.width, items), &rows);

        let mut lines = vec![Tone::Plain.says(&words[self.list.selected].1)];
        let resume = self.unfinished.as_deref().map(|offer| (Item::Resume, offer));
        if let Some((item, offer)) = resume.or(next_step(&cx.progress)) {
            lines.push(Tone::Accent.says(offer).on_click(Target::Item(item as usize)));
        }
        let blank = usize::from(area.height > CRAMPED_HEIGHT);
        for (row, line) in below.rows().skip(blank).zip(&lines) {
            canvas.centred(row, line);
        }
    }
}
