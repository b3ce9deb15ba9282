//! Offering the games of a text that has several, or the rules that a list of moves would fit.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, handle_common_keys},
};
use crate::{
    record::{ReadError, Reading, Record},
    rules::Position,
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, FaultyGame, Route, Viewing},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::{keys, study::choose_reading as words},
};

pub struct ChooseReading {
    game: FaultyGame,
    review: bool,
    list: List,
}

impl ChooseReading {
    pub fn new(game: FaultyGame, review: bool) -> ChooseReading {
        ChooseReading { game, review, list: List::default() }
    }

    fn labels(&self) -> Vec<String> {
        let error = &self.game.error;
        let games = (1..)
            .zip(error.games())
            .map(|(number, game)| words::numbered_game(number, readable(game)));
        let fitting = error.fitting().iter().map(|whole| whole.record.rules().to_string());
        let part = error.part_with_moves().map(|part| words::up_to_fault(&part.record));
        games.chain(fitting).chain(part).collect()
    }

    /// The game that is selected, as far as it can be read, and what to say under its board.
    fn selected(&self) -> (Option<&Record>, Vec<Message>) {
        match self.game.error.games().get(self.list.selected) {
            Some(Ok(game)) => (
                Some(&game.record),
                words::about_game(&game.record).iter().map(|line| Tone::Faint.says(line)).collect(),
            ),
            Some(game @ Err(error)) => (readable(game), vec![Tone::Bad.says(error.fault())]),
            None => {
                let record = &self.game.readings()[self.list.selected].record;
                (Some(record), vec![Tone::Faint.says(words::about_rules(record.rules()))])
            }
        }
    }
}

fn readable(game: &Result<Reading, ReadError>) -> Option<&Record> {
    game.as_ref().map_or_else(ReadError::readable_part, |read| Some(&read.record))
}

impl Screen for ChooseReading {
    fn title(&self) -> String {
        words::title(&self.game.error).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::OPEN), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(index)) = self.list.update(&input, self.labels().len()) else {
            return handle_common_keys(&input);
        };
        let (game, review) = (self.game.clone(), self.review);
        cx.after_files(move |home, _| {
            let Some(read) = game.error.games().get(index) else {
                let viewing = game.viewing(home, index).expect("it was chosen from the readings");
                return Ok(Effect::Open(Viewing { review, ..viewing }.into()));
            };
            // It goes without its file, since one game of several must never be saved over that.
            let route = Route::to_game(home, None, read.clone().map(Viewing::of_text), review);
            Ok(route
                .map_or_else(|error| Effect::Notify(Tone::Bad.says(error.fault())), Effect::Open))
        })
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let area = area.inner(Margin::new(1, u16::from(area.height > 12)));
        let fault = words::fault(&self.game.error).map(|fault| Tone::Bad.says(fault));
        let above = Vec::from_iter(
            fault.into_iter().chain([Tone::Plain.says(words::offer(&self.game.error))]),
        );
        let lines: usize = above.iter().map(|message| message.wrapped(area.width).len()).sum();
        let height = (lines as u16 + 1).min(area.height / 2);
        let [text, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        canvas.paragraphs(text, &above);

        let labels = self.labels();
        let width = labels.iter().map(|label| Tone::Plain.says(label).width()).max().unwrap_or(0);
        let rows = Vec::from_iter(labels.iter().map(|label| Row::item(label, "")));
        let (selected, caption) = self.selected();
        let board = selected.map_or(Position::start(&cx.rules), |record| *record.end());
        // A list gives its labels three quarters of its width.
        let size = ((width + 4) * 4 / 3, rows.len() as u16);
        let list = beside_board(canvas, rest, size, &Scene::of(board), &caption);
        self.list.view(canvas, list, &rows);
    }
}
