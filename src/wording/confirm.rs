//! The questions that come before a final act.

use std::path::Path;

use super::{
    names::{Who, pairing},
    numbers::counted,
};
use crate::{
    record::Record,
    rules::Hole,
    store::{files::shown, library::Section},
};

pub const TITLE: &str = "Are you sure?";
pub const HOW_TO_ANSWER: &str = "Press y or n, or choose with ← → and then Enter.";
pub const AFTER_TYPING: &str = "That was typing, so y is off. To agree, press ← and Enter.";

/// A question, and what its two answers do.
pub struct Confirmation {
    pub question: String,
    pub yes: &'static str,
    pub no: &'static str,
}

pub fn give_up(who: &Who) -> Confirmation {
    let question = match who {
        Who::You => "Do you give up this game?".into(),
        Who::Named(name) => format!("Does {name} give up this game?"),
    };
    Confirmation { question, yes: "give up", no: "play on" }
}

/// Two people at one keyboard answer together.
pub fn agree_draw([south, north]: [Who; 2]) -> Confirmation {
    let question = format!("Do {south} and {north} both agree to a draw?");
    Confirmation { question, yes: "draw", no: "play on" }
}

pub fn offer_draw(program: &Who) -> Confirmation {
    let question = format!("Offer {program} a draw? If it accepts, the game is over.");
    Confirmation { question, yes: "offer", no: "play on" }
}

pub fn offer_draw_to_person() -> Confirmation {
    let question = "Offer a draw? If it is accepted, the game is over.".into();
    Confirmation { question, yes: "offer", no: "play on" }
}

pub fn accept_draw() -> Confirmation {
    Confirmation {
        question: "Agree to a draw? That ends the game.".into(),
        yes: "draw",
        no: "not yet",
    }
}

pub fn stop_hosting() -> Confirmation {
    let question = "Stop hosting? Everyone is disconnected, and the line stops working. The game is saved: Resume, or hus host --resume, hosts it again.";
    Confirmation { question: question.into(), yes: "stop", no: "stay" }
}

pub fn leave_unsaved() -> Confirmation {
    let question =
        "This game could not be saved. Leave it anyway? To save it elsewhere, stay and press s.";
    Confirmation { question: question.into(), yes: "leave", no: "stay" }
}

/// Here too `y` keeps them, as it does in the viewer.
pub fn quit_with_tried_moves() -> Confirmation {
    let question =
        "Keep the moves that you tried in the viewer? To quit without them, press q again.";
    Confirmation { question: question.into(), yes: "keep and quit", no: "stay" }
}

pub fn delete_moves(first: Hole, moves: usize) -> Confirmation {
    let question = match moves - 1 {
        0 => format!("Delete {first}, with any note on it?"),
        more => {
            format!("Delete {first} and the {} after it, with any notes?", counted(more, "move"))
        }
    };
    Confirmation { question, yes: "delete", no: "keep" }
}

pub fn promote_to_game() -> Confirmation {
    let question =
        "Make this line the game? It is kept as a new game, with the old moves as a side line.";
    Confirmation { question: question.into(), yes: "promote", no: "leave it" }
}

pub fn replace(name: &str) -> Confirmation {
    let question = format!("{name} is already there. Replace it?");
    Confirmation { question, yes: "replace", no: "rename" }
}

/// `record` is none if the file cannot be read.
pub fn delete(from: Section, path: &Path, record: Option<&Record>) -> Confirmation {
    let game = record.map_or(shown(path), |record| {
        format!("\"{}\" ({})", pairing(&record.details), counted(record.length(), "move"))
    });
    let (question, yes) = match from {
        Section::Saved => (format!("Delete {game}? It can be brought back."), "delete"),
        Section::Deleted => (format!("This cannot be undone. Delete {game}?"), "delete for good"),
    };
    Confirmation { question, yes, no: "keep" }
}
