//! The Universal Chess Interface. One thread searches in slices, and reads commands in between.

use super::go::{Allowance, Go};
use super::input::Line;
use super::options::Options;
use super::{quoted, read_position};
use pentacade_chess_board::{Ending, Position};
use pentacade_chess_search::{Limits, Searcher};
use pentacade_platform::cli::Failure;
use std::collections::VecDeque;
use std::fmt::{Display, Write as _};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Under a millisecond.
const SLICE_NODES: u32 = 500;
/// A search that finishes no depth still reports this often, and so notices a closed pipe.
const REPORT_INTERVAL: Duration = Duration::from_secs(1);
const MAX_REPORTED_MISTAKES: usize = 8;
const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// Obeys `input` until it says `quit` or closes.
pub fn serve(input: Receiver<Line>) -> Result<(), Failure> {
    let mut engine = Engine {
        input,
        postponed: VecDeque::new(),
        options: Options::DEFAULT,
        searcher: Searcher::new(Options::DEFAULT.table_bytes()),
        position: Position::start(),
        earlier: Vec::new(),
        has_quit: false,
    };
    match engine.serve() {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::io("write", "the output", &error))
        }
        _ => Ok(()),
    }
}

struct Engine {
    input: Receiver<Line>,
    /// What came during a search, and must wait for its end.
    postponed: VecDeque<Line>,
    options: Options,
    searcher: Searcher,
    position: Position,
    earlier: Vec<u64>,
    has_quit: bool,
}

/// A search under way.
struct Task {
    started: Instant,
    allowance: Option<Allowance>,
    /// It has no limit, so the end of the input stops it.
    is_endless: bool,
    awaits_stop: bool,
    /// Its `stop` came before it had begun.
    is_cancelled: bool,
}

