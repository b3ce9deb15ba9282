use super::*;

#[test]
fn only_the_other_side_can_accept_a_draw_and_the_record_says_it_was_agreed() {
    let mut session = resumed("moves = 'A1'");
    assert_eq!(session.apply(South, Command::AcceptDraw).err(), Some(Refusal::NoOffer));
    session.apply(North, Command::OfferDraw).unwrap();
    assert_eq!(session.apply(North, Command::AcceptDraw).err(), Some(Refusal::NoOffer));
    session.apply(South, Command::AcceptDraw).unwrap();
    for text in [session.record().to_string(), session.record().to_move_text()] {
        assert_eq!(resumed(&text).game().outcome(), Some(Outcome::Agreement));
    }
}

#[test]
fn an_offer_outlasts_the_offerers_move_but_not_the_reply_a_refusal_or_an_undo() {
    for answer in [play("C1"), Command::DeclineDraw, Command::Undo] {
        let mut session = resumed("moves = ''");
        session.apply(South, Command::OfferDraw).unwrap();
        session.apply(South, play("A1")).unwrap();
        assert_eq!(session.draw_offered(), Some(South));
        session.apply(North, answer).unwrap();
        assert_eq!(session.draw_offered(), None);
    }
}

#[test]
fn a_bot_answers_at_once_and_goes_on_thinking_if_it_declines() {
    let mut session = resumed("north = 'level2'\nmoves = 'A5 C2 B8 C1 A1'");
    let request = request(session.start()).unwrap();
    let events = session.apply(South, Command::OfferDraw).unwrap();
    assert!(matches!(events[..], [Event::DrawDeclined(North)]));
    assert!(session.apply(North, answer(&request)).is_ok());

    let mut session = resumed("south = 'level2'\nmoves = 'A5 C2 B8 C1 A1'");
    let events = session.apply(North, Command::OfferDraw).unwrap();
    assert!(matches!(
        events[..],
        [Event::Changed, Event::Scored(ScoredGame { result: GameResult::Drawn, .. })]
    ));
}
