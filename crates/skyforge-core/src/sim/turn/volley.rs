//! Placing the shots that a move fires.

use glam::Vec2;
use rand_core::RngCore;

use super::Turn;
use crate::content::{Origin, Volley};
use crate::sim::{Fighter, Projectile};

impl Turn<'_> {
    pub(super) fn fire(&mut self, volley: &Volley, charge: f32) {
        let mut shot = volley.shot;
        shot.hit.damage *= charge;
        for index in 0..volley.count {
            let position = self.origin(volley, index);
            let warning_ticks = volley.warning_ticks + volley.stagger_ticks * u16::from(index);
            let mut projectile = Projectile::new(shot, self.fighter.slot, position, self.fighter.facing, warning_ticks);
            projectile.phase = f32::from(index) / f32::from(volley.count);
            if let Origin::Hand { spread } = volley.origin {
                projectile.velocity.y += spread * (f32::from(index) - f32::from(volley.count - 1) / 2.0);
            }
            // With no room left, the shots already in flight matter more than another.
            let _ = self.projectiles.try_push(projectile);
        }
    }

    fn origin(&mut self, volley: &Volley, index: u8) -> Vec2 {
        let fighter = &*self.fighter;
        match volley.origin {
            Origin::Hand { .. } => fighter.centre() + Vec2::new(fighter.facing * Fighter::HALF_SIZE.x, 0.0),
            Origin::Floor => {
                let floor = self.setup.layout.floor_below(fighter.position, Fighter::HALF_SIZE.x);
                fighter.position.with_y(floor.unwrap_or(fighter.position.y))
            }
            Origin::Sky { y, spacing, scatter } => {
                let x = self.place_in_row(index, volley.count, spacing);
                let offset = if index == 0 { 0.0 } else { scatter * self.draw_signed() * self.fighter.facing };
                Vec2::new(x + offset, y)
            }
        }
    }

    /// The first shot is over the foe and the rest alternate outwards; one that would leave the arena joins the other end.
    fn place_in_row(&self, index: u8, count: u8, spacing: f32) -> f32 {
        let way = if index % 2 == 1 { self.fighter.facing } else { -self.fighter.facing };
        let x = self.nearest_foe().feet.x + way * spacing * f32::from(index.div_ceil(2));
        let outside = x.abs() > self.setup.rules.bounds.half_width - Fighter::HALF_SIZE.x;
        if outside { x - way * spacing * f32::from(count) } else { x }
    }

    /// Uniform in -1..1.
    fn draw_signed(&mut self) -> f32 {
        f32::from((self.fighter.rng.next_u32() >> 16) as u16) / 32768.0 - 1.0
    }
}
