//! Watching a replay, and taking it over. Either borrows the app's match, and gives back the one that was there.

mod scene;
mod take_over;
mod transport;

use skyforge_core::{Item, Playback, Replay, Side, Theme};

use self::scene::Scene;
pub use self::take_over::TakeOver;
pub use self::transport::{Transport, clock_time};
use super::{App, Command, Mode, Screen, vault};
use crate::present::announcer::{reason, verdict};
use crate::present::sound::Voice;

pub struct Viewer {
    pub playback: Playback,
    pub transport: Transport,
    /// Whether it is asking who takes over.
    pub is_asking: bool,
    pub(super) take_over: Option<TakeOver>,
    /// What leaving goes back to.
    origin: Scene,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// The match whose results are shown.
    Watch,
    /// At the end, it plays again.
    PlayOrPause,
    NextSpeed,
    StepBack,
    StepForward,
    Seek(u32),
    /// Whether a pointer is on the timeline, which holds the match still.
    Grip(bool),
    Share,
    /// In the Forge it asks who will.
    OfferTakeOver,
    /// By one player, or by both.
    TakeOver(Option<Side>),
    /// From a take-over or its question to the replay, and from the replay to where it was opened.
    Back,
}

impl Request {
    pub(super) fn voice(self) -> Option<Voice> {
        match self {
            Self::Watch | Self::OfferTakeOver => Some(Voice::MenuSelect),
            Self::PlayOrPause | Self::NextSpeed => Some(Voice::MenuMove),
            Self::Back => Some(Voice::MenuBack),
            _ => None,
        }
    }
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Viewer(request)
    }
}

impl Viewer {
    /// Says so if the replay does not play as it was recorded.
    pub fn warning(&self) -> Option<String> {
        let (time, outcome) = (clock_time(self.playback.divergence()?), self.playback.replay().outcome());
        let (verdict, reason) = (verdict(outcome), reason(outcome));
        Some(format!("By {time} this replay no longer plays as recorded. The recorded result: {verdict}. {reason}."))
    }
}

impl App {
    /// Opens the viewer over the present screen.
    pub(super) fn watch(&mut self, replay: Replay) {
        self.leave_viewer();
        let playback = Playback::new(replay);
        let Some(mut origin) = Scene::of(&playback) else { return };
        origin.swap(self);
        let transport = Transport::default();
        self.viewer = Some(Viewer { playback, transport, is_asking: false, take_over: None, origin });
        self.sound(Voice::Ready);
    }

    pub(super) fn leave_viewer(&mut self) {
        if let Some(mut viewer) = self.viewer.take() {
            viewer.origin.swap(self);
            // A take-over cannot come back without its replay.
            self.dropped.take_if(|dropped| dropped.take_over.is_some());
        }
    }

    /// The viewer, unless its replay has been taken over.
    pub fn watching(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|viewer| viewer.take_over.is_none())
    }

    /// The scenery on screen.
    pub fn theme(&self) -> Theme {
        self.viewer.as_ref().map_or(self.picks.theme, |viewer| viewer.playback.replay().billing().theme)
    }

    /// Of the match on screen, or of the next one. Clash's stages are its themes.
    pub fn stage_name(&self) -> &str {
        match (self.mode, &self.viewer) {
            (Mode::Clash, _) => self.theme().name(),
            (Mode::Forge, Some(viewer)) => &viewer.playback.replay().billing().stage_name,
            (Mode::Forge, None) => self.forge.stage.name(),
        }
    }

    pub(super) fn use_viewer(&mut self, request: Request) {
        let Some(bout) = &self.bout else { return };
        let Some(viewer) = &mut self.viewer else {
            if let (Request::Watch, Some(replay)) = (request, &bout.replay) {
                self.watch(replay.clone());
            }
            return;
        };
        let (was_asking, transport) = (std::mem::take(&mut viewer.is_asking), &mut viewer.transport);
        let tick = transport.tick(bout);
        let is_at_end = tick >= viewer.playback.ticks();
        match request {
            Request::Back if viewer.take_over.is_some() => self.give_back(),
            Request::Back if !was_asking => self.leave_viewer(),
            Request::Back | Request::Watch => {}
            Request::PlayOrPause if is_at_end => transport.play_again(),
            Request::PlayOrPause => transport.is_playing ^= true,
            Request::NextSpeed => transport.next_speed(),
            Request::StepBack => transport.stop_at(tick.saturating_sub(1)),
            Request::StepForward => transport.stop_at(tick + 1),
            Request::Seek(tick) => transport.seek(tick),
            Request::Grip(is_gripped) => transport.is_gripped = is_gripped,
            Request::Share => {
                transport.is_playing = false;
                let item = Item::Replay(Box::new(viewer.playback.replay().clone()));
                self.apply(Command::Vault(vault::Request::Share(item)));
            }
            Request::OfferTakeOver | Request::TakeOver(_) if is_at_end => {
                self.notify("The match is over here. Go back a little to take over.".into());
            }
            Request::OfferTakeOver if self.mode == Mode::Forge => {
                (viewer.is_asking, transport.is_playing) = (!was_asking, false);
            }
            Request::OfferTakeOver => self.take_over(tick, None),
            Request::TakeOver(lone_player) => self.take_over(tick, lone_player),
        }
    }

    pub(super) fn advance_viewer(&mut self, seconds: f64) {
        let comfort = self.chosen_comfort();
        let (Some(viewer), Some(bout)) = (&mut self.viewer, &mut self.bout) else { return };
        bout.show.set_comfort(comfort);
        viewer.transport.advance(&viewer.playback, bout, seconds);
        self.cues.append(&mut bout.show.cues);
        bout.show.rumbles.clear();
    }

    /// Whether the match on screen is being held still.
    pub fn is_still(&self) -> bool {
        let is_held = |(viewer, bout): (&Viewer, _)| !viewer.transport.is_moving(bout);
        self.screen == Screen::Paused || self.watching().zip(self.bout.as_deref()).is_some_and(is_held)
    }
}
