//! Series, clocks, draws, clockwise play and the Nama variant, from the command line.

use std::io::{BufRead, BufReader, Read, Write};

use hus::{
    game::Outcome,
    record::Record,
    rules::{Direction, Rules, Side},
};
use serde_json::json;

use crate::support::{Home, own_engine};

const SERIES: &str = include_str!("../formats/game-1-clock-series.toml");
const CLOCKWISE: &str = include_str!("../formats/game-2-clockwise-nama.toml");

fn parse(text: &str) -> Record {
    Record::parse(text.as_bytes(), &Rules::default()).unwrap()
}

#[test]
fn the_samples_keep_how_they_ended() {
    assert_eq!(parse(SERIES).game().outcome(), Some(Outcome::Time(Side::South)));
    assert_eq!(parse(CLOCKWISE).game().outcome(), Some(Outcome::Agreement));
}

#[test]
fn a_replay_gives_the_times_and_the_series() {
    let home = Home::new();
    let state = home.feed("replay - --json", SERIES).json();
    let clock = json!({"control": "5+3", "left": [281.5, 0.0], "times": [298.25, 240.0, 281.5]});
    assert_eq!(state["clock"], clock);
    assert_eq!(state["series"], json!({"game": 2, "best_of": 3, "wins": [1, 1], "draws": 0}));
    let text = home.feed("replay - --print", SERIES).ok();
    assert!(
        text.contains("(4:00 left)") && text.ends_with("Ben won: Ana ran out of time.\n"),
        "{text}"
    );
}

#[test]
fn keys_of_a_users_own_that_share_a_name_with_ours_are_ignored() {
    let own = "series = 'winter'\nbest_of = 3\ndirection = 'north'\nmoves = 'A1'";
    for clock in ["'kitchen'", "14.30"] {
        assert_eq!(parse(&format!("clock = {clock}\n{own}")), parse("A1"));
    }
}

#[test]
fn a_slip_in_editing_a_clock_or_a_series_is_named() {
    let (home, sample) = (Home::new(), include_str!("../formats/game-1-clock-series.toml"));
    let edited = |key: &str, value: &str| {
        let old = sample.lines().find(|line| line.starts_with(&format!("{key} ="))).unwrap();
        home.feed("replay - --json", sample.replace(old, &format!("{key} = '{value}'")))
    };
    assert_eq!(edited("clock", "5").json(), edited("clock", "5+0").json());
    for (key, value) in [
        ("clock", "5+x"),
        ("clock_south", "2:30"),
        ("clock_north", "-4"),
        ("clock_times", "298 x"),
        ("series", "winter"),
        ("best_of", "0"),
        ("series_score", "1-0"),
        ("series_score", "5-0-0"),
    ] {
        edited(key, value).refused_with(&format!("{key} cannot be \"{value}\""));
    }
}

#[test]
fn times_are_fitted_to_moves_that_were_edited_by_hand() {
    let (home, unfinished) =
        (Home::new(), "clock = '5+0'\nclock_south = 200\nclock_times = '250 260'");
    for (moves, times) in [("A1", json!([250.0])), ("A1 C1 A2", json!([250.0, 260.0, 200.0]))] {
        let state = home.feed("replay - --json", format!("{unfinished}\nmoves = '{moves}'")).json();
        assert_eq!(state["clock"]["times"], times);
    }
}

#[test]
fn results_in_words_keep_their_reason() {
    let outcome = |text| parse(text).game().outcome();
    assert_eq!(outcome("A1 C1\nSouth lost on time"), Some(Outcome::Time(Side::North)));
    assert_eq!(outcome("A1 C1\ndraw agreed"), Some(Outcome::Agreement));
}

#[test]
fn a_series_between_bots_is_played_to_its_finish() {
    let home = Home::new();
    let text = home.run("play --plain --south level4 --north random --best-of 5 --seed 1").ok();
    assert!(text.ends_with("Oryx wins the series 3–0.\n"), "{text}");
    let as_south = home.games().iter().filter(|game| game.contains("south = \"level4\"")).count();
    assert_eq!((home.games().len(), as_south), (3, 2));
}

#[test]
fn a_series_between_people_goes_on_after_quitting_from_any_of_its_files() {
    let (home, names) = (Home::new(), "--south-name Ana --north-name Ben");
    let play = format!("play --plain {names} --best-of 3 --clock 5+3 --save first.toml");
    let text = home.feed(&play, "a1\nresign\nquit\n").ok();
    assert!(text.contains("Ana leads 1–0.") && text.contains("The clock is paused"), "{text}");
    let text = home.feed("resume --plain", "a1\ndraw\ndecline\ndraw\naccept\n").ok();
    assert!(
        text.contains("Ben declines the draw.") && text.contains("1–0, with 1 drawn"),
        "{text}"
    );
    let text = home.feed("resume first.toml --plain", "a1\nresign\n").ok();
    assert!(text.ends_with("Ana wins the series 2–0, with 1 drawn.\n"), "{text}");
    home.run("resume --plain").refused_with("no unfinished game");
    assert_eq!(home.games().len(), 2, "the first game is in first.toml");
}

#[test]
fn offering_a_draw_twice_does_not_agree_it() {
    let is_drawn = |lines| Home::new().feed("play --plain", lines).ok().contains("by agreement");
    assert!(!is_drawn("draw\ndraw\n"));
    assert!(is_drawn("draw\na1\ndraw\n"));
}

