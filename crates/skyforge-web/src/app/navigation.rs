//! The effects that open and close screens, and start and drop matches.

use std::rc::Rc;

use skyforge_art::sound::Voice;
use skyforge_core::{Design, Match, PlayerId, Stage};

use super::{App, Layer, Screen};
use crate::effect::{EditorStart, Effect, MatchKind, Route, TakeOver};
use crate::library::vault::Step;
use crate::mode::Mode;
use crate::play::lesson::{Lesson, Sequel};
use crate::play::training::Training;
use crate::play::{ActiveMatch, Controller};
use crate::screens::account::AccountScreen;
use crate::screens::clip::Clip;
use crate::screens::customise::{Customiser, Naming};
use crate::screens::fight::{Fight, Origin};
use crate::screens::moves::MoveList;
use crate::screens::rename::RenameForm;
use crate::screens::share::Share;
use crate::screens::vault::VaultScreen;
use crate::screens::viewer::Viewer;

impl App {
    pub(super) fn open(&mut self, route: Route) {
        let mut effects = Vec::new();
        let layer = match route {
            Route::Settings => Layer::Settings(Default::default()),
            Route::Moves if self.stack.fight().is_none() => Layer::Moves(MoveList { player: self.menu.choosing }),
            Route::Moves => Layer::Moves(MoveList { player: self.seating().lone_player().unwrap_or(PlayerId::One) }),
            Route::Workshop(player) => {
                self.menu.choosing = player.unwrap_or(self.menu.choosing);
                effects = self.workshop.open(self.menu.choosing, &self.library);
                effects.extend(self.hand_words_to_workshop());
                Layer::Workshop
            }
            Route::Customise => {
                let Some(design) = self.workshop.design_under_own_name() else { return };
                let (workshop, words) = (&self.workshop, self.packs.words.clone());
                let typed = workshop.design().filter(|_| workshop.handwork().has_name()).map(|it| it.name().into());
                let naming = Naming::new(&design, workshop.subject_of_prompt(), typed);
                let screen = Customiser::new(design, naming, workshop.player, self.host.has_small_screen, words);
                effects.extend(screen.ask_for_words());
                Layer::Customise(Box::new(screen))
            }
            Route::Vault => {
                self.remind_of_backup("");
                self.library.account.sync.hurry();
                Layer::Vault(VaultScreen::new(self.menu.mode, &self.library.vault))
            }
            Route::Tournament => self.tournament_layer(),
            Route::Clip(replay, moment) => Layer::Clip(Box::new(Clip::new(replay, moment))),
            Route::Gauntlet => self.gauntlet_layer(),
            Route::Import => Layer::Import(Default::default()),
            Route::Account(join_code) => {
                self.wake_account();
                Layer::Account(Box::new(AccountScreen::new(join_code, &self.host.address)))
            }
            Route::Rename(id) => {
                let Some(form) = RenameForm::new(id, &self.library.vault) else { return };
                Layer::Rename(Box::new(form))
            }
            Route::Share(item) => {
                let viewer = self.stack.viewer().filter(|_| self.screen() == Screen::Replay);
                let share = Share::new(item, &self.host.address, viewer.map(|it| it.active.runner.fight.tick()));
                self.browser_effects.extend(share.ask_for_qr_code());
                Layer::Share(Box::new(share))
            }
            Route::Editor(start) => {
                self.enter_forge();
                effects = self.editor.open(start, self.library.picks.theme);
                Layer::Editor
            }
            Route::LinkedViewer(replay, moment) => return self.watch_from(replay, moment),
            Route::Viewer(replay) => {
                effects.push(Voice::Ready.into());
                Layer::Viewer(Box::new(Viewer::new(*replay)))
            }
        };
        self.push(layer);
        self.perform(effects);
    }

    pub(super) fn push(&mut self, layer: Layer) {
        // Two clicks may come within one frame.
        if layer.screen() != self.screen() {
            self.interrupt();
            self.stack.layers.push(layer);
        }
    }

    pub(super) fn close(&mut self) {
        self.pop_layer();
        // The Forge's menu has somebody else's match again, so a lone player goes back to where they began.
        if self.screen() == Screen::Menu && self.library.picks.end_lone_duel() {
            self.menu.open(Mode::Clash, &self.library.picks);
        }
    }

