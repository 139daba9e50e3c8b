//! Moving vehicles. One stands on a tile, and friends never block each other for good: they pass
//! through each other, and one that is in the way of a stop makes room. A rival bars the way.

use super::data::{Kind, SENDER_SPEED_BONUS};
use super::land::{DIRECTIONS, Goal, Mover, Pos};
use super::list::List;
use super::outlook::Outlook;
use super::program::Order;
use super::refusal::Refusal;
use super::state::State;
use super::stock::scaled;
use super::unit::UnitId;
use pentacade_core::rules::Seat;

/// A vehicle that is held up saves at most this many turns' movement, to leap the queue with.
const SAVED_TURNS: i32 = 3;
/// How often in one journey and turn it looks for a new way.
const MAX_REPLANS: usize = 4;
/// One that found no way looks again only every so many turns.
const RETRY_TURNS: u32 = 4;
/// How many tiles are tried to find one that is free.
const ROOM_SEARCH: usize = 48;

/// Why a vehicle's order is not finished in this turn.
pub enum Halt {
    /// It is on its way, or at work.
    Busy,
    Idle(Refusal),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Idle(refusal)
    }
}

/// A tile of the trail, with the steps and points that reaching it takes.
#[derive(Clone, Copy)]
struct Stop {
    pos: Pos,
    steps: usize,
    points: i32,
}

impl Outlook<'_> {
    /// The speed of a vehicle from `home` while it follows `order`, in percent.
    pub(super) fn haste(self, home: Pos, order: &Order) -> u32 {
        let is_sent = matches!(order, Order::Build { .. })
            && self.building(home).is_some_and(|home| home.kind().data().sends);
        100 + SENDER_SPEED_BONUS * u32::from(is_sent)
    }
}

impl State {
    pub fn mover_of(&self, id: UnitId) -> Mover {
        self.outlook(self.units[id].owner()).mover(self.units[id].vehicle)
    }

    /// Gives a vehicle the movement points of a turn.
    pub fn refuel(&mut self, id: UnitId) {
        let speed = self.speed_of(id);
        let unit = &mut self.units[id];
        unit.points = unit.points.saturating_add(speed).min(speed.saturating_mul(SAVED_TURNS));
    }

    fn speed_of(&self, id: UnitId) -> i32 {
        let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
        let haste = unit.order().map_or(100, |order| outlook.haste(unit.home, order));
        scaled(outlook.speed(unit.vehicle), haste) as i32
    }

    /// Stands a vehicle that is off the map on a free tile.
    pub fn place(&mut self, id: UnitId, pos: Pos) {
        self.units[id].pos = pos;
        if let Some(cell) = self.map.touch(pos) {
            cell.unit = Some(id);
        }
    }

    /// Takes a vehicle off its tile.
    pub fn lift(&mut self, id: UnitId) {
        self.units[id].goal = None;
        if let Some(cell) = self.map.touch(self.units[id].pos) {
            cell.unit.take_if(|standing| *standing == id);
        }
    }

    /// The nearest free tile that `mover` can reach from `pos`, other than that.
    pub fn room_near(&self, mover: &Mover, pos: Pos) -> Option<Pos> {
        let (mut reached, mut next) = (List::<Pos, ROOM_SEARCH>::of(&[pos]), 0);
        while let Some(&from) = reached.get(next) {
            for pos in self.map.torus.neighbours(from) {
                match self.map.known(mover.seat, pos).filter(|cell| mover.can_enter(cell)) {
                    Some(cell) if cell.is_free() && pos != reached[0] => return Some(pos),
                    Some(_) if self.rival_on(mover.seat, pos).is_some() => {}
                    Some(_) if !reached.contains(&pos) => reached.push(pos),
                    _ => {}
                }
            }
            next += 1;
        }
        None
    }

    /// The tile `at` if it is free for `mover`, or else the nearest that is.
    pub fn landing(&self, mover: &Mover, at: Pos) -> Result<Pos, Refusal> {
        let shore = self.map.known(mover.seat, at).filter(|cell| mover.can_enter(cell));
        if shore.ok_or(Refusal::NoWay)?.is_free() {
            Ok(at)
        } else {
            self.room_near(mover, at).ok_or(Refusal::NoSpace)
        }
    }

    /// Moves the friend of `seat` who stands on `pos` to the nearest free tile, or else to `spare`.
    /// Returns whether the tile is free now.
    pub fn clear_tile(&mut self, seat: Seat, pos: Pos, spare: Option<Pos>) -> bool {
        if self.rival_on(seat, pos).is_some() {
            return false;
        }
        let Some(id) = self.map.cell(pos).and_then(|cell| cell.unit) else { return true };
        let mover = self.mover_of(id);
        let suits = |&pos: &Pos| self.map.cell(pos).is_some_and(|cell| mover.can_enter(cell));
        let room = self.room_near(&mover, pos).or(spare.filter(suits));
        room.inspect(|&room| {
            self.lift(id);
            self.place(id, room);
        })
        .is_some()
    }

