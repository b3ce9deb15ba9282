//! Exports a game as a saved game, move text, a web page or a picture.

mod board;
mod graph;
mod page;
mod page_data;
mod picture;
mod review_notes;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use hus_record::{Limit, MoveTree, NodeId, Record};
use hus_table::coach::review::Review;
use itertools::Itertools;
use review_notes::add_review;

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
    pub fn with_review_notes(self) -> Result<Export, Limit> {
        let Some(review) = &self.review else { return Ok(self) };
        let (game, details) = (self.record.game(), self.record.details.clone());
        let mut tree = MoveTree::clone(self.record.tree());
        tree.within_limits(|tree| add_review(tree, &game, &details, review))?;
        Ok(Export { record: Record::of_parts(&game, details, Arc::new(tree)), ..self })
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
            Format::Html => self.clone().with_review_notes()?.text(format, Some(home))?,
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
            Format::Html => page::html(&self.record, self.review.as_deref())?,
            Format::Svg => picture::svg(&self.record, self.shown),
        })
    }
}
