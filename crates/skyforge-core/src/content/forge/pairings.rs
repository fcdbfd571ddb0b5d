//! Some weapons suit an archetype better than others. This evens that out, so that any pair of words is a fair fighter.
//!
//! The newer of the two lists the pairing in its own file, so adding either edits no other. A pairing that neither
//! lists is left as it is, at 0 per cent. `skyforge-lab balance --only pairings` measures them all.

use super::{Archetype, WeaponClass};

/// Multiplies all the damage of a fighter with both.
pub(super) fn damage_scale(weapon: WeaponClass, archetype: Archetype) -> f32 {
    let percent = listed(weapon, archetype).next().unwrap_or(0);
    weapon.entry().damage_scale * archetype.entry().damage_scale * (1.0 + f32::from(percent) / 100.0)
}

fn listed(weapon: WeaponClass, archetype: Archetype) -> impl Iterator<Item = i8> {
    let by_class = weapon.entry().pairings.iter().filter(move |(other, _)| *other == archetype);
    let by_archetype = archetype.entry().pairings.iter().filter(move |(other, _)| *other == weapon);
    by_class.map(|&(_, percent)| percent).chain(by_archetype.map(|&(_, percent)| percent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pairing_is_listed_twice() {
        for &weapon in WeaponClass::ALL {
            for &archetype in Archetype::ALL {
                assert!(listed(weapon, archetype).count() <= 1, "{weapon:?} with {archetype:?}");
            }
        }
    }
}
