//! Property tests of reading move lists, with generated titles, notes, names, sheets and chats.

use hus_rules::{Adjustments, Game, Hole, Outcome, Rules, Side, Variant};
use itertools::Itertools;
use proptest::{collection::vec, option, prelude::*, sample::select};

use super::super::{samples::any_record, *};

/// Words that mean something in a result, a sheet's headings or a chat.
const WORDS: &str = "South|North|White|wins|won|lost|resigns|draw|agreed|by force|on time|captures|\
    comment|notes|No|move|Player|stones|48|v|Ana|Ben|early|with|the|first|Tournament|😅";

fn read(text: &str) -> Result<Reading, ReadError> {
    Reading::of(text.as_bytes(), None, &mut |stated| stated.rules().map_err(ReadError::new))
}

fn moves_and_result(text: &str) -> Result<(Vec<Hole>, Option<Outcome>), String> {
    let record = read(text).map_err(|error| error.to_string())?.record;
    Ok((record.moves().to_vec(), record.outcome()))
}

fn words() -> impl Strategy<Value = String> + use<> {
    prop::string::string_regex(&format!("({WORDS})(( |, | - )({WORDS})){{0,4}}[.!?]?")).unwrap()
}

/// Generates a title that starts with an ordinary word, as most real titles do.
fn title() -> impl Strategy<Value = String> {
    ("Friday|South|No comment|Ana \\(South\\)|Move", words())
        .prop_map(|(first, rest)| format!("{first} game {rest}"))
}

/// Generates a note, which may mention holes and scores.
fn note() -> impl Strategy<Value = String> {
    (words(), "( B5| 1-0| 2\\. A2 D1)?", any::<bool>()).prop_map(|(words, figures, are_first)| {
        if are_first { format!("{figures} then {words}") } else { format!("note {words}{figures}") }
    })
}

fn names() -> impl Strategy<Value = [String; 2]> {
    ["Ana|Ndapewa K|ǀHaoseb|Winnie", "Ben|Drew|José|Norbert"]
        .map(|names| prop::string::string_regex(names).unwrap())
}

/// Generates the moves of an unfinished game.
fn moves(rules: Rules) -> impl Strategy<Value = Vec<Hole>> {
    vec(any::<usize>(), 2..9)
        .prop_map(move |picks| {
            let mut game = Game::new(rules);
            for pick in picks {
                let legal = game.legal_moves();
                _ = legal.get(pick % legal.len().max(1)).map(|&hole| game.play(hole));
            }
            game
        })
        .prop_filter_map("it has ended", |game| {
            game.outcome().is_none().then(|| game.moves().to_vec())
        })
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    Plain,
    Numbered,
    Sheet(u8),
    SheetByMover(u8),
    Chat,
}

fn layout() -> impl Strategy<Value = Layout> {
    let sheets = [b',', b';', b'\t', b'|']
        .into_iter()
        .flat_map(|sign| [Layout::Sheet(sign), Layout::SheetByMover(sign)]);
    select(sheets.chain([Layout::Plain, Layout::Numbered, Layout::Chat].repeat(2)).collect_vec())
}

