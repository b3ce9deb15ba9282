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

fn tree(driver: &mut Driver) -> String {
    moves(&record(&copied(driver)))
}

/// Saves `text` as the only game in the library, and opens it in the viewer.
fn from_library(text: &str) -> Driver {
    let mut driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("game.toml"), record(text).to_string()).unwrap();
    driver.press("{Saved games}⏎").sees("Saved games · 1").press("w").sees("Replay");
    driver
}

#[test]
fn moves_are_tried_by_cursor_typing_mouse_and_paste_and_nothing_is_saved() {
    let mut driver = from_library("A1 C1 A2");
    driver.press("→z→").sees("C2: ").press("⏎").sees("Side line");
    driver
        .press("a2⏎u")
        .press("b6⏎z")
        .sees("3. South played B6")
        .paste("D1 A8")
        .sees("after move 5");
    driver.press("⎋").sees("1 of 3 moves").press("d3").sees("D3: ");
    let mut on_the_cursor = driver.clicks_on("[")[0];
    on_the_cursor.column += 2;
    driver.app.handle(Event::Mouse(on_the_cursor));
    driver.sees("2. North played D3");
    assert_eq!(tree(&mut driver), "1. A1 2. C1 (2. C2 3. A2 (3. B6 4. D1 5. A8)) (2. D3) 3. A2");
    driver.press("⎋c1⏎").sees("2 of 3 moves").press("⎋").sees("Leaving drops the moves");
    driver.press("⎋").sees("Saved games · 1");
    assert_eq!(driver.saved(), [record("A1 C1 A2")]);
}

#[test]
fn side_lines_are_reached_by_key_and_by_click_and_shown_lap_by_lap() {
    let mut driver = Driver::replay(STUDIED, false);
    driver.press("n").sees("2. North played D8").sees("wins").press("n").sees("3. South played B6");
    driver.press("↑").sees("Lap 1: 3 stones to B3").press("↑").sees("2. North played D8");
    driver
        .press("→")
        .sees("3. South played A1")
        .press("⎋")
        .sees("1 of 4")
        .click("2. D3")
        .sees("played D3");
    driver.press("[").sees("played B6").press("⎋⇲→").sees("5. South played A1");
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
    driver.press("#more⎋c2⏎y");
    assert_eq!(moves(&driver.saved()[0]), "1. A1? {a \\{quiet\\} one} 2. C1 (2. C2)");
}

#[test]
fn deleting_asks_unless_one_move_was_only_tried() {
    let mut driver = from_library("A1 C1 (C2 A2 (B6))");
    driver.press("→x").sees("That is for side lines").press("d3⏎x").sees("1 of 2");
    driver.press("nx").sees("Delete C2 and the 2 moves after it").press("n");
    assert_eq!(moves(&driver.saved()[0]), "1. A1 2. C1 (2. C2 3. A2 (3. B6))");
    driver.press("x←⏎");
    assert_eq!(driver.saved(), [record("A1 C1")]);
}

#[test]
fn a_line_promoted_to_be_the_game_is_a_new_game() {
    let mut driver = from_library("A1 C1 (C2 A2 (B6 D1)) 1-0");
    driver.press("nn<");
    let promoted = "1. A1 2. C1 (2. C2 3. B6 (3. A2) 4. D1) 1-0";
    assert_eq!(moves(&driver.saved()[0]), promoted);
    driver.press("<").sees("Make this line the game?").press("←⏎").sees("3 of 4 moves");
    let mut games = Vec::from_iter(driver.saved().iter().map(moves));
    games.sort();
    assert_eq!(games, [promoted, "1. A1 2. C2 (2. C1) 3. B6 (3. A2) 4. D1"]);
}

#[test]
fn a_copy_that_was_kept_outlives_a_promotion_too() {
    let mut driver = Driver::replay("A1 C1 1-0", false);
    driver.press("→!c2⏎⏎").sees("Enter sow").press("<←⏎");
    assert_eq!(driver.saved().len(), 2);
}

