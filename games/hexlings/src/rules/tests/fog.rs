//! What is seen, held against plain ray casting.

use super::flood::Flood;
use super::*;
use crate::rules::tiles::square;

/// The least clearance on the line between two points, in small even steps.
fn tightest(walls: &Walls, from: Vec2, to: Vec2) -> f32 {
    (0..=64).map(|step| walls.clearance(from.lerp(to, step as f32 / 64.0))).fold(f32::MAX, f32::min)
}

#[test]
fn an_eye_lights_the_floor_that_plain_rays_reach_and_no_other() {
    let (mut sight, mut walls, mut shadowed) = (Sight::new(), Walls::new(), 0);
    for seed in 0..3 {
        let level = Level::story(seed, seed as usize);
        walls.build(&level, 2);
        sight.forget_views();
        for eye in Tile::all_in(level.bounds).filter(|&it| walls.is_passable(it)).step_by(17) {
            let range = [HEXLING_SIGHT_TILES, PLAYER_SIGHT_TILES][usize::from(eye.place()[0] % 2)];
            sight.look([(eye, range)].into_iter(), &walls);
            let around = Tile::all_in(square(eye.center(), (range + 2) as f32 * TILE));
            for tile in around.filter(|&it| walls.is_passable(it)) {
                let tiles = tile.center().distance(eye.center()) / TILE;
                let gap = tightest(&walls, eye.center(), tile.center());
                // A ray that grazes a wall may go either way, and the eye's neighbours need none.
                if tiles >= range as f32 + 1.0 || gap < -3.0 && tiles > 1.5 {
                    assert!(!sight.lit.has(tile), "seed {seed}: {eye:?} sees {tile:?}");
                    shadowed += u32::from(tiles <= range as f32);
                } else if tiles <= range as f32 && gap > 1.0 {
                    assert!(sight.lit.has(tile), "seed {seed}: {eye:?} misses {tile:?}");
                }
            }
        }
    }
    assert!(shadowed > 100, "{shadowed}");
}

#[test]
fn nothing_is_seen_behind_a_shut_door_even_by_hexlings_that_touch_it() {
    for seed in 0..30 {
        let mut scene = Scene::in_room(seed, seed as usize % LEVELS, 1, 0);
        let (door, run) = (scene.run.level.doors[1], &mut scene.run);
        let open = Flood::seeped(&run.walls, run.level.start());
        run.player.position = run.level.rooms[1].exit;
        run.grant(Gift::FarSight);
        for across in -150..150 {
            let mut position = run.player.position + door.along.perp() * across as f32 / 3.0;
            for _ in 0..50 {
                position = run.walls.slide(position, door.along * 5.0, run.cloud.radius).0;
            }
            run.cloud.add(Body { position, velocity: Vec2::ZERO }, fresh());
        }
        for tick in 0..20 {
            run.record.ticks = tick * 13;
            run.look_around();
        }
        let behind = Tile::all_in(square(door.center, 8.0 * TILE))
            .filter(|&tile| run.walls.is_passable(tile) && !open.reaches(tile.center()));
        let behind: Vec<_> = behind.collect();
        assert!(!behind.iter().any(|&tile| run.sight.explored.has(tile)), "seed {seed}");
        scene.open_doors(1);
        scene.run.look_around();
        assert!(behind.iter().any(|&tile| scene.run.sight.lit.has(tile)), "seed {seed}");
    }
}

#[test]
fn every_hexling_lifts_the_fog_where_it_is_even_against_a_wall() {
    let (mut scene, mut rng) = (Scene::in_room(0, 1, 2, 0), Rng::stream(0, "test"));
    let run = &mut scene.run;
    run.player.position = run.level.start();
    for tick in 0..3000 {
        let (from, way) = (run.level.rooms[2].exit, rng.direction());
        let reach = run.walls.ray(from, way, WORLD) - run.cloud.radius;
        let position = from + way * reach * if tick % 2 == 0 { 1.0 } else { rng.unit() };
        run.cloud.clear();
        run.cloud.add(Body { position, velocity: Vec2::ZERO }, fresh());
        run.record.ticks = tick;
        run.look_around();
        // Its own tile can be mostly wall.
        let floor = run.walls.open_near(Tile::at(position));
        assert!(run.sight.sees(position) || run.sight.lit.has(floor), "{position}");
    }
}

#[test]
fn the_fog_closes_again_but_the_place_is_remembered() {
    let mut scene = Scene::bare();
    scene.pass(1);
    assert!(scene.run.sight.sees(MIDDLE));
    scene.visit(MIDDLE + right(1000.0));
    assert!(!scene.run.sight.sees(MIDDLE) && scene.run.sight.explored.has(Tile::at(MIDDLE)));
    assert!(!scene.run.sight.explored.has(Tile::at(MIDDLE + right(500.0))));
}

#[test]
fn an_enemy_is_hidden_until_a_hexling_comes_near() {
    let mut scene = Scene::bare();
    scene.put_foe(Kind::Spire, right(1000.0), Stance::Idle, 0);
    scene.pass(1);
    assert!(!scene.run.can_see(&scene.foe()));
    scene.put(right(1000.0 - 2.0 * TILE), fresh());
    scene.until(1, |scene| scene.run.can_see(&scene.foe()));
}
