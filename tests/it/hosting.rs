//! `hus host` from the command line. What guests and watchers see is tested in `src/ssh/tests`.

use std::{fs, net::TcpListener};

use crate::support::Home;

const HOST: &str = "host --plain --listen 127.0.0.1:0";
const SAMPLE: &str = include_str!("../formats/game-1-hosted.toml");

/// Extracts the guest's code, the watchers' code and the host key's fingerprint from `output`.
fn invitation(output: &str) -> [String; 3] {
    let code = |line: &str| {
        let (port, code) =
            line.strip_prefix("ssh -p ")?.strip_suffix("@127.0.0.1")?.split_once(' ')?;
        (port.parse::<u16>().ok()? > 0).then(|| code.to_owned())
    };
    let fingerprint = output.lines().find(|line| line.starts_with("SHA256:")).map(String::from);
    Vec::from_iter(output.lines().filter_map(code).chain(fingerprint)).try_into().unwrap()
}

#[test]
fn each_invitation_has_new_codes_and_the_same_key() {
    let home = Home::new();
    let [guest, watcher, key] = invitation(&home.run(HOST).ok());
    let [next_guest, next_watcher, next_key] =
        invitation(&home.run(&format!("{HOST} --board words")).ok());
    assert!(guest != watcher && guest != next_guest && watcher != next_watcher);
    assert_eq!(key, next_key);
    assert_eq!(home.games().len(), 0);
}

#[test]
fn a_stored_host_key_keeps_its_fingerprint_and_a_stored_game_its_codes() {
    let home = Home::new();
    // This key was made for the test, and guards nothing.
    fs::write(home.root().join("host_key"), include_str!("../formats/host_key")).unwrap();
    home.write("game.toml", "format = 3\ninvitation = '0123456789abcdef'\nmoves = 'A1 C1'");
    assert_eq!(
        invitation(&home.run(&format!("{HOST} game.toml")).ok()),
        [
            "moon-globe-hill-valley-brush",
            "doctor-bagel-crab-harp-coffee",
            "SHA256:qvFU7zhFF/jABCkLQu4LUxYWoT9kxuqiqQulU3/l9qE"
        ]
    );
}

#[test]
fn the_flags_of_a_game_are_taken() {
    let (home, flags) =
        (Home::new(), "--side north --holes 12 --best-of 3 --clock 5+3 --opening fair --seed 1");
    let output = home.feed(&format!("{HOST} {flags} --name Ana --save game.toml"), "resign").ok();
    assert!(output.contains("ǁHūs 4×12, best of 3, clock 5+3. You play North."), "{output}");
    let saved = home.read("game.toml");
    for key in ["north = \"Ana\"", "host_side = \"north\"", "opening_moves", "result = \"south\""] {
        assert!(saved.contains(key), "{saved}");
    }
}

#[test]
fn a_saved_game_is_hosted_again_from_the_same_side() {
    let home = Home::new();
    home.run(&format!("{HOST} --resume")).refused_with("there is no unfinished hosted game");
    fs::create_dir(home.root().join("games")).unwrap();
    fs::write(home.root().join("games/hosted.toml"), SAMPLE).unwrap();
    home.feed("play --plain", "a2").ok();
    assert!(home.feed(&format!("{HOST} --resume"), "last").ok().contains("2. Ana played C1"));
    home.write("game.toml", SAMPLE);
    for (flags, side) in
        [("--resume", "North"), ("game.toml", "North"), ("game.toml --side south", "South")]
    {
        assert!(home.run(&format!("{HOST} {flags}")).ok().contains(&format!("You play {side}.")));
    }
    home.run(&format!("{HOST} --resume --clock 1+0")).refused_with("cannot be used with");
    home.write("game.toml", SAMPLE.replace("host_side = \"north\"", "host_side = \"up\""));
    home.run(&format!("{HOST} game.toml")).refused_with("host_side cannot be \"up\"");
}

#[test]
fn a_game_that_is_hosted_again_keeps_its_line_until_a_new_one_is_asked_for() {
    let home = Home::new();
    let first = invitation(&home.feed(HOST, "a1").ok());
    let again = |flags| invitation(&home.run(&format!("{HOST} --resume {flags}")).ok());
    assert_eq!(again(""), first);
    let new = again("--new-line");
    assert!(new[0] != first[0] && new[1] != first[1]);
    assert_eq!(again(""), new);
    assert!(!home.games()[0].contains(&new[0]));
}

#[test]
fn an_address_that_cannot_be_used_is_named() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    home.run(&format!("host --plain --listen {address}")).refused_with("that port is in use");
    home.run("host --plain --listen 4816").refused_with("is not an address and a port");
    for (value, words) in [("nowhere".into(), "HUS_LISTEN"), (address.to_string(), "in use")] {
        let output = home.command("host --plain").env("HUS_LISTEN", value).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}
