//! Earning and using power-ups.

use super::*;

fn earned(events: &[Event]) -> Vec<Power> {
    let power = |event: &Event| match *event {
        Event::Earned { power, .. } => Some(power),
        _ => None,
    };
    events.iter().filter_map(power).collect()
}

fn chain_of_four(garden: &mut Garden) -> Vec<Power> {
    garden.now.position.board = board(".1. 2.3 .4.");
    earned(&garden.put(1, 1, 1))
}

#[test]
fn chains_of_four_earn_each_power_up_in_turn_up_to_two_of_each() {
    let mut garden = Garden::showing(". . .");
    for power in [Power::Remove, Power::Force, Power::Shuffle].repeat(2) {
        assert_eq!(garden.next_reward(), Some(power));
        assert_eq!(chain_of_four(&mut garden), [power]);
    }
    assert_eq!(chain_of_four(&mut garden), []);
    assert_eq!((garden.all_held(), garden.next_reward()), ([2; 3], Some(Power::Force)));
}

#[test]
fn a_chain_of_three_earns_nothing() {
    assert_eq!(earned(&Garden::showing(".1. 2.3 ...").put(1, 1, 1)), []);
}

#[test]
fn discovering_one_of_the_last_three_tiers_earns_one() {
    for (tiers, rewarded) in [(8, [6, 7, 8]), (6, [4, 5, 6])] {
        for made in 2..=tiers {
            let picture = format!("{0} . {0}", made - 1);
            let mut garden = Garden::showing_under(&format!("tiers={tiers}"), &picture);
            let rewards = earned(&garden.put(made - 1, 1, 0)).len();
            assert_eq!(rewards, rewarded.contains(&made).into(), "tier {made} of {tiers}");
            assert_eq!(earned(&garden.put(made - 1, 1, 2)), []);
        }
    }
}

#[test]
fn remove_takes_one_item_away() {
    let (mut garden, cell) = (Garden::showing("5.5 . .").holding(Power::Remove), Cell(2));
    let events = garden.play(Command::Remove(cell));
    assert_eq!(events, [Event::Used(Power::Remove), Event::Removed { cell, tier: 4 }]);
    assert_eq!((&*garden.picture(), garden.points()), ("5.. ... ...", 0));
    assert_eq!(garden.all_held(), [0; 3]);
}

#[test]
fn force_pulls_in_the_whole_tier_and_starts_a_chain() {
    let mut garden = Garden::showing("2.2 3.. 1.2").holding(Power::Force);
    let (into, members) = (Cell(0), cells(&[(0, 0), (2, 0), (2, 2)]));
    let merged = Event::Merged { into, members, tier: 2, link: 1, points: 60 * 2 };
    assert_eq!(garden.play(Command::Force(into))[..2], [Event::Used(Power::Force), merged]);
    assert_eq!((&*garden.picture(), garden.points()), ("4.. ... 1..", 120 + 160 * 2));
}

#[test]
fn force_needs_two_items_whatever_the_merge_count() {
    let mut garden = Garden::showing_under("merge_count=4", "1.1 ... 2..").holding(Power::Force);
    assert_eq!(garden.attempt(Command::Force(Cell::new(0, 2))), Err(Refusal::NoTwin));
    garden.play(Command::Force(Cell(2)));
    assert_eq!((&*garden.picture(), garden.points()), ("..2 ... 2..", 20));
}

#[test]
fn a_power_up_must_be_held_and_have_something_to_work_on() {
    let mut garden = Garden::showing("12. . .");
    let commands = |cell| [Command::Shuffle, Command::Remove(cell), Command::Force(cell)];
    for (command, power) in commands(Cell(0)).into_iter().zip(Power::ALL) {
        assert_eq!(garden.attempt(command), Err(Refusal::NotHeld(power)));
    }
    let garden = Power::ALL.into_iter().fold(garden, Garden::holding);
    for (cell, miss) in [(Cell(2), Refusal::NoItem), (Cell(3), Refusal::OffGrid)] {
        let refusals = commands(cell).map(|command| garden.check(command));
        assert_eq!(refusals, [Refusal::NothingToMatch, miss, miss].map(Err));
    }
}

#[test]
fn a_shuffle_opens_a_full_board_whenever_a_tier_has_enough_items() {
    for (count, picture) in [(2, "123 456 781"), (3, "123 416 781"), (4, "121 345 161")] {
        for seed in 0..300 {
            let changes = format!("merge_count={count}");
            let mut garden = Garden::showing_under(&changes, picture).holding(Power::Shuffle);
            garden.now.luck.shuffles = Rng::stream(seed, "test");
            garden.play(Command::Shuffle);
            assert!(garden.entities() < 9 && !garden.is_over(), "{picture}, seed {seed}");
        }
    }
}

#[test]
fn a_shuffle_can_send_an_item_anywhere() {
    let mut reached = Cells::NONE;
    for seed in 0..300 {
        let mut garden = Garden::showing("1.1 . . . 8").holding(Power::Shuffle);
        garden.now.luck.shuffles = Rng::stream(seed, "test");
        garden.play(Command::Shuffle);
        reached = reached | garden.board().items(7);
    }
    assert_eq!(reached.len(), 25);
}

#[test]
fn groups_resolve_lowest_tier_first_then_in_reading_order() {
    let garden = Garden::showing("22.. 1... 1.11 ....");
    let (mut position, mut merges) = (garden.position(), Vec::new());
    let listener = |event| {
        if let Event::Merged { into, link, .. } = event {
            merges.push((into.x(), into.y(), link));
        }
    };
    Turn { position: &mut position, config: garden.config(), listener }.settle();
    assert_eq!(merges, [(0, 1, 1), (0, 1, 2), (2, 2, 1)]);
    assert_eq!(picture(&position.board), ".... 3... ..2. ....");
}

#[test]
fn a_full_board_is_the_end_only_if_no_held_power_up_can_open_it() {
    // Nine cells and eight tiers always hold a pair, so remove and force always help.
    for (power, count, ends) in [
        (Power::Remove, 3, false),
        (Power::Force, 3, false),
        (Power::Shuffle, 2, false),
        (Power::Shuffle, 3, true),
    ] {
        let changes = format!("merge_count={count}");
        let mut garden = Garden::showing_under(&changes, "123 456 78.").holding(power);
        assert_eq!(garden.put(1, 2, 2).contains(&Event::Ended), ends, "{power:?}");
        assert_eq!(garden.is_over(), ends);
    }
}
