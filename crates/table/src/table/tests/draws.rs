use super::*;

#[test]
fn only_the_other_side_can_accept_a_draw_and_the_record_says_it_was_agreed() {
    let mut table = resumed("moves = 'A1'");
    table.apply(North, DRAW).unwrap();
    let accept = Command::Accept(table.offer().unwrap());
    assert_eq!(table.apply(North, accept.clone()), Err(Refusal::NoOffer));
    table.apply(South, accept).unwrap();
    for text in [table.record().to_string(), table.record().to_move_text()] {
        assert_eq!(resumed(&text).game().outcome(), Some(Outcome::Agreement));
    }
}

#[test]
fn an_offer_outlasts_the_offerers_move_but_not_the_reply_a_refusal_or_an_undo() {
    let answers: [fn(Offer) -> Command; 3] = [|_| play("C1"), Command::Decline, |_| UNDO];
    for answer in answers {
        let mut table = resumed("moves = ''");
        table.apply(South, DRAW).unwrap();
        table.apply(South, play("A1")).unwrap();
        let answer = answer(table.offer().unwrap());
        send(&mut table, answer).unwrap();
        assert_eq!(table.offer(), None);
    }
}

#[test]
fn a_bot_is_asked_and_goes_on_thinking_if_it_declines() {
    let mut table = resumed("north = 'level2'\nmoves = 'A1'");
    let thinking = answer(&table);
    send(&mut table, DRAW).unwrap();
    let (offer, bot) = table.offer_to_bot().unwrap();
    assert_eq!(bot, Strength::Level2);
    assert_eq!(send(&mut table, Command::Accept(offer)), Err(Refusal::NoOffer));

    let mut accepted = table.clone();
    let events = events_of(&mut accepted, |table| table.apply(North, Command::Accept(offer)));
    assert!(matches!(
        events.unwrap()[1],
        Event::Scored(ScoredGame { result: GameResult::Drawn, .. })
    ));
    table.apply(North, Command::Decline(offer)).unwrap();
    assert_eq!(table.take_answer(thinking), Ok(()));
}

#[test]
fn an_outside_engine_cannot_be_asked() {
    let mut table = resumed("moves = 'A1'");
    table.seat([None, Some(Player::Ugi(vec!["engine".into()]))]);
    assert_eq!(send(&mut table, DRAW), Ok(vec![Event::Declined(North, OfferKind::Draw)]));
}
