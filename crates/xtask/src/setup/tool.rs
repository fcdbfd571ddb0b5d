//! Finds a command-line tool on PATH or in the cache, or installs it there.

use super::routes::{Route, find_or_install};
use super::{cache, conda, version};
use crate::shell::{Run, Shell, program_in};
use anyhow::Result;
use semver::Version;
use std::env;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Trunk's lockfile holds a libdeflate whose AVX-512 code GCC 16 rejects. These are its own switches to leave that out.
const C_FLAGS: &str =
    " -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

pub struct Tool {
    /// The tool's own program first, then any that must come with it.
    pub programs: &'static [&'static str],
    pub accepted: RangeInclusive<Version>,
    pub sources: Vec<Source>,
    /// What to do when no source works.
    pub advice: String,
}

/// A package that holds the tool, named with its exact version as its installer expects.
pub enum Source {
    Conda(String),
    Npm(String),
    /// Unless `locked`, Cargo takes the newest dependencies, even those that need a newer Rust.
    Cargo {
        package: String,
        locked: bool,
        opt_level: u8,
    },
}

impl Tool {
    pub fn ensure(&self, shell: &mut Shell) -> Result<()> {
        if self.is_usable(shell, |program| shell.find(program)) {
            return Ok(());
        }
        let folder = cache::folder()?.join(format!("{}-{}", self.programs[0], self.accepted.start()));
        let routes = self.sources.iter().map(|source| source.route(shell, &folder));
        let programs = find_or_install(self.programs[0], || self.cached(shell, &folder), routes, &self.advice)?;
        shell.prefer(programs);
        Ok(())
    }

    /// The folder of programs under `folder`, whichever source filled it.
    fn cached(&self, shell: &Shell, folder: &Path) -> Option<PathBuf> {
        let mut candidates = ["bin", conda::PROGRAMS, "node_modules/.bin"].into_iter().map(|name| folder.join(name));
        candidates.find(|candidate| self.is_usable(shell, |program| program_in(candidate, program)))
    }

    fn is_usable(&self, shell: &Shell, find: impl Fn(&str) -> Option<PathBuf>) -> bool {
        let version_of = |program| version::of(shell, &find(program)?);
        self.programs.iter().all(|program| version_of(program).is_some_and(|found| self.accepted.contains(&found)))
    }
}

impl Source {
    fn route<'a>(&'a self, shell: &'a Shell, folder: &'a Path) -> Route<'a> {
        match self {
            Self::Conda(package) => conda::route(shell, folder, vec![package.clone()]),
            Self::Npm(package) => Route::new(shell, "npm", &format!("from npm's {package}"), move || {
                shell.command("npm").args(["install", "--no-audit", "--no-fund", package, "--prefix"]).arg(folder).run()
            }),
            Self::Cargo { package, locked, opt_level } => {
                let how = if *locked { ", which takes a few minutes" } else { " with newer dependencies" };
                Route::new(shell, "cargo", &format!("by compiling {package}{how}"), move || {
                    shell
                        .command("cargo")
                        .args(["install", "--force", "--debug", package])
                        .args(locked.then_some("--locked"))
                        .arg("--root")
                        .arg(folder)
                        .env("CFLAGS", env::var("CFLAGS").unwrap_or_default() + C_FLAGS)
                        .env("CARGO_PROFILE_DEV_OPT_LEVEL", opt_level.to_string())
                        .env("CARGO_PROFILE_DEV_DEBUG", "false")
                        .run()
                })
            }
        }
    }
}
