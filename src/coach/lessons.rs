//! The lessons, which are data, and checking a try at one of their steps.

use std::{collections::BTreeSet, fmt::Display, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, de};

use super::threats::{self, Capture, Threat};
use crate::rules::{Hole, MoveTrace, Position, Rules, Variant};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored by id, so it never changes.
    pub id: String,
    pub title: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(default, deserialize_with = "from_text")]
    variant: Variant,
    #[serde(deserialize_with = "from_text")]
    pub position: Position,
    pub task: String,
    goal: Goal,
    /// A move that meets the goal, and of which `praise` is true.
    #[serde(deserialize_with = "from_text")]
    pub answer: Hole,
    pub praise: String,
    /// Said after a wrong try.
    pub nudge: String,
    /// Whether the preview and the threat marks are shown, which may give the answer away.
    #[serde(default)]
    pub preview: bool,
    #[serde(default)]
    threats: bool,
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
}

/// Why a try does not meet the goal.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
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
    /// It captures nothing, because no lap lands on stones in the inner row.
    EndsInEmptyHole {
        last: Hole,
    },
    /// It captures nothing, because the inner hole opposite its landing is empty.
    NothingOpposite {
        landing: Hole,
        inner: Hole,
    },
    /// It captures nothing, because these rules need stones in the outer hole too.
    OuterHoleEmpty {
        landing: Hole,
        outer: Hole,
    },
    Allows(Threat),
    OpponentCanMove(Hole),
}

fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Course {
        lesson: Vec<Lesson>,
    }
    toml::from_str::<Course>(include_str!("../../assets/lessons.toml"))
        .expect("the embedded lessons are valid")
        .lesson
});

impl Step {
    pub fn rules(&self) -> Rules {
        Rules::new(self.variant).fitted_to(self.position.holes())
    }

    /// Off the answer, unless the task names it.
    pub fn first_cursor(&self) -> Hole {
        let is_named = matches!(self.goal, Goal::Answer);
        self.position
            .legal_moves()
            .find(|&hole| (hole == self.answer) == is_named)
            .unwrap_or(self.answer)
    }

    /// The holes to mark as in danger.
    pub fn threatened(&self) -> BTreeSet<Hole> {
        if self.threats {
            threats::endangered(&self.rules(), &self.position.passed())
        } else {
            BTreeSet::new()
        }
    }

    /// What is wrong with a try; none if it meets the goal.
    pub fn objection(&self, trace: &MoveTrace) -> Option<Objection> {
        let (laps, last) = (trace.summary.laps, trace.summary.last);
        match self.goal {
            Goal::Answer if trace.hole != self.answer => Some(Objection::WrongHole),
            Goal::EndIn(wanted) if last != wanted => {
                Some(Objection::EndsElsewhere { last, wanted })
            }
            Goal::Laps(wanted) if laps < wanted => Some(Objection::TooFewLaps { laps, last }),
            Goal::Capture(wanted) if trace.summary.captured < wanted => match Capture::by(trace) {
                Some(capture) => Some(Objection::CapturesTooFew { capture, wanted }),
                None => Some(why_no_capture(trace)),
            },
            Goal::Safety => threats::worst(&self.rules(), &trace.after).map(Objection::Allows),
            Goal::Win => trace.after.legal_moves().next().map(Objection::OpponentCanMove),
            _ => None,
        }
    }
}

/// Why the move's nearest miss was not a capture.
fn why_no_capture(trace: &MoveTrace) -> Objection {
    let (relays, _) = trace.laps.split_at(trace.laps.len() - 1);
    let Some(landing) = relays.iter().map(|lap| lap.landing).find(|hole| hole.is_inner()) else {
        return Objection::EndsInEmptyHole { last: trace.summary.last };
    };
    match landing.facing() {
        [inner, _] if trace.before.stones(inner) == 0 => {
            Objection::NothingOpposite { landing, inner }
        }
        [_, outer] => Objection::OuterHoleEmpty { landing, outer },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_met_by_its_answer_alone_and_can_be_got_wrong() {
        for lesson in LESSONS.iter() {
            for step in &lesson.steps {
                let rules = step.rules();
                let (right, wrong): (Vec<_>, Vec<_>) =
                    MoveTrace::of_every_move(&rules, &step.position)
                        .partition(|trace| step.objection(trace).is_none());
                assert_eq!(
                    Vec::from_iter(right.iter().map(|trace| trace.hole)),
                    [step.answer],
                    "{}",
                    step.task
                );
                assert!(!wrong.is_empty(), "{}", step.task);
            }
        }
    }
}
