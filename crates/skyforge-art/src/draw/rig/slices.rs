//! A picture cut into slices that slant along their cuts, so that legs swing and backs bend without a seam.

use glam::{Affine2, Mat2, Vec2};
use skyforge_core::Plan;

use super::cutout::{Coat, Cutout, RIM};
use crate::canvas::painter::Painter;
use crate::draw::picture::Painting;
use crate::rig::{Carriage, Proportions};

/// How far from the face a bend is at its full height.
const BEND_SPAN: f32 = 30.0;

/// From the far side forwards.
pub struct Slices(Vec<(Slice, Cutout)>);

/// Lengths are pixels from the middle of the picture.
#[derive(Clone, Copy)]
enum Slice {
    Rigid,
    /// The hind legs (0) or the fore ones (1), below a height.
    Legs {
        pair: usize,
        hips: f32,
    },
    /// An upright strip between two knots. Each is an `x`, and how much it takes of each of a carriage's bends.
    Strip([(f32, [f32; 3]); 2]),
}

impl Slices {
    pub fn new(painting: &Painting, proportions: &Proportions, plan: Plan, pixel_scale: f32) -> Self {
        let cut = |(slice, low, high): (Slice, Vec2, Vec2)| {
            // A sprite keeps a pixel beyond its frame, so each slice runs on under the next and no hairline shows.
            (slice, Cutout::painted(low, high - low, pixel_scale, &|painter, coat| painting.paint(painter, coat)))
        };
        Self(cuts(proportions, plan).into_iter().map(cut).collect())
    }

    pub fn draw(&self, painter: &Painter, coat: Coat, carriage: &Carriage) {
        for (slice, cutout) in &self.0 {
            painter.scoped(|| cutout.draw(painter.transform(&slice.slanted(carriage)), coat));
        }
    }
}

/// Each slice with its two corners.
fn cuts(proportions: &Proportions, plan: Plan) -> Vec<(Slice, Vec2, Vec2)> {
    let (drawing, high) = (proportions.drawing, proportions.half_size() + RIM);
    let low = -high;
    let strip = |knots: [(f32, [f32; 3]); 2]| (Slice::Strip(knots), low.with_x(knots[0].0), high.with_x(knots[1].0));
    // An aeroplane doesn't flap.
    let is_supple = plan == Plan::Serpent || plan == Plan::Flier && !drawing.eyes.is_empty();
    match drawing.hips.map(|hips| proportions.at(hips)) {
        _ if is_supple => {
            let face = proportions.at(drawing.face).x;
            let [behind, ahead] = [face - low.x, high.x - face].map(|length| (length / BEND_SPAN).min(1.0));
            let (tail, back) = ((low.x, [behind, 0.0, 0.0]), (low.x.midpoint(face), [0.0, behind, 0.0]));
            let (neck, nose) = ((face, [0.0; 3]), (high.x, [0.0, 0.0, ahead * ahead]));
            vec![strip([tail, back]), strip([neck, nose]), strip([back, neck])]
        }
        Some(hips) => vec![
            (Slice::Legs { pair: 0, hips: hips.y }, low.with_y(hips.y), high.with_x(hips.x)),
            (Slice::Legs { pair: 1, hips: hips.y }, hips, high),
            (Slice::Rigid, low, high.with_y(hips.y)),
        ],
        None => vec![(Slice::Rigid, low, high)],
    }
}

impl Slice {
    fn slanted(self, carriage: &Carriage) -> Affine2 {
        let about = |pivot: Vec2, matrix: Mat2| Affine2::from_mat2_translation(matrix, pivot - matrix * pivot);
        match self {
            Self::Rigid => Affine2::IDENTITY,
            Self::Legs { pair, hips } => {
                let down = Vec2::new(carriage.legs[pair], 1.0) * carriage.leg_length;
                about(Vec2::Y * hips, Mat2::from_cols(Vec2::X, down))
            }
            Self::Strip(knots) => {
                let drop = |shares: [f32; 3]| shares.iter().zip(carriage.bend).map(|(share, bend)| share * bend).sum();
                let [from, to] = knots.map(|(x, shares)| Vec2::new(x, drop(shares)));
                let slope = Mat2::from_cols((to - from) / (to.x - from.x), Vec2::Y);
                Affine2::from_translation(Vec2::Y * from.y) * about(Vec2::X * from.x, slope)
            }
        }
    }
}
