//! Two networks that estimate how many nodes a proof will take. They order the prover's moves,
//! and no result depends on their being right.

use std::sync::LazyLock;

use hus_rules::{Position, Rules, Side};

use crate::eval::network::{Network, ONE};

/// The work that is left in a proof. No arithmetic on estimates can turn `Open` into `Proved`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Proved,
    /// The estimated number of nodes that the proof still needs.
    Open(f64),
}

impl Cost {
    pub fn is_proved(self) -> bool {
        self == Cost::Proved
    }

    /// Returns the cost as a number of nodes, for adding and comparing. A NaN estimate counts as
    /// infinite.
    pub fn nodes(self) -> f64 {
        match self {
            Cost::Proved => 0.0,
            Cost::Open(nodes) if nodes.is_nan() => f64::INFINITY,
            Cost::Open(nodes) => nodes,
        }
    }

    /// Whether the proof is unfinished, and its estimated cost is at most `limit`.
    pub fn is_open_within(self, limit: f64) -> bool {
        !self.is_proved() && self.nodes() <= limit
    }
}

/// A network's output is `ln(ln(cost) / SCALE)`.
pub const SCALE: f64 = 16.0;
const LARGEST_LOG: f64 = 60.0;
/// The output that an alpha-beta search treats as level: a cost of about 10^15 nodes.
const LEVEL_OUTPUT: i32 = 200;
/// Stretches outputs to about the spread of a value network's, which the search's margins suit.
const SCORE_FACTOR: i32 = 4;

pub struct CostEstimator {
    /// The network for positions in which the attacker (the side whose win is being proved) is to
    /// move.
    pub attacking: Network,
    /// The network for positions in which the defender is to move.
    pub defending: Network,
}

macro_rules! estimator {
    ($name:literal) => {
        LazyLock::new(|| CostEstimator {
            attacking: estimator!($name, "-attacking.bin"),
            defending: estimator!($name, "-defending.bin"),
        })
    };
    ($name:literal, $ending:literal) => {
        Network::from_bytes(include_bytes!(concat!("../../assets/networks/", $name, $ending)))
    };
}

impl CostEstimator {
    /// Returns the estimator for `rules`.
    pub fn of(rules: &Rules) -> &'static CostEstimator {
        static HUS: LazyLock<CostEstimator> = estimator!("hus");
        static HUS_12: LazyLock<CostEstimator> = estimator!("hus12");
        static OWELA: LazyLock<CostEstimator> = estimator!("owela");
        match (rules.single_hole_capture(), rules.holes()) {
            // The page does without these two networks, which would add a tenth to its size.
            (true, 12) if !cfg!(target_family = "wasm") => &HUS_12,
            (true, _) => &HUS,
            (false, _) => &OWELA,
        }
    }

    /// Scores `position` for the side to move, so that an alpha-beta search can look for the
    /// cheapest proof that `attacker` wins. A value network cannot do that, because it gives
    /// nearly the same score to every position that is clearly won.
    #[inline(never)]
    pub fn score(&self, rules: &Rules, position: &Position, attacker: Side) -> i32 {
        if position.turn() == attacker {
            SCORE_FACTOR * (LEVEL_OUTPUT - self.attacking.evaluate(rules, position))
        } else {
            SCORE_FACTOR * (self.defending.evaluate(rules, position) - LEVEL_OUTPUT)
        }
    }

    /// Estimates the nodes needed to prove that the mover wins.
    pub fn to_attack(&self, rules: &Rules, position: &Position) -> f64 {
        if position.is_lost() {
            f64::INFINITY
        } else {
            cost(self.attacking.evaluate(rules, position))
        }
    }

    /// Estimates the nodes needed to prove that the mover loses.
    pub fn to_refute(&self, rules: &Rules, position: &Position) -> f64 {
        if position.is_lost() { 0.0 } else { cost(self.defending.evaluate(rules, position)) }
    }
}

fn cost(output: i32) -> f64 {
    const LOWEST: i32 = -4 * ONE as i32;
    static TABLE: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let log = |output| SCALE * (f64::from(output) / f64::from(ONE)).exp();
        (LOWEST..2 * i32::from(ONE)).map(|output| log(output).min(LARGEST_LOG).exp()).collect()
    });
    TABLE[((output - LOWEST).max(0) as usize).min(TABLE.len() - 1)]
}
