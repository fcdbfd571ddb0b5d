//! Debian's Chromium and ChromeDriver: installed for root, unpacked into a folder for anyone else.

use super::Pair;
use crate::shell::{Run, Shell};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const INSTALL: [&str; 6] =
    ["install", "--yes", "--no-install-recommends", "chromium", "chromium-common", "chromium-driver"];

/// Relatives don't count: Ubuntu's package only points to a snap.
pub fn is_this_system() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

pub fn is_root(shell: &Shell) -> bool {
    shell.command("id").arg("-u").read().is_ok_and(|user| user == "0")
}

pub fn install(shell: &Shell) -> Result<()> {
    apt_get(shell).arg("update").run()?;
    apt_get(shell).args(INSTALL).run()
}

/// Unpacks the packages, and the libraries they need that the system lacks, under `folder`.
pub fn unpack(shell: &Shell, folder: &Path) -> Result<Pair> {
    let (downloads, tree) = (folder.join("apt"), folder.join("tree"));
    download(shell, &downloads)?;
    for entry in fs::read_dir(downloads.join("archives"))? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "deb") {
            shell.command("dpkg-deb").arg("--extract").arg(file).arg(&tree).run()?;
        }
    }
    fs::remove_dir_all(downloads)?;
    Ok(Pair {
        browser: write_launcher(shell, &folder.join("chromium"), "usr/lib/chromium/chromium")?,
        driver: write_launcher(shell, &folder.join("chromedriver"), "usr/bin/chromedriver")?,
    })
}

fn apt_get(shell: &Shell) -> Command {
    let mut command = shell.command("apt-get");
    command.arg("-qq").env("DEBIAN_FRONTEND", "noninteractive");
    command
}

/// With its own package lists and archive folder, apt-get needs no privileges.
fn download(shell: &Shell, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("lists/partial"))?;
    fs::create_dir_all(folder.join("archives/partial"))?;
    let options = [
        format!("-oDir::State::Lists={}/lists", folder.display()),
        format!("-oDir::Cache={}", folder.display()),
        "-oDebug::NoLocking=true".into(),
    ];
    apt_get(shell).args(&options).arg("update").run()?;
    apt_get(shell).args(&options).args(INSTALL).args(["--download-only", "--reinstall"]).run()
}

/// Writes a script that starts `program` from the tree beside it, with that tree's libraries.
fn write_launcher(shell: &Shell, launcher: &Path, program: &str) -> Result<PathBuf> {
    let script = format!(
        r#"#!/bin/sh
tree="$(dirname "$0")/tree"
for folder in "$tree"/usr/lib/chromium "$tree"/lib/*-linux-* "$tree"/usr/lib/*-linux-* "$tree"/usr/lib/*/pulseaudio; do
  export LD_LIBRARY_PATH="$folder${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
done
exec "$tree/{program}" "$@"
"#
    );
    fs::write(launcher, script)?;
    shell.command("chmod").arg("+x").arg(launcher).run()?;
    Ok(launcher.to_owned())
}
