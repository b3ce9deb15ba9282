use std::collections::BTreeSet;

use hus_rules::{
    Adjustments, Direction, Hole, IllegalMove, Outcome, Position, RuleKey, Rules, Side, Strength,
    Variant,
};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{messages::DECLARED, notes::NOTES, template::source, *};

fn faults(text: &str) -> Vec<String> {
    Language::read("xx", text).1.iter().map(Fault::text).collect()
}

fn read(code: &str, text: &str) -> &'static Language {
    Language::read(code, text).0
}

#[test]
fn each_shipped_language_has_every_message_with_its_variables_and_within_its_room() {
    for code in Language::shipped_codes() {
        let report = check(code, Language::shipped_text(code));
        assert_eq!(Vec::from_iter(report.faults.iter().map(Fault::text)), [""; 0], "{code}");
        assert_eq!(report.warnings, [""; 0], "{code}");
        let missing = report.parts.iter().flat_map(|(_, part)| &part.missing).collect_vec();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
        // Names, keys and a few short words are rightly the same, but a sentence never is.
        let same = report.parts.iter().flat_map(|(_, part)| &part.same_as_english);
        let is_long = |id: &&&str| {
            let text = source(Language::english(), id).unwrap();
            text.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic)).count() > 4
        };
        let same = same.filter(is_long).collect_vec();
        assert!(code == "en" || same.is_empty(), "{code} has English in {same:?}");
    }
}

#[test]
fn a_translation_keeps_the_holes_and_flags_of_the_english() {
    let fixed_words = |language, id| {
        let text = source(language, id).unwrap();
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
        let words = words.flat_map(|word| match word.starts_with("--") {
            true => vec![word],
            false => word.split('-').filter(|part| part.parse::<Hole>().is_ok()).collect(),
        });
        BTreeSet::from_iter(words.map(String::from))
    };
    for (code, declared) in iproduct!(["af", "de"], DECLARED) {
        let [own, english] =
            [code, "en"].map(|it| fixed_words(Language::shipped(it).unwrap(), declared.id));
        assert_eq!(own, english, "{} in {code}", declared.id);
    }
}

#[test]
fn every_message_has_a_note_and_every_variable_a_description() {
    assert_eq!(NOTES.messages.len(), DECLARED.len());
    assert!(NOTES.messages.iter().all(|note| note.text.len() > 20 && !note.part.is_empty()));
    let used = BTreeSet::from_iter(DECLARED.iter().flat_map(|it| it.variables));
    assert_eq!(used, BTreeSet::from_iter(NOTES.variables.keys()));
}

#[test]
fn a_template_has_no_fault_and_starts_with_what_matters_most() {
    let text = template("naq");
    let report = check("naq", &text);
    assert!(
        report.faults.is_empty() && report.warnings.is_empty() && 2 * text.len() < MOST_BYTES / 2
    );
    assert!(report.parts.iter().all(|(_, part)| part.missing.is_empty()));
    assert!(report.parts.iter().all(|(_, part)| part.translated.is_empty()));
    let places = ["menu_title", "move_played", "the_rules_move", "lesson_sowing", "error_on_line"]
        .map(|id| text.find(&format!("\n{id} =")).unwrap());
    assert!(places.is_sorted());
    assert_eq!(read("naq", &text).name(), "naq");
    assert!(template("de").contains("# English: New game\nmenu_new_game = Neue Partie\n"));
}

#[test]
fn a_file_falls_back_message_by_message() {
    let text = "menu_new_game = Mine\nmenu_puzzles =\nmenu_learn = { $who }";
    let menu = || [t!(menu_new_game), t!(menu_puzzles), t!(menu_learn), t!(menu_settings)];
    assert_eq!(read("naq", text).during(menu), ["Mine", "Puzzles", "Learn", "Settings"]);
    assert_eq!(read("de", text).during(menu), ["Mine", "Rätsel", "Lernen", "Einstellungen"]);
    assert_eq!(read("de", text).name(), "Deutsch");
    assert_eq!(t!(menu_new_game), "New game");
}

