//! The one request that the game ever makes of a server.

use skyforge_json::{object, quoted};
use wasm_bindgen::JsValue;

use super::dom::{document, window};
use super::optional::{self, call, get};

/// Only a page from the designer's own server says where it is.
pub fn address() -> Option<JsValue> {
    get(&call(&document(), "querySelector", &[&"meta[name=designer]".into()])?, "content")
}

/// A request under way. Dropping it cancels it.
pub struct Asking(JsValue);

impl Asking {
    /// `done` gets a fighter's code or the reason for none, unless it is cancelled first.
    pub fn new(prompt: &str, done: impl FnOnce(Result<String, String>) + 'static) -> Option<Self> {
        let controller = optional::construct("AbortController", &[])?;
        let signal = get(&controller, "signal")?;
        let options = optional::object(&[
            ("method", "POST".into()),
            ("headers", optional::object(&[("content-type", "application/json".into())])),
            ("body", object(&[("prompt", quoted(prompt))]).into()),
            ("signal", signal.clone()),
        ]);
        let read = wasm_bindgen::closure::Closure::once_into_js(|response: JsValue| {
            call(&response, "json", &[]).unwrap_or_default()
        });
        let answer = call(&call(&window(), "fetch", &[&address()?, &options])?, "then", &[&read])?;
        let finish = optional::callback(Box::new(move |answer| {
            if !get(&signal, "aborted").is_some_and(|aborted| aborted.is_truthy()) {
                done(outcome(&answer));
            }
        }));
        call(&answer, "then", &[&finish, &finish])?;
        Some(Self(controller))
    }
}

impl Drop for Asking {
    fn drop(&mut self) {
        call(&self.0, "abort", &[]);
    }
}

/// `answer` is the server's JSON, or the browser's error.
fn outcome(answer: &JsValue) -> Result<String, String> {
    let text = |name| get(answer, name)?.as_string();
    let servers_words = || text("error").and(text("message")).map(|words| words.chars().take(200).collect());
    text("code").ok_or_else(|| servers_words().unwrap_or_else(|| "The designer's server can't be reached.".into()))
}
