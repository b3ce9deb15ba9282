//! Choosing a move with two taps, and watching it being sown. Games and lessons both do that.

use hus_language::t;
use hus_page::Lap;
use hus_rules::{Game, Hole, IllegalMove, MoveTrace, Position};
use hus_table::{
    coach::{principles::Preview, threats},
    wording::{coach::threat_after, moves},
};
use maud::{Markup, html};

use crate::view::Marks;

/// What the board gives away about the chosen move.
#[derive(Clone, Copy)]
pub struct Aids {
    pub preview: bool,
    pub threats: bool,
}

#[derive(Default)]
pub enum Chooser {
    #[default]
    Idle,
    Chosen {
        preview: Box<Preview>,
        is_by_key: bool,
    },
    Refused(IllegalMove),
    /// The game's last move is being sown.
    Sowing,
}

impl Chooser {
    /// Chooses `hole`, and returns true if it had been chosen already and is now to be played.
    pub fn tap(&mut self, game: &Game, hole: Hole) -> bool {
        let is_second =
            matches!(self, Chooser::Chosen { preview, .. } if preview.trace.hole == hole);
        self.choose(game, hole, false);
        is_second
    }

    pub fn point(&mut self, game: &Game, hole: Hole) {
        self.choose(game, hole, true);
    }

    fn choose(&mut self, game: &Game, hole: Hole, is_by_key: bool) {
        *self = match MoveTrace::of(game.rules(), game.position(), hole) {
            Ok(trace) => {
                Chooser::Chosen { preview: Box::new(Preview::of(game.rules(), trace)), is_by_key }
            }
            Err(why) => Chooser::Refused(why),
        };
    }

    pub fn is_sowing(&self) -> bool {
        matches!(self, Chooser::Sowing)
    }

    pub fn finish_sowing(&mut self) {
        if self.is_sowing() {
            *self = Chooser::Idle;
        }
    }

    /// The position to lay out, which is the one before the last move while that is being sown.
    pub fn position<'a>(&self, game: &'a Game) -> &'a Position {
        let before = game.moves().len().checked_sub(1).filter(|_| self.is_sowing());
        before.and_then(|moves| game.position_after(moves)).unwrap_or(game.position())
    }

    /// Says what the chosen move would do, or why the tapped hole cannot be sown.
    pub fn words(&self, aids: Aids) -> Option<Markup> {
        match self {
            Chooser::Idle | Chooser::Sowing => None,
            Chooser::Refused(why) => Some(html! { p.notice { (moves::illegal(*why)) } }),
            Chooser::Chosen { preview, is_by_key } => {
                let (trace, hole) = (&preview.trace, preview.trace.hole);
                let what = match aids.preview {
                    true => moves::preview(trace),
                    false => moves::contents(hole, trace.before.stones(hole)),
                };
                Some(html! {
                    p {
                        b { (what) "." } " "
                        @if aids.preview && aids.threats && !trace.after.is_lost() { (threat_after(preview)) " " }
                        span.prompt {
                            @if !aids.preview { (t!(page_no_preview)) " " }
                            @if *is_by_key { (t!(page_press_enter)) } @else { (t!(page_tap_again)) }
                        }
                    }
                })
            }
        }
    }

    pub fn marks(&self, game: &Game, aids: Aids) -> Marks {
        let (rules, position) = (game.rules(), game.position());
        let mut marks = Marks { is_sowing: self.is_sowing(), ..Marks::default() };

        match self {
            Chooser::Chosen { preview, .. } => {
                let MoveTrace { hole, after, .. } = &preview.trace;
                marks.chosen = Some(hole.to_string());
                if aids.preview {
                    let last = preview.trace.summary.last;
                    let changed = after
                        .all_holes()
                        .filter(|&it| it == last || after.stones(it) != position.stones(it));
                    marks.after = changed.map(|it| (it.to_string(), after.stones(it))).collect();
                    marks.laps = Lap::all_of(&preview.trace);
                }
            }
            _ => marks.laps = game.last_trace().iter().flat_map(Lap::all_of).collect(),
        }
        if aids.threats && !self.is_sowing() {
            let endangered = match self {
                Chooser::Chosen { preview, .. } if aids.preview => &preview.endangered,
                _ => &threats::endangered(rules, &position.passed()),
            };
            marks.threatened = endangered.iter().map(Hole::to_string).collect();
        }
        marks
    }
}
