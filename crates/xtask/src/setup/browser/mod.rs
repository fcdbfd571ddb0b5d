//! A Chromium for the tests, and the ChromeDriver that matches it.

mod chrome_for_testing;
mod debian;
mod search;
mod webdriver;

use super::cache;
use super::routes::{Route, install_by_first, missing};
use crate::shell::{Shell, setting};
use anyhow::{Context, Result, ensure};
use search::{BROWSER_SETTING, DRIVER_SETTING};
use std::path::PathBuf;

struct Pair {
    browser: PathBuf,
    driver: PathBuf,
}

enum PairRoute {
    DebianSystem,
    DebianUnpacked,
    ChromeForTesting,
}

/// Ensures a browser for Playwright, which needs no driver.
pub fn ensure_browser(shell: &mut Shell) -> Result<()> {
    check_settings(shell)?;
    let browser = search::browser(shell).map_or_else(|| install(shell).map(|pair| pair.browser), Ok)?;
    shell.export(BROWSER_SETTING, browser);
    Ok(())
}

/// Ensures a browser and its driver for wasm-bindgen-test-runner.
pub fn ensure_browser_and_driver(shell: &mut Shell) -> Result<()> {
    check_settings(shell)?;
    let pair = search::pair(shell).map_or_else(|| install(shell), Ok)?;
    webdriver::configure_test_runner(shell, &pair)
}

/// A mistyped setting should be reported, not answered with a download.
fn check_settings(shell: &Shell) -> Result<()> {
    for name in [BROWSER_SETTING, DRIVER_SETTING] {
        if let Some(program) = setting(name) {
            let runs = search::major_version(shell, &program).is_some();
            ensure!(runs, "{name} is {}, which does not run. Set it to a full path, or unset it", program.display());
        }
    }
    Ok(())
}

fn install(shell: &Shell) -> Result<Pair> {
    let _lock = cache::lock()?;
    // Another run may have installed them while this one waited for the lock.
    if let Some(pair) = search::pair(shell) {
        return Ok(pair);
    }
    let routes = [PairRoute::DebianSystem, PairRoute::DebianUnpacked, PairRoute::ChromeForTesting];
    let advice = format!(
        "Install Chromium or Chrome and a ChromeDriver of the same major version. \
         Put them on PATH, or give their full paths in {BROWSER_SETTING} and {DRIVER_SETTING}."
    );
    let cache = cache::folder()?;
    install_by_first(shell, "a browser and its driver", &routes, &advice, |route| {
        match route {
            PairRoute::DebianSystem => debian::install(shell)?,
            PairRoute::DebianUnpacked => search::remember(&debian::unpack(shell, &cache.join("chromium"))?)?,
            PairRoute::ChromeForTesting => {
                search::remember(&chrome_for_testing::download(shell, &cache.join("chrome-for-testing"))?)?;
            }
        }
        search::pair(shell).context("they were installed, but do not run or do not match")
    })
}

impl Route for PairRoute {
    fn describe(&self) -> String {
        match self {
            Self::DebianSystem => "system-wide with apt-get",
            Self::DebianUnpacked => "by unpacking Debian's packages",
            Self::ChromeForTesting => "from Chrome for Testing",
        }
        .into()
    }

    fn obstacle(&self, shell: &Shell) -> Option<String> {
        match self {
            Self::ChromeForTesting => missing(shell, "npm"),
            _ if setting(BROWSER_SETTING).is_some() => Some(format!("{BROWSER_SETTING} asks for another browser")),
            _ if !debian::is_this_system() => Some("this system is not Debian".into()),
            Self::DebianSystem if !debian::is_root(shell) => Some("you are not root".into()),
            _ => missing(shell, "apt-get"),
        }
    }
}
