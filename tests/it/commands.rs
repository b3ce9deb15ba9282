//! The commands that scripts depend on.

use std::{fs, io::Read};

use itertools::Itertools;
use serde_json::json;

use crate::support::Home;

#[test]
fn show_gives_the_state_as_json() {
    let home = Home::new();
    assert_eq!(home.run("show --json").json()["last"], json!(null));
    let won = home.run("show --position '0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s' a3 --json").json();
    let last = json!({"laps": 2, "captured": 5, "hole": "A2"});
    let position = "0,0,0,0/0,0,0,0/1,1,1,2/3,1,0,1 n 1";
    assert_eq!(won["result"], "south");
    assert_eq!((&won["moves"], &won["legal"]), (&json!(["A3"]), &json!([])));
    assert_eq!((&won["last"], &won["position"]), (&last, &json!(position)));
}

#[test]
fn rules_come_from_the_first_file_found_and_flags_beat_it() {
    let home = Home::new();
    let holes = |flags: &str| {
        home.run(&format!("show --json {flags}")).json()["position"]
            .as_str()
            .unwrap()
            .matches(',')
            .count()
            / 4
            + 1
    };
    assert_eq!(holes(""), 8);
    fs::write(home.root().join("rules.toml"), "holes = 10").unwrap();
    assert_eq!(holes(""), 10);
    home.write("rules.toml", "holes = 12");
    home.write("named.toml", "holes = 14");
    assert_eq!(
        [
            "",
            "--holes 4",
            "--variant tournament",
            "--rules named.toml",
            "--rules named.toml --variant owela"
        ]
        .map(holes),
        [12, 4, 16, 14, 14]
    );
}

#[test]
fn a_result_in_json_says_which_rules_and_version_gave_it() {
    let home = Home::new();
    home.write("rules.toml", "variant = 'owela'\nholes = 4\ntruce = 2");
    let ended = "analyse --position '0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0 n'";
    for command in ["solve", "analyse --movetime 1", ended, "match greedy random --games 2"] {
        let result = home.run(&format!("{command} --json")).json();
        let rules = ["variant", "holes", "truce"].map(|key| result["rules"][key].clone());
        assert_eq!(rules, [json!("owela"), json!(4), json!(2)], "{command}");
        assert_eq!(result["version"], env!("CARGO_PKG_VERSION"), "{command}");
    }
    let result = home.run("match greedy random --games 2 --json").json();
    assert_eq!(result["players"], json!(["greedy", "random"]));
}

#[test]
fn a_flag_may_come_before_its_command() {
    let home = Home::new();
    let after = home.run("show A1 --holes 6 --variant owela --ascii").ok();
    assert_eq!(home.run("--holes 6 --ascii --variant=owela show A1").ok(), after);
    assert!(home.feed("--speed instant play --plain", "a1").ok().contains("played A1"));
}

#[test]
fn bad_input_refused_with_its_cause() {
    let home = Home::new();
    home.write("odd.toml", "# mine\nholes = 9");
    for (arguments, words) in [
        (
            "show --rules odd.toml",
            "odd.toml: line 2: holes cannot be \"9\": it must be an even number",
        ),
        ("show --lap-limit 5", "from 100 to 100000"),
        ("show --variant oware", "hus, owela, damara, tournament or nama"),
        ("show A1 A2", "move 2 (A2) is illegal"),
        ("show --position '1,2/3'", "a position looks like"),
        ("show --holes 6 --position '2,2,2,2/0,0,0,0/0,0,0,0/2,2,2,2 s'", "leave --holes out"),
        ("--speed fast show", "unexpected argument '--speed'"),
        ("play --opening level", "usual, fair"),
        (
            "play --opening fair --position '2,2,2,2/0,0,0,0/0,0,0,0/2,2,2,2 s'",
            "leave out --position",
        ),
        ("practise --against human", "is not a bot"),
        ("practise --side east", "south and north"),
        ("replay missing.toml --print", "cannot read missing.toml"),
        ("play --north level9", "level1 to level6"),
        ("play --plain --save no/such.toml", "there is no folder no"),
        ("match ugi:./missing greedy", "there is no program"),
        ("match human greedy", "between programs"),
        ("solve --memory lots", "from 16MB"),
        ("resume", "no unfinished game"),
        ("", "needs a terminal"),
        ("play", "--plain"),
        ("learn", "needs a terminal"),
    ] {
        home.run(arguments).refused_with(words);
    }
}

