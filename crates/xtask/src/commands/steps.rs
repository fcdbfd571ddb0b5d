//! The steps of `cargo xtask test`: what each one needs, and what it runs.

use super::{build, size};
use crate::packs;
use crate::setup::rust::WASM_TARGET;
use crate::setup::{browser, node, rust, services, wasm_tools};
use crate::shell::{Run, Shell};
use anyhow::Result;
use clap::ValueEnum;
use std::fmt;

const WASM_CRATES: [&str; 6] = [
    "--target",
    WASM_TARGET,
    "--package=skyforge-audio",
    "--package=skyforge-core",
    "--package=skyforge-web",
    "--package=skyforge-words",
];
/// It runs in the browser, but all its tests are native.
const STUDIO: &str = "--package=skyforge-studio";
const STRICT_CLIPPY: [&str; 5] = ["--all-targets", "--all-features", "--", "--deny", "warnings"];
const TYPED_PROJECTS: [&str; 2] = ["tsconfig.json", "tsconfig.packs.json"];
/// What `cargo fmt` misses: modules that a macro declares, and the crate that is outside the workspace.
const LISTED_FOLDERS: [&str; 7] = [
    "crates/skyforge-art/src/draw/scenery/themes",
    "crates/skyforge-core/src/content/fighters",
    "crates/skyforge-core/src/content/forge/archetypes",
    "crates/skyforge-core/src/content/forge/layouts",
    "crates/skyforge-core/src/content/forge/weapons",
    "crates/skyforge-music/src/pieces",
    "fuzz",
];

/// In running order.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// Rust formatting
    Fmt,
    /// Rust lints, native and wasm
    Clippy,
    /// Lints on all JavaScript
    Eslint,
    /// Strict types on the JavaScript that ships or makes the packs
    Tsc,
    /// Tests of the lists that the packs are made from
    Packs,
    /// Rust tests on this machine
    Native,
    /// Rust tests in a browser
    Wasm,
    /// The release site
    Build,
    /// The budget for code loaded at start (builds first)
    Size,
    /// Playwright tests on the release site (builds first)
    Browser,
}

impl Step {
    pub fn reads_release_site(self) -> bool {
        matches!(self, Self::Size | Self::Browser)
    }

    pub fn ensure_tools(self, shell: &mut Shell) -> Result<()> {
        if !matches!(self, Self::Fmt | Self::Eslint | Self::Tsc | Self::Packs) {
            packs::ensure(shell)?;
        }
        match self {
            Self::Fmt => rust::ensure_component(shell, "rustfmt", "cargo-fmt"),
            Self::Clippy => {
                rust::ensure_wasm_target(shell)?;
                rust::ensure_component(shell, "clippy", "cargo-clippy")
            }
            Self::Eslint => node::ensure_packages(shell),
            Self::Tsc => {
                node::ensure_packages_in(shell, packs::SOURCE)?;
                node::ensure_packages(shell)
            }
            Self::Packs => node::ensure_packages_in(shell, packs::SOURCE),
            Self::Native => {
                services::ensure_postgres(shell)?;
                services::ensure_s3_server(shell)
            }
            Self::Size => Ok(()),
            Self::Wasm => {
                wasm_tools::ensure_for_wasm_tests(shell)?;
                browser::ensure_browser_and_driver(shell)
            }
            Self::Build => wasm_tools::ensure_for_release_site(shell),
            Self::Browser => {
                node::ensure_packages(shell)?;
                services::ensure_postgres(shell)?;
                browser::ensure_browser(shell)
            }
        }
    }

    pub fn run(self, shell: &Shell, playwright_arguments: &[String]) -> Result<()> {
        // `cargo fmt` and `cargo clippy` can pick rustup's copies over those of a toolchain in the cache.
        let clippy =
            |crates: &[&str]| shell.command("cargo-clippy").arg("clippy").args(crates).args(STRICT_CLIPPY).run();
        let cargo_test = |crates: &[&str]| shell.command("cargo").args(["test", "--no-fail-fast"]).args(crates).run();
        match self {
            Self::Fmt => check_formatting(shell),
            Self::Clippy => clippy(&["--workspace"]).and_then(|()| clippy(&[&WASM_CRATES[..], &[STUDIO]].concat())),
            Self::Eslint => shell.command("eslint").args(["--max-warnings", "0", "."]).run(),
            Self::Tsc => {
                TYPED_PROJECTS.iter().try_for_each(|project| shell.command("tsc").args(["--project", project]).run())
            }
            Self::Packs => shell.command("node").arg("--test").current_dir(shell.path(packs::SOURCE)).run(),
            Self::Native => cargo_test(&["--workspace"]),
            Self::Wasm => cargo_test(&WASM_CRATES),
            Self::Build => build::release_site(shell),
            Self::Size => size::check(shell),
            Self::Browser => {
                // Building the workspace's tests yields the server and its database's runner, as the native step has already done.
                shell.command("cargo").args(["test", "--workspace", "--no-run", "--quiet"]).run()?;
                shell.command("playwright").arg("test").args(playwright_arguments).run()
            }
        }
    }
}

fn check_formatting(shell: &Shell) -> Result<()> {
    shell.command("cargo-fmt").args(["--all", "--check"]).run()?;
    let mut rustfmt = shell.command("rustfmt");
    for folder in LISTED_FOLDERS {
        for file in std::fs::read_dir(shell.path(folder))? {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                rustfmt.arg(path);
            }
        }
    }
    rustfmt.arg("--check").run()
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.to_possible_value().expect("no step is hidden").get_name())
    }
}
