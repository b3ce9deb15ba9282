//! The player's choices, remembered in `settings.toml`.

use std::{path::PathBuf, time::Duration};

use anyhow::Context;
use clap::ValueEnum;
use hus_language::{one_of, t};
use hus_record::{ReadError, THINKING_MS, document, source};
use hus_rules::text::yes_or_no;
use strum::{Display, IntoStaticStr, VariantArray};
use toml::Value;

use super::{
    editor::Editor,
    files,
    home::Home,
    languages::{self, AUTO, Languages},
};
use crate::errors::InFull;

const FORMAT: u32 = 1;

const THINKING_CHOICES: [u32; 7] = [100, 300, 1000, 2000, 5000, 10_000, 30_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Wood,
    Sand,
    Night,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// How many colours to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum Colours {
    Auto,
    #[value(aliases = ["truecolour", "truecolor", "24bit"])]
    True,
    #[strum(to_string = "256")]
    #[value(name = "256")]
    Indexed,
    #[strum(to_string = "16")]
    #[value(name = "16")]
    Sixteen,
    #[value(alias = "never")]
    None,
}

/// How `--plain` gives the board when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    /// Rows of digits
    #[default]
    Grid,
    /// Sentences, for a screen reader
    Words,
    /// Only when it is asked for, and then in sentences
    Off,
}

/// `auto`, or the code of a language, whose file may since have gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageChoice(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: LanguageChoice,
    pub theme: Theme,
    pub speed: Speed,
    pub preview: bool,
    pub threats: bool,
    /// Whether the analysis shows proofs and scores in place of chances.
    pub best_play: bool,
    /// Whether hints and analysis are allowed when both sides are people.
    pub hints_between_people: bool,
    pub thinking_ms: u32,
    pub mouse: bool,
    /// Whether a first click on a hole only previews its move.
    pub click_twice: bool,
    /// Whether a hosted game rings the bell and sets the window's title.
    pub alerts: bool,
    pub colours: Colours,
    /// Whether to draw with ASCII characters only. `None` decides from the locale.
    pub ascii: Option<bool>,
    /// How `--plain` shows the board. `None` uses each command's own default.
    pub plain_board: Option<BoardStyle>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: LanguageChoice(AUTO.into()),
            theme: Theme::Wood,
            speed: Speed::Normal,
            preview: true,
            threats: false,
            best_play: false,
            hints_between_people: false,
            thinking_ms: 1000,
            mouse: true,
            click_twice: false,
            alerts: true,
            colours: Colours::Auto,
            ascii: None,
            plain_board: None,
        }
    }
}

/// Identifies one field of [`Settings`]. The variants are in the order of the settings screen, and
/// each one's key in the file is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Language,
    Theme,
    Speed,
    Preview,
    Threats,
    BestPlay,
    HintsBetweenPeople,
    ThinkingMs,
    Mouse,
    ClickTwice,
    Alerts,
    Colours,
    Ascii,
    PlainBoard,
}

impl Setting {
    fn key(self) -> &'static str {
        self.into()
    }
}

/// Implemented by the type of each setting, so that all settings are read, written and changed by
/// the same code.
trait Field {
    fn value(&self) -> Value;

    /// Sets the value from `text`. Returns `None`, and changes nothing, if `text` is not valid for
    /// this type.
    fn set(&mut self, text: &str) -> Option<()>;

    /// The values that the settings screen steps through.
    fn choices(&self) -> Vec<Value>;

    /// Describes the valid values, for an error message.
    fn accepted(&self) -> String {
        one_of(self.choices().iter().map(unquoted))
    }
}

macro_rules! fields_chosen_by_name {
    ($($name:ty),*) => {$(
        impl Field for $name {
            fn value(&self) -> Value {
                self.to_string().into()
            }

            fn set(&mut self, text: &str) -> Option<()> {
                Self::from_str(text, true).ok().map(|new| *self = new)
            }

            fn choices(&self) -> Vec<Value> {
                Self::value_variants().iter().map(Field::value).collect()
            }
        }
    )*};
}
fields_chosen_by_name!(Theme, Speed, Colours, BoardStyle);

impl Field for bool {
    fn value(&self) -> Value {
        (*self).into()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        yes_or_no(text).map(|new| *self = new)
    }

    fn choices(&self) -> Vec<Value> {
        vec![true.into(), false.into()]
    }
}

/// The thinking time is the only setting that is a number.
impl Field for u32 {
    fn value(&self) -> Value {
        (*self).into()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        text.parse().ok().filter(|ms| THINKING_MS.contains(ms)).map(|new| *self = new)
    }

