//! A Clash fighter: a rounded body with a headband in its player's colour, and a glowing weapon.

mod face;
mod sprites;
mod status;

use glam::Vec2;
use skyforge_core::{Fighter, Side};

use self::sprites::{BODY_RADIUS, Sprite};
use super::painter::Painter;
use super::smear;
use crate::present::cast::Contender;
use crate::present::color::{Color, NAVY, PLAYERS, SPECIAL, WHITE, rgb};
use crate::present::ease::wave;
use crate::present::puppet::{Pose, Puppet};

const HALF_WIDTH: f32 = Fighter::WIDTH / 2.0;
const HALF_HEIGHT: f32 = Fighter::HEIGHT / 2.0;
/// Sprites are turned and stretched, which blurs them unless they have pixels to spare.
const OVERSAMPLING: f32 = 2.0;

/// The pictures of one player's fighter.
pub struct Costume {
    cast: [Contender; 2],
    side: Side,
    color: Color,
    body: Sprite,
    weapon: Sprite,
    label: Sprite,
    jump_prompt: Sprite,
}

impl Costume {
    pub fn new(cast: &[Contender; 2], side: Side, pixel_scale: f32) -> Self {
        let (contender, scale) = (&cast[side], pixel_scale * OVERSAMPLING);
        let look = contender.look();
        // In a mirror match Player 2 wears a darker shade, so that telling them apart does not rest on hue.
        let is_twin = side == Side::Two && cast[0] == cast[1];
        let color = if is_twin { look.color.mixed(rgb(0x5B21B6), 0.62) } else { look.color };
        Self {
            cast: cast.clone(),
            side,
            color,
            body: sprites::body(color, PLAYERS[side], scale),
            weapon: sprites::weapon(look, scale),
            label: sprites::label(contender.name(), side, scale),
            jump_prompt: sprites::jump_prompt(scale),
        }
    }

    /// Makes `slot` hold the costume for this fighter, keeping the one it has if that is right.
    pub fn refresh<'a>(slot: &'a mut Option<Self>, cast: &[Contender; 2], side: Side, pixel_scale: f32) -> &'a Self {
        slot.take_if(|costume| costume.cast != *cast);
        slot.get_or_insert_with(|| Self::new(cast, side, pixel_scale))
    }

    /// What belongs behind both fighters: the aura, the swing's streak, or the wisp of one who is knocked out.
    pub fn draw_behind(&self, painter: &Painter, puppet: &Puppet, clock: f32) {
        let (pose, player) = (&puppet.pose, PLAYERS[self.side]);
        if let Some(wisp) = pose.wisp {
            painter.glow(wisp.x, wisp.y, 44.0 + 5.0 * wave(clock, 0.2), player);
            painter.circle(wisp.x, wisp.y, 7.0).fill(WHITE);
        }
        painter.glow(pose.feet.x, pose.feet.y - HALF_HEIGHT, 66.0, player.faded(0.36 * pose.opacity));
        self.draw_streak(painter, puppet);
    }

    pub fn draw_streak(&self, painter: &Painter, puppet: &Puppet) {
        let Some(streak) = puppet.pose.smear else { return };
        let Pose { feet, turn, .. } = puppet.pose;
        painter.scoped(|| {
            smear::draw(
                painter.translate(feet.x, feet.y - HALF_HEIGHT).scale(turn.signum(), 1.0),
                streak,
                puppet.look.color,
            );
        });
    }

    /// A weapon at rest. It goes behind both bodies, so that it never covers a face.
    pub fn draw_carried_weapon(&self, painter: &Painter, puppet: &Puppet, clock: f32) {
        if !puppet.pose.wielding {
            self.draw_weapon(painter, puppet, clock);
        }
    }

    pub fn draw(&self, painter: &Painter, puppet: &Puppet, clock: f32) {
        let pose = &puppet.pose;
        painter.scoped(|| {
            self.draw_ribbon(painter.fade(pose.opacity), &puppet.ribbon.points);
            self.draw_body(painter.translate(pose.feet.x, pose.feet.y), pose, clock);
        });
        if pose.wielding {
            self.draw_weapon(painter, puppet, clock);
        }
    }

    /// For a fighter in a pit who can still get out.
    pub fn draw_jump_prompt(&self, painter: &Painter, puppet: &Puppet) {
        let at = self.jump_prompt.kept_on_screen(puppet.pose.feet.with_y(535.0));
        painter.scoped(|| self.jump_prompt.draw(painter.translate(at.x, at.y)));
    }

    /// `lift` raises the label clear of the other player's.
    pub fn draw_label(&self, painter: &Painter, puppet: &Puppet, lift: f32) {
        let pose = &puppet.pose;
        painter.scoped(|| {
            let at = self.label.kept_on_screen(pose.feet - Vec2::new(0.0, Fighter::HEIGHT + 30.0 + lift));
            self.label.draw(painter.translate(at.x, at.y).fade(pose.label_opacity));
        });
    }

    fn draw_ribbon(&self, painter: &Painter, points: &[Vec2]) {
        for (index, link) in points.windows(2).enumerate() {
            let width = 6.0 - 0.9 * index as f32;
            painter.line(link[0].x, link[0].y, link[1].x, link[1].y).stroke(PLAYERS[self.side], width);
        }
    }

    fn draw_body(&self, painter: &Painter, pose: &Pose, clock: f32) {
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
        let shade = self.color.darkened([0.5, 0.3][foot]);
        painter.ellipse((stance + 1.5 + step.x) * pose.turn, HALF_HEIGHT - 3.5 + step.y, 7.5, 4.0).fill(shade);
        painter.stroke(NAVY, 1.2);
    }

    /// The weapon does not lean with the body: it has to stay on its hitbox.
    fn draw_weapon(&self, painter: &Painter, puppet: &Puppet, clock: f32) {
        let Pose { feet, turn, presence, opacity, .. } = puppet.pose;
        let side_on = turn.signum() * turn.abs().max(0.3);
        painter.scoped(|| {
            painter.fade(opacity).translate(feet.x, feet.y - HALF_HEIGHT).scale(side_on * presence, presence);
            self.draw_arm(painter, puppet, clock);
        });
    }

    fn draw_arm(&self, painter: &Painter, puppet: &Puppet, clock: f32) {
        let (arm, look) = (puppet.pose.arm, puppet.look);
        painter.translate(arm.hand.x, arm.hand.y).rotate(arm.degrees.to_radians());
        let flare = puppet.pose.smear.map_or(0.0, |smear| 1.0 - smear.fade);
        let shine = 0.3 + 0.14 * wave(clock, 1.5) + 0.55 * flare;
        let head = look.weapon.length * 0.68;
        painter.glow(head, 0.0, 30.0 + 10.0 * flare, look.color.faded(shine));
        if arm.charge > 0.02 {
            painter.glow(head, 0.0, 64.0 * arm.charge, SPECIAL);
            painter.glow(head, 0.0, 30.0 * arm.charge, WHITE);
        }
        self.weapon.draw(painter.scale(1.0, arm.edge.signum() * arm.edge.abs().max(0.4)));
        painter.circle(0.0, 0.0, 5.0).fill(self.color.lightened(0.25)).stroke(NAVY, 1.3);
    }
}
