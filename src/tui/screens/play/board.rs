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

/// How many times faster than other moves an opening is shown.
const OPENING_HASTE: u32 = 3;

pub struct Board {
    pub input: BoardInput,
    /// Whatever the board shows now, the player has asked to see again, on their own time.
    is_showing_again: bool,
    pub hinting: Option<Task<Hint>>,
    pub hint: Option<Hint>,
    pub wants_analysis: bool,
    pub analysis: LiveAnalysis,
}

impl Board {
    /// With `near_side` at the bottom.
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

    /// Nobody's time runs while a move is sown for the first time.
    pub fn holds_the_clock(&self) -> bool {
        self.input.is_moving() && !self.is_showing_again
    }

    /// The index of the opening's move that is being shown, if one is.
    pub fn opening_move_shown(&self, game: &Game) -> Option<usize> {
        let trace = self.input.move_being_shown()?;
        game.positions()[..game.opening_length()].iter().position(|before| *before == trace.before)
    }

    /// Shows a dealt or a Nama opening, if nothing has been played since.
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

    /// Drops all that was about the position before.
    pub fn begin_turn(&mut self, game: &Game) {
        (self.hinting, self.hint, self.is_showing_again) = (None, None, false);
        self.input.begin_turn(game.position());
    }

    pub fn stop_analysis(&mut self) {
        self.analysis = LiveAnalysis::default();
    }

    /// Takes the answers of work in the background, and starts or stops the analysis.
    pub fn follow_tasks(&mut self, game: &Game, may_analyse: bool, cx: &mut Context) {
        if let Some(hint) = finished(&mut self.hinting) {
            self.show_hint(hint);
        }
        let is_wanted = self.wants_analysis && may_analyse;
        self.analysis.follow(game, is_wanted.then(|| game.moves().len()), &mut cx.tasks);
    }

    /// The caller has checked that the key is allowed.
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
        self.input.point_at(hint.hole);
        self.hint = Some(hint);
    }
}
