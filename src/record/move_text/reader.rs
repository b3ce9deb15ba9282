//! Playing move text into a game and its tree.

use std::mem::take;

use super::{
    lines::{is_prose, pairing_in},
    numbering::{Numbering, Slip},
    tokens::{Token, Tokens},
};
use crate::{
    game::{Game, Outcome},
    record::{
        details::Team,
        error::{ReadError, TITLE_ADVICE},
        result::{self, Claim},
        tree::{Limit, MAX_NESTING, MoveTree, NodeId},
    },
    rules::Hole,
    text::quoted,
};

/// Words that sheets and the screen put among the moves, and that say nothing.
const FILLERS: [&str; 4] = ["move", "moves", "opening", "result"];
/// The moves that go on from the game's end have brackets, but do not count as nested.
const MOST_OPEN_BRACKETS: usize = MAX_NESTING + 1;

/// Plays the main line of `text`, which starts on `first_line`, as far as it is legal.
pub fn play(game: &mut Game, first_line: usize, text: &str) -> Result<(), ReadError> {
    Reader::new(game, [None, None]).read([(first_line, text)])
}

pub struct Reader<'a> {
    /// While a side line is read, it holds that line's moves.
    game: &'a mut Game,
    pub tree: MoveTree,
    /// The names that may stand before each side's moves.
    pub names: [Option<Team>; 2],
    /// Those that a title gives. They are only a guess, and so are taken only if a result has one.
    titled_names: [Option<Team>; 2],
    /// The results that are stated, each once.
    pub claims: Vec<Claim>,
    /// On a sheet with columns for remarks or figures, the moves that a row has before its remark.
    pub moves_in_a_row: Option<usize>,
    /// The move last read, in the line being read.
    at: NodeId,
    side_lines: Vec<SideLine>,
    numbering: Numbering,
    line: usize,
    moves_on_line: usize,
    /// What has been read since the last move, and is waiting for the next.
    number: Option<(usize, bool)>,
    words: String,
    /// The last number read, whether or not a move came after it.
    last_number: Option<usize>,
    /// The game's first move had a name before it, so its second may have too.
    is_naming_movers: bool,
}

