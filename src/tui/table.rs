//! A board that can be played on: the cursor, a hole being typed, and a move being shown.

use std::time::Duration;

use super::{
    animation::Animation,
    board::Scene,
    canvas::{Message, Tone},
    context::Context,
    input::{Input, Target},
    keys::{ARROWS, Action, Offer},
    list,
};
use crate::{
    coach::{narration, threats},
    rules::{Hole, Position, Rules, Story},
    store::settings::{Settings, Speed},
    text::counted,
};

const FRAME: Duration = Duration::from_millis(25);
const LONGEST_TYPED: usize = 6;

pub const CHOOSING: [Offer; 2] = [Offer(ARROWS, "choose"), Offer(&[Action::Select], "sow")];
pub const ALSO_CHOOSING: [Offer; 2] =
    [Offer(&[Action::Switch], "next playable hole"), Offer(&[], "or type a hole: b5 Enter")];
pub const FLIP: Offer = Offer(&[Action::Flip], "turn the board round");
pub const AGAIN: Offer = Offer(&[Action::Again], "show the move again");

pub struct Table {
    pub flipped: bool,
    pub cursor: Hole,
    typed: String,
    animation: Option<Animation>,
}

/// What the board gives away while a move is chosen.
#[derive(Clone, Copy)]
pub struct Aids {
    pub preview: bool,
    pub threats: bool,
}

impl Aids {
    pub fn of(settings: &Settings) -> Aids {
        Aids { preview: settings.preview, threats: settings.threats }
    }
}

impl Table {
    pub fn new(position: &Position) -> Table {
        let mut table =
            Table { flipped: false, cursor: Hole::at(0, 0), typed: String::new(), animation: None };
        table.begin_turn(position);
        table
    }

    /// Puts the cursor on the mover's first playable hole, and drops any move being shown.
    pub fn begin_turn(&mut self, position: &Position) {
        self.cursor = position.legal_moves().next().unwrap_or(position.hole(0));
        self.animation = None;
    }

    /// Shows a move, and then stands ready for the reply.
    pub fn show(&mut self, story: Story, speed: Speed) {
        self.begin_turn(&story.after);
        self.animation = (speed != Speed::Instant).then(|| Animation::new(story));
    }

    /// Shows a move because the player asked to see it, so never in an instant.
    pub fn show_again(&mut self, story: Option<Story>) {
        self.animation = story.map(Animation::new);
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some()
    }

    pub fn pace(&self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }

    /// Takes what is meant for the board itself, and hands on the rest. Any key ends an
    /// animation; those that might then sow or leave by accident do nothing more.
    pub fn filter(&mut self, input: Input, cx: &Context) -> Option<Input> {
        let speed =
            if cx.settings.speed == Speed::Instant { Speed::Normal } else { cx.settings.speed };
        let is_rash = matches!(
            input,
            Input::Action(Action::Select | Action::Back) | Input::Click(Target::Hole(_))
        );
        match input {
            Input::Tick(elapsed) => {
                _ = self.animation.take_if(|animation| !animation.advance(elapsed, speed))
            }
            Input::Action(Action::Flip) => self.flipped = !self.flipped,
            Input::Action(Action::Back) if !self.typed.is_empty() => {
                self.typed.clear();
                return None;
            }
            _ if input.is_press()
                && self.animation.take().is_some()
                && is_rash
                && self.typed.is_empty() =>
            {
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
            Input::Action(Action::Select) if !typed.is_empty() => {
                Some(typed.parse::<Hole>().map_err(|error| error.to_string()))
            }
            Input::Action(Action::Select) => Some(Ok(self.cursor)),
            Input::Click(Target::Hole(hole)) => Some(Ok(hole)),
            _ => None,
        };
        let pointed = match *input {
            Input::Hover(Target::Hole(hole)) | Input::Click(Target::Hole(hole))
                if self.typed.is_empty() =>
            {
                Some(hole)
            }
            Input::Action(Action::Switch) => position
                .legal_moves()
                .find(|&hole| hole > self.cursor)
                .or(position.legal_moves().next()),
            _ if !self.typed.is_empty() => self.typed.parse().ok(),
            Input::Action(action) => stepped(self.cursor, action, self.flipped, position.holes()),
            _ => None,
        };
        self.cursor = pointed
            .filter(|hole| hole.owner() == position.turn() && hole.column() < position.holes())
            .unwrap_or(self.cursor);
        let legal = wanted?
            .and_then(|hole| position.check(hole).map(|()| hole).map_err(|why| why.to_string()));
        legal.map_err(|why| cx.warn(why + ".")).ok()
    }

    /// Adds to the hole being typed. Any other key takes it away, and it is returned.
    pub fn take_typed(&mut self, input: &Input) -> String {
        match *input {
            Input::Char(letter)
                if self.typed.is_empty()
                    && !matches!(letter, 'a'..='d' | 'A'..='D' | '0'..='9') => {}
            Input::Char(_) | Input::Action(Action::Erase) => {
                list::edit(&mut self.typed, input, LONGEST_TYPED)
            }
            _ if input.is_press() => return std::mem::take(&mut self.typed),
            _ => {}
        }
        String::new()
    }

    /// The board in the middle of a move, and the words for it.
    pub fn moving_scene(&self) -> Option<(Scene, Vec<Message>)> {
        Some(self.paused_scene(self.animation.as_ref()?))
    }

    pub fn paused_scene(&self, animation: &Animation) -> (Scene, Vec<Message>) {
        let (hand, pointed) = (Some((animation.hand, animation.held)), Some(animation.story.hole));
        let in_hand = match animation.held {
            0 => String::new(),
            held => format!(
                "In the hand: {} {}",
                counted(held, "stone"),
                "●".repeat(held.min(40) as usize)
            ),
        };
        let words = vec![
            Tone::Strong.says(animation.narration()),
            Tone::Side(animation.story.hole.owner()).says(in_hand),
        ];
        (Scene { hand, pointed, ..self.still_scene(animation.board, None) }, words)
    }

    pub fn still_scene(&self, position: Position, last: Option<Story>) -> Scene {
        Scene { flipped: self.flipped, last, ..Scene::of(position) }
    }

    /// The board with the cursor on it, and the words for what the cursor's move would do.
    pub fn choosing_scene(
        &self,
        rules: &Rules,
        position: Position,
        last: Option<Story>,
        aids: Aids,
    ) -> (Scene, Vec<Message>) {
        let mut scene = Scene { cursor: Some(self.cursor), ..self.still_scene(position, last) };
        let story = Story::of(rules, &position, self.cursor);
        let mut words = vec![match &story {
            _ if !self.typed.is_empty() && self.typed.parse() != Ok(self.cursor) => {
                Tone::Accent.says(format!("Hole: {}_", self.typed.to_uppercase()))
            }
            Ok(story) if aids.preview => {
                Tone::Accent.says(format!("{}: {}", story.hole, narration::summary(story)))
            }
            Ok(story) => Tone::Accent.says(format!(
                "{}: {}",
                story.hole,
                counted(position.stones(story.hole), "stone")
            )),
            Err(why) => Tone::Faint.says(why),
        }];
        scene.preview = story.ok().filter(|_| aids.preview);
        if aids.threats {
            let then = scene.preview.as_ref().map_or(position.passed(), |story| story.after);
            let when = scene
                .preview
                .as_ref()
                .map_or("As things stand".into(), |story| format!("After {}", story.hole));
            scene.threatened = threats::endangered(rules, &then);
            let tone = if scene.threatened.is_empty() { Tone::Faint } else { Tone::Bad };
            words.push(tone.says(format!("{when}, {}", threats::warning(rules, &then))));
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
