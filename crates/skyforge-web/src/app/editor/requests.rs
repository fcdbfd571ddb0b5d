//! What can be asked of the editor, and the ways between it and the rest of the game.

use glam::Vec2;
use skyforge_core::{Blueprint, Item, Stage, Theme};

use super::{Attention, Brush, Gesture, Pointer, PointerChange, Zoom, fresh_stage};
use crate::app::vault::Request::{Keep, Share};
use crate::app::{App, Mode, Screen};
use crate::present::sound::Voice;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// On the work in progress, from any screen.
    Open,
    /// On a fresh stage.
    New,
    /// On a copy of a saved stage.
    Edit(Blueprint),
    Do(Action),
    Pointer(PointerChange, Pointer),
    /// Magnifies so many times about a place on the board, as a trackpad's pinch does.
    Magnify(Vec2, f32),
    Rename(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A pointer is here, and reaches things this far off.
    Point(Vec2, f32),
    Press,
    Release,
    /// Moves the cursor a step this way.
    Step(Vec2),
    /// A key's press and release in one: takes hold, lets go or places.
    Confirm,
    /// Puts back what is held, else puts the brush away, else leaves the board.
    Cancel,
    SelectNext,
    Arm(Brush),
    Delete,
    Undo,
    Redo,
    Snap,
    Mirror,
    Attend(Attention),
    /// Shows or hides the details.
    Details,
    SetTheme(Theme),
    StartFrom(Stage),
    Save,
    Share,
    /// Picks the stage on the board.
    Use,
    Test,
    /// Picks the stage on the menu's own tile, or opens the editor if it has none.
    UseOwn,
}

impl Request {
    pub(in crate::app) fn voice(&self) -> Option<Voice> {
        use Action::*;
        match self {
            Self::Pointer(PointerChange::Down, _) => Some(Voice::MenuMove),
            Self::Pointer(..)
            | Self::Magnify(..)
            | Self::Rename(_)
            | Self::Do(Point(..) | Step(_) | Attend(_) | Release | Test) => None,
            Self::Do(Press | Confirm | SelectNext) => Some(Voice::MenuMove),
            Self::Do(Cancel | Delete | Undo) => Some(Voice::MenuBack),
            _ => Some(Voice::MenuSelect),
        }
    }
}

impl App {
    pub(in crate::app) fn use_editor(&mut self, request: Request) {
        self.editor.revision += 1;
        match request {
            Request::Open => self.open_editor(),
            Request::New => self.edit(fresh_stage(self.picks.theme)),
            Request::Edit(stage) => self.edit(stage),
            Request::Rename(name) => self.editor.rename(&name),
            Request::Pointer(change, pointer) => self.editor.follow_pointer(change, pointer),
            Request::Magnify(place, times) => self.editor.zoom = self.editor.zoom.pinched(place, place, times),
            Request::Do(action) => self.act_in_editor(action),
        }
        if self.screen == Screen::Editor {
            self.picks.theme = self.editor.stage.theme();
        }
    }

    fn act_in_editor(&mut self, action: Action) {
        self.editor.act(action);
        let stage = self.editor.stage.clone();
        match action {
            Action::Save => self.use_vault(Keep(Item::Stage(stage))),
            Action::Share => self.use_vault(Share(Item::Stage(stage))),
            Action::Use => self.fight_on(stage),
            Action::Test if self.pick_own(stage) => {
                self.start_fight();
                self.editor.is_testing = true;
            }
            Action::UseOwn => match self.own_stage().cloned() {
                Some(own) => drop(self.pick_own(own)),
                None => self.open_editor(),
            },
            _ => {}
        }
    }

    /// Unsaved work in progress goes to the vault first, since Undo would not bring it back after a reload.
    fn edit(&mut self, stage: Blueprint) {
        let displaced = self.editor.draft().filter(|draft| **draft != stage).cloned().map(Item::Stage);
        if let Some(work) = displaced.filter(|work| !self.vault.holds(work)) {
            self.use_vault(Keep(work));
        }
        self.open_editor();
        self.editor.replace(stage);
    }

    fn open_editor(&mut self) {
        if self.bout.is_some() || self.mode != Mode::Forge {
            self.enter(Mode::Forge);
        }
        self.open(Screen::Editor);
        let editor = &mut self.editor;
        (editor.zoom, editor.gesture) = (Zoom::WHOLE, Gesture::None);
        if !editor.has_draft {
            editor.stage.set_theme(self.picks.theme);
        }
        (editor.attention, editor.is_testing, editor.flaw) = (Attention::Board, false, editor.stage.layout().err());
    }
}