    fn choices(&self) -> Vec<Value> {
        THINKING_CHOICES.map(Value::from).into()
    }

    fn accepted(&self) -> String {
        t!(accepted_range, lowest = *THINKING_MS.start(), highest = *THINKING_MS.end())
    }
}

impl Field for LanguageChoice {
    fn value(&self) -> Value {
        self.0.as_str().into()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        languages::code(text).map(|new| self.0 = new)
    }

    /// [`Settings::cycle`] adds the user's own languages.
    fn choices(&self) -> Vec<Value> {
        Languages::default().choices().into_iter().map(Value::from).collect()
    }
}

/// `None` is written as `auto`.
impl<T: Field + Default> Field for Option<T> {
    fn value(&self) -> Value {
        self.as_ref().map_or(AUTO.into(), T::value)
    }

    fn set(&mut self, text: &str) -> Option<()> {
        if text.eq_ignore_ascii_case(AUTO) {
            *self = None;
        } else {
            let mut chosen = T::default();
            chosen.set(text)?;
            *self = Some(chosen);
        }
        Some(())
    }

    fn choices(&self) -> Vec<Value> {
        [AUTO.into()].into_iter().chain(T::default().choices()).collect()
    }
}

/// Returns the item `step` places after `current`, wrapping round at either end.
pub fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let now = items.iter().position(|item| item == current).unwrap_or(0);
    items[(now as isize + step).rem_euclid(items.len() as isize) as usize].clone()
}

fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Settings {
    /// Loads the settings, along with a message about the first problem in their file, if any. One
    /// bad value does not stop the others from being applied.
    pub fn load(home: &Home) -> (Settings, Option<String>) {
        let mut settings = Settings::default();
        let mut read = || {
            anyhow::Ok(settings.read(&files::read_if_present(&path(home))?.unwrap_or_default())?)
        };
        let problem =
            read().err().map(|error| format!("{}: {}", files::shown(&path(home)), error.in_full()));
        (settings, problem)
    }

    pub fn read(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let fields = document::parse(&source::decode(bytes)?, None)?;
        document::check_format(&fields, FORMAT)?;
        let keys = Vec::from_iter(Setting::VARIANTS.iter().map(|setting| setting.key()));
        let apply = |field: &document::Field| {
            let setting = Setting::VARIANTS.iter().find(|setting| field.is(setting.key()));
            let setting = *setting.ok_or_else(|| field.unknown(&keys))?;
            let target = self.field(setting);
            target
                .set(field.text()?)
                .ok_or_else(|| field.bad_value(setting.key(), &target.accepted()))
        };
        fields.iter().filter(|field| !field.is("format")).map(apply).fold(Ok(()), Result::and)
    }

    /// Writes one setting. The file keeps its comments and other values, though any that lack quotes
    /// get them. A broken file is not touched.
    pub fn remember(&self, home: &Home, setting: Setting) -> anyhow::Result<()> {
        let value: toml_edit::Value = self.value(setting).to_string().parse()?;
        let edit = |bytes: &[u8]| {
            Settings::default().read(bytes)?;
            let mut editor = Editor::of(&source::decode(bytes)?, None)?;
            if bytes.is_empty() {
                editor.set("format", i64::from(FORMAT));
            }
            editor.set(setting.key(), value.clone());
            Ok(editor.to_string())
        };
        files::update(&path(home), edit)
            .with_context(|| t!(file_setting_not_remembered, path = files::shown(&path(home))))
    }

    pub fn thinking_time(&self) -> Duration {
        Duration::from_millis(self.thinking_ms.into())
    }

    /// Returns the setting's value in the form that the file stores.
    pub fn value(&self, setting: Setting) -> Value {
        self.clone().field(setting).value()
    }

    /// Moves a setting `step` places along its choices, wrapping round at either end.
    pub fn cycle(&mut self, setting: Setting, step: isize, languages: &Languages) {
        let field = self.field(setting);
        let choices = match setting {
            Setting::Language => languages.choices().into_iter().map(Value::from).collect(),
            _ => field.choices(),
        };
        let next = cycled(&choices, &field.value(), step);
        field.set(&unquoted(&next)).expect("a field accepts its own choices");
    }

    fn field(&mut self, setting: Setting) -> &mut dyn Field {
        match setting {
            Setting::Language => &mut self.language,
            Setting::Theme => &mut self.theme,
            Setting::Speed => &mut self.speed,
            Setting::Preview => &mut self.preview,
            Setting::Threats => &mut self.threats,
            Setting::BestPlay => &mut self.best_play,
            Setting::HintsBetweenPeople => &mut self.hints_between_people,
            Setting::ThinkingMs => &mut self.thinking_ms,
            Setting::Mouse => &mut self.mouse,
            Setting::ClickTwice => &mut self.click_twice,
            Setting::Alerts => &mut self.alerts,
            Setting::Colours => &mut self.colours,
            Setting::Ascii => &mut self.ascii,
            Setting::PlainBoard => &mut self.plain_board,
        }
    }
}

