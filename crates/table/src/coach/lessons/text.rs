//! A lesson's text, which can differ between the full-screen and the line-by-line front ends.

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
    /// `all` comes first, followed by `screen` or `plain` according to the front end.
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
