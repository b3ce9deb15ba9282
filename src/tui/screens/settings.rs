//! The Settings screen, with a sample board that shows the effect of the settings.

use hus_language::{messages, t};
use hus_rules::{MoveTrace, Rules};
use ratatui::layout::{Constraint::Length, Rect};
use strum::VariantArray;

use super::{
    form::{board_over_form, sample_move},
    screen::{Screen, close_on_back},
};
use crate::{
    store::{languages::AUTO, settings::Setting},
    tui::{
        input::{BACK, Input, KeyHint, LEFT_RIGHT, PICK, SETTINGS},
        model::{Context, Effect},
        style::Tone,
        widgets::{
            board_input::{BoardInput, Overlays},
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::screens::settings as words,
};

const FORM_WIDTH: u16 = 50;
/// The settings that have no effect for a remote guest or watcher, and so are hidden from them.
const ONLY_LOCAL: [Setting; 3] =
    [Setting::HintsBetweenPeople, Setting::ThinkingMs, Setting::PlainBoard];

pub struct SettingsScreen {
    list: List,
    listed: Vec<Setting>,
}

impl SettingsScreen {
    pub fn new(cx: &Context) -> SettingsScreen {
        let applies = |setting: &Setting| !(cx.is_remote() && ONLY_LOCAL.contains(setting));
        let listed = Setting::VARIANTS.iter().copied().filter(applies).collect();
        SettingsScreen { list: List::default(), listed }
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        t!(settings_title).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(LEFT_RIGHT, messages::key_change), BACK, SETTINGS.when(false)]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match self.list.update(&input, self.listed.len()) {
            Some(Choice::Chosen(index)) => cx.change(self.listed[index], 1),
            Some(Choice::Stepped(index, step)) => cx.change(self.listed[index], step),
            None => {}
        }
        close_on_back(&input)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let [picture, list, advice] = board_over_form(area, self.listed.len() as u16);
        let MoveTrace { before: position, hole, .. } = sample_move();
        let mut board = BoardInput::new(&position);
        board.point_at(hole);
        let (scene, _) = board.choosing_scene(&Rules::default(), position, None, Overlays::of(cx));
        scene.picture(canvas, picture);

        let row = |&setting| {
            let (label, value) =
                (words::label_and_advice(setting).0, words::value(&cx.settings.value(setting)));
            match setting {
                Setting::Language if cx.settings.language.0 == AUTO => {
                    Row::choice(label, value).noted(cx.language().name())
                }
                Setting::Language => Row::choice(label, cx.language().name()),
                _ => Row::choice(label, value),
            }
        };
        let rows = Vec::from_iter(self.listed.iter().map(row));
        self.list.view(canvas, list.centered_horizontally(Length(FORM_WIDTH)), &rows);
        let setting = self.listed[self.list.selected];
        let shows_themes = cx.terminal.overruled_by(&cx.settings).shows_themes();
        let text = match setting {
            Setting::Language if cx.language().is_machine_translated() => {
                Tone::Accent.says(t!(settings_machine_translation))
            }
            Setting::Theme if !shows_themes => Tone::Accent.says(t!(settings_themes_need_colours)),
            _ => Tone::Faint.says(words::label_and_advice(setting).1),
        };
        canvas.centred(advice, &text);
    }
}
