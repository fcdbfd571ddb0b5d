//! Playing on from a moment of a replay.

use skyforge_core::{Level, Side};

use crate::app::crew::Crew;
use crate::app::{App, Screen};

/// Plays a side that a person played in the replay and nobody takes.
const STAND_IN: Level = Level::ALL[2];

#[derive(Clone, Copy)]
pub struct TakeOver {
    tick: u32,
    lone_player: Option<Side>,
}

impl App {
    pub(super) fn take_over(&mut self, tick: u32, lone_player: Option<Side>) {
        let seed = self.next_seed();
        let (Some(viewer), Some(bout)) = (&mut self.viewer, &mut self.bout) else { return };
        let recorded = viewer.playback.replay().billing().cpus;
        let level = |side: Side| (lone_player == Some(side.other())).then(|| recorded[side].unwrap_or(STAND_IN));
        viewer.take_over = Some(TakeOver { tick, lone_player });
        bout.cut_to(viewer.playback.seek(tick));
        bout.count_in();
        self.crew = Crew::of(&bout.fight, Side::BOTH.map(level), seed);
        self.resume();
    }

    /// A take-over starts again from its moment, and anything else from the menu's picks.
    pub(in crate::app) fn fight_again(&mut self) {
        match self.viewer.as_ref().and_then(|viewer| viewer.take_over) {
            Some(TakeOver { tick, lone_player }) => self.take_over(tick, lone_player),
            None => self.start_fight(),
        }
    }

    /// Goes back to the replay, paused where it was taken over.
    pub(super) fn give_back(&mut self) {
        let (Some(viewer), Some(bout)) = (&mut self.viewer, &mut self.bout) else { return };
        let Some(TakeOver { tick, .. }) = viewer.take_over.take() else { return };
        viewer.transport.stop_at(tick);
        bout.cut_to(viewer.playback.seek(tick));
        self.crew = Crew::of(&bout.fight, viewer.playback.replay().billing().cpus, 0);
        self.screen = Screen::Replay;
    }
}
