//! Binary files: each is refused, or else plays and is drawn.

use crate::GAMES;
use crate::rig::{Rig, desktop};
use pentacade_core::hash::StateHasher;
use pentacade_core::progress::{Import, Memory, Progress};
use pentacade_core::replay::Replay;
use pentacade_core::session::Simulation;
use pentacade_core::shell::{Cabinet, Launch};

const HEADER: usize = 24;
/// What a game may cost for one input: each tick counts its entities and [`TICK_COST`].
const SAVE_BUDGET: u32 = 4000;
const REPLAY_BUDGET: u32 = 60_000;
const TICK_COST: u32 = 100;

/// Makes the length of the file, and every checksum in it, right. No fuzzer would guess them.
fn resealed(input: &[u8]) -> Vec<u8> {
    let mut file = input.to_vec();
    let Some(last_start) = file.len().checked_sub(HEADER) else { return file };
    file[12..16].copy_from_slice(&(last_start as u32).to_le_bytes());
    // The inner files first, since the outer checksums cover theirs.
    for start in (0..=last_start).rev().filter(|&start| input[start..].starts_with(b"PNTC")) {
        let (header, rest) = file[start..].split_at_mut(HEADER);
        let length = u32::from_le_bytes([header[12], header[13], header[14], header[15]]);
        if let Some(payload) = rest.get(..length as usize) {
            let mut checksum = StateHasher::default();
            checksum.bytes(payload);
            header[16..].copy_from_slice(&checksum.finish().to_le_bytes());
        }
    }
    file
}

/// Plays on, and checks that whatever the game has come to can be saved and loaded.
fn play(cabinet: &Cabinet, game: &mut dyn Simulation, mut budget: u32) {
    while budget > 0 && !game.finished() {
        budget = budget.saturating_sub(game.entities() + TICK_COST);
        game.flush();
        game.step();
    }
    let loaded = cabinet.rulebook.load(&game.save(), None).expect("its own save must load");
    assert_eq!(loaded.report().hash, game.report().hash);
}

pub fn save(cabinet: &Cabinet, input: &[u8]) {
    let (file, rulebook) = (resealed(input), &cabinet.rulebook);
    // Only the bot that a save names reads its memory.
    let is_named = |bot: &&str| file.windows(bot.len()).any(|bytes| bytes == bot.as_bytes());
    let bot = rulebook.bots().find(is_named).unwrap_or("random");
    let Ok(mut game) = rulebook.load(&file, Some(bot)) else { return };

    game.record();
    let replay = Replay::parse(&game.recording().expect("it is being recorded"));
    // As a replay, it is shown at once: the title screen would first run a bot's game.
    let mut rig = Rig::with_games(&[*cabinet], Memory::default(), desktop(), Launch::default());
    rig.shell.watch(replay.expect("it was just made"), &mut rig.host).expect("it has loaded once");
    rig.frame(0.0);
    play(cabinet, &mut *game, SAVE_BUDGET);
}

pub fn replay(cabinet: &Cabinet, input: &[u8]) {
    let replay = Replay::parse(&resealed(input));
    if let Ok(mut game) = replay.and_then(|replay| cabinet.rulebook.replay(replay)) {
        play(cabinet, &mut *game, REPLAY_BUDGET);
    }
}

/// An export holds every other kind of stored file: options, profiles and scores.
pub fn import(input: &[u8]) {
    let games = GAMES.map(|game| game.rulebook);
    let Ok(import) = Import::parse(&games, &resealed(input)) else { return };
    let (mut storage, mut progress) = (Memory::default(), Progress::default());
    progress.import(&mut storage, &games, &import);
    Import::parse(&games, &progress.export(&mut storage, &games)).expect("an export must import");
    assert_eq!(progress.take_notice(), None);
    Rig::on(storage, desktop(), Launch::default());
}
