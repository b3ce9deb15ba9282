//! The screens. Each is a model, an `update` and a `view`.

mod about;
mod editor;
mod lesson;
mod library;
mod menu;
mod new_game;
mod play;
mod practice;
mod puzzle;
mod replay;
mod settings;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{
    Opening,
    canvas::{Canvas, centre, rows},
    context::Context,
    dialog::Dialog,
    input::Input,
    keys::{Action, Offer, UP_DOWN},
};

pub trait Screen {
    fn title(&self) -> String;

    /// The keys that apply now, most useful first.
    fn offers(&self, cx: &Context) -> Vec<Offer>;

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context);

    /// How soon the screen needs to hear that time has passed.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// Whether letters are text just now, rather than keys.
    fn takes_text(&self) -> bool {
        false
    }

    /// What would be lost by leaving now.
    fn unsaved(&self) -> Option<String> {
        None
    }
}

pub enum Effect {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// With anything that the screen underneath should be told.
    Close(Option<Input>),
    Ask(Dialog),
    Quit,
}

const BACK: Offer = Offer(&[Action::Back], "back");
const PICK: Offer = Offer(UP_DOWN, "choose");
const SETTINGS: Offer = Offer(&[Action::Settings], "settings");

fn open(screen: impl Screen + 'static) -> Option<Effect> {
    Some(Effect::Open(Box::new(screen)))
}

/// What the keys that every screen shares do.
fn usual(input: &Input) -> Option<Effect> {
    match input {
        Input::Action(Action::Back) => Some(Effect::Close(None)),
        Input::Action(Action::Settings) => open(settings::SettingsScreen::default()),
        _ => None,
    }
}

/// Room for a board, a form of up to eight lines, and a line of advice.
fn board_over_form(area: Rect) -> [Rect; 3] {
    let gap = u16::from(area.height > 24);
    let board = area.height.saturating_sub(9 + 2 * gap).min(27);
    let [board, _, form, _, advice] =
        rows(centre(area, area.width, board + 9 + 2 * gap), [board, gap, 8, gap, 1]);
    [board, form, advice]
}

/// The screens to start with, topmost last.
pub fn stack(opening: Opening, cx: &mut Context) -> Vec<Box<dyn Screen>> {
    let menu = Box::new(menu::Menu::default());
    let top: Box<dyn Screen> = match opening {
        Opening::Menu => return vec![menu],
        Opening::Lessons => Box::new(lesson::Lessons::new(cx)),
        Opening::Puzzles => Box::new(puzzle::Puzzles::new(cx)),
        Opening::Game(game) => Box::new(play::Play::new(game.0, game.1, cx)),
        Opening::Replay { record, fault, review } => {
            Box::new(replay::Replay::new(&record, fault, review))
        }
    };
    vec![menu, top]
}
