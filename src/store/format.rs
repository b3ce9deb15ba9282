//! The kinds of file that a game can be written as.

use std::path::Path;

/// `Display` gives the ending of its files.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Toml,
    Txt,
    Pgn,
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Option<Format> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// A name with no known ending gets a saved game.
    pub fn for_name(path: &Path) -> Format {
        Format::of(path).unwrap_or(Format::Toml)
    }

    /// Whether the program can open such a file again as this one game.
    pub fn reads_back(self) -> bool {
        matches!(self, Format::Toml | Format::Txt)
    }
}
