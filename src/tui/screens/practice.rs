//! The Practice screen: a form for the next practice game, above the ladder of bots.

use hus_rules::{Side, Strength};
use hus_table::{
    PracticePlan, Table,
    coach::practice::{NextGame, Uncounted},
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
    store::settings::cycled,
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, PICK, Target},
        model::{Context, Effect, Route, open},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            ladder::{LADDER_LINES, Ladder},
            list::{Choice, List, Row},
        },
    },
    wording::{self, keys, names, practice as words, screens::new_game},
};

const WIDEST: u16 = 110;
const FORM_LINES: u16 = Field::VARIANTS.len() as u16;
const ADVICE_LINES: u16 = 3;
/// The full height. The extra three lines are two blank ones and the ladder's legend.
const ALL_LINES: u16 = FORM_LINES + ADVICE_LINES + LADDER_LINES + 3;

pub struct Practice {
    list: List,
    plan: PracticePlan,
}

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Field {
    Play,
    Opponent,
    Variant,
    Holes,
    Side,
    Opening,
}

impl Practice {
    pub fn new(cx: &Context) -> Practice {
        Practice { list: List::default(), plan: PracticePlan::on(cx.rules) }
    }

    fn field(&self) -> Field {
        Field::VARIANTS[self.list.selected]
    }

    fn next_game(&self, cx: &Context) -> NextGame {
        self.plan.applied_to(cx.progress.next_game())
    }

    /// Chooses the opponent. Choosing the suggested bot clears `plan.bot`, so that later games
    /// follow the ladder's suggestion.
    fn choose(&mut self, bot: Strength, cx: &Context) {
        self.plan.bot = Some(bot).filter(|&bot| bot != cx.progress.suggestion());
    }

    fn step(&mut self, step: isize, cx: &Context) {
        let PracticePlan { rules, opening, side, .. } = self.plan;
        match self.field() {
            Field::Play | Field::Opponent => {
                self.choose(cycled(&Strength::ALL, &self.next_game(cx).bot, step), cx)
            }
            Field::Variant => self.plan.rules = with_next_variant(rules, step),
            Field::Holes => self.plan.rules = with_next_row_length(rules, step),
            Field::Side => {
                self.plan.side = cycled(&[None, Some(Side::South), Some(Side::North)], &side, step)
            }
            Field::Opening => {
                self.plan.opening = cycled(&Opening::all_that_suit(&rules), &opening, step)
            }
        }
        if !self.plan.opening.suits(&self.plan.rules) {
            self.plan.opening = Opening::Fair;
        }
    }

    fn begin(&self, cx: &mut Context) -> Option<Effect> {
        cx.choose_rules(self.plan.rules);
        let (next, seed) = (cx.progress.next_game(), fastrand::u64(..));
        let dealt = self.plan.opening.deal(self.plan.rules, seed);
        open(Route::new_game(Table::practice(self.plan, next, dealt, seed).on(cx.today())))
    }

    fn row(&self, field: Field, cx: &Context) -> Row<'_> {
        let (PracticePlan { rules, opening, side, .. }, next) = (self.plan, self.next_game(cx));
        match field {
            Field::Play => Row::item(new_game::START, words::next_game(next)),
            Field::Opponent => Row::choice(words::OPPONENT, names::bot_name(next.bot))
                .noted(words::score(&cx.progress.results(next.bot))),
            Field::Variant => Row::choice(new_game::RULES, rules.variant().title()),
            Field::Holes => Row::choice(new_game::HOLES, rules.holes()),
            Field::Side if side.is_some() => Row::choice(words::YOUR_SIDE, next.side),
            Field::Side => Row::choice(words::YOUR_SIDE, words::by_turns(next.side)),
            Field::Opening if opening == Opening::Fair => {
                Row::choice(new_game::OPENING, opening).noted(words::OPENING_IS_PLAYED.into())
            }
            Field::Opening => Row::choice(new_game::OPENING, opening),
        }
    }

    /// Returns the lines under the form: an explanation of the selected field, how to climb the
    /// ladder or why this game will not count, and a warning if the player's side is proved to
    /// lose.
    fn advice(&self, next: NextGame) -> Vec<Message> {
        let about = match self.field() {
            Field::Play | Field::Opponent => names::about_bot(next.bot),
            Field::Variant => wording::game::about_rules(&self.plan.rules),
            Field::Holes => new_game::ABOUT_HOLES.into(),
            Field::Side => words::ABOUT_SIDE.into(),
            Field::Opening => wording::game::about_opening(self.plan.opening),
        };
        let mut lines = vec![Tone::Plain.says(about)];
        lines.push(match Uncounted::of(self.plan.rules.holes(), false) {
            Some(why) => Tone::Accent.says(words::uncounted(why)),
            None => Tone::Faint.says(words::HOW_TO_CLIMB),
        });
        if self.plan.is_lost_for(next.side) {
            lines.push(Tone::Accent.says(words::lost_seat(next.side)));
        }
        lines
    }
}

impl Screen for Practice {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let change = if self.field() == Field::Play { keys::OPPONENT } else { keys::CHANGE };
        vec![
            KeyHint::new(&[Action::Select], keys::PLAY),
            PICK,
            KeyHint::new(LEFT_RIGHT, change),
            BACK,
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Input::Click(Target::Bot(bot)) = input {
            self.choose(bot, cx);
        }
        match self.list.update(&input, Field::VARIANTS.len()) {
            Some(Choice::Chosen(_))
                if self.field() == Field::Play || input == Input::Action(Action::Select) =>
            {
                self.begin(cx)
            }
            Some(Choice::Stepped(_, step)) => {
                self.step(step, cx);
                None
            }
            _ => close_on_back(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let next = self.next_game(cx);
        let [board, under] =
            Layout::vertical([Fill(1), Length(ALL_LINES)]).vertical_margin(1).areas(area);
        let mut scene = Scene::of(self.plan.opening.start(&self.plan.rules));
        scene.flipped = next.side == Side::North;
        let layout = scene.picture_layout(board).filter(|layout| layout.pit.1 > 1);
        if let Some(layout) = &layout {
            scene.draw(canvas, layout);
        }
        let area = middle(
            if layout.is_some() { under } else { area },
            WIDEST.min(area.width - 2),
            ALL_LINES,
        );
        let gap = Length(u16::from(area.height == ALL_LINES));
        let [_, form, _, rest] =
            Layout::vertical([gap, Length(FORM_LINES), gap, Fill(1)]).areas(area);
        let rows = Vec::from_iter(Field::VARIANTS.iter().map(|&field| self.row(field, cx)));
        self.list.view(canvas, form, &rows);
        // In a short window the ladder is left out.
        if area.height < ALL_LINES {
            return canvas.paragraphs(rest, &self.advice(next));
        }
        let [advice, ladder, legend] =
            Layout::vertical([ADVICE_LINES, LADDER_LINES, 1]).areas(rest);
        canvas.paragraphs(advice, &self.advice(next));
        Ladder { progress: &cx.progress, chosen: next.bot }.draw(canvas, ladder);
        if !cx.progress.history().is_empty() {
            let words = Tone::Faint.says(words::LEGEND);
            let [_, legend] = Layout::horizontal([Fill(1), Length(words.width())]).areas(legend);
            canvas.write(legend, &words);
        }
    }
}
