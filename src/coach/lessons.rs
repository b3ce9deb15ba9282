//! The lessons, which are data, and judging a try at one of their steps.

use std::{collections::BTreeSet, fmt::Display, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, de};

use super::{narration, threats};
use crate::{
    rules::{Hole, Position, Rules, Story, Variant},
    text::counted,
};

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
    pub fn objection(&self, story: &Story) -> Option<String> {
        let (hole, summary) = (story.hole, story.summary);
        match self.goal {
            Goal::Answer if hole != self.answer => Some(format!("That was {hole}.")),
            Goal::EndIn(target) if summary.last != target => {
                Some(format!("{hole} ends in {}, not {target}.", summary.last))
            }
            Goal::Laps(laps) if summary.laps < laps => Some(format!(
                "{hole} ends after {}, because {} was empty.",
                counted(summary.laps, "lap"),
                summary.last
            )),
            Goal::Capture(stones) if summary.captured < stones => {
                Some(match narration::captures(story) {
                    Some(captures) => format!("{hole} {captures}, but you can take {stones}."),
                    None => format!("{hole} captures nothing: {}.", why_no_capture(story)),
                })
            }
            Goal::Safety => threats::worst(&self.rules(), &story.after).map(|reply| {
                format!(
                    "After {hole}, North plays {} and {}.",
                    reply.hole,
                    narration::captures(&reply).unwrap_or("wins".into())
                )
            }),
            Goal::Win => story
                .after
                .legal_moves()
                .next()
                .map(|reply| format!("After {hole}, North can still play {reply}.")),
            _ => None,
        }
    }
}

/// Why the move's nearest miss was not a capture.
fn why_no_capture(story: &Story) -> String {
    let (relays, _) = story.laps.split_at(story.laps.len() - 1);
    let Some(lap) = relays.iter().find(|lap| lap.landing.is_inner()) else {
        return format!("it ends in {}, which was empty", story.summary.last);
    };
    match lap.landing.facing() {
        [inner, _] if story.before.stones(inner) == 0 => {
            format!("it lands in {}, but {inner} opposite is empty", lap.landing)
        }
        [_, outer] => {
            format!("it lands in {}, but {outer} is empty, and Owela needs both holes", lap.landing)
        }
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
                let (right, wrong): (Vec<_>, Vec<_>) = Story::of_every_move(&rules, &step.position)
                    .partition(|story| step.objection(story).is_none());
                assert_eq!(
                    Vec::from_iter(right.iter().map(|story| story.hole)),
                    [step.answer],
                    "{}",
                    step.task
                );
                assert!(!wrong.is_empty(), "{}", step.task);
            }
        }
    }
}
