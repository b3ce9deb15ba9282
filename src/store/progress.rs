//! The player's finished lessons, puzzles and results against bots, stored in `progress.toml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    str::FromStr,
};

use anyhow::Context;
use hus_language::{InWords, t};
use hus_record::{
    Aid, ReadError,
    document::{self, Field},
    source,
};
use hus_rules::{Side, Strength, text::folded};
use hus_table::coach::{
    ladder::Ladder,
    practice::{GameResult, NextGame, PastGame, ScoredGame},
    puzzles::{Change, History, Mistake, Theme},
};
use jiff::civil::Date;
use strum::VariantArray;

use super::{Home, editor::Editor, files, logged_game::LoggedGame, logged_mistake};
use crate::errors::InFull;

/// Formats 1 and 2 are read in the same way, because they only lack some keys and words.
const FORMAT: u32 = 3;
const FORMAT_KEY: &str = "format";
const LESSONS: &str = "lessons";
const PUZZLES: &str = "puzzles";
const GAMES: &str = "games";
const REVIEWED: &str = "reviewed";
const RESULTS: &str = "results";
const THEMES: &str = "themes";
const MISTAKES: &str = "mistakes";
const COUNTED: &str = "counted";
const KEYS: [&str; 9] =
    [FORMAT_KEY, LESSONS, PUZZLES, COUNTED, GAMES, REVIEWED, RESULTS, THEMES, MISTAKES];
const LETTERS: [(GameResult, char); 3] =
    [(GameResult::Won, 'w'), (GameResult::Drawn, 'd'), (GameResult::Lost, 'l')];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The ids of finished lessons.
    pub lessons: BTreeSet<String>,
    pub puzzles: History,
    /// Worked out from `games` and `results`.
    pub ladder: Ladder,
    /// Every game against a bot, oldest first. Games from format 1 are missing, because it stored
    /// only `results`.
    games: Vec<LoggedGame>,
    /// For each bot, the results that count for the ladder, oldest first, as a string of
    /// [`LETTERS`].
    results: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Lesson(String),
    Puzzle(Change),
    Game(Date, ScoredGame),
}

impl Progress {
    pub fn load(home: &Home) -> anyhow::Result<Progress> {
        let read = || {
            anyhow::Ok(Progress::parse(&files::read_if_present(&path(home))?.unwrap_or_default())?)
        };
        read().with_context(|| files::shown(&path(home)))
    }

    pub fn parse(bytes: &[u8]) -> Result<Progress, ReadError> {
        let fields = document::parse(&source::decode(bytes)?.to_lowercase(), Some(GAMES))?;
        document::check_format(&fields, FORMAT)?;
        let mut progress = Progress::default();
        for field in &fields {
            match field.key.as_str() {
                FORMAT_KEY => {}
                LESSONS => progress.lessons = items(field)?,
                PUZZLES => progress.puzzles.solved = items(field)?,
                REVIEWED => progress.puzzles.reviewed = items(field)?,
                COUNTED => {
                    let error = |_| field.error(t!(progress_bad_answers, key = COUNTED));
                    progress.puzzles.counted = field.text()?.parse().map_err(error)?
                }
                GAMES => progress.games = items(field)?,
                RESULTS => {
                    for bot in field.table()? {
                        progress.results.insert(folded(&bot.key), bot.text()?.into());
                    }
                }
                THEMES => {
                    progress.puzzles.points =
                        field.table()?.iter().map(points).collect::<Result<_, _>>()?
                }
                MISTAKES => {
                    progress.puzzles.mistakes =
                        field.table()?.iter().map(mistake).collect::<Result<_, _>>()?
                }
                _ => return Err(field.unknown(&KEYS)),
            }
        }
        for game in progress.counted_games() {
            progress.ladder.add(game);
        }
        Ok(progress)
    }

