//! Google's builds of Chrome and ChromeDriver for Linux, macOS and Windows, fetched by Puppeteer's downloader.

use super::{Pair, search};
use crate::shell::{Run, Shell};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Stdio;

const DOWNLOADER: &str = "@puppeteer/browsers@2.13.2";
const CHROME: &str = "chrome@156";

/// Fetches a driver for the browser that is already here, or both if there is none.
pub fn download(shell: &Shell, folder: &Path) -> Result<Pair> {
    let browser = search::browser(shell).map_or_else(|| fetch(shell, folder, CHROME), Ok)?;
    let major = search::major_version(shell, &browser)
        .with_context(|| format!("{} does not run; it may lack system libraries", browser.display()))?;
    Ok(Pair { browser, driver: fetch(shell, folder, &format!("chromedriver@{major}"))? })
}

fn fetch(shell: &Shell, folder: &Path, build: &str) -> Result<PathBuf> {
    let mut downloader = shell.command("npm");
    downloader.args(["exec", "--yes", "--", DOWNLOADER, "install", build, "--path"]).arg(folder);
    let printed = downloader.stderr(Stdio::inherit()).read()?;
    installed_path(&printed).with_context(|| format!("the downloader did not say where {build} is"))
}

/// The downloader ends by printing `name@version path`.
fn installed_path(printed: &str) -> Option<PathBuf> {
    Some(printed.lines().last()?.split_once(' ')?.1.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_installed_path_may_hold_spaces() {
        let printed = "Downloading\nchrome@156.0.1.2 /cache/Google Chrome for Testing";
        assert_eq!(installed_path(printed), Some("/cache/Google Chrome for Testing".into()));
        assert_eq!(installed_path(""), None);
    }
}
