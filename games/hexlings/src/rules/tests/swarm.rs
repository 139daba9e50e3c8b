//! One great hall and endless waves.

use super::*;

fn next_wave(scene: &mut Scene) -> u32 {
    let wave = scene.run.quest.wave;
    scene.until(SWARM_WAVE_TICKS[2], |scene| scene.run.quest.wave > wave)
}

#[test]
fn it_starts_in_one_hall_with_the_cloud_that_was_asked_for() {
    for size in [1, 60, 5000, 100_000] {
        let run = Scene::swarm(0, size).run;
        assert_eq!((run.cloud.count(), run.level.rooms.len()), (size, 1));
        invariants::check(&run);
    }
}

#[test]
fn the_next_wave_comes_sooner_to_an_empty_hall() {
    let mut scene = Scene::swarm(0, 1);
    scene.edit("damage_percent", 0);
    assert_eq!(next_wave(&mut scene), FIRST_WAVE_TICKS);
    assert_eq!(next_wave(&mut scene), SWARM_WAVE_TICKS[1]);
    scene.slay_all();
    assert_eq!(next_wave(&mut scene) + 1, SWARM_WAVE_TICKS[0]);
}

#[test]
fn waves_grow_and_bring_sigils_and_every_boss_and_no_victory() {
    let (mut scene, mut bosses, mut strengths) = (Scene::swarm(0, 1), Vec::new(), Vec::new());
    for wave in 0..=3 * WAVES_PER_BOSS {
        next_wave(&mut scene);
        let sigil = scene.run.quest.sigil.take();
        assert_eq!(sigil.is_some(), wave > 0 && wave % WAVES_PER_GIFT == 0);
        match scene.run.foes.boss() {
            Some(boss) => bosses.push(boss.kind),
            None => strengths.push(foes(&scene.run).iter().map(|foe| foe.health).sum::<f32>()),
        }
        scene.slay_all();
    }
    assert_eq!(bosses, LEVEL_PLANS.map(|plan| plan.boss));
    assert!(strengths.last() > strengths.first() && scene.run.quest.ending.is_none());
    assert_eq!(scene.run.score().unwrap().details[0], 3 * WAVES_PER_BOSS + 1);
}

#[test]
fn a_sigil_can_be_reached_even_from_beside_a_wall_and_play_goes_on_after_its_gift() {
    let (mut scene, mut rng) = (Scene::swarm(0, 1), Rng::stream(0, "test"));
    for _ in 0..20 {
        let (start, way) = (scene.run.level.start(), rng.direction());
        let place = start + way * (scene.run.walls.ray(start, way, WORLD) - 2.0 * PLAYER_RADIUS);
        (scene.run.quest.wave, scene.run.quest.since_wave) = (WAVES_PER_GIFT, SWARM_WAVE_TICKS[2]);
        scene.run.foes.clear();
        scene.visit(place);
        if let Some(sigil) = scene.run.quest.sigil {
            assert!(scene.run.walls.is_clear(scene.run.player.position, sigil));
            scene.visit(sigil);
        }
        scene.give(Command::Choose(1));
        assert!(scene.run.quest.offer.is_none() && scene.run.quest.frontier == 0);
    }
}

#[test]
fn the_last_waves_fill_the_hall_and_no_more() {
    let mut scene = Scene::swarm(0, 60);
    for wave in MAX_WAVE - 3..MAX_WAVE + 3 {
        (scene.run.quest.wave, scene.run.quest.since_wave) = (wave, SWARM_WAVE_TICKS[2]);
        scene.pass(1);
        invariants::check(&scene.run);
    }
    assert_eq!(scene.run.foes.count(), MAX_FOES);
}
