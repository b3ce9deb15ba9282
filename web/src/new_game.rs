//! The form that sets up a game.

use std::str::FromStr;

use hus_language::{InWords, t};
use hus_record::{Details, Team};
use hus_rules::{HOLES, Rules, Side, Strength, Variant};
use hus_table::{
    LONGEST_NAME, PracticeGame, Table,
    opening::Opening,
    player::Player,
    wording::{
        game::{about_opening, about_rules},
        names::{about_bot, bot_name},
    },
};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    event::{Fields, Route},
    play::Play,
    view::back_button,
};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    Bot,
    /// A second person at this device.
    Here,
    ByMessage,
}

impl Opponent {
    pub fn title(self) -> &'static str {
        match self {
            Opponent::Bot => t!(page_play_bot),
            Opponent::Here => t!(page_play_here),
            Opponent::ByMessage => t!(page_play_by_message),
        }
    }
}

pub struct NewGame {
    opponent: Opponent,
    /// A field that is missing, or no longer fits the others, has its default.
    fields: Fields,
}

/// Makes the form tick the `beaten` bot, and offer the next one.
pub fn climb_ladder(beaten: Strength, cx: &mut Context) {
    let next = Strength::ALL.into_iter().find(|&bot| bot > beaten).unwrap_or(beaten);
    cx.storage.change_form(
        [("bot".into(), next.to_string()), (format!("beaten-{beaten}"), "yes".into())].into(),
    );
}

/// Makes the form offer the names of a game that a friend has sent.
pub fn remember_names(details: &Details, own: Side, cx: &mut Context) {
    let named = |(field, side): (&str, Side)| {
        Some((field.into(), details.names[side.index()].as_ref()?.as_str().into()))
    };
    cx.storage.change_form(
        [("name", own), ("friend", own.opponent())].into_iter().filter_map(named).collect(),
    );
}

impl NewGame {
    pub fn new(opponent: Opponent, cx: &Context) -> NewGame {
        NewGame { opponent, fields: cx.storage.form() }
    }

    pub fn route(&self) -> Route {
        Route::NewGame(self.opponent)
    }

    /// Takes the form's values. Another variant brings its own row length.
    pub fn change(&mut self, fields: Fields) {
        let variant = self.rules().variant();
        self.fields.extend(fields);
        if self.rules().variant() != variant {
            self.fields.remove("holes");
        }
    }

    fn text(&self, field: &str) -> &str {
        self.fields.get(field).map_or("", String::as_str)
    }

    fn value<T: FromStr>(&self, field: &str) -> Option<T> {
        self.text(field).parse().ok()
    }

    fn rules(&self) -> Rules {
        let variant = self.value("variant").unwrap_or_default();
        let chosen = self.value("holes").and_then(|holes| Rules::with_holes(variant, holes).ok());
        chosen.unwrap_or(Rules::new(variant))
    }

    /// The usual start, and any traditional openings. A fair opening would need a long search.
    fn openings(&self) -> Vec<Opening> {
        let mut openings = Opening::all_that_suit(&self.rules());
        openings.retain(|&it| {
            it == Opening::Usual || it != Opening::Fair && self.rules().variant() == Variant::Nama
        });
        openings
    }

    fn opening(&self) -> Opening {
        self.openings()
            .into_iter()
            .find(|it| it.to_string() == self.text("opening"))
            .unwrap_or_default()
    }

    fn bot(&self) -> Strength {
        self.value("bot").unwrap_or(Strength::ALL[0])
    }

    fn side(&self) -> Side {
        Side::from_key(self.text("side")).unwrap_or(Side::South)
    }

