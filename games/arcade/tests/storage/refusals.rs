//! A disk that will not take a write, whether or not the tests run as root.

use crate::saver::saving;
use crate::support::{PENTACADE, PREVIOUS, SAVE, Scratch};
use pentacade_core::progress::{Notice, StorageError};
use std::env;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

const NOBODY: u32 = 65_534;

/// Runs `program` where no file can grow past one block, so that a write stops part way.
fn on_a_full_disk(program: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh"]).arg(program);
    command
}

/// Runs `program` as a user whom permissions bind.
fn unprivileged(program: &Path) -> Command {
    // Through an open file, since that user may have no way into the build's folder.
    let mut command = Command::new("/proc/self/fd/0");
    command.stdin(File::open(program).unwrap());
    if fs::metadata("/proc/self").unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// The exit status and standard error.
fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// Checks that each way of writing in `scratch` says why it cannot, and harms nothing.
fn assert_refused(scratch: &Scratch, hindered: fn(&Path) -> Command, why: StorageError) {
    let contents = || [SAVE, PREVIOUS].map(|name| fs::read(scratch.path(name)).unwrap());
    let before = (scratch.names(), contents());

    let mut saver = saving(hindered(&env::current_exe().unwrap()), &scratch.0, 3);
    assert_eq!(outcome(&mut saver), (Some(0), format!("{}\n", Notice::NotSaving(why.clone()))));

    let run = |arguments: &str| {
        outcome(hindered(PENTACADE.as_ref()).current_dir(&scratch.0).args(arguments.split(' ')))
    };
    let line = format!("pentacade: {}: the import failed: {why}\n", scratch.0.display());
    assert_eq!(run("import export --data-dir ."), (Some(1), line));
    for command in [format!("sim era --ticks 1 --load {SAVE} --save"), "export --data-dir .".into()]
    {
        let (status, line) = run(&format!("{command} {SAVE}"));
        assert!(line.starts_with(&format!("pentacade: cannot write {SAVE}: ")), "{line}");
        assert_eq!(status, Some(1));
    }
    assert_eq!(run("export /dev/null --data-dir ."), (Some(0), String::new()));
    assert!(before == (scratch.names(), contents()), "{:?}", scratch.names());
}

/// The game goes on after the export, so that importing it has something to write.
fn with_an_export() -> Scratch {
    let scratch = Scratch::with_two_saves();
    for arguments in
        ["export export --data-dir .", &format!("sim era --ticks 1 --load {SAVE} --save {SAVE}")]
    {
        let mut command = Command::new(PENTACADE);
        command.args(arguments.split(' ')).current_dir(&scratch.0);
        assert_eq!(outcome(&mut command), (Some(0), String::new()));
    }
    scratch
}

#[test]
fn a_full_disk_is_reported_and_harms_no_save() {
    assert_refused(&with_an_export(), on_a_full_disk, StorageError::Full);
}

#[test]
fn a_read_only_folder_is_reported_and_can_still_be_read() {
    let scratch = with_an_export();
    let set_mode = |name: &str, mode| {
        fs::set_permissions(scratch.path(name), Permissions::from_mode(mode)).unwrap();
    };
    scratch.names().iter().for_each(|name| set_mode(name, 0o444));
    set_mode(".", 0o555);
    assert_refused(&scratch, unprivileged, StorageError::ReadOnly);

    // An export that lacked a game could replace a good one.
    set_mode(SAVE, 0o000);
    let mut export = unprivileged(PENTACADE.as_ref());
    let (status, line) =
        outcome(export.args(["export", "/dev/null", "--data-dir"]).arg(&scratch.0));
    assert!(status == Some(1) && line.contains(&format!("cannot read {SAVE}")), "{line}");
    set_mode(".", 0o755);
}
