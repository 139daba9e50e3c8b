//! How a game starts, what it deals, and what sets the modes apart.

use super::*;

/// The tiers of the first `count` items, on a board that is swept after each.
fn dealt(mut garden: Garden, count: usize, between: impl Fn(&mut Garden)) -> Vec<usize> {
    let deal = |_| {
        garden.now.position.board = board("8.8 . . . .");
        between(&mut garden);
        let preview = garden.next();
        let Event::Placed { tier, .. } = garden.place_anywhere()[0] else { panic!("no item") };
        assert!(preview.is_none_or(|next| next == tier));
        tier
    };
    (0..count).map(deal).collect()
}

#[test]
fn the_default_is_a_garden_of_five_by_five_with_pairs_and_eight_tiers() {
    let garden = Garden::new(7, &settings(""));
    assert_eq!((garden.mode(), garden.seed()), (Mode::Garden, 7));
    assert_eq!((garden.board().cells().len(), garden.merge_count(), garden.tiers()), (25, 2, 8));
    assert_eq!(garden.all_held(), [0; 3]);
}

#[test]
fn items_come_evenly_from_the_tiers_dealt() {
    for (changes, tiers) in [("", 0..3), ("spawn_tiers=3,4", 2..4), ("mode=classic", 0..3)] {
        let items = dealt(Garden::new(0, &settings(changes)), 1000 * tiers.len(), |_| {});
        assert!(items.iter().all(|tier| tiers.contains(tier)));
        for tier in tiers {
            assert!((900..1100).contains(&items.iter().filter(|&&item| item == tier).count()));
        }
    }
}

#[test]
fn a_day_deals_the_same_items_whatever_power_ups_are_used() {
    let day = |seed| Garden::new(seed, &settings("mode=daily"));
    let plain = dealt(day(20_270_101), 50, |_| {});
    for command in [Command::Shuffle, Command::Remove(Cell(0)), Command::Force(Cell(0))] {
        let powered = dealt(day(20_270_101), 50, |garden| {
            garden.now.position.held = [1; 3];
            garden.play(command);
        });
        assert_eq!(powered, plain);
    }
    assert_ne!(dealt(day(20_270_102), 50, |_| {}), plain);
}

#[test]
fn only_daily_takes_the_date() {
    let daily = MODES.map(|mode| Garden::is_daily(&settings(&format!("mode={mode}"))));
    assert_eq!(daily, [false, false, true]);
}

#[test]
fn the_first_move_of_a_garden_can_merge() {
    for seed in 0..200 {
        let garden = Garden::new(seed, &settings(["", "mode=daily"][seed as usize % 2]));
        let items = garden.board().occupied();
        assert_eq!((items.len(), items & items.neighbours()), (3, Cells::NONE));
        let merges = |cell| !garden.foresee(Command::Place(cell)).is_empty();
        assert!(garden.board().empty().iter().any(merges));
    }
}

#[test]
fn classic_starts_empty_and_has_no_preview_undo_or_power_ups() {
    assert_eq!(Garden::new(0, &settings("mode=classic")).entities(), 0);
    let mut garden = Garden::showing_under("mode=classic", ".3. 4.5 .6.");
    garden.now.luck.next = 2;
    assert_eq!((garden.next(), garden.next_reward()), (None, None));
    assert_eq!(garden.foresee(Command::Place(Cell::new(1, 1))), Cells::NONE);
    garden.put(3, 1, 1);
    assert_eq!((garden.best_chain(), garden.all_held(), garden.undos_left()), (4, [0; 3], 0));
    let item = Cell::new(1, 1);
    for command in [Command::Undo, Command::Shuffle, Command::Remove(item), Command::Force(item)] {
        assert_eq!(garden.attempt(command), Err(Refusal::NotInClassic));
    }
}

#[test]
fn the_longest_chain_from_the_highest_item_dealt_ends_at_the_bear() {
    let mut garden = Garden::showing(".3. 4.5 .6.");
    garden.put(3, 1, 1);
    assert_eq!((garden.picture().as_str(), garden.tier_by_placing() + 1), ("... .7. ...", 7));
}

#[test]
fn time_changes_nothing() {
    let (mut garden, mut events) = (Garden::new(0, &settings("")), Queue::new(1));
    let before = garden.clone();
    (0..100).for_each(|_| garden.tick(&mut events));
    assert_eq!((garden, events.len()), (before, 0));
}
