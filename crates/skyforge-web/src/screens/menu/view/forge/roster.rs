//! The built-in fighters, and the weapon class and archetype of the seat that is being chosen for.

use std::rc::Rc;

use skyforge_art::color::rgb;
use skyforge_art::lineup::FighterSpec;
use skyforge_core::{Character, Design, Item, PerPlayer, PlayerId};

use crate::context::Context;
use crate::dom::{El, el};
use crate::mode::Mode;
use crate::screens::menu::{Command, Menu, Stepper};
use crate::widgets::item_picture::still;
use crate::widgets::parts::player_class;
use crate::widgets::star::Star;
use crate::widgets::stepper::StepperView;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Roster {
    pub root: El,
    tiles: Vec<Tile>,
    /// The tiles' pictures are painted one a frame, so that the drawer opens at once.
    painted: usize,
    weapon: StepperView,
    archetype: StepperView,
    save: Star,
    selection: Shown<(PerPlayer<Option<Character>>, PlayerId)>,
    design: Shown<Rc<Design>>,
}

struct Tile {
    button: El,
    /// The shapes of the players who have picked it.
    marks: El,
}

impl Roster {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let tiles: Vec<Tile> = Character::ALL.iter().map(|&character| tile(wiring, character)).collect();
        let weapon = StepperView::new(wiring, "Weapon class", &|direction| Command::Step(Stepper::Weapon, direction));
        let archetype =
            StepperView::new(wiring, "Archetype", &|direction| Command::Step(Stepper::Archetype, direction));
        let save = Star::new(wiring.button("", Command::Save), "Save fighter");
        let root =
            el("div", "").attr("id", "roster").attr("role", "tabpanel").attr("aria-label", "Fighters").children([
                &el("div", "faces").children(tiles.iter().map(|tile| &tile.button)),
                &el("div", "loadout").children([&weapon.root, &archetype.root, &save.button]),
            ]);
        let (selection, design) = Default::default();
        Self { root, tiles, painted: 0, weapon, archetype, save, selection, design }
    }

    pub fn update(&mut self, menu: &Menu, context: &Context) {
        let picks = &context.library.picks;
        if let Some((picked, choosing)) = self.selection.change((picks.cards(Mode::Forge), menu.choosing)) {
            self.root.set_attr("class", &player_class("tray-roster", *choosing));
            for (tile, &character) in self.tiles.iter().zip(Character::ALL) {
                tile.button.set_state("aria-pressed", picked[*choosing] == Some(character));
                tile.marks.set_text("");
                for player in picked.players().filter(|&player| picked[player] == Some(character)) {
                    tile.marks.append(&el("i", &player_class("player-mark", player)));
                }
            }
        } else if let Some(&character) = Character::ALL.get(self.painted) {
            self.tiles[self.painted].button.append(&still(Design::of(character).into(), PlayerId::One));
            self.painted += 1;
        }
        if let Some(design) = self.design.change(Rc::clone(&picks.forge.designs[menu.choosing])) {
            self.save.set_item(&Item::Fighter(Design::clone(design)));
            self.weapon.show(design.weapon().name(), design.weapon().way_to_win());
            self.archetype.show(design.archetype().name(), design.archetype().summary());
        }
        self.save.update(&context.library.vault);
    }
}

fn tile(wiring: &mut Wiring<Command>, character: Character) -> Tile {
    let spec = FighterSpec::from(Design::of(character));
    let label = format!("{}, {}, {}", character.name(), spec.weapon_name(), spec.special_name());
    let (button, marks) = (wiring.button("face", Command::Pick(character)), el("span", ""));
    button.set_style("--fighter", &rgb(character.look().color).css());
    let button = button.attr("aria-label", &label).attr("title", &label);
    Tile { button: button.children([&el("strong", "").text(character.name()), &marks]), marks }
}
