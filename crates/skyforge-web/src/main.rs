//! Skyforge Clash in the browser. Imports run one way: `browser → app → present → skyforge_core`.

mod app;
mod browser;
mod present;

fn main() {
    browser::crash::watch();
    #[cfg(feature = "gallery")]
    browser::gallery::show();
    if cfg!(not(feature = "gallery")) {
        browser::start();
    }
}
