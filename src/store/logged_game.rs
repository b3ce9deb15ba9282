//! A game against a bot, as one line of the progress file: `2026-12-25 level2 north won hus 8`. The
//! word `helped` follows if the player had hints or take-backs, then `no-threats` or `no-preview` if
//! they did without that aid, and then the game's id if it has one.

use std::{fmt, str::FromStr};

use anyhow::{Context, bail};
use hus_language::t;
use hus_record::Aid;
use hus_rules::{Side, text::quoted};
use hus_table::coach::practice::ScoredGame;
use jiff::civil::Date;

use crate::errors::InFull;

const HELPED: &str = "helped";
const AIDS: [(Aid, &str); 2] = [(Aid::Preview, "no-threats"), (Aid::None, "no-preview")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoggedGame {
    /// The day on which the game ended.
    pub date: Date,
    pub game: ScoredGame,
}

impl fmt::Display for LoggedGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ScoredGame { id, bot, side, result, variant, holes, helped, aid } = self.game;
        write!(f, "{} {bot} {} {result} {variant} {holes}", self.date, side.key())?;
        if helped {
            write!(f, " {HELPED}")?;
        }
        if let Some((_, word)) = AIDS.iter().find(|pair| pair.0 == aid) {
            write!(f, " {word}")?;
        }
        id.map_or(Ok(()), |id| write!(f, " {id}"))
    }
}

impl FromStr for LoggedGame {
    type Err = String;

    fn from_str(line: &str) -> Result<LoggedGame, String> {
        parse(line)
            .map_err(|error| t!(progress_bad_game, text = quoted(line), problem = error.in_full()))
    }
}

fn parse(line: &str) -> anyhow::Result<LoggedGame> {
    let words = Vec::from_iter(line.split_whitespace());
    let [date, bot, side, result, variant, holes, ref rest @ ..] = words[..] else {
        bail!(t!(progress_game_incomplete));
    };
    let helped = rest.first() == Some(&HELPED);
    let rest = &rest[usize::from(helped)..];
    let aid = AIDS.iter().find(|pair| rest.first() == Some(&pair.1)).map(|pair| pair.0);
    let too_much = || t!(progress_game_too_long);
    let id = match rest[usize::from(aid.is_some())..] {
        [] => None,
        [id] => Some(id.parse().ok().with_context(too_much)?),
        _ => bail!(too_much()),
    };
    let game = ScoredGame {
        id,
        bot: bot.parse()?,
        side: Side::from_key(side).context(t!(progress_bad_side))?,
        result: result.parse().context(t!(progress_bad_result))?,
        variant: variant.parse()?,
        holes: holes.parse().context(t!(progress_bad_row_length))?,
        helped,
        aid: aid.unwrap_or(Aid::Threats),
    };
    Ok(LoggedGame { date: date.parse().context(t!(progress_bad_date))?, game })
}
