//! A board that can be played on: the cursor, a hole being typed, and a move being shown.

mod scenes;

use std::{collections::VecDeque, time::Duration};

use hus_rules::{Hole, MoveTrace, NamaOpening, Position, Rules};

use super::{animation::Animation, text_field::TextField, transfers::Transfers};
use crate::{
    store::settings::{Settings, Speed},
    tui::{
        input::{ARROWS, Action, Input, KeyHint, Target},
        model::Context,
    },
    wording::{keys, moves},
};

const FRAME: Duration = Duration::from_millis(25);
const LONGEST_TYPED: usize = 6;

pub const CHOOSE: KeyHint = KeyHint::new(ARROWS, keys::CHOOSE);
pub const SOW: KeyHint = KeyHint::new(&[Action::Select], keys::SOW);
pub const LAP_BY_LAP: KeyHint = KeyHint::new(&[Action::Fewer, Action::More], keys::LAP_BY_LAP);
pub const NEXT_HOLE: KeyHint = KeyHint::new(&[Action::Switch], keys::NEXT_HOLE);
pub const TYPE_A_HOLE: KeyHint = KeyHint::new(&[], keys::TYPE_A_HOLE);
pub const FLIP: KeyHint = KeyHint::new(&[Action::Flip], keys::FLIP);
pub const AGAIN: KeyHint = KeyHint::new(&[Action::Again], keys::AGAIN);

pub struct BoardInput {
    pub flipped: bool,
    cursor: Hole,
    /// While the cursor's move is stepped through, the laps of it that are shown. Otherwise 0.
    laps_shown: usize,
    /// A click has put the cursor where it is.
    was_clicked: bool,
    typed: TextField,
    animation: Option<Animation>,
    /// The moves to show after that one.
    queued: VecDeque<MoveTrace>,
    /// How many times faster than the setting they are all shown.
    haste: u32,
    /// In place of an animation.
    transfers: Option<Transfers>,
}

/// What the board shows while a move is chosen.
#[derive(Clone, Copy)]
pub struct Overlays {
    pub preview: bool,
    pub threats: bool,
    /// With both of those, what the quiet principles count.
    pub counts: bool,
}

impl Overlays {
    pub fn of(settings: &Settings) -> Overlays {
        Overlays { preview: settings.preview, threats: settings.threats, counts: true }
    }
}

impl BoardInput {
    pub fn new(position: &Position) -> BoardInput {
        let typed = TextField::new("", LONGEST_TYPED);
        let mut board = BoardInput {
            flipped: false,
            cursor: Hole::at(0, 0),
            laps_shown: 0,
            was_clicked: false,
            typed,
            animation: None,
            queued: VecDeque::new(),
            haste: 1,
            transfers: None,
        };
        board.begin_turn(position);
        board
    }

    /// Puts the cursor on the mover's first playable hole, and drops any move being shown.
    pub fn begin_turn(&mut self, position: &Position) {
        self.point_at(position.legal_moves().next().unwrap_or(position.hole(0)));
        self.end_animation();
    }

    pub fn point_at(&mut self, hole: Hole) {
        (self.cursor, self.laps_shown, self.was_clicked) = (hole, 0, false);
    }

    /// Shows a lap more or fewer of the move from `hole`. The whole preview comes before the first
    /// lap and after the last.
    pub fn step_laps(&mut self, action: Action, rules: &Rules, position: &Position, hole: Hole) {
        let Ok(trace) = MoveTrace::of(rules, position, hole) else { return };
        let steps = trace.laps.len() + 1;
        let forward = if action == Action::More { 1 } else { steps - 1 };
        self.laps_shown = (self.laps_shown + forward) % steps;
    }

    pub fn is_stepping(&self) -> bool {
        self.laps_shown > 0
    }

    pub fn cursor(&self) -> Hole {
        self.cursor
    }

