//! How far a long command has got, on one line of a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Stderr, Write};
use std::time::{Duration, Instant};

/// A command that is done sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// Writes to standard error if that is a terminal, and wipes its line when dropped.
pub struct Meter<W: Write = Stderr> {
    terminal: Option<W>,
    started: Instant,
    due: Duration,
    /// Of the line on screen.
    width: usize,
}

impl Default for Meter {
    fn default() -> Self {
        Self::on(Some(io::stderr()).filter(Stderr::is_terminal))
    }
}

impl<W: Write> Meter<W> {
    fn on(terminal: Option<W>) -> Self {
        Self { terminal, started: Instant::now(), due: PATIENCE, width: 0 }
    }

    /// Says what has been `done`, and what `share` of the work that is, where the end is known.
    pub fn show(&mut self, done: impl Display, share: Option<f64>) {
        self.show_at(self.started.elapsed(), done, share);
    }

    fn show_at(&mut self, elapsed: Duration, done: impl Display, share: Option<f64>) {
        if elapsed < self.due {
            return;
        }
        self.due = elapsed + REFRESH;
        let percent = share.map(|share| format!("{:3}%  ", (share * 100.0) as u32));
        self.replace(&format!("{}{done} in {} s", percent.unwrap_or_default(), elapsed.as_secs()));
    }

    /// With spaces, since not every Windows console knows the escape that clears a line.
    fn replace(&mut self, line: &str) {
        let Some(terminal) = &mut self.terminal else { return };
        let _ = terminal.write_all(format!("{line:0$}\r", self.width).as_bytes());
        self.width = line.len();
    }
}

impl<W: Write> Drop for Meter<W> {
    fn drop(&mut self) {
        if self.width > 0 {
            self.replace("");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(updates: &[(u64, &str, Option<f64>)]) -> String {
        let mut terminal = Vec::new();
        let mut meter = Meter::on(Some(&mut terminal));
        for &(milliseconds, done, share) in updates {
            meter.show_at(Duration::from_millis(milliseconds), done, share);
        }
        drop(meter);
        String::from_utf8(terminal).unwrap()
    }

    #[test]
    fn a_quick_command_shows_nothing() {
        assert_eq!(screen(&[(499, "9 ticks", None)]), "");
    }

    #[test]
    fn each_line_covers_the_last_and_the_last_is_wiped() {
        let updates = [(1000, "ab", Some(0.259)), (1050, "too soon", None), (2000, "c", None)];
        assert_eq!(screen(&updates), " 25%  ab in 1 s\rc in 2 s       \r        \r");
    }
}
