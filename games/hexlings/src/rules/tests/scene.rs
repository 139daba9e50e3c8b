//! A run that a test can arrange.

use super::*;
use crate::rules::food::Food;
use crate::rules::level::{Polygon, Room};
use crate::rules::traps::Trap;

/// Where the player of a bare scene stands. Things are put down relative to the player.
pub const MIDDLE: Vec2 = Vec2::splat(WORLD / 2.0);
const BARE_APOTHEM: f32 = 2000.0;

pub struct Scene {
    pub run: Run,
    pub settings: Settings,
    /// Everything that has happened.
    pub log: Vec<Event>,
    events: Queue<Event>,
}

impl Scene {
    fn game(seed: u64, changes: &[(&str, Value)]) -> Self {
        let mut settings = Settings::new(Run::SETTINGS);
        changes.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        let (run, events) = (Run::new(seed, &settings), Queue::new(Run::MAX_EVENTS));
        Self { run, settings, log: Vec::new(), events }
    }

    /// The start of `level`, counted from 0.
    pub fn story(seed: u64, level: usize) -> Self {
        Self::game(seed, &[("first_level", Value::Number(level as f64 + 1.0))])
    }

    pub fn swarm(seed: u64, size: u32) -> Self {
        let mode = ("mode", Value::Text("swarm".into()));
        Self::game(seed, &[mode, ("hexlings", Value::Number(size.into()))])
    }

    /// The player alone in a vast, empty room, in which the story never moves on.
    pub fn bare() -> Self {
        let mut scene = Self::story(0, 0);
        let outline = Polygon { center: MIDDLE, apothem: BARE_APOTHEM, sides: 4, facing: Vec2::X };
        let mut level = Level::default();
        level.rooms.push(Room {
            outline,
            purpose: Purpose::Larder,
            entrance: MIDDLE,
            exit: MIDDLE,
        });
        level.bounds = outline.bounds();
        scene.run.level = level;
        scene.run.walls.build(&scene.run.level, 0);
        scene.run.sight = Sight::new();
        scene.run.player.position = MIDDLE;
        scene
    }

    /// With one rank of `gift`, if there is one.
    pub fn gifted(gift: Option<Gift>) -> Self {
        let mut scene = Self::bare();
        gift.into_iter().for_each(|gift| scene.run.grant(gift));
        scene
    }

    /// With a cloud that has settled into orbit.
    pub fn with_cloud(mut self, count: u32) -> Self {
        self.hatch(count);
        self.pass(2 * SECOND);
        self
    }

    /// The player and a cloud of `count` just inside `room`, whose garrison has noticed nothing.
    pub fn in_room(seed: u64, level: usize, room: usize, count: u32) -> Self {
        let mut scene = Self::story(seed, level);
        scene.open_doors(room);
        scene.run.player.position = scene.run.level.rooms[room].entrance;
        scene.run.cloud.clear();
        scene.hatch(count);
        scene
    }

    pub fn in_lair(seed: u64, level: usize, count: u32) -> Self {
        Self::in_room(seed, level, LEVEL_PLANS[level].fights.len() + 1, count)
    }

    /// Only the last room opened keeps its garrison.
    pub fn open_doors(&mut self, count: usize) {
        for _ in 0..count {
            self.run.foes.clear();
            self.run.open_door(&mut self.events);
        }
        self.events.clear();
    }

    pub fn hatch(&mut self, count: u32) {
        self.run.hatch(count, Cloud::orbit_radius_of(count, self.run.cloud.radius));
    }

    pub fn put(&mut self, offset: Vec2, hexling: Hexling) {
        let position = self.run.player.position + offset;
        self.run.cloud.add(Body { position, velocity: Vec2::ZERO }, hexling);
    }

    /// It faces the player, and keeps `stance` for `ticks`.
    pub fn put_foe(&mut self, kind: Kind, offset: Vec2, stance: Stance, ticks: u16) {
        let foe = Foe::new(kind, self.run.player.position + offset, -offset.normalize(), 1.0);
        self.run.foes.add(foe.in_stance(stance, ticks));
    }

    /// It begins `act` in the next tick.
    pub fn put_attacker(&mut self, kind: Kind, act: Act, offset: Vec2) {
        self.put_foe(kind, offset, Stance::WindingUp, 1);
        self.run.foes.each(|foe| foe.act = act);
    }

