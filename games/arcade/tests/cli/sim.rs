use crate::support::Folder;

#[test]
fn a_hundred_thousand_ticks_allocate_nothing() {
    let report = Folder::new().report("sim era --ticks 100000 --record long.replay");
    assert_eq!(report["ticks"], 100_000);
    assert_eq!(report["allocations"], 0);
    assert!(report["stats"]["kills"].as_i64().unwrap() > 0, "nothing happened: {report}");
}

#[test]
fn nor_does_a_horde_of_5000() {
    let report = Folder::new().report("sim era --set mode=horde --set rivals=5000 --ticks 400");
    assert_eq!((&report["allocations"], &report["stats"]["rivals"]), (&0.into(), &5000.into()));
    assert!(
        report["stats"]["rivals_fighting"].as_i64().unwrap() > 100,
        "nothing happened: {report}"
    );
}

#[test]
fn the_report_has_the_documented_fields_and_defaults() {
    let report = Folder::new().report("sim era");
    let fields: Vec<&String> = report.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["allocations", "game", "hash", "outcome", "seed", "stats", "ticks"]);
    assert_eq!(report["game"], "era");
    assert_eq!(report["seed"], 0);
    assert_eq!(report["ticks"], 36_000);
    assert_eq!(report["outcome"], "playing");
    assert!(u64::from_str_radix(report["hash"].as_str().unwrap(), 16).is_ok());
}

#[test]
fn the_seed_bot_and_settings_decide_the_game() {
    let folder = Folder::new();
    let hash = |flags| folder.report(&format!("sim era --ticks 300 {flags}"))["hash"].clone();
    let usual = hash("");
    assert_eq!(hash("--seed 0 --bot Careful"), usual);
    for flags in ["--seed 18446744073709551615", "--bot random", "--set rivals=29"] {
        assert_ne!(hash(flags), usual, "{flags}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    for arguments in ["sim era --ticks 1", "config era", "--help"] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}
