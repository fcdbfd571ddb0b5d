//! Makes the packs from their pinned sources, so that an installed program needs no files beside it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

const SOURCE: &str = "../../packs";
const LOCKFILE: &str = "package-lock.json";

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // A build script may write only to its own folder, so the work is done on a copy.
    let (copy, packs) = (out.join("source"), out.join("packs"));
    let installed = fs::read(copy.join("node_modules").join(LOCKFILE)).ok();
    copy_source(&copy)?;
    if installed != Some(fs::read(copy.join(LOCKFILE))?) {
        run("npm", &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"], &copy)?;
        fs::copy(copy.join(LOCKFILE), copy.join("node_modules").join(LOCKFILE))?;
    }
    remove(&packs)?;
    run("node", &["build.js", "../packs"], &copy)?;

    let mut rows = String::new();
    for file in WalkDir::new(packs).min_depth(1).sort_by_file_name() {
        let path = file?.into_path();
        rows += &format!("({:?}, include_str!({path:?})),\n", path.file_stem().unwrap_or_default());
    }
    Ok(fs::write(out.join("packs.rs"), format!("&[{rows}]"))?)
}

fn copy_source(copy: &Path) -> Result<()> {
    for entry in WalkDir::new(SOURCE).into_iter().filter_entry(|entry| entry.file_name() != "node_modules") {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(SOURCE)?);
        if entry.depth() == 1 {
            println!("cargo::rerun-if-changed={}", entry.path().display());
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

fn run(program: &str, arguments: &[&str], folder: &Path) -> Result<()> {
    let path =
        which::which(program).with_context(|| format!("the packs need {program} on PATH: install Node 20 or later"))?;
    ensure!(
        Command::new(path).args(arguments).current_dir(folder).status()?.success(),
        "{program} could not make the packs"
    );
    Ok(())
}
