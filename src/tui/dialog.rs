//! Small windows over a screen: the keys, a question, and saving under a name.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Message, Tone, rows},
    context::Context,
    help,
    input::Input,
    keys::{Action, Offer},
    list,
};
use crate::{
    record::Record,
    store::{files, saving::SaveFile},
};

const WIDTH: u16 = 60;
const LONGEST_PATH: usize = 1024;

pub enum Dialog {
    Help {
        offers: Vec<Offer>,
        has_board: bool,
    },
    /// The screen is sent `Input::Confirmed(action)` on a yes.
    Confirm {
        question: String,
        action: Action,
    },
    SaveAs(SaveAs),
}

pub struct SaveAs {
    text: String,
    typed: String,
    /// The suggested name gives way to whatever is typed first.
    is_suggestion: bool,
    problem: Option<String>,
    asks_to_replace: bool,
}

pub enum Outcome {
    Open,
    /// With anything that the screen should be told.
    Closed(Option<Input>),
}

impl Dialog {
    pub fn save_as(record: &Record) -> Dialog {
        let typed = files::shown(&files::free_name(Path::new("hus-game.toml")));
        Dialog::SaveAs(SaveAs {
            text: record.to_string(),
            typed,
            is_suggestion: true,
            problem: None,
            asks_to_replace: false,
        })
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Dialog::SaveAs(save) if !save.asks_to_replace)
    }

    pub fn update(&mut self, input: Input, cx: &mut Context) -> Outcome {
        match self {
            Dialog::Help { .. } if input.is_press() => Outcome::Closed(None),
            Dialog::Help { .. } => Outcome::Open,
            Dialog::Confirm { action, .. } => match answer(&input) {
                Some(yes) => Outcome::Closed(yes.then_some(Input::Confirmed(*action))),
                None => Outcome::Open,
            },
            Dialog::SaveAs(save) => save.update(&input, cx),
        }
    }

    pub fn view(&self, canvas: &mut Canvas, area: Rect) {
        const YES_OR_NO: [Offer; 2] =
            [Offer(&[Action::Select], "yes"), Offer(&[Action::Back], "no")];
        match self {
            Dialog::Help { offers, has_board } => help::draw(canvas, area, offers, *has_board),
            Dialog::Confirm { question, .. } => {
                ask(canvas, area, "Are you sure?", &[Tone::Plain.says(question)], &YES_OR_NO)
            }
            Dialog::SaveAs(save) if save.asks_to_replace => {
                let question =
                    Tone::Bad.says(format!("{} is already there. Replace it?", save.typed));
                ask(
                    canvas,
                    area,
                    "Save as",
                    &[question],
                    &[Offer(&[], "y replace it"), Offer(&[Action::Back], "choose another name")],
                );
            }
            Dialog::SaveAs(save) => {
                let name = if save.is_suggestion {
                    Tone::Selected.says(&save.typed)
                } else {
                    Tone::Strong.says(format!("{}_", save.typed))
                };
                let advice =
                    save.problem.as_ref().map_or(
                        Tone::Faint.says("Type a file name, or a whole path."),
                        |problem| Tone::Bad.says(problem),
                    );
                ask(
                    canvas,
                    area,
                    "Save as",
                    &[name, advice],
                    &[Offer(&[Action::Select], "save"), Offer(&[Action::Back], "cancel")],
                );
            }
        }
    }
}

fn answer(input: &Input) -> Option<bool> {
    match input {
        Input::Action(Action::Select) | Input::Char('y' | 'Y') => Some(true),
        Input::Action(Action::Back | Action::Next) => Some(false),
        _ => None,
    }
}

impl SaveAs {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Outcome {
        let path = self.path();
        let file = match input {
            // Not Enter, which a second press by accident would give.
            Input::Char('y' | 'Y') if self.asks_to_replace => SaveFile::replacing(path.clone()),
            _ if self.asks_to_replace => {
                self.asks_to_replace = answer(input) != Some(false);
                return Outcome::Open;
            }
            Input::Action(Action::Back) => return Outcome::Closed(None),
            Input::Action(Action::Select) if path.is_file() => {
                self.asks_to_replace = true;
                return Outcome::Open;
            }
            Input::Action(Action::Select) if !self.typed.trim().is_empty() => {
                Ok(SaveFile::new(path.clone()))
            }
            _ => {
                if input.is_press()
                    && std::mem::take(&mut self.is_suggestion)
                    && matches!(input, Input::Char(_))
                {
                    self.typed.clear();
                }
                list::edit(&mut self.typed, input, LONGEST_PATH);
                return Outcome::Open;
            }
        };
        match file.map_err(Into::into).and_then(|mut file| file.save(&self.text).map(|()| file)) {
            Ok(file) => {
                cx.tell(format!(
                    "Saved to {}",
                    files::shown(&std::path::absolute(&path).unwrap_or(path))
                ));
                Outcome::Closed(Some(Input::SavedAs(file)))
            }
            Err(error) => {
                (self.problem, self.asks_to_replace) = (Some(format!("{error:#}")), false);
                Outcome::Open
            }
        }
    }

    fn path(&self) -> PathBuf {
        let typed = self.typed.trim();
        typed
            .strip_prefix("~/")
            .and_then(|rest| Some(dirs::home_dir()?.join(rest)))
            .unwrap_or(typed.into())
    }
}

fn ask(canvas: &mut Canvas, area: Rect, title: &str, messages: &[Message], offers: &[Offer]) {
    let width = WIDTH.min(area.width - 4);
    let height = messages.iter().flat_map(|message| message.wrapped(width)).count() as u16;
    let inside = canvas.window(area, title, width, height + 2);
    let [text, _, buttons] = rows(inside, [inside.height.saturating_sub(2), 1, 1]);
    canvas.paragraphs(text, messages);
    canvas.buttons(buttons, offers);
}
