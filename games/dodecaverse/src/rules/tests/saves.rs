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
fn an_edit_leaves_the_worlds_size_alone_and_takes_the_game_out_of_the_score_tables() {
    for (edit, is_ranked) in
        [(("world_size", 64), false), (("hunger_percent", 0), false), (("escapees", 200), true)]
    {
        let mut session = played(0, "steward", 900);
        session.edit(&settings(&[edit]));
        let mut loaded = Session::<World>::load(&session.save(), Some("steward")).unwrap();
        assert_eq!(loaded.run(20_000, || 0).outcome, Outcome::Won);
        assert_eq!(loaded.rules().state.map.torus.width, 112);
        assert_eq!(loaded.rules().score().unwrap().points > 0, is_ranked);
    }
}

#[test]
fn saving_and_loading_in_a_war_equals_never_stopping() {
    let (mut resumed, mut straight) =
        (fought(2, "person hard person", 170), fought(2, "person hard person", 170));
    for _ in 0..20 {
        resumed = Session::load(&resumed.save(), Some("steward")).unwrap();
        assert_eq!(resumed.run(157, || 0), straight.run(157, || 0));
    }
    assert!(
        resumed.save() == straight.save() && !straight.rules().state.players[1].battles.is_empty()
    );
}
