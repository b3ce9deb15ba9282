//! A player's name, which is typed or picked from the recent ones.

use hus_language::t;
use hus_record::Team;

use super::{list::Row, text_field::TextField};
use crate::{
    store::settings::cycled,
    tui::input::{Action, Input},
};

const LONGEST_NAMES: usize = 120;

pub struct NameField {
    text: TextField,
    /// Whether the name was picked rather than typed. If so, typing replaces it, and the arrows
    /// pick another.
    is_picked: bool,
}

impl NameField {
    pub fn picked(name: Option<&Team>) -> NameField {
        let text = TextField::new(name.map_or("", Team::as_str), LONGEST_NAMES);
        NameField { text, is_picked: name.is_some() }
    }

    pub fn name(&self) -> Option<Team> {
        Team::named(self.text.text())
    }

    /// Returns whether Left and Right cycle through the recent names instead of moving the cursor.
    pub fn can_pick(&self) -> bool {
        self.is_picked || self.text.text().is_empty()
    }

    /// Picks the next or previous of the `recent` names. An empty name is one of the choices.
    pub fn step(&mut self, recent: impl Iterator<Item = Team>, step: isize) {
        let choices = Vec::from_iter([None].into_iter().chain(recent.map(Some)));
        *self = NameField::picked(cycled(&choices, &self.name(), step).as_ref());
    }

    /// Returns whether `input` was one of the keys that edit text.
    pub fn update(&mut self, input: &Input) -> bool {
        match input {
            Input::Action(Action::Left | Action::Right) if self.can_pick() => return false,
            Input::Char(_) | Input::Paste(_) | Input::Action(Action::Erase | Action::Delete)
                if self.is_picked =>
            {
                self.text.take();
            }
            _ => {}
        }
        let is_edited = self.text.update(input);
        self.is_picked &= !is_edited;
        is_edited
    }

    pub fn row(&self) -> Row<'_> {
        if self.is_picked {
            Row::choice(format!("  {}", t!(new_game_name)), self.text.text())
        } else {
            Row::text(&format!("  {}", t!(new_game_name)), &self.text, t!(new_game_optional))
        }
    }
}
