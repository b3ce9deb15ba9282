//! Score sheets, messages and other lists of moves, as people write them.

use std::{fs, path::Path};

use hus::{
    game::Outcome,
    record::{ReadError, Record},
    rules::{Rules, Side},
};
use itertools::Itertools;

use crate::support::Home;

fn parse(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    Record::parse(text.as_ref(), &Rules::default())
}

/// Formats a record's rules, moves and result as in `tests/cases/files/expected.tsv`.
fn reading(record: &Record) -> String {
    let game = record.game();
    let result = game.outcome().map_or("", |outcome| match outcome.winner() {
        Some(Side::South) => "south",
        Some(Side::North) => "north",
        None => "draw",
    });
    format!(
        "{} {}\t{}\t{result}",
        game.rules().variant(),
        game.rules().holes(),
        game.moves().iter().join(" ")
    )
}

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/files").join(name))
        .unwrap()
}

/// Converts `text` to a saved game and back to move text with `hus export`. Returns that move text,
/// and what was written to standard error while `text` was read.
#[track_caller]
fn exported(text: &str) -> (String, String) {
    let home = Home::new();
    let saved = home.feed("export - saved.toml --unicode", text);
    assert_eq!(saved.code, Some(0), "{}", saved.err);
    assert_eq!(home.run("export saved.toml out.txt").err, "");
    (home.read("out.txt"), saved.err)
}

