//! One picture, as `packs/build/pictures.js` wrote it.

use glam::Vec2;
use serde::Deserialize;
use skyforge_core::Plan;

/// It faces right. Points are from its top left corner, and its longer side is [`Self::FRAME`].
#[derive(Debug, Deserialize)]
pub struct Drawing {
    /// The identifier of the body plan that it was drawn for.
    plan: String,
    pub size: Vec2,
    /// The colour that a dye replaces.
    pub color: u32,
    /// Per cent of the square frame that is painted.
    pub cover: u8,
    /// Its own eyes, which ours are drawn over. A thing has none.
    pub eyes: Vec<Vec2>,
    pub face: Vec2,
    /// Where a hat sits.
    pub crown: Vec2,
    /// The top of its back, where wings grow.
    pub withers: Vec2,
    /// Where the rear and the leading arm join it, and where the legs do.
    pub shoulders: [Vec2; 2],
    pub seat: [Vec2; 2],
    /// If it has legs of its own, the point on its belly between the hind and the fore ones.
    pub hips: Option<Vec2>,
    /// A path over the small gaps within one-colour art, which are kept dark so that the rim follows only its outer edge.
    pub gaps: String,
    pub layers: Vec<Layer>,
}

#[derive(Debug, Deserialize)]
pub struct Layer {
    pub color: u32,
    pub path: String,
    /// It shows only below this height.
    pub below: Option<f32>,
    /// Whether it is a light or shade of the drawing's own colour.
    pub is_main: bool,
}

impl Drawing {
    pub const FRAME: f32 = 400.0;

    /// Whether it already has the wheels, wings or legs of this plan.
    pub fn suits(&self, plan: Plan) -> bool {
        self.plan == plan.identifier()
    }
}
