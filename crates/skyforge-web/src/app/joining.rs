//! People taking and leaving seats on the Forge's menu.

use skyforge_art::sound::Voice;
use skyforge_core::PlayerId;

use super::{App, Screen};
use crate::effect::{Effect, Joining};
use crate::input::controls::Steer;
use crate::input::{Claims, ControlSet, Device, Presser};
use crate::library::ForgePicks;
use crate::mode::Mode;
use crate::notice::Notice;
use crate::play::Controller;

impl App {
    pub(super) fn is_open_to_joiners(&self) -> bool {
        self.screen() == Screen::Menu && self.menu.mode == Mode::Forge
    }

    /// Hears a press of one of `set`'s buttons. Returns whether it was spent on joining, as it always is if
    /// it `greets`: a pad's first press is meant to join, and not to start the fight.
    pub fn join_with(&mut self, set: ControlSet, greets: bool) -> bool {
        if !self.is_open_to_joiners() {
            return false;
        }
        match self.devices.presser(set, self.seating()) {
            Presser::Known => return false,
            Presser::Holder(player) if !greets => {
                self.take_up(set, player);
                return false;
            }
            Presser::Holder(player) | Presser::Seated(player) => {
                self.take_up(set, player);
                self.notify(self.welcome(set, player));
            }
            Presser::Newcomer => {
                let Some(joining) = self.seat_newcomer(set) else {
                    self.notify("All four seats are taken.");
                    return true;
                };
                self.take_up(set, joining.player);
                let news = self.welcome(set, joining.player);
                self.notice = Some(Notice::offering(news, "Undo", Effect::UndoJoining(joining)));
            }
        }
        self.change(|_| vec![Voice::MenuSelect.into()]);
        true
    }

    fn seat_newcomer(&mut self, set: ControlSet) -> Option<Joining> {
        let (former_holder, forge) = (self.holder(set), &mut self.library.picks.forge);
        let player = forge.seat_for_newcomer()?;
        let replaced = forge.controllers[player].level().filter(|_| player.index() < forge.seats);
        match replaced {
            Some(_) => forge.controllers[player] = Controller::Person,
            None => _ = forge.add_seat(Controller::Person),
        }
        Some(Joining { set, player, replaced, former_holder })
    }

    /// Among several people, only the first one's pad can take everybody back to Clash.
    pub fn is_guests_way_out(&self, set: ControlSet, steer: Steer) -> bool {
        let is_guest = set.device == Device::Pad && self.holder(set) != self.seating().people().next();
        steer == Steer::Back && is_guest && self.is_open_to_joiners() && self.menu.drawer.is_none()
    }

    fn take_up(&mut self, set: ControlSet, player: PlayerId) {
        self.devices.claims.claim(set, Some(player));
        self.devices.last_used.note(set);
    }

    fn welcome(&self, set: ControlSet, player: PlayerId) -> String {
        format!("P{} has joined with {}.", player.number(), self.context().hints.name_of(set))
    }

    /// The set was only somebody's second device, and stays theirs.
    pub(super) fn undo_joining(&mut self, Joining { set, player, replaced, former_holder }: Joining) {
        match replaced {
            Some(level) => self.library.picks.forge.controllers[player] = Controller::Cpu(level),
            None => self.remove_seat(player),
        }
        self.devices.claims.claim(set, former_holder.or(Some(player)));
        self.notice = None;
    }

    pub(super) fn remove_seat(&mut self, player: PlayerId) {
        let before = Box::new((self.library.picks.forge.clone(), self.devices.claims));
        if self.library.picks.forge.remove_seat(player) {
            self.devices.claims.remove_seat(player);
            self.menu.remove_seat(player);
            self.workshop.remove_seat(player, self.library.picks.forge.seats);
            let news = format!("P{}'s seat is removed.", player.number());
            self.notice = Some(Notice::offering(news, "Undo", Effect::RestoreSeats(player, before)));
        }
    }

    pub(super) fn restore_seats(&mut self, removed: PlayerId, (forge, claims): (ForgePicks, Claims)) {
        // Going round the rest of the way puts each seat's words back where they were.
        (removed.index() + 1..forge.seats).for_each(|_| self.workshop.remove_seat(removed, forge.seats - 1));
        let stage = self.library.picks.forge.stage.clone();
        (self.library.picks.forge, self.devices.claims, self.notice) = (ForgePicks { stage, ..forge }, claims, None);
    }
}
