//! The questions that a player who cannot see the board can type, such as `row`, `moves` and
//! `threats`.

use std::{cell::Cell, ops::RangeInclusive};

use hus_language::{InWords, t};
use hus_record::{Aid, Details};
use hus_rules::{Game, Hole, IllegalMove, MoveTrace, ROW_NAMES, Side};
use hus_table::coach::{principles::Preview, threats};
use itertools::Itertools;

use crate::wording::{
    self,
    help::Mode,
    pages,
    plain::{InputError, Number},
    questions as words,
};

const USUAL_LAST_MOVES: usize = 2;

/// The game that the user's questions refer to, and which questions are allowed.
pub struct QuestionContext<'a> {
    pub game: &'a Game,
    pub details: &'a Details,
    /// The side whose rows the `mine` question describes.
    pub own_side: Side,
    pub mode: Mode,
    /// Whether moves may be previewed. A lesson or a puzzle turns off this and `allows_threats`
    /// where they would reveal the answer, as it does in the full-screen interface.
    pub allows_preview: bool,
    pub allows_threats: bool,
    /// The most that the answers so far have shown.
    pub aid_given: Cell<Aid>,
}

impl<'a> QuestionContext<'a> {
    pub fn new(game: &'a Game, details: &'a Details, mode: Mode) -> QuestionContext<'a> {
        let own_side = game.position().turn();
        QuestionContext {
            game,
            details,
            own_side,
            mode,
            allows_preview: true,
            allows_threats: true,
            aid_given: Cell::new(Aid::None),
        }
    }

    /// Answers the question that starts with `word`. Returns `None` if `word` is not a question.
    pub fn answer(&self, word: &str, rest: &str) -> Option<Result<String, InputError>> {
        let position = self.game.position();
        if let Some(hole) = word.strip_suffix('?').filter(|hole| parse_hole(hole).is_ok()) {
            return Some(self.hole(hole));
        }
        Some(match word {
            "hole" => self.hole(rest),
            "row" => self.row(rest),
            "mine" | "rows" => Ok(words::rows_of(position, self.own_side)),
            "column" | "col" => parse_number(rest, Number::Column, 1..=position.holes())
                .map(|number| words::column(position, number - 1)),
            "moves" | "playable" => Ok(words::playable(position)),
            "score" => Ok(words::score(position)),
            "rules" => Ok(words::rules(self.game.rules(), !rest.is_empty())),
            "story" => Ok(pages::without_headings(pages::story())),
            "last" => self.last_moves(rest),
            "laps" => Ok(self
                .game
                .last_trace()
                .map_or(t!(answer_no_move_yet).into(), |last| words::laps(&last))),
            "captures" => {
                self.previews().map(|previews| words::captures(&previews, self.allows_threats))
            }
            "p" | "preview" if rest.is_empty() => {
                self.previews().map(|previews| words::every_move(&previews, self.allows_threats))
            }
            "p" | "preview" => self.previewed(rest).map(|trace| words::preview(&trace)),
            "after" => self.previewed(rest).map(|trace| words::rows_after(&trace)),
            "aims" | "aimed" => self
                .previewed(rest)
                .map(|trace| words::aims_and_counts(&Preview::of(self.game.rules(), trace))),
            "t" | "threats" => self.threats(rest),
            _ => return None,
        })
    }

    /// Parses a line that matched no command as a move, and returns the move's trace if it is
    /// legal.
    pub fn typed_move(&self, line: &str) -> Result<MoveTrace, InputError> {
        self.trace(typed_hole(line)?)
    }

    fn trace(&self, hole: Hole) -> Result<MoveTrace, InputError> {
        Ok(MoveTrace::of(self.game.rules(), self.game.position(), hole)?)
    }

    fn hole(&self, text: &str) -> Result<String, InputError> {
        let (hole, position) = (parse_hole(text)?, self.game.position());
        if hole.column() >= position.holes() {
            return Err(IllegalMove::OffBoard(hole).into());
        }
        Ok(words::hole(position, hole))
    }

    fn row(&self, text: &str) -> Result<String, InputError> {
        let row = ROW_NAMES
            .iter()
            .position(|name| text.trim_end_matches('.').eq_ignore_ascii_case(&name.to_string()));
        Ok(words::row(self.game.position(), row.ok_or(InputError::NoSuchRow)?))
    }

    fn last_moves(&self, count: &str) -> Result<String, InputError> {
        let count = match count {
            "" => USUAL_LAST_MOVES,
            _ => parse_number(count, Number::Moves, 1..=hus_record::MAX_MOVES)?,
        };
        let length = self.game.moves().len();
        let told = |index| wording::game::numbered_move(self.game, self.details, index);
        let lines = (length.saturating_sub(count)..length).filter_map(told).join("\n");
        Ok(if length == 0 { t!(answer_no_move_yet).into() } else { lines })
    }

    fn previews(&self) -> Result<Vec<Preview>, InputError> {
        self.give(Aid::Preview)?;
        // Where threats are allowed, a list of moves also says what each gives up.
        _ = self.give(Aid::Threats);
        Ok(Preview::of_every_move(self.game.rules(), self.game.position()))
    }

    fn previewed(&self, hole: &str) -> Result<MoveTrace, InputError> {
        self.give(Aid::Preview)?;
        self.trace(parse_hole(hole)?)
    }

    /// Describes what the opponent could capture now, or after the move `hole` if one is named.
    fn threats(&self, hole: &str) -> Result<String, InputError> {
        let rules = self.game.rules();
        self.give(Aid::Threats)?;
        if parse_hole(hole).is_ok() {
            return Ok(words::threats_after(&Preview::of(rules, self.previewed(hole)?)));
        }
        let passed = self.game.position().passed();
        let worst = wording::coach::threat(passed.turn(), threats::worst(rules, &passed).as_ref());
        let columns = words::in_danger(&threats::endangered(rules, &passed));
        Ok([worst].into_iter().chain(columns).join("\n"))
    }

    /// Refuses `aid` if it is not allowed here, and otherwise notes that it was given.
    fn give(&self, aid: Aid) -> Result<(), InputError> {
        let is_allowed =
            if aid == Aid::Threats { self.allows_threats } else { self.allows_preview };
        is_allowed
            .then(|| self.aid_given.update(|given| given.max(aid)))
            .ok_or(InputError::GivesItAway)
    }
}

