//! The "Save as" dialog. The extension of the file's name chooses the format.

use std::path::Path;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{
    confirm::Confirm,
    dialog::{Dialog, draw_window},
};
use crate::{
    export::Export,
    store::{Format, Home, files, settings::cycled},
    tui::{
        input::{Action, Input, KeyHint, Letters},
        model::{Context, Effect},
        style::Tone,
        widgets::{
            canvas::Canvas,
            text_field::{LONGEST_PATH, TextField},
        },
    },
    wording::{self, confirm, keys, screens::save_as as words},
};

pub struct SaveAs {
    export: Export,
    name: TextField,
    state: State,
}

enum State {
    /// The suggested name is shown selected, and typing or pasting replaces it.
    Suggesting,
    Editing,
    AskingToReplace(Confirm),
    Failed(String),
}

impl SaveAs {
    pub fn new(export: Export, suggested_name: &str) -> SaveAs {
        SaveAs {
            export,
            name: TextField::new(suggested_name, LONGEST_PATH),
            state: State::Suggesting,
        }
    }

    fn change_ending(&mut self) {
        let name = self.name.text().trim();
        let next = cycled(Format::VARIANTS, &format_of(name), 1);
        let stem = name.rsplit_once('.').filter(|_| Format::of(Path::new(name)).is_some());
        let name = format!("{}.{next}", stem.map_or(name, |(stem, _)| stem));
        self.name = TextField::new(&name, LONGEST_PATH);
    }

    fn save(&self, may_replace: bool, cx: &Context) -> Option<Effect> {
        let (name, export) = (self.name.text().trim().to_owned(), self.export.clone());
        cx.after_writing(move |home| {
            let reply = write(home, &name, &export, may_replace);
            Effect::Reply(reply.unwrap_or_else(|error| Input::SaveFailed(format!("{error:#}"))))
        })
    }
}

fn format_of(name: &str) -> Format {
    Format::for_name(Path::new(name.trim()))
}

/// Writes the file, unless it exists and may not be replaced, and returns the reply for the dialog.
/// Runs on the file thread.
fn write(home: &Home, name: &str, export: &Export, may_replace: bool) -> anyhow::Result<Input> {
    let path = files::typed_path(name);
    if path.is_file() && !may_replace {
        return Ok(Input::FileExists);
    }
    let kept = export.write(home, &path, may_replace)?;
    let path = std::path::absolute(&path).unwrap_or(path);
    let told = wording::saving::written(&path, kept.as_deref(), export.fault.as_deref());
    Ok(Input::SavedAs(path, told))
}

impl Dialog for SaveAs {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match (&input, &mut self.state) {
            (Input::SavedAs(_, told), _) => {
                cx.notify(told);
                return Some(Effect::Close(Some(input)));
            }
            (Input::FileExists, _) => {
                self.state =
                    State::AskingToReplace(Confirm::new(confirm::replace(self.name.text())))
            }
            (Input::SaveFailed(problem), _) => self.state = State::Failed(problem.clone()),
            (_, State::AskingToReplace(confirm)) => {
                if confirm.answer(&input)? {
                    return self.save(true, cx);
                }
                self.state = State::Editing;
            }
            (Input::Action(Action::Switch), _) => self.change_ending(),
            (Input::Action(Action::Back), _) => return Some(Effect::Close(None)),
            (Input::Action(Action::Select), _) if !self.name.text().trim().is_empty() => {
                return self.save(false, cx);
            }
            _ => {
                if matches!(self.state, State::Suggesting) && input.is_press() {
                    self.state = State::Editing;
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
            State::Suggesting | State::Editing => {
                Tone::Faint.says(words::about(format_of(self.name.text())))
            }
        };
        let buttons = [
            KeyHint::new(&[Action::Select], keys::SAVE),
            KeyHint::new(&[Action::Switch], keys::ENDINGS),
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
