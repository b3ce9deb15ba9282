//! The Practice screen: a form for the next practice game, above the ladder of bots.

use hus_language::{messages, t};
use hus_record::{PlayerKind, Record};
use hus_rules::{Side, Strength};
use hus_table::{
    PracticeGame, PracticePlan, Table,
    coach::{
        lessons::StepId,
        next_step::NextStep,
        practice::Uncounted,
        puzzles::{Change, Collection, PuzzleSession},
    },
    opening::Opening,
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::{
    form::{with_next_row_length, with_next_variant},
    screen::{Screen, close_on_back},
};
use crate::{
    store::{
        library::{self, Lately},
        mistakes,
        progress::Achievement,
        settings::cycled,
    },
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, PICK, Target},
        model::{Context, Effect, Route, Task, finished, open},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            ladder::{self, LADDER_LINES},
            list::{Choice, List, Row},
        },
    },
    wording::{self, names, practice as words},
};

const WIDEST: u16 = 110;
const FORM_LINES: u16 = Field::VARIANTS.len() as u16;
const ADVICE_LINES: u16 = 3;
/// The full height, with a blank line after the form.
const ALL_LINES: u16 = FORM_LINES + 1 + ADVICE_LINES + LADDER_LINES;

pub struct Practice {
    list: List,
    plan: PracticePlan,
    /// The latest practice game that was left unfinished.
    unfinished: Option<Record>,
    /// The task that reviews the latest games, for the mistakes that decide what to do next.
    gathering: Option<Task<Vec<Change>>>,
}

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Field {
    /// Listed only if there is an unfinished game.
    Resume,
    Play,
    ToDo,
    Opponent,
    Variant,
    Holes,
    Side,
    Opening,
}

impl Practice {
    pub fn new(cx: &Context) -> Practice {
        let plan = PracticePlan::on(cx.rules);
        Practice { list: List::default(), plan, unfinished: None, gathering: None }
    }

