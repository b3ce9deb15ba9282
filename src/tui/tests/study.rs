//! Trying moves in the viewer, writing notes, and importing and exporting games.

use std::fs;

use hus_record::Record;
use hus_rules::{Game, Rules};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{
    driver::{Driver, record},
    review::ROUT,
};
use crate::tui::{Route, input::Event};

pub const STUDIED: &str = include_str!("../../../tests/formats/game-2.toml");

/// Returns the record's move text without the tags, on one line.
fn moves(record: &Record) -> String {
    record.to_move_text().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn copied(driver: &mut Driver) -> String {
    driver.press("@").press("⎋").app.cx.copied.take().unwrap()
}

/// Saves `text` as the only game in the library, and opens it in the viewer.
fn from_library(text: &str) -> Driver {
    let mut driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("game.toml"), record(text).to_string()).unwrap();
    driver.press("{Saved games}⏎").sees("Saved games · 1").press("vv").sees("Replay");
    driver
}

#[test]
fn moves_are_tried_by_cursor_typing_mouse_and_paste_and_save_themselves() {
    let mut driver = from_library("A1 C1 A2");
    driver.press("→⏎→").sees("C2: ").press("⏎").sees("Side line");
    driver.press("a2⏎⎋").press("b6⏎⎋").sees("3. South played B6").paste("D1 A8").sees("· move 5");
    driver.press("⎋").sees("move 2 of 3").press("d3").sees("in place of 2. C1").sees("D3: ");
    let mut on_the_cursor = driver.clicks_on("[")[0];
    on_the_cursor.column += 2;
    driver.app.handle(Event::Mouse(on_the_cursor));
    driver.sees("2. North played D3").press("⎋⎋⎋").sees("Saved games · 1").sees("It has notes");
    let expected = "1. A1 2. C1 (2. C2 3. A2 (3. B6 4. D1 5. A8)) (2. D3) 3. A2";
    assert_eq!(Vec::from_iter(driver.saved().iter().map(moves)), [expected]);
}

#[test]
fn one_click_on_the_board_only_previews() {
    let mut driver = from_library("A1 C1 A2");
    let click = Event::Mouse(driver.clicks_on("●●").pop().unwrap());
    driver.app.handle(click);
    driver.sees("A1: ").sees("Enter sow").let_files_finish();
    assert_eq!(driver.saved(), [record("A1 C1 A2")]);
}

#[test]
fn every_change_is_undone_and_redone_in_the_file_too() {
    let mut driver = from_library("A1 C1");
    let saved = |driver: &mut Driver| moves(&driver.saved()[0]);
    let mut states = vec![saved(&mut driver)];
    for keys in ["→#mine⏎", "!", "c2⏎", "a2⏎", "⎋x←⏎"] {
        states.push(saved(driver.press(keys)));
    }
    assert_eq!(states[4], "1. A1! {mine} 2. C1 (2. C2 3. A2)");
    states.iter().rev().skip(1).for_each(|state| assert_eq!(&saved(driver.press("u")), state));
    driver.press("u").sees("You have changed nothing here");
    states.iter().skip(1).for_each(|state| assert_eq!(&saved(driver.press("r")), state));
}

#[test]
fn a_study_whose_changes_are_all_undone_leaves_no_file() {
    let mut driver = Driver::replay(ROUT);
    assert_eq!(driver.press("a1⏎").sees("Saved in a copy").saved().len(), 1);
    assert_eq!(driver.press("u").saved().len(), 0);
    assert!(!driver.press("rq").app.is_running());
    assert_eq!(driver.saved().len(), 1);
}

#[test]
fn side_lines_and_notes_are_reached_by_key_and_by_click() {
    let mut driver = Driver::replay("A1 C1 (C2 A2 (B6 {this})) A2 C2 {that}");
    for told in ["2. North played C2", "Note: this", "Note: that"] {
        driver.press("↓").sees(told);
    }
    driver.press("↑↑→").sees("3. South played A2").press("⎋").sees("move 2 of 4");
    driver.click("3. B6").sees("played B6");
    Driver::replay(STUDIED).press("⇲→").sees("5. South played A1");
}

