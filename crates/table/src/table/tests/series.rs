use hus_record::Team;
use hus_rules::NamaOpening;

use super::*;

fn first_game(opening: Opening, rules: Rules, best_of: Option<u32>) -> Table {
    let (game, names) = (opening.deal(rules, 1), ["Ana", "Ben"].map(Team::named));
    let mut table = Table::new(game, Default::default(), names, 1);
    table.set_best_of(best_of);
    table
}

/// Makes the player called `name` resign, then saves and resumes the game as if the program had
/// been restarted, and returns the rematch.
fn after_loss_by(name: &str, mut table: Table) -> Table {
    let is_loser = |&side: &Side| table.record().name(side) == Some(name);
    table.apply(Side::BOTH.into_iter().find(is_loser).unwrap(), Command::Resign).unwrap();
    let record = Record::parse(table.record().to_string().as_bytes(), &Rules::default()).unwrap();
    rematch(Table::resume(&record, table.seed))
}

fn summary(table: &Table) -> String {
    crate::wording::series::summary(table.details(), table.game().outcome()).unwrap()
}

#[test]
fn rematches_keep_the_score_by_name_as_the_sides_change() {
    let first = first_game(Opening::Usual, Rules::default(), None);
    let second = after_loss_by("Ben", first.clone());
    let fourth = after_loss_by("Ana", after_loss_by("Ben", second.clone()));
    assert_eq!([&second, &fourth].map(summary), ["Ana 1–0 Ben · game 2", "Ana 2–1 Ben · game 4"]);
    assert_eq!(fourth.record().name(South), Some("Ben"));
    assert!([&first, &second, &fourth].map(|game| game.details().series_id()).iter().all_equal());
}

#[test]
fn a_decided_series_is_followed_by_a_new_one() {
    let second = after_loss_by("Ana", first_game(Opening::Usual, Rules::default(), Some(3)));
    assert_eq!(summary(&second), "Ana 0–1 Ben · game 2 of 3");
    let next = after_loss_by("Ana", second.clone());
    assert_eq!(summary(&next), "Ana 0–0 Ben · game 1 of 3");
    assert_ne!(next.details().series_id(), second.details().series_id());
}

#[test]
fn each_fair_opening_is_played_once_from_each_side() {
    let mut table = first_game(Opening::Fair, Rules::default(), Some(7));
    let mut openings = Vec::new();
    for loser in ["Ana", "Ben"].repeat(3) {
        assert!(table.game().is_just_dealt());
        openings.push(table.game().opening().to_vec());
        table.apply(table.turn(), first_move(&table)).unwrap();
        table = after_loss_by(loser, table);
    }
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(openings.iter().unique().count(), 3);
}

#[test]
fn a_nama_opening_is_made_again_in_the_rematch() {
    let opening = NamaOpening::Third;
    let first = first_game(Opening::Nama(opening), Rules::new(Variant::Nama), None);
    assert_eq!(after_loss_by("Ana", first).game().opening_just_made(), Some(opening));
}

#[test]
fn playing_on_from_a_finished_game_leaves_its_result_in_the_series() {
    let mut table = first_game(Opening::Usual, Rules::default(), Some(3));
    for (side, command) in [(South, Command::Resign), (South, UNDO), (North, Command::Resign)] {
        table.apply(side, command).unwrap();
    }
    assert_eq!(table.details().series, None);
    assert_eq!(summary(&rematch(table)), "Ana 0–1 Ben · game 2 of 3");
}
