//! The screens, built as real elements over the canvas.

mod coach;
mod cursors;
mod editor;
mod field;
mod hud;
mod legend;
mod menu;
mod messages;
mod moves;
mod notice;
mod parts;
mod pause;
mod results;
mod settings;
mod steering;
mod toolbar;
mod training;
mod vault;
mod viewer;
mod wiring;
mod workshop;

use skyforge_core::Side;

use self::coach::Coach;
use self::cursors::Cursors;
use self::editor::EditorView;
use self::hud::Hud;
use self::menu::Menu;
use self::moves::MoveList;
use self::notice::NoticeBar;
pub use self::parts::{icon, side_class};
use self::pause::Pause;
use self::results::Results;
use self::settings::SettingsView;
use self::toolbar::Toolbar;
use self::viewer::ViewerBar;
pub use self::wiring::{Inbox, Shown};
use self::workshop::WorkshopView;
use super::dom::{El, body, el, focused};
use crate::app::controls::Steer;
use crate::app::settings::Switch;
use crate::app::{App, Command, Mode, Screen};
use crate::present::sound::Voice;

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
    coach: Coach,
    toolbar: Toolbar,
    notice: NoticeBar,
    cursors: Cursors,
    calm: Shown<bool>,
    guarded: Shown<bool>,
    /// Whether training's tools are in the page, and whether a replay's bar is.
    fittings: Shown<[bool; 2]>,
    /// With whether one of the vault's forms is over it.
    screen: Shown<(Mode, Screen, bool)>,
    view: Option<Box<dyn View>>,
    leaving: Option<(El, f32)>,
}

impl Ui {
    pub fn new(inbox: &Inbox) -> Self {
        let (playfield, hud, toolbar) = (el("div", "playfield"), Hud::new(), Toolbar::new(inbox));
        let (coach, notice) = (Coach::new(inbox), NoticeBar::new(inbox));
        let root = el("main", "game").children([&playfield, &hud.root, &coach.root, &toolbar.root, &notice.root]);
        body().append(&root);
        Self {
            root,
            playfield,
            inbox: inbox.clone(),
            hud,
            coach,
            toolbar,
            notice,
            cursors: Cursors::default(),
            calm: Shown::default(),
            guarded: Shown::default(),
            fittings: Shown::default(),
            screen: Shown::default(),
            view: None,
            leaving: None,
        }
    }

    pub fn update(&mut self, app: &App, seconds: f32) {
        self.notice.update(app);
        if self.screen.change((app.mode, app.screen, app.vault_form().is_some())).is_some() {
            self.switch_view(app);
        }
        if let Some(view) = &mut self.view {
            view.update(app, seconds);
        }
        self.hud.update(app, seconds);
        self.coach.update(app);
        self.toolbar.update(app);
        if let Some(&calm) = self.calm.change(app.is_on(Switch::ReducedMotion)) {
            self.root.set_class("calm", calm);
        }
        if let Some(&guarded) = self.guarded.change(app.guard.is_up()) {
            self.root.set_class("guarded", guarded);
        }
        self.fade_out(seconds);
    }

    /// Training's tools and a replay's bar take some of the arena's room. Returns whether its size may have changed.
    pub fn make_room(&mut self, app: &App) -> bool {
        let fittings = [app.crew.training.is_some(), app.watching().is_some()];
        let Some(&[training, watching]) = self.fittings.change(fittings) else { return false };
        self.root.set_class("training", training);
        self.root.set_class("watching", watching);
        true
    }

    /// Moves the focus, or presses what has it.
    pub fn steer(&mut self, app: &App, side: Side, steer: Steer) {
        self.update(app, 0.0);
        self.root.set_class("steered", true);
        let Some(view) = &self.view else { return };
        let is_shared = app.screen != Screen::Menu || app.lone_player().is_some();
        let has_appeared = !is_shared && self.cursors.hand_to(side, view.first_focus());
        self.root.set_attr("data-cursor", if is_shared { "" } else { self.cursors.holder_name() });
        // A cursor appears on Start fight, which its owner did not mean to press.
        if has_appeared && steer == Steer::Confirm {
            return;
        }
        if steering::steer(steer, [view.root(), &self.toolbar.root, &self.notice.root], view.first_focus()) {
            self.inbox.post(Command::Sound(Voice::MenuMove));
        }
    }

    /// A pointer is in use, so the focus ring can go.
    pub fn hide_focus(&mut self) {
        self.root.set_class("steered", false);
        self.release_cursor();
    }

    /// The player whose cursor on the menu moved last.
    pub fn last_mover(&self) -> Option<Side> {
        self.cursors.last_mover
    }

    /// The focus is being moved by something that is neither player's own.
    pub fn release_cursor(&mut self) {
        self.cursors.last_mover = None;
    }

    fn switch_view(&mut self, app: &App) {
        self.fade_out(LEAVING_SECONDS);
        self.cursors = Cursors::default();
        self.root.set_attr("data-cursor", "");
        // Keys pressed while the focus is on something inert reach nobody.
        if let Some(focused) = focused() {
            let _ = focused.0.blur();
        }
        if let Some(view) = self.view.take() {
            let root = view.root().clone().attr("inert", "").attr("aria-hidden", "true");
            root.set_class("leaving", true);
            self.leaving = Some((root, LEAVING_SECONDS));
        }
        self.root.set_attr("data-screen", app.screen.name());
        self.root.set_attr("data-mode", app.mode.name());
        self.view = match (app.screen, &app.bout) {
            (Screen::Menu, _) => Some(Box::new(Menu::new(&self.inbox, app.mode))),
            (Screen::Results, Some(bout)) => Results::new(&self.inbox, app, bout).map(|view| Box::new(view) as _),
            (Screen::Paused, _) => Some(Box::new(Pause::new(&self.inbox, app))),
            (Screen::Settings, _) => Some(Box::new(SettingsView::new(&self.inbox, app))),
            (Screen::Moves, _) => Some(Box::new(MoveList::new(&self.inbox, app))),
            (Screen::Editor, _) => Some(Box::new(EditorView::new(&self.inbox, app))),
            (Screen::Workshop, _) => Some(Box::new(WorkshopView::new(&self.inbox, app))),
            (Screen::Replay, _) => app.watching().map(|viewer| Box::new(ViewerBar::new(&self.inbox, viewer)) as _),
            (Screen::Vault | Screen::Share, _) => vault::view(&self.inbox, app),
            _ => None,
        };
        if let Some(view) = &self.view {
            self.root.append(view.root());
            // A player who pauses just after a restart has come for the match that it dropped.
            let offer = self
                .notice
                .button
                .as_ref()
                .filter(|_| app.screen == Screen::Paused && app.can_bring_back() && app.has_pad());
            offer.or(view.first_focus()).inspect(|element| element.focus());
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
