//! The screens in other languages: they fit, none of their words is left in English, and the
//! setting changes them.

use hus_language::{Language, samples, t};
use hus_rules::{Game, Rules};
use hus_table::coach::lessons::StepId;
use itertools::Itertools;

use super::{
    driver::Driver,
    gallery::{self, SCREENS},
    sizes,
};
use crate::{store::settings::Settings, tui::Route};

/// Enough to reach every row of a form, and every value of the rows that have words.
const ROWS: usize = 20;
const VALUES: usize = 6;

/// A frame at 80×24, and the texts that it had no room for.
type Frame = (String, Vec<String>);

fn frame(driver: &mut Driver) -> Frame {
    (driver.text(), driver.app.cut.clone())
}

/// Returns the screen `name`, and what it shows for each row and value that the arrows lead to.
fn walk(name: &str) -> Vec<Frame> {
    let mut driver = gallery::screen(name);
    let mut frames = vec![frame(&mut driver)];
    // On the Settings screen, → would change the language.
    let has_values = |text: &str| name != "settings" && text.contains(" ›");
    let is_list = frames[0].0.contains("↑↓ ") && !frames[0].0.contains("←↑↓→");
    for _ in 0..if is_list { ROWS } else { 0 } {
        let mut last = frame(driver.press("↓").settle());
        let selected = last.0.lines().find(|line| line.contains("▸ ")).unwrap_or_default();
        for _ in 0..if has_values(selected) { VALUES } else { 0 } {
            frames.push(std::mem::replace(&mut last, frame(driver.press("→"))));
        }
        frames.push(last);
    }
    frames
}

/// States that the gallery does not have: a screen of the gallery, and the keys that lead on from it.
const FURTHER: [(&str, &[&str]); 12] = [
    ("play", &["i", "u", ".", "A", "9", "⏎", "f", "g", "y"]),
    ("play_offer", &["y", "←⏎", "v"]),
    ("play_fair_opening", &["t", "i", "i", "i", "w", "⎋", "g", "←⏎", "u"]),
    ("puzzle", &["⏎", "u", "i", "i", "i", "⏎"]),
    ("themed_puzzle", &["⏎", "w", "⎋", "u", "i", "i", "i", "⏎"]),
    ("counting", &["⏎", "n", "⏎"]),
    ("compare", &["→", "→", "→", "→", "→", "→", "↓", "→"]),
    ("review_finding", &["i", "i", "i", "⏎"]),
    ("save_as", &["\t", "\t", "\t", "\t"]),
    ("menu_with_a_game", &["{Saved games}⏎", "x", "←⏎", "u"]),
    ("invitation", &["→", "←", "@", "⎋"]),
    ("hosted_guest", &["y", "←⏎"]),
];

fn further(name: &str, keys: &[&str]) -> Vec<Frame> {
    let mut driver = gallery::screen(name);
    keys.iter().map(|keys| frame(driver.press(keys).settle().let_files_finish())).collect()
}

/// Returns each lesson's task, and what it says after every legal move.
fn lessons() -> Vec<Frame> {
    let mut frames = Vec::new();
    for step_id in StepId::all() {
        let mut driver = Driver::open(Route::Lesson(step_id));
        for hole in step_id.step().position.legal_moves() {
            frames.push(frame(&mut driver));
            frames.push(frame(driver.type_keys(&format!("{hole}⏎"))));
            driver.type_keys("u");
        }
    }
    frames
}

/// English leaves some things out on purpose, such as the end of a long name, or a line that is
/// less important than a notice. Another language may leave out as much, and no more.
fn cut_in(code: &str, frames: impl Fn() -> Vec<Frame>) -> Vec<String> {
    let own = Language::shipped(code).unwrap().during(&frames);
    if own.iter().all(|(_, cut)| cut.is_empty()) {
        return Vec::new();
    }
    let worse =
        own.into_iter().zip_eq(frames()).filter(|(own, english)| own.1.len() > english.1.len());
    let worse = worse.map(|(own, _)| own).unique_by(|(_, cut)| cut.clone());
    worse.map(|(text, cut)| format!("{cut:?} in:\n{text}")).collect()
}

