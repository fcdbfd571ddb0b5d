//! The one generator, which every screen that takes a prompt shares.

use std::cell::{LazyCell, Ref, RefCell};
use std::rc::Rc;

use skyforge_words::{Generator, PackError};

/// A clone is another handle on the same generator. That is built when it is first wanted, which spares the first menu.
#[derive(Clone, Default)]
pub struct Words(Rc<LazyCell<RefCell<Generator>>>);

impl Words {
    /// A screen asks for the packs that it lacks with `Effect::LoadWords`.
    pub fn generator(&self) -> Ref<'_, Generator> {
        self.0.borrow()
    }

    pub(super) fn load(&self, name: &str, text: &str) -> Result<(), PackError> {
        self.0.borrow_mut().load(name, text)
    }
}
