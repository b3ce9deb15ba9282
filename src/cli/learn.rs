//! `hus learn` and `hus puzzles`.

use anyhow::Result;
use hus_table::PracticePlan;

use super::{
    flags::{PlainFlags, RuleFlags, ScreenFlags, progress_or_none},
    practise::next_table,
};
use crate::{
    plain::{self, AfterLessons, Console},
    store::{GameFile, settings::BoardStyle},
    tui::Route,
};

#[derive(clap::Args)]
pub struct LearnerFlags {
    #[command(flatten)]
    plain: PlainFlags,
    #[command(flatten)]
    screen: ScreenFlags,
}

impl LearnerFlags {
    pub fn learn(self, console: &mut Console) -> Result<()> {
        let rules = RuleFlags::default().rules(console)?;
        if !self.plain.plain {
            return self.screen.open(console, rules, Route::Lessons);
        }
        let progress = progress_or_none(console);
        let mut dialogue = self.plain.dialogue(console, BoardStyle::Words)?;
        if plain::learn(&mut dialogue, progress)? == AfterLessons::Practise {
            let table = next_table(dialogue.console, PracticePlan::on(rules), fastrand::u64(..));
            plain::play(dialogue, table, GameFile::default(), Ok)?;
        }
        Ok(())
    }

    pub fn puzzles(self, console: &mut Console) -> Result<()> {
        if !self.plain.plain {
            return self.screen.open(console, RuleFlags::default().rules(console)?, Route::Puzzles);
        }
        let (progress, today) = (progress_or_none(console), jiff::ZonedDateTime::now().date());
        Ok(plain::solve_puzzles(self.plain.dialogue(console, BoardStyle::Words)?, progress, today)?)
    }
}
