//! What the renderer leaves out on a device that cannot keep up.

/// How richly the arena is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// The share of the display's pixels along a side.
    pub sharpness: f32,
    /// With still scenery and fewer particles, and without the smallest lights, rims and the HUD's transitions.
    pub is_lean: bool,
}

impl Quality {
    pub const FULL: Self = Self { sharpness: 1.0, is_lean: false };
}
