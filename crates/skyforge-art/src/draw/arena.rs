//! One frame of a fight, from the backdrop forwards.

use glam::Vec2;
use skyforge_core::{MOST_PLAYERS, PerPlayer, PlayerId, Theme};

use super::MatchScene;
use super::fighter::Costume;
use super::scenery::Backdrop;
use super::terrain::Terrain;
use super::{action, edges, markers, split};
use crate::ARENA;
use crate::camera::{CameraEffects, Lens, View, Viewport};
use crate::canvas::painter::Painter;
use crate::canvas::picture::Picture;
use crate::canvas::surface::Surface;
use crate::color::{DAMAGE, NAVY};
use crate::ease::{approach, wave};

/// The backdrop has moved all the way when the camera is this far from the middle.
const WIDEST_PAN: f32 = 640.0;
const PIT_SIZE: Vec2 = Vec2::new(80.0, 104.0);

/// The pictures of a theme and a layout for one viewport and pixel scale, and those of the fighters.
pub struct Arena {
    pub theme: Theme,
    viewport: Viewport,
    backdrop: Backdrop,
    terrain: Terrain,
    pit_light: Picture,
    costumes: [Option<Costume>; MOST_PLAYERS],
    clock: f32,
    sway: f32,
}

/// Some of the pictures that a match needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    OpenSky,
    Terrain,
    Costume(PlayerId),
}

impl Arena {
    pub fn new(theme: Theme, viewport: Viewport, pixel_scale: f32) -> Self {
        let (backdrop, pit_light) = (Backdrop::new(theme, viewport.size, pixel_scale), render_pit_light(pixel_scale));
        Self {
            theme,
            viewport,
            backdrop,
            terrain: Terrain::default(),
            pit_light,
            costumes: Default::default(),
            clock: 0.0,
            sway: 0.0,
        }
    }

    pub fn draw_empty(&mut self, painter: &Painter, seconds: f32) {
        self.clock += seconds;
        self.backdrop.draw(painter, self.clock, self.sway);
    }

    pub fn draw_match(&mut self, painter: &Painter, scene: MatchScene, seconds: f32) {
        let presentation = scene.presentation;
        self.prepare_all(scene, painter.pixel_scale());
        self.clock += seconds * presentation.time_scale();
        let between_fighters =
            presentation.animators.iter().map(|animator| animator.pose.feet.x).sum::<f32>() / ARENA.x;
        let middle = presentation.view().map_or(between_fighters, |view| view.centre.x / WIDEST_PAN);
        self.sway = approach(self.sway, middle, 0.4, seconds);
        painter.scoped(|| match presentation.view() {
            Some(view) => self.draw_open(painter, scene, view),
            None => self.draw_walled(painter, scene),
        });
        if let Some((flash, brightness)) = presentation.flash().filter(|(flash, _)| flash.wash > 0.0) {
            painter.rect(0.0, 0.0, ARENA.x, ARENA.y).fill(flash.color.lightened(0.5).faded(flash.wash * brightness));
        }
    }

    fn draw_walled(&mut self, painter: &Painter, scene: MatchScene) {
        let effects = scene.presentation.camera_effects();
        // Only a replay with rules of its own has walls in a picture of another shape.
        if self.viewport.size != ARENA {
            let (unit, spare) = (self.viewport.hud_unit(), self.viewport.size - ARENA * self.viewport.hud_unit());
            self.backdrop.draw(painter, self.clock, self.sway);
            painter
                .translate(spare.x / 2.0, spare.y / 2.0)
                .scale(unit, unit)
                .rect(0.0, 0.0, ARENA.x, ARENA.y)
                .fill(NAVY);
        }
        zoom(painter, effects);
        self.backdrop.draw(painter, self.clock, self.sway);
        self.draw_pits(painter);
        let origin = Vec2::new(ARENA.x / 2.0, 0.0) + effects.shake;
        self.terrain.set_zoom(1.0, painter.pixel_scale());
        self.terrain.draw(painter, origin);
        if let Some(costumes) = self.costumes(scene) {
            action::draw(painter.translate(origin.x, origin.y), scene, &costumes);
        }
    }

    /// The backdrop stays on the screen's pixel grid, where it is cheap, and the camera moves the rest.
    fn draw_open(&mut self, painter: &Painter, scene: MatchScene, view: View) {
        self.backdrop.draw_open_sky(painter, self.clock, self.sway, scene.presentation.naming());
        self.terrain.set_zoom(view.scale, painter.pixel_scale());
        let Some(costumes) = self.costumes(scene) else { return };
        let draw_world = |view| painter.scoped(|| self.draw_world(painter, scene, view, &costumes));
        match scene.presentation.split() {
            Some(sides) => split::draw(painter, sides, &draw_world),
            None => draw_world(view),
        }
        markers::draw(painter, scene, &costumes);
    }

