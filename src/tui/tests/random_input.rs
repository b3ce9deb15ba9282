//! Whatever is typed, pasted or held on any screen, the stored games are still there.

use std::{collections::BTreeMap, fs, path::PathBuf};

use hus_language::Language;
use hus_record::{NodeId, Record};
use proptest::prelude::*;
use ratatui::crossterm::event::Event as TerminalEvent;

use super::{
    driver::{Driver, record},
    gallery::FROM_THE_MENU,
    review::ROUT,
};
use crate::{
    store::library,
    tui::{Route, Viewing, input::Event, runtime::keyboard::script::Script},
};

const UNFINISHED: &str = "south_player = 'human'\nnorth = 'random'\nmoves = 'A1 C1 A2 C2'";
const BETWEEN_PEOPLE: &str =
    "moves = 'A1 C4 A13 D3 A8 C2 B15 C12 A2 D14 A4 C8 A6 C4 B8 C7'\n[rules]\nholes = 16";
const RESIGNED: &str = "result = 'north'\nending = 'resignation'\nmoves = 'A1 C1'";
const GAMES: [&str; 4] = [UNFINISHED, BETWEEN_PEOPLE, RESIGNED, ROUT];
/// Keys that lead from the menu to screens that show a stored game. The gallery has no stored
/// games.
const WITH_A_GAME: [&str; 5] =
    ["{Resume}⏎", "{Resume}⏎g", "{Saved games}⏎x", "{Saved games}⏎s", "{Saved games}⏎v"];
const IN_A_REVIEW: [&str; 3] = ["", "↓↓", "↓↓⏎"];
const SCREENS: usize = FROM_THE_MENU.len() + WITH_A_GAME.len() + GAMES.len() + IN_A_REVIEW.len();

#[derive(Clone, Debug)]
enum Slip {
    /// Text typed at a person's pace.
    Typed(String),
    /// A bracketed paste if the flag is set, otherwise keys that arrive all at once.
    Pasted(String, bool),
    Held(char, usize),
}

/// Generates random input, biased towards the most destructive keys, such as delete, resign and
/// undo.
fn slip() -> impl Strategy<Value = Slip> {
    prop_oneof![
        "([xgyun \n\t]|[a-pr-z0-9,?гй]){1,12}".prop_map(Slip::Typed),
        "[aeost][xg ]{0,3}y([a-pr-xz ]{1,4}y?){0,3}".prop_map(Slip::Typed),
        ("[xgy]{3}([xgyun \n\t]|[a-pr-z0-9]){0,20}", any::<bool>())
            .prop_map(|(text, is_marked)| Slip::Pasted(text, is_marked)),
        ("[xgunrsow \n\t]", 4..60usize)
            .prop_map(|(key, times)| Slip::Held(key.chars().next().unwrap(), times)),
    ]
}

fn script(slip: &Slip) -> Script {
    let start = Script::default().pause(1000);
    match slip {
        Slip::Typed(text) => start.keys(text, 150),
        Slip::Pasted(text, true) => start.event(TerminalEvent::Paste(text.clone())),
        Slip::Pasted(text, false) => start.keys(text, 0),
        Slip::Held(key, times) => {
            start.keys(&key.to_string(), 500).keys(&key.to_string().repeat(*times), 30)
        }
    }
}

/// The keys may have changed the language in the settings, so the screen is read in English.
fn shows(driver: &mut Driver, words: &str) -> bool {
    Language::english().during(|| driver.text()).contains(words)
}

