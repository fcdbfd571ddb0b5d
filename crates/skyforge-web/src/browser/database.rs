//! The vault's place in IndexedDB. It does the jobs that `app::vault` gives it, and decides nothing.

use std::rc::Rc;

use js_sys::{Array, Date, JSON, Reflect};
use skyforge_core::Entry;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use super::dom::{listen, window};
use super::game::{Shared, on};
use super::optional::{call, construct, get, let_fail, object, once};
use crate::app::vault::{Change, Failure, Job};

/// Of the database and of the channel between tabs. Prefixed, because games on one host may share an origin.
const NAME: &str = "skyforge-clash.vault";
const STORE: &str = "items";
/// An eviction starts by finding its record, to see the star as it is within the transaction.
const EVICT: &str = "openCursor";

thread_local! {
    /// Made once, since a full vault is read thousands of records at a time.
    static FIELDS: [JsValue; 3] = ["code", "savedAt", "starred"].map(JsValue::from);
}

/// A transaction's results, or its error.
type Outcome = Result<Vec<JsValue>, JsValue>;
/// A method of the object store, and its arguments.
type Step = (&'static str, Vec<JsValue>);

#[derive(Clone)]
pub struct Database {
    game: Shared,
    channel: Option<JsValue>,
}

impl Database {
    pub fn attach(game: &Shared) -> Self {
        let (channel, listener) = (construct("BroadcastChannel", &[&NAME.into()]), Rc::clone(game));
        if let Some(channel) = &channel {
            listen(channel.unchecked_ref(), "message", move |_: &Event| listener.borrow_mut().app.vault.doubt())
                .forget();
        }
        // A page that the browser had put to sleep has missed the messages.
        on(game, "visibilitychange", |game, _: &Event| game.app.vault.doubt());
        Self { game: Rc::clone(game), channel }
    }

    /// Starts the vault's next job, if it has one.
    pub fn serve(&self) {
        let change = match self.game.borrow_mut().app.vault_job(Date::now() as u64) {
            None => return,
            Some(Job::Read) => None,
            Some(Job::Write(change)) => Some(steps_of(change)),
        };
        let database = self.clone();
        match change {
            Some(steps) => transact("readwrite", steps, Rc::new(move |outcome| database.was_written(outcome))),
            None => {
                let steps = vec![("getAllKeys", Vec::new()), ("getAll", Vec::new())];
                transact("readonly", steps, Rc::new(move |outcome| database.was_read(outcome)));
            }
        }
    }

    fn was_read(&self, outcome: Outcome) {
        let stored = outcome.ok().map(|results| {
            let [keys, values] = [0, 1].map(|index| results[index].unchecked_ref::<Array>());
            keys.iter().zip(values.iter()).map(|(key, value)| (key.as_string(), entry_of(&value))).collect()
        });
        self.game.borrow_mut().app.vault_was_read(stored);
        self.serve();
    }

    fn was_written(&self, outcome: Outcome) {
        if outcome.is_ok() {
            self.channel.as_ref().and_then(|channel| call(channel, "postMessage", &[&JsValue::NULL]));
            ask_to_persist();
        }
        let is_full = |error| get(&error, "name").is_some_and(|name| name == "QuotaExceededError");
        let result = outcome.map(drop).map_err(|error| if is_full(error) { Failure::Full } else { Failure::Refused });
        self.game.borrow_mut().app.vault_was_written(result);
        self.serve();
    }
}

fn steps_of(change: &Change) -> Vec<Step> {
    let mut steps = Vec::new();
    for record in &change.put {
        let Entry { code, saved_at, starred, .. } = &record.entry;
        let value = [("code", code.into()), ("savedAt", (*saved_at as f64).into()), ("starred", (*starred).into())];
        steps.push(("put", vec![object(&value), record.key.as_str().into()]));
    }
    for (method, records) in [("delete", &change.delete), (EVICT, &change.evict)] {
        records.iter().for_each(|record| steps.push((method, vec![record.key.as_str().into()])));
    }
    steps
}

/// A value without a code is carried as JSON in a code's place, so that a backup has it too.
fn entry_of(value: &JsValue) -> Entry {
    let [code, saved_at, starred] =
        FIELDS.with(|names| names.each_ref().map(|name| Reflect::get(value, name).unwrap_or_default()));
    Entry::new(
        code.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default(),
        saved_at.as_f64().unwrap_or(0.0) as u64,
        starred.is_truthy(),
    )
}

/// Does all of `steps` or none. Each transaction has its own connection, to whichever version of the database there
/// is, so that this tab neither holds up a newer one's upgrade nor is left with a connection that has been lost.
fn transact(mode: &'static str, steps: Vec<Step>, done: Rc<dyn Fn(Outcome)>) {
    let Some(opening) = get(&window(), "indexedDB").and_then(|factory| call(&factory, "open", &[&NAME.into()])) else {
        return done(Err(JsValue::NULL));
    };
    once(&opening, "onupgradeneeded", |event| {
        call(&of_target(&event, "result"), "createObjectStore", &[&STORE.into()]);
    });
    report_failure(&opening, "onerror", &done);
    once(&opening, "onsuccess", move |event| {
        let connection = of_target(&event, "result");
        if run(&connection, mode, &steps, &done).is_none() {
            done(Err(JsValue::NULL));
        }
        call(&connection, "close", &[]);
    });
}

fn run(connection: &JsValue, mode: &str, steps: &[Step], done: &Rc<dyn Fn(Outcome)>) -> Option<()> {
    let transaction = call(connection, "transaction", &[&STORE.into(), &mode.into()])?;
    let (store, mut requests) = (call(&transaction, "objectStore", &[&STORE.into()])?, Vec::new());
    for (method, arguments) in steps {
        let Some(request) = call(&store, method, &arguments.iter().collect::<Vec<_>>()) else {
            call(&transaction, "abort", &[]);
            return None;
        };
        if *method == EVICT {
            once(&request, "onsuccess", |event| delete_unless_starred(&of_target(&event, "result")));
        }
        requests.push(request);
    }
    report_failure(&transaction, "onabort", done);
    let done = Rc::clone(done);
    once(&transaction, "oncomplete", move |_| {
        done(Ok(requests.iter().map(|request| get(request, "result").unwrap_or_default()).collect()));
    });
    Some(())
}

fn delete_unless_starred(cursor: &JsValue) {
    if get(cursor, "value").is_some_and(|value| !entry_of(&value).starred) {
        call(cursor, "delete", &[]);
    }
}

fn report_failure(target: &JsValue, handler: &str, done: &Rc<dyn Fn(Outcome)>) {
    let done = Rc::clone(done);
    once(target, handler, move |event| done(Err(of_target(&event, "error"))));
}

fn of_target(event: &JsValue, name: &str) -> JsValue {
    get(event, "target").and_then(|target| get(&target, name)).unwrap_or_default()
}

/// Firefox would put the question to the player. The others decide for themselves.
fn ask_to_persist() {
    let navigator = window().navigator();
    if navigator.user_agent().is_ok_and(|agent| !agent.contains("Gecko/")) {
        let_fail(get(&navigator, "storage").and_then(|storage| call(&storage, "persist", &[])));
    }
}
