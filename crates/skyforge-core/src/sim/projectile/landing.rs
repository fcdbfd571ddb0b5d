//! What a shot does when it meets terrain.

use glam::Vec2;

use super::Projectile;
use crate::content::{Landing, Layout, Piece};

/// The share of speed kept in a bounce: across the surface, and off it.
const BOUNCE: Vec2 = Vec2::new(0.82, 0.62);

impl Projectile {
    /// Returns whether it burst.
    pub(super) fn travel(&mut self, layout: &Layout) -> bool {
        let from = self.position;
        self.position += self.velocity;
        match self.shot.landing {
            Landing::Pass => false,
            Landing::Burst => self.is_in_block(layout),
            Landing::Bounce | Landing::Stick | Landing::Slide => {
                self.meet_floor(layout, from);
                self.is_in_block(layout) && self.meet_wall(from)
            }
        }
    }

    /// By half its radius, so that a large shot skims the floor it was fired along.
    fn is_in_block(&self, layout: &Layout) -> bool {
        layout.blocks().any(|block: &Piece| block.rect().touches_circle(self.position, self.shot.radius / 2.0))
    }

    fn meet_floor(&mut self, layout: &Layout, from: Vec2) {
        let floor = layout.floor_below(self.position.with_y(from.y), 0.0);
        let Some(rest_y) =
            floor.map(|floor| floor - self.shot.radius).filter(|&y| self.velocity.y > 0.0 && self.position.y >= y)
        else {
            return;
        };
        self.position.y = rest_y;
        match self.shot.landing {
            Landing::Bounce => self.velocity *= Vec2::new(BOUNCE.x, -BOUNCE.y),
            Landing::Stick => self.stick(),
            Landing::Burst | Landing::Slide | Landing::Pass => self.velocity.y = 0.0,
        }
    }

    /// Returns whether that ends it.
    fn meet_wall(&mut self, from: Vec2) -> bool {
        self.position = from;
        match self.shot.landing {
            Landing::Bounce => {
                self.velocity *= Vec2::new(-BOUNCE.y, if self.velocity.y < 0.0 { 0.0 } else { BOUNCE.x })
            }
            Landing::Stick => self.stick(),
            Landing::Burst | Landing::Slide | Landing::Pass => return true,
        }
        false
    }

    fn stick(&mut self) {
        (self.stuck, self.velocity) = (true, Vec2::ZERO);
    }
}
