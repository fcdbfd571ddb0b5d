//! What a hit can do beyond damage, and the conditions that a fighter can be in.

use super::choice::choices;

choices! {
    /// The strength of each kind is in its own unit.
    EffectKind {
        /// Health lost a second.
        Burn,
        /// Health lost a second.
        Poison,
        /// The share of speed lost.
        Slow,
        /// Holds the victim where it is, even in the air, until it is hit again.
        Freeze,
        /// Dazes the victim instead of launching it.
        Stun,
        /// A seeking bolt follows, with this share of the damage.
        Chain,
        /// Draws the victim this share of the way to the attacker.
        Pull,
        /// Extra upward speed.
        Launch,
        /// The share of the damage that the attacker regains.
        Lifesteal,
        /// A blast follows where the victim is sent, with this share of the damage.
        Explode,
        /// The share of its own damage that the victim loses.
        Weaken,
        /// The two change places.
        Swap,
    }
}

impl EffectKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Burn => "burn",
            Self::Poison => "poison",
            Self::Slow => "slow",
            Self::Freeze => "freeze",
            Self::Stun => "stun",
            Self::Chain => "chain",
            Self::Pull => "pull",
            Self::Launch => "launch",
            Self::Lifesteal => "lifesteal",
            Self::Explode => "explode",
            Self::Weaken => "weaken",
            Self::Swap => "swap",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effect {
    pub kind: EffectKind,
    pub strength: f32,
    pub ticks: u16,
}

choices! {
    /// Something that lasts for a time. One of each kind at most: a new one replaces the old.
    Status {
        Burning,
        Poisoned,
        Slowed,
        Weakened,
        /// Deals more damage and moves faster, by its strength.
        Enraged,
        /// Soaks up its strength in damage.
        Barrier,
        /// Regains its strength in health a second, until hit.
        Mending,
        /// Returns this share of the damage of each blow struck at close quarters.
        Thorns,
    }
}

impl Status {
    pub(crate) const COUNT: usize = Self::ALL.len();
}

/// A status that a move gives its own fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boon {
    pub(crate) status: Status,
    pub(crate) strength: f32,
    pub(crate) ticks: u16,
}
