//! The page on which a new guest gives their name.

use ratatui::layout::{Constraint::Length, Rect};

use super::{
    keys::RULES,
    model::{Hosted, Page},
};
use crate::{
    record::Team,
    session::hosted::{Person, Request},
    tui::{
        input::{Action, Input, KeyHint},
        model::Context,
        screens::form::board_over_form,
        style::Tone,
        widgets::{board::Scene, canvas::Canvas, text_field::TextField},
    },
    wording::{hosting as words, keys},
};

const WIDTH: u16 = 70;
/// For three sentences, and then a blank one.
const LINES: u16 = 4;

pub fn key_hints() -> Vec<KeyHint> {
    vec![
        KeyHint::new(&[Action::Select], keys::SIT_DOWN),
        RULES,
        KeyHint::new(&[], keys::CTRL_C_LEAVES),
    ]
}

pub fn update(screen: &mut Hosted, input: &Input, cx: &mut Context) {
    let Page::Welcome(name) = &mut screen.page else { return };
    if name.update(input) || *input != Input::Action(Action::Select) {
        return;
    }
    if let Some(name) = Team::named(name.text()) {
        screen.send(Request::Name(name), cx);
        if screen.game.name_of(Person::Guest).is_none() {
            return;
        }
    }
    screen.send(Request::SitDown, cx);
}

pub fn draw(screen: &Hosted, name: &TextField, canvas: &mut Canvas, area: Rect) {
    let (game, [board, text, field]) = (&screen.game, board_over_form(area, LINES));
    let scene = Scene::of(*game.session().game().position());
    Scene { flipped: screen.view.board.flipped, ..scene }.picture(canvas, board);
    let [text, field] = [text, field].map(|area| area.centered_horizontally(Length(WIDTH)));
    let advice = canvas.notice.take().unwrap_or(Tone::Plain.says(words::NEW_TO_THE_GAME));
    let lines = [
        Tone::Strong.says(words::welcome(game)),
        Tone::Plain.says(words::terms(game, screen.person())),
        advice,
    ];
    canvas.paragraphs(text, &lines);
    canvas.line(field, &name.labelled(words::YOUR_NAME, field.width));
}
