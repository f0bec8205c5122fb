//! Why a request from the page came to nothing.

use greenwave_traffic::edit::Refusal;
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::open::FileReport;

#[derive(Debug, Clone, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// A file can't be used. What was open stays open.
    #[error("{report}")]
    File { report: FileReport },
    /// The rules don't allow it. Nothing has changed.
    #[error("{message}")]
    Refused { message: String },
    /// The player has moved on since asking.
    #[error("cancelled")]
    Cancelled,
    /// Something that should work didn't.
    #[error("{message}")]
    Broken { message: String },
    /// The request does not fit what is open, as a slide doesn't fit a traffic level. That is a bug in the caller.
    #[error("it needs {needs}")]
    WrongMode { needs: String },
}

impl Fault {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused { message: reason.to_string() }
    }

    pub fn wrong_mode(needs: &str) -> Self {
        Self::WrongMode { needs: needs.into() }
    }

    pub fn broken(reason: impl ToString) -> Self {
        Self::Broken { message: reason.to_string() }
    }
}

impl From<FileReport> for Fault {
    fn from(report: FileReport) -> Self {
        Self::File { report }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::refused(refusal)
    }
}
