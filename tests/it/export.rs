//! `hus export`. The page is driven in a browser by `.ci/page/exported.js`.

use std::fs;

use hus::{record::Record, rules::Rules};

use crate::support::Home;

const STUDIED: &str = include_str!("../formats/game-2.toml");
const HOSTILE: &str = r#"[Title "</title><script>alert(1)</script>"]
[South "<img src=x onerror=alert(1)> &amp;"]
[North "</script><!--"]
A1 {</span></svg><script>alert(1)</script>} C1"#;

#[test]
fn text_and_a_saved_game_read_back_whole() {
    let home = Home::new();
    home.feed("export - game.txt", STUDIED).ok();
    home.run("export game.txt game.TOML").ok();
    assert_eq!(
        home.read("game.TOML"),
        Record::parse(STUDIED.as_bytes(), &Rules::default()).unwrap().to_string()
    );
    assert!(home.read("game.txt").starts_with("[Variant \"hus\"]\n[Holes \"8\"]\n"));
    assert_eq!(
        home.run("replay game.txt --json").json()["moves"],
        serde_json::json!(["A5", "C2", "B8", "C1"])
    );
    let printed = home.run("replay game.txt --print").ok();
    assert!(printed.contains("Note: a quiet start"), "{printed}");
    assert!(printed.contains("Marked as a dubious move."), "{printed}");
    assert!(home.games().is_empty());
}

