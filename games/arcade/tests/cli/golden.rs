//! Files in the repository that the program must go on agreeing with.

use crate::support::Folder;
use std::fs;
use std::path::{Path, PathBuf};

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name)
}

/// The random bot's game, with deaths, respawns and a live edit. Never record it again: if the
/// rules change, this must still open and play, and name the tick from which it differs.
#[test]
fn a_replay_in_format_1_still_plays() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/era-format-1.replay"));
    let report = folder.report("replay old --verify");
    assert_eq!((&report["seed"], &report["ticks"]), (&2026.into(), &6030.into()));
    assert_eq!(
        (&report["hash"], &report["stats"]["rivals"]),
        (&"e1bfa29993845ed5".into(), &9.into())
    );
}

/// A person's game from a snapshot, with an undo and a live edit. Never record it again either.
#[test]
fn a_replay_in_format_1_from_a_saved_game_still_plays() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/merge-format-1.replay"));
    let report = folder.report("replay old --verify");
    assert_eq!((&report["hash"], &report["ticks"]), (&"23941b05df672a1f".into(), &3191.into()));
}

/// From the first room to past the first gift. Never record it again either.
#[test]
fn a_replay_of_the_hexlings_in_format_1_still_plays() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/hexlings-format-1.replay"));
    let report = folder.report("replay old --verify");
    assert_eq!((&report["hash"], &report["ticks"]), (&"9892b9ae98cbf6fd".into(), &5000.into()));
}

/// In the second level. A save holds no walls, so this also fails if a seed's layout changes.
#[test]
fn a_save_of_the_hexlings_in_version_1_opens_whole_and_plays_on() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/hexlings-version-1.save"));
    let report = folder.report("sim hexlings --load old --ticks 0");
    assert_eq!(
        (&report["hash"], &report["stats"]["hexlings"]),
        (&"4b1f65d251ed26b3".into(), &234.into())
    );
    assert_eq!(folder.report("sim hexlings --load old --ticks 300")["ticks"], 4300);
}

/// Two friends, from a pasted position, with a shot, two-move turns and an undo. Never record it
/// again either.
#[test]
fn a_replay_of_chess_in_format_1_still_plays() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/chess-format-1.replay"));
    let report = folder.report("replay old --verify");
    assert_eq!((&report["hash"], &report["ticks"]), (&"e871a69fde6fc806".into(), &378.into()));
}

/// Free play, with a hint asked for.
#[test]
fn a_save_of_chess_in_version_1_opens_whole_and_plays_on() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/chess-version-1.save"));
    let report = folder.report("sim chess --load old --ticks 0");
    assert_eq!(
        (&report["hash"], &report["stats"]["plies"]),
        (&"62483ade5d026c19".into(), &6.into())
    );
    assert_ne!(folder.report("sim chess --load old")["outcome"], "playing");
}

#[test]
fn a_save_of_the_chess_campaign_in_version_1_opens_whole_and_plays_on() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/chess-campaign-version-1.save"));
    let report = folder.report("sim chess --load old --ticks 0");
    let stats = ["region", "crows", "quests"].map(|name| report["stats"][name].as_i64().unwrap());
    assert_eq!((&report["hash"], stats), (&"36d9fe9ff28c6331".into(), [4, 1, 22]));
    assert_eq!(folder.report("sim chess --load old")["outcome"], "won");
}

/// The random bot's, so it has every kind of command. Never record it again either.
#[test]
fn a_replay_of_dodecaverse_in_format_1_still_plays() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/dodecaverse-format-1.replay"));
    assert_eq!(folder.report("replay old --verify")["hash"], "24de2dc6714dc86a");
}

/// One with commands to undo, and one at sea.
#[test]
fn saves_of_dodecaverse_in_version_1_open_whole_and_play_on() {
    let early: &[u8] = include_bytes!("../golden/dodecaverse-early-version-1.save");
    let late: &[u8] = include_bytes!("../golden/dodecaverse-version-1.save");
    for (file, hash) in [(early, "f78696cc6032b0e8"), (late, "9e458f8ad77cacfd")] {
        let folder = Folder::new();
        folder.write("old", file);
        assert_eq!(folder.report("sim dodecaverse --load old --ticks 0")["hash"], hash);
        assert_eq!(folder.report("sim dodecaverse --load old")["outcome"], "won");
    }
}

/// Two people and a computer, at each other's walls.
#[test]
fn a_save_of_a_dodecaverse_conquest_in_version_1_opens_whole_and_plays_on() {
    let folder = Folder::new();
    folder.write("old", include_bytes!("../golden/dodecaverse-conquest-version-1.save"));
    assert_eq!(folder.report("sim dodecaverse --load old --ticks 0")["hash"], "6ab0e57ae8342f0a");
    assert_eq!(
        folder.report("sim dodecaverse --load old --ticks 40000")["stats"]["players_left"],
        1
    );
}

/// Bots' games in the modes that the files above leave out. Never make them again either.
#[test]
fn the_other_modes_files_in_format_1_open_whole() {
    for (command, file, hash) in [
        ("sim merge --ticks 0 --load", "merge-version-1.save", "02d089db0afbb4e1"),
        ("sim hexlings --ticks 0 --load", "hexlings-swarm-version-1.save", "b76e7fd1ab765610"),
        ("replay --verify", "era-conquest-format-1.replay", "4646326ed59dbab9"),
        ("replay --verify", "chess-campaign-format-1.replay", "2687a9f3834276e8"),
        ("replay --verify", "dodecaverse-conquest-format-1.replay", "86c9e40c2d9307f4"),
    ] {
        let folder = Folder::new();
        folder.write("old", fs::read(golden(file)).unwrap());
        assert_eq!(folder.report(&format!("{command} old"))["hash"], hash, "{file}");
    }
}

/// Each sets every key to something other than its default. Never change them.
#[test]
fn settings_files_of_the_first_release_read_whole() {
    let folder = Folder::new();
    for game in ["era", "merge", "hexlings", "chess", "dodecaverse"] {
        let file = fs::read_to_string(golden(&format!("settings-1/{game}.toml"))).unwrap();
        folder.write("old.toml", &file);
        let read = folder.output(&format!("config {game} --config old.toml"));
        let defaults = folder.output(&format!("config {game}"));
        assert!(file.lines().count() >= 8);
        for line in file.lines() {
            let has_line = |printed: &str| printed.lines().any(|printed| printed == line);
            assert!(has_line(&read) && !has_line(&defaults), "{game}: {line}");
        }
        assert_eq!(folder.report(&format!("sim {game} --config old.toml --ticks 30"))["ticks"], 30);
    }
}

#[test]
fn the_documented_settings_are_the_declared_ones() {
    for (game, documented) in [
        ("era", include_str!("../../../../docs/era-settings.toml")),
        ("merge", include_str!("../../../../docs/merge-settings.toml")),
        ("hexlings", include_str!("../../../../docs/hexlings-settings.toml")),
        ("chess", include_str!("../../../../docs/chess-settings.toml")),
        ("dodecaverse", include_str!("../../../../docs/dodecaverse-settings.toml")),
    ] {
        let fix = format!("run: pentacade config {game} > docs/{game}-settings.toml");
        assert_eq!(Folder::new().output(&format!("config {game}")), documented, "{fix}");
    }
}
