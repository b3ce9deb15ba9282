//! The page on which a new guest gives their name.

use hus_language::{messages, t};
use hus_record::Team;
use hus_table::{Command, Role};
use ratatui::layout::{Constraint::Length, Rect};

use super::model::{Page, Play};
use crate::{
    tui::{
        input::{Action, Input, KeyHint, RULES},
        model::Context,
        screens::form::board_over_form,
        style::Tone,
        widgets::{board::Scene, canvas::Canvas, text_field::TextField},
    },
    wording::table as words,
};

const WIDTH: u16 = 70;
/// The height of the text: three sentences and a blank line.
const LINES: u16 = 4;

pub fn key_hints() -> Vec<KeyHint> {
    vec![
        KeyHint::new(&[Action::Select], messages::key_sit_down),
        RULES.in_footer_when(true),
        KeyHint::new(&[], messages::key_ctrl_c_leaves),
    ]
}

pub fn update(play: &mut Play, input: &Input, cx: &mut Context) {
    let Page::Welcome(name) = &mut play.page else { return };
    if name.update(input) || *input != Input::Action(Action::Select) {
        return;
    }
    if let Some(name) = Team::named(name.text()) {
        play.send(Command::Name(name), cx);
        if play.table.name_of(Role::Guest).is_none() {
            return;
        }
    }
    play.send(Command::SitDown, cx);
}

pub fn draw(play: &Play, name: &TextField, canvas: &mut Canvas, area: Rect) {
    let (table, [board, text, field]) = (&play.table, board_over_form(area, LINES));
    let scene = Scene::of(*table.game().position());
    Scene { flipped: play.board.input.flipped, ..scene }.picture(canvas, board);
    let [text, field] = [text, field].map(|area| area.centered_horizontally(Length(WIDTH)));
    let advice = canvas.notice.take().unwrap_or(Tone::Plain.says(t!(welcome_new_to_the_game)));
    let lines = [
        Tone::Strong.says(words::welcome(table)),
        Tone::Plain.says(words::terms(table, play.role())),
        advice,
    ];
    canvas.paragraphs(text, &lines);
    canvas.line(field, &name.labelled(t!(welcome_your_name), field.width));
}
