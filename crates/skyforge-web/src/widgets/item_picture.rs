//! What an item looks like, standing still.

use skyforge_core::{Item, Side};

use super::parts::plan;
use crate::dom::{El, el};
use crate::draw::portrait::Portrait;
use crate::draw::scenery;
use crate::library::vault::kinds;
use crate::play::Previews;
use crate::present::cast::Contender;

/// Long enough for the rig to settle into its stance.
const POSING_SECONDS: f64 = 0.2;

pub fn paint(frame: &El, item: &Item) {
    match item {
        Item::Fighter(design) => {
            let contender = Contender::from(design.clone());
            frame.set_style("--fighter", &contender.color().css());
            frame.append(&still(contender, Side::One));
        }
        Item::Stage(stage) => {
            frame.set_style("--fighter", &scenery::light(stage.theme()).css());
            frame.append(&plan(stage.pieces()));
        }
        Item::Replay(replay) => {
            frame.set_class("duel", true);
            frame.set_style("--fighter", &scenery::light(replay.billing().theme).css());
            for (side, contender) in Side::BOTH.into_iter().zip(Contender::all_in(&replay.billing().cast)) {
                let portrait = still(contender, side);
                portrait.set_class("beaten", replay.outcome().winner.is_some_and(|winner| winner != side));
                frame.append(&portrait);
            }
        }
        Item::Score(_) => {}
    }
}

pub fn still(contender: Contender, side: Side) -> El {
    let (mut portrait, mut previews) = (Portrait::new(side, 1.0), Previews::new([contender.clone(), contender]));
    previews.advance(POSING_SECONDS);
    portrait.draw(&previews);
    portrait.element()
}

/// The item's picture and words alone.
pub fn plaque(item: &Item) -> El {
    let frame = el("div", "still");
    paint(&frame, item);
    summary("div", item, &frame, None)
}

pub fn summary(tag: &str, item: &Item, frame: &El, when: Option<String>) -> El {
    let traits = el("p", "traits");
    kinds::traits(item).iter().chain(&when).for_each(|word| traits.append(&el("span", "").text(word)));
    let name = el("strong", "").attr("dir", "auto").text(&kinds::name(item));
    el(tag, "kept").children([frame, &el("div", "").children([&name, &traits])])
}
