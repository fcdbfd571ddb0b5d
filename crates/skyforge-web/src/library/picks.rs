//! Who fights next, and where.

use std::borrow::Cow;
use std::rc::Rc;

use skyforge_art::lineup::FighterSpec;
use skyforge_core::{
    Author, Character, Design, Item, Lineup, MOST_PLAYERS, MatchInfo, MatchRules, PerPlayer, PlayerId, Setup, Stage,
    Theme,
};

use super::StageChoice;
use super::vault::kinds::is_of_roster;
use crate::input::Seating;
use crate::mode::Mode;
use crate::play::Controller;

const FIRST_PICKS: [Character; MOST_PLAYERS] = [Character::Vanta, Character::Rook, Character::Cinder, Character::Mako];

#[derive(Clone, Debug, PartialEq)]
pub struct Picks {
    /// Clash's.
    pub characters: [Character; 2],
    /// Both games'.
    pub theme: Theme,
    pub forge: ForgePicks,
    /// The Forge's picks, while a lone duel from the first screen has taken their place.
    pub set_aside: Option<Box<ForgePicks>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ForgePicks {
    /// How many seats are in the match, from 2. The others keep their picks for when they are added.
    pub seats: usize,
    pub designs: [Rc<Design>; MOST_PLAYERS],
    pub controllers: [Controller; MOST_PLAYERS],
    pub rules: MatchRules,
    pub stage: StageChoice,
}

impl ForgePicks {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        PlayerId::ALL.into_iter().take(self.seats)
    }

    /// `None` if every seat is taken.
    pub fn add_seat(&mut self, controller: Controller) -> Option<PlayerId> {
        let player = *PlayerId::ALL.get(self.seats)?;
        let team = self.team_to_join(controller);
        self.rules.teams = self.rules.teams.zip(team).map(|(mut teams, team)| {
            teams[player] = team;
            teams
        });
        (self.controllers[player], self.seats) = (controller, self.seats + 1);
        Some(player)
    }

    /// A friend takes the CPU's place in a duel, else an empty seat, else that of the first CPU.
    pub fn seat_for_newcomer(&self) -> Option<PlayerId> {
        let (cpu, empty) = (self.players().find(|&player| !self.is_person(player)), PlayerId::ALL.get(self.seats));
        cpu.filter(|_| self.seats == PlayerId::PAIR.len()).or(empty.copied()).or(cpu)
    }

    /// The later seats move up, with all that is theirs. Returns false if only a duel is left.
    pub fn remove_seat(&mut self, player: PlayerId) -> bool {
        if self.seats <= PlayerId::PAIR.len() || player.index() >= self.seats {
            return false;
        }
        let moved = player.index()..self.seats;
        self.designs[moved.clone()].rotate_left(1);
        self.controllers[moved.clone()].rotate_left(1);
        self.rules.handicaps[moved.clone()].rotate_left(1);
        self.rules.teams.iter_mut().for_each(|teams| teams[moved.clone()].rotate_left(1));
        self.seats -= 1;
        // Whoever takes the seat next may need no help.
        self.rules.handicaps[self.seats] = Default::default();
        self.set_teams(self.rules.teams);
        true
    }

    pub fn is_person(&self, player: PlayerId) -> bool {
        self.controllers[player] == Controller::Person
    }

    /// For a seat that is added: as strong as the last CPU in the match.
    pub fn usual_cpu(&self) -> Controller {
        let last = self.controllers[..self.seats].iter().rfind(|controller| controller.level().is_some());
        last.copied().unwrap_or(Controller::EASIEST_CPU)
    }

    /// For training: the first two seats under the usual rules. A person takes the first if neither is one.
    pub fn duel(&self) -> Self {
        let mut duel = Self { seats: PlayerId::PAIR.len(), rules: MatchRules::USUAL, ..self.clone() };
        let first_person = self.players().find(|&player| self.is_person(player));
        if let Some(person) = first_person.filter(|person| person.index() >= duel.seats) {
            duel.designs.swap(0, person.index());
            duel.controllers.swap(0, person.index());
        }
        duel
    }

    /// Whether it is Player 1 against one CPU.
    fn is_alone(&self) -> bool {
        self.players().map(|player| self.is_person(player)).eq([true, false])
    }

    /// The match that these picks make.
    pub fn matchup(&self, theme: Theme, seed: u64) -> (Setup, MatchInfo) {
        let designs: PerPlayer<&Design> = self.players().map(|player| &*self.designs[player]).collect();
        let cpus: PerPlayer<_> = self.players().map(|player| self.controllers[player].level()).collect();
        let lineup = Lineup::Forge(Box::new(designs.clone().map(Design::clone)));
        (
            Setup::forge(designs, self.stage.layout(), seed).with_rules(&self.rules),
            MatchInfo::new(lineup, cpus, self.stage.name(), theme),
        )
    }
}

impl Default for Picks {
    fn default() -> Self {
        let forge = ForgePicks {
            seats: 2,
            rules: MatchRules::USUAL,
            designs: FIRST_PICKS.map(|character| Rc::new(Design::of(character))),
            controllers: PlayerId::ALL
                .map(|player| if player == PlayerId::One { Controller::Person } else { Controller::EASIEST_CPU }),
            stage: StageChoice::default(),
        };
        Self {
            characters: PlayerId::PAIR.map(|player| FIRST_PICKS[player]),
            theme: Theme::Ruins,
            forge,
            set_aside: None,
        }
    }
}

