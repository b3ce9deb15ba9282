//! `hus export`.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use hus_language::t;
use hus_record::{Record, source};
use hus_rules::Game;

use super::flags::{GameNumber, RuleFlags, check_new_file, reviewed};
use crate::{
    export::{Export, sheet},
    plain::Console,
    store::{EarlierNotes, Format, files, replacing},
    wording,
};

/// Write a game as a web page, a picture, move text or a saved game; or a sheet for a class
#[derive(clap::Args)]
#[command(
    allow_missing_positional = true,
    after_help = "\
Examples:
  hus export game.toml game.html --review
  hus export game.toml handout.svg --move 12
  hus export game.toml series.pgn
  hus export sheet.csv game.toml --variant owela
  hus export start.svg --holes 12
  hus export class.html --sheet --variant owela"
)]
pub struct ExportGame {
    /// A saved game or a list of moves; - is standard input. Without it, a picture shows the start
    file: Option<PathBuf>,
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
    /// For .html, write a sheet for a classroom: the rules on a page, and a board to play on with beans
    #[arg(long, conflicts_with_all = ["notes", "review"])]
    sheet: bool,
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
        ensure!(
            self.file.is_some() || self.sheet || format == Format::Svg,
            t!(command_export_needs_both)
        );
        ensure!(self.moves.is_none() || format == Format::Svg, t!(command_move_needs_picture));
        ensure!(!self.sheet || format == Format::Html, t!(command_sheet_needs_page));
        check_new_file(&self.out, self.force)?;
        let record = self.record(console, format)?;
        if format == Format::Txt && record.details.series.is_some() {
            console.note(t!(saved_series_is_left_out));
        }
        let mut export = Export::of(record);
        if let Some(moves) = self.moves {
            let (nodes, length) =
                (export.record.tree().path_to(export.shown), export.record.length());
            export.shown = *nodes
                .get(moves)
                .with_context(|| t!(command_move_out_of_range, number = moves, highest = length))?;
        }
        if self.review {
            export.review = Some(Arc::new(reviewed(&export.record.game(), console)?));
            export = export.with_review_notes(format)?;
        }
        // With `--game N`, export only that game, without the rest of its series from the library.
        let home = self.game.number.is_none().then_some(&console.home);
        let text = if self.sheet {
            sheet::html(export.record.rules())
        } else {
            export.text(format, home)?
        };
        let kept = replacing::write(&console.home, &self.out, (&export.record, &text), self.force)?;
        kept.inspect(|kept| console.note(wording::saving::kept_as(kept)));
        Ok(())
    }

    /// Returns the game in the file. Without a file, or for a picture of an empty list of moves,
    /// returns a game that has not begun.
    fn record(&self, console: &Console, format: Format) -> Result<Record> {
        let start = || Ok(Record::new(&Game::new(self.rules.rules(console)?)));
        let Some(file) = &self.file else { return start() };
        let (bytes, read) = self.rules.read_record(console, file, self.game)?;
        if format == Format::Svg && source::decode(&bytes).is_ok_and(|text| text.trim().is_empty())
        {
            return start();
        }
        let (record, studying) = RuleFlags::with_notes(console, file, self.game, (bytes, read))?;
        match (studying.notes, self.notes) {
            (Some(EarlierNotes::Shown), false) => console.note(t!(command_notes_are_left_out)),
            (Some(notes @ EarlierNotes::Outdated), true) => {
                console.note(wording::study::earlier_notes(notes))
            }
            _ => {}
        }
        Ok(if self.notes { studying.record } else { record })
    }
}
