//! A place for one text, which may be blocked or full.

/// The store would not do what was asked.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

pub trait Store {
    fn read(&self) -> Result<Option<String>, Refused>;
    fn write(&self, text: &str) -> Result<(), Refused>;
}
