//! Skyforge Clash in the browser. Imports run one way: `browser → app → present → skyforge_core`.

mod app;
mod browser;
mod present;

/// Smaller than the standard allocator, and no slower.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    browser::crash::watch();
    #[cfg(feature = "gallery")]
    browser::gallery::show();
    if cfg!(not(feature = "gallery")) {
        browser::start();
    }
}
