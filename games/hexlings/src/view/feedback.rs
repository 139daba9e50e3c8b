//! The sound, vibration and shake that answer each event, and which song plays.

use crate::rules::foes::{Act, Kind, Stance};
use crate::rules::quest::Stage;
use crate::rules::tuning::{HUNGRY, LEVELS};
use crate::rules::{Event, Mode, Run};
use crate::sound;
use pentacade_core::audio::{Audio, Song};
use pentacade_core::game::Role;

/// The music stays tense this long after the last sign of a fight, unless the cloud feeds.
const TENSION_SECONDS: f32 = 5.0;
const HEARTBEAT_SECONDS: f32 = 0.9;
const HUNGER_WARNING_SECONDS: f32 = 9.0;
/// Spawning climbs a scale, and starts again after a pause this long.
const SCALE_PAUSE_SECONDS: f32 = 0.7;
const SCALE_STEPS: usize = 8;
const NOTE_SECONDS: f32 = 0.09;
/// Below this share of health the heart is heard.
pub const LOW_HEALTH: f32 = 0.3;

#[derive(Default)]
pub struct Feedback {
    has_entered: bool,
    /// Seconds left of each.
    tension: f32,
    until_heartbeat: f32,
    until_warning: f32,
    since_spawn: f32,
    spawn_step: usize,
}

impl Feedback {
    /// Returns how hard the screen shakes.
    pub fn event(&mut self, event: Event, run: &Run, audio: &mut Audio) -> f32 {
        let near = |at: pentacade_core::math::Vec2| {
            1.0 - 0.6 * (at.distance(run.player.position) / (2.0 * run.leash())).min(1.0)
        };
        let (effect, volume, shake) = match event {
            Event::Spawned => return self.spawn_note(audio),
            Event::Morphed { sides } => {
                audio.play_step(&sound::MORPH, usize::from(sides) % 6, 1.0);
                return 0.0;
            }
            Event::Flipped { charging } => {
                (if charging { &sound::CHARGE } else { &sound::RECALL }, 1.0, 0.0)
            }
            Event::Fed { at } => {
                // An enemy that is awake brings it back before a song is chosen.
                self.tension = 0.0;
                (&sound::FEED, near(at), 0.0)
            }
            Event::Banked { .. } => (&sound::BANKED, 1.0, 0.0),
            Event::Withered { at } => (&sound::WITHER, near(at), 0.0),
            Event::Struck { at, glancing } => {
                (&sound::STRIKE, near(at) * if glancing { 0.4 } else { 1.0 }, 0.0)
            }
            Event::Noticed { at, .. } => (&sound::ALERT, near(at), 0.0),
            Event::Rift => (&sound::RIFT, 1.0, 0.0),
            Event::WindUp { kind, .. } if kind.is_boss() => (&sound::BOSS_WIND_UP, 1.0, 0.0),
            Event::WindUp { at, .. } => (&sound::WIND_UP, near(at), 0.0),
            Event::Attacked { act, at } => match act {
                Act::Lunge | Act::Dash | Act::Shove => (&sound::LUNGE, near(at), 0.0),
                Act::Rush => (&sound::LUNGE, 1.0, 5.0),
                Act::Shoot => (&sound::SHOT, near(at), 0.0),
                Act::Inhale => (&sound::INHALE, 1.0, 3.0),
                Act::Drain => (&sound::INHALE, 0.4 * near(at), 0.0),
                Act::Beams => (&sound::BEAM, 1.0, 3.0),
                Act::Hatch | Act::Swarm | Act::Summon => (&sound::RIFT, 0.6 * near(at), 0.0),
                Act::Blast | Act::Nova | Act::Volley => return 0.0,
            },
            Event::Blast { at, radius } => (&sound::BLAST, near(at), radius / 40.0),
            Event::Destroyed { kind: Kind::Mite, at } => (&sound::MITE, near(at), 0.0),
            Event::Destroyed { kind, .. } if kind.is_boss() => (&sound::BOSS_DEATH, 1.0, 18.0),
            Event::Destroyed { at, .. } => (&sound::SHATTER, near(at), 2.0),
            Event::BossWoke(_) => (&sound::BOSS_WAKES, 1.0, 8.0),
            Event::BossPhase { .. } => (&sound::BOSS_PHASE, 1.0, 11.0),
            Event::Sprung { at, .. } => (&sound::TRAP, near(at), 0.0),
            Event::Hurt => (&sound::HURT, 1.0, 7.0),
            Event::Shielded => (&sound::SHIELDED, 1.0, 2.0),
            Event::Revived => (&sound::REVIVE, 1.0, 10.0),
            Event::Died => (&sound::DEATH, 1.0, 16.0),
            Event::LevelBegan => (&sound::PORTAL, 1.0, 0.0),
            Event::Cleared => (&sound::CLEARED, 1.0, 0.0),
            Event::Offered => (&sound::OFFER, 1.0, 0.0),
            Event::Gifted(_) => (&sound::GIFT, 1.0, 0.0),
            Event::DoorOpened { .. } => (&sound::DOOR, 1.0, 2.0),
            Event::Achieved(_) => (&sound::FEAT, 1.0, 0.0),
            Event::Won => (&sound::VICTORY, 1.0, 0.0),
            Event::CannotSpawn { .. } | Event::ShotSpent { .. } | Event::Entered | Event::Wave => {
                return 0.0;
            }
        };
        audio.play(effect, volume);
        if shake >= 7.0 {
            audio.vibrate(5 * shake as u32);
        }
        shake
    }

