//! Correspondence play: copying the game into a chat, and pasting the friend's reply.

use hus_table::Table;

use super::driver::{Driver, record};
use crate::tui::Route;

/// Returns Ana's screen after her first move, and the message that she has copied.
fn anas_game() -> (Driver, String) {
    let game = record("south = 'Ana'\nnorth = 'Ben'\ntitle = 'Mine'\nmoves = ''");
    let mut ana = Driver::open(Route::new_game(Table::resume(&game, 1)));
    ana.press("a1⏎");
    let message = copied(&mut ana);
    (ana, message)
}

fn copied(driver: &mut Driver) -> String {
    let message = driver.press("@").sees("sent to the clipboard").app.cx.copied.take().unwrap();
    driver.press("⎋");
    message
}

#[test]
fn two_friends_play_by_pasting_in_the_game_or_at_the_menu() {
    let (mut ana, message) = anas_game();
    assert!(message.len() < 100 && !message.contains("Mine"), "{message}");
    let mut ben = Driver::open(Route::Menu);
    ben.paste(&message).sees("Ana played A1").sees("North · Ben").press("c1⏎");
    ana.paste(&copied(&mut ben)).sees("Ben played C1").press("a2⏎");
    ben.press("⎋").paste(&copied(&mut ana)).sees("Ana played A2").press("g←⏎");
    ana.press("⎋").paste(&copied(&mut ben)).sees("Ana won: Ben resigned");
    let ([anas], [bens]) = (&ana.let_files_finish().saved()[..], &ben.saved()[..]) else {
        panic!("each has one game")
    };
    assert!(anas.has_game_of(bens) && anas.details.title.is_some() && !anas.details.played_on);
}

#[test]
fn a_different_history_is_reported_and_changes_nothing() {
    let (mut ana, message) = anas_game();
    let (saved, other) = (ana.saved(), message.replace("1. A1", "1. A2 2. C1"));
    ana.paste(&other).sees("its move 1 is A2, and yours is A1").sees("· move 2");
    ana.paste(&message).sees("no new move");
    ana.press("⎋").paste(&other).sees("its move 1 is A2, and yours is A1").sees("Replay");
    assert_eq!(ana.saved(), saved);
}

#[test]
fn an_unfinished_game_between_two_names_goes_on_between_them() {
    Driver::open(Route::Menu)
        .paste("Ana v Ben\n1. A1 2. C1")
        .sees("South · Ana")
        .sees("Ben played C1");
    let mut viewer = Driver::replay("south = 'Ana'\nnorth = 'Ben'\nmoves = 'A1'");
    viewer.press("→«play on»⏎").sees("South · Ana").sees("North · Ben").sees("to move");
}

#[test]
fn an_old_message_does_not_bring_a_finished_game_back() {
    let (mut ana, message) = anas_game();
    ana.press("c1⏎g←⏎⎋").paste(&message).sees("no new move").sees("Replay");
    assert_eq!(ana.saved().len(), 1);
}

#[test]
fn a_message_with_a_note_is_shown_with_it() {
    let (mut ana, message) = anas_game();
    ana.press("⎋").paste(&format!("{message} 2. C1 {{a blunder}}")).sees("Replay");
    ana.press("→→").sees("a blunder");
}

#[test]
fn a_message_that_is_pasted_into_the_viewer_does_not_open_its_game_twice() {
    let (mut ana, message) = anas_game();
    ana.app.cx.settings.hints_between_people = true;
    ana.press("v").paste(&format!("{message} 2. C1")).sees("go back with Esc");
    assert_eq!(ana.saved()[0].length(), 1);
    ana.press("⎋⎋").click("Saved games").press("v").paste(&format!("{message} 2. C1"));
    ana.sees("Ben played C1").sees("· move 3");
    assert_eq!(ana.saved().len(), 1);
}

#[test]
fn what_a_chat_adds_around_a_message_is_passed_over() {
    for chat in [
        "NEW 😀",
        "NEW\n👍",
        "Your go! NEW",
        "NEW ok",
        "NEW :) 10:32 PM",
        "NEW draw",
        "NEW did you see A8 coming?",
        "NEW\nAna: A8?",
        "> OLD\n> c1, your go",
        "[31/12/2026, 12:20] Ben: NEW\n[31/12/2026, 12:21] Ben: good luck",
        "Ana: OLD\nBen: NEW",
        "NEW A2 would be a mistake",
        "NEW 1-0 to me so far",
        "NEW\n31.12.2026, 12:21 - Ben: good luck",
        "NEW\r\n\r\nOn Thursday Ana wrote:\r\n> OLD",
        "[10:15] Ana: OLD\n[11:20] Ben: C1",
        "NEW!",
        "C1\n> OLD",
        "WRAPPED",
    ] {
        for keys in ["", "⎋"] {
            let (mut ana, old) = anas_game();
            assert!(!old.contains('\n'));
            let chat = chat.replace("OLD", &old).replace("NEW", &format!("{old} 2. C1"));
            let chat = chat.replace("WRAPPED", &format!("> {old} 2. C1").replace("Id ", "Id\n> "));
            ana.press(keys).paste(&chat).sees("Ben played C1").sees("· move 3");
        }
    }
}

