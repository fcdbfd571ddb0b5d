//! The grid of the open slot's choices or pictures.

use skyforge_art::color::rgb;
use skyforge_core::skin::PictureName;
use skyforge_core::{Design, Draft};

use super::tile_picture;
use crate::dom::{El, el};
use crate::screens::customise::slots::{Choices, Face};
use crate::screens::customise::{Command, Customiser, Slot};
use crate::widgets::parts::weapon_icon;
use crate::widgets::wiring::Wiring;

/// So that a long list opens at once.
const PAINTED_IN_A_FRAME: usize = 2;

/// Up to this many have room to be larger.
const FEW: usize = 8;

struct Tile {
    button: El,
    command: Command,
    /// Where its picture goes, until that is painted.
    frame: Option<El>,
}

pub struct Tiles {
    pub root: El,
    tiles: Vec<Tile>,
    choices: Option<&'static Choices>,
    pictures: Vec<PictureName>,
    /// It is replaced with the tiles, whose listeners it holds.
    wiring: Wiring<Command>,
}

impl Tiles {
    pub fn new(wiring: &Wiring<Command>) -> Self {
        let (root, wiring) = (el("div", "").attr("role", "group"), Wiring::new(wiring.inbox.clone()));
        Self { root, tiles: Vec::new(), choices: None, pictures: Vec::new(), wiring }
    }

    /// Returns whether they are other tiles than before. If not they are kept, and with them the focus.
    pub fn show(&mut self, screen: &Customiser, draft: &Draft, is_new_slot: bool) -> bool {
        let (slot, pictures) = (screen.slot(), screen.pictures_on_show());
        let is_new = is_new_slot || pictures != self.pictures;
        if is_new {
            self.pictures = pictures.to_vec();
            self.build(slot, draft);
        }
        for tile in &self.tiles {
            let is_chosen = match &tile.command {
                Command::Choose(index) => (slot.choices.is_chosen)(draft, *index),
                Command::Picture(picture) => slot.picture.is_some_and(|place| (place.get)(draft) == picture),
                _ => false,
            };
            tile.button.set_state("aria-pressed", is_chosen);
        }
        is_new
    }

    /// Scrolls `list`, which holds them, to its top, or to the chosen one if that would be out of view.
    pub fn scroll_to_chosen(&self, El(list): &El) {
        list.set_scroll_top(0);
        if let Ok(Some(chosen)) = self.root.0.query_selector("[aria-pressed=true]") {
            let (tile, view) = (chosen.get_bounding_client_rect(), list.get_bounding_client_rect());
            if tile.bottom() > view.bottom() {
                list.set_scroll_top((tile.top() - view.top() - (view.height() - tile.height()) / 2.0) as i32);
            }
        }
    }

    /// Paints the next few. One whose pack has yet to come waits for it.
    pub fn paint(&mut self, design: &Design) {
        let mut left = PAINTED_IN_A_FRAME;
        for tile in self.tiles.iter_mut().filter(|tile| tile.frame.is_some()) {
            let picture = match (&tile.command, self.choices) {
                (Command::Picture(Some(name)), _) => tile_picture::of_picture(name),
                (&Command::Choose(index), Some(choices)) => {
                    let mut draft = design.draft();
                    (choices.choose)(&mut draft, index);
                    tile_picture::of_fighter(draft, (choices.face)(index))
                }
                _ => None,
            };
            if let Some(picture) = picture {
                tile.frame.take().inspect(|frame| frame.append(&picture));
                left -= 1;
                if left == 0 {
                    return;
                }
            }
        }
    }

    fn build(&mut self, slot: &'static Slot, draft: &Draft) {
        (self.wiring, self.choices) = (Wiring::new(self.wiring.inbox.clone()), Some(&slot.choices));
        self.tiles.clear();
        self.root.set_text("");
        self.root.set_attr("aria-label", slot.name);
        self.root.set_attr("class", if (1..=FEW).contains(&slot.choices.count) { "tiles few" } else { "tiles" });
        if slot.picture.is_some() {
            self.add(Command::Picture(None), "No picture", Face::Plain, draft);
        }
        for picture in self.pictures.clone() {
            self.add(Command::Picture(Some(picture.clone())), &picture.words(), Face::Fighter, draft);
        }
        for index in 0..slot.choices.count {
            self.add(Command::Choose(index), &slot.choices.label(index), (slot.choices.face)(index), draft);
        }
    }

    fn add(&mut self, command: Command, label: &str, face: Face, draft: &Draft) {
        let (button, name, mut frame) = (self.wiring.button("", command.clone()), el("span", "").text(label), None);
        button.append(&name);
        match face {
            Face::Plain => {}
            Face::Words(words) => {
                self.root.set_class("worded", true);
                button.append(&el("small", "").text(words));
            }
            Face::Swatch(colour) => {
                self.root.set_class("swatches", true);
                name.remove();
                button.set_attr("aria-label", label);
                button.set_attr("title", label);
                button.set_style("--swatch", &rgb(colour).css());
            }
            Face::Weapon(variant) => {
                button.append(&el("small", "").text(variant.class().name()));
                button.append(&weapon_icon(variant.drawing(), rgb(draft.skin.body.palette.glow)));
            }
            Face::Fighter | Face::Head | Face::BareHead => button.append(frame.insert(el("i", ""))),
        }
        self.root.append(&button);
        self.tiles.push(Tile { button, command, frame });
    }
}
