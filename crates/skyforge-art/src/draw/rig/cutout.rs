//! One rigid piece of a figure, rendered ahead of time with its outline and shading.

use glam::Vec2;
use skyforge_core::skin::{Anchor, Body, Ornament, Palette};

use crate::art::wardrobe::{self, Part, Patch};
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::{Color, NAVY, WHITE, rgb};

/// How much wider than a shape its dark outline is, and the rim in its player's colour around that.
pub const OUTLINE: f32 = 2.4;
pub const RIM: f32 = 5.2;
/// What shadows are mixed from.
pub const SHADE: Color = rgb(0x2A1F66);

/// A figure is drawn whole in each coat, so that the rim goes round it and not between its pieces.
#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    Rim,
    Paint,
    /// The white of a hit, inside the dark outline.
    Flash,
}

/// What a piece is made of.
pub struct Pattern<'a> {
    pub body: &'a Body,
    pub parts: &'a [Worn],
    /// Whose ornaments it carries.
    pub anchor: Option<Anchor>,
    pub scale: Vec2,
    /// How far it may go from its origin, before scaling.
    pub extent: f32,
}

#[derive(Clone, Copy)]
pub struct Worn {
    pub part: Part,
    /// How far it is moved up.
    pub lift: f32,
    /// Takes the place of whichever dye its first shape has.
    pub color: Option<u32>,
}

impl Worn {
    pub fn dyed(part: Part, color: Option<u32>) -> Self {
        Self { part, lift: 0.0, color }
    }

    fn color_of(&self, patch: &Patch, palette: &Palette) -> Color {
        let main = self.part.iter().find(|patch| patch.line_width == 0).or(self.part.first());
        let is_main = main.is_some_and(|main| main.dye == patch.dye);
        self.color.filter(|_| is_main).map_or(patch.dye.color(palette), rgb)
    }
}

impl From<Part> for Worn {
    fn from(part: Part) -> Self {
        Self::dyed(part, None)
    }
}

/// A sprite for each [`Coat`].
pub struct Cutout([Sprite; 3]);

impl Cutout {
    /// `finish` paints over the parts, and under their ornaments.
    pub fn new(pattern: &Pattern, player: Color, pixel_scale: f32, finish: &dyn Fn(&Painter)) -> Self {
        // Finding out by trial that a sprite is blank costs as much as making one.
        if pattern.parts.iter().all(|worn| worn.part.is_empty()) && pattern.ornaments().next().is_none() {
            return Self([Sprite::BLANK; 3]);
        }
        let half_size = pattern.scale * pattern.ornaments().map(extent).fold(pattern.extent, f32::max);
        Self::painted(-half_size, half_size * 2.0, pixel_scale, &|painter, coat| {
            painter.scale(pattern.scale.x, pattern.scale.y);
            match coat {
                Coat::Rim => pattern.silhouette(painter, player, RIM),
                Coat::Flash => {
                    pattern.silhouette(painter, NAVY, OUTLINE);
                    pattern.silhouette(painter, WHITE, 0.1);
                }
                Coat::Paint => {
                    pattern.paint(painter);
                    finish(painter);
                    pattern.paint_ornaments(painter);
                }
            }
        })
    }

    pub fn painted(corner: Vec2, size: Vec2, pixel_scale: f32, paint: &dyn Fn(&Painter, Coat)) -> Self {
        let sprite = |coat| Sprite::new(corner, size, pixel_scale, &|painter| paint(painter, coat));
        Self([Coat::Rim, Coat::Paint, Coat::Flash].map(sprite))
    }

    pub fn draw(&self, painter: &Painter, coat: Coat) {
        self.0[coat as usize].draw(painter);
    }
}

impl Pattern<'_> {
    /// The line width that comes out as `pixels` once scaled.
    fn unscaled(&self, pixels: f32) -> f32 {
        pixels * 2.0 / self.scale.element_sum()
    }

    fn each_patch(&self, painter: &Painter, draw: &dyn Fn(&Patch, Color)) {
        for worn in self.parts {
            painter.translate(0.0, -worn.lift);
            worn.part.iter().for_each(|patch| draw(patch, worn.color_of(patch, &self.body.palette)));
            painter.translate(0.0, worn.lift);
        }
    }

    fn ornaments(&self) -> impl Iterator<Item = &Ornament> {
        self.anchor.into_iter().flat_map(|anchor| self.body.ornaments(anchor))
    }

    fn silhouette(&self, painter: &Painter, color: Color, margin: f32) {
        self.each_patch(painter, &|patch, _| {
            if patch.raised {
                painter.stroke_svg(patch.path, color, f32::from(patch.line_width) + self.unscaled(margin));
                if patch.line_width == 0 {
                    painter.fill_svg(patch.path, color);
                }
            }
        });
    }

    fn paint(&self, painter: &Painter) {
        self.each_patch(painter, &|patch, color| {
            let width = f32::from(patch.line_width);
            if patch.raised {
                painter.stroke_svg(patch.path, NAVY, width + self.unscaled(OUTLINE));
            }
            match (patch.line_width, patch.raised) {
                (0, true) => fill_shaded(painter, patch.path, color),
                (0, false) => painter.fill_svg(patch.path, color),
                _ => painter.stroke_svg(patch.path, color, width),
            }
        });
    }

    fn paint_ornaments(&self, painter: &Painter) {
        for ornament in self.ornaments() {
            let ([x, y], [width, height]) = (ornament.centre.map(f32::from), ornament.radii.map(f32::from));
            let path = wardrobe::ornament(ornament.outline);
            painter.scoped(|| {
                painter.translate(x, y).scale(width / 10.0, height / 10.0);
                let (color, line_width) = (rgb(ornament.color), 14.0 / width.max(height));
                painter.stroke_svg(path, if ornament.sheer { color } else { NAVY }, line_width);
                painter.fill_svg(path, if ornament.sheer { color.faded(0.4) } else { color });
            });
        }
    }
}

/// How far it goes from its slot's origin, with its outline.
fn extent(Ornament { centre, radii, .. }: &Ornament) -> f32 {
    (centre[0].unsigned_abs() + radii[0]).max(centre[1].unsigned_abs() + radii[1]) as f32 + OUTLINE
}

/// The shape again, moved towards the light, leaves a crescent of shadow along its far edge.
fn fill_shaded(painter: &Painter, path: &'static str, color: Color) {
    painter.fill_svg(path, color.mixed(SHADE, 0.3));
    painter.scoped(|| {
        painter.clip_svg(path);
        painter.translate(1.5, -1.7).fill_svg(path, color);
    });
}
