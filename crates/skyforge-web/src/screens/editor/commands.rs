//! What can be asked of the editor.

use glam::Vec2;
use skyforge_art::sound::Voice;
use skyforge_core::{BuiltInLayout, Item, Theme};

use super::{Attention, Brush, Editor, Gesture, Pointer, PointerChange, Zoom, fresh_stage};
use crate::effect::{EditorStart, Effect, MatchKind, Route, ScreenCommand};
use crate::library::Library;
use crate::library::vault::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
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
    StartFrom(BuiltInLayout),
    Save,
    Share,
    /// Picks the stage on the board.
    Use,
    Test,
}

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        use Action::*;
        match self {
            Self::Pointer(PointerChange::Down, _) | Self::Do(Press | Confirm | SelectNext) => Some(Voice::MenuMove),
            Self::Pointer(..) | Self::Magnify(..) | Self::Rename(_) => None,
            Self::Do(Point(..) | Step(_) | Attend(_) | Release | Test) => None,
            Self::Do(Cancel | Delete | Undo) => Some(Voice::MenuBack),
            Self::Do(_) => Some(Voice::MenuSelect),
        }
    }
}

impl Editor {
    pub fn open(&mut self, start: EditorStart, library: &Library) -> Vec<Effect> {
        let mut effects = Vec::new();
        if !self.has_draft {
            self.stage.set_theme(library.picks.theme);
        }
        let stage = match start {
            EditorStart::Draft => None,
            EditorStart::New => Some(fresh_stage(library.picks.theme)),
            EditorStart::Copy(stage) => Some(stage),
        };
        if let Some(stage) = stage {
            // Unsaved work goes to the vault first, since Undo would not bring it back after a reload.
            let displaced = self.draft().filter(|draft| **draft != stage).cloned().map(Item::Stage);
            effects.extend(
                displaced.filter(|work| !library.vault.holds(work)).map(|work| Effect::Store(Edit::Keep(work))),
            );
            self.replace(stage);
        }
        (self.zoom, self.gesture, self.attention) = (Zoom::WHOLE, Gesture::None, Attention::Board);
        (self.flaw, self.revision) = (self.stage.layout().err(), self.revision + 1);
        effects.push(Effect::PickTheme(self.stage.theme()));
        effects
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        self.revision += 1;
        match &command {
            &Command::Do(action) => self.act(action),
            &Command::Pointer(change, pointer) => self.follow_pointer(change, pointer),
            &Command::Magnify(place, times) => self.zoom = self.zoom.pinched(place, place, times),
            Command::Rename(name) => self.rename(name),
        }
        let stage = || self.stage.clone();
        vec![match command {
            Command::Do(Action::Save) => Effect::Store(Edit::Keep(Item::Stage(stage()))),
            Command::Do(Action::Share) => Effect::Open(Route::Share(Item::Stage(stage()))),
            Command::Do(Action::Use) => Effect::FightOn(stage()),
            Command::Do(Action::Test) => Effect::StartMatch(MatchKind::StageTest(stage())),
            // The scenery behind the board is the picked theme's.
            _ => Effect::PickTheme(self.stage.theme()),
        }]
    }
}
