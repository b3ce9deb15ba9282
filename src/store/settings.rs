//! The player's choices, remembered in `settings.toml`.

use std::{fmt, path::PathBuf, time::Duration};

use anyhow::Context;
use clap::ValueEnum;
use hus_record::{ReadError, THINKING_MS, document, source};
use hus_rules::text::{folded, listed, yes_or_no};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{files, home::Home};
use crate::cycle::cycled;

const FORMAT: u32 = 1;
const AUTO: &str = "auto";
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    /// Rows of digits, for the eye
    Grid,
    /// Sentences, for a screen reader
    Words,
    /// Only when it is asked for, and then in sentences
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub speed: Speed,
    pub preview: bool,
    pub threats: bool,
    /// Whether hints and analysis are allowed when both sides are people.
    pub hints_between_people: bool,
    pub thinking_ms: u32,
    pub mouse: bool,
    /// Whether a first click on a hole only previews its move.
    pub click_twice: bool,
    /// Whether a hosted game rings the bell and sets the window's title.
    pub alerts: bool,
    pub colours: Colours,
    /// None leaves it to the locale.
    pub ascii: Option<bool>,
    /// None leaves it to each command.
    pub plain_board: Option<BoardStyle>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::Wood,
            speed: Speed::Normal,
            preview: true,
            threats: false,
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

/// In the order of the settings screen. Its key in the file is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Theme,
    Speed,
    Preview,
    Threats,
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

/// A setting's value. `Display` is how the file writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Theme(Theme),
    Speed(Speed),
    Colours(Colours),
    Flag(bool),
    FlagOrAuto(Option<bool>),
    BoardOrAuto(Option<BoardStyle>),
    Milliseconds(u32),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Theme(theme) => write!(f, "\"{theme}\""),
            Value::Speed(speed) => write!(f, "\"{speed}\""),
            Value::Colours(colours) => write!(f, "\"{colours}\""),
            Value::Flag(flag) | Value::FlagOrAuto(Some(flag)) => write!(f, "{flag}"),
            Value::BoardOrAuto(Some(style)) => write!(f, "\"{style}\""),
            Value::FlagOrAuto(None) | Value::BoardOrAuto(None) => write!(f, "\"{AUTO}\""),
            Value::Milliseconds(ms) => write!(f, "{ms}"),
        }
    }
}

