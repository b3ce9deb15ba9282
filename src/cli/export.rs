//! `hus export`.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use hus_language::{Language, t};

use super::flags::{GameNumber, RuleFlags, check_new_file, reviewed};
use crate::{
    export::Export,
    plain::Console,
    store::{EarlierNotes, Format, files, replacing},
    wording,
};

/// Write a game as a web page, a picture, move text or a saved game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus export game.toml game.html --review
  hus export game.toml handout.svg --move 12
  hus export game.toml series.pgn
  hus export sheet.csv game.toml --variant owela")]
pub struct ExportGame {
    /// A saved game or a list of moves; - is standard input
    file: PathBuf,
    /// The file to write, which ends in .html, .svg, .txt or .toml; or in .pgn, for its whole series
    out: PathBuf,
    #[command(flatten)]
    game: GameNumber,
    /// Add the notes and side lines that you kept while replaying FILE
    #[arg(long)]
    notes: bool,
    /// Add a review: marks, notes, side lines, and on a page the graph
    #[arg(long)]
    review: bool,
    /// For .svg, the position after this many moves [default: the last]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Replace OUT if it is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ExportGame {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let format = Format::of(&self.out)
            .with_context(|| t!(command_bad_extension, path = files::shown(&self.out)))?;
        ensure!(self.moves.is_none() || format == Format::Svg, t!(command_move_needs_picture));
        check_new_file(&self.out, self.force)?;
        let (record, studying) = self.rules.record_and_notes(console, &self.file, self.game)?;
        match (studying.notes, self.notes) {
            (Some(EarlierNotes::Shown), false) => console.note(t!(command_notes_are_left_out)),
            (Some(notes @ EarlierNotes::Outdated), true) => {
                console.note(wording::study::earlier_notes(notes))
            }
            _ => {}
        }
        if format == Format::Txt && record.details.series.is_some() {
            console.note(t!(saved_series_is_left_out));
        }
        let mut export = Export::of(if self.notes { studying.record } else { record });
        if let Some(moves) = self.moves {
            let (nodes, length) =
                (export.record.tree().path_to(export.shown), export.record.length());
            export.shown = *nodes
                .get(moves)
                .with_context(|| t!(command_move_out_of_range, number = moves, highest = length))?;
        }
        if self.review {
            export.review = Some(Arc::new(reviewed(&export.record.game(), console)?));
            // A saved game or move text is the same in every language.
            let is_picture_or_page = matches!(format, Format::Html | Format::Svg);
            let language =
                if is_picture_or_page { Language::current() } else { Language::english() };
            export = language.during(|| export.with_review_notes())?;
        }
        // With `--game N`, export only that game, without the rest of its series from the library.
        let home = self.game.number.is_none().then_some(&console.home);
        let text = export.text(format, home)?;
        let kept = replacing::write(&console.home, &self.out, (&export.record, &text), self.force)?;
        kept.inspect(|kept| console.note(wording::saving::kept_as(kept)));
        Ok(())
    }
}
