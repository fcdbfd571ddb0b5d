//! A Chromium for the tests, and the ChromeDriver that matches it.

mod chrome_for_testing;
mod debian;
mod search;
mod webdriver;

use super::cache;
use super::routes::{Route, find_or_install};
use crate::shell::{Shell, setting};
use anyhow::{Result, ensure};
use search::{BROWSER_SETTING, DRIVER_SETTING};
use std::path::PathBuf;

struct Pair {
    browser: PathBuf,
    driver: PathBuf,
}

/// Ensures a browser for Playwright, which needs no driver.
pub fn ensure_browser(shell: &mut Shell) -> Result<()> {
    check_settings(shell)?;
    let browser = search::browser(shell).map_or_else(|| pair(shell).map(|pair| pair.browser), Ok)?;
    shell.export(BROWSER_SETTING, browser);
    Ok(())
}

/// Ensures a browser and its driver for wasm-bindgen-test-runner.
pub fn ensure_browser_and_driver(shell: &mut Shell) -> Result<()> {
    check_settings(shell)?;
    let pair = pair(shell)?;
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

fn pair(shell: &Shell) -> Result<Pair> {
    let cache = cache::folder()?;
    let unpack = || search::remember(&debian::unpack(shell, &cache.join("chromium"))?);
    let download = || search::remember(&chrome_for_testing::download(shell, &cache.join("chrome-for-testing"))?);
    let routes = [
        on_debian(Route::new(shell, "apt-get", "system-wide with apt-get", || debian::install(shell)))
            .unless(!debian::is_root(shell), "you are not root"),
        on_debian(Route::new(shell, "apt-get", "by unpacking Debian's packages", unpack)),
        Route::new(shell, "npm", "from Chrome for Testing", download),
    ];
    let advice = format!(
        "Install Chromium or Chrome and a ChromeDriver of the same major version. \
         Put them on PATH, or give their full paths in {BROWSER_SETTING} and {DRIVER_SETTING}."
    );
    find_or_install("a browser and its driver", || search::pair(shell), routes, &advice)
}

fn on_debian(route: Route) -> Route {
    route
        .unless(!debian::is_this_system(), "this system is not Debian")
        .unless(setting(BROWSER_SETTING).is_some(), &format!("{BROWSER_SETTING} asks for another browser"))
}
