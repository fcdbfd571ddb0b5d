//! What the screens can ask for.

use skyforge_core::{Character, Side, Stage, Theme};

use super::controls::{Control, Steer};
use super::forge::{Dial, Site, Turn};
use super::settings::{Settings, Switch, TouchMode};
use super::training::Tool;
use super::workshop::Purpose;
use super::{App, Capture, Mode, Screen, editor, vault, viewer, workshop};
use crate::present::sound::Voice;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Opens a game's menu.
    Enter(Mode),
    ChooseFor(Side),
    Pick(Character),
    PickStage(Theme),
    PickLayout(Stage),
    Turn(Dial, Turn),
    Randomize,
    /// Starts a match with the current picks, from any screen, or starts a take-over again.
    Fight,
    /// Like `Fight`, for a key that may be pressed as the match ends.
    Restart,
    /// Goes on with the match that was just dropped.
    BringBack,
    Train,
    Use(Tool),
    NextStage,
    ChangeFighters,
    /// Does nothing unless a match is being played or watched.
    Pause,
    Resume,
    OpenSettings,
    OpenMoves,
    Workshop(workshop::Request),
    Vault(vault::Request),
    Editor(editor::Request),
    Viewer(viewer::Request),
    /// Goes back to the screen beneath.
    Close,
    Toggle(Switch),
    SetVolume(u8),
    SetTouch(TouchMode),
    Rebind(Control),
    ResetKeys,
    ResetSettings,
    RestoreSettings(Box<Settings>),
    SetUpPad(Side),
    SwapPads,
    ForgetPadMaps,
    CancelCapture,
    ReplaceSave,
    /// A screen wants a sound played.
    Sound(Voice),
}

impl Command {
    fn voice(&self) -> Option<Voice> {
        match self {
            Self::Workshop(request) => request.voice(),
            Self::Vault(request) => request.voice(),
            Self::Editor(request) => request.voice(),
            Self::Viewer(request) => request.voice(),
            Self::Fight | Self::Restart | Self::Train | Self::NextStage | Self::Pause => None,
            Self::ChooseFor(_) | Self::Use(_) | Self::SetVolume(_) => Some(Voice::MenuMove),
            Self::Randomize => Some(Voice::MenuShuffle),
            Self::ChangeFighters | Self::Close | Self::CancelCapture => Some(Voice::MenuBack),
            Self::Sound(voice) => Some(*voice),
            _ => Some(Voice::MenuSelect),
        }
    }
}

impl App {
    pub fn apply(&mut self, command: Command) {
        if !matches!(command, Command::Sound(_) | Command::Pause) {
            self.capture = None;
        }
        let voice = command.voice();
        match command {
            Command::Enter(mode) => self.enter(mode),
            Command::ChooseFor(side) => (self.choosing, self.tab_opener) = (side, Side::One),
            Command::Pick(character) => self.pick(self.choosing, character),
            Command::PickStage(theme) => self.picks.theme = theme,
            Command::PickLayout(stage) => self.pick_site(Site::BuiltIn(stage)),
            Command::Turn(dial, turn) => self.turn(dial, turn),
            Command::Randomize => self.randomize(),
            Command::Fight => self.fight_again(),
            Command::Restart => self.restart(),
            Command::BringBack => self.bring_back(),
            Command::Train => self.start_training(),
            Command::Use(tool) => self.crew.training.iter_mut().for_each(|training| training.apply(tool)),
            Command::NextStage => {
                self.next_stage();
                self.start_fight();
            }
            Command::ChangeFighters => self.open_menu(),
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::OpenSettings => self.open(Screen::Settings),
            Command::OpenMoves => self.open_moves(),
            Command::Workshop(request) => self.use_workshop(request),
            Command::Vault(request) => self.use_vault(request),
            Command::Editor(request) => self.use_editor(request),
            Command::Viewer(request) => self.use_viewer(request),
            Command::Close => self.close(),
            Command::Toggle(switch) => self.toggle(switch),
            Command::SetVolume(volume) => self.set_volume(volume),
            Command::SetTouch(mode) => self.settings.touch = mode,
            Command::Rebind(control) => self.capture = Some(Capture::Key(control)),
            Command::ResetKeys => self.reset_keys(),
            Command::ResetSettings => self.reset_settings(),
            Command::RestoreSettings(settings) => (self.settings, self.notice) = (*settings, None),
            Command::SetUpPad(side) => self.begin_pad_setup(side),
            Command::SwapPads => {
                self.pads.swap(0, 1);
                self.last_used.swap_pads();
            }
            Command::ForgetPadMaps => self.settings.pad_maps.clear(),
            Command::ReplaceSave => self.memory.may_replace = true,
            Command::CancelCapture | Command::Sound(_) => {}
        }
        if let Some(voice) = voice {
            self.sound(voice);
        }
    }