#[test]
fn a_file_from_elsewhere_changes_only_when_it_is_saved_over() {
    let mut driver = Driver::open(Route::Open);
    let path = driver.folder.path().join("sent.txt");
    fs::write(&path, "A1 C1 # good").unwrap();
    driver.paste(&format!("{}/", driver.folder.path().display())).sees("sent.txt").press("⏎");
    driver.sees("0 of 2").press("→c2⏎");
    assert!(driver.saved().is_empty());
    driver.press("#mine⏎").sees("sent.txt stays as it is");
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
    driver.press("n!s⏎").sees("Replace it?").press("←⏎");
    assert_eq!(driver.saved().len(), 1);
    assert_eq!(fs::read_to_string(path.with_added_extension("bak")).unwrap(), "A1 C1 # good");
    assert_eq!(
        moves(&record(&fs::read_to_string(&path).unwrap())),
        "1. A1 2. C1 {good} (2. C2! {mine})"
    );
    for (tabs, ending, start) in
        [("\t", "pgn", "[Variant"), ("\t\t", "html", "<!DOCTYPE html>"), ("\t\t\t", "svg", "<svg")]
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
    driver.press("a1⏎c1⏎⎋").click("Explore").press("⏎b5⏎y").sees("Kept in a copy");
    driver.press("⎋⎋⎋").click("Resume").sees("move 3").press("⎋").click("Saved games");
    driver.press("/study⏎").sees("0 moves · study").press("⏎").sees("Explore · ");
}

#[test]
fn notes_made_from_the_game_screen_are_saved_with_its_game() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    driver.press("a1⏎c1⏎w→c2").sees("Hints are off").press("#mine⏎⎋").sees("move 3").press("a2⏎");
    assert_eq!(Vec::from_iter(driver.saved().iter().map(moves)), ["1. A1 {mine} 2. C1 3. A2"]);
}

#[test]
fn a_review_is_kept_as_notes_and_side_lines() {
    let mut driver = from_library(ROUT);
    driver
        .press("vs")
        .sees(".html")
        .press("⎋")
        .sees("Keep the review")
        .click("Keep the review")
        .sees("Kept with the game");
    driver.press("→→→").sees("B8 was a mistake").press("n").sees("3. South played A8");
    assert!(moves(&driver.saved()[0]).contains("3. B8? {B8 was a mistake."));
}

#[test]
fn a_forced_win_can_be_followed_to_its_end() {
    let mut driver = Driver::replay("A5 C2 B8", false);
    driver.press("i").sees("Press e for the analysis").press("⇲e").sees("wins in");
    driver.press("i").sees("after move 4");
    let line = tree(&mut driver);
    driver.sees("loses in").press("i").sees("after move 5").press("⇲").sees("North won");
    assert_eq!(tree(&mut driver), line);
}

#[test]
fn exploring_ranks_the_first_moves_and_a_click_steps_into_a_line() {
    let mut driver = Driver::open(Route::Menu);
    driver.click("Explore").press("⏎").sees("Explore · ").sees("loses");
    // The order of the rows changes as the analysis deepens, so the move is read from the screen.
    let screen = driver.text();
    let table = screen.lines().skip_while(|line| !line.contains("Best play"));
    let rows = Vec::from_iter(table.skip(1).take(4).map(str::trim));
    let chance = |row: &&str| row[2..row.find('%').unwrap()].trim().parse::<u32>().unwrap();
    assert!(rows.iter().rev().map(chance).is_sorted(), "{screen}");
    driver.click(rows[1]).sees(&format!("1. South played {}", &rows[1][..2]));
    driver
        .press("→")
        .sees("2. North played")
        .press("⎋z")
        .sees("loses")
        .press("⎋⎋{Rules=Owela}⏎")
        .sees("Explore · Owela");
    assert!(driver.saved().is_empty());
}

