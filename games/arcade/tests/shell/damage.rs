//! Every kind of file, cut short and corrupted, with and without its checksum made valid again.

use crate::allocator::largest_allocation;
use crate::campaign::MIDWAY;
use crate::golden;
use crate::rig::*;
use pentacade_core::hash::StateHasher;
use pentacade_core::progress::{Import, Memory, Progress};
use pentacade_core::replay::Replay;
use pentacade_core::rng::Rng;
use pentacade_core::session::Rulebook;
use pentacade_core::shell::Launch;

const GAMES: [Rulebook; 2] = [ERA.rulebook, MERGE.rulebook];
const HEADER: usize = 24;
const CORRUPTIONS: usize = 1000;
/// A longer file is cut at only a hundred places, since each try reads all of it.
const LONG: usize = 1 << 16;
/// Of the damaged files that pass for sound, this many of each kind are also played on screen.
const SHOWN: usize = 12;
/// Far more than any of these files can honestly need, and far less than a damaged length asks for.
const MAX_ALLOCATION: usize = 4 << 20;

fn resealed(file: &[u8]) -> Vec<u8> {
    let (payload, mut checksum) = (&file[HEADER..], StateHasher::default());
    checksum.bytes(payload);
    let length = (payload.len() as u32).to_le_bytes();
    [&file[..12], &length, &checksum.finish().to_le_bytes(), payload].concat()
}

/// Calls `open`, which says whether a file passed for sound, with every damaged form of `file`.
/// Returns some of those that passed.
fn survivors(file: &[u8], open: impl Fn(&[u8]) -> bool) -> Vec<Vec<u8>> {
    assert!(resealed(file) == file && open(file));
    let open = |file: &[u8]| {
        let (sound, largest) = largest_allocation(|| open(file));
        assert!(largest < MAX_ALLOCATION, "{largest} bytes were asked for");
        sound
    };
    for length in (0..file.len()).step_by(if file.len() > LONG { file.len() / 100 } else { 1 }) {
        assert!(!open(&file[..length]), "cut to {length}");
        if length >= HEADER {
            open(&resealed(&file[..length]));
        }
    }
    let (mut rng, mut passed) = (Rng::stream(file.len() as u64, "damage"), Vec::new());
    for _ in 0..CORRUPTIONS {
        let mut damaged = file.to_vec();
        for _ in 0..=rng.below(3) {
            let at = HEADER + rng.below((file.len() - HEADER) as u32) as usize;
            match rng.below(4) {
                0 => damaged[at] ^= 1 << rng.below(8),
                1 => damaged[at] = rng.bits() as u8,
                2 => damaged[at..].iter_mut().take(4).for_each(|byte| *byte = 0xFF),
                _ => damaged[at..].iter_mut().take(4).for_each(|byte| *byte = 0),
            }
        }
        if damaged != file {
            assert!(!open(&damaged), "the checksum missed a corruption");
            passed.extend(Some(resealed(&damaged)).filter(|file| open(file)));
        }
    }
    assert!(passed.len() < CORRUPTIONS * 9 / 10, "hardly anything is checked");
    passed.truncate(SHOWN);
    passed
}

fn storage_with(name: &str, file: &[u8]) -> Memory {
    let mut storage = Memory::default();
    storage.files.insert(name.into(), file.into());
    storage
}

#[test]
fn a_stored_file_gives_a_notice_and_is_kept_or_else_plays() {
    let (mut shown, everything) = (0, Import::parse(&GAMES, golden::EXPORT).unwrap());
    for (name, file) in golden::data_folder().files {
        let open = |file: &[u8]| {
            let (mut storage, mut progress) = (storage_with(&name, file), Progress::default());
            progress.export(&mut storage, &GAMES);
            if progress.take_notice().is_some() {
                progress.import(&mut storage, &GAMES, &everything);
                storage.files.retain(|name, _| !name.ends_with(".previous"));
                assert!(storage.files.values().any(|kept| kept == file), "{name} was lost");
                return false;
            }
            for mut game in GAMES.iter().filter_map(|game| game.load(file, Some("random")).ok()) {
                game.run(200, || 0);
            }
            true
        };
        for file in survivors(&file, open) {
            let mut rig = Rig::on(storage_with(&name, &file), desktop(), Launch::default());
            rig.click(&[if name.starts_with("era") { "Era.io" } else { "Pixel Merge Mania" }]);
            for (part, mode) in [("-classic", "Mode: Classic"), ("daily", "Mode: Daily")] {
                rig.click(&[mode][..usize::from(name.contains(part))]);
            }
            rig.click(&["Scores", "Close"]);
            rig.click(&[if rig.has("Continue") { "Continue" } else { "Play" }]);
            rig.cells().into_iter().take(8).for_each(|cell| rig.tap(cell));
            rig.wait(0.5);
            assert_eq!(rig.screen(), "play");
            shown += 1;
        }
    }
    assert!(shown >= 6 * SHOWN, "only {shown} were played");
}

