//! The position editor.

use hus_language::{messages, t};
use hus_record::Record;
use hus_rules::{HOLES, Hole, MAX_STONES, Position, Rules, Side};
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::tui::{
    input::{ARROWS, Action, Input, KeyHint, Target},
    model::{Context, Effect},
    style::Tone,
    widgets::{
        board::Scene,
        board_input::FLIP,
        board_screen::{BoardScreen, PanelRoom},
        canvas::Canvas,
    },
};

pub struct Editor {
    rules: Rules,
    position: Position,
    /// The undo stack.
    earlier: Vec<Position>,
    cursor: Hole,
    flipped: bool,
    /// Whether the last key was a digit, so that another digit is appended to the count instead of
    /// replacing it.
    is_typing: bool,
}

impl Editor {
    pub fn new(rules: Rules, position: Position) -> Editor {
        Editor {
            rules,
            position,
            earlier: Vec::new(),
            cursor: Hole::at(0, 0),
            flipped: false,
            is_typing: false,
        }
    }

    fn replace(&mut self, position: Position) {
        self.earlier.push(std::mem::replace(&mut self.position, position));
    }

    fn set(&mut self, stones: u32, cx: &mut Context) {
        let mut position = self.position;
        if position.set(self.cursor, stones) {
            self.replace(position);
        } else {
            cx.warn(t!(editor_too_many_stones, limit = MAX_STONES));
        }
    }

    /// Changes the row length or the side to move, keeping the stones of the holes that remain.
    fn reshape(&mut self, holes: usize, turn: Side) {
        let mut position = Position::empty(
            holes.clamp(*HOLES.start(), *HOLES.end()),
            turn,
            self.position.moves_played(),
        );
        for hole in position.all_holes() {
            position.set(hole, self.position.stones(hole));
        }
        self.replace(position);
    }
}

impl Screen for Editor {
    fn title(&self) -> String {
        t!(editor_title, rules = self.rules.fitted_to(self.position.holes()))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(ARROWS, messages::key_choose),
            KeyHint::new(&[Action::Select], messages::key_done),
            KeyHint::new(&[Action::Undo], messages::key_undo_change),
            KeyHint::listed(&[Action::ChangeTurn], messages::key_who_moves),
            KeyHint::listed(&[Action::EmptyBoard], messages::key_empty_board),
            KeyHint::listed(&[Action::UsualStart], messages::key_usual_start),
            KeyHint::listed(&[Action::LongerRows], messages::key_longer_rows),
            KeyHint::listed(&[Action::ShorterRows], messages::key_shorter_rows),
            KeyHint::listed(&[Action::AddStone], messages::key_add_stone),
            KeyHint::listed(&[Action::RemoveStone], messages::key_remove_stone),
            FLIP,
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let (stones, holes, turn) =
            (self.position.stones(self.cursor), self.position.holes(), self.position.turn());
        let was_typing = self.is_typing;
        self.is_typing = matches!(input, Input::Char('0'..='9')) || was_typing && !input.is_press();
        match input {
            Input::Char(digit @ '0'..='9') => {
                self.set(u32::from(was_typing) * 10 * stones + digit.to_digit(10)?, cx)
            }
            Input::Action(Action::AddStone) | Input::Scroll(..0) => self.set(stones + 1, cx),
            Input::Action(Action::RemoveStone) | Input::Scroll(_) => {
                self.set(stones.saturating_sub(1), cx)
            }
            // A position copied from the viewer includes its rules, so also try to parse the text
            // as a record.
            Input::Paste(text) => {
                match (text.trim().parse(), Record::parse(text.as_bytes(), &self.rules)) {
                    (Ok(position), _) => self.replace(position),
                    (_, Ok(record)) => self.replace(*record.end()),
                    (Err(error), _) => cx.warn(error),
                }
            }
            Input::Action(Action::Delete) => self.set(0, cx),
            Input::Action(Action::Erase) => self.set(stones / 10, cx),
            Input::Click(Target::Hole(hole)) if hole == self.cursor => self.set(stones + 1, cx),
            Input::Click(Target::Hole(hole)) => self.cursor = hole,
            Input::Action(Action::ChangeTurn) => self.reshape(holes, turn.opponent()),
            Input::Action(Action::LongerRows) => self.reshape(holes + 2, turn),
            Input::Action(Action::ShorterRows) => self.reshape(holes - 2, turn),
            Input::Action(Action::EmptyBoard) => self.replace(Position::empty(holes, turn, 0)),
            Input::Action(Action::UsualStart) => {
                self.replace(Position::start(&self.rules.fitted_to(holes)))
            }
            Input::Action(Action::Undo) => self.position = self.earlier.pop()?,
            Input::Action(Action::Flip) => self.flipped = !self.flipped,
            // Esc returns the edited position just as Enter does, so the edits are never lost.
            Input::Action(Action::Select | Action::Back) => {
                return Some(Effect::Close(Some(Input::Edited(self.position))));
            }
            Input::Action(action) => match stepped(self.cursor, action, self.flipped, holes) {
                Some(hole) => self.cursor = hole,
                None => return None,
            },
            _ => return None,
        }
        self.cursor =
            Hole::at(self.cursor.row(), self.cursor.column().min(self.position.holes() - 1));
        None
    }

    fn reads_pastes(&self) -> bool {
        true
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let scene = Scene {
            cursor: Some(self.cursor),
            flipped: self.flipped,
            ..Scene::of(self.position.ordered_for(self.rules.direction()))
        };
        let lines = vec![
            Tone::Faint.says(self.position.to_string()),
            Tone::Plain.says(t!(editor_advice, hole = self.cursor)),
            Tone::Plain.says(t!(editor_more)),
        ];
        let screen = BoardScreen::new((scene, lines), &[None, None]);
        BoardScreen { status: t!(board_to_move).into(), panel: PanelRoom::None, ..screen }
            .draw(canvas, area);
    }
}

/// Returns the hole that a cursor key leads to from `hole`, stopping at the board's edges, or
/// `None` if `action` is not a cursor key.
fn stepped(hole: Hole, action: Action, flipped: bool, holes: usize) -> Option<Hole> {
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
