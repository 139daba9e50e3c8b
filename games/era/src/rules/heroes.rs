//! The players: their steering, their lives and their score.

use super::components::{Health, Motion, Place};
use super::protocol::stride_of;
use super::tuning::{OPENING_PROTECTION_TICKS, PROTECTION_TICKS};
use super::{Arena, Command, PLAYER};
use pentacade_core::math::Vec2;
use pentacade_core::rules::{Score, Seat};

/// What outlasts a player's warrior.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hero {
    pub(super) steer: [i8; 2],
    /// The present life or, while dead, the one just ended.
    pub life: Life,
    /// How that life ended, while the player is dead.
    pub fall: Option<Fall>,
    pub(super) career: Career,
}

/// What a player has made of one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Life {
    pub ticks: u32,
    pub kills: u32,
    pub dots: u32,
    pub xp: u32,
    pub era: usize,
}

/// How a player's life ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fall {
    pub at: Vec2,
    pub tick: u32,
    pub killer: u16,
    pub killer_era: usize,
}

/// What a player has done over all lives.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Career {
    pub best_era: usize,
    pub kills: u32,
    pub deaths: u32,
    pub dots: u32,
    /// The most XP of any life before the latest.
    pub xp_to_beat: u32,
    /// An `f32` would stop counting single steps within days of play.
    pub distance: f64,
}

impl Hero {
    /// The steer in force.
    pub fn steering(&self) -> Command {
        Command::Steer { x: self.steer[0], y: self.steer[1] }
    }

    /// The most XP of any life before [this one](Self::life).
    pub fn xp_to_beat(&self) -> u32 {
        self.career.xp_to_beat
    }

    /// Closes the record of the life that ended, and opens the next.
    pub(super) fn begin_life(&mut self) {
        self.career.xp_to_beat = self.career.xp_to_beat.max(self.life.xp);
        (self.life, self.fall) = (Life::default(), None);
    }
}

impl Arena {
    /// The record of the warrior in `slot`, if it is a living player's.
    pub(super) fn living_hero(&mut self, slot: u16) -> Option<&mut Hero> {
        self.heroes.get_mut(usize::from(slot)).filter(|hero| hero.fall.is_none())
    }

    pub(super) fn place_heroes(&mut self) {
        for slot in PLAYER..self.config.players {
            let start = if slot == PLAYER { self.rich_spot() } else { self.roomy_spot(slot) };
            self.place_warrior(slot, 0, start);
            if let Some(health) = self.parts::<&mut Health>(slot) {
                health.protection = OPENING_PROTECTION_TICKS;
            }
        }
    }

    pub(super) fn steer_heroes(&mut self) {
        for slot in PLAYER..self.config.players {
            let stride = stride_of(self.hero(slot).steer);
            if let Some((motion, health)) = self.parts::<(&mut Motion, &mut Health)>(slot) {
                motion.stride = stride;
                // Setting off cuts the opening's long protection to the usual, counting this tick.
                if stride != Vec2::ZERO {
                    health.protection = health.protection.min(PROTECTION_TICKS - 1);
                }
            }
        }
    }

    /// Adds this tick's time and travel to each player's record.
    pub(super) fn record_heroes(&mut self) {
        for slot in PLAYER..self.config.players {
            let Some((&place, &motion)) = self.parts::<(&Place, &Motion)>(slot) else { continue };
            let Hero { life, career, .. } = &mut self.heroes[usize::from(slot)];
            life.ticks = life.ticks.saturating_add(1);
            if motion.stride != Vec2::ZERO {
                career.distance += f64::from(place.position.distance(place.previous));
            }
        }
    }

    /// XP never falls within a life, so its last figure is its most. Attempts count from 1, and
    /// of two players the first has the odd ones.
    pub(super) fn score_life(&self, seat: Seat) -> Option<Score> {
        let Hero { life: Life { xp, era, kills, .. }, fall, career, .. } =
            *self.heroes.get(usize::from(seat.0))?;
        let over = fall.is_some();
        let earlier_lives = career.deaths.saturating_sub(over.into());
        let first_attempt = u32::from(seat.0) + 1;
        let attempt =
            earlier_lives.saturating_mul(self.heroes.len() as u32).saturating_add(first_attempt);
        Some(Score { points: xp, details: [era as u32, kills], attempt, over })
    }
}
