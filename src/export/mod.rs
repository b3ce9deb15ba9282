//! A game as a file for someone else: a saved game, move text, a web page or a picture.

mod board;
mod graph;
mod page;
mod page_data;
mod picture;
mod review_notes;

use std::sync::Arc;

pub use review_notes::add_review;

use crate::{
    coach::review::Review,
    record::{NodeId, Record},
    store::Format,
};

#[derive(Clone)]
pub struct Export {
    pub record: Record,
    /// For the page's graph.
    pub review: Option<Arc<Review>>,
    /// The move after which the picture shows the board.
    pub shown: NodeId,
}

impl Export {
    /// With the game's last position for its picture.
    pub fn of(record: Record) -> Export {
        Export { shown: record.tree().game_end(), record, review: None }
    }

    pub fn text(&self, format: Format) -> anyhow::Result<String> {
        Ok(match format {
            Format::Toml => self.record.to_string(),
            Format::Txt => self.record.to_move_text(),
            Format::Html => page::html(&self.record, self.review.as_deref())?,
            Format::Svg => picture::svg(&self.record, self.shown),
        })
    }
}
