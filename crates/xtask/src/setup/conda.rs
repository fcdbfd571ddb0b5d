//! Prebuilt programs from conda-forge, through micromamba.

use super::cache;
use super::routes::Route;
use crate::shell::{Run, Shell};
use anyhow::Result;
use std::fs;
use std::path::Path;

const CLIENT: &str = "micromamba";
/// Where an environment keeps its programs.
pub const PROGRAMS: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

/// Makes `folder` a new environment that holds `packages`.
pub fn route<'a>(shell: &'a Shell, folder: &'a Path, packages: Vec<String>) -> Route<'a> {
    let description = format!("from conda-forge ({})", packages.join(", "));
    Route::new(shell, CLIENT, &description, move || create(shell, folder, &packages))
}

fn create(shell: &Shell, folder: &Path, packages: &[String]) -> Result<()> {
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