    pub fn start(&mut self, fields: Fields, cx: &mut Context) -> Play {
        self.change(fields);
        self.fields.insert("holes".into(), self.rules().holes().to_string());
        cx.storage.change_form(self.fields.clone());
        let seed = cx.seed_for_a_game();
        let (mut players, mut names) = ([Player::Human, Player::Human], [None, None]);
        match self.opponent {
            Opponent::Bot => players[self.side().opponent().index()] = Player::Bot(self.bot()),
            _ => names = ["name", "friend"].map(|field| Team::named(self.text(field))),
        }
        let table = Table::new(self.opening().deal(self.rules(), seed), players, names, seed);
        Play::new(
            table.on(cx.today()),
            (self.opponent == Opponent::ByMessage).then_some(Side::South),
        )
    }

    pub fn view(&self) -> Markup {
        let rules = self.rules();
        let variants = Variant::ALL.map(|it| (it.to_string(), it.in_words()));
        let lengths = HOLES.filter(|&holes| Rules::with_holes(rules.variant(), holes).is_ok());
        let openings = self.openings().into_iter().map(|it| (it.to_string(), it.in_words()));
        html! {
            main.menu {
                header { div.back { (back_button()) } h1 tabindex="-1" { (self.opponent.title()) } }
                form data-change="changeForm" data-submit="startGame" {
                    @if self.opponent == Opponent::Bot { (self.bot_fields()) } @else { (self.name_fields()) }
                    div.pair {
                        (select("variant", t!(new_game_rules), variants, &rules.variant().to_string()))
                        // Another variant resets the row length. A new id makes the script replace this field.
                        div #{ "holes-" (rules.variant()) } {
                            (select("holes", t!(new_game_holes), lengths.map(|it| (it.to_string(), it.to_string())), &rules.holes().to_string()))
                        }
                    }
                    p.about { (about_rules(&rules)) }
                    div {
                        @if self.openings().len() > 1 {
                            (select("opening", t!(new_game_opening), openings, &self.opening().to_string()))
                            p.about { (about_opening(self.opening())) }
                        }
                    }
                    button.primary.start { (t!(new_game_start)) }
                }
            }
        }
    }

    fn bot_fields(&self) -> Markup {
        let (bot, side) = (self.bot(), self.side());
        let is_lost = bot == Strength::Best
            && PracticeGame { bot, side, rules: self.rules(), opening: self.opening() }.is_lost();
        html! {
            fieldset.bots {
                legend { (t!(page_bots_in_order)) }
                @for (number, it) in (1..).zip(Strength::ALL) {
                    label { input type="radio" name="bot" value=(it.to_string()) checked[it == bot]; small { (number) @if self.fields.contains_key(&format!("beaten-{it}")) { " " b.done { (t!(practice_won)) } } } " " (bot_name(it)) }
                }
            }
            p.about.two-lines aria-live="polite" { (about_bot(bot)) }
            fieldset {
                legend { (t!(practice_your_side)) }
                @for it in Side::BOTH {
                    label { input type="radio" name="side" value=(it.key()) checked[it == side]; (it.in_words()) }
                }
            }
            p.about {
                (t!(new_game_moves_first, side = Side::South))
                @if is_lost { " " (t!(practice_lost_seat, side)) }
            }
        }
    }

    fn name_fields(&self) -> Markup {
        html! {
            p { @if self.opponent == Opponent::Here { (t!(page_about_here)) } @else { (t!(page_about_by_message)) } }
            @for (field, label) in [("name", t!(page_your_name)), ("friend", t!(page_friends_name))] {
                label.field {
                    (label)
                    input name=(field) value=(self.text(field)) maxlength=(LONGEST_NAME) placeholder=(t!(new_game_optional)) autocomplete="off";
                }
            }
        }
    }
}

/// `options` are pairs of a value and its words.
pub fn select(
    name: &str,
    label: &str,
    options: impl IntoIterator<Item = (String, String)>,
    chosen: &str,
) -> Markup {
    html! {
        label.field {
            (label)
            select name=(name) {
                @for (value, words) in options { option value=(value) selected[value == chosen] { (words) } }
            }
        }
    }
}