    fn spawn_note(&mut self, audio: &mut Audio) -> f32 {
        if self.since_spawn >= NOTE_SECONDS {
            self.spawn_step = if self.since_spawn > SCALE_PAUSE_SECONDS {
                0
            } else {
                (self.spawn_step + 1) % SCALE_STEPS
            };
            self.since_spawn = 0.0;
            audio.play_step(&sound::SPAWN, self.spawn_step, 1.0);
        }
        0.0
    }

    pub fn animate(&mut self, seconds: f32, run: &Run, audio: &mut Audio) {
        if !core::mem::replace(&mut self.has_entered, true) && run.quest.ending.is_none() {
            audio.play(&sound::ENTER, 1.0);
        }
        let is_fighting =
            run.foes.inspect(|foes| foes.iter().any(|foe| foe.stance != Stance::Idle));
        self.tension = match run.quest.stage {
            _ if is_fighting => TENSION_SECONDS,
            Stage::Cleared => 0.0,
            _ => self.tension - seconds,
        };
        self.since_spawn += seconds;
        self.until_heartbeat -= seconds;
        self.until_warning -= seconds;
        if run.quest.ending.is_some() || run.quest.offer.is_some() {
            return;
        }
        if run.player.health < LOW_HEALTH * run.max_health() && self.until_heartbeat <= 0.0 {
            self.until_heartbeat = HEARTBEAT_SECONDS;
            audio.play(&sound::HEARTBEAT, 1.0);
        }
        if run.cloud.census.hunger > f32::midpoint(HUNGRY, 1.0) && self.until_warning <= 0.0 {
            self.until_warning = HUNGER_WARNING_SECONDS;
            audio.play(&sound::STARVING, 1.0);
        }
    }

    pub fn music(&self, run: &Run, role: Role) -> Option<&'static Song> {
        if matches!(role, Role::Backdrop | Role::Preview) {
            return Some(&sound::TITLE);
        } else if let Some(ending) = run.quest.ending {
            return (ending.is_won && ending.ticks == 0).then_some(&sound::TITLE);
        }
        let level = match run.mode {
            Mode::Story => run.quest.level.into(),
            Mode::Swarm => {
                (run.quest.wave / crate::rules::tuning::WAVES_PER_BOSS) as usize % LEVELS
            }
        };
        Some(
            match run.foes.boss().filter(|boss| boss.stance != Stance::Idle).map(|boss| boss.kind) {
                Some(Kind::Orofice) => &sound::BOSS[0],
                Some(Kind::Heptarch) => &sound::BOSS[1],
                Some(_) => &sound::BOSS[2],
                None if self.tension > 0.0 => &sound::TENSE[level],
                None => &sound::CALM[level],
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::Scene;
    use pentacade_core::math::vec2;

    /// Whether `song` plays after a frame of `seconds`.
    fn plays(feedback: &mut Feedback, seconds: f32, scene: &Scene, song: &Song) -> bool {
        feedback.animate(seconds, &scene.run, &mut Audio::default());
        feedback.music(&scene.run, Role::Player).is_some_and(|it| core::ptr::eq(it, song))
    }

    #[test]
    fn the_music_is_tense_while_an_enemy_is_awake_and_for_a_while_after() {
        for level in 0..LEVELS {
            let (mut scene, mut feedback) = (Scene::story(0, level), Feedback::default());
            scene.put_foe(Kind::Sentry, vec2(200.0, 0.0), Stance::Idle, 0);
            assert!(plays(&mut feedback, 0.1, &scene, &sound::CALM[level]));
            scene.run.foes.each(|foe| foe.stance = Stance::Hunting);
            assert!(plays(&mut feedback, 0.1, &scene, &sound::TENSE[level]));
            scene.run.foes.clear();
            assert!(plays(&mut feedback, TENSION_SECONDS - 0.1, &scene, &sound::TENSE[level]));
            assert!(plays(&mut feedback, 0.2, &scene, &sound::CALM[level]));
        }
    }

    #[test]
    fn feeding_calms_it_at_once_unless_an_enemy_is_awake() {
        let (mut scene, mut feedback) = (Scene::bare(), Feedback::default());
        let fed = Event::Fed { at: scene.run.player.position };
        scene.put_foe(Kind::Sentry, vec2(200.0, 0.0), Stance::Hunting, 0);
        feedback.event(fed, &scene.run, &mut Audio::default());
        assert!(plays(&mut feedback, 0.1, &scene, &sound::TENSE[0]));
        scene.run.foes.clear();
        feedback.event(fed, &scene.run, &mut Audio::default());
        assert!(plays(&mut feedback, 0.1, &scene, &sound::CALM[0]));
    }

    #[test]
    fn each_boss_has_its_own_song_once_it_is_awake() {
        for level in 0..LEVELS {
            let (mut scene, mut feedback) = (Scene::in_lair(0, level, 0), Feedback::default());
            assert!(plays(&mut feedback, 0.1, &scene, &sound::CALM[level]));
            scene.pass(1);
            assert!(plays(&mut feedback, 0.1, &scene, &sound::BOSS[level]));
        }
    }
}
