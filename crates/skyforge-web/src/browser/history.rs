//! The tab's history entries. Each holds its depth and the game that is open, which a reload comes back to.

use wasm_bindgen::JsValue;
use web_sys::{Event, Url};

use super::dom::window;
use super::game::{Shared, on};
use super::optional::{get, object};
use crate::app::forge::PICK_PARAMETERS;
use crate::app::history::{History, Step};
use crate::app::{App, Mode};

pub struct TabHistory {
    history: History,
    /// What the present entry is known to hold.
    written: Option<(u32, Mode)>,
}

impl TabHistory {
    /// Opens the game that was open before a reload.
    pub fn restore(app: &mut App) -> Self {
        if stored("mode").is_some_and(|name| name == Mode::Forge.name()) {
            app.enter(Mode::Forge);
        }
        Self { history: History::at(stored_depth().unwrap_or(0)), written: None }
    }

    /// A browser may refuse any of this, as in a sandboxed frame, and Back then leaves as it would any page.
    pub fn update(&mut self, app: &App, seconds: f32) {
        let Ok(entries) = window().history() else { return };
        let state = |depth: u32| object(&[("depth", depth.into()), ("mode", app.mode.name().into())]);
        let entry = Some((self.history.depth, app.mode));
        if std::mem::replace(&mut self.written, entry) != entry {
            // Once the picks are stored, the address's would only override later ones at a reload.
            let address = address_without_picks().filter(|_| app.memory.trouble.is_none());
            let _ = entries.replace_state_with_url(&state(self.history.depth), "", address.as_deref());
        }
        let wanted = app.history_depth();
        let mut step = self.history.step(wanted, seconds);
        while let Some(Step::Push(depth)) = step {
            let _ = entries.push_state(&state(depth), "");
            step = self.history.step(wanted, 0.0);
        }
        if let Some(Step::Go(distance)) = step {
            let _ = entries.go_with_delta(distance);
        }
    }
}

pub fn attach(game: &Shared) {
    on(game, "popstate", |game, _: &Event| {
        game.history.written = None;
        if game.history.history.arrive(stored_depth()) {
            game.obey_inbox();
            game.app.go_back();
            game.history.update(&game.app, 0.0);
        }
    });
}

fn stored(name: &str) -> Option<JsValue> {
    get(&window().history().ok()?.state().ok()?, name)
}

fn stored_depth() -> Option<u32> {
    stored("depth")?.as_f64().map(|depth| depth as u32)
}

fn address_without_picks() -> Option<String> {
    let address = Url::new(&window().location().href().ok()?).ok()?;
    let parameters = address.search_params();
    PICK_PARAMETERS.into_iter().filter(|name| parameters.has(name)).for_each(|name| parameters.delete(name));
    Some(address.href())
}
