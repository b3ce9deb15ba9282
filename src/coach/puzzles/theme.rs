//! The themes of the one-move puzzles, and what makes a move fit each.

use itertools::Itertools;

use crate::{
    coach::{
        principles::{Preview, Principle},
        threats::{self, Threat},
    },
    rules::Rules,
};

/// In stones.
const BIG_CAPTURE: u32 = 8;
const REAL_THREAT: u32 = 5;
const BAIT: u32 = 3;
const EACH_OF_TWO_THREATS: u32 = 4;
/// By this many stones, the answer must differ from every other move.
const PLAIN_DIFFERENCE: u32 = 3;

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

impl Theme {
    /// Whether `own`, alone among `all` the legal moves, does what the theme asks for.
    pub fn fits(self, rules: &Rules, own: &Preview, all: &[Preview]) -> bool {
        let mut others = all.iter().filter(|other| other.trace.hole != own.trace.hole);
        let captured = |preview: &Preview| preview.count(Principle::Capture);
        let biggest = all.iter().map(captured).max().unwrap_or(0);
        match self {
            Theme::BigCapture => {
                captured(own) >= BIG_CAPTURE
                    && others.all(|other| captured(other) + PLAIN_DIFFERENCE <= captured(own))
            }
            Theme::Defence => {
                let threat = threats::worst(rules, &own.trace.before.passed());
                threat.as_ref().map_or(0, Threat::stones)
                    >= REAL_THREAT.max(own.exposed() + PLAIN_DIFFERENCE)
                    && biggest < BAIT
                    && others.all(|other| other.exposed() >= own.exposed() + PLAIN_DIFFERENCE)
            }
            Theme::Decline => {
                let costs_more = |bait: &Preview| {
                    bait.exposed() >= captured(bait).max(own.exposed()) + PLAIN_DIFFERENCE
                };
                captured(own) == 0
                    && biggest >= BAIT
                    && others.filter(|other| captured(other) == biggest).all(costs_more)
            }
            Theme::DoubleThreat => {
                biggest < BAIT
                    && double_threat(rules, own).is_some()
                    && others.all(|other| double_threat(rules, other).is_none())
            }
        }
    }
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
