//! Tractors, and the wearing out of tiles.

use super::building::tool_bonus;
use super::cargo::Ending;
use super::data::*;
use super::land::{DIRECTIONS, Goal, Pos, Survey, Trail, Way};
use super::ledger::Source;
use super::outlook::Outlook;
use super::program::Order;
use super::refusal::Refusal;
use super::research::{Property, Subject};
use super::state::State;
use super::stock::{Stock, capped, due, scaled};
use super::traffic::Halt;
use super::unit::{Flight, Unit, UnitId};
use pentacade_core::rules::Seat;

const TRACTOR: Subject = Subject::Vehicle(Vehicle::Tractor);
/// How far from its order's tile a tractor looks for another, and how many it tries to reach.
const ROAMING: u32 = 12;
const ROAMING_TRIES: usize = 4;

impl Outlook<'_> {
    /// The wear that a tile can still take from a tractor, or from a building.
    pub fn reserve(self, survey: &Survey<'_>, by_building: bool) -> u32 {
        self.full_reserve(survey.terrain, by_building).saturating_sub(survey.wear)
    }

    pub fn full_reserve(self, terrain: Terrain, by_building: bool) -> u32 {
        let depth = if by_building { BUILDING_DEPTH } else { 1 };
        scaled(
            TILE_RESERVE * depth,
            self.lore().bonus(Subject::Terrain(terrain), Property::Capacity),
        )
    }

    /// What research and magic add to taking `good` from `terrain`, in percent.
    pub(super) fn harvest_bonus(self, terrain: Terrain, good: Good) -> u32 {
        let of = |subject| self.lore().bonus(subject, Property::Yield);
        let researched = scaled(of(Subject::Terrain(terrain)), of(Subject::Good(good)));
        scaled(researched, self.player().aura(Spell::Bounty))
    }

    pub fn tractor_range(self) -> u32 {
        scaled(TRACTOR_RANGE, self.lore().bonus(TRACTOR, Property::Range))
    }

    /// Of a tractor with this crew and these tools.
    pub fn tractor_hold(self, aboard: &Stock) -> u32 {
        let hold = scaled(TRACTOR_HOLD, self.lore().bonus(TRACTOR, Property::Capacity));
        scaled(hold, tool_bonus(aboard, aboard[Good::People]))
    }

    /// What such a tractor gathers, in hundredths a turn, and the bonus within that in percent.
    pub fn gather_rate(self, survey: &Survey<'_>, good: Good, aboard: &Stock) -> (u32, u32) {
        let crew = aboard[Good::People].clamp(1, MOST_USEFUL_CREW);
        let plain =
            scaled(good.data().gather * (100 + CREW_BONUS * (crew - 1)), survey.yield_of(good));
        let bonus = scaled(
            self.harvest_bonus(survey.terrain, good),
            self.lore().bonus(TRACTOR, Property::Yield),
        );
        let bonus = scaled(bonus, tool_bonus(aboard, crew));
        (scaled(plain, bonus) / 100, bonus)
    }

    /// Whether a tractor could gather `good` there, range and other tractors aside.
    pub fn can_gather(self, pos: Pos, good: Good) -> Result<(), Refusal> {
        let survey = self.survey(pos).ok_or(Refusal::NotScouted)?;
        if good.data().gather == 0 || survey.yield_of(good) == 0 {
            Err(Refusal::Barren(good))
        } else if !self.lore().can_extract(good) {
            Err(Refusal::Locked)
        } else if self.is_taken(pos) {
            Err(Refusal::TileTaken)
        } else if self.reserve(&survey, false) == 0 {
            Err(Refusal::Spent)
        } else {
            Ok(())
        }
    }

    pub(super) fn can_work(self, id: UnitId, pos: Pos, good: Good) -> Result<(), Refusal> {
        self.can_gather(pos, good)?;
        let is_gathering = |unit: &Unit| matches!(unit.order(), Some(Order::Gather { .. }));
        let other = self.unit_at(pos).filter(|&other| other != id).map(|it| &self.state.units[it]);
        if other.is_some_and(|other| other.patch == Some(pos) && is_gathering(other)) {
            Err(Refusal::TileTaken)
        } else if self.torus().distance(self.state.units[id].anchor, pos) > self.tractor_range() {
            Err(Refusal::OutOfRange)
        } else {
            Ok(())
        }
    }

    /// The straight way `home` through the air. From its door there is none to go.
    pub(super) fn flight(self, from: Pos, home: Pos) -> Way {
        let (span, length) = (self.torus().delta(from, home), self.torus().distance(from, home));
        let length = if length > 1 { length } else { 0 };
        let step = |index: u32| {
            let along = |span: i32, index| (i64::from(span) * i64::from(index)) / i64::from(length);
            let step = span.map(|span| (along(span, index + 1) - along(span, index)) as i32);
            DIRECTIONS.iter().position(|&it| it == step).unwrap_or(0) as u8
        };
        let trail = (0..length.min(Trail::CAPACITY as u32)).rev().map(step).collect();
        Way { from, end: home, trail, cost: length * Terrain::Plains.data().drive }
    }

    /// The order's own tile, or for a tractor that roams the nearest that will do.
    fn patch_for(self, id: UnitId, at: Pos, good: Good, roam: bool) -> Result<Pos, Refusal> {
        let unit = &self.state.units[id];
        let will_do = |&pos: &Pos| self.can_work(id, pos, good).is_ok();
        if let Some(patch) = unit.patch.filter(|patch| roam && will_do(patch)) {
            return Ok(patch);
        }
        self.can_work(id, at, good).map(|()| at).or_else(|refusal| {
            let near = self.torus().square(at, if roam { ROAMING } else { 0 });
            let is_reachable =
                |&pos: &Pos| self.way(unit.vehicle, unit.pos, Goal::On(pos)).is_some();
            near.filter(will_do).take(ROAMING_TRIES).find(is_reachable).ok_or(refusal)
        })
    }
}

