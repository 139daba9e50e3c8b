//! What is found where a save should be.

use crate::support::{PREVIOUS, Player, SAVE, Scratch};
use pentacade_core::file::FileKind;
use pentacade_core::progress::{Notice, Storage};
use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::Path;
use std::process::Command;

fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn anything_but_a_sound_save_is_kept_and_the_one_before_loads() {
    let scratch = Scratch::with_two_saves();
    let path = scratch.path(SAVE);
    let sound = fs::read(&path).unwrap();
    let spoilers: [&dyn Fn(); 8] = [
        &|| fs::write(&path, &sound[..sound.len() / 2]).unwrap(),
        &|| fs::write(&path, [&sound[..99], &[!sound[99]], &sound[100..]].concat()).unwrap(),
        &|| fs::write(&path, "").unwrap(),
        &|| fs::write(&path, vec![0; sound.len()]).unwrap(),
        &|| fs::create_dir_all(path.join("inner")).unwrap(),
        &|| make_pipe(&path),
        &|| symlink("/dev/zero", &path).unwrap(),
        &|| File::create(&path).unwrap().set_len(64 << 30).unwrap(),
    ];
    let identity = |path: &Path| path.symlink_metadata().map(|it| (it.ino(), it.len())).unwrap();
    let mut kept = Vec::new();
    for (spoil, number) in spoilers.into_iter().zip(1..) {
        fs::remove_file(&path).unwrap();
        spoil();
        let name = format!("{SAVE}.damaged-{number}");
        kept.push((scratch.path(&name), identity(&path)));

        let mut player = Player::new(&scratch.0);
        let notice = Notice::SetAside { kind: FileKind::Save, name, recovered: true };
        assert_eq!(player.load(), (Some(1), vec![notice]));
        assert_eq!(player.save(2), []);
        assert_eq!(scratch.load(), (Some(2), vec![]));
    }
    assert!(kept.iter().all(|(path, before)| identity(path) == *before));
}

#[test]
fn a_newer_releases_save_is_left_as_it_is() {
    let scratch = Scratch::with_two_saves();
    let mut newer = fs::read(scratch.path(SAVE)).unwrap();
    // The envelope's format version.
    newer[8] += 1;
    fs::write(scratch.path(SAVE), &newer).unwrap();
    assert_eq!(Player::new(&scratch.0).save(3), [Notice::Newer(FileKind::Save)]);
    assert_eq!(scratch.load().0, Some(3));
    assert_eq!(fs::read(scratch.path(SAVE)).unwrap(), newer);
}

#[test]
fn a_kill_between_the_two_renames_leaves_the_last_finished_save() {
    let scratch = Scratch::with_two_saves();
    fs::rename(scratch.path(SAVE), scratch.path(PREVIOUS)).unwrap();
    fs::write(scratch.path(".draft"), "the third").unwrap();
    assert_eq!(scratch.load(), (Some(2), vec![]));
    assert_eq!(Player::new(&scratch.0).save(3), []);
    assert_eq!(scratch.names(), [".lock", SAVE, PREVIOUS]);
}

#[test]
fn pipes_in_place_of_the_lock_and_the_draft_block_nothing() {
    let scratch = Scratch::new();
    make_pipe(&scratch.path(".lock"));
    make_pipe(&scratch.path(".draft"));
    assert_eq!(Player::new(&scratch.0).save(1), []);
    assert_eq!(scratch.load().0, Some(1));
}

#[test]
fn setting_aside_never_replaces_a_file() {
    let scratch = Scratch::with_two_saves();
    assert!(Player::new(&scratch.0).folder.rename(SAVE, PREVIOUS).is_err());
    assert_eq!(scratch.names(), [".lock", SAVE, PREVIOUS]);
}
