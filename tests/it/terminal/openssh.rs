//! Hosting, with OpenSSH's own client on a terminal.

use hus::{
    game::Game,
    record::Record,
    rules::{Hole, Rules},
};
use rustix::process::Signal;

use super::{
    pty::{Pty, command, invitation, ssh, wait_until},
    start,
};
use crate::support::{HUS, Home};

#[test]
#[ignore = "needs ssh: run with cargo test --test it -- --ignored openssh"]
fn a_whole_game_is_played_through_a_drop_and_a_restart() {
    let home = Home::new();
    let mut host = start(&home, "host --listen 127.0.0.1:0 --name Ana --speed instant");
    let line = invitation(&mut host, "Send");
    let join =
        |line: &str| Pty::start(ssh(&home.root(), "-o StrictHostKeyChecking=accept-new", line));

    let shown = host.screen().contents();
    let fingerprint = shown.split_whitespace().find(|word| word.starts_with("SHA256:")).unwrap();
    let mut guest = Pty::start(ssh(&home.root(), "", &line));
    guest.expect(fingerprint).expect("yes/no").press("yes\r");
    guest.expect("Ana has invited you").press("Ben\r").expect("North · Ben (you)");
    host.expect("Ben has joined.");

    let mut game = Game::new(Rules::default());
    for hole in "A4 D7 B7 D1 B4 D6 B6 C3 B5 C1 B1 C5 B8 D8 B5 C8 B7 D2 A3 C2 B3".split(' ') {
        let hole: Hole = hole.parse().unwrap();
        let number = game.moves().len() + 1;
        if number == 3 {
            guest.signal(Signal::KILL);
            host.expect("Ben has left.");
            guest = join(&line);
            host.expect("Ben is back.");
        } else if number == 6 {
            host.signal(Signal::KILL);
            guest.exit_code();
            host = Pty::start(command(HUS, &home.root(), "--speed instant"));
            host.click("Invite a friend").expect("Ana v Ben, 5 moves").press(" ");
            guest = join(&invitation(&mut host, "Send"));
        }
        let mover = if number % 2 == 1 { &mut host } else { &mut guest };
        mover
            .expect(&format!("move {number}"))
            .press(&hole.to_string())
            .expect(&format!("{hole}: "));
        mover.press("\r");
        game.play(hole).unwrap();
        wait_until(|| saved_moves(&home) == [game.moves()], || host.screen().contents());
    }
    assert!(game.outcome().is_some());

    host.expect("biggest capture");
    guest.expect("n rematch").press("v").expect("Review · ").press("q").expect_restored();
    assert_eq!(guest.exit_code(), 0);
    let output = guest.expect("closed").output();
    let text =
        &output[output.rfind("[Variant").unwrap()..output.rfind("That is the game").unwrap()];
    let taken_home = Record::parse(text.as_bytes(), &Rules::default()).unwrap().game();
    assert_eq!((taken_home.moves(), taken_home.outcome()), (game.moves(), game.outcome()));
    assert_eq!(host.expect("Ben has left.").press("q").exit_code(), 0);
}

/// Returns the moves of each game in the library.
fn saved_moves(home: &Home) -> Vec<Vec<Hole>> {
    let record = |text: &String| Record::parse(text.as_bytes(), &Rules::default()).unwrap();
    home.games().iter().map(|text| record(text).game().moves().to_vec()).collect()
}

#[test]
#[ignore = "needs ssh: run with cargo test --test it -- --ignored openssh"]
fn without_a_terminal_it_is_line_by_line_and_anything_else_is_refused() {
    let home = Home::new();
    let mut host = start(&home, "host --listen 127.0.0.1:0 --side north --plain");
    let line = invitation(&mut host, "Send");
    let run = |options: &str, line: &str| {
        Pty::start(ssh(
            &home.root(),
            &format!("-o StrictHostKeyChecking=accept-new {options}"),
            line,
        ))
    };
    for (options, command, refusal) in [
        ("", " id", "exec request failed"),
        ("-s", " sftp", "subsystem request failed"),
        ("-o ExitOnForwardFailure=yes -R 0:127.0.0.1:9", "", "remote port forwarding failed"),
    ] {
        assert_eq!(run(options, &format!("{line}{command}")).expect(refusal).exit_code(), 255);
    }
    let mut guest = run("-T -c aes256-ctr", &line);
    guest.expect("South to move").press("a1\r");
    host.expect("1. South played A1").press("c1\r");
    guest.expect("2. North played C1").press("\x04").expect("1. A1 2. C1");
    assert_eq!(guest.exit_code(), 0);

    let port = line.split(' ').nth(2).unwrap();
    assert_eq!(
        run("", &format!("-p {port} root@127.0.0.1")).expect("not this game's code").exit_code(),
        255
    );
}
