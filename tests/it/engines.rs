//! The UGI protocol: `hus engine` as an engine, and `hus` driving outside engines.

use std::io::{BufRead, BufReader, Write};

use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{HUS, Home, own_engine, seeded};

fn ugi(commands: &str) -> Vec<String> {
    Home::new().feed("engine", commands).ok().lines().map(String::from).collect()
}

fn without_times(lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| line.split(" time ").next().unwrap().into()).collect()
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
            "LiftWithCapture",
            "FilledInnerHoles",
            "Truce",
            "LapLimit",
            "Direction",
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
fn options_that_are_given_together_apply_in_any_order() {
    let options =
        ["Variant value owela", "Holes value 16", "FilledInnerHoles value 12", "Truce value 2"];
    let search = |order: Vec<&&str>| {
        let options = order.iter().map(|option| format!("setoption name {option}\n")).join("");
        without_times(ugi(&format!(
            "{options}uginewgame\nposition startpos moves B5\ngo depth 3\n"
        )))
    };
    let flags = "engine --variant owela --holes 16 --filled-inner-holes 12 --truce 2";
    let by_flags = Home::new().feed(flags, "position startpos moves B5\ngo depth 3\n").ok();
    let expected = without_times(by_flags.lines().map(String::from).collect());
    assert!(!expected.concat().contains("info string"), "{expected:?}");
    for order in options.iter().permutations(options.len()) {
        assert_eq!(search(order.clone()), expected, "{order:?}");
    }
}

#[test]
fn options_that_cannot_go_together_are_reported_when_they_are_used() {
    let lines = ugi("setoption name FilledInnerHoles value 12\nsetoption name Holes value 10\n\
        position startpos moves A10\nquery p1turn\nposition startpos\n");
    assert!(lines[0].starts_with("info string filled_inner_holes cannot be \"12\""));
    assert_eq!(lines[1..], ["response false"]);
}

