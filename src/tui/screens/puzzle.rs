//! Solving a puzzle.

use std::time::Duration;

use ratatui::layout::Rect;

use super::screen::{Screen, handle_common_keys};
use crate::{
    coach::{forced_wins::ForcedWins, puzzles::PUZZLES},
    game::{Game, Outcome},
    record::{Details, Team},
    rules::Hole,
    store::{progress::Achievement, settings::Setting},
    tui::{
        input::{Action, BACK, Input, KeyHint, SETTINGS, Target},
        model::{Context, Effect, Task, finished},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            board_input::{
                AGAIN, BoardInput, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, Overlays, SOW, TYPE_A_HOLE,
            },
            board_screen::BoardScreen,
            canvas::Canvas,
            panels::Panel,
        },
    },
    wording::{
        self, keys,
        screens::{board, puzzles as words},
    },
};

pub struct Puzzle {
    index: usize,
    game: Game,
    board: BoardInput,
    defending: Option<Task<Defence>>,
    hinting: Option<Task<Vec<Hole>>>,
    has_failed: bool,
    was_helped: bool,
}

/// The reply to the solver's move.
struct Defence {
    hole: Option<Hole>,
    /// Whether the solver still wins in time.
    loses: bool,
}

impl Puzzle {
    pub fn new(index: usize) -> Puzzle {
        let puzzle = &PUZZLES[index];
        Puzzle {
            index,
            game: Game::from_position(puzzle.rules, puzzle.position),
            board: BoardInput::new(&puzzle.position),
            defending: None,
            hinting: None,
            has_failed: false,
            was_helped: false,
        }
    }

    fn moves_left(&self) -> u32 {
        PUZZLES[self.index].win_in - self.game.moves().len().div_ceil(2) as u32
    }

    fn is_won(&self) -> bool {
        self.game.outcome().and_then(Outcome::winner) == Some(self.game.start().turn())
    }

    fn awaits_move(&self) -> bool {
        self.defending.is_none() && !self.has_failed && !self.is_won()
    }

    /// The preview would give away a win in one.
    fn allows_preview(&self) -> bool {
        PUZZLES[self.index].win_in > 1
    }

    fn play(&mut self, hole: Hole, cx: &Context) {
        self.hinting = None;
        _ = self.game.play(hole);
        if let Some(trace) = self.game.last_trace() {
            self.board.show(trace, cx.settings.speed);
        }
    }

