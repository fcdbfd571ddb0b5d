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
static ENTRIES: [&Entry; Archetype::ALL.len()] = [
    &rushdown::DASH_STRIKER,
    &rushdown::BLINK_ASSASSIN,
    &rushdown::FLURRY,
    &rushdown::LIFE_STEALER,
    &rushdown::BERSERKER,
    &bruiser::CHARGED_FINISHER,
    &bruiser::ARMOURED_ADVANCE,
    &bruiser::QUAKE,
    &bruiser::METEOR_DIVE,
    &bruiser::WHIRLWIND,
    &grappler::COMMAND_GRAB,
    &grappler::HOOK,
    &grappler::GRAVITY_WELL,
    &grappler::LEAPING_SLAM,
    &grappler::SNARE,
    &zoner::SNIPER,
    &zoner::BOMBER,
    &zoner::RAIN_CALLER,
    &zoner::BEAM,
    &zoner::BOOMERANG,
    &caster::SEEKING_CHAIN,
    &caster::FREEZER,
    &caster::POISON_CLOUD,
    &caster::ORBITING_SHARDS,
    &caster::WAVE,
    &defender::COUNTER,
    &defender::REFLECTOR,
    &defender::BARRIER,
    &defender::HEALER,
    &defender::THORNS,
    &trickster::PHANTOM_CLONE,
    &trickster::MINE_LAYER,
    &trickster::SWAPPER,
    &trickster::TURRET,
    &trickster::ROCKET_RECOIL,
];

impl Archetype {
    /// In lower case.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its special in plain words.
    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    pub(super) fn entry(self) -> &'static Entry {
        ENTRIES[self.index()]
    }
}
