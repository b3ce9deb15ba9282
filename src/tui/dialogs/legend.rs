//! The window that says what the marks on the board mean.

use hus_language::t;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::dialog::Dialog;
use crate::tui::{
    input::{Action, Input, Target},
    model::{Context, Effect},
    style::Tone,
    widgets::{
        board::legend::{self, Mark},
        canvas::Canvas,
    },
};

const WIDTH: u16 = 40;
const SAMPLE_WIDTH: u16 = 9;

pub struct Legend;

impl Dialog for Legend {
    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        input.is_press().then_some(Effect::Close(None))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.window(area, t!(legend_title), WIDTH, Mark::VARIANTS.len() as u16);
        for (&mark, row) in Mark::VARIANTS.iter().zip(inside.rows()) {
            let [sample, words] =
                Layout::horizontal([Length(SAMPLE_WIDTH), Fill(1)]).spacing(1).areas(row);
            legend::draw_sample(canvas, sample, mark);
            canvas.write(words, &Tone::Plain.says(meaning(mark)));
        }
        canvas.target(area, Target::Action(Action::Back));
    }
}

fn meaning(mark: Mark) -> &'static str {
    match mark {
        Mark::Move => t!(legend_move),
        Mark::Captured => t!(legend_captured),
        Mark::Result => t!(legend_result),
        Mark::Threatened => t!(legend_threatened),
        Mark::LastMove => t!(legend_last_move),
        Mark::Mistake => t!(legend_mistake),
    }
}
