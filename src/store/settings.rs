//! The player's choices, remembered in `settings.toml`.

use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;

use super::{Home, files};
use crate::{
    record::{ReadError, document, source},
    text::{folded, listed, quoted, yes_or_no},
};

const FORMAT: u32 = 1;
const THINKING_MS: [u32; 7] = [100, 300, 1000, 2000, 5000, 10_000, 30_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Theme {
    Wood,
    Sand,
    Night,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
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
    pub ascii: bool,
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
            ascii: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Speed,
    Preview,
    Threats,
    HintsBetweenPeople,
    ThinkingMs,
    Mouse,
    Ascii,
}

impl Setting {
    pub const ALL: [Setting; 8] = [
        Setting::Theme,
        Setting::Speed,
        Setting::Preview,
        Setting::Threats,
        Setting::HintsBetweenPeople,
        Setting::ThinkingMs,
        Setting::Mouse,
        Setting::Ascii,
    ];

    fn key(self) -> &'static str {
        [
            "theme",
            "speed",
            "preview",
            "threats",
            "hints_between_people",
            "thinking_ms",
            "mouse",
            "ascii",
        ][self as usize]
    }

    /// The values that the settings screen offers.
    fn choices(self) -> Vec<String> {
        match self {
            Setting::Theme => Theme::value_variants().iter().map(name).collect(),
            Setting::Speed => Speed::value_variants().iter().map(name).collect(),
            Setting::ThinkingMs => THINKING_MS.iter().map(u32::to_string).collect(),
            _ => vec![true.to_string(), false.to_string()],
        }
    }
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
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
        let fields = document::parse(&source::decode(bytes)?)?;
        document::check_format(&fields, FORMAT)?;
        let apply = |field: &document::Field| {
            let setting = Setting::ALL.into_iter().find(|setting| field.is(setting.key()));
            let setting = setting.ok_or_else(|| field.unknown(&Setting::ALL.map(Setting::key)))?;
            let text = field.text()?;
            self.set(setting, text).ok_or_else(|| {
                let accepted = match setting {
                    Setting::ThinkingMs => "a number from 1 to 3600000".into(),
                    _ => listed(setting.choices(), "or"),
                };
                field.error(format!(
                    "{} cannot be {}: it must be {accepted}",
                    setting.key(),
                    quoted(text)
                ))
            })
        };
        fields.iter().filter(|field| !field.is("format")).map(apply).fold(Ok(()), Result::and)
    }

    /// Writes one setting and leaves every other line as it is. A broken file is not touched.
    pub fn remember(&self, home: &Home, setting: Setting) -> anyhow::Result<()> {
        let value = match setting {
            Setting::Theme | Setting::Speed => format!("\"{}\"", self.value(setting)),
            _ => self.value(setting),
        };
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

    pub fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Theme => name(&self.theme),
            Setting::Speed => name(&self.speed),
            Setting::Preview => self.preview.to_string(),
            Setting::Threats => self.threats.to_string(),
            Setting::HintsBetweenPeople => self.hints_between_people.to_string(),
            Setting::ThinkingMs => self.thinking_ms.to_string(),
            Setting::Mouse => self.mouse.to_string(),
            Setting::Ascii => self.ascii.to_string(),
        }
    }

    fn set(&mut self, setting: Setting, text: &str) -> Option<()> {
        match setting {
            Setting::Theme => self.theme = Theme::from_str(text, true).ok()?,
            Setting::Speed => self.speed = Speed::from_str(text, true).ok()?,
            Setting::Preview => self.preview = yes_or_no(text)?,
            Setting::Threats => self.threats = yes_or_no(text)?,
            Setting::HintsBetweenPeople => self.hints_between_people = yes_or_no(text)?,
            Setting::ThinkingMs => {
                self.thinking_ms = text.parse().ok().filter(|ms| (1..=3_600_000).contains(ms))?
            }
            Setting::Mouse => self.mouse = yes_or_no(text)?,
            Setting::Ascii => self.ascii = yes_or_no(text)?,
        }
        Some(())
    }

    /// Moves a setting `step` places along its choices, and round the end.
    pub fn cycle(&mut self, setting: Setting, step: isize) {
        let choices = setting.choices();
        let now = choices.iter().position(|choice| *choice == self.value(setting)).unwrap_or(0);
        self.set(
            setting,
            &choices[(now as isize + step).rem_euclid(choices.len() as isize) as usize],
        );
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
        let values = Setting::ALL.map(|setting| settings.value(setting));
        assert_eq!(values, ["night", "fast", "false", "true", "true", "2500", "false", "true"]);
        assert_eq!(problem, None);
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
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn whatever_is_remembered_is_loaded(changes in prop::collection::vec((0..8usize, -3..3isize), 0..6)) {
            let (_folder, home) = home_with("");
            let mut settings = Settings::default();
            for (index, step) in changes {
                settings.cycle(Setting::ALL[index], step);
                settings.remember(&home, Setting::ALL[index]).unwrap();
            }
            prop_assert_eq!(Settings::load(&home), (settings, None));
        }
    }
}