#[test]
fn each_language_has_its_own_plural_forms() {
    let text = "count_moves = { $moves ->\n [one] one\n [few] few\n *[other] other\n }";
    let forms = || [0, 1, 3].map(|moves| t!(count_moves, moves));
    assert_eq!(read("pl", text).during(forms), ["other", "one", "few"]);
    assert_eq!(read("fr", text).during(forms), ["one", "one", "other"]);
    assert_eq!(read("oshiwambo_2", text).during(forms), ["other", "one", "other"]);
    assert_eq!(read("fr", "").during(forms), ["0 moves", "1 move", "3 moves"]);
}

#[test]
fn a_file_may_be_laid_out_as_people_type_it() {
    let text =
        "-game = Partie\n menu_new_game=Neue  \n\t{-game}\n# A note\n\nmenu_learn =   Lernen  ";
    assert_eq!(faults(text), [""; 0]);
    let menu = || [t!(menu_new_game), t!(menu_learn)];
    assert_eq!(read("xx", text).during(menu), ["Neue Partie", "Lernen"]);
}

#[test]
fn a_fault_is_reported_with_its_line_and_costs_only_its_message() {
    let deep = format!("menu_learn = {}", "{".repeat(100_000));
    let long = format!("menu_learn = {}", "a".repeat(5000));
    for (text, line, words) in [
        (
            "menu_learn = Half\nof a sentence",
            3,
            "\"of a sentence\" cannot be read: write name = text",
        ),
        ("menu_learn = Press\n [Enter]", 3, "and not with ["),
        ("count_moves = { $moves ->\n [one] a\n [other] b\n }", 2, "*[other]"),
        ("count_moves = { $moves ->\n [one] a,\nb\n *[other] c\n }", 4, "with a space"),
        ("count_moves = { $moves ->\n [one] a\n *[other] { $x }\n }", 4, "only $moves"),
        ("\n English: Learn\n# A note\nmenu_learn =", 3, "\"English: Learn\""),
        (" # A note\nmenu_learn Lernen", 3, "\"menu_learn Lernen\""),
        ("\n menu_lern = Lernen", 3, "no message"),
        ("menu_learn = { $open", 2, "in braces"),
        ("menu_learn = { \"\\u00é\" }", 2, "in braces"),
        ("menu_lern = Lernen", 2, "no message \"menu_lern\""),
        ("menu_new_game = Again", 2, "given twice"),
        ("menu_learn = { $x }", 2, "no variables"),
        ("count_moves = { $züge }", 2, "in braces"),
        ("count_moves = { $zuege }", 2, "only $moves"),
        ("count_moves = { moves }", 2, "needs a $"),
        ("count_moves = { NUMBER($moves) }", 2, "functions"),
        ("menu_learn = { 1.000000000000000000000001 ->\n *[one] a\n }", 2, "numbers"),
        ("menu_learn = { menu_puzzles.x }", 2, "attribute"),
        ("menu_learn = { menu_learn }", 2, "refers to itself"),
        (&deep, 2, "limit"),
        (&long, 2, "limit"),
    ] {
        let text = format!("menu_new_game = Mine\n{text}\nmenu_puzzles = Too");
        let fault = faults(&text).into_iter().exactly_one().unwrap();
        assert!(fault.starts_with(&format!("line {line}: ")) && fault.contains(words), "{fault}");
        let menu = || [t!(menu_new_game), t!(menu_learn), t!(menu_puzzles)];
        assert_eq!(read("xx", &text).during(menu), ["Mine", "Learn", "Too"]);
    }
}

#[test]
fn messages_that_multiply_each_other_are_refused() {
    let term = |level| format!("-t{level} = {}\n", format!("{{ -t{} }}", level + 1).repeat(50));
    let text = (0..20).map(term).join("") + "-t20 = ha\nmenu_learn = { -t0 }";
    assert_eq!(read("xx", &text).during(|| t!(menu_learn)), "Learn");
}

