//! A lesson's words, of which some suit only the screen and some only a listener.

use itertools::Itertools;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrontEnd {
    Screen,
    Plain,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Text {
    Same(String),
    /// `all` is said first, and then the words for the medium.
    Split {
        all: Option<String>,
        screen: Option<String>,
        plain: Option<String>,
    },
}

impl Text {
    pub fn on(&self, front_end: FrontEnd) -> String {
        match self {
            Text::Same(text) => text.clone(),
            Text::Split { all, screen, plain } => {
                let own = if front_end == FrontEnd::Screen { screen } else { plain };
                all.iter().chain(own).join(" ")
            }
        }
    }
}
