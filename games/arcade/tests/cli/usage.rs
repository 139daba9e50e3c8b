use crate::support::Folder;

#[test]
fn help_and_version_go_to_standard_output() {
    let folder = Folder::new();
    let version = format!("pentacade {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.output("--version"), version);
    let help = folder.output("--help");
    for word in ["sim", "replay", "shot", "config", "--record", "Era.io", "random", "Exit status"] {
        assert!(help.contains(word), "no {word} in {help}");
    }
    assert!(folder.output("shot --help").contains("--scale"));
}

#[test]
fn an_unknown_game_or_bot_lists_those_there_are() {
    let folder = Folder::new();
    for arguments in ["pong", "sim pong", "config pong", "shot pong --out a.png"] {
        folder.assert_fails(arguments, 2, &["no game \"pong\"", "era"]);
    }
    for arguments in ["--bot hal", "era --bot hal", "sim era --bot hal"] {
        folder.assert_fails(arguments, 2, &["no bot \"hal\"", "careful", "random"]);
    }
}

#[test]
fn wrong_usage_is_one_line() {
    let folder = Folder::new();
    for (arguments, phrase) in [
        ("sim", "<GAME>"),
        ("sim era --tick 5", "--ticks"),
        ("sim era --ticks", "value is required"),
        ("sim era --ticks -5", "whole number"),
        ("sim era --seed 18446744073709551616", "whole number"),
        ("sim era --set rivals", "KEY=VALUE"),
        ("sim era extra", "extra"),
        ("smi era", "begin with a command"),
        ("--mute sim era", "begin with a command"),
        ("replay", "<FILE>"),
        ("shot era", "--out"),
        ("shot era --out a.png --size 100", "1280x720"),
        ("shot era --out a.png --size 0x100", "from 64 to 8192"),
        ("shot era --out a.png --size 99999x100", "from 64 to 8192"),
        ("shot era --out a.png --scale nan", "from 1 to 4"),
        ("shot era --out a.png --size 4000x100 --scale 3", "12000x300"),
    ] {
        folder.assert_fails(arguments, 2, &[phrase]);
    }
}

#[test]
fn a_name_cannot_break_the_line() {
    Folder::new().assert_fails("replay two\nlines\u{1b}[2J", 1, &[r"two\nlines"]);
}

#[test]
fn an_unwritable_file_is_found_before_playing() {
    let folder = Folder::new();
    // Found afterwards, these would not end.
    let forever = format!("--ticks {}", u64::MAX);
    for path in ["missing/file", ".", "new/"] {
        let phrase = format!("cannot write {path}: ");
        folder.assert_fails(&format!("sim era {forever} --record {path}"), 1, &[&phrase]);
        folder.assert_fails(&format!("sim era {forever} --save {path}"), 1, &[&phrase]);
        folder.assert_fails(&format!("shot era {forever} --out {path}"), 1, &[&phrase]);
        folder.assert_fails(&format!("era --record {path}"), 1, &[&phrase]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_line_and_harms_no_file() {
    let folder = Folder::new();
    folder.output("sim era --ticks 1 --record kept");
    let kept = folder.read("kept");
    for arguments in ["", "--bot era", "era --record kept", "shot era --out kept", "replay kept"] {
        folder.assert_fails(arguments, 1, &["no display"]);
    }
    folder.assert_fails("era --record new", 1, &["no display"]);
    assert_eq!(folder.read("kept"), kept);
    assert_eq!(folder.count_files(), 1);
}

#[test]
fn near_misses_are_understood_or_explained() {
    let folder = Folder::new();
    let listed = folder.output("config Era.io --set thresholds=1,2,3,4,5,6");
    assert!(listed.contains("thresholds = [1, 2, 3, 4, 5, 6]"));
    folder.write("best", "");
    folder.assert_fails("best", 2, &["pentacade replay FILE"]);
    folder.assert_fails("shot era --out x.JPG", 2, &["end in .png"]);
    folder.assert_fails("era --fullscreen", 2, &["'--fullscreen' found (see --help)"]);
}
