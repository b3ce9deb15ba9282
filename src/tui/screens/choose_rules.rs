//! Offering the presets and row lengths that a list of moves would fit.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, handle_common_keys},
};
use crate::{
    record::Record,
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, FaultyGame, Viewing},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::{self, keys, study::choose_rules as words},
};

pub struct ChooseRules {
    game: FaultyGame,
    review: bool,
    list: List,
}

impl ChooseRules {
    pub fn new(game: FaultyGame, review: bool) -> ChooseRules {
        ChooseRules { game, review, list: List::default() }
    }
}

impl Screen for ChooseRules {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::OPEN), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Some(Choice::Chosen(index)) = self.list.update(&input, self.game.readings().len())
        else {
            return handle_common_keys(&input);
        };
        let (game, review) = (self.game.clone(), self.review);
        cx.after_files(move |home, _| {
            let viewing = game.viewing(home, index).expect("it was chosen from the readings");
            Ok(Effect::Open(Viewing { review, ..viewing }.into()))
        })
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let area = area.inner(Margin::new(1, u16::from(area.height > 12)));
        let above =
            [Tone::Bad.says(words::fault(&self.game.error)), Tone::Plain.says(words::OFFER)];
        let lines: usize = above.iter().map(|message| message.wrapped(area.width).len()).sum();
        let height = (lines as u16 + 1).min(area.height / 2);
        let [text, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        canvas.paragraphs(text, &above);

        let (games, fitting) = (self.game.readings(), self.game.error.fitting_games().len());
        let label = |(index, game): (usize, &&Record)| {
            if index < fitting { game.rules().to_string() } else { words::up_to_fault(game) }
        };
        let labels = Vec::from_iter(games.iter().enumerate().map(label));
        let width = labels.iter().map(|label| Tone::Plain.says(label).width()).max().unwrap_or(0);
        let rows = Vec::from_iter(labels.iter().map(|label| Row::item(label, "")));
        let selected = games[self.list.selected];
        let caption = [Tone::Faint.says(wording::game::about_variant(selected.rules().variant()))];
        // A list gives its labels three quarters of its width.
        let size = ((width + 4) * 4 / 3, rows.len() as u16);
        let list = beside_board(canvas, rest, size, &Scene::of(*selected.end()), &caption);
        self.list.view(canvas, list, &rows);
    }
}
