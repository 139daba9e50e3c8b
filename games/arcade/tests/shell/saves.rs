//! What the player finds on coming back.

use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::Key;
use pentacade_core::progress::StorageError;
use pentacade_core::replay::Replay;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::{Delivery, Launch};

const SAVE: &str = "merge-garden.save";

fn resumed(rig: &Rig) -> Rig {
    let mut rig = rig.reopened();
    rig.click(&["Pixel Merge Mania", "Continue"]);
    rig
}

fn notice(rig: &Rig) -> String {
    rig.status().notice.unwrap_or_default()
}

#[test]
fn merge_resumes_after_any_move_and_goes_on_as_if_it_had_never_stopped() {
    let [mut steady, mut stopped] = [(); 2].map(|()| Rig::merging(phone(), "Garden"));
    for moves in 1..12 {
        steady.play_merge(moves);
        stopped.play_merge(moves);
        stopped = resumed(&stopped);
    }
    [&mut steady, &mut stopped].into_iter().for_each(|rig| rig.click(&["Undo"]));
    assert_eq!((stopped.stat("moves"), stopped.hash()), (10, steady.hash()));
}

#[test]
fn era_loses_nothing_when_closed_and_five_seconds_at_most_when_killed() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.wait(13.0);
    let ticks_found = |rig: &Rig| {
        let mut again = rig.reopened();
        again.click(&["Era.io"]);
        again.ticks()
    };
    assert!((1..=300).contains(&(rig.ticks() - ticks_found(&rig))));
    rig.shell.save(&mut rig.host);
    assert_eq!(ticks_found(&rig), rig.ticks());
    rig.wait(1.0);
    rig.send(&[FocusLost]);
    assert_eq!(ticks_found(&rig), rig.ticks());
}

#[test]
fn each_mode_keeps_its_own_game_and_the_last_mode_is_remembered() {
    let mut rig = Rig::merging(phone(), "Garden");
    rig.play_merge(5);
    rig.click(&["Pause", "Title screen", "Mode: Classic", "Play"]);
    rig.play_merge(2);
    let mut rig = resumed(&rig);
    assert_eq!(rig.stat("moves"), 2);
    rig.click(&["Pause", "Title screen", "Mode: Garden", "Continue"]);
    assert_eq!(rig.stat("moves"), 5);
}

#[test]
fn options_keys_and_settings_are_kept() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.click(&["Options", "Fullscreen", "Keys for Era.io", "Right 1"]);
    rig.press(&[Key::L, Key::Escape, Key::Escape]);
    rig.click(&["Era.io", "Edit game", "Rivals more", "Apply"]);

    let mut rig = rig.reopened();
    rig.click(&["Era.io", "Play"]);
    let start = rig.position();
    rig.press(&[Key::L]);
    assert!(rig.host.fullscreen && rig.position().x > start.x);
    assert_eq!(rig.stat("rivals"), 25);
}

#[test]
fn settings_from_the_command_line_are_not_kept() {
    let mut settings = Settings::new(MERGE.rulebook.settings);
    settings.set("grid_size", &Value::Number(3.0)).unwrap();
    let mut launch = Launch::default();
    (launch.game, launch.settings) = (Some(1), Some(settings));
    let mut rig = Rig::new(desktop(), launch);
    rig.click(&["Mode: Classic", "Play"]);
    assert_eq!(rig.cells().len(), 9);
    rig.click(&["Pause", "Edit game", "Items to merge more", "Apply"]);
    let mut rig = resumed(&rig);
    rig.click(&["Restart"]);
    assert_eq!(rig.cells().len(), 25);
}