impl Picks {
    pub fn for_training(&self) -> Self {
        Self { forge: self.forge.duel(), ..self.clone() }
    }

    /// Clash's two picks, as a person and the CPU under the usual rules on a built-in layout. A foe that the player
    /// has made keeps its seat, and so does the level of the CPU that they last faced alone.
    pub fn lone_duel(&self) -> ForgePicks {
        let mut duel = ForgePicks { seats: PlayerId::PAIR.len(), rules: MatchRules::USUAL, ..self.forge.clone() };
        let was_alone = self.forge.seats == duel.seats && duel.is_person(PlayerId::One);
        let cpu = if was_alone { duel.usual_cpu() } else { Controller::EASIEST_CPU };
        for (player, controller) in PlayerId::PAIR.into_iter().zip([Controller::Person, cpu]) {
            duel.controllers[player] = controller;
            if player == PlayerId::One || is_of_roster(&duel.designs[player]) {
                duel.designs[player] = Rc::new(Design::of(self.characters[player]));
            }
        }
        if duel.stage.custom_stage().is_some() {
            duel.stage = StageChoice::default();
        }
        duel
    }

    /// Puts `duel` in the Forge. Picks that were for another kind of match are set aside until it ends.
    pub fn begin_lone_duel(&mut self, duel: ForgePicks) {
        let replaced = std::mem::replace(&mut self.forge, duel);
        let is_alike =
            replaced.is_alone() && (&replaced.rules, &replaced.stage) == (&self.forge.rules, &self.forge.stage);
        self.set_aside = (!is_alike).then(|| Box::new(replaced));
    }

    /// Puts back what was set aside, and returns whether anything was. A lone player keeps the CPU's new level.
    pub fn end_lone_duel(&mut self) -> bool {
        let Some(mut earlier) = self.set_aside.take() else { return false };
        if earlier.is_alone() {
            earlier.controllers = self.forge.controllers;
        }
        self.forge = *earlier;
        true
    }

    /// As they are stored, and as the next visit finds them.
    pub fn lasting(&self) -> Cow<'_, Self> {
        let mut picks = Cow::Borrowed(self);
        if self.set_aside.is_some() {
            picks.to_mut().end_lone_duel();
        }
        picks
    }

    pub fn lineup(&self, mode: Mode) -> PerPlayer<FighterSpec> {
        match mode {
            Mode::Clash => self.characters.map(FighterSpec::Clash).into(),
            Mode::Forge => {
                self.forge.players().map(|player| FighterSpec::Forge(Rc::clone(&self.forge.designs[player]))).collect()
            }
        }
    }

    pub fn seating(&self, mode: Mode) -> Seating {
        match mode {
            Mode::Clash => Seating::new(mode, PlayerId::PAIR),
            Mode::Forge => Seating::new(
                mode,
                self.forge.players().filter(|&player| self.forge.controllers[player] == Controller::Person),
            ),
        }
    }

    /// The roster's card for each pick, if it has one.
    pub fn cards(&self, mode: Mode) -> PerPlayer<Option<Character>> {
        let card = |design: &Rc<Design>| character_named(design.name()).filter(|_| design.author() == Author::Roster);
        match mode {
            Mode::Clash => self.characters.map(Some).into(),
            Mode::Forge => self.forge.players().map(|player| card(&self.forge.designs[player])).collect(),
        }
    }

    pub fn pick(&mut self, mode: Mode, player: PlayerId, character: Character) {
        match mode {
            Mode::Clash => self.characters[player] = character,
            Mode::Forge => self.forge.designs[player] = Rc::new(Design::of(character)),
        }
    }

    /// Picks a player's own stage with its theme, or says why it cannot be played.
    pub fn pick_custom_stage(&mut self, stage: Stage) -> Result<(), String> {
        let (theme, name) = (stage.theme(), stage.name().to_owned());
        self.forge.stage = StageChoice::custom(stage).map_err(|flaw| format!("“{name}” cannot be played. {flaw}"))?;
        self.theme = theme;
        Ok(())
    }

    /// Whether the Forge's next match has `item`: for `player`, if it is a fighter.
    pub fn has(&self, item: &Item, player: PlayerId) -> bool {
        match item {
            Item::Fighter(design) => *design == *self.forge.designs[player],
            Item::Stage(stage) => self.forge.stage.custom_stage() == Some(stage),
            Item::Replay(_) | Item::Score(_) => false,
        }
    }

    /// The Forge moves on to its next layout as well.
    pub fn next_stage(&mut self, mode: Mode) {
        self.theme = self.theme.next();
        if mode == Mode::Forge {
            self.forge.stage = self.forge.stage.next();
        }
    }

    /// The match that these picks make.
    pub fn matchup(&self, mode: Mode, seed: u64) -> (Setup, MatchInfo) {
        let Self { characters, theme, forge, .. } = self;
        match mode {
            Mode::Clash => (
                Setup::clash(*characters, seed),
                MatchInfo::new(Lineup::Clash((*characters).into()), [None; 2], theme.name(), *theme),
            ),
            Mode::Forge => forge.matchup(*theme, seed),
        }
    }
}

pub(super) fn character_named(name: &str) -> Option<Character> {
    Character::ALL.iter().copied().find(|character| character.name() == name)
}
