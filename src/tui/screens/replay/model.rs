//! The viewer's state: its place in the game, and the analysis and review of that game.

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
    /// The table at which the game is being played, if any. Notes are then sent to the table
    /// instead of to `saver`.
    pub(super) table: Option<Participant>,
    /// The file that the game was read from, if notes are saved somewhere else.
    pub(super) source: Option<PathBuf>,
    /// The message shown after a save, which says where the changes went.
    pub(super) where_kept: String,
    /// The task that waits for the latest save. Its result is whether everything was saved.
    pub(super) saving: Option<Task<bool>>,
    /// The move tree as it was when opened or last saved.
    pub(super) kept: Arc<MoveTree>,
    /// Whether the last key produced the warning that the tried moves are not saved.
    pub(super) is_warned: bool,
    /// The bot that played in this game, if any. It is the suggested opponent for playing on.
    bot: Option<Strength>,
    /// The parser's notices: what it inferred from the prose in the game's text, and what it
    /// ignored.
    pub(super) notices: Vec<Notice>,
    /// The error that stopped the game's text from being read to its end, if any.
    pub(super) fault: Option<String>,
    /// The parsed text, if its moves also fit other rules, so that the player can switch to those.
    pub(super) other_rules: Option<Box<UnclearText>>,
    /// If not 0, the board shows the last move paused after this many of its laps.
    pub(super) laps: usize,
    pub(super) board: BoardInput,
    pub(super) trying: Trying,
    /// `Some` during autoplay, with the time since the last animation ended.
    pub(super) autoplay: Option<Duration>,
    /// If set, the reason why analysis, review and trying moves are not allowed.
    pub(super) coach_refusal: Option<&'static str>,
    pub(super) wants_analysis: bool,
    pub(super) analysis: LiveAnalysis,
    pub(super) wants_review: bool,
    reviewing: Option<Task<Reviewing>>,
    review: Reviewing,
    /// In a review, whether Tab has switched the preview between the played move and the better
    /// one.
    pub(super) is_swapped: bool,
    /// Whether to show the review's summary page. A review opens on it, and Esc returns to it.
    pub(super) wants_summary: bool,
    pub(super) summary: List,
    /// The move whose note is being edited in the open dialog.
    pub(super) noting: NodeId,
}

/// Whether the player is choosing a move of their own to try, and how.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trying {
    No,
    /// The mouse is over a hole, or a hole is being typed. The arrows still step through the game.
    Pointing,
    /// The arrows and Enter work as in a game.
    WithCursor,
}

enum Reviewing {
    /// The review is incomplete, and this many moves have been analysed.
    Reached(usize),
    Done(Arc<Review>),
}

