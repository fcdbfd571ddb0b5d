//! A store for tests.

use std::cell::RefCell;

use crate::library::{Refused, Store};

#[derive(Default)]
pub struct Slot {
    pub text: RefCell<Option<String>>,
    pub blocked: bool,
    pub full: bool,
}

impl Store for Slot {
    fn read(&self) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { Ok(self.text.borrow().clone()) }
    }

    fn write(&self, text: &str) -> Result<(), Refused> {
        if self.full {
            return Err(Refused);
        }
        self.text.replace(Some(text.into()));
        Ok(())
    }
}