#[test]
fn what_is_copied_or_shown_pastes_back() {
    let wide = "[Variant \"owela\"] [Holes \"32\"] [South \"Ana Amutenya\"] A1 {a note} C1 (C2)";
    for text in [STUDIED, wide] {
        let mut driver = Driver::replay(text, false);
        driver.press("⇲");
        let game = record(text).game();
        for (key, expected) in [
            ("@", record(text)),
            ("\t", Record::new(&Game::from_position(*game.rules(), *game.position()))),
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
        .sees("Replay · Owela 4×12 · 0 of 2");
    driver.press("⎋⇲").sees("up to move 1").press("⏎").sees("0 of 1 move, with a fault");
    Driver::open(Route::Menu)
        .paste("A1 C1 A1")
        .sees("0 of 2")
        .click("rules that fit")
        .sees("Damara 4×4");
    Driver::open(Route::Menu).paste("hello").sees("The paste is no game or position");
}

#[test]
fn quitting_asks_first_only_while_tried_moves_are_not_kept() {
    let mut driver = Driver::replay(ROUT, false);
    driver.press("a1⏎q").sees("Keep the moves that you tried in the viewer?").press("n");
    assert!(driver.app.is_running());
    assert!(!driver.press("y").press("q").app.is_running());
}

#[test]
fn at_that_question_yes_keeps_the_tried_moves_and_q_drops_them() {
    for (answer, kept) in [("←⏎", 1), ("q", 0)] {
        let mut driver = Driver::replay(ROUT, false);
        assert!(!driver.press("a1⏎q").press(answer).app.is_running());
        let home = driver.home();
        driver.app.close().unwrap();
        assert_eq!(fs::read_dir(home.games()).into_iter().flatten().count(), kept, "{answer}");
    }
}

#[test]
fn ctrl_c_drops_a_half_written_note_only_straight_after_a_warning() {
    let quits = |driver: &mut Driver| {
        driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        !driver.app.is_running()
    };
    assert!(quits(Driver::replay(ROUT, false).press("#")));

    let mut driver = Driver::replay(ROUT, false);
    assert!(!quits(driver.press("#half")));
    assert!(!quits(driver.sees("press Ctrl-C again").press(" more")));
    assert!(quits(driver.sees("half more")));
}

#[test]
fn a_study_of_a_finished_game_is_listed_and_found_as_a_study() {
    let mut driver = Driver::replay(ROUT, false);
    assert!(record(ROUT).outcome().is_some());
    driver.press("#mine⏎⎋").click("Saved games").press("/study").sees("1 found").sees("· study");
}

#[test]
fn esc_drops_tried_moves_only_straight_after_a_warning() {
    const WARNING: &str = "Leaving drops the moves that you tried. Press y to keep them.";
    let mut driver = Driver::replay(ROUT, false);
    driver.press("a1⏎⎋").sees(WARNING).press("→⎋").sees(WARNING).press("⎋").sees("New game");
    assert_eq!(driver.saved().len(), 0);

    let mut driver = Driver::replay(ROUT, false);
    driver.press("a1⏎⎋v").sees("Go through every move").press("⎋").sees(WARNING);
    driver.press("y⎋").sees("New game");
    assert_eq!(driver.saved().len(), 1);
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
    driver.sees("4 moves · Dan won").click("Cara v Dan").sees("0 of 4 moves");
    driver.press("→#mine⏎").sees("two.txt stays as it is");
}

#[test]
fn rules_that_are_in_doubt_are_offered_and_rules_from_a_title_are_told() {
    let mut driver = Driver::open(Route::Menu);
    driver.paste("Owela club night\nA1 C1").sees("only hints").sees("ǁHūs 4×8");
    driver.click("Owela 4×8").sees("Replay · Owela 4×8 · 0 of 2");
    let mut driver = Driver::open(Route::Menu);
    driver
        .paste("Friday, Owela 4x12\nA1 C1")
        .sees("Friday")
        .sees("Read as Owela 4×12, from the title.");
    driver.press("v").sees("Read as Owela 4×12");
}

#[test]
fn a_note_that_cannot_be_saved_during_a_game_is_not_said_to_be_kept() {
    let mut driver = Driver::game(record("A1").game(), ["human"; 2]);
    fs::write(driver.home().games(), "in the way").unwrap();
    let text = driver.press("w#mine⏎").sees("Not saved").settle().text();
    assert!(!text.contains("Kept"), "{text}");
}

#[test]
fn saving_over_a_file_that_was_edited_meanwhile_keeps_it_and_says_so() {
    let mut driver = Driver::open(Route::Menu);
    let path = driver.folder.path().join("g.toml");
    fs::write(&path, record("A1").to_string()).unwrap();
    driver.app.open(Route::to_file(&driver.home(), &path, false).unwrap());
    driver.press("→#mine⏎").sees("Kept with the game.");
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
