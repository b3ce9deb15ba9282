//! Fair openings, the relative strength of the bots, and practice games.

use std::fs;

use hus::{
    bot::{Bot, Strength},
    game::Game,
    rules::{Rules, Side, Variant},
};
use hus_table::opening::Opening;
use itertools::Itertools;
use serde_json::json;

use crate::support::Home;

#[test]
fn a_fair_opening_is_repeated_by_its_seed_recorded_and_never_undone_or_judged() {
    let home = Home::new();
    let out = home.feed("play --plain --opening fair --seed 5 --save game.toml", "undo").ok();
    assert!(
        out.contains("to level the game: B8 D1 B5 D4 A4 C3.")
            && out.contains("no move to take back"),
        "{out}"
    );
    assert_eq!(home.feed("play --plain --opening FAIR --seed 5", "undo").ok(), out);
    assert_ne!(home.feed("play --plain --opening fair --seed 6", "undo").ok(), out);

    let review = home.run("review game.toml --json").json();
    let moves = review["moves"].as_array().unwrap();
    assert!(home.read("game.toml").contains(&format!("opening_moves = {}\n", moves.len())));
    assert!(moves.iter().all(|one| one["opening"] == true && one.get("better").unwrap().is_null()));
    assert_eq!(review["key_moments"], json!([]));
    assert!(home.games().is_empty(), "nobody has played yet");
}

#[test]
fn a_match_marks_its_openings_and_counts_its_different_games() {
    let home = Home::new();
    home.write("openings.txt", "A5 C2 B8\n");
    home.run("match level1 level4 --games 1 --openings openings.txt --save .").ok();
    assert_eq!(home.run("review game-0001.toml --json").json()["moves"][2]["verdict"], "best");
    assert_eq!(home.run("match level2 level2 --games 20 --seed 1 --json").json()["distinct"], 20);
    home.write("openings.txt", "A1\nA2\n");
    let cut_short = home
        .run("match greedy greedy --games 6 --openings openings.txt --max-moves 1 --json")
        .json();
    assert_eq!(cut_short["distinct"], 2);
}

#[test]
fn practice_goes_on_from_scores_in_format_1_and_rates_each_game() {
    let home = Home::new();
    fs::write(home.root().join("progress.toml"), include_str!("../formats/progress-1.toml"))
        .unwrap();
    let first = home.feed("practise --plain", "resign").ok();
    assert!(first.contains("You play North against Meerkat.\nMeerkat watches"), "{first}");
    assert!(first.contains("Meerkat won: you resigned.\nYour rating fell from"), "{first}");
    let second = home.feed("practice --plain", "hint\nresign").ok();
    assert!(second.contains("You play North") && second.contains("does not count"), "{second}");
    assert!(home.feed("practise --plain", "resign").ok().contains("Your rating fell"));

    let chosen = "practise --plain --against level6 --holes 8 --opening usual --side";
    assert!(home.run(&format!("{chosen} south")).ok().contains("South is a proved loss"));
    assert!(!home.run(&format!("{chosen} North")).ok().contains("proved loss"));
}

#[test]
fn an_unfinished_practice_game_is_mentioned_with_the_command_that_resumes_it() {
    let home = Home::new();
    let begin = "practise --plain --side south --opening usual";
    assert!(!home.feed(begin, "B5").ok().contains("unfinished"));
    let out = home.run(begin).ok();
    let (_, command) = out.lines().next().unwrap().split_once("run: hus ").expect(&out);
    assert!(home.feed(command, "last").ok().contains("You played B5"));
}

#[test]
fn todo_names_the_lesson_that_a_lost_game_calls_for() {
    let home = Home::new();
    assert!(home.feed("puzzles --plain", "todo").ok().contains("Play a game."));
    home.feed("play --plain", "a5\nc2\nb8\nc1\na1\nresign").ok();
    let out = home.feed("puzzles --plain", "todo").ok();
    assert!(out.contains("Take the lesson") && out.contains("and type lesson 1"), "{out}");
}

