//! The campaign, played by the bots through ordinary commands.

use pentacade_chess::Table;
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Report, Session, Setup, Simulation};
use pentacade_core::settings::Settings;
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const AN_HOUR: u64 = 216_000;

fn start(seed: u64, bot: &'static str) -> Session<Table> {
    Session::new(Setup::new(seed, Settings::new(Table::SETTINGS)).with_bot(bot))
}

fn stat(report: &Report, name: &str) -> i64 {
    report.stats.iter().find(|(key, _)| *key == name).unwrap().1
}

#[test]
fn the_master_wins_and_then_gets_every_quest_advancement_and_ability() {
    let mut game = start(1, "master");
    let report = game.run(3 * AN_HOUR, allocations);
    assert_eq!(
        (report.outcome, report.allocations, stat(&report, "region")),
        (Outcome::Won, 0, 6),
        "{report}"
    );
    println!("{report}");

    let all = |report: &Report| ["quests", "advancements", "abilities"].map(|it| stat(report, it));
    while all(&game.report()) != [37, 32, 33] {
        assert!(game.ticks() < 6 * AN_HOUR, "{}", game.report());
        (0..600).for_each(|_| game.step());
    }
    println!("{}", game.report());
}

#[test]
fn a_weak_player_with_the_plain_set_clears_the_first_region_but_not_the_last() {
    let report = start(1, "ascetic").run(2 * AN_HOUR, allocations);
    assert_eq!(
        (report.outcome, stat(&report, "power")),
        (Outcome::Playing, stat(&start(1, "ascetic").report(), "power"))
    );
    assert!((2..6).contains(&stat(&report, "region")), "{report}");
}
