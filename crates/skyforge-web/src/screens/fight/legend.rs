//! What the on-screen buttons' icons mean.

use crate::dom::{El, el};
use crate::input::Hints;
use crate::input::touch_scheme::Scheme;
use crate::widgets::parts::icon;

/// Empty unless the buttons are in use.
pub fn legend(hints: &Hints) -> El {
    let (list, pads) = (el("ul", "legend").attr("aria-label", "Touch buttons"), Scheme::of(hints).pads());
    for control in pads.iter().filter(|pad| pad.player == pads[0].player).flat_map(|pad| pad.controls) {
        list.append(&el("li", "").children([&icon(control.icon), &el("span", "").text(control.caption)]));
    }
    list
}
