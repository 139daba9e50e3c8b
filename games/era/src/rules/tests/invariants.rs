//! What holds after any commands, under any settings, through any edits.

use super::*;
use core::array;

/// A setting and a legal value for it, more often than not an extreme one.
pub(super) fn random_edit(rng: &mut Rng, mode: Mode) -> (&'static str, Value) {
    let [rivals, size, dots] = match mode {
        Mode::Classic => [(1, 10), (1000, 3000), (10, 50)],
        Mode::Conquest => [(10, 40), (1000, 4000), (10, 200)],
        Mode::Horde => [(100, 300), (1000, 20_000), (10, 50)],
    };
    let choice = rng.below(11);
    let mut within = |least: u32, most: u32| match rng.below(3) {
        0 => least,
        1 => most,
        _ => least + rng.below(most - least + 1),
    };
    let mut multipliers = || list([(); 7].map(|()| f64::from(within(5, 50)) / 10.0));
    match choice {
        0 => ("health_multipliers", multipliers()),
        1 => ("damage_multipliers", multipliers()),
        2 => ("rivals", number(within(rivals.0, rivals.1))),
        3 => {
            let word = ["passive", "balanced", "aggressive"][within(0, 2) as usize];
            ("aggression", Value::Text(word.into()))
        }
        4 => ("dot_spawn_rate", number(f64::from(within(1, 16)) / 4.0)),
        5 => ("dot_value", number(within(1, 100))),
        6 => ("xp_drop_percent", number(within(0, 100))),
        7 => {
            let gap = within(1, 1000);
            ("thresholds", list(array::from_fn::<_, 6, _>(|era| (era as u32 + 1) * gap)))
        }
        8 => ("size_growth_percent", number(within(0, 25))),
        9 => ("arena_size", number(within(size.0, size.1))),
        _ => ("dots", number(within(dots.0, dots.1))),
    }
}

/// The XP that warriors and orbs hold.
fn xp_in_play(stage: &Stage) -> u32 {
    let held: u32 = stage.warriors().iter().map(|warrior| warrior.xp).sum();
    held + stage.orbs().iter().map(|orb| orb.xp).sum::<u32>()
}

pub(super) fn check(stage: &Stage) {
    check_arena(&stage.arena, &stage.settings);
}

pub(super) fn check_arena(arena: &Arena, settings: &Settings) {
    let (size, mut warriors) = (arena.size(), warriors(arena));
    assert!(warriors.len() <= (settings.whole("rivals") + settings.whole("players")) as usize);
    for warrior in &warriors {
        assert_eq!(warrior.era, (1..7).filter(|&era| arena.threshold(era) <= warrior.xp).count());
    }
    warriors.extend(arena.boss().map(|boss| boss.body));
    let obstacles = obstacles(arena);
    let inside = |at: Vec2, radius| at.min_element() >= radius && at.max_element() <= size - radius;
    for (index, a) in warriors.iter().enumerate() {
        assert!(inside(a.position, a.radius) && a.facing.is_finite(), "{a:?}");
        assert!(a.health > 0.0 && a.health <= a.max_health, "{a:?}");
        assert!(
            obstacles.iter().all(|it| !it.shape.touches(a.position, a.radius)),
            "{a:?} is in a stone"
        );
        for b in &warriors[..index] {
            assert!(a.position.distance(b.position) >= a.radius + b.radius, "{a:?} in {b:?}");
        }
    }
    let (orbs, dots): (Vec<_>, Vec<_>) = pickups(arena).into_iter().partition(|it| it.dropped);
    assert!(dots.iter().chain(&orbs).all(|pickup| inside(pickup.position, 4.0) && pickup.xp > 0));
    assert!(dots.len() <= arena.config.dots as usize && orbs.len() <= arena.config.scale().orbs);
    assert_eq!(arena.warriors.len(), warriors.len());
    assert_eq!(arena.pickups.len(), dots.len() + orbs.len());
    // Hashing rejects NaN anywhere in the state.
    arena.hash(&mut StateHasher::default());
}

/// Runs a tick, and checks that XP came only from dots and bosses, and went only with deaths.
fn audited_tick(stage: &mut Stage) {
    let mut expected = xp_in_play(stage);
    let percent = stage.settings.whole("xp_drop_percent") as u32;
    stage.log.clear();
    stage.run(1);
    for &(_, event) in &stage.log {
        match event {
            Event::Collected { xp, dropped: false, .. } => expected += xp,
            Event::Died { victim, .. } if BossKind::in_slot(victim.slot).is_some() => {
                expected += victim.xp * percent / 100;
            }
            Event::Died { victim, .. } => expected -= victim.xp - victim.xp * percent / 100,
            _ => {}
        }
    }
    assert_eq!(xp_in_play(stage), expected);
}

fn meddle(mut stage: Stage, ticks: u32) {
    let mut rng = Rng::stream(stage.arena.seed, "test");
    // The first boss comes at once.
    stage.arena.conquest.boss_clock = 1;
    for _ in 0..ticks {
        if rng.chance(0.02) {
            let (key, value) = random_edit(&mut rng, stage.arena.mode());
            stage.edit(key, value);
            check(&stage);
        }
        if rng.chance(0.1) {
            let steer = Command::Steer { x: rng.bits() as i8, y: rng.bits() as i8 };
            let (seat, command) = (Seat(rng.below(3) as u8), *rng.pick(&[steer, Command::Respawn]));
            let _ = stage.act(|arena, events| arena.apply(seat, command, events));
            check(&stage);
        }
        audited_tick(&mut stage);
        check(&stage);
    }
}

#[test]
fn random_commands_and_edits_break_nothing() {
    (0..16).for_each(|seed| meddle(Stage::game(seed, &[]), 4000));
}

#[test]
fn nor_do_they_in_conquest_or_a_horde() {
    for seed in 0..8 {
        meddle(
            Stage::game(
                seed,
                &[("mode", word("conquest")), ("players", number(1 + seed as u8 % 2))],
            ),
            3000,
        );
    }
    meddle(Stage::game(0, &[("mode", word("horde")), ("rivals", number(100))]), 800);
}

#[test]
fn the_largest_crowd_comes_apart_from_a_single_spot() {
    let giants = [("rivals", number(10)), ("size_growth_percent", number(25))];
    for seed in 0..100 {
        for spot in [Vec2::ZERO, vec2(0.0, 1000.0), MIDDLE] {
            let mut stage = Stage::game(seed, &giants);
            for slot in 0..11 {
                stage.set_xp(slot, 2200);
                *stage.part(slot) = Place::at(spot);
            }
            stage.arena.settle();
            check(&stage);
        }
    }
}
