//! A second seat.

use super::*;
use crate::rules::combat::Blow;

const SECOND: u16 = 1;

fn pair(distance: f32) -> Stage {
    let mut stage = Stage::lists_with(0, &[("players", number(2))]);
    stage.put(SECOND, 0, MIDDLE + vec2(distance, 0.0));
    stage
}

fn give_second(stage: &mut Stage, command: Command) -> Result<(), Refusal> {
    stage.act(|arena, events| arena.apply(Seat::SECOND, command, events))
}

/// Far apart, with 90 and 40 XP.
fn unequal_pair() -> Stage {
    let mut stage = pair(900.0);
    stage.set_xp(PLAYER, 90);
    stage.set_xp(SECOND, 40);
    stage
}

fn strike_down(stage: &mut Stage, slot: u16) {
    let blow = Blow { by: 1 - slot, toll: 2.0, ..Blow::default() };
    stage.act(|arena, events| arena.hit(blow, slot, events));
}

fn score(stage: &Stage) -> Option<(u32, u32, bool)> {
    stage.arena.score().map(|it| (it.points, it.attempt, it.over))
}

#[test]
fn two_start_apart_beside_as_many_rivals_as_one() {
    let stage = Stage::game(0, &conquest(&[("players", number(2))]));
    assert_eq!(stage.warriors().len(), 26);
    assert!(stage.warrior(PLAYER).position.distance(stage.warrior(SECOND).position) > 450.0);
}

#[test]
fn each_seat_steers_its_own_warrior() {
    let mut stage = pair(500.0);
    stage.steer(Vec2::NEG_X);
    give_second(&mut stage, Command::steer(Vec2::Y)).unwrap();
    stage.run(60);
    assert_eq!(
        ["x", "y", "second_x", "second_y"].map(|name| (stage.stat(name) + 5) / 10),
        [80, 100, 150, 120]
    );
    let mut alone = Stage::lists(0);
    assert_eq!(give_second(&mut alone, Command::Respawn), Err(Refusal::NoSuchSeat));
}

#[test]
fn they_can_fell_each_other_and_each_life_is_scored_as_it_ends() {
    let mut stage = pair(80.0);
    stage.set_xp(PLAYER, 90);
    stage.set_xp(SECOND, 40);
    assert_eq!(score(&stage), Some((90, 1, false)));
    stage.slay(SECOND);
    assert_eq!((score(&stage), stage.stat("kills")), (Some((40, 2, true)), 1));
    assert_eq!(stage.give(Command::Respawn), Err(Refusal::StillAlive));
    give_second(&mut stage, Command::Respawn).unwrap();
    assert_eq!((score(&stage), stage.stat("second_alive")), (Some((90, 1, false)), 1));
}

#[test]
fn soon_after_one_falls_the_score_is_that_of_the_one_who_plays_on() {
    for (slot, fallen, living) in
        [(SECOND, (40, 2, true), (90, 1, false)), (PLAYER, (90, 1, true), (40, 2, false))]
    {
        let mut stage = unequal_pair();
        strike_down(&mut stage, slot);
        stage.run(17);
        assert_eq!(score(&stage), Some(fallen));
        stage.run(1);
        assert_eq!(score(&stage), Some(living));
    }
}

#[test]
fn two_who_fall_in_one_frame_are_both_scored_however_long_frames_are() {
    for frame in 1..=6 {
        for (gap, rises) in (0..frame).flat_map(|gap| [(gap, false), (gap, true)]) {
            for ticks_left in 0..frame - gap {
                let mut stage = unequal_pair();
                strike_down(&mut stage, SECOND);
                stage.run(gap);
                strike_down(&mut stage, PLAYER);
                stage.run(ticks_left);
                let mut seen = vec![score(&stage)];
                if rises {
                    stage.give(Command::Respawn).unwrap();
                }
                for _ in 0..12 / frame {
                    stage.run(frame);
                    seen.push(score(&stage));
                }
                let both = [(90, 1, true), (40, 2, true)];
                assert!(both.iter().all(|&life| seen.contains(&Some(life))), "{seen:?}");
            }
        }
    }
}
