//! Tries the ways to install something, in order, and says what is going on.

use super::cache;
use crate::shell::Shell;
use anyhow::{Result, bail};
use std::time::Instant;

pub trait Route {
    /// Completes "Installing trunk …".
    fn describe(&self) -> String;
    /// Why this machine can't take the route, if it can't.
    fn obstacle(&self, shell: &Shell) -> Option<String>;
}

/// Calls `install` with each open route until one succeeds. `advice` tells the user what to do if none does.
pub fn install_by_first<R: Route, T>(
    shell: &Shell,
    name: &str,
    routes: &[R],
    advice: &str,
    mut install: impl FnMut(&R) -> Result<T>,
) -> Result<T> {
    let mut report = String::new();
    for route in routes {
        let problem = match route.obstacle(shell) {
            Some(obstacle) => obstacle,
            None => match announced(name, route, &mut install) {
                Ok(installed) => return Ok(installed),
                Err(error) => format!("{error:#}"),
            },
        };
        report += &format!("\n  {}: {problem}", route.describe());
    }
    bail!("could not install {name}{report}\n{advice}")
}

fn announced<R: Route, T>(name: &str, route: &R, install: impl FnOnce(&R) -> Result<T>) -> Result<T> {
    println!("Installing {name} {} (tool cache: {})", route.describe(), cache::folder()?.display());
    let start = Instant::now();
    let installed = install(route)?;
    println!("Installed {name} in {:.0} s", start.elapsed().as_secs_f32());
    Ok(installed)
}

/// The obstacle of a route that needs `program`.
pub fn missing(shell: &Shell, program: &str) -> Option<String> {
    shell.find(program).is_none().then(|| format!("{program} is not on PATH"))
}
