//! Version numbers, as tools print them and as Cargo.lock records them.

use crate::shell::{Run, Shell};
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { major, minor, patch }
    }

    /// What `program --version` reports, or nothing if it doesn't run.
    pub fn of(shell: &Shell, program: &Path) -> Option<Self> {
        Self::first_in(&shell.command_at(program).arg("--version").read().ok()?)
    }

    /// The first word of `text` that starts with a number. Missing parts are zero.
    pub fn first_in(text: &str) -> Option<Self> {
        text.split_whitespace().find_map(|word| {
            let mut parts = word.trim_start_matches('v').split(['.', '-', '+']).map_while(|part| part.parse().ok());
            Some(Self::new(parts.next()?, parts.next().unwrap_or(0), parts.next().unwrap_or(0)))
        })
    }

    /// The version of `package` in the text of a Cargo.lock.
    pub fn locked(lockfile: &str, package: &str) -> Option<Self> {
        let heading = format!("name = \"{package}\"");
        let line = lockfile.lines().skip_while(|line| *line != heading).nth(1)?;
        Self::first_in(line.strip_prefix("version = ")?.trim_matches('"'))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_each_tool_prints() {
        for (printed, expected) in [
            ("trunk 0.21.14", Version::new(0, 21, 14)),
            ("trunk 0.22.0-beta.1", Version::new(0, 22, 0)),
            ("wasm-opt version 121 (version_121)", Version::new(121, 0, 0)),
            ("v20.20.2\n", Version::new(20, 20, 2)),
            ("Chromium 156.0.8078.159 built on Debian GNU/Linux 12", Version::new(156, 0, 8078)),
        ] {
            assert_eq!(Version::first_in(printed), Some(expected), "{printed}");
        }
    }

    #[test]
    fn text_without_a_number_has_no_version() {
        assert_eq!(Version::first_in(""), None);
        assert_eq!(Version::first_in("unknown option --version for wasm32"), None);
    }

    #[test]
    fn versions_compare_as_numbers() {
        assert!(Version::new(0, 21, 14) > Version::new(0, 21, 9));
        assert!(Version::new(22, 0, 0) > Version::new(20, 19, 0));
    }

    #[test]
    fn the_lockfile_entry_must_have_the_whole_name() {
        let lockfile = "name = \"wasm-bindgen-test\"\r\nversion = \"0.3.80\"\r\n\r\n\
                        name = \"wasm-bindgen\"\r\nversion = \"0.2.130\"\r\n";
        assert_eq!(Version::locked(lockfile, "wasm-bindgen"), Some(Version::new(0, 2, 130)));
        assert_eq!(Version::locked(lockfile, "wasm"), None);
    }
}