impl State {
    /// Wears a tile for up to `wanted` of `good`, and returns how much it gives. What `bonus`
    /// percent adds to the yield wears nothing.
    pub fn extract(
        &mut self,
        seat: Seat,
        pos: Pos,
        good: Good,
        [wanted, bonus]: [u32; 2],
        by_building: bool,
    ) -> u32 {
        let outlook = self.outlook(seat);
        let reserve = outlook.survey(pos).map_or(0, |survey| outlook.reserve(&survey, by_building));
        let (each, bonus) = (u64::from(good.data().wear.max(1)) * 100, u64::from(bonus.max(1)));
        let given = wanted.min(capped((u64::from(reserve) * bonus).div_ceil(each)));
        if let Some(cell) = self.map.touch(pos) {
            cell.wear += reserve.min(capped((u64::from(given) * each).div_ceil(bonus)));
        }
        given
    }

    pub fn gather(
        &mut self,
        id: UnitId,
        at: Pos,
        good: Good,
        roam: bool,
        is_turn: bool,
    ) -> Result<Ending, Halt> {
        let (unit, seat) = (&self.units[id], self.units[id].owner());
        let (outlook, carried) = (self.outlook(seat), unit.cargo_total());
        let room = outlook.tractor_hold(&unit.hold).saturating_sub(carried);
        if room == 0 {
            return Ok(None);
        }
        let patch = match outlook.patch_for(id, at, good, roam) {
            Err(refusal) if carried > 0 => return Ok(Some(refusal)),
            patch => patch?,
        };
        self.units[id].patch = Some(patch);
        self.travel(id, Goal::On(patch))?;

        let outlook = self.outlook(seat);
        if let Some(survey) = outlook.survey(patch).filter(|_| is_turn) {
            let (rate, bonus) = outlook.gather_rate(&survey, good, &self.units[id].hold);
            let amount =
                self.extract(seat, patch, good, [due(rate, self.turn).min(room), bonus], false);
            let ledger = &mut self.players[usize::from(seat.0)].ledger;
            ledger.make(&mut self.units[id].hold, good, amount, Source::Gathered);
            self.units[id].points = 0;
        }
        Err(Halt::Busy)
    }

    /// Takes the best tool for each of the crew, and leaves the rest. It never waits.
    pub fn equip(&mut self, id: UnitId, at: Pos) -> Result<Ending, Halt> {
        let index = self.stop_for(id, at)?;
        let (unit, store) = (&self.units[id], &self.buildings[index].store);
        let mut bare = unit.crew();
        let best = Good::TOOLS.map(|tool| {
            let taken = bare.min(unit.hold[tool] + store[tool]);
            bare -= taken;
            (tool, taken)
        });
        if best.iter().all(|&(tool, taken)| taken <= unit.hold[tool]) {
            return Ok(Some(Refusal::NothingToCarry));
        }
        self.call_at(id, at)?;
        if let Err(refusal) = self.check_action_for(id, index) {
            return Ok(Some(refusal));
        }
        self.use_action(index);
        self.commit_site(index);
        for (tool, wanted) in best {
            let held = self.units[id].hold[tool];
            self.buildings[index].store[tool] -= wanted.saturating_sub(held);
            self.units[id].hold[tool] += wanted.saturating_sub(held);
            self.hand_over(id, index, tool, held.saturating_sub(wanted));
        }
        Ok(None)
    }

    /// Takes off for home, unless it is there.
    pub fn recall(&mut self, id: UnitId) {
        let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
        let turns_left =
            outlook.flight(unit.pos, unit.home).cost.div_ceil(outlook.speed(unit.vehicle));
        if turns_left > 0 {
            self.lift(id);
            self.units[id].flight = Some(Flight { turns_left });
        }
    }

    /// One turn of a straight flight. It circles if there is nowhere to come down.
    pub fn fly(&mut self, id: UnitId, flight: Flight) {
        let (Unit { pos, home, .. }, torus) = (self.units[id], self.map.torus);
        let turns = flight.turns_left.clamp(1, i32::MAX as u32);
        self.units[id].pos = torus.offset(pos, torus.delta(pos, home).map(|it| it / turns as i32));
        self.units[id].flight = Some(Flight { turns_left: turns - 1 });
        if turns == 1
            && let Some(room) = self.room_near(&self.mover_of(id), home)
        {
            (self.units[id].flight, self.units[id].anchor) = (None, home);
            self.place(id, room);
        }
    }
}
