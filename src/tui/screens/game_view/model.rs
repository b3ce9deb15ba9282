//! One person's view of a game in progress. Nothing here changes the game.

use std::path::Path;

use crate::{
    coach::hint::Hint,
    engine::{Interrupted, SearchRoot},
    export::Export,
    game::Game,
    rules::Side,
    session::Session,
    store::{
        Format, HeadToHead, SaveWorker,
        settings::{Setting, Speed},
    },
    tui::{
        input::{ARROWS, Action, Input, Target},
        model::{Context, Effect, LiveAnalysis, Task, finished},
        screens::screen::handle_common_keys,
        widgets::board_input::BoardInput,
    },
};

/// How many times faster than other moves an opening is shown.
const OPENING_HASTE: u32 = 3;

pub struct GameView {
    pub board: BoardInput,
    /// Said until the game changes: an offer to resign, why an engine forfeited, the score against
    /// this bot, or what a guest has done.
    pub remark: Option<String>,
    /// Whatever the board shows now, the player has asked to see again, on their own time.
    is_showing_again: bool,
    pub(super) hinting: Option<Task<Hint>>,
    pub(super) hint: Option<Hint>,
    pub(super) wants_analysis: bool,
    pub(super) analysis: LiveAnalysis,
    /// Read when the game ends.
    pub(super) head_to_head: Option<HeadToHead>,
    reading_head_to_head: Option<Task<HeadToHead>>,
}

impl GameView {
    /// With `near_side` at the bottom.
    pub fn new(session: &Session, near_side: Side) -> GameView {
        let mut board = BoardInput::new(session.game().position());
        board.flipped = near_side == Side::North;
        GameView {
            board,
            remark: None,
            is_showing_again: false,
            hinting: None,
            hint: None,
            wants_analysis: false,
            analysis: LiveAnalysis::default(),
            head_to_head: None,
            reading_head_to_head: None,
        }
    }

    /// Nobody's time runs while a move is sown for the first time.
    pub fn holds_the_clock(&self) -> bool {
        self.board.is_moving() && !self.is_showing_again
    }

    /// The index of the opening's move that is being shown, if one is.
    pub(super) fn opening_move_shown(&self, game: &Game) -> Option<usize> {
        let trace = self.board.move_being_shown()?;
        game.positions()[..game.opening_length()].iter().position(|before| *before == trace.before)
    }

    /// Shows a dealt or a Nama opening, if nothing has been played since.
    pub fn show_opening(&mut self, game: &Game, cx: &Context) {
        if game.is_just_dealt() {
            let traces = (0..game.opening_length()).filter_map(|index| game.trace(index));
            self.board.show_all(traces.collect(), cx.settings.speed, OPENING_HASTE);
        } else if let Some(opening) = game.opening_just_made()
            && cx.settings.speed != Speed::Instant
        {
            self.board.show_transfers(opening, game.rules());
        }
    }

    pub fn show_move(&mut self, game: &Game, index: usize, cx: &Context) {
        if let Some(trace) = game.trace(index) {
            self.board.show(trace, cx.settings.speed);
        }
    }

    /// Drops all that was about the position before.
    pub fn begin_turn(&mut self, game: &Game) {
        (self.hinting, self.hint, self.remark, self.is_showing_again) = (None, None, None, false);
        self.board.begin_turn(game.position());
    }

    /// If the game is over. The read waits for the screen's own saves, and for `other_savers`.
    pub fn read_head_to_head(
        &mut self,
        session: &Session,
        other_savers: Vec<SaveWorker>,
        cx: &mut Context,
    ) {
        let is_wanted =
            session.is_over() && session.has_person() && HeadToHead::applies_to(session.details());
        self.head_to_head = None;
        self.reading_head_to_head = is_wanted.then(|| {
            cx.tasks.read(move |home, stop| {
                other_savers.iter().for_each(|saver| _ = saver.finish());
                HeadToHead::read(home, stop)
            })
        });
    }

    pub fn stop_analysis(&mut self) {
        self.analysis = LiveAnalysis::default();
    }

    /// Takes the answers of work in the background, and starts or stops the analysis.
    pub fn follow_tasks(&mut self, game: &Game, may_analyse: bool, cx: &mut Context) {
        if let Some(all) = finished(&mut self.reading_head_to_head) {
            self.head_to_head = Some(all);
        }
        if let Some(hint) = finished(&mut self.hinting) {
            self.show_hint(hint);
        }
        let is_wanted = self.wants_analysis && may_analyse;
        self.analysis.follow(game, is_wanted.then(|| game.moves().len()), &mut cx.tasks);
    }

    /// The caller has checked that the key is allowed.
    pub fn act(&mut self, action: Action, session: &Session, cx: &mut Context) -> Option<Effect> {
        let game = session.game();
        match action {
            Action::Hint => self.ask_for_hint(game, cx),
            Action::Analyse => self.wants_analysis = !self.wants_analysis,
            Action::Preview => cx.change(Setting::Preview, 1),
            Action::Threats => cx.change(Setting::Threats, 1),
            Action::More | Action::Fewer => {
                self.board.step_laps(action, game.rules(), game.position(), self.board.cursor());
            }
            Action::Again => self.show_again(game),
            Action::Save => return cx.save_as(Export::of(session.record()), None),
            Action::Copy => return cx.copy(session.record(), *game.position()),
            _ => return handle_common_keys(&Input::Action(action)),
        }
        None
    }

    fn show_again(&mut self, game: &Game) {
        match game.opening_just_made() {
            Some(opening) => self.board.show_transfers(opening, game.rules()),
            None => self.board.show_again(game.last_trace()),
        }
        self.is_showing_again = true;
    }

    /// With the analysis on screen, the hint is its first move, so that the two agree.
    fn ask_for_hint(&mut self, game: &Game, cx: &mut Context) {
        let root = SearchRoot::now(game);
        match self.analysis.latest() {
            Some(analysis) => self.show_hint(Hint::from_analysis(&root, analysis)),
            None => {
                self.hinting =
                    Some(cx.tasks.think(move |stop| Hint::find(&root, stop).ok_or(Interrupted)))
            }
        }
    }

    fn show_hint(&mut self, hint: Hint) {
        self.board.point_at(hint.hole);
        self.hint = Some(hint);
    }
}

/// Going back to the board starts a paused clock.
pub fn is_for_the_board(input: &Input) -> bool {
    match input {
        Input::Action(action) => *action == Action::Select || ARROWS.contains(action),
        Input::Char(letter) => matches!(letter, 'a'..='d' | 'A'..='D'),
        Input::Paste(_) | Input::Click(Target::Hole(_)) => true,
        _ => false,
    }
}

/// Of a file that a game has been saved or exported to: only a saved game is.
pub fn is_kept_up_to_date(path: &Path) -> bool {
    Format::of(path).is_none_or(|format| format == Format::Toml)
}
