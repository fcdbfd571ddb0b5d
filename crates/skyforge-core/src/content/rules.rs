//! Everything in which one game differs from another, apart from its kits and terrain.

use super::MoveSet;
use crate::Button;

/// Who wins when time runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOutRule {
    /// More health on the bar wins, whatever the stocks, else Player 2. Only replays have it.
    Health,
    /// More stocks win, then more health, else it is a draw.
    StocksFirst,
    /// More health wins, counting a full bar for each stock in reserve, else Player 2.
    RemainingHealth,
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
    /// The falling speed with Down held, if that is faster.
    pub fast_fall: f32,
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
    /// How long Down waits before it drops through a platform, in case it is aiming a move.
    pub drop_delay_ticks: u8,
    pub walls: Option<Walls>,
}

/// What a fighter can do against the side of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Walls {
    pub slide_speed: f32,
    pub push: f32,
    /// Wall jumps until landing.
    pub jumps: u8,
}

/// What makes a launch a way to take a stock, and what its victim can do about it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Launches {
    /// Added to a heavy launch's multiplier, times the square of the share of health lost. Early hits hardly feel it.
    pub late_growth: f32,
    /// No blow launches faster than this.
    pub top_speed: f32,
    /// Only the speed above this meets drag and adds stun, so neither touches a combo.
    pub fast_speed: f32,
    /// The share of that speed lost each tick.
    pub drag: f32,
    /// Ticks of stun for each pixel a tick of it.
    pub stun_per_speed: f32,
    /// Each tick, a held direction pushes the victim by this share of its speed.
    pub steering: f32,
}

/// Catching the corner of a block over a drop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ledges {
    /// How far outside or below its hanging place a fighter can be and still catch hold.
    pub reach: f32,
    /// Catches until landing.
    pub catches: u8,
    /// Given by the first of them alone, and lost on leaving the ledge.
    pub invulnerable_ticks: u16,
    /// After this long a fighter climbs up unasked.
    pub longest_hang_ticks: u16,
    pub climb_ticks: u16,
    /// How long after letting go it can catch again.
    pub recatch_ticks: u16,
}

/// The share that each step of a handicap adds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HandicapStep {
    pub power: f32,
    pub toughness: f32,
    pub weight: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    Dodge(Box<MoveSet>),
}

/// The edges of the world. Falling past the bottom always costs a stock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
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
    /// The timer stands still, and only knockouts end the match.
    pub untimed: bool,
    /// Teammates can hurt each other.
    pub friendly_fire: bool,
    /// For training: the timer stands still and no stock is ever lost.
    pub endless: bool,
    pub time_out: TimeOutRule,
    pub physics: Physics,
    pub defence: Defence,
    pub bounds: Bounds,
    /// Below ground level Jump also starts the heavy move, so that four buttons are enough to recover.
    pub jump_rescues: bool,
    /// A heavy launch is multiplied by one plus this times the share of health lost.
    pub launch_growth: f32,
    /// The same for the stun.
    pub stun_growth: f32,
    /// Stun shrinks to nothing over this many ticks of one combo, so that every combo ends. Zero for no decay.
    pub longest_combo_ticks: u16,
    /// The share of damage that a regular move loses for each of its fighter's last few hits that it made. It
    /// loses half as much of its stun.
    pub staleness: f32,
    /// For training: no move goes stale.
    pub keeps_moves_fresh: bool,
    /// After every multiplier.
    pub largest_hit: f32,
    pub invulnerable_after_hit_ticks: u16,
    /// How long a knocked-out fighter takes to come back under control.
    pub return_ticks: u16,
    /// Counted from the knockout.
    pub invulnerable_after_knockout_ticks: u16,
    /// A direction pressed this soon after a move's button still aims the move.
    pub late_aim_ticks: u8,
    /// Invulnerability stops more than blows: a well's pull, jostling, thorns, burns and poison.
    pub full_protection: bool,
    /// The top blast line is a ceiling to a fighter who rises by its own power.
    pub only_launches_cross_top: bool,
    pub launches: Option<Launches>,
    pub ledges: Option<Ledges>,
    pub handicap_step: Option<HandicapStep>,
    /// An impact stops only those whom it joins, and the rest of the match goes on.
    pub local_hitstop: bool,
    /// With a foe this near its own start, a knocked-out fighter returns to the start with the most room.
    pub return_clearance: f32,
}

impl Rules {
    /// Multiplies the damage of a move that made `repeats` of its fighter's last few hits.
    pub fn freshness(&self, button: Button, repeats: usize) -> f32 {
        if self.keeps_moves_fresh || button == Button::Special { 1.0 } else { 1.0 - self.staleness * repeats as f32 }
    }
}
