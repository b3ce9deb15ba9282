//! Saving a game under a name.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::{
    confirm::Confirm,
    dialog::{Dialog, draw_window},
};
use crate::{
    store::SaveFile,
    tui::{
        input::{Action, Input, KeyHint, Letters},
        model::{Context, Effect},
        style::Tone,
        widgets::{canvas::Canvas, text_field::TextField},
    },
    wording::{confirm, keys, screens::save_as as words},
};

const LONGEST_PATH: usize = 1024;

pub struct SaveAs {
    text: String,
    name: TextField,
    state: State,
}

enum State {
    /// The suggested name gives way to whatever is typed first.
    Suggesting,
    Typing,
    AskingToReplace(Confirm),
    Failed(String),
}

impl SaveAs {
    pub fn new(text: String, suggested_name: &str) -> SaveAs {
        SaveAs {
            text,
            name: TextField::new(suggested_name, LONGEST_PATH),
            state: State::Suggesting,
        }
    }

    fn save(&self, may_replace: bool, cx: &Context) -> Option<Effect> {
        let (name, text) = (self.name.text().trim().to_owned(), self.text.clone());
        cx.after_writing(move |_| {
            let reply = write(&name, &text, may_replace);
            Effect::Reply(reply.unwrap_or_else(|error| Input::SaveFailed(format!("{error:#}"))))
        })
    }
}

/// Runs on the file thread.
fn write(name: &str, text: &str, may_replace: bool) -> anyhow::Result<Input> {
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| PathBuf::from(name));
    let mut file = if may_replace {
        SaveFile::replacing(path.clone())?
    } else if path.is_file() {
        return Ok(Input::FileExists);
    } else {
        SaveFile::new(path.clone())
    };
    file.save(text)?;
    Ok(Input::SavedAs(file, std::path::absolute(&path).unwrap_or(path)))
}

impl Dialog for SaveAs {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match input {
            Input::SavedAs(_, ref path) => {
                cx.tell(words::saved(path));
                return Some(Effect::Close(Some(input)));
            }
            Input::FileExists => {
                self.state =
                    State::AskingToReplace(Confirm::new(confirm::replace(self.name.text())))
            }
            Input::SaveFailed(problem) => self.state = State::Failed(problem),
            _ if let State::AskingToReplace(confirm) = &mut self.state => {
                if confirm.answer(&input)? {
                    return self.save(true, cx);
                }
                self.state = State::Typing;
            }
            Input::Action(Action::Back) => return Some(Effect::Close(None)),
            Input::Action(Action::Select) if !self.name.text().trim().is_empty() => {
                return self.save(false, cx);
            }
            _ => {
                if matches!(self.state, State::Suggesting) && input.is_press() {
                    self.state = State::Typing;
                    if let Input::Char(_) | Input::Paste(_) = input {
                        self.name.take();
                    }
                }
                self.name.update(&input);
            }
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let advice = match &self.state {
            State::AskingToReplace(confirm) => return confirm.draw(canvas, area),
            State::Failed(problem) => Tone::Bad.says(problem),
            State::Suggesting | State::Typing => Tone::Faint.says(words::ADVICE),
        };
        let buttons = [
            KeyHint::new(&[Action::Select], keys::SAVE),
            KeyHint::new(&[Action::Back], keys::CANCEL),
        ];
        let (line, foot) = draw_window(canvas, area, words::TITLE, 1, &[advice]);
        canvas.buttons(foot, &buttons);
        if let State::Suggesting = self.state {
            canvas.write(line, &Tone::Selected.says(self.name.text()));
        } else {
            canvas.line(line, &self.name.with_cursor(line.width));
        }
    }

    fn letters(&self) -> Letters {
        if let State::AskingToReplace(_) = self.state { Letters::Answers } else { Letters::Text }
    }
}
