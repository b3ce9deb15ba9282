//! Tests of saving a game, including while other windows and editors change the same file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use hus_engine::Stop;
use hus_record::{MoveTree, NodeId, Record};
use hus_rules::{Hole, Rules};
use hus_table::{Command, Event, Table, player::MoveAnswer};
use itertools::Itertools;
use proptest::prelude::*;
use tempfile::TempDir;

use super::{
    library::{self, Section},
    progress::{Achievement, Progress},
    rules::read_file,
    *,
};

const ID: &str = "id = '00000000000000ab'";

fn record(text: &str) -> Record {
    Record::parse(text.as_bytes(), &Rules::default()).unwrap()
}

fn game(moves: &str) -> Record {
    record(&format!("{ID}\nmoves = '{moves}'"))
}

struct Disk {
    folder: TempDir,
    home: Home,
}

impl Disk {
    fn new() -> Disk {
        let folder = tempfile::tempdir().unwrap();
        Disk { home: Home::at(folder.path().join("home")), folder }
    }

    fn write(&self, name: &str, text: impl ToString) -> PathBuf {
        let path = self.folder.path().canonicalize().unwrap().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text.to_string()).unwrap();
        path
    }

    fn to_study(&self, path: &Path) -> Opened {
        let (read, bytes) = read_file(&self.home, path).unwrap();
        GameFile::to_study(&self.home, path, Some(bytes), read)
    }

    fn to_play(&self, path: &Path) -> GameFile {
        library::resume(&self.home, path).unwrap().1
    }

    fn read(&self, path: &Path) -> Record {
        read_file(&self.home, path).unwrap().0.record
    }

    fn listed(&self) -> Vec<library::Entry> {
        library::list(&self.home, Section::Saved, &Stop::default()).unwrap()
    }

    fn games(&self) -> Vec<Record> {
        self.listed().into_iter().map(|entry| entry.record.unwrap()).collect()
    }

    fn resumed(&self) -> Option<Record> {
        Some(library::latest_unfinished(&self.home, &Stop::default()).unwrap()?.0)
    }
}

#[test]
fn a_note_from_a_viewer_that_was_opened_earlier_joins_the_game_and_outlasts_later_moves() {
    let disk = Disk::new();
    let path = disk.write("game.toml", game("A1"));
    let (mut viewer, mut playing) = (disk.to_study(&path).file, disk.to_play(&path));
    assert_eq!(playing.save(&disk.home, &game("A1 C1")).unwrap(), []);
    assert_eq!(viewer.save(&disk.home, &game("A1 {mine}")).unwrap(), []);
    assert_eq!(playing.save(&disk.home, &game("A1 C1 A2")).unwrap(), []);
    assert_eq!(disk.games(), [game("A1 {mine} C1 A2")]);
    assert_eq!(viewer.save(&disk.home, &game("A1 {changed}")).unwrap(), []);
    assert_eq!(disk.games(), [game("A1 {changed} C1 A2")]);
    assert_eq!(disk.listed()[0].path, Some(path));
}

#[test]
fn a_side_line_is_deleted_from_a_file_that_has_changed_unless_that_line_has() {
    for (meanwhile, expected) in [
        ("A1 (A2 C1) C1", "A1 C1"),
        ("A1 (A2 C1 {theirs}) C1", "A1 (A2 C1 {theirs}) C1"),
        ("A1 (A2 C1 A3) C1", "A1 (A2 C1 A3) C1"),
        ("A2 (A1) C1", "A2 (A1) C1"),
    ] {
        let disk = Disk::new();
        let path = disk.write("game.toml", game("A1 (A2 C1)"));
        let mut viewer = disk.to_study(&path).file;
        disk.write("game.toml", game(meanwhile));
        assert_eq!(viewer.save(&disk.home, &game("A1")).unwrap(), []);
        assert_eq!(disk.read(&path), game(expected), "{meanwhile}");
    }
}

#[test]
fn a_side_line_that_another_window_has_deleted_comes_back_only_if_it_is_changed_and_then_whole() {
    let disk = Disk::new();
    let path = disk.write("game.toml", game("A1 (A2 {mine})"));
    let mut playing = disk.to_play(&path);
    disk.to_study(&path).file.save(&disk.home, &game("A1")).unwrap();
    playing.save(&disk.home, &game("A1 (A2 {mine}) C1")).unwrap();
    assert_eq!(disk.read(&path), game("A1 C1"));
    playing.save(&disk.home, &game("A1 (A2 {mine} C1) C1")).unwrap();
    assert_eq!(disk.read(&path), game("A1 (A2 {mine} C1) C1"));
}

