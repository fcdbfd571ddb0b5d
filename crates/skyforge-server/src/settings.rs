//! Settings, from flags, the environment or `.env`. Keys have no flag, since other users can read a command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Result, bail};
use axum::http::HeaderName;
use clap::{Parser, value_parser};

/// Serves Skyforge Clash, and lets a language model design fighters for it.
///
/// Set GEMINI_API_KEY to use Gemini, or a model's URL and name to use any other OpenAI-compatible service, with
/// SKYFORGE_MODEL_KEY if it needs a key. Variables may also be in a file called .env in the current folder.
#[derive(Parser)]
#[command(version)]
pub struct Settings {
    /// Where to listen
    #[arg(long, env = "SKYFORGE_ADDRESS", default_value = "127.0.0.1:8088")]
    pub address: SocketAddr,
    /// The built site
    #[arg(long, env = "SKYFORGE_SITE", default_value = "dist")]
    pub site: PathBuf,
    /// The service's base URL, such as http://127.0.0.1:11434/v1 [default: Gemini's]
    #[arg(long, env = "SKYFORGE_MODEL_URL", hide_env_values = true)]
    pub model_url: Option<String>,
    /// The model's name [default with Gemini: gemini-3.5-flash-lite]
    #[arg(long, env = "SKYFORGE_MODEL")]
    pub model: Option<String>,
    /// The longest that one design may take, retries included
    #[arg(long, env = "SKYFORGE_TIMEOUT_SECONDS", default_value_t = 60, value_parser = value_parser!(u64).range(1..=600))]
    pub timeout_seconds: u64,
    /// Designs under way at once
    #[arg(long, env = "SKYFORGE_AT_ONCE", default_value_t = 4, value_parser = value_parser!(u16).range(1..))]
    pub at_once: u16,
    /// Designs a minute for each client
    #[arg(long, env = "SKYFORGE_PER_MINUTE", default_value_t = 6)]
    pub per_minute: u32,
    /// Designs a day (UTC) for everyone together
    #[arg(long, env = "SKYFORGE_PER_DAY", default_value_t = 500)]
    pub per_day: u32,
    /// Behind a proxy, the header in which it gives the client's address, such as X-Forwarded-For
    #[arg(long, env = "SKYFORGE_CLIENT_HEADER")]
    pub client_header: Option<HeaderName>,
}

impl Settings {
    pub fn read() -> Result<Self> {
        // The error's own words would quote the line, which may hold a key.
        match dotenvy::from_path(".env") {
            Err(dotenvy::Error::LineParse(..)) => {
                bail!("a line of .env is not NAME=value. Quote a value that has spaces")
            }
            Err(error) if !error.not_found() => bail!(".env can't be read as UTF-8 text"),
            _ => Ok(Self::parse()),
        }
    }
}

/// An empty variable counts as unset.
pub fn key(variable: &str) -> Option<String> {
    std::env::var(variable).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty())
}
