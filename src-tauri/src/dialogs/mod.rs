//! The system's file dialogs and questions. Each blocks its thread until it is answered.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

pub use system::{choose, confirm};
