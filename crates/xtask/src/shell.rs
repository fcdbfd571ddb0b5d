//! Runs programs in the workspace, with the tools that set-up found on their PATH.

use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Shell {
    workspace: PathBuf,
    search_path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn in_workspace() -> Self {
        // Cargo's run-time value stays right when the checkout moves after xtask was compiled.
        let xtask = setting("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        Self {
            workspace: xtask.ancestors().nth(2).expect("xtask lives in crates/xtask").to_owned(),
            search_path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
            variables: Vec::new(),
        }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.workspace.join(relative)
    }

    /// Makes the programs in `folder` win over all others from now on.
    pub fn prefer(&mut self, folder: PathBuf) {
        self.search_path.insert(0, folder);
    }

    /// Sets an environment variable for every later command.
    pub fn export(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.joined_search_path()), &self.workspace).ok()
    }

    /// A command for the program of this name on the search path. `Command` alone misses Windows' `.cmd` scripts.
    pub fn command(&self, program: &str) -> Command {
        self.command_at(self.find(program).unwrap_or_else(|| program.into()))
    }

    pub fn command_at(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.workspace).env("PATH", self.joined_search_path()).envs(self.variables.clone());
        command
    }

    fn joined_search_path(&self) -> OsString {
        env::join_paths(&self.search_path).expect("the cache folder was checked for separators")
    }
}

pub fn program_in(folder: &Path, program: &str) -> Option<PathBuf> {
    which::which(folder.join(program)).ok()
}

/// The path in an environment variable. An empty one counts as unset.
pub fn setting(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Ways to run a command in which a non-zero exit is an error.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Returns what the command printed, and keeps its standard error for the failure message.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| could_not_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output().with_context(|| could_not_start(self))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed ({}): {}", describe(self), output.status, complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn could_not_start(command: &Command) -> String {
    format!("could not start {}", command.get_program().display())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
