//! Every way that a command fails: one line and an exit status.

use super::warn;
use crate::disk;
use clap::error::{ContextKind, ErrorKind};
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

/// Why a command failed.
#[derive(Debug)]
pub struct Failure {
    status: u8,
    message: String,
}

impl Failure {
    /// A failed check, or a file or display that cannot be used.
    pub fn unusable(message: impl Display) -> Self {
        Self { status: 1, message: message.to_string() }
    }

    /// Wrong usage, or a wrong setting.
    pub fn usage(message: impl Display) -> Self {
        Self { status: 2, message: message.to_string() }
    }

    /// The system would not `verb` the `object`.
    pub fn io(verb: &str, object: impl Display, error: &io::Error) -> Self {
        Self::unusable(format_args!("cannot {verb} {object}: {}", disk::reason(error)))
    }

    /// Says where it happened.
    pub fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// Prints it to standard error.
    pub(super) fn report(self) -> ExitCode {
        #[cfg(windows)]
        crate::terminal::show_if_absent(&self.message);
        warn(self.message);
        ExitCode::from(self.status)
    }
}

impl From<clap::Error> for Failure {
    /// clap writes paragraphs: the mistake, any tips, the usage, and where to find help.
    fn from(error: clap::Error) -> Self {
        // Of `pentacade smi era`, clap would say that `era` is a command out of place.
        if let Some(word) = error.get(ContextKind::InvalidSubcommand)
            && error.kind() == ErrorKind::ArgumentConflict
        {
            return Self::usage(format_args!(
                "unexpected argument '{word}': give one game, or begin with a command (see --help)"
            ));
        }
        let text = error.to_string();
        let is_reminder = |text: &str| text.starts_with("Usage:") || text.starts_with("For more");
        let paragraphs: Vec<String> = (text.trim_start_matches("error: ").split("\n\n"))
            .take_while(|paragraph| !is_reminder(paragraph))
            // That tip is for arguments that begin with a dash, which none of ours do.
            .filter(|paragraph| !paragraph.contains("as a value, use"))
            .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        Self::usage(format_args!("{} (see --help)", paragraphs.join("; ")))
    }
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        Self::unusable(error)
    }
}
