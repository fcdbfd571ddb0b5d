//! The files that the packs are made from. `build.rs` and xtask both have this module.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

/// From the workspace's root, where xtask keeps the text of the packs, and the [`digest`] of what they were made from.
pub const MADE: &str = "target/packs/text";
pub const MADE_FROM: &str = "target/packs/digest";

pub fn entries(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| entry.file_name() != "node_modules")
}

pub fn digest(folder: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for entry in entries(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            (entry.path().strip_prefix(folder)?, fs::read(entry.path())?).hash(&mut hasher);
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}