    fn fields(&self) -> &'static [Field] {
        &Field::VARIANTS[usize::from(self.unfinished.is_none())..]
    }

    fn field(&self) -> Field {
        self.fields()[self.list.selected]
    }

    fn game(&self, cx: &Context) -> PracticeGame {
        self.plan.game(cx.progress.next_game())
    }

    /// Chooses the opponent. Choosing the suggested bot clears `plan.bot`, so that later games
    /// follow the ladder's suggestion.
    fn choose(&mut self, bot: Strength, cx: &Context) {
        self.plan.bot = Some(bot).filter(|&bot| bot != cx.progress.ladder.suggestion());
    }

    /// Returns the side that the player gets without choosing one, if the other is proved lost.
    fn winning_side(&self, cx: &Context) -> Option<Side> {
        let game = PracticePlan { side: None, ..self.plan }.game(cx.progress.next_game());
        PracticeGame { side: game.side.opponent(), ..game }.is_lost().then_some(game.side)
    }

    fn step(&mut self, step: isize, cx: &Context) {
        let PracticeGame { bot, side, rules, opening } = self.game(cx);
        match self.field() {
            Field::Resume | Field::Play | Field::ToDo | Field::Opponent => {
                self.choose(cycled(&Strength::ALL, &bot, step), cx)
            }
            Field::Variant => self.plan.rules = with_next_variant(self.plan.rules, step),
            Field::Holes => {
                (self.plan.rules, self.plan.keeps_holes) = (with_next_row_length(rules, step), true)
            }
            Field::Side => {
                let sides = [None, Some(Side::South), Some(Side::North)];
                self.plan.side = match self.winning_side(cx) {
                    // The winning side is not offered twice, so that each press changes the side.
                    Some(winner) => Some(side.opponent()).filter(|&other| other != winner),
                    None => cycled(&sides, &self.plan.side, step),
                }
            }
            Field::Opening => {
                self.plan.opening = Some(cycled(&Opening::all_that_suit(&rules), &opening, step))
            }
        }
    }

    fn begin(&self, cx: &mut Context) -> Option<Effect> {
        cx.choose_rules(self.plan.rules);
        let (plan, game, today, seed) = (self.plan, self.game(cx), cx.today(), fastrand::u64(..));
        Some(Effect::Wait(cx.tasks.think(move |_| {
            let table = Table::practice(plan, game, game.deal(seed), seed).on(today);
            Ok(Effect::Open(Route::new_game(table)))
        })))
    }

    fn row(&self, field: Field, cx: &Context) -> Row<'_> {
        let game @ PracticeGame { bot, side, rules, opening } = self.game(cx);
        match field {
            Field::Resume => {
                let record = self.unfinished.as_ref().expect("Resume is listed only with a game");
                Row::item(
                    t!(practice_resume),
                    words::unfinished_game(&record.details, record.length()),
                )
            }
            Field::Play => Row::item(t!(new_game_start), words::planned_game(game)),
            Field::ToDo => Row::item(
                t!(practice_to_do),
                match next_step(cx) {
                    _ if self.gathering.is_some() => t!(practice_looking_for_mistakes).into(),
                    Some(step) => words::next_step(step),
                    None => t!(practice_just_play).into(),
                },
            ),
            Field::Opponent => Row::choice(t!(practice_opponent), names::bot_name(bot))
                .noted(words::score(&cx.progress.ladder.results(bot))),
            Field::Variant => Row::choice(t!(new_game_rules), rules.variant()),
            Field::Holes => Row::choice(t!(new_game_holes), rules.holes().to_string()),
            Field::Side if self.plan.side.is_some() => Row::choice(t!(practice_your_side), side),
            Field::Side if self.winning_side(cx).is_some() => {
                Row::choice(t!(practice_your_side), side).noted(t!(practice_winning_side).into())
            }
            Field::Side => Row::choice(t!(practice_your_side), t!(practice_by_turns, side)),
            Field::Opening if opening == Opening::Fair => {
                Row::choice(t!(new_game_opening), opening)
                    .noted(t!(practice_opening_is_played).into())
            }
            Field::Opening => Row::choice(t!(new_game_opening), opening),
        }
    }

    /// Returns the lines under the form: an explanation of the selected field, how to climb the
    /// ladder or why this game will not count, and a warning if the player's side is proved to
    /// lose.
    fn advice(&self, cx: &Context) -> Vec<Message> {
        let game = self.game(cx);
        let about = match self.field() {
            Field::Resume => t!(practice_about_resume).into(),
            Field::Play | Field::Opponent => names::about_bot(game.bot).into(),
            Field::ToDo => next_step(cx).map(words::about_next_step).unwrap_or_default(),
            Field::Variant => wording::game::about_rules(&game.rules),
            Field::Holes => t!(new_game_about_holes).into(),
            Field::Side => t!(practice_about_side).into(),
            Field::Opening => wording::game::about_opening(game.opening),
        };
        let mut lines = vec![Tone::Plain.says(about)];
        lines.push(match Uncounted::of(game.rules.holes(), false) {
            Some(why) => Tone::Accent.says(words::uncounted(why)),
            None => Tone::Faint.says(t!(practice_how_to_climb)),
        });
        if game.is_lost() {
            lines.push(Tone::Accent.says(t!(practice_lost_seat, side = game.side)));
        }
        lines
    }

    /// Reads the saved games again, which may have changed while another screen was on top. Keys
    /// wait for the unfinished game, so that an early Enter finds the cursor in its place.
    fn refresh(&mut self, cx: &mut Context) -> Option<Effect> {
        let history = cx.progress.puzzles.clone();
        self.gathering =
            Some(cx.tasks.read(move |home, stop| mistakes::gather(home, &history, stop)));
        cx.after_files(|home, stop| {
            let unfinished = library::latest_practice(home, stop)?.map(|(record, _)| record);
            Ok(Effect::Reply(Input::Lately(Box::new(Lately { last: None, unfinished }))))
        })
    }
}

fn next_step(cx: &Context) -> Option<NextStep> {
    NextStep::of(&cx.progress.puzzles, &cx.progress.lessons, cx.today())
}

