//! The screen that goes through a review's key moments. For each, it shows the mistake and then
//! asks the player to find a better move.

use std::time::Duration;

use hus_rules::{Hole, MoveTrace, Position};
use hus_table::coach::review::{BadMove, Retry, ReviewedMove};
use ratatui::layout::Rect;

use super::screen::{Screen, handle_common_keys};
use crate::{
    store::settings::Speed,
    tui::{
        input::{Action, BACK, Input, KeyHint, SETTINGS},
        model::{Context, Effect, GamePrefix, KeyMoments, Route, open},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            board_input::{
                AGAIN, BoardInput, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, Overlays, TYPE_A_HOLE,
            },
            board_screen::BoardScreen,
            canvas::Canvas,
        },
    },
    wording::{
        self, keys,
        review::{Players, moment as words},
        screens::board,
    },
};

pub struct KeyMoment {
    moments: KeyMoments,
    /// The index in `moments.moves` of the moment being shown.
    number: usize,
    bad_move: BadMove,
    stage: Stage,
    board: BoardInput,
}

enum Stage {
    /// Showing the move that was played, and the reply that punishes it.
    Seeing,
    /// Waiting for the player to try a move. Holds the feedback on the last wrong try, if any.
    Finding(Option<String>),
    /// The player has found a better move, or asked to see one. Holds the move and its message.
    Answered(Hole, Message),
}

impl KeyMoment {
    pub fn new(moments: KeyMoments, cx: &Context) -> KeyMoment {
        let number = moments.first;
        let (bad_move, mut board) =
            (bad_move(&moments, number), BoardInput::new(moments.game.start()));
        board.flipped = moments.flipped;
        let mut screen = KeyMoment { moments, number, bad_move, stage: Stage::Seeing, board };
        screen.show_what_happened(cx.settings.speed);
        screen
    }

    fn go_to(&mut self, number: usize, cx: &Context) {
        (self.number, self.bad_move) = (number, bad_move(&self.moments, number));
        self.show_what_happened(cx.settings.speed);
    }

    /// Returns the index in the game of the move being shown.
    fn index(&self) -> usize {
        self.moments.moves[self.number]
    }

    fn is_last(&self) -> bool {
        self.number + 1 == self.moments.moves.len()
    }

    fn before(&self) -> Position {
        self.moments.game.positions()[self.index()]
    }

    fn reviewed(&self) -> &ReviewedMove {
        &self.moments.review.moves[self.index()]
    }

    fn trace(&self, position: &Position, hole: Hole) -> MoveTrace {
        MoveTrace::of(self.moments.game.rules(), position, hole).expect("the move is legal")
    }

    /// Returns the move that was played, followed by the reply that punishes it, if there is one.
    fn what_happened(&self) -> Vec<MoveTrace> {
        let played = self.trace(&self.before(), self.bad_move.hole);
        let reply = self.bad_move.reply.map(|reply| self.trace(&played.after, reply));
        std::iter::once(played).chain(reply).collect()
    }

    fn show_what_happened(&mut self, speed: Speed) {
        self.stage = Stage::Seeing;
        self.board.show_all(self.what_happened(), speed, 1);
    }

    fn begin_finding(&mut self) {
        self.stage = Stage::Finding(None);
        self.board.begin_turn(&self.before());
        // Start the cursor on the mistake. Its default, the first legal hole, might be the answer.
        self.board.point_at(self.bad_move.hole);
    }

    fn try_move(&mut self, hole: Hole) {
        let retry = self.reviewed().retry(self.moments.game.rules(), &self.before(), hole);
        let told = words::retried(&retry, &self.bad_move);
        self.stage = match retry {
            Retry::Improves(..) => Stage::Answered(hole, Tone::Good.says(told)),
            Retry::SameAgain | Retry::NotEnough(..) => Stage::Finding(Some(told)),
        };
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        match action {
            Action::Select if matches!(self.stage, Stage::Seeing) => self.begin_finding(),
            Action::Select | Action::Next if self.is_last() => {
                cx.notify(words::LAST);
                return Some(Effect::Close(None));
            }
            Action::Select | Action::Next => self.go_to(self.number + 1, cx),
            Action::Previous => self.go_to(self.number - 1, cx),
            Action::Hint => {
                let words = Tone::Strong.says(words::revealed(&self.bad_move));
                self.stage = Stage::Answered(self.bad_move.better, words);
            }
            Action::More | Action::Fewer => {
                let hole = if let Stage::Answered(hole, _) = self.stage {
                    hole
                } else {
                    self.board.cursor()
                };
                self.board.step_laps(action, self.moments.game.rules(), &self.before(), hole);
            }
            Action::Again => self.show_what_happened(Speed::Normal),
            Action::PlayOn => {
                let original =
                    GamePrefix::of(&self.moments.game, &self.moments.details, self.index());
                return open(Route::PlayOn(original, Some(self.moments.opponent)));
            }
            _ => return handle_common_keys(&Input::Action(action)),
        }
        None
    }