    pub fn put_food(&mut self, offset: Vec2) {
        let position = self.run.player.position + offset;
        self.run.level.food.push(Food { position, richness: 1.0, regrowth: 1.0, stock: 1.0 });
    }

    pub fn put_trap(&mut self, kind: TrapKind, offset: Vec2) {
        let position = self.run.player.position + offset;
        self.run.level.traps.push(Trap::new(kind, position, LEVEL_PLANS[0].trap_radius));
    }

    pub fn try_to(&mut self, command: Command) -> Result<(), Refusal> {
        let result = self.run.apply(Seat::FIRST, command, &mut self.events);
        self.take_notes();
        result
    }

    #[track_caller]
    pub fn give(&mut self, command: Command) {
        self.try_to(command).unwrap();
    }

    pub fn edit(&mut self, key: &str, number: u32) {
        self.settings.set(key, &Value::Number(number.into())).unwrap();
        self.run.edit(&self.settings, &mut self.events);
    }

    pub fn pass(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.run.tick(&mut self.events);
            self.take_notes();
        }
    }

    /// Returns how many ticks it took, which must be no more than `limit`.
    #[track_caller]
    pub fn until(&mut self, limit: u32, mut is_done: impl FnMut(&Self) -> bool) -> u32 {
        let found = (1..=limit).find(|_| {
            self.pass(1);
            is_done(self)
        });
        found.expect("the moment never came")
    }

    /// Puts the player at `place` for a tick.
    pub fn visit(&mut self, place: Vec2) {
        self.run.player.position = place;
        self.pass(1);
    }

    pub fn slay_all(&mut self) {
        self.run.foes.each(|foe| foe.health = 0.0);
        self.pass(1);
    }

    /// A shot hits the player. Returns the health that it cost.
    pub fn shoot_player(&mut self) -> f32 {
        let (position, health) = (self.run.player.position, self.run.player.health);
        self.run.foes.shots.push(Shot { position, velocity: Vec2::X, power: 1e6 });
        self.pass(1);
        health - self.run.player.health
    }

    pub fn kill_player(&mut self) {
        (self.run.player.health, self.run.player.grace) = (0.01, 0);
        self.shoot_player();
    }

    /// `hexling` flies into the first enemy from its `side`. Returns the health that each lost.
    pub fn collide(&mut self, hexling: Hexling, side: Vec2) -> (f32, f32) {
        let foe = self.foe();
        let position = foe.position + side * foe.radius();
        self.run.cloud.clear();
        self.run.cloud.add(Body { position, velocity: -side * CHARGE_SPEED }, hexling);
        self.pass(1);
        (foe.health - self.foe().health, hexling.health - self.hexling().health)
    }

    /// [`collide`](Self::collide) with a resting sentry.
    pub fn strike(&mut self, hexling: Hexling) -> (f32, f32) {
        self.run.foes.clear();
        self.put_foe(Kind::Sentry, right(400.0), Stance::Resting, u16::MAX);
        self.collide(hexling, Vec2::X)
    }

    pub fn foe(&self) -> Foe {
        self.run.foes.inspect(|foes| foes[0])
    }

    pub fn hexling(&self) -> Hexling {
        self.run.cloud.inspect(|_, hexlings| hexlings[0])
    }

    pub fn body(&self) -> Body {
        self.run.cloud.inspect(|bodies, _| bodies[0])
    }

    /// From the player to each hexling.
    pub fn offsets(&self) -> Vec<Vec2> {
        bodies(&self.run).iter().map(|body| body.position - self.run.player.position).collect()
    }

    pub fn farthest(&self) -> f32 {
        self.offsets().iter().map(|offset| offset.length()).fold(0.0, f32::max)
    }

    pub fn all_are(&self, state: State) -> bool {
        self.run.cloud.inspect(|_, hexlings| hexlings.iter().all(|it| it.state == state))
    }

    pub fn saw(&self, event: Event) -> bool {
        self.log.contains(&event)
    }

    pub fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.log.iter().filter(|event| is_wanted(event)).count()
    }

    fn take_notes(&mut self) {
        self.log.extend(self.events.iter());
        self.events.clear();
    }
}
