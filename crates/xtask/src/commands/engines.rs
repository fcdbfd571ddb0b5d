//! `cargo xtask engines`: plays the release site in the browsers that Playwright can't drive as installed.

use super::build;
use crate::setup::{engines, node};
use crate::shell::{Run, Shell};
use anyhow::Result;
use clap::ValueEnum;

#[derive(clap::Args)]
pub struct Options {
    /// The browsers to play in
    #[arg(default_values = ["firefox", "webkit"])]
    engines: Vec<Engine>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    Firefox,
    Webkit,
}

pub fn run(shell: &mut Shell, options: &Options) -> Result<()> {
    node::ensure_packages(shell)?;
    engines::require_virtual_display(shell)?;
    for engine in &options.engines {
        match engine {
            Engine::Firefox => engines::ensure_firefox_driver(shell)?,
            Engine::Webkit => engines::require_webkit_driver(shell)?,
        }
    }
    build::run(shell)?;
    let names = options.engines.iter().filter_map(Engine::to_possible_value).map(|value| value.get_name().to_owned());
    shell
        .command("xvfb-run")
        .args(["--auto-servernum", "--server-args=-screen 0 1440x900x24", "node", "tests/engines/run.js"])
        .args(names)
        .run()
}
