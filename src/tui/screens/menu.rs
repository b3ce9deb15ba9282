//! The first screen.

use ratatui::layout::Rect;

use super::{
    Effect, PICK, Screen, about::About, lesson::Lessons, library::Library, new_game::NewGame, open,
    play::Play, practice::Practice, puzzle::Puzzles, settings::SettingsScreen, usual,
};
use crate::{
    coach::{lessons::LESSONS, puzzles::PUZZLES},
    rules::Position,
    store::library,
    tui::{
        board::Scene,
        canvas::{Canvas, Tone, centre, rows},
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

#[derive(Default)]
pub struct Menu {
    list: List,
}

impl Item {
    fn row(self, cx: &Context) -> Row {
        let progress = &cx.progress;
        match self {
            Item::NewGame => Row::item("New game", "a friend or a bot, on any board"),
            Item::Practise => {
                Row::item("Practise", format!("climb the bots: next is {}", cx.suggestion()))
            }
            Item::Resume => Row::item("Resume", "your latest unfinished game"),
            Item::Library => Row::item("Saved games", "replay, review or go on"),
            Item::Learn if progress.is_empty() => {
                Row::item("Learn", "new to the game? Start here: ten minutes").urged()
            }
            Item::Learn => Row::item(
                "Learn",
                format!("{} of {} lessons done", progress.lessons.len(), LESSONS.len()),
            ),
            Item::Puzzles => Row::item(
                "Puzzles",
                format!("{} of {} solved", progress.puzzles.len(), PUZZLES.len()),
            ),
            Item::Settings => Row::item("Settings", "colours, speed and help on the board"),
            Item::About => Row::item("Rules and about", ""),
            Item::Quit => Row::item("Quit", ""),
        }
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        String::new()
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
        let items = ITEMS.len() as u16;
        let board_height = area.height.saturating_sub(items + 4).min(23);
        let heading = if area.height > items + 2 { 3 } else { 1 };
        let board_height = if board_height < 5 { 0 } else { board_height };
        let whole = centre(area, area.width, heading + board_height + 1 + items);
        let [name, about, board, list] = rows(whole, [1, heading - 1, board_height + 1, u16::MAX]);
        canvas.centred(name, &Tone::Strong.says("ǁHūs and Owela"));
        canvas.centred(about, &Tone::Faint.says("Namibia's four-row mancala"));
        Scene::of(Position::start(&cx.rules))
            .picture(canvas, Rect { height: board_height, ..board });
        canvas.target(board, Target::Item(0));
        self.list.view(canvas, centre(list, 60, list.height), &ITEMS.map(|item| item.row(cx)));
    }
}
