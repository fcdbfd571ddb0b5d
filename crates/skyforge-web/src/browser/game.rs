//! Joins the app to the page, and runs a frame.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Event, MediaQueryList};

use super::audio::Audio;
use super::dom::{document, listen, window};
use super::draw::Renderer;
use super::keyboard::{self, Keyboard};
use super::touch::{self, Touch};
use super::ui::{Inbox, Ui};
use super::{frame_loop, outside};
use crate::app::App;

/// The events in which a browser lets sound start.
const GESTURES: [&str; 4] = ["keydown", "mousedown", "pointerup", "touchend"];

/// The one cell that listeners and the frame loop share.
pub type Shared = Rc<RefCell<Game>>;

pub struct Game {
    pub app: App,
    pub inbox: Inbox,
    pub keyboard: Keyboard,
    pub touch: Touch,
    ui: Ui,
    renderer: Renderer,
    audio: Audio,
    reduced_motion: Option<MediaQueryList>,
}

pub fn start() {
    let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let (app, inbox) = (App::new(entropy, outside::seed()), Inbox::default());
    let ui = Ui::new(&inbox);
    let game = Rc::new(RefCell::new(Game {
        renderer: Renderer::new(&ui.playfield),
        touch: Touch::new(&ui.root),
        keyboard: Keyboard::default(),
        audio: Audio::new(),
        reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
        app,
        inbox,
        ui,
    }));
    keyboard::attach(&game);
    touch::attach(&game);
    outside::expose(&game);
    for gesture in GESTURES {
        on(&game, gesture, |game, _: &Event| game.audio.wake());
    }
    on(&game, "resize", |game, _: &Event| game.renderer.invalidate());
    on(&game, "contextrestored", |game, _: &Event| game.renderer.invalidate());
    on(&game, "visibilitychange", |game, _: &Event| {
        if document().hidden() {
            game.audio.sleep()
        }
    });
    game.borrow_mut().present(0.0);
    frame_loop::run(move |timestamp_ms| game.borrow_mut().frame(timestamp_ms));
}

/// Handles every `kind` of event on the page, for as long as it lives.
pub fn on<E: wasm_bindgen::JsCast>(game: &Shared, kind: &'static str, handle: impl Fn(&mut Game, &E) + 'static) {
    let game = Rc::clone(game);
    // The game is only busy when a frame itself causes an event, as by moving the focus, and those are not input.
    let handler = move |event: &E| game.try_borrow_mut().map_or((), |mut game| handle(&mut game, event));
    listen(&window(), kind, handler).forget();
}

impl Game {
    fn frame(&mut self, timestamp_ms: f64) {
        for command in self.inbox.drain() {
            self.app.apply(command);
        }
        self.app.comfort.reduced_motion = self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        let seconds = self.app.frame(timestamp_ms);
        self.present(seconds);
    }

    fn present(&mut self, seconds: f32) {
        self.ui.update(&self.app, seconds);
        self.touch.update(&self.app);
        self.renderer.draw(&self.app, seconds);
        if !self.app.cues.is_empty() {
            self.audio.set_volume(if self.app.settings.muted { 0.0 } else { 1.0 });
            self.app.cues.drain(..).for_each(|cue| self.audio.play(cue));
        }
    }
}
