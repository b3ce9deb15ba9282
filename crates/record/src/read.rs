//! Reading a record from text: parsing a draft, working out its rules, and playing its moves under
//! them.

use std::num::NonZeroUsize;

use hus_language::{all_of, t};
use hus_rules::{
    Adjustments, Direction, Game, HOLES, Outcome, Position, Rules, Variant,
    text::{folded, quoted},
};
use itertools::{Itertools, chain, iproduct};

use crate::{
    document::{self, Field, find},
    draft::Draft,
    error::ReadError,
    game_record::Record,
    keys, link,
    move_text::{self, HeaderRules, ParsedGame},
    reading::{Notice, Reading},
    rules_file::WrittenRules,
    saved::{FORMAT, SavedGame},
    source, statements,
};

/// A game that fails to read is retried under every preset and row length only if it has at most
/// this many moves, since more would take too long. The games of one text share this limit.
const MOST_FITTED_MOVES: usize = 20_000;
/// The cost of setting up one game, counted in moves towards [`MOST_FITTED_MOVES`].
const MOVES_FOR_SETTING_UP: usize = 100;

/// A callback that turns the partial rules that a text states into complete rules.
type Complete<'a> = &'a mut dyn FnMut(Adjustments) -> Result<Rules, ReadError>;

impl Record {
    /// Reads a saved game or a plain list of moves, in UTF-8 or UTF-16. `fallback` supplies the
    /// rules that the text does not state. A text with several games is refused.
    pub fn parse(bytes: &[u8], fallback: &Rules) -> Result<Record, ReadError> {
        Ok(Reading::with_rules(bytes, fallback)?.record)
    }

    /// Like [`Record::parse`], for text that needs no decoding. A program that calls only this is
    /// smaller, because it has no tables of encodings.
    ///
    /// With `most_laps`, a game is refused at once if its moves times its lap limit are more than that.
    #[doc(hidden)]
    pub fn parse_text(
        text: &str,
        fallback: &Rules,
        most_laps: Option<u64>,
    ) -> Result<Record, ReadError> {
        Ok(Reading::of_text(source::normalised(text), None, most_laps, &mut |stated| {
            completed(stated, fallback)
        })?
        .record)
    }
}

impl Reading {
    /// Like [`Record::parse`], but also returns the notices.
    pub fn with_rules(bytes: &[u8], fallback: &Rules) -> Result<Reading, ReadError> {
        Reading::of(bytes, None, &mut |stated| completed(stated, fallback))
    }

    /// Whether `bytes` begin like a saved game that this program wrote, in any format version.
    pub fn is_saved_game(bytes: &[u8]) -> bool {
        source::decode(bytes).is_ok_and(|text| text.starts_with("format = "))
    }

    /// Whether `bytes`, from which this was read, have comments, words or a layout that would be
    /// lost if the record were written over them.
    pub fn is_laid_out_by_hand(&self, bytes: &[u8]) -> bool {
        if Reading::is_saved_game(bytes) {
            let has_comment =
                source::decode(bytes).is_ok_and(|text| statements::has_comment(&text));
            has_comment || !self.notices.is_empty()
        } else {
            let record = &self.record;
            [record.to_move_text(), Record::all_to_move_text([record])]
                .iter()
                .all(|text| text.as_bytes() != bytes)
        }
    }

    /// Reads the text's only game, or the game whose number is `chosen`. If there are several and
    /// none is chosen, the error holds them all. `complete` is not called for a saved game that has
    /// a `[rules]` table.
    pub fn of(
        bytes: &[u8],
        chosen: Option<NonZeroUsize>,
        complete: Complete,
    ) -> Result<Reading, ReadError> {
        Reading::of_text(source::decode(bytes)?, chosen, None, complete)
    }

