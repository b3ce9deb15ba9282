//! The questions and texts that open over a screen.

use hus_language::t;
use hus_page::Icon;
use hus_record::link;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{context::Context, event::Event, view::notice};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Dialog {
    /// `was_copied` is `None` until the player has pressed Copy.
    Share {
        was_copied: Option<bool>,
    },
    Paste,
    GiveUp {
        question: String,
    },
    Delete {
        id: String,
        description: String,
    },
}

impl Dialog {
    /// `message` gives the open game as a chat message.
    pub fn view(&self, message: impl FnOnce() -> String, cx: &Context) -> Markup {
        match self {
            Dialog::Share { was_copied } => share(message(), *was_copied, cx),
            Dialog::Paste => html! {
                (heading(t!(page_paste_a_game)))
                form data-submit="paste" {
                    label.field { (t!(page_paste_here)) textarea name="text" rows="4" required autofocus {} }
                    div role="alert" { (notice(cx.notice.as_deref())) }
                    button.primary { (t!(page_open)) }
                }
            },
            Dialog::GiveUp { question } => confirm(question, t!(page_give_up), Event::GiveUp),
            Dialog::Delete { id, description } => confirm(
                &t!(confirm_delete_for_good, description),
                t!(page_delete),
                Event::Delete(id.clone()),
            ),
        }
    }
}

fn heading(title: &str) -> Markup {
    html! {
        header {
            h2 #dialog-title { (title) }
            button data-event=(Event::CloseDialog) aria-label=(t!(page_close)) { (Icon::Cross) }
        }
    }
}

fn share(message: String, was_copied: Option<bool>, cx: &Context) -> Markup {
    let link = cx.address.as_ref().and_then(|address| link::pack(address, &message));
    let advice = if link.is_some() { t!(page_share_link) } else { t!(page_share_text) };
    html! {
        (heading(t!(page_share)))
        label.field { (advice) textarea #shared rows="6" readonly { (link.unwrap_or(message)) } }
        div.pair {
            button.primary data-share { (Icon::Share) (t!(page_send)) }
            button.primary data-copy autofocus { (Icon::Paste) (t!(page_copy)) }
        }
        p role="status" {
            @match was_copied {
                Some(true) => b.done { (t!(page_copied)) },
                Some(false) => span.notice { (t!(page_not_copied)) },
                None => {},
            }
        }
    }
}

/// The focus starts on the answer that changes nothing.
fn confirm(question: &str, label: &str, event: Event) -> Markup {
    html! {
        h2 #dialog-title { (question) }
        div.pair {
            button data-event=(event) { (label) }
            button.primary data-event=(Event::CloseDialog) autofocus { (t!(page_cancel)) }
        }
    }
}
