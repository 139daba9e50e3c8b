//! Which enemies come, when and where.

use super::Run;
use super::foes::{Foe, Kind, Stance};
use super::level::Purpose;
use super::protocol::Event;
use super::store::count_up;
use super::tuning::*;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

/// How many places are tried for an enemy before the best of them is taken.
const TRIES: usize = 16;

impl Run {
    /// The waves that the room barring the way holds, its garrison included.
    pub(crate) fn waves_here(&self) -> u32 {
        self.fight().map_or(0, |fight| fight.waves)
    }

    fn fight(&self) -> Option<&'static Fight> {
        LEVEL_PLANS[usize::from(self.quest.level)].fights.get(self.quest.room().checked_sub(1)?)
    }

    /// Fills a newly opened room with enemies that have noticed nothing.
    pub(super) fn post_garrison(&mut self) {
        let room = self.level.rooms[self.quest.room()];
        if room.purpose == Purpose::Lair {
            let kind = LEVEL_PLANS[usize::from(self.quest.level)].boss;
            let facing = (room.entrance - room.outline.center).normalize();
            self.foes.add(Foe::new(kind, room.outline.center, facing, self.scale.might));
        } else if let Some(fight) = self.fight() {
            self.send(fight.kinds, fight.threat, self.scale.might, Stance::Idle);
        }
    }

    pub(super) fn send_room_waves(&mut self, events: &mut Queue<Event>) {
        let Some(fight) = self.fight() else { return };
        if self.quest.wave >= fight.waves {
            if self.foes.count() == 0 {
                self.clear_room(events);
            }
        } else if self.foes.count() > 0 {
            self.quest.since_wave = 0;
        } else if self.quest.since_wave >= WAVE_LULL_TICKS {
            let threat = fight.threat + fight.threat * self.quest.wave / WAVES_TO_DOUBLE;
            self.send(fight.kinds, threat, self.scale.might, Stance::Arriving);
            events.push(Event::Rift);
        }
    }

    pub(super) fn send_swarm_waves(&mut self, events: &mut Queue<Event>) {
        let wait = match self.foes.count() {
            _ if self.quest.wave == 0 => FIRST_WAVE_TICKS,
            0 => SWARM_WAVE_TICKS[0],
            _ if self.foes.boss().is_some() => SWARM_WAVE_TICKS[2],
            _ => SWARM_WAVE_TICKS[1],
        };
        if self.quest.since_wave < wait {
            return;
        }
        let wave = self.quest.wave.min(MAX_WAVE);
        let might = self.scale.might * (1.0 + SWARM_MIGHT_PER_WAVE * wave as f32);
        if (wave + 1).is_multiple_of(WAVES_PER_BOSS) {
            let kind = LEVEL_PLANS[(wave / WAVES_PER_BOSS) as usize % LEVELS].boss;
            self.send(&[kind], 1, might * SWARM_BOSS_MIGHT, Stance::Arriving);
            events.push(Event::BossWoke(kind));
        } else {
            let mut kinds = SWARM_KINDS;
            let known = &mut kinds[..(SWARM_FIRST_KINDS + wave as usize).min(SWARM_KINDS.len())];
            self.rng.shuffle(known);
            self.send(known, SWARM_THREAT + SWARM_THREAT_PER_WAVE * wave, might, Stance::Arriving);
        }
        if wave > 0 && wave.is_multiple_of(WAVES_PER_GIFT) {
            self.quest.sigil =
                Some(self.place_near(self.player.position, SIGIL_DISTANCE, PICKUP_RADIUS));
        }
        count_up(&mut self.record.points, WAVE_POINTS * wave);
        events.push(Event::Rift);
        events.push(Event::Wave);
    }

    /// Sends `kinds` in turn until their threat adds up to `threat`.
    fn send(&mut self, kinds: &[Kind], threat: u32, might: f32, stance: Stance) {
        let mut left = threat;
        for &kind in kinds.iter().cycle() {
            if left == 0 || self.foes.count() == MAX_FOES {
                break;
            }
            left = left.saturating_sub(breed(kind).threat);
            let place = self.place_for(kind, stance);
            let count = if kind == Kind::Mite { self.scale.mites * MITE_BROODS } else { 1 };
            for _ in 0..count {
                let spread = if kind == Kind::Mite { self.rng.unit() * MITE_SPREAD } else { 0.0 };
                let position = self.place_near(place, spread, breed(kind).radius);
                let foe = Foe::new(kind, position, self.rng.direction(), might);
                let ticks = RIFT_TICKS + self.rng.below(RIFT_STAGGER_TICKS) as u16;
                self.foes.add(if stance == Stance::Arriving {
                    foe.in_stance(stance, ticks)
                } else {
                    foe
                });
            }
        }
        count_up(&mut self.quest.wave, 1);
        self.quest.since_wave = 0;
    }

    /// A place in the room that is clear of walls, and well away from the player or the way in.
    fn place_for(&mut self, kind: Kind, stance: Stance) -> Vec2 {
        let room = self.level.rooms[self.quest.room()];
        let avoided = if stance == Stance::Idle { room.entrance } else { self.player.position };
        let berth = SPAWN_BERTH + self.scale.orbit_radius;
        let mut best = (f32::MIN, room.outline.center);
        for _ in 0..TRIES {
            let offset = self.rng.direction() * self.rng.between(0.2, 0.9) * room.outline.apothem;
            let place = room.outline.center + offset;
            let distance = place.distance(avoided);
            // Of the places far enough away, those in the same part of a great hall are best.
            let merit = (distance - berth).min(0.0).min((3.0 * berth - distance) / 4.0);
            if merit > best.0 && self.walls.clearance(place) > breed(kind).radius + TILE {
                best = (merit, place);
            }
        }
        best.1
    }

    /// A place `distance` from `center`, or nearer where a wall is in the way.
    fn place_near(&mut self, center: Vec2, distance: f32, radius: f32) -> Vec2 {
        let way = self.rng.direction();
        center + way * (self.walls.ray(center, way, distance + radius) - radius).max(0.0)
    }
}
