//! What the player has learnt and won, remembered in `progress.toml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use anyhow::Context;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Home, files, logged_game::LoggedGame};
use crate::{
    bot::Strength,
    coach::practice::{self, GameResult, NextGame, PastGame, ScoredGame},
    record::{document, source},
    rules::Side,
};

/// Format 2 adds `games`. A file without any is still written as format 1.
const FORMAT: u32 = 2;
const LETTERS: [(GameResult, char); 3] =
    [(GameResult::Won, 'w'), (GameResult::Drawn, 'd'), (GameResult::Lost, 'l')];

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The ids of finished lessons and solved puzzles.
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<u32>,
    /// Every game against a bot, oldest first, apart from those that were scored in format 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<LoggedGame>,
    /// By bot, the results that count for the ladder, from first to latest, as [`LETTERS`].
    results: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Lesson(String),
    Puzzle(u32),
    Game(Date, ScoredGame),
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
            &Achievement::Game(date, game) => {
                self.games.push(LoggedGame { date, game });
                if game.uncounted().is_none() {
                    let letter =
                        LETTERS.iter().find(|pair| pair.0 == game.result).map(|pair| pair.1);
                    self.results.entry(game.bot.to_string()).or_default().extend(letter);
                }
            }
        }
    }

    /// Adds to the file as it is now, so that another running copy's additions stay. Returns what
    /// the file then holds.
    pub fn remember(home: &Home, achievement: &Achievement) -> anyhow::Result<Progress> {
        let mut progress = Progress::default();
        let edit = |bytes: &[u8]| {
            progress = Progress::parse(bytes)?;
            progress.add(achievement);
            progress.format = if progress.games.is_empty() { 1 } else { FORMAT };
            Ok(toml::to_string_pretty(&progress)?)
        };
        files::update(&path(home), edit)
            .with_context(|| format!("progress not remembered in {}", files::shown(&path(home))))?;
        Ok(progress)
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

    /// Against that bot, and on the other side from last time.
    pub fn next_game(&self) -> NextGame {
        let side = self.games.last().map_or(Side::South, |last| last.game.side.opponent());
        NextGame { bot: self.suggestion(), side }
    }

    /// Every game, oldest first. Those that have only a result are taken to have gone up the ladder.
    pub fn history(&self) -> Vec<PastGame> {
        let dated = Vec::from_iter(self.games.iter().map(|&LoggedGame { date, game }| PastGame {
            date: Some(date),
            bot: game.bot,
            result: game.result,
            counts: game.uncounted().is_none(),
        }));
        let mut history = Vec::new();
        for bot in Strength::ALL {
            let results = self.results(bot);
            let with_a_date = dated.iter().filter(|game| game.bot == bot && game.counts).count();
            let undated = &results[..results.len().saturating_sub(with_a_date)];
            history.extend(undated.iter().map(|&result| PastGame {
                date: None,
                bot,
                result,
                counts: true,
            }));
        }
        history.extend(dated);
        history
    }

    pub fn is_empty(&self) -> bool {
        self.lessons.is_empty()
            && self.puzzles.is_empty()
            && self.results.is_empty()
            && self.games.is_empty()
    }
}

fn path(home: &Home) -> PathBuf {
    home.data.join("progress.toml")
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::{GameResult::*, *};
    use crate::rules::Variant;

    fn game(bot: Strength, result: GameResult, holes: usize, helped: bool) -> Achievement {
        let (side, variant) = (Side::North, Variant::Hus);
        Achievement::Game(
            date(2026, 12, 25),
            ScoredGame { bot, side, result, variant, holes, helped },
        )
    }

    #[test]
    fn format_1_opens_whole_and_is_added_to() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        std::fs::write(path(&home), include_str!("../../tests/formats/progress-1.toml")).unwrap();
        Progress::remember(&home, &game(Strength::Level1, Drawn, 8, false)).unwrap();
        let progress = Progress::load(&home).unwrap();
        assert_eq!(Vec::from_iter(&progress.lessons), ["laps", "sowing"]);
        assert_eq!(progress.puzzles, BTreeSet::from([1, 2, 57]));
        assert_eq!(progress.results(Strength::Greedy), [Lost, Won, Won, Won]);
        assert_eq!(progress.results(Strength::Level1), [Lost, Won, Drawn]);
        assert!(std::fs::read_to_string(path(&home)).unwrap().contains("level1 = \"lwd\""));
        assert_eq!(progress.next_game(), NextGame { bot: Strength::Level1, side: Side::South });
        let dates = Vec::from_iter(progress.history().iter().map(|game| game.date));
        assert_eq!(dates, [[None; 6].as_slice(), &[Some(date(2026, 12, 25))]].concat());
    }

    #[test]
    fn format_2_opens_whole_and_is_written_as_it_was() {
        let text = include_str!("../../tests/formats/progress-2.toml");
        let progress = Progress::parse(text.as_bytes()).unwrap();
        assert_eq!(toml::to_string_pretty(&progress).unwrap(), text);
        let history =
            Vec::from_iter(progress.history().iter().map(|game| (game.result, game.counts)));
        let expected = [Won, Won, Won, Lost, Won].map(|result| (result, true));
        assert_eq!(history, [&expected[..], &[(Lost, false), (Drawn, false)]].concat());
    }

    #[test]
    fn wins_with_help_or_on_a_small_board_are_shown_but_do_not_climb() {
        for (holes, helped, next) in [
            (8, true, Strength::Random),
            (6, false, Strength::Random),
            (8, false, Strength::Level4),
        ] {
            let mut progress = Progress::default();
            for _ in 0..3 {
                progress.add(&game(Strength::Level3, Won, holes, helped));
            }
            assert_eq!((progress.history().len(), progress.suggestion()), (3, next));
        }
    }

    #[test]
    fn a_file_without_games_stays_in_format_1() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        Progress::remember(&home, &Achievement::Puzzle(1)).unwrap();
        let text = std::fs::read_to_string(path(&home)).unwrap();
        assert!(text.starts_with("format = 1") && !text.contains("games"), "{text}");
    }

    #[test]
    fn a_broken_or_newer_file_is_never_written() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        for text in ["puzzles = [1,", "format = 3", "stars = 3", "games = ['level1 won']"] {
            std::fs::write(path(&home), text).unwrap();
            assert!(Progress::remember(&home, &Achievement::Puzzle(1)).is_err());
            assert_eq!(std::fs::read_to_string(path(&home)).unwrap(), text);
        }
    }
}
