//! Whose art and words the packs are made from.

use super::section;
use crate::dom::{El, el};

/// Each work's name, address and credit.
const WORKS: [[&str; 3]; 4] = [
    ["Fluent Emoji", "https://github.com/microsoft/fluentui-emoji", "Microsoft, MIT"],
    [
        "Game-icons.net",
        "https://game-icons.net",
        "Lorc, Delapouite and contributors, CC BY 3.0, recoloured and animated",
    ],
    ["WordNet", "https://wordnet.princeton.edu", "Princeton University"],
    ["Unicode CLDR", "https://cldr.unicode.org", "Emoji names, through Emojibase"],
];
const OTHER_WORKS: &str = "These; Emoji One, Firefox OS Emoji and Font Awesome (CC BY 4.0); Noto Emoji, Material \
    Design Icons, Material Symbols, Pinhead and SUBTLEX-US";

pub fn credits() -> El {
    let works = WORKS.map(|[name, address, credit]| link(name, address, credit));
    section("Credits").children(&works).child(&link("Licences", "licences.txt", OTHER_WORKS))
}

fn link(name: &str, address: &str, note: &str) -> El {
    let link = el("a", "credit").attr("href", address).attr("target", "_blank").attr("rel", "noopener");
    link.children([&el("b", "").text(name), &el("small", "").text(note)])
}
