//! Choosing a board and its players.

use ratatui::layout::{Constraint::Length, Rect};

use super::{
    form::{board_over_form, with_next_row_length, with_next_variant},
    screen::{Screen, handle_common_keys},
};
use crate::{
    bot::Strength,
    cycle::cycled,
    engine::proof::book,
    game::Game,
    player::Player,
    record::Team,
    rules::{Position, Rules, Side},
    session::Opening,
    tui::{
        input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, Letters, PICK},
        model::{Beginning, Context, Effect, Route, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
            text_field::TextField,
        },
    },
    wording::{self, keys, screens::new_game as words},
};

const FORM_WIDTH: u16 = 50;
const MOST_FIELDS: u16 = 9;
const LONGEST_NAMES: usize = 120;

pub struct NewGame {
    list: List,
    rules: Rules,
    start: Start,
    /// Used only with the usual start.
    opening: Opening,
    players: [Player; 2],
    names: [TextField; 2],
}

enum Start {
    Usual,
    SetUp(Position),
    /// The beginning of another game, whose rules stand.
    PlayingOn(Box<Beginning>),
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Play,
    Variant,
    Holes,
    Player(Side),
    Name(Side),
    Opening,
    SetUp,
}

impl NewGame {
    pub fn new(rules: Rules) -> NewGame {
        NewGame {
            list: List::default(),
            rules,
            start: Start::Usual,
            opening: Opening::Usual,
            players: Default::default(),
            names: Side::BOTH.map(|_| TextField::new("", LONGEST_NAMES)),
        }
    }

    /// Goes on from where `original` stands, as a new game, with `opponent` against the side to move.
    pub fn playing_on(original: Box<Beginning>, opponent: Strength) -> NewGame {
        let game = &original.game;
        let mut form = NewGame::new(*game.rules());
        form.players[game.position().turn().opponent().index()] = Player::Bot(opponent);
        NewGame { start: Start::PlayingOn(original), ..form }
    }

    fn fields(&self) -> Vec<Field> {
        let applies = |field: &Field| match field {
            Field::Variant | Field::SetUp => !matches!(self.start, Start::PlayingOn(_)),
            Field::Holes | Field::Opening => matches!(self.start, Start::Usual),
            Field::Name(side) => self.players[side.index()] == Player::Human,
            Field::Play | Field::Player(_) => true,
        };
        let sides =
            Side::BOTH.into_iter().flat_map(|side| [Field::Player(side), Field::Name(side)]);
        [Field::Play, Field::Variant, Field::Holes]
            .into_iter()
            .chain(sides)
            .chain([Field::Opening, Field::SetUp])
            .filter(applies)
            .collect()
    }

    fn field(&self) -> Field {
        self.fields().get(self.list.selected).copied().unwrap_or(Field::Play)
    }

    fn game(&self) -> Game {
        match &self.start {
            Start::Usual => self.opening.deal(self.rules, fastrand::u64(..)),
            Start::SetUp(position) => Game::from_position(self.rules, *position),
            Start::PlayingOn(original) => original.game.clone(),
        }
    }

    fn position(&self) -> Position {
        match &self.start {
            Start::Usual => Position::start(&self.rules),
            Start::SetUp(position) => *position,
            Start::PlayingOn(original) => *original.game.position(),
        }
    }

    fn step(&mut self, field: Field, step: isize) {
        match field {
            Field::Variant => self.rules = with_next_variant(self.rules, step),
            Field::Holes => self.rules = with_next_row_length(self.rules, step),
            Field::Opening => {
                self.opening = cycled(&Opening::all_that_suit(&self.rules), &self.opening, step)
            }
            Field::Player(side) => {
                let players = Vec::from_iter(
                    [Player::Human].into_iter().chain(Strength::ALL.map(Player::Bot)),
                );
                self.players[side.index()] = cycled(&players, &self.players[side.index()], step);
            }
            Field::Play | Field::Name(_) | Field::SetUp => {}
        }
    }

    fn begin(&self, cx: &mut Context) -> Option<Effect> {
        let game = self.game();
        if game.outcome().is_some() {
            cx.warn(words::has_no_move(game.position().turn()));
            return None;
        }
        if matches!(self.start, Start::Usual) {
            cx.rules = self.rules;
        }
        let name = |side: Side| {
            Team::named(self.names[side.index()].text())
                .filter(|_| self.players[side.index()] == Player::Human)
        };
        let mut session = cx.new_session(game, self.players.clone(), Side::BOTH.map(name));
        if let Start::PlayingOn(original) = &self.start {
            session.take_over_from(&original.details);
        }
        Some(Effect::Replace(Route::new_game(session)))
    }

