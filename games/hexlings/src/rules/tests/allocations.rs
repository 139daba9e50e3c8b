//! Neither a tick, a command, an edit nor a bot's think allocates.

use super::*;
use pentacade_core::session::Simulation;
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// The player is carried from goal to goal, and each wave is destroyed once it has had its turn.
#[test]
fn a_whole_story_with_its_doors_and_portals_and_bosses_never_allocates() {
    let mut scene = Scene::story(0, 0);
    scene.edit("damage_percent", 0);
    scene.log.reserve(Run::MAX_EVENTS * SECOND as usize);
    let before = allocations();
    scene.hatch(HAVEN_CLOUD);
    let is_won = (0..2000).any(|_| {
        scene.visit(scene.run.objective());
        _ = scene.try_to(Command::Choose(0));
        scene.pass(if scene.run.foes.boss().is_some() { 10 * SECOND } else { SECOND / 3 });
        scene.slay_all();
        scene.run.quest.since_wave = WAVE_LULL_TICKS;
        scene.log.clear();
        scene.run.outcome() == Outcome::Won
    });
    assert_eq!((is_won, allocations() - before), (true, 0));
}

#[test]
fn no_bot_allocates_in_a_fight_or_at_its_end() {
    for (seed, bot) in (0..).zip(Run::BOTS) {
        for scene in [Scene::in_room(seed, 1, 3, 100), Scene::in_lair(seed, 0, 30)] {
            let report = scene.session(Some(bot.name)).run((30 * SECOND).into(), allocations);
            assert_eq!(report.allocations, 0, "{}", bot.name);
        }
    }
}

#[test]
fn a_swarm_of_100_000_never_allocates_as_it_charges_and_dies_and_is_reborn() {
    let mut scene = Scene::swarm(0, 100_000);
    scene.log.reserve(Run::MAX_EVENTS * SECOND as usize);
    scene.settings.set("hunger_percent", &Value::Number(300.0)).unwrap();
    let before = allocations();
    scene.run.edit(&scene.settings, &mut Queue::new(0));
    (scene.run.quest.wave, scene.run.quest.since_wave) = (MAX_WAVE, SWARM_WAVE_TICKS[2]);
    scene.give(Command::Charge);
    scene.pass(10);
    assert_eq!(scene.run.foes.count(), MAX_FOES);
    scene.slay_all();
    scene.run.cloud.each(|_, hexling| hexling.health = 0.0);
    scene.until(1, |scene| scene.run.cloud.count() == 0);
    scene.hatch(100_000);
    scene.pass(2);
    scene.run.cloud.each(|_, hexling| hexling.health = 0.02);
    scene.kill_player();
    scene.until(DEFEAT_TICKS.into(), |scene| scene.run.outcome() == Outcome::Lost);
    assert_eq!(allocations(), before);
}
