//! The ladder of bots, with the player's score against each.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::screen::{Screen, handle_common_keys};
use crate::{
    bot::Strength,
    coach::practice::has_mastered,
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, open},
        style::Tone,
        widgets::{
            canvas::{Canvas, middle},
            list::{Choice, List, Row},
        },
    },
    wording::{self, keys, screens::practice as words},
};

const SIZE: (u16, u16) = (60, 16);

pub struct Practice {
    list: List,
}

impl Practice {
    pub fn new(cx: &Context) -> Practice {
        Practice { list: List::at(cx.progress.suggestion() as usize) }
    }
}

impl Screen for Practice {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::PLAY), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match self.list.update(&input, Strength::ALL.len()) {
            Some(Choice::Chosen(index)) => open(cx.game_against(Strength::ALL[index], cx.rules)),
            _ => handle_common_keys(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let suggestion = cx.progress.suggestion();
        let row = |bot: Strength| {
            let results = cx.progress.results(bot);
            let label = format!("{} {bot}", if has_mastered(&results) { '✓' } else { ' ' });
            if bot == suggestion {
                Row::item(label, words::play_this_next(&results)).highlighted()
            } else {
                Row::item(label, wording::coach::score(&results))
            }
        };
        let rows = Strength::ALL.map(row);
        let [list, text] = Layout::vertical([Length(rows.len() as u16), Fill(1)])
            .areas(middle(area, SIZE.0, SIZE.1));
        self.list.view(canvas, list, &rows);
        let about = Tone::Plain.says(wording::game::about_bot(Strength::ALL[self.list.selected]));
        let blank = Tone::Plain.says("");
        canvas.paragraphs(
            text,
            &[blank.clone(), about, blank, Tone::Faint.says(words::terms(&cx.rules))],
        );
    }
}
