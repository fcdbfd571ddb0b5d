//! The shortest way from the first screen to a duel against the CPU.

use std::rc::Rc;

use skyforge_art::lineup::FighterSpec;
use skyforge_art::sound::Voice;
use skyforge_core::{Design, Item, PlayerId};
use skyforge_words::PromptError;

use super::{App, Screen};
use crate::effect::{Effect, MatchKind};
use crate::library::vault::{Edit, Seat, Step, Work};
use crate::mode::Mode;
use crate::packs::ENGLISH;
use crate::play::Previews;
use crate::screens::menu::{DoorCommand, Outcome};

const NO_WORDS_TYPED: &str = "Type a word or two first, such as “angry pizza”.";

impl App {
    pub fn is_at_front_door(&self) -> bool {
        self.screen() == Screen::Menu && self.menu.mode == Mode::Clash
    }

    pub(super) fn use_front_door(&mut self, command: DoorCommand) {
        if !self.is_at_front_door() {
            return;
        }
        let door = &mut self.menu.front_door;
        match command {
            DoorCommand::Focus => self.packs.requests.ask_if_due(ENGLISH),
            DoorCommand::Type(text) => door.type_in(text),
            DoorCommand::Enter => match door.prompt.outcome {
                Outcome::Blank => self.notify(NO_WORDS_TYPED),
                Outcome::Forged(..) | Outcome::AwaitingWords => self.play_alone(),
                Outcome::Typing | Outcome::WordsLost | Outcome::Refused(_) => self.forge_at_door(),
            },
            DoorCommand::Try(example) => {
                door.type_in(example.into());
                self.forge_at_door();
            }
            DoorCommand::CloseShowcase => door.close_showcase(),
            DoorCommand::ToForge => {
                let words = door.take_words();
                if !words.trim().is_empty() {
                    self.menu.prompts.type_in(PlayerId::One, words);
                }
                self.open_menu(Mode::Forge);
            }
        }
    }

    /// As the fighter of the words in the field, or else as Clash's Player 1.
    pub(super) fn play_alone(&mut self) {
        if self.stack.fight().is_some_and(|fight| fight.offers_cpu) {
            self.open_menu(Mode::Clash);
            // A match against nobody is not worth offering again.
            self.dropped.take();
        }
        // The second half of a double click finds the duel begun.
        if !self.is_at_front_door() {
            return;
        }
        let door = &mut self.menu.front_door;
        door.is_fight_wanted = true;
        match door.prompt.outcome {
            Outcome::Blank | Outcome::WordsLost => self.start_lone_duel(None),
            _ => self.forge_at_door(),
        }
    }

    /// A pack has come, which may be one that the field was waiting for.
    pub(super) fn forge_awaited_at_door(&mut self) {
        if matches!(self.menu.front_door.prompt.outcome, Outcome::AwaitingWords | Outcome::WordsLost) {
            // A fight that began over another screen would be a surprise.
            self.menu.front_door.is_fight_wanted &= self.is_at_front_door();
            self.forge_at_door();
        }
    }

    /// Shows the fighter of the field's words and keeps it in Recent, or asks for the packs that they need. The picks
    /// change only once a fight is wanted.
    fn forge_at_door(&mut self) {
        let text = self.menu.front_door.prompt.text.clone();
        if Item::from_code(&text).is_ok() {
            self.menu.front_door.take_words();
            self.follow_link(&text);
            return;
        }
        self.notice.take_if(|notice| notice.offer.is_none());
        let (forged, prompt) = match self.workshop.forge_for(PlayerId::One, text.clone()) {
            Ok(forged) => forged,
            Err(PromptError::PacksMissing) => {
                let missing = self.packs.words.missing_packs(&text);
                self.packs.await_words(missing);
                return self.menu.front_door.show(Outcome::AwaitingWords, None);
            }
            Err(error) => return self.menu.front_door.show(Outcome::Refused(error), None),
        };
        let work = Work::new(Seat::Fighter(PlayerId::One), Item::Fighter(forged.design.clone()), Step::Chosen);
        self.library.vault.edit(Edit::Work(Work { prompt: Some(prompt), ..work }));
        let design = Rc::new(forged.design.clone());
        if self.menu.front_door.is_fight_wanted {
            self.menu.prompts.type_in(PlayerId::One, self.menu.front_door.take_words());
            self.menu.prompts.settle(PlayerId::One, Outcome::of(forged));
            return self.start_lone_duel(Some(design));
        }
        let foe = Rc::clone(&self.library.picks.lone_duel().designs[PlayerId::Two]);
        let mut duel = Previews::new([Rc::clone(&design), foe].map(FighterSpec::Forge).into());
        duel.present(PlayerId::One, FighterSpec::Forge(design));
        self.menu.front_door.show(Outcome::of(forged), Some(duel));
        self.perform(vec![Voice::SpecialReady.into()]);
    }

    fn start_lone_duel(&mut self, typed: Option<Rc<Design>>) {
        let picks = &mut self.library.picks;
        let mut duel = picks.lone_duel();
        match typed {
            Some(design) => duel.designs[PlayerId::One] = design,
            None => _ = self.menu.prompts.clear(PlayerId::One),
        }
        picks.begin_lone_duel(duel);
        self.menu.prompts.follow(&picks.forge);
        self.perform(vec![Effect::OpenMenu(Mode::Forge), Effect::StartMatch(MatchKind::Solo)]);
    }
}