    fn pop_layer(&mut self) {
        match self.stack.layers.pop() {
            Some(Layer::Fight(fight)) => {
                if fight.origin == Origin::Menu {
                    self.menu.open(self.menu.mode, &self.library.picks);
                    self.see_off(&fight);
                }
                self.dropped.keep(fight, &self.library.picks);
            }
            Some(Layer::Viewer(_)) => self.dropped.forget_take_over(),
            Some(Layer::Workshop) => {
                let effects = self.workshop.close();
                self.perform(effects);
            }
            Some(Layer::Customise(_)) => {
                let effects = self.workshop.read_prompt();
                self.perform(effects);
            }
            _ => {}
        }
    }

    pub(super) fn close_down_to(&mut self, screen: Screen) {
        while ![screen, Screen::Menu].contains(&self.screen()) {
            self.close();
        }
    }

    pub(super) fn open_menu(&mut self, mode: Mode) {
        self.close_down_to(Screen::Menu);
        self.menu.open(mode, &self.library.picks);
    }

    /// Changes the menu beneath the open screens, which may have been reached from Clash's.
    fn enter_forge(&mut self) {
        if self.menu.mode != Mode::Forge {
            self.menu.open(Mode::Forge, &self.library.picks);
        }
    }

    pub(super) fn pick_fighter(&mut self, player: PlayerId, design: Design) {
        self.enter_forge();
        self.notice.take_if(|notice| matches!(notice.offer, Some((_, Effect::PickFighter(..)))));
        (self.library.picks.forge.designs[player], self.menu.choosing) = (Rc::new(design), player);
    }

    pub(super) fn fight_on(&mut self, stage: Stage) {
        let news = format!("The next fight is on “{}”.", stage.name());
        match self.library.picks.pick_custom_stage(stage.clone()) {
            Ok(()) => {
                self.open_menu(Mode::Forge);
                self.notify(news);
            }
            Err(complaint) => {
                self.open(Route::Editor(EditorStart::Stage(stage)));
                self.notify(complaint);
            }
        }
    }

    /// Stops the match on top, and returns whether that has paused a fight.
    fn interrupt(&mut self) -> bool {
        match self.stack.layers.last_mut() {
            Some(Layer::Fight(fight)) => return fight.interrupt(),
            Some(Layer::Viewer(viewer)) => viewer.pause(),
            _ => {}
        }
        false
    }

    pub(super) fn pause(&mut self) {
        if self.interrupt() {
            self.perform(vec![Voice::Pause.into()]);
        }
    }

    pub(super) fn start_match(&mut self, kind: MatchKind) {
        if self.is_at_front_door() && self.menu.front_door.is_showing {
            return self.play_alone();
        }
        // Words that the cards are waiting for belong to the picks that a lone duel has set aside.
        if self.library.picks.set_aside.is_none() && self.postpone_for_words(&kind) {
            return;
        }
        match kind {
            MatchKind::Solo if let Some(steps_done) = self.lesson_due() => {
                self.start_warm_up(steps_done, Sequel::Fight)
            }
            MatchKind::Versus | MatchKind::Solo => self.start_picked(Origin::Menu, None),
            MatchKind::Lesson if self.screen() == Screen::Gauntlet => self.start_warm_up(0, Sequel::Gauntlet),
            MatchKind::Lesson => self.start_warm_up(0, Sequel::Training),
            MatchKind::Training => {
                let seating = self.library.picks.for_training().seating(Mode::Forge);
                let trainee = seating.lone_player().unwrap_or(PlayerId::One);
                self.start_picked(Origin::Menu, Some(Training::new(trainee)));
            }
            MatchKind::Tournament => self.start_party_match(),
            MatchKind::Gauntlet(kind) => self.start_round(kind),
            MatchKind::StageTest(stage) => match self.library.picks.pick_custom_stage(stage) {
                Ok(()) => self.start_picked(Origin::Editor, None),
                Err(complaint) => self.notify(complaint),
            },
        }
    }

