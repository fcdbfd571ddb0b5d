//! What can be asked of the editor.

use glam::Vec2;
use skyforge_art::sound::Voice;
use skyforge_core::{BuiltInLayout, Item, Stage, Theme};

use super::{Attention, Brush, Editor, Gesture, History, Pointer, PointerChange, Zoom, fresh_stage};
use crate::effect::{EditorStart, Effect, MatchKind, Route, ScreenCommand};
use crate::library::vault::{Edit, Seat, Step, Work};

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
    SaveCopy,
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
    /// A new stage gets `theme`.
    pub fn open(&mut self, start: EditorStart, theme: Theme) -> Vec<Effect> {
        if !self.has_draft {
            self.stage.set_theme(theme);
        }
        let other = match start {
            EditorStart::Draft => None,
            EditorStart::New => Some((fresh_stage(theme), Step::Started)),
            EditorStart::Stage(stage) => (self.draft() != Some(&stage)).then_some((stage, Step::Chosen)),
        };
        let work = other.map(|(stage, step)| {
            self.replace(stage);
            // What was on the board is in the vault. Undo must not turn this stage into that one.
            self.history = History::default();
            self.work(step)
        });
        (self.zoom, self.gesture, self.attention) = (Zoom::WHOLE, Gesture::None, Attention::Board);
        self.review();
        self.revision += 1;
        work.into_iter().chain([Effect::PickTheme(self.stage.theme())]).collect()
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        let edits = self.edits;
        self.revision += 1;
        match &command {
            &Command::Do(action) => self.act(action),
            &Command::Pointer(change, pointer) => self.follow_pointer(change, pointer),
            &Command::Magnify(place, times) => self.zoom = self.zoom.pinched(place, place, times),
            Command::Rename(name) => self.rename(name),
        }
        let work = match command {
            Command::Do(Action::StartFrom(_)) => Some(self.work(Step::Started)),
            // The store may have refused the latest edit, and have room by now.
            Command::Do(Action::Save | Action::SaveCopy) => {
                // Saving makes even an untouched stage the work in progress.
                self.saved.is_due |= !std::mem::replace(&mut self.has_draft, true);
                Some(self.work(Step::Edited))
            }
            _ => (self.edits != edits).then(|| self.work(Step::Edited)),
        };
        let stage = || self.stage.clone();
        let effect = match command {
            Command::Do(Action::Save) => Effect::Store(Edit::Save(Item::Stage(stage()))),
            Command::Do(Action::SaveCopy) => Effect::Store(Edit::SaveCopy(Item::Stage(stage()))),
            Command::Do(Action::Share) => Effect::Open(Route::Share(Item::Stage(stage()))),
            Command::Do(Action::Use) => Effect::FightOn(stage()),
            Command::Do(Action::Test) => Effect::StartMatch(MatchKind::StageTest(stage())),
            // The scenery behind the board is the picked theme's.
            _ => Effect::PickTheme(self.stage.theme()),
        };
        work.into_iter().chain([effect]).collect()
    }

    /// Shows what the stage's record has become, unless a piece is being held. Returns whether it has.
    pub fn take_on(&mut self, stage: Stage) -> bool {
        if !self.is_holding() {
            self.replace(stage);
            self.revision += 1;
        }
        !self.is_holding()
    }

    fn work(&self, step: Step) -> Effect {
        Effect::Store(Edit::Work(Work::new(Seat::Editor, Item::Stage(self.stage.clone()), step)))
    }
}
