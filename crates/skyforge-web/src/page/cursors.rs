//! A menu cursor for each player. A page has one focus, so whoever steers takes it and the other cursors are parked.

use skyforge_core::{MOST_PLAYERS, PlayerId};

use crate::dom::{El, focused};

#[derive(Default)]
pub struct Cursors {
    /// Whose cursor the focus is.
    pub holder: Option<PlayerId>,
    parked: [Option<El>; MOST_PLAYERS],
    /// Who moved the focus last, unless Tab or a pointer has moved it since.
    pub last_mover: Option<PlayerId>,
    /// The field that was last typed in.
    pub typed_in: Option<El>,
}

impl Cursors {
    /// Moves the focus to `player`'s cursor. Returns whether that has only now appeared, at `home`.
    /// While the focus is nobody's cursor, it counts as that of `finder`, if there is one.
    pub fn hand_to(&mut self, player: PlayerId, home: &El, finder: Option<PlayerId>) -> bool {
        self.last_mover = Some(player);
        match self.holder.replace(player).or(finder) {
            Some(before) if before == player => return false,
            Some(before) => self.park(before),
            None => {}
        }
        self.unpark(player, home)
    }

    /// The field that somebody is typing in, if it still has the focus.
    pub fn busy_field(&self) -> Option<El> {
        self.typed_in.clone().filter(|field| focused().as_ref() == Some(field))
    }

    /// Leaves `player`'s cursor where the focus is.
    pub fn park(&mut self, player: PlayerId) {
        self.parked[player].iter().for_each(|earlier| earlier.set_class(&parked_class(player), false));
        self.parked[player] = focused().inspect(|parked| parked.set_class(&parked_class(player), true));
    }

    /// Moves the focus to where `player`'s cursor was parked. Returns whether it had to start at `home` instead.
    pub fn unpark(&mut self, player: PlayerId, home: &El) -> bool {
        let own = self.parked[player].take().inspect(|own| own.set_class(&parked_class(player), false));
        // What it was parked on may have gone, as a removed seat's buttons do.
        let own = own.filter(|own| own.0.offset_width() > 0);
        own.as_ref().unwrap_or(home).focus();
        own.is_none()
    }

    /// As the style sheets know it.
    pub fn holder_name(&self) -> &'static str {
        self.holder.map_or("", |player| ["p1", "p2", "p3", "p4"][player])
    }
}

fn parked_class(player: PlayerId) -> String {
    format!("parked-p{}", player.number())
}
