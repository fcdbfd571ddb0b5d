//! The one cell that everything shares, and a frame.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use skyforge_core::PlayerId;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::audio::Audio;
use super::clip::{self, ClipJob};
use super::database::Database;
use super::governor::Governor;
use super::history::{self, TabHistory};
use super::keyboard::{self, Keyboard};
use super::renderer::Renderer;
use super::server::DesignRequest;
use super::storage::{BACKUP_REMINDER, DRAFT, GAUNTLET, LESSON, PARTY, SETTINGS, TYPING};
use super::touch::{self, Pointers};
use super::wake_lock::WakeLock;
use super::{effects, files, frame_loop, gamepad, host, links, packs, public_api};
use crate::app::{App, GAUNTLET_PARAMETER, PROMPT_PARAMETERS, Screen};
use crate::dom::{document, listen, window};
use crate::effect::Effect;
use crate::input::controls::Steer;
use crate::input::{ControlSet, Device};
use crate::page::Page;
use crate::play::clock::FrameClock;
use crate::screens::editor::LastDevice;

/// The events in which a browser lets sound start.
const GESTURES: [&str; 4] = ["keydown", "mousedown", "pointerup", "touchend"];

/// The page keeps its loading screen up until it hears this.
const READY_EVENT: &str = "skyforge:ready";

pub type Shared = Rc<RefCell<Game>>;

pub struct Game {
    pub app: App,
    pub page: Page,
    pub keyboard: Keyboard,
    pub pointers: Pointers,
    pub history: TabHistory,
    pub audio: Audio,
    pub design_request: Option<DesignRequest>,
    pub clip_job: Option<Rc<ClipJob>>,
    /// For work that finishes later.
    pub own_cell: Weak<RefCell<Self>>,
    renderer: Renderer,
    clock: FrameClock,
    governor: Governor,
    wake_lock: WakeLock,
}

pub fn start() {
    let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let mut app = App::new(entropy, public_api::seed());
    app.host = host::detect();
    app.load(&SETTINGS, &DRAFT, history::stored_mode());
    app.library.reminder.load(&BACKUP_REMINDER);
    app.library.lesson.load(&LESSON);
    app.load_party(&PARTY);
    app.load_gauntlet(&GAUNTLET);
    if history::is_reload() {
        app.menu.load_unforged(&TYPING);
    }
    let page = Page::new();
    let game = Rc::new_cyclic(|own_cell| {
        RefCell::new(Game {
            keyboard: Keyboard::default(),
            pointers: Pointers::default(),
            history: TabHistory::new(),
            audio: Audio::new(),
            design_request: None,
            clip_job: None,
            own_cell: own_cell.clone(),
            renderer: Renderer::new(&page.playfield),
            clock: FrameClock::default(),
            governor: Governor::new(),
            wake_lock: WakeLock::default(),
            app,
            page,
        })
    });
    spawn_local(async move {
        follow_address(&game).await;
        run(game);
    });
}

/// The first picture already has the fighters that the address asks for.
async fn follow_address(game: &Shared) {
    let prompts: Vec<String> = PROMPT_PARAMETERS.into_iter().filter_map(public_api::parameter).collect();
    packs::wait_for_words(game, &prompts).await;
    links::follow(&mut game.borrow_mut().app);
    game.borrow_mut().app.follow_address(public_api::parameter);
    public_api::parameter(GAUNTLET_PARAMETER).inspect(|value| game.borrow_mut().app.follow_gauntlet_link(value));
    packs::wait_for_pictures(game).await;
}

fn run(game: Shared) {
    keyboard::attach(&game);
    touch::attach(&game);
    history::attach(&game);
    files::attach(&game);
    public_api::expose(&game);
    watch_page(&game);
    watch_reduced_motion(&game);
    game.borrow_mut().present(0.0);
    let database = Database::attach(&game);
    frame_loop::run(move |timestamp_ms| {
        game.borrow_mut().frame(timestamp_ms);
        database.serve();
    });
    let _ = Event::new(READY_EVENT).map(|ready| window().dispatch_event(&ready));
}

fn watch_page(game: &Shared) {
    for gesture in GESTURES {
        on(game, gesture, |game, _: &Event| game.audio.wake());
    }
    // After the view has heard it, and within the gesture, which copying, sharing and full screen need.
    let clicked = Rc::clone(game);
    EventListener::new(&window(), "click", move |_| clicked.try_borrow_mut().map_or((), |mut game| game.obey(None)))
        .forget();
    on(game, "pointerdown", |game, _: &Event| {
        game.page.hide_focus();
        game.app.editor.last_device = LastDevice::Pointer;
    });
    on(game, "resize", |game, _: &Event| game.renderer.invalidate());
    on(game, "contextrestored", |game, _: &Event| game.renderer.invalidate());
    on(game, "storage", |game, _: &Event| {
        game.app.library.adopt_settings(&SETTINGS);
        game.app.load_party(&PARTY);
        game.app.load_gauntlet(&GAUNTLET);
        game.app.library.reminder.load(&BACKUP_REMINDER);
        game.app.library.lesson.load(&LESSON);
    });
    on(game, "online", |game, _: &Event| {
        game.app.packs.requests.retry_all();
        game.app.wake_account();
    });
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
            game.app.wake_account();
        }
    });
}

