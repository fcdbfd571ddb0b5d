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
    let chosen = choose(env::consts::OS, setting)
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

fn choose(os: &str, setting: impl Fn(&str) -> Option<PathBuf>) -> Option<PathBuf> {
    let user_cache = match os {
        "windows" => setting("LOCALAPPDATA"),
        "macos" => setting("HOME").map(|home| home.join("Library/Caches")),
        // The XDG specification says to ignore a relative path.
        _ => setting("XDG_CACHE_HOME").filter(|path| path.has_root()).or_else(|| Some(setting("HOME")?.join(".cache"))),
    };
    setting(OVERRIDE).or_else(|| Some(user_cache?.join(FOLDER_NAME)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: (&str, &str) = ("HOME", "/home/ada");

    fn chosen(os: &str, variables: &[(&str, &str)]) -> Option<PathBuf> {
        choose(os, |wanted| variables.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.into()))
    }

    #[test]
    fn each_system_uses_its_own_convention() {
        assert_eq!(chosen("linux", &[HOME]), Some("/home/ada/.cache/skyforge-clash".into()));
        assert_eq!(chosen("macos", &[HOME]), Some("/home/ada/Library/Caches/skyforge-clash".into()));
        assert_eq!(chosen("windows", &[HOME, ("LOCALAPPDATA", "C:/Local")]), Some("C:/Local/skyforge-clash".into()));
    }

    #[test]
    fn xdg_counts_only_when_absolute() {
        assert_eq!(chosen("linux", &[HOME, ("XDG_CACHE_HOME", "/fast")]), Some("/fast/skyforge-clash".into()));
        assert_eq!(chosen("linux", &[HOME, ("XDG_CACHE_HOME", "fast")]), chosen("linux", &[HOME]));
    }

    #[test]
    fn the_override_wins_everywhere() {
        for os in ["linux", "macos", "windows"] {
            assert_eq!(chosen(os, &[HOME, (OVERRIDE, "/tools")]), Some("/tools".into()));
        }
    }

    #[test]
    fn without_a_home_there_is_no_cache() {
        assert_eq!(chosen("linux", &[]), None);
    }
}