    /// Adds `achievement` in memory, and returns whether it is new. A game is scored only once,
    /// even if several copies of it are finished.
    pub fn add(&mut self, achievement: &Achievement) -> bool {
        match *achievement {
            Achievement::Lesson(ref id) => self.lessons.insert(id.clone()),
            Achievement::Puzzle(ref change) => self.puzzles.apply(change),
            Achievement::Game(date, game) => {
                if game.id.is_some() && self.games.iter().any(|old| old.game.id == game.id) {
                    return false;
                }
                self.games.push(LoggedGame { date, game });
                if game.uncounted().is_none() {
                    self.ladder.add(game.past());
                    let letter =
                        LETTERS.iter().find(|pair| pair.0 == game.result).map(|pair| pair.1);
                    self.results.entry(game.bot.to_string()).or_default().extend(letter);
                }
                true
            }
        }
    }

    /// Adds `achievement` to the file. The file is reread and edited in place, to preserve its
    /// comments and any additions by another running instance. Returns the updated progress, or
    /// `None` if the file already had the achievement.
    pub fn remember(home: &Home, achievement: &Achievement) -> anyhow::Result<Option<Progress>> {
        let mut added = None;
        let edit = |bytes: &[u8]| {
            let mut progress = Progress::parse(bytes)?;
            let text = source::decode(bytes)?;
            let mut document = Editor::of(&text, Some(GAMES))?;
            if progress.add(achievement) {
                progress.note(achievement, &mut document);
                added = Some(progress);
            }
            Ok(document.to_string())
        };
        files::update(&path(home), edit)
            .with_context(|| t!(file_progress_not_remembered, path = files::shown(&path(home))))?;
        Ok(added)
    }

    /// Writes to `document` an achievement that has just been added to `self`.
    fn note(&self, achievement: &Achievement, document: &mut Editor) {
        document.set(FORMAT_KEY, i64::from(FORMAT));
        match *achievement {
            Achievement::Lesson(ref id) => document.push(LESSONS, id),
            Achievement::Puzzle(ref change) => note_puzzles(change, document),
            Achievement::Game(date, game) => {
                document.push(GAMES, LoggedGame { date, game }.to_string());
                if let Some((bot, letters)) = self.results.get_key_value(&game.bot.to_string()) {
                    document.set_under(RESULTS, bot, letters);
                }
            }
        }
    }

    /// Returns the results against `bot` that count for the ladder, oldest first.
    fn results(&self, bot: Strength) -> Vec<GameResult> {
        let letters = self.results.get(&bot.to_string()).map_or("", String::as_str);
        let result = |letter| LETTERS.iter().find(|pair| pair.1 == letter).map(|pair| pair.0);
        letters.chars().filter_map(result).collect()
    }

    /// Suggests the next game, with the player on the other side from the last one.
    pub fn next_game(&self) -> NextGame {
        let side = self.games.last().map_or(Side::South, |last| last.game.side.opponent());
        NextGame { bot: self.ladder.suggestion(), side }
    }

    /// Returns the games that count for the ladder, oldest first. Games from format 1 have no date,
    /// so they come first, ordered from the weakest bot to the strongest.
    fn counted_games(&self) -> Vec<PastGame> {
        let counted = self.games.iter().filter(|logged| logged.game.uncounted().is_none());
        let dated = Vec::from_iter(counted.map(|logged| logged.game.past()));
        let mut games = Vec::new();
        for bot in Strength::ALL {
            let results = self.results(bot);
            let with_a_date = dated.iter().filter(|game| game.bot == bot).count();
            let undated = &results[..results.len().saturating_sub(with_a_date)];
            games.extend(undated.iter().map(|&result| PastGame { bot, result, aid: Aid::Threats }));
        }
        games.extend(dated);
        games
    }

    /// Whether any game against a bot has been finished, even one that does not count.
    pub fn has_played(&self) -> bool {
        !self.games.is_empty() || self.ladder.rating().is_some()
    }

