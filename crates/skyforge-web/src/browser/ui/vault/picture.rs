//! What an item looks like, standing still.

use skyforge_core::{Item, Side};

use crate::app::Showcase;
use crate::browser::dom::El;
use crate::browser::draw::portrait::Portrait;
use crate::browser::draw::scenery;
use crate::browser::ui::parts::plan;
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
            for side in Side::BOTH {
                let Some(contender) = Contender::billed(&replay.billing().cast, side) else { continue };
                let portrait = still(contender, side);
                portrait.set_class("beaten", replay.outcome().winner == Some(side.other()));
                frame.append(&portrait);
            }
        }
        _ => {}
    }
}

pub fn still(contender: Contender, side: Side) -> El {
    let (mut portrait, mut showcase) = (Portrait::new(side, 1.0), Showcase::new([contender.clone(), contender]));
    showcase.advance(POSING_SECONDS);
    portrait.draw(&showcase);
    portrait.element()
}
