//! Small windows over a screen: questions, saving under a name, copying, and the keys.

mod confirm;
mod copy;
mod dialog;
mod help;
mod save_as;
mod text;

pub use dialog::Dialog;
pub use help::Help;

use super::model::{Context, Question};

pub fn open(question: Question, cx: &mut Context) -> Box<dyn Dialog> {
    match question {
        Question::Confirm { question, action } => {
            Box::new(confirm::ConfirmAction(confirm::Confirm::new(question), action))
        }
        Question::SaveAs { export, suggested_name } => {
            Box::new(save_as::SaveAs::new(*export, &suggested_name))
        }
        Question::Text { prompt, text } => Box::new(text::AskText::new(prompt, &text)),
        Question::Copy { game, position } => Box::new(copy::CopyText::new(game, position, cx)),
    }
}