#[test]
fn the_file_of_a_single_game_leads_to_its_rematch() {
    let home = Home::new();
    home.feed("play --plain --save first.toml", "a1\nresign\n").ok();
    let first = home.read("first.toml");
    let id = first.lines().find_map(|line| line.strip_prefix("id = ")).unwrap();
    let rematch = format!("series = {id}\nseries_score = '0-1-0'\nmoves = 'A2'");
    std::fs::create_dir(home.root().join("games")).unwrap();
    std::fs::write(home.root().join("games/rematch.toml"), rematch).unwrap();
    assert!(home.run("resume first.toml --plain").ok().contains("This is game 2"));
}

#[test]
fn a_move_that_comes_after_the_flag_is_not_played_in_the_next_game() {
    let home = Home::new();
    let mut child = home.command("play --plain --clock 0.001+0 --best-of 3").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("ran out of time")));
    child.stdin.take().unwrap().write_all(b"a1\n").unwrap();
    let rest = Vec::from_iter(lines).join("\n");
    assert!(child.wait().unwrap().success());
    assert!(rest.contains("too late") && !rest.contains("played A1"), "{rest}");
}

#[test]
fn a_flag_falls_while_a_line_is_waited_for() {
    let home = Home::new();
    let mut child = home.command("play --plain --clock 0.001+0").spawn().unwrap();
    let mut text = String::new();
    child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(text.ends_with("North won: South ran out of time.\n"), "{text}");
    assert_eq!(parse(&home.games()[0]).game().outcome(), Some(Outcome::Time(Side::North)));
}

#[test]
fn a_match_on_a_clock_saves_the_times_and_our_engine_plays_by_them() {
    let home = Home::new();
    let players = format!("level1 {}", shlex::try_quote(&own_engine("")).unwrap());
    let flags =
        "--clock 1+0 --holes 4 --direction clockwise --games 1 --max-moves 2 --opening-moves 0";
    let result = home.run(&format!("match {players} {flags} --save games --json")).json();
    assert_eq!((&result["lost_on_time"], &result["forfeits"]), (&json!([0, 0]), &json!(0)));
    let state = home.run("replay games/game-0001.toml --json").json();
    let times = state["clock"]["times"].as_array().unwrap();
    assert!(times.len() == 2 && times.iter().all(|time| time.as_f64() < Some(60.0)), "{state}");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_is_told_both_times_and_loses_on_time_if_it_is_silent() {
    let home = Home::new();
    let script = "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;;\n\
        go|setoption) echo $rest >> told;; esac; done";
    home.write("engine.sh", script);
    let flags = "--clock 0.002+0.5 --games 1 --opening-moves 0 --json";
    let result = home.run(&format!("match 'ugi:sh engine.sh' random {flags}")).json();
    assert_eq!((&result["lost_on_time"], &result["losses"]), (&json!([1, 0]), &json!(1)));
    let told = home.read("told");
    assert!(told.ends_with("p1time 120 p2time 120 p1inc 500 p2inc 500\n"), "{told}");
    assert!(!told.contains("Direction"), "most engines have no such option");
}

#[test]
fn bad_values_are_refused_with_their_cause() {
    let home = Home::new();
    for (flags, cause) in [
        ("--clock 5:00", "like 5+3"),
        ("--clock 0+0", "not both 0"),
        ("--best-of 0", "1..=99"),
        ("--direction left", "anticlockwise or clockwise"),
        ("--opening nama1", "--variant nama"),
        ("--variant nama --holes 12 --opening nama2", "rows of 16"),
    ] {
        home.run(&format!("play --plain {flags}")).refused_with(cause);
    }
}

#[test]
fn clockwise_is_read_from_a_flag_a_rules_file_a_list_and_ugi() {
    let home = Home::new();
    let state = home.run("show --direction clockwise A8 --json").json();
    assert_ne!(state["position"], home.run("show A8 --json").json()["position"]);
    home.write("german.toml", "direction = \"Clockwise\"");
    assert_eq!(home.run("show --rules german.toml A8 --json").json(), state);
    for header in
        ["[Direction \"clockwise\"]", "Rules: hus, clockwise", "Ana v Ben, ǁHūs 4×8 clockwise"]
    {
        let replayed = home.feed("replay - --json", format!("{header}\nA8")).json();
        assert_eq!(replayed["position"], state["position"], "{header}");
        assert_eq!(replayed["rules"]["direction"], "clockwise", "{header}");
    }
    for header in
        ["Hus 4x8 anti-clockwise", "Hus 4x8, not clockwise", "Rules: hus, never clockwise"]
    {
        let usual = parse(&format!("{header}\nA8"));
        assert_eq!(usual.game().rules().direction(), Direction::Anticlockwise, "{header}");
    }

    let commands = "setoption name Direction value clockwise\nposition startpos\ngo movetime 1\n";
    let answer = home.feed("engine", commands).ok();
    assert!(answer.ends_with("bestmove A3\n") || answer.ends_with("bestmove A6\n"), "{answer}");
}

#[test]
fn a_list_that_is_legal_only_clockwise_is_told_so() {
    let home = Home::new();
    home.run("play --plain --direction clockwise --south level2 --north level2 --seed 1").ok();
    let moves =
        Vec::from_iter(parse(&home.games()[0]).game().moves().iter().map(ToString::to_string));
    home.feed("replay - --json", moves.join(" ")).refused_with("--holes 8 --direction clockwise");
}

#[test]
fn a_nama_opening_is_told_and_a_practice_game_from_it_is_scored() {
    let home = Home::new();
    let text =
        home.feed("practise --plain --variant nama --opening nama4 --side south", "resign\n").ok();
    assert!(text.contains("South moved A8 to B9 and B10, and North D9 to C8 and C7."), "{text}");
    assert!(text.contains("Your first rating is"), "{text}");
}
