//! The three routes: the designer, a health check and the site.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde_json::{Value, json};
use skyforge_core::Item;
use skyforge_words::Generator;
use tokio::time::timeout;

use crate::design::{self, Designed};
use crate::failure::Failure;
use crate::gate::Gate;
use crate::model::Model;
use crate::settings::Settings;
use crate::site::Site;

/// Room for the longest prompt with every character escaped.
const LARGEST_REQUEST_BYTES: usize = 4096;
const BODY_TIME: Duration = Duration::from_secs(5);

struct Server {
    site: Site,
    gate: Gate,
    generator: Generator,
    model: Option<Model>,
}

type Shared = State<Arc<Server>>;

pub fn all(settings: &Settings, model: Option<Model>) -> Result<Router> {
    let site = Site::read(&settings.site, model.is_some())?;
    let server =
        Server { site, gate: Gate::new(settings), generator: Generator::with_packs(skyforge_packs::ALL), model };
    Ok(Router::new()
        .route("/api/generate-fighter", post(generate_fighter))
        .route("/health", get(async || "ok"))
        .fallback(get(async |server: Shared, uri: Uri, headers: HeaderMap| server.site.respond(uri.path(), &headers)))
        .with_state(Arc::new(server)))
}

/// If the player cancels, this is dropped, and with it the request to the model.
async fn generate_fighter(server: Shared, peer: Extension<IpAddr>, headers: HeaderMap, body: Body) -> Response {
    let start = Instant::now();
    let (status, outcome, answer) = match server.design(*peer, &headers, body).await {
        Ok(Designed { design, was_repaired }) => {
            let answer =
                json!({ "name": design.name(), "repaired": was_repaired, "code": Item::Fighter(design).code() });
            (StatusCode::OK, if was_repaired { "repaired" } else { "valid" }, answer)
        }
        Err(failure) => {
            let (status, name, message) = failure.explain();
            (status, name, json!({ "error": name, "message": message }))
        }
    };
    eprintln!("design: {outcome}, {} ms", start.elapsed().as_millis());
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, answer.to_string()).into_response()
}

impl Server {
    async fn design(&self, peer: IpAddr, headers: &HeaderMap, body: Body) -> Result<Designed, Failure> {
        self.gate.check_origin(headers)?;
        let model = self.model.as_ref().ok_or(Failure::Off)?;
        let prompt = read_prompt(headers, body).await?;
        let offline = self.generator.forge(&prompt, 0).map_err(Failure::Prompt)?.design;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let _under_way = self.gate.admit(self.gate.client(peer, headers), now)?;
        design::from_reply(&model.ask(&prompt).await?, &offline, &self.generator).ok_or(Failure::Unusable)
    }
}

/// Only the prompt is read, so a caller can choose nothing else. A form on another site can't send this type.
async fn read_prompt(headers: &HeaderMap, body: Body) -> Result<String, Failure> {
    if !headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"application/json")) {
        return Err(Failure::BadRequest);
    }
    let bytes = timeout(BODY_TIME, to_bytes(body, LARGEST_REQUEST_BYTES)).await.map_err(|_| Failure::BadRequest)?;
    let request: Value = serde_json::from_slice(&bytes.map_err(|_| Failure::LargeRequest)?).unwrap_or_default();
    request["prompt"].as_str().map(Into::into).ok_or(Failure::BadRequest)
}