#[test]
fn a_slip_in_the_new_move_is_reported() {
    let (mut ana, message) = anas_game();
    ana.paste(&format!("{message} 2. Cl ok")).sees("is not a hole");
}

#[test]
fn a_bare_reply_at_the_menu_is_no_game_even_if_it_could_begin_one() {
    for reply in ["A2", "Ana: A2", "[10:02] Ana: A5\n", "Ben: C3"] {
        Driver::open(Route::Menu).paste(reply).sees("single move");
    }
    Driver::open(Route::Menu).paste("1. A2").sees("Replay · ");
}

#[test]
fn a_reply_without_a_clear_move_does_not_blame_the_name_of_its_sender() {
    for reply in ["Ben: good move!", "Ben: not C3, D4!"] {
        anas_game().0.paste(reply).sees("no move in it is clear");
    }
}

#[test]
fn a_game_that_has_been_pasted_is_kept_before_the_next_move() {
    let mut ben = Driver::open(Route::Menu);
    ben.paste(&anas_game().1)
        .sees("North · Ben")
        .sees("it has been added")
        .press("⎋")
        .click("Resume")
        .sees("· move 2");
}

#[test]
fn the_next_game_can_be_pasted_when_the_last_has_ended() {
    let (mut ana, _) = anas_game();
    let mut ben = Driver::open(Route::Menu);
    ben.paste(&copied(&mut ana)).press("g←⏎");
    ana.paste(&format!("{} gg", copied(&mut ben))).sees("Ben resigned");
    ana.paste(&copied(ben.press("na2⏎"))).sees("Ben played A2").sees("North · Ana").sees("game 2");
}

#[test]
fn of_two_games_with_the_same_friend_an_answer_goes_only_into_its_own() {
    let (mut ana, first) = anas_game();
    let second = "id = '00000000000000cd'\nsouth = 'Ana'\nnorth = 'Ben'\nmoves = ''";
    ana.press("⎋").app.open(Route::new_game(Table::resume(&record(second), 1)));
    let answer = format!("{first} 2. C1");
    ana.press("a1⏎").paste(&answer).sees("is another game").sees("· move 2");
    ana.press("⎋").paste(&answer).sees("Ben played C1");
    assert_eq!(copied(&mut ana), answer);
}

#[test]
fn a_game_that_each_friend_has_begun_goes_on_under_one_id() {
    for keys in ["", "⎋"] {
        let (mut ana, _) = anas_game();
        let bens = "id = '00000000000000cd'\nsouth = 'ana'\nnorth = 'Ben'\nmoves = 'A1 C1'";
        ana.press(keys).paste(&Table::resume(&record(bens), 1).as_message()).sees("Ben played C1");
        assert_eq!(ana.let_files_finish().saved().len(), 1);
        assert!(copied(&mut ana).contains("00000000000000cd"));
    }
}

#[test]
fn a_second_game_with_the_same_first_move_is_a_second_game() {
    let mut ben = Driver::open(Route::Menu);
    for id in ["00000000000000ab", "00000000000000cd"] {
        let game = record(&format!("id = '{id}'\nsouth = 'Ana'\nnorth = 'Ben'\nmoves = 'A1'"));
        ben.paste(&Table::resume(&game, 1).as_message()).sees("it has been added").press("⎋");
    }
    assert_eq!(ben.saved().len(), 2);
}

#[test]
fn a_chat_that_does_not_plainly_give_one_move_is_refused_with_the_cause() {
    for (chat, cause) in [
        ("Ana: OLD\nAna: careful with C1 ;)", "no new move"),
        ("C8\n\n> OLD", "C8 is empty"),
        ("[10:01] Ben: OLD 2. C1\n[10:02] Ben: ok\n[10:03] Ben: OTHER", "messages of 2 games"),
    ] {
        for keys in ["", "⎋"] {
            let (mut ana, old) = anas_game();
            let other = r#"[Variant "hus"] [Id "00000000000000cd"] 1. A2"#;
            ana.press(keys).paste(&chat.replace("OLD", &old).replace("OTHER", other)).sees(cause);
            assert_eq!(ana.saved()[0].length(), 1);
        }
    }
    Driver::open(Route::Menu).paste("[10:05] Ben: D6").sees("open its game");
}

#[test]
fn an_answer_is_played_in_a_game_that_is_new_here_too() {
    Driver::open(Route::Menu).paste(&format!("{}\nBen: C1", anas_game().1)).sees("Ben played C1");
}

#[test]
fn a_fault_that_ends_in_a_question_gets_no_full_stop_after_it() {
    let (mut ana, message) = anas_game();
    for keys in ["", "⎋"] {
        let text = ana.press(keys).paste(&format!("{message} 7. C1")).sees("missing?").text();
        assert!(!text.contains("?."), "{text}");
    }
}

#[test]
fn a_link_from_the_page_is_taken_at_the_menu_and_in_the_game() {
    let link = |message: &str| hus_record::link::pack("https://example.org/", message).unwrap();
    let (mut ana, message) = anas_game();
    Driver::open(Route::Menu).paste(&format!("Ana: {}", link(&message))).sees("Ana played A1");
    let reply = link(&format!("{message} 2. C1"));
    ana.paste(&reply[..reply.len() - 4]).sees("the link is damaged");
    ana.paste(&reply).sees("Ben played C1");
}
