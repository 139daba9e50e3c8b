//! The rules. They know no pixels, keys or frame rate.

pub(crate) mod cloud;
mod config;
pub(crate) mod flow;
pub(crate) mod foes;
pub(crate) mod food;
pub(crate) mod gifts;
mod herd;
pub(crate) mod legacy;
pub(crate) mod level;
mod player;
mod protocol;
pub(crate) mod quest;
mod save;
mod scale;
mod sight;
pub(crate) mod store;
pub(crate) mod tiles;
pub(crate) mod traps;
pub(crate) mod tuning;
mod waves;

#[cfg(test)]
pub(crate) mod tests;

pub use protocol::{Command, Event};

use cloud::Cloud;
use config::Config;
use flow::Flow;
use foes::Foes;
use gifts::{Gift, Gifts};
use legacy::Feats;
use level::{Level, Walls};
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{BotKind, Outcome, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};
use player::{Orders, Player};
use protocol::Refusal;
use quest::Quest;
use scale::Scale;
use sight::Sight;
use store::{count_up, stored_enum, stored_struct};
use tuning::*;

stored_enum!(Mode { Story, Swarm });

/// What a run has to show for itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    /// Those spent choosing a gift do not count.
    pub ticks: u32,
    pub points: u32,
    pub kills: u32,
    pub rooms: u32,
    /// Traps that were found by springing them.
    pub traps: u32,
    /// The most hexlings at once.
    pub peak: u32,
}
stored_struct!(Record { ticks, points, kills, rooms, traps, peak });

/// One run of A Cloud of Hexlings.
pub struct Run {
    pub(crate) seed: u64,
    pub(crate) mode: Mode,
    /// The cloud that a game of Swarm began with.
    swarm_size: u32,
    config: Config,
    rng: Rng,
    pub(crate) quest: Quest,
    pub(crate) record: Record,
    /// The feats of earlier runs, and of this one.
    pub(crate) inherited: Feats,
    pub(crate) achieved: Feats,
    pub(crate) gifts: Gifts,
    pub(crate) orders: Orders,
    pub(crate) player: Player,
    pub(crate) cloud: Cloud,
    pub(crate) foes: Foes,
    pub(crate) sight: Sight,
    pub(crate) level: Level,
    pub(crate) walls: Walls,
    pub(crate) scale: Scale,
    /// Where the latest tick sent an aimed charge. Only the view reads it, so it is not saved.
    pub(crate) aimed_at: Option<Vec2>,
    /// The ways to the player and to the point that a charge is aimed at.
    home: Flow,
    aim: Flow,
}

impl Run {
    /// With all its memory, and no level yet.
    fn empty(seed: u64, mode: Mode, swarm_size: u32, settings: &Settings) -> Self {
        let largest = match mode {
            Mode::Story => LEVEL_PLANS[LEVELS - 1].cloud,
            Mode::Swarm => swarm_size.max(LEVEL_PLANS[0].cloud),
        };
        let with_gifts = largest as f32 * (1.0 + f32::from(MAX_RANK) * gift_step(Gift::Brood));
        Self {
            seed,
            mode,
            swarm_size,
            config: Config::new(settings),
            rng: Rng::stream(seed, "run"),
            quest: Quest::of_level(0),
            record: Record::default(),
            inherited: Feats::default(),
            achieved: Feats::default(),
            gifts: Gifts::default(),
            orders: Orders::default(),
            player: Player { health: PLAYER_HEALTH, unhurt: u16::MAX, ..Player::default() },
            cloud: Cloud::new((with_gifts as u32).min(MAX_HEXLINGS) as usize),
            foes: Foes::new(),
            sight: Sight::new(),
            level: Level::default(),
            walls: Walls::new(),
            scale: Scale::new(largest, 0),
            aimed_at: None,
            home: Flow::new(),
            aim: Flow::new(),
        }
    }

    fn flip(&mut self, charging: bool, events: &mut Queue<Event>) {
        if core::mem::replace(&mut self.orders.charging, charging) != charging {
            events.push(Event::Flipped { charging });
        }
    }
}

