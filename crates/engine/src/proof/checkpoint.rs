//! Saving an unfinished proof as bytes, from which another prover can resume it.
//!
//! The first line of text names the format. The second is the subject: the rules and the position
//! being proved. The rest is little-endian binary: a `u64` count of the nodes searched, the table
//! entries that took the most work, and a `u64` checksum.

use hus_rules::RuleKey;
use itertools::Itertools;

use super::{
    bias::MoveBias,
    prover::Prover,
    table::{Generation, Key, ProofEntry, State},
};
use crate::root::SearchRoot;

const TITLE: &str = "hus checkpoint, format ";
const FORMAT: &str = "1\n";
/// This many entries take under 14 MB, which is within the program's size limit for files that it
/// reads.
const MOST_ENTRIES: usize = 200_000;

/// A table entry as 17 little-endian words: 13 for the key, and one each for the state, the
/// estimated cost, the work and the generation.
type PackedEntry = [[u8; 4]; 17];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckpointError {
    #[error("it is not a checkpoint of hus solve")]
    OtherFile,
    #[error("it is from a later version of hus")]
    LaterFormat,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is the checkpoint of other rules or another position")]
    OtherSubject,
}

/// Serialises the prover's node count and its costliest table entries. No thread may be using the
/// prover meanwhile.
pub fn save(prover: &Prover, root: &SearchRoot) -> Vec<u8> {
    let mut bytes = format!("{TITLE}{FORMAT}{}", subject(root)).into_bytes();
    bytes.extend(prover.progress.nodes().to_le_bytes());
    for (key, entry) in prover.table.costliest_entries(MOST_ENTRIES) {
        bytes.extend(packed(key, entry).as_flattened());
    }
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// Loads a checkpoint into a new `prover`. Fails unless the checkpoint is intact and was saved for
/// the same `root`.
pub fn restore(prover: &Prover, root: &SearchRoot, bytes: &[u8]) -> Result<(), CheckpointError> {
    use CheckpointError::*;

    let format = bytes.strip_prefix(TITLE.as_bytes()).ok_or(OtherFile)?;
    if format.first().is_some_and(|digit| (b'2'..=b'9').contains(digit)) {
        return Err(LaterFormat);
    }
    let (contents, sum) = bytes.split_last_chunk().ok_or(Damaged)?;
    if checksum(contents) != u64::from_le_bytes(*sum) {
        return Err(Damaged);
    }
    let heading = format!("{TITLE}{FORMAT}{}", subject(root));
    let body = contents.strip_prefix(heading.as_bytes()).ok_or(OtherSubject)?;
    let (nodes, entries) = body.split_first_chunk().ok_or(Damaged)?;
    let entries: &[PackedEntry] = bytemuck::try_cast_slice(entries).map_err(|_| Damaged)?;
    prover.progress.add_nodes(u64::from_le_bytes(*nodes).min(u64::MAX / 2));
    prover.table.restore(entries.iter().map(unpacked));
    Ok(())
}

/// Returns a line of text with everything that a proof depends on: the rules, the position, and the
/// positions that would draw the game.
fn subject(root: &SearchRoot) -> String {
    // Format 1 has no value for the lift unless it is in use.
    let is_stated =
        |&key: &RuleKey| key != RuleKey::LiftWithCapture || root.rules.lift_with_capture();
    let rules = RuleKey::all().filter(is_stated).map(|key| root.rules.value(key)).join(" ");
    let drawing = root.earlier().sorted().map(|fingerprint| format!(" {fingerprint:x}")).join("");
    format!("{rules}; {}{drawing}\n", root.position)
}

fn packed(key: Key, ProofEntry { state, work, generation }: ProofEntry) -> PackedEntry {
    let (state, nodes) = match state {
        State::Won { pit } => ([1, pit, 0, 0], 0.0),
        State::Open { nodes, bias } => ([0, bias.pit, bias.level, bias.is_firm.into()], nodes),
    };
    let mut words = [[0; 4]; 17];
    words[..13].copy_from_slice(&key.map(u32::to_le_bytes));
    let rest = [state, nodes.to_le_bytes(), work.to_le_bytes(), generation.0.to_le_bytes()];
    words[13..].copy_from_slice(&rest);
    words
}

fn unpacked(words: &PackedEntry) -> (Key, ProofEntry) {
    let [key @ .., [is_won, pit, level, firm], nodes, work, generation] = *words;
    let state = match is_won {
        1 => State::Won { pit },
        _ => State::Open {
            nodes: f32::from_le_bytes(nodes),
            bias: MoveBias { pit, level, is_firm: firm == 1 },
        },
    };
    let (work, generation) = (f32::from_le_bytes(work), Generation(u32::from_le_bytes(generation)));
    (key.map(u32::from_le_bytes), ProofEntry { state, work, generation })
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> u64 {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

#[cfg(test)]
mod tests {
    use hus_rules::{Direction, Position, Rules, Variant};

    use super::*;
    use crate::Limits;

    fn start(variant: Variant, holes: usize) -> SearchRoot {
        let rules = Rules::with_holes(variant, holes).unwrap();
        SearchRoot::new(rules, Position::start(&rules))
    }

    /// Proves `root`, going through a checkpoint after each tenth of the nodes that an unbroken
    /// proof takes. Returns the number of checkpoints.
    fn handovers(root: &SearchRoot) -> usize {
        let unbroken = Prover::new(root.rules, 64);
        let winner = unbroken.solve(root, &Limits::default()).unwrap().winner(&root.position);
        let whole = unbroken.progress.nodes();

        let (mut prover, mut handovers) = (Prover::new(root.rules, 64), 0);
        while prover.solve(root, &Limits::nodes(prover.progress.nodes() + whole / 10)).is_none() {
            let next = Prover::new(root.rules, 64);
            restore(&next, root, &save(&prover, root)).unwrap();
            assert_eq!(next.progress.nodes(), prover.progress.nodes());
            (prover, handovers) = (next, handovers + 1);
            assert!(handovers < 75, "work is being lost");
        }
        assert!(prover.check(&root.position, &[], winner, &Limits::default()).is_ok());
        handovers
    }

    /// A resumed proof may choose other moves, and so be several times larger or smaller. The
    /// total over three boards varies less.
    #[test]
    fn a_proof_that_is_handed_on_again_and_again_is_finished_and_passes_the_check() {
        let (hus, owela) = (start(Variant::Hus, 8), start(Variant::Owela, 8));
        let clockwise = owela.rules.with_direction(Direction::Clockwise);
        let clockwise = SearchRoot::new(clockwise, owela.position);
        let total: usize = [hus, owela, clockwise].iter().map(handovers).sum();
        assert!((10..75).contains(&total), "{total}");
    }

    #[test]
    fn only_a_whole_checkpoint_of_the_same_subject_is_taken() {
        let root = start(Variant::Owela, 6);
        let prover = Prover::new(root.rules, 8);
        prover.solve(&root, &Limits::default());
        let saved = save(&prover, &root);
        let error = |root: &SearchRoot, bytes: &[u8]| {
            restore(&Prover::new(root.rules, 1), root, bytes).err()
        };
        assert_eq!(error(&root, &saved), None);
        assert_eq!(error(&start(Variant::Hus, 6), &saved), Some(CheckpointError::OtherSubject));
        let lifting = SearchRoot::new(root.rules.with_lift(true), root.position);
        assert_eq!(error(&lifting, &saved), Some(CheckpointError::OtherSubject));
        let child = root.child(root.position.pits().next().unwrap());
        assert_eq!(error(&child, &saved), Some(CheckpointError::OtherSubject));
        assert_eq!(error(&root, b"moves = 'A1'"), Some(CheckpointError::OtherFile));
        assert_eq!(error(&root, b"hus checkpoint, format 2\n"), Some(CheckpointError::LaterFormat));
        for at in TITLE.len() + 1..saved.len() {
            let mut changed = saved.clone();
            changed[at] ^= 1;
            assert_eq!(error(&root, &changed), Some(CheckpointError::Damaged));
            assert_eq!(error(&root, &saved[..at]), Some(CheckpointError::Damaged));
        }
    }
}
