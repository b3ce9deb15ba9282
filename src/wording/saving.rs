//! Messages about where a game has been saved, and about failures to save it.

use std::path::Path;

use hus_language::t;
use hus_rules::text::with_full_stop;
use itertools::Itertools;

use crate::store::{SaveNotice, Unsaved, files::shown};

pub fn will_be_rewritten(backup: &Path) -> String {
    t!(saved_will_be_rewritten, path = shown(backup))
}

/// Reports that a game was written to `path`. `kept` is the backup of the file's previous contents,
/// if one was made. `fault` is the error in a damaged game, which is written only up to that point.
pub fn written(path: &Path, kept: Option<&Path>, fault: Option<&str>) -> String {
    let saved = match fault {
        Some(fault) => with_full_stop(t!(saved_in_part, path = shown(path), problem = fault)),
        None => t!(saved_to, path = shown(path)),
    };
    [saved].into_iter().chain(kept.map(kept_as)).join(" ")
}

pub fn kept_as(kept: &Path) -> String {
    t!(saved_kept_as, path = shown(kept))
}

/// Appends to `told`, the message that a file was written, that later saves also go to that file.
pub fn now_kept_there(told: &str) -> String {
    [told, t!(saved_lives_there)].join(" ")
}

pub fn notice(notice: &SaveNotice) -> String {
    match notice {
        SaveNotice::Kept(path, kept) => {
            [t!(saved_rewritten, path = shown(path)), kept_as(kept)].join(" ")
        }
        SaveNotice::Conflict(path) => t!(saved_conflict, path = shown(path)),
        SaveNotice::Unwritable(problem) => t!(saved_elsewhere, problem),
        SaveNotice::Unlisted(problem) => t!(saved_unlisted, problem),
    }
}

/// Returns the warnings for a player who leaves a game: one for each game that was saved somewhere
/// other than its own file, and one for each that could not be saved.
pub fn troubles(unsaved: &[Unsaved], notices: &[SaveNotice]) -> Vec<String> {
    let failures = notices.iter().filter(|notice| notice.is_failure());
    failures.map(notice).chain(unsaved.iter().map(with_its_moves)).collect()
}

/// Reports a failed save together with the game's moves, so that the game is not lost.
fn with_its_moves(Unsaved { record, problem }: &Unsaved) -> String {
    let rules = record.rules();
    if record.has_usual_start() && *rules == rules.unadjusted() && !record.tree().is_annotated() {
        t!(saved_failed_with_moves, problem, rules, list = record.moves().iter().join(" "))
    } else {
        t!(saved_failed_with_text, problem, list = record.to_move_text().lines().join(" "))
    }
}
