//! The motion and sound that answer each event.

use super::art::{self, COSTUMES, DANGER, GEM, GOLD};
use super::effects::{Flourish, GLINTS, SHARDS, SMOKE, SPARKS, STARS};
use super::{Era, Scene};
use crate::rules::{Event, PLAYER};
use crate::sound;
use pentacade_core::audio::Audio;
use pentacade_core::draw::Color;
use pentacade_core::math::{Vec2, round, vec2};

/// Pickups this close together climb the scale.
const STREAK_SECONDS: f32 = 1.6;
const STREAK_NOTES: usize = 8;
/// Rivals are silent beyond this distance.
const EARSHOT: f32 = 750.0;
const RIVAL_VOLUME: f32 = 0.6;

const SHAKE_ON_STRIKING: f32 = 2.5;
const SHAKE_ON_BEING_HIT: f32 = 6.0;
const SHAKE_ON_KILLING: f32 = 7.0;
const SHAKE_ON_FALLING: f32 = 14.0;

#[derive(Default)]
pub struct Streak {
    length: usize,
    ends_at: f32,
}

impl Streak {
    /// The step of the scale for a pickup at `time`. A long streak trills on the top notes.
    fn next(&mut self, time: f32) -> usize {
        self.length = if time < self.ends_at { self.length + 1 } else { 0 };
        self.ends_at = time + STREAK_SECONDS;
        if self.length < STREAK_NOTES { self.length } else { STREAK_NOTES - 4 + self.length % 4 }
    }
}

impl Era {
    pub(super) fn show(&mut self, event: Event, scene: &Scene<'_>) {
        let effects = &mut self.effects;
        match event {
            Event::Collected { slot, at, xp, dropped } => {
                let (sprite, color) = if dropped { (art::ORB, GEM) } else { (art::DOT, GOLD) };
                effects.add(Flourish::Swallowed(sprite, slot), at, color);
                effects.sparks.emit(&GLINTS, at, Vec2::X, color.lighter(0.4));
                if slot == PLAYER {
                    effects.add(Flourish::Ring(26.0), at, color);
                    effects.add(Flourish::Gain(xp), at - vec2(0.0, 28.0), color.lighter(0.25));
                }
            }
            Event::Hit { attacker, victim, at, direction, damage, era } => {
                let wound = at - direction * 14.0;
                effects.sparks.emit(&SPARKS, wound, direction, COSTUMES[era].color.lighter(0.4));
                effects.add(Flourish::Flare(44.0), wound, Color::WHITE.faded(0.55));
                if attacker == PLAYER || victim == PLAYER {
                    let (color, shake) = match victim {
                        PLAYER => (DANGER.lighter(0.15), SHAKE_ON_BEING_HIT),
                        _ => (Color::WHITE, SHAKE_ON_STRIKING),
                    };
                    effects.add(
                        Flourish::Damage(round(damage) as u32),
                        at + vec2(58.0 * direction.x.signum(), 14.0),
                        color,
                    );
                    self.lens.shake(shake);
                }
            }
            Event::Evolved { slot, at, era } => {
                let (color, reach) =
                    (COSTUMES[era].color, if slot == PLAYER { 190.0 } else { 110.0 });
                effects.add(Flourish::Flare(reach), at, color.faded(0.7));
                effects.add(Flourish::Ring(reach), at, color.lighter(0.5));
                effects.sparks.emit(&STARS, at, Vec2::X, color.lighter(0.4));
            }
            Event::Died { victim, killer, .. } => {
                let (at, color) = (victim.position, COSTUMES[victim.era].color);
                let figure = self.actors.get(victim.slot).figure(victim, scene, self.time);
                effects.add(Flourish::Ghost(figure), at, color);
                effects.add(Flourish::Ring(110.0), at, Color::WHITE);
                effects.dust.emit(&SMOKE, at, Vec2::X, Color::WHITE.faded(0.75));
                effects.sparks.emit(&SHARDS, at, Vec2::X, color);
                if victim.slot == PLAYER {
                    self.lens.shake(SHAKE_ON_FALLING);
                } else if killer == PLAYER {
                    self.lens.shake(SHAKE_ON_KILLING);
                }
            }
            Event::Spawned { slot, at } => {
                effects.add(Flourish::Ring(70.0), at, Color::WHITE);
                effects.dust.emit(&SMOKE, at, Vec2::X, Color::WHITE.faded(0.5));
                if slot == PLAYER {
                    self.lens.glide_to(at);
                }
            }
            Event::Edited => self.lens.cut_to_player(scene.rules),
            Event::Swung { .. } => {}
        }
    }

    pub(super) fn sound(&mut self, event: Event, audio: &mut Audio) {
        let ear = self.lens.focus();
        let volume = |involved: bool, at: Vec2| {
            if involved { 1.0 } else { RIVAL_VOLUME * (1.0 - ear.distance(at) / EARSHOT) }
        };
        match event {
            Event::Collected { slot: PLAYER, dropped, .. } => {
                let effect = if dropped { &sound::ORB } else { &sound::DOT };
                audio.play_step(effect, self.streak.next(self.time), 1.0);
            }
            Event::Swung { slot, at, era } => {
                audio.play(&sound::SWINGS[era], volume(slot == PLAYER, at))
            }
            Event::Hit { attacker, victim, at, era, .. } => {
                audio.play(&sound::HITS[era], volume(attacker == PLAYER || victim == PLAYER, at));
                if victim == PLAYER {
                    audio.play(&sound::HURT, 1.0);
                }
            }
            Event::Evolved { slot, at, .. } => {
                audio.play(
                    &sound::EVOLVE,
                    if slot == PLAYER { 1.0 } else { volume(false, at) / 2.0 },
                );
            }
            Event::Died { victim, .. } if victim.slot == PLAYER => audio.play(&sound::DEATH, 1.0),
            Event::Died { victim, killer, .. } => {
                audio.play(&sound::KILL, volume(killer == PLAYER, victim.position))
            }
            Event::Spawned { slot, at } => audio.play(&sound::RESPAWN, volume(slot == PLAYER, at)),
            Event::Collected { .. } | Event::Edited => {}
        }
    }
}
