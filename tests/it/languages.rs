//! Languages on the command line: what they change and what they leave alone, and a user's own file.

use std::{collections::BTreeSet, fs, path::Path};

use hus_language::samples::rewritten_file;
use itertools::Itertools;

use crate::support::Home;

const SAMPLE: &str = include_str!("../formats/language-1.ftl");
const GAME: &str = "south = 'Ana'\nnorth_player = 'level1'\nmoves = 'A1 C1 A2 C2'";

fn add_language(home: &Home, name: &str, contents: impl AsRef<[u8]>) {
    let folder = home.root().join("languages");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), contents).unwrap();
}

#[test]
fn a_pipe_is_english_unless_the_flag_asks() {
    let home = Home::new();
    fs::write(home.root().join("settings.toml"), "language = 'af'").unwrap();
    let show = |flags: &str| {
        let mut command = home.command(&format!("show {flags}"));
        String::from_utf8(
            command.env("LC_ALL", "de_DE.UTF-8").env_remove("LANGUAGE").output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(show("").contains("South to move"));
    assert!(show("--language AF").contains("Suid"));
    assert!(show("--language auto").contains("Süd"));
    assert!(show("--language de --ascii").contains("Sued "));
    home.run("show --language ../de").refused_with("choose auto, en, af or de");
}

#[test]
fn json_help_engines_and_saved_games_are_the_same_in_every_language() {
    let in_language = |code: &str| {
        let home = Home::new();
        home.write("game.toml", include_str!("../../assets/examples/north-wins-by-force.toml"));
        let run = |arguments: &str, input: &str| {
            home.feed(&format!("{arguments} --language {code}"), input).ok()
        };
        run("export game.toml reviewed.txt --review", "");
        run("play --plain --north level1 --seed 1 --best-of 3 --save own.toml", "a1\nresign");
        let is_fixed = |line: &&str| {
            !["id ", "last_played ", "series "].iter().any(|key| line.starts_with(key))
        };
        [
            run("review game.toml --json", ""),
            run("replay game.toml --json", ""),
            run("play --help", ""),
            run("match greedy random --games 2 --seed 1", ""),
            run("engine", "ugi\nposition startpos moves Z9\n"),
            home.read("reviewed.txt"),
            home.read("own.toml").lines().filter(is_fixed).join("\n"),
        ]
    };
    let english = in_language("en");
    assert!(english[0].contains("\"reason\":\"") && english[5].contains("Better was"));
    assert_eq!(in_language("de"), english);
}

#[test]
fn a_teacher_writes_a_template_translates_some_and_checks_it() {
    let home = Home::new();
    home.run("language check naq").refused_with("hus language template naq");
    home.run("language template ../naq").refused_with("cannot name a language");
    assert!(home.run("language template naq").ok().contains("naq.ftl"));
    home.run("language template NAQ").refused_with("is already there");

    let path = home.root().join("languages/naq.ftl");
    let text =
        fs::read_to_string(&path).unwrap().replace("side_south = South", "side_south = Below");
    fs::write(&path, &text).unwrap();
    let report = home.run("language check naq").ok();
    assert!(report.contains("Translated: 1 of ") && report.contains("Missing: 0."), "{report}");
    assert!(home.run("show --language naq").ok().contains("Below to move"));

    let line = 1 + text.lines().position(|line| line == "side_north = North").unwrap();
    fs::write(&path, text.replace("side_north = North", "side_north = { Above")).unwrap();
    let (check, show) = (home.run("language check naq"), home.run("show --language naq"));
    let fault = format!("naq.ftl: line {line}: ");
    assert!(check.out.contains(&fault) && show.err.contains(&fault), "{}", show.err);
    check.refused_with("1 fault in");
    assert!(show.ok().contains("Below to move"));
}

#[test]
fn the_sample_opens_however_it_was_saved() {
    let utf_16 = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes();
    for bytes in [SAMPLE.into(), SAMPLE.replace("    ", "\t").into_bytes(), utf_16, windows] {
        let home = Home::new();
        add_language(&home, "Sample.FTL", bytes);
        let played = home.feed("play --plain", "language Deutsch\nlanguage sample\nscore");
        assert!(played.err.is_empty() && played.out.contains("Maschinell übersetzt"));
        assert!(played.ok().contains("Below has 24 pebbles, and Above 24."));
    }
    let home = Home::new();
    add_language(&home, "pt_BR.ftl.txt", SAMPLE);
    assert!(home.run("show --language pt-br").ok().contains("Below"));
    assert!(home.run("language check pt-br.ftl").ok().contains("Translated: 3 of "));
    add_language(&home, "pt-br.ftl", SAMPLE);
    home.run("language check pt_BR").refused_with("keep one");
    assert!(home.run("show --language pt-br").err.contains("keep one"));

    add_language(&home, "de.ftl", b"\nside_south = S\xfcd");
    assert!(home.run("show --language de").err.contains("de.ftl: Zeile 2: "));
}

#[test]
fn a_failed_save_is_told_in_the_language_that_was_typed() {
    let home = Home::new();
    fs::write(home.root().join("games"), "").unwrap();
    let played = home.feed("play --plain", "language de\na1");
    assert!(played.err.contains("speichern") && !played.err.contains("cannot"), "{}", played.err);
}

#[test]
fn an_export_is_in_the_language_and_keeps_its_words_as_text() {
    let home = Home::new();
    home.write("game.toml", GAME);
    add_language(&home, "de.ftl", "side_south = <b>\nmove_played = </script>{ $player }");
    home.run("export game.toml game.html --language de").ok();
    home.run("export game.toml game.svg --language de").ok();
    let (page, picture) = (home.read("game.html"), home.read("game.svg"));
    assert!(page.contains("<html lang=\"de\">") && page.contains("Erdmännchen"));
    assert!(picture.contains("&lt;b&gt; · Ana") && picture.contains("Steine"));
    assert!(!page.contains("<b> ·") && !page.contains("</script>Ana"));
}

/// Returns the words of `text` in Latin letters, apart from those in `allowed` and in quotes.
fn latin_words<'a>(text: &'a str, allowed: &str) -> BTreeSet<&'a str> {
    let unquoted = text.lines().flat_map(|line| line.split('"').step_by(2));
    let words = unquoted.flat_map(|part| part.split(|it: char| !it.is_ascii_alphabetic()));
    words.filter(|word| word.len() > 2 && !allowed.split(' ').contains(word)).collect()
}