    pub fn is_empty(&self) -> bool {
        *self == Progress::default()
    }
}

fn note_puzzles(change: &Change, document: &mut Editor) {
    match change {
        Change::Solved(id) => document.push(PUZZLES, i64::from(*id)),
        Change::Points(theme, points) => {
            document.set_under(THEMES, &theme.to_string(), i64::from(*points))
        }
        Change::Keep(name, mistake) => {
            document.set_under(MISTAKES, name, logged_mistake::line(mistake))
        }
        Change::Learnt(name) => document.remove_under(MISTAKES, name),
        Change::Counted(count) => document.set(COUNTED, i64::from(*count)),
        Change::Reviewed(name) => document.push(REVIEWED, name),
    }
}

fn points(field: &Field) -> Result<(Theme, u32), ReadError> {
    let names = Vec::from_iter(Theme::VARIANTS.iter().map(Theme::to_string));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let theme =
        names.iter().position(|name| field.is(name)).ok_or_else(|| field.unknown(&names))?;
    let points = field
        .text()?
        .parse()
        .map_err(|_| field.error(t!(progress_bad_points, key = names[theme])))?;
    Ok((Theme::VARIANTS[theme], points))
}

fn mistake(field: &Field) -> Result<(String, Mistake), ReadError> {
    let mistake = logged_mistake::parse(field.text()?)
        .map_err(|error| field.error(t!(progress_bad_mistake, problem = error.in_full())))?;
    Ok((field.key.clone(), mistake))
}

fn items<T: FromStr<Err: InWords>, C: FromIterator<T>>(list: &Field) -> Result<C, ReadError> {
    let item = |(line, text): &(usize, String)| {
        text.trim().parse().map_err(|error: T::Err| {
            ReadError::at(*line, format!("{}: {}", list.key, error.in_words()))
        })
    };
    list.items()?.iter().map(item).collect()
}

fn path(home: &Home) -> PathBuf {
    home.data.join("progress.toml")
}

#[cfg(test)]
mod tests {
    use hus_rules::Variant;
    use hus_table::coach::puzzles::Recall;
    use jiff::civil::date;

    use super::{GameResult::*, *};

    fn game(bot: Strength, result: GameResult, holes: usize, helped: bool) -> Achievement {
        let (side, variant) = (Side::North, Variant::Hus);
        Achievement::Game(
            date(2026, 12, 25),
            ScoredGame { id: None, bot, side, result, variant, holes, helped, aid: Aid::Threats },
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
        assert_eq!(progress.puzzles.solved, BTreeSet::from([1, 2, 57]));
        assert_eq!(progress.results(Strength::Greedy), [Lost, Won, Won, Won]);
        assert_eq!(progress.results(Strength::Level1), [Lost, Won, Drawn]);
        assert!(std::fs::read_to_string(path(&home)).unwrap().contains("level1 = \"lwd\""));
        assert_eq!(progress.next_game(), NextGame { bot: Strength::Level1, side: Side::South });
        assert_eq!(progress.ladder.rated_games().len(), 7);
    }

    #[test]
    fn format_2_opens_whole() {
        let text = include_str!("../../tests/formats/progress-2.toml");
        let progress = Progress::parse(text.as_bytes()).unwrap();
        assert!(progress.games.iter().all(|game| text.contains(&format!("\"{game}\""))));
        let results = progress.ladder.rated_games().iter().map(|(game, _)| game.result);
        assert_eq!(
            (Vec::from_iter(results), progress.games.len()),
            (vec![Won, Won, Won, Lost, Won], 3)
        );
    }

    #[test]
    fn format_3_opens_whole() {
        let text = include_str!("../../tests/formats/progress-3.toml");
        let progress = Progress::parse(text.as_bytes()).unwrap();
        assert!(progress.games.iter().all(|game| text.contains(&format!("\"{game}\""))));
        let wins = [Strength::Greedy, Strength::Level1].map(|bot| progress.ladder.best_win(bot));
        assert_eq!(wins, [Some(Aid::None), Some(Aid::Preview)]);
        let History { counted, mistakes, .. } = &progress.puzzles;
        assert!(*counted == 5 && text.contains(&logged_mistake::line(&mistakes[0].1)));
    }

    #[test]
    fn the_puzzles_of_format_2_open_whole_and_are_changed_in_place() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        let text = include_str!("../../tests/formats/progress-2.toml");
        std::fs::write(path(&home), text).unwrap();
        let history = Progress::load(&home).unwrap().puzzles;
        assert_eq!((history.grade(Theme::BigCapture), history.reviewed.len()), (3, 1));
        let [(first, kept), (second, _)] = &history.mistakes[..] else { panic!("{history:?}") };
        assert!(text.contains(&logged_mistake::line(kept)));

        let resting = Mistake { recall: Recall::Resting(date(2026, 12, 27)), ..kept.clone() };
        for change in [
            Change::Keep(first.clone(), Box::new(resting)),
            Change::Learnt(second.clone()),
            Change::Points(Theme::BigCapture, 3),
        ] {
            let remembered = Progress::remember(&home, &Achievement::Puzzle(change)).unwrap();
            assert_eq!(remembered, Progress::load(&home).ok());
        }
        let history = Progress::load(&home).unwrap().puzzles;
        assert_eq!((history.grade(Theme::BigCapture), history.mistakes.len()), (2, 1));
    }

