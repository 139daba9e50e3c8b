//! Measures how Era.io plays, and exits with 1 if a target is missed. `docs/era-balance.md`
//! explains the figures. A mode and a number of seeds may be given, as in `conquest 20`.

mod classic;
mod conquest;
mod game;
mod shared;
mod table;

use std::env;
use std::process::ExitCode;
use table::Table;

const SEEDS: u64 = 100;

type Study = fn(&mut Table, u64);

const STUDIES: [(&str, Study); 3] =
    [("classic", classic::study), ("conquest", conquest::study), ("horde", conquest::study_horde)];

fn main() -> ExitCode {
    let (mode, seeds) = (env::args().nth(1), env::args().nth(2));
    let wanted = STUDIES.iter().filter(|(name, _)| mode.as_ref().is_none_or(|mode| mode == name));
    let (Ok(seeds @ 1..), 1..) =
        (seeds.map_or(Ok(SEEDS), |text| text.parse()), wanted.clone().count())
    else {
        eprintln!("usage: study [classic|conquest|horde] [SEEDS]");
        return ExitCode::from(2);
    };
    let mut table = Table::default();
    for (name, study) in wanted {
        println!(
            "\n{name}, {} minutes a game\n\n| Figure | Measured | Target |\n|---|--:|---|",
            game::MINUTES
        );
        study(&mut table, seeds);
    }
    if table.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
