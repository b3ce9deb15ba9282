//! The engine's move, with a reason drawn from what it really does.

use std::time::Duration;

use super::{narration, threats};
use crate::{
    engine::{Brain, Limits, Question, Stop, score::plies_to_end},
    rules::{Hole, Rules, Story},
    text::{counted, listed},
};

const NODES: u64 = 600_000;
const PROOF_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub hole: Hole,
    /// A sentence that starts with the move.
    pub reason: String,
}

pub fn hint(question: &Question, stop: &Stop) -> Option<Hint> {
    let choice = Brain::default().choose(
        question,
        &Limits::nodes(NODES).stopped_by(stop),
        PROOF_TIME,
        |_| {},
    )?;
    let story = Story::of(&question.rules, &question.position, choice.hole).ok()?;
    let score = choice.finding.score();
    let mut reasons = effects(&question.rules, &story);
    match plies_to_end(score) {
        Some(1) => reasons.push("wins at once".into()),
        Some(plies) if score > 0 => {
            reasons.push(format!("wins by force in {}", counted(plies.div_ceil(2), "move")))
        }
        Some(_) => reasons.push("holds out longest, though best play beats it".into()),
        None if choice.proved => reasons.push("wins by force".into()),
        None if reasons.is_empty() => {
            reasons.push("captures nothing now, but leaves the best chances further on".into())
        }
        None => {}
    }
    Some(Hint { hole: choice.hole, reason: format!("{} {}.", choice.hole, listed(reasons, "and")) })
}

/// What a move achieves that a player can check on the board: its capture, and the threat that it
/// meets or makes.
pub fn effects(rules: &Rules, story: &Story) -> Vec<String> {
    let mut effects = Vec::from_iter(narration::captures(story));
    if story.after.is_lost() {
        return effects;
    }
    let size = |threat: &Option<Story>| threat.as_ref().map_or(0, |threat| threat.summary.captured);
    let wins =
        |threat: &Option<Story>| threat.as_ref().is_some_and(|threat| threat.after.is_lost());
    let (before, after) =
        (threats::worst(rules, &story.before.passed()), threats::worst(rules, &story.after));
    let follow_up = threats::worst(rules, &story.after.passed());
    match (&before, &follow_up) {
        (Some(threat), _) if wins(&before) && !wins(&after) => {
            effects.push(format!("stops {} from winning", threat.hole))
        }
        (Some(threat), _) if size(&after) == 0 && size(&before) > 0 => {
            effects.push(format!("stops {} from capturing {}", threat.hole, size(&before)));
        }
        (Some(_), _) if size(&after) < size(&before) => {
            effects.push(format!(
                "cuts the biggest capture in reply from {} to {}",
                size(&before),
                size(&after)
            ));
        }
        (_, Some(next)) if effects.is_empty() => {
            effects.push(format!("threatens to capture {} with {}", size(&follow_up), next.hole))
        }
        _ if size(&after) == 0 => effects.push("leaves nothing to be captured".into()),
        _ => {}
    }
    effects
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reason(position: &str) -> String {
        hint(&Question::new(Rules::default(), position.parse().unwrap()), &Stop::default())
            .unwrap()
            .reason
    }

    #[test]
    fn a_winning_capture_is_named() {
        assert_eq!(
            reason("0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s"),
            "A3 captures 5 from column 4 and wins at once."
        );
    }

    #[test]
    fn a_threat_that_is_met_is_named() {
        let position = "0,2,0,0/1,0,0,0/2,0,0,0/3,0,0,0 s".parse().unwrap();
        let story = Story::of(&Rules::default(), &position, "B1".parse().unwrap()).unwrap();
        assert_eq!(effects(&Rules::default(), &story), ["stops D2 from winning"]);
    }
}