    fn row(&self, field: Field) -> Row<'_> {
        match field {
            Field::Play => Row::item(words::START, self.rules.fitted_to(self.position().holes())),
            Field::Variant => Row::choice(words::RULES, self.rules.variant().title()),
            Field::Holes => Row::choice(words::HOLES, self.rules.holes()),
            Field::Opening => {
                let note = self.favoured_side().map(words::favours).unwrap_or_default();
                Row::choice(words::OPENING, self.opening).noted(note)
            }
            Field::Player(side) => match &self.players[side.index()] {
                Player::Bot(bot) => Row::choice(side, wording::names::bot_title(*bot)),
                player => Row::choice(side, player),
            },
            Field::Name(side) => Row::text(words::NAME, &self.names[side.index()], words::OPTIONAL),
            Field::SetUp if matches!(self.start, Start::Usual) => Row::item(words::SET_UP, ""),
            Field::SetUp => Row::item(words::SET_UP, words::AS_SHOWN),
        }
    }

    fn is_fair(&self) -> bool {
        matches!(self.start, Start::Usual) && self.opening == Opening::Fair
    }

    /// The side that is proved to win the game as it is set.
    fn favoured_side(&self) -> Option<Side> {
        book::winner(&self.rules).filter(|_| matches!(self.start, Start::Usual) && !self.is_fair())
    }

    fn advice(&self) -> String {
        match self.field() {
            Field::Variant => wording::game::about_variant(self.rules.variant()).into(),
            Field::Holes => words::ABOUT_HOLES.into(),
            Field::Player(side) => match self.players[side.index()] {
                Player::Bot(bot) => wording::names::about_bot(bot),
                _ => words::ABOUT_PERSON.into(),
            },
            Field::Name(_) => words::ABOUT_NAMES.into(),
            Field::SetUp => words::ABOUT_SET_UP.into(),
            Field::Play if matches!(self.start, Start::PlayingOn(_)) => {
                words::ORIGINAL_STAYS.into()
            }
            Field::Play | Field::Opening if let Some(winner) = self.favoured_side() => {
                wording::game::one_sided_start(winner)
            }
            Field::Opening => wording::game::about_opening(self.opening),
            Field::Play if self.is_fair() => wording::game::about_opening(self.opening),
            Field::Play => words::moves_first(self.position().turn()),
        }
    }
}

impl Screen for NewGame {
    fn title(&self) -> String {
        if matches!(self.start, Start::PlayingOn(_)) {
            words::TITLE_PLAYING_ON
        } else {
            words::TITLE
        }
        .into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let select = if self.field() == Field::SetUp { keys::SET_UP } else { keys::START };
        let is_choice = matches!(
            self.field(),
            Field::Variant | Field::Holes | Field::Player(_) | Field::Opening
        );
        let change = KeyHint::new(LEFT_RIGHT, keys::CHANGE).when(is_choice);
        vec![KeyHint::new(&[Action::Select], select), PICK, change, BACK]
    }

    fn letters(&self) -> Letters {
        if let Field::Name(_) = self.field() { Letters::Text } else { Letters::Keys }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Field::Name(side) = self.field()
            && self.names[side.index()].update(&input)
        {
            return None;
        }
        if let Input::Edited(position) = input {
            self.rules = self.rules.fitted_to(position.holes());
            self.start = if position == Position::start(&self.rules) {
                Start::Usual
            } else {
                Start::SetUp(position)
            };
            self.list = List::default();
        }
        match (self.list.update(&input, self.fields().len()), self.field()) {
            (Some(Choice::Chosen(_)), Field::SetUp) => {
                open(Route::Editor(self.rules, Box::new(self.position())))
            }
            (Some(Choice::Chosen(_)), field)
                if field == Field::Play || input == Input::Action(Action::Select) =>
            {
                self.begin(cx)
            }
            (Some(Choice::Stepped(_, step)), field) => {
                self.step(field, step);
                None
            }
            _ => handle_common_keys(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let [board, list, advice] = board_over_form(area, MOST_FIELDS);
        Scene::of(self.position()).picture(canvas, board);
        let fields = Vec::from_iter(self.fields().into_iter().map(|field| self.row(field)));
        self.list.view(canvas, list.centered_horizontally(Length(FORM_WIDTH)), &fields);
        canvas.centred(advice, &Tone::Plain.says(self.advice()));
    }
}
