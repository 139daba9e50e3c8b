//! The way through a run: rooms, gifts, doors, portals and the end.

use super::foes::Kind;
use super::gifts::{Gift, Offer};
use super::legacy::Feat;
use super::level::{Level, Purpose};
use super::player::Orders;
use super::protocol::{Event, Refusal};
use super::store::{count_up, stored_enum, stored_struct};
use super::tuning::*;
use super::{Mode, Run, Scale};
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

stored_enum!(
    /// How things stand in the room that bars the way.
    Stage {
        /// The player has yet to come in.
        Waiting,
        Fighting,
        Cleared,
    }
);

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub is_won: bool,
    /// Ticks for which it still plays out.
    pub ticks: u8,
}
stored_struct!(Ending { is_won, ticks });

#[derive(Clone, Copy, Debug)]
pub struct Quest {
    pub level: u8,
    /// The room that bars the way, and so also the number of open doors.
    pub frontier: u8,
    pub stage: Stage,
    /// How many waves have come in this room.
    pub wave: u32,
    /// Ticks since the last of them.
    pub since_wave: u32,
    /// Touching it brings an offer of gifts.
    pub sigil: Option<Vec2>,
    /// While there is one, the world stands still.
    pub offer: Option<Offer>,
    pub portal: Option<Vec2>,
    pub ending: Option<Ending>,
}
stored_struct!(Quest { level, frontier, stage, wave, since_wave, sigil, offer, portal, ending });

impl Quest {
    pub fn of_level(level: u8) -> Self {
        let (sigil, offer, portal, ending) = (None, None, None, None);
        Self {
            level,
            frontier: 0,
            stage: Stage::Fighting,
            wave: 0,
            since_wave: 0,
            sigil,
            offer,
            portal,
            ending,
        }
    }

    pub fn is_won(&self) -> bool {
        self.ending.is_some_and(|ending| ending.is_won)
    }

    pub fn room(&self) -> usize {
        self.frontier.into()
    }
}

impl Run {
    /// Makes the level and walls that the quest has got to.
    pub(super) fn lay_out(&mut self) {
        let level = usize::from(self.quest.level);
        self.scale = match self.mode {
            Mode::Story => Scale::new(LEVEL_PLANS[level].cloud, level),
            Mode::Swarm => Scale::of_swarm(self.swarm_size),
        };
        self.level = match self.mode {
            Mode::Story => Level::story(self.seed, level),
            Mode::Swarm => Level::hall(self.seed, self.scale.orbit_radius),
        };
        self.cloud.radius = self.scale.hexling_radius;
        self.build_walls();
    }

    /// Where the player has to go next, once nothing is left to fight.
    pub(crate) fn objective(&self) -> Vec2 {
        let room = &self.level.rooms[self.quest.room()];
        let usual =
            if self.quest.stage == Stage::Waiting { room.entrance } else { room.outline.center };
        self.quest.sigil.or(self.quest.portal).unwrap_or(usual)
    }

    fn build_walls(&mut self) {
        self.walls.build(&self.level, self.quest.room());
        self.home.forget();
        self.aim.forget();
        self.sight.forget_views();
    }

    /// Puts the player at the start of `level`, with a fresh cloud of `hexlings`.
    pub(super) fn begin_level(&mut self, level: u8, hexlings: u32) {
        self.quest = Quest::of_level(level);
        self.lay_out();
        (self.player.position, self.player.velocity) = (self.level.start(), Vec2::ZERO);
        self.orders.charging = false;
        self.foes.clear();
        self.cloud.clear();
        let hexlings = hexlings.min(self.limit());
        self.hatch(hexlings, super::Cloud::orbit_radius_of(hexlings, self.cloud.radius));
        self.cloud.census.center = self.player.position;
        self.sight.explored.clear();
        self.look_around();
    }