/// Where a setting's value is kept.
enum Slot<'a> {
    Theme(&'a mut Theme),
    Speed(&'a mut Speed),
    Colours(&'a mut Colours),
    Flag(&'a mut bool),
    FlagOrAuto(&'a mut Option<bool>),
    BoardOrAuto(&'a mut Option<BoardStyle>),
    Milliseconds(&'a mut u32),
}

impl Slot<'_> {
    /// None if `text` is not one of the values that [`Slot::accepted`] gives.
    fn set(&mut self, text: &str) -> Option<()> {
        match self {
            Slot::Theme(theme) => **theme = Theme::from_str(text, true).ok()?,
            Slot::Speed(speed) => **speed = Speed::from_str(text, true).ok()?,
            Slot::Colours(colours) => **colours = Colours::from_str(text, true).ok()?,
            Slot::Flag(flag) => **flag = yes_or_no(text)?,
            Slot::FlagOrAuto(flag) if text.eq_ignore_ascii_case(AUTO) => **flag = None,
            Slot::FlagOrAuto(flag) => **flag = Some(yes_or_no(text)?),
            Slot::BoardOrAuto(style) if text.eq_ignore_ascii_case(AUTO) => **style = None,
            Slot::BoardOrAuto(style) => **style = Some(BoardStyle::from_str(text, true).ok()?),
            Slot::Milliseconds(ms) => {
                **ms = text.parse().ok().filter(|ms| THINKING_MS.contains(ms))?
            }
        }
        Some(())
    }

    fn accepted(&self) -> String {
        match self {
            Slot::Theme(_) => listed(Theme::value_variants(), "or"),
            Slot::Speed(_) => listed(Speed::value_variants(), "or"),
            Slot::Colours(_) => listed(Colours::value_variants(), "or"),
            Slot::Flag(_) => "true or false".into(),
            Slot::FlagOrAuto(_) => "auto, true or false".into(),
            Slot::BoardOrAuto(_) => {
                format!("{AUTO}, {}", listed(BoardStyle::value_variants(), "or"))
            }
            Slot::Milliseconds(_) => {
                format!("a number from {} to {}", THINKING_MS.start(), THINKING_MS.end())
            }
        }
    }
}

impl Settings {
    /// The settings, and what is wrong with their file. A bad value leaves the others in force.
    pub fn load(home: &Home) -> (Settings, Option<String>) {
        let mut settings = Settings::default();
        let mut read = || {
            anyhow::Ok(settings.read(&files::read_if_present(&path(home))?.unwrap_or_default())?)
        };
        let problem = read().err().map(|error| format!("{}: {error}", files::shown(&path(home))));
        (settings, problem)
    }

    pub fn read(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let fields = document::parse(&source::decode(bytes)?, None)?;
        document::check_format(&fields, FORMAT)?;
        let keys = Vec::from_iter(Setting::VARIANTS.iter().map(|setting| setting.key()));
        let apply = |field: &document::Field| {
            let setting = Setting::VARIANTS.iter().find(|setting| field.is(setting.key()));
            let setting = *setting.ok_or_else(|| field.unknown(&keys))?;
            let (text, mut slot) = (field.text()?, self.slot(setting));
            slot.set(text).ok_or_else(|| field.bad_value(setting.key(), &slot.accepted()))
        };
        fields.iter().filter(|field| !field.is("format")).map(apply).fold(Ok(()), Result::and)
    }

    /// Writes one setting and leaves every other line as it is. A broken file is not touched.
    pub fn remember(&self, home: &Home, setting: Setting) -> anyhow::Result<()> {
        let value = self.value(setting);
        let edit = |bytes: &[u8]| {
            Settings::default().read(bytes)?;
            let text = if bytes.is_empty() {
                format!("format = {FORMAT}")
            } else {
                source::decode(bytes)?
            };
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            let sets_it = |line: &str| {
                line.split_once('=').is_some_and(|(key, _)| {
                    folded(key).trim_matches(['"', '\'']) == folded(setting.key())
                })
            };
            let assignment = format!("{} = {value}", setting.key());
            match lines.iter_mut().find(|line| sets_it(line)) {
                Some(line) => {
                    *line = assignment
                        + &line.find('#').map(|at| format!(" {}", &line[at..])).unwrap_or_default()
                }
                None => lines.push(assignment),
            }
            Ok(lines.join("\n") + "\n")
        };
        files::update(&path(home), edit)
            .with_context(|| format!("not remembered in {}", files::shown(&path(home))))
    }

    pub fn thinking_time(&self) -> Duration {
        Duration::from_millis(self.thinking_ms.into())
    }

    pub fn value(mut self, setting: Setting) -> Value {
        match self.slot(setting) {
            Slot::Theme(theme) => Value::Theme(*theme),
            Slot::Speed(speed) => Value::Speed(*speed),
            Slot::Colours(colours) => Value::Colours(*colours),
            Slot::Flag(flag) => Value::Flag(*flag),
            Slot::FlagOrAuto(flag) => Value::FlagOrAuto(*flag),
            Slot::BoardOrAuto(style) => Value::BoardOrAuto(*style),
            Slot::Milliseconds(ms) => Value::Milliseconds(*ms),
        }
    }

    /// Moves a setting `step` places along its choices, going round at either end.
    pub fn cycle(&mut self, setting: Setting, step: isize) {
        match self.slot(setting) {
            Slot::Theme(theme) => *theme = cycled(Theme::value_variants(), theme, step),
            Slot::Speed(speed) => *speed = cycled(Speed::value_variants(), speed, step),
            Slot::Colours(colours) => *colours = cycled(Colours::value_variants(), colours, step),
            Slot::Flag(flag) => *flag = cycled(&[true, false], flag, step),
            Slot::FlagOrAuto(flag) => *flag = cycled(&[None, Some(true), Some(false)], flag, step),
            Slot::BoardOrAuto(style) => {
                let styles = BoardStyle::value_variants().iter().copied().map(Some);
                *style = cycled(&Vec::from_iter([None].into_iter().chain(styles)), style, step)
            }
            Slot::Milliseconds(ms) => *ms = cycled(&THINKING_CHOICES, ms, step),
        }
    }

    fn slot(&mut self, setting: Setting) -> Slot<'_> {
        match setting {
            Setting::Theme => Slot::Theme(&mut self.theme),
            Setting::Speed => Slot::Speed(&mut self.speed),
            Setting::Preview => Slot::Flag(&mut self.preview),
            Setting::Threats => Slot::Flag(&mut self.threats),
            Setting::HintsBetweenPeople => Slot::Flag(&mut self.hints_between_people),
            Setting::ThinkingMs => Slot::Milliseconds(&mut self.thinking_ms),
            Setting::Mouse => Slot::Flag(&mut self.mouse),
            Setting::ClickTwice => Slot::Flag(&mut self.click_twice),
            Setting::Alerts => Slot::Flag(&mut self.alerts),
            Setting::Colours => Slot::Colours(&mut self.colours),
            Setting::Ascii => Slot::FlagOrAuto(&mut self.ascii),
            Setting::PlainBoard => Slot::BoardOrAuto(&mut self.plain_board),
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
            theme: Theme::Night,
            speed: Speed::Fast,
            preview: false,
            threats: true,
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
            "# mine\nspeed = \"fast\" # for lessons\nmouse = no\n"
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
                settings.cycle(Setting::VARIANTS[index], step);
                settings.remember(&home, Setting::VARIANTS[index]).unwrap();
            }
            prop_assert_eq!(Settings::load(&home), (settings, None));
        }
    }
}
