//! The state of an interactive board: the cursor, the hole name being typed, and move animations.

mod cursor;
mod scenes;

use std::{collections::VecDeque, time::Duration};

use hus_engine::Analysis;
use hus_language::messages;
use hus_rules::{Hole, MoveTrace, NamaOpening, Position, Rules, Side};
use hus_table::coach::{lessons::StepId, principles::Principle};

use super::{animation::Animation, choices::ranked, text_field::TextField, transfers::Transfers};
use crate::{
    store::settings::{Settings, Speed},
    tui::{
        input::{ARROWS, Action, Input, KeyHint, Target},
        model::Context,
    },
    wording::moves,
};

const FRAME: Duration = Duration::from_millis(25);
const LONGEST_TYPED: usize = 6;

pub const CHOOSE: KeyHint = KeyHint::new(ARROWS, messages::key_choose);
pub const SOW: KeyHint = KeyHint::new(&[Action::Select], messages::key_sow);
pub const NEXT_LAP: KeyHint = KeyHint::listed(&[Action::NextLap], messages::key_next_lap);
pub const PREVIOUS_LAP: KeyHint =
    KeyHint::listed(&[Action::PreviousLap], messages::key_previous_lap);
pub const FLIP: KeyHint = KeyHint::listed(&[Action::Flip], messages::key_flip);
pub const AGAIN: KeyHint = KeyHint::listed(&[Action::Again], messages::key_again);
pub const THREATS: KeyHint = KeyHint::listed(&[Action::Threats], messages::key_threats);
pub const PREVIEW: KeyHint = KeyHint::listed(&[Action::Preview], messages::key_preview);
pub const BEST_PLAY: KeyHint = KeyHint::listed(&[Action::BestPlay], messages::key_best_play);
pub const WHY: KeyHint = KeyHint::new(&[Action::Why], messages::key_why);
pub const LEGEND: KeyHint = KeyHint::listed(&[Action::Legend], messages::key_legend);

pub struct BoardInput {
    pub flipped: bool,
    /// Whether any hole of the side to move can be chosen, and not only a playable one.
    pub takes_any_hole: bool,
    cursor: Hole,
    /// How many laps of the previewed move are shown while the player steps through it. Otherwise
    /// 0.
    laps_shown: usize,
    /// Whether a click put the cursor on its hole. With the `click_twice` setting, a second click
    /// there plays the move.
    was_clicked: bool,
    typed: TextField,
    animation: Option<Animation>,
    /// The moves to animate after the current `animation`.
    queued: VecDeque<MoveTrace>,
    /// The factor by which the current and queued animations run faster than the speed setting.
    speed_factor: u32,
    /// The animation of a Nama opening. It never runs at the same time as `animation`.
    transfers: Option<Transfers>,
}

/// The aids that the board shows while a move is being chosen.
#[derive(Clone, Copy)]
pub struct Overlays {
    pub preview: bool,
    pub threats: bool,
    /// Whether a line gives the counts for the positional principles. It needs both `preview` and
    /// `threats`.
    pub counts: bool,
}

impl Overlays {
    /// The counts are left out until the last lesson that explains them has been taken.
    pub fn of(cx: &Context) -> Overlays {
        let Settings { preview, threats, .. } = cx.settings;
        let is_taught =
            || cx.progress.lessons.contains(&StepId::teaching(Principle::TakeAim).lesson().id);
        Overlays { preview, threats, counts: threats && is_taught() }
    }
}

impl BoardInput {
    pub fn new(position: &Position) -> BoardInput {
        let typed = TextField::new("", LONGEST_TYPED);
        let mut board = BoardInput {
            flipped: false,
            takes_any_hole: false,
            cursor: Hole::at(0, 0),
            laps_shown: 0,
            was_clicked: false,
            typed,
            animation: None,
            queued: VecDeque::new(),
            speed_factor: 1,
            transfers: None,
        };
        board.begin_turn(position);
        board
    }

    /// Puts the cursor on the first playable hole of the side to move, and stops any animation.
    pub fn begin_turn(&mut self, position: &Position) {
        self.point_at(position.legal_moves().next().unwrap_or(position.hole(0)));
        self.end_animation();
    }

    pub fn point_at(&mut self, hole: Hole) {
        (self.cursor, self.laps_shown, self.was_clicked) = (hole, 0, false);
    }

    /// Shows one lap more or one fewer of the move from `hole`. Stepping past either end returns to
    /// the preview of the whole move.
    pub fn step_laps(&mut self, action: Action, rules: &Rules, position: &Position, hole: Hole) {
        let Ok(trace) = MoveTrace::of(rules, position, hole) else { return };
        let steps = trace.laps.len() + 1;
        let forward = if action == Action::NextLap { 1 } else { steps - 1 };
        self.laps_shown = (self.laps_shown + forward) % steps;
    }

    /// The side at the bottom of the board.
    pub fn near_side(&self) -> Side {
        if self.flipped { Side::North } else { Side::South }
    }

    pub fn is_stepping(&self) -> bool {
        self.laps_shown > 0
    }

    pub fn cursor(&self) -> Hole {
        self.cursor
    }

    /// Stops all animations. Returns whether one was running.
    fn end_animation(&mut self) -> bool {
        let was_moving = self.is_moving();
        self.queued.clear();
        (self.animation, self.transfers, self.speed_factor) = (None, None, 1);
        was_moving
    }

    /// Animates a move, and puts the cursor on the first legal reply.
    pub fn show(&mut self, trace: MoveTrace, speed: Speed) {
        self.show_all(vec![trace], speed, 1);
    }

