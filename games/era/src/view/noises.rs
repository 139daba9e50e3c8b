//! The sound that answers each event.

use super::Era;
use crate::rules::{Arena, BossKind, Deed, Event, Mode};
use crate::sound;
use pentacade_core::audio::{Audio, Effect};
use pentacade_core::math::Vec2;

/// Pickups this close together climb the scale.
const STREAK_SECONDS: f32 = 1.6;
const STREAK_NOTES: usize = 8;
/// Rivals are silent beyond this distance, and a boss beyond twice it.
const EARSHOT: f32 = 750.0;
const RIVAL_VOLUME: f32 = 0.6;
/// Or a horde would drown out the player's own fight.
const HORDE_VOLUME: f32 = 0.3;

impl Era {
    pub(super) fn sound(&mut self, event: Event, arena: &Arena, audio: &mut Audio) {
        if let Event::Collected { slot, dropped, .. } = event
            && let Some(pane) = self.panes.get_mut(usize::from(slot))
        {
            let effect = if dropped { &sound::ORB } else { &sound::DOT };
            let step = pane.pickups.extend(self.time, STREAK_SECONDS) - 1;
            // A long streak trills on the top notes.
            let step = if step < STREAK_NOTES { step } else { STREAK_NOTES - 4 + step % 4 };
            return audio.play_step(effect, step, 1.0);
        }
        let others = if arena.mode() == Mode::Horde { HORDE_VOLUME } else { RIVAL_VOLUME };
        // In full if a player is among those `involved`.
        let volume =
            |involved: &[u16], at: Vec2| match involved.iter().any(|&slot| arena.is_player(slot)) {
                true => 1.0,
                false => others * (1.0 - self.remoteness(at) / EARSHOT),
            };
        let mut play = |effect: &'static Effect, volume: f32| {
            if volume > 0.0 {
                audio.play(effect, volume);
            }
        };
        match event {
            Event::Swung { slot, at, era } => play(&sound::SWINGS[era], volume(&[slot], at)),
            Event::Hit { attacker, victim, at, era, .. } => {
                let weapon = if BossKind::in_slot(attacker).is_some() { 0 } else { era };
                play(&sound::HITS[weapon], volume(&[attacker, victim], at));
                play(&sound::HURT, f32::from(arena.is_player(victim)));
            }
            Event::Blocked { attacker, victim, at, .. } => {
                play(&sound::BLOCK, volume(&[attacker, victim], at))
            }
            Event::Evolved { slot, at, .. } => {
                play(
                    &sound::EVOLVE,
                    volume(&[slot], at) / if arena.is_player(slot) { 1.0 } else { 2.0 },
                );
            }
            Event::Died { victim, .. } if arena.is_player(victim.slot) => play(&sound::DEATH, 1.0),
            Event::Died { victim, .. } if BossKind::in_slot(victim.slot).is_some() => {
                play(&sound::TRIUMPH, 1.0)
            }
            Event::Died { victim, killer, .. } => {
                play(&sound::KILL, volume(&[killer], victim.position))
            }
            Event::Spawned { slot, at } => play(&sound::RESPAWN, volume(&[slot], at)),
            Event::Empowered { slot, at, power } => {
                play(&sound::POWER_UPS[power as usize], volume(&[slot], at))
            }
            Event::Shattered { at, .. } => play(&sound::BLOCK, volume(&[], at)),
            Event::Crowned { slot, .. }
                if self
                    .panes
                    .get(usize::from(slot))
                    .is_some_and(|pane| pane.overlay.is_hailing()) =>
            {
                play(&sound::CROWN, 1.0);
            }
            Event::Boss { deed: Deed::Arrived, .. } => play(&sound::HORN, 1.0),
            Event::Boss { kind, at, deed } => {
                let effect = match deed {
                    Deed::WoundUp => &sound::WIND_UPS[kind as usize],
                    Deed::Charged | Deed::Left => &sound::STAMPEDE,
                    _ => &sound::SMASH,
                };
                play(effect, 1.2 - self.remoteness(at) / (2.0 * EARSHOT));
            }
            Event::Collected { .. } | Event::Crowned { .. } | Event::Edited => {}
        }
    }
}
