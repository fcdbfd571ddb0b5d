//! A Clash fighter: a rounded body with a headband in its player's colour, and a glowing weapon.

use skyforge_core::Fighter;
use skyforge_core::look::Look;

use super::sprites::{self, BODY_RADIUS};
use super::{HALF_HEIGHT, HALF_WIDTH, face};
use crate::animator::{Animator, Pose};
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::{Color, NAVY, SPECIAL, WHITE, rgb};
use crate::ease::wave;

pub struct Capsule {
    color: Color,
    body: Sprite,
    /// The far one, then the near one.
    feet: [Sprite; 2],
    weapon: Sprite,
}

impl Capsule {
    pub fn new(look: &Look, color: Color, player: Color, scale: f32) -> Self {
        Self {
            color,
            body: sprites::body(color, player, scale),
            feet: [0.5, 0.3].map(|darkness| sprites::foot(color.darkened(darkness), scale)),
            weapon: Sprite::of_weapon(&look.weapon, rgb(look.color), 2.4, scale),
        }
    }

    pub fn draw_body(&self, painter: &Painter, pose: &Pose, clock: f32) {
        painter.fade(pose.opacity).translate(pose.feet.x, pose.feet.y);
        painter.rotate(pose.lean).scale(pose.scale.x, pose.scale.y).translate(0.0, -HALF_HEIGHT).rotate(pose.spin);
        self.draw_foot(painter, pose, 0);
        self.body.draw(painter);
        self.draw_foot(painter, pose, 1);
        let stripe_x = -pose.turn * (HALF_WIDTH - 7.0);
        painter.line(stripe_x, -7.0, stripe_x, 11.0).stroke(WHITE.faded(0.55), 3.5);
        if pose.blanch > 0.02 {
            let (width, height) = (Fighter::WIDTH, Fighter::HEIGHT - 2.0);
            painter.round_rect(-HALF_WIDTH, -HALF_HEIGHT, width, height, BODY_RADIUS).fill(WHITE.faded(pose.blanch));
        }
        face::draw(painter, pose, clock);
    }

    fn draw_foot(&self, painter: &Painter, pose: &Pose, foot: usize) {
        let (step, stance) = (pose.steps[foot], [8.0, -8.0][foot]);
        let (x, y) = ((stance + 1.5 + step.x) * pose.turn, HALF_HEIGHT - 3.5 + step.y);
        painter.scoped(|| self.feet[foot].draw(painter.translate(x, y)));
    }

    /// The weapon does not lean with the body: it has to stay on its hitbox.
    pub fn draw_weapon(&self, painter: &Painter, animator: &Animator, clock: f32) {
        let Pose { feet, turn, presence, opacity, .. } = animator.pose;
        let side_on = turn.signum() * turn.abs().max(0.3);
        painter.scoped(|| {
            painter.fade(opacity).translate(feet.x, feet.y - HALF_HEIGHT).scale(side_on * presence, presence);
            self.draw_arm(painter, animator, clock);
        });
    }

    fn draw_arm(&self, painter: &Painter, animator: &Animator, clock: f32) {
        let (arm, look) = (animator.pose.arm, animator.look);
        painter.translate(arm.hand.x, arm.hand.y).rotate(arm.degrees.to_radians());
        let flare = animator.pose.smear.map_or(0.0, |smear| 1.0 - smear.fade);
        let shine = 0.3 + 0.14 * wave(clock, 1.5) + 0.55 * flare;
        let head = look.weapon.length * 0.68;
        painter.steady_glow(head, 0.0, 30.0 + 10.0 * flare, rgb(look.color).faded(shine));
        if arm.charge > 0.02 {
            painter.glow(head, 0.0, 64.0 * arm.charge, SPECIAL);
            painter.glow(head, 0.0, 30.0 * arm.charge, WHITE);
        }
        self.weapon.draw(painter.scale(1.0, arm.edge.signum() * arm.edge.abs().max(0.4)));
        painter.circle(0.0, 0.0, 5.0).fill(self.color.lightened(0.25)).stroke(NAVY, 1.3);
    }
}