    /// Animates moves one after another, `speed_factor` times as fast as usual. One key press skips them
    /// all.
    pub fn show_all(&mut self, traces: Vec<MoveTrace>, speed: Speed, speed_factor: u32) {
        let Some(last) = traces.last() else { return };
        self.begin_turn(&last.after);
        if speed != Speed::Instant {
            (self.queued, self.speed_factor) = (traces.into(), speed_factor);
            self.animation = self.queued.pop_front().map(Animation::new);
        }
    }

    /// Animates a move again at the player's request, even if the speed setting is `Instant`.
    pub fn show_again(&mut self, trace: Option<MoveTrace>) {
        self.end_animation();
        self.animation = trace.map(Animation::new);
    }

    pub fn show_transfers(&mut self, opening: NamaOpening, rules: &Rules) {
        self.end_animation();
        self.transfers = Some(Transfers::new(opening, rules.direction()));
    }

    pub fn is_showing_transfers(&self) -> bool {
        self.transfers.is_some()
    }

    pub fn move_being_shown(&self) -> Option<&MoveTrace> {
        self.animation.as_ref().map(|animation| &animation.trace)
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some() || self.transfers.is_some()
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }

    /// Handles the input that concerns the board itself, and returns the input that the screen
    /// should handle, if any. A key or click other than Flip ends an animation. Enter, Esc or a
    /// click on a hole then becomes an empty tick, so that skipping an animation cannot also sow or
    /// leave.
    pub fn filter(&mut self, input: Input, cx: &Context) -> Option<Input> {
        let speed =
            if cx.settings.speed == Speed::Instant { Speed::Normal } else { cx.settings.speed };
        let is_commit_key = matches!(
            input,
            Input::Action(Action::Select | Action::Back) | Input::Click(Target::Hole(_))
        );
        match input {
            Input::Tick(elapsed) => {
                self.transfers.take_if(|transfers| !transfers.advance(elapsed, speed));
                if let Some(animation) = &mut self.animation
                    && !animation.advance(elapsed * self.speed_factor, speed)
                {
                    self.animation = self.queued.pop_front().map(Animation::new);
                }
            }
            Input::Action(Action::Flip) => self.flipped = !self.flipped,
            Input::Action(Action::Back) if self.is_typing() => {
                self.typed.take();
                return None;
            }
            Input::Action(Action::Back) if self.is_stepping() => {
                self.laps_shown = 0;
                return None;
            }
            _ if input.is_press() && self.end_animation() && is_commit_key && !self.is_typing() => {
                return Some(Input::Tick(Duration::ZERO));
            }
            _ => {}
        }
        let keeps_lap =
            matches!(input, Input::Action(Action::NextLap | Action::PreviousLap | Action::Flip));
        if input.is_press() && !keeps_lap {
            self.laps_shown = 0;
        }
        Some(input)
    }

    /// Moves the cursor in response to `input`. Returns the hole if `input` chooses a legal move,
    /// and shows a warning if it chooses an illegal one. `analysis` is the one on screen, if any.
    pub fn choose(
        &mut self,
        input: &Input,
        position: &Position,
        analysis: Option<&Analysis>,
        cx: &mut Context,
    ) -> Option<Hole> {
        let typed = self.take_typed(input);
        let clicks_twice = cx.settings.click_twice;
        let wanted = match *input {
            // A touch screen may report a finger as hovering just before it clicks.
            Input::Hover(_) if clicks_twice => return None,
            Input::Click(Target::Hole(hole))
                if clicks_twice && !(self.was_clicked && hole == self.cursor) =>
            {
                self.take_first_click(hole, position, cx);
                return None;
            }
            Input::Action(Action::Select) if !typed.is_empty() => Some(typed.parse()),
            Input::Action(Action::Select) => Some(Ok(self.cursor)),
            Input::Paste(ref text) => Some(text.trim().parse()),
            Input::Click(Target::Hole(hole)) => Some(Ok(hole)),
            _ => None,
        };
        if let Some(hole) = self.pointed_at(input, position, analysis.map(|it| ranked(it, cx)))
            && hole.owner() == position.turn()
            && hole.column() < position.holes()
            && hole != self.cursor
        {
            self.point_at(hole);
        }
        let hole = wanted?.map_err(|error| cx.warn(moves::not_a_hole(&error))).ok()?;
        if !(self.takes_any_hole && self.listed(position).contains(&hole)) {
            position.check(hole).map_err(|why| cx.warn(moves::illegal(why))).ok()?;
        }
        Some(hole)
    }

    pub fn take_first_click(&mut self, hole: Hole, position: &Position, cx: &mut Context) {
        if hole.owner() == position.turn() {
            self.point_at(hole);
            self.was_clicked = true;
        } else if let Err(why) = position.check(hole) {
            cx.warn(moves::illegal(why));
        }
    }

    fn pointed_at(
        &self,
        input: &Input,
        position: &Position,
        ranked: Option<Vec<Hole>>,
    ) -> Option<Hole> {
        match *input {
            _ if self.is_typing() => self.typed.text().parse().ok(),
            Input::Hover(Target::Hole(hole)) | Input::Click(Target::Hole(hole)) => Some(hole),
            Input::Action(action) => self.stepped(action, position, ranked),
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    /// Edits the hole name being typed. Any other key or click clears the name and returns it.
    /// Otherwise the result is empty.
    pub fn take_typed(&mut self, input: &Input) -> String {
        match *input {
            // A row's letter begins a new name, so that one hole can be typed after another.
            Input::Char('a'..='d' | 'A'..='D') => {
                self.typed.take();
                self.typed.update(input);
            }
            Input::Char(letter) if !self.is_typing() && !letter.is_ascii_digit() => {}
            Input::Char(_) | Input::Action(Action::Erase) => _ = self.typed.update(input),
            _ if input.is_press() => return self.typed.take(),
            _ => {}
        }
        String::new()
    }
}
