//! The screens, built as real elements over the canvas.

mod hud;
mod menu;
mod messages;
mod parts;
mod results;
mod toolbar;
mod wiring;

use self::hud::Hud;
use self::menu::Menu;
pub use self::parts::{icon, side_class};
use self::results::Results;
use self::toolbar::Toolbar;
pub use self::wiring::{Inbox, Shown};
use super::dom::{El, body, el, focused};
use crate::app::{App, Screen};

/// How long a screen stays in the page to fade out.
const LEAVING_SECONDS: f32 = 0.25;

/// A screen. It owns its listeners, which go when it does.
trait View {
    fn root(&self) -> &El;
    /// Called every frame; it writes to the page only what has changed.
    fn update(&mut self, app: &App, seconds: f32);
    /// Where the keyboard starts.
    fn first_focus(&self) -> Option<&El>;
}

pub struct Ui {
    pub root: El,
    /// Holds the arena's canvas.
    pub playfield: El,
    inbox: Inbox,
    hud: Hud,
    toolbar: Toolbar,
    screen: Shown<Screen>,
    view: Option<Box<dyn View>>,
    leaving: Option<(El, f32)>,
}

impl Ui {
    pub fn new(inbox: &Inbox) -> Self {
        let (playfield, hud, toolbar) = (el("div", "playfield"), Hud::new(), Toolbar::new(inbox));
        let root = el("main", "game").children([&playfield, &hud.root, &toolbar.root]);
        body().append(&root);
        Self {
            root,
            playfield,
            inbox: inbox.clone(),
            hud,
            toolbar,
            screen: Shown::default(),
            view: None,
            leaving: None,
        }
    }

    pub fn update(&mut self, app: &App, seconds: f32) {
        if self.screen.change(app.screen).is_some() {
            self.switch_view(app);
        }
        if let Some(view) = &mut self.view {
            view.update(app, seconds);
        }
        self.hud.update(app);
        self.toolbar.update(app);
        self.fade_out(seconds);
    }

    fn switch_view(&mut self, app: &App) {
        self.fade_out(LEAVING_SECONDS);
        if let Some(view) = self.view.take() {
            // Keys pressed while the focus is on something inert reach nobody.
            if let Some(focused) = focused() {
                let _ = focused.0.blur();
            }
            let root = view.root().clone().attr("inert", "").attr("aria-hidden", "true");
            root.set_class("leaving", true);
            self.leaving = Some((root, LEAVING_SECONDS));
        }
        self.root.set_attr("data-screen", app.screen.name());
        self.view = match (app.screen, &app.bout) {
            (Screen::Menu, _) => Some(Box::new(Menu::new(&self.inbox))),
            (Screen::Results, Some(bout)) => Results::new(&self.inbox, bout).map(|view| Box::new(view) as _),
            _ => None,
        };
        if let Some(view) = &self.view {
            self.root.append(view.root());
            view.first_focus().inspect(|element| element.focus());
        }
    }

    fn fade_out(&mut self, seconds: f32) {
        let gone = self.leaving.take_if(|(_, seconds_left)| {
            *seconds_left -= seconds;
            *seconds_left <= 0.0
        });
        if let Some((root, _)) = gone {
            root.remove();
        }
    }
}
