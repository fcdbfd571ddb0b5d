//! Joins the style sheets, and takes what only a developer needs out of them, the scripts and the wasm.

use crate::setup::{node, wasm_tools};
use crate::shell::{Run, Shell};
use crate::site::{self, SiteFile};
use anyhow::Result;
use regex::bytes::{Captures, Regex};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// It imports the others, in the order of their cascade.
const SHEETS: &str = "style/screens.css";

pub fn styles(shell: &mut Shell, is_release: bool) -> Result<String> {
    // Under a bare `trunk serve`, nothing has installed either yet.
    node::ensure_node(shell)?;
    wasm_tools::esbuild().ensure(shell)?;
    shell.command("esbuild").args([SHEETS, "--bundle"]).args(is_release.then_some("--minify")).read()
}

/// The site's scripts in `folder`, and those of `www/` that Trunk has put in its `page`.
pub fn scripts(shell: &Shell, folder: &Path, page: &Path) -> Result<()> {
    let esbuild = |flag, file: &Path| shell.command("esbuild").arg(flag).arg(file).read();
    for script in scripts_in(folder)? {
        fs::write(&script, esbuild("--minify", &script)?)?;
    }
    let mut text = fs::read_to_string(page)?;
    for script in scripts_in(&shell.path("www"))? {
        // These keep their names, which the screen that reports a crash may show.
        text = text.replace(fs::read_to_string(&script)?.trim(), &esbuild("--minify-whitespace", &script)?);
    }
    Ok(fs::write(page, text)?)
}

/// wasm-bindgen ends each import's name with a hash, in the wasm and in its script, and hashes do not compress.
pub fn import_names(folder: &Path) -> Result<()> {
    let mut files = site::read(folder)?;
    files.retain(|file| file.name.starts_with("skyforge-web"));
    number_imports(&mut files)?;
    files.iter().try_for_each(|file| file.write(folder))
}

/// A number as long as the hash takes its place, so nothing in the wasm moves.
fn number_imports(files: &mut [SiteFile]) -> Result<()> {
    let import = Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})")?;
    let mut hashes_by_name = HashMap::<Vec<u8>, Vec<Vec<u8>>>::new();
    for file in files {
        let numbered = import.replace_all(&file.contents, |found: &Captures| {
            let hashes = hashes_by_name.entry(found[1].into()).or_default();
            if !hashes.iter().any(|hash| *hash == found[2]) {
                hashes.push(found[2].into());
            }
            let number = hashes.iter().take_while(|&hash| *hash != found[2]).count();
            [&found[1], format!("{number:016}").as_bytes()].concat()
        });
        file.contents = numbered.into_owned();
    }
    Ok(())
}

fn scripts_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(site::read(folder)?
        .iter()
        .filter(|file| file.name.ends_with(".js"))
        .map(|file| folder.join(&file.name))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::file;

    #[test]
    fn an_import_gets_one_number_in_both_files_and_namesakes_stay_apart() {
        let (one, other) = ("__wbg_href_a0128fb7c568d8e5", "__wbg_href_436d1661275da591");
        let mut files = [file("js", &format!("{one}:f,{other}:g")), file("wasm", &format!("\0{other}\0{one}"))];
        number_imports(&mut files).unwrap();
        let (one, other) = ("__wbg_href_0000000000000000", "__wbg_href_0000000000000001");
        assert_eq!(files[0].contents, format!("{one}:f,{other}:g").as_bytes());
        assert_eq!(files[1].contents, format!("\0{other}\0{one}").as_bytes());
    }
}