    fn attempt(&mut self, hole: Hole, cx: &mut Context) {
        self.play(hole, cx);
        let (rules, position, left) =
            (*self.game.rules(), *self.game.position(), self.moves_left());
        if !self.is_won() {
            self.defending = Some(cx.tasks.think(move |stop| {
                let search = ForcedWins { rules: &rules, stop };
                let hole = search.best_defence(&position, left)?;
                Ok(Defence { hole, loses: search.loses_within(&position, left)? })
            }));
        } else if !self.was_helped {
            cx.achieve(Achievement::Puzzle(PUZZLES[self.index].id));
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        let (rules, position, left) =
            (*self.game.rules(), *self.game.position(), self.moves_left());
        let hint =
            move |stop: &_| ForcedWins { rules: &rules, stop }.winning_moves(&position, left);
        self.hinting = Some(cx.tasks.think(hint));
    }

    /// Back to before the solver's last move.
    fn undo(&mut self) {
        while self.game.undo().is_some_and(|hole| hole.owner() != self.game.start().turn()) {}
        (self.defending, self.hinting, self.has_failed) = (None, None, false);
        self.board.begin_turn(self.game.position());
    }

    fn take_answers(&mut self, cx: &mut Context) {
        if let Some(&[hole, ..]) = finished(&mut self.hinting).as_deref() {
            self.board.point_at(hole);
            self.was_helped = true;
            cx.tell(words::hint(hole));
        }
        if !self.board.is_moving()
            && let Some(defence) = finished(&mut self.defending)
        {
            self.has_failed = !defence.loses;
            if let Some(hole) = defence.hole {
                self.play(hole, cx);
            }
        }
    }

    fn standing(&self) -> Message {
        match self.moves_left() {
            _ if self.is_won() && self.was_helped => Tone::Good.says(words::SOLVED_WITH_HELP),
            _ if self.is_won() => Tone::Good.says(words::SOLVED),
            left if self.has_failed => Tone::Bad.says(words::failed(left)),
            _ if self.defending.is_some() => Tone::Faint.says(words::THINKING),
            1 => Tone::Strong.says(words::WIN_NOW),
            left if self.game.moves().is_empty() => Tone::Strong.says(words::task(left)),
            left => Tone::Good.says(words::right_so_far(left)),
        }
    }

    fn still_scene(&self, cx: &Context) -> (Scene, Vec<Message>) {
        let (game, last) = (&self.game, self.game.last_trace());
        let (scene, about_cursor) = if self.awaits_move() {
            let overlays =
                Overlays { preview: cx.settings.preview && self.allows_preview(), threats: false };
            self.board.choosing_scene(game.rules(), *game.position(), last, overlays)
        } else {
            (self.board.still_scene(*game.position(), last), Vec::new())
        };
        let told = wording::game::last_played(game, &Details::default())
            .map(|told| Tone::Plain.says(told));
        (scene, told.into_iter().chain(about_cursor).chain([self.standing()]).collect())
    }
}

impl Screen for Puzzle {
    fn title(&self) -> String {
        words::title(self.index + 1, self.game.rules(), PUZZLES[self.index].win_in)
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let awaits_move = self.awaits_move();
        vec![
            CHOOSE.when(awaits_move),
            SOW.when(awaits_move),
            KeyHint::new(&[Action::Hint], keys::SHOW_ME).when(awaits_move),
            KeyHint::new(&[Action::Select], keys::TRY_AGAIN).when(self.has_failed),
            KeyHint::new(&[Action::Select], keys::NEXT_PUZZLE).when(self.is_won()),
            KeyHint::new(&[Action::Next], keys::SKIP),
            BACK,
            LAP_BY_LAP.when(awaits_move && self.allows_preview() && cx.settings.preview),
            KeyHint::new(&[Action::Previous], keys::PREVIOUS_PUZZLE),
            KeyHint::new(&[Action::Undo], keys::UNDO),
            AGAIN,
            FLIP,
            SETTINGS,
            KeyHint::new(&[Action::Preview], keys::PREVIEW).when(self.allows_preview()),
            NEXT_HOLE.when(awaits_move),
            TYPE_A_HOLE.when(awaits_move),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let input = self.board.filter(input, cx)?;
        if self.awaits_move()
            && let Some(hole) = self.board.choose(&input, self.game.position(), cx)
        {
            self.attempt(hole, cx);
            return None;
        }
        let goes_on =
            matches!(input, Input::Action(Action::Select) | Input::Click(Target::Hole(_)));
        let next = (self.index + 1) % PUZZLES.len();
        match input {
            _ if !cx.allows(&self.key_hints(cx), &input) => {}
            _ if goes_on && self.has_failed => self.undo(),
            _ if goes_on && self.is_won() => *self = Puzzle::new(next),
            Input::Action(Action::Undo) => self.undo(),
            Input::Action(Action::Next) => *self = Puzzle::new(next),
            Input::Action(Action::Previous) => *self = Puzzle::new(self.index.saturating_sub(1)),
            Input::Action(Action::Again) => self.board.show_again(self.game.last_trace()),
            Input::Action(Action::Preview) => cx.change(Setting::Preview, 1),
            Input::Action(action @ (Action::More | Action::Fewer)) => self.board.step_laps(
                action,
                self.game.rules(),
                self.game.position(),
                self.board.cursor(),
            ),
            Input::Action(Action::Hint) => self.ask_for_hint(cx),
            _ => {}
        }
        self.take_answers(cx);
        handle_common_keys(&input)
    }

    fn reads_pastes(&self) -> bool {
        self.awaits_move()
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let shown = self.board.moving_scene().unwrap_or_else(|| self.still_scene(cx));
        let names = [Team::named(wording::names::YOU), None];
        let status = match self.awaits_move() {
            _ if self.board.is_stepping() => board::PREVIEW.into(),
            true => board::TO_MOVE.into(),
            false => String::new(),
        };
        let moves = Some(Panel::moves_so_far(&self.game));
        BoardScreen { moves, status, ..BoardScreen::new(shown, &names) }.draw(canvas, area);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.board.tick_interval()
    }
}
