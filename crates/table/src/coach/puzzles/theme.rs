//! The themes of the one-move puzzles.

use hus_rules::Rules;
use itertools::Itertools;

use crate::coach::{
    principles::Preview,
    threats::{self, Threat},
};

/// In stones.
const EACH_OF_TWO_THREATS: u32 = 4;

/// `Display` gives its name in files.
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

/// The two biggest captures that the move prepares, if they have no column in common.
pub fn double_threat(rules: &Rules, preview: &Preview) -> Option<[Threat; 2]> {
    let threats = threats::all(rules, &preview.trace.after.passed());
    let big = threats.iter().filter(|threat| threat.stones() >= EACH_OF_TWO_THREATS);
    let are_apart = |(one, other): &(&Threat, &Threat)| {
        one.columns().iter().all(|column| !other.columns().contains(column))
    };
    let (one, other) = big.tuple_combinations().find(are_apart)?;
    Some([one.clone(), other.clone()])
}
