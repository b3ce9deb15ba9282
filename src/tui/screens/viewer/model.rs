//! The viewer's state: its place in the game, and what is shown there.

use std::{path::PathBuf, sync::Arc, time::Duration};

use hus_engine::Analysis;
use hus_language::t;
use hus_record::{Details, MoveTree, NodeId, Notice, Record};
use hus_rules::{Game, MoveTrace, Side, Strength};
use hus_table::{
    coach::comparison::{Comparison, Reason},
    player::Player,
    study::Study,
};

use super::review::ReviewLayer;
use crate::{
    runner::Participant,
    store::Saver,
    tui::{
        input::Action,
        model::{Context, HintSearch, LiveAnalysis, NoteStorage, Task, UnclearText, Viewing},
        widgets::board_input::BoardInput,
    },
    wording::study as words,
};

pub struct Viewer {
    pub(super) study: Study,
    pub(super) details: Details,
    pub(super) saver: Saver,
    /// The table at which the game is being played, if any. Notes are then sent to the table
    /// instead of to `saver`.
    pub(super) table: Option<Participant>,
    /// The file that the game was read from, if notes are saved somewhere else.
    pub(super) source: Option<PathBuf>,
    /// The message that says where changes are saved. It is shown after the first save only.
    pub(super) where_saved: Option<String>,
    /// The task that waits for the latest save. Its result is whether everything was saved.
    pub(super) saving: Option<Task<bool>>,
    /// The move tree as it was opened.
    pub(super) opened: Arc<MoveTree>,
    /// The bot that played in this game, if any. It is the suggested opponent for playing on.
    bot: Option<Strength>,
    /// The parser's notices: what it inferred from the prose in the game's text, and what it
    /// ignored.
    pub(super) notices: Vec<Notice>,
    /// The error that stopped the game's text from being read to its end, if any.
    pub(super) read_error: Option<String>,
    /// The parsed text, if its moves also fit other rules, so that the player can switch to those.
    pub(super) other_rules: Option<Box<UnclearText>>,
    pub(super) board: BoardInput,
    pub(super) mode: Mode,
    /// `Some` during autoplay, with the time since the last animation ended.
    pub(super) autoplay: Option<Duration>,
    /// If set, the reason why analysis, review and trying moves are not allowed.
    pub(super) coach_refusal: Option<&'static str>,
    pub(super) hint: HintSearch,
    pub(super) wants_analysis: bool,
    pub(super) analysis: LiveAnalysis,
    pub(super) review: ReviewLayer,
    /// A key that needs the review, and was pressed before that was ready.
    pub(super) awaiting_review: Option<Action>,
    /// The move whose note is being edited in the open dialog.
    pub(super) noting: NodeId,
}

/// What the arrows and Enter do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// They step through the moves. The board shows the position after the current move.
    Stepping,
    /// They choose a move to follow the current one, as in a game.
    Continuing,
    /// They choose a move in place of this one. The board shows the position before it.
    Replacing { replaced: NodeId },
}

impl Viewer {
    pub fn new(viewing: Viewing, cx: &mut Context) -> Viewer {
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
        let (where_saved, saver, table) = match note_storage {
            NoteStorage::AtTable(table, saver) => {
                (t!(study_saved_with_the_game).into(), saver, Some(table))
            }
            NoteStorage::InFile(file) => (words::where_saved(&file), cx.tasks.saver(*file), None),
        };
        let has_moves = !game.moves().is_empty();
        let mut viewer = Viewer {
            opened: tree.clone(),
            study: Study::new(game, tree),
            details,
            saver,
            table,
            source,
            where_saved: Some(where_saved),
            saving: None,
            notices,
            bot,
            read_error: fault,
            other_rules,
            board,
            mode: Mode::Stepping,
            autoplay: None,
            coach_refusal,
            hint: HintSearch::default(),
            // A position without moves is opened to be explored, so start with the analysis on.
            wants_analysis: !has_moves && coach_refusal.is_none(),
            analysis: LiveAnalysis::default(),
            review: ReviewLayer::default(),
            awaiting_review: None,
            noting: NodeId::START,
        };
        viewer.review.is_on = review && has_moves;
        viewer.go_to(at);
        viewer
    }

