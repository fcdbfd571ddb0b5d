//! Points wasm-bindgen-test-runner at a browser and its driver.

use super::Pair;
use super::search::DRIVER_SETTING;
use crate::shell::Shell;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::{env, fs};

/// A JSON array, shared with the Playwright tests.
const FLAGS: &str = "tests/support/chromium-flags.json";
/// The runner's own limits, 20 s for a whole test file and 5 s for the driver to start, fail on a busy machine.
const TIMEOUTS: [(&str, &str); 2] = [("WASM_BINDGEN_TEST_TIMEOUT", "180"), ("WASM_BINDGEN_TEST_DRIVER_TIMEOUT", "30")];

pub fn configure_test_runner(shell: &mut Shell, pair: &Pair) -> Result<()> {
    let flags = fs::read_to_string(shell.path(FLAGS)).with_context(|| format!("could not read {FLAGS}"))?;
    let options = json!({ "binary": pair.browser.to_string_lossy(), "args": flags.parse::<Value>()? });
    let file = shell.path("target/webdriver.json");
    fs::create_dir_all(shell.path("target"))?;
    fs::write(&file, json!({ "goog:chromeOptions": options }).to_string())?;
    shell.export("WASM_BINDGEN_TEST_WEBDRIVER_JSON", file);
    shell.export(DRIVER_SETTING, &pair.driver);
    // Otherwise a test file that doesn't ask for a browser runs in Node.
    shell.export("WASM_BINDGEN_USE_BROWSER", "1");
    for (name, seconds) in TIMEOUTS {
        shell.export(name, env::var_os(name).unwrap_or_else(|| seconds.into()));
    }
    Ok(())
}
