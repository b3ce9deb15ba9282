//! The Settings screen, with a sample board that shows the effect of the settings.

use hus_language::{messages, t};
use hus_rules::{MoveTrace, Rules};
use ratatui::layout::{Constraint::Length, Rect};
use strum::VariantArray;
use toml::Value;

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
                (label_and_advice(setting).0, value_in_words(&cx.settings.value(setting)));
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
            _ => Tone::Faint.says(label_and_advice(setting).1),
        };
        canvas.centred(advice, &text);
    }
}

fn label_and_advice(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Language => (t!(setting_language), t!(setting_language_about)),
        Setting::Theme => (t!(setting_theme), t!(setting_theme_about)),
        Setting::Speed => (t!(setting_speed), t!(setting_speed_about)),
        Setting::Preview => (t!(setting_preview), t!(setting_preview_about)),
        Setting::Threats => (t!(setting_threats), t!(setting_threats_about)),
        Setting::BestPlay => (t!(setting_best_play), t!(setting_best_play_about)),
        Setting::HintsBetweenPeople => (t!(setting_hints), t!(setting_hints_about)),
        Setting::ThinkingMs => (t!(setting_thinking), t!(setting_thinking_about)),
        Setting::Mouse => (t!(setting_mouse), t!(setting_mouse_about)),
        Setting::ClickTwice => (t!(setting_click_twice), t!(setting_click_twice_about)),
        Setting::Alerts => (t!(setting_alerts), t!(setting_alerts_about)),
        Setting::Colours => (t!(setting_colours), t!(setting_colours_about)),
        Setting::Ascii => (t!(setting_ascii), t!(setting_ascii_about)),
        Setting::PlainBoard => (t!(setting_plain_board), t!(setting_plain_board_about)),
    }
}

/// Shows a `value` as the settings file has it.
fn value_in_words(value: &Value) -> String {
    let word = match value {
        Value::Boolean(true) => t!(value_on),
        Value::Boolean(false) => t!(value_off),
        &Value::Integer(ms) => return t!(value_seconds, seconds = ms as f64 / 1000.0),
        Value::String(name) => match name.as_str() {
            "auto" => t!(value_auto),
            "wood" => t!(value_wood),
            "sand" => t!(value_sand),
            "night" => t!(value_night),
            "contrast" => t!(value_contrast),
            "slow" => t!(value_slow),
            "normal" => t!(value_normal),
            "fast" => t!(value_fast),
            "instant" => t!(value_instant),
            "true" => t!(value_true_colour),
            "none" => t!(value_none),
            "grid" => t!(value_grid),
            "words" => t!(value_words),
            "off" => t!(value_off),
            number => number,
        },
        other => return other.to_string(),
    };
    word.into()
}
