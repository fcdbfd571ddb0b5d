//! Links that carry an item. It rides in the fragment, which no host sees.

use super::dom::window;
use crate::app::App;

pub fn link_to(code: &str) -> String {
    [address_before(&['?', '#']).as_str(), "#", code].concat()
}

/// A fragment that is taken is cleared, so that a reload does not undo the player's later choices.
pub fn follow(app: &mut App) {
    let fragment = window().location().hash().unwrap_or_default();
    let fragment = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    if app.follow_link(&fragment) {
        let address = address_before(&['#']);
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
    }
}

fn address_before(marks: &[char]) -> String {
    window().location().href().unwrap_or_default().chars().take_while(|letter| !marks.contains(letter)).collect()
}
