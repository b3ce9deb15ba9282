use super::*;

const GAME: &str = "id = '00000000000000ab'\ntitle = 'Mine'\nsouth = 'Ana'\nnorth = 'Ben'\nmoves = 'A1 {private} C1'";

fn after_pasting(text: &str) -> Result<String, Mismatch> {
    let mut table = resumed(GAME);
    let pasted = table.read_paste(text)?;
    send(&mut table, Command::Paste(pasted)).unwrap();
    let ending = table.game().outcome().map(|outcome| outcome.to_string());
    Ok(table.game().moves().iter().map(|hole| hole.to_string()).chain(ending).join(" "))
}

fn message() -> String {
    resumed(GAME).as_message()
}

#[test]
fn a_message_has_only_the_board_the_players_and_the_moves() {
    let tags = r#"[Variant "hus"] [Holes "8"] [Id "00000000000000ab"] [South "Ana"] [North "Ben"]"#;
    assert_eq!(message(), format!("{tags} 1. A1 2. C1"));
}

#[test]
fn a_longer_version_adds_its_moves_however_it_comes() {
    let longer = format!("{} 3. A2", message());
    let wrapped = longer.replace("] ", "]\n");
    let curly = longer.replace(" \"", " “").replace("\"]", "”]");
    let with_words = format!("Here you go\r{}\rYour turn", wrapped.replace('\n', "\r"));
    for text in [
        &longer,
        &wrapped,
        &curly,
        &with_words,
        "A1 C1 A2",
        "1. A1 C1 2. A2",
        "a2",
        "3. A2",
        "A2 your turn",
        "[11:20] Ana: 3. A2",
        "[11:20, 1.1.2027] Ana: A2",
    ] {
        assert_eq!(after_pasting(text), Ok("A1 C1 A2".into()), "{text}");
    }
    let with_ending = longer.replace("1. A1", "[Ending \"resignation\"] 1. A1");
    let resigned = after_pasting(&format!("{with_ending} 1-0 gg")).unwrap();
    assert_eq!(resigned, "A1 C1 A2 South won: North resigned");
}

#[test]
fn any_other_history_is_reported() {
    let (own, pasted) = ("C1".parse().unwrap(), "C2".parse().unwrap());
    for (text, mismatch) in [
        (message().replace("C1", "C2 3. A2"), Mismatch::OtherMove { index: 1, own, pasted }),
        ("1. A1 2. C2 3. A2".into(), Mismatch::OtherMove { index: 1, own, pasted }),
        (message(), Mismatch::NothingNew(2)),
        (message().replace("2. C1", ""), Mismatch::NothingNew(1)),
        (message().replace("\"8\"", "\"12\""), Mismatch::OtherGame),
        (message().replace("00ab", "00cd").replace("C1", "C2"), Mismatch::OtherGame),
        (message().replace("00ab", "00cd").replace("Ben", "Cleo") + " A2", Mismatch::OtherGame),
        (format!("{}\nAna: C1? Wow", message()), Mismatch::NothingNew(2)),
        (format!("Ana: A1\nBen: {}", message()), Mismatch::NothingNew(2)),
        ("id = '00000000000000cd'\nnorth = 'Cleo'\nmoves = 'A1 C1 A2'".into(), Mismatch::OtherGame),
        (format!("{} A2 or A3", message()), Mismatch::NothingNew(2)),
        (format!("{} 1-0 to me so far", message()), Mismatch::NothingNew(2)),
    ] {
        assert_eq!(after_pasting(&text), Err(mismatch), "{text}");
    }
}

#[test]
fn a_paste_never_moves_for_a_bot_or_for_a_friend_at_another_machine() {
    for mut table in [resumed("north = 'greedy'\nmoves = ''"), resumed("moves = ''").hosted(None)] {
        let pasted = table.read_paste("A1 C1 A2\nNorth resigns").unwrap();
        assert_eq!(send(&mut table, Command::Paste(pasted)), Ok(vec![Event::Played(0)]));
    }
}

#[test]
fn an_empty_board_becomes_the_friends_game_unless_it_has_other_players() {
    let mut table = resumed("moves = ''");
    let pasted = table.read_paste(&message()).unwrap();
    send(&mut table, Command::Paste(pasted)).unwrap();
    assert_eq!(table.as_message(), message());
    let changed_sides = resumed("south = 'Ben'\nnorth = 'Ana'\nmoves = ''");
    assert_eq!(changed_sides.read_paste(&message()), Err(Mismatch::OtherGame));
}

#[test]
fn the_last_games_message_is_not_played_in_the_next() {
    let mut table = resumed("moves = 'A1'");
    send(&mut table, Command::Resign).unwrap();
    let old = table.as_message();
    send(&mut table, Command::Offer(OfferKind::Rematch)).unwrap();
    assert_eq!(table.read_paste(&old), Err(Mismatch::OtherGame));
}

#[test]
fn a_quote_is_known_however_its_moves_were_typed() {
    for quote in ["1. A1 c1", "1. A1 2. C1\n> Ben (081 234)"] {
        let quote = message().replace("1. A1 2. C1", quote);
        let email = format!("{} 3. A2\nBen wrote:\n> {quote}", message());
        assert_eq!(after_pasting(&email), Ok("A1 C1 A2".into()), "{email}");
    }
}

#[test]
fn a_list_names_nobody_and_a_slip_in_it_plays_nothing() {
    let chat = "Ana Shikongo: A1\nBen: C1\nAna Shikongo: A2";
    assert_eq!(after_pasting(chat), Ok("A1 C1 A2".into()));
    assert!(matches!(after_pasting("3. A2 4. Cx"), Err(Mismatch::NotMoves(_))));
    let mut table = resumed("moves = ''");
    let pasted = table.read_paste("My move: A1").unwrap();
    send(&mut table, Command::Paste(pasted)).unwrap();
    assert_eq!((table.game().moves().len(), &table.details().names), (1, &[None, None]));
}

#[test]
fn a_resignation_that_crossed_the_last_move_still_ends_the_game() {
    let resigned = |score| {
        message().replace(" 1. A1 2. C1", &format!(" [Ending \"resignation\"] 1. A1 {score}"))
    };
    let expected = format!("A1 C1 {}", Outcome::Resignation(Side::North));
    assert_eq!(after_pasting(&resigned("0-1")), Ok(expected));
    assert_eq!(after_pasting(&resigned("1-0")), Err(Mismatch::NothingNew(1)));
}

#[test]
fn a_person_with_a_bots_name_is_still_a_person_in_a_message() {
    let message = resumed("south = 'Best'\nsouth_player = 'human'\nmoves = 'A1'").as_message();
    assert!(Record::parse_text(&message, &Rules::default(), None).unwrap().is_between_people());
}

#[test]
fn a_reply_that_is_pasted_twice_is_nothing_new() {
    assert_eq!(after_pasting("C1"), Err(Mismatch::NothingNew(2)));
}
