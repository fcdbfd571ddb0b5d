//! The page's elements: the overlays, and the view of whichever screen is open.

mod cursors;
mod mount;
mod queue;

use skyforge_art::sound::Voice;
use skyforge_core::PlayerId;

use self::cursors::Cursors;
use self::mount::{Mounted, mount};
pub use self::queue::CommandQueue;
use crate::app::{App, Screen};
use crate::dom::{El, body, el, focused};
use crate::effect::Effect;
use crate::input::controls::Steer;
use crate::library::settings::Switch;
use crate::mode::Mode;
use crate::overlays::hud::Hud;
use crate::overlays::notice::NoticeBar;
use crate::overlays::toolbar::{Place, Toolbar};
use crate::overlays::touch_buttons::TouchButtons;
use crate::screens::fight::FightAids;
use crate::widgets::wiring::Shown;
use crate::widgets::{item_picture, steering};

/// How long a screen stays in the page to fade out.
const LEAVING_SECONDS: f32 = 0.25;

pub struct Page {
    pub queue: CommandQueue,
    /// Holds the arena's canvas.
    pub playfield: El,
    pub touch_buttons: TouchButtons,
    root: El,
    hud: Hud,
    aids: FightAids,
    toolbar: Toolbar,
    notice: NoticeBar,
    cursors: Cursors,
    /// The root's classes that leave the arena its size, and those that may not.
    moods: Shown<[(&'static str, bool); 3]>,
    fittings: Shown<[(&'static str, bool); 3]>,
    screen: Shown<(Mode, Screen)>,
    view: Option<Box<dyn Mounted>>,
    leaving: Option<(El, f32)>,
}

/// What an update has changed that the platform must follow.
pub struct Rearranged {
    pub arena: bool,
    pub touch_buttons: bool,
}

impl Page {
    pub fn new() -> Self {
        let (queue, playfield, hud, touch_buttons) =
            (CommandQueue::default(), el("div", "playfield"), Hud::new(), TouchButtons::new());
        let (aids, toolbar, notice) =
            (FightAids::new(queue.wiring()), Toolbar::new(queue.wiring()), NoticeBar::new(queue.wiring()));
        let root = el("main", "game").children([
            &playfield,
            &hud.root,
            &aids.root,
            &toolbar.root,
            &notice.root,
            &touch_buttons.root,
        ]);
        body().append(&root);
        let (cursors, moods, fittings, screen) = Default::default();
        Self {
            queue,
            playfield,
            touch_buttons,
            root,
            hud,
            aids,
            toolbar,
            notice,
            cursors,
            moods,
            fittings,
            screen,
            view: None,
            leaving: None,
        }
    }

    /// Gives room to the touch buttons, training's tools, a replay's bar and the Forge's arena. That restyles the
    /// whole page, so it comes before a new screen is laid out.
    pub fn make_room(&mut self, app: &App) -> Rearranged {
        let is_training = app.stack.fight().is_some_and(|fight| fight.active.controllers.training.is_some());
        let (is_watching, is_open) = (app.stack.viewer().is_some(), app.seating().mode == Mode::Forge);
        let fittings =
            self.fittings.change([("training", is_training), ("watching", is_watching), ("open-sky", is_open)]);
        fittings.into_iter().flatten().for_each(|&(class, is_on)| self.root.set_class(class, is_on));
        let scheme = self.touch_buttons.update(&app.context());
        scheme.inspect(|scheme| self.root.set_attr("data-touch", scheme.name()));
        Rearranged { arena: fittings.is_some() || scheme.is_some(), touch_buttons: scheme.is_some() }
    }

    pub fn update(&mut self, app: &App, seconds: f32) {
        let (context, screen) = (&app.context(), app.screen());
        let offer = app.offer();
        let key = offer
            .as_ref()
            .filter(|offer| offer.1 == Effect::BringBack)
            .and_then(|_| context.hints.bring_back(screen == Screen::Fight));
        self.notice.update(app.notice.as_ref().map_or("", |notice| &notice.text), offer, key);
        if self.screen.change((context.mode(), screen)).is_some() {
            self.switch_view(app);
        }
        self.view.iter_mut().for_each(|view| view.update(app, seconds));
        item_picture::finish_next_still();
        self.hud.update(context.active.filter(|_| screen != Screen::Results), context, seconds);
        self.aids.update(app.stack.fight(), &context.hints);
        let offers_settings =
            ![Screen::Fight, Screen::Replay, Screen::Clip, Screen::Paused, Screen::Settings, Screen::Moves]
                .contains(&screen);
        self.toolbar.update(Place { is_fight: screen == Screen::Fight, offers_settings }, context);
        let moods = [
            ("calm", context.is_on(Switch::ReducedMotion)),
            ("guarded", app.devices.guard.is_up()),
            ("lean", app.host.misses_frames),
        ];
        self.moods.change(moods).into_iter().flatten().for_each(|&(class, is_on)| self.root.set_class(class, is_on));
        self.fade_out(seconds);
    }

    /// Moves the focus, or presses what has it. A pad then gives the focus back to a friend who is typing.
    pub fn steer(&mut self, app: &App, player: PlayerId, steer: Steer, is_by_pad: bool) {
        self.update(app, 0.0);
        self.root.set_class("steered", true);
        let Some(view) = &self.view else { return };
        let is_shared = app.screen() != Screen::Menu || app.seating().lone_player().is_some();
        let busy_field = self.cursors.busy_field().filter(|_| is_by_pad && !is_shared);
        let (own_home, is_unmoved) = (view.home_of(player), focused().as_ref() == Some(view.first_focus()));
        let home = own_home.unwrap_or(view.first_focus());
        // A focus that somebody has moved was the first person's until now.
        let finder = own_home.map_or(Some(player), |_| app.seating().people().next().filter(|_| !is_unmoved));
        let has_appeared = match busy_field {
            Some(_) => self.cursors.unpark(player, home),
            None => !is_shared && self.cursors.hand_to(player, home, finder),
        };
        self.root.set_attr("data-cursor", if is_shared { "" } else { self.cursors.holder_name() });
        let areas = [view.root(), &self.toolbar.root, &self.notice.root];
        // Its owner has yet to see where a new cursor is.
        let is_spent = has_appeared && (steer == Steer::Confirm || own_home.is_some());
        if !is_spent && steering::steer(steer, areas, view.first_focus()) {
            self.queue.post(Effect::from(Voice::MenuMove));
        }
        if let Some(field) = busy_field {
            self.cursors.park(player);
            field.focus();
        }
    }

    /// Whether the screen that was open before is still fading out.
    pub fn is_between_screens(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn note_typing(&mut self) {
        self.cursors.typed_in = focused();
    }

    /// A pointer is in use, so the focus ring can go.
    pub fn hide_focus(&mut self) {
        self.root.set_class("steered", false);
        self.release_cursor();
    }

    /// The player whose cursor on the menu moved last.
    pub fn last_mover(&self) -> Option<PlayerId> {
        self.cursors.last_mover
    }

    /// The player whose cursor on the menu the focus is.
    pub fn cursor_holder(&self) -> Option<PlayerId> {
        self.cursors.holder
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
        self.root.set_attr("data-screen", app.screen().name());
        self.root.set_attr("data-mode", app.seating().mode.name());
        self.view = mount(app, &self.queue);
        if let Some(view) = &self.view {
            self.root.append(view.root());
            view.first_focus().focus();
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
