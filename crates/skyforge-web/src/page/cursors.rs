//! A menu cursor for each player. A page has one focus, so whoever steers takes it and the other's cursor is parked.

use skyforge_core::PlayerId;

use crate::dom::{El, focused};

#[derive(Default)]
pub struct Cursors {
    /// Whose cursor the focus is.
    holder: Option<PlayerId>,
    parked: Option<El>,
    /// Who moved the focus last, unless Tab or a pointer has moved it since.
    pub last_mover: Option<PlayerId>,
}

impl Cursors {
    /// Moves the focus to `player`'s cursor. Returns whether that has only now appeared, at `home`.
    pub fn hand_to(&mut self, player: PlayerId, home: &El) -> bool {
        self.last_mover = Some(player);
        if self.holder.replace(player).is_none_or(|holder| holder == player) {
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
        self.holder.map_or("", |player| ["p1", "p2"][player])
    }
}
