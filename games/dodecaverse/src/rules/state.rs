//! The whole of a game at one moment. The other modules here add the rules that change it.

use super::building::{Building, Label};
use super::data::*;
use super::land::{Chart, Finder, Map, Pos};
use super::ledger::Source;
use super::outlook::Outlook;
use super::player::Player;
use super::protocol::{Deed, Event, News, Notice};
use super::refusal::Refusal;
use super::scouts::{MAX_PARTIES, Party};
use super::unit::Units;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use pentacade_core::queue::Queue;
use pentacade_core::rules::Seat;

/// Room for this many is made at the start. A world that outgrows it allocates.
const RESERVED_BUILDINGS: usize = 256;
/// No more can be built.
pub const MAX_BUILDINGS: usize = 4096;
pub const MAX_EVENTS: usize = 512;

/// The settings that can be edited in mid-game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub escapees: u32,
    pub hunger_percent: u32,
}

pub struct State {
    /// From 1.
    pub turn: u32,
    pub terms: Terms,
    pub map: Map,
    pub players: Vec<Player>,
    pub buildings: Vec<Building>,
    pub units: Units,
    pub parties: Vec<Party>,
    /// How many routes have ever been made.
    pub routes: u32,
    /// Shared with the copies of this state.
    pub finder: Rc<RefCell<Finder>>,
    pub events: Queue<Event>,
}

impl State {
    /// A world that nobody has seen.
    pub fn blank(
        chart: Rc<Chart>,
        finder: Rc<RefCell<Finder>>,
        terms: Terms,
        seats: usize,
    ) -> Self {
        Self {
            turn: 1,
            terms,
            players: (0..seats).map(|seat| Player::new(chart.start(seat))).collect(),
            map: Map::new(chart),
            buildings: Vec::with_capacity(RESERVED_BUILDINGS),
            units: Units::new(),
            parties: Vec::with_capacity(MAX_PARTIES),
            routes: 0,
            finder,
            events: Queue::new(MAX_EVENTS),
        }
    }

    /// A blank state of the same world.
    pub fn sibling(&self) -> Self {
        Self::blank(self.map.chart.clone(), self.finder.clone(), self.terms, self.players.len())
    }

    /// Becomes a copy of a sibling, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        (self.turn, self.routes) = (other.turn, other.routes);
        self.map.copy_from(&other.map);
        self.players.iter_mut().zip(&other.players).for_each(|(own, other)| own.copy_from(other));
        self.buildings.clone_from(&other.buildings);
        self.units.slots.clone_from(&other.units.slots);
        self.parties.clone_from(&other.parties);
    }

    /// Shows `seat` its continent, and gives it a Castle there.
    pub fn settle(&mut self, seat: Seat) {
        let (torus, castle) = (self.map.torus, self.player(seat).castle);
        let (middle, reach) = self.map.chart.realm(seat.0.into());
        for pos in torus.square(middle, reach) {
            if self.map.chart.mainland(pos).is_some() {
                self.map.reveal(seat, pos);
            }
        }
        for pos in torus.square(castle, 1) {
            self.map.scout(seat, pos);
        }
        let index = self.found(seat, Kind::Castle, castle).expect("an empty world");
        let ledger = &mut self.players[usize::from(seat.0)].ledger;
        ledger.make_all(&mut self.buildings[index].store, START, Source::Start);
    }

    /// Puts an empty building on a free tile, and returns its index.
    pub fn found(&mut self, seat: Seat, kind: Kind, pos: Pos) -> Result<usize, Refusal> {
        let index = self.buildings.len();
        let cell = self.map.touch(pos).filter(|_| index < MAX_BUILDINGS).ok_or(Refusal::TooMany)?;
        cell.building = Some(index as u16);
        let alike = self.buildings.iter().filter(|it| it.owner() == seat && it.kind() == kind);
        let number = alike.map(|it| it.label.number).max().unwrap_or(0).saturating_add(1);
        let (label, rules) = (Label { kind, number }, Building::usual_rules(kind));
        self.buildings.push(Building { seat: seat.0, label, pos, rules, ..Building::default() });
        Ok(index)
    }

    pub fn outlook(&self, seat: Seat) -> Outlook<'_> {
        Outlook { state: self, seat }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat.0)]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat.0)]
    }

    /// A building together with its owner.
    pub fn estate(&mut self, index: usize) -> (&mut Building, &mut Player) {
        let building = &mut self.buildings[index];
        let player = &mut self.players[usize::from(building.seat)];
        (building, player)
    }

    /// The index of the building at `pos`, if it belongs to `seat`.
    #[inline]
    pub fn own_building(&self, seat: Seat, pos: Pos) -> Result<usize, Refusal> {
        let index = self.map.cell(pos).and_then(|cell| cell.building).map(usize::from);
        index.filter(|&index| self.buildings[index].owner() == seat).ok_or(Refusal::NoBuilding)
    }

    pub fn check_action(&self, index: usize) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        match building.actions_left(&self.player(building.owner()).lore) {
            0 => Err(Refusal::NoActions(building.label)),
            _ => Ok(()),
        }
    }

    pub fn use_action(&mut self, index: usize) {
        self.buildings[index].actions_used += 1;
    }

    pub fn tell(&mut self, seat: Seat, at: Pos, news: News) {
        self.player_mut(seat).note(Notice { at, news });
        self.events.push(Event::Told(seat, Notice { at, news }));
    }

    /// Half of the queue is kept for news.
    pub fn show(&mut self, seat: Seat, at: Pos, deed: Deed) {
        if self.events.len() < MAX_EVENTS / 2 {
            self.events.push(Event::Deed(seat, at, deed));
        }
    }
}