    fn scene(&self, cx: &Context) -> (Scene, Vec<Message>) {
        let (bad_move, before) = (&self.bad_move, self.before());
        let players = Players::at(&self.moments.details, before.turn(), self.index());
        if let Some(trace) = self.board.move_being_shown()
            && let Some((scene, mut lines)) = self.board.moving_scene()
        {
            let text = if trace.hole == bad_move.hole {
                words::playing(&players, bad_move)
            } else {
                words::replying(&players, trace.hole)
            };
            lines.insert(0, Tone::Accent.says(text));
            return (scene, lines);
        }
        match &self.stage {
            Stage::Seeing => {
                let last = self.what_happened().pop().expect("a move was played");
                let (verdict, damage) = (
                    wording::review::verdict(bad_move),
                    wording::review::damage(&players, bad_move),
                );
                let mut lines = vec![Tone::Strong.says(format!("{verdict} {damage}"))];
                lines.extend(
                    bad_move.reply.map(|reply| Tone::Plain.says(words::reply_shown(reply))),
                );
                (self.board.still_scene(last.after, Some(last)), lines)
            }
            Stage::Finding(wrong_answer) => {
                let (rules, overlays) = (self.moments.game.rules(), Overlays::of(&cx.settings));
                let (scene, mut lines) = self.board.choosing_scene(rules, before, None, overlays);
                lines.push(match wrong_answer {
                    Some(wrong_answer) => Tone::Strong.says(wrong_answer),
                    None => Tone::Strong.says(words::task(&players, bad_move)),
                });
                (Scene { mistake: Some(bad_move.hole), ..scene }, lines)
            }
            Stage::Answered(hole, words) => {
                let trace = self.trace(&before, *hole);
                let lines = vec![Tone::Plain.says(wording::moves::preview(&trace)), words.clone()];
                self.board.lap_scene(&trace).unwrap_or((self.board.preview_scene(trace), lines))
            }
        }
    }
}

fn bad_move(moments: &KeyMoments, number: usize) -> BadMove {
    moments.review.bad_move(&moments.game, moments.moves[number]).expect("a key moment is a fault")
}

impl Screen for KeyMoment {
    fn title(&self) -> String {
        words::title(self.number + 1, self.moments.moves.len(), self.index())
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let is_finding = matches!(self.stage, Stage::Finding(_));
        let is_answered = matches!(self.stage, Stage::Answered(..));
        let onward = if self.is_last() { keys::DONE } else { keys::NEXT_MOMENT };
        let select = match self.stage {
            Stage::Seeing => keys::FIND_BETTER,
            Stage::Finding(_) => keys::TRY,
            Stage::Answered(..) => onward,
        };
        vec![
            CHOOSE.when(is_finding),
            key(&[Action::Select], select),
            key(&[Action::Hint], keys::SHOW_ME).when(!is_answered),
            key(&[Action::PlayOn], keys::PLAY_ON).when(!cx.is_remote()).listed_when(is_answered),
            key(&[Action::Next], keys::SKIP).listed_when(!is_answered),
            BACK,
            LAP_BY_LAP.when(is_answered || is_finding && cx.settings.preview),
            AGAIN,
            key(&[Action::Previous], keys::PREVIOUS_MOMENT).when(self.number > 0),
            FLIP,
            SETTINGS,
            NEXT_HOLE.when(is_finding),
            TYPE_A_HOLE.when(is_finding),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let input = self.board.filter(input, cx)?;
        // Starting to type a hole, or pasting one, begins the attempt without Enter.
        let names_a_hole = matches!(input, Input::Char('a'..='d' | 'A'..='D') | Input::Paste(_));
        if matches!(self.stage, Stage::Seeing) && names_a_hole {
            self.begin_finding();
        }
        if matches!(self.stage, Stage::Finding(_)) {
            if let Some(hole) = self.board.choose(&input, &self.before(), cx) {
                self.try_move(hole);
            }
            if input == Input::Action(Action::Select) {
                return None;
            }
        }
        match input {
            Input::Action(action) if cx.allows(&self.key_hints(cx), &input) => self.act(action, cx),
            _ => None,
        }
    }

    fn reads_pastes(&self) -> bool {
        !matches!(self.stage, Stage::Answered(..))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let names = wording::names::seats(&self.moments.details);
        let status = match self.stage {
            _ if self.board.is_moving() => board::SOWING,
            _ if self.board.is_stepping() => board::PREVIEW,
            Stage::Seeing => "",
            Stage::Finding(_) | Stage::Answered(..) => board::TO_MOVE,
        };
        BoardScreen { status: status.into(), ..BoardScreen::new(self.scene(cx), &names) }
            .draw(canvas, area);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.board.tick_interval()
    }
}