#[test]
fn a_plain_game_is_saved_and_resumed() {
    let home = Home::new();
    home.feed("play --plain --save empty.toml", "b1\nquit").ok();
    assert!(home.games().is_empty() && !home.path("empty.toml").exists(), "no move, no file");

    let out = home
        .feed("play --plain --south-name Ana --ascii", "preview a1\nb1\na1\nc1\nundo\nc2\n")
        .ok();
    assert!(
        out.contains("A1: 5 laps, ends in B2")
            && out.contains("B1 is empty")
            && out.contains("1. Ana played A1")
    );
    assert!(out.is_ascii() && !out.contains('\x1b'));
    assert!(home.feed("resume --plain", "resign").ok().contains("North won: Ana resigned"));
    let [game] = &home.games()[..] else { panic!("one game, one file") };
    assert!(
        game.contains(
            "result = \"north\"\nending = \"resignation\"\nmoves = \"1. A1 2. C2 (2. C1)\""
        ),
        "{game}"
    );
}

#[test]
fn save_replaces_a_file_only_when_forced() {
    let home = Home::new();
    home.write("game.toml", "precious");
    home.feed("play --plain --save game.toml", "a1").refused_with("--force");
    assert_eq!(home.read("game.toml"), "precious");
    home.feed("play --plain --save game.toml --force", "a1").ok();
    assert_eq!(home.run("replay game.toml --json").json()["moves"], json!(["A1"]));
}

#[test]
fn a_resumed_file_stays_up_to_date_keeps_its_names_and_is_the_games_only_file() {
    let home = Home::new();
    home.feed("play --plain --north-name Ben --save game.toml", "a1\nsave copy.toml\nc1").ok();
    assert!(home.read("game.toml").contains("A1 C1") && home.read("copy.toml").contains("\"A1\""));
    home.feed("resume game.toml --plain --north human", "undo\nundo").ok();
    assert!(
        home.read("game.toml").contains("Ben")
            && home.read("game.toml").contains("moves = \"(1. A1 2. C1)\"")
    );
    assert!(home.games().is_empty());
}

#[test]
fn when_saving_fails_play_goes_on_and_the_game_can_go_elsewhere() {
    let home = Home::new();
    fs::write(home.root().join("games"), "in the way").unwrap();
    let ran = home.feed("play --plain", "a1\nc1\n");
    assert!(ran.err.contains("Not saved"));
    ran.refused_with("The game was ǁHūs 4×8: A1 C1");
    home.feed("play --plain", "a1\nsave rescue.toml\nc1\n").ok();
    assert!(home.read("rescue.toml").contains("A1 C1"));
}

#[test]
fn a_seed_repeats_a_game_and_its_absence_varies_it() {
    let game = |seed: &str| {
        Home::new()
            .run(&format!("play --plain --holes 12 --south level5 --north greedy {seed}"))
            .ok()
    };
    assert_eq!(game("--seed 4"), game("--seed 4"));
    let first = game("");
    assert!((0..8).any(|_| game("") != first));
}

