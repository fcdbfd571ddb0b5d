//! `cargo xtask stamp`, Trunk's last step: shrinks a release, and writes what only the finished build knows into its
//! page and worker.

use crate::shell::setting;
use crate::site::{self, SiteFile};
use crate::{link_names, minify, pack};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
/// The script that goes with the wasm has the same name up to here.
const WASM_ENDING: &str = "_bg.wasm";
/// No offline copy is kept of a build with this id.
const DEVELOPMENT_ID: &str = "development";
/// Part of the script that `trunk serve` adds to the page, in release builds too.
const LIVE_RELOAD_MARK: &str = ".well-known/trunk/ws";

pub fn run() -> Result<()> {
    let folder = setting("TRUNK_STAGING_DIR").context("only Trunk runs this command. Try `cargo xtask build`")?;
    let public_url = image_base(&env::var("SKYFORGE_PUBLIC_URL").unwrap_or_default())?;
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    if is_release {
        shrink_wasm(&folder)?;
        minify_text(&folder)?;
    }
    let files = site::read(&folder)?;
    let is_served = fs::read_to_string(folder.join(PAGE))?.contains(LIVE_RELOAD_MARK);
    let (id, digests) =
        if is_release && !is_served { (build_id(&files), digests(&files)) } else { (DEVELOPMENT_ID.into(), [].into()) };
    let wasm_digest = digests.iter().find(|(name, _)| name.ends_with(WASM_ENDING)).map_or("", |(_, digest)| digest);
    let blanks = [("%BUILD_ID%", id.as_str()), ("%WASM_DIGEST%", wasm_digest), ("%PUBLIC_URL%", &public_url)];
    let page = filled(&folder.join(PAGE), &blanks)?;
    let build = json!({ "id": id, "page": page, "digests": digests }).to_string();
    let worker = filled(&folder.join(WORKER), &[("\"%BUILD%\"", &build)])?;
    fs::write(folder.join(PAGE), page)?;
    // Inside one block, a worker that is cut short anywhere is a syntax error, which browsers refuse to install.
    Ok(fs::write(folder.join(WORKER), format!("{{\n{worker}}}"))?)
}

fn shrink_wasm(folder: &Path) -> Result<()> {
    let mut wasm =
        site::read(folder)?.into_iter().find(|file| file.name.ends_with(WASM_ENDING)).context("Trunk built no wasm")?;
    let script_path = folder.join(wasm.name.replace(WASM_ENDING, ".js"));
    let mut script = fs::read(&script_path).with_context(|| format!("could not read {}", script_path.display()))?;
    link_names::blank(&mut script, &mut wasm.contents);
    fs::write(script_path, script)?;
    Ok(fs::write(folder.join(wasm.name), pack::pack(&wasm.contents)?)?)
}

fn minify_text(folder: &Path) -> Result<()> {
    for file in site::read(folder)?.into_iter().filter(|file| file.name == PAGE || file.name.ends_with(".js")) {
        fs::write(folder.join(file.name), minify::strip(str::from_utf8(&file.contents)?))?;
    }
    Ok(())
}

/// It changes with any file, and with it the worker's bytes, which is how browsers notice a new version.
fn build_id(files: &[SiteFile]) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The SHA-256, in Base64, of each file that the page needs to play offline.
fn digests(files: &[SiteFile]) -> BTreeMap<&str, String> {
    let is_asset = |file: &&SiteFile| !file.is_link_preview() && ![PAGE, WORKER].contains(&file.name.as_str());
    let digest = |file: &SiteFile| BASE64_STANDARD.encode(Sha256::digest(&file.contents));
    files.iter().filter(is_asset).map(|file| (file.name.as_str(), digest(file))).collect()
}

/// What goes before the link-preview image's name. Many apps only show an image with a full address.
fn image_base(public_url: &str) -> Result<String> {
    if public_url.is_empty() {
        return Ok(String::new());
    }
    let is_web_address = ["https://", "http://"].iter().any(|scheme| public_url.starts_with(scheme));
    ensure!(
        is_web_address && !public_url.contains(['"', ' ', '?', '#']),
        "SKYFORGE_PUBLIC_URL must be a folder's address, such as https://example.com/clash/, not {public_url}"
    );
    Ok(format!("{}/", public_url.trim_end_matches('/')))
}

fn filled(file: &Path, blanks: &[(&str, &str)]) -> Result<String> {
    let mut text = fs::read_to_string(file).with_context(|| format!("could not read {}", file.display()))?;
    for (blank, value) in blanks {
        ensure!(text.contains(blank), "{} has no {blank} to fill in", file.display());
        text = text.replace(blank, value);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::file;

    #[test]
    fn the_id_follows_names_and_contents() {
        let id = |name, contents| build_id(&[file(name, contents)]);
        assert_eq!(id("a.js", "one"), id("a.js", "one"));
        assert_ne!(id("a.js", "one"), id("a.js", "two"));
        assert_ne!(id("a.js", "one"), id("b.js", "one"));
    }

    #[test]
    fn each_file_that_the_page_fetches_has_its_sha_256() {
        let files = [PAGE, WORKER, "preview.jpg", "game.wasm", "icon.svg"].map(|name| file(name, "abc"));
        let digest = "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
        assert_eq!(digests(&files), ["game.wasm", "icon.svg"].map(|name| (name, digest.into())).into());
    }

    #[test]
    fn the_public_address_is_optional_and_checked() {
        assert_eq!(image_base("").unwrap(), "");
        for address in ["https://example.com/clash", "https://example.com/clash/"] {
            assert_eq!(image_base(address).unwrap(), "https://example.com/clash/");
        }
        for address in ["example.com", "https://example.com/?game", "https://example.com/\""] {
            assert!(image_base(address).is_err(), "{address}");
        }
    }
}