#[test]
fn nothing_is_replaced_unasked_or_written_in_part() {
    let home = Home::new();
    home.write("game.txt", "A1 C1");
    home.run("export game.txt game.txt").refused_with("add --force");
    home.feed("export - game.txt --force", "A1 A1").refused_with("illegal");
    assert_eq!(home.read("game.txt"), "A1 C1");
    home.run("export game.txt game.pdf")
        .refused_with("must end in .html, .svg, .txt, .pgn or .toml");
    home.run("export game.txt game.svg --move 3").refused_with("from 0 to 2");
    home.run("export game.txt game.html --move 1").refused_with("--move is for a picture");
    home.run("export game.txt nowhere/game.html").refused_with("there is no folder");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_picture_shows_the_position_asked_for() {
    let home = Home::new();
    for (flag, moves) in [("", "A5 C2 B8 C1"), ("--move 0", ""), ("--move 1", "A5")] {
        home.feed(&format!("export - board.svg --force {flag}"), STUDIED).ok();
        let state = home.run(&format!("show {moves} --json")).json();
        let board = state["position"].as_str().unwrap().split(' ').next().unwrap().to_owned();
        let expected = Vec::from_iter(board.rsplit('/').flat_map(|row| row.split(',')));
        let svg = home.read("board.svg");
        let count = |pit: &str| {
            pit.split("</text>")
                .next()
                .unwrap()
                .rsplit('>')
                .next()
                .unwrap()
                .parse()
                .unwrap_or(0)
                .to_string()
        };
        assert_eq!(Vec::from_iter(svg.split("data-hole").skip(1).map(count)), expected);
        assert_eq!(svg.contains("a quiet start"), moves == "A5");
    }
}

#[test]
fn a_picture_of_any_board_has_every_hole_and_fits_a_sheet_of_paper() {
    let home = Home::new();
    for holes in [4, 8, 12, 16, 18, 32] {
        home.feed(&format!("export - board.svg --force --holes {holes}"), "A1").ok();
        let svg = home.read("board.svg");
        let centimetres = |name: &str| {
            let value = svg.split([' ', '=', '"']).skip_while(|word| *word != name).nth(2);
            value.unwrap().parse::<f64>().unwrap() * 2.54 / 96.0
        };
        assert_eq!(svg.matches("data-hole").count(), 4 * holes);
        assert!(centimetres("width") <= 18.0 && centimetres("height") <= 24.0, "{holes}");
    }
}

#[test]
fn the_start_is_drawn_without_any_moves_but_a_game_is_never_written_over_by_it() {
    let home = Home::new();
    home.run("export start.svg --holes 12").ok();
    home.feed("export - empty.svg --holes 12", "\n").ok();
    assert_eq!(home.read("start.svg").matches("data-hole").count(), 48);
    assert_eq!(home.read("empty.svg"), home.read("start.svg"));
    home.write("game.txt", "A1 C1");
    home.run("export game.txt --force").refused_with("name the game and then the file");
    assert_eq!(home.read("game.txt"), "A1 C1");
}

#[test]
fn a_sheet_has_the_rules_of_its_game_and_every_hole_once() {
    let home = Home::new();
    home.run("export sheet.html --sheet --variant owela --holes 20 --direction clockwise").ok();
    let sheet = home.read("sheet.html");
    for words in [
        "Owela 4×20 clockwise",
        "You need 116 beans",
        "on 3 pages",
        "hole, clockwise, round",
        "opposite two holes that both have stones",
    ] {
        assert!(sheet.contains(words), "{words}");
    }
    assert_eq!([sheet.matches("<ellipse").count(), sheet.matches("h.01").count()], [80, 116]);
    home.run("export sheet.svg --sheet").refused_with("write an .html");
}

#[test]
fn a_page_or_a_picture_calls_nobody_you() {
    let home = Home::new();
    home.write("game.toml", "south_player = 'human'\nnorth = 'greedy'\nmoves = 'A5 C2 B8 C1'");
    for out in ["game.html", "game.svg --move 3"] {
        home.run(&format!("export game.toml {out} --review")).ok();
        let text = home.read(out.split(' ').next().unwrap());
        assert!(text.contains("South v Hyena") && text.contains("South's chance"), "{out}");
        assert!(
            ["You played", "Your chance", "· you", "You ahead"].iter().all(|it| !text.contains(it))
        );
    }
}

#[test]
fn a_page_and_a_picture_say_what_is_unusual_about_their_game() {
    let home = Home::new();
    for (game, words) in [
        ("A5 C2", "unfinished"),
        (include_str!("../formats/game-1-clock-series.toml"), "clock "),
        (include_str!("../formats/game-2-clockwise-nama.toml"), "Nama opening"),
        ("[Truce \"3\"] A5 C2", "Played with a truce of 3 moves."),
    ] {
        for out in ["game.html", "game.svg"] {
            home.feed(&format!("export - {out} --force"), game).ok();
            let text = home.read(out).replace("</text>", " ");
            let shown = text
                .split('<')
                .filter_map(|it| it.split_once('>'))
                .map(|it| it.1)
                .collect::<String>();
            assert!(shown.contains(words), "{out}: {words}");
        }
    }
}

#[test]
fn a_link_from_the_page_that_plays_is_read_as_its_game() {
    let (home, link) = (Home::new(), include_str!("../formats/link-1.txt"));
    let game = home.feed("replay - --json", link).json();
    assert_eq!(
        (&game["moves"], &game["south"]),
        (&serde_json::json!(["A5"]), &serde_json::json!(["Ana"]))
    );
    home.feed("replay - --json", &link[..link.len() - 9]).refused_with("the link is damaged");
}

#[test]
fn a_review_is_kept_once_and_leaves_the_players_own_notes() {
    let home = Home::new();
    home.feed("export - once.txt --review", "A5! {mine} C2 B8 C1").ok();
    home.run("export once.txt twice.txt --review").ok();
    let text = home.read("once.txt").replace('\n', " ");
    assert!(
        text.contains("1. A5! {mine – A5 was")
            && text.contains("3. B8? {B8 was a mistake.")
            && text.contains("(3. A8 4. "),
        "{text}"
    );
    assert_eq!(home.read("twice.txt"), home.read("once.txt"));
}

#[test]
fn names_and_notes_stay_text() {
    let home = Home::new();
    for (out, scripts) in [("game.html", 2), ("game.svg", 0)] {
        home.feed(
            &format!("export - {out} {}", if scripts == 0 { "--move 1" } else { "--review" }),
            HOSTILE,
        )
        .ok();
        let text = home.read(out);
        assert_eq!(
            [text.matches("<script").count(), text.matches("</script").count()],
            [scripts; 2]
        );
        assert!(
            !text.contains("<img") && !text.contains("<!--") && text.contains("&amp;amp;"),
            "{text}"
        );
    }
}

#[test]
fn a_page_of_a_hundred_moves_on_12_holes_is_small() {
    let home = Home::new();
    let long_game = (0..).find_map(|seed| {
        home.run(&format!("play --south random --north random --holes 12 --seed {seed} --plain --save game.toml --force")).ok();
        let moves = home.run("replay game.toml --json").json()["moves"].as_array().unwrap().clone();
        Some(Vec::from_iter(moves.get(..100)?.iter().map(|hole| hole.as_str().unwrap())).join(" "))
    });
    home.feed("export - game.html --holes 12", long_game.unwrap()).ok();
    assert!(home.read("game.html").len() < 300_000);
}

#[test]
fn notes_that_were_kept_in_the_library_are_sent_only_when_asked_for_and_while_they_fit() {
    let home = Home::new();
    home.write("game.txt", "A1 C1");
    fs::create_dir_all(home.root().join("games")).unwrap();
    fs::write(home.root().join("games/study-1.toml"), "format = 2\nmoves = 'A1! {mine} C1'")
        .unwrap();
    let sent = toml::Value::from(home.path("game.txt").canonicalize().unwrap().to_str().unwrap());
    fs::write(home.root().join("links.toml"), format!("{sent} = 'study-1.toml'")).unwrap();

    home.run("export game.txt bare.txt").ok();
    home.run("export game.txt noted.txt --notes").ok();
    assert!(!home.read("bare.txt").contains("mine") && home.read("noted.txt").contains("{mine}"));
    let plain = home.feed("replay game.txt --plain", "go 1\n").out;
    assert!(plain.contains("Marked as a good move.\nNote: mine"), "{plain}");

    home.write("game.txt", "A1 C1 A2");
    let changed = home.run("export game.txt later.txt --notes");
    assert!(changed.err.contains("The file has changed") && changed.code == Some(0));
    assert!(!home.read("later.txt").contains("mine"));
}
