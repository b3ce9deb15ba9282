//! What the player has learnt and won, remembered in `progress.toml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::{Home, files};
use crate::{
    bot::Strength,
    coach::practice::{self, GameResult},
    record::{document, source},
};

const FORMAT: u32 = 1;
const LETTERS: [(GameResult, char); 3] =
    [(GameResult::Won, 'w'), (GameResult::Drawn, 'd'), (GameResult::Lost, 'l')];

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The ids of finished lessons and solved puzzles.
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<u32>,
    /// By bot, the player's results from first to latest, as [`LETTERS`].
    results: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Lesson(String),
    Puzzle(u32),
    Game(Strength, GameResult),
}

impl Progress {
    pub fn load(home: &Home) -> anyhow::Result<Progress> {
        let read = || Progress::parse(&files::read_if_present(&path(home))?.unwrap_or_default());
        read().with_context(|| files::shown(&path(home)))
    }

    pub fn parse(bytes: &[u8]) -> anyhow::Result<Progress> {
        let text = source::decode(bytes)?;
        document::check_format(&document::parse(&text)?, FORMAT)?;
        toml::from_str(&text.to_lowercase()).map_err(|error| anyhow::anyhow!("{}", error.message()))
    }

    pub fn add(&mut self, achievement: &Achievement) {
        match achievement {
            Achievement::Lesson(id) => _ = self.lessons.insert(id.clone()),
            Achievement::Puzzle(id) => _ = self.puzzles.insert(*id),
            Achievement::Game(bot, result) => {
                let letter = LETTERS.iter().find(|(known, _)| known == result).map(|pair| pair.1);
                self.results.entry(bot.to_string()).or_default().extend(letter);
            }
        }
    }

    /// Adds to the file as it is now, so that another running copy's additions stay.
    pub fn remember(home: &Home, achievement: &Achievement) -> anyhow::Result<()> {
        let edit = |bytes: &[u8]| {
            let mut progress = Progress { format: FORMAT, ..Progress::parse(bytes)? };
            progress.add(achievement);
            Ok(toml::to_string(&progress)?)
        };
        files::update(&path(home), edit)
            .with_context(|| format!("progress not remembered in {}", files::shown(&path(home))))
    }

    /// Oldest first.
    pub fn results(&self, bot: Strength) -> Vec<GameResult> {
        let letters = self.results.get(&bot.to_string()).map_or("", String::as_str);
        let result = |letter| LETTERS.iter().find(|pair| pair.1 == letter).map(|pair| pair.0);
        letters.chars().filter_map(result).collect()
    }

    /// The bot that the player is ready for.
    pub fn suggestion(&self) -> Strength {
        practice::suggestion(|bot| self.results(bot))
    }

    pub fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.puzzles.is_empty() && self.results.is_empty()
    }
}

fn path(home: &Home) -> PathBuf {
    home.data.join("progress.toml")
}

#[cfg(test)]
mod tests {
    use super::{GameResult::*, *};

    #[test]
    fn format_1_opens_whole_and_is_added_to() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        std::fs::write(path(&home), include_str!("../../tests/formats/progress-1.toml")).unwrap();
        Progress::remember(&home, &Achievement::Game(Strength::Level1, Drawn)).unwrap();
        let progress = Progress::load(&home).unwrap();
        assert_eq!(Vec::from_iter(&progress.lessons), ["laps", "sowing"]);
        assert_eq!(progress.puzzles, BTreeSet::from([1, 2, 57]));
        assert_eq!(progress.results(Strength::Greedy), [Lost, Won, Won, Won]);
        assert_eq!(progress.results(Strength::Level1), [Lost, Won, Drawn]);
        assert!(std::fs::read_to_string(path(&home)).unwrap().contains("level1 = \"lwd\""));
    }

    #[test]
    fn a_broken_or_newer_file_is_never_written() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        for text in ["puzzles = [1,", "format = 2", "stars = 3"] {
            std::fs::write(path(&home), text).unwrap();
            assert!(Progress::remember(&home, &Achievement::Puzzle(1)).is_err());
            assert_eq!(std::fs::read_to_string(path(&home)).unwrap(), text);
        }
    }
}