fn path(home: &Home) -> PathBuf {
    home.config.join("settings.toml")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;

    use super::*;

    fn home_with(text: &str) -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        fs::write(path(&home), text).unwrap();
        (folder, home)
    }

    #[test]
    fn format_1_opens_whole() {
        let (_folder, home) = home_with(include_str!("../../tests/formats/settings-1.toml"));
        let (settings, problem) = Settings::load(&home);
        let expected = Settings {
            language: LanguageChoice(AUTO.into()),
            theme: Theme::Night,
            speed: Speed::Fast,
            preview: false,
            threats: true,
            best_play: false,
            hints_between_people: true,
            thinking_ms: 2500,
            mouse: false,
            click_twice: false,
            alerts: true,
            colours: Colours::Auto,
            ascii: Some(true),
            plain_board: None,
        };
        assert_eq!(settings, expected);
        assert_eq!(problem, None);
    }

    #[test]
    fn the_sample_for_a_touch_screen_opens() {
        let (_folder, home) = home_with(include_str!("../../tests/formats/settings-1-touch.toml"));
        let expected = Settings { click_twice: true, ..Settings::default() };
        assert_eq!(Settings::load(&home), (expected, None));
    }

    #[test]
    fn the_sample_with_a_language_opens() {
        let (_folder, home) =
            home_with(include_str!("../../tests/formats/settings-1-language.toml"));
        let expected = Settings { language: LanguageChoice("naq".into()), ..Settings::default() };
        assert_eq!(Settings::load(&home), (expected, None));
    }

    #[test]
    fn the_sample_without_alerts_opens() {
        let (_folder, home) = home_with(include_str!("../../tests/formats/settings-1-alerts.toml"));
        assert_eq!(
            Settings::load(&home),
            (Settings { alerts: false, ..Settings::default() }, None)
        );
    }

    #[test]
    fn the_sample_for_a_screen_reader_opens() {
        let (_folder, home) = home_with(include_str!("../../tests/formats/settings-1-plain.toml"));
        let expected = Settings { plain_board: Some(BoardStyle::Off), ..Settings::default() };
        assert_eq!(Settings::load(&home), (expected, None));
    }

    #[test]
    fn remembering_keeps_comments_and_other_lines() {
        let (_folder, home) = home_with("# mine\nSpeed = SLOW # for lessons\nmouse = no\n");
        let settings = Settings { speed: Speed::Fast, ..Settings::default() };
        settings.remember(&home, Setting::Speed).unwrap();
        assert_eq!(
            fs::read_to_string(path(&home)).unwrap(),
            "# mine\nSpeed = \"fast\" # for lessons\nmouse = \"no\"\n"
        );
    }

    #[test]
    fn a_broken_file_is_reported_used_as_far_as_it_can_be_and_never_written() {
        let broken = "theme = \"plaid\"\nspeed = \"slow\"\n";
        let (_folder, home) = home_with(broken);
        let (settings, problem) = Settings::load(&home);
        assert!(
            problem.unwrap().contains("line 1: theme cannot be \"plaid\": it must be wood, sand")
        );
        assert_eq!(settings.speed, Speed::Slow);
        assert!(settings.remember(&home, Setting::Mouse).is_err());
        assert_eq!(fs::read_to_string(path(&home)).unwrap(), broken);
    }

    proptest! {
        #![proptest_config(hus_record::samples::seeded(64))]

        #[test]
        fn whatever_is_remembered_is_loaded(changes in prop::collection::vec((0..Setting::VARIANTS.len(), -3..3isize), 0..6)) {
            let (_folder, home) = home_with("");
            let mut settings = Settings::default();
            for (index, step) in changes {
                settings.cycle(Setting::VARIANTS[index], step, &Languages::default());
                settings.remember(&home, Setting::VARIANTS[index]).unwrap();
            }
            prop_assert_eq!(Settings::load(&home), (settings, None));
        }
    }
}
