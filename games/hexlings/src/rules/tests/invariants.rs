//! What holds in every state, whatever the commands.

use super::files::{Field, fields_of};
use super::flood::Flood;
use super::*;
use pentacade_core::session::{Session, Simulation};

/// What holds even after a damaged save.
pub fn check_numbers(run: &Run) {
    let is_finite = |field: &Field| !matches!(field, Field::Float(it) if !it.is_finite());
    assert!(fields_of(run).iter().all(is_finite));
    assert!(run.foes.count() <= MAX_FOES && run.foes.shots.len() <= MAX_SHOTS);
    assert!((0.0..=run.max_health()).contains(&run.player.health));
    assert!((0.0..=run.larder_size()).contains(&run.player.larder));
    assert!(places(run).all(|place| run.walls.clearance(place) > 0.0));
    let is_share = |share: f32| (0.0..=1.0).contains(&share);
    assert!(hexlings(run).iter().all(|it| is_share(it.health) && is_share(it.hunger)));
    assert!(run.level.food.iter().all(|food| is_share(food.stock)));
}

pub fn check(run: &Run) {
    check_numbers(run);
    assert!(run.cloud.count() <= run.limit() && run.cloud.count() <= run.record.peak);
    assert!(foes(run).iter().all(Foe::is_sound));
    assert_eq!(run.player.health == 0.0, run.quest.ending.is_some_and(|it| !it.is_won));
    // An enemy or a sigil that was cut off would leave the room unfinished for ever.
    let open = Flood::seeped(&run.walls, run.level.start());
    assert!(places(run).all(|place| open.reaches(place)));
}

fn places(run: &Run) -> impl Iterator<Item = Vec2> {
    (bodies(run).into_iter().map(|body| body.position))
        .chain(foes(run).into_iter().flat_map(|foe| [foe.position, foe.post]))
        .chain([Some(run.player.position), run.quest.sigil, run.quest.portal].into_iter().flatten())
}

fn play_at_random(mut scene: Scene, ticks: u32) {
    scene.run.record.peak = scene.run.cloud.count();
    let (mut game, mut rng) = (scene.session(Some("random")), Rng::stream(scene.run.seed, "test"));
    for tick in 1..=ticks {
        game.clear_events();
        game.step();
        if tick % 30 == 0 {
            check(game.rules());
        }
        if tick % 300 == 0 {
            let loaded = Session::<Run>::load(&game.save(), None).unwrap();
            assert_eq!(hash_of(loaded.rules()), hash_of(game.rules()));
            let key = *rng.pick(&[
                "hunger_percent",
                "regrowth_percent",
                "damage_percent",
                "toughness_percent",
            ]);
            let percent = Value::Number(*rng.pick(&[25.0, 300.0]));
            scene.settings.set(key, &percent).unwrap();
            game.edit(&scene.settings);
        }
    }
}

#[test]
fn random_commands_break_nothing_in_any_room_of_any_level() {
    for (level, plan) in LEVEL_PLANS.iter().enumerate() {
        for room in 0..=plan.fights.len() + 1 {
            let seed = (10 * level + room) as u64;
            play_at_random(
                Scene::in_room(seed, level, room, plan.first_cloud.min(300)),
                20 * SECOND,
            );
        }
    }
}

#[test]
fn random_commands_break_nothing_in_a_swarm_of_any_size() {
    for (seed, size) in (0..).zip([1, 1, 60, 60, 60, 1000]) {
        let mut scene = Scene::swarm(seed, size);
        scene.run.quest.wave = seed as u32 * (WAVES_PER_BOSS - 1);
        scene.run.quest.since_wave = SWARM_WAVE_TICKS[2];
        play_at_random(scene, 30 * SECOND);
    }
}
