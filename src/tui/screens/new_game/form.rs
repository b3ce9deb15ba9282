//! The state of the New game form, and starting the game that it describes.

use hus_language::t;
use hus_record::{Record, Team, TimeControl};
use hus_rules::{
    Adjustments, Direction, Game, NamaOpening, Position, Rules, Side, Strength, Variant,
};
use hus_table::{Table, opening::Opening, player::Player};

use crate::{
    store::{GameFile, HeadToHead, recent::Recent, settings::cycled},
    tui::{
        model::{Context, Effect, GamePrefix, Route, Setup, Task},
        screens::form::{with_next_row_length, with_next_variant},
        widgets::{list::List, name_field::NameField},
    },
};

const SERIES: [Option<u32>; 4] = [None, Some(3), Some(5), Some(7)];
const TRUCES: [u32; 3] = [0, 2, 4];
const CLOCKS: [Option<TimeControl>; 6] = [
    None,
    Some(TimeControl::new(1, 2)),
    Some(TimeControl::new(3, 2)),
    Some(TimeControl::new(5, 3)),
    Some(TimeControl::new(10, 5)),
    Some(TimeControl::new(20, 10)),
];

pub struct NewGame {
    pub(super) list: List,
    /// Whether the second page, with the rarely needed options, is shown.
    pub(super) shows_more: bool,
    pub(super) rules: Rules,
    pub(super) start: Start,
    /// `setup.opening` applies only with `Start::Usual`. `setup.names` is not kept up to date: the
    /// names are taken from `names` when the game begins.
    pub(super) setup: Setup,
    pub(super) names: [NameField; 2],
    pub(super) recent_names: Vec<Team>,
    pub(super) head_to_head: HeadToHead,
    pub(super) reading_head_to_head: Option<Task<HeadToHead>>,
    /// `Some` if the game is to be hosted for a guest.
    pub(super) inviting: Option<Inviting>,
}

/// The extra state of the form for a hosted game. The host's name is always in South's name field,
/// whichever `side` the host plays.
pub struct Inviting {
    pub side: Side,
    /// An unfinished hosted game, which the form offers to resume.
    pub unfinished: Option<Box<(Record, GameFile)>>,
}

pub enum Start {
    Usual,
    SetUp(Position),
    /// The first moves of another game. The new game continues from them, under the same rules.
    PlayingOn(Box<GamePrefix>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Play,
    HostAgain,
    HostSide,
    Variant,
    Holes,
    Player(Side),
    Name(Side),
    Opening,
    More,
    Series,
    Clock,
    Direction,
    SingleHole,
    OwnStones,
    Truce,
    SetUp,
}

pub const MAIN_PAGE: [Field; 9] = [
    Field::Play,
    Field::Variant,
    Field::Holes,
    Field::Player(Side::South),
    Field::Name(Side::South),
    Field::Player(Side::North),
    Field::Name(Side::North),
    Field::Opening,
    Field::More,
];
const INVITING_PAGE: [Field; 8] = [
    Field::HostAgain,
    Field::Play,
    Field::Variant,
    Field::Holes,
    Field::HostSide,
    Field::Name(Side::South),
    Field::Opening,
    Field::More,
];
const SECOND_PAGE: [Field; 8] = [
    Field::Play,
    Field::Series,
    Field::Clock,
    Field::Direction,
    Field::SingleHole,
    Field::OwnStones,
    Field::Truce,
    Field::SetUp,
];

impl NewGame {
    /// Fills in the form as it was when it last started a game in this run, or else with the rules
    /// and names of the recently saved games.
    pub fn new(recent: Recent, cx: &Context) -> NewGame {
        let rules = recent.rules.filter(|_| !cx.rules_are_chosen).unwrap_or(cx.rules);
        let from_saved_games = || Setup { names: recent.last_names, ..Setup::default() };
        let setup = cx.last_setup.clone().unwrap_or_else(from_saved_games);
        let mut form = NewGame { recent_names: recent.names, ..NewGame::with(rules, setup) };
        if cx.last_setup.is_none() {
            form.suggest_opening();
        }
        form
    }

