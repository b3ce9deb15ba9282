//! A replay and its review, line by line.

use std::{io, sync::Arc};

use hus_engine::SearchRoot;
use hus_language::t;
use hus_record::{Details, NodeId, Record};
use hus_rules::{Game, Hole};
use hus_table::{
    coach::{
        comparison::Comparison,
        hint::Hint,
        review::{FirstMoments, Retry, Review, ReviewedMove, sides_in_order},
    },
    study::Study,
};

use super::{
    dialogue::{Dialogue, Output, Typed},
    hints::{Help, Hints, why},
    questions::{QuestionContext, parse_number, typed_hole},
};
use crate::wording::{
    self,
    help::Mode,
    plain as words,
    plain::{InputError, Number},
    review::moment,
};

struct PlainViewer<'a, 'output, O> {
    dialogue: &'a mut Dialogue<'output, O>,
    record: &'a Record,
    study: Study,
    /// The line that `study` is in, cut off at the position that is being viewed.
    shown: Game,
    review: Option<Review>,
    /// The number, from 1, of the key moment that was opened last, or 0 if none has been.
    moments_opened: usize,
    /// Whether the user is trying to find a better move, at a key moment.
    is_finding: bool,
    hints: Hints,
    /// The latest move or try that the review has judged, and its index in the game.
    judged: Option<(usize, Hole)>,
}

/// What a typed line asks for.
enum Request {
    /// Go to the position after this many moves of the current line.
    Go(usize),
    /// Go to this move, which starts another line.
    Enter(NodeId),
    /// Leave a side line, for the move of the game that it replaces.
    ToTheGame,
    Review,
    /// Open the key moment with this number, or the next one if the string is empty. The number is
    /// still text, because its valid range is known only after the review.
    Moment(String),
    Try(Hole),
    Hint(Help),
    Why,
}

pub fn view<O: Output>(
    dialogue: &mut Dialogue<O>,
    record: &Record,
    with_review: bool,
) -> io::Result<()> {
    let game = Arc::new(record.game());
    dialogue.say(&wording::game::heading(&game, &record.details))?;
    dialogue.say(&words::length_and_result(&game, &record.details))?;
    if let Some(opening) = game.nama_opening() {
        dialogue.say(&wording::game::nama_opening(opening))?;
    }
    let shown = game.truncated(0);
    let mut viewer = PlainViewer {
        dialogue,
        record,
        study: Study::new(game, record.tree().clone()),
        shown,
        review: None,
        moments_opened: 0,
        is_finding: false,
        hints: Hints::default(),
        judged: None,
    };
    if with_review {
        viewer.say_review()?;
    }
    viewer.dialogue.say(t!(plain_how_to_view))?;
    viewer.say_annotations()?;
    viewer.run()
}

impl<O: Output> PlainViewer<'_, '_, O> {
    fn run(&mut self) -> io::Result<()> {
        while !self.dialogue.stop.is_raised() {
            let context = QuestionContext::new(&self.shown, &self.record.details, Mode::Viewer);
            let Some(typed) = self.dialogue.ask(&context)? else { break };
            match self.read(&typed, &context) {
                Ok(Request::Go(moves)) => self.go(|study| study.go_to(moves))?,
                Ok(Request::Enter(node)) => self.go(|study| study.go_to_node(node))?,
                Ok(Request::ToTheGame) => self.go(Study::leave_side_line)?,
                Ok(Request::Review) => self.say_review()?,
                Ok(Request::Moment(number)) => self.open_moment(&number)?,
                Ok(Request::Try(hole)) => self.retry(hole)?,
                Ok(Request::Hint(help)) => self.hint(help)?,
                Ok(Request::Why) => {
                    let hinted = self.hints.comparison(self.shown.position()).cloned();
                    self.dialogue.say(&why(hinted.or_else(|| self.comparison()).as_ref()))?
                }
                Err(input_error) => self.dialogue.refuse(&input_error)?,
            }
        }
        Ok(())
    }

