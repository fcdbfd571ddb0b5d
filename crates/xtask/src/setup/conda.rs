//! Prebuilt programs from conda-forge, through micromamba.

use super::cache;
use crate::shell::{Run, Shell};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub const CLIENT: &str = "micromamba";
pub const ROUTE: &str = "from conda-forge with micromamba";
/// Where an environment keeps its programs.
pub const PROGRAMS: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

/// Makes `folder` a new environment that holds `packages`.
pub fn create(shell: &Shell, folder: &Path, packages: &[String]) -> Result<()> {
    // micromamba refuses a folder left by another route or an interrupted run.
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    shell
        .command(CLIENT)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--root-prefix")
        .arg(cache::folder()?.join("micromamba"))
        .arg("--prefix")
        .arg(folder)
        .args(packages)
        .run()
}
