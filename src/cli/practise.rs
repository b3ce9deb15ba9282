//! `hus practise`.

use hus_rules::{Side, Strength};
use hus_table::{PracticePlan, Table, opening::Opening};

use super::flags::{RuleFlags, TableFlags, check_opening, progress_or_none, side};
use crate::{plain::Console, store::GameFile};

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
    #[arg(long, ignore_case = true, default_value = "fair", value_parser = super::flags::opening())]
    opening: Opening,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Practise {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let rules = self.rules.rules(console)?;
        check_opening(self.opening, &rules)?;
        let plan =
            PracticePlan { rules, opening: self.opening, bot: self.against, side: self.side };
        let table = next_table(console, plan, self.table.seed());
        self.table.run(console, table, GameFile::default())
    }
}

pub fn next_table(console: &Console, plan: PracticePlan, seed: u64) -> Table {
    let today = jiff::ZonedDateTime::now().date();
    let (next, dealt) =
        (progress_or_none(console).next_game(), plan.opening.deal(plan.rules, seed));
    Table::practice(plan, next, dealt, seed).on(today)
}
