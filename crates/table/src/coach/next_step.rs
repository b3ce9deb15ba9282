//! The one thing that a learner should do next, besides playing.

use std::collections::BTreeSet;

use itertools::Itertools;
use jiff::civil::Date;

use super::{
    lessons::StepId,
    principles::Principle,
    puzzles::{DRILL_LAPS, History},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// Take the lesson on `principle`, which would have avoided this many of their mistakes.
    Lesson {
        principle: Principle,
        mistakes: usize,
    },
    /// Retry their mistakes. `commonest` is the principle that would have avoided the most.
    Retry {
        due: usize,
        commonest: Option<Principle>,
    },
    Counting,
}

impl NextStep {
    /// `lessons` holds the ids of the finished lessons. Returns `None` if playing is all there is to
    /// do.
    pub fn of(history: &History, lessons: &BTreeSet<String>, today: Date) -> Option<NextStep> {
        let principles = history.mistakes.iter().filter_map(|(_, mistake)| mistake.principle);
        let counts = principles.clone().counts();
        // Of equally common principles, `max_by_key` keeps the last, from the latest mistake.
        let commonest = principles.max_by_key(|principle| counts[principle]);
        let is_untaught = |&it: &Principle| !lessons.contains(&StepId::teaching(it).lesson().id);
        match (commonest.filter(is_untaught), history.mistakes_due(today).count()) {
            (Some(principle), _) => {
                Some(NextStep::Lesson { principle, mistakes: counts[&principle] })
            }
            (None, due @ 1..) => Some(NextStep::Retry { due, commonest }),
            (None, _) => {
                let has_played = !history.reviewed.is_empty();
                (has_played && (history.counted as usize) < DRILL_LAPS.len())
                    .then_some(NextStep::Counting)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::{Position, Rules};
    use jiff::civil::date;

    use super::*;
    use crate::coach::puzzles::{Mistake, Recall};

    #[test]
    fn the_commonest_mistake_leads_to_its_lesson_then_to_a_retry_and_then_to_counting() {
        let (mut history, mut lessons, rules) =
            (History::default(), BTreeSet::new(), Rules::default());
        let next = |history: &_, lessons: &_| NextStep::of(history, lessons, date(2027, 1, 1));
        assert_eq!(next(&history, &lessons), None);

        history.reviewed.insert("a game".into());
        for principle in
            [Some(Principle::Guard), Some(Principle::Guard), Some(Principle::TakeAim), None]
        {
            let (position, played) = (Position::start(&rules), "A1".parse().unwrap());
            let mistake =
                Mistake { rules, position, played, better: vec![], principle, recall: Recall::New };
            history.mistakes.push((String::new(), mistake));
        }
        let lesson = NextStep::Lesson { principle: Principle::Guard, mistakes: 2 };
        assert_eq!(next(&history, &lessons), Some(lesson));
        lessons.insert("guard".into());
        let retry = NextStep::Retry { due: 4, commonest: Some(Principle::Guard) };
        assert_eq!(next(&history, &lessons), Some(retry));
        history.mistakes.clear();
        assert_eq!(next(&history, &lessons), Some(NextStep::Counting));
    }
}