#[test]
fn a_match_counts_for_the_first_player_and_saves_its_games() {
    let home = Home::new();
    let games = "match level2 greedy --games 40 --opening-moves 0 --seed 1 --save games --json";
    let result = home.run(games).json();
    assert!(
        result["wins"].as_u64() > Some(25) && result["elo_interval"][0].as_f64() > Some(0.0),
        "{result}"
    );
    assert_eq!(home.run(&format!("{games} --parallel 2")).json(), result);
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 80);
    assert!(home.read("games/game-0002.toml").contains("north = \"level2\""));

    home.write("openings.txt", "A1 C1\n");
    let capped = home.run("match random random --games 2 --openings openings.txt --max-moves 3 --save short --json").json();
    assert_eq!(capped["unfinished"], 2);
    assert!(home.read("short/game-0001.toml").contains("moves = \"A1 C1 "));
}

#[test]
fn a_match_deals_the_same_openings_on_any_number_of_threads() {
    let home = Home::new();
    let games = |threads: u8| {
        let flags = format!("--games 6 --seed 1 --parallel {threads} --save {threads}");
        home.run(&format!("match greedy random {flags}")).ok();
        (1..=6)
            .map(|game| {
                home.run(&format!("replay {threads}/game-{game:04}.toml --json")).json()["moves"]
                    .clone()
            })
            .collect::<Vec<_>>()
    };
    let alone = games(1);
    assert!(alone[0].is_array() && alone[0] != alone[2], "{alone:?}");
    assert_eq!(games(2), alone);
}

#[test]
fn a_clean_sweep_of_a_short_match_leaves_room_for_doubt() {
    let (home, sweep) = (Home::new(), "match level4 random --games 10 --seed 1");
    let result = home.run(&format!("{sweep} --json")).json();
    assert!(result["wins"] == 10 && result["score_error"].as_f64() > Some(0.25), "{result}");
    assert!(result["score_interval"][1] == 1.0 && result["elo_interval"].get(1).unwrap().is_null());
    assert!(result.get("elo").unwrap().is_null() && result.get("elo_error").unwrap().is_null());
    let said = home.run(sweep).ok();
    assert!(said.contains("score 46.3% to 100.0%, Elo difference -26 or more"), "{said}");
}

#[test]
fn a_sequential_test_ends_a_match_as_soon_as_it_is_decided() {
    let home = Home::new();
    let play = |flags: &str| home.run(&format!("match {flags} --opening-moves 0 --seed 1"));
    let result = |flags: &str| play(&format!("{flags} --json")).json();
    let passed = result("greedy random --sprt 0,50");
    assert_eq!(passed["sprt"]["result"], "passed");
    assert!(passed["games"].as_u64().unwrap() < 60 && passed["sprt"]["llr"].as_f64() > Some(2.94));
    assert_eq!(result("random greedy --sprt -50,0")["sprt"]["result"], "failed");
    let undecided = result("random random --sprt 0,5 --games 10");
    assert!(undecided["games"] == 10 && undecided["sprt"].get("result").unwrap().is_null());
    assert!(result("random random --games 2").get("sprt").unwrap().is_null());

    let said = play("greedy random --sprt 0,50");
    assert_eq!(said.err, "");
    assert!(said.ok().contains("SPRT passed: the Elo difference is more than 0 (LLR "));
    home.run("match greedy random --sprt 5,0").refused_with("the lower first");
}

#[test]
fn a_match_that_repeats_its_games_says_so() {
    let home = Home::new();
    home.write("openings.txt", "A1\nA2\nA3\n");
    let arguments = "match greedy greedy --games 120 --openings openings.txt --max-moves 1";
    assert!(home.run(arguments).err.contains("only 3 of the 120 games were different"));
    assert_eq!(home.run("match level2 level2 --games 6 --seed 1").err, "");
}

#[test]
fn solve_proves_and_verifies_or_says_that_it_did_not() {
    let home = Home::new();
    let solved = home.run("solve --verify --json").json();
    assert_eq!((&solved["winner"], &solved["verified"]), (&json!("north"), &json!(true)));
    let line = Vec::from_iter(
        solved["line"].as_array().unwrap().iter().map(|hole| hole.as_str().unwrap()),
    )
    .join(" ");
    assert_eq!(home.run(&format!("show {line} --json")).json()["result"], "north");
    let stopped = home.run("solve --holes 24 --time 50ms --verify --json").json();
    assert_eq!((&stopped["winner"], &stopped["verified"]), (&json!(null), &json!(false)));
}

