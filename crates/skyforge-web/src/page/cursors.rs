//! A menu cursor for each player. A page has one focus, so whoever steers takes it and the other's cursor is parked.

use skyforge_core::Side;

use crate::dom::{El, focused};

#[derive(Default)]
pub struct Cursors {
    /// Whose cursor the focus is.
    holder: Option<Side>,
    parked: Option<El>,
    /// Who moved the focus last, unless Tab or a pointer has moved it since.
    pub last_mover: Option<Side>,
}

impl Cursors {
    /// Moves the focus to `side`'s cursor. Returns whether that has only now appeared, at `home`.
    pub fn hand_to(&mut self, side: Side, home: &El) -> bool {
        self.last_mover = Some(side);
        if self.holder.replace(side).is_none_or(|holder| holder == side) {
            return false;
        }
        let own = std::mem::replace(&mut self.parked, focused());
        own.as_ref().inspect(|own| own.set_class("parked", false));
        self.parked.as_ref().inspect(|parked| parked.set_class("parked", true));
        own.as_ref().unwrap_or(home).focus();
        own.is_none()
    }

    /// As the style sheets know it.
    pub fn holder_name(&self) -> &'static str {
        self.holder.map_or("", |side| ["p1", "p2"][side])
    }
}
