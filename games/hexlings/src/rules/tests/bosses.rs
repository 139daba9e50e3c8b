//! Waking, phases, and the attacks that only bosses have.

use super::combat::striker;
use super::*;
use crate::rules::foes::beams;

const BOSSES: [Kind; 3] = [Kind::Orofice, Kind::Heptarch, Kind::Metagon];

/// A boss in `phase`, and a player whom nothing hurts.
fn duel(kind: Kind, phase: u8) -> Scene {
    let mut scene = Scene::bare();
    scene.edit("damage_percent", 0);
    scene.put_foe(kind, right(500.0), Stance::Hunting, 0);
    scene.run.foes.each(|boss| boss.phase = phase);
    scene
}

/// Plays up to the boss's next attack. Returns it, with the ticks of warning that it gave.
fn next_attack(scene: &mut Scene) -> (Foe, u32) {
    let boss = scene.run.foes.boss().unwrap();
    scene.run.foes.clear();
    scene.run.foes.add(boss.in_stance(Stance::Hunting, 0));
    scene.until(SECOND, |scene| scene.foe().stance == Stance::WindingUp);
    let announced = scene.foe().act;
    let warning = scene.until(10 * SECOND, |scene| scene.foe().stance == Stance::Attacking);
    assert_eq!(scene.foe().act, announced);
    (scene.foe(), warning)
}

#[test]
fn each_level_ends_in_its_own_boss() {
    assert_eq!([0, 1, 2].map(|level| Scene::in_lair(0, level, 0).foe().kind), BOSSES);
    assert_eq!(breed(Kind::Orofice).sides, 8);
}

#[test]
fn a_boss_sleeps_and_cannot_be_hurt_while_the_player_is_outside_its_lair() {
    let mut scene = Scene::in_lair(0, 0, 0);
    let (inside, outside) = (scene.run.player.position, scene.run.level.start());
    scene.visit(outside);
    assert_eq!(scene.collide(striker(), Vec2::X).0, 0.0);
    scene.visit(inside);
    assert!(scene.saw(Event::BossWoke(Kind::Orofice)));
    assert!(scene.collide(striker(), Vec2::X).0 > 0.0);
    scene.visit(outside);
    assert_eq!(scene.foe().stance, Stance::Idle);
}

#[test]
fn a_boss_that_is_still_awake_cannot_be_hurt_from_outside_its_lair_either() {
    for stance in [Stance::WindingUp, Stance::Attacking, Stance::Resting] {
        let mut scene = Scene::in_lair(0, 0, 0);
        scene.run.foes.each(|boss| *boss = boss.in_stance(stance, 100));
        assert!(scene.collide(striker(), Vec2::X).0 > 0.0, "{stance:?}");
        scene.visit(scene.run.level.start());
        assert_eq!((scene.collide(striker(), Vec2::X).0, scene.foe().stance), (0.0, stance));
    }
}

#[test]
fn stepping_in_and_out_of_the_lair_does_not_put_off_a_hurt_bosss_attack() {
    for stay in [1, 20, u32::from(BOSS_WAKING_TICKS) - 10] {
        let mut scene = Scene::in_lair(0, 0, 0);
        let (inside, outside) = (scene.run.player.position, scene.run.level.start());
        assert!(scene.collide(striker(), Vec2::X).0 > 0.0);
        scene.run.cloud.clear();
        let waited = (1..=2 * u32::from(BOSS_WAKING_TICKS)).find(|tick| {
            if tick % stay == 0 {
                scene.visit(outside);
                scene.pass(5);
                assert_eq!(scene.foe().stance, Stance::Idle);
            }
            scene.visit(inside);
            scene.foe().stance == Stance::WindingUp
        });
        assert_eq!(waited, Some(BOSS_WAKING_TICKS.into()), "in stays of {stay}");
    }
}

#[test]
fn an_unhurt_boss_is_as_slow_to_wake_every_time() {
    let mut scene = Scene::in_lair(0, 0, 0);
    let inside = scene.run.player.position;
    scene.pass(SECOND);
    scene.visit(scene.run.level.start());
    scene.visit(inside);
    let waited = scene.until(10 * SECOND, |scene| scene.foe().stance == Stance::WindingUp);
    assert_eq!(waited, BOSS_WAKING_TICKS.into());
}

#[test]
fn a_boss_is_guarded_except_while_it_rests() {
    for kind in BOSSES {
        let dealt = |stance| {
            let mut scene = Scene::bare();
            scene.put_foe(kind, right(500.0), stance, 100);
            scene.collide(striker(), Vec2::X).0
        };
        assert_near(dealt(Stance::Hunting), breed(kind).guard);
        assert_near(dealt(Stance::Resting), 1.0);
    }
}

#[test]
fn every_attack_of_every_phase_is_made_and_has_its_wind_up() {
    for (kind, phase) in BOSSES.into_iter().flat_map(|it| (0..PHASES).map(move |phase| (it, phase)))
    {
        let index = usize::from(phase);
        let mut unseen = match kind {
            Kind::Orofice => OROFICE_ROUNDS[index].to_vec(),
            Kind::Heptarch => HEPTARCH_ROUNDS[index].to_vec(),
            _ => METAGON_FORMS[..METAGON_FORMS_BY_PHASE[index]].iter().map(|it| it.1).collect(),
        };
        let mut scene = duel(kind, phase);
        let saw_all = (0..200).any(|_| {
            let (boss, warning) = next_attack(&mut scene);
            assert!(warning == move_of(boss.act).wind_up.into() && warning >= SECOND / 3);
            unseen.retain(|&act| act != boss.act);
            unseen.is_empty()
        });
        assert!(saw_all, "{kind:?} in phase {phase} never made {unseen:?}");
    }
}