#[test]
fn a_clue_comes_in_steps_and_why_plays_both_moves_out() {
    let game = "play --plain --north random --position '0,0,1,1,3,0/1,5,2,3,3,2/0,1,0,0,4,1/4,0,0,1,4,0 s'";
    let out = Home::new().feed(game, "why\nclue\nclue\nclue\nwhy").ok();
    let steps =
        ["no two moves", "Hint 1 of 3", "Mind your column 5", "\nB5 is best", "South plays B5"];
    assert!(steps.map(|step| out.find(step).expect(&out)).is_sorted(), "{out}");
}

#[test]
fn each_key_moment_in_json_has_two_lines_that_end_as_it_says() {
    let home = Home::new();
    home.write("game.txt", "A5 C2 B8 C1 A1 C5 A8 D2");
    let review = home.run("review game.txt --json").json();
    let (moves, mut game) = (review["moves"].as_array().unwrap(), Game::new(Rules::default()));
    for (number, reviewed) in (1..).zip(moves) {
        let is_key = review["key_moments"].as_array().unwrap().contains(&json!(number));
        assert_eq!(reviewed.get("why").is_some(), is_key);
        for (name, first) in
            [("played", "move"), ("better", "better")].into_iter().filter(|_| is_key)
        {
            let (why, mut line, mover) =
                (&reviewed["why"][name], game.clone(), game.position().turn());
            assert_eq!(why["line"][0], reviewed[first]);
            for hole in why["line"].as_array().unwrap() {
                line.play(hole.as_str().unwrap().parse().unwrap()).unwrap();
            }
            let [after, before] = [&line, &game].map(|it| i64::from(it.position().total(mover)));
            assert_eq!(why["stones"], after - before);
        }
        game.play(reviewed["move"].as_str().unwrap().parse().unwrap()).unwrap();
    }
    assert_ne!(review["key_moments"], json!([]));
}

#[test]
fn a_lost_bot_offers_to_resign_to_a_person_only() {
    let rout = "--position '0,0,0,0,0,0,2,2/0,0,0,0,0,0,0,0/3,3,3,3,3,3,3,3/2,2,2,2,2,2,2,2 n 20'";
    let out = Home::new().feed(&format!("play --plain --north level2 {rout}"), "accept").ok();
    assert!(
        out.contains("offers to resign") && out.contains("You won: Springbok resigned."),
        "{out}"
    );
    let bots = Home::new()
        .run(&format!("play --plain --south best --movetime 1 --north level2 {rout}"))
        .ok();
    assert!(!bots.contains("resign"), "{bots}");
    assert!(Home::new().feed("play --plain --north level2", "accept").ok().contains("no offer"));
}

#[test]
fn each_level_beats_the_one_below_and_can_be_beaten_by_it() {
    let ladder = ["greedy", "level1", "level2", "level3", "level4", "level5", "level6"];
    // The two highest levels are slow on the longer board.
    for (holes, rungs) in [(8, 6), (12, 4)] {
        // Dealing a fair opening takes longer than a game, so every match gets the same ones.
        let (home, rules) = (Home::new(), Rules::with_holes(Variant::Hus, holes).unwrap());
        let deal = |seed| Opening::Fair.deal(rules, seed).moves().iter().join(" ");
        home.write("openings.txt", (0..25).map(deal).join("\n"));
        for (below, bot) in ladder.into_iter().tuple_windows().take(rungs) {
            let flags = "--openings openings.txt --games 100 --seed 1 --parallel 2 --json";
            let result = home.run(&format!("match {bot} {below} --holes {holes} {flags}")).json();
            let score = result["score"].as_f64().unwrap();
            assert!((0.58..0.88).contains(&score), "{bot} on {holes}: {score}");
        }
    }
}

#[test]
fn the_weak_levels_vary_their_games_from_the_usual_start_and_south_wins_its_share() {
    for strength in [Strength::Level2, Strength::Level3] {
        let play = |seed| {
            let (mut game, mut bot) = (Game::new(Rules::default()), Bot::new(strength, seed));
            while let Some(hole) = bot.choose(&game) {
                game.play(hole).unwrap();
            }
            game
        };
        let games = Vec::from_iter((0..400).map(play));
        let winners = games.iter().map(|game| game.outcome().unwrap().winner());
        let south = winners.filter(|&winner| winner == Some(Side::South)).count();
        assert!((100..=300).contains(&south), "{strength}: {south}");
        assert!(games.iter().map(Game::moves).unique().count() >= 300, "{strength}");
    }
}