#[test]
fn a_note_or_a_mark_is_kept_at_once_in_the_librarys_own_file() {
    let mut driver = from_library("A1 C1");
    driver
        .press("!")
        .sees("Step to a move first")
        .type_keys("→!!#a {quiet} one⏎")
        .let_files_finish()
        .sees("a {quiet} one");
    assert_eq!(
        Vec::from_iter(driver.saved().iter().map(moves)),
        ["1. A1? {a \\{quiet\\} one} 2. C1"]
    );
    driver.press("#more⎋c2⏎");
    assert_eq!(moves(&driver.saved()[0]), "1. A1? {a \\{quiet\\} one} 2. C1 (2. C2)");
}

#[test]
fn deleting_a_side_line_asks_first() {
    let mut driver = from_library("A1 C1 (C2 A2 (B6))");
    driver.press("→x").sees("That is for side lines");
    driver.press("↓x").sees("Delete C2 and the 2 moves after it").press("⎋");
    assert_eq!(moves(&driver.saved()[0]), "1. A1 2. C1 (2. C2 3. A2 (3. B6))");
    driver.press("x←⏎");
    assert_eq!(driver.saved(), [record("A1 C1")]);
}

#[test]
fn a_line_promoted_to_be_the_game_is_a_new_game() {
    let mut driver = from_library("A1 C1 (C2 A2 (B6 D1)) 1-0");
    driver.press("↓↓«promote»");
    let promoted = "1. A1 2. C1 (2. C2 3. B6 (3. A2) 4. D1) 1-0";
    assert_eq!(moves(&driver.saved()[0]), promoted);
    driver.press("«promote»").sees("Make this line the game?").press("←⏎").sees("move 3 of 4");
    let mut games = Vec::from_iter(driver.saved().iter().map(moves));
    games.sort();
    assert_eq!(games, [promoted, "1. A1 2. C2 (2. C1) 3. B6 (3. A2) 4. D1"]);
}

#[test]
fn a_copy_that_was_kept_outlives_a_promotion_too() {
    let mut driver = Driver::replay("A1 C1 1-0");
    driver.press("→!c2⏎").sees("Enter sow").press("«promote»←⏎");
    assert_eq!(driver.saved().len(), 2);
}

#[test]
fn a_file_from_elsewhere_changes_only_when_it_is_saved_over() {
    let mut driver = Driver::open(Route::Open);
    let path = driver.folder.path().join("sent.txt");
    fs::write(&path, "A1 C1 # good").unwrap();
    driver.paste(&format!("{}/", driver.folder.path().display())).sees("sent.txt").press("⏎");
    driver.sees("· 2 moves").press("→c2⏎").sees("sent.txt stays as it is").press("#mine⏎");
    assert_eq!(
        (driver.saved().len(), fs::read_to_string(&path).unwrap().as_str()),
        (1, "A1 C1 # good")
    );
    driver
        .press("⎋")
        .press("⎋")
        .sees("references.toml")
        .press("sent⏎")
        .sees("with the notes that are kept");
    driver.press("↓↓!s⏎").sees("Replace it?").press("←⏎");
    assert_eq!(driver.saved().len(), 1);
    assert_eq!(fs::read_to_string(path.with_added_extension("bak")).unwrap(), "A1 C1 # good");
    assert_eq!(
        moves(&record(&fs::read_to_string(&path).unwrap())),
        "1. A1 2. C1 {good} (2. C2! {mine})"
    );
    for (tabs, ending, start) in
        [("\t", "pgn", "[Variant"), ("↓↓", "html", "<!DOCTYPE html>"), ("↑↑", "svg", "<svg")]
    {
        driver.press(&format!("s{tabs}⏎"));
        assert!(fs::read_to_string(path.with_extension(ending)).unwrap().starts_with(start));
    }
}

