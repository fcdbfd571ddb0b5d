//! The versions of installed programs.

use crate::shell::{Run, Shell};
use semver::Version;
use std::path::Path;

/// What `program --version` reports, or nothing if it doesn't run.
pub fn of(shell: &Shell, program: &Path) -> Option<Version> {
    first_in(&shell.command_at(program).arg("--version").read().ok()?)
}

/// The first word of `text` that starts with a number. Few tools print exactly three parts, as `Version::parse` needs.
pub fn first_in(text: &str) -> Option<Version> {
    text.split_whitespace().find_map(|word| {
        let mut parts = word.trim_start_matches('v').split(['.', '-', '+']).map_while(|part| part.parse().ok());
        Some(Version::new(parts.next()?, parts.next().unwrap_or(0), parts.next().unwrap_or(0)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_each_tool_prints() {
        for (printed, expected) in [
            ("trunk 0.21.14", Some("0.21.14")),
            ("trunk 0.22.0-beta.1", Some("0.22.0")),
            ("wasm-opt version 121 (version_121)", Some("121.0.0")),
            ("v20.20.2\n", Some("20.20.2")),
            ("Chromium 156.0.8078.159 built on Debian GNU/Linux 12", Some("156.0.8078")),
            ("unknown option --version for wasm32", None),
            ("", None),
        ] {
            assert_eq!(first_in(printed).map(|version| version.to_string()).as_deref(), expected, "{printed}");
        }
    }
}
