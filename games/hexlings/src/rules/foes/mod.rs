//! The enemies: one hecs entity each, bosses included.

mod acts;
mod boss;
mod clash;
mod foe;
mod minds;
mod shots;

pub use acts::{Act, beams};
pub use foe::{Foe, Kind, Stance};
pub use shots::Shot;

use super::cloud::Cloud;
use super::flow::Flow;
use super::gifts::{Gift, Gifts};
use super::level::Walls;
use super::player::Player;
use super::protocol::Event;
use super::sight::Sight;
use super::store::count_up;
use super::tuning::*;
use super::{Run, Scale};
use arrayvec::ArrayVec;
use hecs::{Entity, World};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::spatial::{Disc, SpatialHash};

/// The most enemies that one tick can bring out. More do not appear.
const MAX_BIRTHS: usize = 64;

pub struct Foes {
    world: World,
    /// Those that hexlings can strike, as they stood at the end of their last turn.
    index: SpatialHash<()>,
    pub shots: Queue<Shot>,
    fallen: Queue<(Entity, Foe)>,
}

/// All that an enemy can sense and touch in its turn.
struct Field<'a> {
    walls: &'a Walls,
    sight: &'a Sight,
    home: &'a mut Flow,
    cloud: &'a mut Cloud,
    player: &'a mut Player,
    gifts: &'a Gifts,
    scale: &'a Scale,
    /// What a strike is multiplied by, whatever the hexling's state.
    force: f32,
    /// The player is in the room that bars the way.
    is_challenged: bool,
    rng: &'a mut Rng,
    shots: &'a mut Queue<Shot>,
    events: &'a mut Queue<Event>,
    births: ArrayVec<Foe, MAX_BIRTHS>,
    /// The hardest blow that has reached the player in this tick.
    blow: f32,
}

impl Foes {
    pub fn new() -> Self {
        let mut world = World::new();
        // hecs cannot reserve its list of freed ids, except by using it.
        let filler = (Foe::new(Kind::Mite, Vec2::ZERO, Vec2::X, 1.0),);
        let all: [Entity; MAX_FOES] = core::array::from_fn(|_| world.spawn(filler));
        all.into_iter().for_each(|entity| _ = world.despawn(entity));
        world.clear();
        let index = SpatialHash::new(MAX_FOES, breed(Kind::Sentry).radius);
        Self { world, index, shots: Queue::new(MAX_SHOTS), fallen: Queue::new(MAX_FOES) }
    }

    pub fn count(&self) -> usize {
        self.world.len() as usize
    }

    /// With [`MAX_FOES`] about, it does not appear.
    pub fn add(&mut self, foe: Foe) {
        if self.count() < MAX_FOES {
            self.world.spawn((foe,));
        }
    }

    pub fn clear(&mut self) {
        self.world.clear();
        self.shots.clear();
    }

    /// Lends every enemy, in an order that saving and loading keep.
    pub fn inspect<T>(&self, look: impl FnOnce(&[Foe]) -> T) -> T {
        let column = self.world.archetypes().find_map(|archetype| archetype.get::<&Foe>());
        look(column.as_deref().unwrap_or_default())
    }

    pub fn boss(&self) -> Option<Foe> {
        self.inspect(|foes| foes.iter().find(|foe| foe.kind.is_boss()).copied())
    }

    pub fn each(&mut self, change: impl FnMut(&mut Foe)) {
        self.world.query_mut::<&mut Foe>().into_iter().for_each(change);
    }

    /// The middle of the nearest enemy that can be struck and whose edge is within `range`.
    pub fn nearest(&self, point: Vec2, range: f32) -> Option<Vec2> {
        let mut nearest = (range, None);
        self.index.each_within(point, range, |disc| {
            let distance = disc.center.distance(point) - disc.radius;
            if distance < nearest.0 {
                nearest = (distance, Some(disc.center));
            }
        });
        nearest.1
    }

    fn reindex(&mut self, bounds: Rect) {
        let foes = self.world.query_mut::<&Foe>().into_iter().filter(|foe| foe.softness() > 0.0);
        self.index.rebuild(
            bounds,
            foes.map(|foe| Disc { id: (), center: foe.position, radius: foe.radius() }),
        );
    }

    /// The push on `foe` from the others that it overlaps.
    fn elbow_room(index: &SpatialHash<()>, foe: &Foe) -> Vec2 {
        let mut push = Vec2::ZERO;
        index.each_within(foe.position, foe.radius(), |other| {
            if other.radius >= foe.radius() {
                push += (foe.position - other.center).normalize_or_zero();
            }
        });
        push.clamp_length_max(1.0) * ELBOW_SPEED
    }
}

impl Run {
    pub(super) fn move_foes(&mut self, events: &mut Queue<Event>) {
        let room = self.level.rooms[self.quest.room()];
        let bounds = super::level::Shape::bounds(&room.outline);
        self.foes.reindex(bounds);
        let Foes { world, index, shots, fallen } = &mut self.foes;
        let mut field = Field {
            walls: &self.walls,
            sight: &self.sight,
            home: &mut self.home,
            cloud: &mut self.cloud,
            is_challenged: room.holds(self.player.position),
            player: &mut self.player,
            gifts: &self.gifts,
            scale: &self.scale,
            force: (1.0 + self.gifts.bonus(Gift::Firepower)) / self.config.toughness,
            rng: &mut self.rng,
            shots,
            events,
            births: ArrayVec::new(),
            blow: 0.0,
        };
        fallen.clear();
        for (entity, foe) in world.query_mut::<(Entity, &mut Foe)>() {
            foe.timer = foe.timer.saturating_sub(1);
            foe.unhurt = foe.unhurt.saturating_add(1);
            let wanted = field.think(foe) + Foes::elbow_room(index, foe);
            let agility = if foe.stance == Stance::Attacking { DASH_AGILITY } else { FOE_AGILITY };
            let step = foe.velocity.lerp(wanted, agility) * TICK_SECONDS;
            let (end, _) = field.walls.slide(foe.position, step, foe.radius());
            (foe.velocity, foe.position) = ((end - foe.position) / TICK_SECONDS, end);
            field.clash(foe);
            if foe.health <= 0.0 {
                fallen.push((entity, *foe));
            }
        }
        field.move_shots();
        let Field { births, blow, .. } = field;
        births.into_iter().for_each(|foe| self.foes.add(foe));
        for index in 0..self.foes.fallen.len() {
            let (entity, foe) = self.foes.fallen[index];
            _ = self.foes.world.despawn(entity);
            self.reward(&foe, events);
        }
        self.hurt(blow, events);
    }

    fn reward(&mut self, foe: &Foe, events: &mut Queue<Event>) {
        let points = breed(foe.kind).points;
        count_up(&mut self.record.kills, 1);
        count_up(&mut self.record.points, points * (1 + u32::from(self.quest.level)));
        self.bank(self.gifts.bonus(Gift::Siphon) * points as f32 * self.scale.cloud as f32);
        events.push(Event::Destroyed { kind: foe.kind, at: foe.position });
        if foe.kind.is_boss() {
            self.defeat_boss(foe.kind, events);
        }
    }
}
