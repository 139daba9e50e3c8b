//! Lines of standard input, read on a thread of their own so that a search can glance at them.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// The longest possible game takes a tenth of this.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MAX_WAITING_LINES: usize = 64;

/// A line, or why it cannot be read.
pub type Line = Result<String, String>;

/// The channel closes at the end of the input.
pub fn lines() -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING_LINES);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while read_line(&mut input).is_some_and(|line| sender.send(line).is_ok()) {}
    });
    receiver
}

fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    let count = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
    if count as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err(format!("a line of more than {MAX_LINE_BYTES} bytes is ignored")));
    }
    let text = str::from_utf8(&bytes).map(|text| text.trim_start_matches('\u{FEFF}').into());
    (count > 0).then(|| text.map_err(|_| "a line that is not UTF-8 is ignored".into()))
}
