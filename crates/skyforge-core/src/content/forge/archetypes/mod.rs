//! The 35 archetypes: each is a special, and a change to one of the weapon's moves.

mod bruiser;
mod caster;
mod defender;
mod grappler;
mod rushdown;
mod trickster;
mod vocabulary;
mod zoner;

use super::tables::Trait;
use crate::content::Move;
use crate::content::choice::choices;

choices! {
    Family { Rushdown, Bruiser, Grappler, Zoner, Caster, Defender, Trickster }
}

choices! {
    Archetype {
        DashStriker, BlinkAssassin, Flurry, LifeStealer, Berserker, ChargedFinisher, ArmouredAdvance, Quake, MeteorDive,
        Whirlwind, CommandGrab, Hook, GravityWell, LeapingSlam, Snare, Sniper, Bomber, RainCaller, Beam, Boomerang,
        SeekingChain, Freezer, PoisonCloud, OrbitingShards, Wave, Counter, Reflector, Barrier, Healer, Thorns,
        PhantomClone, MineLayer, Swapper, Turret, RocketRecoil,
    }
}

pub(super) struct Entry {
    name: &'static str,
    summary: &'static str,
    /// Multiplies all its damage. This is the figure that balancing moves.
    pub temper: f32,
    pub cooldown_ticks: u16,
    pub special: fn() -> Move,
    pub follow_up: Option<fn() -> Move>,
    /// An index into `Slot::GRID`, and what that move gains.
    pub signature: (usize, Trait),
}

/// In the order of [`Archetype::ALL`].
static ENTRIES: [(Family, &Entry); Archetype::ALL.len()] = [
    (Family::Rushdown, &rushdown::DASH_STRIKER),
    (Family::Rushdown, &rushdown::BLINK_ASSASSIN),
    (Family::Rushdown, &rushdown::FLURRY),
    (Family::Rushdown, &rushdown::LIFE_STEALER),
    (Family::Rushdown, &rushdown::BERSERKER),
    (Family::Bruiser, &bruiser::CHARGED_FINISHER),
    (Family::Bruiser, &bruiser::ARMOURED_ADVANCE),
    (Family::Bruiser, &bruiser::QUAKE),
    (Family::Bruiser, &bruiser::METEOR_DIVE),
    (Family::Bruiser, &bruiser::WHIRLWIND),
    (Family::Grappler, &grappler::COMMAND_GRAB),
    (Family::Grappler, &grappler::HOOK),
    (Family::Grappler, &grappler::GRAVITY_WELL),
    (Family::Grappler, &grappler::LEAPING_SLAM),
    (Family::Grappler, &grappler::SNARE),
    (Family::Zoner, &zoner::SNIPER),
    (Family::Zoner, &zoner::BOMBER),
    (Family::Zoner, &zoner::RAIN_CALLER),
    (Family::Zoner, &zoner::BEAM),
    (Family::Zoner, &zoner::BOOMERANG),
    (Family::Caster, &caster::SEEKING_CHAIN),
    (Family::Caster, &caster::FREEZER),
    (Family::Caster, &caster::POISON_CLOUD),
    (Family::Caster, &caster::ORBITING_SHARDS),
    (Family::Caster, &caster::WAVE),
    (Family::Defender, &defender::COUNTER),
    (Family::Defender, &defender::REFLECTOR),
    (Family::Defender, &defender::BARRIER),
    (Family::Defender, &defender::HEALER),
    (Family::Defender, &defender::THORNS),
    (Family::Trickster, &trickster::PHANTOM_CLONE),
    (Family::Trickster, &trickster::MINE_LAYER),
    (Family::Trickster, &trickster::SWAPPER),
    (Family::Trickster, &trickster::TURRET),
    (Family::Trickster, &trickster::ROCKET_RECOIL),
];

impl Family {
    pub const fn name(self) -> &'static str {
        ["rushdown", "bruiser", "grappler", "zoner", "caster", "defender", "trickster"][self as usize]
    }
}

impl Archetype {
    /// In lower case.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its special in plain words.
    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    pub fn family(self) -> Family {
        ENTRIES[self.index()].0
    }

    pub(super) fn entry(self) -> &'static Entry {
        ENTRIES[self.index()].1
    }
}
