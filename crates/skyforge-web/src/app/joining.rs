//! People taking and leaving seats on the Forge's menu.

use skyforge_art::sound::Voice;
use skyforge_core::PlayerId;

use super::{App, Screen};
use crate::effect::{Effect, Joining};
use crate::input::{ControlSet, Presser};
use crate::mode::Mode;
use crate::notice::Notice;
use crate::play::Controller;

impl App {
    pub(super) fn is_open_to_joiners(&self) -> bool {
        self.screen() == Screen::Menu && self.menu.mode == Mode::Forge
    }

    /// Hears a press of one of `set`'s buttons. Returns whether it was spent on joining.
    pub fn join_with(&mut self, set: ControlSet) -> bool {
        if !self.is_open_to_joiners() {
            return false;
        }
        match self.devices.presser(set, self.seating()) {
            Presser::Known => return false,
            Presser::Holder(player) => {
                self.take_up(set, player);
                return false;
            }
            Presser::Seated(player) => {
                self.take_up(set, player);
                self.notify(self.welcome(set, player));
            }
            Presser::Newcomer => {
                let Some(joining) = self.seat_newcomer(set) else { return false };
                self.take_up(set, joining.player);
                let news = self.welcome(set, joining.player);
                self.notice = Some(Notice::offering(news, "Undo", Effect::UndoJoining(joining)));
            }
        }
        self.change(|_| vec![Voice::MenuSelect.into()]);
        true
    }

    /// A friend takes the CPU's place in a duel, else an empty seat, else that of the first CPU.
    fn seat_newcomer(&mut self, set: ControlSet) -> Option<Joining> {
        let former_holder = self.holder(set);
        let forge = &mut self.library.picks.forge;
        let cpu = forge.players().find(|&player| forge.controllers[player] != Controller::Person);
        let replaces_cpu = cpu.is_some() && forge.seats == PlayerId::PAIR.len();
        if !replaces_cpu && let Some(player) = forge.add_seat(Controller::Person) {
            return Some(Joining { set, player, replaced: None, former_holder });
        }
        let player = cpu?;
        let replaced = std::mem::replace(&mut forge.controllers[player], Controller::Person).level();
        Some(Joining { set, player, replaced, former_holder })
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
        if self.library.picks.forge.remove_seat(player) {
            self.devices.claims.remove_seat(player);
            self.menu.remove_seat(player);
            self.workshop.remove_seat(player, self.library.picks.forge.seats);
            // Its seat may have moved.
            self.notice.take_if(|notice| matches!(notice.offer, Some((_, Effect::UndoJoining(_)))));
        }
    }
}
