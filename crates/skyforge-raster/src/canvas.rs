//! A pixmap that behaves as the web's canvas does.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::rc::Rc;

use glam::Affine2;
use kurbo::{Affine, BezPath, PathEl};
use skyforge_art::canvas::backend::{Blend, Canvas, CanvasKind, Gradient, Image, Rect, Stops, SvgPath};
use skyforge_art::color::{self, Color};
use tiny_skia::{
    BlendMode, FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, Path, Pattern, Pixmap, PixmapPaint, Shader,
    SpreadMode, Stroke, Transform,
};

use crate::halo::Halo;
use crate::path::{self, CurrentPath, point};
use crate::state::{State, gradient_shader, skia_color};
use crate::text::Line;

pub struct SkiaCanvas {
    pixmap: RefCell<Pixmap>,
    is_opaque: bool,
    state: RefCell<State>,
    saved: RefCell<Vec<State>>,
    path: RefCell<CurrentPath>,
}

impl SkiaCanvas {
    pub fn new(width: u32, height: u32, kind: CanvasKind) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a surface is neither empty nor vast");
        let is_opaque = kind == CanvasKind::Opaque;
        if is_opaque {
            pixmap.fill(tiny_skia::Color::BLACK);
        }
        let (state, saved, path) = Default::default();
        Self { pixmap: pixmap.into(), is_opaque, state, saved, path }
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.pixmap.into_inner()
    }

    fn extend_path(&self, segments: impl IntoIterator<Item = PathEl>) {
        let (mut path, transform) = (self.path.borrow_mut(), self.state.borrow().transform);
        segments.into_iter().for_each(|segment| path.push(segment, transform));
    }

    fn given_or_current(&self, given: Option<&SvgPath>) -> Option<Path> {
        match given {
            Some(given) => path::to_skia(given.downcast_ref::<BezPath>().expect("a program has one back end")),
            None => path::to_skia(&self.path.borrow().under(self.state.borrow().transform)),
        }
    }

    /// Fills `path`, or strokes it, with the state's transform, opacity, blend mode, halo and clip.
    fn paint(&self, path: &Path, stroke: Option<&Stroke>, mut shader: Shader, anti_alias: bool) {
        let (state, mut pixmap) = (self.state.borrow(), self.pixmap.borrow_mut());
        let (transform, clip) = (state.skia_transform(), state.clip.as_deref());
        shader.apply_opacity(state.opacity);
        let draw = |target: &mut Pixmap, blend_mode, transform, clip| {
            // Eight bits of arithmetic would band the many faint layers of a backdrop.
            let paint =
                Paint { shader: shader.clone(), blend_mode, anti_alias, force_hq_pipeline: true, ..Paint::default() };
            match stroke {
                Some(stroke) => target.stroke_path(path, &paint, stroke, transform, clip),
                None => target.fill_path(path, &paint, FillRule::Winding, transform, clip),
            }
        };
        let halo = state.halo.and_then(|halo| {
            let margin = stroke.map_or(0.0, |stroke| stroke.width / 2.0);
            let bounds = path.bounds().outset(margin, margin)?.transform(transform)?;
            halo.render(bounds, &pixmap, |layer, shift| {
                draw(layer, BlendMode::SourceOver, transform.post_concat(shift), None);
            })
        });
        if let Some((layer, place)) = halo {
            let paint = PixmapPaint { blend_mode: state.blend, ..PixmapPaint::default() };
            pixmap.draw_pixmap(place.x(), place.y(), layer.as_ref(), &paint, Transform::identity(), clip);
        }
        draw(&mut pixmap, state.blend, transform, clip);
    }

    fn fill_path(&self, path: Option<Path>) {
        if let Some(path) = path {
            self.paint(&path, None, self.state.borrow().fill.clone(), true);
        }
    }
}

impl Canvas for SkiaCanvas {
    fn save(&self) {
        self.saved.borrow_mut().push(self.state.borrow().clone());
    }

    fn restore(&self) {
        if let Some(state) = self.saved.borrow_mut().pop() {
            self.state.replace(state);
        }
    }

    fn set_transform(&self, transform: &Affine2) {
        self.state.borrow_mut().transform = Affine::new(transform.to_cols_array().map(f64::from));
    }

    fn set_opacity(&self, opacity: f32) {
        self.state.borrow_mut().opacity = opacity;
    }

    fn set_fill_color(&self, rgb: u32) {
        self.state.borrow_mut().fill = Shader::SolidColor(skia_color(color::rgb(rgb)));
    }

    fn set_fill_gradient(&self, gradient: Gradient, stops: Stops) {
        self.state.borrow_mut().fill = gradient_shader(gradient, stops);
    }

