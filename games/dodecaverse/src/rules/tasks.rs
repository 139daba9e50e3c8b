//! Taking a building through its turn: meals, and the rules that spend its actions.

use super::building::Building;
use super::data::*;
use super::land::{Goal, Pos};
use super::ledger::{Drain, Source};
use super::list::List;
use super::outlook::{Asker, Outlook};
use super::program::{Amount, Order, Orders, Task, Work, holds};
use super::protocol::News;
use super::refusal::Refusal;
use super::state::State;
use super::stock::{LIMIT, due, scaled};
use super::unit::UnitId;

/// The kinds of work that a building has done in this turn. When it is full, no more is done.
type Done = List<Work, 32>;

impl State {
    /// A building's part in a turn.
    pub fn run_building(&mut self, index: usize) {
        let building = &self.buildings[index];
        let (seat, at, label) = (building.owner(), building.pos, building.label);
        let idle = match building.site {
            Some(site) => self.construct(index, site).err(),
            None if building.kind() == Kind::Portal => return self.pass_through(index),
            // A Farm eats from the turn's own harvest.
            None if building.kind() == Kind::Farm => {
                let idle = self.follow_rules(index);
                self.feed(index);
                idle
            }
            None => {
                self.feed(index);
                self.follow_rules(index)
            }
        };
        if let Some(why) = self.buildings[index].idle.note(idle) {
            self.tell(seat, at, News::BuildingStuck(label, why));
        }
    }

    fn pass_through(&mut self, index: usize) {
        let (portal, player) = self.estate(index);
        let people = player.ledger.spend(&mut portal.store, Good::People, LIMIT, Drain::Escaped);
        if people > 0 {
            let (seat, at) = (portal.owner(), portal.pos);
            self.tell(seat, at, News::Escaped(people));
        }
    }

    fn feed(&mut self, index: usize) {
        let (turn, rate) = (
            self.turn,
            self.outlook(self.buildings[index].owner()).appetite(&self.buildings[index]),
        );
        let (building, player) = self.estate(index);
        let (seat, at, label) = (building.owner(), building.pos, building.label);
        if label.kind == Kind::Castle {
            player.ledger.make_all(&mut building.store, FORAGE, Source::Foraged);
        }
        let wanted = due(rate, turn);
        let eaten = player.ledger.spend(&mut building.store, Good::Food, wanted, Drain::Eaten);
        // Hunger ends only once a meal leaves something over.
        let is_bare = building.store[Good::Food] == 0;
        let is_hungry = eaten < wanted || is_bare && rate > 0 && building.hungry_turns > 0;
        building.hungry_turns = if is_hungry { building.hungry_turns.saturating_add(1) } else { 0 };
        if building.hungry_turns == 1 {
            self.tell(seat, at, News::OutOfFood(label));
        } else if building.hungry_turns > HUNGRY_TURNS_BEFORE_DEATH {
            let dying = due(building.store[Good::People].saturating_mul(STARVATION_RATE), turn);
            let people =
                player.ledger.spend(&mut building.store, Good::People, dying, Drain::Starved);
            if people > 0 {
                self.tell(seat, at, News::Starved { at: label, people });
            }
        }
    }

    /// Returns why the building is idle, if it is.
    fn follow_rules(&mut self, index: usize) -> Option<Refusal> {
        let aimed_at = self.buildings[index].aim.take();
        let (mut done, mut why_not, mut has_acted) = (Done::default(), None, false);
        let mut note = |outcome: Result<(), Refusal>| match outcome {
            Ok(()) => has_acted = true,
            Err(why) => why_not = why_not.or(Some(why)),
        };
        if let Some(work) = self.buildings[index].ordered {
            note(self.try_work(index, work, aimed_at, &mut done));
        }
        for number in 0..self.buildings[index].rules.len() {
            let building = &self.buildings[index];
            let (rule, outlook) = (building.rules[number], self.outlook(building.owner()));
            if holds(&rule.when, |measure| outlook.read(Asker::Building(building), measure)) {
                for task in rule.then {
                    note(match task {
                        Task::Work(work) => self.try_work(index, work, aimed_at, &mut done),
                        _ => self.act(index, task),
                    });
                }
            }
        }

        let (building, player) = self.estate(index);
        if let Some(catalyst) = building.kind().data().catalyst.filter(|_| !done.is_empty()) {
            player.ledger.spend(&mut building.store, catalyst, 1, Drain::Refined);
        }
        let without_cause = match building.kind() {
            _ if !building.rules.is_empty() => Refusal::NoRuleApplies,
            Kind::University => Refusal::NoProject,
            Kind::Pylon if building.spell.is_some() => Refusal::NothingToCast,
            Kind::Pylon if !player.spells.is_empty() => Refusal::NoSpell,
            _ => Refusal::NoRules,
        };
        (!has_acted).then(|| why_not.unwrap_or(without_cause))
    }

