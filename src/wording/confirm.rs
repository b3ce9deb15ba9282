//! The confirmation questions that are asked before an action that is hard to undo.

use hus_language::t;
use hus_rules::Hole;

use super::names::{PlayerName, pairing};
use crate::store::{
    files::shown,
    library::{Entry, Section},
};

/// A question, and the labels of its two answers.
pub struct Confirmation {
    pub question: String,
    pub yes: &'static str,
    pub no: &'static str,
}

fn ask(question: impl Into<String>, yes: &'static str, no: &'static str) -> Confirmation {
    Confirmation { question: question.into(), yes, no }
}

pub fn give_up(who: &PlayerName) -> Confirmation {
    let question = match who {
        PlayerName::You => t!(confirm_you_give_up).into(),
        PlayerName::Named(name) => t!(confirm_give_up, player = name),
    };
    ask(question, t!(button_give_up), t!(button_play_on))
}

/// Asks two people at one keyboard, who give a single answer for both.
pub fn agree_draw([south, north]: [PlayerName; 2]) -> Confirmation {
    let question = t!(confirm_agree_draw, player = south.label(), other_player = north.label());
    ask(question, t!(button_agree), t!(button_play_on))
}

pub fn offer_draw(program: &PlayerName) -> Confirmation {
    let question = t!(confirm_offer_draw_to_bot, bot = program.label());
    ask(question, t!(button_offer), t!(button_play_on))
}

pub fn offer_draw_to_person() -> Confirmation {
    ask(t!(confirm_offer_draw), t!(button_offer), t!(button_play_on))
}

pub fn accept_draw() -> Confirmation {
    ask(t!(confirm_accept_draw), t!(button_agree), t!(button_not_yet))
}

pub fn ask_to_take_back() -> Confirmation {
    ask(t!(confirm_ask_to_take_back), t!(button_ask), t!(button_play_on))
}

pub fn accept_take_back() -> Confirmation {
    ask(t!(confirm_accept_take_back), t!(button_agree), t!(button_not_yet))
}

pub fn hints_for_both() -> Confirmation {
    ask(t!(confirm_hints_for_both), t!(button_agree), t!(button_not_yet))
}

pub fn claim() -> Confirmation {
    ask(t!(confirm_claim), t!(button_claim), t!(button_wait))
}

pub fn save_hosted_game() -> Confirmation {
    ask(t!(confirm_save_hosted_game), t!(button_name_a_file), t!(button_go_back))
}

pub fn stop_hosting() -> Confirmation {
    ask(t!(confirm_stop_hosting), t!(button_stop), t!(button_stay))
}

pub fn leave_unsaved() -> Confirmation {
    ask(t!(confirm_leave_unsaved), t!(button_leave), t!(button_stay))
}

pub fn delete_moves(first: Hole, moves: usize) -> Confirmation {
    let question = match moves - 1 {
        0 => t!(confirm_delete_move, hole = first),
        more => t!(confirm_delete_moves, hole = first, moves = more),
    };
    ask(question, t!(button_delete), t!(button_keep))
}

pub fn promote_to_game() -> Confirmation {
    ask(t!(confirm_promote), t!(button_promote), t!(button_leave_it))
}

pub fn replace(name: &str) -> Confirmation {
    let question = t!(confirm_replace, path = name);
    ask(question, t!(button_replace), t!(button_rename))
}

pub fn delete(from: Section, entry: &Entry) -> Confirmation {
    let game = match entry.readable() {
        Some(record) => {
            format!(
                "\"{}\" ({})",
                pairing(&record.details),
                t!(count_moves, moves = record.length())
            )
        }
        None => entry.path.iter().map(|path| shown(path)).collect(),
    };
    let (question, yes) = match from {
        _ if entry.is_elsewhere => {
            (t!(confirm_take_off_list, description = game), t!(button_take_off))
        }
        Section::Saved => (t!(confirm_delete_game, description = game), t!(button_delete)),
        Section::Deleted => {
            (t!(confirm_delete_for_good, description = game), t!(button_delete_for_good))
        }
    };
    ask(question, yes, t!(button_keep))
}
