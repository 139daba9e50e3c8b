//! What every stored file shares: an envelope, and fields that are bounded as they are read.
//!
//! `docs/formats.md` gives the bytes.

mod envelope;
mod error;
mod fields;
mod settings;

pub use envelope::FileKind;
pub use error::{Damaged, Fault, FileError};
pub use fields::{Reader, Writer};
