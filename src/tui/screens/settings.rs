//! The settings, over a board that shows them.

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, Screen, board_over_form};
use crate::{
    rules::{Position, Rules},
    store::settings::Setting,
    tui::{
        canvas::{Canvas, Tone, centre},
        context::Context,
        input::Input,
        keys::{Action, LEFT_RIGHT, Offer},
        list::{Choice, List, Row},
        table::{Aids, Table},
    },
};

const SAMPLE: &str = "3,0,2,4,1,3,2,2/0,2,3,0,1,0,0,1/0,1,2,0,3,0,1,0/2,5,0,1,2,0,4,3 s";

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
}

fn label_and_advice(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Theme => {
            ("Board", "Every board reads on dark and light terminals, and without colour.")
        }
        Setting::Speed => ("Sowing speed", "Any key skips to the end of a move."),
        Setting::Preview => ("Preview moves", "Shows what the move under the cursor would do."),
        Setting::Threats => ("Show threats", "Marks the stones that could be captured next."),
        Setting::HintsBetweenPeople => {
            ("Hints between people", "Hints and analysis are always there against a bot.")
        }
        Setting::ThinkingMs => {
            ("Thinking time", "For the bot called best, and for outside engines.")
        }
        Setting::Mouse => ("Mouse", "With it off, the terminal can select text."),
        Setting::Ascii => {
            ("ASCII only", "For fonts without the shapes, or that draw them too wide.")
        }
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![PICK, Offer(LEFT_RIGHT, "change"), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match self.list.update(&input, Setting::ALL.len()) {
            Some(Choice::Chosen(index)) => cx.change(Setting::ALL[index], 1),
            Some(Choice::Stepped(index, step)) => cx.change(Setting::ALL[index], step),
            None => {}
        }
        (input == Input::Action(Action::Back)).then_some(Effect::Close(None))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let row = |setting| {
            let value = match cx.settings.value(setting) {
                _ if setting == Setting::ThinkingMs => {
                    format!("{} s", f64::from(cx.settings.thinking_ms) / 1000.0)
                }
                value => value.parse().map_or(value, |on| if on { "on" } else { "off" }.into()),
            };
            Row::choice(label_and_advice(setting).0, value)
        };
        let [board, list, advice] = board_over_form(area);
        let position: Position = SAMPLE.parse().expect("the sample is a position");
        let mut table = Table::new(&position);
        table.cursor = position.hole(7);
        table
            .choosing_scene(&Rules::default(), position, None, Aids::of(&cx.settings))
            .0
            .picture(canvas, board);
        self.list.view(canvas, centre(list, 42, list.height), &Setting::ALL.map(row));
        canvas.centred(
            advice,
            &Tone::Faint.says(label_and_advice(Setting::ALL[self.list.selected]).1),
        );
    }
}
