//! How the fighter plays: its element, weapon, archetype, stats and tuning.

use super::claims::Claims;
use super::dice::Dice;
use super::gift::{Aspect, Gift, Stat};
use crate::skin::{Build, WeaponVariant};
use crate::{Archetype, Draft, EffectKind, Element, Move, Stats, Tuning, WeaponClass};

/// Leaves room for the archetype's own effect.
const MOST_EFFECTS: usize = Tuning::MOST_EFFECTS - 1;
/// In hundredths: what one word adds to a stat, and how far a stat may go from the average.
const STAT_STEP: i32 = 8;
const STAT_REACH: i32 = 24;

/// Leaves in `claims` only what the fighter really has.
pub fn fill(draft: &mut Draft, claims: &mut Claims, dice: &mut Dice) {
    draft.element = Element::ALL[settle(claims, Aspect::Element, Element::ALL.len(), dice)];
    draft.archetype = Archetype::ALL[settle(claims, Aspect::Special, Archetype::ALL.len(), dice)];
    draft.skin.body.weapon = WeaponVariant::ALL[settle(claims, Aspect::Weapon, WeaponClass::ALL.len(), dice)];
    draft.weapon = draft.skin.body.weapon.class();
    draft.stats = stats(claims, dice);
    claims.taken.retain(|claim| tune(draft, claim.gift));
}

/// The claimed value, or else any of the first `choices` that is not banned. If all are, the first.
fn settle(claims: &mut Claims, aspect: Aspect, choices: usize, dice: &mut Dice) -> usize {
    let first = dice.below(choices);
    (0..choices).for_each(|step| claims.suggest(aspect, ((first + step) % choices) as u8));
    claims.index(aspect).unwrap_or_default()
}

/// Whatever one stat gains the other two lose, so no word makes a fighter stronger.
fn stats(claims: &Claims, dice: &mut Dice) -> Stats {
    let of_build = match claims.index(Aspect::Build).map(|index| Build::ALL[index]) {
        Some(Build::Lean | Build::Small) => Stat::Speed,
        Some(Build::Slab | Build::Round) => Stat::Toughness,
        Some(Build::Burly) => Stat::Power,
        _ => dice.pick(Stat::ALL),
    };
    let mut offsets = [0; 3];
    let mut favour = |stat: usize, step: i32| {
        let mut moved = offsets.map(|offset| offset - step / 2);
        moved[stat] = offsets[stat] + step;
        if moved.iter().all(|offset| offset.abs() <= STAT_REACH) {
            offsets = moved;
        }
    };
    favour(dice.below(Stat::ALL.len()), STAT_STEP / 2);
    favour(of_build.index(), STAT_STEP / 2);
    for claim in claims.taken.iter().filter(|claim| claim.gift.aspect() == Aspect::Stat) {
        favour(claim.gift.value.into(), STAT_STEP);
    }
    let total = (Stats::TYPICAL_SUM * 100.0 + 0.5) as i32;
    let [power, _, toughness] = offsets.map(|offset| total / 3 + offset);
    Stats::from_points([power, total - power - toughness, toughness].map(|points| points as u8))
}

/// Applies a gift that tunes the special. False if this special has no use for it, as a heal has none for "triple".
fn tune(draft: &mut Draft, gift: Gift) -> bool {
    let mut tuned = draft.clone();
    let tuning = &mut tuned.tuning;
    match gift.aspect() {
        Aspect::Cooldown => tuning.cooldown = gift.value,
        Aspect::Charge => tuning.charge = gift.value,
        Aspect::Speed => tuning.speed = gift.value,
        Aspect::Size => tuning.size = gift.value,
        Aspect::Count => tuning.count = gift.value,
        Aspect::Effect if tuning.effects.len() == MOST_EFFECTS => return false,
        Aspect::Effect => tuning.effects.push(EffectKind::ALL[usize::from(gift.value)].at(100)),
        _ => return true,
    }
    let is_felt = fingerprint(&tuned) != fingerprint(draft);
    if is_felt {
        *draft = tuned;
    }
    is_felt
}

/// The engine charges cooldown for every change to a special but its number of shots and hits.
fn fingerprint(draft: &Draft) -> (u16, u8) {
    let kit = draft.clone().repair().kit();
    let blows =
        |part: &Move| part.volley.map_or(0, |volley| volley.count) + part.strike.map_or(0, |strike| strike.hits);
    (kit.special.cooldown_ticks, blows(kit.follow_up.as_ref().unwrap_or(&kit.special)))
}
