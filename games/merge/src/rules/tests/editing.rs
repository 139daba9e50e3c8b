//! Changing the settings in mid-game.

use super::*;

fn edited(mut garden: Garden, changes: &str) -> Garden {
    assert_eq!(garden.change(&settings(changes)), [Event::Edited]);
    garden
}

#[test]
fn a_larger_grid_keeps_every_item_in_place() {
    let garden = edited(Garden::showing("1.2 ... 3.4"), "grid_size=4");
    assert_eq!(garden.picture(), "1.2. .... 3.4. ....");
}

#[test]
fn a_smaller_grid_takes_in_the_highest_items_and_keeps_a_cell_free() {
    let roomy = edited(Garden::showing("1..4 .... .... 7..."), "grid_size=3");
    assert_eq!(roomy.picture(), "174 ... ...");
    let crowded = edited(Garden::showing("2321 3.37 2324 ...."), "grid_size=3");
    assert_eq!(crowded.picture(), ".32 373 232");
}

#[test]
fn items_above_a_new_top_tier_sink_to_it() {
    let garden = edited(Garden::showing("8.6 ... 4.."), "grid_size=3 tiers=5");
    assert_eq!((&*garden.picture(), garden.best_tier()), ("5.5 ... 4..", 4));
}

#[test]
fn groups_that_the_new_rules_allow_merge() {
    let garden = edited(Garden::showing_under("merge_count=3", ".11 ... ..."), "grid_size=3");
    assert_eq!((&*garden.picture(), garden.points()), (".2. ... ...", 20));
}

#[test]
fn the_next_item_is_one_of_those_now_dealt() {
    let mut garden = Garden::showing(". . .");
    garden.now.luck.next = 0;
    assert_eq!(edited(garden, "spawn_tiers=3,4").next(), Some(2));
}

#[test]
fn only_new_rules_forget_the_moves_and_they_keep_the_mode() {
    let mut garden = Garden::new(0, &settings(""));
    garden.place_anywhere();
    assert_eq!(edited(garden.clone(), "button_style=pill").check(Command::Undo), Ok(()));
    let after = edited(garden.clone(), "mode=classic merge_count=3");
    assert_eq!((after.mode(), &after.now), (Mode::Garden, &garden.now));
    assert_eq!(after.check(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn an_edit_can_end_a_game_but_not_reopen_one() {
    let mut garden = Garden::showing("123 456 781").holding(Power::Shuffle);
    let events = garden.change(&settings("grid_size=3 merge_count=3"));
    assert_eq!(events, [Event::Edited, Event::Ended]);
    assert!(edited(garden, "grid_size=8").is_over());
}