#[track_caller]
fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(parse(text).map(|record| reading(&record)).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn each_sample_file_has_its_right_reading() {
    let table = sample("expected.tsv");
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect_vec();
    assert_eq!(rows.len(), 47);
    for (name, expected) in rows {
        let read = parse(sample(name));
        match expected.strip_prefix("refused\t") {
            Some(words) => assert!(read.unwrap_err().to_string().contains(words.trim()), "{name}"),
            None => assert_eq!(reading(&read.unwrap()), expected, "{name}"),
        }
    }
}

#[test]
fn rules_are_found_however_they_are_stated() {
    assert_all_read_as(
        "owela 12\tA1 C1\t",
        &[
            "[variant “Owela”] [Holes 12] 1. A1 C1",
            "Variant: Owela\nHoles: 12\nA1 C1",
            "variant = owela\nholes = 12\n\nA1 C1",
            "Variant: owela, holes: 12\nA1 C1",
            "Rules: Owela on 4 × 12\nA1 C1",
            "Game: owela\nBoard: 4x12\nA1 C1",
            "South: Ana, Variant: owela, Board: 4x12\nA1 C1",
            "South,Ana,,Variant,Owela\nNorth,Ben,,Holes,12\nMove,South,North\n1,A1,C1",
            "South: Ana, Board: owela 4x12\nA1 C1",
            "Ana v Ben, Owela (12 holes)\nA1 C1",
            "Owela\n4x12\nA1 C1",
            "A game of Owela, on the board with 48 holes\nA1 C1",
            "# Owela 4x12\nA1 C1",
            "Club night Owela 4x12 final\nA1 C1",
            "Rules: owela not clockwise 4x12\nA1 C1",
            "Variant,owela,\nHoles:,12,\nMove,South,North\n1,A1,C1",
            "hus: disk full. The game was: [Variant \"owela\"] [Holes \"12\"]  1. A1 2. C1",
            "hus: cannot save in /x: disk full. The game was Owela 4×12: A1 C1",
        ],
    );
    assert_all_read_as(
        "hus 8\tA1 C1\t",
        &[
            "Tournament final\nA1 C1",
            "Damara v Ben\nA1 C1",
            "4x100 relay day\nA1 C1",
            "Result: a surprise\nA1 C1",
            "South wins\nA1 C1",
            "Title: The B5 opening\nA1 C1",
            "Ana v Ben\n* * *\n* A1\n* C1",
            "# not Owela\nA1 C1",
            "Game: tournament final\nA1 C1",
            "[Variant \"Standard\"] A1 C1",
            "{draft\nA1 C1",
            "Final: 2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s\nA1 C1",
        ],
    );
    assert_all_read_as("damara 10\tA1\t", &["Damara 4x10\nA1", "Damara rules, 10 holes\nA1"]);
    // The title mentions Owela, but B5 starts empty in Owela, so the list is read as ǁHūs.
    assert_all_read_as("hus 8\tB5\t", &["Owela\nB5"]);
    assert_all_read_as("hus 12\tA12\t", &["Tried the big 4x12 today\nA12"]);
    assert_eq!(parse("Hus 4x8 with a truce of 2 moves\nA1").unwrap().game().rules().truce(), 2);
    assert_eq!(parse("Rules: not clockwise, truce: 2\nA1").unwrap().game().rules().truce(), 2);
    assert_eq!(parse("Truce: 2\nLap limit: 200\nA1").unwrap().game().rules().lap_limit(), 200);
}

#[test]
fn sheets_of_any_layout_read_alike() {
    assert_all_read_as(
        "hus 8\tA1 C1 A2 D1\t",
        &[
            "No.\tAna\tBen\n1\tA1\tC1\n2\tA2\tD1\n3\t\t\n",
            "Move,Player,Hole\n1,Ana,A1\n2,Ben,C1\n3,Ana,A2\n4,Ben,D1",
            "| Move | South | North |\n|---|---|---|\n| 1 | A1 | C1 |\n| 2 | A2 | D1 |",
            "Ana: A1\nBen: C1\nAna: A2\nBen: D1",
            "[12/03/2026, 19:02:30] Ana: A1\n[12/03/2026, 19:03:01] Ben: C1\n3/12/26, 7:04 PM - Ana: A2\n19:05 Ben: D1",
            "> Friday\n> 1. A1 $1 C1 $14\n> 2. A2 D1",
            "Move,Ana,Ben,Comment\n1,A1,C1,\"B5 was better, I think\"\n2,A2,D1,",
            "No;Player;Hole;Captured;Notes\n1;South;A1;0;\n2;North;C1;5;ok\n3;South;A2;0;\n4;North;D1;0;",
            "Move South North Comment\n1    A1    C1    A2 was better\n2    A2    D1",
            "Move,South,North,Better\n1,A1,C1,B5\n2,A2,D1,D2",
            "#,Comment,Hole\n1,\"two\nlines, B5 too\",A1\n2,,C1\n3,,A2\n4,1-0,D1",
            "Zug;Ana;Ben;Kommentar\n1;A1;C1;B5 war besser\n2;A2;D1;",
            "Move South North\n1 A1 C1\n \n2 A2 D1\n ",
            "|Move|South|North|\n|-|-|-|\n|1|A1|C1|\n\n2. A2 D1",
            "Move,South,North,Comment\n,,,B5 is usual\n1,A1,C1,A3\n2,A2,D1,",
            "Move,South,North\n1,A1,C1\n# 2,B5,D2\n2,A2,D1",
            "Move,Ana,Ben,Hint\n1,A1,C1,B5\n\n2,A2,D1,B6",
            "Move,North,South\n1,C1,A1\n2,D1,A2",
            "No,South,North,,No,South,North\n1,A1,C1,,21,,\n2,A2,D1,,22,,",
            "Move,South,North,South,North\n1,A1,C1,0,5\n2,A2,D1,0,0",
            "South,North,Comment\nAna,Ben,\nA1,C1,B5 was better\nA2,D1,",
            "No,South,North,No,South,North\n1,A1,C1,2,A2,D1",
            "A1 C1\n\nA2 D1",
            "Comment,Ben,Ana,Move\nB5 is usual,C1,A1,1\n,D1,A2,2",
            "Move,North,South\n1,,A1\n2,C1,A2\n3,D1,",
            "Move,South,North\n1.0,A1,C1\n2.0,A2,D1",
            "Game,Date,Move,South,North\n1,2026-03-12,1,A1,C1\n1,2026-03-12,2,A2,D1",
            "Turn,Name,Pit\n1,Ana,A1\n2,Ben,C1\n3,Ana,A2\n4,Ben,D1",
            "Ana, Ben\nMove,South,North\n1,A1,C1\nMove,South,North\n2,A2,D1",
            "South A1; North C1; South A2; North D1",
            "Ana, [25.12.2026 14:10]\nA1 C1\n\nBen, [25.12.2026 14:11]\nsorry\n\nAna, [25.12.2026 14:12]\nA2 D1",
            "[14:10] <Ana> A1\n[14:11] <Ben> C1\n[14:12] <Ana> A2\n[14:13] <Ben> D1",
            "A1 C1 A2 D1\nWinner draws next opponent",
            "Result: drawn-out fight\nA1 C1 A2 D1",
            "1;Ana;A1\n2;Ben;C1\n3;Ana;A2\n4;Ben;D1",
            "Ana: A1, your turn\nBen: ok\nBen: C1 {I feared A2}\nAna: A2 :)\nBen: D1!",
            "South: A1; North: C1; South: A2; North: D1",
            "1. A1 C1; better was D2\n2. A2 D1 ; D2 was better",
            "1. A1 quiet\n2. C1\nA long pause here.\n3. A2 4. D1\nSouth wins a big capture",
            "```A1 C1```\nA2 D1",
            "A1 C1 # so far\u{2028}A2 D1\n",
            "S: A1 N: C1\nS: A2 N: D1",
            "Move 1: A1\nMove 2: C1\nMove 3: A2\nMove 4: D1",
            "1. A1 1... C1 2. A2 2... D1 *",
            "1. A1\n1. C1\n1. A2\n1. D1",
            "1. A1 C1 A2\n2. D1",
            "Date: some Friday\nStart: 19:30\nRules: as always\nA1-C1 A2-D1",
            "[Date \"????.??.??\"]\n[Site \"Windhoek\"]\n[Result \"*\"]\nMoves: A1 C1 A2 D1",
        ],
    );
    assert_eq!(
        parse("Club night;;\nSouth: Ana;;\nHoles: 12;;\n1;A1;C1").unwrap(),
        parse("Club night\nSouth: Ana\nHoles: 12\nA1 C1").unwrap()
    );
}

#[test]
fn the_players_are_found_wherever_they_are_named() {
    for text in [
        "Ana: A1\nBen: C1",
        "Move,Side,Player,Hole\n1,South,Ana,A1\n2,North,Ben,C1",
        "Move,South,North\nName,Ana,Ben\n1,A1,C1",
        "Move,Ana,Ben\nClub,Katutura,Rundu\n1,A1,C1",
        "South:,Ana,,Venue:,Katutura\nNorth:,Ben,,Round:,2\nMove,South,North\n1,A1,C1",
        "South,Ana,1520\nNorth: Ben, 1480\nA1 C1",
        "South,Ana,Club,Windhoek\nNorth,Ben,Rating,1450\nMove,South,North\n1,A1,C1",
        "South,Ana,North,Ben\nA1 C1",
        "South,Ana\nNorth,Ben\nTeam,South,North\nClub,Katutura,Rundu\nMove,South,North\n1,A1,C1",
        "South,Rating,North,Rating\nAna,1500,Ben,1400\nMove,South,North\n1,A1,C1",
        "No,\"South:\",\"North:\"\n3,Ana,Ben\n\nA1 C1",
        "Round\tNorth\tSouth\n3\tBen\tAna\n\t\t\nMove\tSouth\tNorth\n1\tA1\tC1",
        "| White | Black |\n|---|---|\n| Ana | Ben |\n\nA1 C1",
    ] {
        let record = parse(text).unwrap();
        assert_eq!(
            [Side::South, Side::North].map(|side| record.name(side)),
            [Some("Ana"), Some("Ben")],
            "{text}"
        );
    }
}

#[test]
fn a_row_of_clubs_below_the_names_is_not_taken_for_the_players() {
    let (text, _) = exported("Move,South,North\nName,Ana,Ben\nClub,Katutura,Rundu\n1,A1,C1");
    assert!(!text.contains("[South"), "{text}");
    assert!(text.contains("Name, Ana, Ben") && text.contains("Club, Katutura, Rundu"), "{text}");
}

#[test]
fn a_rating_and_a_second_mark_are_kept_and_unknown_rules_are_told() {
    let (text, said) = exported("Rules: Bao\nSouth,Ana,1520\nA1 $1 $5 C1");
    assert!(text.contains("{South,Ana,1520} 1. A1!? {!}"), "{text}");
    assert_eq!(said, "Found no rules in \"Bao\".\n");
}

#[test]
fn a_row_above_the_headings_is_kept() {
    let (text, _) = exported("Name,Ana,,Name,Ben\nMove,South,North\n1,A1,C1");
    assert!(text.contains("[Title \"Name,Ana\"]") && text.contains("{Name,Ben}"), "{text}");
}

#[test]
fn a_result_is_read_in_figures_or_in_words() {
    assert_all_read_as(
        "hus 8\tA1 C1\tnorth",
        &[
            "A1 C1 0–1",
            "A1 C1\nResult: 0:1",
            "Result: 0-1\nA1 C1",
            "A1 C1 resigns",
            "North: Ben\nA1 C1\nBen won.",
            "At the club, Ana v Ben\nA1 C1\nBen won",
            "[Event \"Ana vs. Ben\"] A1 C1 (Ana resigns)",
            "A1 C1\nWinner: North",
            "A1 C1\n0-1 (time)",
            "A1 C1\n**Result:** 0-1",
            "A1 C1\nWinner: North (resignation)",
            "# Ana v Ben\nA1 C1\nBen won",
            "|Move|South|North|\n|-|-|-|\n|1|A1|C1|\n\n0-1",
            "Move,South,North,Result\n1,A1,C1,North",
            "Move,South,North,Comment\n1,A1,C1,\nSouth resigns,,,too tired",
            "Ana v Ben\nZug;Süd;Nord\n1;A1;C1\nBen won",
            "Move,South,North\n1,A1,C1\nResult,0-1,",
            "Move,South (Ana),North (Ben)\n1,A1,C1\nAna resigns",
            "Ben (North) v Ana (South)\nA1 C1\nAna resigns",
            "A1 C1\nWhite lost on time 0-1",
            "A1 C1\nNorth won: South resigned.",
            "Ana: A1\nBen: C1\nAna: I resign",
            "Winner: Ben\nAna: A1\nBen: C1",
            "Move,Ana,Ben,Result\n1,A1,C1,0-1",
            "Move,Player,Hole\n1,Ana,A1\n2,Ben,C1\n3,Ana,resigns",
            "Move,Player,Hole,Result\n1,Ana,A1,\n2,Ben,C1,won",
            "Move,Player,Hole\n1,Ana,A1\n2,Ben,C1\nResult,Ana,resigned",
            "Move,South,North\n1,A1,C1\nResult,lost,won",
            "Ana: A1\nBen: C1\nAna: I forfeit",
            "Ana v Ben\nBen won\nA1 C1",
            "Ana v Ben\nA1 C1\nResult: Ana 0-1 Ben",
            "Move,Ana,Ben\n1,A1,C1\nResult,0-1 to Ben",
            "Move,Ana,Ben\n1,A1,C1\nAna,resigns",
            "Friday\n0-1\n\nA1 C1",
            "A1 C1\n\nA good game\n0-1",
            "South,Ana,,Date,2026-03-12\nNorth,Ben,,Result,0-1\nMove,South,North\n1,A1,C1",
            "White: Tom\nBlack: Ben\nWinner: Ben\nA1 C1",
            "Date,South,North,Result\n2026-03-12,Ana,Ben,0-1\nMove,South,North\n1,A1,C1",
            "Result: 0-1 (South resigned)\nResult: north\nA1 C1",
        ],
    );
    // North resigns, although South is to move.
    assert_all_read_as(
        "hus 8\tA1 C1\tsouth",
        &[
            "Move,South,North\n1,A1,C1\n2,,resigns",
            "Move,Ana,Ben\n1,A1,C1\nResult,,resigned",
            "Move,Player,Hole,Result\n1,Ana,A1,\n2,Ben,C1,resigned",
        ],
    );
    assert_all_read_as("hus 8\tA1 C1\tsouth", &["Game 1\nA1 C1\n\nGame 1 in short\n1-0"]);
    // A table of results does not say which of its games follows.
    assert_all_read_as(
        "hus 8\tA1 C1\t",
        &["South,North,Result\nAna,Ben,0-1\n,,\nCara,Dan,1-0\n\nA1 C1"],
    );
    assert_all_read_as("hus 8\tA1 C1\tdraw", &["A1 C1 ½-½", "A1 C1 1/2-1/2", "A1 C1\nDraw agreed"]);
    let both = parse("South: Ana\nA1 C1 0-1\nAna resigned").unwrap();
    assert_eq!(both.game().outcome(), Some(Outcome::Resignation(Side::North)));
    assert_eq!(parse("Ana v Ben\nA1 Ana won").unwrap().name(Side::North), Some("Ben"));
    assert_eq!(parse("Ana v Ben\nA1 South won").unwrap().name(Side::North), None);
}

#[test]
fn words_in_round_brackets_are_a_note() {
    let braced = parse("A1 {I felt safe} C1 (C2 {risky})").unwrap();
    assert_eq!(parse("1. A1 (I felt safe) C1 (C2 (risky))").unwrap(), braced);
}

#[test]
fn a_position_is_a_start() {
    let position = "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,3 n";
    for text in [
        format!("{position}\n7. C1"),
        format!("[FEN \"{position}\"] C1"),
        format!("{position}\nMove,North,South\n1,C1,A1"),
        format!("The game was ǁHūs 4×4 from {position} 0: C1"),
    ] {
        assert_eq!(parse(&text).unwrap().game().start(), &position.parse().unwrap(), "{text}");
    }
    assert_eq!(parse(position).unwrap().game().position(), &position.parse().unwrap());
}

#[test]
fn what_might_be_another_game_is_refused_with_its_cause() {
    for (text, words) in [
        ("1. A1 C1\n2. A2 D1\n4. A3 D2", "the numbering skips on line 3"),
        ("1;A1;C1\n2;;\n3;A2;D1\n4;A3;D2", "the numbering"),
        ("1. A1 C1\n2. A2 D1\n2. A2 D1", "the numbering falls behind on line 3"),
        ("A1 C1\n5", "\"5\" is not a hole"),
        ("Move,Player,Hole\n1,Ana,A1\n2,Ben,E5", "line 3: move 2: \"E5\" is not a hole"),
        ("Game,South,North,Moves\n1,Ana,Ben,A1 C1", "line 2: a sheet needs a row for each move"),
        ("Move,Ana,Ben\n1,A1,C1\nResult,Ben 1-0 Ana", "name different winners"),
        ("Ana v Ben\nA1 C1\nResult: 1-0 to Ben", "name different winners"),
        ("A1 banana C1", "\"banana\" is not a hole"),
        ("A1 C1\nBetter: A2", "is not a hole"),
        ("Analysis of B5\nC1", "if this line is a title"),
        ("North: A1", "A1 is South's hole"),
        ("A1 C1 1-0 A2", "A2 comes after the result"),
        ("[Result \"1-0\"] A1 C1 0-1", "but also as"),
        ("A1 C1\n[Event \"Next\"]\nA2", "it holds 2 games"),
        ("A1 C1 1-0\nA2 D1 *\nA3", "it holds 3 games"),
        ("Game 1: 1. A1 C1\nGame 2: 1. A2 D1", "it holds 2 games"),
        (
            "Game 1\nA1 C1\nGame 2\nA2 D1",
            "line 3: these words may be a note or another game's title",
        ),
        // These are refused even though their moves would also be legal as a single game.
        ("A1 C1 A2 D1\n\nA8 C2 B6", "line 3: these moves may begin another game"),
        ("A1 C1 A2 D1\n-----\nA8 C2 B6", "line 3: these moves may begin another game"),
        ("Move,Ana,Ben,,Move,Cara,Dan\n1,A1,C1,,1,A5,C2", "blocks of moves side by side"),
        ("No,South,North,No,South,North\n1,A1,C1,3,0-1,\n2,A2,D1,4,,", "side by side"),
        ("1. A1 C1\n\nSouth: Ana\n\n1. A5\n\nSouth: Cara", "line 7: the players stand above"),
        ("A1 C1 A2\n\nA5 C2 B8", "line 3: these moves may begin another game"),
        ("South,North\nA1,C1\nA2,D1\n\nSouth,North\nA5,C2\nB8,", "line 6: these moves may begin"),
        ("1. A1 C1\n\n0-1\n1. A5 C2", "line 3: this result may belong to the game above or"),
        ("Move,Ana,Ben\n1,A1,C1\n,,\nResult,0-1\nMove,Ana,Ben\n1,A5,C2", "line 4: this result may"),
        ("No,Ana,Ben,No,Ana,Ben\n1,A1,C1,3,A3,\n2,A2,D1,4,,", "blocks of moves side by side"),
        ("A1 C1\n[Result \"1-0\"]", "line 2: tags stand above the moves"),
        (
            "Windhoek Owela Club\nA1 C1",
            "give --variant hus --holes 8, or --variant owela --holes 8",
        ),
        ("Ana v Ben (Ben began)\nA1 C1\nAna resigns", "which side is \"Ana\"?"),
        ("A1 C1\nA2 was better", "line 2: move 4: \"was\" is not a hole"),
        ("A1 C1\nTruce: 2", "line 2: this line must stand above the moves"),
        ("A1 C1\nPlayed with Owela rules", "the rules are in doubt"),
        ("Round,Ana,Ben\n1,A1,C1\n4,A2,D1", "the numbering skips"),
        ("A1 C1 A2 Dl good move", "\"Dl\" is not a hole"),
        ("A1 {good C1 A2 {bad} D1", "never closed"),
        ("Move,South,North,Note\n1,A1,C1,\"good\n2,A2,D1,\n", "line 2: a cell is opened with"),
        ("Move,South,Note,North,Note\n\n1,A1,good, quiet,C1,", "line 3: move 2: \"quiet\""),
        ("Ana: A1\nBen: I should not play C1", "line 2: the hole in this message may be a move"),
        ("Ana: A1\nBen: C1 would be bad", "line 2: the hole in this message may be a move"),
        ("Ana: A1\nBen: A2", "A2 is South's hole"),
        ("[9:10] Ana: Owela?\n[9:11] Ana: A1\n[9:12] Ben: C1", "the rules are in doubt"),
        ("[Game \"Owela\"] A1 C1", "the rules are in doubt"),
        ("Ana v Ben\nA1 C1\nBen won 1-0", "the score and the words name different winners"),
        ("Friday {we tried\nA1 C1\nfirst}", "is not a hole"),
        ("Ana: A1\nBen: E1", "\"E1\" is not a hole"),
        ("A1 {good C1", "line 1: a note is opened with {"),
        ("A1\n(A2 C1", "line 2: a side line is opened with ("),
        ("A1 (Bx)", "\"Bx\" is not a hole"),
        ("A1 (I meant A2)", "a note goes in {braces}"),
        ("Ana v Ben\nA1 C1\nCleo won", "line 3: which side is \"Cleo\"?"),
        ("A1 )", "closes nothing"),
        ("(A2) A1", "must follow the move that it replaces"),
        ("A1 (C1)", "move 1 (C1) of a side line is illegal"),
        ("[Variant \"bao\"]\nA1", "variant cannot be \"bao\""),
        ("[Varient \"owela\"]\nA1", "did you mean Variant?"),
        ("Holes: 7\nA1", "holes cannot be \"7\""),
        ("Rules: 4x12\nHoles: 8\nA1", "differ from those stated above"),
        ("Rules: Owella 4x12\nA1", "\"owella\" is not understood"),
        ("Rules: owela, no captures at first\nA1", "\"captures\" is not understood"),
        ("[Result \"suoth\"] A1", "the result is south, north or draw"),
        ("[Setup \"2 2/2 2\"] A1", "a position looks like"),
        ("[Moves \"A1 C1\"]", "stand after the tags"),
        ("A1 C1 A2 x2", "\"x2\" is not a hole"),
        ("The game was ǁHūs 4×8 (adjusted): A1", "adjusted, but not how"),
        ("2,2,2,2/2,2,0,0/0,0,2,2/2,2,2 s", "the rows differ in length"),
        ("movs = 'A1 C1'", "did you mean moves?"),
    ] {
        let message = parse(text).map_or_else(|error| error.to_string(), |record| reading(&record));
        assert!(message.contains(words), "{text:?} gave {message:?}");
    }
}

#[test]
fn a_flag_beats_the_list_and_the_list_beats_the_rules_file() {
    let home = Home::new();
    home.write("rules.toml", "variant = 'damara'\nholes = 16");
    home.write("ten.toml", "holes = 10");
    for (list, flags, rules) in [
        ("Owela 4x12\nA1", "", "Owela 4×12"),
        ("Owela 4x12\nA1", "--holes 6", "Owela 4×6"),
        ("Owela 4x12\nA1", "--variant hus", "ǁHūs 4×12"),
        ("Owela 4x12\nA1", "--rules ten.toml", "Owela 4×10"),
        ("Rules: owela\nA1", "", "Owela 4×8"),
        ("Holes: 12\nA1", "", "Damara 4×12"),
    ] {
        let told = home.feed(&format!("replay - --print --unicode {flags}"), list).ok();
        assert!(told.contains(&format!("North, {rules}")), "{list} {flags}: {told}");
    }
}

#[test]
fn house_rules_stay_under_a_title_that_names_their_game() {
    let home = Home::new();
    home.write("rules.toml", "filled_inner_holes = 6\ntruce = 4");
    let position = |list: &str| home.feed("replay - --json", list).json()["position"].clone();
    for title in ["Hus, Ana v Ben", "# hus game", "Hus 4x8", "# after truce 20 years"] {
        assert_eq!(position(&format!("{title}\nA1 C1")), position("A1 C1"), "{title}");
    }
    assert_ne!(position("Variant: hus\nA1 C1"), position("A1 C1"));
    home.feed("replay - --json", "start = '2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s'\nmoves = 'A1'").ok();
}

#[test]
fn a_list_that_names_no_rules_is_told_which_would_fit() {
    let message = |text| parse(text).unwrap_err().to_string();
    let fits = "The moves would fit ǁHūs 4×12 to 4×16; Owela 4×12 or 4×14; Damara 4×12; Tournament 4×12 to 4×16; Nama 4×12 to 4×16: try --variant hus --holes 12";
    assert!(message("B9 C3 A12 D12 A1").ends_with(fits), "{}", message("B9 C3 A12 D12 A1"));
    assert!(message("Rules: owela\nB9 C3 A12 D12 A1").contains("fit Owela 4×12 or 4×14: try"));
    assert!(!message("Owela 4x8\nB9").contains("fit") && !message("A1 A2").contains("fit"));
}

#[test]
fn what_a_sample_says_besides_its_moves_is_kept() {
    for (name, kept, told) in [
        ("title-with-notes.txt", "[Title \"Ana (South) v Ben (North), with notes\"]", ""),
        ("truce-in-title.txt", "[Truce \"2\"]", "Read as ǁHūs 4×8 (adjusted), from the title.\n"),
        ("board-in-title.txt", "[Holes \"12\"]", "Read as Owela 4×12, from the title.\n"),
        ("remark-wins.txt", "8. D7 {South wins by force}\n", ""),
        (
            "remark-draw.txt",
            "8. D7 {draw?}\n",
            "Kept words as notes, starting with \"draw?\" on line 1.\n",
        ),
        (
            "sheet-comment.csv",
            "D6 {quiet} 3. B8 4. C2 {North lost 9 stones, nearly resigned}\n",
            "",
        ),
        ("sheet-captured.csv", "4. C2\n", "Left out the figures under \"Captured\".\n"),
        ("sheet-two-comments.csv", "3. B8 {risky} 4. C2", ""),
        (
            "names-on-one-line.txt",
            "[South \"Ana\"]\n[North \"Ben\"]",
            "Read \"Ben resigns\" on line 3 as a win for South.\n",
        ),
        ("chat.txt", "[North \"Ben\"]\n\n1. A3 {Ben: sorry, was at work} 2. D6 {Ben: D6 😅}", ""),
        ("semicolon.pgn", "2. D8 {the usual reply}", ""),
        ("percent.pgn", "2. D8 3. A2", "Left out comment lines, starting with line 2.\n"),
        ("evaluation-sign.pgn", "2. D8 {+=}", ""),
        ("braces.pgn", "1. A8 {sad :-\\{} 2. D8", ""),
        ("tags-with-digits.pgn", "\"8\"]\n[P1 \"Ana\"]\n[P2 \"Ben\"]\n[P1Elo \"1500\"]", ""),
        ("bare-quotes.pgn", "\"5th \\\"Open\\\" cup\"]\n[South \"Ana \\\"Ace\\\" K\"]", ""),
        ("unknown-names.pgn", "[Holes \"8\"]\n\n1. A8", ""),
        ("surname-first.pgn", "[South \"Ana Shikongo\"]\n[North \"Ben Garoeb\"]", ""),
        ("note-before-move.pgn", "({Sharper is} 3. A3 {but it is slow.})", ""),
        (
            "clock-comments.pgn",
            "\"300\"]\n[ClockNorth \"298\"]",
            "Left out commands for other programs, starting with \"[%eval 0.3]\".\n",
        ),
        ("other-tags.pgn", "[Site \"Windhoek\"]\n[Round \"3\"]\n[Annotator \"Cara\"]", ""),
        ("own-tables.toml", "2. C1\n", "Left out the key \"reminders\".\n"),
    ] {
        let (text, said) = exported(&sample(name));
        assert!(text.replace(".0\"", "\"").contains(kept), "{name} gave {text}");
        assert_eq!(said, told, "{name}");
    }
}

#[test]
fn a_fault_in_a_side_line_leaves_the_whole_game() {
    let part = parse(sample("bad-side-line.pgn")).unwrap_err().readable_part().cloned();
    assert_eq!(part, parse("A8 D8 A2 C3 {keep me} B8").ok());
}

#[test]
fn one_of_several_games_is_picked_by_its_number() {
    let home = Home::new();
    home.write("two.pgn", sample("two-games.pgn"));
    for command in [
        "replay two.pgn",
        "replay two.pgn --json",
        "review two.pgn --print",
        "export two.pgn x.txt",
    ] {
        home.run(command).refused_with("it holds 2 games: choose one with --game N");
    }
    home.run("resume two.pgn --plain").refused_with("hus export --game N");
    home.run("replay two.pgn --json --game 3").refused_with("there is no game 3");
    let second = home.run("replay two.pgn --json --game 2").json();
    let shown = ["title", "south", "north", "result", "ending"].map(|key| second[key].to_string());
    assert_eq!(shown.join(" "), r#""Round 2" ["Cara"] ["Dan"] "north" null"#);
    assert_eq!(home.run("review two.pgn --json --game 1").json()["moves"], serde_json::json!([]));
    home.run("export two.pgn one.toml --game 2").ok();
    assert_eq!(home.run("replay one.toml --json").json(), second);
}

#[test]
fn a_series_is_exported_as_one_file() {
    let home = Home::new();
    home.run("play --plain --south greedy --north random --best-of 3 --seed 1 --save first.toml")
        .ok();
    let games = 1 + home.games().len();
    assert!(games > 1 && home.run("export first.toml one.txt").err.contains(".pgn"));
    home.run("export first.toml all.pgn").ok();
    home.run("replay all.pgn --json").refused_with(&format!("it holds {games} games"));
    for number in 1..=games {
        let game = home.run(&format!("replay all.pgn --json --game {number}")).json();
        assert_eq!(
            (&game["series"]["game"], &game["ending"]),
            (&number.into(), &"no moves".into())
        );
    }
}

#[test]
fn the_flags_that_a_doubt_names_settle_it() {
    let home = Home::new();
    home.write("rules.toml", "truce = 4");
    let doubt = home.feed("replay - --json", sample("game-in-doubt.txt")).err;
    let flags = doubt.trim().split_once(": give ").unwrap().1.split(", or ");
    let rules = flags.map(|flags| {
        let rules = &home
            .feed(&format!("replay - --json {flags}"), sample("game-in-doubt.txt"))
            .json()["rules"];
        format!("{} {}", rules["variant"], rules["truce"])
    });
    assert_eq!(rules.collect_vec(), ["\"hus\" 4", "\"owela\" 0"]);
}

#[test]
fn each_of_several_games_keeps_its_own_players_result_and_rules() {
    let game = |text: &str, number: usize| {
        let ran = Home::new().feed(&format!("replay - --json --game {number}"), text);
        let shown = |game: serde_json::Value| format!("{} {}", game["south"], game["result"]);
        if ran.code == Some(0) { shown(ran.json()) } else { ran.err }
    };
    let keys_below = "1. A1 C1\nDate: 2026-12-25\nResult: 1-0\n\n1. A2 D1";
    assert_eq!([1, 2].map(|number| game(keys_below, number)), ["[] \"south\"", "[] null"]);
    for (text, results) in [
        ("Game 1\n0-1\n1. A1 C1\n\nGame 2\n1-0\n1. A2 D1", ["\"north\"", "\"south\""]),
        ("Game 1\n0-1\n\n1. A1 C1\n\nGame 2\n1-0\n\n1. A2 D1", ["\"north\"", "\"south\""]),
        ("1. A1 C1\n\nGame 2\nSouth won\n1. A2 D1", ["null", "\"south\""]),
        ("1. A1 C1\n\nA good game\nSouth won\n\n1. A2 D1", ["\"south\"", "null"]),
        ("1. A1 C1\n\nA good game\n1-0 {at last}\n[Round \"2\"]\nA2 D1", ["\"south\"", "null"]),
        ("0-1\nA1 C1\n\n1-0\nA2 D1", ["\"north\"", "\"south\""]),
        ("1. A1 C1\n\n1-0\n-----\n1. A2 D1", ["\"south\"", "null"]),
        ("Game 1\n1. A1 C1\n\n1-0\nGame 2\n1. A2 D1", ["\"south\"", "null"]),
        ("1. A1 C1\nNorth resigns\n\n1-0\n1. A2 D1", ["\"south\"", "null"]),
        ("1. A1 C1\n\n1-0\n1. A2 D1\n\n0-1", ["\"south\"", "\"north\""]),
        ("A1 C1 1-0\nA2 D1 1-0\n\nSouth: 2 games\nNorth: 0", ["\"south\"", "\"south\""]),
        ("1. A1 C1\n\n1-0\n\n1. A2 D1", ["\"south\"", "null"]),
        (
            "[Result \"1-0\"]\n\nA1 C1\n\n1-0\nWell played\n\n[Round \"2\"]\nA2 D1",
            ["\"south\"", "null"],
        ),
        ("1. A1 C1\nA good game\n1-0\n1. A2 D1", ["\"south\"", "null"]),
    ] {
        assert_eq!(
            [1, 2].map(|number| game(text, number)),
            results.map(|result| format!("[] {result}")),
            "{text}"
        );
    }
    for result in ["1-0 (forfeit)", "Result: 1-0\nNot recorded", "South won"] {
        let text = format!("Game 1\n1. A1 C1\n\nGame 2\n{result}\n\nGame 3\n1. A2 D1");
        assert_eq!(
            [1, 2, 3].map(|number| game(&text, number)),
            ["[] null", "[] \"south\"", "[] null"],
            "{text}"
        );
    }
    let forms = "South,Ana\nMove,South,North\n1,A1,C1\n\nSouth,Ben\nNorth,Ana\nWinner,Ana\nMove,South,North\n1,A2,D1";
    assert_eq!([1, 2].map(|number| game(forms, number)), ["[\"Ana\"] null", "[\"Ben\"] \"north\""]);
    let sheets = "Move,Ana,Ben\n1,A1,C1\n\nMove,Ben,Ana\n1,A2,D1\nAna won";
    assert_eq!(
        [1, 2].map(|number| game(sheets, number)),
        ["[\"Ana\"] null", "[\"Ben\"] \"north\""]
    );
    let labelled =
        "Move,South,North\n1,A1,C1\nResult,South,North\n0-1,Ana,Ben\nMove,South,North\n1,A2,D1";
    assert_eq!([1, 2].map(|number| game(labelled, number)), ["[] null", "[\"Ana\"] \"north\""]);
    let stacked =
        "Move,South,North\n1,A1,C1\nResult,1-0,\nSouth,Cara,\n,,\nMove,South,North\n1,A2,D1";
    assert_eq!([1, 2].map(|number| game(stacked, number)), ["[] \"south\"", "[\"Cara\"] null"]);
    for after_a_fault in ["1. A1 X9 2. A2\n1. A2 D1 0-1", "A1 X9 A2 1-0\nA2 D1 0-1"] {
        assert!(game(after_a_fault, 1).contains("\"X9\" is not a hole"));
        assert_eq!(game(after_a_fault, 2), "[] \"north\"");
    }
    assert!(game("Rules: owela\n\n1. A1 C1\n\n1. A2 D1", 2).contains("the rules are in doubt"));
    assert_eq!(game("Friday: A1\nC1 A2", 1), "[] null");
}
