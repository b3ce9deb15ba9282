//! Where the viewer is in a game, and what it has found out about it.

use std::{path::PathBuf, sync::Arc, time::Duration};

use hus_engine::Analysis;
use hus_record::{Details, MoveTree, NodeId, Notice, Record};
use hus_rules::{Game, Hole, MoveTrace, Side, Strength};
use hus_table::{
    coach::review::{Review, ReviewedMove, Verdict},
    player::Player,
    study::Study,
};

use crate::{
    runner::Participant,
    store::Saver,
    tui::{
        model::{Context, LiveAnalysis, NoteStorage, Task, Tasks, UnclearText, Viewing},
        widgets::{board_input::BoardInput, list::List},
    },
    wording::study as words,
};

pub struct Replay {
    pub(super) study: Study,
    pub(super) details: Details,
    pub(super) saver: Saver,
    /// The table at which the game is being played, which is given the notes in place of the `saver`.
    pub(super) table: Option<Participant>,
    /// The file that the game was read from, if notes are not kept in it.
    pub(super) source: Option<PathBuf>,
    /// The words that say where changes are kept.
    pub(super) where_kept: String,
    /// A save that has not been reported yet. It answers whether all is saved.
    pub(super) saving: Option<Task<bool>>,
    /// The tree as it was opened, or last kept.
    pub(super) kept: Arc<MoveTree>,
    /// The last key was answered by saying that the tried moves are not saved.
    pub(super) is_warned: bool,
    /// The bot that played in it, which is offered for playing on.
    bot: Option<Strength>,
    /// What was taken from the words of its text, or left out.
    pub(super) notices: Vec<Notice>,
    /// Why part of its text is not shown.
    pub(super) fault: Option<String>,
    /// The game as it was read, if other rules would fit the moves.
    pub(super) other_rules: Option<Box<UnclearText>>,
    /// If not 0, the board is as this lap of the last move lands.
    pub(super) laps: usize,
    pub(super) board: BoardInput,
    pub(super) trying: Trying,
    /// In autoplay, the time since the board came to rest.
    pub(super) autoplay: Option<Duration>,
    pub(super) coach_refusal: Option<&'static str>,
    pub(super) wants_analysis: bool,
    pub(super) analysis: LiveAnalysis,
    pub(super) wants_review: bool,
    reviewing: Option<Task<Reviewing>>,
    review: Reviewing,
    /// In a review, whether Tab has swapped the move played and the better one.
    pub(super) is_swapped: bool,
    /// A review opens on its summary, and Esc comes back to it.
    pub(super) wants_summary: bool,
    pub(super) summary: List,
    /// The move that the note being typed is for.
    pub(super) noting: NodeId,
}

/// Whether the board previews a move of the player's choosing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trying {
    No,
    /// The mouse is on a hole, or one is being typed. The arrows still step through the game.
    Pointing,
    /// The arrows and Enter work as in a game.
    WithCursor,
}

enum Reviewing {
    /// This many moves have been analysed.
    Reached(usize),
    Done(Arc<Review>),
}

