//! The table's state, its constructors, and the setup that is done before play starts.

use std::{sync::Arc, time::Duration};

use hus_record::{Aid, Details, GameId, MoveTree, PlayerKind, Record, Team};
use hus_rules::{Game, Outcome, RuleKey, Side};
use jiff::{Timestamp, civil::Date};

use super::{
    messages::{Offer, OfferKind, Presence},
    practice::{PracticeGame, PracticePlan},
};
use crate::{
    coach::practice::ScoredGame,
    player::{Forfeit, Player, RequestId},
};

/// A game in progress, with its players. Cloning is cheap: each front end keeps the copy that it
/// last showed, and passes it to [`Table::events_since`] to find out what has changed.
#[derive(Clone)]
pub struct Table {
    pub(super) game: Arc<Game>,
    /// The game's moves, with those that were undone and any notes.
    pub(super) tree: Arc<MoveTree>,
    pub(super) details: Details,
    pub(super) players: [Player; 2],
    pub seed: u64,
    /// `None` in a local game, where both seats are at this machine.
    pub(super) guest: Option<Guest>,
    /// How many games this table has had before this one.
    pub(super) games_before: usize,
    /// The choices that a practice game was set up from, or `None` in any other game. They are not
    /// saved in the record.
    pub(super) practice: Option<PracticePlan>,
    /// Whether the game is still eligible to be added to the player's results against bots. Only
    /// its first ending is scored, so an undo cannot earn a second result.
    pub(super) is_scorable: bool,
    pub(super) score: Option<ScoredGame>,
    pub(super) is_paused: bool,
    /// Whether the screen of the player to move is still animating the previous move. Their clock
    /// does not run meanwhile.
    pub(super) is_sowing: bool,
    pub(super) has_agreed_hints: bool,
    pub(super) offers: Offers,
    pub(super) programs: Programs,
    pub(super) branching: Option<Branching>,
    /// Set while the next game has been agreed but is waiting for [`Table::take_opening`].
    pub(super) agreed_game: Option<AgreedGame>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Guest {
    pub presence: Presence,
    /// How many times the guest has taken their seat, including reconnections.
    pub arrivals: u32,
    /// Whether the guest's latest connection replaced one that was still responding.
    pub was_displaced: bool,
    pub away_for: Duration,
}

#[derive(Clone, Default)]
pub(super) struct Offers {
    /// The offer that is waiting for an answer.
    pub pending: Option<Offer>,
    /// How many offers have been made at this table, in all its games.
    pub made: u32,
    /// The offers that were declined or withdrawn since the last move. In a hosted game they limit
    /// how often a player can ask again.
    pub failed: Vec<FailedOffer>,
    /// The bot's last offer to resign, and the game's length at the time.
    pub resignation: Option<(Offer, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct FailedOffer {
    pub by: Side,
    pub kind: OfferKind,
    pub is_withdrawn: bool,
}

/// The state of the programs at the table: the current move request, and any faults.
#[derive(Clone, Default)]
pub(super) struct Programs {
    /// Only an answer with this id is played.
    pub request: RequestId,
    /// How long the table has waited for the answer to the current request, while the clock ran.
    pub waited: Duration,
    pub forfeit: Option<(Side, Forfeit)>,
    /// The options for these rules that each side's outside engine has not declared.
    pub missing_options: [Vec<RuleKey>; 2],
}

/// The state kept after an undo in a finished game. Play continues in a copy, and the finished game
/// stays as it was saved.
#[derive(Clone)]
pub(super) struct Branching {
    /// How many times a finished game has been branched since the original game began.
    pub times: u32,
    /// The details and outcome of the game as it first ended. A rematch and the series score are
    /// based on these.
    pub original: Arc<(Details, Outcome)>,
    /// Whether the players have only undone and redone moves since branching.
    pub is_looking_back: bool,
    /// The number of moves in the finished game, if its result was declared (a resignation, for
    /// example) and not reached on the board.
    pub declared_at: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum AgreedGame {
    Rematch,
    Practice(PracticePlan, PracticeGame),
}

impl Table {
    /// Creates a table for a new game. A program that has no entry in `names` is named after its
    /// strength or its command.
    pub fn new(game: Game, players: [Player; 2], names: [Option<Team>; 2], seed: u64) -> Table {
        let name = |side: Side| {
            names[side.index()].clone().or_else(|| program_name(&players[side.index()]))
        };
        let details = Details {
            names: Side::BOTH.map(name),
            players: players.each_ref().map(|player| Some(player.kind())),
            ..Details::default()
        };
        let is_scorable = game.has_traditional_start() && !game.has_begun();
        let mut table = Table { is_scorable, ..Table::of_parts(game, details, players, seed) };
        table.details.aid = table.will_be_scored().then_some(Aid::None);
        table
    }

    /// Creates the practice `game`, from its `dealt` opening. Later games follow `plan`.
    pub fn practice(plan: PracticePlan, game: PracticeGame, dealt: Game, seed: u64) -> Table {
        let PracticeGame { bot, side, .. } = game;
        let players =
            Side::BOTH.map(|seat| if seat == side { Player::Human } else { Player::Bot(bot) });
        Table { practice: Some(plan), ..Table::new(dealt, players, [None, None], seed) }
    }

    /// Creates a table that continues the game in `record`.
    pub fn resume(record: &Record, seed: u64) -> Table {
        let (game, mut details) = (record.game(), record.details.clone());
        let is_scorable = game.outcome().is_none()
            && game.has_traditional_start()
            && !details.played_on
            && details.clock.is_none();
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        if players.contains(&Player::Human) {
            details.id.get_or_insert_with(|| GameId::from_text(&record.to_move_text()));
        }
        let (tree, table) = (record.tree().clone(), Table::of_parts(game, details, players, seed));
        let mut table = Table { tree, is_scorable, ..table };
        // A record does not store whether it is a practice game. Any scored game outside a series
        // serves as one.
        if table.will_be_scored() && table.details.series.is_none() {
            table.practice =
                table.bot_opponent().map(|bot| PracticePlan::behind(*table.game.rules(), bot));
        }
        table
    }

    fn of_parts(game: Game, details: Details, players: [Player; 2], seed: u64) -> Table {
        let mut table = Table {
            tree: Arc::new(MoveTree::of_game(game.moves())),
            game: Arc::new(game),
            details,
            players,
            seed,
            guest: None,
            games_before: 0,
            practice: None,
            is_scorable: false,
            score: None,
            is_paused: false,
            is_sowing: false,
            has_agreed_hints: false,
            offers: Offers::default(),
            programs: Programs::default(),
            branching: None,
            agreed_game: None,
        };
        table.identify();
        table
    }

    /// Gives a new game its date.
    pub fn on(mut self, date: Date) -> Table {
        self.details.date = Some(date);
        self
    }

    pub fn set_last_played(&mut self, time: Timestamp) {
        self.details.last_played = Some(time);
    }

    /// Replaces the player on each side for which `players` has one. Call it before play starts. A
    /// seat that a named person had keeps that name in the record.
    pub fn seat(&mut self, players: [Option<Player>; 2]) {
        let original = self.details.clone();
        for (side, player) in Side::BOTH.into_iter().zip(players) {
            let Some(player) = player else { continue };
            let was_program = matches!(original.player(side), PlayerKind::Bot(_) | PlayerKind::Ugi);
            if was_program || self.details.names[side.index()].is_none() {
                self.details.names[side.index()] = program_name(&player);
            }
            self.details.players[side.index()] = Some(player.kind());
            self.players[side.index()] = player;
        }
        // A record has no command for an outside engine, so engines are compared by name.
        let is_another = |side: Side| match original.player(side) {
            kind if kind != self.details.player(side) => true,
            PlayerKind::Ugi => original.names[side.index()] != self.details.names[side.index()],
            _ => false,
        };
        if Side::BOTH.into_iter().any(is_another) {
            self.take_over_from(&original);
        }
        self.identify();
    }

    /// Credits the moves so far, including undone ones, to the players of `original`. If there are
    /// any such moves, this game is not scored.
    pub fn take_over_from(&mut self, original: &Details) {
        let moves = self.game.moves().len() + self.undone().count();
        if moves > 0 {
            self.details.credit_to(original, moves);
            (self.details.played_on, self.is_scorable, self.practice) = (true, false, None);
        }
    }

    /// Sets the programs' thinking time per move. It is stored in the record, so it also applies
    /// when the game is resumed.
    pub fn set_move_time(&mut self, time: Duration) {
        self.details.move_time = Some(time);
    }

    /// Gives the game a random id, if it has none and a person is playing. A game between programs
    /// is never scored and gets no id, so that the same seed produces an identical file.
    pub(super) fn identify(&mut self) {
        if self.has_person() {
            self.details.id.get_or_insert_with(GameId::random);
        }
    }
}

fn program_name(player: &Player) -> Option<Team> {
    Team::named(&player.to_string()).filter(|_| player.is_program())
}
