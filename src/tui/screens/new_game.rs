//! Choosing a board and its players.

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, Screen, board_over_form, editor::Editor, open, play::Play, usual};
use crate::{
    bot::{Player, Strength},
    game::Game,
    record::tidied,
    rules::{Adjustments, HOLES, Position, Rules, Side, Variant},
    sitting::Sitting,
    store::saving::Autosave,
    tui::{
        board::Scene,
        canvas::{Canvas, Tone, centre},
        context::Context,
        input::Input,
        keys::{Action, LEFT_RIGHT, Offer},
        list::{self, Choice, List, Row, cycled},
    },
};

const LONGEST_NAMES: usize = 120;

pub struct NewGame {
    list: List,
    rules: Rules,
    start: Start,
    players: [Player; 2],
    names: [String; 2],
}

enum Start {
    Usual,
    SetUp(Position),
    /// The beginning of another game, whose rules stand.
    Borrowed(Box<Game>),
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Play,
    Variant,
    Holes,
    Player(Side),
    Name(Side),
    SetUp,
}

impl NewGame {
    pub fn new(rules: Rules) -> NewGame {
        NewGame {
            list: List::default(),
            rules,
            start: Start::Usual,
            players: Default::default(),
            names: Default::default(),
        }
    }

    /// Goes on from where `game` stands, as a new game, with `opponent` against the side to move.
    pub fn playing_on(game: Game, opponent: Strength) -> NewGame {
        let mut form = NewGame::new(*game.rules());
        form.players[game.position().turn().opponent().index()] = Player::Bot(opponent);
        NewGame { start: Start::Borrowed(Box::new(game)), ..form }
    }

    fn fields(&self) -> Vec<Field> {
        let applies = |field: &Field| match field {
            Field::Variant | Field::SetUp => !matches!(self.start, Start::Borrowed(_)),
            Field::Holes => matches!(self.start, Start::Usual),
            Field::Name(side) => self.players[side.index()] == Player::Human,
            Field::Play | Field::Player(_) => true,
        };
        let sides =
            Side::BOTH.into_iter().flat_map(|side| [Field::Player(side), Field::Name(side)]);
        [Field::Play, Field::Variant, Field::Holes]
            .into_iter()
            .chain(sides)
            .chain([Field::SetUp])
            .filter(applies)
            .collect()
    }

    fn field(&self) -> Field {
        self.fields().get(self.list.selected).copied().unwrap_or(Field::Play)
    }

    fn game(&self) -> Game {
        match &self.start {
            Start::Usual => Game::new(self.rules),
            Start::SetUp(position) => Game::from_position(self.rules, *position),
            Start::Borrowed(game) => (**game).clone(),
        }
    }

    fn position(&self) -> Position {
        match &self.start {
            Start::Usual => Position::start(&self.rules),
            Start::SetUp(position) => *position,
            Start::Borrowed(game) => *game.position(),
        }
    }

    fn step(&mut self, field: Field, step: isize) {
        match field {
            Field::Variant => {
                let variant = cycled(&Variant::ALL, &self.rules.variant(), step);
                // A row length that the player chose is kept.
                let is_usual = self.rules.holes() == Rules::new(self.rules.variant()).holes();
                self.rules = if is_usual {
                    Rules::new(variant)
                } else {
                    Rules::new(variant).fitted_to(self.rules.holes())
                };
            }
            Field::Holes => {
                let holes = cycled(&Vec::from_iter(HOLES.step_by(2)), &self.rules.holes(), step);
                let kept = Adjustments { holes: Some(holes), ..self.rules.adjustments() };
                self.rules = kept.rules().unwrap_or(self.rules.fitted_to(holes));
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
            cx.warn(format!(
                "{} has no move in this position: it needs a hole with two stones.",
                game.position().turn()
            ));
            return None;
        }
        if matches!(self.start, Start::Usual) {
            cx.rules = self.rules;
        }
        let name = |side: Side| {
            tidied(&self.names[side.index()])
                .filter(|_| self.players[side.index()] == Player::Human)
        };
        let sitting =
            Sitting::new(game, self.players.clone(), Side::BOTH.map(name), fastrand::u64(..));
        Some(Effect::Replace(Box::new(Play::new(sitting, Autosave::default(), cx))))
    }

    fn row(&self, field: Field) -> Row {
        match field {
            Field::Play => {
                Row::item("Start the game", self.rules.fitted_to(self.position().holes()))
            }
            Field::Variant => Row::choice("Rules", self.rules.variant().title()),
            Field::Holes => Row::choice("Holes in a row", self.rules.holes()),
            Field::Player(side) => Row::choice(side, &self.players[side.index()]),
            Field::Name(side) => Row::text("  name", &self.names[side.index()], "optional"),
            Field::SetUp => Row::item(
                "Set up a position",
                if matches!(self.start, Start::Usual) { "" } else { "as shown" },
            ),
        }
    }

    fn advice(&self) -> String {
        match self.field() {
            Field::Variant => self.rules.variant().in_brief().into(),
            Field::Holes => "Two people usually play on 8 to 16, and teams on up to 32.".into(),
            Field::Player(side) => match self.players[side.index()] {
                Player::Bot(bot) => format!("{bot} {}.", bot.in_brief()),
                _ => "A person at this keyboard.".into(),
            },
            Field::Name(_) => "For a team, put commas between the names. They move in turn.".into(),
            Field::SetUp => "Copy a position from a wooden board, or invent one.".into(),
            Field::Play if matches!(self.start, Start::Borrowed(_)) => {
                "This starts a new game. The original stays as it is.".into()
            }
            Field::Play => format!("{} moves first.", self.position().turn()),
        }
    }
}

impl Screen for NewGame {
    fn title(&self) -> String {
        if matches!(self.start, Start::Borrowed(_)) { "Play from here" } else { "New game" }.into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let select =
            Offer(&[Action::Select], if self.field() == Field::SetUp { "set up" } else { "start" });
        let change = Offer(LEFT_RIGHT, "change")
            .when(matches!(self.field(), Field::Variant | Field::Holes | Field::Player(_)));
        [Some(select), Some(PICK), change, Some(BACK)].into_iter().flatten().collect()
    }

    fn takes_text(&self) -> bool {
        matches!(self.field(), Field::Name(_))
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Field::Name(side) = self.field() {
            list::edit(&mut self.names[side.index()], &input, LONGEST_NAMES);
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
                open(Editor::new(self.rules, self.position()))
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
            _ => usual(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let [board, list, advice] = board_over_form(area);
        Scene::of(self.position()).picture(canvas, board);
        let fields = Vec::from_iter(self.fields().into_iter().map(|field| self.row(field)));
        self.list.view(canvas, centre(list, 50, list.height), &fields);
        canvas.centred(advice, &Tone::Plain.says(self.advice()));
    }
}
