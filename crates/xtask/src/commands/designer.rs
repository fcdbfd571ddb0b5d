//! `cargo xtask designer`: the release site, served with the model designer.

use super::build;
use crate::shell::{Run, Shell};
use anyhow::Result;

pub fn run(shell: &mut Shell) -> Result<()> {
    build::run(shell)?;
    shell.command("cargo").args(["run", "--package", "skyforge-server"]).run()
}
