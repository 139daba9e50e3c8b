//! Offers, and what each gift does.

use super::combat::striker;
use super::feeding::{appetite, meal};
use super::*;

/// What `measure` gives without `gift`, and with one rank of it.
fn compare<T>(gift: Gift, measure: impl Fn(Scene) -> T) -> [T; 2] {
    [None, Some(gift)].map(|gift| measure(Scene::gifted(gift)))
}

/// That a rank of `gift` adds its step to what `measure` gives, or with a `sign` of -1 takes it.
#[track_caller]
fn assert_scales(gift: Gift, sign: f32, measure: impl Fn(Scene) -> f32) {
    let [without, with] = compare(gift, measure);
    assert_near(with / without, 1.0 + sign * gift_step(gift));
}

#[test]
fn an_offer_is_three_different_gifts_that_can_still_be_raised() {
    let (mut rng, mut offered) = (Rng::stream(0, "test"), Vec::new());
    for _ in 0..20 {
        let mut gifts = Gifts::default();
        while let Some(offer @ [a, b, c]) = gifts.draw(Feats::default(), &mut rng) {
            assert!(a != b && b != c && a != c);
            assert!(offer.iter().all(|&gift| gifts.rank(gift) < gift.max_rank()));
            offered.extend(offer);
            gifts.grant(a);
        }
    }
    assert!(Gift::ALL.iter().filter(|gift| offered.contains(gift)).count() >= 10);
    assert!(Gift::ALL.iter().all(|gift| offered.contains(gift) == gift.unlocked_by().is_none()));
}

#[test]
fn ranks_add_up_until_the_last() {
    for &gift in Gift::ALL {
        let mut gifts = Gifts::default();
        (0..=MAX_RANK).for_each(|_| gifts.grant(gift));
        assert_near(gifts.bonus(gift), f32::from(gift.max_rank()) * gift_step(gift));
    }
}

/// At a whole share, hexlings would be healed by harm, fed by time or sped up by a mire.
#[test]
fn no_gift_takes_away_more_than_there_is() {
    for gift in [Gift::Shield, Gift::Lean, Gift::TrapSense, Gift::SecondWind] {
        assert!(f32::from(gift.max_rank()) * gift_step(gift) <= 1.0, "{gift:?}");
    }
    let farthest = HEXLING_SIGHT_TILES + usize::from(Gift::FarSight.max_rank());
    assert!(farthest.max(PLAYER_SIGHT_TILES) <= MAX_SIGHT_TILES as usize);
}

#[test]
fn firepower_strengthens_strikes() {
    assert_scales(Gift::Firepower, 1.0, |mut scene| scene.strike(striker()).0);
}

#[test]
fn shield_lessens_the_harm_to_hexlings() {
    assert_scales(Gift::Shield, -1.0, |mut scene| scene.strike(striker()).1);
}

#[test]
fn aegis_takes_blows_for_the_player_and_returns_after_a_quiet_while() {
    let mut scene = Scene::gifted(Some(Gift::Aegis));
    let blow = Scene::bare().shoot_player();
    for _ in 0..2 {
        scene.pass(ticks_in(AEGIS_SECONDS) + 2);
        assert!((scene.shoot_player() - (blow - gift_step(Gift::Aegis)).max(0.0)).abs() < 0.01);
        let left = scene.run.player.barrier;
        scene.pass(AEGIS_DELAY_TICKS.into());
        assert_eq!(scene.run.player.barrier, left);
    }
}

#[test]
fn trap_sense_finds_traps_in_the_fog_and_loosens_their_grip() {
    let known = compare(Gift::TrapSense, |mut scene| {
        [0.9, 3.0]
            .into_iter()
            .for_each(|it| scene.put_trap(TrapKind::Mire, right(SENSE_RANGE * it)));
        scene.pass(1);
        [0, 1].map(|index| scene.run.level.traps[index].known)
    });
    assert_eq!(known, [[false, false], [true, false]]);
    assert_scales(Gift::TrapSense, -1.0, |mut scene| {
        scene.put_trap(TrapKind::Mire, Vec2::ZERO);
        scene.pass(1);
        scene.run.player.mired
    });
}

#[test]
fn swift_speeds_up_the_player_and_the_cloud() {
    assert_scales(Gift::Swift, 1.0, |mut scene| {
        scene.give(Command::Steer(127, 0));
        scene.pass(SECOND);
        scene.run.player.velocity.x
    });
    let [without, with] = compare(Gift::Swift, |mut scene| {
        scene.put(right(1500.0), fresh());
        scene.pass(SECOND);
        scene.farthest()
    });
    assert!(with < without);
}

