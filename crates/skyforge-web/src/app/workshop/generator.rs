//! The generator, with the browser's own Unicode tables so that the download needs none.

use skyforge_core::Generator;

#[cfg(target_arch = "wasm32")]
pub fn build() -> Generator {
    Generator::with_folding(|text| js_sys::JsString::from(text).normalize("NFKD").to_lower_case().into())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn build() -> Generator {
    Generator::new()
}
