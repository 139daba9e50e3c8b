//! Full arenas: appearing in them, and staying apart.

use super::invariants::check;
use super::*;

/// The least room that the player and that any rival has on appearing, from centre to nearest
/// edge. Neither is hurt for three seconds, nor starts in a stone.
fn least_room(mut stage: Stage, ticks: u32) -> [f32; 2] {
    let obstacles = obstacles(&stage.arena);
    let (mut least, mut born) = ([f32::INFINITY; 2], alloc::vec![None; SLOTS]);
    for tick in 0..ticks {
        stage.log.clear();
        stage.run(1);
        // The player is struck down now and then, to come back to the crowd.
        if tick % 200 == 199 {
            stage.arena.remove_warrior(PLAYER, Presence::Absent);
            stage.arena.heroes[0].fall =
                Some(Fall { at: MIDDLE, tick, killer: RIVAL, killer_era: 0 });
            stage.arena.settle();
            stage.give(Command::Respawn).unwrap();
        }
        for &(tick, event) in &stage.log {
            match event {
                Event::Spawned { slot, at } => {
                    let others = stage
                        .warriors()
                        .into_iter()
                        .chain(stage.arena.boss().map(|boss| boss.body));
                    let gaps = others
                        .filter(|it| it.slot != slot)
                        .map(|it| it.position.distance(at) - it.radius);
                    let least = &mut least[usize::from(slot != PLAYER)];
                    (*least, born[usize::from(slot)]) = (gaps.fold(*least, f32::min), Some(tick));
                    assert!(obstacles.iter().all(|it| !it.shape.touches(at, 50.0)));
                }
                Event::Hit { victim, .. } => {
                    assert!(born[usize::from(victim)].is_none_or(|born| tick >= born + 180))
                }
                _ => {}
            }
        }
    }
    least
}

/// `ERA_SEEDS=100 cargo test -p pentacade-era newcomers -- --nocapture` prints the figures.
#[test]
fn newcomers_to_a_crowded_arena_are_safe() {
    let forty = ("rivals", number(40));
    // Out of range of an energy blade, or of a longsword, or at least touching nobody.
    let arenas = [
        (conquest(core::slice::from_ref(&forty)), [230.0, 230.0]),
        ([("mode", word("horde")), ("rivals", number(100))].into(), [128.0, 20.0]),
        (conquest(&[forty, ("arena_size", number(1000))]), [50.0, 20.0]),
    ];
    for (changes, wanted) in arenas {
        let rooms = (0..seeds(20)).map(|seed| least_room(Stage::game(seed, &changes), 1200));
        let least = rooms.fold([f32::INFINITY; 2], |a, b| [a[0].min(b[0]), a[1].min(b[1])]);
        std::println!("{changes:?}: the player had {:.0}, and a rival {:.0}", least[0], least[1]);
        assert!(
            least[0] > wanted[0] && least[1] > wanted[1] && least[1].is_finite(),
            "{changes:?}: {least:?}"
        );
    }
}

#[test]
fn forty_giants_and_a_boss_come_apart_from_a_single_spot_within_five_ticks() {
    let giants = conquest(&[
        ("rivals", number(40)),
        ("size_growth_percent", number(25)),
        ("arena_size", number(1000)),
    ]);
    for (seed, spot) in
        (0..12).zip([Vec2::ZERO, vec2(0.0, 500.0), vec2(500.0, 500.0)].into_iter().cycle())
    {
        let mut stage = Stage::game(seed, &giants);
        stage.arena.place_boss(BossKind::Colossus, spot);
        for slot in 0..41 {
            stage.set_xp(slot, 2200);
            *stage.part(slot) = Place::at(spot);
        }
        (0..5).for_each(|_| stage.arena.settle());
        check(&stage);
    }
}

#[test]
fn a_horde_of_5000_has_as_much_room_and_as_many_dots_each_as_one_of_100_and_no_overlaps() {
    let horde = |rivals| Stage::game(0, &[("mode", word("horde")), ("rivals", number(rivals))]);
    let (small, mut large) = (horde(100), horde(5000));
    assert!((large.arena.size() / small.arena.size() - 7.07).abs() < 0.01);
    assert_eq!((large.warriors().len(), large.dots().len()), (5001, 50 * small.dots().len()));
    // Until well after everyone's protection has ended. No event is dropped on the way.
    large.run(330);
    assert!(large.warriors().len() < 5001);
    check(&large);
}

#[test]
fn those_near_a_point_are_those_that_a_search_of_all_finds() {
    let mut stage = Stage::game(1, &[("mode", word("horde")), ("rivals", number(300))]);
    stage.run(400);
    let mut near = Vec::new();
    stage.arena.each_warrior_near(MIDDLE, 700.0, |warrior| near.push(warrior));
    let mut all = stage.warriors();
    all.retain(|it| it.position.distance(MIDDLE) <= 700.0 + it.radius);
    [&mut near, &mut all].into_iter().for_each(|list| list.sort_by_key(|it| it.slot));
    assert!(near == all && near.len() > 10);
}

#[test]
fn only_in_a_horde_does_a_kill_give_the_player_a_fifth_of_their_health() {
    for (mode, health) in [("conquest", 50.0), ("horde", 70.0)] {
        let mut stage = Stage::lists_with(0, &[("mode", word(mode))]);
        stage.wound(PLAYER, 0.5);
        stage.dummy(RIVAL, 0, vec2(80.0, 0.0));
        stage.slay(RIVAL);
        assert_near(stage.warrior(PLAYER).health, health);
    }
}

/// Spread evenly, a horde would put about nine within reach over the ten games.
#[test]
fn a_horde_gives_room_to_a_player_who_has_just_appeared() {
    let within_reach = |seed| {
        let mut stage = Stage::game(seed, &[("mode", word("horde")), ("rivals", number(100))]);
        stage.run(599);
        let player = stage.warrior(PLAYER).position;
        stage.warriors().iter().filter(|it| it.position.distance(player) < 100.0).count() - 1
    };
    assert!((0..10).map(within_reach).sum::<usize>() <= 3);
}