/// One of another mode or slot is refused by the file that it is in.
fn opens_as_chess(file: &[u8], mode: i32) -> bool {
    let game = CHESS.rulebook.load(file, None);
    game.is_ok_and(|game| ["mode", "slot"].map(|key| game.settings().whole(key)) == [mode, 1])
}

#[test]
fn a_save_of_chess_is_refused_or_else_plays() {
    let open = |file: &[u8]| opens_as_chess(file, 1);
    let survivors = survivors(include_bytes!("../golden/chess-version-1.save"), open);
    assert_eq!(survivors.len(), SHOWN);
    for file in survivors {
        let mut rig = Rig::on(storage_with("chess-free.save", &file), desktop(), Launch::default());
        rig.click(&["ChessChaos", "Mode: Free", "Continue"]);
        rig.click(&["Undo", "More", "New game", "New game", "Editor"]);
        rig.tap_squares("e1");
        assert_eq!((rig.screen(), rig.stat("begun")), ("play", 0));
    }
}

#[test]
fn a_save_of_the_chess_campaign_is_refused_or_else_plays() {
    let survivors = survivors(MIDWAY, |file| opens_as_chess(file, 0));
    assert_eq!(survivors.len(), SHOWN);
    for file in survivors {
        let mut game = CHESS.rulebook.load(&file, Some("master")).unwrap();
        game.run(1500, || 0);
        let mut rig = Rig::abroad(&file, desktop());
        rig.click(&["Skip"][..usize::from(rig.has("Skip"))]);
        rig.click(&["Army", "World", "Quests", "Close", "Medals", "Close"]);
        assert!(rig.has("Here") && game.commands() > 0);
    }
}

#[test]
fn a_replay_is_refused_in_one_line_or_else_plays_to_its_end() {
    let files: [&[u8]; 2] = [
        include_bytes!("../golden/era-format-1.replay"),
        include_bytes!("../golden/merge-format-1.replay"),
    ];
    for (game, file) in GAMES.into_iter().zip(files) {
        let open = |file: &[u8]| match Replay::parse(file).and_then(|replay| game.replay(replay)) {
            Ok(_) => true,
            Err(error) => {
                assert_eq!(error.to_string().lines().count(), 1);
                false
            }
        };
        let survivors = survivors(file, open);
        assert_eq!(survivors.len(), SHOWN);
        for file in survivors {
            let mut replay = game.replay(Replay::parse(&file).unwrap()).unwrap();
            assert_eq!(replay.run(u64::MAX, || 0).ticks, replay.replay_ticks().unwrap().end);
        }
    }
}

#[test]
fn an_export_is_refused_or_else_imports_only_sound_files() {
    for file in survivors(golden::EXPORT, |file| Import::parse(&GAMES, file).is_ok()) {
        let (mut storage, mut progress) = (Memory::default(), Progress::default());
        progress.import(&mut storage, &GAMES, &Import::parse(&GAMES, &file).unwrap());
        progress.export(&mut storage, &GAMES);
        assert_eq!(progress.take_notice(), None);
    }
}

#[test]
fn a_save_of_a_dodecaverse_conquest_is_refused_or_else_plays() {
    let open = |file: &[u8]| {
        let game = DODECAVERSE.rulebook.load(file, Some("steward"));
        game.map(|mut game| game.run(45, || 0)).is_ok()
    };
    assert_eq!(survivors(crate::war::WAR, open).len(), SHOWN);
}

#[test]
fn a_save_of_dodecaverse_is_refused_or_else_plays() {
    let open = |file: &[u8]| {
        let game = DODECAVERSE.rulebook.load(file, Some("random"));
        game.map(|mut game| game.run(40, || 0)).is_ok()
    };
    let survivors = survivors(include_bytes!("../golden/dodecaverse-early-version-1.save"), open);
    assert_eq!(survivors.len(), SHOWN);
    for file in survivors {
        let mut rig = Rig::in_realm(&file, desktop());
        rig.click(&["Undo", "Report", "Realm: Roster", "Realm: Ledger", "End turn", "Castle"]);
        assert_eq!(rig.screen(), "play");
    }
}
