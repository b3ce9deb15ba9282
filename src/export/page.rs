//! Exports a game as one self-contained web page. With JavaScript off, it still lists the moves.

use hus_language::{Language, t};
use hus_record::{Details, ListedMove, MoveTree, NodeId, Record};
use hus_rules::{Position, Side};
use hus_table::coach::review::Review;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{board, graph, page_data::PageData};
use crate::wording::{self, export as words};

const STYLE: &str = include_str!("../../assets/page/page.css");
const SCRIPT: &str = include_str!("../../assets/page/page.js");
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// The deepest indentation in the move list. Side lines nested more deeply are not indented
/// further.
const MOST_INDENTS: usize = 6;

pub fn html(record: &Record, review: Option<&Review>) -> anyhow::Result<String> {
    let details = &record.details;
    // Escape every `<`, so that text such as a player's name cannot close the script element that
    // holds this JSON.
    let data = serde_json::to_string(&PageData::of(record)?)?.replace('<', r"\u003c");
    let title = details.title.clone().unwrap_or_else(|| wording::names::pairing(details));
    let bands = board::bands(record.start().holes());
    let shape = (bands.len() * board::width(bands[0].len())) as f64 / board::HEIGHT as f64;
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body style={ "--bands:" (bands.len()) ";--shape:" (format!("{shape:.2}")) } {
                header { h1 { (title) } p { (words::about(record)) } }
                main {
                    (board(record.start(), details))
                    (controls())
                    div #told aria-live="polite" { p #words {} p #note {} }
                    @if let Some(review) = review.filter(|review| !review.moves.is_empty()) {
                        (graph::winning_chances(review, details))
                    }
                }
                aside {
                    noscript { p { (t!(page_needs_scripts)) } }
                    (move_list(record.tree()))
                    @if let Some(outcome) = record.outcome() {
                        p.result { (wording::game::outcome(outcome, details)) }
                    }
                    footer { (t!(page_how_to_step)) " " (t!(page_legend)) }
                }
                script #data type="application/json" { (PreEscaped(data)) }
                script type="module" { (PreEscaped(SCRIPT)) }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

fn board(start: &Position, details: &Details) -> Markup {
    let bands = board::bands(start.holes());
    let width = board::width(bands[0].len());
    let player = |side: Side| {
        html! {
            p.player.(side.key()) {
                span { (words::seat(details, side)) }
                b #{ (side.key()) "-total" } title=(t!(page_stones)) { (start.total(side)) }
            }
        }
    };
    html! {
        section #board {
            (player(Side::North))
            div.bands {
                @for columns in bands {
                    svg viewBox={ "0 0 " (width) " " (board::HEIGHT) } role="img" aria-label=(t!(page_board)) {
                        (board::band(start, columns))
                    }
                }
            }
            (player(Side::South))
        }
    }
}

fn controls() -> Markup {
    html! {
        nav {
            @for (key, sign, label) in words::controls() {
                button data-key=(key) title=(label) aria-label=(label) { (sign) }
            }
        }
    }
}

/// Renders the move list, with a paragraph for each unbroken run of moves from one line. The number
/// in each move's `id` and `data-node` is its index in `PageData::nodes`.
fn move_list(tree: &MoveTree) -> Markup {
    let listed: Vec<(usize, ListedMove)> = (1..).zip(tree.listed()).collect();
    let runs = listed.chunk_by(|(_, a), (_, b)| a.depth == b.depth && !b.starts_line);
    let note = |number: usize, node| {
        html! { @if let Some(note) = tree.note(node) { span.note #{ "note-" (number) } { (note) } " " } }
    };
    html! {
        p { (note(0, NodeId::START)) }
        @for run in runs {
            @let depth = run[0].1.depth.min(MOST_INDENTS);
            p.side-line[depth > 0] style={ "--depth:" (depth) } {
                @for &(number, ListedMove { node, index, starts_line, .. }) in run {
                    button.(tree.hole(node).owner().key()).first[starts_line] #{ "move-" (number) } data-node=(number) {
                        small { (index + 1) ". " } (tree.marked_hole(node))
                    }
                    " " (note(number, node))
                }
            }
        }
    }
}
