//! The New game screen: a form for choosing the rules and the players of a local or hosted game.

mod form;
mod view;

pub use form::NewGame;
use form::{Field, Start};
use hus_language::{messages, t};
use ratatui::layout::Rect;

use super::screen::{Screen, close_on_back};
use crate::{
    store::HeadToHead,
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, Letters, PICK},
        model::{Context, Effect, Route, finished, open},
        widgets::{canvas::Canvas, list::Choice},
    },
};

impl Screen for NewGame {
    fn title(&self) -> String {
        match self.start {
            _ if self.inviting.is_some() => t!(invite_title).into(),
            Start::PlayingOn(_) => t!(new_game_title_playing_on).into(),
            Start::Usual | Start::SetUp(_) => t!(new_game_title).into(),
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let start =
            if self.inviting.is_some() { messages::key_invite } else { messages::key_start };
        let (select, change) = match self.field() {
            Field::Play => (start, None),
            Field::HostAgain => (messages::key_resume, None),
            Field::More => (messages::key_open, None),
            Field::SetUp => (messages::key_set_up, None),
            Field::Name(side) => {
                (start, self.can_pick_name(side).then_some(messages::key_recent_names))
            }
            _ => (start, Some(messages::key_change)),
        };
        let change =
            KeyHint::new(LEFT_RIGHT, change.unwrap_or(messages::key_change)).when(change.is_some());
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