impl Replay {
    pub fn new(viewing: Viewing, cx: &mut Context) -> Replay {
        let Viewing {
            game,
            tree,
            details,
            note_storage,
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
        warning.into_iter().for_each(|warning| cx.notify(warning));
        let (where_kept, saver, table) = match note_storage {
            NoteStorage::AtTable(table, saver) => {
                (words::KEPT_IN_THE_GAME.into(), saver, Some(table))
            }
            NoteStorage::InFile(file) => (words::where_kept(&file), cx.tasks.saver(*file), None),
        };
        let mut replay = Replay {
            wants_review: review && !game.moves().is_empty(),
            // A position without moves is opened to be explored, so start with the analysis on.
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

    /// Returns the number of moves in the game itself, even while a side line is shown.
    pub(super) fn length(&self) -> usize {
        self.game().moves().len()
    }

    pub(super) fn at(&self) -> usize {
        self.study.at()
    }

    pub(super) fn record(&self) -> Record {
        Record::of_parts(self.game(), self.details.clone(), self.study.tree().clone())
    }

    /// Returns whether the move at `node` has been tried but not saved.
    pub(super) fn has_unsaved_moves(&self, node: NodeId) -> bool {
        !self.kept.has(node)
    }

    pub(super) fn has_unkept_lines(&self) -> bool {
        let has_changed = !Arc::ptr_eq(&self.kept, self.study.tree());
        has_changed && self.study.listed().iter().any(|listed| self.has_unsaved_moves(listed.node))
    }

    /// Goes to the position after `at` moves of the line being shown.
    pub(super) fn go_to(&mut self, at: usize) {
        self.study.go_to(at);
        self.reset_board();
    }

    pub(super) fn go_to_node(&mut self, node: NodeId) {
        self.study.go_to_node(node);
        self.reset_board();
    }

    /// Goes to the position after `at` moves of the game itself, leaving any side line.
    pub(super) fn go_to_in_game(&mut self, at: usize) {
        self.study.go_to(0);
        self.go_to(at);
    }

    /// Resets the board after the study has moved to another position, and puts the cursor on the
    /// line's next move.
    pub(super) fn reset_board(&mut self) {
        (self.laps, self.is_swapped) = (0, false);
        self.board.begin_turn(self.study.position());
        if let Some(next) = self.study.tree().next(self.study.node()) {
            self.board.point_at(self.study.tree().hole(next));
        }
        if self.trying == Trying::Pointing {
            self.trying = Trying::No;
        }
    }

    /// Calls [`Replay::reset_board`], and then animates the move that led to the position.
    pub(super) fn show_last_move(&mut self, cx: &Context) {
        self.reset_board();
        let cursor = self.board.cursor();
        if let Some(trace) = self.last_trace() {
            self.board.show(trace, cx.settings.speed);
            self.board.point_at(cursor);
        }
    }

    /// Returns the move that led to the position being shown.
    pub(super) fn last_trace(&self) -> Option<MoveTrace> {
        self.study.line().trace(self.at().checked_sub(1)?)
    }

    /// Returns whether the end of a side line is shown. There is nothing to autoplay there, so
    /// Enter starts trying another move.
    pub(super) fn is_at_end_of_side_line(&self) -> bool {
        self.study.is_in_side_line() && self.study.next_node().is_none()
    }

    /// Returns the move that is highlighted in the move list, and that a note or mark applies to.
    /// In a review this is the next move, and otherwise the move just played.
    pub(super) fn current_move(&self) -> NodeId {
        self.study
            .next_node()
            .filter(|_| self.reviewed_move().is_some())
            .unwrap_or(self.study.node())
    }

    /// In a review, returns the analysis on which the next move's verdict is based.
    pub(super) fn analysis_in_review(&self) -> Option<&Analysis> {
        let review = self.review().filter(|_| !self.study.is_in_side_line())?;
        Some(&review.moves.get(self.at())?.analysis)
    }

    pub(super) fn analysis_shown(&self) -> Option<&Analysis> {
        self.analysis_in_review().or(self.analysis.latest()).filter(|_| self.wants_analysis)
    }

    /// Returns the completed review, even if the player has since closed it.
    pub(super) fn finished_review(&self) -> Option<&Arc<Review>> {
        if let Reviewing::Done(review) = &self.review { Some(review) } else { None }
    }

    /// Discards the review. Call this when the game's own moves have changed.
    pub(super) fn forget_review(&mut self) {
        (self.review, self.reviewing, self.wants_review) = (Reviewing::Reached(0), None, false);
    }

    /// Returns the review, if it is complete and the player has it open.
    pub(super) fn review(&self) -> Option<&Arc<Review>> {
        self.finished_review().filter(|_| self.wants_review)
    }

    /// Returns whether the review's keys apply: a review is open, no side line is shown, and the
    /// player is not trying moves with the cursor.
    pub(super) fn is_in_review(&self) -> bool {
        self.review().is_some()
            && !self.study.is_in_side_line()
            && self.trying != Trying::WithCursor
    }

    /// Returns the review, if its summary page is on screen.
    pub(super) fn summarised(&self) -> Option<&Arc<Review>> {
        self.review().filter(|_| self.wants_summary)
    }

    /// Switches from the summary page to the move-by-move review, at the position after `at` moves.
    pub(super) fn leave_summary(&mut self, at: usize) {
        (self.wants_summary, self.autoplay, self.trying) = (false, None, Trying::No);
        self.go_to_in_game(at);
    }

    /// The side at the bottom of the board.
    pub(super) fn near_side(&self) -> Side {
        if self.board.flipped { Side::North } else { Side::South }
    }

    /// Returns the bot to offer for playing on: the one that played in this game, or else the
    /// ladder's `suggested` bot, but at least level 2.
    pub(super) fn opponent(&self, suggested: Strength) -> Strength {
        self.bot.unwrap_or(suggested.max(Strength::Level2))
    }

    /// Returns whether the board shows the last position of an unfinished game between two named
    /// people.
    pub(super) fn is_where_people_left_off(&self) -> bool {
        let is_at_end = self.at() == self.length() && !self.study.is_in_side_line();
        is_at_end
            && self.details.names.iter().all(Option::is_some)
            && self.record().is_open_between_people()
    }

    /// Returns the review of the next move, unless the board shows a side line, a single lap or a
    /// move being tried.
    pub(super) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        let is_shown = self.trying == Trying::No && self.laps == 0 && !self.study.is_in_side_line();
        self.review().filter(|_| is_shown)?.moves.get(self.at())
    }

    /// Returns the better move, if the board previews it instead of the move that was played.
    pub(super) fn better_move_shown(&self) -> Option<Hole> {
        let reviewed = self.reviewed_move()?;
        let is_shown = (reviewed.verdict() > Verdict::Good) != self.is_swapped;
        reviewed.better().filter(|_| is_shown).map(|better| better.hole)
    }

    pub(super) fn move_previewed(&self) -> Option<Hole> {
        let played = self.reviewed_move()?.hole;
        Some(self.better_move_shown().unwrap_or(played))
    }

    /// Returns the number of moves analysed so far, or `None` if no review is running.
    pub(super) fn review_progress(&self) -> Option<usize> {
        match self.review {
            Reviewing::Reached(done) if self.reviewing.is_some() => Some(done),
            _ => None,
        }
    }

    /// Collects the review task's progress, and starts or cancels the task to match `wants_review`.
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
