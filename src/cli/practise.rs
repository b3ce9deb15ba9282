//! `hus practise`.

use hus_engine::Stop;
use hus_rules::{Side, Strength};
use hus_table::{PracticePlan, Table, opening::Opening};

use super::flags::{RuleFlags, TableFlags, check_opening, progress_or_none, side};
use crate::{
    plain::Console,
    store::{GameFile, files, library},
    tui::Route,
    wording,
};

/// Play your next game on the ladder of bots
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus practise
  hus practise --against level3 --side north --holes 12
  hus practise --opening usual --plain")]
pub struct Practise {
    /// The bot: random, greedy, level1 to level6 or best [default: the one nearest your rating]
    #[arg(long, value_name = "BOT")]
    against: Option<Strength>,
    /// Your side [default: the other one from last time, unless that is a proved loss]
    #[arg(long, value_name = "south|north", value_parser = side)]
    side: Option<Side>,
    /// Begin after a few drawn moves that leave the game level, at the usual start, or after a Nama opening [default: usual up to level1, and fair above]
    #[arg(long, ignore_case = true, value_parser = super::flags::opening())]
    opening: Option<Opening>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Practise {
    pub fn run(self, console: &mut Console) -> anyhow::Result<()> {
        let rules = self.rules.rules(console)?;
        self.opening.map_or(Ok(()), |opening| check_opening(opening, &rules))?;
        let usual = PracticePlan::on(rules);
        let keeps_holes = usual.keeps_holes || self.rules.holes().is_some();
        let (opening, bot, side) = (self.opening, self.against, self.side);
        let plan = PracticePlan { rules, keeps_holes, opening, bot, side };
        let unfinished = library::latest_practice(&console.home, &Stop::default()).ok().flatten();
        // The Practise screen offers the unfinished game, but would ignore choices made here.
        if let Some(screen) =
            self.table.screen_alone().filter(|_| unfinished.is_some() && plan == usual)
        {
            return screen.open(console, rules, Route::Practice);
        }
        let notice = unfinished.map(|(record, file)| match file.path() {
            Some(path) if self.table.is_plain() => {
                wording::plain::unfinished_practice(&record, &files::shown(path))
            }
            _ => wording::practice::left_unfinished(&record.details),
        });
        let table = next_table(console, plan, self.table.seed());
        self.table.run_after(notice, console, table, GameFile::default())
    }
}

pub fn next_table(console: &Console, plan: PracticePlan, seed: u64) -> Table {
    let game = plan.game(progress_or_none(console).next_game());
    Table::practice(plan, game, game.deal(seed), seed).on(jiff::ZonedDateTime::now().date())
}
