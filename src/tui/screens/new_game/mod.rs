//! The New game screen: a form for choosing the rules and the players of a local or hosted game.

mod form;
mod view;

pub use form::NewGame;
use form::{Field, Start};
use ratatui::layout::Rect;

use super::screen::{Screen, close_on_back};
use crate::{
    store::HeadToHead,
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, Letters, PICK},
        model::{Context, Effect, Route, finished, open},
        widgets::{canvas::Canvas, list::Choice},
    },
    wording::{keys, screens::new_game as words, table as hosting},
};

impl Screen for NewGame {
    fn title(&self) -> String {
        match self.start {
            _ if self.inviting.is_some() => hosting::INVITE_A_FRIEND.into(),
            Start::PlayingOn(_) => words::TITLE_PLAYING_ON.into(),
            Start::Usual | Start::SetUp(_) => words::TITLE.into(),
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let start = if self.inviting.is_some() { keys::INVITE } else { keys::START };
        let (select, change) = match self.field() {
            Field::Play | Field::HostAgain => (start, None),
            Field::More => (keys::OPEN, None),
            Field::SetUp => (keys::SET_UP, None),
            Field::Name(side) => (start, self.can_pick_name(side).then_some(keys::RECENT_NAMES)),
            _ => (start, Some(keys::CHANGE)),
        };
        let change =
            KeyHint::new(LEFT_RIGHT, change.unwrap_or(keys::CHANGE)).when(change.is_some());
        vec![KeyHint::new(&[Action::Select], select), PICK, change, BACK]
    }

    fn letters(&self) -> Letters {
        if let Field::Name(_) = self.field() { Letters::Text } else { Letters::Keys }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some(all) = finished(&mut self.reading_head_to_head) {
            self.head_to_head = all;
        }
        if let Field::Name(side) = self.field()
            && self.names[side.index()].update(&input)
        {
            return None;
        }
        match (self.list.update(&input, self.fields().len()), self.field()) {
            (Some(Choice::Chosen(_)), Field::SetUp) => {
                return open(Route::Editor(self.rules, Box::new(self.position())));
            }
            (Some(Choice::Chosen(_)), Field::HostAgain) => return self.host_again(cx),
            (Some(Choice::Chosen(_) | Choice::Stepped(_, 1)), Field::More) => self.show_more(),
            (Some(Choice::Chosen(_)), field)
                if field == Field::Play || input == Input::Action(Action::Select) =>
            {
                return self.begin(cx);
            }
            (Some(Choice::Stepped(_, step)), field) => self.step(field, step),
            _ => match input {
                Input::Action(Action::Back) if self.shows_more => self.show_main(Field::More),
                Input::Edited(position) => self.set_up(position),
                Input::Shown if !self.recent_names.is_empty() => {
                    self.reading_head_to_head = Some(cx.tasks.read(HeadToHead::read));
                }
                _ => return close_on_back(&input),
            },
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }
}