    fn read(&self, typed: &Typed, context: &QuestionContext) -> Result<Request, InputError> {
        let (now, length) = (self.study.at(), self.study.line().moves().len());
        Ok(match typed.word.as_str() {
            "" | "n" | "next" if now == length => return Err(InputError::NothingFurther),
            "" | "n" | "next" => Request::Go(now + 1),
            "back" | "previous" => {
                Request::Go(now.checked_sub(1).ok_or(InputError::NothingEarlier)?)
            }
            "start" => Request::Go(0),
            "end" => Request::Go(length),
            "go" => Request::Go(parse_number(&typed.rest, Number::Move, 0..=length)?),
            "side" => {
                let lines = self.study.side_lines_here();
                Request::Enter(match (&lines[..], typed.rest.as_str()) {
                    ([], _) => return Err(InputError::NoSideLine),
                    ([first, ..], "") => *first,
                    (_, number) => lines[parse_number(number, Number::Line, 1..=lines.len())? - 1],
                })
            }
            "game" => Request::ToTheGame,
            "review" | "moments" => Request::Review,
            "m" | "moment" => Request::Moment(typed.rest.clone()),
            "why" => Request::Why,
            word if let Some(help) = Help::of(word) => Request::Hint(help),
            _ if self.is_finding => Request::Try(context.typed_move(&typed.line)?.hole),
            _ => {
                return Err(typed_hole(&typed.line)
                    .map_or(InputError::NotUnderstood, |_| InputError::NoMoveWanted));
            }
        })
    }

    /// Moves the study's cursor with `step`, and tells of the move that it reaches.
    fn go(&mut self, step: impl FnOnce(&mut Study)) -> io::Result<()> {
        let was_in_side_line = self.study.is_in_side_line();
        step(&mut self.study);
        let (moves, is_in_side_line) = (self.study.at(), self.study.is_in_side_line());
        (self.shown, self.is_finding) = (self.study.line().truncated(moves), false);
        self.judged = None;
        if is_in_side_line != was_in_side_line {
            self.dialogue.say(if is_in_side_line {
                t!(plain_in_a_side_line)
            } else {
                t!(plain_in_the_game)
            })?;
        }
        // Nobody played a side line, so there the players are called South and North.
        let nameless = Details::default();
        let details = if is_in_side_line { &nameless } else { &self.record.details };
        let index = moves.checked_sub(1);
        let told =
            index.and_then(|index| wording::game::numbered_move(self.study.line(), details, index));
        self.dialogue.say(told.as_deref().unwrap_or(t!(plain_at_the_start)))?;
        if let (Some(review), Some(index), false) = (&self.review, index, is_in_side_line) {
            let reviewed = &review.moves[index];
            self.dialogue.say(&wording::review::explanation(details, index, reviewed))?;
            self.judged = Some((index, reviewed.hole));
        }
        self.say_annotations()?;
        self.dialogue.say_board_unless_off(self.shown.position())?;
        match self.study.next_node() {
            Some(_) => Ok(()),
            None if is_in_side_line => self.dialogue.say(t!(plain_end_of_the_side_line)),
            None => self.dialogue.say(&words::short_prompt(self.study.game(), details)),
        }
    }

    /// Tells of the current move's mark and note, and of the side lines that can be entered here.
    fn say_annotations(&mut self) -> io::Result<()> {
        let (tree, node) = (self.study.tree(), self.study.node());
        let first_move = |&first: &NodeId| (tree.path_to(first).len() - 1, tree.hole(first));
        let lines = Vec::from_iter(self.study.side_lines_here().iter().map(first_move));
        let told = [
            tree.mark(node).map(|mark| wording::study::marked(mark).into()),
            tree.note(node).map(wording::game::noted),
            (!lines.is_empty()).then(|| words::side_lines(&lines)),
        ];
        told.iter().flatten().try_for_each(|told| self.dialogue.say(told))
    }

    /// Returns the comparison that explains the latest judged move. It is searched for only if the
    /// review does not have it.
    fn comparison(&self) -> Option<Comparison> {
        let (index, hole) = self.judged?;
        let reviewed = &self.review.as_ref()?.moves[index];
        let pair @ [worse, better] = reviewed.pair_to_compare(hole)?;
        reviewed.comparison_of(pair).cloned().or_else(|| {
            let root = SearchRoot::after(self.study.game(), index);
            Comparison::of(&root, worse, better, &self.dialogue.stop).ok()
        })
    }

