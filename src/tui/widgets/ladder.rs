//! The ladder of bots. Each bot's row charts the player's games against it, oldest on the left.

use hus_rules::Strength;
use hus_table::coach::practice::{GameResult, PastGame, has_mastered};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::canvas::Canvas;
use crate::{
    store::progress::Progress,
    tui::{input::Target, style::Tone},
    wording::{names::bot_name, practice as words},
};

/// A line for each bot, and one for the dates.
pub const LADDER_LINES: u16 = Strength::ALL.len() as u16 + 1;
const NAME_WIDTH: u16 = 14;
const SCORE_WIDTH: u16 = 18;

pub struct Ladder<'a> {
    pub progress: &'a Progress,
    pub chosen: Strength,
}

impl Ladder<'_> {
    /// The strongest bot is at the top, so that progress goes up.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [names, scores, chart] =
            Layout::horizontal([Length(NAME_WIDTH), Length(SCORE_WIDTH), Fill(1)]).areas(area);
        for (row, bot) in area.rows().zip(Strength::ALL.into_iter().rev()) {
            let results = self.progress.results(bot);
            let mark = if has_mastered(&results) {
                Tone::Good.says("✓ ")
            } else {
                Tone::Accent.says(if bot == self.progress.suggestion() { "→ " } else { "  " })
            };
            let tone = if bot == self.chosen { Tone::Accent } else { Tone::Plain };
            canvas.line(names.intersection(row), &[mark, tone.says(bot_name(bot))]);
            canvas.write(scores.intersection(row), &Tone::Plain.says(words::score(&results)));
            canvas
                .write(chart.intersection(row), &Tone::Faint.says("·".repeat(chart.width.into())));
            canvas.target(row, Target::Bot(bot));
        }
        draw_games(canvas, chart, &self.progress.history());
    }
}

/// Draws the latest games that fit, one in each column, on the row of the bot that was played.
fn draw_games(canvas: &mut Canvas, chart: Rect, history: &[PastGame]) {
    let [bots, dates] = Layout::vertical([Fill(1), Length(1)]).areas(chart);
    let shown = &history[history.len().saturating_sub(chart.width.into())..];
    if history.is_empty() {
        canvas.write(dates, &Tone::Faint.says(words::NO_GAMES_YET));
    }
    let mut free_from = dates.x;
    for (index, (x, game)) in (chart.x..).zip(shown).enumerate() {
        let tone = match game.result {
            GameResult::Won if game.counts => Tone::Good,
            _ if game.counts => Tone::Strong,
            _ => Tone::Plain,
        };
        let letter = words::mark(game.result, game.counts).to_string();
        canvas.put(x, bots.bottom() - 1 - game.bot as u16, &letter, canvas.palette.tone(tone));

        // Label the first game of each day with its date, unless that would overlap the previous
        // label.
        let day = Tone::Faint.says(words::day(game.date));
        let begins_a_day = index == 0 || shown[index - 1].date != game.date;
        if begins_a_day && x >= free_from && x + day.width() <= dates.right() {
            canvas.write(Rect { x, width: day.width(), ..dates }, &day);
            free_from = x + day.width() + 1;
        }
    }
}