#[test]
fn two_windows_that_play_the_same_moves_share_one_game() {
    let disk = Disk::new();
    let path = disk.write("game.toml", game("A1"));
    let (mut first, mut second) = (disk.to_play(&path), disk.to_play(&path));
    first.save(&disk.home, &game("A1 C1 A2")).unwrap();
    assert_eq!(second.save(&disk.home, &game("A1 C1")).unwrap(), []);
    assert_eq!(disk.games(), [game("A1 C1 A2")]);
    assert_eq!(second.save(&disk.home, &game("A1 C1 A2 C2")).unwrap(), []);
    assert_eq!(disk.games(), [game("A1 C1 A2 C2")]);
}

#[test]
fn a_games_only_file_is_kept_when_it_is_replaced_whatever_its_name() {
    for name in ["game.toml", "game.html"] {
        let disk = Disk::new();
        let path = disk.write(name, game("A1"));
        disk.to_play(&path).save(&disk.home, &game("A1 C1")).unwrap();
        let kept = replacing::write(&disk.home, &path, (&record("A2"), "A2"), true).unwrap();
        assert_eq!(disk.read(&kept.unwrap()), game("A1 C1"));
    }
}

/// These hashes are stored in users' `references.toml`, so a change to move text must not change
/// them.
#[test]
fn the_fingerprint_of_a_game_stays_the_same() {
    let studied = include_str!("../../tests/formats/game-3.toml");
    let fingerprint = |text| references::Source::of(Path::new("game"), &record(text)).fingerprint;
    assert_eq!(
        [fingerprint("A1 {mine} C1"), fingerprint(studied)],
        ["dd0e9a649ea0d80b", "9fb1cb4cbded9ad4"]
    );
}

#[test]
fn two_windows_that_play_on_differently_each_keep_their_game_and_the_second_is_told() {
    let disk = Disk::new();
    let path = disk.write("home/games/game.toml", game("A1"));
    let (mut first, mut second) = (disk.to_play(&path), disk.to_play(&path));
    first.save(&disk.home, &game("A1 C1")).unwrap();
    assert_eq!(second.save(&disk.home, &game("A1 C2")).unwrap(), [SaveNotice::Conflict(path)]);
    assert!(disk.games().contains(&game("A1 C1")) && disk.games().contains(&game("A1 C2")));
}

#[test]
fn a_file_that_appeared_meanwhile_or_cannot_be_written_leaves_the_game_in_the_library() {
    for name in ["taken.toml", "taken.toml/game.toml"] {
        let (disk, mut file) = (Disk::new(), GameFile::default());
        file.move_to(&disk.home, disk.folder.path().join(name)).unwrap();
        let taken = disk.write("taken.toml", "precious");
        assert!(file.save(&disk.home, &game("A1")).unwrap()[0].is_failure());
        assert_eq!(fs::read_to_string(taken).unwrap(), "precious");
        assert_eq!(disk.games(), [game("A1")]);
    }
}

#[test]
fn a_comment_that_was_added_meanwhile_is_kept_and_that_is_told() {
    let disk = Disk::new();
    let path = disk.write("game.toml", game("A1"));
    let (mut file, edited) = (disk.to_play(&path), format!("# mine\r\n{}", game("A1")));
    fs::write(&path, &edited).unwrap();
    let backup = path.with_added_extension("bak");
    let notices = file.save(&disk.home, &game("A1 C1")).unwrap();
    assert_eq!(notices, [SaveNotice::Kept(path.clone(), backup.clone())]);
    assert_eq!((fs::read_to_string(backup).unwrap(), disk.read(&path)), (edited, game("A1 C1")));
}

#[test]
fn notes_on_a_list_live_in_a_study_until_the_list_is_played_on() {
    let disk = Disk::new();
    let path = disk.write("list.txt", "A1");
    disk.to_study(&path).file.save(&disk.home, &record("A1 {mine}")).unwrap();
    assert_eq!((fs::read_to_string(&path).unwrap(), disk.resumed()), ("A1".into(), None));
    fs::write(&path, "1. a1\r\n").unwrap();
    assert_eq!(disk.to_study(&path).record, record("A1 {mine}"));
    fs::write(&path, "A1 {theirs}").unwrap();
    assert_eq!(disk.to_study(&path).notes, Some(EarlierNotes::Outdated));

    fs::write(&path, "A1").unwrap();
    let (resumed, mut file) = library::resume(&disk.home, &path).unwrap();
    assert_eq!(resumed, record("A1 {mine}"));
    file.save(&disk.home, &record("A1 {mine} C1")).unwrap();
    assert_eq!(disk.games(), [record("A1 {mine} C1")]);
    assert_eq!(disk.listed()[0].path, Some(path));
}

