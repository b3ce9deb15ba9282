//! The first screen.

use ratatui::layout::Rect;

use super::{
    Effect, PICK, Screen, about::About, lesson::Lessons, library::Library, new_game::NewGame, open,
    play::Play, practice::Practice, puzzle::Puzzles, settings::SettingsScreen, usual,
};
use crate::{
    coach::{lessons::LESSONS, puzzles::PUZZLES},
    rules::Position,
    store::{library, progress::Progress},
    tui::{
        board::Scene,
        canvas::{Canvas, Tone, centre, columns, rows},
        context::Context,
        input::{Input, Target},
        keys::{Action, Offer},
        list::{Choice, List, Row},
    },
};

#[derive(Clone, Copy)]
enum Item {
    NewGame,
    Practise,
    Resume,
    Library,
    Learn,
    Puzzles,
    Settings,
    About,
    Quit,
}

const ITEMS: [Item; 9] = [
    Item::NewGame,
    Item::Practise,
    Item::Resume,
    Item::Library,
    Item::Learn,
    Item::Puzzles,
    Item::Settings,
    Item::About,
    Item::Quit,
];

const LIST_WIDTH: u16 = 18;

#[derive(Default)]
pub struct Menu {
    list: List,
}

impl Item {
    fn label_and_remark(self, cx: &Context) -> (&'static str, String) {
        let Progress { lessons, puzzles, .. } = &cx.progress;
        match self {
            Item::NewGame => ("New game", "Play a friend or a bot, on any board.".into()),
            Item::Practise => {
                ("Practise", format!("Work your way up the bots. Next is {}.", cx.suggestion()))
            }
            Item::Resume => ("Resume", "Go on with your latest unfinished game.".into()),
            Item::Library => ("Saved games", "Replay, review or go on with any game.".into()),
            Item::Learn => (
                "Learn",
                format!(
                    "The rules, by playing them: {} of {} lessons done.",
                    lessons.len(),
                    LESSONS.len()
                ),
            ),
            Item::Puzzles => (
                "Puzzles",
                format!("Find the fastest win: {} of {} solved.", puzzles.len(), PUZZLES.len()),
            ),
            Item::Settings => ("Settings", "Colours, speed, and what the board gives away.".into()),
            Item::About => {
                ("Rules, about", "The rules on a page, and where the game comes from.".into())
            }
            Item::Quit => ("Quit", String::new()),
        }
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        "ǁHūs and Owela · Namibia's four-row mancala".into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![PICK, Offer(&[Action::Select], "open"), Offer(&[Action::Quit], "quit")]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(index)) = self.list.update(&input, ITEMS.len()) else {
            return usual(&input);
        };
        match ITEMS[index] {
            Item::NewGame => open(NewGame::new(cx.rules)),
            Item::Practise => open(Practice::new(cx)),
            Item::Resume => match library::latest_unfinished(&cx.home) {
                Some((record, file)) => open(Play::resume(&record, Some(file), cx)),
                None => {
                    cx.tell("There is no unfinished game. Every game is saved as it is played.");
                    None
                }
            },
            Item::Library => open(Library::default()),
            Item::Learn => open(Lessons::new(cx)),
            Item::Puzzles => open(Puzzles::new(cx)),
            Item::Settings => open(SettingsScreen::default()),
            Item::About => open(About::default()),
            Item::Quit => Some(Effect::Quit),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let scene = Scene::of(Position::start(&cx.rules));
        let room = Rect {
            width: area.width.saturating_sub(LIST_WIDTH + 1),
            height: area.height.saturating_sub(5).min(35),
            ..area
        };
        let layout = scene.layout(room).filter(|layout| !layout.is_folded());
        let (width, height) =
            layout.map_or((0, 0), |layout| (layout.area.width, layout.area.height));
        let (items, spare) = (ITEMS.len() as u16, u16::from(area.height > 14));
        let [main, _, remark, offer] =
            rows(centre(area, area.width, height.max(items) + 3), [height.max(items), spare, 1, 1]);
        let [list, board] =
            columns(centre(main, LIST_WIDTH + width, main.height), [LIST_WIDTH, width]);
        layout
            .into_iter()
            .for_each(|layout| scene.draw(canvas, &layout.moved_to(board.x, board.y)));
        canvas.target(board, Target::Item(0));
        let labels = ITEMS.map(|item| Row::item(item.label_and_remark(cx).0, ""));
        self.list.view(
            canvas,
            centre(Rect { width: LIST_WIDTH - 2, ..list }, list.width, items),
            &labels,
        );
        canvas.centred(remark, &Tone::Plain.says(ITEMS[self.list.selected].label_and_remark(cx).1));
        if cx.progress.is_empty() {
            canvas.centred(
                offer,
                &Tone::Accent.says("New to the game? Learn teaches it in ten minutes."),
            );
            canvas.target(offer, Target::Item(Item::Learn as usize));
        }
    }
}
