//! Finding a lesson's messages, which can differ between the front ends.

use hus_language::Phrase;

use super::course::{Lesson, StepId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrontEnd {
    Screen,
    Plain,
    /// The page that plays in a browser.
    Page,
}

/// The texts that every step has.
#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Text {
    Task,
    Praise,
    /// Said after a wrong try.
    Nudge,
}

impl Lesson {
    pub fn title(&self) -> &'static str {
        Phrase::named(&self.message_id()).expect("every lesson has a title").text()
    }

    fn message_id(&self) -> String {
        format!("lesson_{}", self.id.replace('-', "_"))
    }
}

impl StepId {
    /// Another front end has a message of its own only where the screen's would not do.
    pub fn text(self, text: Text, front_end: FrontEnd) -> &'static str {
        let id = format!("{}_{}_{text}", self.lesson().message_id(), self.step + 1);
        let own = match front_end {
            FrontEnd::Screen => None,
            FrontEnd::Plain => Phrase::named(&format!("{id}_plain")),
            FrontEnd::Page => Phrase::named(&format!("{id}_page")),
        };
        own.or_else(|| Phrase::named(&id)).expect("every step has each text").text()
    }
}