#[test]
fn a_study_stays_as_it_is_when_its_game_is_played_on() {
    let disk = Disk::new();
    let study = disk.write("home/games/study-1.toml", game("A1 {mine}"));
    disk.to_play(&study).save(&disk.home, &game("A1 {mine} C1")).unwrap();
    assert_eq!(
        (disk.read(&study), disk.resumed()),
        (game("A1 {mine}"), Some(game("A1 {mine} C1")))
    );
}

#[test]
fn a_file_of_the_users_is_only_taken_off_the_list_and_a_game_that_it_held_is_not_lost() {
    let disk = Disk::new();
    let path = disk.write("game.toml", game("A1"));
    disk.to_play(&path).save(&disk.home, &game("A1 C1")).unwrap();
    let other = record("B5");
    replacing::write(&disk.home, &path, (&other, &other.to_string()), true).unwrap();
    assert!(disk.games().contains(&game("A1 C1")) && disk.games().contains(&other));

    library::move_to(&disk.home, Section::Deleted, &path).unwrap();
    assert_eq!(disk.games(), [game("A1 C1")]);
    library::delete_for_good(&disk.home, &path).unwrap();
    assert!(library::list(&disk.home, Section::Deleted, &Stop::default()).unwrap().is_empty());
    assert_eq!(disk.read(&path), other);
}

fn played_at(minute: u32, keys: &str) -> Record {
    record(&format!("format = 3\nlast_played = '2026-12-25T10:{minute:02}:00Z'\n{keys}"))
}

#[test]
fn resume_goes_by_when_games_were_played_and_not_by_their_files_names_or_times() {
    let disk = Disk::new();
    let latest = played_at(30, "moves = 'A2'");
    disk.write("home/games/a.toml", &latest);
    let earlier = disk.write("home/games/b.toml", played_at(20, "moves = 'A1'"));
    disk.write("home/games/2026-12-20-100000-0000.toml", "format = 1\nmoves = 'A3'");
    let noted = played_at(20, "moves = 'A1 {late}'");
    disk.to_study(&earlier).file.save(&disk.home, &noted).unwrap();
    assert_eq!((disk.read(&earlier), disk.resumed()), (noted, Some(latest)));
}

#[test]
fn of_two_copies_the_first_to_end_is_counted_and_the_one_that_was_left_is_not_resumed() {
    let disk = Disk::new();
    let copy = |minute, result| {
        played_at(
            minute,
            &format!("{ID}\nsouth = 'Ana'\nnorth = 'Ben'\nresult = '{result}'\nmoves = 'A1'"),
        )
    };
    disk.write("home/games/a.toml", copy(10, ""));
    disk.write("home/games/b.toml", copy(30, "north"));
    disk.write("home/games/c.toml", copy(20, "south"));
    let score = HeadToHead::of(&disk.listed()).between(&copy(0, "").details).unwrap();
    assert_eq!((score.wins, disk.resumed()), ([1, 0], None));
}

#[test]
fn finished_series_whose_files_come_in_any_order_leave_the_open_one_to_resume() {
    let disk = Disk::new();
    let in_series = |series: u32, score: &str| {
        let keys = format!("series = '{series:016x}'\nbest_of = 3\nseries_score = '{score}'");
        record(&format!("{keys}\nresult = 'south'\nmoves = 'A1'"))
    };
    for series in 1..=50 {
        disk.write(&format!("home/games/b{series}.toml"), in_series(series, "0-0-0"));
        disk.write(&format!("home/games/a{series}.toml"), in_series(series, "1-0-0"));
    }
    assert_eq!(disk.resumed(), None);
    disk.write("home/games/a7.toml", in_series(7, "0-1-0"));
    assert_eq!(disk.resumed(), Some(in_series(7, "0-1-0")));
}

