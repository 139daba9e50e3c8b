//! Carrying out a player's commands, and the end of a turn.

use super::data::*;
use super::list::List;
use super::program::{Order, Orders, Task};
use super::protocol::{Command, Event};
use super::refusal::Refusal;
use super::research::Breakthrough;
use super::seats::Mode;
use super::state::State;
use super::stock::LIMIT;
use super::unit::{MAX_UNITS, UnitId};
use pentacade_core::rules::Seat;

/// Odd and large, to start each turn at another vehicle.
const FAIRNESS_STRIDE: u64 = 7919;

impl State {
    /// Any command that can be undone. A refused one changes nothing.
    pub fn command(&mut self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        let outlook = self.outlook(seat);
        let own = |id| outlook.unit(id).ok_or(Refusal::NoVehicle);
        match *command {
            Command::EndTurn | Command::Undo | Command::Rewind => return Err(Refusal::Unsuited),
            Command::Start(job) => self.start(outlook.plan(job)?)?,
            Command::Act { at, task } => self.act(self.own_building(seat, at)?, task)?,
            Command::Rest { at } => self.estate(self.own_building(seat, at)?).0.ordered = None,
            Command::SetRules { at, rules } => {
                let index = self.own_building(seat, at)?;
                for task in rules.iter().flat_map(|rule| rule.then) {
                    if let Task::Work(work) = task
                        && outlook.can_do(&self.buildings[index], work) == Err(Refusal::Unsuited)
                    {
                        return Err(Refusal::Unsuited);
                    }
                }
                self.buildings[index].rules = rules;
                self.buildings[index].idle.why.take_if(|_| !rules.is_empty());
            }
            Command::Attune { at, spell } => self.attune(seat, at, spell)?,
            Command::Unbuild { at } => self.unbuild(seat, at)?,
            Command::Redesign { at, kind } => self.redesign(seat, at, kind)?,
            Command::Direct { unit, orders } => {
                outlook.vet(unit, &orders, drop)?;
                self.direct(unit, orders);
            }
            Command::SetRoute { unit, orders } => {
                let vehicle = own(unit)?.vehicle;
                if !orders.iter().all(|order| order.suits(vehicle)) {
                    return Err(Refusal::Unsuited);
                }
                self.set_route(unit, orders);
            }
            Command::Adopt { unit, from, shared } => {
                if own(unit)?.vehicle != own(from.unwrap_or(unit))?.vehicle {
                    return Err(Refusal::Unsuited);
                }
                self.adopt(unit, from, shared);
            }
            Command::Pause { unit, paused } => {
                own(unit)?;
                (self.units[unit].paused, self.units[unit].idle.why) = (paused, None);
            }
            Command::Split { truck, into } => {
                own(truck).and(into.map(own).transpose())?;
                self.split(truck, into)?;
            }
            Command::Detach { unit, soldiers } => {
                let army = self.detach(unit, soldiers, outlook.can_detach(unit, soldiers)?)?;
                self.units[army].idle.why = Some(Refusal::NoOrders);
                self.units[army].owe_a_step();
            }
        }
        self.events.push(Event::Ordered);
        Ok(())
    }

    pub fn direct(&mut self, id: UnitId, orders: Orders) {
        let unit = &mut self.units[id];
        (unit.errands, unit.patch, unit.goal) = (orders, None, None);
        self.hurry(id);
    }

    pub fn set_route(&mut self, id: UnitId, orders: Orders) {
        let number = self.numbered_route(id);
        for unit in self.units.slots.iter_mut().flatten().filter(|it| it.route_number == number) {
            (unit.route, unit.patch, unit.idle.why) = (orders, None, None);
            unit.step = if usize::from(unit.step) < orders.len() { unit.step } else { 0 };
            unit.route_number = if orders.is_empty() { 0 } else { number };
        }
    }

    pub fn adopt(&mut self, id: UnitId, from: Option<UnitId>, shared: bool) {
        let route = from.map(|from| self.units[from].route).unwrap_or_default();
        let sharing = from.filter(|_| shared && !route.is_empty());
        let number = sharing.map_or(0, |from| self.numbered_route(from));
        let unit = &mut self.units[id];
        if Some(id) != from {
            (unit.route, unit.step, unit.patch, unit.idle.why) = (route, 0, None, None);
        }
        unit.route_number = number;
    }

    /// Number 0 is shared with nobody.
    fn numbered_route(&mut self, id: UnitId) -> u32 {
        if self.units[id].route_number == 0 {
            self.routes = self.routes % u32::MAX + 1;
            self.units[id].route_number = self.routes;
        }
        self.units[id].route_number
    }

    fn run_units(&mut self) {
        let (count, is_war) = (self.units.slots.len(), self.mode == Mode::Conquest);
        let first = (u64::from(self.turn) * FAIRNESS_STRIDE % count.max(1) as u64) as usize;
        // Attackers go last, so as to come up to where their quarry has gone.
        let mut attackers = List::<UnitId, { u8::MAX as usize }>::default();
        let mut is_seen_to = [false; MAX_UNITS];
        for errands_only in [true, false] {
            for index in (first..count).chain(0..first) {
                let id = UnitId(index as u16);
                let Some(unit) = self.units.get(id).filter(|_| !is_seen_to[index]) else {
                    continue;
                };
                if errands_only && unit.errands.is_empty() {
                    continue;
                }
                is_seen_to[index] = true;
                if is_war
                    && unit.order().is_some_and(Order::leads_to_a_fight)
                    && !attackers.is_full()
                {
                    attackers.push(id);
                } else {
                    self.run_unit(id);
                }
            }
        }
        attackers.into_iter().for_each(|id| self.run_unit(id));
    }

    /// Errands have the first claim on a building's actions and goods, then routes, then rules.
    pub fn end_turn(&mut self) {
        self.events.push(Event::TurnEnded);
        self.players.iter_mut().for_each(|player| player.report.clear());
        self.tally_incoming();
        self.run_units();
        (0..self.buildings.len()).for_each(|index| self.run_building(index));
        self.welcome_scouts();
        if self.mode == Mode::Conquest {
            self.fight();
            self.seats().for_each(|seat| self.keep_watch(seat));
        }

        self.buildings.iter_mut().for_each(|building| building.actions_used = 0);
        for seat in self.seats() {
            let (turn, held) = (self.turn, self.outlook(seat).holdings());
            let player = self.player_mut(seat);
            player.ledger.close_turn(held);
            player.auras = player.auras.into_iter().filter(|aura| aura.last_turn > turn).collect();
            if player.lore.has(Breakthrough::Regrowth) && turn.is_multiple_of(REGROWTH_TURNS) {
                self.map.regrow(seat, REGROWTH);
            }
        }
        self.turn = (self.turn + 1).min(LIMIT);
    }
}
