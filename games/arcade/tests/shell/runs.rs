//! Saved runs of A Cloud of Hexlings, for tests that begin in the middle of one.

use crate::rig::*;
use pentacade_core::progress::Memory;
use pentacade_core::session::{Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;
use std::sync::LazyLock;

pub const TITLE: &str = "A Cloud of Hexlings";

pub fn start(bot: &'static str, changes: &[(&str, &str)]) -> Box<dyn Simulation> {
    let mut settings = Settings::new(HEXLINGS.rulebook.settings);
    for (key, value) in changes {
        settings.set(key, &Value::Text(value.to_string())).unwrap();
    }
    HEXLINGS.rulebook.start(Setup::new(1, settings).with_bot(bot))
}

pub fn stat(run: &dyn Simulation, name: &str) -> i64 {
    run.report().stats.iter().find(|(key, _)| *key == name).unwrap().1
}

/// Plays on, looking twice a second, and returns the save of the last look at which the run had
/// neither ended nor `arrived`, or else that of the arrival.
pub fn play_until(
    mut run: Box<dyn Simulation>,
    arrived: impl Fn(&dyn Simulation) -> bool,
) -> Vec<u8> {
    for _ in 0..5000 {
        let save = run.save();
        if arrived(&*run) {
            return save;
        }
        run.run(30, || 0);
        if run.finished() {
            return save;
        }
    }
    panic!("the run got no further than {}", run.report());
}

pub fn before_first_offer() -> &'static [u8] {
    static SAVE: LazyLock<Vec<u8>> =
        LazyLock::new(|| play_until(start("shepherd", &[]), |run| stat(run, "choosing") == 1));
    &SAVE
}

/// Half a second or less before the end of a story that is lost.
pub fn before_defeat() -> &'static [u8] {
    static SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let harsh = [("damage_percent", "300"), ("toughness_percent", "300")];
        play_until(start("headlong", &harsh), |_| false)
    });
    &SAVE
}

/// The same for one that is won.
pub fn before_victory() -> Vec<u8> {
    let easy = [("first_level", "3"), ("damage_percent", "0"), ("toughness_percent", "25")];
    play_until(start("shepherd", &easy), |_| false)
}

/// A person going on with the story in `save`.
pub fn resume(save: &[u8], display: Display) -> Rig {
    let mut storage = Memory::default();
    storage.files.insert("hexlings-story.save".into(), save.into());
    let mut rig = Rig::on(storage, display, Launch::default());
    rig.click(&[TITLE, "Continue"]);
    rig
}

/// A person's game, just begun.
pub fn begin(display: Display, mode: &str) -> Rig {
    let mut rig = Rig::new(display, Launch::default());
    rig.click(&[TITLE, &format!("Mode: {mode}"), "Play"]);
    rig
}
