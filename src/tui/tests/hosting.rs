//! A hosted game's screens, which share a table without any network.

use std::{fs, net::SocketAddr, time::Duration};

use hus_table::Table;
use proptest::prelude::*;

use super::{
    clock::after,
    driver::{Driver, record},
};
use crate::{
    runner::{Admissions, Dismissal, Invitation, Runner},
    store::{GameFile, Home, library, settings::Speed},
    tui::Route,
};

/// A stand-in for the server, which returns a fixed invitation and opens no socket.
pub fn without_a_network(
    _: &Home,
    _: Option<SocketAddr>,
    _: Admissions,
) -> anyhow::Result<(Invitation, Box<dyn Send>)> {
    let invitation = Invitation {
        guest_code: "blanket-dolphin-feather-lobster-thunder".into(),
        watcher_code: "fox-lemon-piano-river-tulip".into(),
        port: 4816,
        address: [192, 168, 100, 200].into(),
        other_addresses: vec![[10, 8, 0, 2].into()],
        fingerprint: format!("SHA256:{}", "x".repeat(43)),
    };
    Ok((invitation, Box::new(())))
}

/// Hosts the game whose record is `text`. Returns the host's screen, showing the invitation, and
/// the handle for admitting a guest or watchers.
pub fn host(text: &str) -> (Driver, Admissions) {
    let mut driver = Driver::open(Route::Menu);
    let (table, services) =
        (Table::resume(&record(text), 1).hosted(None), driver.app.cx.tasks.services.clone());
    let runner = Runner::start(table, GameFile::default(), services, Duration::ZERO);
    let runner = runner.invite(without_a_network, &driver.home(), None).unwrap();
    let admissions = runner.admissions();
    driver.app.open(Route::Host(Box::new(runner)));
    (driver, admissions)
}

/// Returns the screens of Ana, who hosts, and Ben, who has joined. `keys` is the rest of the game's
/// record, in TOML. Ana is South unless it says otherwise.
pub fn pair(keys: &str) -> (Driver, Driver, Admissions) {
    let (mut host, admissions) = host(&format!("south = 'Ana'\nnorth = 'Ben'\n{keys}"));
    let guest = Driver::remote(admissions.admit_guest());
    host.sees("(you)");
    (host, guest, admissions)
}

fn now(driver: &mut Driver) -> &mut Driver {
    driver.app.tick(Duration::ZERO);
    driver
}

#[test]
fn the_menu_invites_and_esc_stops_waiting() {
    let mut driver = Driver::open(Route::Menu);
    driver.click("Invite a friend").press("{You play=North}{name}Ana⏎");
    driver.sees("ssh -p 4816 blanket-dolphin-feather-lobster-thunder@192.168.100.200");
    assert!(!driver.sees("You play North.").app.wants_mouse(), "the line cannot be selected");
    assert!(driver.press("@").app.cx.copied.take().unwrap().starts_with("ssh -p 4816 blanket"));
    assert!(!driver.press("→").sees("fox-lemon").text().contains("blanket"));
    driver.press("⎋").sees("Saved games");
    assert_eq!(driver.saved().len(), 0);
}

#[test]
fn a_hosted_game_is_offered_again_with_the_hosts_side() {
    let (mut host, mut guest, admissions) = pair("host_side = 'north'\nmoves = ''");
    let watcher = admissions.admit_watcher().unwrap();
    guest.press("a1⏎");
    now(&mut host).press("⎋").sees("Stop hosting?").press("⎋");
    assert_eq!(watcher.dismissal(), None);
    host.press("⎋←⏎").sees("Saved games");
    assert_eq!(watcher.dismissal(), Some(Dismissal::Closed));
    for item in ["Invite a friend", "Resume"] {
        host.click(item).sees("Host again").press("⏎").sees("You play North.");
        host.sees("Ana v Ben, 1 move.").press("⎋");
    }
}

#[test]
fn the_host_is_told_who_is_arriving_and_when_a_seat_is_taken_over() {
    let (mut host, admissions) = host("south = 'Ana'\nmoves = ''");
    let _watcher = admissions.admit_watcher();
    let mut guest = Driver::remote(admissions.admit_guest());
    host.sees("1 watching").sees("is giving their name");
    guest.press("ana⏎").sees("has that name.").press("⌫⌫⌫Ben⏎");
    host.sees("Ben has joined.");
    let second = admissions.admit_guest();
    Driver::remote(second.clone());
    host.sees("Ben's line was used again");
    second.leave();
    host.sees("Ben has left.");
    Driver::remote(admissions.admit_guest());
    host.sees("Ben is back.");
}