#[test]
fn far_sight_lets_hexlings_see_a_tile_further() {
    let ranges = compare(Gift::FarSight, |mut scene| {
        scene.put(right(1000.0), pinned(fresh()));
        scene.pass(1);
        let eye = scene.run.cloud.occupied()[0];
        (1..20).take_while(|&step| scene.run.sight.lit.has(eye.step((step, 0)))).count()
    });
    assert_eq!(ranges, [HEXLING_SIGHT_TILES, HEXLING_SIGHT_TILES + 1]);
}

#[test]
fn lean_slows_hunger() {
    assert_scales(Gift::Lean, -1.0, |scene| appetite(scene, Command::Recall));
}

#[test]
fn brood_raises_the_limit_even_on_the_last_level() {
    let mut scene = Scene::in_lair(0, LEVELS - 1, 0);
    for rank in 1..=MAX_RANK {
        scene.run.grant(Gift::Brood);
        let share = 1.0 + f32::from(rank) * gift_step(Gift::Brood);
        assert_near(scene.run.limit() as f32, LEVEL_PLANS[LEVELS - 1].cloud as f32 * share);
    }
}

#[test]
fn harvest_makes_food_go_further() {
    assert_scales(Gift::Harvest, 1.0, |scene| {
        let mut scene = meal(scene, fresh());
        scene.pass(1);
        f32::from(scene.hexling().cargo) / (1.0 - scene.run.level.food[0].stock)
    });
}

#[test]
fn vigour_adds_health_at_once() {
    let health = compare(Gift::Vigour, |scene| (scene.run.player.health, scene.run.max_health()));
    assert_eq!(
        health,
        [0.0, gift_step(Gift::Vigour)].map(|it| PLAYER_HEALTH + it).map(|it| (it, it))
    );
}

#[test]
fn halo_strengthens_strikes_in_orbit_alone() {
    assert_scales(Gift::Halo, 1.0, |mut scene| scene.strike(fresh()).0);
    assert_scales(Gift::Halo, 0.0, |mut scene| scene.strike(striker()).0);
}

#[test]
fn reach_lengthens_the_leash() {
    assert_scales(Gift::Reach, 1.0, |scene| scene.run.leash());
    let [without, with] = compare(Gift::Reach, |scene| {
        let mut scene = scene.with_cloud(20);
        scene.give(Command::Charge);
        scene.pass(5 * SECOND);
        scene.farthest()
    });
    assert!(with > without);
}

#[test]
fn mend_heals_hexlings_in_orbit_alone() {
    let healed = |order| {
        compare(Gift::Mend, |mut scene| {
            scene.put(right(INNER_ORBIT), Hexling { health: 0.25, ..fresh() });
            scene.give(order);
            scene.pass(SECOND);
            scene.hexling().health - 0.25
        })
    };
    assert_eq!((healed(Command::Charge), healed(Command::Recall)[0]), ([0.0; 2], 0.0));
    assert_near(healed(Command::Recall)[1], gift_step(Gift::Mend));
}

#[test]
fn siphon_turns_kills_into_food() {
    let [without, with] = compare(Gift::Siphon, |mut scene| {
        scene.put_foe(Kind::Sentry, right(500.0), Stance::Idle, 0);
        scene.slay_all();
        scene.run.player.larder
    });
    assert!(without == 0.0 && with > 0.0);
}

#[test]
fn riptide_strengthens_strikes_on_the_way_home() {
    let homing = Hexling { state: State::Recall, ..fresh() };
    let [without, with] = compare(Gift::Riptide, |mut scene| scene.strike(homing).0);
    assert_near(with - without, gift_step(Gift::Riptide));
}

#[test]
fn second_wind_revives_the_player_once() {
    let mut scene = Scene::gifted(Some(Gift::SecondWind));
    scene.kill_player();
    assert!(scene.saw(Event::Revived) && !scene.saw(Event::Died));
    assert_near(scene.run.player.health, PLAYER_HEALTH * gift_step(Gift::SecondWind));
    assert!((1..REVIVAL_GRACE_TICKS).all(|_| scene.shoot_player() == 0.0));
    scene.kill_player();
    assert!(scene.saw(Event::Died));
}
