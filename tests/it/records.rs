//! Reading saved games and lists of moves: every file format, and untidy, damaged or hostile files.

use hus::{
    game::Outcome,
    record::Record,
    rules::{Rules, Side, Variant},
};
use proptest::prelude::*;

use crate::support::{Home, any_game, seeded};

const FORMAT_1: &str = include_str!("../formats/game-1.toml");

fn parse(text: impl AsRef<[u8]>) -> Result<Record, hus::record::ReadError> {
    Record::parse(text.as_ref(), &Rules::default())
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// Converts the text of a game in an older format to what format 3 writes for it. Format 3 has
/// every key of the older formats, and always states the lift and the direction.
fn in_format_3(older: &str) -> String {
    let direction =
        if older.contains("direction") { "" } else { "direction = \"anticlockwise\"\n" };
    format!("format = 3\n{}{direction}", with_no_lift(older.split_once('\n').unwrap().1))
}

fn with_no_lift(older: &str) -> String {
    older.replace("filled_inner_holes", "lift_with_capture = false\nfilled_inner_holes")
}

#[test]
fn format_3_opens_whole_however_it_is_edited() {
    let text = include_str!("../formats/game-3.toml");
    assert_eq!(parse(text).unwrap().to_string(), text);
    let edited = text.replace("south = \"Ben\"", "South = Ben").replace("250", "'250'");
    assert_eq!(parse(edited.replace("true\np", "Yes\np").replace('\n', "\r\n")), parse(text));
    let refusal = parse(text.replace("250", "'long'")).unwrap_err().to_string();
    assert_eq!(refusal, "line 19: movetime cannot be \"long\": it must be a whole number");
}

#[test]
fn format_1_opens_whole() {
    let record = parse(FORMAT_1).unwrap();
    assert_eq!(record.to_string(), in_format_3(FORMAT_1));
    assert_eq!(record.name(Side::South), Some("Ana, Ben"));
    assert_eq!(record.game().outcome(), Some(Outcome::Resignation(Side::North)));
    assert_eq!(record.game().rules().lap_limit(), 500);
}

#[test]
fn format_2_opens_whole() {
    let text = include_str!("../formats/game-2.toml");
    let record = parse(text).unwrap();
    assert_eq!(record.to_string(), in_format_3(text));
    assert_eq!(record.game().moves().len(), 4);
}

#[test]
fn a_rules_file_of_format_1_opens_whole() {
    let home = Home::new();
    home.write("rules.toml", include_str!("../formats/rules-1.toml"));
    home.feed("play --plain", "a1").ok();
    assert!(home.games()[0].contains(&with_no_lift(include_str!("../formats/rules-1.toml"))));
}

#[test]
fn untidy_records_read_as_the_clean_one() {
    let untidy = [
        FORMAT_1.replace('\n', "\r\n").into_bytes(),
        FORMAT_1.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{FORMAT_1}").into_bytes(),
        utf16(&FORMAT_1.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(FORMAT_1, u16::to_be_bytes),
        format!("```toml\n{FORMAT_1}```").into_bytes(),
        FORMAT_1.replace(' ', "\u{a0}").into_bytes(),
        FORMAT_1.replace('\n', "\u{2028}").into_bytes(),
        FORMAT_1.replace("Ana, Ben", "Ana,\u{2028}Ben").into_bytes(),
        FORMAT_1.replace("holes = 6", "holes = 0x6").replace("500", "0o7_64").into_bytes(),
        FORMAT_1
            .replace("moves = \"A6 C1", "  MOVES=\" a6  c1 ")
            .replace("[rules]", "[Rules]")
            .into_bytes(),
        FORMAT_1
            .replace("true", "TRUE")
            .replace("\"owela\"", "Owela")
            .replace("\"north\"", "'North '")
            .into_bytes(),
        FORMAT_1
            .replace("holes = 6", "Holes = \"6\"")
            .replace("2026-12-25", "25 Dec 2026")
            .into_bytes(),
        FORMAT_1
            .replace("\"A6 C1\"", "[\"A6\", \"C1\"]")
            .replace("\"Ana, Ben\"", "['Ana', 'Ben']")
            .into_bytes(),
    ];
    for bytes in untidy {
        assert_eq!(parse(&bytes), parse(FORMAT_1), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_name_of_the_game_is_read_however_it_is_typed() {
    for name in ["ǁHūs", "ǁHu\u{304}s", "||hus", "//hus", "Hus", " HUS "] {
        assert_eq!(name.parse(), Ok(Variant::Hus), "{name}");
    }
}

#[test]
fn plain_lists_read_alike() {
    for list in [
        "A1 C1 A2",
        "1. A1 C1 2. A2",
        "1.a1 c1\n2.a2\n",
        "1) A1\n2) C1\n3) A2",
        "A1, C1; A2",
        "Friday's game, round 2\n\nA1 # a fine start\n\nC1\nA2",
        "# B5 would be quieter\nA1\tC1\tA2",
    ] {
        let moves =
            Vec::from_iter(parse(list).unwrap().game().moves().iter().map(ToString::to_string));
        assert_eq!(moves, ["A1", "C1", "A2"], "{list}");
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, words) in [
        ("E5\nC1", "line 1: move 1: \"E5\" is not a hole"),
        ("AA1 C1\nA2", "line 1: move 1: \"AA1\" is not a hole"),
        ("Al\nC1", "line 1: move 1: \"Al\" is not a hole"),
        ("My game\nA1\nCl", "line 3: move 2: \"Cl\" is not a hole"),
        ("A1 C1\n\nA1", "line 3: move 3 (A1) is illegal in ǁHūs 4×8: A1 is empty"),
        ("moves = '''\nA1\nA2'''", "line 3: move 2 (A2) is illegal"),
        ("format = 4\nmoves = 7\nplies = 3", "newer than this program reads"),
        (
            "moves = ''\n[rules]\nlaplimt = 200",
            "line 3: unknown key \"laplimt\": did you mean lap_limit?",
        ),
        (
            "moves = ''\n[rules]\nholes = 7",
            "line 3: holes cannot be \"7\": it must be an even number from 4 to 32",
        ),
        ("holes = 12\nmoves = ''", "belongs under a [rules] heading"),
        (
            "start = '0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0 s'\nmoves = 'A1'\nresult = 'north'",
            "line 3: the result is given as \"north\", but",
        ),
        ("south = 'Ana'", "it has no moves"),
        ("", "there are no moves"),
        ("\u{7f}ELF\0\0\0", "not a text file"),
    ] {
        let message = parse(text).unwrap_err().to_string();
        assert!(message.contains(words), "{text:?} gave {message:?}");
    }
}

#[test]
fn the_game_before_an_illegal_move_is_offered() {
    assert_eq!(parse("A1 C1 A1 C2").unwrap_err().readable_part().unwrap().game().moves().len(), 2);
}

#[test]
fn what_is_too_deep_or_too_large_is_refused() {
    for nesting in [
        format!("moves = {}", "[".repeat(100_000)),
        format!("moves = ''\n{}a = 1", "a.".repeat(100_000)),
    ] {
        assert!(parse(nesting).is_err());
    }
    assert!(parse(" ".repeat(17 << 20)).unwrap_err().to_string().contains("limit of 16 MiB"));
    #[cfg(unix)]
    Home::new().run("replay /dev/zero --print").refused_with("limit of 16 MiB");
}

#[test]
fn what_is_not_moves_has_a_limit_and_the_moves_may_still_be_a_long_list() {
    let list = format!("[{}]", "1,".repeat(60_000));
    let keys: String = (0..20_000).map(|key| format!("key{key} = 1\n")).collect();
    for rest in [format!("x = {list}"), keys, "\n".repeat(60_000), format!("a = b c\nx = {list}")] {
        let message = parse(format!("moves = 'A1'\n{rest}")).unwrap_err().to_string();
        assert!(
            message.contains("limit of 50000 keys, values, signs and lines, apart from its moves")
        );
    }
    for moves in [format!("moves = [{}]", "{a.b=1},".repeat(20_000)), "moves = a\n".repeat(20_000)]
    {
        assert!(parse(moves).unwrap_err().to_string().contains("limit of 50000"));
    }
    let too_many = parse(format!("moves = [{}]", "1,".repeat(1_000_001))).unwrap_err();
    assert!(too_many.to_string().contains("limit of 1000000 moves"));

    let unquoted: String = (0..100).map(|key| format!("note{key} = Ana''' = [{key}\n")).collect();
    let long = format!("{unquoted}Moves = [\n'A1',\n{}]", "'', # a pause\n".repeat(60_000));
    assert_eq!(parse(long), parse("moves = 'A1'"));
}

#[test]
fn text_from_a_file_reaches_the_terminal_only_as_text() {
    let hostile =
        "title = \"\\u001b]0;x\\u0007\"\nsouth = \"\\u001b[2J\\u009b1m\\r../..\"\nmoves = 'A1'";
    let home = Home::new();
    let shown = home.feed("replay - --print", hostile).ok()
        + &home.feed("replay - --print", "A1 \x1b[2J").err;
    assert!(
        shown.contains("[2J") && !shown.contains(|c: char| c.is_control() && c != '\n'),
        "{shown:?}"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn records_round_trip(mut game in any_game(60), name in ".{0,12}", resigns: bool) {
        if resigns {
            game.resign(Side::South);
        }
        let mut record = Record::new(&game);
        record.set_name(Side::North, &name);
        prop_assert_eq!(parse(record.to_string()), Ok(record));
    }

    #[test]
    fn a_list_reads_the_same_with_any_separators(game in any_game(30), gap in "[ ,;\t\n]{1,3}", numbered: bool) {
        prop_assume!(!game.moves().is_empty());
        let item = |(index, hole): (usize, _)| if numbered { format!("{}.{hole}{gap}", index + 1) } else { format!("{hole}{gap}") };
        let list: String = game.moves().iter().enumerate().map(item).collect();
        prop_assert_eq!(Record::parse(list.as_bytes(), game.rules()), Ok(Record::new(&game)));
    }

    #[test]
    fn a_damaged_record_is_refused_in_printable_words_or_can_be_saved_again(
        damage in prop::collection::vec((0..FORMAT_1.len(), any::<u8>()), 1..4),
    ) {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match parse(bytes) {
            Ok(record) => prop_assert_eq!(parse(record.to_string()), Ok(record)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn every_later_key_of_the_older_formats_survives_reading_and_writing() {
    let played_on = include_str!("../formats/game-1-played-on.toml");
    for text in [
        played_on,
        include_str!("../formats/game-1-opening.toml"),
        include_str!("../formats/game-1-tags.toml"),
        include_str!("../formats/game-1-hosted.toml"),
        include_str!("../formats/game-1-clock-series.toml"),
        include_str!("../formats/game-2-clockwise-nama.toml"),
    ] {
        assert_eq!(parse(text).unwrap().to_string(), in_format_3(text));
    }
    let told = Home::new().feed("replay - --print", played_on).ok();
    assert!(told.contains("2. Ben played C2") && told.contains("4. Lion played C1"), "{told}");
}

#[test]
fn a_users_own_keys_do_not_mark_an_opening() {
    let read = |text: &str| Record::parse(text.as_bytes(), &Rules::default()).unwrap();
    for own in [
        "opening = 'Nama'",
        "opening_moves = 'A1 C1'",
        "opening_moves = [1]",
        "helped = 'by Ana'",
        "help = 1",
        "id = 17",
        "other_tags = ['Truce: 9']",
        "undone = 'never'",
        "movetime = '1 s'",
        "earlier_until = [3]",
        "position = 'third'",
        "position = '2,2,2,2,2,2,2,2/2,2,2,2,0,0,0,0/0,0,0,0,2,2,2,2/2,2,2,2,2,2,2,2 s'",
        "holds = 'nothing'",
        "last_played = '2026-12-25T10:00:00Z'",
        "club = { holes = 'many' }",
    ] {
        assert_eq!(read(&format!("{own}\nmoves = 'A1 C1'")), read("moves = 'A1 C1'"), "{own}");
    }
    assert!(read("opening_moves = 9\nmoves = 'A1'").to_string().contains("opening_moves = 1\n"));
}

#[test]
fn every_sample_of_a_saved_game_survives_as_move_text() {
    for text in [
        include_str!("../formats/game-1.toml"),
        include_str!("../formats/game-1-opening.toml"),
        include_str!("../formats/game-1-played-on.toml"),
        include_str!("../formats/game-1-hosted.toml"),
        include_str!("../formats/game-2.toml"),
    ] {
        let record = parse(text).unwrap();
        assert_eq!(parse(record.to_move_text()), Ok(record));
    }
}