impl Replay {
    pub fn new(viewing: Viewing, cx: &mut Context) -> Replay {
        let Viewing {
            game,
            tree,
            details,
            keeping,
            source,
            warning,
            notices,
            fault,
            other_rules,
            review,
            at,
            coach_refusal,
            near_side,
        } = viewing;
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        let mut board = BoardInput::new(game.start());
        let is_north_alone = matches!(players, [Player::Bot(_), Player::Human]);
        board.flipped = near_side.map_or(is_north_alone, |side| side == Side::North);
        let bot = match players {
            [Player::Bot(bot), _] | [_, Player::Bot(bot)] => Some(bot),
            _ => None,
        };
        warning.into_iter().for_each(|warning| cx.tell(warning));
        let (where_kept, saver, table) = match keeping {
            NoteStorage::AtTable(table, saver) => {
                (words::KEPT_IN_THE_GAME.into(), saver, Some(table))
            }
            NoteStorage::InFile(file) => (words::where_kept(&file), cx.tasks.saver(*file), None),
        };
        let mut replay = Replay {
            wants_review: review && !game.moves().is_empty(),
            // With no moves to step through, it is there to be explored.
            wants_analysis: game.moves().is_empty() && coach_refusal.is_none(),
            kept: tree.clone(),
            is_warned: false,
            study: Study::new(game, tree),
            details,
            saver,
            table,
            source,
            where_kept,
            saving: None,
            notices,
            bot,
            fault,
            other_rules,
            laps: 0,
            board,
            trying: Trying::No,
            autoplay: None,
            coach_refusal,
            analysis: LiveAnalysis::default(),
            reviewing: None,
            review: Reviewing::Reached(0),
            is_swapped: false,
            wants_summary: true,
            summary: List::default(),
            noting: NodeId::START,
        };
        replay.go_to(at);
        replay
    }

    pub(super) fn game(&self) -> &Arc<Game> {
        self.study.game()
    }

    /// The game's, whatever line is shown.
    pub(super) fn length(&self) -> usize {
        self.game().moves().len()
    }

    pub(super) fn at(&self) -> usize {
        self.study.at()
    }

    pub(super) fn record(&self) -> Record {
        Record::of_parts(self.game(), self.details.clone(), self.study.tree().clone())
    }

    /// Whether the move has only been tried.
    pub(super) fn is_unkept(&self, node: NodeId) -> bool {
        !self.kept.has(node)
    }

    pub(super) fn has_unkept_lines(&self) -> bool {
        let has_changed = !Arc::ptr_eq(&self.kept, self.study.tree());
        has_changed && self.study.listed().iter().any(|listed| self.is_unkept(listed.node))
    }

    /// Along the line that is shown.
    pub(super) fn go_to(&mut self, at: usize) {
        self.study.go_to(at);
        self.arrive();
    }

    pub(super) fn go_to_node(&mut self, node: NodeId) {
        self.study.go_to_node(node);
        self.arrive();
    }

    /// Along the game, whatever line is shown.
    pub(super) fn go_to_in_game(&mut self, at: usize) {
        self.study.go_to(0);
        self.go_to(at);
    }

    /// Readies the board for the study's place, with the cursor on the line's next move.
    pub(super) fn arrive(&mut self) {
        (self.laps, self.is_swapped) = (0, false);
        self.board.begin_turn(self.study.position());
        if let Some(next) = self.study.tree().next(self.study.node()) {
            self.board.point_at(self.study.tree().hole(next));
        }
        if self.trying == Trying::Pointing {
            self.trying = Trying::No;
        }
    }

    /// As [`Replay::arrive`], and sows the move that led there.
    pub(super) fn show_last_move(&mut self, cx: &Context) {
        self.arrive();
        let cursor = self.board.cursor();
        if let Some(trace) = self.last_trace() {
            self.board.show(trace, cx.settings.speed);
            self.board.point_at(cursor);
        }
    }

    /// The move that led to the board that is shown.
    pub(super) fn last_trace(&self) -> Option<MoveTrace> {
        self.study.line().trace(self.at().checked_sub(1)?)
    }

    /// There is nothing to autoplay there, so Enter goes on trying moves.
    pub(super) fn is_at_end_of_side_line(&self) -> bool {
        self.study.is_in_side_line() && self.study.next_node().is_none()
    }

    /// The move that the list marks, and that a note goes on. A review shows the board before it,
    /// and a replay the board after it.
    pub(super) fn current_move(&self) -> NodeId {
        self.study
            .next_node()
            .filter(|_| self.reviewed_move().is_some())
            .unwrap_or(self.study.node())
    }

    /// In a review, the analysis that the next move's verdict came from.
    pub(super) fn analysis_in_review(&self) -> Option<&Analysis> {
        let review = self.review().filter(|_| !self.study.is_in_side_line())?;
        Some(&review.moves.get(self.at())?.analysis)
    }

