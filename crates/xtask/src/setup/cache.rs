//! The per-user folder that installed tools live in.

use crate::shell::setting;
use anyhow::{Context, Result};
use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{self, PathBuf};

const OVERRIDE: &str = "SKYFORGE_TOOLS_DIR";
const FOLDER_NAME: &str = "skyforge-clash";

/// Where the cache is. It may not exist yet.
pub fn folder() -> Result<PathBuf> {
    let chosen = setting(OVERRIDE)
        .or_else(|| Some(dirs::cache_dir()?.join(FOLDER_NAME)))
        .with_context(|| format!("there is no home folder to keep tools in. Set {OVERRIDE} to a writable folder"))?;
    let folder = path::absolute(chosen)?;
    env::join_paths([&folder])
        .with_context(|| format!("{} can't go on PATH. Set {OVERRIDE} to another folder", folder.display()))?;
    Ok(folder)
}

/// Creates the cache, and keeps other runs from installing into it until the result is dropped.
pub fn lock() -> Result<File> {
    let folder = folder()?;
    let lock = fs::create_dir_all(&folder)
        .and_then(|()| File::create(folder.join("install.lock")))
        .with_context(|| format!("could not write to {}. Set {OVERRIDE} to a writable folder", folder.display()))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        println!("Waiting for another run to finish installing into {}", folder.display());
        lock.lock()?;
    }
    Ok(lock)
}