    /// Spends movement points toward `goal`. `Ok` once the vehicle is there.
    pub fn travel(&mut self, id: UnitId, goal: Goal) -> Result<(), Halt> {
        for _ in 0..MAX_REPLANS {
            let unit = &self.units[id];
            if goal.is_met(self.map.torus, unit.pos) {
                return Ok(());
            } else if unit.points <= 0 {
                return Err(Halt::Busy);
            }
            let mover = self.mover_of(id);
            if unit.goal != Some(goal) || unit.trail.is_empty() {
                self.plan(id, &mover, goal)?;
            }
            self.follow_trail(id, &mover, goal);
            if !self.units[id].trail.is_empty() {
                break;
            }
        }
        if goal.is_met(self.map.torus, self.units[id].pos) { Ok(()) } else { Err(Halt::Busy) }
    }

    fn plan(&mut self, id: UnitId, mover: &Mover, goal: Goal) -> Result<(), Refusal> {
        let unit = &self.units[id];
        let has_failed = unit.goal == Some(goal) && unit.idle.why == Some(Refusal::NoWay);
        let looks = !has_failed || (self.turn + u32::from(id.0)).is_multiple_of(RETRY_TURNS);
        let way = looks.then(|| self.outlook(mover.seat).way_for(mover, unit.pos, goal)).flatten();
        let unit = &mut self.units[id];
        (unit.goal, unit.trail) = (Some(goal), way.map(|way| way.trail).unwrap_or_default());
        way.map(drop).ok_or(Refusal::NoWay)
    }

    /// Leaves the trail empty if it has run out, or has turned out to be blocked.
    fn follow_trail(&mut self, id: UnitId, mover: &Mover, goal: Goal) {
        let unit = &self.units[id];
        let (start, trail, budget) = (unit.pos, unit.trail, unit.points);
        let mut reached = Stop { pos: start, steps: 0, points: 0 };
        let (mut free, mut taken, mut is_blocked) = (None, None, false);
        for &direction in trail.iter().rev() {
            let direction = usize::from(direction) % DIRECTIONS.len();
            let pos = self.map.torus.offset(reached.pos, DIRECTIONS[direction]);
            self.map.reveal(mover.seat, pos);
            let cell = self.map.cell(pos).copied();
            if cell.is_some_and(|cell| !cell.is_free()) && self.rival_on(mover.seat, pos).is_some()
            {
                self.observe(mover.seat, pos);
                is_blocked = true;
                break;
            }
            let (Some(cell), Some(cost)) = (cell, mover.cost(cell.as_ref(), direction)) else {
                is_blocked = true;
                break;
            };
            let points = reached.points + cost as i32;
            if points > budget {
                break;
            }
            reached = Stop { pos, steps: reached.steps + 1, points };
            self.look_around(id, pos);
            if cell.is_free() {
                free = Some(reached);
            } else if cell.building.is_none() {
                taken = Some(reached);
            }
        }

        let is_at_end = reached.steps == trail.len();
        let is_jammed = free.is_none() && budget >= self.speed_of(id).saturating_mul(SAVED_TURNS);
        let pushing = taken.filter(|stop| is_jammed || stop.steps == trail.len());
        let stop = pushing.and_then(|stop| self.make_room(id, mover, stop, goal)).or(free);
        if let Some(stop) = stop {
            self.lift(id);
            self.place(id, stop.pos);
            let unit = &mut self.units[id];
            unit.goal = Some(goal);
            unit.points -= stop.points;
            unit.trail.truncate(trail.len() - stop.steps);
        }
        if is_blocked || is_at_end {
            self.units[id].trail.clear();
        }
    }

    /// Finds another free tile that meets `goal`, or has the friend on `stop` step aside.
    fn make_room(&mut self, id: UnitId, mover: &Mover, stop: Stop, goal: Goal) -> Option<Stop> {
        let torus = self.map.torus;
        if goal.is_met(torus, stop.pos) {
            // Whoever can drive through the building can stop at any side of it.
            let is_open = self.map.cell(goal.place()).is_some_and(|cell| mover.can_enter(cell));
            let is_spare = |&pos: &Pos| {
                let cell = self.map.known(mover.seat, pos);
                cell.is_some_and(|cell| cell.is_free() && mover.can_enter(cell))
                    && goal.is_met(torus, pos)
                    && (is_open || torus.distance(pos, stop.pos) == 1)
            };
            let spare = torus.neighbours(goal.place()).filter(is_spare);
            if let Some(pos) = spare.min_by_key(|&pos| torus.distance(pos, stop.pos)) {
                return Some(Stop { pos, ..stop });
            }
        }
        let (start, heading) = (self.units[id].pos, self.units[id].goal);
        self.lift(id);
        let is_clear = self.clear_tile(mover.seat, stop.pos, Some(start));
        if !is_clear {
            self.place(id, start);
            self.units[id].goal = heading;
        }
        is_clear.then_some(stop)
    }

    /// Brings a vehicle to the door of the building `at`, and returns that building's index.
    pub fn call_at(&mut self, id: UnitId, at: Pos) -> Result<usize, Halt> {
        let index = self.stop_for(id, at)?;
        if !self.is_docked(id, at) {
            self.travel(id, Goal::Beside(at))?;
        }
        Ok(index)
    }

    /// The index of the building `at`, if the vehicle can call there.
    pub fn stop_for(&self, id: UnitId, at: Pos) -> Result<usize, Refusal> {
        let index = self.own_building(self.units[id].owner(), at)?;
        let building = &self.buildings[index];
        let takes_ships =
            building.is_harbour() || !building.stands() || building.kind() == Kind::Portal;
        if self.units[id].vehicle.sails() && !takes_ships {
            Err(Refusal::NotAHarbour)
        } else {
            Ok(index)
        }
    }
}
