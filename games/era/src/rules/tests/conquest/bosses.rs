//! When bosses come, and that each attack can be read and escaped.

use super::*;
use pentacade_core::math::TAU;

const KINDS: [BossKind; 3] = [BossKind::Mammoth, BossKind::Colossus, BossKind::Bombard];
/// A quarter of a second.
const REACTION_TICKS: u32 = 15;

fn deeds(stage: &Stage, wanted: impl Fn(Deed) -> bool) -> Vec<u32> {
    stage.when(|event| matches!(event, Event::Boss { deed, .. } if wanted(deed)))
}

/// The tick in which a boss `offset` from the player begins its first wind-up.
fn facing(kind: BossKind, era: usize, offset: Vec2, health: f32) -> Stage {
    let mut stage = Stage::lists(era);
    stage.arena.place_boss(kind, MIDDLE + offset);
    stage.part::<Health>(kind.slot()).fraction = health;
    stage.part::<Weapon>(PLAYER).cooldown = 0;
    stage.arena.settle();
    stage.run_until(|stage| stage.arena.boss().unwrap().wind_up.is_some());
    stage
}

#[test]
fn three_take_turns_from_45_seconds_on_and_leave_after_70_if_unbeaten() {
    let mut stage = Stage::empty(0, &conquest(&[]));
    stage.part::<Health>(PLAYER).protection = u32::MAX;
    stage.run(45 * 60 + 3 * 105 * 60);
    let arrivals = stage.log.iter().filter_map(|&(tick, event)| match event {
        Event::Boss { kind, at, deed: Deed::Arrived } => {
            Some((tick / 60, kind, at.distance(MIDDLE) > 600.0))
        }
        _ => None,
    });
    let expected = [45, 150, 255, 360].into_iter().zip(KINDS.into_iter().cycle());
    assert!(arrivals.eq(expected.map(|(second, kind)| (second, kind, true))));
    assert_eq!(deeds(&stage, |deed| deed == Deed::Left), [115 * 60, 220 * 60, 325 * 60]);
}

#[test]
fn each_shows_where_it_will_strike_for_over_a_second_and_hurts_once_whoever_stays() {
    for kind in KINDS {
        let mut stage = facing(kind, 0, vec2(190.0, 0.0), 1.0);
        let (began, zones) = (stage.arena.ticks(), stage.arena.boss().unwrap().zones);
        assert!(zones.iter().any(|zone| zone.way_out(MIDDLE, 0.0).is_some()), "{kind:?}");
        stage.run(60);
        assert_eq!(stage.arena.boss().unwrap().zones, zones);
        stage.run(80);
        let [(tick, PLAYER, damage)] = stage.blows(kind.slot())[..] else { panic!("{kind:?}") };
        assert!(tick - began > 60, "{kind:?}");
        assert_near(damage, 12.0 + 26.0);
    }
}

#[test]
fn a_caveman_who_reacts_in_a_quarter_of_a_second_escapes_every_attack_enraged_or_not() {
    for (kind, health) in KINDS.into_iter().flat_map(|kind| [(kind, 1.0), (kind, 0.49)]) {
        for (turn, distance) in (0..8).flat_map(|turn| [(turn, 80.0), (turn, 190.0)]) {
            let mut stage =
                facing(kind, 0, Vec2::from_angle(turn as f32 * TAU / 8.0) * distance, health);
            while let Some(boss) = stage.arena.boss().filter(|boss| !boss.zones.is_empty()) {
                let began = *deeds(&stage, |deed| deed == Deed::WoundUp).last().unwrap();
                // Dead centre, any way out is as short, and it takes one that the boss is not in.
                let here = stage.warrior(PLAYER).position;
                let here = here + (boss.body.position - here).perp().normalize() * 0.1;
                let way = boss.zones.iter().find_map(|zone| zone.way_out(here, 5.0));
                stage.steer(
                    way.filter(|_| stage.arena.ticks() >= began + REACTION_TICKS)
                        .unwrap_or_default(),
                );
                stage.run(1);
            }
            assert_eq!(
                deeds(&stage, |deed| deed == Deed::WoundUp).len(),
                if health < 0.5 { 2 } else { 1 }
            );
            assert_eq!(stage.blows(kind.slot()), [], "{kind:?} at {health}, from {distance}");
        }
    }
}

#[test]
fn a_mammoth_that_charges_into_a_wall_is_dazed_and_takes_double_damage() {
    let mut stage = Stage::lists(0);
    stage.shift(PLAYER, vec2(200.0, 1000.0));
    stage.arena.place_boss(BossKind::Mammoth, vec2(450.0, 1000.0));
    stage.arena.settle();
    stage.run_until(|stage| stage.arena.boss().unwrap().dazed);
    stage.shift(PLAYER, stage.arena.boss().unwrap().body.position + vec2(0.0, 100.0));
    stage.log.clear();
    assert_eq!(stage.run_until(|stage| !stage.arena.boss().unwrap().dazed), 180);
    assert_near(stage.blows(PLAYER)[1].2, 2.0 * 19.5);
}

#[test]
fn its_slayer_is_mended_and_enraged_and_it_drops_half_its_xp() {
    let mut stage = facing(BossKind::Colossus, 0, vec2(100.0, 0.0), 1.0);
    stage.slay(BossKind::Colossus.slot());
    let boosts = stage.warrior(PLAYER).boosts;
    assert!(boosts.has(Power::Mend) && boosts.has(Power::Fury));
    assert_eq!((stage.orbs().iter().map(|orb| orb.xp).sum::<u32>(), stage.stat("kills")), (280, 1));
    assert_eq!(stage.run_until(|stage| stage.arena.boss().is_some()), 35 * 60 - 1);
}

#[test]
fn rivals_get_out_of_the_way() {
    let mut stage = facing(BossKind::Bombard, 0, vec2(400.0, 0.0), 1.0);
    stage.put(TIMID, 0, MIDDLE + vec2(0.0, 215.0));
    stage.run(80);
    let victims: Vec<u16> =
        stage.blows(BossKind::Bombard.slot()).iter().map(|blow| blow.1).collect();
    assert_eq!(victims, [PLAYER]);
}
