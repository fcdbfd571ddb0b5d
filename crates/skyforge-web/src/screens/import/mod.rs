//! Asking for a code, a link or a file.

mod view;

pub use self::view::ImportView;

/// Its answer goes straight to the vault.
#[derive(Default)]
pub struct ImportForm {
    /// Why the latest answer was not taken.
    pub refusal: String,
}
