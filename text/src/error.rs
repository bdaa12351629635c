//! What can go wrong with a file.

use std::fmt::Display;
use std::io;

use crate::strings::count_line_ends;

/// A failure to read or write, with the place where it happened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system refused.
    #[error("{file}: {cause}")]
    Io {
        /// The file's name.
        file: String,
        /// The system's reason.
        cause: io::Error,
    },
    /// The contents are wrong.
    #[error("{place}: {problem}")]
    Invalid {
        /// The file's name, and the line if there is one.
        place: String,
        /// What is wrong there.
        problem: String,
    },
}

/// The result of reading or writing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Wraps the system's errors about `file`.
    pub fn io(file: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { file: file.to_string(), cause }
    }

    /// A problem with a whole file.
    pub fn in_file(file: impl Display, problem: impl Display) -> Self {
        Self::Invalid { place: file.to_string(), problem: problem.to_string() }
    }

    /// A problem with one line, counted from 1.
    pub fn at_line(file: impl Display, line: usize, problem: impl Display) -> Self {
        Self::in_file(format_args!("{file}:{line}"), problem)
    }

    /// Whether the reader of our output has gone away, which is no fault.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// What is wrong with a text, and the offset at which it is.
#[derive(Debug)]
pub(crate) struct ParseError(pub Option<usize>, pub String);

impl ParseError {
    pub fn at(offset: usize, problem: impl Display) -> Self {
        Self(Some(offset), problem.to_string())
    }

    /// The error, with the line and the column in characters.
    pub fn in_file(self, name: &str, text: &str) -> Error {
        let Self(Some(offset), problem) = self else { return Error::in_file(name, self.1) };
        let before = &text[..text.floor_char_boundary(offset)];
        let line = 1 + count_line_ends(text.as_bytes(), 0..before.len());
        let column = 1 + before.chars().rev().take_while(|it| !matches!(it, '\n' | '\r')).count();
        Error::in_file(format_args!("{name}:{line}:{column}"), problem)
    }
}