    pub(super) fn game(&self) -> &Arc<Game> {
        self.study.game()
    }

    /// Returns the number of moves in the game itself, even while a side line is shown.
    pub(super) fn length(&self) -> usize {
        self.game().moves().len()
    }

    pub(super) fn record(&self) -> Record {
        Record::of_parts(self.game(), self.details.clone(), self.study.tree().clone())
    }

    /// Returns the move that the title, the move list and the text are about, and that a note or a
    /// mark applies to.
    pub(super) fn current_move(&self) -> NodeId {
        if let Mode::Replacing { replaced } = self.mode { replaced } else { self.study.node() }
    }

    /// Returns the number of the current move, or 0 at the start.
    pub(super) fn move_number(&self) -> usize {
        self.study.at() + usize::from(matches!(self.mode, Mode::Replacing { .. }))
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

    pub(super) fn go_to_in_game(&mut self, at: usize) {
        self.study.go_to_in_game(at);
        self.reset_board();
    }

    /// Returns to stepping after the study has moved to another position, and puts the cursor on
    /// the line's next move.
    pub(super) fn reset_board(&mut self) {
        (self.mode, self.hint) = (Mode::Stepping, HintSearch::default());
        // The analysis is of the previous position, and its moves may not be legal here.
        self.analysis = LiveAnalysis::default();
        self.board.begin_turn(self.study.position());
        if let Some(next) = self.study.tree().next(self.study.node()) {
            self.board.point_at(self.study.tree().hole(next));
        }
    }

    /// Calls [`Viewer::reset_board`], and then animates the move that led to the position.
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
        self.study.line().trace(self.study.at().checked_sub(1)?)
    }

    /// Returns the reply that punishes the current move, if its fault is one that the opponent
    /// exploits.
    pub(super) fn punishment(&self) -> Option<MoveTrace> {
        let Comparison { worse, reason, .. } = self.comparison_here()?;
        let is_punished = matches!(
            reason,
            Some(Reason::AllowsACapture(..) | Reason::AllowsAThreat(_) | Reason::AllowsAWin)
        );
        let is_on_it = self.mode == Mode::Stepping && worse.hole() == self.current_hole();
        worse.moves().get(1).filter(|_| is_on_it && is_punished).cloned()
    }

    /// Returns the move whose laps can be stepped through: the one previewed, or else the last one.
    pub(super) fn move_in_view(&self) -> Option<MoveTrace> {
        match self.mode {
            Mode::Stepping => self.punishment().or_else(|| self.last_trace()),
            _ => {
                MoveTrace::of(self.game().rules(), self.study.position(), self.board.cursor()).ok()
            }
        }
    }

    /// Returns any analysis of the position shown, whether or not it is on screen.
    pub(super) fn known_analysis(&self) -> Option<&Analysis> {
        self.analysis_in_review().or(self.analysis.latest())
    }

    pub(super) fn analysis_shown(&self) -> Option<&Analysis> {
        self.known_analysis().filter(|_| self.wants_analysis)
    }

    /// Returns the bot to offer for playing on: the one that played in this game, or else the
    /// ladder's `suggested` bot, but at least level 2.
    pub(super) fn opponent(&self, suggested: Strength) -> Strength {
        self.bot.unwrap_or(suggested.max(Strength::Level2))
    }

    /// Returns whether the board shows the last position of an unfinished game between two named
    /// people.
    pub(super) fn is_where_people_left_off(&self) -> bool {
        let is_at_end = self.study.at() == self.length() && !self.study.is_in_side_line();
        is_at_end
            && self.details.names.iter().all(Option::is_some)
            && self.record().is_open_between_people()
    }
}
