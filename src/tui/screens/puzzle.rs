//! The puzzles by grade, and solving one.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, SETTINGS, Screen, open, usual};
use crate::{
    coach::{
        narration,
        puzzles::{self, LONGEST_WIN, PUZZLES},
    },
    game::Game,
    record::Details,
    rules::Hole,
    store::{progress::Achievement, settings::Setting},
    text::counted,
    tui::{
        canvas::{Canvas, Tone, centre, rows},
        context::Context,
        input::{Input, Target},
        keys::{Action, Offer},
        list::{Choice, List, Row},
        panels::Panel,
        stage::Stage,
        table::{AGAIN, ALSO_CHOOSING, Aids, CHOOSING, FLIP, Table},
        worker::{Task, finished},
    },
};

pub struct Puzzles {
    list: List,
}

/// The indices of the puzzles that are won in `moves`.
fn grade(moves: u32) -> impl Iterator<Item = usize> + Clone {
    (0..PUZZLES.len()).filter(move |&index| PUZZLES[index].win_in == moves)
}

fn is_solved(index: usize, cx: &Context) -> bool {
    cx.progress.puzzles.contains(&PUZZLES[index].id)
}

impl Puzzles {
    pub fn new(cx: &Context) -> Puzzles {
        let latest = (0..PUZZLES.len()).rfind(|&index| is_solved(index, cx));
        Puzzles { list: List::at(latest.map_or(0, |index| PUZZLES[index].win_in as usize - 1)) }
    }
}

impl Screen for Puzzles {
    fn title(&self) -> String {
        "Puzzles".into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![PICK, Offer(&[Action::Select], "next unsolved"), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(row)) = self.list.update(&input, LONGEST_WIN as usize) else {
            return usual(&input);
        };
        let mut puzzles = grade(row as u32 + 1);
        open(Puzzle::new(puzzles.clone().find(|&index| !is_solved(index, cx)).or(puzzles.next())?))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let row = |moves| {
            let (all, solved) =
                (grade(moves).count(), grade(moves).filter(|&index| is_solved(index, cx)).count());
            let filled = (16 * solved).div_ceil(all.max(1));
            Row::item(
                format!("Win in {moves}"),
                format!(
                    "{}{}  {solved} of {all} solved",
                    "■".repeat(filled),
                    "·".repeat(16 - filled)
                ),
            )
        };
        let [words, list] = rows(centre(area, 54, 9), [4, u16::MAX]);
        let about = "Positions from bot games of ǁHūs and Owela. In each, just one first move wins that fast against the best defence.";
        canvas.paragraphs(words, &[Tone::Plain.says(about)]);
        self.list.view(canvas, list, &Vec::from_iter((1..=LONGEST_WIN).map(row)));
    }
}

struct Puzzle {
    index: usize,
    game: Game,
    table: Table,
    /// The defence to the last move, and whether that move still wins in time.
    judging: Option<Task<(Option<Hole>, bool)>>,
    hinting: Option<Task<Vec<Hole>>>,
    has_failed: bool,
    was_helped: bool,
}

impl Puzzle {
    fn new(index: usize) -> Puzzle {
        let puzzles::Puzzle { rules, position, .. } = PUZZLES[index];
        let game = Game::from_position(rules, position);
        Puzzle {
            index,
            game,
            table: Table::new(&position),
            judging: None,
            hinting: None,
            has_failed: false,
            was_helped: false,
        }
    }

    fn moves_left(&self) -> u32 {
        PUZZLES[self.index].win_in - self.game.moves().len().div_ceil(2) as u32
    }

    fn is_won(&self) -> bool {
        self.game.outcome().and_then(|outcome| outcome.winner()) == Some(self.game.start().turn())
    }

    fn awaits_move(&self) -> bool {
        self.judging.is_none() && !self.has_failed && !self.is_won()
    }

    fn play(&mut self, hole: Hole, cx: &Context) {
        self.hinting = None;
        _ = self.game.play(hole);
        self.game
            .last_story()
            .into_iter()
            .for_each(|story| self.table.show(story, cx.settings.speed));
    }

    fn attempt(&mut self, hole: Hole, cx: &mut Context) {
        self.play(hole, cx);
        let (rules, position, left) =
            (*self.game.rules(), *self.game.position(), self.moves_left());
        if !self.is_won() {
            let judge = move || {
                (
                    puzzles::best_defence(&rules, &position, left),
                    puzzles::loses_within(&rules, &position, left),
                )
            };
            self.judging = Some(cx.workers.start(move |_, answer| answer(judge())));
        } else if !self.was_helped {
            cx.achieve(&Achievement::Puzzle(PUZZLES[self.index].id));
        }
    }

    /// Back to before the solver's last move.
    fn undo(&mut self) {
        while self.game.undo().is_some_and(|hole| hole.owner() != self.game.start().turn()) {}
        (self.judging, self.hinting, self.has_failed) = (None, None, false);
        self.table.begin_turn(self.game.position());
    }

