//! A second seat.

use super::*;

const SECOND: u16 = 1;

fn pair(distance: f32) -> Stage {
    let mut stage = Stage::lists_with(0, &[("players", number(2))]);
    stage.put(SECOND, 0, MIDDLE + vec2(distance, 0.0));
    stage
}

fn give_second(stage: &mut Stage, command: Command) -> Result<(), Refusal> {
    stage.act(|arena, events| arena.apply(Seat::SECOND, command, events))
}

fn scores(stage: &Stage) -> [(u32, u32, bool); 2] {
    [stage.arena.score(), stage.arena.second_score()]
        .map(|score| score.map(|it| (it.points, it.attempt, it.over)).unwrap())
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
    assert_eq!(scores(&stage), [(90, 1, false), (40, 2, false)]);
    stage.slay(SECOND);
    assert_eq!((scores(&stage), stage.stat("kills")), ([(90, 1, false), (40, 2, true)], 1));
    assert_eq!(stage.give(Command::Respawn), Err(Refusal::StillAlive));
    give_second(&mut stage, Command::Respawn).unwrap();
    assert_eq!((scores(&stage), stage.stat("second_alive")), ([(90, 1, false), (0, 4, false)], 1));
    assert_eq!(Stage::lists(0).arena.second_score(), None);
}
