//! Unicode's compatibility forms and letter case. A browser has the tables already, which spares the download 80 KB.

#[derive(Clone, Copy)]
pub enum Form {
    /// NFKC.
    Composed,
    /// NFKD.
    Decomposed,
}

pub fn normalise(text: &str, form: Form) -> String {
    if text.is_ascii() { text.into() } else { tables::normalise(text, form) }
}

pub fn lowercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { tables::lowercase(text) }
}

pub fn uppercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_uppercase() } else { tables::uppercase(text) }
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;

    use super::Form;

    pub fn normalise(text: &str, form: Form) -> String {
        match form {
            Form::Composed => text.nfkc().collect(),
            Form::Decomposed => text.nfkd().collect(),
        }
    }

    pub fn lowercase(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn uppercase(text: &str) -> String {
        text.to_uppercase()
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::JsString;

    use super::Form;

    pub fn normalise(text: &str, form: Form) -> String {
        let name = match form {
            Form::Composed => "NFKC",
            Form::Decomposed => "NFKD",
        };
        JsString::from(text).normalize(name).into()
    }

    pub fn lowercase(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    pub fn uppercase(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }
}