    fn of_text(
        mut text: String,
        chosen: Option<NonZeroUsize>,
        most_laps: Option<u64>,
        complete: Complete,
    ) -> Result<Reading, ReadError> {
        if link::is_alone(&text) {
            text = source::normalised(&link::unpack_all(&text)?);
        }
        let mut drafts = drafts(&text)?;
        let count = drafts.len();
        for (draft, _) in drafts.iter_mut().flatten() {
            draft.most_laps = most_laps.map(|laps| laps / count as u64);
        }

        let mut read = |game: Result<ParsedGame, ReadError>, most_fitted| {
            game.and_then(|(draft, listed)| draft.reading(&listed, most_fitted, complete))
        };
        match chosen.map(NonZeroUsize::get) {
            Some(number) if number > count => {
                Err(ReadError::new(t!(error_no_such_game, count, number)))
            }
            None if count > 1 => {
                let games = drafts.into_iter().map(|game| read(game, MOST_FITTED_MOVES / count));
                Err(ReadError {
                    games: games.collect(),
                    ..ReadError::new(t!(error_several_games, count))
                })
            }
            number => read(drafts.swap_remove(number.unwrap_or(1) - 1), MOST_FITTED_MOVES),
        }
    }
}

/// A stated variant starts from its own preset and ignores `fallback`, as it does on the command line.
fn completed(stated: Adjustments, fallback: &Rules) -> Result<Rules, ReadError> {
    let base = if stated.variant.is_some() { stated } else { fallback.adjustments() };
    stated.over(base).rules().map_err(ReadError::new)
}

/// Parses `text` as one saved game, or else as move text that may hold several games.
fn drafts(text: &str) -> Result<Vec<Result<ParsedGame, ReadError>>, ReadError> {
    let assigned = || text.lines().filter_map(assigned_key);
    let saved_game = || Ok(vec![Ok((saved_game(text)?, HeaderRules::default()))]);
    if assigned().any(|key| key == "moves" || key == "format") {
        return saved_game();
    }
    let games = move_text::games(text);
    let has_moves =
        games.iter().flatten().flatten().any(|(game, _)| game.length > 0 || game.start.is_some());
    // TOML without any moves was meant as a saved game, so it gets a saved game's error messages.
    let is_saved_game =
        !has_moves && assigned().next().is_some() && document::parse(text, None).is_ok();
    if is_saved_game { saved_game() } else { games }
}

/// Returns the key that a line like `key = value` sets, normalised by [`folded`].
fn assigned_key(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim().trim_matches(['"', '\'']);
    let is_key = !key.is_empty()
        && !value.starts_with('=')
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    is_key.then(|| folded(key))
}

fn saved_game(text: &str) -> Result<Draft, ReadError> {
    let fields = document::parse(text, Some("moves"))?;
    document::check_format(&fields, FORMAT)?;
    keys::check(&fields)?;
    let missing = t!(error_no_moves_key);
    let moves = find(&fields, "moves").ok_or_else(|| ReadError::new(missing))?.items()?.to_vec();
    let mut draft = Draft::new(fields)?;
    // An item like "Truce: 9" would change the rules if it were exported as a tag.
    if !draft.details.other_tags.iter().all(|(name, value)| move_text::is_other_tag(name, value)) {
        draft.details.other_tags.clear();
    }
    Ok(move_text::read(draft, moves.iter().map(|(line, text)| (*line, text.as_str()))))
}

