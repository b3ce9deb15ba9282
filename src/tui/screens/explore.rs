//! The screen for choosing a variant and a row length, whose start position then opens in the
//! viewer.

use hus_rules::{Position, Rules};
use ratatui::layout::{Constraint::Length, Rect};
use strum::VariantArray;

use super::{
    form::{board_over_form, with_next_row_length, with_next_variant},
    screen::{Screen, handle_common_keys},
};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, PICK},
        model::{Context, Effect, Viewing, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::{self, keys, screens::new_game, study::explore as words},
};

const FORM_WIDTH: u16 = 36;

#[derive(Clone, Copy, VariantArray)]
enum Field {
    Start,
    Variant,
    Holes,
}

pub struct Explore {
    rules: Rules,
    list: List,
}

impl Explore {
    pub fn new(rules: Rules) -> Explore {
        Explore { rules, list: List::default() }
    }

    fn row(&self, field: Field) -> Row<'_> {
        match field {
            Field::Start => Row::item(words::START, ""),
            Field::Variant => Row::choice(new_game::RULES, self.rules.variant().title()),
            Field::Holes => Row::choice(new_game::HOLES, self.rules.holes()),
        }
    }
}

impl Screen for Explore {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(&[Action::Select], keys::START),
            PICK,
            KeyHint::new(LEFT_RIGHT, keys::CHANGE),
            BACK,
        ]
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        match self.list.update(&input, Field::VARIANTS.len()) {
            Some(Choice::Chosen(_)) => return open(Viewing::of_start(self.rules)),
            Some(Choice::Stepped(index, step)) => match Field::VARIANTS[index] {
                Field::Start => {}
                Field::Variant => self.rules = with_next_variant(self.rules, step),
                Field::Holes => self.rules = with_next_row_length(self.rules, step),
            },
            None => return handle_common_keys(&input),
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let [board, list, advice] = board_over_form(area, Field::VARIANTS.len() as u16);
        Scene::of(Position::start(&self.rules)).picture(canvas, board);
        let rows = Vec::from_iter(Field::VARIANTS.iter().map(|&field| self.row(field)));
        self.list.view(canvas, list.centered_horizontally(Length(FORM_WIDTH)), &rows);
        canvas
            .centred(advice, &Tone::Plain.says(wording::game::about_variant(self.rules.variant())));
    }
}
