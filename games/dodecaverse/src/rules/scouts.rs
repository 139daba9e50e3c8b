//! Scouting parties. They stand on no tile, and what they find is known once they are back.

use super::building::Building;
use super::data::*;
use super::land::{Goal, Pos, Trail, Way};
use super::list::List;
use super::outlook::Outlook;
use super::protocol::{Deed, News};
use super::refusal::Refusal;
use super::research::{Property, Subject};
use super::state::State;
use super::stock::{LIMIT, scaled};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// No more can be out at once.
pub const MAX_PARTIES: usize = 128;
/// However much range is researched.
pub(super) const MAX_RANGE: u32 = 48;
/// How many tiles scouts who choose for themselves try to find a way to.
const TRIES: usize = 24;

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Party {
    pub(super) seat: u8,
    pub home: Pos,
    pub to: Pos,
    pub(super) trail: Trail,
    pub people: u32,
    pub set_out: u32,
    pub turns: u32,
    /// It also surveys the tiles beside those of its path.
    pub is_keen: bool,
    pub(super) by_hand: bool,
}

impl Party {
    pub fn owner(&self) -> Seat {
        Seat(self.seat)
    }

    pub fn way(&self) -> Way {
        Way { from: self.home, end: self.to, trail: self.trail, cost: 0 }
    }
}

impl<'a> Outlook<'a> {
    fn scout_bonus(self, home: &Building, property: Property) -> u32 {
        let own = 100 + OUTPOST_SCOUT_BONUS * u32::from(home.kind() == Kind::Outpost);
        scaled(own, self.lore().bonus(Subject::Scouts, property))
    }

    pub(super) fn scout_speed(self, home: &Building) -> u32 {
        scaled(SCOUT_SPEED, self.scout_bonus(home, Property::Speed))
    }

    pub fn scout_range(self, home: &Building) -> u32 {
        scaled(SCOUT_RANGE, self.scout_bonus(home, Property::Range)).min(MAX_RANGE)
    }

    /// The tiles that a party will report on: one for each of its people, from its destination back,
    /// passing over those that are scouted. Any people left over fan out from the destination.
    pub fn findings(self, party: &Party) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let is_new = move |&pos: &Pos| self.is_unscouted_land(pos);
        let (path, people) = (party.way().tiles(self.torus()), party.people as usize);
        let fresh = path.clone().filter(is_new);
        let about = self
            .torus()
            .neighbours(party.to)
            .filter(move |pos| is_new(pos) && path.clone().all(|it| it != *pos));
        fresh.clone().skip(fresh.count().saturating_sub(people)).chain(about).take(people)
    }

    fn is_unscouted_land(self, pos: Pos) -> bool {
        self.terrain(pos).is_some_and(|terrain| terrain.data().drive > 0)
            && self.survey(pos).is_none()
    }

    /// Land that is not scouted, and that no party is going to.
    pub fn awaits_scouts(self, pos: Pos) -> bool {
        self.is_unscouted_land(pos) && self.parties().all(|party| party.to != pos)
    }

    /// The party that would set out. It takes nobody who would have no tile to report on.
    pub fn muster(self, home: &Building, people: u32, to: Option<Pos>) -> Result<Party, Refusal> {
        let at_home = home.store[Good::People];
        if !home.stands() {
            return Err(Refusal::Unfinished);
        } else if at_home == 0 {
            return Err(Refusal::NoneToSpare { at: home.label, good: Good::People });
        }
        let people = people.clamp(1, at_home);
        let way = match to {
            Some(to) => self.scouts_way(home, to)?,
            None => self.nearest_unscouted(home).ok_or(Refusal::NothingLeftToExplore)?,
        };
        let speed = self.scout_speed(home);
        let party = Party {
            seat: self.seat.0,
            home: home.pos,
            to: way.end,
            trail: way.trail,
            people,
            set_out: self.turn(),
            turns: (2 * way.cost).div_ceil(speed).max(1),
            is_keen: home.kind() == Kind::Outpost,
            by_hand: to.is_some(),
        };
        Ok(Party { people: self.findings(&party).count() as u32, ..party })
    }

    fn scouts_way(self, home: &Building, to: Pos) -> Result<Way, Refusal> {
        let is_land = self.terrain(to).is_some_and(|terrain| terrain.data().drive > 0);
        if is_land && !self.awaits_scouts(to) {
            return Err(Refusal::AlreadyScouted);
        } else if self.torus().distance(home.pos, to) > self.scout_range(home) {
            return Err(Refusal::OutOfRange);
        }
        // Scouts go where a tractor can.
        let way = self.way(Vehicle::Tractor, home.pos, Goal::On(to)).ok_or(Refusal::NoWay)?;
        if way.trail.is_full() { Err(Refusal::OutOfRange) } else { Ok(way) }
    }

    fn nearest_unscouted(self, home: &Building) -> Option<Way> {
        let is_claimed = |pos| self.parties().any(|party| self.findings(party).any(|it| it == pos));
        let near = self.torus().square(home.pos, self.scout_range(home));
        let wanted = near.filter(|&pos| self.awaits_scouts(pos) && !is_claimed(pos));
        wanted.take(TRIES).find_map(|pos| self.scouts_way(home, pos).ok())
    }
}

impl State {
    pub fn send_scouts(
        &mut self,
        index: usize,
        people: u32,
        to: Option<Pos>,
    ) -> Result<(), Refusal> {
        let home = &self.buildings[index];
        let party = self.outlook(home.owner()).muster(home, people, to)?;
        if self.parties.len() == MAX_PARTIES {
            return Err(Refusal::TooMany);
        }
        self.use_action(index);
        self.buildings[index].store[Good::People] -= party.people;
        self.parties.push(party);
        self.show(party.owner(), party.home, Deed::ScoutsSent);
        Ok(())
    }

    pub fn welcome_scouts(&mut self) {
        for number in (0..self.parties.len()).rev() {
            let party = self.parties[number];
            let Ok(home) = self.own_building(party.owner(), party.home) else { continue };
            let at_home = &mut self.buildings[home].store[Good::People];
            if self.turn + 1 >= party.set_out.saturating_add(party.turns)
                && party.people <= LIMIT - *at_home
            {
                *at_home += party.people;
                self.parties.remove(number);
                self.hear_report(&party);
            }
        }
    }

    fn hear_report(&mut self, party: &Party) {
        let (seat, torus, mut tiles) = (party.owner(), self.map.torus, 0);
        let found: List<Pos, { Trail::CAPACITY + 8 }> =
            self.outlook(seat).findings(party).collect();
        for pos in found.into_iter().flat_map(|pos| torus.square(pos, party.is_keen.into())) {
            if self.outlook(seat).is_unscouted_land(pos) && self.map.scout(seat, pos) {
                tiles += 1;
                self.show(seat, pos, Deed::Surveyed);
            }
        }
        self.tell(seat, party.to, News::Scouted { tiles, by_hand: party.by_hand });
    }
}