impl Draft {
    fn reading(
        &self,
        listed: &HeaderRules,
        most_fitted: usize,
        complete: Complete,
    ) -> Result<Reading, ReadError> {
        let read = match find(&self.fields, "rules") {
            Some(table) => self.played_by(self.written_rules(table)?),
            None => {
                let stated = listed.stated.over(listed.named);
                let holes = self.row_length(stated.holes)?;
                let known = stated.with(|it| it.holes = holes);
                self.played_by_words(listed, complete).map_err(|error| {
                    let may_fit = error.readable.is_some()
                        && self.length + MOVES_FOR_SETTING_UP <= most_fitted;
                    if may_fit {
                        let mut fitting = self.fitting(known);
                        // A short list may fit another board by chance, which must not hide the lift.
                        if fitting.iter().all(|whole| !whole.record.rules().lift_with_capture()) {
                            fitting.extend(self.with_only_the_lift_added(&error, known));
                        }
                        ReadError { fitting, ..error }
                    } else {
                        error
                    }
                })
            }
        };
        let record = read.as_ref().map_or_else(ReadError::readable_part, |read| Some(&read.record));
        record.map_or(Ok(()), |record| self.check_is_one_game(record))?;
        if self.start.is_none() {
            let own = read.as_ref().map(|read| [*read.record.start(), *read.record.end()]);
            keys::check_positions(&self.fields, own.as_ref().map_or(&[], |own| own))?;
        }
        read
    }

    /// Plays the draft under the rules that its text names, and under each set of rules that it
    /// hints at. Fails if two sets both allow the moves but lead to different positions.
    fn played_by_words(
        &self,
        listed: &HeaderRules,
        complete: Complete,
    ) -> Result<Reading, ReadError> {
        let (named, hints) = (listed.named, &listed.hints);
        let usual = complete(listed.stated).ok();
        let mut rules_with = |words: Adjustments| {
            // If the words name the variant that already applies, they must not reset the other
            // rules to its preset.
            let variant = words
                .variant
                .filter(|&variant| Some(variant) != usual.map(|rules| rules.variant()));
            complete(listed.stated.over(words.with(|it| it.variant = variant)))
        };
        let all_hints = hints.iter().copied().reduce(Adjustments::over);
        let hinted = chain(hints, &all_hints)
            .filter_map(|hint| rules_with(hint.over(named)).ok())
            .collect_vec();
        let first = rules_with(named)
            .or_else(|error| usual.filter(|_| !listed.is_binding()).ok_or(error))?;
        let (fitting, faults): (Vec<_>, Vec<_>) =
            chain([first], hinted).unique().map(|rules| self.played_by(rules)).partition_result();
        let has_other_boards =
            |read: &Reading| read.record.game().positions() != fitting[0].record.game().positions();
        let is_in_doubt = fitting.iter().skip(1).any(has_other_boards);
        let with_notice = |mut read: Reading, notice: fn(Rules) -> Notice| {
            read.notices.insert(0, notice(*read.record.rules()));
            read
        };
        if is_in_doubt {
            let games = all_of(fitting.iter().map(|read| read.record.rules()));
            let doubt = t!(error_rules_in_doubt, list = games);
            return Err(ReadError { fitting, ..ReadError::new(doubt) });
        }
        if let Some(read) = fitting.into_iter().next() {
            let on_board =
                |rules: Rules| self.start.map_or(rules, |start| rules.fitted_to(start.holes()));
            let is_usual = usual.map(on_board) == Some(*read.record.rules());
            return Ok(if is_usual { read } else { with_notice(read, Notice::RulesFromTitle) });
        }
        let despite_title = usual.filter(|&usual| usual != first && !listed.is_binding());
        if let Some(read) = despite_title.and_then(|usual| self.played_by(usual).ok()) {
            return Ok(with_notice(read, Notice::RulesDespiteTitle));
        }
        // Report the error from the rules that allow the most moves, since those are the likeliest.
        let legal = |fault: &ReadError| fault.readable_part().map(Record::length);
        Err(faults.into_iter().rev().max_by_key(legal).expect("some rules were tried"))
    }

