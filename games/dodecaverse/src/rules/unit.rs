//! A vehicle, and the pool that holds them all.

use super::data::{Freight, Good, Terrain, Vehicle};
use super::land::{Goal, Pos, Trail};
use super::program::{Order, Orders};
use super::refusal::{Idleness, Refusal};
use super::stock::{Stock, capped};
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// Room for this many is made at the start. A world that outgrows it allocates.
const RESERVED_UNITS: usize = 512;
/// No more can be built.
pub const MAX_UNITS: usize = 16_384;

/// A vehicle's place in the pool, which a later vehicle takes once it is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct UnitId(pub u16);

/// A tractor's way home through the air.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Flight {
    pub turns_left: u32,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Unit {
    pub(super) seat: u8,
    pub vehicle: Vehicle,
    /// What its owner calls it, from 1. Its id would tell how many vehicles its rivals have.
    pub number: u16,
    /// Out of date while it is carried.
    pub pos: Pos,
    /// The building that made it, or that took it in after a capture.
    pub home: Pos,
    /// What a tractor's range is measured from: its home, or where a ship landed it.
    pub anchor: Pos,
    /// The truck that leads its convoy, or the ship that it is on.
    pub carrier: Option<UnitId>,
    /// Its riders form a list through `next_rider`.
    pub(super) first_rider: Option<UnitId>,
    pub(super) next_rider: Option<UnitId>,
    pub flight: Option<Flight>,
    /// Movement points in hand, or below zero [owed](Self::owe_a_step).
    pub(super) points: i32,
    /// See [`Force::wounds`](super::war::Force::wounds).
    pub(super) wounds: u8,
    /// The tile that it has picked for itself, to gather on, to explore or to land on.
    pub patch: Option<Pos>,
    pub idle: Idleness,
    /// The route's present order.
    pub step: u8,
    pub paused: bool,
    /// Vehicles with the same number share their route.
    pub route_number: u32,
    /// Its crew, cargo and tools.
    pub hold: Stock,
    /// What scrapping it gives back.
    pub price: Stock,
    pub goal: Option<Goal>,
    pub trail: Trail,
    /// Orders given by hand. Each is done once, and all come before the route.
    pub errands: Orders,
    /// Orders that repeat.
    pub route: Orders,
}

impl Unit {
    /// A vehicle that `home` might build, for a forecast of its journey from `pos`.
    pub(crate) fn sketch(vehicle: Vehicle, home: Pos, pos: Pos) -> Self {
        Self { vehicle, home, pos, ..Self::default() }
    }

    /// Splitting and joining by hand move trucks and soldiers a tile before the turn ends. The
    /// vehicle that they end up in pays for that step, and passes nothing on until it has.
    pub(super) fn owe_a_step(&mut self) {
        self.points = -(Terrain::Plains.data().drive as i32);
    }

    pub(super) fn can_regroup(&self) -> Result<(), Refusal> {
        if self.points < 0 { Err(Refusal::Regrouped) } else { Ok(()) }
    }

    pub fn owner(&self) -> Seat {
        Seat(self.seat)
    }

    pub fn crew(&self) -> u32 {
        self.hold[Good::People]
    }

    /// Whether unloading sets `good` down.
    pub fn is_cargo(&self, good: Good) -> bool {
        let is_equipment = self.vehicle == Vehicle::Tractor && good.is_tool();
        !is_equipment && good.freight() == Freight::Cargo
    }

    pub fn cargo(&self) -> impl Iterator<Item = (Good, u32)> + Clone {
        self.hold.iter().filter(|&(good, _)| self.is_cargo(good))
    }

    pub fn cargo_total(&self) -> u32 {
        capped(self.cargo().map(|(_, amount)| u64::from(amount)).sum())
    }

    /// It stands on a tile.
    pub fn is_on_map(&self) -> bool {
        self.carrier.is_none() && self.flight.is_none()
    }

    /// It is free to be given a job.
    pub fn is_spare(&self) -> bool {
        self.is_on_map() && self.errands.is_empty() && self.route.is_empty()
    }

    pub fn order(&self) -> Option<&Order> {
        self.errands.first().or(self.route.get(usize::from(self.step)).filter(|_| !self.paused))
    }

    /// Its orders from the present one on, with one lap of the route.
    pub fn coming_orders(&self) -> impl Iterator<Item = &Order> + Clone {
        let route = if self.paused { &[] } else { &self.route[..] };
        let (done, to_do) = route.split_at(route.len().min(self.step.into()));
        self.errands.iter().chain(to_do).chain(done)
    }

    /// Where it will next leave `freight`.
    pub fn bound_for(&self, freight: Freight) -> Option<Pos> {
        self.coming_orders().find_map(|order| order.delivers(freight))
    }
}

pub struct Units {
    pub(super) slots: Vec<Option<Unit>>,
}

