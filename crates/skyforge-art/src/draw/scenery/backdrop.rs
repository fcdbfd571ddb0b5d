//! A theme's scene, cached as three layers and brought to life each frame.

use std::cell::OnceCell;

use glam::Vec2;
use skyforge_core::Theme;

use super::layer::Layer;
use super::lighting::{bloom, haze};
use super::scene::{NEAR_TOP, Scene};
use super::{HEIGHT, WIDTH, themes};
use crate::canvas::painter::Painter;
use crate::color::{NAVY, rgb};
use crate::ease::wave;

/// How far the near layer shifts when the action is at one side.
const PARALLAX: f32 = 8.0;
/// How far a narrow screen pans over the scene. Any further, and it would keep up with the stage.
const FURTHEST_PAN: f32 = 340.0;
const MIST_TOP: f32 = 510.0;
const MIST_HEIGHT: f32 = 100.0;
/// How far the mist wanders either way.
const MIST_DRIFT: f32 = 140.0;
const ABYSS_TOP: f32 = 380.0;
const WATERMARK_Y: f32 = 198.0;
const TITLE_Y: f32 = 175.0;
const WATERMARK_SIZE: u32 = 108;
/// Long names shrink to this, which clears the scenery at the sides.
const WATERMARK_WIDTH: f32 = 720.0;

pub struct Backdrop {
    theme: Theme,
    scene: &'static Scene,
    /// Of the screen, which shows only a part of the scene unless it is 16:9.
    size: Vec2,
    /// The watermark on its own, which can fade, and stays in place while a narrow screen pans.
    title: OnceCell<Layer>,
    far: Layer,
    /// The same with the watermark, for a wide screen that is not showing the open sky.
    titled_far: OnceCell<Layer>,
    mist: Layer,
    near: Layer,
    /// Only open layouts need it.
    abyss: OnceCell<Layer>,
    /// For a device that is missing frames: the whole scene as one picture, on the ground and in the open sky.
    stills: [OnceCell<Layer>; 2],
}

impl Backdrop {
    pub fn new(theme: Theme, size: Vec2, pixel_scale: f32) -> Self {
        let scene = themes::scene(theme);
        let band = |top: f32, height: f32, overhang: f32, paint: &dyn Fn(&Painter)| {
            Layer::new([-overhang, top, WIDTH + overhang * 2.0, height], pixel_scale, paint)
        };
        let far = Layer::opaque(pixel_scale, &|painter| {
            scene.paint_far(painter);
            dim_the_fighting_ground(painter);
        });
        let mist = band(MIST_TOP, MIST_HEIGHT, MIST_DRIFT, &|painter| mist(painter, scene));
        // The spare pixels keep rounding from opening a gap at an edge of the screen.
        let near = band(NEAR_TOP, HEIGHT - NEAR_TOP + 2.0, PARALLAX + 2.0, &|painter| {
            scene.paint_near(painter);
            dim_the_fighting_ground(painter);
        });
        let [title, titled_far, abyss] = Default::default();
        Self { theme, scene, size, title, far, titled_far, mist, near, abyss, stills: Default::default() }
    }

    /// Covers the whole screen. `sway` is where the action is, from -1 at the left to 1 at the right.
    pub fn draw(&self, painter: &Painter, seconds: f32, sway: f32) {
        let is_narrow = self.size.x < WIDTH;
        let far = if is_narrow { &self.far } else { self.titled_far(painter.pixel_scale()) };
        self.draw_around(painter, seconds, sway, far, &self.stills[0], &|painter| {
            self.mist.draw(painter, wave(seconds, 60.0) * MIST_DRIFT, 0.0);
            self.near.draw(painter, -sway.clamp(-1.0, 1.0) * PARALLAX, 0.0);
        });
        if is_narrow {
            self.title(painter.pixel_scale()).draw(painter, 0.0, 0.0);
        }
    }

    /// The same scene sinking into cloud, for a layout that floats. `naming` is the opacity of the theme's name.
    pub fn draw_open_sky(&self, painter: &Painter, seconds: f32, sway: f32, naming: f32) {
        self.draw_around(painter, seconds, sway, &self.far, &self.stills[1], &|painter| {
            self.abyss(painter.pixel_scale()).draw(painter, -sway.clamp(-1.0, 1.0) * PARALLAX, 0.0);
        });
        if naming > 0.0 {
            painter.scoped(|| self.title(painter.pixel_scale()).draw(painter.fade(naming), 0.0, 0.0));
        }
    }

    pub fn has_open_sky(&self) -> bool {
        self.abyss.get().is_some()
    }

    /// Does the slow part of the first [`Self::draw_open_sky`] ahead of time.
    pub fn prepare_open_sky(&self, pixel_scale: f32) {
        self.abyss(pixel_scale);
        self.title(pixel_scale);
    }