#[test]
fn quitting_asks_first_only_while_someone_would_be_cut_off() {
    assert!(!host("moves = ''").0.press("q").app.is_running());
    let (mut host, mut guest, _) = pair("moves = ''");
    assert!(host.press("gq").sees("Stop hosting?").app.is_running());
    assert!(host.press("⎋,q").sees("Stop hosting?").app.is_running());
    assert!(!host.press("←⏎").app.is_running());
    assert!(guest.press("⎋").sees("To leave, press q.").app.is_running());
    assert!(!guest.press("q").app.is_running());
}

#[test]
fn offers_are_seen_and_answered_at_the_other_end() {
    let (mut host, mut guest, _) = pair("moves = 'A1'");
    host.press("u←⏎").sees("You have asked to take back A1.");
    guest.sees("Ana asks to take back A1. Press y").press("⎋");
    host.sees("Ben declined the take-back.").press("u").sees("You have asked already.");
    guest.press("c1⏎u←⏎");
    host.sees("asks to take back C1").press("y←⏎");
    guest.sees("Move 2 was taken back.").press("«draw»←⏎");
    host.sees("Ben offers a draw.").press("y").sees("That ends the game.").press("←⏎");
    guest.sees("by agreement").press("n");
    host.sees("Ben offers a rematch.").press("y").sees("North · Ana (you)");
    guest.sees("You play South.");
}

#[test]
fn the_coach_is_off_until_both_agree_or_the_game_is_over() {
    let (mut host, mut guest, admissions) = pair("moves = 'A1'");
    for keys in ["e", "v⏎", "e", "v", "i", "c1"] {
        guest.press(keys).sees("Hints are off");
        assert!(!guest.app.cx.tasks.is_thinking());
    }
    host.press("v«play on»").sees("Hints are off").press("⎋");
    guest.press("⎋i←⏎");
    host.sees("Ben asks for hints").press("y←⏎");
    guest.sees("Hints are on").press("i").sees("Hint 1 of 3").press("g←⏎v").sees("Review · ");
    let mut watcher = Driver::remote(admissions.admit_watcher().unwrap());
    watcher.press("vv").sees("Only the players").press("e").sees("Only the players");
}

#[test]
fn a_rematch_cannot_begin_under_an_open_review() {
    let (mut host, mut guest, _) = pair("moves = 'A1 C1'");
    guest.press("g←⏎nv");
    host.sees("Ben withdrew the offer.").press("n");
    guest
        .sees("Ana offers a rematch.")
        .press("⎋")
        .sees("Press y")
        .press("y")
        .sees("You play South.");
}

#[test]
fn a_players_clock_waits_for_the_sowing_on_their_own_screen() {
    let (mut host, mut guest, admissions) = pair("clock = '5+0'\nmoves = ''");
    let watcher = admissions.admit_watcher().unwrap();
    guest.app.cx.settings.speed = Speed::Slow;
    guest.sees("Ana's clock is stopped");
    host.sees("Press Enter to start it.").press("a1⏎");
    guest.sees("sowing");
    assert_eq!(watcher.snapshot().running_clock(), None);
    guest.press("m");
    assert!(watcher.snapshot().running_clock().is_some());
    now(&mut host).app.pause_clocks();
    guest.press(".").sees("You have asked to pause");
    assert!(watcher.snapshot().running_clock().is_some());
    host.sees("Ben asks to pause").press("y");
    guest.sees("Your clock is stopped.").press("c1⏎v");
    now(&mut host).press("a2⏎");
    guest.sees("It is your move, and your clock is running.");
}

#[test]
fn a_remote_screen_opens_only_the_viewer_and_its_own_settings() {
    let (_host, mut guest, _) = pair("moves = 'A1'");
    for route in [Route::Menu, Route::Library, Route::Open, Route::Practice, Route::Puzzles] {
        guest.app.open(route);
        guest.sees("Ben (you)").sees("only for the host");
    }
    assert!(!guest.press(",").text().contains("Hints"));
    let job = guest.app.cx.tasks.change(|_| ());
    guest.let_files_finish();
    assert_eq!(job.answer(), None);
}

