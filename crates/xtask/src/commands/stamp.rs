//! `cargo xtask stamp`, Trunk's last step: adds the packs, and writes what only the finished build knows into its page
//! and worker.

use crate::shell::{Shell, setting};
use crate::site::{self, Role, SiteFile};
use crate::{minify, modules, packs};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
const WASM_ENDING: &str = "_bg.wasm";
/// No offline copy is kept of a build with this id.
const DEVELOPMENT_ID: &str = "development";
/// Part of the script that `trunk serve` adds to the page, in release builds too.
const LIVE_RELOAD_MARK: &str = ".well-known/trunk/ws";
/// There are many packs, and 48 bits are enough to tell a damaged one.
const PACK_DIGEST_LENGTH: usize = 8;

pub fn run(shell: &mut Shell) -> Result<()> {
    let folder = setting("TRUNK_STAGING_DIR").context("only Trunk runs this command. Try `cargo xtask build`")?;
    let public_url = folder_address(&env::var("SKYFORGE_PUBLIC_URL").unwrap_or_default())?;
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let pack_names = add_packs(shell, &folder, is_release)?;
    let styles = minify::styles(shell, is_release)?;
    if is_release {
        minify::scripts(shell, &folder, &folder.join(PAGE))?;
        minify::import_names(&folder)?;
    }
    let is_served = fs::read_to_string(folder.join(PAGE))?.contains(LIVE_RELOAD_MARK);
    let (id, files) = if is_release && !is_served {
        let files = site::read(&folder)?;
        (build_id(&files), files)
    } else {
        (DEVELOPMENT_ID.into(), Vec::new())
    };
    let [digests, extras, mut packs] = [Role::Code, Role::Extra, Role::Pack].map(|role| digests(&files, role));
    packs.values_mut().for_each(|digest| digest.truncate(PACK_DIGEST_LENGTH));
    let wasm_digest = digests.iter().find(|(name, _)| name.ends_with(WASM_ENDING)).map_or("", |(_, digest)| digest);
    let blanks = [
        ("%BUILD_ID%", id.as_str()),
        ("%WASM_DIGEST%", wasm_digest),
        ("%PUBLIC_URL%", &public_url),
        ("%PACKS%", &pack_names),
        ("/* %STYLES% */", &styles),
    ];
    let page = filled(&folder.join(PAGE), &blanks)?;
    let originals = json!({ "page": page, "scripts": scripts(&files)? }).to_string();
    let originals = SiteFile { name: format!("originals-{id}.json"), contents: originals.into() };
    originals.write(&folder)?;
    let build = json!({
        "id": id,
        "pageDigest": digest(page.as_bytes()),
        "digests": digests,
        "extras": extras,
        "packs": packs,
        "originals": { originals.name: digest(&originals.contents) },
    });
    let worker = filled(&folder.join(WORKER), &[("\"%BUILD%\"", &build.to_string())])?;
    fs::write(folder.join(PAGE), page)?;
    // Inside one block, a worker that is cut short anywhere is a syntax error, which browsers refuse to install.
    Ok(fs::write(folder.join(WORKER), format!("{{\n{worker}}}"))?)
}

/// Returns the packs' addresses, with spaces between them.
fn add_packs(shell: &mut Shell, folder: &Path, is_release: bool) -> Result<String> {
    let mut files = packs::site_files(shell)?;
    files.extend(modules::take_as_packs(folder, if is_release { Compression::best() } else { Compression::fast() })?);
    files.iter().try_for_each(|file| file.write(folder))?;
    Ok(fetched(&files, Role::Pack).map(|file| file.name.as_str()).collect::<Vec<_>>().join(" "))
}

/// It changes with any file, and with it the worker's bytes, which is how browsers notice a new version.
fn build_id(files: &[SiteFile]) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The files of one role that the page fetches.
fn fetched(files: &[SiteFile], role: Role) -> impl Iterator<Item = &SiteFile> {
    files.iter().filter(move |file| file.role() == role && ![PAGE, WORKER].contains(&file.name.as_str()))
}

/// The SHA-256, in Base64.
fn digest(contents: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(contents))
}

fn digests(files: &[SiteFile], role: Role) -> BTreeMap<&str, String> {
    fetched(files, role).map(|file| (file.name.as_str(), digest(&file.contents))).collect()
}

fn scripts(files: &[SiteFile]) -> Result<BTreeMap<&str, &str>> {
    let scripts = fetched(files, Role::Code).filter(|file| file.name.ends_with(".js"));
    scripts.map(|file| Ok((file.name.as_str(), str::from_utf8(&file.contents)?))).collect()
}

/// What shared links start with, and the link-preview image's name, since many apps need a full address for it.
fn folder_address(public_url: &str) -> Result<String> {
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
        let files = [PAGE, WORKER, "preview.jpg", "game.js", "game.wasm", "icon.svg"].map(|name| file(name, "abc"));
        let digest = "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
        assert_eq!(digests(&files, Role::Code), ["game.js", "game.wasm"].map(|name| (name, digest.into())).into());
        assert_eq!(digests(&files, Role::Extra), [("icon.svg", digest.into())].into());
        assert_eq!(scripts(&files).unwrap(), [("game.js", "abc")].into());
    }

    #[test]
    fn the_public_address_is_optional_and_checked() {
        assert_eq!(folder_address("").unwrap(), "");
        for address in ["https://example.com/clash", "https://example.com/clash/"] {
            assert_eq!(folder_address(address).unwrap(), "https://example.com/clash/");
        }
        for address in ["example.com", "https://example.com/?game", "https://example.com/\""] {
            assert!(folder_address(address).is_err(), "{address}");
        }
    }
}
