//! How a weapon is held, and how it is made to reach as far as its hitbox.

use glam::Vec2;
use skyforge_core::Design;
use skyforge_core::look::{ClassLook, Extension, Firing, OffHand, Tone, Weapon, fill, line};
use skyforge_core::skin::WeaponVariant;

use crate::ease::{lerp, lerp_degrees};

/// How far from the centre a hand gets without the arm looking stretched.
const EASY_REACH: f32 = 31.0;
/// How much a weapon may swell as it strikes.
const MOST_GROWTH: f32 = 1.5;
const FLAIL_HANDLE: f32 = 11.0;
const RESTING_CHAIN: f32 = 10.0;

/// A held picture is as long as this, and is drawn as it while the picture is absent.
const PARCEL: Weapon =
    Weapon { length: 32.0, art: &[fill(Tone::Main, "M2-14H32V14H2z"), line(Tone::White, 3.0, "M17-13V13M3 0H31")] };

#[derive(Clone, Copy)]
pub struct Armament {
    pub weapon: &'static Weapon,
    pub extension: Extension,
    pub off_hand: OffHand,
    pub firing: Firing,
    /// The scale of its drawing, and its angle, when it is carried.
    pub size: f32,
    pub degrees: f32,
    /// The part of the body that it is, if it is one.
    pub natural: Option<WeaponVariant>,
    /// The fighter's size. The rig is posed at the usual size and then scaled, but a swing's reach is the true one.
    body_size: f32,
}

/// Where the weapon is in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub hand: Vec2,
    pub degrees: f32,
    pub size: f32,
    /// The length of its [`Extension`].
    pub slack: f32,
    /// -1 turns it over, so that its edge leads an upward swing.
    pub edge: f32,
    /// From 0 when carried to 1 when swung.
    pub effort: f32,
}

impl Hold {
    pub fn direction(&self) -> Vec2 {
        Vec2::from_angle(self.degrees.to_radians())
    }

    pub(super) fn towards(self, other: Self, amount: f32) -> Self {
        Self {
            hand: self.hand.lerp(other.hand, amount),
            degrees: lerp_degrees(self.degrees, other.degrees, amount),
            size: lerp(self.size, other.size, amount),
            slack: lerp(self.slack, other.slack, amount),
            edge: lerp(self.edge, other.edge, amount),
            effort: lerp(self.effort, other.effort, amount),
        }
    }
}

impl Armament {
    pub fn of(design: &Design) -> Self {
        let (body, class) = (&design.skin().body, design.weapon());
        let ClassLook { extension, off_hand, firing, size, rest_degrees: degrees, .. } = *class.look();
        let (variant, body_size) = (body.weapon.within(class), design.size());
        let usual =
            Self { weapon: variant.drawing(), extension, off_hand, firing, size, degrees, natural: None, body_size };
        let plain = Self { extension: Extension::Arm, off_hand: OffHand::Free, size: 1.0, ..usual };
        match body.pictures.held {
            Some(_) => Self { weapon: &PARCEL, degrees: degrees.max(-35.0), ..plain },
            None if variant.is_natural() => Self { natural: Some(variant), ..plain },
            None => usual,
        }
    }

    /// Where the hand's part of the weapon ends and a chain begins.
    pub fn handle_end(&self, hold: &Hold) -> Vec2 {
        hold.hand + hold.direction() * self.handle()
    }

    /// The origin and direction of the weapon's drawing. A flail's head hangs until it is swung, trailing by `sway`.
    pub fn head(&self, hold: &Hold, sway: f32) -> (Vec2, Vec2) {
        match self.extension {
            Extension::Arm | Extension::Flame => (hold.hand, hold.direction()),
            Extension::Shaft => (hold.hand + hold.direction() * hold.slack, hold.direction()),
            Extension::Chain => {
                let hanging = Vec2::from_angle(1.6 * sway).perp();
                let direction = hanging.lerp(hold.direction(), hold.effort).normalize_or(hanging);
                (self.handle_end(hold) + direction * hold.slack, direction)
            }
        }
    }

    /// The far end of all that is drawn.
    pub fn tip(&self, hold: &Hold, sway: f32) -> Vec2 {
        let (origin, direction) = self.head(hold, sway);
        let flame = if self.extension == Extension::Flame { hold.slack } else { 0.0 };
        origin + direction * (self.weapon.length * hold.size + flame)
    }

    pub(super) fn carried(&self, hand: Vec2, tilt: f32) -> Hold {
        let slack = if self.extension == Extension::Chain { RESTING_CHAIN } else { 0.0 };
        Hold { hand, degrees: self.degrees + tilt, size: self.size, slack, edge: 1.0, effort: 0.0 }
    }

    /// Held out `distance` from the centre, at its usual size.
    pub(super) fn pointed(&self, degrees: f32, distance: f32) -> Hold {
        let hand = Vec2::from_angle(degrees.to_radians()) * distance - Vec2::new(0.0, 4.0);
        Hold { degrees, effort: 1.0, ..self.carried(hand, 0.0) }
    }

    /// With its tip exactly `reach` from the centre.
    pub(super) fn reaching(&self, degrees: f32, reach: f32) -> Hold {
        let (reach, length) = (reach / self.body_size - self.handle(), self.weapon.length);
        let most_growth = if self.extension == Extension::Arm { MOST_GROWTH } else { MOST_GROWTH.sqrt() };
        let size = ((reach - EASY_REACH) / length).clamp(self.size, self.size * most_growth);
        let left_over = reach - length * size;
        let slack = if self.extension == Extension::Arm { 0.0 } else { (left_over - EASY_REACH).max(0.0) };
        let hand = Vec2::from_angle(degrees.to_radians()) * (left_over - slack);
        Hold { hand, degrees, size, slack, edge: 1.0, effort: 1.0 }
    }

    pub(super) fn off_hand_grasp(&self, hold: &Hold) -> Option<Vec2> {
        (self.off_hand == OffHand::Helps).then(|| hold.hand - hold.direction() * 10.0)
    }

    fn handle(&self) -> f32 {
        if self.extension == Extension::Chain { FLAIL_HANDLE } else { 0.0 }
    }
}