#[test]
fn one_question_is_shown_at_a_time_and_an_answer_belongs_to_it() {
    let (mut host, mut guest, admissions) = pair("moves = 'A1'");
    let watcher = admissions.admit_watcher().unwrap();
    host.press("g").sees("give up this game");
    guest.press("«draw»←⏎");
    assert!(!now(&mut host).text().contains("offers a draw"));
    host.press("y⎋").sees("Ben offers a draw. Press y");
    // The draw offer is still on the host's screen when the game ends and a rematch is offered.
    guest.press("g←⏎n");
    now(&mut host).press("⎋");
    assert!(watcher.snapshot().is_over() && watcher.snapshot().offer().is_some());
    host.sees("no such offer").sees("Ben offers a rematch.").press("n").sees("Answer that first");
    host.press("ok? ⏎").sees("or Esc to decline").press("⎋");
    guest.sees("Ana declined another game.");
}

#[test]
fn the_answer_to_an_offer_that_has_been_withdrawn_does_nothing() {
    let (mut host, mut guest, _) = pair("moves = 'A1 C1'");
    guest.press("«draw»←⏎");
    host.sees("Ben offers a draw").press("y").sees("That ends the game.");
    guest.press("⎋");
    now(&mut host).press("←⏎").sees("no such offer").sees("· move 3");
}

#[test]
fn words_typed_at_a_friend_play_no_move_and_every_way_of_choosing_a_hole_still_does() {
    let moves_after = |keys: &str| {
        let (_host, mut guest, admissions) = pair("moves = 'A1'");
        guest.press(keys);
        let table = admissions.admit_watcher().unwrap().snapshot();
        assert_eq!(table.offer(), None, "{keys}");
        table.game().moves().len()
    };
    for words in [
        "hi Ana",
        "hi Ana⏎",
        "hi⏎",
        "ok⏎",
        "Hello there⏎",
        "y⏎",
        "?⏎",
        "how are you?⏎",
        ":)⏎",
        "I like c2⏎",
        "nice move ⏎",
    ] {
        assert_eq!(moves_after(words), 1, "{words}");
    }
    for keys in ["⏎", " ", "ll⏎", "l ", "c2⏎", "tfc2⏎", "t→⏎", "++⏎", "ok⏎⏎", "f "]
    {
        assert_eq!(moves_after(keys), 2, "{keys}");
    }
}

#[test]
fn words_typed_at_a_friend_agree_to_nothing_that_cannot_be_undone() {
    for offer in ["u←⏎", "i←⏎", "«draw»←⏎"] {
        let (mut host, mut guest, admissions) = pair("moves = 'A1'");
        host.press(offer);
        guest.sees("Press y to agree").press("hey⏎");
        assert!(admissions.admit_watcher().unwrap().snapshot().offer().is_some(), "{offer}");
    }
}

#[test]
fn words_typed_at_a_friend_ask_for_nothing_and_open_no_file() {
    for words in ["yes⏎", "sorry⏎", "you⏎", "ugh, so close⏎"] {
        let (mut host, _guest, admissions) = pair("moves = 'A1 C1'");
        let text = host.press(words).text();
        assert!(!text.contains("Save as a file") && !text.contains("Saved to"), "{words}: {text}");
        assert_eq!(admissions.admit_watcher().unwrap().snapshot().offer(), None, "{words}");
    }
    pair("moves = 'A1'").0.press("s←⏎").sees("Save as a file");
}

#[test]
fn shortcuts_inside_typed_words_do_nothing_unless_they_are_pressed_again() {
    for moves in ["moves = 'A1'", "moves = 'A1 C1'"] {
        for words in ["nice move⏎", "ok, be quick⏎", "a lot of fun⏎"] {
            let (_host, mut guest, _) = pair(moves);
            let text = guest.press(words).text();
            assert!(guest.app.is_running() && text.contains("(you)"), "{words}: {text}");
            assert!(text.find("South") < text.find("North") && !text.contains("Gives"), "{text}");
        }
        let (_host, mut guest, _) = pair(moves);
        guest.press("okv").sees("no chat here").press("v").sees("Replay · ");
    }
}

