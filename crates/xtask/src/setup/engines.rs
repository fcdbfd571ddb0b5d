//! Firefox, WebKitGTK and their drivers. The browsers are large system packages, so installing them is left to the user.

use super::tool::{Source, Tool};
use crate::shell::Shell;
use anyhow::{Result, ensure};
use semver::Version;

const GECKODRIVER: Version = Version::new(0, 37, 1);

pub fn require_virtual_display(shell: &Shell) -> Result<()> {
    require(shell, &["xvfb-run"], "xvfb xauth")
}

pub fn require_webkit_driver(shell: &Shell) -> Result<()> {
    require(shell, &["WebKitWebDriver"], "webkit2gtk-driver")
}

pub fn ensure_firefox_driver(shell: &mut Shell) -> Result<()> {
    require(shell, &["firefox", "firefox-esr"], "firefox-esr")?;
    geckodriver().ensure(shell)
}

pub(super) fn geckodriver() -> Tool {
    Tool {
        programs: &["geckodriver"],
        accepted: Version::new(0, 36, 0)..=Version::new(u64::MAX, 0, 0),
        sources: vec![
            Source::Conda(format!("geckodriver={GECKODRIVER}")),
            Source::Cargo { package: format!("geckodriver@{GECKODRIVER}"), locked: true, opt_level: 0 },
        ],
        advice: "Put geckodriver 0.36 or later on PATH, then try again.".into(),
    }
}

/// Checks that a program is on PATH under one of its `names`.
fn require(shell: &Shell, names: &[&str], debian_packages: &str) -> Result<()> {
    let is_installed = names.iter().any(|name| shell.find(name).is_some());
    ensure!(is_installed, "{} is not on PATH. On Debian: apt-get install {debian_packages}", names[0]);
    Ok(())
}