    pub(super) fn analysis_shown(&self) -> Option<&Analysis> {
        self.analysis_in_review().or(self.analysis.latest()).filter(|_| self.wants_analysis)
    }

    /// The review that has been made, even if it has since been closed.
    pub(super) fn finished_review(&self) -> Option<&Arc<Review>> {
        if let Reviewing::Done(review) = &self.review { Some(review) } else { None }
    }

    /// For when the game's own moves have changed.
    pub(super) fn forget_review(&mut self) {
        (self.review, self.reviewing, self.wants_review) = (Reviewing::Reached(0), None, false);
    }

    /// The review, if it is wanted and ready.
    pub(super) fn review(&self) -> Option<&Arc<Review>> {
        self.finished_review().filter(|_| self.wants_review)
    }

    /// Whether the keys are the review's, which they are not in a side line or with a cursor.
    pub(super) fn is_in_review(&self) -> bool {
        self.review().is_some()
            && !self.study.is_in_side_line()
            && self.trying != Trying::WithCursor
    }

    /// The review, if its summary is on screen.
    pub(super) fn summarised(&self) -> Option<&Arc<Review>> {
        self.review().filter(|_| self.wants_summary)
    }

    /// Goes through the review move by move, from the board after `at` moves.
    pub(super) fn leave_summary(&mut self, at: usize) {
        (self.wants_summary, self.autoplay, self.trying) = (false, None, Trying::No);
        self.go_to_in_game(at);
    }

    /// The side at the bottom of the board.
    pub(super) fn near_side(&self) -> Side {
        if self.board.flipped { Side::North } else { Side::South }
    }

    /// The bot to offer for playing on, given the one that the player is ready for.
    pub(super) fn opponent(&self, suggested: Strength) -> Strength {
        self.bot.unwrap_or(suggested.max(Strength::Level2))
    }

    /// Whether this is where an unfinished game between two named people stands.
    pub(super) fn is_where_people_left_off(&self) -> bool {
        let is_at_end = self.at() == self.length() && !self.study.is_in_side_line();
        is_at_end
            && self.details.names.iter().all(Option::is_some)
            && self.record().is_open_between_people()
    }

    /// What the review says of the next move, if the board is showing that.
    pub(super) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        let is_shown = self.trying == Trying::No && self.laps == 0 && !self.study.is_in_side_line();
        self.review().filter(|_| is_shown)?.moves.get(self.at())
    }

    /// The move that the board previews in place of the one played, if it does.
    pub(super) fn better_move_shown(&self) -> Option<Hole> {
        let reviewed = self.reviewed_move()?;
        let is_shown = (reviewed.verdict() > Verdict::Good) != self.is_swapped;
        reviewed.better().filter(|_| is_shown).map(|better| better.hole)
    }

    pub(super) fn move_previewed(&self) -> Option<Hole> {
        let played = self.reviewed_move()?.hole;
        Some(self.better_move_shown().unwrap_or(played))
    }

    /// The moves analysed so far, while a review is being made.
    pub(super) fn review_progress(&self) -> Option<usize> {
        match self.review {
            Reviewing::Reached(done) if self.reviewing.is_some() => Some(done),
            _ => None,
        }
    }

    /// Starts, follows or cancels the review.
    pub(super) fn follow_review(&mut self, tasks: &mut Tasks) {
        if let Some(news) = self.reviewing.as_ref().and_then(Task::answer) {
            self.review = news;
        }
        if !self.wants_review || self.review().is_some() {
            self.reviewing = None;
        } else if self.reviewing.is_none() {
            let game = self.game().clone();
            self.review = Reviewing::Reached(0);
            self.reviewing = Some(tasks.stream(move |stop, answer| {
                if let Ok(review) = Review::of(&game, stop, |done| answer(Reviewing::Reached(done)))
                {
                    answer(Reviewing::Done(Arc::new(review)));
                }
            }));
        }
    }
}