    /// Reviews the game, unless that has been done. If the user cancels, `self.review` stays
    /// `None`.
    fn make_review(&mut self) -> io::Result<()> {
        if self.review.is_none() {
            self.dialogue.say(t!(plain_reviewing))?;
            let game = self.study.game();
            let Ok(first) = FirstMoments::of(game, &self.dialogue.stop) else { return Ok(()) };
            for &index in &first.key_moments {
                self.dialogue.say(&t!(
                    plain_found_moment,
                    number = index + 1,
                    hole = first.examined[&index].hole
                ))?;
            }
            self.review = Review::after(&first, game, &self.dialogue.stop, |_| {}).ok();
        }
        Ok(())
    }

    /// Returns the move index of each key moment, in the order in which they are listed. The list
    /// is empty until the game has been reviewed.
    fn moments(&self) -> Vec<usize> {
        let sides = sides_in_order(self.study.game(), &self.record.details);
        self.review.as_ref().map(|review| review.key_moments_by(sides)).unwrap_or_default()
    }

    /// Returns the move that the user is trying to improve on, if they are.
    fn fault_to_mend(&self) -> Option<&ReviewedMove> {
        self.review.as_ref().filter(|_| self.is_finding)?.moves.get(self.shown.moves().len())
    }

    fn say_review(&mut self) -> io::Result<()> {
        self.make_review()?;
        let Some(review) = &self.review else { return Ok(()) };
        let (mut lines, moments) = (Vec::new(), self.moments());
        for side in sides_in_order(self.study.game(), &self.record.details) {
            lines.push(words::tally(review, &self.record.details, side));
            let own = (1..)
                .zip(&moments)
                .filter(|&(_, &index)| self.study.game().moves()[index].owner() == side);
            for (number, &index) in own {
                lines.push(words::key_moment(number, index, &review.moves[index]));
            }
        }
        lines.push(
            if moments.is_empty() { t!(plain_no_key_moments) } else { t!(plain_how_to_learn) }
                .into(),
        );
        self.dialogue.say(&lines.join("\n"))
    }

    fn open_moment(&mut self, typed_number: &str) -> io::Result<()> {
        self.make_review()?;
        let moments = self.moments();
        if moments.is_empty() {
            return self.dialogue.say(t!(plain_no_key_moments));
        }
        let number = match parse_number(typed_number, Number::Moment, 1..=moments.len()) {
            _ if typed_number.is_empty() => self.moments_opened + 1,
            Ok(number) => number,
            Err(input_error) => return self.dialogue.refuse(&input_error),
        };
        let Some((&index, review)) = moments.get(number - 1).zip(self.review.as_ref()) else {
            return self.dialogue.say(t!(moment_last));
        };
        let fault = &review.moves[index];
        self.judged = Some((index, fault.hole));
        let told =
            moment::fault(&self.record.details, index, fault, fault.comparison.as_ref(), false);
        self.dialogue.say(&words::opened_moment(number, index, &told))?;
        self.study.go_to_in_game(index);
        (self.shown, self.moments_opened) = (self.study.game().truncated(index), number);
        (self.is_finding, self.hints) = (true, Hints::default());
        self.dialogue.say_board_unless_off(self.shown.position())?;
        self.dialogue.say(t!(plain_find_better))
    }

    fn retry(&mut self, hole: Hole) -> io::Result<()> {
        self.judged = Some((self.shown.moves().len(), hole));
        let Some(fault) = self.fault_to_mend() else { return Ok(()) };
        let (told, retry) =
            (moment::retried(fault, hole, self.comparison().as_ref()), fault.retry(hole));
        self.dialogue.say(&told)?;
        if retry == Retry::Improves { self.close_moment() } else { Ok(()) }
    }

    fn close_moment(&mut self) -> io::Result<()> {
        self.is_finding = false;
        self.dialogue.say(words::after_moment(self.moments_opened == self.moments().len()))
    }

    fn hint(&mut self, help: Help) -> io::Result<()> {
        let (root, stop) = (SearchRoot::now(&self.shown), &self.dialogue.stop);
        let compared = self.fault_to_mend().and_then(|fault| fault.comparison.clone());
        let find = || compared.map(Hint::from).or_else(|| Hint::find(&root, stop));
        let told = self.hints.give(help, &root.position, find);
        let over = || words::short_prompt(&self.shown, &self.record.details);
        self.dialogue.say(&told.unwrap_or_else(over))?;
        let is_answered = self.is_finding && self.hints.answer(&root.position).is_some();
        if is_answered { self.close_moment() } else { Ok(()) }
    }
}
