//! The parts of Rust that a minimal install lacks: the wasm target, clippy and rustfmt.

use super::routes::{Route, install_by_first, missing};
use super::{cache, conda};
use crate::shell::{Run, Shell, program_in};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The oldest supported Rust for which conda-forge has the wasm target.
const CONDA_RUST: &str = "1.96.0";

enum TargetRoute {
    Rustup,
    /// A whole second toolchain, because a target only works with the compiler that built it.
    Conda,
}

pub fn ensure_wasm_target(shell: &mut Shell) -> Result<()> {
    if shell.find("rustc").is_some_and(|rustc| has_wasm_target(shell, &rustc)) {
        return Ok(());
    }
    let toolchain = cache::folder()?.join(format!("rust-{CONDA_RUST}"));
    let programs = toolchain.join(conda::PROGRAMS);
    let is_cached = |shell: &Shell| program_in(&programs, "rustc").is_some_and(|rustc| has_wasm_target(shell, &rustc));
    if !is_cached(shell) {
        let _lock = cache::lock()?;
        // Another run may have installed it while this one waited for the lock.
        if !is_cached(shell) {
            install_wasm_target(shell, &toolchain)?;
        }
    }
    if is_cached(shell) {
        switch_toolchain(shell, programs)?;
    }
    Ok(())
}

/// Ensures the rustup `component` that provides `program`.
pub fn ensure_component(shell: &Shell, component: &str, program: &str) -> Result<()> {
    if shell.command(program).arg("--version").read().is_ok() {
        return Ok(());
    }
    println!("Installing {component} with rustup");
    let added = shell.command("rustup").args(["component", "add", component]).run();
    added.with_context(|| format!("could not install {component}. Install it the way you installed Rust"))
}

fn has_wasm_target(shell: &Shell, rustc: &Path) -> bool {
    let libraries = shell.command_at(rustc).args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn install_wasm_target(shell: &Shell, toolchain: &Path) -> Result<()> {
    let advice = format!("Install Rust with rustup, or add {WASM_TARGET} the way you installed Rust.");
    install_by_first(shell, "the wasm target", &[TargetRoute::Rustup, TargetRoute::Conda], &advice, |route| {
        let rustc = match route {
            TargetRoute::Rustup => {
                shell.command("rustup").args(["target", "add", WASM_TARGET]).run()?;
                shell.find("rustc")
            }
            TargetRoute::Conda => {
                let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")];
                conda::create(shell, toolchain, &packages)?;
                program_in(&toolchain.join(conda::PROGRAMS), "rustc")
            }
        };
        ensure!(rustc.is_some_and(|rustc| has_wasm_target(shell, &rustc)), "rustc still lacks the target");
        Ok(())
    })
}

fn switch_toolchain(shell: &mut Shell, programs: PathBuf) -> Result<()> {
    // Trunk and clippy call whichever cargo this names, and it still names the one that started xtask.
    shell.export("CARGO", program_in(&programs, "cargo").context("the cached toolchain has no cargo")?);
    shell.prefer(programs);
    Ok(())
}

impl Route for TargetRoute {
    fn describe(&self) -> String {
        match self {
            Self::Rustup => "with rustup".into(),
            Self::Conda => format!("and Rust {CONDA_RUST} {}", conda::ROUTE),
        }
    }

    fn obstacle(&self, shell: &Shell) -> Option<String> {
        match self {
            Self::Rustup => missing(shell, "rustup"),
            Self::Conda => missing(shell, conda::CLIENT),
        }
    }
}
