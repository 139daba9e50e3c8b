//! What Conquest adds to a [saved game](crate::rules::save), and to the state hash.

use super::bosses::Phase;
use super::strikes::Flight;
use super::tuning::*;
use super::{Boosts, Boss, Conquest, Intent, POWERS, Plan};
use crate::rules::Arena;
use crate::rules::components::{Motion, Place, Weapon};
use crate::rules::save::{load_offset, load_optional_slot, load_slot, load_vector};
use crate::rules::tuning::TEMPERS;
use arrayvec::ArrayVec;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;

const PHASES: [Phase; 5] =
    [Phase::Stalking, Phase::WindingUp, Phase::Charging, Phase::Resting, Phase::Dazed];
/// More than any settings give a blow.
const MAX_DAMAGE: f32 = 1000.0;

impl Arena {
    /// The boss clock and the bosses met (`u32`s), the leader (an optional slot), each shrine's
    /// power (`u8`) and wait (`u32`), and a list of arcs: a [`Place`] and a [`Flight`] each.
    pub(in crate::rules) fn save_conquest(&self, out: &mut Writer) {
        let Conquest { boss_clock, bosses_met, leader } = self.conquest;
        out.value(&(boss_clock, bosses_met, leader));
        self.field.shrines().for_each(|shrine| out.value(&(shrine.power as u8, shrine.wait)));
        let mut arcs = self.world.query::<(&Place, &Flight)>();
        let arcs = arcs.iter();
        out.count(arcs.len());
        for (place, flight) in arcs {
            place.save(out);
            flight.save(out);
        }
    }

    pub(in crate::rules) fn load_conquest(
        &mut self,
        reader: &mut Reader<'_>,
    ) -> Result<(), Damaged> {
        self.conquest.boss_clock = reader.within(..=BOSS_STAY_TICKS)?;
        self.conquest.bosses_met = reader.value()?;
        self.conquest.leader = load_optional_slot(reader)?;
        for shrine in self.field.shrines_mut() {
            shrine.power = load_one_of(reader, &POWERS)?;
            shrine.wait = reader.within(..=SHRINE_TICKS)?;
        }
        for _ in 0..reader.count(self.config.scale().arcs)? {
            self.world.spawn((Place::load(reader, self.config.size)?, Flight::load(reader)?));
        }
        Ok(())
    }

    pub(in crate::rules) fn hash_conquest(&self, hasher: &mut StateHasher) {
        let slot = |slot: Option<u16>| slot.map_or(-1, i32::from);
        let Conquest { boss_clock, bosses_met, leader } = self.conquest;
        [self.config.mode as u32, boss_clock, bosses_met]
            .into_iter()
            .for_each(|it| hasher.uint(it));
        hasher.int(slot(leader));
        for shrine in self.field.shrines() {
            hasher.vec2(shrine.at);
            [shrine.power as u32, shrine.wait].into_iter().for_each(|it| hasher.uint(it));
        }
        for (motion, weapon, boosts) in &mut self.world.query::<(&Motion, &Weapon, &Boosts)>() {
            hasher.vec2(motion.gaze);
            hasher.int(slot(weapon.foe));
            boosts.0.into_iter().for_each(|ticks| hasher.uint(ticks));
        }
        for plan @ &Plan { intent, goal, chased, rest } in &mut self.world.query::<&Plan>() {
            [intent.number().into(), chased, rest].into_iter().for_each(|it| hasher.uint(it));
            hasher.int(slot(plan.quarry()));
            hasher.vec2(goal);
        }
        for Boss { phase, ticks, origin, aim, encore, struck } in &mut self.world.query::<&Boss>() {
            [*phase as u32, *ticks, u32::from(*encore)].into_iter().for_each(|it| hasher.uint(it));
            [origin, aim].into_iter().for_each(|&point| hasher.vec2(point));
            struck.iter().for_each(|&slot| hasher.uint(slot));
        }
        for (place, flight) in &mut self.world.query::<(&Place, &Flight)>() {
            let Flight { by, damage, direction, flown, struck } = flight;
            [place.position, *direction].into_iter().for_each(|point| hasher.vec2(point));
            [damage, flown].into_iter().for_each(|&value| hasher.float(value));
            struck.iter().chain([by]).for_each(|&slot| hasher.uint(slot));
        }
    }
}

