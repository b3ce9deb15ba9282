//! A game as a file for someone else: a saved game, move text, a web page or a picture.

mod board;
mod graph;
mod page;
mod page_data;
mod picture;
mod review_notes;

use std::{path::Path, sync::Arc};

pub use review_notes::add_review;

use crate::{
    coach::review::Review,
    record::{NodeId, Record},
};

/// `Display` gives the ending of its files.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Toml,
    Txt,
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Option<Format> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Whether the program can open such a file again.
    pub fn reads_back(self) -> bool {
        matches!(self, Format::Toml | Format::Txt)
    }
}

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
