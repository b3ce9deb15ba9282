//! Draws the New game form, and the line of advice about the selected field.

use hus_engine::proof::book;
use hus_language::t;
use hus_record::Details;
use hus_rules::Side;
use hus_table::{opening::Opening, player::Player};
use ratatui::layout::{Constraint::Length, Rect};

use super::form::{Field, MAIN_PAGE, NewGame, Start};
use crate::{
    tui::{
        screens::form::board_over_form,
        style::Tone,
        widgets::{board::Scene, canvas::Canvas, list::Row},
    },
    wording::{self, clock, series, table as hosting},
};

const FORM_WIDTH: u16 = 56;

pub fn draw(form: &NewGame, canvas: &mut Canvas, area: Rect) {
    let [board, list, line] = board_over_form(area, MAIN_PAGE.len() as u16);
    let position = match form.unfinished() {
        Some((record, _)) if form.field() == Field::HostAgain => *record.end(),
        _ => form.position(),
    };
    Scene::of(position).picture(canvas, board);
    let rows = Vec::from_iter(form.fields().into_iter().map(|field| row(form, field)));
    form.list.view(canvas, list.centered_horizontally(Length(FORM_WIDTH)), &rows);
    canvas.centred(line, &Tone::Plain.says(advice(form)));
}

fn row(form: &NewGame, field: Field) -> Row<'_> {
    let (rules, setup) = (&form.rules, &form.setup);
    match field {
        Field::Play => {
            let label = if form.inviting.is_some() { t!(invite_start) } else { t!(new_game_start) };
            Row::item(label, rules.fitted_to(form.position().holes()))
        }
        Field::HostAgain => {
            let game = form.unfinished().map(|(record, _)| hosting::unfinished(record));
            Row::item(t!(invite_host_again), game.unwrap_or_default())
        }
        Field::HostSide => Row::choice(
            t!(invite_you_play),
            form.inviting.as_ref().map_or(Side::South, |it| it.side),
        ),
        Field::Variant => Row::choice(t!(new_game_rules), rules.variant()),
        Field::Holes => Row::choice(t!(new_game_holes), rules.holes().to_string()),
        Field::Opening => {
            let note = favoured_side(form).map(|side| t!(new_game_favours, side));
            Row::choice(t!(new_game_opening), form.opening()).noted(note.unwrap_or_default())
        }
        Field::Player(side) => match &setup.players[side.index()] {
            Player::Bot(bot) => Row::choice(side, wording::names::bot_name(*bot)),
            Player::Human => Row::choice(side, t!(player_human)),
            engine => Row::choice(side, engine.to_string()),
        },
        Field::Name(side) => form.names[side.index()].row(),
        Field::More => {
            let clock = match setup.clock {
                Some(control) => t!(new_game_clock_is, control = control.to_string()),
                None => t!(new_game_no_clock).into(),
            };
            Row::item(t!(new_game_more), format!("{}, {clock}", series::length(setup.best_of)))
        }
        Field::Series => Row::choice(t!(new_game_series), series::length(setup.best_of)),
        Field::Clock => Row::choice(
            t!(new_game_clock),
            setup.clock.map_or(t!(clock_off).into(), |it| it.to_string()),
        ),
        Field::Direction => Row::choice(t!(new_game_direction), rules.direction()),
        Field::SingleHole => Row::choice(
            t!(new_game_single_hole),
            if rules.single_hole_capture() {
                t!(new_game_single_holes)
            } else {
                t!(new_game_full_columns)
            },
        ),
        Field::OwnStones => Row::choice(
            t!(new_game_own_stones),
            if rules.lift_with_capture() {
                t!(new_game_stones_lifted)
            } else {
                t!(new_game_stones_stay)
            },
        ),
        Field::Truce if rules.truce() == 0 => {
            Row::choice(t!(new_game_truce), t!(new_game_no_truce))
        }
        Field::Truce => Row::choice(t!(new_game_truce), t!(count_moves, moves = rules.truce())),
        Field::SetUp if matches!(form.start, Start::Usual) => Row::item(t!(new_game_set_up), ""),
        Field::SetUp => Row::item(t!(new_game_set_up), t!(new_game_as_shown)),
    }
}

/// Returns the side that is proved to win under these rules, if the game has the usual start.
fn favoured_side(form: &NewGame) -> Option<Side> {
    let is_usual = matches!(form.start, Start::Usual) && form.opening() == Opening::Usual;
    book::winner(&form.rules).filter(|_| is_usual)
}

fn one_sided_start(form: &NewGame) -> Option<String> {
    favoured_side(form).map(wording::game::one_sided_start)
}

fn head_to_head(form: &NewGame) -> Option<String> {
    let details = Details { names: form.names_of_people(), ..Details::default() };
    Some(series::head_to_head(&details, form.head_to_head.between(&details)?))
}

fn advice(form: &NewGame) -> String {
    let has_opening = matches!(form.start, Start::Usual) && form.opening() != Opening::Usual;
    match form.field() {
        Field::Variant => wording::game::about_rules(&form.rules),
        Field::Holes => t!(new_game_about_holes).into(),
        Field::Player(side) => match form.setup.players[side.index()] {
            Player::Bot(bot) => wording::names::about_bot(bot).into(),
            _ => t!(new_game_about_person).into(),
        },
        Field::Name(side) if form.can_pick_name(side) => t!(new_game_about_recent_names).into(),
        Field::Name(_) => t!(new_game_about_names).into(),
        Field::More => t!(new_game_about_more).into(),
        Field::Series => series::about(form.setup.best_of),
        Field::Clock => clock::about(form.setup.clock),
        Field::Direction => wording::game::about_direction(form.rules.direction()).into(),
        Field::SingleHole => {
            wording::game::about_single_hole_capture(form.rules.single_hole_capture()).into()
        }
        Field::OwnStones => {
            wording::game::about_lift_with_capture(form.rules.lift_with_capture()).into()
        }
        Field::Truce => wording::game::about_truce(form.rules.truce()),
        Field::SetUp => t!(new_game_about_set_up).into(),
        Field::HostAgain => t!(invite_about_going_on).into(),
        Field::HostSide => t!(invite_about_side).into(),
        Field::Play if form.inviting.is_some() => t!(invite_about).into(),
        Field::Play if matches!(form.start, Start::PlayingOn(_)) => {
            t!(new_game_original_stays).into()
        }
        Field::Play => head_to_head(form).unwrap_or_else(|| match one_sided_start(form) {
            Some(warning) => warning,
            None if has_opening => wording::game::about_opening(form.opening()),
            None => t!(new_game_moves_first, side = form.position().turn()),
        }),
        Field::Opening => {
            one_sided_start(form).unwrap_or_else(|| wording::game::about_opening(form.opening()))
        }
    }
}
