//! Draws a review's graph of winning chances in SVG.

use hus_language::t;
use hus_record::Details;
use hus_rules::Side;
use hus_table::{
    coach::review::Review,
    wording::{export as words, names::PlayerName},
};
use itertools::Itertools;
use maud::{Markup, html};

/// Draws the graph. The x coordinate is the number of moves played, and y, which runs downwards, is
/// North's winning chance in percent. So a lead for South points up, as it does in the terminal.
pub fn winning_chances(review: &Review, details: &Details) -> Markup {
    let moves = review.moves.len();
    let height = |at: usize| {
        // Draw a dealt opening as level, because neither player chose its moves.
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
            svg viewBox={ "0 0 " (moves) " 100" } preserveAspectRatio="none" role="img" aria-label=(t!(page_graph)) {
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
