//! Playing on from a moment of a replay.

use skyforge_core::{Level, Side};

use crate::app::crew::Crew;
use crate::app::{App, Bout, Screen};

/// Plays a side that a person played in the replay and nobody takes.
const STAND_IN: Level = Level::ALL[2];
/// Slower than after a pause, since the players have yet to find their fighters.
const BEAT_SECONDS: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct TakeOver {
    tick: u32,
    lone_player: Option<Side>,
}

impl App {
    pub(super) fn take_over(&mut self, tick: u32, lone_player: Option<Side>) {
        let seed = self.next_seed();
        self.cut_to_replay(tick);
        let (Some(viewer), Some(bout)) = (&mut self.viewer, &mut self.bout) else { return };
        let recorded = viewer.playback.replay().billing().cpus;
        let level = |side: Side| (lone_player == Some(side.other())).then(|| recorded[side].unwrap_or(STAND_IN));
        viewer.take_over = Some(TakeOver { tick, lone_player });
        self.crew = Crew::of(&bout.fight, Side::BOTH.map(level), seed);
        bout.count_in(BEAT_SECONDS);
        self.show_fight();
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
        let Some(TakeOver { tick, .. }) = self.viewer.as_ref().and_then(|viewer| viewer.take_over) else { return };
        self.cut_to_replay(tick);
        let (Some(viewer), Some(bout)) = (&mut self.viewer, &self.bout) else { return };
        viewer.take_over = None;
        viewer.transport.stop_at(tick);
        self.crew = Crew::of(&bout.fight, viewer.playback.replay().billing().cpus, 0);
        self.screen = Screen::Replay;
    }

    /// Puts the replay's moment in place of whatever is being played.
    fn cut_to_replay(&mut self, tick: u32) {
        self.drop_match();
        let Some(viewer) = &self.viewer else { return };
        let fight = viewer.playback.seek(tick);
        let bout = self.bout.get_or_insert_with(|| Bout::new(self.showcase.cast(), fight.setup().clone()));
        bout.cut_to(fight);
        bout.seconds_played = 0.0;
    }
}
