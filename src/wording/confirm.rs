//! The confirmation questions that are asked before an action that is hard to undo.

use hus_rules::Hole;

use super::{
    names::{PlayerName, pairing},
    numbers::counted,
};
use crate::store::{
    files::shown,
    library::{Entry, Section},
};

pub const TITLE: &str = "Are you sure?";

/// A question, and the labels of its two answers.
pub struct Confirmation {
    pub question: String,
    pub yes: &'static str,
    pub no: &'static str,
}

pub fn how_to_answer(question: &Confirmation) -> String {
    format!("To {}, press ← and then Enter.", question.yes)
}

pub fn give_up(who: &PlayerName) -> Confirmation {
    let question = match who {
        PlayerName::You => "Do you give up this game?".into(),
        PlayerName::Named(name) => format!("Does {name} give up this game?"),
    };
    Confirmation { question, yes: "give up", no: "play on" }
}

/// Asks two people at one keyboard, who give a single answer for both.
pub fn agree_draw([south, north]: [PlayerName; 2]) -> Confirmation {
    let question = format!("Do {south} and {north} both agree to a draw?");
    Confirmation { question, yes: "agree", no: "play on" }
}

pub fn offer_draw(program: &PlayerName) -> Confirmation {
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
        yes: "agree",
        no: "not yet",
    }
}

pub fn ask_to_take_back() -> Confirmation {
    let question = "Ask your friend to let you take your last move back?".into();
    Confirmation { question, yes: "ask", no: "play on" }
}

pub fn accept_take_back() -> Confirmation {
    Confirmation {
        question: "Let your friend take the move back?".into(),
        yes: "agree",
        no: "not yet",
    }
}

pub fn hints_for_both() -> Confirmation {
    let question = "Hints for both of you, until this game ends? It takes a yes from each.".into();
    Confirmation { question, yes: "agree", no: "not yet" }
}

pub fn claim() -> Confirmation {
    let question = "Claim the win? Your friend then forfeits this game.".into();
    Confirmation { question, yes: "claim it", no: "wait" }
}

pub fn save_hosted_game() -> Confirmation {
    let question = "Write this game to a file that you name? It is saved after every move anyway.";
    Confirmation { question: question.into(), yes: "name a file", no: "go back" }
}

pub fn stop_hosting() -> Confirmation {
    let question = "Stop hosting? Everyone is disconnected. The game is kept. Resume hosts an unfinished one again, on the same line.";
    Confirmation { question: question.into(), yes: "stop", no: "stay" }
}

pub fn leave_unsaved() -> Confirmation {
    let question =
        "This game could not be saved. Leave it anyway? To save it elsewhere, stay and press s.";
    Confirmation { question: question.into(), yes: "leave", no: "stay" }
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

pub fn delete(from: Section, entry: &Entry) -> Confirmation {
    let game = match entry.readable() {
        Some(record) => {
            format!("\"{}\" ({})", pairing(&record.details), counted(record.length(), "move"))
        }
        None => entry.path.iter().map(|path| shown(path)).collect(),
    };
    let (question, yes) = match from {
        _ if entry.is_elsewhere => {
            (format!("Take {game} off this list? Its file stays."), "take it off")
        }
        Section::Saved => (format!("Delete {game}? It can be brought back."), "delete"),
        Section::Deleted => (format!("This cannot be undone. Delete {game}?"), "delete for good"),
    };
    Confirmation { question, yes, no: "keep" }
}