#[test]
fn links_of_format_1_are_carried_over_and_nothing_is_deleted_or_rewritten() {
    let disk = Disk::new();
    let old = |moves: &str| format!("format = 2\n{ID}\nmoves = '{moves}'\n[rules]\nholes = 8\n");
    let (list, mirrored) = (disk.write("list.txt", "A5"), disk.write("game.toml", old("A1")));
    let (changed, unplugged) = (disk.write("changed.txt", "A6 C1"), disk.write("away.txt", "A7"));
    let sample = include_str!("../../tests/formats/links-1.toml");
    let mut links = sample.to_owned();
    for (file, name, text) in [
        (&list, "study-1.toml", "format = 2\nmoves = 'A5 {listed}'".into()),
        (&mirrored, "../2026-12-25-190000-3f8e.toml", old("A1 {mirrored}")),
        (&changed, "study-2.toml", "format = 2\nmoves = 'A6 {outdated}'".into()),
        (&unplugged, "study-3.toml", "format = 2\nmoves = 'A7 {away}'".into()),
    ] {
        disk.write(&format!("home/games/{}", name.trim_start_matches("../")), text);
        links += &format!("{} = '{name}'\n", toml::Value::from(file.to_str().unwrap()));
    }
    disk.write("home/links.toml", links);
    fs::remove_file(&unplugged).unwrap();
    let before = all_files(disk.folder.path());

    assert_eq!(disk.to_study(&list).record, record("A5 {listed}"));
    assert_eq!(disk.to_study(&mirrored).record, game("A1 {mirrored}"));
    assert_eq!(disk.to_study(&changed).notes, Some(EarlierNotes::Outdated));
    let after = all_files(disk.folder.path());
    assert!(before.iter().all(|file| after.contains(file)) && after.len() == before.len() + 1);
    fs::write(&unplugged, "A7").unwrap();
    assert_eq!(disk.to_study(&unplugged).record, record("A7 {away}"));

    let (resumed, mut file) = library::resume(&disk.home, &mirrored).unwrap();
    assert_eq!(resumed, game("A1 {mirrored}"));
    file.save(&disk.home, &game("A1 {mirrored} C1")).unwrap();
    assert_eq!(disk.games().iter().filter(|game| game.details.id.is_some()).count(), 1);
}

#[test]
fn references_of_format_1_open_whole_and_a_damaged_file_is_reported_and_left() {
    let disk = Disk::new();
    let sample = include_str!("../../tests/formats/references-1.toml");
    let path = disk.write("home/references.toml", sample);
    References::change(&disk.home, |_| {}).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), sample);
    assert_eq!(References::problem(&disk.home), None);

    fs::write(&path, "[[game").unwrap();
    assert!(References::problem(&disk.home).unwrap().contains("references.toml: line 1: "));
    let mut file = disk.to_play(&disk.write("game.toml", game("A1")));
    assert!(matches!(
        file.save(&disk.home, &game("A1 C1")).unwrap()[..],
        [SaveNotice::Unlisted(_)]
    ));
    assert_eq!(fs::read_to_string(&path).unwrap(), "[[game");
}

/// Windows refuses to replace the file until it is closed.
#[cfg(windows)]
#[test]
fn a_save_waits_for_another_program_to_close_the_file() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let disk = Disk::new();
    let path = disk.write("home/games/game.toml", game("A1"));
    let mut file = disk.to_play(&path);
    let open = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&path);
    assert!(file.save(&disk.home, &game("A1 C1")).is_err());
    // Close the file well within the second for which a save retries.
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(open);
    });
    file.save(&disk.home, &game("A1 C1")).unwrap();
}

fn all_files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => vec![(path, bytes)],
        Err(_) => all_files(&path),
    };
    paths.flat_map(read).collect()
}

/// A window that plays the game, or one that only writes notes on it.
struct Window {
    table: Table,
    file: GameFile,
    is_viewer: bool,
}

/// Something that must not be lost: a sequence of moves from the start, and a word of the note on
/// the last of them.
type Kept = (Vec<Hole>, String);

fn has(tree: &MoveTree, (moves, word): &Kept) -> bool {
    let node = moves.iter().try_fold(NodeId::START, |node, &hole| tree.child(node, hole));
    node.is_some_and(|node| tree.note(node).unwrap_or_default().contains(word))
}

/// Adds a note to one of the game's moves, and returns what must then never be lost.
fn add_note(table: &mut Table, pick: usize, word: String) -> Kept {
    let mut tree = MoveTree::clone(table.record().tree());
    let moves = pick % (table.game().moves().len() + 1);
    tree.add_to_note(tree.path_to(tree.game_end())[moves], &word);
    table.apply(table.turn(), Command::Annotate(tree.into())).unwrap();
    (table.game().moves()[..moves].to_vec(), word)
}

