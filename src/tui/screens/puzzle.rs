//! The screen for solving a puzzle.

use std::time::Duration;

use hus_language::{messages, t};
use hus_record::{Details, Team};
use hus_rules::{Hole, Side};
use hus_table::coach::{
    comparison::Comparison,
    puzzles::{Attempt, AttemptState, PuzzleSession, Response, Score},
    threats,
};
use ratatui::layout::Rect;

use super::screen::{Screen, close_on_back};
use crate::{
    store::{progress::Achievement, settings::Setting},
    tui::{
        input::{Action, BACK, Input, KeyHint, Target},
        model::{Context, Effect, HintSearch, Route, Task, finished, open},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            board_input::{
                AGAIN, BoardInput, CHOOSE, FLIP, LEGEND, NEXT_LAP, Overlays, PREVIEW, PREVIOUS_LAP,
                SOW, THREATS, WHY,
            },
            board_screen::BoardScreen,
            canvas::Canvas,
            choices::Choices,
            move_list::MoveList,
        },
    },
    wording::{self, puzzles as words},
};

pub struct Puzzle {
    session: PuzzleSession,
    attempt: Attempt,
    board: BoardInput,
    responding: Option<Task<Response>>,
    hint: HintSearch,
}

impl Puzzle {
    pub fn new(session: PuzzleSession) -> Puzzle {
        let puzzle = session.puzzle();
        let mut board = BoardInput::new(&puzzle.position);
        board.flipped = puzzle.position.turn() == Side::North;
        if let Some(hole) = puzzle.first_cursor() {
            board.point_at(hole);
        }
        board.takes_any_hole = puzzle.move_to_count().is_some();
        let (attempt, hint) = (Attempt::new(puzzle), HintSearch::default());
        Puzzle { attempt, session, board, responding: None, hint }
    }

    fn overlays(&self, cx: &Context) -> Overlays {
        let (puzzle, chosen) = (&self.attempt.puzzle, Overlays::of(cx));
        Overlays {
            preview: chosen.preview && puzzle.allows_preview(),
            threats: chosen.threats && puzzle.allows_threats(),
            ..chosen
        }
    }

    fn record(&self, score: Option<Score>, cx: &mut Context) {
        for change in cx.progress.puzzles.changes(&self.attempt.puzzle, score, cx.today()) {
            cx.achieve(Achievement::Puzzle(change));
        }
    }

    fn play(&mut self, hole: Hole, cx: &mut Context) {
        self.hint = HintSearch::default();
        let score = self.attempt.play(hole);
        self.record(score, cx);
        self.board.show_all(Vec::from_iter(self.attempt.game().last_trace()), cx.settings.speed, 1);
        if self.attempt.awaits_response() {
            let attempt = self.attempt.clone();
            self.responding = Some(cx.tasks.think(move |stop| attempt.find_response(stop)));
        }
    }

