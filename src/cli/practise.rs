//! `hus practise`.

use super::flags::{RuleFlags, SessionFlags, check_opening, progress_or_none, side};
use crate::{
    bot::Strength,
    plain::Console,
    rules::Side,
    session::{Opening, PracticePlan, Session},
    store::saving::Autosave,
};

/// Play your next game on the ladder of bots
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus practise
  hus practise --against level3 --side north --holes 12
  hus practise --opening usual --plain")]
pub struct Practise {
    /// The bot: random, greedy, level1 to level6 or best [default: the one you are ready for]
    #[arg(long, value_name = "BOT")]
    against: Option<Strength>,
    /// Your side [default: the other one from last time]
    #[arg(long, value_name = "south|north", value_parser = side)]
    side: Option<Side>,
    /// Begin after a few drawn moves that leave the game level, at the usual start, or after a Nama opening
    #[arg(long, ignore_case = true, default_value = "fair")]
    opening: Opening,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Practise {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let rules = self.rules.rules(console)?;
        check_opening(self.opening, &rules)?;
        let plan =
            PracticePlan { rules, opening: self.opening, bot: self.against, side: self.side };
        let session = next_session(console, plan, self.session.seed());
        self.session.run(console, session, Autosave::default())
    }
}

pub fn next_session(console: &Console, plan: PracticePlan, seed: u64) -> Session {
    let today = jiff::ZonedDateTime::now().date();
    Session::practice(plan, progress_or_none(console).next_game(), seed, today)
}
