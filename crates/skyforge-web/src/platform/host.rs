//! Finding out what the device, the browser and the site can do.

use super::designer;
use crate::context::Host;
use crate::dom::{document, has, window};

pub fn detect() -> Host {
    let (location, navigator) = (window().location().href().unwrap_or_default(), window().navigator());
    Host {
        address: location.split(['?', '#']).next().unwrap_or_default().into(),
        has_designer: designer::address().is_some(),
        has_share_sheet: has(&navigator, "share"),
        has_fullscreen: has(&document(), "fullscreenEnabled"),
        has_silent_switch: navigator.user_agent().is_ok_and(|agent| agent.contains("iPhone")),
        ..Host::default()
    }
}
