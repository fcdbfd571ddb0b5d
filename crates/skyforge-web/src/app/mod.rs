//! The game around its screens, in plain Rust. It gives each command to its screen, and carries out the effects that
//! come back or leaves them for the browser.

mod absent_partner;
mod account;
mod address;
mod aftermath;
mod backup;
mod command;
mod devices;
mod dropped;
mod front_door;
mod gauntlet;
pub mod history;
mod joining;
mod lesson;
mod music;
mod navigation;
mod packs;
mod party;
mod prompts;
mod seats;
mod short_links;
mod stack;
mod storage;
mod sync;
#[cfg(test)]
mod tests;

use skyforge_art::camera::Viewport;
use skyforge_art::rng::Rng;
use skyforge_core::{PlayerId, Theme};

use self::absent_partner::Partner;
use self::address::Waiting;
pub use self::address::{PICK_PARAMETERS, PROMPT_PARAMETERS, SEED_PARAMETER};
pub use self::command::Command;
use self::dropped::Dropped;
pub use self::gauntlet::GAUNTLET_PARAMETER;
pub use self::stack::{Layer, Screen, Stack};
use crate::context::{Context, Host};
use crate::effect::{BrowserEffect, Effect};
use crate::input::{Devices, Hints, Seating};
use crate::library::Library;
use crate::library::settings::{SILENT_SWITCH_ADVICE, Switch};
use crate::library::vault::Step;
use crate::mode::Mode;
use crate::notice::Notice;
use crate::packs::Packs;
use crate::screens::editor::Editor;
use crate::screens::menu::Menu;
use crate::screens::workshop::Workshop;

pub struct App {
    pub menu: Menu,
    pub workshop: Workshop,
    pub editor: Editor,
    pub stack: Stack,
    pub library: Library,
    pub packs: Packs,
    pub devices: Devices,
    pub host: Host,
    pub notice: Option<Notice>,
    /// For the platform to carry out.
    pub browser_effects: Vec<BrowserEffect>,
    dropped: Dropped,
    partner: Partner,
    waiting: Waiting,
    has_warned_of_frame: bool,
    /// It has a short link in its text, whose code is being fetched.
    held_for_link: Option<Command>,
    synced_revisions: sync::Revisions,
    /// Who won Clash's latest match, and how many in a row that makes.
    clash_streak: (Option<PlayerId>, u32),
    seeds: Seeds,
}

/// Where each match gets its luck.
enum Seeds {
    Fixed(u64),
    Random(Rng),
}

impl Seeds {
    fn next(&mut self) -> u64 {
        match self {
            Self::Fixed(seed) => *seed,
            Self::Random(rng) => rng.seed(),
        }
    }
}

impl App {
    /// With a `fixed_seed`, every match gets the same luck.
    pub fn new(entropy: u64, fixed_seed: Option<u64>) -> Self {
        let (library, mut seeds) =
            (Library::default(), fixed_seed.map_or(Seeds::Random(Rng::new(entropy)), Seeds::Fixed));
        let packs = Packs::default();
        Self {
            menu: Menu::new(&library.picks, seeds.next()),
            workshop: Workshop::new(seeds.next(), packs.words.clone()),
            editor: Editor::default(),
            stack: Stack::default(),
            library,
            packs,
            devices: Devices::default(),
            host: Host::default(),
            notice: None,
            browser_effects: Vec::new(),
            dropped: Dropped::default(),
            partner: Partner::default(),
            waiting: Waiting::default(),
            has_warned_of_frame: false,
            held_for_link: None,
            synced_revisions: Default::default(),
            clash_streak: (None, 0),
            seeds,
        }
    }

    pub fn screen(&self) -> Screen {
        self.stack.screen()
    }

    /// Of the match on screen, or of the one that the menu would start.
    pub fn seating(&self) -> Seating {
        match (self.stack.fight(), self.stack.viewer()) {
            (Some(fight), _) => fight.seating(),
            (_, Some(viewer)) => Seating::new(viewer.active.mode(), []),
            _ => self.library.picks.seating(self.menu.mode),
        }
    }

