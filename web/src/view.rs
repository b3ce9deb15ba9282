//! What the script is to show and do after an event.

use std::collections::BTreeMap;

use hus_language::{InWords, t};
use hus_page::{Icon, Lap};
use hus_rules::Side;
use maud::{Markup, html};
use serde::Serialize;

use crate::event::{Event, Route};

/// The type is declared again in `assets/app.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub language: &'static str,
    pub route: Route,
    /// Names the kind of screen. While it stays the same, the script changes only what differs.
    pub screen: &'static str,
    pub html: String,
    pub marks: Marks,
    pub dialog: Option<String>,
    /// The job that the worker should be doing, as JSON.
    pub job: Option<String>,
    /// The entries to store. `None` removes one.
    pub writes: BTreeMap<String, Option<String>>,
}

/// What the script draws on the board. Holes are given by their names.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Marks {
    /// The move that is previewed, or is being sown, or was played last.
    pub laps: Vec<Lap>,
    /// Whether the board shows the position before `laps`, for the script to sow them.
    pub is_sowing: bool,
    /// The hole that a second tap would sow.
    pub chosen: Option<String>,
    /// The counts that the previewed move would change, and that of the hole where it ends.
    pub after: BTreeMap<String, u32>,
    pub threatened: Vec<String>,
}

/// A button under the board. Without an event it is shown as disabled.
pub fn button(icon: Icon, label: &str, event: Option<Event>) -> Markup {
    html! { button aria-disabled=[event.is_none().then_some(true)] data-event=[event] { (icon) (label) } }
}

/// The button that the player most likely wants next.
pub fn main_button(icon: Icon, label: &str, event: Event) -> Markup {
    html! { button.primary data-event=(event) data-focus { (icon) (label) } }
}

/// The button that does what the browser's own Back does.
pub fn back_button() -> Markup {
    html! {
        button data-back title=(t!(page_go_back)) aria-label=(t!(page_go_back)) { (Icon::Back) }
    }
}

/// "South · you".
pub fn own_seat(side: Side) -> String {
    format!("{} · {}", side.in_words(), t!(name_own_seat))
}

pub fn notice(text: Option<&str>) -> Markup {
    html! { @if let Some(text) = text { p.notice { (text) } } }
}
