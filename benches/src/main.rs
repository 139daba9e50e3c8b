//! Prints criterion's latest results as one Markdown table: our time, each peer's, and the ratio.

use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// What every benchmark group calls the engine's own contender.
const OURS: &str = "pentacade";

/// Median nanoseconds, by group and then by contender.
type Results = BTreeMap<String, BTreeMap<String, f64>>;

fn main() -> ExitCode {
    let results = results_folder().map(|folder| read_results(&folder)).unwrap_or_default();
    if results.is_empty() {
        eprintln!("no results yet: run `cargo bench -p pentacade-benches` first");
        return ExitCode::FAILURE;
    }
    match print_table(&results, &mut io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("cannot print the table: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Unless told otherwise, criterion writes to the target folder, two levels above this program.
fn results_folder() -> Option<PathBuf> {
    let beside_us = || Some(env::current_exe().ok()?.ancestors().nth(2)?.join("criterion"));
    env::var_os("CRITERION_HOME").map(PathBuf::from).or_else(beside_us)
}

fn read_results(folder: &Path) -> Results {
    let children = |path: &Path| fs::read_dir(path).into_iter().flatten().flatten();
    let mut results = Results::new();
    for contender in children(folder).flat_map(|group| children(&group.path())) {
        if let Some((group, name, nanoseconds)) = read_result(&contender.path().join("new")) {
            results.entry(group).or_default().insert(name, nanoseconds);
        }
    }
    results
}

fn read_result(folder: &Path) -> Option<(String, String, f64)> {
    let read = |name| serde_json::from_slice::<Value>(&fs::read(folder.join(name)).ok()?).ok();
    let (benchmark, estimates) = (read("benchmark.json")?, read("estimates.json")?);
    let text = |key| benchmark[key].as_str().map(str::to_owned);
    Some((text("group_id")?, text("function_id")?, estimates["median"]["point_estimate"].as_f64()?))
}

fn print_table(results: &Results, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "| {:36} | {:>9} | {:12} | {:>9} | Peer ÷ ours |",
        "Work", "Ours", "Peer", "Its time"
    )?;
    writeln!(out, "|{:-<38}|{:-<10}:|{:-<14}|{:-<10}:|{:-<12}:|", "", "", "", "", "")?;
    for (work, contenders) in results {
        let Some(&ours) = contenders.get(OURS) else { continue };
        for (peer, &theirs) in contenders.iter().filter(|(name, _)| *name != OURS) {
            let (ratio, ours, theirs) = (theirs / ours, duration(ours), duration(theirs));
            writeln!(out, "| {work:36} | {ours:>9} | {peer:12} | {theirs:>9} | {ratio:11.2} |")?;
        }
    }
    Ok(())
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.1} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
