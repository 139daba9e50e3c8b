//! What the campaign's files must satisfy beyond their form.

use super::*;
use crate::rules::journey::{Journey, can_be_owned, points, worth};
use std::collections::BTreeSet;
use std::vec::Vec;

fn pieces_of(mob: MobId) -> impl Iterator<Item = Piece> {
    let mob = mob.get();
    mob.core.iter().chain(mob.recruits).copied().chain(mob.posts.iter().map(|post| post.1))
}

#[test]
fn there_is_as_much_as_the_design_asks_for() {
    let counts = [RegionId::all().count(), QuestId::all().count(), AdvancementId::all().count()];
    assert!(counts[0] >= 6 && counts[1] >= 25 && counts[2] >= 25, "{counts:?}");
    assert_eq!(RegionId::LAST.name, "The Chaos of Chess");
    assert!(RegionId::all().all(|region| region.arrival != TaleId::ENDING));
    assert!(TaleId::all().all(|tale| !tale.pages.is_empty()));
    assert!(PersonId::all().all(|person| !person.sayings.is_empty()));
}

#[test]
fn nothing_is_shared_between_regions_and_nobody_is_homeless() {
    let distinct =
        |of: fn(RegionId) -> usize| RegionId::all().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!(distinct(|it| core::ptr::from_ref(it.song).addr()), RegionId::COUNT);
    assert_eq!(distinct(|it| u32::from_le_bytes(it.squares[1].0) as usize), RegionId::COUNT);
    let mut mobs: Vec<_> =
        RegionId::all().flat_map(|it| it.mobs.into_iter().chain([it.boss])).collect();
    let mut people: Vec<_> = RegionId::all().flat_map(|it| [it.trader, it.sage]).collect();
    mobs.sort();
    people.sort();
    assert_eq!((mobs, people), (MobId::all().collect(), PersonId::all().collect()));
    assert!(
        RegionId::all().all(|it| it.boss.is_boss() && !it.mobs.iter().any(|mob| mob.is_boss()))
    );
}

#[test]
fn every_piece_could_be_the_players() {
    let recipes = RegionId::all().flat_map(|it| it.get().recipes).map(|recipe| recipe.unit);
    let rewards = QuestId::all().filter_map(|quest| quest.unit);
    for piece in MobId::all().flat_map(pieces_of).chain(recipes).chain(rewards) {
        assert!(can_be_owned(piece), "{piece:?}");
    }
}

#[test]
fn every_ability_has_a_source_and_rapid_comes_last() {
    for &ability in Ability::ALL {
        assert!(Journey::source(ability).is_some(), "{ability}");
    }
    assert_eq!(Journey::source(Ability::Rapid), Some((RegionId::LAST, Site::Station)));
}

#[test]
fn no_enemy_has_barterer_or_rapid() {
    for mob in MobId::all() {
        let all: Abilities =
            pieces_of(mob).flat_map(|it| it.abilities.iter()).chain(mob.gifts.iter()).collect();
        assert!(!all.has(Ability::Barterer) && !all.has(Ability::Rapid), "{}", mob.name);
    }
}

#[test]
fn armies_fit_their_regions() {
    for region in RegionId::all() {
        let size = region.muster.len() as usize;
        assert!(
            region.muster.has(Square::at(4, 0)) && region.muster.0 <= 0xFFFF,
            "{}",
            region.name
        );
        assert!(region.boss.posts.len() <= size, "{}", region.name);
        assert!(region.boss.posts.iter().all(|post| post.0.rank() >= 6), "{}", region.name);
        for mob in region.mobs {
            let core = points(mob.core.iter().copied().map(worth).sum());
            assert!(mob.core.len() < size && core <= region.floor, "{}: {core}", mob.name);
            assert!(mob.recruits.iter().all(|piece| piece.kind != Kind::King), "{}", mob.name);
        }
    }
    assert!(RegionId::FIRST.muster.len() <= 7);
}

#[test]
fn every_number_of_a_region_is_at_least_that_of_the_one_before() {
    let numbers = |it: RegionId| {
        let boss = it.boss.posts.iter().map(|post| worth(post.1)).sum();
        assert!(it.floor < it.ceiling && it.ceiling < points(boss), "{}", it.name);
        let levels = [it.level, it.boss_level].map(i32::from);
        [it.difficulty, it.floor, it.ceiling, boss, levels[0], levels[1], it.muster.len() as i32]
    };
    for (before, after) in RegionId::all().zip(RegionId::all().skip(1)) {
        assert!(numbers(before).iter().zip(numbers(after)).all(|(a, b)| *a <= b), "{}", after.name);
    }
}

#[test]
fn no_quest_waits_for_a_later_one_or_leads_past_a_closed_road() {
    for quest in QuestId::all() {
        let (home, journey) = (quest.giver.home().0, Journey::new(0));
        assert!(
            quest.after.is_none_or(|it| it < quest && it.giver.home().0 <= home),
            "{}",
            quest.title
        );
        assert!(
            journey.whereabouts(quest.goal.measure).is_none_or(|it| it.0 <= home),
            "{}",
            quest.title
        );
    }
}

#[test]
fn the_goals_that_ask_for_everything_count_it_right() {
    let asked = |measure| {
        AdvancementId::all()
            .filter(|it| it.goal.measure == measure)
            .map(|it| it.goal.amount as usize)
            .max()
    };
    assert_eq!(asked(Measure::Quests), Some(QuestId::COUNT));
    assert_eq!(asked(Measure::MobKinds), Some(MobId::COUNT));
    assert_eq!(asked(Measure::Known), Some(Ability::COUNT));
}
