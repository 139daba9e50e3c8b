//! Rocks and ruins, and getting round them.

use super::*;
use pentacade_core::math::TAU;

#[test]
fn every_field_has_rocks_ruins_and_a_shrine_with_room_for_a_boss_between_and_beside_them() {
    for (seed, size) in (0..20).zip([1000, 1200, 2000, 3000, 4000].into_iter().cycle()) {
        let arena = Stage::game(seed, &conquest(&[("arena_size", number(size))])).arena;
        let obstacles = obstacles(&arena);
        for kind in [ObstacleKind::Rock, ObstacleKind::Wall] {
            assert!(
                obstacles.iter().any(|it| it.kind == kind) && arena.field.shrines().count() > 0
            );
        }
        for (index, obstacle) in obstacles.iter().enumerate() {
            let mut wide = obstacle.shape;
            wide.radius += 2.0 * 56.0;
            assert!(obstacles[..index].iter().all(|other| !other.shape.overlaps(wide)));
            let open = arena.config.bounds().inset(wide.radius);
            assert!(open.contains(wide.from) && open.contains(wide.to));
        }
    }
}

#[test]
fn an_obstacle_stops_the_player_and_holds_no_pickup() {
    let mut stage = Stage::game(0, &conquest(&[]));
    let obstacles = obstacles(&stage.arena);
    for obstacle in &obstacles {
        stage.arena.drop_orbs(obstacle.shape.center() + vec2(0.0, 95.0), 90);
    }
    stage.run(30);
    assert!(
        pickups(&stage.arena)
            .iter()
            .all(|it| obstacles.iter().all(|stone| !stone.shape.touches(it.position, 20.0)))
    );

    let mut stage = Stage::empty(0, &conquest(&[]));
    let tower = obstacles.iter().find(|it| it.kind == ObstacleKind::Tower).unwrap().shape.from;
    stage.shift(PLAYER, tower - vec2(120.0, 0.0));
    stage.steer(Vec2::X);
    stage.run(60);
    assert_near(stage.warrior(PLAYER).position.distance(tower), 68.0 + 20.0 + 0.01);
}

/// Dead centre behind a wall, a walker has no better side to choose, and is most likely to dither.
#[test]
fn a_rival_of_any_size_reaches_a_dot_behind_any_obstacle_from_any_side() {
    let mut stage = Stage::empty(0, &conquest(&[("size_growth_percent", number(25))]));
    stage.arena.conquest.boss_clock = u32::MAX;
    stage.part::<Health>(PLAYER).protection = u32::MAX;
    stage.shift(PLAYER, vec2(20.0, 20.0));
    for Obstacle { shape, .. } in obstacles(&stage.arena) {
        let axis = (shape.to - shape.from).normalize_or(Vec2::X);
        for (turn, era) in (0..16).flat_map(|turn| [(turn, 0), (turn, 5)]) {
            let way = axis.rotate(Vec2::from_angle(turn as f32 * TAU / 16.0));
            stage.arena.field.shrines_mut().for_each(|shrine| shrine.wait = 1200);
            stage.put(TIMID, era, shape.center() - way * 30.0);
            stage.put_dot(stage.arena.field.confine(shape.center() + way * 30.0, 24.0));
            let xp = stage.warrior(TIMID).xp;
            let arrived = (0..200).any(|_| {
                stage.run(1);
                stage.warrior(TIMID).xp > xp
            });
            assert!(arrived, "{:?} did not get round {shape:?} toward {way}", stage.warrior(TIMID));
            stage.arena.returning_dots.clear();
            stage.arena.config.dots = 0;
        }
    }
}

/// The longest that any rival of `stage` keeps walking without getting 40 away from a spot at which
/// it touches an obstacle.
fn longest_stall(mut stage: Stage, ticks: u32) -> u32 {
    let obstacles = obstacles(&stage.arena);
    let mut stalls = alloc::vec![None::<(Vec2, u32)>; stage.arena.contenders().into()];
    let mut longest = 0;
    for tick in 0..ticks {
        stage.run(1);
        for slot in stage.arena.config.rival_slots() {
            let walker = stage
                .arena
                .parts::<(&Place, &Motion, &Build)>(slot)
                .filter(|it| it.1.stride != Vec2::ZERO);
            let stall = &mut stalls[usize::from(slot)];
            *stall = walker.and_then(|(&Place { position, .. }, _, build)| {
                let touching =
                    || obstacles.iter().any(|it| it.shape.touches(position, build.radius + 8.0));
                let stalled = stall.filter(|(spot, _)| spot.distance(position) < 40.0);
                stalled.or_else(|| (tick % 4 == 0 && touching()).then_some((position, tick)))
            });
            longest = longest.max(stall.map_or(0, |(_, since)| tick - since));
        }
    }
    longest
}

/// `ERA_SEEDS=100 cargo test -p pentacade-era stuck -- --nocapture` tries more, and prints the figure.
#[test]
fn no_rival_is_stuck_on_an_obstacle_in_a_crowded_game() {
    let game = |seed| Stage::game(seed, &conquest(&[("rivals", number(40))]));
    let longest = (0..seeds(4)).map(|seed| longest_stall(game(seed), 7200)).max().unwrap();
    std::println!("the longest stall was {longest} ticks");
    assert!((1..360).contains(&longest), "{longest}");
}
