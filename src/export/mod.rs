//! A game as a file for someone else: a saved game, move text, a web page or a picture.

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

use hus_record::{NodeId, Record};
use hus_table::coach::review::Review;
use itertools::Itertools;
pub use review_notes::add_review;

use crate::store::{Format, Home, library, replacing};

#[derive(Clone)]
pub struct Export {
    pub record: Record,
    /// For the page's graph.
    pub review: Option<Arc<Review>>,
    /// The move after which the picture shows the board.
    pub shown: NodeId,
    /// The fault at which the record ends, if it is only part of a damaged game.
    pub fault: Option<String>,
}

impl Export {
    /// With the game's last position for its picture.
    pub fn of(record: Record) -> Export {
        Export { shown: record.tree().game_end(), record, review: None, fault: None }
    }

    /// Writes it in the form that the name's ending gives. Returns where a file that it replaced was
    /// kept, if that had to be.
    pub fn write(
        &self,
        home: &Home,
        path: &Path,
        may_replace: bool,
    ) -> anyhow::Result<Option<PathBuf>> {
        let text = self.text(Format::for_name(path), Some(home))?;
        replacing::write(home, path, (&self.record, &text), may_replace)
    }

    /// The rest of a series is taken from the library at `home`.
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