/// Parses a line that matched no command as a hole. A line without a number was probably not meant
/// as a hole, so it gets the general `NotUnderstood` error.
pub fn typed_hole(line: &str) -> Result<Hole, InputError> {
    let has_a_number = in_digits(line).contains(|sign: char| sign.is_ascii_digit());
    if has_a_number { parse_hole(line) } else { Err(InputError::NotUnderstood) }
}

fn parse_hole(text: &str) -> Result<Hole, InputError> {
    let heard = in_digits(text);
    let as_heard = heard.split_once(' ').filter(|(row, _)| row.len() == 1);
    let as_heard =
        as_heard.map_or(heard.clone(), |(row, column)| format!("{row}{column}")).parse().ok();
    as_heard.map_or_else(
        || text.parse::<Hole>().map_err(|error| InputError::Failed(error.in_words())),
        Ok,
    )
}

/// Replaces number words with digits and removes trailing full stops. A screen reader user may type
/// a hole as they heard it, or dictate it: "B five."
fn in_digits(text: &str) -> String {
    let word = |word: &str| {
        let number = words::NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(word));
        number.map_or(word.into(), |number| number.to_string())
    };
    text.trim_end_matches('.').split_whitespace().map(word).join(" ")
}

pub fn parse_number(
    text: &str,
    of: Number,
    range: RangeInclusive<usize>,
) -> Result<usize, InputError> {
    in_digits(text)
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or(InputError::OutOfRange(of, range))
}
