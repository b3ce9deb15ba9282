//! A game with its players: what the screen and the line-by-line game both play.

use std::{sync::Arc, time::Duration};

use crate::{
    bot::{Agent, Player, Strength, Terms},
    game::{Game, Outcome},
    record::{Details, Record},
    rules::{Hole, IllegalMove, Position, Side},
    store::{progress::Achievement, settings::Settings},
    text::joined,
};

#[derive(Clone)]
pub struct Sitting {
    /// Shared, so that a bot can think about a long game without a copy of it.
    game: Arc<Game>,
    pub details: Details,
    pub players: [Player; 2],
    pub seed: u64,
    /// In place of the setting.
    pub thinking_ms: Option<u32>,
    undone: Vec<Hole>,
    /// Whether an ending would count towards the player's score: only the first does.
    counts: bool,
}

impl Sitting {
    /// A program without a name is called what it is.
    pub fn new(game: Game, players: [Player; 2], names: [Option<String>; 2], seed: u64) -> Sitting {
        let name = |side: Side| {
            let player = &players[side.index()];
            names[side.index()].clone().or((*player != Player::Human).then(|| player.to_string()))
        };
        let details = Details {
            title: None,
            date: Some(jiff::ZonedDateTime::now().date()),
            names: Side::BOTH.map(name),
            players: players.each_ref().map(|player| Some(player.kind())),
        };
        let counts = *game.position() == Position::start(game.rules());
        Sitting {
            game: Arc::new(game),
            details,
            players,
            seed,
            thinking_ms: None,
            undone: Vec::new(),
            counts,
        }
    }

    /// Goes on with a record. A file never starts a program: an outside engine's seat goes to a person.
    pub fn resume(record: &Record, seed: u64) -> Sitting {
        let (game, details) = (record.game(), record.details.clone());
        let counts = game.outcome().is_none() && *game.start() == Position::start(game.rules());
        let players = Sitting::players_of(record);
        Sitting {
            game: Arc::new(game),
            players,
            details,
            seed,
            thinking_ms: None,
            undone: Vec::new(),
            counts,
        }
    }

    pub fn players_of(record: &Record) -> [Player; 2] {
        Side::BOTH.map(|side| {
            let kind = record.details.players[side.index()].as_deref().or(record.name(side));
            kind.and_then(|kind| kind.parse().ok()).map_or(Player::Human, Player::Bot)
        })
    }

    /// Says so if a person has been seated in place of the record's player.
    pub fn substitution(&self) -> Option<String> {
        let replaced = |side: &Side| {
            let kind = self.details.players[side.index()].as_deref();
            self.is_human(*side) && kind.is_some_and(|kind| !kind.eq_ignore_ascii_case("human"))
        };
        let side = Side::BOTH.into_iter().find(replaced)?;
        Some(format!(
            "A saved game never starts a program, so a person plays {side}. To seat an engine: hus resume --{} ugi:COMMAND",
            side.key()
        ))
    }

    /// A person's name stays on the record, whoever takes over.
    pub fn seat(&mut self, side: Side, player: Player) {
        if !self.is_human(side) || self.details.names[side.index()].is_none() {
            self.details.names[side.index()] =
                (player != Player::Human).then(|| player.to_string());
        }
        self.details.players[side.index()] = Some(player.kind());
        self.players[side.index()] = player;
        self.counts = false;
    }

    /// The same start, with the sides changed.
    pub fn rematch(&self) -> Sitting {
        let ([south, north], [south_name, north_name]) =
            (self.players.clone(), self.details.names.clone());
        let game = Game::from_position(*self.game.rules(), *self.game.start());
        let next =
            Sitting::new(game, [north, south], [north_name, south_name], self.seed.wrapping_add(1));
        Sitting { thinking_ms: self.thinking_ms, ..next }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn record(&self) -> Record {
        Record::with_details(&self.game, self.details.clone())
    }

    /// What to tell a player who leaves while saving fails, so that the game is not lost.
    pub fn unsaved(&self, problem: &str) -> String {
        let start =
            Some(self.game.start()).filter(|&start| *start != Position::start(self.game.rules()));
        let from = start.map(|start| format!(" from {start}")).unwrap_or_default();
        format!(
            "{problem}. The game was {}{from}: {}",
            self.game.rules(),
            joined(self.game.moves(), " ")
        )
    }

    pub fn agents(&self, settings: &Settings) -> [Option<Agent>; 2] {
        let time = Duration::from_millis(self.thinking_ms.unwrap_or(settings.thinking_ms).into());
        self.players.each_ref().map(|player| Agent::new(player, Terms::new(self.seed, time)))
    }

    pub fn allows_hints(&self, settings: &Settings) -> bool {
        settings.hints_between_people || !self.is_between_people()
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.players[side.index()] == Player::Human
    }

    /// The side of a person who plays against a program.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(side.opponent()))
    }

