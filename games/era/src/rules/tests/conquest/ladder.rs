//! The top ten and the lead.

use super::*;
use core::cmp::Reverse;

#[test]
fn the_ladder_is_the_head_of_a_full_sort() {
    let mut stage = Stage::game(0, &[("mode", word("horde")), ("rivals", number(200))]);
    for _ in 0..5 {
        let mut all = stage.warriors();
        all.sort_by_key(|warrior| (Reverse(warrior.xp), warrior.slot));
        let top = all[..10].iter().map(|&Warrior { slot, xp, era, .. }| Rung { slot, xp, era });
        assert!(stage.arena.ladder().0.into_iter().eq(top));
        assert_eq!(all[stage.arena.place_of(PLAYER) as usize - 1].slot, PLAYER);
        stage.run(120);
    }
}

#[test]
fn the_lead_changes_hands_when_passed_or_felled_and_not_on_a_tie() {
    let mut stage = Stage::lists(1);
    stage.run(1);
    stage.dummy(RIVAL, 1, vec2(500.0, 0.0));
    stage.run(1);
    stage.set_xp(RIVAL, 101);
    stage.run(1);
    stage.shift(RIVAL, MIDDLE + vec2(80.0, 0.0));
    stage.slay(RIVAL);
    let crowned = stage.log.iter().filter_map(|&(tick, event)| match event {
        Event::Crowned { slot, .. } => Some((tick, slot)),
        _ => None,
    });
    assert!(crowned.eq([(1, PLAYER), (3, RIVAL), (stage.arena.ticks(), PLAYER)]));
}
