//! How the player and the cloud move.

use super::*;

const CLOUD: u32 = 40;

fn charging(orders: &[Command]) -> Scene {
    let mut scene = Scene::bare().with_cloud(CLOUD);
    orders.iter().chain(&[Command::Charge]).for_each(|&command| scene.give(command));
    scene
}

fn middle_of(scene: &Scene) -> Vec2 {
    scene.offsets().iter().sum::<Vec2>() / CLOUD as f32
}

#[test]
fn the_player_is_no_faster_on_a_diagonal_and_slower_while_spinning() {
    let speed = |orders: &[Command]| {
        let mut scene = Scene::bare();
        orders.iter().for_each(|&command| scene.give(command));
        scene.pass(2 * SECOND);
        scene.run.player.velocity.length()
    };
    assert_near(speed(&[Command::Steer(127, 0)]), PLAYER_SPEED);
    assert_near(speed(&[Command::Steer(-128, -128)]), PLAYER_SPEED);
    assert_near(speed(&[Command::Steer(0, 64)]), PLAYER_SPEED * 64.0 / 127.0);
    let spinning = speed(&[Command::Steer(127, 0), Command::Spawn(true)]);
    assert_near(spinning, PLAYER_SPEED * SPINNING_PACE);
}

#[test]
fn charge_and_recall_take_hold_at_once_and_recalled_hexlings_settle_into_orbit() {
    let mut scene = Scene::bare().with_cloud(CLOUD);
    assert!(scene.all_are(State::Orbit));
    scene.give(Command::Charge);
    scene.pass(1);
    assert!(scene.all_are(State::Charge));
    scene.pass(2 * SECOND);
    for (command, state) in [(Command::Recall, State::Recall), (Command::Charge, State::Charge)] {
        scene.give(command);
        scene.pass(1);
        assert!(scene.all_are(state));
    }
    scene.give(Command::Recall);
    scene.until(5 * SECOND, |scene| scene.all_are(State::Orbit));
}

#[test]
fn only_a_change_of_order_flips_the_player() {
    let mut scene = Scene::bare();
    for command in [Command::Recall, Command::Charge, Command::Charge, Command::Recall] {
        scene.give(command);
    }
    assert_eq!(scene.log, [true, false].map(|charging| Event::Flipped { charging }));
}

#[test]
fn an_orbiting_cloud_circles_the_player_and_follows_it() {
    let mut scene = Scene::bare().with_cloud(CLOUD);
    let swirl = |body: &Body| (body.position - MIDDLE).perp_dot(body.velocity).signum();
    assert!(bodies(&scene.run).iter().map(swirl).sum::<f32>().abs() > 0.9 * CLOUD as f32);
    scene.give(Command::Steer(127, 0));
    scene.pass(5 * SECOND);
    assert!(scene.farthest() < 2.0 * scene.run.cloud.orbit_radius() + TILE);
}

#[test]
fn a_charge_with_no_aim_spreads_to_every_side() {
    let mut scene = charging(&[Command::Aim(300, 0), Command::Spread]);
    scene.pass(SECOND);
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert!(scene.offsets().iter().any(|offset| offset.dot(side) > scene.run.leash() / 3.0));
    }
}

#[test]
fn an_aimed_charge_gathers_where_it_is_aimed() {
    for aim in [vec2(0.7, 0.0), vec2(-0.4, -0.5)].map(|it| it * Scene::bare().run.leash()) {
        let mut scene = charging(&[Command::aim(aim)]);
        scene.pass(3 * SECOND);
        assert!(middle_of(&scene).distance(aim) < aim.length() / 2.0);
    }
}

#[test]
fn a_bent_charge_curves_clockwise_or_the_other_way() {
    let [anticlockwise, straight, clockwise] = [-100, 0, 1].map(|way| {
        let mut scene = charging(&[Command::Aim(i16::MAX, 0), Command::Bend(way)]);
        scene.pass(SECOND * 3 / 4);
        middle_of(&scene).y
    });
    // Down the screen is clockwise from the right.
    assert!(anticlockwise + TILE < straight && straight + TILE < clockwise);
}

