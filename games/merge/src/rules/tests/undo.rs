//! Taking moves back.

use super::*;

#[test]
fn undo_goes_back_two_moves_and_no_further() {
    let mut garden = Garden::new(1, &settings(""));
    assert_eq!(garden.attempt(Command::Undo), Err(Refusal::NothingToUndo));
    let mut states = Vec::new();
    for _ in 0..5 {
        states.push(garden.now.clone());
        garden.place_anywhere();
    }
    for _ in 0..2 {
        assert_eq!(garden.play(Command::Undo), [Event::Undone]);
        assert_eq!(Some(&garden.now), states.pop().as_ref());
    }
    assert_eq!(garden.attempt(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_game_has_three_undos() {
    let mut garden = Garden::new(1, &settings(""));
    for left in [3, 2, 1] {
        garden.place_anywhere();
        assert_eq!((garden.undos_left(), garden.can_undo()), (left, true));
        garden.play(Command::Undo);
    }
    garden.place_anywhere();
    assert_eq!(garden.attempt(Command::Undo), Err(Refusal::NoUndosLeft));
}

#[test]
fn a_move_undone_and_made_again_turns_out_the_same() {
    for seed in 0..40 {
        let mut garden = Garden::new(seed, &settings(""));
        let mut rng = Rng::stream(seed, "test");
        garden.now.position.held = [2; 3];
        while !garden.is_over() {
            let (command, before) = (any_command(&garden, &mut rng), garden.now.clone());
            if command != Command::Undo
                && let Ok(events) = garden.attempt(command)
                && !garden.is_over()
            {
                let mut again = garden.clone();
                again.play(Command::Undo);
                assert_eq!(again.now, before);
                assert_eq!((again.play(command), &again.now), (events, &garden.now));
            }
            garden.undos_left = UNDOS;
        }
    }
}

#[test]
fn undo_takes_back_what_the_move_earned() {
    let mut garden = Garden::showing("5 . .");
    garden.put(5, 1, 0);
    assert_eq!(garden.held(Power::Remove), 1);
    garden.play(Command::Undo);
    assert_eq!((garden.all_held(), garden.next_reward()), ([0; 3], Some(Power::Remove)));
    assert_eq!((garden.points(), garden.best_tier(), garden.moves()), (0, 4, 0));
}

#[test]
fn undo_does_not_postpone_the_end() {
    let mut garden = Garden::showing("454 545 41.");
    garden.put(2, 2, 2);
    assert_eq!((garden.undos_left(), garden.attempt(Command::Undo)), (3, Err(Refusal::Over)));
}