    /// Gives the next step of the hint. A wrong try is taken back first.
    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.attempt.has_failed() {
            self.undo();
        }
        let (score, attempt) = (self.attempt.miss(), self.attempt.clone());
        self.record(score, cx);
        self.hint.ask(&mut cx.tasks, move |stop| attempt.find_hint(stop));
    }

    /// Returns the comparison behind the verdict or the hint that is on screen.
    fn comparison(&self) -> Option<&Comparison> {
        let is_judged = self.attempt.has_failed() || self.attempt.is_finished();
        self.attempt.comparison().filter(|_| is_judged).or(self.hint.comparison())
    }

    /// Takes back the player's last move, and puts the cursor on its hole.
    fn undo(&mut self) {
        let tried = self.attempt.undo();
        (self.responding, self.hint) = (None, HintSearch::default());
        self.board.begin_turn(self.attempt.game().position());
        if let Some(hole) = tried {
            self.board.point_at(hole);
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<Effect> {
        if !self.session.go_on(&cx.progress.puzzles, cx.today()) {
            cx.notify(words::after_the_last(self.session.collection));
            return Some(Effect::Close(None));
        }
        *self = Puzzle::new(self.session.clone());
        None
    }

    /// Collects the results of the background searches for a hint and for the response to a try.
    fn take_answers(&mut self, cx: &mut Context) {
        if let Some(hole) = self.hint.collect() {
            self.board.point_at(hole);
        }
        if !self.board.is_moving()
            && let Some(response) = finished(&mut self.responding)
        {
            let (reply, score) = self.attempt.respond(response);
            self.record(score, cx);
            self.board.show_all(Vec::from_iter(reply), cx.settings.speed, 1);
        }
    }

    fn still_scene(&self, cx: &Context) -> (Scene, Vec<Message>) {
        let (game, standing) = (self.attempt.game(), self.attempt.state());
        let (position, last) = (*game.position(), game.last_trace());
        let (mut scene, about_cursor) = if self.attempt.awaits_move() && self.board.takes_any_hole {
            self.board.pointing_scene(position)
        } else if self.attempt.awaits_move() {
            self.board.choosing_scene(game.rules(), position, last, self.overlays(cx))
        } else {
            (self.board.still_scene(position, last), Vec::new())
        };
        if standing == AttemptState::Set
            && scene.sowing.is_none()
            && self.attempt.puzzle.threat_to_meet().is_some()
        {
            scene.threatened = threats::endangered(game.rules(), &position.passed());
        }
        let tone = match standing {
            AttemptState::Set | AttemptState::RightSoFar { moves_left: 1 } => Tone::Strong,
            AttemptState::Responding => Tone::Faint,
            AttemptState::NoWin { .. } | AttemptState::Wrong { .. } => Tone::Bad,
            AttemptState::Counted { answer, ref trace } if answer != trace.summary.last => {
                Tone::Bad
            }
            AttemptState::RightSoFar { .. }
            | AttemptState::Counted { .. }
            | AttemptState::Won { .. }
            | AttemptState::Found { .. } => Tone::Good,
        };
        let told = wording::game::last_played(game, &Details::default())
            .map(|told| Tone::Plain.says(told));
        let standing = tone.says(words::standing(&self.attempt.puzzle, &standing));
        let last_words = [standing].into_iter().chain(self.hint.message());
        (scene, told.into_iter().chain(about_cursor).chain(last_words).collect())
    }
}

impl Screen for Puzzle {
    fn title(&self) -> String {
        words::title(&self.attempt.puzzle)
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let (attempt, awaits_move) = (&self.attempt, self.attempt.awaits_move());
        let is_drill = attempt.puzzle.move_to_count().is_some();
        vec![
            CHOOSE.when(awaits_move),
            SOW.when(awaits_move && !is_drill),
            KeyHint::new(&[Action::Select], messages::key_answer).when(awaits_move && is_drill),
            KeyHint::new(&[Action::Select], messages::key_try_again).when(attempt.has_failed()),
            KeyHint::new(&[Action::Hint], self.hint.label(messages::key_hint))
                .when((awaits_move || attempt.has_failed()) && !is_drill),
            KeyHint::new(&[Action::Select], messages::key_next_puzzle).when(attempt.is_finished()),
            WHY.when(self.comparison().is_some()),
            KeyHint::new(&[Action::Next], messages::key_next_puzzle)
                .in_footer_when(!attempt.is_finished()),
            BACK,
            KeyHint::listed(&[Action::PreviousPuzzle], messages::key_previous_puzzle)
                .when(self.session.has_previous()),
            KeyHint::listed(&[Action::Undo], messages::key_undo),
            THREATS.when(attempt.puzzle.allows_threats()),
            PREVIEW.when(attempt.puzzle.allows_preview()),
            NEXT_LAP.when(awaits_move && self.overlays(cx).preview),
            PREVIOUS_LAP.when(awaits_move && self.overlays(cx).preview),
            AGAIN,
            FLIP,
            LEGEND,
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let input = self.board.filter(input, cx)?;
        let (rules, position) = (*self.attempt.game().rules(), *self.attempt.game().position());
        if self.attempt.awaits_move()
            && let Some(hole) = self.board.choose(&input, &position, None, cx)
        {
            self.play(hole, cx);
            return None;
        }
        let goes_on =
            matches!(input, Input::Action(Action::Select) | Input::Click(Target::Hole(_)));
        match input {
            _ if !cx.allows(&self.key_hints(cx), &input) => {}
            _ if goes_on && self.attempt.has_failed() => self.undo(),
            _ if goes_on && self.attempt.is_finished() => return self.go_on(cx),
            Input::Action(Action::Undo) => self.undo(),
            Input::Action(Action::Next) => return self.go_on(cx),
            Input::Action(Action::PreviousPuzzle) => {
                self.session.go_back();
                *self = Puzzle::new(self.session.clone());
            }
            Input::Action(Action::Again) => self.board.show_again(self.attempt.game().last_trace()),
            Input::Action(Action::Preview) => cx.change(Setting::Preview, 1),
            Input::Action(Action::Threats) => cx.change(Setting::Threats, 1),
            Input::Action(action @ (Action::NextLap | Action::PreviousLap)) => {
                self.board.step_laps(action, &rules, &position, self.board.cursor())
            }
            Input::Action(Action::Why) => {
                let comparison = Box::new(self.comparison()?.clone());
                return open(Route::Compare(comparison, self.board.near_side()));
            }
            Input::Action(Action::Hint) => self.ask_for_hint(cx),
            _ => {}
        }
        self.take_answers(cx);
        close_on_back(&input)
    }

    fn reads_pastes(&self) -> bool {
        self.attempt.awaits_move()
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let shown = self.board.moving_scene().unwrap_or_else(|| self.still_scene(cx));
        let solver = self.attempt.puzzle.position.turn();
        let names =
            Side::BOTH.map(|side| Team::named(t!(name_own_seat)).filter(|_| side == solver));
        let status = match self.attempt.awaits_move() {
            _ if self.board.is_stepping() => t!(board_preview).into(),
            true => t!(board_to_move).into(),
            false => String::new(),
        };
        let moves = Some(MoveList::moves_so_far(self.attempt.game()));
        let (game, is_choosing) = (self.attempt.game(), self.attempt.awaits_move());
        let choices = self.board.choices(*game.rules(), game.position(), self.overlays(cx));
        let choices = choices.map(|choices| if is_choosing { choices } else { Choices::none() });
        BoardScreen { moves, choices, status, ..BoardScreen::new(shown, &names) }
            .draw(canvas, area);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.board.tick_interval()
    }
}