    #[test]
    fn wins_with_help_or_on_a_small_board_are_kept_but_do_not_climb() {
        for (holes, helped, climbs) in [(8, true, false), (6, false, false), (8, false, true)] {
            let mut progress = Progress::default();
            progress.add(&game(Strength::Level3, Won, holes, helped));
            assert!(progress.has_played());
            assert_eq!(progress.ladder.suggestion() > Strength::Level3, climbs);
        }
    }

    #[test]
    fn comments_and_spellings_stay_when_the_file_is_added_to() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        let mine = "# Ana's\nFormat = \"1\" # old\nPuzzles = [\n  1, # easy\n  2, # hard\n]\n\n\
            # the ladder\n[Results]\nLevel_1 = ww # lucky\n# the end\n";
        std::fs::write(path(&home), mine).unwrap();
        for achievement in
            [Achievement::Puzzle(Change::Solved(7)), game(Strength::Level1, Lost, 8, false)]
        {
            let remembered = Progress::remember(&home, &achievement).unwrap();
            assert_eq!(remembered, Progress::load(&home).ok());
        }
        let expected = "# Ana's\nFormat = 3 # old\nPuzzles = [\n  1, # easy\n  2, # hard\n    7,\n]\n\
            games = [\n    \"2026-12-25 level1 north lost hus 8\",\n]\n\n\
            # the ladder\n[Results]\nLevel_1 = \"wwl\" # lucky\n# the end\n";
        assert_eq!(std::fs::read_to_string(path(&home)).unwrap(), expected);
    }

    #[test]
    fn a_new_file_is_in_the_newest_format() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        Progress::remember(&home, &Achievement::Puzzle(Change::Solved(1))).unwrap();
        let text = std::fs::read_to_string(path(&home)).unwrap();
        assert_eq!(text, "format = 3\npuzzles = [\n    1,\n]\n");
    }

    #[test]
    fn a_broken_or_newer_file_is_never_written() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        for text in [
            "puzzles = [1,",
            "format = 4",
            "stars = 3",
            "games = ['level1 won']",
            "[themes]\nforks = 1",
            "[themes]\ndefence = -1",
            "[mistakes]\na = 'new'",
        ] {
            std::fs::write(path(&home), text).unwrap();
            assert!(Progress::remember(&home, &Achievement::Puzzle(Change::Solved(1))).is_err());
            assert_eq!(std::fs::read_to_string(path(&home)).unwrap(), text);
        }
    }
}
