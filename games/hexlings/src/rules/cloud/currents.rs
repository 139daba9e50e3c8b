//! What the hexlings of each tile have in common: where they are bound, how their neighbours fly,
//! and how crowds, eddies and walls push them. Working this out by tile is what lets a hundred
//! thousand flock, hunt and find their way.

use super::{Body, Cloud};
use crate::rules::flow::{Flow, Route};
use crate::rules::level::Walls;
use crate::rules::tiles::{TILE_COUNT, Tile, Tiles};
use crate::rules::tuning::*;
use alloc::vec::Vec;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{TAU, Vec2, vec2};

/// A target this far off gives a whole tile one direction.
const FAR: f32 = 100.0 * TILE;
const DITHERS: usize = 256;
/// Each hexling is counted up to half a tile from where it is, differently in each tick, which
/// blends the tiles into one another. Otherwise the grid would show in a large cloud.
const DITHER: [Vec2; DITHERS] = dither();

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    velocity: Vec2,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Current {
    /// What they fly toward.
    pub target: Vec2,
    /// The rotation from that line to their course.
    pub turn: Vec2,
    /// Added to their velocity in each tick.
    pub drift: Vec2,
    /// The widest that they can orbit here.
    pub ceiling: f32,
    /// The target is the player, with no wall between.
    pub is_home: bool,
}

pub(super) struct Currents {
    tallies: Tiles<Tally>,
    currents: Tiles<Current>,
    occupied: Vec<Tile>,
    /// The tile that each hexling was counted in.
    tiles: Vec<Tile>,
}

/// What the player asks of the cloud.
pub struct Bidding<'a> {
    pub player: Vec2,
    pub home: &'a mut Flow,
    pub charging: bool,
    /// The point that a charge is aimed at, and the way there.
    pub aim: Option<(Vec2, &'a mut Flow)>,
    /// -1, 0 or 1.
    pub bend: f32,
    /// How far from the player a charge goes.
    pub leash: f32,
    pub tick: u32,
}

/// What draws a charging hexling aside.
pub trait Lures {
    fn near(&self, point: Vec2) -> Option<Vec2>;
}

impl Currents {
    pub fn new(capacity: usize) -> Self {
        Self {
            tallies: Tiles::new(Tally::default()),
            currents: Tiles::new(Current::default()),
            occupied: Vec::with_capacity(capacity.min(TILE_COUNT)),
            tiles: Vec::with_capacity(capacity),
        }
    }

    pub fn count(&mut self, bodies: &[Body], tick: u32) {
        self.occupied.drain(..).for_each(|tile| self.tallies[tile] = Tally::default());
        self.tiles.clear();
        let first = tick as usize % DITHERS;
        self.tiles.extend(bodies.iter().zip(first..).map(|(body, turn)| {
            let tile = Tile::under(body.position + DITHER[turn % DITHERS]);
            let tally = &mut self.tallies[tile];
            if tally.count == 0 {
                self.occupied.push(tile);
            }
            tally.count += 1;
            tally.velocity += body.velocity;
            tile
        }));
    }

    pub fn occupied(&self) -> &[Tile] {
        &self.occupied
    }

    #[inline]
    pub fn crowding(&self, tile: Tile) -> u32 {
        self.tallies[tile].count
    }

    /// The current that each hexling is in.
    pub fn of_each(&self) -> impl Iterator<Item = &Current> {
        self.tiles.iter().map(|&tile| &self.currents[tile])
    }

    /// The push away from tiles that are fuller than hexlings like.
    fn pressure(&self, tile: Tile, cover_of_one: f32, walls: &Walls) -> Vec2 {
        let excess = |step| {
            // A wall pushes back as hard as it is pushed.
            let tile = Some(tile.step(step)).filter(|&it| walls.is_passable(it)).unwrap_or(tile);
            (self.crowding(tile) as f32 * cover_of_one - EASY_COVER).max(0.0)
        };
        let slope = vec2(excess((1, 0)) - excess((-1, 0)), excess((0, 1)) - excess((0, -1)));
        (-PRESSURE * slope).clamp_length_max(MAX_PRESSURE)
    }
}

impl Cloud {
    /// Works out the current of every occupied tile.
    pub fn steer(&mut self, mut bidding: Bidding<'_>, lures: &impl Lures, walls: &Walls) {
        let cover_of_one = self.cover_of_one();
        let (orbit_radius, currents) = (self.orbit_radius(), &mut self.currents);
        let eddies = Eddies::new(bidding.tick, orbit_radius);
        let bend = Vec2::from_angle(bidding.bend * BEND_ANGLE);
        for &tile in &currents.occupied {
            let open = walls.open_near(tile);
            let (here, Tally { count, velocity }) = (open.center(), currents.tallies[tile]);
            let flock = velocity / count as f32;
            let place = Place { tile: open, here, flock, walls };
            let mut current = if bidding.charging {
                let current = place.charge(&mut bidding, lures, orbit_radius);
                Current { turn: current.turn.rotate(bend), ..current }
            } else {
                place.recall(&mut bidding, orbit_radius)
            };
            current.drift = flock * ALIGNMENT
                + currents.pressure(tile, cover_of_one, walls)
                + eddies.at(here)
                + place.off_the_wall();
            currents.currents[tile] = current;
        }
    }
}

/// One occupied tile.
struct Place<'a> {
    tile: Tile,
    here: Vec2,
    /// The mean velocity there.
    flock: Vec2,
    walls: &'a Walls,
}