impl Rules for Run {
    const NAME: &'static str = "hexlings";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = crate::settings::SETTINGS;
    const BOTS: &'static [BotKind<Self>] = crate::bots::BOTS;
    /// A player who never leaves the first room is never in danger.
    const ENDLESS_TICKS: Option<u64> = Some(60 * 60 * TICKS_PER_SECOND as u64);
    const MAX_EVENTS: usize = 4 * MAX_FOES + MAX_SHOTS;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let mode = Mode::ALL[settings.whole("mode") as usize];
        let (level, hexlings) = match mode {
            Mode::Story => (settings.whole("first_level") as usize - 1, 0),
            Mode::Swarm => (0, settings.whole("hexlings") as u32),
        };
        let mut run = Self::empty(seed, mode, hexlings, settings);
        // A story begun in the middle has about the cloud that it would have come with.
        let carried = level.checked_sub(1).map_or(0, |before| LEVEL_PLANS[before].cloud * 2);
        run.begin_level(level as u8, hexlings + carried);
        run.record.peak = run.cloud.count();
        run
    }

    fn save(&self, out: &mut Writer) {
        self.put(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Self::take(seed, settings, reader)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        match command {
            _ if seat != Seat::FIRST => return Err(Refusal::NoSuchSeat),
            _ if self.quest.ending.is_some() => {}
            Command::Steer(right, down) => self.orders.tilt = [right, down],
            Command::Charge if self.player.hushed => return Err(Refusal::Hushed),
            Command::Charge => self.flip(true, events),
            Command::Recall => self.flip(false, events),
            Command::Aim(right, down) => self.orders.aim = Some(vec2(right.into(), down.into())),
            Command::Spread => self.orders.aim = None,
            Command::Bend(way) => self.orders.bend = way.signum(),
            Command::Spawn(spawning) => self.orders.spawning = spawning,
            Command::Choose(index) => return self.choose(index, events),
            Command::Inherit(feats) => return self.inherit(feats, events),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        if self.quest.offer.is_some() || self.outcome() != Outcome::Playing {
            return;
        }
        count_up(&mut self.record.ticks, 1);
        self.move_player();
        self.home.lead_to(self.player.position, &self.walls);
        self.spin(events);
        self.look_around();
        self.move_foes(events);
        self.spring_traps(events);
        self.feed(events);
        self.move_cloud(events);
        self.record.peak = self.record.peak.max(self.cloud.count());
        self.advance_quest(events);
        self.count_feats(events);
    }

    fn edit(&mut self, settings: &Settings, _: &mut Queue<Event>) {
        self.config = Config::new(settings);
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.uint(self.seed);
        self.config.put(hasher);
        self.put(hasher);
    }

    fn outcome(&self) -> Outcome {
        match self.quest.ending.filter(|ending| ending.ticks == 0) {
            Some(ending) if ending.is_won => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Playing,
        }
    }

    /// The details are the levels completed or the wave reached, and the largest cloud.
    fn score(&self) -> Option<Score> {
        let reached = match self.mode {
            Mode::Story => u32::from(self.quest.level) + u32::from(self.quest.is_won()),
            Mode::Swarm => self.quest.wave,
        };
        let over = self.outcome() != Outcome::Playing;
        Some(Score {
            points: self.record.points,
            details: [reached, self.record.peak],
            attempt: 0,
            over,
        })
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let (player, record) = (&self.player, &self.record);
        report("hexlings", self.cloud.count().into());
        report("peak", record.peak.into());
        report("charging", self.orders.charging.into());
        report("carried", self.cloud.census.cargo.into());
        report("choosing", self.quest.offer.is_some().into());
        report("food", player.larder as i64);
        report("health", pentacade_core::math::ceil(player.health) as i64);
        report("x", player.position.x as i64);
        report("y", player.position.y as i64);
        report("cloud_x", self.cloud.census.center.x as i64);
        report("cloud_y", self.cloud.census.center.y as i64);
        report("level", i64::from(self.quest.level) + 1);
        report("room", self.quest.frontier.into());
        report("wave", self.quest.wave.into());
        report("enemies", self.foes.count() as i64);
        let boss = self.foes.boss().filter(|boss| boss.stance != foes::Stance::Idle);
        report("boss_phase", boss.map_or(0, |boss| i64::from(boss.phase) + 1));
        report("kills", record.kills.into());
        report("points", record.points.into());
    }

    fn entities(&self) -> u32 {
        1 + self.cloud.count() + (self.foes.count() + self.foes.shots.len()) as u32
    }
}
