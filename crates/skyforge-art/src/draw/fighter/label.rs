//! The tag over a fighter's head. In the Forge it has its player's shape, on a plate with its team's colour and letter.

use glam::Vec2;
use skyforge_core::{PlayerId, Team};

use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::canvas::surface::{self, Surface};
use crate::color::{self, NAVY, PLAYERS, WHITE};
use crate::lineup::FighterSpec;
use crate::presentation::Presentation;

const TYPE_SIZE: u32 = 13;
/// In CSS pixels, however small the arena is on the page.
const SMALLEST_TYPE: f32 = 9.0;
const WIDEST_NAME: f32 = 130.0;
const MARK_WIDTH: f32 = 28.0;
const TEAM_WIDTH: f32 = 20.0;
/// Each player's circle, diamond, triangle or square, and how far down its number sits.
pub const MARKS: [(&str, f32); 4] = [
    ("M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z", 0.8),
    ("M0-13 13 0 0 13-13 0z", 0.8),
    ("M0-14 13.5 10H-13.5z", 3.2),
    ("M-10-10H10V10H-10z", 0.8),
];

pub struct Label {
    player: PlayerId,
    team: Option<Team>,
    /// As much of it as there is room for, and its width.
    name: (String, f32),
    scale: f32,
    least_size: f32,
    named: Sprite,
    badge: Sprite,
}

impl Label {
    /// `scale` is that of its pictures, which have more pixels than the screen's `pixel_scale`.
    pub fn new(spec: &FighterSpec, player: PlayerId, pixel_scale: f32, scale: f32) -> Self {
        let least_size = SMALLEST_TYPE / (TYPE_SIZE as f32 * pixel_scale / surface::pixel_ratio());
        let (name, scale) = (fit(spec.name()), scale * least_size.max(1.0));
        let mut label =
            Self { player, team: None, name, scale, least_size, named: Sprite::BLANK, badge: Sprite::BLANK };
        match spec {
            FighterSpec::Clash(_) => label.named = label.render_for_clash(),
            FighterSpec::Forge(_) => label.render_for_forge(),
        }
        label
    }

    pub fn team(&self) -> Option<Team> {
        self.team
    }

    pub fn join(&mut self, team: Option<Team>) {
        self.team = team;
        self.render_for_forge();
    }

    /// How much it has to be enlarged to be legible through a camera at `zoom`.
    pub fn size(&self, zoom: f32) -> f32 {
        (self.least_size / zoom).max(1.0)
    }

    /// In the Forge, where `naming` falls from 1 to 0 as it drops the name.
    pub fn width(&self, naming: f32) -> f32 {
        MARK_WIDTH + self.team.map_or(0.0, |_| TEAM_WIDTH) + (self.name.1 + 10.0) * (2.0 * naming).min(1.0)
    }

    /// `lift` raises it clear of the other players'. In the workshop's duel, the `wearer` may have another seat's costume.
    pub fn draw(&self, painter: &Painter, presentation: &Presentation, wearer: PlayerId, lift: f32, size: f32) {
        let animator = &presentation.animators[wearer];
        let above = animator.above_head() - Vec2::Y * (15.0 + 15.0 * size + lift);
        let at = if presentation.is_walled() { self.named.kept_on_screen(above, size) } else { above };
        for (sprite, opacity) in [&self.named, &self.badge].into_iter().zip(label_opacities(presentation.naming())) {
            let opacity = opacity * animator.pose.label_opacity;
            if opacity > 0.0 {
                painter.scoped(|| sprite.draw(painter.translate(at.x, at.y).scale(size, size).fade(opacity)));
            }
        }
    }

    /// Without the name, centred on the origin.
    pub fn draw_badge(&self, painter: &Painter) {
        self.badge.draw(painter);
    }

    fn render_for_clash(&self) -> Sprite {
        let (name_width, badge_width, color) = (self.name.1 + 13.0, 25.0, PLAYERS[self.player]);
        let width = badge_width + name_width;
        let left = -width / 2.0;
        Sprite::new(Vec2::new(left - 2.0, -12.0), Vec2::new(width + 4.0, 30.0), self.scale, &|painter| {
            painter.polyline(&[(-5.0, 9.0), (5.0, 9.0), (0.0, 15.0)]).fill(color);
            painter.round_rect(left, -9.5, width, 19.0, 6.0).fill(NAVY.faded(0.82)).stroke(color, 1.2);
            painter.round_rect(left, -9.5, badge_width, 19.0, 6.0).fill(color);
            painter.text(&format!("P{}", self.player.number()), left + badge_width / 2.0, 0.8, 12, NAVY);
            painter.text(&self.name.0, left + badge_width + name_width / 2.0 - 0.5, 0.8, TYPE_SIZE, WHITE);
        })
    }

    /// The badge has no tail, which would spoil its shape.
    fn render_for_forge(&mut self) {
        [self.named, self.badge] = [true, false].map(|is_named| {
            let (half, color) = (self.width(f32::from(is_named)) / 2.0, PLAYERS[self.player]);
            let (margin, name_end) = if self.team.is_some() { (3.0, half - TEAM_WIDTH + 3.0) } else { (0.0, half) };
            let mark = MARK_WIDTH / 2.0 - half + margin;
            Sprite::new(Vec2::new(-half - 3.0, -18.0), Vec2::new(2.0 * half + 6.0, 36.0), self.scale, &|painter| {
                if let Some(team) = self.team {
                    let (plate, ink) = color::of_team(team);
                    painter.round_rect(-half, -14.0, 2.0 * half, 28.0, 8.0).stroke(ink, 2.5).fill(plate);
                    painter.text(&team.letter().to_string(), half - 9.0, 1.0, TYPE_SIZE + 3, ink);
                } else if is_named {
                    painter.polyline(&[(-5.0, 9.0), (5.0, 9.0), (0.0, 15.0)]).fill(color);
                }
                if is_named {
                    painter
                        .round_rect(mark, -9.5, name_end - mark, 19.0, 5.0)
                        .fill(NAVY.faded(0.82))
                        .stroke(color, 1.2);
                    painter.text(&self.name.0, mark + 17.0 + self.name.1 / 2.0, 0.8, TYPE_SIZE, WHITE);
                }
                let (shape, drop) = MARKS[self.player];
                painter.translate(mark, 0.0).stroke_svg(shape, NAVY, 4.0);
                painter.fill_svg(shape, color);
                painter.text(&self.player.number().to_string(), 0.0, drop, TYPE_SIZE + 1, NAVY);
            })
        });
    }
}

/// As much of `name` as a tag has room for, and its width.
fn fit(name: &str) -> (String, f32) {
    let (ruler, mut kept, mut shown) = (Surface::new(1.0, 1.0, 1.0), String::from(name), String::from(name));
    loop {
        let width = ruler.painter.text_width(&shown, TYPE_SIZE);
        if width <= WIDEST_NAME || kept.pop().is_none() {
            return (shown, width);
        }
        shown = [kept.trim_ascii_end(), "…"].concat();
    }
}

/// Of the named label and of the badge. One goes before the other comes, since together neither can be read.
fn label_opacities(naming: f32) -> [f32; 2] {
    [2.0 * naming - 1.0, 1.0 - 2.0 * naming].map(|opacity| opacity.max(0.0))
}

#[cfg(test)]
mod tests {
    use super::label_opacities;

    #[test]
    fn the_name_and_the_badge_never_show_together() {
        assert_eq!([1.0, 0.75, 0.25, 0.0].map(label_opacities), [[1.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.0, 1.0]]);
    }
}
