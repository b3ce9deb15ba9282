//! UGI, spoken by the program and to others.

use std::io::{BufRead, BufReader, Write};

use proptest::prelude::*;

use crate::support::{HUS, Home, seeded};

fn ugi(commands: &str) -> Vec<String> {
    Home::new().feed("engine", commands).ok().lines().map(String::from).collect()
}

#[test]
fn the_handshake_lists_every_option() {
    let lines = ugi("ugi\nisready\n");
    assert!(lines[0].starts_with("id name hus") && lines[1].starts_with("id author"));
    let options = Vec::from_iter(
        lines.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next()),
    );
    assert_eq!(
        options,
        [
            "Variant",
            "Holes",
            "SingleHoleCapture",
            "FilledInnerHoles",
            "Truce",
            "LapLimit",
            "Threads",
            "Hash"
        ]
    );
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_kind_of_limit_finds_the_fastest_win() {
    for limit in
        ["depth 5", "nodes 5000", "movetime 50", "p1time 900 p2time 1 p1inc 0 p2inc 0", "infinite"]
    {
        let lines = ugi(&format!("position fen 0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s 0\ngo {limit}\n"));
        assert!(lines[0].starts_with("info depth 1 score mate 1 nodes "), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove A3", "{limit}");
    }
}

#[test]
fn options_set_the_rules_and_a_variant_resets_them() {
    let lines = ugi("setoption name HOLES value 12\nposition startpos moves A12\nquery p1turn\n\
        setoption name variant value owela\nposition startpos moves A12\nquery p1turn\n\
        position fen 0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0 s moves a1\nquery gameover\nquery result\ngo depth 1\n");
    assert!(lines[1].contains("A12 is not on this board"));
    let answers = Vec::from_iter(lines.iter().filter(|line| !line.starts_with("info")));
    assert_eq!(
        answers,
        ["response false", "response true", "response true", "response p1win", "bestmove none"]
    );
}

#[test]
fn an_endless_search_stays_ready_and_answers_only_when_stopped() {
    let home = Home::new();
    let mut engine = home.command("engine --holes 16").spawn().unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let mut answers =
        BufReader::new(output).lines().map(Result::unwrap).filter(|line| !line.starts_with("info"));
    writeln!(input, "setoption name Threads value 2\ngo infinite\nisready").unwrap();
    assert_eq!(answers.next().unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert!(answers.next().unwrap().starts_with("bestmove "));
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn each_malformed_line_gets_one_info_string() {
    let bad = [
        "hello",
        "go depth",
        "go sideways 3",
        "position",
        "position fen x",
        "setoption name Hash value 0",
        "query x",
        "\u{1b}[2J",
    ];
    let lines = ugi(&(bad.join("\n") + "\nisready\n"));
    assert_eq!(lines.len(), bad.len() + 1, "{lines:?}");
    assert!(
        lines[..bad.len()]
            .iter()
            .all(|line| line.starts_with("info string ") && !line.contains('\x1b'))
    );
}

#[test]
fn an_outside_engine_is_told_the_rules_and_plays_a_match() {
    // On Windows this adds the drive, which may not be that of the folder that the match is run in.
    let program = std::path::absolute(HUS).unwrap().to_string_lossy().into_owned();
    let engine = shlex::try_quote(&format!("ugi:{} engine", shlex::try_quote(&program).unwrap()))
        .unwrap()
        .into_owned();
    let result = Home::new().run(&format!("match {engine} random --variant owela --holes 10 --truce 3 --games 2 --movetime 5 --seed 1 --json")).json();
    assert_eq!([&result["wins"], &result["forfeits"]], [2, 0]);
}

#[cfg(unix)]
#[test]
fn an_engine_that_crashes_hangs_or_cheats_forfeits_and_is_ended() {
    for (on_go, words) in [
        ("exit 3", "ended before saying bestmove"),
        ("sleep 600", "did not say bestmove"),
        ("echo bestmove B1", "illegal move"),
    ] {
        let home = Home::new();
        // The pipe stays open for as long as any process that the engine started is alive.
        assert!(
            std::process::Command::new("mkfifo")
                .arg(home.path("alive"))
                .status()
                .unwrap()
                .success()
        );
        let script = format!(
            "exec 3> alive\nsleep 600 > /dev/null &\nwhile read word rest; do case $word in\n\
            ugi) echo ugiok;; isready) echo readyok;; go) {on_go};;\nesac; done"
        );
        home.write("engine.sh", script);
        let alive = home.path("alive");
        let all_ended = std::thread::spawn(move || std::fs::read(alive));
        let ran = home.run("match 'ugi:sh engine.sh' random --games 1 --opening-moves 0 --movetime 1 --patience 1 --json");
        assert!(ran.err.contains("forfeits") && ran.err.contains(words), "{}", ran.err);
        assert_eq!(ran.json()["losses"], 1);
        all_ended.join().unwrap().unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_engine_survives_any_jumble_of_its_own_words(lines in prop::collection::vec(
        "(position|go|setoption name|query|stop|uginewgame)( (startpos|fen|moves|a1|c1|holes|hash|value|depth|nodes|p1time|0|6|-1|99999999999999999999|é)){0,5}",
        40,
    )) {
        prop_assert!(ugi(&(lines.join("\n") + "\nisready\nquit\n")).contains(&"readyok".into()));
    }
}