#[test]
fn a_charge_goes_to_the_end_of_the_leash_and_little_further() {
    for order in [Command::Spread, Command::Aim(i16::MAX, i16::MIN)] {
        let mut scene = charging(&[order]);
        let reached = (0..8 * SECOND).fold(0.0, |most: f32, _| {
            scene.pass(1);
            most.max(scene.farthest())
        });
        let share = reached / scene.run.leash();
        assert!((0.85..1.5).contains(&share), "{order:?}: {share}");
    }
}

#[test]
fn hexlings_scatter_out_of_the_players_way() {
    // It is bound straight through the player, so that only scattering can hold it back.
    let speed_from = |distance: f32| {
        let mut scene = Scene::bare();
        scene.put(right(distance), fresh());
        scene.give(Command::Aim(-400, 0));
        scene.give(Command::Charge);
        scene.pass(1);
        scene.body().velocity.x
    };
    let pushed = speed_from(SCATTER_RADIUS - 1.0) - speed_from(SCATTER_RADIUS + 1.0);
    assert!(pushed > SCATTER_PUSH / 2.0, "{pushed}");
}

#[test]
fn hexlings_that_overlap_push_each_other_apart_and_others_do_not() {
    let parting = |radii: f32| {
        let mut scene = Scene::bare();
        let gap = radii * scene.run.cloud.radius;
        [300.0, 300.0 + gap].into_iter().for_each(|x| scene.put(right(x), pinned(fresh())));
        scene.pass(SECOND);
        scene.offsets()[0].distance(scene.offsets()[1]) / scene.run.cloud.radius
    };
    assert!(parting(0.5) > 1.9);
    assert_near(parting(2.5), 2.5);
}

#[test]
fn a_charge_is_drawn_aside_by_an_enemy_nearby() {
    let mut scene = Scene::bare();
    scene.put(right(100.0), fresh());
    scene.put_foe(Kind::Hive, vec2(100.0, LURE_RANGE * 0.8), Stance::Resting, u16::MAX);
    scene.give(Command::Charge);
    scene.until(3 * SECOND, |scene| scene.foe().health < scene.foe().max_health);
}

#[test]
fn most_of_a_small_cloud_keeps_circling_hard_by_a_corner() {
    let mut circled = 0;
    for seed in 0..8 {
        let mut scene = Scene::story(seed, 0);
        scene.open_doors(1);
        let door = scene.run.level.doors[0];
        let aside = door.along.perp() * (door.half_width - TILE - 25.0);
        scene.run.player.position = door.center - door.along * DOOR_RECESS + aside;
        scene.hatch(12);
        scene.pass(ticks_in(5.0));
        // A hexling that goes round is soon seen on the far side of the player.
        let (start, mut has_crossed) = (scene.offsets(), [false; 12]);
        for _ in 0..ticks_in(4.0) {
            scene.pass(1);
            for (index, offset) in scene.offsets().into_iter().enumerate() {
                has_crossed[index] |= offset.normalize().dot(start[index].normalize()) < -0.8;
            }
        }
        circled += has_crossed.into_iter().filter(|&it| it).count();
    }
    assert!(circled >= 8 * 12 * 2 / 3, "only {circled}");
}

#[test]
fn an_aim_into_rock_leads_to_the_last_open_ground_that_way() {
    let mut scene = Scene::story(0, 0);
    scene.open_doors(1);
    let (start, bend) = (scene.run.level.rooms[0].exit, scene.run.level.bend_before(1));
    let side = (bend - start).normalize().perp();
    scene.run.player.position = start + side * 120.0;
    let beside_the_corridor = start.lerp(bend, 0.7) + side * 85.0;
    assert!(scene.run.walls.clearance(beside_the_corridor) < 0.0);
    scene.give(Command::aim(beside_the_corridor - scene.run.player.position));
    scene.give(Command::Charge);
    scene.pass(1);
    let aimed_at = scene.run.aimed_at.unwrap();
    assert!(scene.run.walls.clearance(aimed_at) > 0.0);
    assert!(aimed_at.distance(beside_the_corridor) < 3.0 * TILE, "{aimed_at}");
}