#[test]
fn a_repeated_variable_cannot_multiply_a_text() {
    let language = read("xx", &format!("to_move = {}", "{ $player }".repeat(99)));
    let nested = |player: String, _| t!(to_move, player);
    assert!(language.during(|| (0..5).fold("Ana".into(), nested)).len() < 1000);
}

#[test]
fn text_stays_text() {
    let language =
        read("xx", "menu_learn = \u{1b}[2J{ \"\\u001b\\u202e\" }\nto_move = { $player }!");
    assert_eq!(language.during(|| t!(menu_learn)), "?[2J??");
    assert_eq!(language.during(|| t!(to_move, player = "{ $x }\u{7}")), "{ $x }?!");
}

#[test]
fn a_check_warns_of_a_lost_variable_a_label_that_is_too_long_and_a_translated_form() {
    let report = check(
        "xx",
        "to_move = Someone\nside_south = The southern side\ncount_moves = { $moves ->\n [un] a\n *[other] b\n }",
    );
    let warnings = [
        "line 1: to_move leaves out $player",
        "line 2: side_south has 17 characters, and the screen has room for 8",
        "line 3: count_moves has the form [un], which is never chosen: write a number, or zero, one, two, few, many or other",
    ];
    assert_eq!(report.warnings, warnings);
    assert_eq!(report.parts.iter().map(|(_, part)| part.translated.len()).sum::<usize>(), 3);
}

#[test]
fn work_takes_its_language_to_another_thread() {
    let work = Language::shipped("de").unwrap().during(|| in_this_language(|| t!(menu_new_game)));
    assert_eq!(std::thread::scope(|threads| threads.spawn(work).join()).unwrap(), "Neue Partie");
}

#[test]
fn the_english_words_for_the_rules_are_those_that_the_library_displays() {
    fn check(value: impl InWords + ToString) {
        assert_eq!(value.in_words(), value.to_string());
    }
    for (variant, direction, lifts) in iproduct!(Variant::ALL, Direction::BOTH, [false, true]) {
        check(Rules::new(variant).with_direction(direction).with_lift(lifts));
        check(Adjustments::of(variant).with(|it| it.truce = Some(9)).rules().unwrap());
    }
    for key in RuleKey::all() {
        check(Adjustments::default().set(key, "?").unwrap_err());
    }
    let hole = "B5".parse().unwrap();
    use IllegalMove::*;
    [OffBoard(hole), OpponentsHole(hole), Empty(hole), Single(hole), GameOver]
        .into_iter()
        .for_each(check);
    use Outcome::*;
    [NoMoves, Resignation, Forfeit, Time].into_iter().for_each(|won| check(won(Side::North)));
    [Agreement, Repetition, Stated(None), Stated(Some(Side::South))].into_iter().for_each(check);
    let rows = |row: &str| [row; 4].join("/") + " s";
    let positions = [
        "1",
        "1 x",
        "1 s x",
        "1 s",
        "1/1/1/1,1 s",
        &rows("1"),
        &rows("1,1,1,-"),
        &rows("999,1,1,1"),
    ];
    positions.into_iter().for_each(|text| check(text.parse::<Position>().unwrap_err()));
    check("Z9".parse::<Hole>().unwrap_err());
    check("nobody".parse::<Strength>().unwrap_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_gives_printable_text(
        pieces in prop::collection::vec(
            "(\n?(count_moves|menu_learn|-a) ?=|\\{ ?|\\}|\\$moves|-a|menu_learn|->|\n +|\\*?\\[(one|1)\\]|\"|\\\\[uU]0{0,5}|[(),.:#é東\u{1b} \t\n]|x)",
            0..40,
        ),
    ) {
        let language = read("xx", &pieces.concat());
        let text = language.during(|| t!(count_moves, moves = 1) + t!(menu_learn));
        prop_assert!(!text.contains(char::is_control));
    }
}
