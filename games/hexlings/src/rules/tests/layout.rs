//! No seed is unwinnable by layout, and none has a way round a door.

use super::flood::Flood;
use super::*;
use pentacade_core::math::Rect;

const SEEDS: u64 = 1000;

/// With every door open.
fn assert_connected(level: &Level, walls: &Walls, name: (u64, usize)) {
    let flood = Flood::walked(walls, level.start());
    let lair = level.rooms[level.last_room()];
    let portal = lair.outline.center.lerp(lair.entrance, -PORTAL_PLACE);
    let places = (level.rooms.iter().flat_map(|room| [room.entrance, room.exit]))
        .chain(level.food.iter().map(|food| food.position))
        .chain([portal, lair.outline.center]);
    for place in places {
        assert!(walls.clearance(place) > PLAYER_RADIUS && flood.reaches(place), "{name:?}");
    }
    // No pocket in which an enemy could appear.
    let mut roomy = Tile::all_in(level.bounds).filter(|&tile| walls.corners(tile)[0] > TILE);
    assert!(roomy.all(|tile| flood.reaches(tile.corner())), "{name:?}");
    for room in &level.rooms {
        assert!(room.holds(room.entrance) && room.holds(room.exit), "{name:?}");
        assert!(level.food.iter().any(|food| room.holds(food.position)), "{name:?}");
    }
    assert!(
        level.traps.iter().all(|it| it.position.distance(level.start()) > it.radius),
        "{name:?}"
    );
    // Steps between tiles wrap round the world, so sight must never reach its edge.
    let margin = MAX_SIGHT_TILES as f32 * TILE;
    let Rect { min, max } = level.bounds;
    assert!(min.min_element() > margin && max.max_element() < WORLD - margin, "{name:?}");
}

/// With every door shut.
fn assert_sealed(level: &Level, walls: &Walls, name: (u64, usize)) {
    let (way, larders) = level.rooms.split_at(level.last_room() + 1);
    let mut larders_reached = 0;
    for (index, room) in way.iter().enumerate() {
        let flood = Flood::seeped(walls, room.entrance);
        let reached = (0..way.len()).filter(|&other| flood.reaches(way[other].entrance));
        assert!(reached.eq([index]), "{name:?}");
        // So each door joins its own two rooms, and opening it leads nowhere else.
        for (number, door) in level.doors.iter().enumerate() {
            let [before, behind] = [-1.0, 1.0].map(|side| {
                flood.reaches(door.center + door.along * side * (door.half_length + TILE))
            });
            assert_eq!((before, behind), (number == index, number + 1 == index), "{name:?}");
        }
        assert!(walls.clearance(room.exit) > PLAYER_RADIUS && flood.reaches(room.exit), "{name:?}");
        larders_reached += larders.iter().filter(|larder| flood.reaches(larder.entrance)).count();
    }
    assert_eq!(larders_reached, larders.len(), "{name:?}");
}

#[test]
fn every_level_is_four_rooms_or_more_and_a_lair_joined_only_by_their_doors() {
    let mut walls = Walls::new();
    for name @ (seed, index) in (0..SEEDS).flat_map(|seed| (0..LEVELS).map(move |it| (seed, it))) {
        let level = Level::story(seed, index);
        let lair = level.rooms[level.last_room()];
        assert!(level.last_room() >= 4 && lair.purpose == Purpose::Lair, "{name:?}");
        walls.build(&level, level.doors.len());
        assert_connected(&level, &walls, name);
        let boss = breed(LEVEL_PLANS[index].boss);
        assert!(walls.clearance(lair.outline.center) > boss.radius, "{name:?}");
        walls.build(&level, 0);
        assert_sealed(&level, &walls, name);
    }
}

#[test]
fn every_hall_is_connected_whatever_the_size_of_the_swarm() {
    let mut walls = Walls::new();
    for (seed, size) in (0..SEEDS).zip([60, 1000, 5000, 20_000, MAX_HEXLINGS].into_iter().cycle()) {
        let level = Level::hall(seed, Scale::of_swarm(size).orbit_radius);
        walls.build(&level, 0);
        assert_connected(&level, &walls, (seed, size as usize));
    }
}

#[test]
fn a_layout_follows_from_its_seed() {
    let lair = |seed| Level::story(seed, 0).rooms.last().unwrap().outline.center;
    assert!(lair(1) == lair(1) && lair(1) != lair(2));
}
