//! What an item looks like, standing still.

use std::cell::RefCell;

use skyforge_art::draw::scenery;
use skyforge_art::lineup::FighterSpec;
use skyforge_art::pictures;
use skyforge_core::{Item, PlayerId};

use super::parts::plan;
use crate::dom::{El, el};
use crate::library::vault::kinds;
use crate::play::Previews;
use crate::widgets::portrait::Portrait;

/// Long enough for the rig to settle into its stance.
const POSING_SECONDS: f64 = 0.2;

thread_local! {
    /// The stills that were drawn without some of their pictures.
    static UNFINISHED: RefCell<Vec<Still>> = RefCell::default();
}

struct Still {
    portrait: Portrait,
    spec: FighterSpec,
    player: PlayerId,
    /// How many of its pictures were absent when it was drawn.
    lacking: usize,
}

impl Still {
    fn draw(&mut self) {
        let seats = PlayerId::PAIR.len().max(self.player.index() + 1);
        let mut previews = Previews::new(std::iter::repeat_n(&self.spec, seats).cloned().collect());
        previews.advance(POSING_SECONDS);
        self.portrait.draw(&previews);
        self.lacking = self.absent_pictures();
    }

    fn absent_pictures(&self) -> usize {
        self.spec.design().map_or(0, |design| pictures::absent(design).count())
    }
}

/// Draws a still again once its pictures have come. One a frame, so that the page never waits.
pub fn finish_next_still() {
    UNFINISHED.with_borrow_mut(|stills| {
        stills.retain(|still| still.lacking > 0 && still.portrait.is_in_page());
        if let Some(still) = stills.iter_mut().find(|still| still.absent_pictures() < still.lacking) {
            still.draw();
        }
    });
}

pub fn paint(frame: &El, item: &Item) {
    match item {
        Item::Fighter(design) => {
            let spec = FighterSpec::from(design.clone());
            frame.set_style("--fighter", &spec.color().css());
            frame.append(&still(spec, PlayerId::One));
        }
        Item::Stage(stage) => {
            frame.set_style("--fighter", &scenery::light(stage.theme()).css());
            frame.append(&plan(stage.pieces()));
        }
        Item::Replay(replay) => {
            let (lineup, placings) = (FighterSpec::all_in(&replay.info().lineup), replay.placings());
            frame.set_class(if lineup.len() == PlayerId::PAIR.len() { "duel" } else { "crowd" }, true);
            frame.set_style("--fighter", &scenery::light(replay.info().theme).css());
            for (player, spec) in lineup.players().zip(lineup) {
                let portrait = still(spec, player);
                portrait.set_class("beaten", placings[player] > 1);
                frame.append(&portrait);
            }
        }
        Item::Score(_) => {}
    }
}

pub fn still(spec: FighterSpec, player: PlayerId) -> El {
    let mut still = Still { portrait: Portrait::new(player, 1.0), spec, player, lacking: 0 };
    still.draw();
    let element = still.portrait.element();
    if still.lacking > 0 {
        UNFINISHED.with_borrow_mut(|stills| stills.push(still));
    }
    element
}

/// The item's picture and words alone.
pub fn plaque(item: &Item) -> El {
    let frame = el("div", "still");
    paint(&frame, item);
    summary("div", item, &frame, &[])
}

pub fn summary(tag: &str, item: &Item, frame: &El, notes: &[String]) -> El {
    let traits = el("p", "traits");
    kinds::traits(item).iter().chain(notes).for_each(|word| traits.append(&el("span", "").text(word)));
    let name = el("strong", "").attr("dir", "auto").text(&kinds::name(item));
    el(tag, "kept").children([frame, &el("div", "").children([&name, &traits])])
}
