//! What a review says of a game, and of each move.

use hus_engine::{MoveAnalysis, Proved};
use hus_record::{Details, Mark};
use hus_rules::{Hole, Side};
use itertools::Itertools;

use super::{
    coach::with_merits,
    names::PlayerName,
    numbers::{counted, percent},
};
use crate::coach::{
    merits::Merit,
    review::{BadMove, Explanation, Missed, ProofChange, Retry, Review, Verdict},
    threats::Threat,
};

const LONGEST_NAME: usize = 20;

pub const KEY_MOMENTS: &str = "Key moments";

/// The names of the mover and the opponent, for the sentences about one move.
pub struct Players {
    mover: PlayerName,
    opponent: PlayerName,
}

impl Players {
    /// Returns the names for `side`'s move at `index`.
    pub fn at(details: &Details, side: Side, index: usize) -> Players {
        Players {
            mover: PlayerName::moving(details, side, index).clipped(LONGEST_NAME),
            opponent: PlayerName::moving(details, side.opponent(), index + 1).clipped(LONGEST_NAME),
        }
    }
}

/// Why `hole` got its verdict.
pub fn explanation(players: &Players, hole: Hole, explanation: &Explanation) -> String {
    match explanation {
        Explanation::Dealt => format!("{hole} is part of the opening, and is not judged."),
        Explanation::WinsTheGame => format!("{hole} wins the game."),
        Explanation::WinsByForce { at_once: None } => format!("{hole} wins by force."),
        Explanation::WinsByForce { at_once: Some(faster) } => {
            format!("{hole} still wins by force, but {faster} would have won at once.")
        }
        Explanation::GivesUpAProof { winning } => {
            format!("{hole} gives little away, but with best play it loses and {winning} wins.")
        }
        Explanation::LosesByForce => {
            format!("{hole} gives little away, but it loses to best play.")
        }
        Explanation::AsGoodAsBest => format!("{hole} is as good as any other move."),
        Explanation::BestMove => format!("{hole} is the best move."),
        Explanation::GoodMove => format!("{hole} is a good move."),
        Explanation::BadPosition => {
            format!("{hole} gives little away, in a position that is already bad.")
        }
        Explanation::BadMove(bad_move) => {
            format!("{} {} {}", verdict(bad_move), damage(players, bad_move), better_move(bad_move))
        }
    }
}

/// "B8 was a mistake."
pub fn verdict(bad_move: &BadMove) -> String {
    let verdict = match bad_move.verdict {
        Verdict::Best | Verdict::Good | Verdict::Inaccuracy => "an inaccuracy",
        Verdict::Mistake => "a mistake",
        Verdict::Blunder => "a blunder",
    };
    match bad_move.proof {
        Some(ProofChange::StillWins) => {
            format!("{} was {verdict}, but it still wins by force.", bad_move.hole)
        }
        _ => format!("{} was {verdict}.", bad_move.hole),
    }
}

/// Says what the move overlooked, and how much winning chance that cost.
pub fn damage(players: &Players, bad_move: &BadMove) -> String {
    let (whose, from, to) =
        (players.mover.possessive(), percent(bad_move.from), percent(bad_move.to));
    let proof = match bad_move.proof {
        Some(ProofChange::WinToLoss) => ". Against perfect play, a win became a loss",
        Some(ProofChange::AlreadyLost) => " (though best play beats both)",
        Some(ProofChange::StillWins) | None => "",
    };
    format!(
        "{} {whose} chance was {to}, where the best move gave {from}{proof}.",
        missed(players, bad_move.missed)
    )
}

fn missed(players: &Players, missed: Missed) -> String {
    let opponent = players.opponent.mid_sentence();
    match missed {
        Missed::OwnWin => "It missed a move that wins at once.".into(),
        Missed::OwnCapture { stones } => format!("It missed a capture of {stones}."),
        Missed::WinningReply { reply } => format!("It let {opponent} win with {reply}."),
        Missed::CapturingReply { reply, stones } => {
            format!("It let {opponent} capture {stones} with {reply}.")
        }
        Missed::ThreateningReply { reply, stones } => {
            format!("It let {opponent} play {reply} and threaten {stones} stones.")
        }
        Missed::StrongReply { reply } => {
            format!("It left {opponent} a strong reply, {reply}.")
        }
        Missed::Repetition => "It drew the game by repetition.".into(),
    }
}

/// "Better was A2. It captures 6 from column 3."
fn better_move(bad_move: &BadMove) -> String {
    with_merits(format!("Better was {}.", bad_move.better), &bad_move.merits)
}

