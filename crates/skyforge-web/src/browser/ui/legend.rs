//! What the on-screen buttons' icons mean.

use super::parts::icon;
use crate::app::App;
use crate::app::scheme::Scheme;
use crate::browser::dom::{El, el};

/// Empty unless the buttons are in use.
pub fn legend(app: &App) -> El {
    let (list, pads) = (el("ul", "legend").attr("aria-label", "Touch buttons"), Scheme::of(app).pads());
    for control in pads.iter().filter(|pad| pad.side == pads[0].side).flat_map(|pad| pad.controls) {
        list.append(&el("li", "").children([&icon(control.icon), &el("span", "").text(control.caption)]));
    }
    list
}
