//! Small windows over a screen: questions, saving under a name, copying, and the keys.

mod confirm;
mod copy;
mod dialog;
mod help;
mod save_as;
mod text;

pub use dialog::Dialog;
pub use help::Help;

use super::model::{Context, DialogRequest};

pub fn open(question: DialogRequest, cx: &mut Context) -> Box<dyn Dialog> {
    match question {
        DialogRequest::Confirm { question, action } => {
            Box::new(confirm::ConfirmAction(confirm::Confirm::new(question), action))
        }
        DialogRequest::SaveAs { export, suggested_name } => {
            Box::new(save_as::SaveAs::new(*export, &suggested_name))
        }
        DialogRequest::Text { prompt, text } => Box::new(text::AskText::new(prompt, &text)),
        DialogRequest::Copy { game, position } => Box::new(copy::CopyText::new(game, position, cx)),
    }
}