#[test]
fn solve_gives_no_guess_where_the_winner_is_known() {
    let home = Home::new();
    let solve = "solve --variant owela --holes 10 --time 20ms";
    let [start, later] = [solve, &format!("{solve} A1")].map(|command| home.run(command).out);
    assert!(start.contains("Not proved") && start.contains("proved that South wins"), "{start}");
    assert!(!later.contains("proved that"), "{later}");
    for moves in ["", "B7", "B7 D10"] {
        let run = home.run(format!("solve --holes 12 --time 20ms {moves}").trim());
        assert!(run.out.contains("proved that South wins"), "{}", run.out);
        assert!(run.err.contains("already proved that South wins"), "{}", run.err);
    }
    let each = home.run("solve --holes 12 --time 20ms --each");
    assert!(each.err.contains("by playing B7"));
    let lines = "After B7: not proved in this run, but South wins\nAfter B8: not proved\n";
    assert!(each.out.contains(lines), "{}", each.out);
    assert_eq!(home.run("solve --holes 12 --time 20ms A1").err, "");
}

#[test]
fn a_review_gives_the_proof_as_its_reason_where_no_line_shows_one() {
    let told = Home::new().feed("review - --print --holes 12", "A2").ok();
    assert!(told.contains("B7 is best, because it is proved") && !told.contains("deep"), "{told}");
}

#[test]
fn solve_goes_on_from_its_checkpoint_and_overwrites_no_other_file() {
    let home = Home::new();
    let solve = "solve --variant owela --threads 1 --json --checkpoint proof.bin";
    let (first, second) = (home.run(solve).json(), home.run(&format!("{solve} --verify")).json());
    assert!(first["nodes"].as_u64() > Some(100_000) && second["nodes"].as_u64().unwrap() < 1000);
    assert_eq!((&second["move"], &second["verified"]), (&json!("B6"), &json!(true)));
    home.run("solve --checkpoint proof.bin").refused_with("other rules or another position");

    home.write("moves.txt", "A1 C1");
    home.run("solve --checkpoint moves.txt").refused_with("not a checkpoint");
    assert_eq!(home.run("replay moves.txt --json").json()["moves"], json!(["A1", "C1"]));
    home.run("solve --checkpoint missing/proof.bin").refused_with("cannot write");
}

#[test]
fn a_file_where_moves_are_wanted_is_sent_to_the_viewer() {
    let home = Home::new();
    home.write("moves.txt", "A1 C1");
    home.run("analyse moves.txt").refused_with("moves.txt is a file");
}

#[test]
fn a_checkpoint_of_format_1_is_gone_on_from() {
    let home = Home::new();
    home.write("proof.bin", include_bytes!("../formats/checkpoint-1.bin"));
    let solved =
        home.run("solve --variant owela --holes 6 --checkpoint proof.bin --verify --json").json();
    assert!(solved["nodes"].as_u64().unwrap() < 100 && solved["verified"] == true, "{solved}");
}

#[test]
fn best_wins_the_solved_boards_from_the_winning_side_with_no_time_to_think() {
    for (board, south, north) in [
        ("--holes 8", "level6", "best"),
        ("--holes 10", "level6", "best"),
        ("--variant owela", "best", "level6"),
        ("--variant owela --holes 10", "best", "level6"),
    ] {
        let out = Home::new()
            .run(&format!(
                "play --plain {board} --south {south} --north {north} --movetime 1 --seed 1"
            ))
            .ok();
        assert!(out.contains("Lion won"), "{out}");
    }
}

