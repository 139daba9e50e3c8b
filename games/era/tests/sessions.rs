//! Whole games, played by the bots through the engine's session.

use pentacade_core::replay::Replay;
use pentacade_core::rules::Rules;
use pentacade_core::session::{Report, Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_era::Arena;

const MINUTE: u64 = 3600;

fn setup_in(mode: &str, seed: u64, bot: &'static str) -> Setup {
    let mut settings = Settings::new(Arena::SETTINGS);
    settings.set("mode", &Value::Text(mode.into())).unwrap();
    Setup::new(seed, settings).with_bot(bot)
}

fn setup(seed: u64, bot: &'static str) -> Setup {
    setup_in("classic", seed, bot)
}

fn play(seed: u64, bot: &'static str, ticks: u64) -> Report {
    Session::<Arena>::new(setup(seed, bot)).run(ticks, || 0)
}

fn stat(report: &Report, name: &str) -> i64 {
    report.stats.iter().find(|stat| stat.0 == name).expect("a known statistic").1
}

/// If this fails, old replays play differently: raise `REVISION` along with the hash. The random
/// bot plays, so that making the other bots cleverer leaves it alone.
#[test]
fn the_golden_hash_holds() {
    assert_eq!((Arena::REVISION, play(1, "random", 5 * MINUTE).hash), (1, 0xd122_9c04_f706_19e6));
}

/// The same for the other modes.
#[test]
fn so_do_those_of_conquest_and_horde() {
    let hash =
        |mode, ticks| Session::<Arena>::new(setup_in(mode, 1, "random")).run(ticks, || 0).hash;
    assert_eq!(
        [hash("conquest", 5 * MINUTE), hash("horde", MINUTE / 4)],
        [0x70d9_ec34_2fff_0309, 0x722c_9c22_fd75_49be]
    );
}

/// A save holds no obstacles, so this also fails if a seed's field changes.
#[test]
fn saves_of_conquest_and_horde_in_version_2_still_load_and_play_on() {
    let files: [(&[u8], u64); 2] = [
        (include_bytes!("golden/conquest-version-2.save"), 0x4038_8610_cb22_dba6),
        (include_bytes!("golden/horde-version-2.save"), 0x2ae5_3f4c_7629_fd05),
    ];
    for (file, hash) in files {
        let mut game = Session::<Arena>::load(file, Some("casual")).unwrap();
        let saved = game.report();
        assert!(saved.hash == hash && stat(&saved, "boss_health") > 0, "{saved}");
        assert!(stat(&game.run(600, || 0), "distance") > stat(&saved, "distance"));
    }
}

/// The file is from the first release. If this fails, mend the loading and leave the file alone.
#[test]
fn a_save_of_version_1_still_loads() {
    let file = include_bytes!("golden/version-1.save");
    let report = Session::<Arena>::load(file, Some("casual")).unwrap().report();
    let figures = ["xp", "kills", "deaths", "x", "y", "dots"].map(|name| stat(&report, name));
    assert_eq!(
        (report.ticks, report.hash, figures),
        (28_615, 0x7345_2b92_839b_795a, [844, 9, 2, 1860, 605, 23])
    );
}

#[test]
fn a_replay_with_a_live_edit_ends_in_the_same_state() {
    let mut session = Session::<Arena>::new(setup(2, "careful").recorded());
    session.run(MINUTE, || 0);
    let mut settings = session.settings().clone();
    settings.set("rivals", &Value::Number(9.0)).unwrap();
    settings.set("arena_size", &Value::Number(1200.0)).unwrap();
    session.edit(&settings);
    let played = session.run(MINUTE, || 0);

    let replay = Replay::parse(&session.recording().unwrap()).unwrap();
    let mut playback = Session::<Arena>::replay(replay).unwrap();
    assert_eq!(playback.run(u64::MAX, || 0), played);
    assert!(playback.divergence().is_none());
}

#[test]
fn the_careful_bot_evolves_within_30_seconds_and_reaches_era_7_within_10_minutes() {
    let mut session = Session::<Arena>::new(setup(0, "careful"));
    assert!(stat(&session.run(MINUTE / 2, || 0), "best_era") >= 2);
    let report = session.run(19 * MINUTE / 2, || 0);
    assert!(stat(&report, "best_era") == 7 && stat(&report, "kills") > 0, "{report}");
}

#[test]
fn the_casual_bot_outlives_15_seconds_and_the_idle_one_dies_but_not_within_10() {
    for seed in 0..5 {
        assert_eq!(stat(&play(seed, "casual", MINUTE / 4), "deaths"), 0);
        assert_eq!(stat(&play(seed, "idle", MINUTE / 6), "deaths"), 0);
        let idle = play(seed, "idle", 3 * MINUTE);
        assert_eq!((stat(&idle, "alive"), stat(&idle, "distance")), (0, 0));
    }
}

#[test]
fn some_rival_usually_keeps_up_with_the_casual_bot() {
    let reports = (0..8).map(|seed| play(seed, "casual", 5 * MINUTE));
    let matched = reports.filter(|game| stat(game, "top_rival_era") + 2 >= stat(game, "era"));
    assert!(matched.count() >= 5);
}

#[test]
fn in_conquest_too_the_careful_bot_evolves_and_reaches_era_7_and_the_idle_one_dies() {
    let reaches_era_7 = |seed| {
        let mut session = Session::<Arena>::new(setup_in("conquest", seed, "careful"));
        assert!(stat(&session.run(MINUTE / 2, || 0), "best_era") >= 2);
        (0..19).any(|_| stat(&session.run(MINUTE / 2, || 0), "best_era") == 7)
    };
    // It does on most seeds, which the study measures.
    assert!((0..3).any(reaches_era_7));
    let idle = Session::<Arena>::new(setup_in("conquest", 0, "idle")).run(4 * MINUTE, || 0);
    assert_eq!(stat(&idle, "alive"), 0);
}

#[test]
fn each_level_of_aggression_makes_conquest_half_as_warlike_again() {
    let fighting = ["passive", "balanced", "aggressive"].map(|level| {
        let mut setup = setup_in("conquest", 0, "idle");
        setup.settings.set("aggression", &Value::Text(level.into())).unwrap();
        let mut session = Session::<Arena>::new(setup);
        (0..120).map(|_| stat(&session.run(60, || 0), "rivals_fighting")).sum::<i64>()
    });
    assert!(
        fighting.is_sorted_by(|&calmer, &fiercer| 0 < calmer && 3 * calmer < 2 * fiercer),
        "{fighting:?}"
    );
}
