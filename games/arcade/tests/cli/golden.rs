//! Files in the repository that the program must go on agreeing with.

use crate::support::Folder;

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

#[test]
fn the_documented_settings_are_the_declared_ones() {
    let documented = include_str!("../../../../docs/era-settings.toml");
    let fix = "run: pentacade config era > docs/era-settings.toml";
    assert_eq!(Folder::new().output("config era"), documented, "{fix}");
}
