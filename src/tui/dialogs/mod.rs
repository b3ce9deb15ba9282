//! Small windows over a screen: a question, saving under a name, and the keys.

mod confirm;
mod dialog;
mod help;
mod save_as;

pub use dialog::Dialog;
pub use help::Help;

use super::model::Question;

pub fn open(question: Question) -> Box<dyn Dialog> {
    match question {
        Question::Confirm { question, action } => {
            Box::new(confirm::ConfirmAction(confirm::Confirm::new(question), action))
        }
        Question::SaveAs { text, suggested_name } => {
            Box::new(save_as::SaveAs::new(text, &suggested_name))
        }
    }
}
