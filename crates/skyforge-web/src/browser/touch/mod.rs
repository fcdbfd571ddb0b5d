//! The on-screen buttons, for any number of fingers.

mod button;
mod events;
mod taps;

use self::button::TouchButton;
pub use self::events::attach;
use super::dom::{El, el};
use super::ui::{Shown, side_class};
use crate::app::fingers::{Fingers, Target};
use crate::app::latch::Device;
use crate::app::scheme::Scheme;
use crate::app::taps::Taps;
use crate::app::{App, Screen};

pub struct Touch {
    /// Carries the scheme's name, so that the arena and the HUD can make room.
    page: El,
    /// Covers the screen in a fight, so that a stray touch lands on nothing else.
    root: El,
    buttons: Vec<TouchButton>,
    fingers: Fingers,
    taps: Taps<El>,
    /// Whether the latest press of a pointer was meant for the fight.
    is_stray: bool,
    /// The screen that the latest single click was on, with its depth, which tells one menu or form from another.
    clicked_screen: Option<(Screen, u32)>,
    scheme: Shown<Scheme>,
}

impl Touch {
    pub fn new(page: &El) -> Self {
        let root = el("div", "touch");
        page.append(&root);
        Self {
            page: page.clone(),
            root,
            buttons: Vec::new(),
            fingers: Fingers::default(),
            taps: Taps::new(),
            is_stray: false,
            clicked_screen: None,
            scheme: Shown::default(),
        }
    }

    /// Returns whether the arena's size may have changed.
    pub fn update(&mut self, app: &mut App) -> bool {
        let new_scheme = self.scheme.change(Scheme::of(app)).copied();
        if let Some(scheme) = new_scheme {
            self.build(scheme);
            self.let_go(app);
        }
        if let Some(bout) = &app.bout {
            self.buttons.iter_mut().for_each(|button| button.show_readiness(&bout.fight, app.comfort.misses_frames));
        }
        new_scheme.is_some()
    }

    fn build(&mut self, scheme: Scheme) {
        self.page.set_attr("data-touch", scheme.name());
        self.root.set_text("");
        self.buttons.clear();
        for pad in scheme.pads() {
            let buttons: Vec<_> = pad.controls.iter().map(|control| TouchButton::new(pad.side, control)).collect();
            let element = el("div", &side_class("pad", pad.side)).attr("data-corner", pad.corner);
            self.root.append(&element.children(buttons.iter().map(|button| &button.element)));
            self.buttons.extend(buttons);
        }
    }

    fn measure(&self) -> Vec<Target> {
        self.buttons.iter().map(TouchButton::measure).collect()
    }

    fn let_go(&mut self, app: &mut App) {
        self.fingers.lift_all();
        self.report(app);
    }

    /// Tells the app and the buttons what the fingers hold.
    fn report(&mut self, app: &mut App) {
        let inputs = self.fingers.inputs();
        self.buttons.iter_mut().for_each(|button| button.show_held(inputs));
        app.hold(Device::Touch, inputs);
    }
}
