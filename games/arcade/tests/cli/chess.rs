//! `perft` and `uci`.

use crate::support::Folder;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;

const MATE_IN_TWO: &str = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn spawn() -> Child {
    let mut command = Folder::new().command("uci");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// All that the engine says to `input`. It must then end without complaint.
fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = spawn();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    let writer = thread::spawn(move || pipe.write_all(&input).unwrap());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The last report of a search, and its move.
fn outcome(input: &str) -> (String, String) {
    let lines = answers(input);
    let [.., report, last] = &lines[..] else { panic!("{lines:?}") };
    (report.clone(), last.strip_prefix("bestmove ").expect(input).into())
}

fn number_after(report: &str, name: &str) -> i64 {
    report.split(' ').skip_while(|&word| word != name).nth(1).expect(report).parse().unwrap()
}

/// An engine whose input stays open.
struct Dialogue(Child, BufReader<ChildStdout>);

impl Dialogue {
    fn new() -> Self {
        let mut child = spawn();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Sends `commands`, and reads up to the line that has `awaited`.
    fn ask(&mut self, commands: &str, awaited: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut text = String::new();
        while !text.contains(awaited) {
            assert!(self.1.read_line(&mut text).unwrap() > 0, "no {awaited} in {text}");
        }
        text
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn perft_counts_and_divides() {
    let folder = Folder::new();
    assert_eq!(folder.output("perft startpos 4"), "197281\n");
    assert_eq!(folder.output("perft startpos 0 --divide"), "1\n");
    let divided = folder.output("perft startpos 3 --divide");
    assert!(divided.starts_with("a2a3: 380\na2a4: 420\n") && divided.ends_with("\n8902\n"));
    assert_eq!(divided.lines().count(), 21);
    let gifted = "4k3/8/8/8/8/8/8/RN2K3 w - - | a1=cannon b1=rider+sneaker";
    assert_eq!(folder.command("perft").args([gifted, "1"]).output().unwrap().stdout, b"23\n");
}

#[test]
fn perft_names_what_is_wrong() {
    let folder = Folder::new();
    folder.assert_fails("perft 8/8/8 1", 2, &["invalid position", "8 ranks"]);
    folder.assert_fails("perft startpos|a1=wings 1", 2, &["no ability called 'wings'"]);
    folder.assert_fails("perft startpos|a2=cannon 1", 2, &["pawn on a2 cannot have cannon"]);
    for depth in ["-1", "21", "deep", "99999999999999999999"] {
        folder.assert_fails(&format!("perft startpos {depth}"), 2, &["from 0 to 20"]);
    }
}

#[test]
fn the_engine_introduces_itself_whatever_ends_its_lines() {
    let lines = answers("\u{FEFF}uci\r\n\r\n  isready\t\r\nquit\r\nisready");
    assert!(lines[0].starts_with("id name Pentacade"));
    for name in ["Hash", "Level", "Move Overhead", "Contempt", "UCI_Chess960"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))));
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn every_limit_ends_a_search_after_the_input_has_ended() {
    let (report, _) = outcome("position startpos moves e2e4\ngo depth 6");
    assert_eq!(number_after(&report, "depth"), 6);
    assert!(["cp", "nodes", "nps", "time", "pv"].iter().all(|name| report.contains(name)));
    let (report, _) = outcome("go nodes 20000");
    assert!((20_000..20_010).contains(&number_after(&report, "nodes")));
    let (report, _) = outcome("setoption name Level value 1\ngo");
    assert_eq!(number_after(&report, "depth"), 1);
    for limits in [
        "movetime 20",
        "wtime 500 btime 500 winc 5 binc 5",
        "wtime 90 movestogo 1",
        "btime 5",
        "depth 0",
        "nodes 0",
        "mate 1",
        "infinite",
        "",
    ] {
        assert_eq!(outcome(&format!("go {limits}")).1.len(), 4, "{limits}");
    }
}

#[test]
fn mates_are_counted_for_both_sides() {
    for limit in ["mate 2", "depth 3", "movetime 600000"] {
        let (report, chosen) = outcome(&format!("{MATE_IN_TWO}\ngo {limit}"));
        assert_eq!((number_after(&report, "mate"), &*chosen), (2, "a1a6"));
    }
    let (report, _) = outcome(&format!("{MATE_IN_TWO} moves a1a6\ngo depth 6"));
    assert_eq!(number_after(&report, "mate"), -1);
    let mated = outcome(&format!("{MATE_IN_TWO} moves a1a6 b7a6 b6b7\ngo depth 6"));
    assert_eq!(mated, ("info depth 0 score mate 0".into(), "0000".into()));
    let stalemated = outcome("position fen k7/8/1Q6/8/8/8/8/K7 b - -\ngo movetime 5");
    assert_eq!(stalemated, ("info depth 0 score cp 0".into(), "0000".into()));
}

#[test]
fn moves_are_written_for_chess_chess960_and_abilities() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 2 searchmoves e1g1";
    assert_eq!(outcome(castle).1, "e1g1");
    assert_eq!(outcome(&format!("setoption name uci_chess960 value true\n{castle}")).1, "e1h1");
    let shot = "position fen 8/3k4/3q4/8/8/8/8/K2R4 w - - | d1=ranger moves\ngo depth 4";
    assert_eq!(outcome(shot).1, "d1d6s");
}

#[test]
fn a_search_answers_and_stops_when_told() {
    let mut engine = Dialogue::new();
    engine.ask("go infinite", "info depth");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    engine.ask("stop", "bestmove");
    // With nothing left to find, it still waits.
    engine.ask(&format!("{MATE_IN_TWO}\ngo infinite"), "mate 2");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    engine.ask("stop", "bestmove a1a6");
    engine.ask("position startpos\ngo depth 70\nquit", "bestmove");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn commands_wait_for_the_search_before_them() {
    let lines = answers(format!("go depth 7\n{MATE_IN_TWO}\ngo mate 2\n"));
    let moves: Vec<_> = lines.iter().filter(|line| line.starts_with("bestmove")).collect();
    assert!(moves.len() == 2 && moves[1] == "bestmove a1a6", "{lines:?}");
    let mut engine = Dialogue::new();
    engine.ask("go infinite\ngo infinite\nstop", "bestmove");
    engine.ask("", "bestmove");
}

#[test]
fn the_table_is_kept_until_a_new_game() {
    let lines = answers("go depth 8\ngo depth 8\nucinewgame\ngo depth 8\n");
    let ends = lines.windows(2).filter(|pair| pair[1].starts_with("bestmove"));
    let nodes: Vec<_> = ends.map(|pair| number_after(&pair[0], "nodes")).collect();
    assert!(nodes[1] != nodes[0] && nodes[2] == nodes[0], "{nodes:?}");
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let huge = "position ".repeat(200_000);
    for (line, cause) in [
        (&b"castle"[..], "no command called 'castle'"),
        (b"\x1b[2J", "'?[2J'"),
        (b"position \xFF\xFE", "not UTF-8"),
        (huge.as_bytes(), "more than 1048576 bytes"),
        (b"position", "startpos or fen"),
        (b"position fen", "board is missing"),
        (b"position fen 8/8/8/8/8/8/8/8 w - -", "White has no king"),
        (b"position startpos moves e2e4 e2e4", "move 2 of the list, 'e2e4', is not legal"),
        (b"setoption", "name NAME value VALUE"),
        (b"setoption name Wings value 2", "no option called 'Wings'"),
        (b"setoption name Hash value 99999999999", "from 1 to 1024"),
        (b"setoption name Level value -1", "from 0 to 10"),
        (b"setoption name Move Overhead", "from 0 to 5000"),
        (b"setoption name UCI_Chess960 value 1", "true or false"),
    ] {
        let start = format!("setoption name Hash value 1\n{MATE_IN_TWO}\n");
        let lines = answers([start.as_bytes(), line, b"\ngo depth 3\n"].concat());
        assert!(lines[0].starts_with("info string ") && lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove a1a6");
    }
}

#[test]
fn a_bad_limit_is_named_and_still_gets_a_move() {
    let mut engine = Dialogue::new();
    for (limits, cause) in [
        ("wtime -50 btime 100", "wtime is negative"),
        ("depth many", "depth must be a whole number, not 'many'"),
        ("movetime depth 2", "movetime must be a whole number, not ''"),
        ("fast", "no limit called 'fast'"),
        ("depth 2 searchmoves e2e5", "'e2e5' is not a legal move"),
    ] {
        let text = engine.ask(&format!("go {limits}"), "bestmove");
        assert!(text.starts_with("info string ") && text.contains(cause), "{text}");
        assert!(!text.contains("bestmove 0000"), "{text}");
    }
}

#[test]
fn a_closed_pipe_ends_the_engine_quietly() {
    let mut child = spawn();
    let mut input = child.stdin.take().unwrap();
    drop(child.stdout.take());
    writeln!(input, "go infinite").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