#[test]
fn notes_are_found_again_on_a_file_with_a_fault_or_other_rules() {
    for (list, choice) in [("A1 D12", "⏎"), ("A1 D12", "⇲⏎"), ("A1 C1 Al", "")] {
        let mut driver = Driver::open(Route::Open);
        let path = driver.folder.path().join("sent.txt");
        fs::write(&path, list).unwrap();
        driver.paste(&path.display().to_string()).press("⏎").press(choice);
        driver
            .press("→#mine⏎")
            .sees("sent.txt stays as it is")
            .press(&"⎋".repeat(1 + choice.len().min(1)));
        driver.press("⏎").sees("with the notes that are kept").press("→").sees("mine").press("!");
        assert_eq!(driver.saved().len(), 1, "{list}");
    }
}

#[test]
fn a_study_is_not_a_game_to_resume() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    driver.press("a1⏎c1⏎⎋{Saved games}⏎{Explore}⏎b5⏎").sees("Saved in a copy");
    driver.press("⎋⎋⎋").click("Resume").sees("move 3").press("⎋").click("Saved games");
    driver.press("/study⏎").sees("0 moves · study").press("⏎").sees("Explore · ");
}

#[test]
fn notes_made_from_the_game_screen_are_saved_with_its_game() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    driver.press("a1⏎c1⏎v→c2").sees("Hints are off").press("#mine⏎⎋").sees("move 3").press("a2⏎");
    assert_eq!(Vec::from_iter(driver.saved().iter().map(moves)), ["1. A1 {mine} 2. C1 3. A2"]);
}

#[test]
fn a_web_page_gets_the_review_and_the_game_does_not() {
    let mut driver = from_library(ROUT);
    let path = driver.folder.path().join("page.html");
    driver.press("v").settle().press(&format!("s{}⏎", path.display()));
    assert!(fs::read_to_string(path).unwrap().contains("B8 was a mistake"));
    assert_eq!(driver.saved(), [record(ROUT)]);
}

#[test]
fn a_forced_win_can_be_followed_to_its_end() {
    let mut driver = Driver::replay("A5 C2 B8");
    driver.press("«follow»").sees("Press e for the analysis").press("⇲«proofs»").sees("wins in");
    driver.press("«follow»").sees("· move 4").press("⇲").sees("North won");
}

#[test]
fn a_hint_puts_the_cursor_on_the_best_move() {
    Driver::replay("A5 C2 B8").press("⇲iii").sees("Hint: C1").press("⏎").sees("4. North played C1");
}

#[test]
fn exploring_ranks_the_first_moves_and_the_arrows_go_down_the_list() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{Saved games}⏎{Explore from the start=Owela}{Holes in a row=6}⏎")
        .sees("Explore · Owela 4×6");
    driver.paste("[Start \"0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s\"]").settle();
    let text = driver.sees("A3  100%").text();
    assert!(text.find("A3  ") < text.find("A1  "), "{text}");
    driver.press("⏎↑").sees("A3: ").press("↓").sees("A1: ");
    assert!(driver.saved().is_empty());
}

#[test]
fn what_is_copied_or_shown_pastes_back() {
    let wide = "[Variant \"owela\"] [Holes \"32\"] [South \"Ana Amutenya\"] A1 {a note} C1 (C2)";
    for text in [STUDIED, wide] {
        let mut driver = Driver::replay(text);
        driver.press("⇲");
        let game = record(text).game();
        for (key, expected) in [
            ("@", record(text)),
            ("→", Record::new(&Game::from_position(*game.rules(), *game.position()))),
        ] {
            let sent = driver.press(key).app.cx.copied.take().unwrap();
            let screen = driver.text();
            let shown =
                Vec::from_iter(screen.lines().skip(3).take(20).map(str::trim_end)).join("\r");
            for pasted in [sent, shown] {
                let mut other = Driver::open(Route::Menu);
                assert_eq!(record(&copied(other.paste(&pasted))), expected, "{pasted}");
            }
        }
    }
}

#[test]
fn rules_that_would_fit_are_offered() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .paste("A1 D12")
        .sees("D12 is not on")
        .click("Owela 4×12")
        .sees("Replay · Owela 4×12 · 2 moves");
    driver.press("⎋⇲").sees("up to move 1").press("⏎").sees("· 1 move, with a fault");
    Driver::open(Route::Menu)
        .paste("A1 C1 A1")
        .sees("· 2 moves")
        .press("«rules that fit»")
        .sees("Damara 4×4");
    Driver::open(Route::Menu).paste("hello").sees("The paste is no game or position");
}