    pub fn inviting(
        recent: Recent,
        unfinished: Option<Box<(Record, GameFile)>>,
        cx: &Context,
    ) -> NewGame {
        let own_name = NameField::picked(recent.host_name.as_ref());
        let mut form = NewGame::new(recent, cx);
        (form.names, form.setup.players) =
            ([own_name, NameField::picked(None)], Default::default());
        NewGame { inviting: Some(Inviting { side: Side::South, unfinished }), ..form }
    }

    /// Creates a form for a new game that continues from the end of `original`. With an `opponent`,
    /// that bot plays against the side to move. Otherwise the same two people play.
    pub fn playing_on(original: Box<GamePrefix>, opponent: Option<Strength>) -> NewGame {
        let (game, mut setup) = (&original.game, Setup::default());
        match opponent {
            Some(bot) => {
                setup.players[game.position().turn().opponent().index()] = Player::Bot(bot)
            }
            None => setup.names = original.details.names.clone(),
        }
        let form = NewGame::with(*game.rules(), setup);
        NewGame { start: Start::PlayingOn(original), ..form }
    }

    fn with(rules: Rules, setup: Setup) -> NewGame {
        NewGame {
            list: List::default(),
            shows_more: false,
            rules,
            start: Start::Usual,
            names: setup.names.each_ref().map(|name| NameField::picked(name.as_ref())),
            setup,
            recent_names: Vec::new(),
            head_to_head: HeadToHead::default(),
            reading_head_to_head: None,
            inviting: None,
        }
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        let applies = |field: &Field| match field {
            Field::Variant
            | Field::Series
            | Field::Direction
            | Field::SingleHole
            | Field::OwnStones
            | Field::Truce
            | Field::SetUp => !matches!(self.start, Start::PlayingOn(_)),
            Field::Holes | Field::Opening => matches!(self.start, Start::Usual),
            Field::Name(side) => self.setup.players[side.index()] == Player::Human,
            Field::HostAgain => self.unfinished().is_some(),
            Field::Play | Field::HostSide | Field::Player(_) | Field::More | Field::Clock => true,
        };
        let page = match self.inviting {
            _ if self.shows_more => &SECOND_PAGE[..],
            Some(_) => &INVITING_PAGE,
            None => &MAIN_PAGE,
        };
        page.iter().copied().filter(applies).collect()
    }

    pub(super) fn unfinished(&self) -> Option<&(Record, GameFile)> {
        self.inviting.as_ref()?.unfinished.as_deref()
    }

    pub(super) fn field(&self) -> Field {
        self.fields().get(self.list.selected).copied().unwrap_or(Field::Play)
    }

    pub(super) fn show_more(&mut self) {
        (self.shows_more, self.list) = (true, List::at(1));
    }

    pub(super) fn show_main(&mut self, selected: Field) {
        self.shows_more = false;
        self.list =
            List::at(self.fields().iter().position(|&field| field == selected).unwrap_or(0));
    }

    /// Makes `position`, which comes from the editor, the start position.
    pub(super) fn set_up(&mut self, position: Position) {
        self.rules = self.rules.fitted_to(position.holes());
        let is_usual = position == self.opening().start(&self.rules);
        self.start = if is_usual { Start::Usual } else { Start::SetUp(position) };
        self.show_main(Field::Play);
    }

    /// Returns the chosen opening, or the default one if the chosen one does not suit the rules.
    pub(super) fn opening(&self) -> Opening {
        Some(self.setup.opening).filter(|opening| opening.suits(&self.rules)).unwrap_or_default()
    }

    pub(super) fn position(&self) -> Position {
        match &self.start {
            Start::Usual => self.opening().start(&self.rules),
            Start::SetUp(position) => position.ordered_for(self.rules.direction()),
            Start::PlayingOn(original) => *original.game.position(),
        }
    }

    /// Returns the name entered for each side that a person plays, and `None` for a bot's side.
    pub(super) fn names_of_people(&self) -> [Option<Team>; 2] {
        [0, 1].map(|side| {
            self.names[side].name().filter(|_| self.setup.players[side] == Player::Human)
        })
    }