fn add_move(table: &mut Table, pick: usize) -> Kept {
    let legal = table.game().legal_moves();
    match (legal.get(pick % legal.len().max(1)), table.move_wanted()) {
        (Some(&hole), None) => table.apply(table.turn(), Command::Play(hole)).unwrap(),
        (Some(&hole), Some(request)) => {
            let (id, side, reply) = (request.id, table.turn(), Ok(hole));
            let (thought, offers_resignation, missing_options, engine_name) = Default::default();
            let answer = MoveAnswer {
                id,
                side,
                reply,
                thought,
                offers_resignation,
                missing_options,
                engine_name,
            };
            table.take_answer(answer).unwrap()
        }
        (None, _) => {}
    }
    (table.game().moves().to_vec(), String::new())
}

fn score(disk: &Disk, table: &Table, before: &Table) {
    for event in table.events_since(before) {
        if let Event::Scored(scored) = event {
            Progress::remember(&disk.home, &Achievement::Game(Default::default(), scored)).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(60))]

    #[test]
    fn play_notes_copies_edits_and_a_second_window_lose_nothing_that_was_kept_and_score_once(
        steps in prop::collection::vec((0..2usize, 0..16u8, 0..1000usize), 0..30),
    ) {
        let disk = Disk::new();
        let start = record(&format!("{ID}\nsouth = 'Ana'\nnorth = 'greedy'\nmoves = 'A1'"));
        let mut named = vec![disk.write("game.toml", &start), disk.write("list.txt", start.to_move_text() + "; mine")];
        let open = |path: &Path, is_viewer| {
            let (record, file) = if is_viewer {
                let Opened { record, file, .. } = disk.to_study(path);
                (record, file)
            } else {
                library::resume(&disk.home, path).unwrap()
            };
            Window { table: Table::resume(&record, 1), file, is_viewer }
        };
        let (mut windows, mut kept) = ([open(&named[0], false), open(&named[0], true)], Vec::new());
        for (number, (which, kind, pick)) in steps.into_iter().enumerate() {
            let listed = disk.listed().into_iter().filter_map(|entry| entry.path);
            let paths = named.iter().cloned().chain(listed).collect_vec();
            let (path, word) = (&paths[pick % paths.len()], format!("<{number}>"));
            let Window { table, file, is_viewer } = &mut windows[which];
            let before = table.clone();
            match kind {
                0..5 if !*is_viewer => kept.push(add_move(table, pick)),
                0..8 => kept.push(add_note(table, pick, word)),
                8 if !*is_viewer => _ = table.apply(table.turn(), Command::Resign),
                9 | 10 => {
                    windows[which] = open(path, kind == 9);
                    continue;
                }
                11 => named.push(disk.write(&format!("copy-{number}.toml"), fs::read_to_string(path).unwrap())),
                12 | 13 => {
                    let mut editor = Table::resume(&disk.read(path), 1);
                    kept.push(if kind == 12 { add_move(&mut editor, pick / 7) } else { add_note(&mut editor, pick / 7, word) });
                    let comment = if pick % 3 == 0 { "# by hand\n" } else { "" };
                    fs::write(path, format!("{}{comment}", editor.record())).unwrap();
                }
                _ => {
                    let (record, path) = (table.record(), &named[pick % named.len()]);
                    replacing::write(&disk.home, path, (&record, &record.to_string()), true).unwrap();
                    if !*is_viewer {
                        file.move_to(&disk.home, path.clone()).unwrap();
                    }
                }
            }
            file.save(&disk.home, &table.record()).unwrap();
            score(&disk, table, &before);
            let files = all_files(disk.folder.path());
            let games = files.iter().filter_map(|(_, bytes)| Record::parse(bytes, &Rules::default()).ok()).collect_vec();
            for kept in &kept {
                prop_assert!(games.iter().any(|game| has(game.tree(), kept)), "{kept:?} is lost at step {number}");
            }
        }
        // Finish the game in every copy, to check that it is still scored only once.
        for path in &named {
            let Window { mut table, mut file, .. } = open(path, false);
            let before = table.clone();
            _ = table.apply(table.turn(), Command::Resign);
            file.save(&disk.home, &table.record()).unwrap();
            score(&disk, &table, &before);
        }
        let head_to_head = HeadToHead::of(&disk.listed()).between(&start.details);
        prop_assert_eq!(head_to_head.map(|score| score.games()), Some(1));
        prop_assert_eq!(Progress::load(&disk.home).unwrap().ladder.rated_games().len(), 1);
    }
}
