//! The ladder of bots, with the player's rating charted against its rungs.

use hus_rules::Strength;
use hus_table::coach::{ladder::Ladder, practice::GameResult, rating};
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{canvas::Canvas, graph::EIGHTHS};
use crate::{
    tui::{input::Target, style::Tone},
    wording::{names::bot_name, practice as words},
};

/// A line for each bot, and one for the player's rating.
pub const LADDER_LINES: u16 = Strength::ALL.len() as u16 + 1;
const NAME_WIDTH: u16 = 15;
const RATING_WIDTH: u16 = 6;
const BEATEN_WIDTH: u16 = 21;
/// Each game gets up to this many columns of the chart, while there is room.
const WIDEST_BAR: usize = 3;

/// The strongest bot is at the top, so that progress goes up. `chosen` is the next opponent.
pub fn draw(canvas: &mut Canvas, area: Rect, ladder: &Ladder, chosen: Strength) {
    let [rungs, foot] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let widths = [Length(NAME_WIDTH), Length(RATING_WIDTH), Length(BEATEN_WIDTH), Fill(1)];
    let [names, ratings, beaten, chart] = Layout::horizontal(widths).areas(rungs);
    let suggestion = ladder.suggestion();
    for (row, bot) in rungs.rows().zip(Strength::ALL.into_iter().rev()) {
        let mark = Tone::Accent.says(if bot == suggestion { "→ " } else { "  " });
        let tone = if bot == chosen { Tone::Accent } else { Tone::Plain };
        canvas.line(names.intersection(row), &[mark, tone.says(bot_name(bot))]);
        canvas.write(
            ratings.intersection(row),
            &Tone::Faint.says(format!("{:>4}", rating::of_bot(bot))),
        );
        let win = ladder.best_win(bot).map_or("", words::beaten);
        canvas.write(beaten.intersection(row), &Tone::Good.says(win));
        canvas.target(row, Target::Bot(bot));
    }
    draw_ratings(canvas, chart, ladder);
    let standing = Tone::Strong.says(words::standing(ladder));
    let x = chart.x.min(foot.right().saturating_sub(standing.width())).max(foot.x);
    canvas.write(Rect { x, width: foot.right() - x, ..foot }, &standing);
}

/// Draws a bar for each of the latest games that fit. It reaches the height of the rating after that
/// game, and has the colour of a win or a loss.
fn draw_ratings(canvas: &mut Canvas, chart: Rect, ladder: &Ladder) {
    let games = ladder.rated_games();
    let bar_width = (usize::from(chart.width) / games.len().max(1)).clamp(1, WIDEST_BAR);
    let shown = &games[games.len().saturating_sub(chart.width.into())..];
    for (x, (game, rating)) in (chart.x..).step_by(bar_width).zip(shown) {
        let tone = if game.result == GameResult::Won { Tone::Good } else { Tone::Faint };
        let eighths = height_in_eighths(*rating);
        for (line, y) in (chart.y..chart.bottom()).rev().enumerate() {
            let glyph = EIGHTHS[eighths.saturating_sub(8 * line).min(8)];
            canvas.put(x, y, &glyph.repeat((bar_width - 1).max(1)), canvas.palette.tone(tone));
        }
    }
}

/// A bot's own rating reaches the middle of its line.
fn height_in_eighths(player: i32) -> usize {
    let rungs = Strength::ALL.into_iter().map(rating::of_bot).tuple_windows();
    let climbed = rungs.map(|(low, high)| (8 * (player - low) / (high - low)).clamp(0, 8));
    4 + climbed.sum::<i32>() as usize
}
