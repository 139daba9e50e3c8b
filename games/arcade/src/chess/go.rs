//! The words after `go`, and how much of a clock one move may take.

use super::quoted;
use pentacade_chess_board::{Move, Position, Side};
use std::num::IntErrorKind;
use std::time::Duration;

const NUMBERS: [&str; 9] =
    ["wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate"];
const FLAGS: [&str; 3] = ["infinite", "ponder", "searchmoves"];
/// A clock is made to last for at most so many moves.
const MOVES_AHEAD: u64 = 24;
/// A search takes this long if it was meant to have a limit, and has none that can be used.
const FALLBACK_MILLISECONDS: u64 = 100;
/// Larger numbers are taken as this, which keeps sums from overflowing.
const LARGEST: u64 = 1 << 48;

#[derive(Default)]
pub struct Go {
    /// By their places in [`NUMBERS`].
    numbers: [Option<u64>; NUMBERS.len()],
    /// The best move is not told before `stop`.
    pub is_infinite: bool,
    pub moves: Vec<Move>,
    pub mistakes: Vec<String>,
}

/// When a search must end.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// After this, no deeper search is begun.
    pub soft: Duration,
    pub hard: Duration,
}

impl Go {
    pub fn read(words: &[&str], position: &Position) -> Self {
        let mut go = Self::default();
        let mut words = words.iter().copied().peekable();
        let is_value = |word: &&str| !NUMBERS.contains(word) && !FLAGS.contains(word);
        while let Some(word) = words.next() {
            if let Some(place) = NUMBERS.iter().position(|&name| name == word) {
                go.numbers[place] = go.read_number(word, words.next_if(is_value).unwrap_or(""));
            } else if word == "searchmoves" {
                while let Some(text) = words.next_if(is_value) {
                    match position.find_move(text) {
                        Some(legal) => go.moves.push(legal),
                        None => go.mistakes.push(format!("{} is not a legal move", quoted(text))),
                    }
                }
            } else if FLAGS.contains(&word) {
                go.is_infinite = true;
            } else {
                go.mistakes.push(format!("go has no limit called {}", quoted(word)));
            }
        }
        go
    }

    fn read_number(&mut self, name: &str, text: &str) -> Option<u64> {
        let (number, mistake) = match text.parse::<i64>() {
            Ok(number @ 0..) => return Some(number.unsigned_abs().min(LARGEST)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => return Some(LARGEST),
            Ok(_) => (Some(0), format!("{name} is negative, and is taken as 0")),
            Err(_) => (None, format!("{name} must be a whole number, not {}", quoted(text))),
        };
        self.mistakes.push(mistake);
        number
    }

    /// The number given after `name`.
    pub fn get(&self, name: &str) -> Option<u64> {
        self.numbers[NUMBERS.iter().position(|&other| other == name)?]
    }

    /// Whether the search ends by something other than time.
    pub fn has_goal(&self) -> bool {
        ["depth", "nodes", "mate"].iter().any(|name| self.get(name).is_some())
    }

    /// How long `side` may think, if each move loses `overhead` milliseconds on its way.
    pub fn allowance(&self, side: Side, overhead: u64) -> Option<Allowance> {
        let (clock, increment) = [("wtime", "winc"), ("btime", "binc")][side as usize];
        let by_clock = self.get(clock).map(|clock| {
            let moves = self.get("movestogo").filter(|&moves| moves > 0).unwrap_or(MOVES_AHEAD);
            let left = clock.saturating_sub(overhead);
            let income = left / moves.min(MOVES_AHEAD) + self.get(increment).unwrap_or(0);
            let share = income.saturating_sub(overhead / 2);
            let hard = (3 * share).min(left * 3 / 4);
            ((share * 2 / 3).min(hard), hard)
        });
        let fixed = self.get("movetime").map(|time| (time, time));
        let is_meant = !self.mistakes.is_empty() || self.numbers.iter().any(Option::is_some);
        let fallback = (is_meant && !self.has_goal()).then_some(FALLBACK_MILLISECONDS);
        let both = by_clock.into_iter().chain(fixed).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
        let (soft, hard) =
            both.or(fallback.map(|time| (time, time))).filter(|_| !self.is_infinite)?;
        Some(Allowance { soft: Duration::from_millis(soft), hard: Duration::from_millis(hard) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_may_take_the_whole_clock() {
        for clock in [1, 20, 21, 100, 1000, 60_000] {
            for rest in ["", "binc 5000", "movestogo 1", "movestogo 0", "movetime 999999"] {
                let text = format!("wtime 9999999 btime {clock} {rest}");
                let go = Go::read(&text.split_whitespace().collect::<Vec<_>>(), &Position::start());
                let Allowance { soft, hard } = go.allowance(Side::Black, 20).unwrap();
                let spare = Duration::from_millis(clock).saturating_sub(Duration::from_millis(20));
                assert!(
                    soft <= hard && hard <= spare && (clock < 1000 || !soft.is_zero()),
                    "{text}"
                );
            }
        }
    }
}
