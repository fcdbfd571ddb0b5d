//! A move's figures in words. Each is what a match deals, to a tenth of a point.

use skyforge_core::{Boon, Damage, EffectKind, PlayerId, Setup, Slot, Status};

/// What `player`'s move in `slot` takes from `foe`, and what it gives its own fighter.
pub fn figures(setup: &Setup, player: PlayerId, foe: PlayerId, slot: Slot) -> String {
    let (damage, listed) = (setup.damage(player, foe, slot), setup.kit(player).move_in(slot));
    let shots = listed.and_then(|listed| listed.volley).map_or(0, |volley| volley.count);
    let parts = [hits(&damage, shots)]
        .into_iter()
        .chain(damage.charged.map(|total| format!("{total:.1}\u{a0}at full charge")))
        .chain(damage.effects.iter().map(|&(kind, taken)| format!("then\u{a0}{taken:.1} from {}", cause(kind))))
        .chain(listed.and_then(|listed| listed.boon).and_then(boon));
    parts.collect::<Vec<_>>().join(", ")
}

/// `share` is what the move keeps of its damage.
pub fn stale(share: f32) -> String {
    format!("Stale: {:.0}% damage", share * 100.0)
}

fn hits(damage: &Damage, shots: u8) -> String {
    let (total, count) = (format!("{:.1}\u{a0}damage", damage.total()), damage.hits.len());
    let each: Vec<_> = damage.hits.iter().map(|hit| format!("{hit:.1}")).collect();
    let noun = if shots > 1 { "shots" } else { "hits" };
    match &each[..] {
        [] => "No damage".into(),
        [_] if damage.repeats && shots > 1 => format!("{total} a hit from each of {shots}"),
        [_] if damage.repeats => format!("{total} a hit"),
        [_] => total,
        [first, rest @ ..] if rest.iter().all(|hit| hit == first) => format!("{total} in {count} {noun} of {first}"),
        _ => format!("{total} in {count} {noun} ({})", each.join(" + ")),
    }
}

fn cause(kind: EffectKind) -> &'static str {
    match kind {
        EffectKind::Chain => "lightning",
        EffectKind::Explode => "a blast",
        EffectKind::Burn
        | EffectKind::Poison
        | EffectKind::Slow
        | EffectKind::Freeze
        | EffectKind::Stun
        | EffectKind::Pull
        | EffectKind::Launch
        | EffectKind::Lifesteal
        | EffectKind::Weaken
        | EffectKind::Swap => kind.name(),
    }
}

fn boon(boon: Boon) -> Option<String> {
    let (amount, percent) = (boon.amount(), boon.amount() * 100.0);
    match boon.status() {
        Status::Barrier => Some(format!("soaks up {amount:.1}")),
        Status::Mending => Some(format!("heals up to {amount:.1}")),
        Status::Thorns => Some(format!("returns {percent:.0}% of each blow")),
        Status::Enraged => Some(format!("adds {percent:.0}% to other moves")),
        Status::Burning | Status::Poisoned | Status::Slowed | Status::Weakened => None,
    }
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Archetype, BuiltInLayout, Character, Design, WeaponClass};

    use super::*;

    fn words(weapon: WeaponClass, archetype: Archetype, slot: Slot) -> String {
        let own = Design::of(Character::Vanta).with_weapon(weapon).with_archetype(archetype);
        let setup = Setup::forge([&own, &Design::of(Character::Rook)], BuiltInLayout::Anvil, 0);
        let words = figures(&setup, PlayerId::One, PlayerId::Two, slot).replace('\u{a0}', " ");
        let total = format!("{:.1} damage", setup.damage(PlayerId::One, PlayerId::Two, slot).total());
        assert!(words.starts_with(&total) || words.starts_with("No damage"), "{words}");
        // The figures move with every rebalancing, and the core's tests hold them to a match.
        let is_figure = |word: &str| word.contains('.');
        words.split(' ').map(|word| if is_figure(word) { "#" } else { word }).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_shape_of_move_gives_all_its_figures() {
        let special = |archetype| words(WeaponClass::Sword, archetype, Slot::SPECIAL);
        assert_eq!(special(Archetype::Sniper), "# damage");
        assert_eq!(special(Archetype::Flurry), "# damage in 6 hits of #");
        assert_eq!(special(Archetype::RainCaller), "# damage in 5 shots of #");
        assert_eq!(special(Archetype::CommandGrab), "# damage in 2 hits # + #");
        assert_eq!(special(Archetype::ChargedFinisher), "# damage, # at full charge");
        assert_eq!(special(Archetype::PoisonCloud), "# damage a hit, then # from poison");
        assert_eq!(special(Archetype::Healer), "No damage, heals up to #");
        assert_eq!(words(WeaponClass::Bow, Archetype::Sniper, Slot::GRID[5]), "# damage in 3 shots # + # + #");
    }
}
