//! What a review says of a game, and of each move.

use hus_record::{Details, Mark};
use hus_rules::{Hole, Side};
use itertools::Itertools;

use super::{
    comparison,
    names::PlayerName,
    numbers::{counted, percent},
};
use crate::coach::{
    comparison::Comparison,
    review::{Remark, Retry, Review, ReviewedMove, Verdict},
};

const LONGEST_NAME: usize = 20;

pub const KEY_MOMENTS: &str = "Key moments";

/// Why the move at `index` got its verdict. For a fault, this names the better move.
pub fn explanation(details: &Details, index: usize, reviewed: &ReviewedMove) -> String {
    let hole = reviewed.hole;
    match reviewed.remark() {
        Remark::Dealt => format!("{hole} is part of the opening, and is not judged."),
        Remark::WinsTheGame => format!("{hole} wins the game."),
        Remark::PutsOffTheWin(faster) => {
            format!("{hole} is sound, but {faster} would have won at once.")
        }
        Remark::AsGoodAsBest => format!("{hole} is as good as any other move."),
        Remark::BestMove => format!("{hole} is the best move."),
        Remark::GoodMove => format!("{hole} is a good move."),
        Remark::BadPosition => {
            format!("The game was already going badly, and {hole} made little difference.")
        }
        Remark::Fault => {
            let better = format!("Better was {}.", reviewed.analysis.best().hole);
            let reason = reviewed.comparison.as_ref().map(comparison::reason);
            [verdict(reviewed), fall(details, index, reviewed), better]
                .into_iter()
                .chain(reason)
                .join(" ")
        }
    }
}

/// "B8 was a mistake."
pub fn verdict(fault: &ReviewedMove) -> String {
    let hole = fault.hole;
    match fault.verdict() {
        Verdict::Best | Verdict::Good | Verdict::Inaccuracy => format!("{hole} was an inaccuracy."),
        Verdict::Mistake => format!("{hole} was a mistake."),
        Verdict::Blunder => format!("{hole} was a blunder."),
    }
}

/// Says how much winning chance the move at `index` cost.
pub fn fall(details: &Details, index: usize, fault: &ReviewedMove) -> String {
    let mover = PlayerName::moving(details, fault.hole.owner(), index).clipped(LONGEST_NAME);
    let [from, to] = [fault.baseline_move(), fault.played()].map(|found| percent(found.chance));
    format!("{} chance fell from {from} to {to}.", mover.possessive())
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

    /// Says what was wrong with the move at `index`, without naming a better one. `is_brief` leaves
    /// out the chances.
    pub fn fault(
        details: &Details,
        index: usize,
        fault: &ReviewedMove,
        compared: Option<&Comparison>,
        is_brief: bool,
    ) -> String {
        let fall = (!is_brief).then(|| fall(details, index, fault));
        let reason = compared.map(comparison::reason_without_the_answer);
        [verdict(fault)].into_iter().chain(fall).chain(reason).join(" ")
    }

    pub fn task(details: &Details, index: usize, hole: Hole) -> String {
        let mover = PlayerName::moving(details, hole.owner(), index).clipped(LONGEST_NAME);
        format!("{mover} played {hole} here. Find a better move.")
    }

    /// Judges the legal move `tried` in place of the one played. `compared` is the comparison of
    /// [`ReviewedMove::pair_to_compare`], once that is known.
    pub fn retried(reviewed: &ReviewedMove, tried: Hole, compared: Option<&Comparison>) -> String {
        let (played, best) = (reviewed.played(), reviewed.analysis.best());
        let found = reviewed.analysis.of_move(tried).expect("the move is legal");
        let [chance, in_the_game, at_best] = [found, played, best].map(|it| percent(it.chance));
        let retry = reviewed.retry(tried);
        let judgement = match retry {
            _ if !reviewed.is_fault() => format!(
                "{tried} gives a chance of {chance}, and the game's {} gave {in_the_game}.",
                played.hole
            ),
            Retry::Improves if tried == best.hole => {
                format!("✓ Yes: {tried} is the best move, with a chance of {chance}.")
            }
            Retry::Improves => format!(
                "✓ Yes: {tried} gives a chance of {chance}. The best, {}, gives {at_best}.",
                best.hole
            ),
            Retry::SameAgain => {
                return format!("{tried} is the move that was played. Try another.");
            }
            Retry::NotEnough => {
                format!("Not yet: {tried} gives a chance of {chance}, and the best {at_best}.")
            }
        };
        let reason = compared.filter(|it| it.reason.is_some()).map(match retry {
            Retry::Improves => comparison::reason,
            Retry::SameAgain | Retry::NotEnough => comparison::reason_without_the_answer,
        });
        [judgement].into_iter().chain(reason).join(" ")
    }
}
