//! What a guest and a watcher see and can do during a game.

use hus_record::Record;
use hus_rules::Rules;
use hus_table::{Command, OfferKind, Presence, Role};
use itertools::Itertools;

use super::{
    Host, NAMED,
    client::{PTY, PtyRequest, wait},
};

/// Parses the game that the server prints in its farewell message.
fn game_in(output: &str) -> Record {
    let text =
        &output[output.rfind("[Variant").unwrap()..output.rfind("That is the game").unwrap()];
    Record::parse(text.as_bytes(), &Rules::default()).unwrap()
}

#[test]
fn a_whole_game_is_played_line_by_line_and_saved_after_each_move() {
    let host = Host::of("south = 'Ana'\nmoves = ''\n[rules]\nholes = 6");
    let (mut guest, mut watcher) = (host.guest(None), host.watcher(None));
    guest
        .sees("Ana has invited you")
        .sees("You play North.")
        .send("name Ben\n")
        .sees("Ben plays North.");
    guest.send("c1\n").sees("No: it is not your turn.");
    watcher.sees("You are watching.");
    let mut rng = fastrand::Rng::with_seed(3);
    while let Some(hole) = rng.choice(host.seat.snapshot().game().legal_moves()) {
        let number = host.moves().split_whitespace().count() + 1;
        if host.seat.snapshot().is_turn_of(Role::Host) {
            host.asks(Command::Play(hole));
        } else {
            guest.send(format!("{hole}\r\n"));
        }
        guest.sees(&format!("\n{number}. "));
        assert_eq!(host.saved()[0].moves().iter().join(" "), host.moves());
    }
    guest.sees("Type rematch, review or quit.").send("replay\n").sees("for each move");
    guest.send("quit\n").sees("Back at the game.").send("quit\n");
    watcher.sees(" won").send("quit\n");
    for client in [&mut guest, &mut watcher] {
        assert_eq!(client.ends(), Some(0));
        assert_eq!(game_in(&client.output()).to_move_text(), host.saved()[0].to_move_text());
    }
    drop(guest);
    host.sees_guest(Presence::Gone);
}

#[test]
fn offers_and_a_series_work_line_by_line() {
    let host = Host::of(
        "south = 'Ana'\nnorth = 'Ben'\nmoves = 'A1'\nseries = '00000000000000aa'\nbest_of = 3",
    );
    let mut guest = host.guest(None);
    guest.sees("game 1 of 3").send("hint\n").sees("You have asked for hints");
    host.answers(Command::Accept);
    guest
        .sees("Hints are on")
        .send("hint\n")
        .sees(" is best")
        .send("c1\nundo\n")
        .sees("take back C1");
    host.answers(Command::Decline);
    guest.sees("Ana declined the take-back.");
    host.asks(Command::Offer(OfferKind::Draw));
    guest
        .sees("Ana offers a draw. Type accept or decline.")
        .send("accept\n")
        .sees("The series is level");
    guest.send("review\n").sees("Reviewing.").send("quit\n").sees("Back at the game.");
    guest.send("next\n").sees("ready for the next game");
    host.asks(Command::Offer(OfferKind::Rematch));
    guest
        .sees("You play South.")
        .sees("game 2 of 3")
        .send("a1\nquit\n")
        .sees("Those are the games.");
    assert_eq!(host.saved().len(), 2);
}

#[test]
fn a_guest_with_a_terminal_gets_the_screen_from_their_own_side_and_the_mouse() {
    let host = Host::of("south = 'Ana'\nmoves = 'A1'");
    let mut guest = host.guest(Some(PTY));
    guest.sees("Ana has invited you").send("Ben\r").sees("North · Ben (you)").sees("C1: ");
    let text = guest.screen().contents();
    assert!(text.find("South · Ana") < text.find("North · Ben"), "{text}");

    guest.send("c2\r").sees("Ben played C2").sees("Ana  to move");
    assert_eq!(host.moves(), "A1 C2");
    let place = |(line, row): (usize, String)| {
        Some((row[..row.find("q leave")?].chars().count() + 1, line + 1))
    };
    let (column, line) = guest.screen().rows(0, 80).enumerate().find_map(place).unwrap();
    guest.send(format!("\x1b[<0;{column};{line}M"));
    assert_eq!(guest.ends(), Some(0));
    let screen = guest.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(game_in(&guest.output()).to_move_text(), host.saved()[0].to_move_text());
}

#[test]
fn each_terminal_has_its_own_colours_and_signs() {
    let host = Host::of(NAMED);
    let cases: [(_, &[_], _, _); 5] = [
        ("xterm-256color", &[("COLORTERM", "truecolor")], ";48;2;", ";48;5;"),
        ("xterm-256color", &[], ";48;5;", ";48;2;"),
        ("../../../../etc/passwd", &[], ";40m", ";48;"),
        ("xterm-256color", &[("NO_COLOR", "1")], "×", ";40m"),
        ("xterm", &[("LANG", "C")], "4x8", "×"),
    ];
    for (term, variables, wanted, unwanted) in cases {
        let output =
            host.watcher(Some(PtyRequest { term, variables, ..PTY })).sees("? more").output();
        assert!(output.contains(wanted) && !output.contains(unwanted), "{term} {variables:?}");
    }
    let mut dumb = host.guest(Some(PtyRequest { term: "dumb", ..PTY }));
    assert_eq!(dumb.ends(), Some(1));
    assert!(dumb.output().contains("ssh -T"));
}

#[test]
fn the_window_follows_the_guests_up_to_the_limit() {
    let host = Host::of(NAMED);
    let mut guest = host.guest(Some(PtyRequest { size: (0, 0), ..PTY }));
    assert_eq!(guest.sees("? more").screen().contents().lines().count(), 24);
    wait(guest.channel.window_change(1, 1, 0, 0)).unwrap();
    wait(guest.channel.window_change(29, 9, 0, 0)).unwrap();
    guest.sees("Too small");
    wait(guest.channel.window_change(u32::MAX, u32::MAX, 0, 0)).unwrap();
    assert_eq!(guest.sees("? more").screen().contents().lines().count(), 100);
}

#[test]
fn a_flag_falls_with_nobody_looking() {
    let host = Host::of("south = 'Ana'\nnorth = 'Ben'\nclock = '0.002+0'\nmoves = 'A1'");
    host.guest(None).sees("Your clock is stopped.").send("go\n").sees("Ben ran out of time");
    assert_eq!(host.saved()[0].outcome(), host.seat.snapshot().game().outcome());
}

#[test]
fn each_guest_and_watcher_has_their_own_language() {
    let host = Host::of(NAMED);
    let speaking = |variables| Some(PtyRequest { variables, ..PTY });
    let mut guest = host.guest(speaking(&[("LANG", "de_NA.UTF-8")]));
    let mut watcher = host.watcher(speaking(&[("LANG", "de_DE.UTF-8"), ("LC_MESSAGES", "af_NA")]));
    let (mut unknown, mut plain) =
        (host.watcher(speaking(&[("LANG", "../de")])), host.watcher(None));
    guest.sees("Süd");
    watcher.sees("Suid");
    unknown.sees("South");
    plain.sees("You are watching.").send("language de\nscore\n").sees("Süd hat");
    host.asks(Command::Play("A1".parse().unwrap()));
    guest.sees("Runden");
    watcher.sees("rondtes");
    unknown.sees("laps");
    plain.send("quit\n").sees("Das ist die Partie");
}