#[test]
fn each_share_of_its_health_lost_begins_a_phase_that_throws_the_cloud_off() {
    for kind in BOSSES {
        let mut scene = duel(kind, 0);
        for phase in 1..PHASES {
            let edge = 1.0 - f32::from(phase) / f32::from(PHASES);
            scene.run.foes.each(|boss| boss.health = boss.max_health * (edge + 0.01));
            scene.pass(1);
            assert_eq!(scene.foe().phase, phase - 1);
            scene.run.cloud.clear();
            scene.put(scene.foe().position - MIDDLE + right(scene.foe().radius() + TILE), fresh());
            scene.run.foes.each(|boss| boss.health = boss.max_health * (edge - 0.01));
            scene.pass(1);
            assert!(scene.foe().phase == phase && scene.body().velocity.x > 0.0);
        }
        let announced = scene.count(|it| matches!(it, Event::BossPhase { .. }));
        assert_eq!(announced, usize::from(PHASES) - 1);
    }
}

#[test]
fn the_metagon_never_keeps_its_number_of_sides() {
    for phase in 0..PHASES {
        let mut scene = duel(Kind::Metagon, phase);
        for _ in 0..30 {
            let (before, sides) = (scene.foe().sides, next_attack(&mut scene).0.sides);
            assert!(sides != before && scene.saw(Event::Morphed { sides }));
        }
    }
}

#[test]
fn a_volley_is_rings_of_shots() {
    let mut scene = Scene::bare();
    scene.put_attacker(Kind::Orofice, Act::Volley, right(1000.0));
    scene.until(5 * SECOND, |scene| !scene.run.foes.shots.is_empty());
    let shots = &scene.run.foes.shots;
    assert_eq!(shots.len(), MIN_VOLLEY.max(8).into());
    assert!(shots.iter().map(|shot| shot.velocity).sum::<Vec2>().length() < 1.0);
}

#[test]
fn a_breath_drags_the_player_and_eats_the_hexlings_at_the_maw() {
    let (mut scene, distance) = (Scene::bare(), move_of(Act::Inhale).reach * 0.8);
    scene.put_attacker(Kind::Orofice, Act::Inhale, right(distance));
    scene.put(vec2(distance, scene.foe().radius() + MAW_REACH * 0.8), pinned(fresh()));
    scene.put(vec2(distance, scene.foe().radius() + MAW_REACH * 2.0), pinned(fresh()));
    scene.pass(3);
    let [near, far] = [0, 1].map(|index| hexlings(&scene.run)[index].health);
    assert!(near < 1.0 && far == 1.0 && scene.run.player.position.x > MIDDLE.x);
}

#[test]
fn beams_begin_clear_of_the_player_and_burn_what_they_sweep_over() {
    let mut scene = Scene::bare();
    scene.put_attacker(Kind::Heptarch, Act::Beams, right(400.0));
    let (way, _) = beams(&scene.foe(), &scene.run.walls).next().unwrap();
    scene.put(right(400.0) + way * 200.0, pinned(fresh()));
    scene.pass(3);
    assert!(scene.hexling().health < 1.0 && !scene.saw(Event::Hurt));
    scene.visit(scene.foe().position + way * 300.0);
    assert!(scene.saw(Event::Hurt));
}

#[test]
fn a_nova_spares_hexlings_in_orbit_some_of_its_harm() {
    let lost = |state| {
        let mut scene = Scene::bare();
        scene.put_attacker(Kind::Heptarch, Act::Nova, right(move_of(Act::Nova).reach * 0.9));
        scene.put(Vec2::ZERO, Hexling { state, ..fresh() });
        scene.pass(1);
        assert!(scene.saw(Event::Hurt));
        1.0 - scene.hexling().health
    };
    assert_near(lost(State::Orbit), lost(State::Charge) * ORBIT_SHELTER);
}

#[test]
fn a_rush_runs_the_player_down() {
    let mut scene = Scene::bare();
    scene.put_attacker(Kind::Orofice, Act::Rush, right(300.0));
    scene.until(move_of(Act::Rush).ticks.into(), |scene| scene.saw(Event::Hurt));
    let damage = move_of(Act::Rush).damage * LEVEL_PLANS[0].ferocity;
    assert_near(PLAYER_HEALTH - scene.run.player.health, damage);
}

#[test]
fn the_mites_and_guards_that_a_boss_calls_fall_with_it() {
    for (act, kind) in [(Act::Swarm, Kind::Mite), (Act::Summon, GUARDS[0])] {
        let mut scene = Scene::bare();
        // Off the middle, where the sigil would stop the world.
        scene.visit(MIDDLE + right(200.0));
        scene.put_attacker(Kind::Heptarch, act, right(500.0));
        scene.pass(1);
        assert!(foes(&scene.run).iter().filter(|foe| foe.kind == kind).count() > 1);
        scene.run.foes.each(|foe| foe.health *= f32::from(!foe.kind.is_boss()));
        scene.until(2, |scene| scene.run.foes.count() == 0);
    }
}
