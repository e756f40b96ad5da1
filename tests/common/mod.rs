//! The helpers that both `tests/program` and `tests/class` use. One that only
//! one of them needs lives there, or the other would find it unused.

pub mod child;
pub mod compare;
#[cfg(target_os = "linux")]
pub mod dotnet;
pub mod manual;
pub mod model;
pub mod runs;
pub mod transcript;
