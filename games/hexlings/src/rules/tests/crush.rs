//! Ten thousand hexlings, one door: nothing tunnels, and crowding has a limit.

use super::flood::Flood;
use super::*;
use crate::rules::tiles::Tiles;
use pentacade_core::math::PI;

const CROWD: u32 = 10_000;
/// The most of any tile's area that hexlings may add up to, in settled orbit and in a crush.
const ORBIT_LIMIT: f32 = 1.25;
const CRUSH_LIMIT: f32 = 4.5;

/// The first rooms of the last level with nothing in them, under watch.
struct Crush {
    scene: Scene,
    open: Flood,
    worst_cover: f32,
}

impl Crush {
    fn new(seed: u64, open_doors: usize, count: u32) -> Self {
        let mut scene = Scene::story(seed, LEVELS - 1);
        scene.edit("hunger_percent", 0);
        scene.open_doors(open_doors);
        let run = &mut scene.run;
        run.foes.clear();
        run.level.traps.clear();
        run.level.food.clear();
        // No door opens and no wave comes for a larder.
        run.level.rooms.iter_mut().for_each(|room| room.purpose = Purpose::Larder);
        run.scale = Scale::new(CROWD, LEVELS - 1);
        run.cloud = Cloud::new(CROWD as usize);
        run.cloud.radius = run.scale.hexling_radius;
        let open = Flood::seeped(&run.walls, run.level.start());
        scene.hatch(count);
        Self { scene, open, worst_cover: 0.0 }
    }

    fn step(&mut self) {
        let before = bodies(&self.scene.run);
        self.scene.pass(1);
        let (after, walls) = (bodies(&self.scene.run), &self.scene.run.walls);
        assert_eq!(after.len(), before.len());
        let (mut counts, mut most) = (Tiles::new(0_u16), 0);
        for (from, to) in before.iter().zip(&after).map(|(a, b)| (a.position, b.position)) {
            assert!(walls.clearance(to) > 0.0 && self.open.reaches(to), "{from} to {to}");
            // A move may shave the corner of a wall, but never goes a hexling's width into one.
            let depth = -walls.clearance(from.midpoint(to));
            assert!(depth < MAX_HEXLING_RADIUS, "{from} to {to}: {depth}");
            assert!(from.distance(to) < 2.0 * DOOR_HALF_THICKNESS);
            counts[Tile::at(to)] += 1;
            most = most.max(counts[Tile::at(to)]);
        }
        let radius = self.scene.run.cloud.radius / TILE;
        self.worst_cover = self.worst_cover.max(f32::from(most) * PI * radius * radius);
    }

    /// Returns the worst cover in that time.
    fn watch(&mut self, ticks: u32) -> f32 {
        self.worst_cover = 0.0;
        (0..ticks).for_each(|_| self.step());
        self.worst_cover
    }

    /// Returns the worst cover until 99% are within the orbit of the player, at the entrance of `room`.
    fn recall_to(&mut self, room: usize) -> f32 {
        self.scene.run.player.position = self.scene.run.level.rooms[room].entrance;
        self.worst_cover = 0.0;
        let are_home = (0..20 * SECOND).any(|_| {
            self.step();
            // Not by state: one that orbits behind a pillar counts as still on its way.
            let home = self.scene.run.cloud.orbit_radius() * HOME_RADIUS;
            let near = self.scene.offsets().into_iter().filter(|it| it.length() < home).count();
            near as u32 >= CROWD * 99 / 100 && self.scene.run.cloud.census.orbiting > CROWD * 3 / 4
        });
        assert!(are_home, "{:?}", self.scene.run.cloud.census);
        self.worst_cover
    }
}

#[test]
fn ten_thousand_come_home_through_the_doors_from_two_rooms_away() {
    let mut crush = Crush::new(0, 2, CROWD);
    let cover = crush.recall_to(2);
    assert!(cover < CRUSH_LIMIT, "{cover}");
}

#[test]
fn ten_thousand_in_settled_orbit_overlap_little() {
    let lair = LEVEL_PLANS[LEVELS - 1].fights.len() + 1;
    let mut crush = Crush::new(0, lair, 0);
    crush.scene.run.player.position = crush.scene.run.level.rooms[lair].outline.center;
    crush.scene.hatch(CROWD);
    crush.scene.pass(2 * SECOND);
    let cover = crush.watch(4 * SECOND);
    assert!(cover < ORBIT_LIMIT, "{cover}");
}

#[test]
fn ten_thousand_pressed_against_a_shut_door_stay_on_their_side() {
    let mut crush = Crush::new(0, 0, CROWD);
    let door = crush.scene.run.level.doors[0];
    crush.scene.run.player.position = crush.scene.run.level.rooms[0].exit;
    crush.scene.give(Command::steer(door.along));
    crush.scene.give(Command::aim(door.along * 1000.0));
    crush.scene.give(Command::Charge);
    let cover = crush.watch(5 * SECOND);
    assert!(cover < CRUSH_LIMIT, "{cover}");
    let at_door = |body: &&Body| door.depth()(body.position) > -TILE;
    assert!(bodies(&crush.scene.run).iter().filter(at_door).count() > 50);
}

#[test]
fn no_speed_takes_a_hexling_through_a_wall_or_a_shut_door() {
    for seed in 0..8 {
        let (mut crush, mut rng) = (Crush::new(seed, 1, CROWD / 10), Rng::stream(seed, "test"));
        let (door, exit) = (crush.scene.run.level.doors[1], crush.scene.run.level.rooms[1].exit);
        crush.scene.run.player.position = exit;
        crush.scene.run.cloud.clear();
        crush.scene.hatch(CROWD / 10);
        for tick in 0..2 * SECOND {
            crush.scene.run.cloud.each(|body, _| {
                let at_door = (door.center - body.position).normalize_or_zero();
                let way = if tick < SECOND { at_door } else { rng.direction() };
                body.velocity = way * *rng.pick(&[1e3, 1e5, 1e9]);
            });
            crush.step();
        }
    }
}

#[test]
fn no_speed_takes_the_player_or_an_enemy_through_a_shut_door() {
    for (seed, &kind) in (0..).zip(Kind::ALL) {
        let mut crush = Crush::new(seed, 0, 0);
        let (door, scene) = (crush.scene.run.level.doors[0], &mut crush.scene);
        scene.edit("damage_percent", 0);
        scene.put_foe(kind, door.along * 200.0, Stance::Resting, u16::MAX);
        for _ in 0..2 * SECOND {
            scene.run.player.velocity = door.along * 1e9;
            scene.run.foes.each(|foe| foe.velocity = door.along * 1e9);
            scene.pass(1);
            let places = foes(&scene.run).into_iter().map(|foe| foe.position);
            for place in places.chain([scene.run.player.position]) {
                assert!(scene.run.walls.clearance(place) > 0.0 && crush.open.reaches(place));
            }
        }
    }
}
