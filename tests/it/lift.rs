//! Games with the lift from the command line: how they are told, saved and read.

use crate::support::Home;

/// Checks the rule in the saved game `g.toml`, and in the move text that is exported from it.
fn assert_lift_when_saved_and_exported(home: &Home, expected: bool) {
    home.run("export g.toml g.txt").ok();
    for file in ["g.toml", "g.txt"] {
        let read = home.run(&format!("replay {file} --json")).json();
        assert_eq!(read["rules"]["lift_with_capture"], expected, "{file}");
    }
}

#[test]
fn the_lift_is_told_lap_by_lap_and_is_kept_with_the_game() {
    let home = Home::new();
    let position = "2,3,2,2,1,2/0,2,0,0,2,0/0,1,0,0,1,0/2,0,0,0,3,0 s";
    let play =
        format!("play --plain --lift-with-capture true --position '{position}' --save g.toml");
    let out = home.feed(&play, "rules\na5\nlaps\n").ok();
    assert!(out.contains("Lift your own stones where you landed") && !out.contains("stones stay"));
    assert!(out.contains("capture 3 from C5 and D5, and lift B5's 2 too"), "{out}");
    assert_lift_when_saved_and_exported(&home, true);
}

#[test]
fn the_rules_that_are_told_line_by_line_are_exact_for_the_game() {
    for (flags, direction, own_stones) in [
        ("", "anticlockwise", "Your own stones stay where you landed."),
        ("--direction clockwise --lift-with-capture true", "clockwise", "and sow them too."),
    ] {
        let out = Home::new().feed(&format!("play --plain {flags}"), "rules\n").ok();
        assert!(out.contains(&format!("one to a hole, {direction}, round")), "{out}");
        assert!(out.contains(own_stones) && !out.contains("unless you play with"), "{out}");
    }
}

#[test]
fn a_game_from_before_the_lift_is_read_without_it_whatever_the_rules_file_says() {
    let home = Home::new();
    home.write("rules.toml", "lift_with_capture = true");
    home.write("g.toml", include_str!("../formats/game-2.toml"));
    assert_lift_when_saved_and_exported(&home, false);
}

#[test]
fn a_list_may_state_the_lift_as_the_manual_names_it() {
    let home = Home::new();
    for (rules, is_lifted) in [("with the lift", true), ("without the lift", false)] {
        home.write("rules.toml", format!("lift_with_capture = {}", !is_lifted));
        for heading in [
            format!("Hus 4x6 {rules}"),
            format!("Rules: 4x6, {}", rules.replace("the ", "")),
            format!("Holes: 6\nLift: {is_lifted}"),
            format!("Hus 4x6, with the lift: {is_lifted}"),
            format!("Holes: 6, South: Ana, North: Ben, Lift: {is_lifted}"),
            format!("Hus 4x6 {rules} anticlockwise"),
            format!("Rules: hus 4x6 {rules} and truce 0"),
        ] {
            let read = home.feed("replay - --json", format!("{heading}\n1. B4 C1")).json();
            assert_eq!(read["rules"]["lift_with_capture"], is_lifted, "{heading}");
        }
    }
    assert!(home.feed("replay - --json", "With the lift: no\nA1").json()["title"].is_null());
    home.feed("replay - --json", "A1 D2\nLift: yes").refused_with("must stand above the moves");
    for rules in [
        "lifting",
        "with the lift off",
        "with the lift (no)",
        "not with the lift",
        "we don't play with the lift",
    ] {
        home.feed("replay - --json", format!("Rules: hus, {rules}\nA1"))
            .refused_with("is not understood");
    }
}

#[test]
fn the_name_of_rules_with_the_lift_says_so_and_reads_back() {
    let home = Home::new();
    let flags = "--variant owela --direction clockwise --lift-with-capture true";
    let name = "Owela 4×8 clockwise with the lift";
    let out = home.feed(&format!("play --plain --unicode {flags}"), "").ok();
    assert!(out.contains(name) && !out.contains("adjusted"), "{out}");
    let rules = |flags: &str, text: &str| {
        home.feed(&format!("replay - --json {flags}"), text).json()["rules"].clone()
    };
    assert_eq!(rules("", &format!("{name}\nA1")), rules(flags, "A1"));
}

#[test]
fn moves_that_are_legal_only_with_the_lift_are_told_so() {
    let text = "Rules: hus 4x8\nWe pick up our own stones too\nA1 D2 A7 D5 B6 C6";
    let advice =
        "With the lift, the moves would fit ǁHūs 4×8: try --variant hus --holes 8 --lift-with";
    Home::new().feed("replay - --json --unicode", text).refused_with(advice);
}

#[test]
fn another_board_that_fits_by_chance_does_not_hide_the_lift() {
    let text = "A2 D5 A3 C3 A1 C7";
    let read = || Home::new().feed("replay - --json --unicode", text);
    read().refused_with("The moves would fit ǁHūs 4×10");
    read().refused_with("With the lift, the moves would fit ǁHūs 4×8: try");
}

#[test]
fn a_title_that_mentions_the_lift_is_not_read_without_it_in_silence() {
    let (home, moves) = (Home::new(), "1. B4 C1");
    for title in [
        "Hus 4x6, Ana v Ben with the lift",
        "Hus 4x6, lifting own stones",
        "Hus 4x6 with the lift (off)",
        "Hus 4x6 with the lift - no",
        "Hus 4x6 not with the lift",
        "Rules: hus 4x6\nAna v Ben with the lift",
        "Rules: hus 4x6\nLift: Ben's mother drives",
    ] {
        let text = format!("{title}\n{moves}");
        home.feed("replay - --json", &text).refused_with("--lift-with-capture true");
        let read = home.feed("replay - --json --lift-with-capture true", &text).json();
        assert_eq!(read["rules"]["lift_with_capture"], true);
    }
    home.feed("replay - --json --unicode", "Owela club night, with the lift\nA1 D2 A7 D5")
        .refused_with("Owela 4×8 with the lift");
}