    pub fn is_between_people(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.is_human(side))
    }

    pub fn awaits_person(&self) -> bool {
        self.game.outcome().is_none() && self.is_human(self.game.position().turn())
    }

    /// Who is to move: of a team, the member whose turn it is.
    pub fn mover(&self) -> String {
        self.details.mover(self.game.position().turn(), self.game.moves().len())
    }

    /// Who won and why, once the game is over.
    pub fn verdict(&self) -> Option<String> {
        Some(self.game.outcome()?.describe(|side| self.details.name(side)))
    }

    pub fn play(&mut self, hole: Hole) -> Result<(), IllegalMove> {
        Arc::make_mut(&mut self.game).play(hole)?;
        self.undone.clear();
        Ok(())
    }

    pub fn declare(&mut self, outcome: Outcome) {
        Arc::make_mut(&mut self.game).declare(outcome);
    }

    /// The side that would give up if a person at the keyboard did.
    pub fn resigner(&self) -> Option<Side> {
        self.lone_human().or(self.awaits_person().then(|| self.game.position().turn()))
    }

    /// Takes back a resignation, or else a move: against a program, the person's last.
    pub fn undo(&mut self) -> bool {
        let human = self.lone_human();
        let game = Arc::make_mut(&mut self.game);
        if game.reopen() {
            return true;
        }
        let is_theirs = |hole: &Hole| human.is_none_or(|side| hole.owner() == side);
        let Some(kept) = game.moves().iter().rposition(is_theirs) else { return false };
        while game.moves().len() > kept {
            self.undone.extend(game.undo());
        }
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.game.outcome().is_none()
    }

    /// Plays again what [`Sitting::undo`] last took back.
    pub fn redo(&mut self) -> bool {
        let (could, human) = (self.can_redo(), self.lone_human());
        while self.can_redo()
            && let Some(hole) = self.undone.pop()
        {
            Arc::make_mut(&mut self.game).play(hole).expect("it was legal here before");
            if human.is_none_or(|side| side == self.game.position().turn()) {
                break;
            }
        }
        could
    }

    /// The person's result against a bot, given once, when the game has ended.
    pub fn take_result(&mut self) -> Option<(Strength, Achievement)> {
        let (outcome, side) = (self.game.outcome()?, self.lone_human()?);
        let Player::Bot(bot) = self.players[side.opponent().index()] else { return None };
        let won = outcome.winner().map(|winner| winner == side);
        std::mem::take(&mut self.counts)
            .then(|| (bot, Achievement::Game { bot: bot.to_string(), won }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    fn resumed(text: &str) -> Sitting {
        Sitting::resume(&Record::parse(text.as_bytes(), &Rules::default()).unwrap(), 0)
    }

    #[test]
    fn against_a_bot_undo_and_redo_go_from_one_of_the_persons_turns_to_the_next() {
        let mut sitting = resumed("south = 'greedy'\nmoves = 'A1 C1 A2'");
        assert!(sitting.undo());
        assert_eq!(sitting.game.moves().len(), 1);
        assert!(!sitting.undo(), "the bot's first move is not the person's to take back");
        assert!(sitting.redo());
        assert_eq!(sitting.game.moves().len(), 3);
    }

    #[test]
    fn a_team_takes_its_moves_in_rotation() {
        let mover = |moves| resumed(&format!("south = ['Ana', 'Ben']\nmoves = '{moves}'")).mover();
        assert_eq!(["", "A1", "A1 C1"].map(mover), ["Ana", "North", "Ben"]);
    }

    #[test]
    fn a_record_cannot_seat_a_command() {
        let sitting = resumed("south = 'ugi:rm x'\nnorth_player = 'ugi:rm x'\nmoves = ''");
        assert!(sitting.is_between_people() && sitting.substitution().is_some());
    }

    #[test]
    fn only_a_games_first_ending_is_scored() {
        let mut sitting = resumed("north = 'level2'\nmoves = 'A1'");
        sitting.declare(Outcome::Resignation(Side::North));
        let lost = Achievement::Game { bot: "level2".into(), won: Some(false) };
        assert_eq!(sitting.take_result(), Some((Strength::Level2, lost)));
        assert_eq!(sitting.take_result(), None);
    }
}
