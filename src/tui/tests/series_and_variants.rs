//! Series, draws, the clockwise and Nama forms of the game, and what the New game form remembers.

use std::{fs, time::Duration};

use hus_rules::{Direction, Game, Outcome, Rules, Variant};
use hus_table::Table;

use super::driver::Driver;
use crate::{store::settings::Speed, tui::Route};

/// The keys that start a best-of-three series between Ana and Ben, from the menu.
pub const BEST_OF_THREE: &str =
    "{New game}⏎{name}Ana{North}{name}Ben{More choices}⏎{Series=best of 3}⏎";

/// A new run of the program, with the saved games of `earlier`.
fn relaunch(earlier: &mut Driver) -> Driver {
    let (from, driver) = (earlier.let_files_finish().home().games(), Driver::open(Route::Menu));
    fs::create_dir(driver.home().games()).unwrap();
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        fs::rename(file.path(), driver.home().games().join(file.file_name())).unwrap();
    }
    driver.restart()
}

#[test]
fn a_series_is_played_to_its_finish_across_quitting() {
    let mut driver = Driver::open(Route::Menu);
    driver.press(BEST_OF_THREE).sees("Ana 0–0 Ben · game 1 of 3");
    driver.press("⏎g←⏎").sees("Ana leads 1–0. Press n for game 2 of 3.");

    let mut driver = relaunch(&mut driver);
    driver.press("{Resume}⏎").sees("Ana leads 1–0").press("n").sees("South · Ben").press("⏎");

    let mut driver = relaunch(&mut driver);
    driver.press("{Resume}⏎").sees("Ana 1–0 Ben · game 2 of 3").press("g←⏎").sees("level, 1–1");
    driver.press("n⏎g←⏎").sees("Ana wins the series 2–1.").sees("n new series");
    assert!(!relaunch(&mut driver).text().contains("Resume"));
}

#[test]
fn people_without_names_can_still_tell_who_leads() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{Start the game}⏎⏎g←⏎n")
        .sees("Player 1 1–0 Player 2")
        .sees("North · Player 1");
}

#[test]
fn the_library_keeps_a_series_together_and_goes_on_with_it() {
    let mut driver = Driver::open(Route::Menu);
    driver.press(BEST_OF_THREE).press("⏎g←⏎⎋");
    driver.app.open(Route::new_game(
        Table::new(Game::new(Rules::default()), Default::default(), [None, None], 1)
            .on(driver.app.cx.today()),
    ));
    driver
        .press("⏎g←⏎⎋{Saved games}⏎")
        .sees("South v North")
        .press("↓")
        .sees("Ana leads")
        .press("n⏎g←⏎⎋");
    let text = driver.sees("Ana 1–1 Ben · game 2 of 3").text();
    let line = |words| text.lines().position(|line| line.contains(words)).unwrap();
    let first = line("game 2 of 3");
    assert_eq!([line("└ game 1: Ana v Ben"), line("South v North")], [first + 1, first + 2]);
}

#[test]
fn the_form_remembers_the_board_and_the_names_and_knows_the_head_to_head() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎{name}Cai⏎⏎⎋");
    driver.press("{New game}⏎{Rules=Owela}{Holes in a row=10}{name}Ana{North}{name}Ben⏎⏎g←⏎");

    let mut driver = relaunch(&mut driver);
    driver
        .press("{New game}⏎")
        .sees("Owela 4×10")
        .sees("Head to head, in all saved games: Ana 1–0 Ben.");
    driver.press("{name}").sees("recent names").press("→→").sees("‹ Cai ›").press("←←⏎⏎g←⏎");
    driver.sees("all saved games: Ana 2–0 Ben");
    assert_eq!(*driver.saved()[0].rules(), Rules::with_holes(Variant::Owela, 10).unwrap());
}

#[test]
fn rules_that_were_chosen_at_launch_come_before_the_last_board() {
    let mut driver = Driver::open(Route::Menu);
    let mut driver = relaunch(driver.press("{New game}⏎{Rules=Owela}⏎⏎"));
    driver.app.cx.choose_rules(Rules::default());
    driver.press("{New game}⏎").sees("ǁHūs 4×8");
}

#[test]
fn a_draw_needs_a_yes_and_a_bot_may_decline() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{Start the game}⏎⏎«draw»")
        .sees("both agree to a draw")
        .press("⎋")
        .sees("to move");
    driver.press("«draw»←⏎").sees("Draw, by agreement");
    assert_eq!(driver.let_files_finish().saved()[0].outcome(), Some(Outcome::Agreement));

    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "best"]);
    driver.press("«draw»").sees("Offer Lion a draw?").press("←⏎").sees("Lion declines the draw.");
}

#[test]
fn clockwise_is_one_level_down_and_its_arrows_point_its_way() {
    let mut driver = Driver::open(Route::Menu);
    assert!(!driver.press("{New game}⏎").text().contains("Direction"));
    driver
        .press("{More choices}⏎{Direction=clockwise}")
        .sees("sold in Germany")
        .press("⎋")
        .sees("favours South")
        .press("{Start the game}⏎");
    let text = driver.press("a8").sees("ǁHūs 4×8 clockwise").sees("A8: ").text();
    assert!(text.contains("━◄━") && !text.contains('►'), "A8 goes left along A: {text}");
    let mut edges = text.lines().map(str::trim_start);
    assert!(edges.any(|line| line.starts_with('↑') && line.contains('↓')), "{text}");
    let saved = driver.press("⏎").let_files_finish().saved();
    assert_eq!(saved[0].rules().direction(), Direction::Clockwise);
}

#[test]
fn each_rule_of_capture_is_explained_and_reaches_the_game() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{More choices}⏎{When you capture=lift your own stones too}")
        .sees("As in most programs");
    driver.press("⎋{Rules=Owela}").sees("Played with own stones lifted in a capture.");
    driver.press("{More choices}⏎{Capture takes=single holes too}").sees("behind it is empty");
    driver.press("{Truce=2 moves}").sees("in the first 2 moves").press("{Start the game}⏎");
    driver.sees("Played with single holes captured, own stones lifted").press("⏎");
    let rules = *driver.let_files_finish().saved()[0].rules();
    assert_eq!(rules.variant(), Variant::Owela);
    assert_eq!(
        (rules.single_hole_capture(), rules.lift_with_capture(), rules.truce()),
        (true, true, 2)
    );
}

#[test]
fn a_remembered_nama_board_has_an_opening() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎{Rules=Nama}⏎⏎");
    relaunch(&mut driver).press("{New game}⏎").sees("Nama 4×16").sees("nama1");
}

#[test]
fn a_nama_game_begins_with_its_opening_being_made() {
    let mut driver = Driver::open(Route::Menu);
    driver.app.cx.settings.speed = Speed::Normal;
    driver
        .press("{New game}⏎{Rules=Nama}")
        .sees("four traditional openings")
        .press("{Opening=nama2}")
        .sees("A9 to B10 and B11");
    driver.press("⏎").sees("South moves the two stones of A9");
    driver.app.tick(Duration::from_secs(4));
    driver.sees("North copies it, from D8 to C7 and C6").press("⏎").sees("South moved A9");
    driver.press("m").sees("South moves the two stones");
}
