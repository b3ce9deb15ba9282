//! The board of a game in progress, with its hint and its analysis. Nothing here changes the game.

use hus_engine::{Interrupted, SearchRoot};
use hus_rules::{Game, Side};
use hus_table::coach::hint::Hint;

use crate::{
    store::settings::{Setting, Speed},
    tui::{
        input::{Action, Input},
        model::{Context, Effect, LiveAnalysis, Task, finished},
        screens::screen::handle_common_keys,
        widgets::board_input::BoardInput,
    },
};

/// How many times faster than ordinary moves the moves of a dealt opening are animated.
const OPENING_HASTE: u32 = 3;

pub struct Board {
    pub input: BoardInput,
    /// Whether the player asked to see the current animation again. The clock runs during a repeat.
    is_showing_again: bool,
    pub hinting: Option<Task<Hint>>,
    pub hint: Option<Hint>,
    pub wants_analysis: bool,
    pub analysis: LiveAnalysis,
}

impl Board {
    /// Creates a board with `near_side` at the bottom.
    pub fn new(game: &Game, near_side: Side) -> Board {
        let mut input = BoardInput::new(game.position());
        input.flipped = near_side == Side::North;
        Board {
            input,
            is_showing_again: false,
            hinting: None,
            hint: None,
            wants_analysis: false,
            analysis: LiveAnalysis::default(),
        }
    }

    /// Returns whether the clock should be stopped, which it is while a move is animated for the
    /// first time.
    pub fn holds_the_clock(&self) -> bool {
        self.input.is_moving() && !self.is_showing_again
    }

    /// Returns the index of the move being animated, if it belongs to the dealt opening.
    pub fn opening_move_shown(&self, game: &Game) -> Option<usize> {
        let trace = self.input.move_being_shown()?;
        game.positions()[..game.opening_length()].iter().position(|before| *before == trace.before)
    }

    /// Animates a dealt opening or a Nama opening, if no move has been played since.
    pub fn show_opening(&mut self, game: &Game, cx: &Context) {
        if game.is_just_dealt() {
            let traces = (0..game.opening_length()).filter_map(|index| game.trace(index));
            self.input.show_all(traces.collect(), cx.settings.speed, OPENING_HASTE);
        } else if let Some(opening) = game.opening_just_made()
            && cx.settings.speed != Speed::Instant
        {
            self.input.show_transfers(opening, game.rules());
        }
    }

    pub fn show_move(&mut self, game: &Game, index: usize, cx: &Context) {
        if let Some(trace) = game.trace(index) {
            self.input.show(trace, cx.settings.speed);
        }
    }

    /// Resets the hint, the cursor and any animation, after the position has changed.
    pub fn begin_turn(&mut self, game: &Game) {
        (self.hinting, self.hint, self.is_showing_again) = (None, None, false);
        self.input.begin_turn(game.position());
    }

    pub fn stop_analysis(&mut self) {
        self.analysis = LiveAnalysis::default();
    }

    /// Collects the results of the background hint and analysis, and starts or stops the analysis.
    pub fn follow_tasks(&mut self, game: &Game, may_analyse: bool, cx: &mut Context) {
        if let Some(hint) = finished(&mut self.hinting) {
            self.show_hint(hint);
        }
        let is_wanted = self.wants_analysis && may_analyse;
        self.analysis.follow(game, is_wanted.then(|| game.moves().len()), &mut cx.tasks);
    }

    /// Handles a key that only affects the display. The caller must check that the key is allowed.
    pub fn act(&mut self, action: Action, game: &Game, cx: &mut Context) -> Option<Effect> {
        match action {
            Action::Hint => self.ask_for_hint(game, cx),
            Action::Analyse => self.wants_analysis = !self.wants_analysis,
            Action::Preview => cx.change(Setting::Preview, 1),
            Action::Threats => cx.change(Setting::Threats, 1),
            Action::More | Action::Fewer => {
                self.input.step_laps(action, game.rules(), game.position(), self.input.cursor());
            }
            Action::Again => self.show_again(game),
            _ => return handle_common_keys(&Input::Action(action)),
        }
        None
    }

    fn show_again(&mut self, game: &Game) {
        match game.opening_just_made() {
            Some(opening) => self.input.show_transfers(opening, game.rules()),
            None => self.input.show_again(game.last_trace()),
        }
        self.is_showing_again = true;
    }

    /// Finds a hint. If the analysis is on screen, the hint is its best move, so that the two
    /// agree.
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
        self.input.point_at(hint.hole);
        self.hint = Some(hint);
    }
}