#[test]
fn a_comma_in_typed_words_does_not_open_the_settings() {
    for moves in ["moves = 'A1'", "moves = 'A1 C1'"] {
        for words in ["ok, all fine", "well, hell"] {
            let (mut host, ..) = pair(moves);
            assert!(!host.press(words).text().contains("Sowing speed"), "{words}");
        }
        for keys in [",", "l,", "y,,"] {
            pair(moves).0.press(keys).sees("Sowing speed");
        }
    }
}

#[test]
fn a_game_that_the_guest_has_left_can_be_claimed_after_the_stated_wait() {
    let (mut host, _guest, admissions) = pair("clock = '5+0'\nmoves = 'A1'");
    admissions.admit_guest().leave();
    after(host.sees("After 60 s you may claim"), 59).press("y");
    assert!(!host.text().contains("Claim the win?"));
    after(&mut host, 1).sees("Press y to claim the win, or Esc to keep").press("y←⏎");
    host.sees("Ana won: Ben forfeited");
}

#[test]
fn the_bell_and_the_title_tell_of_the_friends_doings_unless_they_are_switched_off() {
    let (mut host, admissions) = host("south = 'Ana'\nnorth = 'Ben'\nmoves = ''");
    let alerts = |driver: &mut Driver| now(driver).app.alerts();
    assert_eq!(alerts(&mut host), "\x1b[22;2t\x1b]2;Waiting for the guest - hus\x1b\\");
    let mut guest = Driver::remote(admissions.admit_guest());
    assert_eq!(alerts(&mut host), "\x1b]2;Your move - hus\x1b\\\x07");
    assert_eq!(alerts(host.press("a1⏎")), "\x1b]2;Ben to move - hus\x1b\\");
    assert!(alerts(&mut guest).ends_with("Your move - hus\x1b\\\x07"));
    guest.press("«draw»←⏎");
    assert_eq!(alerts(host.press("v")), "\x1b]2;Ben offers a draw - hus\x1b\\\x07");

    host.app.cx.settings.alerts = false;
    guest.press("c1⏎");
    assert_eq!(alerts(&mut host), "\x1b]2;\x1b\\\x1b[23;2t");
    assert_eq!(alerts(Driver::game(record("A1").game(), ["human"; 2]).press("⏎")), "");
}

#[test]
fn a_hosts_note_goes_into_the_game_and_a_guest_never_sees_it() {
    let (mut host, mut guest, _) = pair("moves = 'A1'");
    host.press("v→#private⏎").sees("Saved with the game").press("⎋v→").sees("private");
    assert!(!now(&mut guest).press("v→").text().contains("private"));
    let [saved] = &host.saved()[..] else { panic!("one game") };
    assert!(saved.to_string().contains("1. A1 {private}"));
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(24))]

    #[test]
    fn no_keys_take_a_guest_or_a_watcher_to_the_hosts_screens_or_files(
        keys in "[s?osv,⏎⎋↓→#!@/nxy\t]{40}[ -~⏎⎋←]{30}",
        is_over in any::<bool>(),
        is_watcher in any::<bool>(),
    ) {
        let ending = if is_over { "result = 'south'\nending = 'resignation'" } else { "" };
        let (host, guest, admissions) = pair(&format!("moves = 'A1 C1'\n{ending}"));
        let mut remote = if is_watcher { Driver::remote(admissions.admit_watcher().unwrap()) } else { guest };
        for key in keys.chars() {
            let text = remote.type_keys(&key.to_string()).let_files_finish().text();
            for hosts in ["Save as a file", "Saved games ·", "Start the game", "ssh -p"] {
                prop_assert!(!text.contains(hosts), "{text}");
            }
            if key == '/' {
                remote.paste("[Holes \"12\"] A1");
            }
        }
        let home = host.home();
        host.app.close().unwrap();
        let saved = library::list(&home, library::Section::Saved, &Default::default()).unwrap();
        prop_assert!(saved.len() == 1 && !saved[0].record.as_ref().unwrap().tree().has_notes());
        prop_assert_eq!(fs::read_dir(host.folder.path()).unwrap().count(), 1);
    }
}
