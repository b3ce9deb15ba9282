//! The screen that asks how to read an ambiguous text: which of its games to open, or under which
//! rules to play its moves.

use hus_language::{InWords, messages, t};
use hus_record::{ReadError, Reading};
use hus_rules::text::{clipped, with_full_stop};
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, close_on_back},
};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, Route, UnclearText, Viewing},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::{library::summary, names::pairing},
};

pub struct ChooseReading {
    game: UnclearText,
    review: bool,
    list: List,
}

impl ChooseReading {
    pub fn new(game: UnclearText, review: bool) -> ChooseReading {
        ChooseReading { game, review, list: List::default() }
    }

    fn rows(&self) -> Vec<(String, String)> {
        let error = &self.game.error;
        let games = (1..).zip(error.games()).map(|(number, game)| numbered_game(number, game));
        let fitting = error.fitting().iter().map(|whole| whole.record.rules().in_words());
        let part = error.part_with_moves().map(|part| {
            t!(open_up_to_fault, rules = part.record.rules(), number = part.record.length())
        });
        games.chain(fitting.chain(part).map(|label| (label, String::new()))).collect()
    }
}

impl Screen for ChooseReading {
    fn title(&self) -> String {
        if self.game.error.games().is_empty() { t!(open_which_rules) } else { t!(open_which_game) }
            .into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], messages::key_open), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(index)) = self.list.update(&input, self.rows().len()) else {
            return close_on_back(&input);
        };
        let (game, review) = (self.game.clone(), self.review);
        cx.after_files(move |home, _| {
            let Some(read) = game.error.games().get(index) else {
                let viewing = game.viewing(home, index).expect("it was chosen from the readings");
                return Ok(Effect::Open(Viewing { review, ..viewing }.into()));
            };
            // Pass `None` for the file's bytes, so that this one game can never be saved over a
            // file that holds several.
            let viewing = read.clone().map(|read| match &game.file {
                Some(path) => Viewing::of_file(home, path, None, read),
                None => Viewing::of_text(read),
            });
            let route = Route::to_game(home, game.file.as_deref(), viewing, review);
            Ok(route
                .map_or_else(|error| Effect::Notify(Tone::Bad.says(error.fault())), Effect::Open))
        })
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let area = area.inner(Margin::new(1, u16::from(area.height > 12)));
        let fault = fault(&self.game.error).map(|fault| Tone::Bad.says(fault));
        let above =
            Vec::from_iter(fault.into_iter().chain([Tone::Plain.says(offer(&self.game.error))]));
        let lines: usize = above.iter().map(|message| message.wrapped(area.width).len()).sum();
        let height = (lines as u16 + 1).min(area.height / 2);
        let [text, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        canvas.paragraphs(text, &above);

        let texts = self.rows();
        let rows = Vec::from_iter(texts.iter().map(|(label, remark)| Row::item(label, remark)));
        let Some(selected) = self.game.readings().get(self.list.selected).map(|read| &read.record)
        else {
            return self.list.view(canvas, rest, &rows);
        };
        let width =
            texts.iter().map(|(label, _)| Tone::Plain.says(label).width()).max().unwrap_or(0);
        let caption = [Tone::Faint.says(crate::wording::game::about_rules(selected.rules()))];
        // `List::view` gives labels at most three quarters of its width, hence the 4 / 3.
        let size = ((width + 4) * 4 / 3, rows.len() as u16);
        let list = beside_board(canvas, rest, size, &Scene::of(*selected.end()), &caption);
        self.list.view(canvas, list, &rows);
    }
}

/// Describes the fault in a text that could be read only in part. Returns `None` if the text
/// only needs a choice of rules or of game.
fn fault(error: &ReadError) -> Option<String> {
    error.readable_part().map(|_| with_full_stop(t!(open_fault, problem = error.fault())))
}

fn offer(error: &ReadError) -> String {
    match (error.games().len(), error.readable_part()) {
        (0, Some(_)) => t!(open_rules_missing).into(),
        (0, None) => t!(open_rules_in_doubt).into(),
        (games, _) => t!(open_several_games, count = games),
    }
}

/// Returns the label and the remark for one game in a text that holds several. The remark is
/// the game's summary, or its fault if it cannot be read.
fn numbered_game(number: usize, game: &Result<Reading, ReadError>) -> (String, String) {
    const WIDEST_LABEL: usize = 36;
    let (record, remark) = match game {
        Ok(read) => (Some(&read.record), summary(&read.record, false)),
        Err(error) => (error.readable_part(), error.fault()),
    };
    let details = record.map(|record| &record.details);
    let players = details.filter(|details| details.names != [None, None]).map(pairing);
    let title = details.and_then(|details| details.title.clone());
    let label = format!("{number}. {}", title.iter().chain(&players).join(", "));
    (clipped(&label, WIDEST_LABEL), remark)
}