    /// Returns whether there was one.
    fn end_animation(&mut self) -> bool {
        let was_moving = self.is_moving();
        self.queued.clear();
        (self.animation, self.transfers, self.haste) = (None, None, 1);
        was_moving
    }

    /// Shows a move, and then stands ready for the reply.
    pub fn show(&mut self, trace: MoveTrace, speed: Speed) {
        self.show_all(vec![trace], speed, 1);
    }

    /// Shows moves one after another, `haste` times as fast as usual. A key skips them all.
    pub fn show_all(&mut self, traces: Vec<MoveTrace>, speed: Speed, haste: u32) {
        let Some(last) = traces.last() else { return };
        self.begin_turn(&last.after);
        if speed != Speed::Instant {
            (self.queued, self.haste) = (traces.into(), haste);
            self.animation = self.queued.pop_front().map(Animation::new);
        }
    }

    /// Shows a move because the player asked to see it, so never in an instant.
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

    /// Takes what is meant for the board itself, and hands on the rest. Any key ends an
    /// animation; those that might then sow or leave by accident do nothing more.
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
                    && !animation.advance(elapsed * self.haste, speed)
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
        let keeps_lap = matches!(input, Input::Action(Action::More | Action::Fewer | Action::Flip));
        if input.is_press() && !keeps_lap {
            self.laps_shown = 0;
        }
        Some(input)
    }

    /// Moves the cursor, and returns a legal move once one is chosen.
    pub fn choose(&mut self, input: &Input, position: &Position, cx: &mut Context) -> Option<Hole> {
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
        if let Some(hole) = self.pointed_at(input, position)
            && hole.owner() == position.turn()
            && hole.column() < position.holes()
            && hole != self.cursor
        {
            self.point_at(hole);
        }
        let hole = wanted?.map_err(|error| cx.warn(moves::not_a_hole(&error))).ok()?;
        position.check(hole).map_err(|why| cx.warn(moves::illegal(why))).ok()?;
        Some(hole)
    }

    fn take_first_click(&mut self, hole: Hole, position: &Position, cx: &mut Context) {
        if hole.owner() == position.turn() {
            self.point_at(hole);
            self.was_clicked = true;
        } else if let Err(why) = position.check(hole) {
            cx.warn(moves::illegal(why));
        }
    }

    fn pointed_at(&self, input: &Input, position: &Position) -> Option<Hole> {
        match *input {
            _ if self.is_typing() => self.typed.text().parse().ok(),
            Input::Hover(Target::Hole(hole)) | Input::Click(Target::Hole(hole)) => Some(hole),
            Input::Action(Action::Switch) => {
                let next = position.legal_moves().find(|&hole| hole > self.cursor);
                next.or(position.legal_moves().next())
            }
            Input::Action(action) => stepped(self.cursor, action, self.flipped, position.holes()),
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    /// Adds to the hole being typed. Any other key takes it away, and it is returned.
    pub fn take_typed(&mut self, input: &Input) -> String {
        match *input {
            Input::Char(letter)
                if !self.is_typing() && !matches!(letter, 'a'..='d' | 'A'..='D' | '0'..='9') => {}
            Input::Char(_) | Input::Action(Action::Erase) => _ = self.typed.update(input),
            _ if input.is_press() => return self.typed.take(),
            _ => {}
        }
        String::new()
    }
}

/// The hole next to `hole` on screen, the way that `action` points.
pub fn stepped(hole: Hole, action: Action, flipped: bool, holes: usize) -> Option<Hole> {
    let (up, right): (isize, isize) = match action {
        Action::Up => (1, 0),
        Action::Down => (-1, 0),
        Action::Left => (0, -1),
        Action::Right => (0, 1),
        Action::First => (0, -(holes as isize)),
        Action::Last => (0, holes as isize),
        _ => return None,
    };
    let turn = if flipped { -1 } else { 1 };
    let row = hole.row().saturating_add_signed(turn * up).min(3);
    Some(Hole::at(row, hole.column().saturating_add_signed(turn * right).min(holes - 1)))
}
