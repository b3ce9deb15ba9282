//! Checks that a hosted table, driven through its participants, plays the same game as a local
//! table with two players at one keyboard. Also tests the pool that runs a guest's work.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use hus_engine::lock::locked;
use hus_record::Record;
use hus_rules::{Outcome, Rules, Side};
use hus_table::{Command, Event, Offer, OfferKind, Role, Table};
use proptest::prelude::*;

use super::*;
use crate::store::{FileThread, GameFile};

const KINDS: [OfferKind; 5] =
    [OfferKind::TakeBack, OfferKind::Draw, OfferKind::Hints, OfferKind::Pause, OfferKind::Rematch];
const SECOND: Duration = Duration::from_secs(1);

fn table(clock: &str) -> Table {
    let text =
        format!("south = 'Ana'\nnorth = 'Ben'\nclock = '{clock}'\nmoves = ''\n[rules]\nholes = 6");
    Table::resume(&Record::parse(text.as_bytes(), &Rules::default()).unwrap(), 1)
}

/// A hosted table, and a local table that is kept in step with it for comparison.
struct Pair {
    runner: Runner,
    now: Arc<Mutex<Instant>>,
    guest: Participant,
    /// The offer that the host and the guest each saw when they last looked.
    shown: [Option<Offer>; 2],
    local: Table,
    /// The clock time that South and North have each used in this game.
    spent: [Duration; 2],
    /// The most moves that each side has had at any point in this game, counting moves later taken
    /// back. It bounds the increments that the side can have earned.
    most_moves: [u32; 2],
}

impl Pair {
    fn new(clock: &str) -> Pair {
        let now = Arc::new(Mutex::new(Instant::now()));
        let (time, services) = (now.clone(), Services::with(FileThread::none()));
        let services = Services { now: Arc::new(move || *locked(&time)), ..services };
        let runner =
            Runner::start(table(clock).hosted(None), GameFile::default(), services, SECOND);
        let guest = runner.admissions().admit_guest();
        guest.send(Command::SitDown).unwrap();
        let (spent, most_moves) = Default::default();
        Pair { runner, now, guest, shown: [None; 2], local: table(clock), spent, most_moves }
    }

    fn remote(&self) -> Table {
        self.runner.host().snapshot()
    }

    fn wait(&mut self, seconds: usize) {
        for _ in 0..seconds {
            let running = self.remote().running_clock();
            let command = if running.is_some() { Command::Unpause } else { Command::Pause };
            self.local.apply(Side::South, command).unwrap();
            self.local.pass_time(SECOND);
            *locked(&self.now) += SECOND;
            running.inspect(|side| self.spent[side.index()] += SECOND);
        }
    }

    /// Sends `command` to the hosted table as `person` (0 is the host, 1 the guest), and repeats
    /// its effect on the local table.
    fn send(&mut self, person: usize, command: Command) -> Result<(), TestCaseError> {
        let (before, role) = (self.remote(), [Role::Host, Role::Guest][person]);
        let seat = if role == Role::Host { self.runner.host() } else { self.guest.clone() };
        let (side, sent) = (before.own_side(role).unwrap(), seat.send(command.clone()));
        let events = self.remote().events_since(&before);
        let is_granted =
            sent.is_ok() && before.offer().is_some() && self.remote().offer().is_none();
        match command {
            _ if seat.dismissal().is_some() => prop_assert!(sent.is_err()),
            Command::Play(_) | Command::Resign => {
                prop_assert_eq!(self.local.apply(side, command), sent)
            }
            Command::Accept(_) | Command::Offer(_) if is_granted => {
                let offer = before.offer().unwrap();
                let is_meant =
                    command == Command::Offer(offer.kind) || self.shown[person] == Some(offer);
                prop_assert!(is_meant && offer.by != side, "{command:?} granted {offer:?}");
                if offer.kind != OfferKind::Pause {
                    self.local.apply(offer.by, Command::Offer(offer.kind)).unwrap();
                }
                if let Some(draw) = self.local.offer() {
                    self.local.apply(side, Command::Accept(draw)).unwrap();
                }
            }
            Command::Claim if sent.is_ok() => {
                prop_assert!(role == Role::Host && before.is_abandoned());
                let outcome = Some(Outcome::Forfeit(side));
                let mut record = self.local.record().game();
                outcome.inspect(|&outcome| record.declare(outcome));
                let pasted = self.local.read_paste(&Record::new(&record).to_move_text()).unwrap();
                self.local.apply(side, Command::Paste(pasted)).unwrap();
            }
            _ => prop_assert!(!events.iter().any(|event| event.changes_game()), "{command:?}"),
        }
        if events.contains(&Event::NewGame) {
            (self.spent, self.most_moves) = Default::default();
        }
        Ok(())
    }