#[test]
fn a_new_game_searches_as_a_new_engine_does() {
    let once = without_times(ugi("go depth 7\n"));
    assert_eq!(without_times(ugi("go depth 7\nuginewgame\ngo depth 7\n")), [&once[..]; 2].concat());
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_does_not_fit_in_memory_is_made_smaller() {
    let script =
        "ulimit -v 700000; printf 'setoption name Hash value 16384\\ngo infinite\\n' | $0 engine";
    let ran = std::process::Command::new("sh").args(["-c", script, HUS]).output().unwrap();
    let out = String::from_utf8(ran.stdout).unwrap();
    assert!(out.contains("info string there is no room") && out.contains("bestmove"), "{out}");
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
fn a_refused_go_gets_its_reason_and_a_bestmove_in_its_turn() {
    for go in ["go depth", "go sideways 3", "go movetime soon", "go p2time 1000"] {
        let lines = ugi(&format!("{go}\n"));
        assert!(
            lines[0].starts_with("info string ") && lines[1..] == ["bestmove none"],
            "{lines:?}"
        );
    }
    let lines = ugi("go infinite\ngo sideways 3\ngo depth 1\n");
    let moves = lines.iter().filter_map(|line| line.strip_prefix("bestmove "));
    assert_eq!(Vec::from_iter(moves.map(|hole| hole == "none")), [false, true, false]);
}

#[test]
fn an_outside_engine_is_told_the_rules_and_plays_a_match() {
    let engine = shlex::try_quote(&own_engine("")).unwrap().into_owned();
    let result = Home::new().run(&format!("match {engine} random --variant owela --holes 10 --truce 3 --games 2 --movetime 5 --seed 1 --json")).json();
    assert_eq!([&result["wins"], &result["forfeits"]], [2, 0]);
}

#[test]
fn the_engine_gives_the_legal_moves_and_the_position_as_show_does() {
    let shown = Home::new().run("show --holes 6 B4 --json").json();
    let legal = shown["legal"].as_array().unwrap().iter().map(|hole| hole.as_str().unwrap());
    let expected = [legal.format(" ").to_string(), shown["position"].as_str().unwrap().into()];
    let queries = "query moves\nquery position\n";
    let lines =
        ugi(&format!("setoption name Holes value 6\nposition startpos moves B4\n{queries}"));
    assert_eq!(lines, expected.map(|answer| format!("response {answer}")));

    let ended = "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0 n 0";
    let lines = ugi(&format!("position fen {ended}\n{queries}"));
    assert_eq!(lines, ["response ".into(), format!("response {ended}")]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn the_starter_bot_in_python_beats_a_random_player_under_any_rules() {
    let home = Home::new();
    home.write("bot.py", include_str!("../../examples/starter_bot.py"));
    std::os::unix::fs::symlink(HUS, home.path("hus")).unwrap();
    let other_rules = "--variant owela --holes 6 --direction clockwise --lift-with-capture true";
    for rules in ["--opening-moves 0", other_rules] {
        let players = "'ugi:python3 bot.py ./hus' random";
        let ran = home.run(&format!("match {players} {rules} --games 4 --seed 1 --json"));
        assert_eq!(ran.err, "");
        let result = ran.json();
        assert_eq!([&result["wins"], &result["forfeits"]], [4, 0]);
    }
}

#[cfg(unix)]
#[test]
fn a_debugged_match_shows_all_three_of_an_engines_streams_as_plain_text() {
    let home = home_with_engine("");
    let script = format!("printf 'oh\\033[2J\\n' >&2; {}", home.read("engine.sh"));
    home.write("engine.sh", script);
    let one_move = "match 'ugi:sh engine.sh' random --games 1 --opening-moves 0 --max-moves 1";
    let ran = home.run(&format!("{one_move} --debug --json"));
    for line in ["in: position startpos", "out: bestmove B5", "error: oh?[2J"] {
        assert!(ran.err.contains(&format!("game 1, South, {line}\n")), "{}", ran.err);
    }
    assert_eq!(ran.json()["unfinished"], 1);
    assert_eq!(home.run(one_move).err, "");
}

#[cfg(windows)]
#[test]
fn a_windows_path_keeps_its_backslashes() {
    let home = Home::new();
    std::fs::copy(HUS, home.path("hus.exe")).unwrap();
    let mut command = home.command("match --games 1 --movetime 1 --json random");
    let ran = command.arg(r"ugi:.\hus.exe engine").output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains("\"forfeits\":0"), "{ran:?}");
}

#[test]
fn an_engine_that_gives_up_is_quoted_with_its_status() {
    let engine = own_engine("--rules nowhere.toml");
    let ran = Home::new().command("match --games 1 random").arg(engine).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(said.contains(": 1). Its last words: hus: cannot read nowhere.toml"), "{said}");
}

/// Returns a home with a fake engine, `engine.sh`, that declares `options`, appends what it is sent
/// to the file `log`, and always plays B5.
#[cfg(unix)]
fn home_with_engine(options: &str) -> Home {
    let home = Home::new();
    let script = format!(
        "while read word rest; do echo $word $rest >> log; case $word in\n\
        ugi) echo '{options}'; echo ugiok;; isready) echo readyok;; go) echo bestmove B5;; esac; done"
    );
    home.write("engine.sh", script);
    home
}

#[cfg(unix)]
#[test]
fn an_engine_is_made_ready_before_its_game_and_is_not_blamed_for_rules_that_it_lacks() {
    let one_move = "match 'ugi:sh engine.sh' random --games 1 --opening-moves 0 --max-moves 1";
    let home = home_with_engine("");
    assert_eq!(home.run(one_move).err, "");
    let sent = home
        .read("log")
        .lines()
        .filter_map(|line| line.split(' ').next())
        .dedup()
        .take(7)
        .join(" ");
    assert_eq!(sent, "ugi setoption isready uginewgame isready position go");

    let lacks = "sh engine.sh does not offer these rules: it has no option for Variant";
    for options in ["", "option name Variant type combo default hus var hus"] {
        home_with_engine(options).run(&format!("{one_move} --variant owela")).refused_with(lacks);
    }
    let trusted = home.run(&format!("{one_move} --variant damara --holes 8"));
    assert!(trusted.err.contains(lacks) && trusted.ok().contains("1 unfinished"));
    let offered = home_with_engine("option name variant type combo default hus var hus var Owela");
    assert!(offered.run(&format!("{one_move} --variant owela")).err.contains("illegal move"));
}

#[cfg(unix)]
#[test]
fn an_illegal_move_under_an_undeclared_option_is_shown_with_the_line_to_add() {
    let play = |home: &Home| {
        home.run("match 'ugi:sh engine.sh' random --holes 12 --opening-moves 0 --games 1 --save .")
    };
    let home = home_with_engine("");
    let (ran, line) = (play(&home), "option name Holes type spin default 8 min 4 max 32");
    assert!(ran.err.contains("illegal move: B5 is empty") && ran.err.contains(line), "{}", ran.err);
    ran.refused_with("game 1 is not counted");
    assert!(home.read("game-0001.toml").contains("B5 is empty"));
    assert!(play(&home_with_engine(line)).ok().contains("0 won, 1 lost"));
}

#[cfg(unix)]
#[test]
fn a_saved_forfeit_keeps_its_reason_and_the_name_that_the_engine_gave() {
    let home = home_with_engine("id name Tortoise {2}, beta");
    home.run("match random 'ugi:sh engine.sh' --opening-moves 0 --games 1 --save .").ok();
    home.run("play --plain --south random --north 'ugi:sh engine.sh' --save played.toml").ok();
    for file in ["game-0001.toml", "played.toml"] {
        let said = home.run(&format!("replay {file} --print")).ok();
        let said = said.split_whitespace().join(" ");
        let note = "Tortoise {2}, beta forfeits: it played an illegal move: B5 is South's";
        assert!(said.contains(note) && said.contains("sh engine.sh forfeited"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_resumed_game_gives_its_engine_the_time_that_it_began_with() {
    let home = home_with_engine("");
    home.feed("play --plain --movetime 50", "a1\nc1").ok();
    home.run("resume --plain --south 'ugi:sh engine.sh'").ok();
    assert!(home.read("log").contains("go movetime 50\n"));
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

#[cfg(unix)]
#[test]
fn an_engine_that_overruns_its_time_is_reported_and_is_not_hurried_while_it_starts() {
    let home = Home::new();
    let script = "while read word rest; do case $word in ugi) sleep 0.1; echo ugiok;;\n\
        isready) echo readyok;; go) sleep 0.1; echo bestmove B5;; esac; done";
    home.write("engine.sh", script);
    let flags = "--games 2 --opening-moves 0 --max-moves 1 --movetime 10";
    let play = |more: &str| home.run(&format!("match random 'ugi:sh engine.sh' {flags} {more}"));
    let result = play("--json").json();
    assert_eq!((&result["overruns"], &result["forfeits"]), (&vec![0, 1].into(), &0.into()));
    assert!(play("").ok().contains("sh engine.sh overran the move time on 1 move, and took up to"));

    home.write("engine.sh", script.replace("echo bestmove B5", ":"));
    assert!(play("--patience 0.02").err.contains("did not say bestmove within 0.03 s"));
    play("--patience 0").refused_with("above 0");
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
