//! The board of a game in progress, with its hint and its analysis. Nothing here changes the game.

use hus_engine::SearchRoot;
use hus_rules::{Game, Side};

use crate::{
    store::settings::{Setting, Speed},
    tui::{
        input::Action,
        model::{Context, HintSearch, LiveAnalysis},
        widgets::board_input::BoardInput,
    },
};

/// How many times faster than ordinary moves the moves of a dealt opening are animated.
const OPENING_HASTE: u32 = 3;

pub struct Board {
    pub input: BoardInput,
    /// Whether the player asked to see the current animation again. The clock runs during a repeat.
    is_showing_again: bool,
    pub hint: HintSearch,
    /// Whether the card with the result has been put away, by a key or a click after the game.
    pub hides_card: bool,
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
            hint: HintSearch::default(),
            hides_card: false,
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
        (self.hint, self.is_showing_again, self.hides_card) = (HintSearch::default(), false, false);
        self.input.begin_turn(game.position());
    }

    pub fn stop_analysis(&mut self) {
        self.analysis = LiveAnalysis::default();
    }

    /// Collects the results of the background hint and analysis, and starts or stops the analysis.
    pub fn follow_tasks(&mut self, game: &Game, may_analyse: bool, cx: &mut Context) {
        if let Some(hole) = self.hint.collect() {
            self.input.point_at(hole);
        }
        let is_wanted = self.wants_analysis && may_analyse;
        self.analysis.follow(game, is_wanted.then(|| game.moves().len()), &mut cx.tasks);
    }

    /// Handles a key that only affects the display. The caller must check that the key is allowed.
    pub fn act(&mut self, action: Action, game: &Game, cx: &mut Context) {
        match action {
            Action::Hint => {
                let analysis = self.analysis.latest().cloned();
                self.hint.ask_engine(SearchRoot::now(game), analysis, &mut cx.tasks);
            }
            Action::BestPlay => {
                cx.change(Setting::BestPlay, 1);
                self.wants_analysis = true;
            }
            Action::Analyse => self.wants_analysis = !self.wants_analysis,
            Action::Preview => cx.change(Setting::Preview, 1),
            Action::NextLap | Action::PreviousLap => {
                self.input.step_laps(action, game.rules(), game.position(), self.input.cursor());
            }
            Action::Again => self.show_again(game),
            _ => {}
        }
    }

    fn show_again(&mut self, game: &Game) {
        match game.opening_just_made() {
            Some(opening) => self.input.show_transfers(opening, game.rules()),
            None => self.input.show_again(game.last_trace()),
        }
        self.is_showing_again = true;
    }
}