fn open(screen: usize) -> Driver {
    Language::english().make_current();
    let from_the_menu = FROM_THE_MENU.iter().copied().chain(WITH_A_GAME);
    let driver = Driver::open(Route::Menu);
    let home = driver.home();
    let path = |index: usize| home.games().join(format!("{index}.toml"));
    fs::create_dir(home.games()).unwrap();
    for (index, text) in GAMES.into_iter().enumerate() {
        fs::write(path(index), record(text).to_string()).unwrap();
    }
    let mut driver = driver.restart();
    let past_the_menu = screen.wrapping_sub(from_the_menu.clone().count());
    if let Some(keys) = from_the_menu.into_iter().nth(screen) {
        for keys in keys.split_inclusive('⏎') {
            driver.press(keys).settle();
        }
    } else if past_the_menu < GAMES.len() {
        let (record, file) = library::resume(&home, &path(past_the_menu)).unwrap();
        driver.app.open(Route::resumed_game(&record, file));
    } else {
        driver.app.open(Viewing { review: true, ..Viewing::of(record(ROUT)) }.into());
        driver.settle().press(IN_A_REVIEW[past_the_menu - GAMES.len()]);
    }
    driver.let_files_finish();
    driver
}

fn stored(driver: &Driver) -> BTreeMap<PathBuf, Record> {
    let entries = library::list(&driver.home(), library::Section::Saved, &Default::default());
    entries.unwrap().into_iter().map(|entry| (entry.path.unwrap(), entry.record.unwrap())).collect()
}

/// The bytes of each file in the library.
fn files_of(driver: &Driver) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(driver.home().games()).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

/// Checks that nothing of `before` is lost: the game still exists, a finished game is unchanged, an
/// unfinished one has not been resigned, and every move is still there, if only in a side line.
fn check(before: &Record, after: Option<&Record>) -> Result<(), TestCaseError> {
    let after = after.ok_or_else(|| TestCaseError::fail("a game is gone"))?;
    if before.outcome().is_some() {
        prop_assert_eq!((before.moves(), before.outcome()), (after.moves(), after.outcome()));
    }
    prop_assert!(before.outcome().is_some() || !after.game().is_declared(), "it was resigned");
    let (old, new) = (before.tree(), after.tree());
    for listed in old.listed() {
        let path = old.path_to(listed.node);
        let found =
            path[1..].iter().try_fold(NodeId::START, |at, &node| new.child(at, old.hole(node)));
        prop_assert!(found.is_some(), "{before}\n{after}");
    }
    Ok(())
}

#[test]
fn no_stored_game_gets_shorter_or_disappears_without_a_yes() {
    for screen in 0..SCREENS {
        // Each case opens its screen afresh, and a review is slow to make.
        let cases = if screen < SCREENS - IN_A_REVIEW.len() { 3 } else { 1 };
        let mut runner = proptest::test_runner::TestRunner::new(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(screen as u64),
            ..hus_record::samples::seeded(cases)
        });
        let slips = (prop::collection::vec(slip(), 8), any::<bool>());
        let outcome = runner.run(&slips, |(slips, marks_pastes)| {
            let mut driver = open(screen);
            let (mut games, mut files) = (stored(&driver), files_of(&driver));
            let at_first = games.clone();
            for (pause, event) in slips.iter().flat_map(|slip| script(slip).play(marks_pastes)) {
                // Cancel "Save as a file", where Enter would write a file into the tests' working
                // directory.
                let is_enter = matches!(event, Event::Key(key) if key.code.is_enter());
                if is_enter && shows(&mut driver, "Save as a file") {
                    driver.press("⎋");
                    continue;
                }
                let is_undo = matches!(event, Event::Key(key) if key.code.is_char('u'));
                driver.app.tick(pause);
                driver.app.handle(event);
                // Reading the games is the slow part, and most keys change no file.
                if std::mem::replace(&mut files, files_of(driver.let_files_finish())) == files {
                    continue;
                }
                let now = stored(&driver);
                // Undo may take back what has been added in the viewer, but nothing older.
                let is_viewer = ["Replay · ", "Review · ", "Side line · ", "Explore · "]
                    .iter()
                    .any(|title| shows(&mut driver, title));
                let kept = if is_undo && is_viewer { &at_first } else { &games };
                kept.iter().try_for_each(|(path, before)| check(before, now.get(path)))?;
                games = now;
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("on screen {screen}: {failure}"));
    }
}