    fn check(&mut self) -> Result<(), TestCaseError> {
        let (remote, local) = (self.remote().record(), self.local.record());
        prop_assert!(
            remote.has_game_of(&local) && remote.tree() == local.tree(),
            "{remote}\n{local}"
        );
        let (hosted, here) = (&remote.details, &local.details);
        prop_assert_eq!(
            (&hosted.names, &hosted.clock, hosted.series),
            (&here.names, &here.clock, here.series)
        );
        let Some(clock) = &hosted.clock else { return Ok(()) };
        for side in Side::BOTH {
            let moves = remote.moves().iter().filter(|hole| hole.owner() == side).count() as u32;
            let most = &mut self.most_moves[side.index()];
            *most = moves.max(*most);
            let earned = clock.control.starting_time() + *most * clock.control.increment;
            prop_assert!(clock.left[side.index()] + self.spent[side.index()] <= earned, "{remote}");
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(200))]

    #[test]
    fn the_same_game_comes_of_local_and_remote_seats_and_no_answer_or_time_is_made_up(
        clock in prop::sample::select(&["", "1+2", "0.05+30"][..]),
        steps in prop::collection::vec((0..2usize, 0..40u8, 0..60usize), 0..200),
    ) {
        let mut pair = Pair::new(clock);
        for (person, kind, pick) in steps {
            let (legal, shown) = (pair.remote().game().legal_moves(), pair.shown[person]);
            match (kind, shown) {
                (0..10, _) if !legal.is_empty() => pair.send(person, Command::Play(legal[pick % legal.len()]))?,
                (0..14, _) => pair.send(person, Command::Offer(KINDS[pick % KINDS.len()]))?,
                (14..17, _) => {
                    pair.send(person, Command::Offer(OfferKind::TakeBack))?;
                    if let Some(offer) = pair.remote().offer().filter(|_| pick % 2 == 0) {
                        pair.shown[1 - person] = Some(offer);
                        pair.send(1 - person, Command::Accept(offer))?;
                    }
                }
                (17..24, _) => pair.shown[person] = pair.remote().offer(),
                (24..31, Some(offer)) => pair.send(person, Command::Accept(offer))?,
                (31, Some(offer)) => pair.send(person, Command::Decline(offer))?,
                (32, _) if pick < 10 => pair.send(person, Command::Resign)?,
                (32, _) => pair.send(person, [Command::Claim, Command::Redo, Command::Unpause][pick % 3].clone())?,
                (33, _) if pick < 30 => pair.guest.leave(),
                (33, _) => pair.guest.set_silent(pick % 2 == 0),
                (34 | 35, _) => {
                    pair.guest = pair.runner.admissions().admit_guest();
                    pair.send(1, Command::SitDown)?;
                }
                (36, _) => pair.wait(pick),
                // Run the mover's clock down to its last second, since an increment that has
                // already been spent is the hardest case for a take-back.
                (37, _) if let Some(left) = pair.remote().times_left() => {
                    pair.wait((left[pair.remote().turn().index()].as_secs() as usize).saturating_sub(1));
                }
                _ => pair.wait(pick % 2),
            }
            pair.check()?;
        }
    }
}

#[test]
fn a_guests_work_has_one_thread_and_a_panic_there_is_a_network_threads() {
    let mut found = None;
    on_one_core(|| {
        found =
            Some((rayon::current_num_threads(), rayon::join(is_network_thread, is_network_thread)))
    });
    assert_eq!(found, Some((1, (true, true))));
}