impl Place<'_> {
    fn recall(&self, bidding: &mut Bidding<'_>, orbit_radius: f32) -> Current {
        if self.walls.is_clear(self.here, bidding.player) {
            let home = Current { is_home: true, ..toward(bidding.player) };
            if orbit_radius > DUCKING_ORBIT {
                return home;
            }
            let ahead = (self.here - bidding.player).normalize_or(Vec2::X).rotate(DUCKING_LOOK);
            let ceiling = self.walls.ray(bidding.player, ahead, 2.0 * DUCKING_ORBIT) - TILE / 2.0;
            return Current { ceiling: ceiling.max(SCATTER_RADIUS), ..home };
        }
        self.follow(bidding.home.route(self.tile, self.walls))
    }

    fn charge(&self, bidding: &mut Bidding<'_>, lures: &impl Lures, orbit_radius: f32) -> Current {
        let home = bidding.home.route(self.tile, self.walls);
        let slack = home.map_or(0.0, |route| bidding.leash - route.distance);
        if slack > -LEASH_STRETCH
            && let Some(lure) =
                lures.near(self.here).filter(|&it| self.walls.is_clear(self.here, it))
        {
            return toward(lure);
        }
        match &mut bidding.aim {
            // They wheel round the point, where flying at it would pack them into a knot.
            Some((aim, _)) if self.walls.is_clear(self.here, *aim) => {
                let nearness = 1.0 - self.here.distance(*aim) / (WHEEL_RADIUS * orbit_radius);
                Current { turn: swerve(-WHEEL_TURN * nearness.max(0.0)), ..toward(*aim) }
            }
            Some((_, flow)) => self.follow(flow.route(self.tile, self.walls)),
            None => {
                let outward = match home {
                    Some(route) if !self.walls.is_clear(self.here, bidding.player) => {
                        -route.direction
                    }
                    _ => (self.here - bidding.player).normalize_or(Vec2::X),
                };
                // At the end of the leash they turn to fly along it, and beyond it they turn back.
                let taut = (1.0 - slack / LEASH_STRETCH).clamp(0.0, 2.0);
                self.heading(outward * (1.0 - taut) + outward.perp() * (1.0 - (1.0 - taut).abs()))
            }
        }
    }

    fn follow(&self, route: Option<Route>) -> Current {
        toward(self.here + route.map_or(Vec2::ZERO, |route| route.direction) * FAR)
    }

    /// Flying in `direction`, or along a wall that stands in its way.
    fn heading(&self, direction: Vec2) -> Current {
        let (normal, nearness) = self.wall(2.0 * WALL_SHYNESS);
        let head_on = (-direction.dot(normal)).max(0.0) * nearness;
        let side = if (self.flock + direction).dot(normal.perp()) < 0.0 { -1.0 } else { 1.0 };
        toward(self.here + (direction + (normal + normal.perp() * side) * head_on * 1.5) * FAR)
    }

    fn off_the_wall(&self) -> Vec2 {
        let (normal, nearness) = self.wall(WALL_SHYNESS);
        normal * nearness * (-self.flock.dot(normal)).max(0.0) * WALL_BRAKE
    }

    /// The way out from the nearest wall, and how near it is: 1 at the wall, 0 from `range` on.
    fn wall(&self, range: f32) -> (Vec2, f32) {
        let nearness = 1.0 - self.walls.clearance_of(self.tile) / range;
        if nearness > 0.0 { (self.walls.normal(self.here), nearness) } else { (Vec2::ZERO, 0.0) }
    }
}

fn toward(target: Vec2) -> Current {
    Current { target, turn: Vec2::X, drift: Vec2::ZERO, ceiling: FAR, is_home: false }
}

/// The rotation that goes `sideways` for each unit ahead.
fn swerve(sideways: f32) -> Vec2 {
    vec2(1.0, sideways).normalize()
}

/// Slow waves of sideways push, which fold the cloud into sheets and ribbons.
struct Eddies {
    seconds: f32,
    per_unit: f32,
}

impl Eddies {
    fn new(tick: u32, orbit_radius: f32) -> Self {
        let seconds = (tick % CLOCK_TICKS) as f32 * TICK_SECONDS;
        Self { seconds, per_unit: 1.0 / (EDDY_SIZE + orbit_radius * EDDY_PER_ORBIT) }
    }

    fn at(&self, point: Vec2) -> Vec2 {
        let waves = EDDIES.iter().map(|&(wave, rate)| {
            wave.perp() * ripple(wave.dot(point) * self.per_unit + rate * self.seconds)
        });
        waves.sum::<Vec2>() * EDDY_STRENGTH
    }
}

/// Much like a cosine, and far quicker.
fn ripple(angle: f32) -> f32 {
    let turns = angle / TAU;
    let rise = 2.0 * (turns - (turns as i32) as f32).abs() - 1.0;
    rise * rise * (6.0 - 4.0 * rise.abs()) - 1.0
}

/// The points of a lattice, in an order that spreads any few of them evenly.
const fn dither() -> [Vec2; DITHERS] {
    const fn offset(turn: usize) -> f32 {
        ((turn % DITHERS) as f32 + 0.5) / DITHERS as f32 * TILE - TILE / 2.0
    }
    let (mut points, mut index) = ([Vec2::ZERO; DITHERS], 0);
    while index < DITHERS {
        points[index] = vec2(offset(index * 193), offset(index * 145));
        index += 1;
    }
    points
}
