//! Unicode's compatibility forms. A browser has the tables already, which spares the download 65 KB.

#[derive(Clone, Copy)]
pub enum Form {
    /// NFKC.
    Composed,
    /// NFKD.
    Decomposed,
}

pub fn normalise(text: &str, form: Form) -> String {
    if text.is_ascii() { text.into() } else { by_tables(text, form) }
}

#[cfg(not(target_arch = "wasm32"))]
fn by_tables(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;

    match form {
        Form::Composed => text.nfkc().collect(),
        Form::Decomposed => text.nfkd().collect(),
    }
}

#[cfg(target_arch = "wasm32")]
fn by_tables(text: &str, form: Form) -> String {
    let name = match form {
        Form::Composed => "NFKC",
        Form::Decomposed => "NFKD",
    };
    js_sys::JsString::from(text).normalize(name).into()
}
