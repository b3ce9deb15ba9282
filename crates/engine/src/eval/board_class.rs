//! Classes of board, each with its own value network. A network plays better when it has fewer
//! kinds of board to learn.

use std::sync::LazyLock;

use hus_rules::Rules;
use strum::{Display, EnumString, VariantArray};

use super::network::{FILE_BYTES, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BoardClass {
    /// Rows of up to 10 holes.
    Short,
    /// Rows of 12 and 14, where a single hole can be captured.
    Hus12,
    /// Rows of 16 to 20, where a single hole can be captured.
    Hus16,
    /// Rows of 12 to 20, where only full columns are captured.
    Owela12,
    /// Rows of 22 and more.
    Long,
}

/// The weights file of each class, in the order of the variants of [`BoardClass`].
const WEIGHTS: [&[u8; FILE_BYTES]; 5] = [
    include_bytes!("../../assets/networks/short.bin"),
    include_bytes!("../../assets/networks/hus12.bin"),
    include_bytes!("../../assets/networks/hus16.bin"),
    include_bytes!("../../assets/networks/owela12.bin"),
    include_bytes!("../../assets/networks/long.bin"),
];

impl BoardClass {
    pub fn of(rules: &Rules) -> BoardClass {
        match rules.holes() {
            ..=10 => BoardClass::Short,
            22.. => BoardClass::Long,
            _ if !rules.single_hole_capture() => BoardClass::Owela12,
            11..=14 => BoardClass::Hus12,
            _ => BoardClass::Hus16,
        }
    }

    /// Returns the class's value network, which estimates the mover's log-odds of winning.
    pub fn network(self) -> &'static Network {
        static NETWORKS: LazyLock<[Network; 5]> =
            LazyLock::new(|| WEIGHTS.map(Network::from_bytes));
        &NETWORKS[self as usize]
    }
}
