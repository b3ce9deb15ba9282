//! The "Save as" dialog. The extension of the file's name chooses the format.

use std::path::Path;

use hus_language::{messages, t};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::{
    confirm::Confirm,
    dialog::{Dialog, draw_window},
};
use crate::{
    errors::InFull,
    export::Export,
    store::{Format, Home, files, settings::cycled},
    tui::{
        input::{Action, Input, KeyHint, Letters, Target, UP_DOWN},
        model::{Context, Effect},
        style::Tone,
        widgets::{
            canvas::Canvas,
            list::{List, Row},
            text_field::{LONGEST_PATH, TextField},
        },
    },
    wording::{self, confirm},
};

const SHORTEST_WITH_FORMATS: u16 = 16;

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

    fn step_format(&mut self, step: isize) {
        self.set_format(cycled(Format::VARIANTS, &format_of(self.name.text()), step));
    }

    fn set_format(&mut self, format: Format) {
        let name = self.name.text().trim();
        let stem = name.rsplit_once('.').filter(|_| Format::of(Path::new(name)).is_some());
        let name = format!("{}.{format}", stem.map_or(name, |(stem, _)| stem));
        self.name = TextField::new(&name, LONGEST_PATH);
    }

    fn save(&self, may_replace: bool, cx: &Context) -> Option<Effect> {
        let (name, export) = (self.name.text().trim().to_owned(), self.export.clone());
        cx.after_writing(move |home| {
            let reply = write(home, &name, &export, may_replace);
            Effect::Reply(reply.unwrap_or_else(|error| Input::SaveFailed(error.in_full())))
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
            (Input::Action(Action::Down | Action::NextItem), _) => self.step_format(1),
            (Input::Action(Action::Up), _) => self.step_format(-1),
            (Input::Click(Target::Item(index)), _) => self.set_format(Format::VARIANTS[*index]),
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
            State::Suggesting | State::Editing => Tone::Faint.says(t!(save_as_advice)),
        };
        let buttons = [
            KeyHint::new(&[Action::Select], messages::key_save),
            KeyHint::new(UP_DOWN, messages::key_format),
            KeyHint::new(&[Action::Back], messages::key_cancel),
        ];
        // In a short window the name and any error matter more than the list of formats.
        let formats = if area.height < SHORTEST_WITH_FORMATS { &[] } else { Format::VARIANTS };
        let lines = if formats.is_empty() { 1 } else { formats.len() as u16 + 3 };
        let (above, foot) = draw_window(canvas, area, t!(save_as_title), lines, &[advice]);
        let [line, _, list] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(above);
        let row = |&format| Row::item(format!(".{format}"), about(format));
        let chosen = formats.iter().position(|&format| format == format_of(self.name.text()));
        List::at(chosen.unwrap_or(0)).view(canvas, list, &Vec::from_iter(formats.iter().map(row)));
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

fn about(format: Format) -> &'static str {
    match format {
        Format::Toml => t!(save_as_toml),
        Format::Txt => t!(save_as_txt),
        Format::Pgn => t!(save_as_pgn),
        Format::Html => t!(save_as_html),
        Format::Svg => t!(save_as_svg),
    }
}
