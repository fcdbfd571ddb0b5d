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
        &line(&weapon_and_class(design), design.weapon().way_to_win()),
        &line(design.archetype().name(), design.archetype().summary()).child(&el("em", "").text(details)),
        &el("div", "stats").children(&bars),
    ])
}

/// Such as "jaws · daggers moves", or just "sword".
fn weapon_and_class(design: &Design) -> String {
    let (weapon, class) = (weapon_name(design), design.weapon().name());
    if weapon == class { weapon } else { format!("{weapon} · {class} moves") }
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
