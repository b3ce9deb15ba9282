//! The rules chosen with `setoption`. A controlling program may send the options in any order, so
//! those between two `position` or `go` commands are treated as one batch.

use hus_rules::{Adjustments, HOLES, RuleKey, Rules, RulesError};

pub struct RuleOptions {
    /// The options in force at the last `position` or `go` command.
    settled: Adjustments,
    /// The current batch: the options set since the last `position` or `go` command.
    given: Adjustments,
}

impl RuleOptions {
    pub fn new(rules: Rules) -> RuleOptions {
        RuleOptions { settled: rules.adjustments(), given: Adjustments::default() }
    }

    /// Adds an option to the batch. The value is checked on the largest board, so it is rejected
    /// only if no later option could make it valid.
    pub fn set(&mut self, key: RuleKey, value: &str) -> Result<(), RulesError> {
        let mut on_longest_row = Adjustments::default().with(|it| it.holes = Some(*HOLES.end()));
        on_longest_row.set(key, value)?;
        on_longest_row.rules()?;
        self.given.set(key, value)
    }

    /// Returns the error, if the options are invalid in combination.
    pub fn conflict(&self) -> Option<RulesError> {
        self.chosen().rules().err()
    }

    pub fn rules(&self) -> Rules {
        self.usable().rules().expect("each option was checked, and only one depends on another")
    }

    /// Applies the current batch and starts a new one. If the options conflicted, the offending
    /// value is discarded and the error is returned.
    pub fn settle(&mut self) -> Option<RulesError> {
        let conflict = self.conflict();
        (self.settled, self.given) = (self.usable(), Adjustments::default());
        conflict
    }

    /// The current batch applied on top of the settled options. A batch that sets the variant
    /// discards the settled options instead.
    fn chosen(&self) -> Adjustments {
        if self.given.variant.is_some() { self.given } else { self.given.over(self.settled) }
    }

    /// The chosen options, corrected so that they are valid. If `filled_inner_holes` does not fit
    /// the row, it falls back to its previous value, or failing that to the variant's default.
    fn usable(&self) -> Adjustments {
        let chosen = self.chosen();
        let before = self.settled.filled_inner_holes.filter(|_| self.given.variant.is_none());
        let with =
            |filled_inner_holes| chosen.with(|it| it.filled_inner_holes = filled_inner_holes);
        [chosen, with(before)].into_iter().find(|rules| rules.rules().is_ok()).unwrap_or(with(None))
    }
}
