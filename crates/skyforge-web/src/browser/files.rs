//! Files that the player brings, and takes away.

use js_sys::{Array, Uint8Array};
use skyforge_core::Archive;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::dom::{el, window};
use super::game::{Shared, on};
use super::optional::{call, callback, construct, get, object, when_done, when_failed};
use super::ui::Inbox;
use crate::app::Command;
use crate::app::vault::{Import, Request};

/// How long a browser has to begin a download.
const DOWNLOAD_MS: u32 = 60_000;

/// Imports a file that is dropped anywhere on the page, which the browser would otherwise leave the game to show.
pub fn accept_drops(game: &Shared) {
    for kind in ["dragover", "drop"] {
        on(game, kind, |game, event: &Event| {
            let Some(transfer) = get(event, "dataTransfer") else { return };
            let has_files = get(&transfer, "types").and_then(|types| call(&types, "includes", &[&"Files".into()]));
            if has_files.is_some_and(|has| has.is_truthy()) {
                event.prevent_default();
                if event.type_() == "drop" {
                    import(&transfer, &game.inbox);
                }
            }
        });
    }
}

/// Imports the files of a chooser or a drop.
pub fn import(holder: &JsValue, inbox: &Inbox) {
    for file in get(holder, "files").map(|files| Array::from(&files)).unwrap_or_default().iter() {
        let inbox = inbox.clone();
        let post = move |import| inbox.post(Command::Vault(Request::Import(import)));
        if get(&file, "size").and_then(|size| size.as_f64()).is_some_and(|size| size > Archive::LARGEST_FILE as f64) {
            post(Import::OversizedFile);
            continue;
        }
        let (reading, post_loss) = (call(&file, "arrayBuffer", &[]), post.clone());
        when_done(reading.clone(), move |buffer| post(Import::File(Uint8Array::new(&buffer).to_vec())));
        when_failed(reading, move |_| post_loss(Import::LostFile));
    }
}

/// Hands `text` to the browser as a download.
pub fn save(name: &str, text: &str) -> Option<()> {
    let blob = construct("Blob", &[&Array::of1(&text.into()), &object(&[("type", "application/json".into())])])?;
    let urls = get(&window(), "URL")?;
    let url = call(&urls, "createObjectURL", &[&blob])?;
    el("a", "").attr("href", &url.as_string()?).attr("download", &[name, ".skyforge.json"].concat()).0.click();
    let release = callback(Box::new(move |_| drop(call(&urls, "revokeObjectURL", &[&url]))));
    call(&window(), "setTimeout", &[&release, &DOWNLOAD_MS.into()]).map(drop)
}