    fn set_stroke_color(&self, rgb: u32) {
        self.state.borrow_mut().stroke = Shader::SolidColor(skia_color(color::rgb(rgb)));
    }

    fn set_line_width(&self, width: f32) {
        if width > 0.0 {
            self.state.borrow_mut().line_width = width;
        }
    }

    fn set_smoothing(&self, is_on: bool) {
        self.state.borrow_mut().is_smoothing = is_on;
    }

    fn set_blend(&self, blend: Blend) {
        self.state.borrow_mut().blend = match blend {
            Blend::Additive => BlendMode::Plus,
            Blend::Atop => BlendMode::SourceAtop,
        };
    }

    fn set_halo(&self, color: Color, blur: f32) {
        self.state.borrow_mut().halo = (blur > 0.0).then_some(Halo { color, deviation: blur / 2.0 });
    }

    fn begin_path(&self) {
        self.path.take();
    }

    fn move_to(&self, x: f32, y: f32) {
        self.extend_path([PathEl::MoveTo(point(x, y))]);
    }

    fn line_to(&self, x: f32, y: f32) {
        self.extend_path([PathEl::LineTo(point(x, y))]);
    }

    fn quad_to(&self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.extend_path([PathEl::QuadTo(point(control_x, control_y), point(x, y))]);
    }

    fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32) {
        self.extend_path(path::arc(point(x, y), [radius; 2], from, to));
    }

    fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32) {
        self.extend_path(path::arc(point(x, y), [radius_x, radius_y], 0.0, TAU));
    }

    fn rect(&self, rect: Rect) {
        self.extend_path(path::square_rect(rect));
    }

    fn round_rect(&self, rect: Rect, radius: f32) {
        self.extend_path(path::round_rect(rect, radius));
    }

    fn close_path(&self) {
        self.extend_path([PathEl::ClosePath]);
    }

    fn fill(&self, path: Option<&SvgPath>) {
        self.fill_path(self.given_or_current(path));
    }

    fn stroke(&self, path: Option<&SvgPath>) {
        let (state, Some(path)) = (self.state.borrow(), self.given_or_current(path)) else { return };
        let stroke = Stroke {
            width: state.line_width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.paint(&path, Some(&stroke), state.stroke.clone(), true);
    }

    fn clip(&self, path: Option<&SvgPath>) {
        let (path, pixmap) = (self.given_or_current(path), self.pixmap.borrow());
        let mut state = self.state.borrow_mut();
        let mut mask = Mask::new(pixmap.width(), pixmap.height()).expect("it is the size of a pixmap");
        match (path, state.clip.take()) {
            (Some(path), Some(outer)) => {
                mask = Rc::unwrap_or_clone(outer);
                mask.intersect_path(&path, FillRule::Winding, true, state.skia_transform());
            }
            (Some(path), None) => mask.fill_path(&path, FillRule::Winding, true, state.skia_transform()),
            // An empty path lets nothing through.
            (None, _) => {}
        }
        state.clip = Some(Rc::new(mask));
    }

    fn clear(&self, rect: Rect) {
        let (state, Some(path)) = (self.state.borrow(), path::to_skia(&path::square_rect(rect))) else { return };
        let blend_mode = if self.is_opaque { BlendMode::SourceOver } else { BlendMode::DestinationOut };
        let (black, transform) = (Paint { blend_mode, ..Paint::default() }, state.skia_transform());
        self.pixmap.borrow_mut().fill_path(&path, &black, FillRule::Winding, transform, state.clip.as_deref());
    }

    fn draw_image(&self, image: &Image, rect @ [x, y, width, height]: Rect) {
        let (state, Some(path)) = (self.state.borrow(), path::to_skia(&path::square_rect(rect))) else { return };
        let image = image.downcast_ref::<Pixmap>().expect("a program has one back end");
        let fit = Transform::from_row(width / image.width() as f32, 0.0, 0.0, height / image.height() as f32, x, y);
        let quality = if state.is_smoothing { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        // Browsers soften the edges of a turned picture only, so that upright ones meet without a seam.
        let is_turned = state.skia_transform().has_skew();
        self.paint(&path, None, Pattern::new(image.as_ref(), SpreadMode::Pad, quality, 1.0, fit), is_turned);
    }

    fn fill_text(&self, text: &str, x: f32, y: f32, size: u32) {
        self.fill_path(path::to_skia(&(Affine::translate(point(x, y).to_vec2()) * Line::new(text, size).outline)));
    }

    fn text_width(&self, text: &str, size: u32) -> f32 {
        Line::new(text, size).width
    }

    fn read_pixels(&self) -> Option<Vec<u8>> {
        Some(self.pixmap.borrow().data().into())
    }

    fn into_image(self: Box<Self>) -> Box<Image> {
        Box::new(self.into_pixmap())
    }
}
