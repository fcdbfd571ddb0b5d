//! The files of a built site.

use crate::files::files_under;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

#[derive(Hash)]
pub struct SiteFile {
    /// Its address from the site's root, with forward slashes on every system.
    pub name: String,
    pub contents: Vec<u8>,
}

impl SiteFile {
    /// Whether it is an image that link previews fetch and the page never does.
    pub fn is_link_preview(&self) -> bool {
        let name = self.name.rsplit('/').next().unwrap_or_default();
        name.starts_with("preview") && [".png", ".jpg", ".webp"].iter().any(|ending| name.ends_with(ending))
    }
}

pub fn read(folder: &Path) -> Result<Vec<SiteFile>> {
    files_under(folder)?.iter().map(|path| read_file(folder, path)).collect()
}

fn read_file(folder: &Path, path: &Path) -> Result<SiteFile> {
    let parts: Vec<_> = path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
    let contents = fs::read(path).with_context(|| format!("could not read {}", path.display()))?;
    Ok(SiteFile { name: parts.join("/"), contents })
}

#[cfg(test)]
pub fn file(name: &str, contents: &str) -> SiteFile {
    SiteFile { name: name.into(), contents: contents.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_images_named_preview_are_link_previews() {
        for name in ["preview.png", "images/preview-wide.jpg"] {
            assert!(file(name, "").is_link_preview(), "{name}");
        }
        for name in ["icon-192.png", "preview.js", "preview/icon.png", "game_bg.wasm", "font.woff2"] {
            assert!(!file(name, "").is_link_preview(), "{name}");
        }
    }
}
