//! `cargo xtask zip`: the release site as one file, with index.html at its top as itch.io expects.

use super::build::DIST;
use crate::shell::Shell;
use crate::site::{self, SiteFile};
use anyhow::{Context, Result};
use std::fs;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ARCHIVE: &str = "skyforge-clash.zip";

pub fn pack(shell: &Shell) -> Result<()> {
    let path = shell.path(ARCHIVE);
    let archive = archive(&site::read(&shell.path(DIST))?)?;
    fs::write(&path, archive).with_context(|| format!("could not write {}", path.display()))?;
    println!("The zip for itch.io is {}", path.display());
    Ok(())
}

fn archive(files: &[SiteFile]) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        writer.start_file(&file.name, SimpleFileOptions::default())?;
        writer.write_all(&file.contents)?;
    }
    Ok(writer.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::file;
    use std::io::read_to_string;
    use zip::ZipArchive;

    #[test]
    fn files_come_back_under_their_own_names() {
        let files = [("index.html", "page"), ("snippets/a.js", "script")];
        let bytes = archive(&files.map(|(name, contents)| file(name, contents))).unwrap();
        let mut unpacked = ZipArchive::new(Cursor::new(bytes)).unwrap();
        for (name, contents) in files {
            assert_eq!(read_to_string(unpacked.by_name(name).unwrap()).unwrap(), contents);
        }
    }
}
