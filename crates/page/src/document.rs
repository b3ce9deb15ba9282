//! A whole HTML file, which fetches nothing.

use hus_language::Language;
use hus_record::Record;
use hus_rules::Side;
use hus_table::{coach::review::Review, wording};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{replay::Replay, replay_data::TooManyLaps};

const STYLE: &str =
    concat!(include_str!("../assets/page.css"), include_str!("../assets/board.css"));
const SCRIPT: &str = concat!(
    include_str!("../assets/board.js"),
    include_str!("../assets/replay.js"),
    include_str!("../assets/exported.js"),
);
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn document(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// A page that steps through `record`. With scripts off, it still has the rules and every move.
pub fn exported_page(record: &Record, review: Option<&Review>) -> Result<String, TooManyLaps> {
    let replay = Replay { record, review, near: Side::South, back: None }.markup()?;
    let body = html! { (replay) script type="module" { (PreEscaped(SCRIPT)) } };
    Ok(document(&wording::export::title(&record.details), STYLE, body))
}
