//! Text that is put together only as it is written, and so needs no allocation.

use core::fmt::{self, Display, Formatter};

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
