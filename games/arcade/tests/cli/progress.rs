//! `export`, `import` and the data folder.

use crate::support::Folder;
use std::fs;

const SAVE: &str = "era-conquest.save";

/// Makes `data` the folder of a player who is so many `ticks` into Era.io.
fn play(folder: &Folder, data: &str, ticks: u32) -> Vec<u8> {
    fs::create_dir_all(folder.path(data)).unwrap();
    folder.output(&format!("sim era --ticks {ticks} --save {data}/{SAVE}"));
    folder.read(&format!("{data}/{SAVE}"))
}

#[test]
fn an_import_carries_a_game_across_and_can_be_undone() {
    let folder = Folder::new();
    let (ours, theirs) = (play(&folder, "here", 10), play(&folder, "there", 20));
    assert!(folder.output("export file --data-dir there").starts_with("Exported 1 game in"));
    for data in ["here", "new/folder"] {
        let said = folder.output(&format!("import file --data-dir {data}"));
        assert!(said.starts_with("Imported 1 game in") && said.contains(data), "{said}");
        assert_eq!(folder.read(&format!("{data}/{SAVE}")), theirs);
    }
    folder.output("import here/before-import.pentacade --data-dir here");
    assert_eq!(folder.read(&format!("here/{SAVE}")), ours);
}

#[test]
fn an_unusable_import_changes_nothing() {
    let folder = Folder::new();
    let save = play(&folder, "there", 10);
    folder.output("export file --data-dir there");
    let file = folder.read("file");
    for (bytes, reason) in [
        (&file[..file.len() / 2], "truncated"),
        (&save, "not a progress file but a saved game"),
        (b"notes", "not a Pentacade progress file"),
    ] {
        folder.write("bad", bytes);
        folder.assert_fails("import bad --data-dir here", 1, &["bad: ", reason]);
    }
    assert!(!folder.path("here").exists());
    folder.assert_fails("import file --data-dir bad/inside", 1, &["the import failed"]);
}

#[test]
fn a_damaged_file_is_mentioned_and_kept() {
    let folder = Folder::new();
    play(&folder, "data", 10);
    folder.write("data/options", "scribble");
    let output = folder.command("export file --data-dir data").output().unwrap();
    let line = "pentacade: A file of options was damaged, and is kept as options.damaged-1.\n";
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), line.as_bytes()));
    assert_eq!(folder.read("data/options.damaged-1"), b"scribble");
}

#[test]
#[cfg(target_os = "linux")]
fn only_playing_and_transfers_know_the_usual_folder() {
    let folder = Folder::new();
    let fresh = ["sim era --ticks 60", "config era"].map(|command| folder.output(command));
    assert_eq!(folder.count_files(), 0);
    play(&folder, "there", 10);
    folder.output("export file --data-dir there");
    folder.output("import file");
    assert!(folder.path("home/.local/share/pentacade").join(SAVE).exists());
    assert_eq!(["sim era --ticks 60", "config era"].map(|command| folder.output(command)), fresh);
    folder.assert_fails("sim era --data-dir there", 2, &["--data-dir"]);
}
