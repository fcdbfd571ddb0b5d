//! Joins the app to the page, and runs a frame.

use std::cell::RefCell;
use std::rc::Rc;

use skyforge_core::Side;
use web_sys::{Event, MediaQueryList};

use super::audio::{self, Audio};
use super::database::Database;
use super::dom::{document, listen, window};
use super::draw::Renderer;
use super::history::{self, TabHistory};
use super::keyboard::{self, Keyboard};
use super::storage::{DraftStore, LocalStore};
use super::touch::{self, Touch};
use super::ui::{Inbox, Ui};
use super::wake_lock::WakeLock;
use super::{files, frame_loop, gamepad, links, outside};
use crate::app::controls::Steer;
use crate::app::editor::Hand;
use crate::app::governor::Governor;
use crate::app::{App, Command};

/// The events in which a browser lets sound start.
const GESTURES: [&str; 4] = ["keydown", "mousedown", "pointerup", "touchend"];

/// The one cell that listeners and the frame loop share.
pub type Shared = Rc<RefCell<Game>>;

pub struct Game {
    pub app: App,
    pub inbox: Inbox,
    pub keyboard: Keyboard,
    pub touch: Touch,
    pub history: TabHistory,
    pub ui: Ui,
    renderer: Renderer,
    governor: Governor,
    audio: Audio,
    wake_lock: WakeLock,
    reduced_motion: Option<MediaQueryList>,
}

pub fn start() {
    let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let (mut app, inbox) = (App::new(entropy, outside::seed()), Inbox::default());
    app.load(&LocalStore);
    app.editor.load(&DraftStore);
    app.has_silent_switch = audio::has_silent_switch();
    let history = TabHistory::restore(&mut app);
    links::follow(&mut app);
    app.follow_address(outside::parameter);
    let ui = Ui::new(&inbox);
    let game = Rc::new(RefCell::new(Game {
        renderer: Renderer::new(&ui.playfield),
        governor: Governor::new(),
        touch: Touch::new(&ui.root),
        keyboard: Keyboard::default(),
        audio: Audio::new(),
        wake_lock: WakeLock::default(),
        reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
        app,
        inbox,
        history,
        ui,
    }));
    keyboard::attach(&game);
    touch::attach(&game);
    history::attach(&game);
    outside::expose(&game);
    files::accept_drops(&game);
    watch_page(&game);
    game.borrow_mut().present(0.0);
    let database = Database::attach(&game);
    frame_loop::run(move |timestamp_ms| {
        game.borrow_mut().frame(timestamp_ms);
        database.serve();
    });
}

fn watch_page(game: &Shared) {
    for gesture in GESTURES {
        on(game, gesture, |game, _: &Event| game.audio.wake());
    }
    on(game, "pointerdown", |game, _: &Event| {
        game.ui.hide_focus();
        game.app.editor.hand = Hand::Pointer;
    });
    on(game, "resize", |game, _: &Event| game.renderer.invalidate());
    on(game, "contextrestored", |game, _: &Event| game.renderer.invalidate());
    on(game, "storage", |game, _: &Event| game.app.adopt(&LocalStore));
    on(game, "hashchange", |game, _: &Event| links::follow(&mut game.app));
    on(game, "blur", |game, event: &Event| {
        // An element losing the focus is heard here too.
        if event.target().is_some_and(|target| target == window().into()) {
            game.step_away();
        }
    });
    on(game, "visibilitychange", |game, _: &Event| {
        if document().hidden() {
            game.step_away();
            game.audio.sleep();
        } else {
            game.audio.resume();
        }
    });
}

/// Handles every `kind` of event on the page, for as long as it lives.
pub fn on<E: wasm_bindgen::JsCast>(game: &Shared, kind: &'static str, handle: impl Fn(&mut Game, &E) + 'static) {
    let game = Rc::clone(game);
    // The game is only busy when a frame itself causes an event, as by moving the focus, and those are not input.
    let handler = move |event: &E| game.try_borrow_mut().map_or((), |mut game| handle(&mut game, event));
    listen(&window(), kind, handler).forget();
}

impl Game {
    /// Applies the commands that screens have posted.
    pub fn obey_inbox(&mut self) {
        self.inbox.drain().into_iter().for_each(|command| self.app.apply(command));
    }

    /// A key or pad of `side`'s works the screen.
    pub fn steer(&mut self, side: Side, steer: Steer) {
        match self.app.editor_shortcut(steer).or(self.app.shortcut(steer)) {
            Some(command) => self.inbox.post(command),
            None => self.ui.steer(&self.app, side, steer),
        }
        self.inbox.drain().into_iter().for_each(|command| self.app.apply_for(side, command));
    }

    /// The players have gone to another window, where their key releases cannot be heard.
    pub fn step_away(&mut self) {
        self.obey_inbox();
        self.app.apply(Command::Pause);
        keyboard::release_all(self);
    }

    fn frame(&mut self, timestamp_ms: f64) {
        let seconds = self.app.time_frame(timestamp_ms);
        if self.app.is_showing_play() {
            self.governor.count(seconds as f32);
        }
        self.obey_inbox();
        self.poll_pads(seconds as f32);
        self.app.comfort.reduced_motion = self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        self.app.open_link_when_free();
        self.app.tend_stage();
        self.app.advance(seconds);
        self.app.save(&LocalStore);
        self.app.editor.save(&DraftStore);
        self.history.update(&self.app, seconds as f32);
        self.present(seconds as f32);
    }

    fn poll_pads(&mut self, seconds: f32) {
        let steers = self.app.read_pads(&gamepad::read(), seconds);
        for side in Side::BOTH {
            if let Some(steer) = steers[side] {
                // Some browsers count a pad's press as a gesture, and with pads alone there is no other.
                self.audio.wake();
                self.steer(side, steer);
            }
        }
    }

    fn present(&mut self, seconds: f32) {
        // These restyle the whole page, so they come before a new screen has it laid out.
        if self.ui.make_room(&self.app) | self.touch.update(&mut self.app) {
            self.renderer.invalidate();
        }
        self.ui.update(&self.app, seconds);
        let quality = self.governor.quality();
        if std::mem::replace(&mut self.app.comfort.misses_frames, quality.is_lean) != quality.is_lean {
            self.ui.root.set_class("lean", quality.is_lean);
        }
        self.renderer.draw(&self.app, quality, seconds);
        self.app.comfort.small_screen = self.renderer.is_small();
        self.wake_lock.keep(self.app.is_showing_play());
        for rumble in std::mem::take(&mut self.app.rumbles) {
            self.app.pad(rumble.side).inspect(|pad| gamepad::rumble(pad.index, rumble.strength));
        }
        if !self.app.cues.is_empty() {
            self.audio.set_volume(self.app.settings.gain());
            self.app.cues.drain(..).for_each(|cue| self.audio.play(cue));
        }
    }
}