/// Writes `moves` in `layout`, attaching `notes` to the first moves as that layout would. If there
/// are no notes, a sheet has no column for them.
fn written(layout: Layout, moves: &[Hole], names: &[String; 2], notes: &[String]) -> String {
    let note = |index: usize| notes.get(index).cloned().unwrap_or_default();
    let name = |hole: Hole| names[hole.owner().index()].clone();
    let sheet = |delimiter, rows: Vec<Vec<String>>| {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        for row in rows {
            writer.write_record(&row[..row.len() - usize::from(notes.is_empty())]).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    };
    let lines = |line: &dyn Fn(usize, Hole, Option<&String>) -> String| {
        moves.iter().enumerate().map(|(index, &hole)| line(index, hole, notes.get(index))).collect()
    };
    match layout {
        Layout::Plain => lines(&|index, hole, note| match note {
            Some(note) if index % 2 == 0 => format!("{hole} # {note}\n"),
            Some(note) => format!("{hole} {{{note}}} "),
            None => format!("{hole} "),
        }),
        Layout::Numbered => lines(&|index, hole, note| {
            format!(
                "{}. {hole}{}\n",
                index + 1,
                note.map(|note| format!(" ; {note}")).unwrap_or_default()
            )
        }),
        Layout::Chat => lines(&|index, hole, note| {
            // Disguise the note's holes, which in a message would be moves. Add words around it,
            // since a message that only says who won could be the result.
            let talk = note.map(|note| {
                format!(
                    "9:1{index} p.m. - {}: well, {} maybe\n",
                    name(hole),
                    note.replace(['B', 'A', 'D'], "x ")
                )
            });
            format!("9:1{index} p.m. - {}: {hole}\n{}", name(hole), talk.unwrap_or_default())
        }),
        Layout::Sheet(delimiter) => {
            let headings = ["Move", &names[0], &names[1], "Comment"].map(String::from).to_vec();
            let rows = moves.chunks(2).enumerate().map(|(index, pair)| {
                vec![
                    (index + 1).to_string(),
                    pair[0].to_string(),
                    pair.get(1).iter().join(""),
                    note(index),
                ]
            });
            sheet(delimiter, [headings].into_iter().chain(rows).collect())
        }
        Layout::SheetByMover(delimiter) => {
            let headings = ["No.", "Player", "Hole", "Notes"].map(String::from).to_vec();
            let rows = moves.iter().enumerate().map(|(index, &hole)| {
                vec![(index + 1).to_string(), name(hole), hole.to_string(), note(index)]
            });
            sheet(delimiter, [headings].into_iter().chain(rows).collect())
        }
    }
}

fn result() -> impl Strategy<Value = (&'static str, Option<Outcome>)> {
    select(vec![
        ("", None),
        ("", None),
        ("1-0", Some(Outcome::Stated(Some(Side::South)))),
        ("South resigns", Some(Outcome::Resignation(Side::North))),
        ("Draw agreed.", Some(Outcome::Agreement)),
    ])
}

fn other_rules() -> impl Strategy<Value = (&'static str, Adjustments)> {
    let hus = Adjustments::default();
    select(vec![
        ("Owela", Adjustments::of(Variant::Owela)),
        ("4x12", hus.with(|it| it.holes = Some(12))),
        ("Damara rules", Adjustments::of(Variant::Damara)),
        ("truce 6", hus.with(|it| it.truce = Some(6))),
        ("clockwise", hus.with(|it| it.direction = "clockwise".parse().ok())),
    ])
}

fn played(rules: Rules, moves: &[Hole]) -> Option<Game> {
    let mut game = Game::new(rules);
    moves.iter().all(|&hole| game.play(hole).is_ok()).then_some(game)
}

proptest! {
    #![proptest_config(crate::samples::seeded(400))]

    #[test]
    fn a_hole_outside_a_note_is_a_move_or_a_fault(
        moves in moves(Rules::default()), layout in layout(), names in names(),
        before in option::of(words()), after in option::of(words()), sign in "[ ,:;]", place: usize, cut: bool,
    ) {
        // The last move is left out of the layout, and put among words on a line of its own.
        let (stray, moves) = moves.split_last().unwrap();
        let sign = if sign == ";" && after.is_some() { " " } else { &sign };
        let line = [before, Some(stray.to_string()), after].into_iter().flatten().join(sign);
        let text = written(layout, moves, &names, &[]);
        let mut lines = text.lines().collect_vec();
        lines.insert(if cut { place % (lines.len() + 1) } else { lines.len() }, &line);
        let text = lines.join("\n");
        match moves_and_result(&text) {
            Ok((read, _)) => {
                let all = moves.iter().chain([stray]).copied().sorted().collect_vec();
                prop_assert_eq!(read.into_iter().sorted().collect_vec(), all, "{}", text);
            }
            // A hole alone on a line after the other moves is simply the next move, so it must not
            // cause an error.
            Err(fault) => prop_assert!(cut || line != stray.to_string(), "{}: {}", text, fault),
        }
    }

    #[test]
    fn a_title_a_note_or_a_comment_column_changes_neither_moves_nor_result(
        moves in moves(Rules::default()), layout in layout(), names in names(), (ending, outcome) in result(),
        titles in vec(title(), 0..3), notes in vec(note(), 0..9),
    ) {
        let plain = format!("{}\n{ending}", written(layout, &moves, &names, &[]));
        let dressed = format!("{}\n{}\n{ending}", titles.join("\n"), written(layout, &moves, &names, &notes));
        for text in [plain, dressed] {
            prop_assert_eq!(moves_and_result(&text), Ok((moves.clone(), outcome)), "{}", text);
        }
    }

    #[test]
    fn games_that_are_typed_one_below_another_keep_their_own_moves_and_results_or_are_refused(
        games in vec((moves(Rules::default()).prop_filter("it is a single pair", |moves| moves.len() > 2), result()), 2..4),
        // In a chat, the lines above a message are the end of the message before.
        layout in layout().prop_filter("it is a chat", |layout| !matches!(layout, Layout::Chat)),
        names in names(), place in 0..3, has_titles: bool,
    ) {
        let typed = games.iter().enumerate().map(|(index, (moves, (ending, _)))| {
            let title = if has_titles { format!("Game {}\n", index + 1) } else { String::new() };
            let moves = written(layout, moves, &names, &[]);
            // Without its key, a result in words would be the title.
            let key = if ending.contains(' ') { "Result: " } else { "" };
            let places = [format!("{key}{ending}\n{moves}"), format!("{}\n{ending}", moves.trim_end()), format!("{moves}\n\n{ending}")];
            title + places[place as usize].trim()
        });
        let text = typed.format("\n\n").to_string();
        let Err(several) = read(&text) else { return Err(TestCaseError::fail(format!("one game: {text}"))) };
        let read = several.games().iter().map(|game| {
            game.as_ref().ok().map(|read| (read.record.moves().to_vec(), read.record.outcome()))
        });
        if let Some(read) = read.collect::<Option<Vec<_>>>().filter(|read| !read.is_empty()) {
            let expected = games.into_iter().map(|(moves, (_, outcome))| (moves, outcome));
            prop_assert_eq!(read, expected.collect_vec(), "{}", text);
        } else {
            // The text may be refused only if it is ambiguous: its results are above the moves, or
            // its moves are not numbered.
            prop_assert!(place == 0 || matches!(layout, Layout::Plain), "{}: {}", text, several);
        }
    }

    #[test]
    fn rules_that_are_clearly_stated_apply_and_are_told_if_they_come_from_words(
        (words, rules, moves) in other_rules().prop_flat_map(|(words, changes)| {
            (Just(words), Just(changes.rules().unwrap()), moves(changes.rules().unwrap()))
        }),
        layout in layout(), names in names(), title in title(), form in 0..3,
    ) {
        let header = [format!("{title}\nRules: {words}"), format!("{title} ({words})"), format!("{words}\n{title}")];
        let text = format!("{}\n{}", header[form as usize], written(layout, &moves, &names, &[]));
        let Reading { record, notices } = read(&text).map_err(|error| TestCaseError::fail(format!("{text}{error}")))?;
        prop_assert_eq!((record.rules(), record.moves()), (&rules, &moves[..]), "{}", text);
        prop_assert_eq!(notices.contains(&Notice::RulesFromTitle(rules)), form > 0, "{}", text);
    }

    #[test]
    fn a_hint_is_never_followed_or_passed_over_where_the_boards_would_differ(
        (words, hinted, moves) in (other_rules(), any::<bool>()).prop_flat_map(|((words, changes), is_meant)| {
            let hinted = changes.rules().unwrap();
            (Just(words), Just(hinted), moves(if is_meant { hinted } else { Rules::default() }))
        }),
        layout in layout(), names in names(), title in title(),
    ) {
        let text = format!("{title} after {words} club\n{}", written(layout, &moves, &names, &[]));
        let games = [Rules::default(), hinted].into_iter().filter_map(|rules| played(rules, &moves)).collect_vec();
        match read(&text) {
            Ok(read) => {
                prop_assert!(games.iter().all(|game| game.positions() == read.record.game().positions()), "{}", text);
                prop_assert_eq!(read.notices.contains(&Notice::RulesFromTitle(hinted)), *read.record.rules() == hinted, "{}", text);
            }
            Err(doubt) => {
                let offered = doubt.fitting().iter().map(|read| *read.record.rules()).collect_vec();
                prop_assert_eq!(offered, [Rules::default(), hinted], "{}", text);
                prop_assert_ne!(games[0].positions(), games[1].positions());
            }
        }
    }

    #[test]
    fn titles_notes_names_and_unknown_tags_survive_saving_and_export(
        moves in moves(Rules::default()), layout in layout(), names in names(),
        titles in vec(title(), 0..3), notes in vec(note(), 0..2), tags in vec(("Site|Round|P1Elo", note()), 0..4),
    ) {
        let tags = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]", value.trim())).collect_vec();
        let text = format!("{}\n{}\n{}", titles.join("\n"), tags.join("\n"), written(layout, &moves, &names, &notes));
        let record = read(&text).unwrap().record;
        let saved = read(&record.to_string()).unwrap().record;
        let exported = saved.to_move_text();
        prop_assert_eq!([&saved, &read(&exported).unwrap().record], [&record; 2]);
        if !matches!(layout, Layout::Plain | Layout::Numbered) {
            prop_assert_eq!(Side::BOTH.map(|side| record.name(side).unwrap()), names.each_ref());
        }
        let notes = notes.iter().filter(|_| !matches!(layout, Layout::Chat));
        for kept in titles.iter().chain(&tags).chain(notes) {
            prop_assert!(exported.contains(kept.trim()), "{} is not in {}", kept, exported);
        }
    }
}

proptest! {
    #![proptest_config(crate::samples::seeded(100))]

    #[test]
    fn games_that_are_written_together_are_read_apart(records in vec(any_record(), 2..4)) {
        let text = Record::all_to_move_text(&records);
        let several = read(&text).unwrap_err();
        let games = several.games().iter().map(|game| game.clone().map(|read| read.record));
        prop_assert_eq!(games.collect::<Result<Vec<_>, _>>(), Ok(records), "{}", text);
    }
}