impl Units {
    pub(super) fn new() -> Self {
        Self { slots: Vec::with_capacity(RESERVED_UNITS) }
    }

    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.slots.get(usize::from(id.0))?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        (0..).zip(&self.slots).filter_map(|(id, unit)| Some((UnitId(id), unit.as_ref()?)))
    }

    /// Every place in the pool, taken or not.
    pub(super) fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.slots.len() as u16).map(UnitId)
    }

    /// An empty vehicle at `home`, with the lowest number that `seat` has free.
    pub(super) fn fresh(&self, seat: Seat, vehicle: Vehicle, home: Pos) -> Unit {
        let mut taken = [0_u64; MAX_UNITS / 64 + 1];
        for (_, unit) in self.iter().filter(|(_, unit)| unit.owner() == seat) {
            taken[usize::from(unit.number) / 64] |= 1 << (unit.number % 64);
        }
        let is_free = |&number: &u16| taken[usize::from(number) / 64] >> (number % 64) & 1 == 0;
        let number = (1..=MAX_UNITS as u16).find(is_free).unwrap_or(0);
        Unit { seat: seat.0, vehicle, number, pos: home, home, anchor: home, ..Unit::default() }
    }

    /// The id that the next vehicle gets, if there can be another.
    pub(super) fn vacancy(&self) -> Option<UnitId> {
        let free = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
        (free < MAX_UNITS).then_some(UnitId(free as u16))
    }

    /// `id` must be the [vacancy](Self::vacancy).
    pub(super) fn add(&mut self, id: UnitId, unit: Unit) {
        match self.slots.get_mut(usize::from(id.0)) {
            Some(slot) => *slot = Some(unit),
            None => self.slots.push(Some(unit)),
        }
    }

    /// It must be off the map, and neither carry nor be carried.
    pub(super) fn remove(&mut self, id: UnitId) {
        self.slots[usize::from(id.0)] = None;
    }

    pub fn riders(&self, id: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        core::iter::successors(self[id].first_rider, |&rider| self[rider].next_rider)
    }

    /// The vehicle, and the trucks of the convoy that it leads. A ship's passengers are not of it.
    pub fn convoy(&self, id: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        core::iter::successors(Some(id), move |&member| self.next_in_convoy(id, member))
    }

    pub(super) fn next_in_convoy(&self, leader: UnitId, member: UnitId) -> Option<UnitId> {
        match &self[member] {
            unit if member != leader => unit.next_rider,
            unit => unit.first_rider.filter(|_| unit.vehicle == Vehicle::Truck),
        }
    }

    /// After `member`, of `leader` and all that it leads or carries.
    pub(super) fn next_in_train(&self, leader: UnitId, member: UnitId) -> Option<UnitId> {
        let upward = core::iter::successors(Some(member), |&it| self[it].carrier);
        let mut beside = upward.take_while(|&it| it != leader).filter_map(|it| self[it].next_rider);
        self[member].first_rider.or_else(|| beside.next())
    }

    /// Those of a vehicle, and of all that it leads or carries.
    pub fn soldiers(&self, id: UnitId) -> u32 {
        let train = core::iter::successors(Some(id), |&member| self.next_in_train(id, member));
        capped(train.map(|member| u64::from(self[member].hold[Good::Soldiers])).sum())
    }

    /// All that is aboard the [convoy](Self::convoy).
    pub fn aboard(&self, id: UnitId, good: Good) -> u32 {
        capped(self.convoy(id).map(|member| u64::from(self[member].hold[good])).sum())
    }

    /// The people aboard the convoy who are not needed to drive it.
    pub fn passengers(&self, id: UnitId) -> u32 {
        let drivers = self.convoy(id).count() as u32 * self[id].vehicle.data().crew;
        self.aboard(id, Good::People).saturating_sub(drivers)
    }

    /// The vehicle that stands on the map and carries `id`, or is it.
    pub fn outermost(&self, id: UnitId) -> UnitId {
        self[id].carrier.map_or(id, |carrier| self.outermost(carrier))
    }

    pub(super) fn mount(&mut self, rider: UnitId, carrier: UnitId) {
        self[rider].next_rider = self[carrier].first_rider.replace(rider);
        self[rider].carrier = Some(carrier);
    }

    pub(super) fn dismount(&mut self, rider: UnitId) {
        let Some(carrier) = self[rider].carrier.take() else { return };
        let before = self.riders(carrier).find(|&other| self[other].next_rider == Some(rider));
        let next = self[rider].next_rider.take();
        match before {
            Some(before) => self[before].next_rider = next,
            None => self[carrier].first_rider = next,
        }
    }
}

impl Index<UnitId> for Units {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        self.get(id).expect("a vehicle that exists")
    }
}

impl IndexMut<UnitId> for Units {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        self.slots[usize::from(id.0)].as_mut().expect("a vehicle that exists")
    }
}
