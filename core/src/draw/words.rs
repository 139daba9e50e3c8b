//! Text that is put together only as it is written, and so needs no allocation.

use arrayvec::ArrayString;
use core::fmt::{self, Display, Formatter, Write};

/// Like `fmt::from_fn`, but `Copy`, so that it can be measured and then drawn.
pub fn phrase(write: impl Fn(&mut Formatter<'_>) -> fmt::Result + Copy) -> impl Display + Copy {
    #[derive(Clone, Copy)]
    struct Phrase<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Phrase<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    Phrase(write)
}

/// Displays `number` with commas between its thousands.
pub fn grouped(number: u32) -> impl Display + Copy {
    fn write(number: u32, f: &mut Formatter<'_>) -> fmt::Result {
        match (number / 1000, number % 1000) {
            (0, units) => write!(f, "{units}"),
            (thousands, units) => write(thousands, f).and_then(|()| write!(f, ",{units:03}")),
        }
    }
    phrase(move |f| write(number, f))
}

/// Displays as `1 move` or `2 moves`.
pub fn counted(count: u32, noun: &str) -> impl Display + Copy {
    phrase(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

/// As much of `text` as fits in `N` bytes.
pub fn format_into<const N: usize>(text: impl Display) -> ArrayString<N> {
    truncated(&text)
}

/// Not generic over the text, so that it is not compiled again for each.
#[inline(never)]
fn truncated<const N: usize>(text: &dyn Display) -> ArrayString<N> {
    struct Truncating<const N: usize>(ArrayString<N>);

    impl<const N: usize> Write for Truncating<N> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let fits = text.floor_char_boundary(self.0.remaining_capacity());
            self.0.push_str(&text[..fits]);
            if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
        }
    }

    let mut buffer = Truncating(ArrayString::new());
    // The only error is running out of room.
    let _ = write!(buffer, "{text}");
    buffer.0
}
