//! The first screen: the ways to start, and the saved games.

use hus_language::{InWords, Language, t};
use hus_page::{Board, Icon};
use hus_record::Record;
use hus_rules::{Position, Rules, Side};
use hus_table::wording::{
    game::{next_mover, outcome_banner},
    names::{PlayerName, pairing},
};
use itertools::Itertools;
use maud::{Markup, html};

use crate::{
    context::Context,
    dialog::Dialog,
    event::{Event, Route},
    lesson,
    new_game::{Opponent, select},
    view::notice,
};

/// How many games are listed until the player asks for all. Each takes time to read.
const FIRST_GAMES: usize = 4;

pub fn view(lists_all: bool, cx: &Context) -> Markup {
    let (ids, next_lesson) = (cx.storage.game_ids(), lesson::next_to_take(cx));
    let shown = if lists_all { ids.len() } else { ids.len().min(FIRST_GAMES) };
    let board = Board {
        position: &Position::start(&Rules::default()),
        seats: Default::default(),
        near: Side::South,
        mover: None,
        playable: None,
    };
    let is_new = ids.is_empty() && next_lesson.is_some();
    let learn = match next_lesson {
        None => t!(page_learn_again),
        Some(0) => t!(page_learn),
        Some(_) => t!(page_learn_on),
    };
    let languages =
        Language::shipped_codes().map(|it| (it.into(), Language::shipped_or_english(it).name()));
    html! {
        main.menu.home {
            h1 tabindex="-1" { (t!(page_title)) }
            div #words {
                (notice(cx.notice.as_deref()))
                (notice((cx.storage.has_failed && cx.notice.is_none()).then(|| t!(page_not_stored))))
            }
            div.stage aria-hidden="true" { (board) }
            div.choices {
                p { (t!(page_in_brief)) }
                @if let [latest, ..] = ids[..] { ul { (saved_game(latest, true, cx)) } }
                button.primary[is_new] data-event=(Event::Go(Route::Lesson(next_lesson.unwrap_or(0)))) { (learn) }
                @for opponent in [Opponent::Bot, Opponent::Here, Opponent::ByMessage] {
                    button data-event=(Event::Go(Route::NewGame(opponent))) { (opponent.title()) }
                }
                button data-event=(Event::OpenDialog(Dialog::Paste)) { (t!(page_paste_a_game)) }
                @if shown > 1 {
                    h2 { (t!(menu_library)) }
                    ul { @for id in &ids[1..shown] { (saved_game(id, false, cx)) } }
                }
                @if shown < ids.len() { button data-event=(Event::ListAllGames) { (t!(page_all_games, count = ids.len())) } }
                form data-change="language" {
                    (select("code", t!(setting_language), languages, cx.language().code()))
                    @if cx.language().is_machine_translated() { p.about { (t!(settings_machine_translation)) } }
                }
                p.about { (t!(story_click)) }
            }
        }
    }
}

fn saved_game(id: &str, is_latest: bool, cx: &Context) -> Markup {
    let (title, about, is_unfinished) = match cx.storage.game(id).expect("it is listed") {
        Ok(record) => (
            pairing(&record.details),
            about(&record, cx.storage.own_side(id)),
            record.outcome().is_none(),
        ),
        Err(error) => (t!(library_damaged, problem = error), String::new(), false),
    };
    let delete = Event::OpenDialog(Dialog::Delete { id: id.into(), description: title.clone() });
    html! {
        li {
            button.game.primary[is_latest && is_unfinished] data-event=(Event::Go(Route::Game(id.into()))) {
                b { (title) } " " small { (about) }
            }
            button data-event=(delete) aria-label=(t!(page_delete_game, description = title)) { (Icon::Cross) }
        }
    }
}

/// "Your move · ǁHūs 4×8 · 12 moves · 2027-01-01".
fn about(record: &Record, own_side: Option<Side>) -> String {
    let details = &record.details;
    let state = match (record.outcome(), next_mover(&record.game(), details)) {
        (Some(outcome), _) => outcome_banner(outcome, details),
        (None, PlayerName::Named(player)) if own_side != Some(record.end().turn()) => {
            t!(to_move, player)
        }
        (None, _) => t!(page_your_move).into(),
    };
    let facts = [state, record.rules().in_words(), t!(count_moves, moves = record.length())];
    facts.into_iter().chain(details.date.map(|date| date.to_string())).join(" · ")
}
