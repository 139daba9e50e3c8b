use crate::support::{Folder, tamper};
use pentacade_core::file::FileKind;
use std::fs;

#[test]
fn a_recording_verifies_to_the_same_line() {
    let folder = Folder::new();
    folder.write("game", "an older file");
    for flags in ["--ticks 0", "--ticks 5000 --seed 7 --set rivals=29", "--ticks 61 --bot random"] {
        let played = folder.output(&format!("sim era {flags} --record game"));
        assert_eq!(folder.output("replay game --verify"), played);
    }
    assert_eq!(folder.count_files(), 1);
}

#[test]
fn a_tampered_replay_names_the_tick() {
    let folder = Folder::new();
    let midway = folder.report("sim era --ticks 240");
    let hash = u64::from_str_radix(midway["hash"].as_str().unwrap(), 16).unwrap();
    folder.output("sim era --ticks 600 --record game");
    folder.write("game", tamper(folder.read("game"), &hash.to_le_bytes(), &(!hash).to_le_bytes()));
    folder.assert_fails("replay game --verify", 1, &["game: ", "from tick 240", "up to tick 180"]);

    let output = folder.command("replay game --verify").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["ticks"], 600);
}

#[test]
fn an_unusable_replay_says_why() {
    let folder = Folder::new();
    folder.output("sim era --ticks 600 --record game");
    let game = folder.read("game");
    folder.write("cut", &game[..game.len() / 2]);
    folder.write("empty", "");
    folder.write("foreign", "GIF89a, not a replay at all");
    folder.write("flipped", [&game[..50], &[!game[50]], &game[51..]].concat());
    folder.write("other", tamper(game, b"era", b"ego"));
    fs::create_dir(folder.path("folder")).unwrap();
    fs::File::create(folder.path("huge"))
        .unwrap()
        .set_len(FileKind::Replay.max_bytes() as u64 + 1)
        .unwrap();

    for (name, reason) in [
        ("missing", "cannot read"),
        ("cut", "truncated"),
        ("empty", "truncated"),
        ("foreign", "not a Pentacade replay"),
        ("flipped", "damaged"),
        ("other", "\"ego\""),
        ("folder", "is a directory"),
        ("huge", "at most 256 MiB"),
    ] {
        folder.assert_fails(&format!("replay {name} --verify"), 1, &[name, reason]);
        folder.assert_fails(&format!("replay {name}"), 1, &[name, reason]);
    }
    fs::remove_file(folder.path("huge")).unwrap();
}

#[test]
#[cfg(unix)]
fn recording_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("real", "");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("real", folder.path("link")).unwrap();
    let played = folder.output("sim era --ticks 10 --record link");
    assert_eq!(folder.output("replay real --verify"), played);
    assert!(folder.path("link").is_symlink());
    assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o600);
}
