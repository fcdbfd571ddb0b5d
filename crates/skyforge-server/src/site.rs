//! The built site. It is read once into memory, so no request ever names a file on disk.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use walkdir::WalkDir;

const PAGE: &str = "/index.html";
/// The game offers the designer only on a page that has this, so elsewhere it never makes a request that fails.
const DESIGNER_TAG: &str = r#"<meta name="designer" content="api/generate-fighter">"#;
const LARGEST_BYTES: u64 = 64_000_000;

pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// Links and hidden files are left out.
    pub fn read(folder: &Path, has_designer: bool) -> Result<Self> {
        let name = folder.display();
        let page = fs::read_to_string(folder.join(&PAGE[1..]))
            .with_context(|| format!("{name} has no built site. Run `cargo xtask build`, or set SKYFORGE_SITE"))?;
        let (mut files, mut bytes) = (HashMap::new(), 0);
        let is_visible = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_visible) {
            let entry = entry?;
            if entry.file_type().is_file() {
                bytes += entry.metadata()?.len();
                ensure!(bytes <= LARGEST_BYTES, "{name} is over 64 MB, so it can't be the built site");
                let parts = entry.path().strip_prefix(folder)?.iter().map(|part| format!("/{}", part.display()));
                files.insert(parts.collect(), fs::read(entry.path())?.into());
            }
        }
        if has_designer {
            files.insert(PAGE.into(), page.replacen("</head>", &format!("{DESIGNER_TAG}</head>"), 1).into());
        }
        Ok(Self(files))
    }

    pub fn respond(&self, path: &str) -> Response {
        let path = if path == "/" { PAGE } else { path };
        let Some(contents) = self.0.get(path) else { return (StatusCode::NOT_FOUND, "Not found").into_response() };
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
        // The script and the wasm have their digest in their names.
        let caching = if path.starts_with("/skyforge-web-") { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, caching),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, contents.clone()).into_response()
    }
}
