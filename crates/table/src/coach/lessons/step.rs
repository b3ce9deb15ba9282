//! One step of a lesson, and what is wrong with a try at it.

use std::{fmt::Display, str::FromStr};

use hus_rules::{Hole, MoveTrace, Position, Rules, Variant};
use serde::{Deserialize, Deserializer, de};

use crate::coach::{
    principles::{Preview, Principle},
    threats::{self, Capture, Threat},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(default, deserialize_with = "from_text")]
    variant: Variant,
    #[serde(deserialize_with = "from_text")]
    pub position: Position,

    goal: Goal,
    /// A move that meets the goal. The praise describes this move.
    #[serde(deserialize_with = "from_text")]
    pub answer: Hole,

    /// Whether the preview and the threat marks are shown, which may give the answer away.
    #[serde(default)]
    pub preview: bool,
    #[serde(default)]
    pub threats: bool,
    /// Whether the threat view also shows the counts for the positional principles (`FillTheFront`,
    /// `MovesInHand` and `TakeAim`), which are taught last.
    #[serde(default)]
    pub counts: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Goal {
    /// Play the step's `answer`.
    Answer,
    EndIn(#[serde(deserialize_with = "from_text")] Hole),
    Laps(u32),
    Capture(u32),
    /// Leave the opponent nothing to capture.
    Safety,
    Win,
    /// Play the step's `answer`, which is the best move because of this principle.
    Principle(Principle),
}

/// Why a try does not meet the goal.
#[derive(Clone, Debug, PartialEq)]
pub enum WrongAnswer {
    WrongHole,
    EndsElsewhere {
        last: Hole,
        wanted: Hole,
    },
    TooFewLaps {
        laps: u32,
        last: Hole,
    },
    CapturesTooFew {
        capture: Capture,
        wanted: u32,
    },
    /// The move captures nothing, because no lap lands on stones in the inner row.
    EndsInEmptyHole {
        last: Hole,
    },
    /// The move captures nothing, because the inner hole opposite `landing` is empty.
    NothingOpposite {
        landing: Hole,
        inner: Hole,
    },
    /// The move captures nothing, because these rules need stones in the outer hole too.
    OuterHoleEmpty {
        landing: Hole,
        outer: Hole,
    },
    Allows(Threat),
    OpponentCanMove(Hole),
    /// The answer is better by `principle`, whose measure is `count` for the try and `wanted` for
    /// the answer.
    FallsShort {
        principle: Principle,
        count: u32,
        wanted: u32,
    },
}

fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

impl Step {
    pub fn rules(&self) -> Rules {
        Rules::new(self.variant).fitted_to(self.position.holes())
    }

    /// Returns the hole that the cursor starts on: the answer if the task names it, and otherwise a
    /// different playable hole.
    pub fn first_cursor(&self) -> Hole {
        let is_named = matches!(self.goal, Goal::Answer);
        self.position
            .legal_moves()
            .find(|&hole| (hole == self.answer) == is_named)
            .unwrap_or(self.answer)
    }

    pub fn principle(&self) -> Option<Principle> {
        if let Goal::Principle(principle) = self.goal { Some(principle) } else { None }
    }

    /// Whether the step is only about sowing, so that North's rows are irrelevant to it.
    pub fn is_only_sowing(&self) -> bool {
        matches!(self.goal, Goal::Answer | Goal::EndIn(_) | Goal::Laps(_))
    }

    /// Returns what is wrong with a try, or `None` if it meets the goal.
    pub fn wrong_answer(&self, trace: &MoveTrace) -> Option<WrongAnswer> {
        let (laps, last) = (trace.summary.laps, trace.summary.last);
        match self.goal {
            Goal::Answer if trace.hole != self.answer => Some(WrongAnswer::WrongHole),
            Goal::EndIn(wanted) if last != wanted => {
                Some(WrongAnswer::EndsElsewhere { last, wanted })
            }
            Goal::Laps(wanted) if laps < wanted => Some(WrongAnswer::TooFewLaps { laps, last }),
            Goal::Capture(wanted) if trace.summary.captured < wanted => match Capture::by(trace) {
                Some(capture) => Some(WrongAnswer::CapturesTooFew { capture, wanted }),
                None => Some(why_no_capture(trace)),
            },
            Goal::Safety => threats::worst(&self.rules(), &trace.after).map(WrongAnswer::Allows),
            Goal::Win => trace.after.legal_moves().next().map(WrongAnswer::OpponentCanMove),
            Goal::Principle(taught) if trace.hole != self.answer => {
                Some(self.missed_principle(taught, trace))
            }
            _ => None,
        }
    }

    /// Explains a wrong try by the principle being `taught`. It uses `Guard` instead if the try
    /// loses more points by that. If the try is no worse by `taught`, it uses the principle by
    /// which the answer leads most.
    fn missed_principle(&self, taught: Principle, trace: &MoveTrace) -> WrongAnswer {
        let rules = self.rules();
        let own = Preview::of(&rules, trace.clone());
        let answer = Preview::of_hole(&rules, &self.position, self.answer).expect("it is legal");
        let lead = |principle| answer.lead_over(&own, principle);
        let principle = match lead(taught) {
            by_taught if lead(Principle::Guard) > by_taught => Principle::Guard,
            0 => answer.chief_lead_over(&own),
            _ => taught,
        };
        match (principle, own.count(principle), own.reply) {
            (Principle::Guard, _, Some(reply)) => WrongAnswer::Allows(reply),
            (_, count, _) => {
                WrongAnswer::FallsShort { principle, count, wanted: answer.count(principle) }
            }
        }
    }
}

/// Explains why a move captured nothing, from its first lap that landed on stones in the inner row,
/// if there was one.
fn why_no_capture(trace: &MoveTrace) -> WrongAnswer {
    let (relays, _) = trace.laps.split_at(trace.laps.len() - 1);
    let Some(landing) = relays.iter().map(|lap| lap.landing).find(|hole| hole.is_inner()) else {
        return WrongAnswer::EndsInEmptyHole { last: trace.summary.last };
    };
    match landing.facing() {
        [inner, _] if trace.before.stones(inner) == 0 => {
            WrongAnswer::NothingOpposite { landing, inner }
        }
        [_, outer] => WrongAnswer::OuterHoleEmpty { landing, outer },
    }
}
