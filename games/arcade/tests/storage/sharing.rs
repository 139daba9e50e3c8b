//! The writing thread, and other programs in the same folder.

use crate::saver::{saving, this_program};
use crate::support::{PREVIOUS, Player, SAVE, Scratch, game};
use pentacade_core::progress::{Notice, Storage, StorageError};
use std::fs::File;
use std::process::Stdio;

#[test]
fn two_programs_save_at_once_while_a_third_reads() {
    const SAVES: usize = 300;
    let scratch = Scratch::with_two_saves();
    let mut savers = [(); 2].map(|()| {
        let mut command = saving(this_program(), &scratch.0, SAVES as u64);
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    });
    while savers.iter_mut().any(|saver| saver.try_wait().unwrap().is_none()) {
        let (loaded, notices) = scratch.load();
        assert!(loaded >= Some(2) && notices.is_empty(), "{loaded:?}, {notices:?}");
    }
    let lasts = savers.map(|saver| {
        let printed = String::from_utf8(saver.wait_with_output().unwrap().stderr).unwrap();
        let saved: Vec<u64> = printed.lines().map(|line| line.parse().expect(line)).collect();
        assert_eq!(saved.len(), SAVES);
        saved.last().copied()
    });
    assert!(lasts.contains(&scratch.load().0));
    assert_eq!(scratch.names(), [".lock", SAVE, PREVIOUS]);
}

#[test]
fn a_stuck_program_holds_up_neither_play_nor_loading() {
    let scratch = Scratch::with_two_saves();
    let stuck = File::open(scratch.path(".lock")).unwrap();
    stuck.lock().unwrap();

    let mut player = Player::new(&scratch.0);
    assert_eq!(player.load(), (Some(2), vec![]));
    player.begin_saving(game(3).as_ref());
    assert!(player.folder.is_busy());
    assert_eq!(player.load(), (Some(3), vec![]));
    let locked = StorageError::Other("another program has locked the data folder".into());
    assert_eq!(player.finish(), [Notice::NotSaving(locked)]);
    assert_eq!((player.load().0, scratch.load().0), (Some(3), Some(2)));

    stuck.unlock().unwrap();
    assert_eq!(player.save(4), [Notice::SavingAgain]);
    assert_eq!(scratch.load(), (Some(4), vec![]));
}

#[test]
fn the_first_write_makes_the_folder_and_the_last_is_finished_on_leaving() {
    let scratch = Scratch::new();
    let folder = scratch.path("not/there");
    let mut player = Player::new(&folder);
    assert_eq!(player.load(), (None, vec![]));
    assert!(scratch.names().is_empty());

    let mut game = game(0);
    for _ in 0..100 {
        game.step();
        player.begin_saving(game.as_ref());
    }
    drop(player);
    assert_eq!(Player::new(&folder).load(), (Some(100), vec![]));
}
