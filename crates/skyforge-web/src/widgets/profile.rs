//! How a Forge fighter plays, at a glance.

use skyforge_art::lineup::weapon_name;
use skyforge_core::Design;

use crate::dom::{El, el};
use crate::library::vault::kinds::maker_label;

/// `details` follow the summary of its special.
pub fn profile(design: &Design, details: &str) -> El {
    let stats = design.stats();
    let bars = [("Power", stats.power), ("Speed", stats.speed), ("Toughness", stats.toughness)].map(bar);
    let profile = el("div", "profile");
    if let Some(label) = maker_label(design) {
        profile.append(&el("small", "by-model").text(label));
    }
    profile.children([
        &weapon_line(design),
        &line(design.archetype().name(), design.archetype().summary()).child(&el("em", "").text(details)),
        &el("div", "stats").children(&bars),
    ])
}

/// A weapon with a name of its own, such as "jaws", also says whose moves it has.
fn weapon_line(design: &Design) -> El {
    let (weapon, class) = (weapon_name(design), design.weapon());
    let borrowed = if weapon == class.name() { String::new() } else { format!(" ({} moves)", class.name()) };
    line(&weapon, &[class.way_to_win(), &borrowed].concat())
}

pub fn line(name: &str, meaning: &str) -> El {
    el("p", "").children([&el("b", "").text(name), &el("span", "").text(meaning)])
}

fn bar((name, stat): (&str, f32)) -> El {
    let points = ((stat * 100.0).round() as u32).to_string();
    let bar = el("i", "").attr("role", "img").attr("aria-label", &points);
    bar.set_style("--points", &points);
    el("div", "").children([&el("small", "").text(name), &bar])
}
