//! What can happen to the page. A button carries its event as JSON, which the script sends back.

use std::collections::BTreeMap;

use maud::{Markup, Render, html};
use serde::{Deserialize, Serialize};

use crate::{dialog::Dialog, new_game::Opponent};

/// The values of a form's fields, by their names.
pub type Fields = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    Go(Route),
    /// The browser has gone back in its history.
    Back,
    /// The page was opened by a link, and this is the link's fragment.
    Link(String),
    Paste {
        text: String,
    },
    Language {
        code: String,
    },
    OpenDialog(Dialog),
    CloseDialog,
    /// The script has tried to put the shared game on the clipboard.
    Copied(bool),
    /// The player has passed the shared game to another app.
    Sent,
    ListAllGames,
    Delete(String),
    ChangeForm(Fields),
    StartGame(Fields),

    /// A hole was tapped, clicked, or pressed with Enter.
    Tap(String),
    /// The arrow keys have reached a hole.
    Point(String),
    /// The script has finished sowing the move, or the player has skipped that.
    Sown,
    Undo,
    SowAgain,
    GiveUp,
    /// In a game by message, the player says that theirs is the other side.
    ChangeSide,
    Hint,

    ShowReplay,
    ShowKeyMoments,

    /// The worker's answers: a bot's move, and the replay of a reviewed game as HTML.
    BotMoved(String),
    Reviewed(String),
    WorkerFailed,
    /// Everything that the browser stores now. Another tab may have changed it.
    Stored(BTreeMap<String, String>),
    /// The browser refused to store something.
    NotStored,
}

/// A screen, as the browser's history keeps it, so that a reload comes back to it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Route {
    Home,
    NewGame(Opponent),
    /// A saved game, by its id.
    Game(String),
    /// A step of the rules course, counted from 0 through all its lessons.
    Lesson(usize),
    /// The replay of a pasted text. The text is not stored, so a reload leads home.
    Pasted,
}

impl Event {
    /// Whether the player caused this, and so has had the chance to read any notice.
    pub fn is_by_player(&self) -> bool {
        use Event::*;
        !matches!(self, Sown | BotMoved(_) | Reviewed(_) | WorkerFailed | Stored(_) | NotStored)
    }
}

impl Render for Event {
    fn render(&self) -> Markup {
        html! { (serde_json::to_string(self).expect("an event is plain data")) }
    }
}
