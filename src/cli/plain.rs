//! The line-by-line game, which never moves the cursor.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Result, anyhow, bail};

use super::{Console, console::interruption, diagram};
use crate::{
    coach::{hint::hint, narration, threats},
    engine::{Question, Stop},
    game::Outcome,
    rules::{Hole, Story},
    sitting::Sitting,
    store::{
        keeper::Keeper,
        progress::Progress,
        saving::{Autosave, SaveFile},
        settings::Settings,
    },
    text::{bounded_lines, joined},
};

const HELP: &str = "\
Type a hole to sow it, like B5, or one of these:
  preview B5   tell what that move would do, lap by lap
  board        print the board again
  threats      tell what the other side could capture
  hint         suggest a move
  undo, redo   take a move back, or play it again
  save FILE    keep a copy of the game in a new file
  resign       give up
  quit         leave; the game is saved after every move";
const LONGEST_LINE: usize = 4096;

struct Plain {
    sitting: Sitting,
    settings: Settings,
    keeper: Keeper,
    stop: Stop,
}

enum Reply {
    Changed,
    Said(String),
    Quit,
}

pub fn run(console: &mut Console, sitting: Sitting, autosave: Autosave) -> Result<()> {
    let (settings, problem) = Settings::load(&console.home);
    [problem, sitting.substitution(), autosave.warning()]
        .iter()
        .flatten()
        .for_each(|note| console.note(note));
    let keeper = Keeper::new(console.home.clone(), autosave, || {});
    let mut plain = Plain { sitting, settings, keeper, stop: interruption()? };
    plain.play(console)?;
    if let Some((_, result)) = plain.sitting.take_result()
        && let Err(error) = Progress::remember(&console.home, &result)
    {
        console.note(format!("{error:#}"));
    }
    plain.keeper.finish().map_or(Ok(()), |problem| Err(anyhow!(plain.sitting.unsaved(&problem))))
}

impl Plain {
    fn play(&mut self, console: &mut Console) -> Result<()> {
        let mut agents = self.sitting.agents(&self.settings);
        let mut lines = None;
        writeln!(
            console,
            "{}. Type ? for help.",
            diagram::heading(self.sitting.game(), &self.sitting.details)
        )?;
        while self.sitting.game().outcome().is_none() {
            let (turn, played) =
                (self.sitting.game().position().turn(), self.sitting.game().moves().len());
            match agents[turn.index()]
                .as_mut()
                .map(|agent| agent.choose(self.sitting.game(), &self.stop))
            {
                None if self.ask(console, lines.get_or_insert_with(input_lines))? => {}
                None | Some(Ok(None)) => return Ok(()),
                Some(Ok(Some(hole))) => self.sitting.play(hole)?,
                Some(Err(forfeit)) => {
                    writeln!(console, "{} forfeits: {forfeit}.", self.sitting.mover())?;
                    self.sitting.declare(Outcome::Forfeit(turn.opponent()));
                }
            }
            self.keeper.save(self.sitting.record());
            for index in played..self.sitting.game().moves().len() {
                writeln!(
                    console,
                    "{}",
                    diagram::move_line(self.sitting.game(), &self.sitting.details, index)
                )?;
            }
            console.flush()?;
        }
        Ok(writeln!(console, "{}", self.board())?)
    }

    fn board(&self) -> String {
        let game = self.sitting.game();
        let standing = match self.sitting.verdict() {
            Some(verdict) => verdict + ".",
            None => {
                format!("{} to move: {}", self.sitting.mover(), joined(game.legal_moves(), " "))
            }
        };
        diagram::board(game.position()) + &standing
    }

    /// Talks with the person until the game changes. False if they have left.
    fn ask(&mut self, console: &mut Console, lines: &Receiver<Option<String>>) -> Result<bool> {
        if let Some(problem) = self.keeper.finish() {
            console.note(format!("Not saved: {problem}. Type \"save FILE\" to save elsewhere."));
        }
        let mut said = self.board();
        loop {
            writeln!(console, "{said}").and_then(|()| console.flush())?;
            let line = loop {
                match lines.recv_timeout(Duration::from_millis(200)) {
                    Ok(Some(line)) if line.is_empty() => {}
                    Ok(line) => break line,
                    Err(RecvTimeoutError::Timeout) if !self.stop.is_raised() => {}
                    Err(_) => return Ok(false),
                }
            };
            said = match line
                .map_or_else(|| Err(anyhow!("that line is too long")), |line| self.obey(&line))
            {
                Ok(Reply::Changed) => return Ok(true),
                Ok(Reply::Quit) => return Ok(false),
                Ok(Reply::Said(words)) => words,
                Err(error) => format!("No: {error:#}. Type ? for help."),
            };
        }
    }

    fn obey(&mut self, line: &str) -> Result<Reply> {
        let (word, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let (rules, position) = (*self.sitting.game().rules(), *self.sitting.game().position());
        let said = match word.to_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(Reply::Quit),
            "?" | "help" => HELP.into(),
            "board" => self.board(),
            "p" | "preview" => {
                let story = Story::of(&rules, &position, rest.parse()?)?;
                let laps = (0..story.laps.len().min(20)).map(|lap| narration::lap(&story, lap));
                format!("{}\n{}: {}", joined(laps, "\n"), story.hole, narration::summary(&story))
            }
            "t" | "threats" => threats::warning(&rules, &position.passed()),
            "i" | "hint" if !self.sitting.allows_hints(&self.settings) => {
                bail!("hints are off between two people, unless the settings allow them")
            }
            "i" | "hint" => hint(&Question::now(self.sitting.game()), &self.stop)
                .map(|hint| hint.reason)
                .unwrap_or_default(),
            "s" | "save" if rest.is_empty() => bail!("save needs a file name"),
            "s" | "save" => {
                let mut file = SaveFile::new(rest.into());
                file.save(&self.sitting.record().to_string())?;
                self.keeper.also_to(file);
                self.keeper.save(self.sitting.record());
                "Saved.".into()
            }
            changing => return self.change(changing, line).map(|()| Reply::Changed),
        };
        Ok(Reply::Said(said))
    }

    fn change(&mut self, word: &str, line: &str) -> Result<()> {
        match word {
            "u" | "undo" => anyhow::ensure!(self.sitting.undo(), "there is no move to take back"),
            "r" | "redo" => anyhow::ensure!(self.sitting.redo(), "there is no move to play again"),
            "resign" => self
                .sitting
                .declare(Outcome::Resignation(self.sitting.game().position().turn().opponent())),
            _ => self.sitting.play(line.parse::<Hole>()?)?,
        }
        Ok(())
    }
}

/// Read on a thread of their own, so that Ctrl-C is noticed while waiting.
fn input_lines() -> Receiver<Option<String>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        bounded_lines(io::stdin().lock(), LONGEST_LINE).try_for_each(|line| sender.send(line))
    });
    lines
}