fn home_in_cyrillic() -> Home {
    let home = Home::new();
    add_language(&home, "xx.ftl", rewritten_file(|_| "ж"));
    home
}

#[test]
fn nothing_line_by_line_is_left_in_english() {
    let home = home_in_cyrillic();
    home.write("game.toml", include_str!("../../assets/examples/north-wins-by-force.toml"));
    let questions = "help\nquestions\nrules all\nstory\nboard words\nmoves\ncaptures\nthreats\npreview\nlaps\nlast\nrow 9\nz9\nc1\nclue\nhint\n";
    for (arguments, input) in [
        ("--plain", ""),
        ("play --plain --north level1 --clock 5+3 --seed 1", "a1\nclock\nundo\ndraw\nresign"),
        ("practise --plain --seed 1", "resign"),
        ("learn --plain", "a1\n\na2\nlessons"),
        ("puzzles --plain", "themes\ntodo\ncount\na1"),
        ("review game.toml --plain", "moment\nwhy\nend"),
        ("review game.toml --print", ""),
        ("analyse --movetime 10 --direction clockwise", ""),
        ("show --variant tournament", ""),
    ] {
        let ran = home.feed(&format!("{arguments} --language xx"), format!("{questions}{input}"));
        let text = ran.err.clone() + &ran.ok();
        assert_eq!(latin_words(&text, "Owela"), BTreeSet::new(), "{arguments}");
    }
}

#[test]
fn no_complaint_about_a_file_is_left_in_english() {
    let (home, cases) =
        (home_in_cyrillic(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/files"));
    // Flags and keys, and their values, are typed.
    let allowed = "hus game txt rules variant holes owela damara tournament nama Owela Damara Nama";
    let mut complaints = 0;
    for path in fs::read_dir(cases).unwrap().map(|entry| entry.unwrap().path()) {
        home.write("game.txt", fs::read(&path).unwrap());
        let complaint = home.run("replay game.txt --print --language xx").err;
        assert_eq!(latin_words(&complaint, allowed), BTreeSet::new(), "{path:?}: {complaint}");
        complaints += usize::from(!complaint.is_empty());
    }
    assert!(complaints > 10);
    let complaint = home.run("replay game --print --language xx").err;
    assert_eq!(latin_words(&complaint, allowed), BTreeSet::new());
}

#[test]
fn every_message_is_used() {
    fn source_in(folder: &Path) -> String {
        let read = |path: &Path| match path.is_dir() {
            true => source_in(path),
            false if path.extension().is_some_and(|it| it == "rs" || it == "html") => {
                fs::read_to_string(path).unwrap()
            }
            false => String::new(),
        };
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = source_in(&root.join("src"))
        + &source_in(&root.join("crates"))
        + &source_in(&root.join("web"));
    let words = BTreeSet::from_iter(source.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let template = hus_language::template("xx");
    let lines = template.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids = lines.map(|line| line.split(' ').next().unwrap());
    // A lesson's messages are found by the lesson's id, and a key's explanation by its label.
    let is_used = |id: &&str| {
        let label = id.strip_suffix("_about").filter(|_| id.starts_with("key_"));
        id.starts_with("lesson_") || words.contains(label.unwrap_or(id))
    };
    assert_eq!(ids.filter(|id| !is_used(id)).collect_vec(), [""; 0]);
}
