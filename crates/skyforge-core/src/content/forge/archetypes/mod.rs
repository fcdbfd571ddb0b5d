//! The archetypes, one to a file. Each is a special, and a change to one of the weapon's moves.

mod vocabulary;

use super::WeaponClass;
use super::tables::Trait;
use crate::content::choice::choices_in_files;
use crate::content::skin::EffectLayer;
use crate::content::{Character, Move, Slot};

choices_in_files! {
    /// Codes store positions, so a new one goes at the end.
    Archetype {
        DashStriker in dash_striker,
        BlinkAssassin in blink_assassin,
        Flurry in flurry,
        LifeStealer in life_stealer,
        Berserker in berserker,
        ChargedFinisher in charged_finisher,
        ArmouredAdvance in armoured_advance,
        Quake in quake,
        MeteorDive in meteor_dive,
        Whirlwind in whirlwind,
        CommandGrab in command_grab,
        Hook in hook,
        GravityWell in gravity_well,
        LeapingSlam in leaping_slam,
        Snare in snare,
        Sniper in sniper,
        Bomber in bomber,
        RainCaller in rain_caller,
        Beam in beam,
        Boomerang in boomerang,
        SeekingChain in seeking_chain,
        Freezer in freezer,
        PoisonCloud in poison_cloud,
        OrbitingShards in orbiting_shards,
        Wave in wave,
        Counter in counter,
        Reflector in reflector,
        Barrier in barrier,
        Healer in healer,
        Thorns in thorns,
        PhantomClone in phantom_clone,
        MineLayer in mine_layer,
        Swapper in swapper,
        Turret in turret,
        RocketRecoil in rocket_recoil,
    }
}

pub(in crate::content) struct Entry {
    name: &'static str,
    summary: &'static str,
    epithet: &'static str,
    /// Multiplies all its damage. This is the figure that balancing moves.
    pub(super) damage_scale: f32,
    /// Multiplies its toughness among four.
    pub(super) crowd_scale: f32,
    pub(super) cooldown_ticks: u16,
    pub(super) special: fn() -> Move,
    pub(super) follow_up: Option<fn() -> Move>,
    /// One of the weapon's moves, and what it gains.
    pub(super) signature: (Slot, Trait),
    /// The effect of its special, for a skin that has none of its own.
    pub layers: &'static [EffectLayer],
    likeness: Character,
    /// Per cent more damage with classes that are older than it; see [`super::pairings`].
    pub(super) pairings: &'static [(WeaponClass, i8)],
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

    /// The word that the generator puts before a name: "Parrying Samurai".
    pub fn epithet(self) -> &'static str {
        self.entry().epithet
    }

    /// The built-in fighter whose special is most like it, and so lends it an emblem and sounds.
    pub fn likeness(self) -> Character {
        self.entry().likeness
    }
}