    pub(super) fn advance_quest(&mut self, events: &mut Queue<Event>) {
        if let Some(ending) = &mut self.quest.ending {
            ending.ticks = ending.ticks.saturating_sub(1);
            return;
        }
        count_up(&mut self.quest.since_wave, 1);
        let (room, player) = (self.level.rooms[self.quest.room()], self.player.position);
        match (room.purpose, self.quest.stage) {
            (Purpose::Hall, _) => self.send_swarm_waves(events),
            (Purpose::Haven, _) if self.cloud.count() >= HAVEN_CLOUD => self.open_door(events),
            (Purpose::Haven, _) | (_, Stage::Cleared) => {}
            (_, Stage::Waiting) if room.holds(player) => {
                (self.quest.stage, self.quest.since_wave) = (Stage::Fighting, 0);
                events.push(Event::Entered);
            }
            (Purpose::Fight, Stage::Fighting) => self.send_room_waves(events),
            _ => {}
        }
        let within = |radius| move |place: &mut Vec2| place.distance(player) < radius;
        if self.quest.sigil.take_if(within(PICKUP_RADIUS)).is_some() {
            self.quest.offer = self.gifts.draw(self.inherited, &mut self.rng);
            match self.quest.offer {
                Some(_) => events.push(Event::Offered),
                None => self.move_on(events),
            }
        } else if self.quest.portal.take_if(within(PORTAL_RADIUS)).is_some() {
            self.player.health = self.max_health();
            self.begin_level(
                self.quest.level + 1,
                (self.cloud.count() * PORTAL_SPLIT).max(HAVEN_CLOUD),
            );
            events.push(Event::LevelBegan);
        }
    }

    pub(super) fn clear_room(&mut self, events: &mut Queue<Event>) {
        let room = self.level.rooms[self.quest.room()];
        (self.quest.stage, self.quest.sigil) = (Stage::Cleared, Some(room.exit));
        self.foes.shots.clear();
        count_up(&mut self.record.rooms, 1);
        count_up(&mut self.record.points, ROOM_POINTS * (1 + u32::from(self.quest.level)));
        events.push(Event::Cleared);
    }

    pub(super) fn defeat_boss(&mut self, kind: Kind, events: &mut Queue<Event>) {
        if self.mode == Mode::Swarm || self.quest.ending.is_some() {
            return;
        }
        self.foes.each(|foe| foe.health = 0.0);
        let feat = match kind {
            Kind::Orofice => Feat::Orofice,
            Kind::Heptarch => Feat::Heptarch,
            _ => Feat::Metagon,
        };
        self.achieve(feat, events);
        self.clear_room(events);
        if usize::from(self.quest.level) + 1 == LEVELS {
            self.quest.sigil = None;
            self.end(true, events);
        }
    }

    pub(super) fn choose(&mut self, index: u8, events: &mut Queue<Event>) -> Result<(), Refusal> {
        let offer = self.quest.offer.ok_or(Refusal::NoSuchGift)?;
        let &gift = offer.get(usize::from(index)).ok_or(Refusal::NoSuchGift)?;
        self.quest.offer = None;
        self.grant(gift);
        events.push(Event::Gifted(gift));
        self.move_on(events);
        Ok(())
    }

    pub(super) fn grant(&mut self, gift: Gift) {
        let most_health = self.max_health();
        self.gifts.grant(gift);
        self.player.health += self.max_health() - most_health;
    }

    /// Opens the way out of a cleared room.
    fn move_on(&mut self, events: &mut Queue<Event>) {
        let room = self.level.rooms[self.quest.room()];
        match room.purpose {
            _ if self.quest.stage != Stage::Cleared => {}
            Purpose::Fight => self.open_door(events),
            Purpose::Lair if usize::from(self.quest.level) + 1 < LEVELS => {
                let at = room.outline.center.lerp(room.entrance, -PORTAL_PLACE);
                self.quest.portal = Some(at);
                events.push(Event::DoorOpened { at });
            }
            _ => {}
        }
    }

    pub(super) fn open_door(&mut self, events: &mut Queue<Event>) {
        events.push(Event::DoorOpened { at: self.level.doors[self.quest.room()].center });
        self.quest = Quest {
            frontier: self.quest.frontier + 1,
            stage: Stage::Waiting,
            ..Quest::of_level(self.quest.level)
        };
        self.build_walls();
        self.post_garrison();
    }

    pub(super) fn end(&mut self, is_won: bool, events: &mut Queue<Event>) {
        let ticks = if is_won { VICTORY_TICKS } else { DEFEAT_TICKS };
        (self.quest.ending, self.orders) = (Some(Ending { is_won, ticks }), Orders::default());
        if is_won {
            let spare = PAR_SECONDS.saturating_sub(self.record.ticks / TICKS_PER_SECOND);
            count_up(&mut self.record.points, VICTORY_POINTS + spare * POINTS_PER_SPARE_SECOND);
        }
        events.push(if is_won { Event::Won } else { Event::Died });
    }
}