    /// `aimed_at` is where a Pylon was casting in the turn before.
    fn try_work(
        &mut self,
        index: usize,
        work: Work,
        aimed_at: Option<Pos>,
        done: &mut Done,
    ) -> Result<(), Refusal> {
        // Its people can follow several recipes in a turn, but only one project or spell.
        let is_study = |work: &Work| !matches!(work, Work::Make(_) | Work::Repair | Work::Fortify);
        if done.contains(&work) || done.is_full() || is_study(&work) && done.iter().any(is_study) {
            return Err(Refusal::AlreadyDone);
        }
        self.check_action(index)?;
        let outcome = match self.take_aim(index, work) {
            Some(target) if aimed_at != Some(target) => Ok(false),
            _ => self.work(index, work),
        };
        if matches!(
            outcome,
            Ok(true) | Err(Refusal::AlreadyLearned | Refusal::PortalOpen | Refusal::Undamaged)
        ) {
            self.buildings[index].ordered.take_if(|ordered| *ordered == work);
        }
        outcome?;
        self.use_action(index);
        done.push(work);
        Ok(())
    }

    /// Spends an action on `task` now, or for work takes the order.
    pub fn act(&mut self, index: usize, task: Task) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        let outlook = self.outlook(building.owner());
        if !building.stands() {
            return Err(Refusal::Unfinished);
        } else if building.kind() == Kind::Portal {
            return Err(Refusal::Unsuited);
        } else if !matches!(task, Task::Work(_)) {
            self.check_action(index)?;
        }
        match task {
            Task::Work(work) => {
                outlook.can_do(building, work)?;
                (self.buildings[index].ordered, self.buildings[index].idle.why) =
                    (Some(work), None);
            }
            Task::Scout { people, to } => self.send_scouts(index, people, to)?,
            Task::Ship { good, amount, to } => self.ship(index, good, amount, to)?,
            Task::Launch { vehicle: Vehicle::Army, .. } => return Err(Refusal::Unsuited),
            Task::Launch { vehicle, like } => {
                let crew = if vehicle == Vehicle::Tractor { TRACTOR_CREW } else { 0 };
                let id = self.launch(index, vehicle, crew)?;
                self.model_on(id, like);
            }
            Task::Raise { amount, like } => {
                let id = self.raise(index, amount.of(building.store[Good::Soldiers]))?;
                self.model_on(id, like);
            }
        }
        Ok(())
    }

    /// Has a new vehicle share the route of `like`, if that is one of its kind.
    fn model_on(&mut self, id: UnitId, like: Option<UnitId>) {
        let (outlook, vehicle) = (self.outlook(self.units[id].owner()), self.units[id].vehicle);
        match like
            .filter(|&it| it != id && outlook.unit(it).is_some_and(|it| it.vehicle == vehicle))
        {
            None => self.units[id].idle.why = Some(Refusal::NoOrders),
            model => self.adopt(id, model, true),
        }
    }

    fn ship(&mut self, index: usize, good: Good, amount: Amount, to: Pos) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        let (seat, from) = (building.owner(), building.pos);
        let (outlook, stop) = (self.outlook(seat), self.own_building(seat, to)?);
        let reaches = |vehicle, pos| outlook.way(vehicle, pos, Goal::Beside(to)).is_some();
        let at_the_door = outlook.torus().neighbours(from).filter_map(|pos| outlook.unit_at(pos));
        let mut spare = at_the_door.filter(|&id| {
            let unit = &self.units[id];
            let hauls = matches!(unit.vehicle, Vehicle::Truck | Vehicle::ContainerShip);
            let calls = self.stop_for(id, from).and(self.stop_for(id, to)).is_ok();
            hauls
                && calls
                && unit.is_spare()
                && unit.hold[good] < LIMIT / 2
                && unit.cargo_total() == 0
        });
        let waiting = spare.find(|&id| reaches(self.units[id].vehicle, self.units[id].pos));

        let mut for_truck = outlook.lore().vehicle_price(Vehicle::Truck);
        for_truck[Good::People] = 1;
        let needed = if waiting.is_some() { 0 } else { for_truck[good] };
        let amount = amount.of(building.store[good].saturating_sub(needed)).min(LIMIT / 2);
        if to == from {
            return Err(Refusal::Unsuited);
        } else if self.buildings[stop].room(good, outlook.lore()) == 0 {
            return Err(Refusal::Full { at: self.buildings[stop].label, good });
        } else if amount == 0 {
            return Err(Refusal::NoneToSpare { at: building.label, good });
        } else if waiting.is_none() && !reaches(Vehicle::Truck, from) {
            return Err(Refusal::NoWay);
        }

        let (id, homecoming) = match waiting {
            Some(id) => {
                self.use_action(index);
                (id, Order::Move(from))
            }
            None => (self.launch(index, Vehicle::Truck, 1)?, Order::Scrap(from)),
        };
        self.buildings[index].store[good] -= amount;
        self.buildings[stop].incoming.count(good, amount);
        let (unit, delivery) = (&mut self.units[id], Order::delivery(good, to));
        unit.hold[good] += amount;
        (unit.errands, unit.idle.why) = (Orders::of(&[delivery, homecoming]), None);
        Ok(())
    }
}

impl Outlook<'_> {
    /// The food that a building's people eat, in hundredths a turn.
    pub fn appetite(self, building: &Building) -> u32 {
        let eaters = building.store[Good::People]
            * u32::from(building.stands() && building.kind().data().eats);
        scaled(eaters, APPETITE * self.state.terms.hunger_percent)
    }
}
