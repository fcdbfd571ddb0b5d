//! A fighter of either game, with what marks it as its player's: an aura, a ribbon and a label.

mod capsule;
mod face;
mod label;
mod sprites;
mod status;

use glam::Vec2;
use skyforge_core::{Fighter, PlayerId, Team};

use self::capsule::Capsule;
use self::label::Label;
pub use self::label::MARKS;
use super::rig::Figure;
use super::shots::ThrownPicture;
use super::smear;
use crate::animator::Animator;
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::{self, Color, PLAYERS, WHITE, rgb};
use crate::ease::wave;
use crate::lineup::FighterSpec;
use crate::pictures;

const HALF_WIDTH: f32 = Fighter::WIDTH / 2.0;
const HALF_HEIGHT: f32 = Fighter::HEIGHT / 2.0;
/// Sprites are turned and stretched, which blurs them unless they have pixels to spare.
const OVERSAMPLING: f32 = 2.0;

/// The pictures of one player's fighter.
pub struct Costume {
    lineup: Vec<FighterSpec>,
    player: PlayerId,
    /// How many of its pictures it had to do without.
    absent_pictures: usize,
    body: Body,
    /// The picture that its shots are drawn as.
    pub(super) thrown: Option<ThrownPicture>,
    shadow: Sprite,
    pub(super) label: Label,
    jump_prompt: Sprite,
}

enum Body {
    Clash(Box<Capsule>),
    Forge(Box<Figure>),
}

impl Body {
    /// `copy` counts the earlier players who have the same fighter.
    fn new(spec: &FighterSpec, player: PlayerId, copy: usize, scale: f32) -> Self {
        let shade = |color| dyed(color, copy);
        let FighterSpec::Forge(design) = spec else {
            let look = spec.look();
            return Self::Clash(Box::new(Capsule::new(look, shade(spec.color()), PLAYERS[player], scale)));
        };
        let mut draft = design.draft();
        let body = &mut draft.skin.body;
        body.pictures.is_dyed |= copy > 0;
        if body.palette.flesh == body.palette.primary || body.pictures.body.is_some() {
            body.palette.flesh = shade(rgb(body.palette.flesh)).rgb;
        }
        body.palette.primary = shade(rgb(body.palette.primary)).rgb;
        Self::Forge(Box::new(Figure::new(&draft.repair(), PLAYERS[player], scale)))
    }
}

impl Costume {
    pub fn new(lineup: &[FighterSpec], player: PlayerId, pixel_scale: f32) -> Self {
        let (spec, scale) = (&lineup[player.index()], pixel_scale * OVERSAMPLING);
        let copy = lineup[..player.index()].iter().filter(|&earlier| earlier == spec).count();
        Self {
            lineup: lineup.to_vec(),
            player,
            absent_pictures: absent_pictures(spec),
            thrown: spec.design().and_then(|design| ThrownPicture::new(design, PLAYERS[player], scale)),
            body: Body::new(spec, player, copy, scale),
            shadow: sprites::shadow(PLAYERS[player], scale),
            label: Label::new(spec, player, pixel_scale, scale),
            jump_prompt: sprites::jump_prompt(scale),
        }
    }

