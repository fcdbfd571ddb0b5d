//! Looks for browsers and drivers that are already on this machine.

use super::Pair;
use crate::setup::{cache, version};
use crate::shell::{Shell, setting};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

pub const BROWSER_SETTING: &str = "SKYFORGE_CHROMIUM";
pub const DRIVER_SETTING: &str = "CHROMEDRIVER";

const BROWSER_NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const BROWSERS_OFF_PATH: [&str; 3] = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];
/// A file in the cache with the paths of the browser and the driver installed last, one a line.
const RECORD: &str = "browser.txt";

pub fn browser(shell: &Shell) -> Option<PathBuf> {
    browsers(shell).into_iter().find(|browser| major_version(shell, browser).is_some())
}

/// The first browser that has a driver of its own major version.
pub fn pair(shell: &Shell) -> Option<Pair> {
    browsers(shell).into_iter().find_map(|browser| {
        let major = major_version(shell, &browser)?;
        let driver = drivers(shell).into_iter().find(|driver| major_version(shell, driver) == Some(major))?;
        Some(Pair { browser, driver })
    })
}

pub fn major_version(shell: &Shell, program: &Path) -> Option<u64> {
    // On Windows, `chrome --version` opens a window. A file or folder beside it is named after the version.
    let version = if cfg!(windows) && program.ends_with("chrome.exe") {
        let neighbours = fs::read_dir(program.parent()?).ok()?.flatten();
        neighbours.filter_map(|entry| version::first_in(&entry.file_name().to_string_lossy())).max()
    } else {
        version::of(shell, program)
    };
    Some(version?.major)
}

/// Lets later searches find a pair that was installed into the cache.
pub fn remember(pair: &Pair) -> Result<()> {
    Ok(fs::write(cache::folder()?.join(RECORD), format!("{}\n{}\n", pair.browser.display(), pair.driver.display()))?)
}

fn remembered() -> Option<Pair> {
    let record = fs::read_to_string(cache::folder().ok()?.join(RECORD)).ok()?;
    let mut paths = record.lines().map(PathBuf::from);
    Some(Pair { browser: paths.next()?, driver: paths.next()? })
}

fn browsers(shell: &Shell) -> Vec<PathBuf> {
    if let Some(chosen) = setting(BROWSER_SETTING) {
        return vec![chosen];
    }
    let on_path = BROWSER_NAMES.into_iter().filter_map(|name| shell.find(name));
    let off_path = BROWSERS_OFF_PATH.into_iter().map(PathBuf::from).filter(|path| path.is_file());
    on_path.chain(off_path).chain(remembered().map(|pair| pair.browser)).collect()
}

fn drivers(shell: &Shell) -> Vec<PathBuf> {
    let candidates = [setting(DRIVER_SETTING), shell.find("chromedriver"), remembered().map(|pair| pair.driver)];
    candidates.into_iter().flatten().collect()
}
