//! What has changed between two looks at a hosted game.
//!
//! A front end keeps the copy that it last showed, and compares. No queue grows for one that is
//! slow, and one that has missed any number of changes is still in step.

use std::sync::Arc;

use super::{
    game::HostedGame,
    messages::{Offer, Person, Presence},
};

/// In the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Named(Person),
    /// The guest has sat down for the first time.
    Arrived,
    /// The guest has come back, gone or fallen silent.
    Guest(Presence),
    /// Another game has taken the last one's place.
    NewGame,
    /// The game has gone back to this many moves.
    TakenBack(usize),
    /// The move at this index.
    Played(usize),
    Ended,
    HintsAgreed,
    /// By this person.
    Declined(Person, Offer),
    Withdrawn(Person, Offer),
    Offered(Person, Offer),
    Paused,
    Unpaused,
}

impl News {
    /// Whether the moves or the result are not what they were.
    pub fn changes_game(self) -> bool {
        matches!(self, News::NewGame | News::TakenBack(_) | News::Played(_) | News::Ended)
    }
}

impl HostedGame {
    pub fn news_since(&self, earlier: &HostedGame) -> Vec<News> {
        let is_named = |&person: &Person| self.name_of(person) != earlier.name_of(person);
        let named = [Person::Host, Person::Guest].into_iter().filter(is_named);
        let mut news = Vec::from_iter(named.map(News::Named));
        if earlier.arrivals == 0 && self.guest() == Presence::Here {
            news.push(News::Arrived);
        } else if (self.guest(), self.arrivals) != (earlier.guest(), earlier.arrivals) {
            news.push(News::Guest(self.guest()));
        }

        let is_same_game = self.games_before == earlier.games_before;
        let earlier = Some(earlier).filter(|_| is_same_game);
        news.extend(self.moves_since(earlier));
        let has_begun = |is_so: fn(&HostedGame) -> bool| is_so(self) && !earlier.is_some_and(is_so);
        news.extend(has_begun(|game| game.session().is_over()).then_some(News::Ended));
        news.extend(has_begun(HostedGame::has_hints).then_some(News::HintsAgreed));
        news.extend(self.offers_since(earlier));
        if has_begun(|game| game.session().is_paused()) {
            news.push(News::Paused);
        } else if is_same_game && has_begun(|game| game.session().running_clock().is_some()) {
            news.push(News::Unpaused);
        }
        news
    }

    /// `earlier` is none if it was another game.
    fn moves_since(&self, earlier: Option<&HostedGame>) -> Vec<News> {
        let game = self.session().game();
        let (first, kept) = match earlier.map(|earlier| earlier.session().game()) {
            None => (Some(News::NewGame), game.opening_length()),
            Some(earlier) if Arc::ptr_eq(earlier, game) => return Vec::new(),
            Some(earlier) => {
                let kept = game.moves().iter().zip(earlier.moves()).take_while(|(a, b)| a == b);
                let kept = kept.count();
                ((kept < earlier.moves().len()).then_some(News::TakenBack(kept)), kept)
            }
        };
        first.into_iter().chain((kept..game.moves().len()).map(News::Played)).collect()
    }

    fn offers_since(&self, earlier: Option<&HostedGame>) -> Vec<News> {
        let since = |earlier: &HostedGame| self.failed_offers.strip_prefix(&*earlier.failed_offers);
        let mut news = Vec::new();
        for failed in earlier.and_then(since).unwrap_or(&self.failed_offers) {
            let is_withdrawn = failed.ended_by == failed.offerer;
            let kind = if is_withdrawn { News::Withdrawn } else { News::Declined };
            news.push(kind(failed.ended_by, failed.offer));
        }
        let new = self.offer().filter(|&offer| Some(offer) != earlier.and_then(HostedGame::offer));
        news.extend(new.map(|(offerer, offer)| News::Offered(offerer, offer)));
        news
    }
}
