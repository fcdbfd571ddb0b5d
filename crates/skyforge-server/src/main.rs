//! Serves the game and its model designer. See docs/designer.md.

mod connections;
mod design;
mod failure;
mod gate;
mod model;
mod routes;
mod settings;
mod site;

use std::process::ExitCode;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use self::settings::Settings;

fn main() -> ExitCode {
    match Settings::read().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(settings: Settings) -> Result<()> {
    let (address, model) = (settings.address, model::Model::new(&settings)?);
    let designer = match &model {
        Some(model) => format!("Fighters are designed by {}.", model.name()),
        None => "The designer is off: set GEMINI_API_KEY, or SKYFORGE_MODEL_URL and SKYFORGE_MODEL.".into(),
    };
    let routes = routes::all(&settings, model)?;
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("can't listen on {address}. Pick another with SKYFORGE_ADDRESS"))?;
    let stop = connections::stop_signal()?;
    println!("Skyforge Clash is at http://{}/ (Ctrl+C stops it)\n{designer}", listener.local_addr()?);
    connections::serve(listener, routes, stop).await;
    Ok(())
}
