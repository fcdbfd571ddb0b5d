//! `cargo xtask build`: the release site.

use crate::packs;
use crate::setup::wasm_tools;
use crate::shell::{Run, Shell};
use anyhow::Result;

pub const DIST: &str = "dist";

pub fn run(shell: &mut Shell) -> Result<()> {
    wasm_tools::ensure_for_release_site(shell)?;
    packs::ensure(shell)?;
    release_site(shell)
}

pub fn release_site(shell: &Shell) -> Result<()> {
    shell.command("trunk").args(["build", "--release", "--dist", DIST]).run()?;
    println!("The release site is in {}", shell.path(DIST).display());
    Ok(())
}