    fn task(&self) -> crate::tui::canvas::Message {
        match self.moves_left() {
            _ if self.is_won() && self.was_helped => {
                Tone::Good.says("Won, with a hint. Solve it alone another time for it to count.")
            }
            _ if self.is_won() => Tone::Good.says("✓ Solved: North has no move left."),
            0 if self.has_failed => Tone::Bad.says("North could still move, so that did not win."),
            left if self.has_failed => Tone::Bad.says(format!(
                "After that reply there is no win in {}.",
                counted(left, "more move")
            )),
            _ if self.judging.is_some() => Tone::Faint.says("North is thinking…"),
            1 => Tone::Strong.says("Win now: leave North no hole with two stones."),
            left if self.game.moves().is_empty() => Tone::Strong
                .says(format!("South to play, and win in {left} moves whatever North does.")),
            left => Tone::Good.says(format!("Right so far. Now win in {left} moves.")),
        }
    }

    /// Wins in one would be given away by the preview.
    fn aids(&self, cx: &Context) -> Aids {
        Aids { preview: cx.settings.preview && PUZZLES[self.index].win_in > 1, threats: false }
    }
}

impl Screen for Puzzle {
    fn title(&self) -> String {
        format!(
            "Puzzle {} · {} · win in {}",
            self.index + 1,
            self.game.rules(),
            PUZZLES[self.index].win_in
        )
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let select =
            Offer(&[Action::Select], if self.has_failed { "try again" } else { "next puzzle" });
        let first = if self.awaits_move() {
            &[CHOOSING[0], CHOOSING[1], Offer(&[Action::Hint], "show me")][..]
        } else {
            &[select]
        };
        let preview = Offer(&[Action::Preview], "preview").when(PUZZLES[self.index].win_in > 1);
        let rest = [
            Offer(&[Action::Next], "skip"),
            BACK,
            Offer(&[Action::Previous], "previous puzzle"),
            Offer(&[Action::Undo], "undo"),
            AGAIN,
            FLIP,
            SETTINGS,
        ];
        [first, &rest, preview.as_slice(), &ALSO_CHOOSING].concat()
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let input = self.table.filter(input, cx)?;
        if self.awaits_move()
            && let Some(hole) = self.table.choose(&input, self.game.position(), cx)
        {
            self.attempt(hole, cx);
            return None;
        }
        let goes_on =
            matches!(input, Input::Action(Action::Select) | Input::Click(Target::Hole(_)));
        match input {
            _ if goes_on && self.has_failed || input == Input::Action(Action::Undo) => self.undo(),
            _ if goes_on && self.is_won() || input == Input::Action(Action::Next) => {
                *self = Puzzle::new((self.index + 1) % PUZZLES.len())
            }
            Input::Action(Action::Previous) => *self = Puzzle::new(self.index.saturating_sub(1)),
            Input::Action(Action::Again) => self.table.show_again(self.game.last_story()),
            Input::Action(Action::Preview) => cx.change(Setting::Preview, 1),
            Input::Action(Action::Hint) if self.awaits_move() => {
                let (rules, position, left) =
                    (*self.game.rules(), *self.game.position(), self.moves_left());
                self.hinting = Some(cx.workers.start(move |_, answer| {
                    answer(puzzles::winning_moves(&rules, &position, left))
                }));
            }
            _ => {}
        }
        if let Some(&[hole, ..]) = finished(&mut self.hinting).as_deref() {
            (self.table.cursor, self.was_helped) = (hole, true);
            cx.tell(format!("Play {hole}."));
        }
        if !self.table.is_moving()
            && let Some((defence, still_wins)) = finished(&mut self.judging)
        {
            self.has_failed = !still_wins;
            defence.into_iter().for_each(|hole| self.play(hole, cx));
        }
        usual(&input)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (game, details) =
            (&self.game, Details { names: [Some("you".into()), None], ..Details::default() });
        let shown = self.table.moving_scene().unwrap_or_else(|| {
            let last = game.last_story();
            let told = last.as_ref().map(|story| {
                Tone::Plain.says(narration::played(story, &story.hole.owner().to_string()))
            });
            let (scene, words) = match self.awaits_move() {
                true => {
                    self.table.choosing_scene(game.rules(), *game.position(), last, self.aids(cx))
                }
                false => (self.table.still_scene(*game.position(), last), Vec::new()),
            };
            (scene, told.into_iter().chain(words).chain([self.task()]).collect())
        });
        let panel =
            Some(Panel::Moves { game, current: game.moves().len().checked_sub(1), review: None });
        Stage {
            panel,
            status: if self.awaits_move() { "to move" } else { "" }.into(),
            ..Stage::new(shown, &details)
        }
        .draw(canvas, area);
    }

    fn pace(&self) -> Option<Duration> {
        self.table.pace()
    }
}
