//! Who plays, whose turn it is, and who is still in the game.

use super::data::*;
use super::land::Chart;
use super::ledger::Source;
use super::outlook::Outlook;
use super::player::Player;
use super::protocol::News;
use super::state::State;
use alloc::rc::Rc;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

pub const MAX_SEATS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Mode {
    Escape,
    Conquest,
}

/// How well a computer plays. All obey the same rules as a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// What every seat knows of every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Standing {
    /// `None` for a person.
    pub computer: Option<Level>,
    /// It has lost its Castle at some time, so all its buildings are known.
    pub is_exposed: bool,
    /// It has lost every building.
    pub is_out: bool,
}

impl Standing {
    pub fn awaits_a_person(self) -> bool {
        self.computer.is_none() && !self.is_out
    }
}

impl<'a> Outlook<'a> {
    pub fn seat(self) -> Seat {
        self.seat
    }

    pub fn is_at_war(self) -> bool {
        self.state.mode == Mode::Conquest
    }

    /// Whether something exists in this game that may be `martial`.
    pub fn has(self, martial: bool) -> bool {
        !martial || self.is_at_war()
    }

    pub fn standings(self) -> impl Iterator<Item = (Seat, Standing)> + Clone + use<'a> {
        self.state.seats().map(move |seat| (seat, self.state.player(seat).standing))
    }

    /// Those that are still in the game.
    pub fn rivals(self) -> impl Iterator<Item = Seat> + Clone + use<'a> {
        self.standings().filter(move |&(seat, it)| seat != self.seat && !it.is_out).map(|it| it.0)
    }
}

impl State {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    /// Shows `seat` its continent, and gives it a Castle there.
    pub fn settle(&mut self, seat: Seat) {
        let (torus, castle) = (self.map.torus, self.player(seat).castle);
        self.show_continent(seat, seat);
        for pos in torus.square(castle, 1) {
            self.map.scout(seat, pos);
        }
        let index = self.found(seat, Kind::Castle, castle).expect("an empty continent");
        let goods = START.share(100 + u64::from(self.turn / LATECOMER_TURNS) * 100);
        let (castle, player) = self.estate(index);
        player.ledger.make_all(&mut castle.store, goods, Source::Start);
    }

    /// Reveals the terrain of the continent where `native` started.
    pub fn show_continent(&mut self, seat: Seat, native: Seat) {
        let (middle, reach) = self.map.chart.realm(native.0.into());
        for pos in self.map.torus.square(middle, reach) {
            if self.map.chart.mainland(pos).is_some() {
                self.map.reveal(seat, pos);
            }
        }
    }

    /// Widens the world at its eastern seam by a continent, for one more seat.
    pub fn add_seat(&mut self, computer: Option<Level>) {
        let seat = Seat(self.players.len() as u8);
        let chart: Rc<Chart> = Rc::new(self.map.chart.widened());
        let mut player = Player::new(chart.start(seat.0.into()));
        player.standing.computer = computer;
        self.players.push(player);
        self.map.widen(chart);
        // A way across the seam now leads somewhere else.
        self.units.slots.iter_mut().flatten().for_each(|unit| unit.trail.clear());
        self.settle(seat);
        self.tell_all(News::Joined(seat.0));
    }

    /// Each seat hears it at its own Castle, which gives no place away.
    pub fn tell_all(&mut self, news: News) {
        self.seats().for_each(|seat| self.tell(seat, self.player(seat).castle, news));
    }
}
