//! Paths, which are built with kurbo because tiny-skia has no arcs.

use kurbo::{Affine, Arc, BezPath, PathEl, Point, Shape};
use skyforge_art::canvas::backend::Rect;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder};

/// How far a curve may stray from the circle that it stands for, as a share of the radius.
const ARC_TOLERANCE: f64 = 1e-4;

/// A canvas's current path. It is kept in device pixels, since the transform may change before it is painted.
#[derive(Default)]
pub struct CurrentPath(BezPath);

impl CurrentPath {
    /// As on the web, a segment with no point to start from starts at its own first one.
    pub fn push(&mut self, segment: PathEl, transform: Affine) {
        let segment = transform * segment;
        if !segment.is_finite() {
            return;
        }
        if self.0.elements().is_empty() {
            match segment {
                PathEl::MoveTo(_) => {}
                PathEl::LineTo(first) | PathEl::QuadTo(first, _) | PathEl::CurveTo(first, ..) => self.0.move_to(first),
                PathEl::ClosePath => return,
            }
        }
        self.0.push(segment);
    }

    /// In the coordinates that `transform` maps to pixels.
    pub fn under(&self, transform: Affine) -> BezPath {
        transform.inverse() * &self.0
    }
}

pub fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

/// A line to the start of the arc, and then the arc, which goes round once at most.
pub fn arc(centre: Point, [radius_x, radius_y]: [f32; 2], from: f32, to: f32) -> impl Iterator<Item = PathEl> {
    let sweep = f64::from(to - from).clamp(-std::f64::consts::TAU, std::f64::consts::TAU);
    let place = Affine::translate(centre.to_vec2()) * Affine::scale_non_uniform(radius_x.into(), radius_y.into());
    let unit = Arc::new(Point::ORIGIN, (1.0, 1.0), from.into(), sweep, 0.0);
    unit.path_elements(ARC_TOLERANCE).map(move |segment| match place * segment {
        PathEl::MoveTo(start) => PathEl::LineTo(start),
        curve => curve,
    })
}

pub fn rect([x, y, width, height]: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(x, y), point(x + width, y + height))
}

pub fn round_rect(frame: Rect, radius: f32) -> BezPath {
    let radius = f64::from(radius);
    if radius > 0.0 { rect(frame).to_rounded_rect(radius).to_path(radius * ARC_TOLERANCE) } else { square_rect(frame) }
}

pub fn square_rect(frame: Rect) -> BezPath {
    rect(frame).to_path(0.0)
}

/// As much of an SVG path string as is valid.
pub fn parse(svg: &str) -> BezPath {
    let segments = SimplifyingPathParser::from(svg).map_while(Result::ok).map(|segment| match segment {
        SimplePathSegment::MoveTo { x, y } => PathEl::MoveTo((x, y).into()),
        SimplePathSegment::LineTo { x, y } => PathEl::LineTo((x, y).into()),
        SimplePathSegment::Quadratic { x1, y1, x, y } => PathEl::QuadTo((x1, y1).into(), (x, y).into()),
        SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
            PathEl::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into())
        }
        SimplePathSegment::ClosePath => PathEl::ClosePath,
    });
    segments.collect()
}

/// `None` if there is nothing to draw, or a point is not finite.
pub fn to_skia(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path {
        match segment {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