    /// Like [`App::apply`], for a command given with `side`'s own keys or pad. Each player chooses for themselves,
    /// unless they have opened the other's tab.
    pub fn apply_for(&mut self, side: Side, command: Command) {
        let side = if self.lone_player().is_some() { Side::One } else { side };
        let changes_fighter = matches!(command, Command::Pick(_) | Command::Turn(Dial::Weapon | Dial::Archetype, _));
        let takes_tab = changes_fighter || matches!(command, Command::ChooseFor(_));
        if changes_fighter && side != self.tab_opener {
            self.choosing = side;
        }
        self.apply(command);
        if takes_tab {
            self.tab_opener = side;
        }
    }

    /// What Escape and a pad's B, Start and Up do on this screen.
    pub fn shortcut(&self, steer: Steer) -> Option<Command> {
        match (self.screen, steer) {
            (_, Steer::Back | Steer::Start) if self.capture.is_some() => Some(Command::CancelCapture),
            (Screen::Fight, Steer::Back | Steer::Start) => Some(Command::Pause),
            (Screen::Fight, Steer::Up) if self.crew.training.is_some_and(|training| training.is_frozen) => {
                Some(Command::Use(Tool::Step))
            }
            (Screen::Paused, Steer::Back | Steer::Start) => Some(Command::Resume),
            (Screen::Replay, Steer::Back) => Some(viewer::Request::Back.into()),
            (Screen::Replay, Steer::Start) => Some(viewer::Request::PlayOrPause.into()),
            (Screen::Settings | Screen::Moves, Steer::Start) => Some(Command::Close),
            (_, Steer::Back) if !self.beneath.is_empty() => Some(Command::Close),
            (Screen::Menu, Steer::Back) if self.mode == Mode::Forge => Some(Command::Enter(Mode::Clash)),
            (Screen::Menu | Screen::Results, Steer::Start) => Some(Command::Fight),
            (Screen::Workshop, Steer::Start) => Some(Command::Workshop(workshop::Request::Take(Purpose::Fight))),
            (Screen::Results, Steer::Back) => Some(self.way_out().1),
            _ => None,
        }
    }

    /// The button that leaves a match for where it was started.
    pub fn way_out(&self) -> (&'static str, Command) {
        match self.viewer {
            Some(_) => ("Back to replay", viewer::Request::Back.into()),
            None if self.editor.is_testing() => ("Back to editor", Command::Editor(editor::Request::Open)),
            None => ("Change fighters", Command::ChangeFighters),
        }
    }

    /// Gives a key to the control that is waiting for one. Returns whether one was.
    pub fn offer_key(&mut self, code: &str) -> bool {
        let Some(Capture::Key(control)) = self.capture else { return false };
        let result = self.settings.keys.rebind(control, code, self.mode);
        if result.is_ok() {
            self.capture = None;
        }
        self.sound(if result.is_ok() { Voice::MenuSelect } else { Voice::MenuBack });
        self.notify(result.unwrap_or_else(|refusal| refusal));
        true
    }
}
