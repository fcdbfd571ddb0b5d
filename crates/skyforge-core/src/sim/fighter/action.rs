//! What a fighter can be doing.

use crate::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Standing, running or in the air, and free to act.
    Free,
    Move(Button),
    Shield,
    /// Still shielding, and held there by a blocked hit.
    Blockstun,
    ShieldDrop,
    /// Stunned by a broken shield or an effect.
    Dazed,
    Frozen,
    /// In a foe's grasp.
    Held,
    Hitstun,
    LandingLag,
    /// Holding a ledge, which it faces, or climbing onto it.
    Hanging,
    /// Knocked out, and on the way back.
    Returning,
    /// Out of stocks.
    Defeated,
}
