//! Each terminal gets the colours and characters that it can show.

use std::fs;

use super::{
    pty::{Pty, command},
    start,
};
use crate::support::{HUS, Home};

/// Starts the program with the environment `variables`, which are written like `TERM=xterm LANG=C`.
fn start_with(home: &Home, variables: &str, arguments: &str) -> Pty {
    let mut program = command(HUS, &home.root(), arguments);
    program.env_remove("COLORTERM");
    for (name, value) in variables.split(' ').filter_map(|pair| pair.split_once('=')) {
        program.env(name, value);
    }
    Pty::start(program)
}

fn colours(home: &Home, variables: &str, flags: &str) -> &'static str {
    let output = start_with(home, variables, &format!("play {flags}")).expect("? more").output();
    let kinds = [(";48;2;", "true"), (";48;5;", "256"), (";40m", "16")];
    kinds.into_iter().find(|(code, _)| output.contains(code)).map_or("none", |(_, kind)| kind)
}

#[test]
fn the_colours_follow_the_terminal() {
    for (variables, expected) in [
        ("TERM=alacritty", "true"),
        ("TERM=foot", "true"),
        ("TERM=xterm-ghostty", "true"),
        ("TERM=wezterm", "true"),
        ("TERM=xterm-direct", "true"),
        ("TERM=xterm-kitty", "true"),
        ("TERM=xterm-256color WT_SESSION=1", "true"),
        ("TERM=xterm-256color COLORTERM=truecolor CI=true", "true"),
        ("TERM=tmux-256color COLORTERM=truecolor", "true"),
        ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", "true"),
        ("TERM=tmux-256color", "256"),
        ("TERM=screen.xterm-256color COLORTERM=truecolor", "256"),
        ("TERM=screen.xterm-kitty", "256"),
        ("TERM=xterm-256color STY=1.pts-0 COLORTERM=truecolor", "256"),
        ("TERM=linux", "16"),
        ("TERM=", "16"),
        ("TERM=vt100", "none"),
        ("TERM=alacritty NO_COLOR=please", "none"),
    ] {
        assert_eq!(colours(&Home::new(), variables, ""), expected, "{variables}");
    }
}

#[test]
fn the_setting_overrules_the_terminal_and_a_flag_overrules_both() {
    let home = Home::new();
    let settings = include_str!("../../formats/settings-1-terminal.toml");
    fs::write(home.root().join("settings.toml"), settings).unwrap();
    assert_eq!(colours(&home, "TERM=xterm", ""), "256");
    for depth in ["true", "16", "none"] {
        assert_eq!(colours(&home, "TERM=xterm NO_COLOR=1", &format!("--colours {depth}")), depth);
    }
    start_with(&home, "LANG=C", "play").expect("ǁHūs 4×8");
    start_with(&Home::new(), "LANG=C", "--unicode play").expect("ǁHūs 4×8");
}

#[test]
fn a_theme_that_cannot_be_shown_says_so() {
    start_with(&Home::new(), "TERM=xterm", "--theme sand").expect("Themes need 256 colours");
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii_but_a_pipe_does_not() {
    let home = Home::new();
    for locale in
        ["LANG=C", "LANG=de_DE.ISO-8859-1", "LANG=de_DE@euro", "LANG=C.UTF-8 LC_ALL=POSIX"]
    {
        for (arguments, words) in
            [("play", "? more"), ("play --plain", "to move"), ("-h", "game turned")]
        {
            assert!(start_with(&home, locale, arguments).expect(words).output().is_ascii());
        }
    }
    for locale in ["", "LANG=de_DE.utf8@euro", "LANG=C LC_ALL= LC_CTYPE=UTF-8"] {
        start_with(&home, locale, "play").expect("ǁHūs 4×8");
    }
    for name in ["en_ZM", "en_NG", "en_IN", "sr_RS@latin"] {
        start_with(&home, &format!("LANG={name}"), "play").expect("ǁHūs 4×8");
    }
    let piped = home.command("play --plain").env("LC_ALL", "C").output().unwrap();
    assert!(piped.stdout.starts_with("South v North, ǁHūs".as_bytes()));
}

#[test]
fn only_the_colours_that_the_terminal_offers_are_written() {
    let codes = |term: &str, no_color: bool| {
        let home = Home::new();
        let mut program = command(HUS, &home.root(), "play");
        program.env_remove("COLORTERM");
        program.env("TERM", term);
        program.env("NO_COLOR", if no_color { "1" } else { "" });
        let mut pty = Pty::start(program);
        pty.expect("? more");
        let is_cursor = |row, column| {
            pty.screen()
                .cell(row, column)
                .is_some_and(|cell| cell.inverse() && cell.contents() == "2")
        };
        assert!(
            term.contains("256") && !no_color
                || (0..24).any(|row| (0..12).any(|column| is_cursor(row, column)))
        );
        let output = pty.output();
        let styles =
            output.split("\x1b[").filter_map(|code| code.split_once('m')).map(|(code, _)| code);
        Vec::from_iter(
            styles
                .filter(|code| code.chars().all(|c| c.is_ascii_digit() || c == ';'))
                .map(|code| format!(";{code};")),
        )
    };
    let any = |codes: &[String], part: &str| codes.iter().any(|code| code.contains(part));
    let (indexed, basic, none) =
        (codes("xterm-256color", false), codes("xterm", false), codes("xterm-256color", true));
    assert!(any(&indexed, ";48;5;") && !any(&indexed, "8;2;"));
    assert!(any(&basic, ";40;") && !any(&basic, "8;5;") && !any(&basic, "8;2;"));
    assert!(none.iter().flat_map(|code| code.split(';')).all(|part| part.len() < 2), "{none:?}");
}

#[test]
fn ascii_writes_only_ascii() {
    let home = Home::new();
    let mut pty = start(&home, "play --ascii --south-name Zoë東京 --speed fast");
    pty.expect("to move").press("t\r").expect("played A1").press("?").expect("What you can do");
    assert!(pty.output().is_ascii());
}