#[test]
fn a_review_gives_each_move_a_verdict() {
    let record = "start = '0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s'\nmoves = 'A4 D2'";
    let moves = &Home::new().feed("review - --json", record).json()["moves"];
    assert_eq!(
        [&moves[0]["move"], &moves[0]["verdict"], &moves[0]["better"]],
        ["A4", "blunder", "B1"]
    );
    assert_eq!([&moves[0]["proved"], &moves[1]["proved"]], ["loss", "win"]);
    assert_eq!((&moves[1]["verdict"], &moves[1]["better"]), (&json!("best"), &json!(null)));
}

#[test]
fn analyse_ranks_every_move_and_keeps_proofs_apart_from_estimates() {
    let home = Home::new();
    let moves = |arguments: &str| {
        home.run(&format!("{arguments} --json")).json()["moves"].as_array().unwrap().clone()
    };
    // The book proves that the starting position is lost, however short the search time.
    let lost = moves("analyse --movetime 1");
    assert_eq!(lost.len(), 12);
    assert!(
        lost.iter().all(|found| found["proved"] == "loss")
            && lost[0]["chance"].as_f64() > Some(0.0)
    );

    let open = moves("analyze --holes 24 A1 --movetime 30");
    assert!(
        open.iter().all(
            |found| found.get("proved").unwrap().is_null() && found["line"][0] == found["move"]
        )
    );
    assert!(open.is_sorted_by(|a, b| a["chance"].as_f64() >= b["chance"].as_f64()));
    let line = open[0]["line"].as_array().unwrap().iter().map(|hole| hole.as_str().unwrap());
    home.run(&format!("show --holes 24 A1 {}", Vec::from_iter(line).join(" "))).ok();

    let position = "--position '0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s'";
    let won = json!({"move": "A3", "chance": 1.0, "score": null, "proved": "win", "line": ["A3"]});
    assert_eq!(moves(&format!("analyse {position}"))[0], won);
    assert!(
        home.run(&format!("analyse {position}")).ok().contains("A3      100%         wins in 1")
    );
    assert!(moves(&format!("analyse {position} A3")).is_empty());
    assert!(home.run(&format!("analyse {position} A3")).ok().contains("The game is over"));
    home.run("analyse A1 A2").refused_with("move 2 (A2) is illegal");
}

#[test]
fn an_analysis_by_nodes_is_the_same_on_every_run() {
    let home = Home::new();
    let analyse =
        |nodes: u32| home.run(&format!("analyse --holes 16 A1 --nodes {nodes} --json")).json();
    assert_eq!(analyse(30_000), analyse(30_000));
    assert!(analyse(30_000)["depth"].as_u64() > analyse(300)["depth"].as_u64());
    assert_eq!(home.run("analyse --nodes 10 --movetime 10").code, Some(2));
}

#[test]
fn a_move_whose_loss_would_pass_a_third_repetition_is_not_called_lost() {
    let home = Home::new();
    let start = "--direction clockwise --position '0,1,1,0/1,2,0,0/0,0,0,2/0,0,2,1 n 6'";
    let (circle, again) = ("C2 A3 C1 B4 D3 A4 D1 A1 D4 B1 C4", "B2 C3 B3");
    let analyse = format!("analyse {start} {circle} {again} {circle} --movetime 200 --json");
    let analysis = home.run(&analyse).json();
    let found = analysis["moves"].as_array().unwrap().iter().find(|found| found["move"] == "A3");
    assert_eq!(found.unwrap()["proved"], json!(null));
}

