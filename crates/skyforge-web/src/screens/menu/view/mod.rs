//! Each game has its own view of the menu.

mod clash;
mod forge;

pub use self::clash::ClashMenuView;
pub use self::forge::ForgeMenuView;
use crate::dom::{El, el};

fn title(eyebrow: &str, name: &str, copy: &str) -> El {
    el("div", "title").children([
        &el("p", "eyebrow").text(eyebrow),
        &el("h1", "").text(name),
        &el("p", "copy").text(copy),
    ])
}