    /// Makes `slot` hold the costume for this fighter, keeping the one it has if that is right.
    pub fn refresh<'a>(
        slot: &'a mut Option<Self>,
        lineup: &[FighterSpec],
        player: PlayerId,
        pixel_scale: f32,
    ) -> &'a Self {
        slot.take_if(|costume| !costume.is_for(lineup) || costume.is_outdated());
        slot.get_or_insert_with(|| Self::new(lineup, player, pixel_scale))
    }

    pub fn is_for(&self, lineup: &[FighterSpec]) -> bool {
        self.lineup == lineup
    }

    /// Whether a picture that it did without has arrived since.
    pub fn is_outdated(&self) -> bool {
        self.absent_pictures != absent_pictures(&self.lineup[self.player.index()])
    }

    /// Shows which team it is in, if any.
    pub fn join(&mut self, team: Option<Team>, pixel_scale: f32) {
        if self.label.team() != team {
            let scale = pixel_scale * OVERSAMPLING;
            self.label.join(team);
            self.shadow = match team {
                Some(team) => sprites::team_ring(color::of_team(team), scale),
                None => sprites::shadow(PLAYERS[self.player], scale),
            };
        }
    }

    /// `floor` is the height of what is below the fighter.
    pub fn draw_shadow(&self, painter: &Painter, animator: &Animator, floor: f32) {
        let pose = &animator.pose;
        let nearness = 1.0 / (1.0 + (floor - pose.feet.y) / 140.0);
        let size = (0.34 + 0.66 * nearness) * animator.size();
        painter.scoped(|| {
            self.shadow
                .draw(painter.translate(pose.feet.x, floor + 2.0).scale(size, size).fade(nearness * pose.opacity));
        });
    }

    /// What belongs behind all the fighters: the aura, the swing's streak, or the wisp of one who is knocked out.
    pub fn draw_behind(&self, painter: &Painter, animator: &Animator, clock: f32) {
        let (pose, player) = (&animator.pose, PLAYERS[self.player]);
        if let Some(wisp) = pose.wisp {
            painter.glow(wisp.x, wisp.y, 44.0 + 5.0 * wave(clock, 0.2), player);
            painter.circle(wisp.x, wisp.y, 7.0).fill(WHITE);
        }
        let centre = animator.centre();
        painter.steady_glow(centre.x, centre.y, 66.0 * animator.size(), player.faded(0.36 * pose.opacity));
        self.draw_streak(painter, animator);
    }

    pub fn draw_streak(&self, painter: &Painter, animator: &Animator) {
        let Some(streak) = animator.pose.smear else { return };
        let (centre, turn) = (animator.centre(), animator.pose.turn);
        painter.scoped(|| {
            smear::draw(
                painter.translate(centre.x, centre.y).scale(turn.signum(), 1.0),
                streak,
                self.lineup[self.player.index()].color(),
                PLAYERS[self.player],
            );
        });
    }

    /// A Clash weapon at rest. It goes behind both bodies, so that it never covers a face.
    pub fn draw_carried_weapon(&self, painter: &Painter, animator: &Animator, clock: f32) {
        if let (Body::Clash(capsule), false) = (&self.body, animator.pose.wielding) {
            capsule.draw_weapon(painter, animator, clock);
        }
    }

    pub fn draw(&self, painter: &Painter, animator: &Animator, clock: f32) {
        let pose = &animator.pose;
        if !matches!(&self.body, Body::Forge(figure) if !figure.wears_scarf()) {
            painter.scoped(|| self.draw_ribbon(painter.fade(pose.opacity), &animator.ribbon.points));
        }
        match &self.body {
            Body::Clash(capsule) => {
                painter.scoped(|| capsule.draw_body(painter, pose, clock));
                if pose.wielding {
                    capsule.draw_weapon(painter, animator, clock);
                }
            }
            Body::Forge(figure) => animator.rig.iter().for_each(|rig| figure.draw(painter, pose, rig, clock)),
        }
    }

    /// For a fighter in a pit who can still get out.
    pub fn draw_jump_prompt(&self, painter: &Painter, animator: &Animator) {
        let at = self.jump_prompt.kept_on_screen(animator.pose.feet.with_y(535.0), 1.0);
        painter.scoped(|| self.jump_prompt.draw(painter.translate(at.x, at.y)));
    }

    fn draw_ribbon(&self, painter: &Painter, points: &[Vec2]) {
        for (index, link) in points.windows(2).enumerate() {
            let width = 6.0 - 0.9 * index as f32;
            painter.line(link[0].x, link[0].y, link[1].x, link[1].y).stroke(PLAYERS[self.player], width);
        }
    }
}

/// The second of one fighter is darker, the third far from its own hue, and the fourth pale.
fn dyed(color: Color, copy: usize) -> Color {
    let [_, red, green, blue] = color.rgb.to_be_bytes();
    match copy {
        0 => color,
        1 => color.mixed(rgb(0x5B21B6), 0.62),
        2 if red > green.max(blue) => color.mixed(rgb(0x14B866), 0.8),
        2 => color.mixed(rgb(0xF5A50B), 0.8),
        _ => color.mixed(rgb(0xE6FFF4), 0.78),
    }
}

fn absent_pictures(spec: &FighterSpec) -> usize {
    spec.design().map_or(0, |design| pictures::absent(design).count())
}