/// "Ana: 2 inaccuracies, 1 mistake". Verdicts that no move got are left out.
pub fn tally(review: &Review, details: &Details, side: Side) -> String {
    let counted = |verdict| match (review.count(side, verdict), verdict) {
        (0, _) => None,
        (1, Verdict::Inaccuracy) => Some("1 inaccuracy".into()),
        (count, Verdict::Inaccuracy) => Some(format!("{count} inaccuracies")),
        (count, Verdict::Mistake) => Some(counted(count, "mistake")),
        (count, _) => Some(counted(count, "blunder")),
    };
    let faults = [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy];
    let faults = faults.into_iter().filter_map(counted).join(", ");
    let who = PlayerName::of(details, side).clipped(2 * LONGEST_NAME);
    if faults.is_empty() { format!("{who}: no mistakes") } else { format!("{who}: {faults}") }
}

/// "3. B8?", for the move at `index`.
pub fn marked_move(index: usize, hole: Hole, mark: Option<Mark>) -> String {
    format!("{}. {hole}{}", index + 1, mark.iter().format(""))
}

/// The sentences shown while the player replays a key moment and looks for a better move.
pub mod moment {
    use super::*;

    pub const LAST: &str = "That was the last key moment.";

    /// Says what was wrong with a move, without naming a better one. `is_turning_point` is for the
    /// move that gave away the most, and `is_brief` leaves out the chances.
    pub fn fault(
        players: &Players,
        bad_move: &BadMove,
        is_turning_point: bool,
        is_brief: bool,
    ) -> String {
        let turned = if is_turning_point { "The game turned here. " } else { "" };
        let why =
            if is_brief { missed(players, bad_move.missed) } else { damage(players, bad_move) };
        format!("{turned}{} {why}", verdict(bad_move))
    }

    /// Compares a move that was `tried` with the sound one that was `played`.
    pub fn compared(tried: &MoveAnalysis, played: &MoveAnalysis) -> String {
        let [chance, in_the_game] = [tried, played].map(|found| percent(found.chance));
        format!(
            "{} gives a winning chance of {chance}, and the game's {} gave {in_the_game}.",
            tried.hole, played.hole
        )
    }

    pub fn task(players: &Players, bad_move: &BadMove) -> String {
        format!("{} played {} here. Find a better move.", players.mover, bad_move.hole)
    }

    pub fn retried(retry: &Retry, bad_move: &BadMove) -> String {
        match retry {
            Retry::Improves(tried, merits) => found(tried, bad_move, merits),
            Retry::SameAgain => {
                format!("{} is the move that was played. Try another.", bad_move.hole)
            }
            Retry::NotEnough(tried, threat) => not_good_enough(tried, bad_move, threat.as_ref()),
        }
    }

    /// Says why the move `tried` is rejected. `threat` is the opponent's most dangerous reply to
    /// it.
    fn not_good_enough(
        tried: &MoveAnalysis,
        bad_move: &BadMove,
        threat: Option<&Threat>,
    ) -> String {
        let (hole, chance, best) = (tried.hole, percent(tried.chance), percent(bad_move.from));
        match threat {
            Some(Threat { hole: reply, wins: true, .. }) => {
                format!("After {hole}, {reply} wins. Try another.")
            }
            _ if tried.proved == Some(Proved::Loss)
                && bad_move.proof != Some(ProofChange::AlreadyLost) =>
            {
                format!(
                    "{hole} gives a winning chance of {chance}, and loses to best play. Try another."
                )
            }
            _ => format!(
                "{hole} gives a winning chance of {chance}, and the best move {best}. Try another."
            ),
        }
    }

    fn found(found: &MoveAnalysis, bad_move: &BadMove, merits: &[Merit]) -> String {
        let (hole, chance) = (found.hole, percent(found.chance));
        let sentence = if hole == bad_move.better {
            format!("✓ Yes: {hole} is the best move, with a chance of {chance}.")
        } else if chance == percent(bad_move.from) {
            format!("✓ Yes: {hole} gives a chance of {chance}, as {} does.", bad_move.better)
        } else {
            format!(
                "✓ Yes: {hole} gives a chance of {chance}, close to the {} of {}.",
                percent(bad_move.from),
                bad_move.better
            )
        };
        with_merits(sentence, merits)
    }

    pub fn revealed(bad_move: &BadMove) -> String {
        let sentence =
            format!("Better was {}, with a chance of {}.", bad_move.better, percent(bad_move.from));
        with_merits(sentence, &bad_move.merits)
    }
}