    /// Returns the game as read under each preset and row length that allows it and agrees with the
    /// `known` rules. The lift is tried only if nothing fits without it, and clockwise sowing, which
    /// is rarer still, only if nothing fits anticlockwise.
    fn fitting(&self, known: Adjustments) -> Vec<Reading> {
        let fitting = |(direction, lifts)| {
            let presets = iproduct!(HOLES.step_by(2), Variant::ALL).map(|(holes, variant)| {
                Adjustments::of(variant).with(|it| {
                    it.holes = Some(holes);
                    it.direction = Some(direction);
                    it.lift_with_capture = Some(lifts);
                })
            });
            let open = presets.filter(|preset| preset.agrees_with(known));
            open.filter_map(|preset| self.played_by(preset.over(known).rules().ok()?).ok())
                .collect_vec()
        };
        iproduct!(Direction::BOTH, [false, true])
            .map(fitting)
            .find(|games| !games.is_empty())
            .unwrap_or_default()
    }

    /// Returns the game as read with the lift, and otherwise under the rules that gave `error`.
    fn with_only_the_lift_added(&self, error: &ReadError, known: Adjustments) -> Option<Reading> {
        let failed = error.readable_part().filter(|_| known.lift_with_capture.is_none())?;
        self.played_by(failed.rules().with_lift(true)).ok()
    }

    fn row_length(&self, stated: Option<usize>) -> Result<Option<usize>, ReadError> {
        match (stated, self.start.map(|start| start.holes())) {
            (Some(stated), Some(holes)) if stated != holes => Err(ReadError::new(t!(
                error_row_lengths_differ,
                count = stated,
                other_count = holes
            ))),
            (stated, holes) => Ok(stated.or(holes)),
        }
    }

    fn written_rules(&self, table: &Field) -> Result<Rules, ReadError> {
        let fields = table.table()?;
        if let Some(stray) = fields.iter().find(|field| keys::is_known(field)) {
            let key = quoted(&stray.key);
            return Err(stray.error(t!(error_key_below_rules, key)));
        }
        let written = WrittenRules::from_fields(fields)?;
        let holes =
            self.row_length(written.adjustments.holes).map_err(|error| table.error(error))?;
        written.rules(Adjustments::default().with(|it| it.holes = holes))
    }

    /// Plays the draft under `rules`. An error in the moves or the result carries the part of the
    /// game that could be read.
    fn played_by(&self, rules: Rules) -> Result<Reading, ReadError> {
        if self
            .most_laps
            .is_some_and(|most| self.lines.len() as u64 * u64::from(rules.lap_limit()) > most)
        {
            return Err(ReadError::new(t!(page_too_long)));
        }
        let mut game = Game::from_position(rules, self.start.unwrap_or(Position::start(&rules)));
        let (tree, played) = self.play(&mut game);
        let mut details = self.details.clone();
        game.mark_opening(self.opening_length);
        if let Some(clock) = &mut details.clock {
            clock.fit_to(&game);
        }
        let settled = if self.fault.is_none() && game.moves().len() == self.length {
            self.settle(&mut game)
        } else {
            Ok(())
        };
        let record = Record::of_parts(&game, details, tree.into());
        let (mut notices, written) = (self.notices.clone(), SavedGame::heading_of(&record).keys());
        let is_used = |field: &&Field| {
            keys::is_known(field) && !field.is("ending") || written.iter().any(|key| field.is(key))
        };
        for field in self.fields.iter().filter(|field| !is_used(field)) {
            Notice::KeyLeftOut(field.key.clone()).add_to(&mut notices);
        }
        let read = Reading { record, notices };
        match played.and(settled) {
            Ok(()) => Ok(read),
            Err(error) => Err(ReadError { readable: Some(Box::new(read)), ..error }),
        }
    }

    /// Checks every stated result against the moves and against the other stated results.
    fn settle(&self, game: &mut Game) -> Result<(), ReadError> {
        let why = find(&self.fields, "ending").and_then(|field| field.text().ok());
        // The first result becomes the game's outcome, so results that give a reason are sorted
        // first.
        let mut stated_results = self
            .stated_results
            .iter()
            .sorted_by_key(|stated| matches!(stated.outcome, Outcome::Stated(_)));
        stated_results.try_for_each(|stated| stated.settle(game, why.unwrap_or_default()))
    }
}
