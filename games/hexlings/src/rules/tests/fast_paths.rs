//! Each short cut gives what the slow and obvious way does.

use super::*;
use crate::rules::cloud::Conditions;
use crate::rules::tiles::square;

/// Indexes hexlings at rest at `places`.
fn fill(cloud: &mut Cloud, places: &[Vec2], tick: u32) {
    cloud.clear();
    for &position in places {
        cloud.add(Body { position, velocity: Vec2::ZERO }, fresh());
    }
    cloud.index(tick);
}

fn scatter(rng: &mut Rng, count: usize, width: f32) -> Vec<Vec2> {
    let mut place = || MIDDLE + (vec2(rng.unit(), rng.unit()) - 0.5) * width;
    (0..count).map(|_| place()).collect()
}

/// How far each of the hexlings at `places` is moved in a tick, beyond its own flight.
fn pushes(cloud: &mut Cloud, places: &[Vec2], walls: &Walls) -> Vec<Vec2> {
    fill(cloud, places, 0);
    let conditions = Conditions {
        player: Body { position: Vec2::ZERO, velocity: Vec2::ZERO },
        charging: false,
        pace: 1.0,
        appetite: 0.0,
        mending: 0.0,
        fading: 0.0,
        tick: 0,
    };
    cloud.fly(&conditions, walls, &mut Queue::new(0));
    let push = |(body, &from): (&Body, &Vec2)| body.position - from - body.velocity * TICK_SECONDS;
    cloud.inspect(|bodies, _| bodies.iter().zip(places).map(push).collect())
}

#[test]
fn a_search_of_the_cloud_visits_once_each_hexling_that_brute_force_finds() {
    let (mut cloud, mut rng) = (Cloud::new(6000), Rng::stream(0, "test"));
    let clouds =
        [(1, 10.0), (50, 100.0), (50, 7000.0), (6000, 60.0), (6000, 900.0), (6000, 7900.0)];
    for (count, width) in clouds {
        let places = scatter(&mut rng, count, width);
        for radius in [MAX_HEXLING_RADIUS, Scale::new(MAX_HEXLINGS, 0).hexling_radius] {
            cloud.radius = radius;
            fill(&mut cloud, &places, rng.below(1000));
            for _ in 0..150 {
                let reach = *rng.pick(&[0.0, 7.0, 30.0, 100.0, 300.0, 900.0]);
                let center = *rng.pick(&places) + rng.direction() * rng.unit() * (reach + 20.0);
                let key = |place: Vec2| place.to_array().map(f32::to_bits);
                let mut found = Vec::new();
                cloud.each_within(center, reach, |body, _| found.push(key(body.position)));
                let limit = (reach + radius) * (reach + radius);
                let touching = places.iter().filter(|it| it.distance_squared(center) <= limit);
                let mut wanted: Vec<_> = touching.copied().map(key).collect();
                found.sort_unstable();
                wanted.sort_unstable();
                assert!(found == wanted, "{count} over {width}, within {reach}");
            }
        }
    }
}

