//! What rivals make of their surroundings.

use super::*;

/// A rival of the third era in `slot`, with the player far away.
fn lone(slot: u16, changes: &[(&'static str, Value)]) -> Stage {
    let mut stage = Stage::lists_with(0, changes);
    stage.shift(PLAYER, vec2(2900.0, 2900.0));
    stage.put(slot, 2, MIDDLE);
    stage
}

/// What it intends once it has had its turn to think.
fn intent(mut stage: Stage, slot: u16) -> Intent {
    stage.run(12);
    stage.part::<Plan>(slot).intent
}

/// What it makes of another warrior, 170 away, with a dot nearer than that.
fn meeting(slot: u16, era: usize, health: f32, aggression: &str) -> Intent {
    let mut stage = lone(slot, &[("aggression", word(aggression))]);
    stage.dummy(9, era, vec2(170.0, 0.0));
    stage.wound(9, health);
    stage.put_dot(MIDDLE + vec2(0.0, 60.0));
    intent(stage, slot)
}

#[test]
fn there_are_as_many_of_each_temperament() {
    use Temperament::*;
    let arena = Stage::lists(0).arena;
    assert_eq!(
        [TIMID, BOLD, CRUEL, GREEDY].map(|slot| arena.identity(slot)),
        [Timid, Bold, Cruel, Greedy].map(Identity::Rival)
    );
    let bold =
        arena.config.rival_slots().filter(|&slot| arena.identity(slot) == Identity::Rival(Bold));
    assert_eq!(bold.count(), 6);
}

#[test]
fn all_flee_a_much_stronger_foe_and_the_timid_a_slightly_stronger_one() {
    for slot in [TIMID, BOLD, CRUEL, GREEDY] {
        assert_eq!(meeting(slot, 5, 1.0, "balanced"), Intent::Flee);
        assert_eq!(meeting(slot, 3, 1.0, "balanced") == Intent::Flee, slot == TIMID);
    }
}

#[test]
fn fleeing_gains_ground_even_from_a_corner() {
    for (start, foe) in
        [(MIDDLE, MIDDLE + vec2(150.0, 0.0)), (vec2(30.0, 30.0), vec2(150.0, 160.0))]
    {
        let mut stage = lone(TIMID, &[]);
        stage.dummy(9, 5, foe - MIDDLE);
        stage.shift(TIMID, start);
        stage.spar(150);
        assert!(stage.warrior(TIMID).position.distance(foe) > 230.0, "from {start}");
    }
}

#[test]
fn only_the_bold_leave_a_dot_for_an_even_fight_and_only_the_cruel_join_them_for_the_wounded() {
    let fights = |era, health| {
        [TIMID, BOLD, CRUEL, GREEDY]
            .map(|slot| meeting(slot, era, health, "balanced") == Intent::Fight(9))
    };
    assert_eq!(fights(2, 1.0), [false, true, false, false]);
    assert_eq!(fights(2, 0.75), [false, true, true, false]);
}

#[test]
fn the_cruel_pass_over_a_healthy_foe_for_a_wounded_one() {
    let mut stage = lone(CRUEL, &[]);
    stage.dummy(8, 1, vec2(150.0, 0.0));
    stage.dummy(9, 1, vec2(-290.0, 0.0));
    stage.wound(9, 0.3);
    assert_eq!(intent(stage, CRUEL), Intent::Fight(9));
}

#[test]
fn the_mighty_do_not_stoop_to_a_newcomer() {
    for (era, stoops) in [(2, true), (3, false)] {
        let mut stage = lone(BOLD, &[]);
        stage.put(BOLD, era, MIDDLE);
        stage.dummy(9, 0, vec2(250.0, 0.0));
        assert_eq!(intent(stage, BOLD) == Intent::Fight(9), stoops);
    }
}

#[test]
fn aggression_changes_what_odds_they_take() {
    let choices = ["passive", "balanced", "aggressive"].map(|level| meeting(CRUEL, 3, 0.9, level));
    assert_eq!(choices, [Intent::Flee, Intent::Fetch, Intent::Fight(9)]);
}

#[test]
fn rivals_contest_a_pile_of_orbs_and_the_greedy_come_from_furthest() {
    let mut stage = lone(TIMID, &[]);
    let pile = MIDDLE + vec2(280.0, 0.0);
    stage.put(GREEDY, 2, pile + vec2(540.0, 0.0));
    stage.put(8, 2, pile + vec2(0.0, 540.0));
    for slot in [TIMID, GREEDY, 8] {
        let at = stage.warrior(slot).position;
        stage.put_dot(at + (at - pile).normalize() * 150.0);
    }
    stage.arena.drop_orbs(pile, 600);
    stage.arena.move_pickups();
    (0..20).for_each(|_| stage.arena.move_pickups());
    stage.arena.settle();
    stage.spar(240);
    let looted = |by| {
        stage.when(|it| matches!(it, Event::Collected { slot, dropped: true, .. } if slot == by))
    };
    assert_eq!([TIMID, GREEDY, 8].map(|slot| !looted(slot).is_empty()), [true, true, false]);
}

#[test]
fn a_running_player_is_not_caught_and_the_rival_gives_up() {
    let mut stage = Stage::lists(2);
    stage.set_xp(PLAYER, 300);
    stage.put(BOLD, 2, MIDDLE - vec2(200.0, 0.0));
    stage.steer(Vec2::X);
    stage.run(12);
    assert!(stage.warrior(BOLD).fighting);
    assert!(stage.run_until(|stage| !stage.warrior(BOLD).fighting) < 240);
    assert!(stage.blows(BOLD).is_empty());
}

#[test]
fn the_bold_and_the_cruel_come_from_afar_for_a_champion_and_catch_it() {
    for (slot, comes) in [(BOLD, true), (CRUEL, true), (TIMID, false)] {
        let mut stage = Stage::lists(6);
        stage.put(slot, 5, MIDDLE + vec2(0.0, 900.0));
        stage.steer(Vec2::X * 0.5);
        stage.run(480);
        assert_eq!(!stage.blows(slot).is_empty(), comes, "slot {slot}");
    }
}

#[test]
fn a_champion_heals_at_a_quarter_of_the_rate() {
    let healed = |era| {
        let mut stage = Stage::lists(era);
        stage.wound(PLAYER, 0.5);
        let before = stage.warrior(PLAYER).health;
        stage.run(300 + 240);
        stage.warrior(PLAYER).health - before
    };
    assert_near(healed(5), 20.0);
    assert_near(healed(6), 5.0);
}

#[test]
fn nobody_picks_on_a_players_caveman_for_25_seconds() {
    let mut stage = Stage::lists(0);
    stage.put(BOLD, 0, MIDDLE + vec2(250.0, 0.0));
    assert_eq!(stage.run_until(|stage| stage.warrior(BOLD).fighting) / 60, 25);
}
