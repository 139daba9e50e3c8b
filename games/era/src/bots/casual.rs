//! The careful bot's judgement with a person's limits, to tell how the game plays for a person.

use super::sight::{Rivals, load_rivals, save_rivals, sight_rivals};
use super::tactics::Tactics;
use super::{MOURNING_TICKS, Pilot, change_steer, mourn};
use crate::rules::{Arena, Command};
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::{TAU, Vec2, round};
use pentacade_core::rng::Rng;

/// It sees rivals as they were this long ago, and does not allow for it.
const REACTION_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// The share of a boss's wind-up that has passed by then.
const WIND_UP_MISSED: f32 = 0.23;
/// The least and the most ticks before it can change keys again.
const KEY_HOLD_TICKS: (u32, u32) = (5, 10);
/// The most that it misjudges a direction, in radians.
const AIM_ERROR: f32 = 0.25;
/// The angle between neighbouring directions on a keyboard.
const KEY_ANGLE: f32 = TAU / 8.0;

pub(super) struct Casual {
    tactics: Tactics,
    rng: Rng,
    /// A ring of what it has seen and not yet taken in.
    sightings: [Rivals; REACTION_TICKS],
    keys_held_for: u32,
    ticks_dead: u32,
}

impl Casual {
    fn keys_for(&mut self, wanted: Vec2) -> Vec2 {
        let angle = wanted.to_angle() + self.rng.between(-AIM_ERROR, AIM_ERROR);
        Vec2::from_angle(round(angle / KEY_ANGLE) * KEY_ANGLE)
    }
}

impl Pilot for Casual {
    fn new(seed: u64) -> Self {
        Self {
            tactics: Tactics::default(),
            rng: Rng::stream(seed, "casual bot"),
            sightings: Default::default(),
            keys_held_for: 0,
            ticks_dead: 0,
        }
    }

    fn think(&mut self, arena: &Arena, slot: u16) -> Option<Command> {
        let oldest = &mut self.sightings[arena.ticks() as usize % REACTION_TICKS];
        let rivals = core::mem::replace(oldest, sight_rivals(arena, slot));
        let Some(me) = arena.warrior(slot) else { return mourn(&mut self.ticks_dead) };
        let wanted = self.tactics.choose(arena, me, &rivals, WIND_UP_MISSED);

        self.keys_held_for = self.keys_held_for.saturating_sub(1);
        if self.keys_held_for > 0 {
            return None;
        }
        let (least, most) = KEY_HOLD_TICKS;
        self.keys_held_for = least + self.rng.below(most - least + 1);
        let keys = if wanted == Vec2::ZERO { wanted } else { self.keys_for(wanted) };
        change_steer(arena, slot, keys)
    }

    fn save(&self, out: &mut Writer) {
        let Self { tactics, rng, sightings, keys_held_for, ticks_dead } = self;
        tactics.save(out);
        rng.save(out);
        sightings.iter().for_each(|rivals| save_rivals(rivals, out));
        out.value(&(*keys_held_for, *ticks_dead));
    }

    fn load(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.tactics.load(reader)?;
        self.rng = Rng::load(reader)?;
        for rivals in &mut self.sightings {
            *rivals = load_rivals(reader)?;
        }
        self.keys_held_for = reader.within(..=KEY_HOLD_TICKS.1)?;
        self.ticks_dead = reader.within(..MOURNING_TICKS)?;
        Ok(())
    }
}