    pub(super) fn can_pick_name(&self, side: Side) -> bool {
        self.names[side.index()].can_pick() && !self.recent_names.is_empty()
    }

    pub(super) fn step(&mut self, field: Field, step: isize) {
        match field {
            Field::Variant => {
                self.rules = with_next_variant(self.rules, step);
                self.suggest_opening();
            }
            Field::Holes => self.rules = with_next_row_length(self.rules, step),
            Field::Direction => {
                let direction = cycled(&Direction::BOTH, &self.rules.direction(), step);
                self.rules = self.rules.with_direction(direction);
            }
            Field::SingleHole => {
                let toggled = !self.rules.single_hole_capture();
                self.adjust(|it| it.single_hole_capture = Some(toggled));
            }
            Field::OwnStones => self.rules = self.rules.with_lift(!self.rules.lift_with_capture()),
            Field::Truce => {
                let truce = cycled(&TRUCES, &self.rules.truce(), step);
                self.adjust(|it| it.truce = Some(truce));
            }
            Field::Opening => {
                let openings = Opening::all_that_suit(&self.rules);
                self.setup.opening = cycled(&openings, &self.opening(), step);
            }
            Field::Series => self.setup.best_of = cycled(&SERIES, &self.setup.best_of, step),
            Field::Clock => self.setup.clock = cycled(&CLOCKS, &self.setup.clock, step),
            Field::Player(side) => {
                let all = [Player::Human].into_iter().chain(Strength::ALL.map(Player::Bot));
                let player = &mut self.setup.players[side.index()];
                *player = cycled(&Vec::from_iter(all), player, step);
            }
            Field::Name(side) => {
                self.names[side.index()].step(self.recent_names.iter().cloned(), step)
            }
            Field::HostSide => {
                if let Some(inviting) = &mut self.inviting {
                    inviting.side = inviting.side.opponent()
                }
            }
            Field::Play | Field::HostAgain | Field::More | Field::SetUp => {}
        }
    }

    fn adjust(&mut self, change: impl FnOnce(&mut Adjustments)) {
        self.rules = self.rules.adjustments().with(change).rules().unwrap_or(self.rules);
    }

    /// Switches from the usual start to a Nama opening if the variant is Nama, and from a Nama
    /// opening back to the usual start.
    fn suggest_opening(&mut self) {
        self.setup.opening = match (self.setup.opening, self.rules.variant()) {
            (Opening::Usual, Variant::Nama) => Opening::Nama(NamaOpening::First),
            (Opening::Nama(_), _) => Opening::Usual,
            (opening, _) => opening,
        };
    }

    pub(super) fn host_again(&self, cx: &mut Context) -> Option<Effect> {
        let (record, file) = self.unfinished()?;
        cx.host(Table::resume(record, fastrand::u64(..)).hosted(None), file.clone())
    }

    pub(super) fn begin(&self, cx: &mut Context) -> Option<Effect> {
        let game = match &self.start {
            Start::Usual => self.opening().deal(self.rules, fastrand::u64(..)),
            Start::SetUp(position) => Game::from_position(self.rules, *position),
            Start::PlayingOn(original) => original.game.clone(),
        };
        if game.outcome().is_some() {
            cx.warn(t!(new_game_has_no_move, side = game.position().turn()));
            return None;
        }
        let mut names = self.names_of_people();
        if self.inviting.as_ref().is_some_and(|inviting| inviting.side == Side::North) {
            names.reverse();
        }
        let mut table =
            Table::new(game, self.setup.players.clone(), names, fastrand::u64(..)).on(cx.today());
        table.set_clock(self.setup.clock);
        table.set_best_of(self.setup.best_of);
        if let Some(inviting) = &self.inviting {
            return cx.host(table.hosted(Some(inviting.side)), GameFile::default());
        }
        if let Start::PlayingOn(original) = &self.start {
            table.take_over_from(&original.details);
        } else {
            let names = self.names.each_ref().map(NameField::name);
            cx.last_setup = Some(Setup { names, ..self.setup.clone() });
        }
        if let Start::Usual = self.start {
            cx.choose_rules(self.rules);
        }
        Some(Effect::Replace(Route::new_game(table)))
    }
}