fn load_one_of<T: Copy>(reader: &mut Reader<'_>, all: &[T]) -> Result<T, Damaged> {
    all.get(usize::from(reader.value::<u8>()?)).copied().ok_or(Damaged)
}

fn save_slots(slots: &[u16], out: &mut Writer) {
    out.count(slots.len());
    slots.iter().for_each(|slot| out.value(slot));
}

fn load_slots<const N: usize>(reader: &mut Reader<'_>) -> Result<ArrayVec<u16, N>, Damaged> {
    (0..reader.count(N)?).map(|_| load_slot(reader)).collect()
}

impl Boosts {
    pub(in crate::rules) fn save(&self, out: &mut Writer) {
        out.value(&self.0);
    }

    pub(in crate::rules) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let boosts = Self(reader.value()?);
        Damaged::unless(POWERS.iter().all(|&power| boosts.left(power) <= 1.0)).map(|()| boosts)
    }
}

impl Intent {
    fn number(self) -> u8 {
        match self {
            Self::Fetch => 0,
            Self::Flee => 1,
            Self::Dodge => 2,
            Self::Fight(_) => 3,
        }
    }
}

impl Plan {
    pub(in crate::rules) fn save(&self, out: &mut Writer) {
        let Self { intent, goal, chased, rest } = *self;
        out.value(&intent.number());
        self.quarry().inspect(|slot| out.value(slot));
        out.value(&(goal.to_array(), chased, rest));
    }

    pub(in crate::rules) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let intent = match load_one_of(
            reader,
            &[Some(Intent::Fetch), Some(Intent::Flee), Some(Intent::Dodge), None],
        )? {
            Some(intent) => intent,
            None => Intent::Fight(load_slot(reader)?),
        };
        let longest_rest = TEMPERS.iter().fold(0, |most, temper| temper.rest_ticks.max(most));
        let (goal, chased) = (load_offset(reader)?, reader.value()?);
        Ok(Self { intent, goal, chased, rest: reader.within(..=longest_rest)? })
    }
}

impl Boss {
    pub(in crate::rules) fn save(&self, out: &mut Writer) {
        let Self { phase, ticks, origin, aim, encore, struck } = self;
        out.value(&(*phase as u8, *ticks, *encore));
        out.value(&(origin.to_array(), aim.to_array()));
        save_slots(struck, out);
    }

    pub(in crate::rules) fn load(reader: &mut Reader<'_>, size: f32) -> Result<Self, Damaged> {
        let (phase, ticks) = (load_one_of(reader, &PHASES)?, reader.within(..=BOSS_STAY_TICKS)?);
        let (encore, origin) = (reader.value()?, load_vector(reader, 0.0..=size)?);
        let aim = load_vector(reader, 0.0..=size)?;
        Ok(Self { phase, ticks, origin, aim, encore, struck: load_slots(reader)? })
    }
}

impl Flight {
    fn save(&self, out: &mut Writer) {
        let Self { by, damage, direction, flown, struck } = self;
        out.value(&(*by, *damage, direction.to_array(), *flown));
        save_slots(struck, out);
    }

    fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let (by, damage) = (load_slot(reader)?, reader.within(0.0..=MAX_DAMAGE)?);
        let (direction, flown) = (load_offset(reader)?, reader.within(0.0..=f32::MAX)?);
        Damaged::unless(direction.is_normalized() && super::BossKind::in_slot(by).is_none())?;
        Ok(Self { by, damage, direction, flown, struck: load_slots(reader)? })
    }
}
