//! A game against a bot, as one line of the progress file: `2026-12-25 level2 north won hus 8`.

use anyhow::{Context, bail};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{coach::practice::ScoredGame, rules::Side, text::quoted};

const HELPED: &str = "helped";

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct LoggedGame {
    /// The day on which it ended.
    pub date: Date,
    pub game: ScoredGame,
}

impl From<LoggedGame> for String {
    fn from(LoggedGame { date, game }: LoggedGame) -> String {
        let ScoredGame { bot, side, result, variant, holes, helped } = game;
        let line = format!("{date} {bot} {} {result} {variant} {holes}", side.key());
        if helped { format!("{line} {HELPED}") } else { line }
    }
}

impl TryFrom<String> for LoggedGame {
    type Error = String;

    fn try_from(line: String) -> Result<LoggedGame, String> {
        parse(&line).map_err(|error| format!("the game {} cannot be read: {error}", quoted(&line)))
    }
}

fn parse(line: &str) -> anyhow::Result<LoggedGame> {
    let words = Vec::from_iter(line.split_whitespace());
    let [date, bot, side, result, variant, holes, ref rest @ ..] = words[..] else {
        bail!("it needs a date, a bot, a side, a result, a variant and a row length");
    };
    let helped = match rest {
        [] => false,
        [HELPED] => true,
        _ => bail!("only {HELPED} may follow the row length"),
    };
    let game = ScoredGame {
        bot: bot.parse()?,
        side: Side::from_key(side).context("the side is south or north")?,
        result: result.parse().context("the result is won, drawn or lost")?,
        variant: variant.parse()?,
        holes: holes.parse().context("the row length is a number")?,
        helped,
    };
    Ok(LoggedGame { date: date.parse().context("a date looks like 2026-12-25")?, game })
}
