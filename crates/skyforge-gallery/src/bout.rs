//! A match between CPUs, photographed whole.

use glam::Vec2;
use skyforge_art::camera::Viewport;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::draw::arena::Arena;
use skyforge_art::presentation::Comfort;
use skyforge_core::{BuiltInLayout, Cpu, Design, Level, MatchRules, PerPlayer, Setup, Theme};

use super::Sheet;
use super::runner::MatchRunner;

/// No match is longer.
const MOST_FRAMES: u32 = 15_000;

pub struct Bout {
    pub runner: Box<MatchRunner>,
    cpus: PerPlayer<Cpu>,
    viewport: Viewport,
}

impl Bout {
    pub fn new(designs: &[Design], layout: BuiltInLayout, rules: &MatchRules, seed: u64) -> Self {
        let setup = Setup::forge(designs.iter().collect::<PerPlayer<_>>(), layout, seed).with_rules(rules);
        let runner = MatchRunner::new(designs.iter().cloned().map(Into::into).collect::<PerPlayer<_>>(), setup);
        let cpu = |player| Cpu::new(&runner.fight, player, Level::ALL[3], seed + player.index() as u64);
        Self { cpus: runner.fight.per_player(cpu), runner, viewport: Viewport::WIDE }
    }

    /// Frames it for an arena of this size on an upright phone.
    pub fn on_phone(mut self, canvas: Vec2) -> Self {
        self.viewport = Viewport::new(canvas, canvas.with_y(844.0));
        self.runner.presentation.set_comfort(Comfort { viewport: self.viewport, ..Comfort::default() });
        self
    }

    pub fn play(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            let inputs: PerPlayer<_> = self.cpus.iter_mut().map(|cpu| cpu.input(&self.runner.fight)).collect();
            self.runner.play_frame(inputs);
        }
        self
    }

    /// Returns whether it happened.
    pub fn until(&mut self, done: impl Fn(&MatchRunner) -> bool) -> bool {
        (0..MOST_FRAMES).any(|_| done(&self.play(1).runner))
    }

    /// Fills a cell.
    pub fn shoot(&self, painter: &Painter, sheet: &Sheet, theme: Theme) {
        let (size, scale) = (self.viewport.size, sheet.cell_width / self.viewport.size.x);
        let screen = Surface::opaque(size.x, size.y, scale);
        Arena::new(theme, self.viewport, scale).draw_match(&screen.painter, self.runner.scene(), 10.0);
        painter.scale(scale, scale).picture(&screen.into(), 0.0, 0.0);
    }
}
