//! The replay screen, which is the one that an exported page has.

use hus_language::{InWords, t};
use hus_page::Replay;
use hus_record::Record;
use hus_rules::Side;
use hus_table::coach::review::Review;
use maud::{Markup, html};

use crate::view::{back_button, notice};

pub fn view(record: &Record, review: Option<&Review>, near: Side) -> Markup {
    Replay { record, review, near, back: Some(back_button()) }.markup().unwrap_or_else(|error| {
        let text = t!(page_no_replay, problem = error.in_words());
        html! { main.menu { header { div.back { (back_button()) } } div #words { (notice(Some(&text))) } } }
    })
}
