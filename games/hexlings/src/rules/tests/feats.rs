//! What one run earns for the next.

use super::*;

fn heir(feat: Feat) -> Scene {
    let mut scene = Scene::story(0, 0);
    scene.give(Command::Inherit(1 << feat as u8));
    scene
}

#[test]
fn a_count_earns_its_feat_once_and_not_one_early() {
    type Counter = fn(&mut Run) -> &mut u32;
    let counted: [(Feat, u32, Counter); 5] = [
        (Feat::Pathfinder, PATHFINDER_ROOMS, |run| &mut run.record.rooms),
        (Feat::Wary, WARY_TRAPS, |run| &mut run.record.traps),
        (Feat::Destroyer, DESTROYER_KILLS, |run| &mut run.record.kills),
        (Feat::Multitude, MULTITUDE, |run| &mut run.record.peak),
        (Feat::Stalwart, STALWART_WAVE, |run| &mut run.quest.wave),
    ];
    for (feat, needed, counter) in counted {
        let mut scene = if feat == Feat::Stalwart { Scene::swarm(0, 1) } else { Scene::bare() };
        for (count, times) in [(needed - 1, 0), (needed, 1)] {
            *counter(&mut scene.run) = count;
            scene.pass(2);
            assert_eq!(scene.count(|it| *it == Event::Achieved(feat)), times, "{feat:?}");
        }
        assert_eq!(scene.run.achieved.bits, 1 << feat as u8);
    }
}

#[test]
fn a_swarm_that_was_only_asked_for_is_no_multitude() {
    let mut scene = Scene::swarm(0, MULTITUDE);
    scene.pass(1);
    assert_eq!(scene.run.achieved, Feats::default());
}

#[test]
fn each_boss_is_a_feat_which_is_announced_unless_inherited() {
    for (level, feat) in [Feat::Orofice, Feat::Heptarch, Feat::Metagon].into_iter().enumerate() {
        for bits in [0, 1 << feat as u8] {
            let mut scene = Scene::in_lair(0, level, 0);
            scene.run.inherited = Feats { bits };
            scene.slay_all();
            assert!(scene.run.achieved.has(feat));
            assert_eq!(scene.saw(Event::Achieved(feat)), bits == 0);
        }
    }
}

#[test]
fn every_feat_gives_a_later_run_a_gift_or_unlocks_one_or_brings_an_offer() {
    for &feat in Feat::ALL {
        let Run { gifts, inherited, quest, mut rng, .. } = heir(feat).run;
        let owned: Vec<_> = Gift::ALL.iter().copied().filter(|&it| gifts.rank(it) > 0).collect();
        assert_eq!(owned, feat.heirloom().as_slice());
        let offered = (0..100).flat_map(|_| gifts.draw(inherited, &mut rng).unwrap());
        let keys: Vec<_> = offered.filter_map(Gift::unlocked_by).collect();
        assert!(keys.iter().all(|&key| key == feat));
        assert!(!owned.is_empty() || !keys.is_empty() || quest.offer.is_some(), "{feat:?}");
    }
}

#[test]
fn the_opening_gift_of_a_past_winner_opens_no_door() {
    let mut scene = heir(Feat::Metagon);
    scene.give(Command::Choose(0));
    scene.pass(1);
    assert_eq!((scene.run.quest.frontier, scene.run.record.ticks), (0, 1));
}

#[test]
fn bits_that_name_no_feat_are_dropped() {
    let mut scene = Scene::story(0, 0);
    scene.give(Command::Inherit(u16::MAX));
    assert_eq!(scene.run.inherited.bits.count_ones() as usize, Feat::ALL.len());
}
