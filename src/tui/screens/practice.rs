//! The ladder of bots, with the player's score against each.

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, Screen, open, play::Play, usual};
use crate::{
    bot::Strength,
    coach::practice,
    tui::{
        canvas::{Canvas, Tone, centre, rows},
        context::Context,
        input::Input,
        keys::{Action, Offer},
        list::{Choice, List, Row},
    },
};

pub struct Practice {
    list: List,
}

impl Practice {
    pub fn new(cx: &Context) -> Practice {
        Practice { list: List::at(cx.suggestion() as usize) }
    }
}

impl Screen for Practice {
    fn title(&self) -> String {
        "Practise against a bot".into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![PICK, Offer(&[Action::Select], "play"), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match self.list.update(&input, Strength::ALL.len()) {
            Some(Choice::Chosen(index)) => open(Play::against(Strength::ALL[index], cx.rules, cx)),
            _ => usual(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let row = |bot: Strength| {
            let results = cx.progress.results(&bot.to_string());
            let label =
                format!("{} {bot}", if practice::has_mastered(results) { '✓' } else { ' ' });
            let score =
                if results.is_empty() { "not played yet".into() } else { practice::score(results) };
            if bot == cx.suggestion() {
                Row::item(label, format!("{score}  ← play this next")).urged()
            } else {
                Row::item(label, score)
            }
        };
        let [list, _, words] = rows(centre(area, 60, 16), [9, 1, u16::MAX]);
        self.list.view(canvas, list, &Strength::ALL.map(row));
        let bot = Strength::ALL[self.list.selected];
        let terms = format!(
            "You play South on {}; New game has other boards. Win three games of four to move up.",
            cx.rules
        );
        canvas.paragraphs(
            words,
            &[
                Tone::Plain.says(format!("{bot} {}.", bot.in_brief())),
                Tone::Plain.says(""),
                Tone::Faint.says(terms),
            ],
        );
    }
}
