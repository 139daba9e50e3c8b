//! The limits on settings, and editing a game in progress.

use super::*;

fn accepts(key: &str, value: Value) -> bool {
    classic().set(key, &value).is_ok()
}

#[test]
fn settings_keep_to_their_limits() {
    let limits = [
        ("rivals", 1, 10),
        ("arena_size", 1000, 3000),
        ("dots", 10, 50),
        ("xp_drop_percent", 0, 100),
    ];
    for (key, least, most) in limits {
        let accepted = [least - 1, least, most, most + 1].map(|value| accepts(key, number(value)));
        assert_eq!(accepted, [false, true, true, false], "{key}");
    }
    for key in ["health_multipliers", "damage_multipliers"] {
        let accepted = [0.499, 0.5, 5.0, 5.001].map(|value| accepts(key, list([value; 7])));
        assert_eq!(accepted, [false, true, true, false], "{key}");
    }
    assert!(accepts("thresholds", list([50, 300, 600, 1000, 1500, 2200])));
    assert!(!accepts("thresholds", list([300, 300, 600, 1000, 1500, 2200])));
    assert!(!accepts("ground_mix", list([0, 0, 0])));
    assert!(accepts("mode", Value::Text("classic".into())));
}

#[test]
fn rivals_come_and_go_at_once_and_the_fallen_go_too() {
    let mut stage = Stage::game(0, &[]);
    stage.edit("rivals", number(10));
    assert_eq!(stage.warriors().len(), 11);
    stage.arena.remove_warrior(7, Presence::Returning(5));
    stage.edit("rivals", number(1));
    stage.run(10);
    assert_eq!((stage.warriors().len(), stage.stat("rivals")), (2, 1));
    assert_eq!(stage.when(|event| event == Event::Edited).len(), 2);
}

#[test]
fn resizing_moves_everything_with_the_walls() {
    let mut stage = Stage::game(0, &[]);
    let before = stage.warrior(PLAYER).position;
    stage.edit("arena_size", number(1000));
    assert_eq!((stage.arena.size(), stage.warrior(PLAYER).position), (1000.0, before / 2.0));
    assert!(stage.dots().iter().all(|dot| dot.position.max_element() < 1000.0));
}

#[test]
fn eras_follow_new_thresholds_both_ways_and_keep_the_share_of_health() {
    let mut stage = Stage::game(0, &[]);
    stage.set_xp(PLAYER, 300);
    stage.part::<Health>(PLAYER).fraction = 0.5;
    stage.edit("thresholds", list([10, 20, 30, 40, 50, 60]));
    assert_eq!((stage.arena.life().era, stage.warrior(PLAYER).health), (6, 200.0));
    stage.edit("thresholds", list([400, 500, 600, 700, 800, 900]));
    assert_eq!((stage.arena.life().era, stage.warrior(PLAYER).health), (0, 50.0));
}

#[test]
fn health_damage_and_size_change_at_once() {
    let mut stage = Stage::game(0, &[]);
    stage.set_xp(PLAYER, 300);
    stage.edit("health_multipliers", list([1, 1, 5, 1, 1, 1, 1]));
    stage.edit("damage_multipliers", list([1, 1, 2, 1, 1, 1, 1]));
    stage.edit("size_growth_percent", number(25));
    let player = stage.warrior(PLAYER);
    assert_eq!(
        (player.health, stage.arena.era_stats(2).damage, player.radius),
        (500.0, 30.0, 30.0)
    );
}

#[test]
fn dots_change_in_number_and_value_at_once_and_orbs_do_not() {
    let mut stage = Stage::game(0, &[]);
    stage.arena.drop_orbs(MIDDLE, 7);
    for dots in [50, 10] {
        stage.edit("dots", number(dots));
        assert_eq!(stage.dots().len(), dots as usize);
    }
    stage.edit("dot_value", number(33));
    assert!(stage.dots().iter().all(|dot| dot.xp == 33) && stage.orbs()[0].xp == 7);
}

#[test]
fn the_look_has_no_effect_on_play() {
    let (mut plain, mut styled) = (Stage::game(3, &[]), Stage::game(3, &[]));
    for _ in 0..600 {
        styled.edit("ground_mix", list([0, 5, 100]));
        styled.edit("era_tints", Value::List(alloc::vec![Value::Text("#ff8800".into()); 7]));
        assert_eq!(plain.hash(), styled.hash());
        plain.run(7);
        styled.run(7);
    }
}