#[test]
fn ctrl_c_drops_a_half_written_note_only_straight_after_a_warning() {
    let quits = |driver: &mut Driver| {
        driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        !driver.app.is_running()
    };
    assert!(quits(Driver::replay(ROUT).press("#")));

    let mut driver = Driver::replay(ROUT);
    assert!(!quits(driver.press("#half")));
    assert!(!quits(driver.sees("press Ctrl-C again").press(" more")));
    assert!(quits(driver.sees("half more")));
}

#[test]
fn a_study_of_a_finished_game_is_listed_and_found_as_a_study() {
    let mut driver = Driver::replay(ROUT);
    assert!(record(ROUT).outcome().is_some());
    driver.press("#mine⏎⎋").click("Saved games").press("/study").sees("1 found").sees("· study");
}

#[test]
fn the_games_of_a_file_are_offered_and_none_is_saved_over_it() {
    let mut driver = Driver::open(Route::Open);
    let path = driver.folder.path().join("two.txt");
    fs::write(&path, include_str!("../../../tests/cases/files/two-games.pgn")).unwrap();
    driver
        .paste(&path.display().to_string())
        .press("⏎")
        .sees("Which game?")
        .sees("Round 1, Ana v Ben");
    driver.sees("4 moves · Dan won").click("Cara v Dan").sees("· 4 moves");
    driver.press("→#mine⏎").sees("two.txt stays as it is");
}

#[test]
fn rules_that_are_in_doubt_are_offered_and_rules_from_a_title_are_told() {
    let mut driver = Driver::open(Route::Menu);
    driver.paste("Owela club night\nA1 C1").sees("only hints").sees("ǁHūs 4×8");
    driver.click("Owela 4×8").sees("Replay · Owela 4×8 · 2 moves");
    let mut driver = Driver::open(Route::Menu);
    driver
        .paste("Friday, Owela 4x12\nA1 C1")
        .sees("Friday")
        .sees("Read as Owela 4×12, from the title.");
    driver.press("v").settle().sees("Read as Owela 4×12");
}

#[test]
fn a_note_that_cannot_be_saved_during_a_game_is_not_said_to_be_kept() {
    let mut driver = Driver::game(record("A1").game(), ["human"; 2]);
    fs::write(driver.home().games(), "in the way").unwrap();
    let text = driver.press("v#mine⏎").sees("Not saved").settle().text();
    assert!(!text.contains("Saved with"), "{text}");
}

#[test]
fn saving_over_a_file_that_was_edited_meanwhile_keeps_it_and_says_so() {
    let mut driver = Driver::open(Route::Menu);
    let path = driver.folder.path().join("g.toml");
    fs::write(&path, record("A1").to_string()).unwrap();
    driver.app.open(Route::to_file(&driver.home(), &path, false).unwrap());
    driver.press("→#mine⏎").sees("Saved with the game");
    let edited = record("A1 {mine} C1 A2").to_string();
    fs::write(&path, &edited).unwrap();
    driver.press(&format!("s{}⏎←⏎", path.display()));
    assert!(driver.app.cx.notice.take().unwrap().text.ends_with("g.toml.bak."));
    assert_eq!(fs::read_to_string(path.with_added_extension("bak")).unwrap(), edited);
}

#[test]
fn saving_a_damaged_game_says_what_is_left_out() {
    let mut driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("damaged.toml"), "moves = 'A1 C1 A1 C2'").unwrap();
    let keys = format!("s{}⏎", driver.folder.path().join("part.toml").display());
    driver
        .click("Saved games")
        .sees("Damaged")
        .press(&keys)
        .sees("Saved only in part")
        .sees("move 3 (A1)");
}

#[test]
fn walking_along_the_games_own_moves_is_no_change() {
    let mut driver = Driver::replay(ROUT);
    driver.press("#mine⏎u").press("a5⏎").sees("move 1 of 8").press("r").sees("Note: mine");
    assert_eq!(driver.press("a5⏎u").saved().len(), 0);
}
