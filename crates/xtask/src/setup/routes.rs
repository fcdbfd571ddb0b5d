//! Tries the ways to install something, in order, and says what is going on.

use super::cache;
use crate::shell::Shell;
use anyhow::{Context, Result, bail};
use std::time::Instant;

pub struct Route<'a> {
    /// Completes "Installing trunk …".
    description: String,
    /// Why this machine can't take the route, if it can't.
    obstacle: Option<String>,
    install: Box<dyn FnOnce() -> Result<()> + 'a>,
}

impl<'a> Route<'a> {
    /// A route that is open wherever the program `installer` is on PATH.
    pub fn new(shell: &Shell, installer: &str, description: &str, install: impl FnOnce() -> Result<()> + 'a) -> Self {
        let obstacle = shell.find(installer).is_none().then(|| format!("{installer} is not on PATH"));
        Self { description: description.into(), obstacle, install: Box::new(install) }
    }

    pub fn unless(self, is_closed: bool, reason: &str) -> Self {
        Self { obstacle: self.obstacle.or_else(|| is_closed.then(|| reason.into())), ..self }
    }

    fn take<T>(self, name: &str, find: impl Fn() -> Option<T>) -> Result<T> {
        if let Some(obstacle) = self.obstacle {
            bail!(obstacle);
        }
        println!("Installing {name} {} (tool cache: {})", self.description, cache::folder()?.display());
        let start = Instant::now();
        (self.install)()?;
        let found = find().context("it was installed, but does not work")?;
        println!("Installed {name} in {:.0} s", start.elapsed().as_secs_f32());
        Ok(found)
    }
}

/// Takes each open route until `find` succeeds. `advice` tells the user what to do if it never does.
pub fn find_or_install<'a, T>(
    name: &str,
    find: impl Fn() -> Option<T>,
    routes: impl IntoIterator<Item = Route<'a>>,
    advice: &str,
) -> Result<T> {
    if let Some(found) = find() {
        return Ok(found);
    }
    let _lock = cache::lock()?;
    // Another run may have installed it while this one waited for the lock.
    if let Some(found) = find() {
        return Ok(found);
    }
    let mut report = String::new();
    for route in routes {
        let description = route.description.clone();
        match route.take(name, &find) {
            Ok(found) => return Ok(found),
            Err(error) => report += &format!("\n  {description}: {error:#}"),
        }
    }
    bail!("could not install {name}{report}\n{advice}")
}
