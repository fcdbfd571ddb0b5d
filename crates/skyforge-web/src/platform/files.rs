//! Files that the player brings, and takes away.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, FileList, ObjectUrl};
use gloo_timers::callback::Timeout;
use skyforge_core::Archive;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, Event, HtmlInputElement};

use super::game::{Shared, on};
use crate::dom::el;
use crate::effect::Effect;
use crate::library::vault::Import;
use crate::page::CommandQueue;

/// How long a browser has to begin a download.
const DOWNLOAD_MS: u32 = 60_000;

/// Imports a file that is chosen, or dropped anywhere on the page, which the browser would otherwise leave to show it.
pub fn attach(game: &Shared) {
    for kind in ["dragover", "drop"] {
        on(game, kind, |game, event: &DragEvent| {
            let Some(transfer) = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else {
                return;
            };
            event.prevent_default();
            if event.type_() == "drop" {
                import(transfer.files(), &game.page.queue);
            }
        });
    }
    on(game, "change", |game, event: &Event| {
        let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        if let Some(chooser) = input.filter(|input| input.type_() == "file") {
            import(chooser.files(), &game.page.queue);
            // Or choosing the same file again would be no change.
            chooser.set_value("");
        }
    });
}

fn import(files: Option<web_sys::FileList>, queue: &CommandQueue) {
    for file in files.map(FileList::from).iter().flat_map(|files| files.to_vec()) {
        let queue = queue.clone();
        spawn_local(async move {
            let import = if file.size() > Archive::LARGEST_FILE as u64 {
                Import::OversizedFile
            } else {
                read_as_text(&file).await.map_or(Import::LostFile, Import::File)
            };
            queue.post(Effect::Import(import));
        });
    }
}

pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/json")));
    el("a", "").attr("href", &url).attr("download", &format!("{name}.skyforge.json")).0.click();
    Timeout::new(DOWNLOAD_MS, || drop(url)).forget();
}
