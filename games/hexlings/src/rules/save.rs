//! The saved form of a run. The state hash is taken over the same fields.

use super::cloud::{Body, Census, Hexling};
use super::foes::{Foe, Shot};
use super::gifts::Gift;
use super::level::Purpose;
use super::quest::{Quest, Stage};
use super::store::{Sink, Stored};
use super::tiles::WORLD;
use super::tuning::*;
use super::{Mode, Run};
use pentacade_core::file::{Damaged, Reader};
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::rng::Rng;
use pentacade_core::settings::Settings;

impl Run {
    pub(super) fn put(&self, out: &mut impl Sink) {
        self.mode.put(out);
        self.swarm_size.put(out);
        self.quest.put(out);
        out.rng(&self.rng);
        self.record.put(out);
        [self.inherited, self.achieved].put(out);
        self.gifts.put(out);
        self.orders.put(out);
        self.player.put(out);
        self.level.food.iter().for_each(|food| food.stock.put(out));
        for trap in &self.level.traps {
            trap.known.put(out);
            trap.resetting.put(out);
        }
        self.sight.lit.put(out);
        self.sight.explored.put(out);
        self.foes.inspect(|foes| put_list(foes, out));
        put_list(&self.foes.shots, out);
        self.cloud.put(out);
    }

    pub(super) fn take(
        seed: u64,
        settings: &Settings,
        reader: &mut Reader<'_>,
    ) -> Result<Self, Damaged> {
        let (mode, swarm_size) = (Mode::take(reader)?, reader.within(..=MAX_HEXLINGS)?);
        let quest = Quest::take(reader)?;
        Damaged::unless(usize::from(quest.level) < LEVELS)?;
        let mut run = Self { quest, ..Self::empty(seed, mode, swarm_size, settings) };
        run.lay_out();
        run.rng = Rng::load(reader)?;
        run.record = Stored::take(reader)?;
        [run.inherited, run.achieved] = Stored::take(reader)?;
        run.gifts = Stored::take(reader)?;
        run.orders = Stored::take(reader)?;
        run.player = Stored::take(reader)?;
        for food in &mut run.level.food {
            food.stock = reader.within(0.0..=1.0)?;
        }
        for trap in &mut run.level.traps {
            (trap.known, trap.resetting) = (Stored::take(reader)?, Stored::take(reader)?);
        }
        (run.sight.lit, run.sight.explored) = (Stored::take(reader)?, Stored::take(reader)?);
        Damaged::unless(run.is_sound())?;

        for _ in 0..reader.count(MAX_FOES)? {
            let foe = Foe::take(reader)?;
            Damaged::unless(foe.is_sound() && run.is_open(foe.position) && run.is_open(foe.post))?;
            run.foes.add(foe);
        }
        for _ in 0..reader.count(MAX_SHOTS)? {
            let shot = Shot::take(reader)?;
            Damaged::unless(is_in_world(shot.position))?;
            run.foes.shots.push(shot);
        }
        Damaged::unless(run.can_go_on())?;
        let (census, most) = (Census::take(reader)?, run.cloud.capacity() as u32);
        Damaged::unless(
            census.orbiting.max(census.primed) <= most && census.cargo <= most * u32::from(u8::MAX),
        )?;
        run.cloud.census = census;
        for _ in 0..reader.count(run.cloud.capacity())? {
            let (body, hexling) = (Body::take(reader)?, Hexling::take(reader)?);
            let is_alive =
                [hexling.health, hexling.hunger].iter().all(|it| (0.0..=1.0).contains(it));
            Damaged::unless(is_alive && run.is_open(body.position))?;
            run.cloud.add(body, hexling);
        }
        Ok(run)
    }

    fn is_sound(&self) -> bool {
        let (quest, player) = (&self.quest, &self.player);
        let room =
            self.level.rooms.get(quest.room()).filter(|_| quest.room() <= self.level.last_room());
        let has_next_level = usize::from(quest.level) + 1 < LEVELS;
        room.is_some_and(|room| {
            quest.portal.is_none() || room.purpose == Purpose::Lair && has_next_level
        }) && [quest.sigil, quest.portal].into_iter().flatten().all(|place| self.is_open(place))
            && self.gifts.is_sound()
            && self.orders.bend.unsigned_abs() <= 1
            && self.is_open(player.position)
            && (0.0..=self.max_health()).contains(&player.health)
            && (0.0..=self.larder_size()).contains(&player.larder)
            && [player.spun, player.mired].iter().all(|share| (0.0..1.0).contains(share))
            && (0.0..=self.gifts.bonus(Gift::Aegis)).contains(&player.barrier)
    }

    /// Whether the quest has a next step, and no shut door stands between the player and the start.
    fn can_go_on(&mut self) -> bool {
        let quest = self.quest;
        let has_next_step = match (self.level.rooms[quest.room()].purpose, quest.stage) {
            (Purpose::Haven | Purpose::Hall, stage) if stage != Stage::Fighting => false,
            // An ending ignores the choice that an offer waits for.
            _ if quest.ending.is_some() => quest.offer.is_none(),
            _ if self.player.health == 0.0 => false,
            (_, Stage::Cleared) => quest.sigil.or(quest.portal).is_some() || quest.offer.is_some(),
            (Purpose::Lair, _) => self.foes.boss().is_some(),
            _ => true,
        };
        self.home.lead_to(self.player.position, &self.walls);
        has_next_step && self.home.route_from(self.level.start(), &self.walls).is_some()
    }

    fn is_open(&self, point: Vec2) -> bool {
        is_in_world(point) && self.walls.clearance(point) > 0.0
    }
}

fn is_in_world(point: Vec2) -> bool {
    Rect::new(Vec2::ZERO, Vec2::splat(WORLD)).contains(point)
}

fn put_list(items: &[impl Stored], out: &mut impl Sink) {
    out.word(items.len() as u32);
    items.iter().for_each(|item| item.put(out));
}