impl Engine {
    fn serve(&mut self) -> io::Result<()> {
        while !self.has_quit {
            match self.postponed.pop_front().or_else(|| self.input.recv().ok()) {
                Some(Ok(line)) => self.obey(&line)?,
                Some(Err(mistake)) => complain(mistake)?,
                None => break,
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        // The protocol asks that unknown words before a command be skipped.
        let start = words.iter().position(|word| COMMANDS.contains(word)).unwrap_or(words.len());
        if start > 0 {
            complain(format_args!("there is no command called {}", quoted(words[0])))?;
        }
        match words[start..] {
            ["uci", ..] => introduce()?,
            ["isready", ..] => say("readyok")?,
            ["ucinewgame", ..] => self.searcher.forget(),
            ["setoption", ref rest @ ..] => self.set_option(rest).or_else(complain)?,
            ["position", ref rest @ ..] => (self.set_position(rest)).or_else(|mistake| {
                complain(format_args!("{mistake}; the position is unchanged"))
            })?,
            ["go", ref rest @ ..] => self.go(&Go::read(rest, &self.position))?,
            ["quit", ..] => self.has_quit = true,
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let (bytes, level) = (self.options.table_bytes(), self.options.level());
        self.options.set(words)?;
        if self.options.table_bytes() != bytes {
            // The old table goes first, so that the two never need room together.
            self.searcher = Searcher::new(0);
            self.searcher = Searcher::new(self.options.table_bytes());
        } else if self.options.level() != level {
            self.searcher.forget();
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let text = match parts.next() {
            Some(["fen", text @ ..] | text @ ["startpos", ..]) => text.join(" "),
            _ => return Err("position must be followed by startpos or fen".into()),
        };
        let mut position =
            read_position(&text).map_err(|flaw| format!("invalid position: {flaw}"))?;
        let mut earlier = Vec::new();
        for (number, text) in (1..).zip(parts.flatten()) {
            let illegal = || format!("move {number} of the list, {}, is not legal", quoted(text));
            let chosen = position.find_move(text).ok_or_else(illegal)?;
            earlier.push(position.hash());
            position = position.after(chosen);
        }
        (self.position, self.earlier) = (position, earlier);
        Ok(())
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        go.mistakes.iter().take(MAX_REPORTED_MISTAKES).try_for_each(complain)?;
        let task = self.start(go);
        let has_moves = self.position.count_moves() > 0;
        let is_stopped = if has_moves {
            self.search(&task)?
        } else {
            let is_mated = self.position.ending_without_moves() == Ending::Checkmate;
            say(format_args!("info depth 0 score {} 0", if is_mated { "mate" } else { "cp" }))?;
            false
        };
        if task.awaits_stop && !is_stopped {
            self.await_stop()?;
        }
        let chosen = self.position.uci(self.searcher.verdict().chosen, self.options.chess960);
        say(format_args!("bestmove {chosen}"))
    }

    fn start(&mut self, go: &Go) -> Task {
        let started = Instant::now();
        let small = |name| go.get(name).map(|number| u8::try_from(number).unwrap_or(u8::MAX));
        let level = self.options.level();
        if level.is_some() {
            self.searcher.forget();
        }
        let limits = Limits {
            level,
            seed: RandomState::new().hash_one(()),
            depth: small("depth"),
            nodes: go.get("nodes"),
            mate: small("mate"),
            contempt: self.options.contempt(),
            moves: &go.moves,
        };
        self.searcher.start_within(&self.position, &self.earlier, &limits);
        let overhead = self.options.overhead_milliseconds.into();
        let allowance = go.allowance(self.position.turn(), overhead);
        let is_endless = allowance.is_none() && !go.has_goal() && level.is_none();
        let is_cancelled = self.postponed.iter().any(|line| command(line) == Some("stop"));
        let awaits_stop = go.is_infinite && !is_cancelled;
        Task { started, allowance, is_endless, awaits_stop, is_cancelled }
    }

    /// Searches and reports. Says whether a command or the end of the input stopped it.
    fn search(&mut self, task: &Task) -> io::Result<bool> {
        let (mut depth, mut reported) = (0, Duration::ZERO);
        let is_forced = self.position.count_moves() == 1;
        let is_stopped = loop {
            let is_over = self.searcher.think(SLICE_NODES).is_some();
            let (elapsed, is_deeper) =
                (task.started.elapsed(), self.searcher.verdict().depth > depth);
            let is_late = task.allowance.is_some_and(|Allowance { soft, hard }| {
                elapsed >= hard || is_deeper && (elapsed >= soft || is_forced && soft < hard)
            });
            if is_over || is_late {
                break false;
            }
            if task.is_cancelled || self.is_interrupted(task)? {
                break true;
            }
            if is_deeper || elapsed >= reported + REPORT_INTERVAL {
                (depth, reported) = (self.searcher.verdict().depth, elapsed);
                self.report(elapsed)?;
            }
        };
        self.report(task.started.elapsed())?;
        Ok(is_stopped)
    }

    fn is_interrupted(&mut self, task: &Task) -> io::Result<bool> {
        match self.input.try_recv() {
            Ok(line) => self.heed(line),
            Err(TryRecvError::Empty) => Ok(false),
            Err(TryRecvError::Disconnected) => Ok(task.is_endless),
        }
    }

    fn await_stop(&mut self) -> io::Result<()> {
        while let Ok(line) = self.input.recv() {
            if self.heed(line)? {
                break;
            }
        }
        Ok(())
    }

    /// Takes a line that comes during a search, and says whether it stops that.
    fn heed(&mut self, line: Line) -> io::Result<bool> {
        let word = command(&line);
        let stops = matches!(word, Some("stop" | "ponderhit" | "quit"));
        self.has_quit = word == Some("quit");
        if word == Some("isready") {
            say("readyok")?;
        } else {
            self.postponed.push_back(line);
        }
        Ok(stops)
    }

    fn report(&self, elapsed: Duration) -> io::Result<()> {
        let verdict = self.searcher.verdict();
        let (unit, score) =
            verdict.mate_in().map_or(("cp", verdict.score), |turns| ("mate", turns));
        let (depth, nodes, time) = (verdict.depth, verdict.nodes, elapsed.as_millis());
        let speed = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
        let mut text = format!(
            "info depth {depth} score {unit} {score} nodes {nodes} nps {speed} time {time} pv"
        );
        let mut position = self.position.clone();
        for &expected in self.searcher.line() {
            let _ = write!(text, " {}", position.uci(expected, self.options.chess960));
            position = position.after(expected);
        }
        say(text)
    }
}

fn command(line: &Line) -> Option<&str> {
    line.as_ref().ok()?.split_whitespace().find(|word| COMMANDS.contains(word))
}

fn introduce() -> io::Result<()> {
    say(concat!("id name Pentacade ", env!("CARGO_PKG_VERSION")))?;
    say("id author The Pentacade developers")?;
    Options::declarations().try_for_each(say)?;
    say("uciok")
}

fn say(line: impl Display) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{line}\n").as_bytes()).and_then(|()| output.flush())
}

/// A mistake may quote the input, which can hold terminal escapes.
fn complain(mistake: impl Display) -> io::Result<()> {
    say(format_args!("info string {}", mistake.to_string().replace(char::is_control, "?")))
}
