//! The whole of a game at one moment. The other modules here add the rules that change it.

use super::building::{Building, Label};
use super::data::*;
use super::land::{Chart, Finder, Map, Pos};

use super::list::List;
use super::outlook::Outlook;
use super::player::Player;
use super::protocol::{Deed, Event, News, Notice};
use super::refusal::Refusal;
use super::scouts::{MAX_PARTIES, Party};
use super::seats::Mode;
use super::unit::Units;
use super::war::{MAX_STRIKES, Strike};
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
    pub mode: Mode,
    pub terms: Terms,
    pub map: Map,
    pub players: Vec<Player>,
    pub buildings: Vec<Building>,
    pub units: Units,
    pub parties: Vec<Party>,
    /// How many routes have ever been made.
    pub routes: u32,
    /// Empty but while a turn ends.
    pub strikes: List<Strike, MAX_STRIKES>,
    /// Shared with the copies of this state.
    pub finder: Rc<RefCell<Finder>>,
    pub events: Queue<Event>,
}

impl State {
    /// A world that nobody has seen, with a seat for each continent.
    pub fn blank(chart: Rc<Chart>, finder: Rc<RefCell<Finder>>, mode: Mode, terms: Terms) -> Self {
        let seats = chart.continents();
        Self {
            turn: 1,
            mode,
            strikes: List::default(),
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
        Self::blank(self.map.chart.clone(), self.finder.clone(), self.mode, self.terms)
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

    /// Puts an empty building on a free tile, and returns its index.
    pub fn found(&mut self, seat: Seat, kind: Kind, pos: Pos) -> Result<usize, Refusal> {
        let index = self.buildings.len();
        let cell = self.map.touch(pos).filter(|_| index < MAX_BUILDINGS).ok_or(Refusal::TooMany)?;
        cell.build(index, seat);
        self.buildings.push(self.new_building(seat, kind, pos));
        Ok(index)
    }

    /// An empty one, with the next number of its kind.
    pub fn new_building(&self, seat: Seat, kind: Kind, pos: Pos) -> Building {
        let alike = self.buildings.iter().filter(|it| it.owner() == seat && it.kind() == kind);
        let number = alike.map(|it| it.label.number).max().unwrap_or(0).saturating_add(1);
        let (label, tile) = (Label { kind, number }, self.map.survey(seat, pos));
        let rules = Building::usual_rules(kind, tile);
        Building { seat: seat.0, label, pos, rules, ..Building::default() }
    }

    /// The index of the building at `pos`, whoever has it.
    pub fn building_on(&self, pos: Pos) -> Option<usize> {
        self.map.cell(pos)?.building.map(usize::from)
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
        let cell = self.map.cell(pos).filter(|cell| cell.has_building_of(seat));
        cell.and_then(|cell| cell.building).map(usize::from).ok_or(Refusal::NoBuilding)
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
        if self.is_watched(seat) {
            self.events.push(Event::Told(seat, Notice { at, news }));
        }
    }

    /// Whether a screen may be showing a seat. With no person left, that is the first.
    fn is_watched(&self, seat: Seat) -> bool {
        seat == Seat::FIRST || self.player(seat).standing.computer.is_none()
    }

    /// Half of the queue is kept for news.
    pub fn show(&mut self, seat: Seat, at: Pos, deed: Deed) {
        if self.events.len() < MAX_EVENTS / 2 && self.is_watched(seat) {
            self.events.push(Event::Deed(seat, at, deed));
        }
    }
}