#[test]
fn watching_a_replay_leaves_the_saved_game_alone_and_a_resumed_game_can_be_recorded() {
    let mut first = Rig::merging(desktop(), "Garden");
    first.play_merge(4);
    let mut launch = Launch::default();
    launch.record = true;
    let mut rig = Rig::on(first.host.storage, desktop(), launch);
    rig.click(&["Pixel Merge Mania", "Continue"]);
    rig.play_merge(8);
    rig.click(&["Pause"]);
    let (replay, recorded) = (Replay::parse(&rig.host.recordings[&1]).unwrap(), rig.hash());
    rig.click(&["Resume"]);
    rig.play_merge(9);

    rig.shell.watch(replay, &mut rig.host).unwrap();
    assert_eq!(rig.stat("moves"), 4);
    rig.wait(10.0);
    assert_eq!(rig.hash(), recorded);
    rig.click(&["Pause", "Title screen", "Continue"]);
    assert_eq!(rig.stat("moves"), 9);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_loads() {
    let mut rig = Rig::merging(phone(), "Garden");
    for number in 1..=2 {
        rig.play_merge(5);
        rig.host.storage.files.get_mut(SAVE).unwrap().truncate(40 + number);
        rig = resumed(&rig);
        assert_eq!(rig.stat("moves"), 4);
        let kept = format!("{SAVE}.damaged-{number}");
        assert_eq!(
            notice(&rig),
            format!(
                "A saved game was damaged, and is kept as {kept}. The one before it was loaded."
            )
        );
    }
    rig.play_merge(9);
    assert_eq!(
        [1, 2].map(|number| rig.host.storage.files[&format!("{SAVE}.damaged-{number}")].len()),
        [41, 42]
    );
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_not_written_over() {
    let mut rig = Rig::new(phone(), Launch::default());
    rig.host.storage.files.insert(SAVE.into(), b"scribble".into());
    rig.host.storage.refusal = Some(StorageError::ReadOnly);
    rig.click(&["Pixel Merge Mania"]);
    rig.host.storage.refusal = None;
    rig.click(&["Play"]);
    rig.play_merge(3);
    assert!(rig.host.storage.files.values().any(|file| file == b"scribble"));
}

#[test]
fn a_newer_releases_save_is_left_untouched_while_this_one_saves_beside_it() {
    let mut rig = Rig::merging(phone(), "Garden");
    let newer = rig.host.storage.files.get_mut(SAVE).unwrap();
    newer[8] += 1;
    let newer = newer.clone();
    let mut rig = rig.reopened();
    rig.click(&["Pixel Merge Mania", "Play"]);
    assert_eq!(notice(&rig), "A saved game from a newer release has been left untouched.");
    rig.play_merge(3);
    assert_eq!((&rig.host.storage.files[SAVE], resumed(&rig).stat("moves")), (&newer, 3));
}

#[test]
fn storage_that_refuses_gives_one_notice_and_loses_nothing_once_it_recovers() {
    for refusal in [StorageError::Full, StorageError::ReadOnly, StorageError::Blocked] {
        let mut rig = Rig::merging(phone(), "Garden");
        rig.host.storage.refusal = Some(refusal.clone());
        rig.play_merge(1);
        assert!(notice(&rig).starts_with(&format!("Progress cannot be saved: {refusal}.")));
        rig.wait(10.0);
        rig.play_merge(6);
        rig.click(&["Pause", "Title screen", "Mode: Classic", "Mode: Garden"]);
        assert_eq!((rig.stat("moves"), notice(&rig)), (6, String::new()));

        rig.host.storage.refusal = None;
        rig.click(&["Mode: Classic"]);
        assert_eq!(notice(&rig), "Progress is being saved again.");
        let mut rig = rig.reopened();
        rig.click(&["Pixel Merge Mania", "Mode: Garden"]);
        assert_eq!(rig.stat("moves"), 6);
    }
}

#[test]
fn a_window_left_open_picks_up_from_another_and_keeps_its_scores() {
    let mut stale = Rig::merging(desktop(), "Garden");
    stale.play_merge(3);
    stale.send(&[FocusLost]);
    let mut other = resumed(&stale);
    other.finish_merge();
    other.click(&["Play again"]);
    other.play_merge(7);

    stale.host.storage = other.host.storage.clone();
    stale.shell.save(&mut stale.host);
    assert_eq!(stale.host.storage.files, other.host.storage.files, "closing it writes nothing");
    stale.send(&[FocusGained]);
    assert_eq!(stale.hash(), other.hash());
    stale.click(&["Scores"]);
    assert_eq!(stale.status().scores.len(), 1);
}

#[test]
fn progress_travels_in_one_file_even_from_blocked_storage_and_the_import_can_be_undone() {
    let mut old = Rig::new(phone(), Launch::default());
    old.host.storage.refusal = Some(StorageError::Blocked);
    old.click(&["Pixel Merge Mania", "Play"]);
    old.finish_merge();
    old.click(&["Play again"]);
    old.play_merge(9);
    old.click(&["Pause", "Options", "Your progress", "Export"]);

    let mut new = Rig::merging(desktop(), "Garden");
    new.play_merge(20);
    new.click(&["Restart", "New game"]);
    new.play_merge(2);
    new.host.carried = old.host.carried.clone();
    new.click(&["Pause", "Options", "Your progress", "Import", "Import", "Scores"]);
    assert_eq!((new.hash(), new.status().scores.len()), (old.hash(), 2));
    assert_eq!(resumed(&new).hash(), old.hash());
    new.click(&["Close", "Options", "Your progress", "Undo the last import", "Import"]);
    assert_eq!(new.stat("moves"), 2);
}

#[test]
fn a_dropped_file_of_another_kind_is_explained_and_changes_nothing() {
    let mut rig = Rig::merging(desktop(), "Garden");
    let before = rig.host.storage.files.clone();
    rig.host.delivery = Some(Ok(Delivery { name: "<b>.txt".into(), bytes: before[SAVE].clone() }));
    rig.wait(0.1);
    assert_eq!(notice(&rig), "Cannot import “<b>.txt”: not a progress file but a saved game.");
    assert_eq!((rig.screen(), rig.host.storage.files), ("play", before));
}

#[test]
fn a_window_left_on_the_launcher_never_brings_back_an_older_game() {
    for detour in [&[][..], &["Options", "Your progress", "Export", "Close", "Close"]] {
        let mut stale = Rig::merging(desktop(), "Garden");
        stale.play_merge(3);
        stale.click(&["Pause", "Title screen", "All games"]);
        let mut other = resumed(&stale);
        other.play_merge(9);
        stale.host.storage = other.host.storage.clone();
        stale.click(detour);
        stale.click(&["Pixel Merge Mania"]);
        assert_eq!(stale.hash(), other.hash());
    }
}

#[test]
fn importing_twice_keeps_the_way_back_even_to_the_default_settings() {
    let mut rig = Rig::merging(desktop(), "Garden");
    rig.click(&["Skip the hints"]);
    rig.play_merge(3);
    rig.host.storage.files.retain(|name, _| !name.contains("profile"));
    let mut rig = resumed(&rig);
    rig.host.carried = Some(Delivery { name: "old".into(), bytes: crate::golden::EXPORT.into() });
    rig.click(&["Pause"]);
    (0..2).for_each(|_| rig.click(&["Options", "Your progress", "Import", "Import"]));
    assert_eq!(rig.stat("moves"), 40);
    rig.click(&["Options", "Your progress", "Undo the last import", "Import"]);
    assert_eq!(rig.stat("moves"), 3);
    rig.click(&["New game", "New game"]);
    assert_eq!(rig.cells().len(), 25);
}
