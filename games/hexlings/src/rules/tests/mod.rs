//! Each rule, held against the named numbers or a second scene, so that tuning breaks no test.

mod allocations;
mod bosses;
mod combat;
mod commands;
mod crush;
mod damage;
mod enemies;
mod fast_paths;
mod feats;
mod feeding;
mod files;
mod flight;
mod flood;
mod fog;
mod gifts;
mod invariants;
mod layout;
mod saves;
mod scene;
mod spawning;
mod story;
mod swarm;
mod traps;

use super::cloud::{Body, Hexling, State};
use super::foes::{Act, Foe, Kind, Shot, Stance};
use super::legacy::Feat;
use super::level::{Purpose, Shape};
use super::quest::Stage;
use super::tiles::{Tile, WORLD};
use super::traps::TrapKind;
use super::*;
use alloc::vec::Vec;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::settings::Value;
use scene::MIDDLE;
pub(crate) use scene::Scene;

const SECOND: u32 = TICKS_PER_SECOND;

/// To within a hundredth of what is expected.
#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= expected.abs() / 100.0, "{actual} is not {expected}");
}

fn ticks_in(seconds: f32) -> u32 {
    (seconds / TICK_SECONDS) as u32
}

fn right(distance: f32) -> Vec2 {
    vec2(distance, 0.0)
}

/// Fed, healthy, and in a middle lane.
fn fresh() -> Hexling {
    Hexling::newborn(128)
}

/// It stays where it is put for about four seconds.
fn pinned(hexling: Hexling) -> Hexling {
    Hexling { held: u8::MAX, ..hexling }
}

fn bodies(run: &Run) -> Vec<Body> {
    run.cloud.inspect(|bodies, _| bodies.to_vec())
}

fn hexlings(run: &Run) -> Vec<Hexling> {
    run.cloud.inspect(|_, hexlings| hexlings.to_vec())
}

fn foes(run: &Run) -> Vec<Foe> {
    run.foes.inspect(<[Foe]>::to_vec)
}

fn hash_of(run: &Run) -> u64 {
    let mut hasher = StateHasher::default();
    run.hash(&mut hasher);
    hasher.finish()
}
