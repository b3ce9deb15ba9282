//! The review's graph in SVG, for the page.

use hus_record::Details;
use hus_rules::Side;
use hus_table::coach::review::Review;
use itertools::Itertools;
use maud::{Markup, html};

use crate::wording::{export as words, names::PlayerName};

/// A unit across is a move, and a unit down a percentage point of North's chance. South's lead
/// rises, as it does in the terminal.
pub fn winning_chances(review: &Review, details: &Details) -> Markup {
    let moves = review.moves.len();
    let height = |at: usize| {
        // The swings within an opening are the luck of the draw.
        let is_opening = review.moves.get(at).is_some_and(|next| next.is_dealt);
        if is_opening { 50.0 } else { 100.0 * (1.0 - review.south_chance(at)) }
    };
    let lead = |limit: fn(f64, f64) -> f64| {
        let points = (0..=moves).map(|at| format!("L{at} {:.1}", limit(height(at), 50.0))).join("");
        format!("M0 50{points}V50Z")
    };
    let moments = review
        .key_moments()
        .iter()
        .map(|index| format!("M{} {:.1}h0", index + 1, height(index + 1)));
    html! {
        figure #graph {
            svg viewBox={ "0 0 " (moves) " 100" } preserveAspectRatio="none" role="img" aria-label=(words::GRAPH) {
                path.south d=(lead(f64::min)) {}
                path.north d=(lead(f64::max)) {}
                path.even d={ "M0 50H" (moves) } {}
                path #now d="M0 0V100" {}
                path.moments d=(String::from_iter(moments)) {}
            }
            span.north { (words::is_ahead(&PlayerName::of(details, Side::North))) }
            span.south { (words::is_ahead(&PlayerName::of(details, Side::South))) }
        }
    }
}
