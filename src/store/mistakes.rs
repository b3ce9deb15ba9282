//! Finding the player's mistakes in the saved games, to be retried as puzzles.

use hus_engine::{Interrupted, Stop};
use hus_record::{Details, PlayerKind};
use hus_rules::Side;
use hus_table::coach::{
    puzzles::{Change, History, Mistake},
    review::Review,
};

use super::{
    Home,
    library::{self, Section},
};

/// No more games are reviewed while at least this many mistakes are waiting to be retried.
const MOST_WAITING: usize = 30;
/// The most games that one call reviews, since each review takes a few seconds.
const MOST_GAMES_AT_ONCE: usize = 10;
const LONGEST_GAME: usize = 1000;

/// Reviews finished games that have not been reviewed yet, newest first, and stops after the first
/// one with new mistakes. Returns the changes to apply to `history`.
pub fn gather(home: &Home, history: &History, stop: &Stop) -> Result<Vec<Change>, Interrupted> {
    let (mut changes, mut games) = (Vec::new(), 0);
    if history.mistakes.len() >= MOST_WAITING {
        return Ok(changes);
    }
    for entry in library::list(home, Section::Saved, stop)? {
        let Ok(record) = &entry.record else { continue };
        let has_person = Side::BOTH.iter().any(|&side| is_person(&record.details, side));
        if entry.is_study()
            || !has_person
            || record.outcome().is_none()
            || record.length() > LONGEST_GAME
        {
            continue;
        }
        let game = record.game();
        // A game is identified by its final position, so that a copy of its file is not reviewed
        // again.
        let name = format!("{:016x}", game.position().fingerprint());
        if history.reviewed.contains(&name) {
            continue;
        }
        let review = Review::of(&game, stop, |_| {})?;
        let by_a_person = |&index: &usize| {
            let earlier = record.details.earlier_at(index);
            is_person(earlier.as_ref().unwrap_or(&record.details), game.moves()[index].owner())
        };
        let keep = |index: usize| {
            let mistake = Mistake::at(&game, &review, index).filter(|new| !history.has(new))?;
            Some(Change::Keep(format!("{name}-{}", index + 1), Box::new(mistake)))
        };
        let found = Vec::from_iter(
            review.key_moments().iter().copied().filter(by_a_person).filter_map(keep),
        );
        games += 1;
        let is_enough = !found.is_empty() || games == MOST_GAMES_AT_ONCE;
        changes.extend(found.into_iter().chain([Change::Reviewed(name)]));
        if is_enough {
            break;
        }
    }
    Ok(changes)
}

/// Whether the record explicitly says that a person played `side`. Only games that were played in
/// this program do.
fn is_person(details: &Details, side: Side) -> bool {
    details.players[side.index()] == Some(PlayerKind::Human)
}
