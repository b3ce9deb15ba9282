//! Saved games and lists of moves: whatever is read can be written both ways, and reads back the same.
#![no_main]

use hus::{record::Record, rules::Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parse = |bytes: &[u8]| Record::parse(bytes, &Rules::default());
    let record = parse(bytes).map(Some).unwrap_or_else(|error| {
        assert!(!error.to_string().contains(char::is_control));
        error.readable_part().cloned()
    });
    if let Some(record) = record {
        assert_eq!(record.game().moves(), Record::new(&record.game()).game().moves());
        assert_eq!(parse(record.to_string().as_bytes()).as_ref(), Ok(&record));
        assert_eq!(parse(record.to_move_text().as_bytes()), Ok(record));
    }
});
