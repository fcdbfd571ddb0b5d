//! Links that carry an item in their fragment.

use crate::app::App;
use crate::dom::window;

/// A fragment that is taken is cleared, so that a reload does not undo the player's later choices.
pub fn follow(app: &mut App) {
    let link = window().location().href().unwrap_or_default();
    let Some((address, fragment)) = link.split_once('#') else { return };
    if app.follow_link(fragment) {
        let _ =
            window().history().and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(address)));
    }
}
