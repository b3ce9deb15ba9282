//! A board that can be played on: the cursor, a hole being typed, and a move being shown.

use std::{collections::VecDeque, time::Duration};

use super::{animation::Animation, board::Scene, text_field::TextField};
use crate::{
    coach::threats,
    rules::{Hole, MoveTrace, Position, Rules},
    store::settings::{Settings, Speed},
    tui::{
        input::{ARROWS, Action, Input, KeyHint, Target},
        model::Context,
        style::{Message, Tone},
    },
    wording::{self, keys, moves},
};

const FRAME: Duration = Duration::from_millis(25);
const LONGEST_TYPED: usize = 6;
const MOST_STONES_DRAWN_IN_HAND: usize = 40;

pub const CHOOSE: KeyHint = KeyHint::new(ARROWS, keys::CHOOSE);
pub const SOW: KeyHint = KeyHint::new(&[Action::Select], keys::SOW);
pub const NEXT_HOLE: KeyHint = KeyHint::new(&[Action::Switch], keys::NEXT_HOLE);
pub const TYPE_A_HOLE: KeyHint = KeyHint::new(&[], keys::TYPE_A_HOLE);
pub const FLIP: KeyHint = KeyHint::new(&[Action::Flip], keys::FLIP);
pub const AGAIN: KeyHint = KeyHint::new(&[Action::Again], keys::AGAIN);

pub struct BoardInput {
    pub flipped: bool,
    pub cursor: Hole,
    typed: TextField,
    animation: Option<Animation>,
    /// The moves to show after that one.
    queued: VecDeque<MoveTrace>,
    /// How many times faster than the setting they are all shown.
    haste: u32,
}

/// What the board shows while a move is chosen.
#[derive(Clone, Copy)]
pub struct Overlays {
    pub preview: bool,
    pub threats: bool,
}

impl Overlays {
    pub fn of(settings: &Settings) -> Overlays {
        Overlays { preview: settings.preview, threats: settings.threats }
    }
}

impl BoardInput {
    pub fn new(position: &Position) -> BoardInput {
        let typed = TextField::new("", LONGEST_TYPED);
        let mut board = BoardInput {
            flipped: false,
            cursor: Hole::at(0, 0),
            typed,
            animation: None,
            queued: VecDeque::new(),
            haste: 1,
        };
        board.begin_turn(position);
        board
    }

    /// Puts the cursor on the mover's first playable hole, and drops any move being shown.
    pub fn begin_turn(&mut self, position: &Position) {
        self.cursor = position.legal_moves().next().unwrap_or(position.hole(0));
        self.end_animation();
    }

    /// Returns whether there was one.
    fn end_animation(&mut self) -> bool {
        self.queued.clear();
        self.haste = 1;
        self.animation.take().is_some()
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

    pub fn move_being_shown(&self) -> Option<&MoveTrace> {
        self.animation.as_ref().map(|animation| &animation.trace)
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some()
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
            _ if input.is_press() && self.end_animation() && is_commit_key && !self.is_typing() => {
                return Some(Input::Tick(Duration::ZERO));
            }
            _ => {}
        }
        Some(input)
    }

    /// Moves the cursor, and returns a legal move once one is chosen.
    pub fn choose(&mut self, input: &Input, position: &Position, cx: &mut Context) -> Option<Hole> {
        let typed = self.take_typed(input);
        let wanted = match *input {
            Input::Action(Action::Select) if !typed.is_empty() => Some(typed.parse()),
            Input::Action(Action::Select) => Some(Ok(self.cursor)),
            Input::Paste(ref text) => Some(text.trim().parse()),
            Input::Click(Target::Hole(hole)) => Some(Ok(hole)),
            _ => None,
        };
        if let Some(hole) = self.pointed_at(input, position)
            && hole.owner() == position.turn()
            && hole.column() < position.holes()
        {
            self.cursor = hole;
        }
        let hole = wanted?.map_err(|error| cx.warn(moves::not_a_hole(&error))).ok()?;
        position.check(hole).map_err(|why| cx.warn(moves::illegal(why))).ok()?;
        Some(hole)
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

    fn is_typing(&self) -> bool {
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

    /// The board in the middle of a move, and the words for it.
    pub fn moving_scene(&self) -> Option<(Scene, Vec<Message>)> {
        Some(self.paused_scene(self.animation.as_ref()?))
    }

    pub fn paused_scene(&self, animation: &Animation) -> (Scene, Vec<Message>) {
        let (hand, pointed) = (Some((animation.hand, animation.held)), Some(animation.trace.hole));
        let in_hand = match animation.held {
            0 => String::new(),
            held => {
                let stones = "●".repeat((held as usize).min(MOST_STONES_DRAWN_IN_HAND));
                format!("{} {stones}", moves::in_the_hand(held))
            }
        };
        let words = vec![
            Tone::Strong.says(animation.narration()),
            Tone::Side(animation.trace.hole.owner()).says(in_hand),
        ];
        (Scene { hand, pointed, ..self.still_scene(animation.board, None) }, words)
    }

    pub fn still_scene(&self, position: Position, last: Option<MoveTrace>) -> Scene {
        Scene { flipped: self.flipped, last, ..Scene::of(position) }
    }

    /// The board with the cursor on it, and the words for what the cursor's move would do.
    pub fn choosing_scene(
        &self,
        rules: &Rules,
        position: Position,
        last: Option<MoveTrace>,
        overlays: Overlays,
    ) -> (Scene, Vec<Message>) {
        let mut scene = Scene { cursor: Some(self.cursor), ..self.still_scene(position, last) };
        let trace = MoveTrace::of(rules, &position, self.cursor);
        let mut words = vec![match &trace {
            _ if self.is_typing() && self.typed.text().parse() != Ok(self.cursor) => {
                Tone::Accent.says(moves::typing(self.typed.text()))
            }
            Ok(trace) if overlays.preview => Tone::Accent.says(moves::preview(trace)),
            Ok(trace) => {
                Tone::Accent.says(moves::contents(trace.hole, position.stones(trace.hole)))
            }
            Err(why) => Tone::Faint.says(why),
        }];
        scene.preview = trace.ok().filter(|_| overlays.preview);
        if overlays.threats {
            let then = scene.preview.as_ref().map_or(position.passed(), |trace| trace.after);
            let previewed = scene.preview.as_ref().map(|trace| trace.hole);
            scene.threatened = threats::endangered(rules, &then);
            let tone = if scene.threatened.is_empty() { Tone::Faint } else { Tone::Bad };
            let worst = threats::worst(rules, &then);
            words.push(tone.says(wording::coach::threat_after(
                previewed,
                then.turn(),
                worst.as_ref(),
            )));
        }
        (scene, words)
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
