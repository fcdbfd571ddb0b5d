//! `cargo xtask gallery`: pictures from the game's own renderer, for judging the art by eye.

use super::build;
use crate::setup::{browser, node};
use crate::shell::{Run, Shell};
use anyhow::Result;

pub fn run(shell: &mut Shell) -> Result<()> {
    node::ensure_packages(shell)?;
    browser::ensure_browser(shell)?;
    build::run(shell)?;
    shell.command("trunk").args(["build", "--features", "gallery", "--dist", "target/gallery-site"]).run()?;
    shell.command("node").arg("tests/gallery/run.js").run()
}
