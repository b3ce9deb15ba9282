//! Small windows over a screen: questions, saving under a name, copying, and the action list.

mod action_list;
mod confirm;
mod copy;
mod dialog;
mod legend;
mod save_as;
mod text;

pub use action_list::ActionList;
pub use dialog::Dialog;
pub use legend::Legend;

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
