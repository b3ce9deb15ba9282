//! Learning, puzzles, play, replay and review line by line, as with a screen reader.

use crate::support::Home;

const RULES_COURSE: &str = include_str!("../../crates/table/assets/lessons/rules.toml");
const STRATEGY_COURSE: &str = include_str!("../../crates/table/assets/lessons/strategy.toml");
const POSITION: &str = "--position '2,0,0,3/0,1,0,2/0,5,0,1/2,0,2,0 s'";

/// Returns the input that completes `course`: each answer on its own line, followed by a blank line
/// to go on.
fn answers(course: &str) -> String {
    let answers = course.lines().filter_map(|line| line.strip_prefix("answer = "));
    answers.map(|answer| format!("{}\n\n", answer.trim_matches('"'))).collect()
}

fn has_a_grid(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("A  "))
}

/// Returns the program's reply to `line`, in a game that starts from [`POSITION`].
fn answer_to(line: &str) -> String {
    let out = Home::new().feed(&format!("play --plain --board off {POSITION}"), line).ok();
    out.split_once("South to move.\n").unwrap().1.trim_end().into()
}

#[test]
fn both_courses_can_be_finished_and_lead_on_to_a_practice_game() {
    let home = Home::new();
    let first =
        home.feed("learn --plain", format!("{}practise\nresign", answers(RULES_COURSE))).ok();
    for words in
        ["cows", "Lesson 1. Sowing", "You know the rules", "against Hyena", "review --plain"]
    {
        assert!(first.contains(words), "no {words} in {first}");
    }
    let second = home.feed("--plain learn", answers(STRATEGY_COURSE)).ok();
    assert!(
        second.contains("Lesson 9.")
            && second.contains("Type practise")
            && !second.contains("myth")
    );
    for out in [first, second] {
        assert!(!out.contains("Not yet") && !out.contains("No:") && !has_a_grid(&out), "{out}");
    }
    let list = home.feed("learn --plain", "lessons").ok();
    assert_eq!(list.matches(", done.").count(), 17, "{list}");
}

#[test]
fn a_lesson_explains_a_wrong_try_and_withholds_what_the_screen_withholds() {
    let typed =
        "lesson 4\ncaptures\npreview a5\na1\nb5\nhint\nlesson 99\nlesson 9\ncaptures\nb5\nmine";
    let out = Home::new().feed("learn --plain", typed).ok();
    assert_eq!(out.matches("would give the answer away").count(), 2, "{out}");
    for words in [
        "Not yet. A1 captures nothing",
        "No: B5",
        "Play A5.",
        "from 1 to 17",
        "B5 takes 4",
        "Press Enter.\nSouth.",
    ] {
        assert!(out.contains(words), "no {words} in {out}");
    }
}

#[test]
fn each_question_gets_just_its_answer() {
    for (line, answer) in [
        ("hole b2", "5 stones in B2."),
        ("B1?", "B1 is empty."),
        ("row a", "Row A: 2 in A1 and 2 in A3."),
        ("column four.", "Column 4: 1 in B4, 2 in C4 and 3 in D4."),
        ("hole B two", "5 stones in B2."),
        ("mine", "South. Row A: 2 in A1 and 2 in A3. Row B: 5 in B2 and 1 in B4."),
        (
            "aims a1",
            "Aimed after A1: B4 at B2.\nA1 leaves 3 inner holes filled (2 safe), 0 outer holes playable, and 1 aimed.",
        ),
        ("score\nrepeat\nrepeat", ["South has 10 stones, and North 8."; 3].join("\n").as_str()),
        ("what", "No: that is not a hole, like B5, or a command. Type help for the commands."),
        ("moves", "Playable: 2 in A1, 2 in A3 and 5 in B2."),
        ("score", "South has 10 stones, and North 8."),
        ("captures", "A3 takes 5 from column 4, and loses the game."),
        ("threats", "North could capture 5 with D1.\nIn danger: column 2."),
        ("after a1", "After A1: South. Row A: 1 in A2 and 1 in A4. Row B: 0, 5, 1, 2."),
        ("last", "No move has been played yet."),
        ("column 5", "No: give a column from 1 to 4."),
        ("row e", "No: the rows are A, B, C and D, and the columns have numbers."),
    ] {
        assert_eq!(answer_to(line), answer, "{line}");
    }
    assert!(answer_to("hole a5").starts_with("No: "));
    assert!(answer_to("rules").contains("anticlockwise") && answer_to("help").contains("column 5"));
    assert!(answer_to("a one\nlast").ends_with("\n1. South played A1: 2 laps, ends in B3."));
    assert!(answer_to("a 1\nundo").contains("Back to before move 1."));
}

