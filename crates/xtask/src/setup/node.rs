//! Node and the npm packages that lint and test the site.

use super::version;
use crate::shell::{Run, Shell};
use anyhow::{Context, Result, bail};
use semver::Version;
use std::fs;

const OLDEST_NODE: Version = Version::new(20, 19, 0);
/// A copy of the lockfile that node_modules was installed from.
const INSTALLED_LOCKFILE: &str = "node_modules/.installed-lock.json";

pub fn ensure_packages(shell: &mut Shell) -> Result<()> {
    require_node(shell)?;
    let lockfile = fs::read(shell.path("package-lock.json")).context("could not read package-lock.json")?;
    if !fs::read(shell.path(INSTALLED_LOCKFILE)).is_ok_and(|installed| installed == lockfile) {
        println!("Installing the npm packages into node_modules");
        let installed = shell.command("npm").args(["ci", "--include=dev", "--no-audit", "--no-fund"]).run();
        installed.context("could not install the npm packages. Check that npm is on PATH and reaches its registry")?;
        fs::write(shell.path(INSTALLED_LOCKFILE), lockfile)?;
    }
    shell.prefer(shell.path("node_modules/.bin"));
    Ok(())
}

fn require_node(shell: &Shell) -> Result<()> {
    let problem = match shell.find("node").and_then(|node| version::of(shell, &node)) {
        Some(version) if version >= OLDEST_NODE => return Ok(()),
        Some(version) => format!("Node {version} is too old"),
        None => "Node is not on PATH".into(),
    };
    bail!(
        "{problem}. The JavaScript checks and browser tests need Node {OLDEST_NODE} or later: install it and try again"
    )
}
