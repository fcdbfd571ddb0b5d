//! Everything in which one game differs from another, apart from its kits and terrain.

use super::MoveSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeOutRule {
    /// More health wins, else Player 2.
    #[default]
    Health,
    /// More stocks win, then more health, else it is a draw.
    StocksFirst,
}

/// How firmly a fighter can change its horizontal speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grip {
    pub acceleration: f32,
    /// The share of speed kept each tick when not running that way.
    pub friction: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Physics {
    pub gravity: f32,
    pub fastest_fall: f32,
    pub run_speed: f32,
    pub ground: Grip,
    pub air: Grip,
    pub jump_speed: f32,
    /// Extra gravity on a rising jump once Jump is let go.
    pub jump_cut: f32,
    pub air_jumps: u8,
    /// How fast two fighters standing on the same spot ease apart, so that neither hides the other.
    pub jostle_speed: f32,
    /// A ground jump still works this long after leaving an edge.
    pub grace_ticks: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShieldRules {
    pub drain_per_second: f32,
    pub regain_per_second: f32,
    /// It stays up only with more energy than this.
    pub minimum: f32,
    pub cost_per_damage: f32,
    pub push: f32,
    pub blockstun_ticks: u16,
    pub drop_ticks: u16,
    pub break_stun_ticks: u16,
    /// Draining to the minimum this soon after a block counts as a break.
    pub strain_ticks: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Defence {
    Shield(ShieldRules),
    #[cfg_attr(any(not(test), target_arch = "wasm32"), expect(dead_code, reason = "Clash shields"))]
    Dodge(Box<MoveSet>),
}

/// The edges of the world. Falling past the bottom always costs a stock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub half_width: f32,
    pub top: f32,
    pub bottom: f32,
    /// Whether the sides and top hold fighters in. Otherwise they are blast lines too.
    pub walled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    pub stocks: u8,
    pub intro_ticks: u32,
    pub time_limit_seconds: u32,
    pub time_out: TimeOutRule,
    pub physics: Physics,
    pub defence: Defence,
    pub bounds: Bounds,
    /// Below ground level Jump also starts the heavy move, so that four buttons are enough to recover.
    pub jump_rescues: bool,
    /// A launch is multiplied by one plus this times the share of health lost.
    pub launch_growth: f32,
    pub invulnerable_after_hit_ticks: u16,
    /// How long a knocked-out fighter takes to come back under control.
    pub return_ticks: u16,
    /// Counted from the knockout.
    pub invulnerable_after_knockout_ticks: u16,
}
