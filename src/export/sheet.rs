//! A sheet for a classroom: the rules on one page, and then a board to play on with beans.

use std::ops::Range;

use hus_language::{InWords, t};
use hus_rules::{Hole, Position, Rules, Side};
use itertools::Itertools;
use maud::{Markup, html};

use super::board;
use crate::wording::game::changed_rules;

const STYLE: &str = include_str!("../../assets/sheet.css");
/// The board's measures are in millimetres. A part of it is at most 250 by 190, which fits on A4
/// and on Letter paper.
const LENGTH: f64 = 250.0;
const DEPTH: f64 = 190.0;
const MOST_COLUMNS_ON_A_PAGE: usize = 8;
const ROW_DEPTH: f64 = 43.0;
const CENTRE_GAP: f64 = 6.0;

pub fn html(rules: &Rules) -> String {
    let (start, title) = (Position::start(rules), rules.in_words());
    let parts = board::bands(rules.holes(), MOST_COLUMNS_ON_A_PAGE);
    let stones: u32 = Side::BOTH.map(|side| start.total(side)).iter().sum();
    let body = html! {
        article {
            h1 { (title) }
            p { (t!(page_in_brief)) }
            h2 { (t!(sheet_set_up_heading)) }
            p {
                (t!(sheet_set_up, stones))
                @if parts.len() > 1 { " " (t!(sheet_join_pages, count = parts.len())) }
                @if let Some(changes) = changed_rules(rules) { " " (changes) }
            }
            (hus_page::prose(rules))
            h2 { (t!(sheet_endless_heading)) }
            p { (t!(sheet_endless)) }
        }
        @for columns in &parts { (part(&start, columns.clone(), LENGTH / parts[0].len() as f64)) }
    };
    hus_page::document(&title, STYLE, body)
}

/// Draws some `columns` of the board, turned to lie along an upright page.
fn part(start: &Position, columns: Range<usize>, column_width: f64) -> Markup {
    let length = column_width * columns.len() as f64;
    let centre = |hole: Hole| {
        let gap = if hole.owner() == Side::South { CENTRE_GAP / 2.0 } else { -CENTRE_GAP / 2.0 };
        let x = (hole.column() as f64 - columns.start as f64 + 0.5) * column_width;
        [x, DEPTH / 2.0 + (1.5 - hole.row() as f64) * ROW_DEPTH + gap]
    };
    let radii = [(column_width / 2.0 - 1.6).min(19.5), 19.5];
    html! {
        svg width={ (DEPTH) "mm" } height={ (LENGTH) "mm" } viewBox={ "0 0 " (DEPTH) " " (LENGTH) }
            role="img" aria-label=(t!(page_board)) {
            g transform={ "translate(" (DEPTH) " 0) rotate(90)" } {
                path.centre d={ "M0 " (DEPTH / 2.0) "h" (length) } {}
                text.side x=(length / 2.0) y=(DEPTH - 1.0) { (Side::South.in_words()) }
                text.side transform={ "translate(" (length / 2.0) " 1) rotate(180)" } { (Side::North.in_words()) }
                @for (row, column) in (0..4).cartesian_product(columns.clone()) {
                    @let hole = Hole::at(row, column);
                    @let [x, y] = centre(hole);
                    @let [next_x, next_y] = centre(start.onwards(hole).nth(1).expect("the ring has no end"));
                    // Each player's holes are labelled the right way up for that player.
                    @let facing = if hole.owner() == Side::South { 0 } else { 180 };
                    g transform={ "translate(" (x) " " (y) ")" } {
                        ellipse rx=(radii[0]) ry=(radii[1]) {}
                        path.arrow transform={ "rotate(" ((next_y - y).atan2(next_x - x).to_degrees()) ")" }
                            d={ "M" (radii[usize::from(x == next_x)] - 5.0) " -2.5l2.5 2.5l-2.5 2.5" } {}
                        g transform={ "rotate(" (facing) ")" } {
                            path.beans transform="scale(.6) rotate(90)" d=(board::stones(start.stones(hole))) {}
                            text y="10" { (hole) }
                        }
                    }
                }
            }
        }
    }
}