    /// The camera follows at once, even in a match that is paused.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.host.viewport = viewport;
        let comfort = self.context().comfort();
        if let Some(active) = self.stack.active_match_mut() {
            active.runner.presentation.set_comfort(comfort);
        }
    }

    /// The scenery on screen.
    pub fn theme(&self) -> Theme {
        self.stack.active_match().map_or(self.library.picks.theme, |active| active.info.theme)
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            library: &self.library,
            hints: Hints { devices: &self.devices, settings: &self.library.settings.input, seating: self.seating() },
            host: &self.host,
            active: self.stack.active_match(),
            draft: self.editor.draft(),
        }
    }

    /// The label and effect of the notice's button.
    pub fn offer(&self) -> Option<(&'static str, Effect)> {
        let of_notice = self.notice.as_ref().and_then(|notice| notice.offer.clone());
        of_notice.or_else(|| self.dropped.is_offered().then_some(("Bring the match back", Effect::BringBack)))
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        self.apply_from(None, command.into());
    }

    /// `sender` is the player whose own keys or pad gave the command, if anyone's did.
    pub fn apply_from(&mut self, sender: Option<PlayerId>, command: Command) {
        let Some(command) = self.hold_for_short_link(command) else { return };
        self.forge_before(sender, &command);
        let sound = command.voice().map(Effect::from);
        self.change(|app| app.route(sender, command).into_iter().chain(sound).collect());
    }

    pub fn advance(&mut self, seconds: f64) {
        self.devices.guard.advance(seconds as f32);
        self.open_what_is_waiting();
        self.hear_from_vault();
        let (is_held, comfort) = (self.tend_packs(seconds as f32), self.context().comfort());
        self.change(|app| match app.stack.layers.last_mut() {
            Some(Layer::Fight(_) | Layer::Viewer(_)) if is_held => Vec::new(),
            Some(Layer::Fight(fight)) => fight.advance(seconds, &mut app.devices, comfort),
            Some(Layer::Viewer(viewer)) => viewer.advance(seconds, comfort),
            Some(Layer::Workshop) => app.workshop.advance(seconds, comfort),
            Some(Layer::Tournament(screen)) => screen.advance(seconds, &mut app.library, &app.packs),
            Some(Layer::Gauntlet(screen)) => {
                screen.advance(seconds, &mut app.library.gauntlet, app.host.today, &app.packs)
            }
            Some(Layer::Customise(screen)) => {
                screen.advance(seconds, comfort);
                Vec::new()
            }
            Some(Layer::Vault(screen)) => {
                screen.choose_first_tab(&app.library.vault);
                Vec::new()
            }
            Some(Layer::Account(screen)) => {
                screen.advance(seconds as f32, &mut app.library.account);
                Vec::new()
            }
            Some(_) => Vec::new(),
            None => {
                app.menu.advance(seconds);
                Vec::new()
            }
        });
        self.tend_lesson();
        self.tend_party();
        self.tend_account(seconds as f32);
        self.wait_for_partner(seconds as f32);
        self.notice.take_if(|notice| notice.age(seconds as f32));
        // The offer waits on the pause screen, which is a pad's way to it.
        self.dropped.age(if self.screen() == Screen::Paused { 0.0 } else { seconds as f32 });
    }

    /// Every change to the screens goes through here, so that none can forget its effects or the guard.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> Vec<Effect>) {
        let (before, party_before) = (self.screen(), self.party_scene());
        let effects = change(self);
        self.perform(effects);
        self.tend_gauntlet();
        self.menu.follow(&self.library.picks);
        self.tell_vault_of_picks(Step::Chosen);
        if self.screen() != before {
            self.devices.guard.change_screen(before == Screen::Fight);
            self.devices.latch.forget_presses();
        }
        self.guard_party(before, party_before);
        if self.screen() == Screen::Fight {
            self.devices.pads.do_without_missing();
            self.devices.claims.forget_absent(self.library.picks.seating(Mode::Forge));
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Open(route) => self.open(route),
                Effect::Close => self.close(),
                Effect::OpenMenu(mode) => self.open_menu(mode),
                Effect::StartMatch(kind) => self.start_match(kind),
                Effect::PlayAlone => self.play_alone(),
                Effect::Rematch => self.rematch(),
                Effect::Restart if self.stack.fight().is_some_and(|fight| fight.is_in_finale()) => {
                    self.note_press_in_fight()
                }
                Effect::Restart => self.rematch(),
                Effect::NextStage => self.next_stage(),
                Effect::Accept(offer) => self.accept(offer),
                Effect::Pause => self.pause(),
                Effect::SkipLesson => self.skip_lesson(),
                Effect::BringBack => self.bring_back(),
                Effect::TakeOver(take_over) => self.take_over(take_over),
                Effect::PickFighter(player, design) => self.pick_fighter(player, design),
                Effect::RemoveSeat(player) => self.remove_seat(player),
                Effect::RestoreSeats(removed, before) => self.restore_seats(removed, *before),
                Effect::UndoJoining(joining) => self.undo_joining(joining),
                Effect::Rework(design) => {
                    let effects = self.workshop.rework(design);
                    self.perform(effects);
                }
                Effect::FightOn(stage) => self.fight_on(stage),
                Effect::PickTheme(theme) => self.library.picks.theme = theme,
                Effect::Store(edit) => self.library.vault.edit(edit),
                Effect::KeepMatch { recording, is_ranked } => self.keep_match(recording, is_ranked),
                Effect::Import(import) => self.library.vault.import(import),
                Effect::BackUp(destination) => self.back_up(destination),
                Effect::SetPreferences(preferences) => self.library.set_preferences(*preferences),
                Effect::Toggle(switch) => self.toggle(switch),
                Effect::RestoreSettings(settings) => (self.library.settings, self.notice) = (*settings, None),
                Effect::LoadWords(names) => self.packs.await_words(names),
                Effect::Notify(text) => self.notify(text),
                Effect::NotifyWithUndo(text, undo) => self.notice = Some(Notice::offering(text.into(), "Undo", *undo)),
                Effect::Browser(BrowserEffect::Rumble { .. }) if !self.library.settings.rumble => {}
                Effect::Browser(effect) => self.browser_effects.push(effect),
            }
        }
    }

    fn toggle(&mut self, switch: Switch) {
        let is_on = !self.context().is_on(switch);
        self.library.settings.set(switch, is_on);
        // A page cannot read the silent switch, so this is said to a player who is asking for sound.
        if switch == Switch::Mute && !is_on && self.host.has_silent_switch {
            self.notify(SILENT_SWITCH_ADVICE);
        }
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text.into()));
    }
}
