//! What is left to do of a proof.

/// No arithmetic on estimates can turn `Open` into `Proved`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Proved,
    /// The nodes that the proof is estimated to need still.
    Open(f64),
}

impl Cost {
    pub fn is_proved(self) -> bool {
        self == Cost::Proved
    }

    /// For adding up and ordering. An estimate that is not a number counts as endless.
    pub fn nodes(self) -> f64 {
        match self {
            Cost::Proved => 0.0,
            Cost::Open(nodes) if nodes.is_nan() => f64::INFINITY,
            Cost::Open(nodes) => nodes,
        }
    }

    /// Whether there is work left, and no more of it than `limit`.
    pub fn is_open_within(self, limit: f64) -> bool {
        !self.is_proved() && self.nodes() <= limit
    }
}
