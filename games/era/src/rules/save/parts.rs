//! Each part of a save, beside the bounds that it is read within.
//!
//! A countdown is bounded by its longest wait. A tally may be anything, since the rules saturate.
//! Each `save` names every field, so that a new one does not compile until it is dealt with.

use crate::rules::components::{Health, Mind, Motion, Place, Weapon};
use crate::rules::heroes::Career;
use crate::rules::tuning::*;
use crate::rules::{Fall, Hero, Life, PLAYER, SLOTS};
use core::ops::RangeInclusive;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::{TAU, Vec2, vec2};

/// A vector with both coordinates in `range`.
pub(crate) fn load_vector(
    reader: &mut Reader<'_>,
    range: RangeInclusive<f32>,
) -> Result<Vec2, Damaged> {
    Ok(vec2(reader.within(range.clone())?, reader.within(range)?))
}

/// An era, counted from 0.
pub(crate) fn load_era(reader: &mut Reader<'_>) -> Result<usize, Damaged> {
    reader.within(..ERAS as u8).map(usize::from)
}

/// The way from one point to another. It may date from before an edit that shrank the arena.
pub(crate) fn load_offset(reader: &mut Reader<'_>) -> Result<Vec2, Damaged> {
    load_vector(reader, -(MAX_SIZE as f32)..=MAX_SIZE as f32)
}

/// Any slot of the roster: a warrior may still have its eye on a rival that an edit removed.
pub(crate) fn load_slot(reader: &mut Reader<'_>) -> Result<u16, Damaged> {
    match reader.version() {
        1 => reader.value::<u8>().map(u16::from),
        _ => reader.within(..SLOTS as u16),
    }
}

pub(crate) fn load_optional_slot(reader: &mut Reader<'_>) -> Result<Option<u16>, Damaged> {
    reader.value::<bool>()?.then(|| load_slot(reader)).transpose()
}

impl Hero {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { steer, life, fall, career } = *self;
        out.value(&steer);
        life.save(out);
        career.save(out);
        out.value(&fall.is_some());
        fall.inspect(|fall| fall.save(out));
    }

    pub(super) fn load(reader: &mut Reader<'_>, size: f32) -> Result<Self, Damaged> {
        let (steer, life, career) = (reader.value()?, Life::load(reader)?, Career::load(reader)?);
        let fall = reader.value::<bool>()?.then(|| Fall::load(reader, size)).transpose()?;
        Ok(Self { steer, life, fall, career })
    }
}

impl Life {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { ticks, kills, dots, xp, era } = *self;
        out.value(&[ticks, kills, dots, xp]);
        out.value(&(era as u8));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let [ticks, kills, dots, xp] = reader.value()?;
        Ok(Self { ticks, kills, dots, xp, era: load_era(reader)? })
    }
}

impl Career {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { kills, deaths, dots, xp_to_beat, best_era, distance } = *self;
        out.value(&([kills, deaths, dots, xp_to_beat], best_era as u8, distance));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let [kills, deaths, dots, xp_to_beat] = reader.value()?;
        let (best_era, distance) = (load_era(reader)?, reader.within(0.0..=f64::MAX)?);
        Ok(Self { kills, deaths, dots, xp_to_beat, best_era, distance })
    }
}

impl Fall {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { at, tick, killer, killer_era } = *self;
        out.value(&(at.to_array(), killer_era as u8, tick, killer));
    }

    pub(super) fn load(reader: &mut Reader<'_>, size: f32) -> Result<Self, Damaged> {
        let (at, killer_era) = (load_vector(reader, 0.0..=size)?, load_era(reader)?);
        let (tick, killer) = match reader.version() {
            1 => (0, PLAYER + 1),
            _ => (reader.value()?, load_slot(reader)?),
        };
        Ok(Self { at, tick, killer, killer_era })
    }
}

impl Place {
    pub(in crate::rules) fn save(&self, out: &mut Writer) {
        let Self { position, previous } = *self;
        out.value(&(position.to_array(), previous.to_array()));
    }

    /// Nothing is smaller than a dot, so nothing's centre is nearer a wall.
    pub(in crate::rules) fn load(reader: &mut Reader<'_>, size: f32) -> Result<Self, Damaged> {
        let position = load_vector(reader, DOT_RADIUS..=size - DOT_RADIUS)?;
        Ok(Self { position, previous: load_vector(reader, 0.0..=size)? })
    }
}

impl Motion {
    /// A tick sets the stride before it reads it.
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { stride: _, recoil, gaze } = *self;
        out.value(&(recoil.to_array(), gaze.to_array()));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Ok(Self { stride: Vec2::ZERO, recoil: load_offset(reader)?, gaze: load_offset(reader)? })
    }
}

impl Health {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { fraction, heal_delay, protection } = *self;
        out.value(&(fraction, heal_delay, protection));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Ok(Self {
            fraction: reader.within(LAST_SLIVER..=1.0)?,
            heal_delay: reader.within(..=HEAL_DELAY_TICKS)?,
            protection: reader.within(..=OPENING_PROTECTION_TICKS)?,
        })
    }
}

impl Weapon {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { cooldown, aimed_at, foe, engaged } = *self;
        out.value(&(cooldown, aimed_at, foe, engaged));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Ok(Self {
            cooldown: reader.within(..=COOLDOWN_TICKS)?,
            aimed_at: load_slot(reader)?,
            foe: load_optional_slot(reader)?,
            engaged: reader.value()?,
        })
    }
}

impl Mind {
    pub(super) fn save(&self, out: &mut Writer) {
        let Self { quarry, chased, rest, weave } = *self;
        out.value(&(quarry, chased, rest, weave));
    }

    pub(super) fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let rests = TEMPERS.map(|temper| temper.rest_ticks);
        let longest_rest = rests.into_iter().fold(FRIGHT_TICKS, u32::max);
        Ok(Self {
            quarry: load_optional_slot(reader)?,
            chased: reader.value()?,
            rest: reader.within(..=longest_rest)?,
            weave: reader.within(0.0..=TAU)?,
        })
    }
}
