//! A loaded game goes on as if it had never stopped.

use super::*;
use alloc::collections::BTreeSet;
use pentacade_core::session::{Session, Simulation};

/// How long a loaded game is compared with the one that was saved.
const FOLLOWED_TICKS: u32 = 2 * SECOND;

/// What makes this moment worth a save, if anything does.
fn occasion(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Offered => "offer",
        Event::Gifted(_) => "gift",
        Event::LevelBegan => "portal",
        Event::Rift => "rift",
        Event::Attacked { .. } => "attack",
        Event::Destroyed { .. } => "kill",
        Event::Withered { .. } => "loss",
        Event::Fed { .. } => "meal",
        Event::Spawned => "birth",
        Event::Sprung { .. } => "trap",
        Event::Died => "defeat",
        Event::Won => "victory",
        _ => return None,
    })
}

/// Plays a game beside copies loaded from it. Returns the occasions on which it was saved.
fn play_beside_copies(scene: &Scene, bot: &'static str, ticks: u32) -> BTreeSet<&'static str> {
    let mut game = scene.session(Some(bot));
    let (mut copies, mut occasions) = (Vec::<(u32, Session<Run>)>::new(), BTreeSet::new());
    for tick in 0..ticks {
        game.clear_events();
        game.step();
        copies.retain_mut(|(saved_at, copy)| {
            copy.clear_events();
            copy.step();
            assert_eq!(copy.events(), game.events(), "saved at {saved_at}");
            let is_done = tick - *saved_at == FOLLOWED_TICKS || tick + 1 == ticks;
            assert!(!is_done || copy.save() == game.save(), "saved at {saved_at}");
            !is_done
        });
        let known = occasions.len();
        occasions.extend(game.events().iter().filter_map(occasion));
        if occasions.len() > known || tick % 251 == 0 {
            let copy = Session::load(&game.save(), Some(bot)).unwrap();
            assert_eq!(copy.report(), game.report());
            copies.push((tick, copy));
        }
    }
    occasions
}

#[track_caller]
fn assert_saved_at(scene: &Scene, seconds: u32, wanted: &[&str]) {
    let occasions = play_beside_copies(scene, "shepherd", seconds * SECOND);
    assert!(wanted.iter().all(|it| occasions.contains(it)), "{occasions:?}");
}

#[test]
fn saving_and_loading_changes_nothing_in_a_fight_whoever_plays() {
    let mut occasions = BTreeSet::new();
    for (seed, bot) in (0..).zip(Run::BOTS) {
        let mut scene = Scene::in_room(seed, seed as usize % 2, 2, LEVEL_PLANS[0].cloud);
        scene.run.player.position = scene.run.level.traps[0].position;
        occasions.extend(play_beside_copies(&scene, bot.name, 30 * SECOND));
    }
    let wanted = ["attack", "kill", "loss", "trap"];
    assert!(wanted.iter().all(|it| occasions.contains(it)), "{occasions:?}");
}

#[test]
fn saving_and_loading_changes_nothing_while_the_first_hexlings_are_raised() {
    assert_saved_at(&Scene::story(0, 0), 15, &["birth", "meal"]);
}

#[test]
fn saving_and_loading_changes_nothing_at_an_offer_or_a_portal() {
    let mut scene = Scene::in_lair(0, 0, 20);
    story::clear(&mut scene);
    scene.run.player.position = scene.run.quest.sigil.unwrap();
    assert_saved_at(&scene, 5, &["offer", "gift"]);
    let mut scene = story::at_a_portal(0, 20);
    scene.run.player.position = scene.run.quest.portal.unwrap();
    assert_saved_at(&scene, 3, &["portal"]);
}

#[test]
fn saving_and_loading_changes_nothing_against_a_boss_or_at_either_ending() {
    for level in 0..LEVELS {
        assert_saved_at(&Scene::in_lair(0, level, 50), 15, &["attack"]);
    }
    let mut scene = Scene::in_lair(0, LEVELS - 1, 50);
    scene.run.foes.each(|boss| boss.health = 0.0);
    assert_saved_at(&scene, 5, &["victory"]);
    let mut scene = Scene::in_lair(0, 0, 50);
    scene.run.player.health = 0.01;
    scene.put_foe(Kind::Dart, right(1.0), Stance::Resting, 9);
    assert_saved_at(&scene, 5, &["defeat"]);
}

#[test]
fn saving_and_loading_changes_nothing_in_a_swarm() {
    assert_saved_at(&Scene::swarm(0, 1000), 12, &["rift", "kill"]);
}