    fn abyss(&self, pixel_scale: f32) -> &Layer {
        let frame = [-PARALLAX - 2.0, ABYSS_TOP, WIDTH + 2.0 * PARALLAX + 4.0, HEIGHT - ABYSS_TOP + 2.0];
        self.abyss.get_or_init(|| Layer::new(frame, pixel_scale, &|painter| abyss(painter, self.scene)))
    }

    fn titled_far(&self, pixel_scale: f32) -> &Layer {
        self.titled_far.get_or_init(|| {
            Layer::opaque(pixel_scale, &|painter| {
                self.far.draw(painter, 0.0, 0.0);
                watermark(painter, self.theme, self.scene, Vec2::new(WIDTH / 2.0, WATERMARK_Y), WATERMARK_WIDTH);
            })
        })
    }

    fn title(&self, pixel_scale: f32) -> &Layer {
        let (width, height) = (self.size.x, WATERMARK_SIZE as f32);
        self.title.get_or_init(|| {
            Layer::new([0.0, TITLE_Y - height / 2.0, width, height], pixel_scale, &|painter| {
                let widest = WATERMARK_WIDTH.min(width * 0.8);
                watermark(painter, self.theme, self.scene, Vec2::new(width / 2.0, TITLE_Y), widest);
            })
        })
    }

    /// Draws what is behind and in front of the `near` layers, and them.
    fn draw_around(
        &self,
        painter: &Painter,
        seconds: f32,
        sway: f32,
        far: &Layer,
        still: &OnceCell<Layer>,
        near: &dyn Fn(&Painter),
    ) {
        let scenery = |painter: &Painter| {
            far.draw(painter, 0.0, 0.0);
            (self.scene.accent)(painter, seconds);
            near(painter);
        };
        let corner = self.corner(sway, painter.pixel_scale());
        painter.scoped(|| {
            painter.translate(-corner.x, -corner.y);
            if painter.quality.is_lean {
                still.get_or_init(|| Layer::opaque(painter.pixel_scale(), &scenery)).draw(painter, 0.0, 0.0);
            } else {
                scenery(painter);
                self.scene.motes.draw(painter, seconds, self.scene.light);
            }
        });
    }

    /// The point of the scene at the screen's top left, on a whole device pixel. A narrow screen pans with the action.
    fn corner(&self, sway: f32, pixel_scale: f32) -> Vec2 {
        let spare = Vec2::new(WIDTH, HEIGHT) - self.size;
        let pan = (spare.x / 2.0).min(FURTHEST_PAN) * sway.clamp(-1.0, 1.0);
        ((spare * Vec2::new(0.5, 0.2) + Vec2::X * pan) * pixel_scale).floor().max(Vec2::ZERO) / pixel_scale
    }
}

/// The near scenery, lost in soft cloud that darkens downwards, so that nothing in it looks like a floor.
fn abyss(painter: &Painter, scene: &Scene) {
    let (mut rng, horizon) = (scene.rng(), rgb(scene.sky[2]));
    scene.paint_near(painter);
    haze(painter, ABYSS_TOP, 590.0, horizon.darkened(0.5));
    for _ in 0..26 {
        let cloud =
            [rng.between(0.0, WIDTH), rng.between(510.0, 690.0), rng.between(110.0, 240.0), rng.between(22.0, 48.0)];
        bloom(painter, cloud, horizon.mixed(scene.light, 0.3).faded(0.3));
    }
    haze(painter, 560.0, HEIGHT, NAVY.faded(0.8));
}

/// Keeps the scenery darker than the action at the height where most of it happens.
fn dim_the_fighting_ground(painter: &Painter) {
    let shade = [(0.0, NAVY.faded(0.06)), (0.4, NAVY.faded(0.12)), (0.8, NAVY.faded(0.36)), (1.0, NAVY.faded(0.36))];
    painter.scoped(|| {
        painter.atop().rect(-WIDTH, 0.0, WIDTH * 3.0, HEIGHT + 4.0).fill_linear((0.0, 0.0), (0.0, HEIGHT), &shade);
    });
}

fn watermark(painter: &Painter, theme: Theme, scene: &Scene, middle: Vec2, widest: f32) {
    let name = theme.name().to_ascii_uppercase();
    let fit = (widest / painter.text_width(&name, WATERMARK_SIZE)).min(1.0);
    let size = (WATERMARK_SIZE as f32 * fit) as u32;
    // Added as light, it keeps the theme's hue and shows even against a moon.
    let ink = scene.light.mixed(rgb(scene.sky[2]), 0.3).lightened(0.15).faded(0.25);
    painter.scoped(|| painter.additive().text(&name, middle.x, middle.y, size, ink));
}

fn mist(painter: &Painter, scene: &Scene) {
    let mut rng = scene.rng();
    for wisp in 0..9 {
        let (x, y) = (wisp as f32 * 190.0 - MIST_DRIFT, MIST_TOP + MIST_HEIGHT / 2.0 + rng.spread(22.0));
        bloom(
            painter,
            [x, y, rng.between(120.0, 260.0), rng.between(14.0, 28.0)],
            rgb(scene.sky[2]).lightened(0.3).faded(0.24),
        );
    }
}