/// The node count changes only when the search or its weights do. Such a change must be tested with
/// a match before the number is updated.
#[test]
fn bench_searches_the_same_nodes_on_every_machine() {
    assert_eq!(Home::new().run("bench").ok().lines().last(), Some("Nodes searched: 335715"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    home.run("match random random --variant owela --holes 32 --games 1 --max-moves 1000 --seed 1 --save .").ok();
    for arguments in [
        "replay game-0001.toml --print",
        "completions bash",
        "man",
        "play --plain --south random --north random",
    ] {
        let mut child = home.command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let mut complaints = String::new();
        child.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), complaints.as_str()),
            (Some(0), ""),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_a_game_that_is_stuck_writing_to_a_full_pipe() {
    use std::io::Write;

    use rustix::{
        event::{PollFd, PollFlags, Timespec, poll},
        process::{Pid, Signal, kill_process},
    };

    use crate::terminal::wait_until;

    let bots = "--south random --north random --variant owela --holes 32 --truce 1000000";
    let end = |signal| {
        let (home, (_reader, writer)) = (Home::new(), std::io::pipe().unwrap());
        let mut program = home.command(&format!("play --plain {bots}"));
        let mut child = program.stdout(writer.try_clone().unwrap()).spawn().unwrap();
        let is_full = || {
            let mut pipe = [PollFd::new(&writer, PollFlags::OUT)];
            poll(&mut pipe, Some(&Timespec::default())) == Ok(0)
        };
        wait_until(is_full, || "the game did not fill the pipe".into());
        // `poll` reports a pipe as full when it cannot take a whole page, but a short line may
        // still fit. Fill the remaining space, so that the game's next write blocks.
        std::thread::spawn(move || (&writer).write_all(&[b' '; 1 << 20]));
        kill_process(Pid::from_child(&child), signal).unwrap();
        wait_until(|| child.try_wait().unwrap().is_some(), || "it did not end".into());
    };
    std::thread::scope(|threads| {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            threads.spawn(move || end(signal));
        }
    });
}

#[test]
fn the_manual_page_stands_alone() {
    let manual = Home::new().run("man").ok();
    assert!(!manual.contains("(1)"), "it refers to other pages");
    for words in [".SH FILES", "HUS_HOME", "progress.toml", ".SH \"HUS BENCH\"", "hus perft 6"] {
        assert!(manual.contains(words), "{words}");
    }
}

#[test]
fn flags_are_completed_with_their_values() {
    let script = Home::new().run("completions bash").ok();
    for (flag, values) in [
        ("--variant", "hus owela damara tournament"),
        ("--north", "human random greedy level1"),
        ("--against", "random greedy level1"),
        ("--side", "south north"),
        ("--opening", "usual fair"),
    ] {
        let is_its_case = |(case, _): &(&str, &str)| case.trim() == format!("{flag})");
        let cases = script.lines().tuple_windows().filter(is_its_case).collect_vec();
        assert!(
            !cases.is_empty() && cases.iter().all(|(_, reply)| reply.contains(values)),
            "{flag}"
        );
    }
}

#[test]
fn ascii_holds_for_help_too() {
    for arguments in ["--ascii --help", "--help --ascii", "play --ascii -h", "--ascii man"] {
        let out = Home::new().run(arguments).ok();
        assert!(out.is_ascii() && out.contains("Write only ASCII"), "{arguments}");
    }
}

#[test]
fn every_command_has_examples_completions_and_a_manual() {
    let home = Home::new();
    let (script, manual) = (home.run("completions fish").ok(), home.run("man").ok());
    for command in [
        "play", "practise", "resume", "replay", "review", "learn", "puzzles", "show", "analyse",
        "solve", "proof", "match", "engine", "perft", "bench",
    ] {
        assert!(home.run(&format!("{command} --help")).ok().contains("Example"), "{command}");
        assert!(
            script.contains(&format!("-a \"{command}\""))
                && manual.contains(&format!("HUS {}", command.to_uppercase())),
            "{command}"
        );
    }
    assert!(manual.contains("opening\\-moves") && manual.contains("HUS PROOF CHECK"));
}

#[test]
fn the_networks_stay_small() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/engine/assets/networks");
    let sizes =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    assert!((1..1_200_000).contains(&sizes.sum::<u64>()));
}
