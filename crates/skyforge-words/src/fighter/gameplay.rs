//! How the fighter plays: its element, weapon, archetype, stats and tuning.

use skyforge_core::skin::{Build, WeaponVariant};
use skyforge_core::{Archetype, Draft, EffectKind, Element, Move, Stats, Tuning};

use super::selection::Selection;
use crate::attribute::{Aspect, Attribute, Stat};
use crate::rng::Rng;

/// Leaves room for the archetype's own effect.
const MOST_EFFECTS: usize = Tuning::MOST_EFFECTS - 1;
/// In hundredths: what one word adds to a stat, and how far a stat may go from the average.
const STAT_STEP: i32 = 8;
const MOST_STAT_OFFSET: i32 = 24;

/// Leaves in `selection` only what the fighter really has.
pub fn fill(draft: &mut Draft, selection: &mut Selection, rng: &mut Rng) {
    // If every value is banned, the first of its list stands.
    let index = |aspect| selection.index(aspect).unwrap_or_default();
    draft.element = Element::ALL[index(Aspect::Element)];
    draft.archetype = Archetype::ALL[index(Aspect::Special)];
    draft.skin.body.weapon = WeaponVariant::ALL[index(Aspect::Weapon)];
    draft.weapon = draft.skin.body.weapon.class();
    draft.stats = stats(selection, rng);
    selection.selected.retain(|selected| tune(draft, selected.attribute));
}

/// Whatever one stat gains the other two lose, so no word makes a fighter stronger.
fn stats(selection: &Selection, rng: &mut Rng) -> Stats {
    let of_build = match selection.index(Aspect::Build).map(|index| Build::ALL[index]) {
        Some(Build::Lean | Build::Small) => Stat::Speed,
        Some(Build::Slab | Build::Round) => Stat::Toughness,
        Some(Build::Burly) => Stat::Power,
        _ => rng.pick(Stat::ALL),
    };
    let mut offsets = [0; 3];
    let mut boost = |stat: usize, step: i32| {
        let mut moved = offsets.map(|offset| offset - step / 2);
        moved[stat] = offsets[stat] + step;
        if moved.iter().all(|offset| offset.abs() <= MOST_STAT_OFFSET) {
            offsets = moved;
        }
    };
    boost(rng.below(Stat::ALL.len()), STAT_STEP / 2);
    boost(of_build.index(), STAT_STEP / 2);
    for selected in selection.selected.iter().filter(|selected| selected.attribute.aspect == Aspect::Stat) {
        boost(selected.attribute.value.into(), STAT_STEP);
    }
    let total = (Stats::TYPICAL_SUM * 100.0).round() as i32;
    let [power, _, toughness] = offsets.map(|offset| total / 3 + offset);
    Stats::from_points([power, total - power - toughness, toughness].map(|points| points as u8))
}

/// Applies an attribute that tunes the special. False if this special has no use for it, as a heal has none for "triple".
fn tune(draft: &mut Draft, attribute: Attribute) -> bool {
    let mut tuned = draft.clone();
    let tuning = &mut tuned.tuning;
    match attribute.aspect {
        Aspect::Cooldown => tuning.cooldown = attribute.value,
        Aspect::Charge => tuning.charge = attribute.value,
        Aspect::Speed => tuning.speed = attribute.value,
        Aspect::Size => tuning.size = attribute.value,
        Aspect::Count => tuning.count = attribute.value,
        Aspect::Effect if tuning.effects.len() == MOST_EFFECTS => return false,
        Aspect::Effect => tuning.effects.push(EffectKind::ALL[usize::from(attribute.value)].at(100)),
        _ => return true,
    }
    let has_effect = cooldown_and_hits(&tuned) != cooldown_and_hits(draft);
    if has_effect {
        *draft = tuned;
    }
    has_effect
}

/// The engine charges cooldown for every change to a special but its number of shots and hits.
fn cooldown_and_hits(draft: &Draft) -> (u16, u8) {
    let kit = draft.clone().repair().kit();
    let hits = |part: &Move| part.volley.map_or(0, |volley| volley.count) + part.strike.map_or(0, |strike| strike.hits);
    (kit.special().cooldown_ticks, hits(kit.follow_up().unwrap_or(kit.special())))
}
