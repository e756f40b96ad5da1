//! Gives a test a folder to build in.

use std::fs;
use std::path::{Path, PathBuf};

/// Empties the folder of this `name`, so no other test may use the name.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}
