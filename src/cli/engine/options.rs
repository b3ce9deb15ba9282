//! The rules that `setoption` has chosen. Runners send options in any order.

use hus_rules::{Adjustments, HOLES, RuleKey, Rules, RulesError};

pub struct RuleOptions {
    /// As they stood at the last `position` or `go`.
    settled: Adjustments,
    /// Those set since then, which count as given together.
    given: Adjustments,
}

impl RuleOptions {
    pub fn new(rules: Rules) -> RuleOptions {
        RuleOptions { settled: rules.adjustments(), given: Adjustments::default() }
    }

    /// Refuses only a value that no later option could make right.
    pub fn set(&mut self, key: RuleKey, value: &str) -> Result<(), RulesError> {
        let mut on_longest_row = Adjustments::default().with(|it| it.holes = Some(*HOLES.end()));
        on_longest_row.set(key, value)?;
        on_longest_row.rules()?;
        self.given.set(key, value)
    }

    /// What is wrong with the options taken together.
    pub fn conflict(&self) -> Option<RulesError> {
        self.chosen().rules().err()
    }

    pub fn rules(&self) -> Rules {
        self.usable().rules().expect("each option was checked, and only one depends on another")
    }

    /// Makes any further options a new set. Returns the conflict in this one, which is dropped.
    pub fn settle(&mut self) -> Option<RulesError> {
        let conflict = self.conflict();
        (self.settled, self.given) = (self.usable(), Adjustments::default());
        conflict
    }

    /// A variant starts afresh, but for the options that were given with it.
    fn chosen(&self) -> Adjustments {
        if self.given.variant.is_some() { self.given } else { self.given.over(self.settled) }
    }

    /// More filled holes than a row has give way to the number before, or else to the preset's.
    fn usable(&self) -> Adjustments {
        let chosen = self.chosen();
        let before = self.settled.filled_inner_holes.filter(|_| self.given.variant.is_none());
        let with =
            |filled_inner_holes| chosen.with(|it| it.filled_inner_holes = filled_inner_holes);
        [chosen, with(before)].into_iter().find(|rules| rules.rules().is_ok()).unwrap_or(with(None))
    }
}