#[test]
fn the_board_is_a_grid_words_or_given_only_on_request() {
    let game =
        |flags: &str, typed: &str| Home::new().feed(&format!("play --plain {flags}"), typed).ok();
    let start = "South. Row A: 2 in every hole. Row B: 0, 0, 0, 0; 2, 2, 2, 2.";
    assert!(has_a_grid(&game("", "a1")) && !game("", "a1").contains("Row A"));
    assert_eq!(game("--board words", "a1\nc1").matches("Row A").count(), 3);
    assert!(game("--board words", "").contains(start) && game("", "board words").contains(start));
    assert_eq!(game("--board off", "a1\nboard\nc1").matches("Row A").count(), 1);
    assert_eq!(game("", "board off\na1\nc1").matches("\nA  ").count(), 1);
    assert!(game("--board words --holes 12", "").contains(". From column 9: 2, 2, 2, 2."));
}

#[test]
fn puzzles_are_solved_and_scored_as_on_the_screen() {
    let table = include_str!("../../crates/table/assets/themed-puzzles.tsv");
    let answer = table.lines().nth(1).unwrap().split('\t').nth(4).unwrap();
    let home = Home::new();
    let out = home.feed("puzzles --plain", format!("captures\n{answer}\n\nhint\nthemes")).ok();
    for words in [
        "Puzzle 241",
        "give the answer away",
        "Solved",
        "only defence",
        " leaves North",
        "1 of 400 solved",
    ] {
        assert!(out.contains(words), "no {words} in {out}");
    }
    let hint = home.feed("puzzles --plain", "puzzle 1\nhint").ok();
    let hole = hint.lines().last().unwrap().strip_suffix(" wins at once.").unwrap();
    let out = home.feed("puzzles --plain", format!("puzzle 1\n{hole}\nthemes")).ok();
    assert!(out.contains("North has no move left") && out.contains("Win in 1: 1 of 48"), "{out}");
}

#[test]
fn the_latest_game_is_replayed_reviewed_and_made_into_puzzles() {
    let home = Home::new();
    home.run("review --plain").refused_with("no saved game yet");
    home.feed("play --plain", "a5\nc2\nb8\nc1\na1\nresign").ok();
    let replay = home.feed("replay --plain", "\nnext\nback\nback\nback\nend\nnext\ngo 9\nb5").ok();
    for words in [
        "5 moves.",
        "2. North played C2",
        "At the start",
        "nothing before",
        "nothing after",
        "0 to 5",
        "only while a key moment",
    ] {
        assert!(replay.contains(words), "no {words} in {replay}");
    }
    assert!(!replay.contains("Row A") && !has_a_grid(&replay));

    let unreviewed = home.feed("replay --plain", "moment 99\nmoment 2").ok();
    assert!(unreviewed.contains("give a moment from 1 to") && unreviewed.contains("Moment 2,"));
    assert!(!unreviewed.contains("Moment 1,"), "{unreviewed}");

    let review = home.feed("review --plain", "moment\nhint\ngo 1").ok();
    let better = &review.split_once("Better was ").unwrap().1[..2];
    let found = home.feed("review --plain", format!("moment 1\n{better}")).ok();
    assert!(found.contains(&format!("Yes: {better} is the best move")), "{found}");
    assert!(home.feed("puzzles --plain", "mistakes").ok().contains("Find a better move"));
    home.feed("replay - --plain", "a1").refused_with("standard input");
}

#[test]
fn plain_alone_lists_commands_that_all_run() {
    let home = Home::new();
    home.feed("play --plain", "a1").ok();
    let guide = home.run("--plain").ok();
    let commands =
        Vec::from_iter(guide.lines().filter_map(|line| line.strip_prefix("hus ")?.split_once(':')));
    assert_eq!(commands.len(), 8);
    let is_built = |command: &str| cfg!(feature = "ssh") || !command.starts_with("host");
    for (command, _) in commands.iter().rev().filter(|(command, _)| is_built(command)) {
        assert!(home.feed(command, "help").ok().contains("You can ask for"), "{command}");
    }
}

#[test]
fn a_board_style_is_checked_and_may_follow_a_flag_before_the_command() {
    let out = Home::new().feed("--plain play --board words", "board plaid").ok();
    assert!(out.contains("4 by 8") && out.contains("Row A: 2 in every hole."), "{out}");
    assert!(out.ends_with("No: the board can be grid, words or off.\n"), "{out}");
}

#[test]
fn side_lines_and_their_notes_are_heard_and_entered() {
    let home = Home::new();
    home.write("study.txt", "A1 C1 (C2 {safer} A2) (D3) A2");
    let typed = "side\nnext\nnext\nside 3\nside 1\nnext\nnext\ngame\nside 2";
    let heard = home.feed("replay --plain study.txt", typed).ok();
    let mut rest = heard.as_str();
    for words in [
        "no side line starts here",
        "There are 2 side lines. Type side 1 for C2 as move 2. Type side 2 for D3 as move 2.",
        "give a side line from 1 to 2",
        "In a side line.",
        "2. North played C2",
        "Note: safer",
        "3. South played A2",
        "The side line ends here.",
        "nothing after this",
        "In the game again.",
        "2. North played C1",
        "2. North played D3",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words} in {heard}")).1;
    }
}
