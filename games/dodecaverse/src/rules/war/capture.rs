//! Buildings and vehicles changing hands, and the end of a seat.

use super::force::Target;

use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::ledger::{Drain, Source};
use crate::rules::outlook::Outlook;
use crate::rules::protocol::News;
use crate::rules::refusal::Refusal;
use crate::rules::state::State;
use crate::rules::stock::{Stock, scaled};
use crate::rules::unit::{Unit, UnitId};
use pentacade_core::rules::Seat;

impl Outlook<'_> {
    /// The building nearest to `pos` that could have built a tractor, if possible on the same land.
    fn new_home(self, pos: Pos) -> Pos {
        let burden = |it: &&Building| {
            let is_overseas = !self.are_on_one_land(it.pos, pos);
            (!it.builds(Vehicle::Tractor), is_overseas, self.torus().distance(it.pos, pos))
        };
        self.buildings().min_by_key(burden).map_or(pos, |it| it.pos)
    }
}

impl State {
    /// An army that has fallen leaves nothing to take.
    pub fn capture(&mut self, target: Target, captor: Seat) {
        let Some(pos) = self.locate(captor, target) else { return };
        let (loser, thing) = (self.combatant(target).0, self.thing(target));
        match target {
            Target::Building(_) => self.seize(self.building_on(pos).expect("a building"), captor),
            Target::Vehicle(id) => self.commandeer(id, captor),
        }
        self.observe(captor, pos);
        self.observe(loser, pos);
        self.tell(captor, pos, News::Captured(thing));
        self.tell(loser, pos, News::Lost(thing));
    }

    /// Moves `goods` from the books of one seat to those of another, and adds them to `store`.
    fn hand_to(&mut self, [loser, captor]: [Seat; 2], mut goods: Stock, mut store: Stock) -> Stock {
        self.player_mut(captor).ledger.make_all(&mut store, goods, Source::Captured);
        let all = goods;
        self.player_mut(loser).ledger.spend_all(&mut goods, all, Drain::Lost);
        store
    }

    fn seize(&mut self, index: usize, captor: Seat) {
        self.commit_site(index);
        let old = self.buildings[index];
        let (loser, pos, kind) = (old.owner(), old.pos, old.kind());
        let mut store = self.hand_to([loser, captor], old.store, Stock::EMPTY);
        // Its scouts have nowhere else to come back to.
        while let Some(number) = self.parties.iter().position(|party| party.home == pos) {
            let people = Stock::of(&[(Good::People, self.parties.remove(number).people)]);
            store = self.hand_to([loser, captor], people, store);
        }
        self.map.torus.square(pos, 1).for_each(|pos| self.survey_shore(captor, pos));
        // The loser's rules name the loser's places.
        let Building { site, spell, upgrades, progress, hungry_turns, .. } = old;
        let new = self.new_building(captor, kind, pos);
        let mut building = Building { store, site, spell, upgrades, progress, hungry_turns, ..new };
        building.damage = scaled(self.outlook(captor).full_walls(&building), 100 - CAPTURED_WALLS);
        self.buildings[index] = building;
        self.map.touch(pos).into_iter().for_each(|cell| cell.build(index, captor));
        let home = self.outlook(loser).new_home(pos);
        for unit in self.units.slots.iter_mut().flatten() {
            if (unit.owner(), unit.vehicle, unit.home) == (loser, Vehicle::Tractor, pos) {
                (unit.home, unit.anchor) =
                    (home, if unit.anchor == pos { home } else { unit.anchor });
            }
        }

        if let Some(spell) = spell.filter(|it| !self.player(captor).spells.contains(it)) {
            self.player_mut(captor).spells.push(spell);
            self.tell(captor, pos, News::Learned(spell));
        }
        if let Some(native) = self.seats().find(|&seat| self.player(seat).castle == pos) {
            self.show_continent(captor, native);
            if !core::mem::replace(&mut self.player_mut(native).standing.is_exposed, true) {
                self.tell_all(News::CastleFell(native.0));
            }
        }
    }

    /// With all that it leads or carries, and without its orders.
    fn commandeer(&mut self, id: UnitId, captor: Seat) {
        let (loser, pos, mut member) = (self.units[id].owner(), self.units[id].pos, Some(id));
        let home = self.outlook(captor).new_home(pos);
        while let Some(it) = member {
            let Unit { vehicle, hold, price, carrier, first_rider, next_rider, .. } =
                self.units[it];
            let hold = self.hand_to([loser, captor], hold, Stock::EMPTY);
            let new = Unit {
                pos,
                anchor: pos,
                idle: Some(Refusal::NoOrders).into(),
                ..self.units.fresh(captor, vehicle, home)
            };
            self.units[it] = Unit { hold, price, carrier, first_rider, next_rider, ..new };
            member = self.units.next_in_train(id, it);
        }
    }

    /// Once a seat has no building, all that it has afield goes to whoever holds its Castle.
    pub(super) fn surrender_if_beaten(&mut self, seat: Seat) {
        let outlook = self.outlook(seat);
        let standing = outlook.player().standing;
        if standing.is_out || !standing.is_exposed || outlook.buildings().next().is_some() {
            return;
        }
        let castle = self.building_on(outlook.player().castle).expect("a Castle is never razed");
        let Building { seat: heir, store, .. } = self.buildings[castle];
        self.buildings[castle].store = self.hand_to([seat, Seat(heir)], outlook.holdings(), store);
        for id in self.units.ids() {
            if self.outlook(seat).unit(id).is_some() {
                self.lift(id);
                self.units.remove(id);
            }
        }
        self.player_mut(seat).standing.is_out = true;
        self.seats().for_each(|other| self.forget(other, |it| it.owner() == seat));
        self.tell_all(News::Defeated(seat.0));
    }
}
