//! The themes of the one-move puzzles.

use hus_rules::Rules;
use itertools::Itertools;

use crate::coach::{
    principles::Preview,
    threats::{self, Threat},
};

/// The fewest stones that each capture of a double threat must take.
const EACH_OF_TWO_THREATS: u32 = 4;

/// The kind of move that a one-move puzzle asks for. `Display` gives the name used in files.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    BigCapture,
    Defence,
    Decline,
    DoubleThreat,
}

/// Returns two big captures that the move threatens and that have no column in common, if there is
/// such a pair. More dangerous threats are preferred.
pub fn double_threat(rules: &Rules, preview: &Preview) -> Option<[Threat; 2]> {
    let threats = threats::all(rules, &preview.trace.after.passed());
    let big = threats.iter().filter(|threat| threat.stones() >= EACH_OF_TWO_THREATS);
    let are_apart = |(one, other): &(&Threat, &Threat)| {
        one.columns().iter().all(|column| !other.columns().contains(column))
    };
    let (one, other) = big.tuple_combinations().find(are_apart)?;
    Some([one.clone(), other.clone()])
}
