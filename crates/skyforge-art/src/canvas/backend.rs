//! What a back end supplies. It is a subset of the web's Canvas2D, and each call means what it means there.

use std::any::Any;
use std::sync::OnceLock;

use glam::{Affine2, Vec2};

use crate::color::Color;

static BACKEND: OnceLock<&dyn Backend> = OnceLock::new();

/// Chooses the program's back end, before the first surface is made. Later calls change nothing.
pub fn install(backend: &'static dyn Backend) {
    BACKEND.get_or_init(|| backend);
}

pub(super) fn installed() -> &'static dyn Backend {
    *BACKEND.get().expect("a canvas back end is installed before anything is drawn")
}

pub trait Backend: Sync {
    /// Its lines have round caps and joins. The size is in device pixels.
    fn new_canvas(&self, width: u32, height: u32, kind: CanvasKind) -> Box<dyn Canvas>;

    /// As much of an SVG path string as is valid.
    fn parse_path(&self, svg: &str) -> Box<SvgPath>;

    /// Device pixels to each pixel of the page.
    fn pixel_ratio(&self) -> f32;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CanvasKind {
    Transparent,
    /// It starts black, and hides what is behind it.
    Opaque,
    /// Transparent, and its pixels will be read.
    Readable,
}

/// A parsed path, in the back end's own type.
pub type SvgPath = dyn Any;

/// A finished canvas, in the back end's own type.
pub type Image = dyn Any;

/// Left, top, width and height.
pub type Rect = [f32; 4];

/// Colour stops as (position from 0 to 1, colour).
pub type Stops<'a> = &'a [(f32, Color)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gradient {
    Linear { from: Vec2, to: Vec2 },
    Radial { centre: Vec2, radius: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    /// Adds its light to what is beneath.
    Additive,
    /// Paints only over pixels that are already painted.
    Atop,
}

/// Pixels, a drawing state and a current path. No radius is negative.
pub trait Canvas: Any {
    /// Keeps everything that the `set_` methods and [`Self::clip`] change, for [`Self::restore`].
    fn save(&self);
    fn restore(&self);
    fn set_transform(&self, transform: &Affine2);
    fn set_opacity(&self, opacity: f32);
    fn set_fill_color(&self, rgb: u32);
    fn set_fill_gradient(&self, gradient: Gradient, stops: Stops);
    fn set_stroke_color(&self, rgb: u32);
    /// A width that is not above zero is ignored.
    fn set_line_width(&self, width: f32);
    /// Whether images are filtered.
    fn set_smoothing(&self, is_on: bool);
    fn set_blend(&self, blend: Blend);
    /// A shadow with no offset. `blur` is in device pixels, and is twice the standard deviation.
    fn set_halo(&self, color: Color, blur: f32);

    /// Empties the current path. The methods that add to it use the transform of that moment.
    fn begin_path(&self);
    fn move_to(&self, x: f32, y: f32);
    fn line_to(&self, x: f32, y: f32);
    fn quad_to(&self, control_x: f32, control_y: f32, x: f32, y: f32);
    /// It runs anticlockwise when `to` is less than `from`.
    fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32);
    fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32);
    fn rect(&self, rect: Rect);
    fn round_rect(&self, rect: Rect, radius: f32);
    fn close_path(&self);

    /// This and the next two use the current path when they are given none.
    fn fill(&self, path: Option<&SvgPath>);
    fn stroke(&self, path: Option<&SvgPath>);
    fn clip(&self, path: Option<&SvgPath>);
    fn clear(&self, rect: Rect);
    fn draw_image(&self, image: &Image, rect: Rect);
    /// One line of heavy sans-serif type, centred both ways on the point.
    fn fill_text(&self, text: &str, x: f32, y: f32, size: u32);
    fn text_width(&self, text: &str, size: u32) -> f32;

    /// Four bytes for each pixel, of which the last is its opacity, row by row. `None` if they may not be read.
    fn read_pixels(&self) -> Option<Vec<u8>>;
    fn into_image(self: Box<Self>) -> Box<Image>;
}
