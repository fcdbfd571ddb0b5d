//! Builds the packs in, so that an installed program needs no files beside it.

mod source;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

const WORKSPACE: &str = "../..";
const LOCKFILE: &str = "package-lock.json";

fn main() -> Result<()> {
    let (workspace, out) = (Path::new(WORKSPACE), PathBuf::from(env::var("OUT_DIR")?));
    let (source, packs) = (workspace.join("packs"), out.join("packs"));
    for entry in source::entries(&source) {
        let entry = entry?;
        if entry.depth() == 1 {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    remove(&packs)?;
    if fs::read_to_string(workspace.join(source::MADE_FROM)).ok() == Some(source::digest(&source)?) {
        copy(&workspace.join(source::MADE), &packs)?;
    } else {
        // A build script may write only to its own folder, so the work is done on a copy.
        let copied = out.join("source");
        copy(&source, &copied)?;
        make(&copied, &packs)?;
    }

    let mut rows = String::new();
    for file in WalkDir::new(packs).min_depth(1).sort_by_file_name() {
        let path = file?.into_path();
        rows += &format!("({:?}, include_str!({path:?})),\n", path.file_stem().unwrap_or_default());
    }
    Ok(fs::write(out.join("packs.rs"), format!("&[{rows}]"))?)
}

fn make(source: &Path, packs: &Path) -> Result<()> {
    let (lockfile, installed) = (fs::read(source.join(LOCKFILE))?, source.join("node_modules").join(LOCKFILE));
    if !fs::read(&installed).is_ok_and(|installed| installed == lockfile) {
        run(program("npm")?.args(["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"]), source)?;
        fs::write(installed, lockfile)?;
    }
    run(program("node")?.arg("build.js").arg(packs), source)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in source::entries(from) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from)?);
        if entry.depth() == 1 {
            remove(&target)?;
        }
        if entry.file_type().is_dir() { fs::create_dir_all(target)? } else { _ = fs::copy(entry.path(), target)? }
    }
    Ok(())
}

/// Nothing that has left the source may stay in a folder from an earlier build.
fn remove(folder: &Path) -> Result<()> {
    if folder.is_dir() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

fn program(name: &str) -> Result<Command> {
    let advice = "Install Node 20.19 or later, or run `cargo xtask build` in this checkout first";
    Ok(Command::new(which::which(name).with_context(|| format!("the packs need {name} on PATH. {advice}"))?))
}

fn run(command: &mut Command, folder: &Path) -> Result<()> {
    let status = command.current_dir(folder).status()?;
    ensure!(status.success(), "{} could not make the packs", command.get_program().display());
    Ok(())
}