    fn draw_world(&self, painter: &Painter, scene: MatchScene, view: View, costumes: &PerPlayer<&Costume>) {
        let MatchScene { fight, presentation } = scene;
        let origin = view.to_screen(Vec2::ZERO) + presentation.camera_effects().shake;
        self.terrain.draw(painter, origin);
        painter.translate(origin.x, origin.y).scale(view.scale, view.scale);
        for player in fight.players().filter(|&player| !fight.fighter(player).is_defeated()) {
            if presentation.view_of(player) == Some(view) {
                edges::draw_blast_lines(painter, fight.setup().bounds(), view, presentation.centre(player));
            }
        }
        action::draw(painter, scene, costumes);
    }

    fn costumes(&self, scene: MatchScene) -> Option<PerPlayer<&Costume>> {
        scene.fight.players().map(|player| self.costumes[player].as_ref()).collect()
    }

    /// The first of the pictures that the match needs and the arena lacks.
    pub fn lacking(&self, MatchScene { fight, presentation }: MatchScene) -> Option<Part> {
        if !presentation.is_walled() && !self.backdrop.has_open_sky() {
            return Some(Part::OpenSky);
        }
        if !self.terrain.is_of(fight.setup().layout().pieces()) {
            return Some(Part::Terrain);
        }
        let has_costume = |player: PlayerId| {
            self.costumes[player].as_ref().is_some_and(|costume| costume.is_for(&presentation.lineup))
        };
        fight.players().find(|&player| !has_costume(player)).map(Part::Costume)
    }

    /// Each part takes about a frame's time. [`Self::draw_match`] prepares all that are left at once.
    pub fn prepare(&mut self, part: Part, MatchScene { fight, presentation }: MatchScene, pixel_scale: f32) {
        match part {
            Part::OpenSky => self.backdrop.prepare_open_sky(pixel_scale),
            Part::Terrain => {
                let closest = (!presentation.is_walled()).then(|| Lens::of(self.viewport).closest);
                self.terrain = Terrain::new(fight.setup().layout().pieces(), self.theme, closest, pixel_scale);
            }
            Part::Costume(player) => {
                self.costumes[player] = Some(Costume::new(&presentation.lineup, player, pixel_scale));
            }
        }
    }

    fn prepare_all(&mut self, scene: MatchScene, pixel_scale: f32) {
        while let Some(part) = self.lacking(scene) {
            self.prepare(part, scene, pixel_scale);
        }
        // Several pictures may arrive together, and one new costume is all that a frame has time for.
        let is_outdated = |&player: &PlayerId| self.costumes[player].as_ref().is_some_and(Costume::is_outdated);
        if let Some(player) = scene.fight.players().find(is_outdated) {
            self.prepare(Part::Costume(player), scene, pixel_scale);
        }
        for player in scene.fight.players() {
            let team = scene.fight.setup().has_teams().then(|| scene.fight.setup().team(player));
            self.costumes[player].iter_mut().for_each(|costume| costume.join(team, pixel_scale));
        }
    }

    fn draw_pits(&self, painter: &Painter) {
        painter.scoped(|| {
            painter.fade(0.8 + 0.2 * wave(self.clock, 2.0));
            for left in [0.0, ARENA.x - PIT_SIZE.x] {
                painter.picture(&self.pit_light, left, ARENA.y - PIT_SIZE.y);
            }
        });
    }
}

fn zoom(painter: &Painter, CameraEffects { zoom, focus, .. }: CameraEffects) {
    if zoom != 1.0 {
        let focus = focus + Vec2::new(ARENA.x / 2.0, 0.0);
        painter.translate(focus.x, focus.y).scale(zoom, zoom).translate(-focus.x, -focus.y);
    }
}

/// A red glow with chevrons pointing down.
fn render_pit_light(pixel_scale: f32) -> Picture {
    let light = Surface::new(PIT_SIZE.x, PIT_SIZE.y, pixel_scale);
    let (painter, middle) = (&light.painter, PIT_SIZE.x / 2.0);
    let glow = [(0.0, DAMAGE.faded(0.0)), (0.35, DAMAGE.faded(0.2)), (1.0, DAMAGE.faded(0.75))];
    painter.rect(0.0, 0.0, PIT_SIZE.x, PIT_SIZE.y).fill_linear((0.0, 0.0), (0.0, PIT_SIZE.y), &glow);
    for (y, opacity) in [(10.0, 0.45), (26.0, 0.7), (42.0, 0.95)] {
        let chevron = [(middle - 13.0, y), (middle, y + 10.0), (middle + 13.0, y)];
        painter.polyline(&chevron).stroke(DAMAGE.lightened(0.45).faded(opacity), 3.5);
    }
    light.into()
}