fn watch_reduced_motion(game: &Shared) {
    let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") else { return };
    let (game, watched) = (Rc::clone(game), query.clone());
    let follow = move || game.borrow_mut().app.host.prefers_reduced_motion = query.matches();
    follow();
    EventListener::new(&watched, "change", move |_| follow()).forget();
}

/// Handles every `kind` of event on the page, for as long as it lives.
pub fn on<E: wasm_bindgen::JsCast>(game: &Shared, kind: &'static str, handle: impl Fn(&mut Game, &E) + 'static) {
    let game = Rc::clone(game);
    // The game is only busy when it causes an event itself, as by moving the focus, and those are not input.
    let handler = move |event: &E| game.try_borrow_mut().map_or((), |mut game| handle(&mut game, event));
    listen(&window(), kind, handler).forget();
}

impl Game {
    /// Applies the commands that are waiting, as `sender`'s own if there is one, and carries out what they ask for.
    pub fn obey(&mut self, sender: Option<PlayerId>) {
        self.page.queue.drain().into_iter().for_each(|command| self.app.apply_from(sender, command));
        effects::perform(self);
    }

    /// Controls that are nobody's share Player 1's cursor.
    pub fn steer_with(&mut self, set: ControlSet, steer: Steer) {
        let holder = self.app.holder(set).unwrap_or(PlayerId::One);
        if !self.app.is_guests_way_out(set, steer) {
            self.steer_by(set.device, holder, steer);
        }
    }

    /// A key that is nobody's own works the screen for `player`.
    pub fn steer(&mut self, player: PlayerId, steer: Steer) {
        self.steer_by(Device::Keyboard, player, steer);
    }

    fn steer_by(&mut self, device: Device, player: PlayerId, steer: Steer) {
        match self.app.shortcut(steer) {
            Some(command) => self.page.queue.post(command),
            None => self.page.steer(&self.app, player, steer, device == Device::Pad),
        }
        self.obey(Some(player));
    }

    /// The players have gone to another window, where their releases cannot be heard.
    pub fn step_away(&mut self) {
        self.page.queue.post(Effect::Pause);
        self.obey(None);
        keyboard::release_all(self);
        touch::release_all(self);
    }

    fn frame(&mut self, timestamp_ms: f64) {
        let seconds = self.clock.advance(timestamp_ms);
        if self.app.stack.is_showing_play() {
            self.governor.count(seconds as f32);
        }
        self.obey(None);
        self.poll_pads(seconds as f32);
        if self.app.screen() == Screen::Gauntlet {
            self.app.host.today = host::today();
        }
        self.app.advance(seconds);
        self.app.save(&SETTINGS, &DRAFT);
        self.app.menu.save_unforged(&TYPING);
        self.app.library.party.save(&PARTY);
        self.app.library.gauntlet.save(&GAUNTLET);
        self.app.library.reminder.save(&BACKUP_REMINDER);
        self.app.library.lesson.save(&LESSON);
        self.history.update(&self.app, seconds as f32);
        self.present(seconds as f32);
        effects::perform(self);
        self.audio.follow_music(self.app.music(), self.app.library.settings.music_gain());
    }

    fn poll_pads(&mut self, seconds: f32) {
        for (place, steer) in PlayerId::ALL.into_iter().zip(self.app.read_pads(&gamepad::read(), seconds)) {
            if let Some(steer) = steer {
                // Some browsers count a pad's press as a gesture, and with pads alone there is no other.
                self.audio.wake();
                self.steer_with(ControlSet::pad(place), steer);
            }
        }
    }

    fn present(&mut self, seconds: f32) {
        let (rearranged, quality) = (self.page.make_room(&self.app), self.governor.quality());
        if rearranged.arena {
            self.renderer.invalidate();
        }
        if rearranged.touch_buttons {
            touch::release_all(self);
        }
        self.app.host.misses_frames = quality.is_lean;
        self.page.update(&self.app, seconds);
        self.renderer.fit(quality);
        self.app.host.has_small_screen = self.renderer.is_small();
        self.app.set_viewport(self.renderer.viewport);
        clip::follow(self);
        // The clip's screen hides the arena, and has a better use for the time.
        if self.clip_job.is_none() {
            self.renderer.draw(&self.app, self.page.is_between_screens(), seconds);
        }
        self.wake_lock.keep(self.app.stack.is_showing_play());
    }
}
