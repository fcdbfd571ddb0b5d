//! What a weapon and an archetype look like where the skin does not say.

use super::layers::layers;
use super::{EffectLayer, SwingStyle};
use crate::{Archetype, Button, Design, Slot, WeaponClass};

pub(super) fn swing(weapon: WeaponClass) -> SwingStyle {
    use WeaponClass::*;
    match weapon {
        Sword | Spear | Scythe | Disc | Bow => SwingStyle::Keen,
        Hammer | Flail | Shield | Fists | Blaster => SwingStyle::Crushing,
        Daggers => SwingStyle::Claws,
        Staff => SwingStyle::Scattered,
    }
}

/// Light moves are left plain, so that the rest stand out.
pub(super) fn layers(design: &Design, slot: Slot) -> &'static [EffectLayer] {
    match slot.button {
        Button::Light => &[],
        Button::Heavy => heavy(design.weapon()),
        Button::Special => special(design.archetype()),
        Button::Defend => layers![Afterimage 100],
    }
}

fn heavy(weapon: WeaponClass) -> &'static [EffectLayer] {
    use WeaponClass::*;
    match weapon {
        Sword | Scythe | Daggers => layers![Slash 80, Glow 70],
        Hammer | Flail | Fists => layers![Burst 80, Smoke 80],
        Spear | Disc => layers![Trail 80, Shards 60],
        Bow | Blaster => layers![Burst 60, Glow 70],
        Staff => layers![Glyph 70, Shards 60],
        Shield => layers![Ring 70, Glow 70],
    }
}

fn special(archetype: Archetype) -> &'static [EffectLayer] {
    use Archetype::*;
    match archetype {
        DashStriker => layers![Trail 130, Afterimage 100, Ring 80],
        BlinkAssassin => layers![Slash 130, Smoke 100, Glyph 70],
        Flurry => layers![Afterimage 100, Bolt 80, Trail 70],
        LifeStealer => layers![Trail 100, Slash 100, Orbit 80],
        Berserker => layers![Burst 190, Ring 130, Glow 150, Smoke 120],
        ChargedFinisher => layers![Glow 130, Slash 160, Burst 120, Shards 140, Trail 100],
        ArmouredAdvance => layers![Trail 150, Smoke 130, Glow 100],
        Quake => layers![Burst 120, Shards 150, Smoke 150],
        MeteorDive => layers![Trail 190, Glow 140, Shards 110, Smoke 110],
        Whirlwind => layers![Orbit 140, Ring 100, Smoke 90],
        CommandGrab => layers![Afterimage 100, Burst 90, Glow 90],
        Hook | Boomerang => layers![Ring 60, Shards 70],
        GravityWell | Swapper => layers![Glyph 110, Orbit 90, Ring 70],
        LeapingSlam => layers![Trail 120, Smoke 120, Burst 90],
        Snare | MineLayer | Turret => layers![Glyph 70, Shards 60],
        Sniper => layers![Glyph 80, Burst 110, Ring 70],
        Bomber | RocketRecoil => layers![Burst 90, Smoke 130, Trail 80],
        RainCaller => layers![Beam 100, Glyph 100, Shards 80],
        Beam => layers![Glyph 120, Glow 130, Ring 80],
        SeekingChain => layers![Bolt 120, Glow 100],
        Freezer => layers![Glyph 100, Shards 120],
        PoisonCloud => layers![Smoke 140, Orbit 80],
        OrbitingShards => layers![Glyph 130, Ring 100],
        Wave => layers![Ring 110, Shards 110, Glow 90],
        Counter => layers![Glow 90, Ring 60],
        Reflector => layers![Ring 100, Shards 70],
        Barrier => layers![Glyph 120, Ring 90],
        Healer => layers![Beam 130, Orbit 100, Glow 110],
        Thorns => layers![Burst 150, Shards 130],
        PhantomClone => layers![Afterimage 100, Smoke 110, Glyph 80],
    }
}
