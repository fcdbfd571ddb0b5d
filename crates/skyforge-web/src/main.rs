//! Skyforge Clash in the browser. Imports run one way: `browser → app → present → skyforge_core`.

mod app;
mod browser;
mod present;

fn main() {
    console_error_panic_hook::set_once();
    #[cfg(feature = "gallery")]
    browser::gallery::show();
    if cfg!(not(feature = "gallery")) {
        browser::start();
    }
}
