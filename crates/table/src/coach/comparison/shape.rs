//! How the mover's own rows differ after two moves. Where no single capture explains a gap, this is
//! what a player could still have seen.

use hus_rules::Rules;

use super::line::Line;
use crate::coach::principles::{Preview, Principle};

/// For each principle that can be counted on the mover's rows, the least difference that is worth
/// telling. The first is about giving up stones, and the others about finding captures.
const LEAST_DIFFERENCES: [(Principle, u32); 4] = [
    (Principle::BigHolesBehind, 3),
    (Principle::FillTheFront, 2),
    (Principle::MovesInHand, 2),
    (Principle::TakeAim, 2),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub principle: Principle,
    /// What the principle counts after the worse move, and after the better one.
    pub counts: [u32; 2],
}

impl Shape {
    /// Returns the principle by which the better move leads most clearly, among those that fit what
    /// happens in the lines.
    pub(super) fn between(rules: &Rules, worse: &Line, better: &Line) -> Option<Shape> {
        let previews = [worse, better].map(|line| Preview::of(rules, line.moves()[0].clone()));
        let shape = |(principle, least): (Principle, u32)| {
            let counts = previews.each_ref().map(|preview| preview.count(principle));
            let (fits, lead) = match principle {
                Principle::BigHolesBehind => {
                    (worse.given_up() > better.given_up(), counts[0].checked_sub(counts[1])?)
                }
                _ => (worse.taken() < better.taken(), counts[1].checked_sub(counts[0])?),
            };
            (fits && lead >= least).then_some((100 * lead / least, Shape { principle, counts }))
        };
        let shapes = LEAST_DIFFERENCES.into_iter().filter_map(shape);
        shapes.max_by_key(|&(clearness, _)| clearness).map(|(_, shape)| shape)
    }
}
