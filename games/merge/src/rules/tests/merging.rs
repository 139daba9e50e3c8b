//! Placing, merging, scoring and the end of a game.

use super::*;

#[test]
fn a_pair_merges_onto_the_placed_cell() {
    let mut garden = Garden::showing("1.. ... ...");
    let (cell, members) = (Cell::new(1, 0), cells(&[(0, 0), (1, 0)]));
    let merged = Event::Merged { into: cell, members, tier: 1, link: 1, points: 20 };
    assert_eq!(garden.put(1, 1, 0), [Event::Placed { cell, tier: 0 }, merged]);
    assert_eq!((&*garden.picture(), garden.points(), garden.moves()), (".2. ... ...", 20, 1));
}

#[test]
fn corners_and_other_tiers_do_not_merge() {
    let mut garden = Garden::showing("121 3.. 1.1");
    assert_eq!(garden.put(1, 1, 1).len(), 1);
    assert_eq!((&*garden.picture(), garden.points()), ("121 31. 1.1", 0));
}

#[test]
fn the_widest_grid_does_not_wrap_around() {
    let mut garden = Garden::showing(".......1 . .......1 1 . . . .");
    garden.put(1, 0, 1);
    garden.now.position.board.set(Cell::new(7, 2), None);
    garden.put(1, 7, 2);
    assert_eq!((garden.entities(), garden.points()), (4, 0));
}

#[test]
fn a_group_needs_merge_count_members() {
    for count in 2..=4 {
        let mut garden = Garden::showing_under(&format!("merge_count={count}"), ". . . .");
        for x in 0..count {
            assert_eq!(garden.entities() as usize, x);
            garden.put(1, x, 0);
        }
        assert_eq!((garden.entities(), garden.points()), (1, 20));
    }
}

#[test]
fn the_whole_group_merges_and_each_spare_item_scores() {
    let mut garden = Garden::showing_under("merge_count=4", "11.. .1.. ..11 1..1");
    garden.put(1, 1, 2);
    assert_eq!((&*garden.picture(), garden.points()), (".... .... .2.. 1...", 20 * (7 - 4 + 1)));
}

#[test]
fn a_tier_scores_ten_times_its_number_doubled_for_each_tier_above_two() {
    for (made, points) in (2..).zip([20, 60, 160, 400, 960, 2240, 5120]) {
        let mut garden = Garden::showing(&format!("{} . .", made - 1));
        garden.put(made - 1, 1, 0);
        assert_eq!((garden.points(), garden.best_tier() + 1), (points, made));
    }
}

#[test]
fn edited_points_are_doubled_too() {
    let mut garden = Garden::showing_under("tier_points=1,7,1,1000,1", "1.. ... ..3");
    garden.put(1, 1, 0);
    garden.put(3, 1, 2);
    assert_eq!(garden.points(), 7 + 4000);
}

#[test]
fn each_link_of_a_chain_multiplies_by_its_number() {
    let mut garden = Garden::showing(".1. 2.3 .3.");
    garden.put(1, 1, 1);
    assert_eq!(garden.picture(), "... .4. ...");
    assert_eq!((garden.points(), garden.best_chain()), (20 + 60 * 2 + 160 * 3 * 2, 3));
}

#[test]
fn a_tier_is_discovered_once_and_only_above_those_dealt() {
    let mut garden = Garden::showing("2...3 . . . 3");
    let discovery = |events: Vec<Event>| {
        events.into_iter().find(|event| matches!(event, Event::Discovered { .. }))
    };
    garden.now.position.best_tier = 1;
    assert_eq!(discovery(garden.put(2, 1, 0)), None);
    assert_eq!(discovery(garden.put(3, 4, 1)), Some(Event::Discovered { tier: 3 }));
    assert_eq!(discovery(garden.put(3, 1, 4)), None);
}

#[test]
fn a_group_of_the_top_tier_clears_itself_for_a_jackpot() {
    let mut garden = Garden::showing_under("tiers=5", ".3. 4.5 ...");
    let (at, members) = (Cell::new(1, 1), cells(&[(1, 1), (2, 1)]));
    let jackpot = Event::Jackpot { at, members, link: 3, points: 4 * 400 * 3 };
    assert_eq!(garden.put(3, 1, 1).last(), Some(&jackpot));
    assert_eq!((garden.entities(), garden.points()), (0, 160 + 400 * 2 + 4800));
}

#[test]
fn a_jackpot_opens_a_full_board() {
    let mut garden = Garden::showing("812 345 678").holding(Power::Force);
    garden.play(Command::Force(Cell::new(0, 0)));
    assert_eq!((&*garden.picture(), garden.points()), (".12 345 67.", 4 * 5120));
    assert!(!garden.is_over());
}

#[test]
fn filling_the_last_cell_with_a_merge_is_not_the_end() {
    let mut garden = Garden::showing("454 545 41.");
    assert!(!garden.put(1, 2, 2).contains(&Event::Ended));
    assert_eq!((&*garden.picture(), garden.outcome()), ("454 545 4.2", Outcome::Playing));
}

#[test]
fn filling_the_last_cell_without_one_is() {
    let mut garden = Garden::showing("454 545 41.");
    assert_eq!(garden.put(2, 2, 2).last(), Some(&Event::Ended));
    assert_eq!(garden.outcome(), Outcome::Lost);
    assert_eq!(garden.score(), Some(Score { points: 0, details: [4, 1], attempt: 0, over: true }));
    assert_eq!(garden.attempt(Command::Place(Cell(0))), Err(Refusal::Over));
}

#[test]
fn a_game_is_won_if_the_top_tier_was_ever_made() {
    let mut garden = Garden::showing("454 545 41.");
    garden.now.position.best_tier = 7;
    garden.put(2, 2, 2);
    assert_eq!(garden.outcome(), Outcome::Won);
}

#[test]
fn the_score_and_the_count_of_moves_saturate() {
    let mut garden = Garden::showing("1 . .");
    (garden.now.position.points, garden.now.moves) = (u32::MAX - 1, u32::MAX);
    garden.put(1, 1, 0);
    assert_eq!((garden.points(), garden.moves()), (u32::MAX, u32::MAX));
}

#[test]
fn an_item_needs_an_empty_cell_on_the_grid() {
    let mut garden = Garden::showing("1 . .");
    assert_eq!(garden.attempt(Command::Place(Cell(0))), Err(Refusal::Occupied));
    for cell in [Cell::new(3, 0), Cell::new(0, 3), Cell(64), Cell(65), Cell(255)] {
        assert_eq!(garden.attempt(Command::Place(cell)), Err(Refusal::OffGrid));
    }
}

#[test]
fn foresight_covers_the_whole_chain_but_not_the_new_item() {
    let mut garden = Garden::showing(".1. 2.4 ..1").holding(Power::Force);
    garden.now.luck.next = 0;
    assert_eq!(garden.foresee(Command::Place(Cell::new(1, 1))), cells(&[(1, 0), (0, 1)]));
    assert_eq!(garden.foresee(Command::Force(Cell::new(1, 0))), cells(&[(1, 0), (2, 2)]));
    assert_eq!(garden.foresee(Command::Place(Cell::new(0, 2))), Cells::NONE);
    assert_eq!(garden.foresee(Command::Place(Cell(200))), Cells::NONE);
}

#[test]
fn stats_count_tiers_from_one() {
    let (mut garden, mut stats) = (Garden::showing("7 . ."), Vec::new());
    garden.put(7, 1, 0);
    garden.stats(&mut |name, value| stats.push((name, value)));
    assert_eq!(stats[..3], [("score", 5120), ("top_tier", 8), ("moves", 1)]);
}