fn take_next_step(cx: &Context) -> Option<Effect> {
    let collection = match next_step(cx)? {
        NextStep::Lesson { principle, .. } => {
            return open(Route::OneLesson(StepId::teaching(principle)));
        }
        NextStep::Retry { .. } => Collection::Mistakes,
        NextStep::Counting => Collection::Counting,
    };
    open(Route::Puzzle(PuzzleSession::begin(collection, &cx.progress.puzzles, cx.today())?))
}

fn resume(cx: &mut Context) -> Option<Effect> {
    cx.after_files(|home, stop| {
        Ok(match library::latest_practice(home, stop)? {
            Some((record, file)) => Effect::Open(Route::resumed_game(&record, file)),
            None => Effect::Reply(Input::Shown),
        })
    })
}

impl Screen for Practice {
    fn title(&self) -> String {
        t!(practice_title).into()
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let (select, change) = match self.field() {
            Field::Resume => (messages::key_resume, messages::key_opponent),
            Field::ToDo if next_step(cx).is_some() => (messages::key_begin, messages::key_opponent),
            Field::Play | Field::ToDo => (messages::key_play, messages::key_opponent),
            _ => (messages::key_play, messages::key_change),
        };
        vec![KeyHint::new(&[Action::Select], select), PICK, KeyHint::new(LEFT_RIGHT, change), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        for change in finished(&mut self.gathering).unwrap_or_default() {
            cx.achieve(Achievement::Puzzle(change));
        }
        match input {
            Input::Shown => return self.refresh(cx),
            Input::Hidden => self.gathering = None,
            Input::Lately(ref lately) if lately.unfinished != self.unfinished => {
                (self.unfinished, self.list) = (lately.unfinished.clone(), List::default())
            }
            Input::Click(Target::Bot(bot)) => self.choose(bot, cx),
            _ => {}
        }
        match (self.list.update(&input, self.fields().len()), self.field()) {
            (Some(Choice::Chosen(_)), Field::Resume) => resume(cx),
            (Some(Choice::Chosen(_)), Field::ToDo) if self.gathering.is_some() => None,
            (Some(Choice::Chosen(_)), Field::ToDo) => take_next_step(cx).or_else(|| self.begin(cx)),
            (Some(Choice::Chosen(_)), field)
                if field == Field::Play || input == Input::Action(Action::Select) =>
            {
                self.begin(cx)
            }
            (Some(Choice::Stepped(_, step)), _) => {
                self.step(step, cx);
                None
            }
            _ => close_on_back(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let game = self.game(cx);
        let [board, under] = Layout::vertical([Fill(1), Length(ALL_LINES)])
            .spacing(1)
            .vertical_margin(1)
            .areas(area);
        let mut scene = Scene::of(game.opening.start(&game.rules));
        scene.flipped = game.side == Side::North;
        if let Some(record) = self.unfinished.as_ref().filter(|_| self.field() == Field::Resume) {
            scene = Scene::of(*record.end());
            scene.flipped = record.details.player(Side::North) == PlayerKind::Human;
        }
        let layout = scene.picture_layout(board).filter(|layout| layout.pit.1 > 1);
        if let Some(layout) = &layout {
            scene.draw(canvas, layout);
        }
        let area = middle(
            if layout.is_some() { under } else { area },
            WIDEST.min(area.width - 2),
            ALL_LINES,
        );
        let rows = Vec::from_iter(self.fields().iter().map(|&field| self.row(field, cx)));
        // Without the row for an unfinished game, a blank line stands in its place.
        let is_whole = area.height == ALL_LINES;
        let heights =
            [u16::from(is_whole && self.unfinished.is_none()), rows.len() as u16, is_whole.into()];
        let [_, form, _, rest] =
            Layout::vertical(heights.map(Length).into_iter().chain([Fill(1)])).areas(area);
        self.list.view(canvas, form, &rows);
        // In a short window the ladder is left out.
        if !is_whole {
            return canvas.paragraphs(rest, &self.advice(cx));
        }
        let [advice, rungs] = Layout::vertical([ADVICE_LINES, LADDER_LINES]).areas(rest);
        canvas.paragraphs(advice, &self.advice(cx));
        ladder::draw(canvas, rungs, &cx.progress.ladder, game.bot);
    }
}