fn check_that_everything_fits(code: &str) {
    let on_screens = SCREENS.iter().flat_map(|(name, _)| cut_in(code, || walk(name)));
    let further_on = FURTHER.iter().flat_map(|(name, keys)| cut_in(code, || further(name, keys)));
    let cut = on_screens.chain(further_on).chain(cut_in(code, lessons)).join("\n");
    assert!(cut.is_empty(), "{cut}");
}

#[test]
fn german_fits_80_by_24() {
    check_that_everything_fits("de");
}

#[test]
fn afrikaans_fits_80_by_24() {
    check_that_everything_fits("af");
}

#[test]
fn no_screen_has_words_that_cannot_be_translated() {
    // These are names, and the endings of files.
    const NOT_OURS: &str = "Ana Ben English Owela Damara Nama owela nama hus toml txt pgn html svg";
    // These show move text, a player's notes, the names of files, and an ssh command.
    const SHOW_DATA: [&str; 6] = ["copy", "side_line", "note", "open", "save_as", "invitation"];
    let is_english = |word: &&str| word.len() > 2 && !NOT_OURS.split(' ').contains(word);
    let mut found = Vec::new();
    samples::rewritten(|letter| if letter.is_uppercase() { "Ж" } else { "ж" }).during(|| {
        for (name, _) in SCREENS.iter().filter(|(name, _)| !SHOW_DATA.contains(name)) {
            let text = walk(name).into_iter().map(|(text, _)| text).join("\n");
            let words = text.split(|it: char| !it.is_ascii_alphabetic()).filter(is_english);
            found.extend(words.unique().map(|word| format!("{name}: {word}")));
        }
    });
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn a_language_of_very_wide_words_or_of_words_without_width_breaks_no_screen() {
    for letters in ["東京", "\u{301}"] {
        samples::rewritten(|_| letters).during(|| {
            for keys in ["", "{New game}⏎", "{New game}⏎⏎t", "{New game}⏎⏎g", "{Practise}⏎", ","]
            {
                sizes::check_awkward_sizes(Driver::open(Route::Menu).press(keys));
            }
        });
    }
}

#[test]
fn the_setting_changes_the_language_at_once_and_is_remembered() {
    let mut driver = Driver::open(Route::Menu);
    assert!(driver.press(",").text().contains("‹ auto ›  English"));
    let text = driver.type_keys("←").text();
    assert!(text.contains("‹ Deutsch ›") && text.contains("Einstellungen"), "{text}");
    assert!(text.contains(t!(settings_machine_translation)));
    assert!(driver.press("⎋").text().contains("Neue Partie"));
    assert_eq!(Settings::load(&driver.home()).0.language.0, "de");
}

#[test]
fn the_rating_after_a_game_follows_a_change_of_language() {
    let mut driver = gallery::screen("play_fair_opening");
    assert!(driver.press("g←⏎").text().contains("Your first rating"));
    assert!(driver.press(",←⎋").text().contains("Deine erste Wertung"));
}

#[test]
fn a_declined_offer_follows_a_change_of_language() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "best"]);
    driver.press("«draw»←⏎").sees("Lion declines the draw.");
    assert!(driver.press(",←⎋").text().contains("Löwe lehnt das Remis ab."));
}

#[test]
fn a_search_needs_no_accents() {
    Language::shipped("de").unwrap().during(|| {
        let text = Driver::open(Route::Library).let_files_finish().settle().press("/hyane").text();
        assert!(text.contains("Hyäne") && !text.contains("Löwe"), "{text}");
        assert!(
            gallery::screen("play_12_holes").press("?ruckblick").text().contains("▸ Rückblick")
        );
    });
}
