//! Saving, loading and going on.

use super::*;

#[test]
fn saving_and_loading_equals_never_stopping() {
    for (seed, bot, stride) in [(0, "steward", 613), (1, "random", 97), (2, "random", 211)] {
        let mut resumed = played(seed, bot, 0);
        for _ in 0..12 {
            resumed.run(stride, || 0);
            resumed = Session::load(&resumed.save(), Some(bot)).unwrap();
        }
        assert!(resumed.save() == played(seed, bot, 12 * stride).save(), "{bot} on seed {seed}");
    }
}

#[test]
fn a_turns_commands_can_still_be_undone_after_loading() {
    let mut session = played(0, "steward", 0);
    let (before, at) = (hash_of(session.rules()), session.rules().state.players[0].castle);
    session.submit(SEAT, Command::Act { at, task: Task::default() }).unwrap();
    let mut loaded = Session::<World>::load(&session.save(), None).unwrap();
    assert_ne!(hash_of(loaded.rules()), before);
    loaded.submit(SEAT, Command::Undo).unwrap();
    assert_eq!(hash_of(loaded.rules()), before);
}

#[test]
fn editing_the_worlds_size_leaves_the_running_world_alone() {
    let mut session = played(0, "steward", 900);
    let before = hash_of(session.rules());
    session.edit(&settings(&[("world_size", 64)]));
    assert_eq!(hash_of(Session::<World>::load(&session.save(), None).unwrap().rules()), before);
}
