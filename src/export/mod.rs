//! Exports a game as a saved game, move text, a web page or a picture, and a sheet for a class.

mod board;
mod picture;
pub mod sheet;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::anyhow;
use hus_language::{InWords, Language};
use hus_record::{Limit, NodeId, Record};
use hus_table::{coach::review::Review, wording::export::without_you};
use itertools::Itertools;

use crate::store::{Format, Home, library, replacing};

#[derive(Clone)]
pub struct Export {
    pub record: Record,
    /// The review from which a web page draws its graph of winning chances.
    pub review: Option<Arc<Review>>,
    /// The node whose position an SVG picture shows.
    pub shown: NodeId,
    /// The error at which reading stopped, if the record is only the readable part of a damaged
    /// game.
    pub fault: Option<String>,
}

impl Export {
    /// Creates an export without a review, whose picture shows the game's last position.
    pub fn of(record: Record) -> Export {
        Export { shown: record.tree().game_end(), record, review: None, fault: None }
    }

    /// Adds the review's marks, notes and better moves to the record, if there is a review.
    pub fn with_review_notes(self, format: Format) -> Result<Export, Limit> {
        let Some(review) = &self.review else { return Ok(self) };
        let record = match format {
            Format::Html | Format::Svg => hus_page::with_review_notes(&self.for_anyone(), review)?,
            // A saved game or move text is the same in every language.
            Format::Toml | Format::Txt | Format::Pgn => {
                Language::english().during(|| hus_page::with_review_notes(&self.record, review))?
            }
        };
        Ok(Export { record, ..self })
    }

    /// Returns the record as a page or a picture tells it, to a reader who may not be the player.
    fn for_anyone(&self) -> Record {
        let mut record = self.record.clone();
        record.details = without_you(&record.details);
        record
    }

    /// Writes the export to `path`, in the format given by its extension. If a replaced file had to
    /// be backed up, returns the path of the backup.
    pub fn write(
        &self,
        home: &Home,
        path: &Path,
        may_replace: bool,
    ) -> anyhow::Result<Option<PathBuf>> {
        let format = Format::for_name(path);
        // Only a web page gets the review's notes, because its reader cannot ask the coach.
        let text = match format {
            Format::Html => self.clone().with_review_notes(format)?.text(format, Some(home))?,
            _ => self.text(format, Some(home))?,
        };
        replacing::write(home, path, (&self.record, &text), may_replace)
    }

    /// Returns the file's contents in `format`. For PGN, the other games of the series are added
    /// from the library at `home`, if that is given.
    pub fn text(&self, format: Format, home: Option<&Home>) -> anyhow::Result<String> {
        Ok(match format {
            Format::Toml => self.record.to_string(),
            Format::Txt => self.record.to_move_text(),
            Format::Pgn => {
                let others = home.map(|home| library::rest_of_series(home, &self.record));
                let games = others.iter().flatten().chain([&self.record]);
                Record::all_to_move_text(games.sorted_by_key(|game| game.details.game_number()))
            }
            Format::Html => hus_page::exported_page(&self.for_anyone(), self.review.as_deref())
                .map_err(|error| anyhow!(error.in_words()))?,
            Format::Svg => picture::svg(&self.for_anyone(), self.shown),
        })
    }
}
