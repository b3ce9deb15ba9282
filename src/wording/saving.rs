//! Messages about where a game has been saved, and about failures to save it.

use std::path::Path;

use hus_rules::text::with_full_stop;
use itertools::Itertools;

use crate::store::{SaveNotice, Unsaved, files::shown};

pub fn will_be_rewritten(backup: &Path) -> String {
    let backup = shown(backup);
    format!("The next move rewrites this file as a saved game, and keeps the original as {backup}.")
}

/// Reports that a game was written to `path`. `kept` is the backup of the file's previous contents,
/// if one was made. `fault` is the error in a damaged game, which is written only up to that point.
pub fn written(path: &Path, kept: Option<&Path>, fault: Option<&str>) -> String {
    let saved = match fault {
        Some(fault) => with_full_stop(format!(
            "Saved only in part, to {}. The moves are left out from {fault}",
            shown(path)
        )),
        None => format!("Saved to {}.", shown(path)),
    };
    [saved].into_iter().chain(kept.map(kept_as)).join(" ")
}

pub fn kept_as(kept: &Path) -> String {
    format!("What was there is kept as {}.", shown(kept))
}

/// Appends to `told`, the message that a file was written, that later saves also go to that file.
pub fn now_kept_there(told: &str) -> String {
    format!("{told} The game now lives there, and is kept up to date.")
}

pub fn notice(notice: &SaveNotice) -> String {
    match notice {
        SaveNotice::Kept(path, kept) => format!("{} was rewritten. {}", shown(path), kept_as(kept)),
        SaveNotice::Conflict(path) => format!(
            "Saved as a new game among your saved games, because something else has changed {}.",
            shown(path)
        ),
        SaveNotice::Unwritable(problem) => {
            format!("Saved among your saved games instead: {problem}.")
        }
        SaveNotice::Unlisted(problem) => {
            format!("Saved, but your saved games cannot list its file: {problem}.")
        }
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
        format!("{problem}. The game was {rules}: {}", record.moves().iter().format(" "))
    } else {
        format!("{problem}. The game was: {}", record.to_move_text().lines().format(" "))
    }
}
