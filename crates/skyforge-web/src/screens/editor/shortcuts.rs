//! What keys and pad buttons do in the editor.

use glam::Vec2;
use skyforge_core::Input;

use super::{Action, Attention, Brush, Editor};
use crate::input::controls::Steer;
/// The device last used, which the hints are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastDevice {
    Pointer,
    Keys,
    Pad,
}

/// `key` is as it is printed and `code` where it is. `is_command` is whether Ctrl or Cmd is held.
pub fn key_shortcut(key: &str, code: &str, is_command: bool, is_shifted: bool) -> Option<Action> {
    // A keyboard for another script has the Latin letters of a US one printed beside its own.
    let is_latin = key.is_ascii() && !["Dead", "Process", "Unidentified"].contains(&key);
    let name = code.strip_prefix("Key").filter(|_| !is_latin).unwrap_or(key);
    Some(match (name.to_ascii_lowercase().as_str(), is_command) {
        ("z", true) if !is_shifted => Action::Undo,
        ("y" | "z", true) => Action::Redo,
        ("delete" | "backspace", false) => Action::Delete,
        ("p", false) => Action::Arm(Brush::Platform),
        ("b", false) => Action::Arm(Brush::Block),
        ("e", false) => Action::SelectNext,
        ("t", false) => Action::Test,
        _ => return None,
    })
}

/// For the buttons that menus have no use for.
pub fn pad_shortcut(pressed: Input) -> Option<Action> {
    let meanings = [(Input::LIGHT, Action::Delete), (Input::HEAVY, Action::SelectNext), (Input::DEFEND, Action::Undo)];
    meanings.iter().find(|meaning| pressed.holds(meaning.0)).map(|meaning| meaning.1)
}

impl Editor {
    /// What a steer does here, if not what it does on any screen.
    pub fn steer(&self, steer: Steer) -> Option<Action> {
        match (self.attention, steer) {
            (_, Steer::Start) => Some(Action::Test),
            (Attention::Details, Steer::Back) => Some(Action::Details),
            (Attention::Board, Steer::Back) => Some(Action::Cancel),
            (Attention::Board, _) => {
                Some(steer.direction().map_or(Action::Confirm, |(x, y)| Action::Step(Vec2::new(x as f32, y as f32))))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_goes_by_its_latin_letter_or_else_by_its_place() {
        for (key, code) in
            [("z", "KeyZ"), ("z", "KeyY"), ("я", "KeyZ"), ("ㅋ", "KeyZ"), ("ئ", "KeyZ"), ("Process", "KeyZ")]
        {
            assert_eq!(key_shortcut(key, code, true, false), Some(Action::Undo), "{key}");
        }
        assert_eq!(key_shortcut("w", "KeyZ", true, false), None);
        assert_eq!(key_shortcut("π", "KeyP", false, false), Some(Action::Arm(Brush::Platform)));
    }
}
