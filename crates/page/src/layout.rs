//! The parts of a screen that has a board. `assets/page.css` arranges them for the screen's shape.

use hus_language::t;
use hus_rules::Rules;
use hus_table::wording::{
    game::{about_single_hole_capture, about_truce},
    pages::{self, Block},
};
use maud::{Markup, Render, html};

use crate::board::Board;

/// Longer rows do not fit across a phone with holes that a finger can hit.
const MOST_HOLES_ACROSS_A_PHONE: usize = 8;

const LONGEST_LARGE_TITLE: usize = 40;

pub struct Layout<'a> {
    /// The button that leaves the screen, if there is one.
    pub back: Option<Markup>,
    pub title: &'a str,
    pub subtitle: &'a str,
    pub board: Board<'a>,
    /// The words about what the board shows. They scroll, so that they never move anything else.
    pub caption: Markup,
    pub graph: Option<Markup>,
    pub buttons: Markup,
}

impl Render for Layout<'_> {
    fn render(&self) -> Markup {
        let holes = self.board.position.holes();
        html! {
            main.table.long[holes > MOST_HOLES_ACROSS_A_PHONE] style={ "--holes:" (holes) } {
                @if let Some(back) = &self.back { div.back { (back) } }
                header { h1.lengthy[self.title.chars().count() > LONGEST_LARGE_TITLE] tabindex="-1" { (self.title) } p { (self.subtitle) } }
                div.stage { (self.board) }
                div #caption tabindex="0" { (self.caption) }
                @if let Some(graph) = &self.graph { (graph) }
                nav { (self.buttons) }
            }
        }
    }
}

/// The rules and the marks on the board, folded under a heading unless `is_open`.
pub fn how_to_play(rules: &Rules, is_open: bool) -> Markup {
    html! {
        details #how open[is_open] {
            summary { (t!(page_how_it_works)) }
            p { (t!(page_in_brief)) " " (t!(page_marks)) }
            (prose(rules))
        }
    }
}

/// The rules as headings and paragraphs.
pub fn prose(rules: &Rules) -> Markup {
    html! {
        @for block in pages::rules(Some(rules)) {
            @match block {
                Block::Heading(text) => h2 { (text) },
                Block::Paragraph(text) => p { (text) },
            }
        }
        h2 { (t!(page_in_this_game)) }
        p {
            (about_single_hole_capture(rules.single_hole_capture()))
            @if rules.truce() > 0 { " " (about_truce(rules.truce())) }
        }
    }
}