    pub(super) fn rematch(&mut self) {
        let Some(fight) = self.stack.fight() else { return };
        match fight.origin {
            _ if let Some(sequel) = fight.lesson.as_ref().and_then(Lesson::sequel) => self.start_warm_up(0, sequel),
            Origin::Replay(take_over) => self.take_over(take_over),
            Origin::Tournament(_) => self.restart_party_match(),
            Origin::Gauntlet(ticket) => self.restart_round(ticket),
            origin => self.start_picked(origin, fight.active.controllers.training),
        }
    }

    pub(super) fn next_stage(&mut self) {
        self.library.picks.next_stage(self.menu.mode);
        self.perform(vec![Effect::StartMatch(MatchKind::Versus)]);
    }

    fn start_picked(&mut self, origin: Origin, training: Option<Training>) {
        if self.menu.mode == Mode::Forge {
            // A pick that is new comes first, since it may be taken out of the bin.
            [Step::Chosen, Step::Played].into_iter().for_each(|step| self.tell_vault_of_picks(step));
        }
        let seed = self.seeds.next();
        let mut picks = if training.is_some() { self.library.picks.for_training() } else { self.library.picks.clone() };
        let guests = self.stack.fight().map(|fight| fight.guests.clone()).unwrap_or_default();
        for (design, guest) in picks.forge.designs.iter_mut().zip(&guests) {
            guest.iter().for_each(|guest| design.clone_from(guest));
        }
        let (mut setup, mut info) = picks.matchup(self.menu.mode, seed);
        if let Some(Training { trainee, .. }) = training {
            // The dummy has a CPU for when it is told to fight.
            info.cpus = info
                .cpus
                .players()
                .map(|player| info.cpus[player].or(Controller::EASIEST_CPU.level()).filter(|_| player != trainee))
                .collect();
            setup = setup.endless();
        }
        let mut fight = Box::new(Fight::new(ActiveMatch::new(Match::new(setup), info, training, seed), origin));
        fight.guests = guests;
        self.show(fight);
        self.perform(vec![Voice::Ready.into()]);
    }

    pub(super) fn take_over(&mut self, take_over: TakeOver) {
        self.close_down_to(Screen::Replay);
        let Some(viewer) = self.stack.viewer() else { return };
        let active = viewer.taken_over(take_over, self.seeds.next());
        self.show(Box::new(Fight::new(active, Origin::Replay(take_over))));
    }

    pub(super) fn bring_back(&mut self) {
        let Some((mut fight, picks)) = self.dropped.take() else { return };
        let mode = if matches!(fight.origin, Origin::Replay(_)) { self.menu.mode } else { fight.active.mode() };
        let is_of_picks = !matches!(fight.origin, Origin::Tournament(_) | Origin::Gauntlet(_));
        fight.resume();
        self.show(fight);
        // Whatever was begun in its place is not worth offering in turn.
        self.dropped.take();
        if is_of_picks {
            self.library.picks = picks;
        }
        self.menu.open(mode, &self.library.picks);
    }

    /// Puts a fight over the screen that it is started from, in place of anything else that is over that.
    pub(super) fn show(&mut self, mut fight: Box<Fight>) {
        self.offer_lesson(&mut fight);
        // A rematch carries a lone duel on.
        while fight.origin == Origin::Menu && self.screen() != Screen::Menu {
            self.pop_layer();
        }
        self.close_down_to(match fight.origin {
            Origin::Menu => Screen::Menu,
            Origin::Editor => Screen::Editor,
            Origin::Replay(_) => Screen::Replay,
            Origin::Tournament(_) => Screen::Tournament,
            Origin::Gauntlet(_) => Screen::Gauntlet,
        });
        if fight.origin == Origin::Editor && self.screen() != Screen::Editor {
            self.stack.layers.push(Layer::Editor);
        }
        if matches!(fight.origin, Origin::Tournament(_)) && self.screen() != Screen::Tournament {
            self.open(Route::Tournament);
        }
        if let Origin::Gauntlet(ticket) = fight.origin {
            self.open_ladder(ticket.kind);
        }
        // Its button would lie among the players' own, and hide the offer of a dropped match.
        self.notice.take_if(|notice| notice.offer.is_some());
        self.devices.latch.forget_presses();
        self.stack.layers.push(Layer::Fight(fight));
    }
}
