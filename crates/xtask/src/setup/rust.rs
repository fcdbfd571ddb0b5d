//! The parts of Rust that a minimal install lacks: the wasm target, clippy and rustfmt.

use super::routes::{Route, find_or_install};
use super::{cache, conda};
use crate::shell::{Run, Shell, program_in};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The oldest supported Rust for which conda-forge has the wasm target.
const CONDA_RUST: &str = "1.96.0";

pub fn ensure_wasm_target(shell: &mut Shell) -> Result<()> {
    if shell.find("rustc").is_some_and(|rustc| has_wasm_target(shell, &rustc)) {
        return Ok(());
    }
    let toolchain = cache::folder()?.join(format!("rust-{CONDA_RUST}"));
    let programs = toolchain.join(conda::PROGRAMS);
    if rustc_with_wasm_target(shell, &toolchain)?.starts_with(&programs) {
        // Trunk and clippy call whichever cargo this names, and it still names the one that started xtask.
        shell.export("CARGO", program_in(&programs, "cargo").context("the cached toolchain has no cargo")?);
        shell.prefer(programs);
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

fn rustc_with_wasm_target(shell: &Shell, cached_toolchain: &Path) -> Result<PathBuf> {
    let find = || {
        let compilers = [shell.find("rustc"), program_in(&cached_toolchain.join(conda::PROGRAMS), "rustc")];
        compilers.into_iter().flatten().find(|rustc| has_wasm_target(shell, rustc))
    };
    // A whole second toolchain, because a target only works with the compiler that built it.
    let packages = vec![format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")];
    let add_target = || shell.command("rustup").args(["target", "add", WASM_TARGET]).run();
    let routes =
        [Route::new(shell, "rustup", "with rustup", add_target), conda::route(shell, cached_toolchain, packages)];
    let advice = format!("Install Rust with rustup, or add {WASM_TARGET} the way you installed Rust.");
    find_or_install("the wasm target", find, routes, &advice)
}