/// The push of one hexling on another is measured in a cloud of just those two.
#[test]
fn in_an_uncrowded_cloud_each_push_is_the_sum_over_all_pairs() {
    let (walls, mut cloud, mut compared) = (Scene::bare().run.walls, Cloud::new(300), 0);
    let most = Vec2::splat(cloud.radius);
    for seed in 0..20 {
        let places = scatter(&mut Rng::stream(seed, "test"), 300, 110.0 * cloud.radius);
        for (&place, push) in places.iter().zip(pushes(&mut cloud, &places, &walls)) {
            let near =
                places.iter().filter(|&&it| it != place && it.distance(place) < 3.0 * most.x);
            let sum: Vec2 = near.map(|&other| pushes(&mut cloud, &[place, other], &walls)[0]).sum();
            // A hexling meets only its first few neighbours, and is pushed only so far.
            let crowd = places.iter().filter(|it| it.distance(place) < 6.0 * most.x).count();
            if crowd <= 4 && sum.abs().cmplt(most * 0.99).all() {
                assert!(push.distance(sum) < 0.01, "seed {seed}: {push} is not {sum} at {place}");
                compared += u32::from(sum.length() > 0.1);
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_lazy_search_for_routes_answers_as_a_finished_one_in_any_order() {
    let (mut lazy, mut full, mut walls) = (Flow::new(), Flow::new(), Walls::new());
    for seed in 0..12 {
        let (level, mut rng) =
            (Level::story(seed, seed as usize % LEVELS), Rng::stream(seed, "test"));
        walls.build(&level, 3);
        let goal = level.rooms[rng.below(4) as usize].exit;
        full.forget();
        full.lead_to(goal, &walls);
        // There is no route to the lair, and only a finished search can tell.
        assert!(full.route_from(level.rooms[level.last_room()].entrance, &walls).is_none());
        let answer = |flow: &mut Flow, tile| {
            flow.route(tile, &walls).map(|route| (route.distance, route.direction))
        };
        let mut wanted: Vec<_> =
            Tile::all_in(level.bounds).map(|tile| (tile, answer(&mut full, tile))).collect();
        // Nearest first keeps the search as unfinished as it can be.
        wanted.sort_by_key(|(_, route)| route.map_or(u32::MAX, |it| it.0 as u32));
        for _ in 0..2 {
            lazy.forget();
            lazy.lead_to(goal, &walls);
            assert!(wanted.iter().all(|&(tile, route)| answer(&mut lazy, tile) == route));
            rng.shuffle(&mut wanted);
        }
    }
}

#[test]
fn a_route_leads_to_the_goal_from_everywhere_on_this_side_of_the_shut_door() {
    let (mut flow, mut walls) = (Flow::new(), Walls::new());
    for seed in 0..24 {
        let level = Level::story(seed, seed as usize % LEVELS);
        walls.build(&level, 2);
        flow.forget();
        flow.lead_to(level.start(), &walls);
        let open = flood::Flood::seeped(&walls, level.start());
        for tile in Tile::all_in(level.bounds).filter(|&it| walls.is_passable(it)).step_by(7) {
            let mut place = tile.center();
            assert_eq!(flow.route(tile, &walls).is_some(), open.reaches(place));
            for _ in 0..4000 {
                let Some(route) = flow.route_from(place, &walls) else { break };
                if route.distance == 0.0 {
                    break;
                }
                place = walls.slide(place, route.direction * TILE / 8.0, MAX_HEXLING_RADIUS).0;
            }
            let is_home = square(level.start(), 2.0 * TILE).contains(place);
            assert_eq!(is_home, open.reaches(place), "seed {seed}: {tile:?} stuck at {place}");
        }
    }
}

/// In the widest hall, whose pillars are far from any other wall.
#[test]
fn a_ray_stops_at_the_first_wall_that_small_steps_meet() {
    let (mut walls, mut rng, mut stopped) = (Walls::new(), Rng::stream(0, "test"), 0);
    let hall = Level::hall(0, Scale::of_swarm(MAX_HEXLINGS).orbit_radius);
    walls.build(&hall, 0);
    for from in scatter(&mut rng, 3000, hall.rooms[0].outline.apothem) {
        let (way, length) = (rng.direction(), rng.between(0.0, 1500.0));
        let reached = walls.ray(from, way, length);
        let clearance = |distance: f32| walls.clearance(from + way * distance);
        if clearance(0.0) > 1.0 {
            // It may shave a corner on the way.
            assert!((0..reached as u32).step_by(4).all(|it| clearance(it as f32) > -4.0));
            assert!(clearance(reached) > 0.0);
            assert!(reached == length || clearance(reached) < TILE);
            stopped += u32::from(reached < length);
        }
    }
    assert!(stopped > 100, "{stopped}");
}

#[test]
fn the_nearest_enemy_is_the_one_that_brute_force_finds() {
    let (mut scene, mut rng) = (Scene::bare(), Rng::stream(0, "test"));
    for place in scatter(&mut rng, 60, 3000.0) {
        scene.put_foe(*rng.pick(Kind::ALL), place - MIDDLE, Stance::Resting, 9);
    }
    let before = foes(&scene.run);
    scene.pass(1);
    for point in scatter(&mut rng, 500, 3000.0) {
        let gap = |foe: &&Foe| foe.position.distance(point) - foe.radius();
        let near = before.iter().filter(|foe| gap(foe) < LURE_RANGE);
        let wanted = near.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|foe| foe.position);
        assert_eq!(scene.run.foes.nearest(point, LURE_RANGE), wanted);
    }
}
