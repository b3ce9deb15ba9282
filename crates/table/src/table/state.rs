//! The table itself, and how it is set before play starts.

use std::{sync::Arc, time::Duration};

use hus_record::{Details, GameId, MoveTree, PlayerKind, Record, Team};
use hus_rules::{Game, Outcome, RuleKey, Side};
use jiff::{Timestamp, civil::Date};

use super::{
    messages::{Offer, OfferKind, Presence},
    practice::PracticePlan,
};
use crate::{
    coach::practice::{NextGame, ScoredGame},
    player::{Forfeit, Player, RequestId},
};

/// A copy is cheap, and each front end keeps the one that it last showed.
#[derive(Clone)]
pub struct Table {
    pub(super) game: Arc<Game>,
    /// The game's moves, with those that were undone and any notes.
    pub(super) tree: Arc<MoveTree>,
    pub(super) details: Details,
    pub(super) players: [Player; 2],
    pub seed: u64,
    /// None if both seats are here.
    pub(super) guest: Option<Guest>,
    /// How many games this table has had before this one.
    pub(super) games_before: usize,
    /// What a practice game was dealt from. It is not saved.
    pub(super) practice: Option<PracticePlan>,
    /// Whether an ending would be scored: only the first is.
    pub(super) counts_for_score: bool,
    pub(super) score: Option<ScoredGame>,
    pub(super) is_paused: bool,
    /// Whether the mover's screen is still sowing the move before.
    pub(super) is_sowing: bool,
    pub(super) has_agreed_hints: bool,
    pub(super) offers: Offers,
    pub(super) programs: Programs,
    pub(super) branching: Option<Branching>,
    /// The next game has been agreed, and waits for its opening to be dealt.
    pub(super) agreed_game: Option<AgreedGame>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Guest {
    pub presence: Presence,
    /// How often the guest has sat down.
    pub arrivals: u32,
    /// Whether their last connection took the seat from one that was still answering.
    pub was_displaced: bool,
    pub away_for: Duration,
}

#[derive(Clone, Default)]
pub(super) struct Offers {
    pub standing: Option<Offer>,
    /// How many have been made at this table.
    pub made: u32,
    /// Those that came to nothing since the last move. They limit how often a guest can ask again.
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

/// What the programs at the table have been asked, and what they have done wrong.
#[derive(Clone, Default)]
pub(super) struct Programs {
    /// Only an answer with this id is played.
    pub request: RequestId,
    /// How long the move that was last asked for has been waited for.
    pub waited: Duration,
    pub forfeit: Option<(Side, Forfeit)>,
    /// The options for these rules that each side's outside engine has not declared.
    pub missing_options: [Vec<RuleKey>; 2],
}

/// Play has gone back into a finished game, which stays as it was saved.
#[derive(Clone)]
pub(super) struct Branching {
    /// How often that has happened since the game began.
    pub times: u32,
    /// The game as it first ended, which is what a rematch follows.
    pub original: Arc<(Details, Outcome)>,
    /// Whether nothing new has been played yet.
    pub is_looking_back: bool,
    /// The length of the finished game, if it ended by a resignation or the like.
    pub resigned_at: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum AgreedGame {
    Rematch,
    Practice(PracticePlan, NextGame),
}

impl Table {
    /// A program without a name is called what it is.
    pub fn new(game: Game, players: [Player; 2], names: [Option<Team>; 2], seed: u64) -> Table {
        let name = |side: Side| {
            names[side.index()].clone().or_else(|| program_name(&players[side.index()]))
        };
        let details = Details {
            names: Side::BOTH.map(name),
            players: players.each_ref().map(|player| Some(player.kind())),
            ..Details::default()
        };
        let counts_for_score = game.has_traditional_start() && !game.has_begun();
        Table { counts_for_score, ..Table::of_parts(game, details, players, seed) }
    }

    /// The ladder's `next` game, as far as `plan` leaves it to the ladder, from the `dealt` opening.
    pub fn practice(plan: PracticePlan, next: NextGame, dealt: Game, seed: u64) -> Table {
        let NextGame { bot, side } = plan.applied_to(next);
        let players =
            Side::BOTH.map(|seat| if seat == side { Player::Human } else { Player::Bot(bot) });
        Table { practice: Some(plan), ..Table::new(dealt, players, [None, None], seed) }
    }

    /// Goes on with a record.
    pub fn resume(record: &Record, seed: u64) -> Table {
        let (game, mut details) = (record.game(), record.details.clone());
        let counts_for_score = game.outcome().is_none()
            && game.has_traditional_start()
            && !details.played_on
            && details.clock.is_none();
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        if players.contains(&Player::Human) {
            details.id.get_or_insert_with(|| GameId::from_text(&record.to_move_text()));
        }
        let (tree, table) = (record.tree().clone(), Table::of_parts(game, details, players, seed));
        let mut table = Table { tree, counts_for_score, ..table };
        // A record does not say that it is practice, but that is what practice deals.
        if table.game.opening_length() > 0
            && table.will_be_scored()
            && table.details.series.is_none()
        {
            table.practice = Some(PracticePlan::on(*table.game.rules()));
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
            counts_for_score: false,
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

    /// Gives seats to other players, before play starts. A person's name stays on the record.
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
        // Only its name tells one outside engine from another.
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

    /// Says that the moves so far were made by the players of `original`. If there are any, this
    /// game is not scored.
    pub fn take_over_from(&mut self, original: &Details) {
        let moves = self.game.moves().len() + self.undone().count();
        if moves > 0 {
            self.details.credit_to(original, moves);
            (self.details.played_on, self.counts_for_score, self.practice) = (true, false, None);
        }
    }

    /// Gives programs this long for a move, here and when the game is resumed.
    pub fn set_move_time(&mut self, time: Duration) {
        self.details.move_time = Some(time);
    }

    /// A game between programs is not scored. It gets no id, so that a seed repeats its file.
    pub(super) fn identify(&mut self) {
        if self.has_person() {
            self.details.id.get_or_insert_with(GameId::random);
        }
    }
}

fn program_name(player: &Player) -> Option<Team> {
    Team::named(&player.to_string()).filter(|_| player.is_program())
}
