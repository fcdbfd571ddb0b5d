//! The vault's place in IndexedDB. It does the jobs that `library::vault` gives it, and decides nothing.

use std::rc::Rc;

use idb::{DatabaseEvent, Factory, ObjectStore, TransactionMode};
use js_sys::{Date, JSON, Promise};
use skyforge_core::Entry;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, Event, IdbTransaction};

use super::game::{Shared, on};
use crate::dom::{crash, let_fail, listen, window};
use crate::library::vault::{Change, Failure, Job, Records};

/// Of the database and of the channel between tabs. Prefixed, because games on one host may share an origin.
const NAME: &str = "skyforge-clash.vault";
const STORE: &str = "items";

#[wasm_bindgen]
extern "C" {
    /// A stored value. Another program may have put anything there.
    type Stored;
    #[wasm_bindgen(method, getter)]
    fn code(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter = savedAt)]
    fn saved_at(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn starred(this: &Stored) -> JsValue;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

#[derive(Clone)]
pub struct Database {
    game: Shared,
    channel: Option<BroadcastChannel>,
}

impl Database {
    pub fn attach(game: &Shared) -> Self {
        let (channel, listener) = (BroadcastChannel::new(NAME).ok(), Rc::clone(game));
        if let Some(channel) = &channel {
            listen(channel, "message", move |_: &Event| listener.borrow_mut().app.library.vault.doubt()).forget();
        }
        // A page that the browser had put to sleep has missed the messages.
        on(game, "visibilitychange", |game, _: &Event| game.app.library.vault.doubt());
        Self { game: Rc::clone(game), channel }
    }

    /// Starts the vault's next job, if it has one.
    pub fn serve(&self) {
        match self.game.borrow_mut().app.vault_job(Date::now() as u64) {
            None => {}
            Some(Job::Read) => spawn_local(self.clone().read()),
            Some(Job::Write(Change { put, delete, evict, .. })) => {
                spawn_local(self.clone().write(put.clone(), delete.clone(), evict.clone()))
            }
        }
    }

    async fn read(self) {
        let stored = transact(TransactionMode::ReadOnly, async |store| {
            let (keys, values) = (store.get_all_keys(None, None)?.await?, store.get_all(None, None)?.await?);
            Ok(keys.iter().map(JsValue::as_string).zip(values.iter().map(entry_of)).collect())
        })
        .await;
        if !crash::has_happened() {
            self.game.borrow_mut().app.library.vault.was_read(stored.ok());
            self.serve();
        }
    }

    async fn write(self, put: Records, delete: Records, evict: Records) {
        let outcome = transact(TransactionMode::ReadWrite, async |store| {
            for record in put {
                store.put(&value_of(&record.entry), Some(&record.key.as_str().into()))?;
            }
            for record in delete {
                store.delete(JsValue::from(&record.key))?;
            }
            for key in evict.iter().map(|record| JsValue::from(&record.key)) {
                // Looked up within the transaction, since another tab may just have starred it.
                if store.get(key.clone())?.await?.is_some_and(|value| !entry_of(&value).starred) {
                    store.delete(key)?;
                }
            }
            Ok(())
        })
        .await;
        if outcome.is_ok() {
            self.channel.iter().for_each(|channel| drop(channel.post_message(&JsValue::NULL)));
            ask_to_persist();
        }
        if !crash::has_happened() {
            self.game.borrow_mut().app.library.vault.was_written(outcome);
            self.serve();
        }
    }
}

/// Does all of `work` or none. Each transaction has its own connection, to whichever version of the database there
/// is, so that this tab neither holds up a newer one's upgrade nor is left with a connection that has been lost.
async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, Failure> {
    let (store, transaction) = begin(mode).await.map_err(|_| Failure::Refused)?;
    // The crate's own future gives no reason for an abort, and a full store is one.
    let end = JsFuture::from(Promise::new(&mut |complete, abort| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&abort));
    }));
    let result = work(store).await.inspect_err(|_| drop(transaction.abort()));
    match (end.await, result) {
        (Ok(_), Ok(result)) => Ok(result),
        _ if transaction.error().is_some_and(|error| error.name() == "QuotaExceededError") => Err(Failure::Full),
        _ => Err(Failure::Refused),
    }
}

async fn begin(mode: TransactionMode) -> Result<(ObjectStore, IdbTransaction), idb::Error> {
    let mut opening = Factory::new()?.open(NAME, None)?;
    opening.on_upgrade_needed(|event| {
        drop(event.database().and_then(|new| new.create_object_store(STORE, Default::default())))
    });
    let connection = opening.await?;
    let transaction = connection.transaction(&[STORE], mode);
    // It closes once the transaction is over.
    connection.close();
    transaction.and_then(|transaction| Ok((transaction.object_store(STORE)?, transaction.into())))
}

fn value_of(Entry { code, saved_at, starred, .. }: &Entry) -> JsValue {
    JSON::parse(&serde_json::json!({ "code": code, "savedAt": saved_at, "starred": starred }).to_string())
        .unwrap_throw()
}

/// A value without a code is carried as JSON in a code's place, so that a backup has it too.
fn entry_of(value: &JsValue) -> Entry {
    let stored = value.is_object().then(|| value.unchecked_ref::<Stored>());
    let code = stored.and_then(|stored| stored.code().as_string()).or_else(|| JSON::stringify(value).ok()?.as_string());
    let saved_at = stored.and_then(|stored| stored.saved_at().as_f64()).unwrap_or(0.0);
    Entry::new(code.unwrap_or_default(), saved_at as u64, stored.is_some_and(|stored| stored.starred().is_truthy()))
}

/// Firefox would put the question to the player. The others decide for themselves.
fn ask_to_persist() {
    if window().navigator().user_agent().is_ok_and(|agent| !agent.contains("Gecko/")) {
        persist().into_iter().for_each(let_fail);
    }
}
