//! `cargo xtask bench`: measures the game against its targets. See docs/contributors/performance.md.

use super::{build, size};
use crate::packs;
use crate::setup::{browser, node, services};
use crate::shell::{Run, Shell};
use anyhow::Result;
use clap::ValueEnum;

#[derive(clap::Args)]
pub struct Options {
    /// What to measure
    #[arg(default_values = ["size", "startup", "frames", "stutter", "music", "phone", "response", "prompts", "clips", "hidden", "leaks", "vault", "native"])]
    parts: Vec<Part>,
}

/// Each but `Size` and `Native` is the module of that name in `tests/bench`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The download
    Size,
    /// The time until the menu can be used
    Startup,
    /// CPU time and script time a frame
    Frames,
    /// Frames that come late in a first match
    Stutter,
    /// What the music adds to a frame, and how soon it is heard
    Music,
    /// Frames a second on a slow phone
    Phone,
    /// Frames from a press to the picture
    Response,
    /// The time from a word to its fighter
    Prompts,
    /// The size of a clip, and the time to make it
    Clips,
    /// Work in a hidden tab
    Hidden,
    /// Memory over 100 matches
    Leaks,
    /// Opening and searching a large vault
    Vault,
    /// Syncs a second from two servers on one database, and a first sync in a browser
    Server,
    /// The simulation and the generator, with criterion
    Native,
    /// Ten minutes of random input
    Monkey,
    /// Which stages and archetypes cost most to draw
    Screening,
}

pub fn run(shell: &mut Shell, Options { parts }: &Options) -> Result<()> {
    if parts.iter().any(|&part| part != Part::Native) {
        build::run(shell)?;
    }
    if parts.contains(&Part::Size) {
        size::check(shell)?;
    }
    if parts.contains(&Part::Server) || parts.contains(&Part::Monkey) {
        services::ensure_postgres(shell)?;
        shell.command("cargo").args(["build", "--package", "skyforge-postgres"]).run()?;
        shell.command("cargo").args(["build", "--release", "--package", "skyforge-server"]).run()?;
    }
    let in_browser = parts.iter().filter(|part| !matches!(part, Part::Size | Part::Native));
    let modules: Vec<_> = in_browser.filter_map(Part::to_possible_value).collect();
    if !modules.is_empty() {
        node::ensure_packages(shell)?;
        browser::ensure_browser(shell)?;
        shell.command("node").arg("tests/bench/run.js").args(modules.iter().map(|module| module.get_name())).run()?;
    }
    if parts.contains(&Part::Native) {
        packs::ensure(shell)?;
        shell
            .command("cargo")
            .args(["bench", "--package", "skyforge-core", "--package", "skyforge-words", "--bench", "*"])
            .run()?;
    }
    Ok(())
}
