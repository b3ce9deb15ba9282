//! Positions, and the readers that the library keeps private.
#![no_main]

use hus::rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hus::read_as_everything(bytes);
    if let Ok(position) = String::from_utf8_lossy(bytes).parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        position.legal_moves().for_each(|hole| _ = position.play(&Rules::default(), hole).unwrap());
    }
});