/// One whose closing bracket has yet to come.
struct SideLine {
    replaces: NodeId,
    /// The moves before its first.
    length: usize,
    line: usize,
    /// Before its first move.
    note: String,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a mut Game, names: [Option<Team>; 2]) -> Reader<'a> {
        let tree = MoveTree::of_game(game.moves());
        Reader {
            numbering: Numbering::new(!game.has_usual_start()),
            at: tree.game_end(),
            game,
            tree,
            names,
            titled_names: [None, None],
            claims: Vec::new(),
            moves_in_a_row: None,
            side_lines: Vec::new(),
            line: 0,
            moves_on_line: 0,
            number: None,
            words: String::new(),
            last_number: None,
            is_naming_movers: false,
        }
    }

    pub fn take_title(&mut self, title: &str) {
        self.titled_names = pairing_in(title).unwrap_or_default().map(Team::named);
    }

    /// Each passage comes with the line that it starts on. After a fault too, the game is left on
    /// its main line, and the tree is within its limits.
    pub fn read<'t>(
        &mut self,
        passages: impl IntoIterator<Item = (usize, &'t str)>,
    ) -> Result<(), ReadError> {
        let read = passages.into_iter().try_for_each(|(line, text)| self.read_passage(line, text));
        let read =
            read.and_then(|()| self.drop_number()).and_then(|()| match self.side_lines.last() {
                Some(open) => Err(ReadError::at(
                    open.line,
                    "a side line is opened with ( and never closed with )",
                )),
                None => Ok(()),
            });
        while self.close().is_ok() {}
        if let Err(limit) = self.tree.check_limits() {
            self.tree = MoveTree::of_game(self.game.moves());
            return Err(ReadError::new(limit));
        }
        read
    }

    fn read_passage(&mut self, first_line: usize, text: &str) -> Result<(), ReadError> {
        let mut tokens = Tokens::new(first_line, text);
        while let Some((line, token)) = tokens.next()? {
            self.line = line;
            let Some(in_a_row) = self.moves_in_a_row.filter(|_| self.moves_on_line > 0) else {
                self.take_token(token)?;
                continue;
            };
            match token {
                Token::Number { is_bare: true, .. } => {}
                Token::Word(word) if self.moves_on_line >= in_a_row || is_prose(word) => {
                    self.take_remark(tokens.remark())
                }
                Token::Move(_) if self.moves_on_line >= in_a_row => {
                    self.take_remark(tokens.remark())
                }
                token => self.take_token(token)?,
            }
        }
        self.take_token(Token::LineEnd)
    }

    fn take_token(&mut self, token: Token) -> Result<(), ReadError> {
        if !matches!(token, Token::Word(_) | Token::Move(_)) {
            self.take_words_as_result()?;
        }
        match token {
            Token::Word(word) => self.add_word(word),
            Token::Number { value, is_bare } => {
                self.drop_number()?;
                self.number = Some((value, is_bare));
            }
            Token::Move(hole) => self.take_move(hole)?,
            Token::Mark(mark) if self.has_move_before() => self.tree.set_mark(self.at, Some(mark)),
            Token::Mark(mark) => return Err(self.error(format!("{mark} must follow a move"))),
            Token::Note(note) => self.add_note(&note),
            Token::Comment(comment) if self.moves_on_line > 0 => self.add_note(comment),
            Token::Comment(_) => {}
            Token::Remark(remark) => self.take_remark(remark),
            Token::Open => self.open()?,
            Token::Close => self.close()?,
            Token::Score(winner) => self.claim(Outcome::Stated(winner), result::score(winner)),
            Token::LineEnd => self.moves_on_line = 0,
        }
        Ok(())
    }

    fn take_move(&mut self, hole: Hole) -> Result<(), ReadError> {
        self.take_words_as_mover(hole)?;
        self.check_number()?;
        let (number, is_main_line) = (self.game.moves().len() + 1, self.side_lines.is_empty());
        if is_main_line && !self.claims.is_empty() {
            return Err(self.error(format!("{hole} comes after the result: a file holds one game")));
        }
        if self.tree.is_full() && self.tree.child(self.at, hole).is_none() {
            return Err(self.error(Limit::Moves));
        }
        if is_main_line && number == 1 && self.tree.next(NodeId::START).is_some() {
            return Err(self.error("a side line must follow the move that it replaces"));
        }
        if let Err(why) = self.game.play(hole) {
            let place = if is_main_line { "" } else { " of a side line" };
            let rules = self.game.rules();
            return Err(
                self.error(format!("move {number} ({hole}){place} is illegal in {rules}: {why}"))
            );
        }
        self.at = self.tree.add(self.at, hole);
        match self.side_lines.last_mut() {
            Some(side_line) => self.tree.add_to_note(self.at, &take(&mut side_line.note)),
            None => self.tree.play(hole),
        }
        self.moves_on_line += 1;
        Ok(())
    }

    fn take_remark(&mut self, remark: &str) {
        match self.result_in(remark) {
            Some(outcome) => self.claim(outcome, remark),
            None => self.add_note(remark),
        }
    }

    fn result_in(&mut self, words: &str) -> Option<Outcome> {
        let turn = Some(self.game.position().turn());
        let outcome = result::in_words(words, &self.names, turn);
        if outcome.is_some() || self.names != [None, None] {
            return outcome;
        }
        let outcome = result::in_words(words, &self.titled_names, turn)?;
        self.names = self.titled_names.clone();
        Some(outcome)
    }

    fn has_move_before(&self) -> bool {
        self.game.moves().len() > self.side_lines.last().map_or(0, |side_line| side_line.length)
    }

    fn add_note(&mut self, note: &str) {
        let has_move_before = self.has_move_before();
        match self.side_lines.last_mut() {
            Some(side_line) if !has_move_before => side_line.note.extend([" ", note]),
            _ => self.tree.add_to_note(self.at, note),
        }
    }

    /// A game without moves may have side lines too, which start where it does.
    fn open(&mut self) -> Result<(), ReadError> {
        if self.side_lines.len() == MOST_OPEN_BRACKETS {
            return Err(self.error(Limit::Nesting));
        }
        if !self.has_move_before() && !self.side_lines.is_empty() {
            return Err(self.error("a side line must follow the move that it replaces"));
        }
        self.drop_number()?;
        self.game.undo();
        let (length, line) = (self.game.moves().len(), self.line);
        self.side_lines.push(SideLine { replaces: self.at, length, line, note: String::new() });
        self.at = self.tree.parent(self.at).unwrap_or(NodeId::START);
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let side_line = self.side_lines.pop().ok_or_else(|| self.error("this ) closes nothing"))?;
        while self.game.moves().len() > side_line.length {
            self.game.undo();
        }
        (self.at, self.number) = (side_line.replaces, None);
        if self.at != NodeId::START {
            self.game.play(self.tree.hole(self.at)).expect("it was legal here before");
        }
        self.tree.add_to_note(self.at, &side_line.note);
        Ok(())
    }

    /// In a side line the rules alone must show a slip, since no line of a sheet is lost there.
    fn check_number(&mut self) -> Result<(), ReadError> {
        let Some((number, is_bare)) = self.number.take() else { return Ok(()) };
        if !self.side_lines.is_empty() {
            return Ok(());
        }
        self.last_number = Some(number);
        let (line, is_in_use) = (self.line, self.numbering.is_in_use());
        let (slip, advice) = match self.numbering.check(number, self.game.moves().len()) {
            Ok(()) => return Ok(()),
            Err(_) if is_bare && !is_in_use => return Err(self.not_a_hole(&number.to_string())),
            Err(Slip::Skips) => ("skips", "are some moves missing?"),
            Err(Slip::StartsAgain) => ("starts again", "a file holds one game"),
            Err(Slip::GoesBack) => ("falls behind", "is a line there twice, or one missing above?"),
        };
        Err(ReadError::new(format!("the numbering {slip} on line {line}, at {number}: {advice}")))
    }

    /// A bare number with no move after it must be a sheet's spare row.
    fn drop_number(&mut self) -> Result<(), ReadError> {
        let Some((number, is_bare)) = self.number.take() else { return Ok(()) };
        let is_next_row = self.last_number.replace(number) == number.checked_sub(1);
        if is_bare && !is_next_row { Err(self.not_a_hole(&number.to_string())) } else { Ok(()) }
    }

    fn add_word(&mut self, word: &str) {
        let is_filler = |filler: &&str| word.trim_end_matches(':').eq_ignore_ascii_case(filler);
        if !FILLERS.iter().any(is_filler) {
            self.words.extend([" ", word]);
        }
    }

    /// Words before a move must say who made it. A game's first two moves may introduce the names.
    fn take_words_as_mover(&mut self, hole: Hole) -> Result<(), ReadError> {
        let words = take(&mut self.words);
        let name = words.trim().trim_end_matches(':');
        if name.is_empty() {
            return Ok(());
        }
        let (side, played) = (hole.owner(), self.game.moves().len());
        let stands_apart = words.ends_with(':') || self.number.is_some() && is_prose(name);
        let is_new_name = stands_apart
            && self.moves_on_line == 0
            && !name.contains(|c: char| c.is_numeric() || c == '[')
            && self.names[side.index()].is_none()
            && (played == 0 || played == 1 && self.is_naming_movers);
        if is_new_name && result::side_called(name, &self.names).is_none() {
            self.names[side.index()] = Team::named(name);
            self.is_naming_movers = true;
        }
        match result::side_called(name, &self.names) {
            Some(named) if named == side => Ok(()),
            Some(_) => Err(self.error(format!("{hole} is {side}'s hole, not {}'s", quoted(name)))),
            None => Err(self.not_a_hole(name)),
        }
    }

    /// Words with no move after them must say how the game ended.
    fn take_words_as_result(&mut self) -> Result<(), ReadError> {
        if self.words.is_empty() {
            return Ok(());
        }
        let words = take(&mut self.words);
        if let Some(outcome) = self.result_in(&words) {
            self.claim(outcome, &words);
            return Ok(());
        }
        let name = words.split_whitespace().next().unwrap_or_default();
        Err(match result::in_words(&words, &[Team::named(name), None], None) {
            Some(_) => self.error(format!(
                "which side is {}? Write South or North in the result, or name the players above the moves, like \"South: Ana\"",
                quoted(name)
            )),
            None => self.not_a_hole(&words),
        })
    }

    /// How a side line ends is not the game's result.
    fn claim(&mut self, outcome: Outcome, words: &str) {
        if self.side_lines.is_empty() && self.claims.iter().all(|claim| claim.outcome != outcome) {
            self.claims.push(Claim { line: self.line, words: words.into(), outcome });
        }
    }

    fn not_a_hole(&self, words: &str) -> ReadError {
        let number = self.game.moves().len() + 1;
        let first = words.split_whitespace().next().unwrap_or_default();
        let advice = if first.starts_with('[') {
            " (tags stand above the moves, and a file holds one game)"
        } else if number == 1 && self.side_lines.is_empty() {
            TITLE_ADVICE
        } else if words.split_whitespace().any(is_prose) {
            " (a note goes in {braces}, or after #)"
        } else {
            ""
        };
        let why = first.parse::<Hole>().err().map(|error| error.to_string()).unwrap_or_default();
        self.error(format!("move {number}: {why}{advice}"))
    }

    fn error(&self, message: impl ToString) -> ReadError {
        ReadError::at(self.line, message)
    }
}
