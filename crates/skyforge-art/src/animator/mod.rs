//! A fighter's animation: it follows the simulation and adds lean, squash, expression and follow-through.

mod arm;
mod ribbon;
mod spring;

use std::f32::consts::TAU;

use glam::Vec2;
use skyforge_core::look::Look;
use skyforge_core::{Action, Fighter, Match, Motion, Move, MovePhase, PlayerId};

pub use self::arm::{Arm, Smear, THRUST_DEGREES};
use self::ribbon::Ribbon;
pub use self::spring::Spring;
use super::ease::{approach, in_out_cubic, out_back, out_cubic, wave};
use super::lineup::FighterSpec;
use super::rig::{Frame, Rig};

/// The share of a return that is spent as a wisp, before the body forms.
const WISP_SHARE: f32 = 0.65;
/// A climber lets go of a ledge once it is this far below its centre.
const LOWEST_HANDHOLD: f32 = 8.0;
const RECALL_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Eyes {
    #[default]
    Open,
    Shut,
    Fierce,
    Hurt,
    Dizzy,
    Happy,
    Sad,
}

/// How a fighter takes the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Fighting,
    Triumphant,
    Downcast,
}

/// Everything needed to draw a fighter in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub feet: Vec2,
    /// From -1 to 1, passing through 0 as the fighter turns round.
    pub turn: f32,
    /// Radians about the feet; positive tips to the right.
    pub lean: f32,
    /// Radians about the centre.
    pub spin: f32,
    pub scale: Vec2,
    pub opacity: f32,
    /// Grows from 0 to 1 as a returning fighter forms.
    pub presence: f32,
    /// The label does not blink with the body.
    pub label_opacity: f32,
    /// How white a hit has turned the body, from 0 to 1.
    pub blanch: f32,
    pub eyes: Eyes,
    /// Up or down, from -1 to 1.
    pub gaze: f32,
    /// Each foot's offset from where it stands, facing right.
    pub steps: [Vec2; 2],
    pub arm: Arm,
    /// Whether the weapon is being swung rather than carried.
    pub wielding: bool,
    pub smear: Option<Smear>,
    /// The shield's size as it opens, and how brightly a block has lit it.
    pub shield: f32,
    pub shield_flare: f32,
    /// Where a knocked-out fighter's wisp is on its way back.
    pub wisp: Option<Vec2>,
}

/// When a frame falls.
#[derive(Clone, Copy)]
pub struct FrameTime {
    pub seconds: f32,
    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub blend: f32,
}

pub struct Animator {
    pub look: &'static Look,
    pub pose: Pose,
    pub ribbon: Ribbon,
    /// The jointed body of a Forge fighter.
    pub rig: Option<Rig>,
    pub mood: Mood,
    player: PlayerId,
    /// The feet at the last two ticks.
    track: [Vec2; 2],
    fell_at: Vec2,
    /// True through the freeze of a knockout.
    shattering: bool,
    /// Where a fighter who was out stands to share a win, and its clock as it came back.
    recalled: Option<(Vec2, f32)>,
    stretch: Spring,
    stride: f32,
    clock: f32,
}

impl Animator {
    pub fn new(spec: &FighterSpec, fight: &Match, player: PlayerId) -> Self {
        let (fighter, look) = (fight.fighter(player), spec.look());
        let mut animator = Self {
            look,
            pose: Pose { turn: fighter.facing(), arm: Arm::at_rest(look, 0.0), ..Pose::default() },
            ribbon: Ribbon::hanging_from(fighter.centre()),
            rig: if let FighterSpec::Forge(design) = spec { Some(Rig::new(design)) } else { None },
            mood: Mood::Fighting,
            player,
            track: [fighter.position(); 2],
            fell_at: fighter.centre(),
            shattering: false,
            recalled: None,
            stretch: Spring::default(),
            stride: 0.0,
            // Out of step, so that fighters do not breathe and blink as one.
            clock: f32::from(player.number()) * 0.9,
        };
        animator.advance(fight, FrameTime { seconds: 0.0, blend: 0.0 });
        animator
    }

    /// How many times the usual size the fighter is.
    pub fn size(&self) -> f32 {
        self.rig.as_ref().map_or(1.0, |rig| rig.size)
    }

    pub fn half_height(&self) -> f32 {
        self.size() * Fighter::HEIGHT / 2.0
    }

    pub fn centre(&self) -> Vec2 {
        self.pose.feet - Vec2::Y * self.half_height()
    }

    /// Clear of a Forge fighter's hat.
    pub fn above_head(&self) -> Vec2 {
        let hat = if self.rig.is_some() { 17.0 } else { 0.0 };
        self.pose.feet - Vec2::Y * (Fighter::HEIGHT + hat) * self.size()
    }

    /// Called after every tick.
    pub fn follow(&mut self, fight: &Match) {
        self.track = [self.track[1], fight.fighter(self.player).position()];
    }

    /// Stretches the body upwards, or squashes it when `amount` is negative; it springs back.
    pub fn stretch(&mut self, amount: f32) {
        self.stretch.set(amount);
    }

    pub fn flinch(&mut self) {
        self.pose.blanch = 1.0;
        self.stretch(0.24);
    }

    pub fn brace(&mut self) {
        self.pose.shield_flare = 1.0;
        self.stretch(-0.12);
    }

    pub fn shatter(&mut self, at: Vec2) {
        (self.fell_at, self.shattering, self.track[0]) = (at, true, self.track[1]);
    }

    /// Brings back a fighter who is out of the match, to stand on `feet`.
    pub fn recall(&mut self, feet: Vec2) {
        (self.recalled, self.pose.feet, self.pose.blanch) = (Some((feet, self.clock)), feet, 1.0);
    }

    pub fn advance(&mut self, fight: &Match, time: FrameTime) {
        let (fighter, frozen) = (fight.fighter(self.player), fight.hitstop_ticks() > 0);
        let action_ticks = f32::from(fighter.action_ticks()) + if frozen { 0.0 } else { time.blend };
        let doing = fight.current_move(self.player);
        let phase = doing.map(|doing| doing.phase_at(fighter.action_ticks()));
        self.clock += time.seconds;
        self.pose.feet = self.recalled.map_or(self.track[0].lerp(self.track[1], time.blend), |(feet, _)| feet);
        self.pose_body(fighter, doing.zip(phase), time.seconds);
        self.pose_limbs(fight, action_ticks, time.seconds);
        self.pose_arm(fighter, doing, action_ticks, time.seconds);
        self.pose_shield(fighter, time.seconds);
        self.pose_presence(fighter, action_ticks);
        self.pose.spin = doing.map_or(0.0, |doing| somersault(doing, action_ticks)) * fighter.facing();
        self.pose.wielding = phase.is_some_and(|phase| phase != MovePhase::Windup);
        self.pose.eyes = self.eyes(fighter);
        if frozen && fighter.action() == Action::Hitstun {
            self.pose.feet.x += 3.0 * wave(self.clock, 0.045);
        }
        if frozen && self.shattering {
            self.hold_the_last_instant();
        }
        self.shattering &= frozen;
        self.ribbon.follow(&self.pose, self.rig.as_ref(), self.clock, time.seconds);
    }

    /// The simulation has already moved the fighter on, but the freeze shows it where it fell, white-hot.
    fn hold_the_last_instant(&mut self) {
        let feet = self.fell_at + Vec2::new(4.0 * wave(self.clock, 0.045), self.half_height());
        let (scale, eyes) = (Vec2::splat(1.15), Eyes::Hurt);
        self.pose = Pose { feet, scale, eyes, opacity: 1.0, presence: 1.0, blanch: 1.0, wisp: None, ..self.pose };
    }

    fn pose_body(&mut self, fighter: &Fighter, doing: Option<(&Move, MovePhase)>, seconds: f32) {
        let (lean, stretch) = self.bearing(fighter, doing);
        self.stretch.advance(stretch, seconds);
        let height = 1.0 + self.stretch.value + 0.028 * wave(self.clock, 2.4);
        let pose = &mut self.pose;
        pose.scale = Vec2::new(1.0 - 0.75 * (height - 1.0), height);
        pose.lean = approach(pose.lean, lean, if doing.is_some() { 0.014 } else { 0.035 }, seconds);
        pose.turn = approach(pose.turn, fighter.facing(), if doing.is_some() { 0.008 } else { 0.022 }, seconds);
        pose.gaze = approach(pose.gaze, fighter.velocity().y / 16.0, 0.05, seconds);
        pose.blanch = approach(pose.blanch, 0.0, 0.05, seconds);
        if self.mood == Mood::Triumphant && (fighter.grounded() || self.recalled.is_some()) {
            let hop = wave(self.clock, 1.1).abs();
            pose.feet.y -= 18.0 * hop;
            pose.scale *= Vec2::new(1.1 - 0.16 * hop.sqrt(), 0.87 + 0.2 * hop.sqrt());
        }
    }

    /// The lean and stretch that the body is heading for.
    fn bearing(&self, fighter: &Fighter, doing: Option<(&Move, MovePhase)>) -> (f32, f32) {
        let (velocity, facing) = (fighter.velocity(), fighter.facing());
        match (fighter.action(), doing.map(|(doing, phase)| (doing.motion, phase))) {
            (_, Some((Motion::Leap { .. }, MovePhase::Windup))) => (0.0, -0.42),
            (_, Some((Motion::Leap { .. }, _))) => (0.0, 0.05),
            (_, Some((Motion::Dash { .. }, MovePhase::Active))) => (0.42 * facing, -0.2),
            (_, Some((_, MovePhase::Windup))) => (-0.2 * facing, -0.12),
            (_, Some((_, MovePhase::Active))) => (0.26 * facing, -0.04),
            (_, Some((_, MovePhase::Recovery))) => (0.12 * facing, -0.04),
            (Action::Hitstun, _) => ((velocity.x * 0.075).clamp(-0.6, 0.6), 0.0),
            (Action::Dazed, _) => (0.2 * wave(self.clock, 0.55), -0.08),
            (Action::Shield | Action::Blockstun, _) => (-0.05 * facing, -0.1),
            (Action::LandingLag, _) => (0.1 * facing, -0.26),
            _ if self.mood == Mood::Downcast => (0.16 * facing, -0.14),
            _ => (velocity.x * 0.028, velocity.y.abs() * 0.008),
        }
    }

    fn pose_limbs(&mut self, fight: &Match, ticks: f32, seconds: f32) {
        let (fighter, doing) = (fight.fighter(self.player), fight.current_move(self.player));
        let Some(rig) = &mut self.rig else { return self.pose_feet(fighter, seconds) };
        // Its knees and back do half the work of a squash.
        let (stretch, hitstop) = ((self.pose.scale.y - 1.0) / 2.0, fight.hitstop_ticks() > 0);
        let ledge = (fighter.action() == Action::Hanging).then(|| {
            (nearest_ledge(fight, self.player) - fighter.centre()) * Vec2::new(fighter.facing(), 1.0) / rig.size
        });
        let (ledge, mood, clock) = (ledge.filter(|ledge| ledge.y < LOWEST_HANDHOLD), self.mood, self.clock);
        rig.advance(Frame { fighter, doing, ticks, mood, stretch, hitstop, ledge, clock, seconds });
    }

    fn pose_feet(&mut self, fighter: &Fighter, seconds: f32) {
        let pace = (fighter.velocity().x.abs() / 6.0).min(1.0);
        self.stride += pace * 24.0 * seconds;
        let step = Vec2::from_angle(self.stride);
        let wanted = if fighter.grounded() {
            self.pose.feet.y -= 2.5 * pace * step.y.abs();
            [step, -step].map(|step| Vec2::new(10.0 * step.x, 6.0 * step.y.min(0.0)) * pace)
        } else {
            [Vec2::new(-4.0, 2.0 - 2.0 * self.pose.gaze), Vec2::new(4.0, -2.0 + 3.0 * self.pose.gaze)]
        };
        let catch_up = approach(0.0, 1.0, 0.015, seconds);
        self.pose.steps = [0, 1].map(|foot| self.pose.steps[foot].lerp(wanted[foot], catch_up));
    }

    fn pose_arm(&mut self, fighter: &Fighter, doing: Option<&Move>, action_ticks: f32, seconds: f32) {
        let rest = Arm::at_rest(self.look, self.clock);
        self.pose.smear = doing.and_then(|doing| Smear::during(doing, action_ticks));
        self.pose.arm = match doing {
            Some(doing) => Arm::during(doing, action_ticks, rest, self.look.weapon.length),
            None => self.pose.arm.towards(rest.carried(fighter, self.mood), approach(0.0, 1.0, 0.035, seconds)),
        };
    }

    fn pose_shield(&mut self, fighter: &Fighter, seconds: f32) {
        let (wanted, half_life) = match fighter.action() {
            Action::Dazed => (0.0, 0.001),
            _ if fighter.is_shielding() => (1.0, 0.014),
            _ => (0.0, 0.022),
        };
        self.pose.shield = approach(self.pose.shield, wanted, half_life, seconds.max(1e-6));
        self.pose.shield_flare = approach(self.pose.shield_flare, 0.0, 0.07, seconds);
    }

    fn pose_presence(&mut self, fighter: &Fighter, action_ticks: f32) {
        let pose = &mut self.pose;
        (pose.wisp, pose.presence) = (None, 1.0);
        pose.opacity = match fighter.action() {
            Action::Defeated => self.recalled.map_or(0.0, |(_, since)| {
                pose.presence = out_back((self.clock - since) / RECALL_SECONDS);
                1.0
            }),
            Action::Returning => {
                let progress = action_ticks / f32::from(fighter.action_length());
                let flight = in_out_cubic(progress / WISP_SHARE);
                let arc = Vec2::new(0.0, -560.0 * flight * (1.0 - flight));
                pose.wisp = (progress < WISP_SHARE).then(|| self.fell_at.lerp(fighter.centre(), flight) + arc);
                let forming = (progress - WISP_SHARE) / (1.0 - WISP_SHARE);
                pose.presence = out_back(forming);
                pose.scale *= pose.presence;
                pose.blanch = 1.0 - out_cubic(forming);
                out_cubic(forming * 2.0)
            }
            Action::Hitstun => 1.0,
            _ if fighter.is_invulnerable() && self.mood == Mood::Fighting => 0.66 + 0.26 * wave(self.clock, 0.2),
            _ => 1.0,
        };
        pose.label_opacity = (pose.opacity * 2.5).min(1.0);
    }

    fn eyes(&self, fighter: &Fighter) -> Eyes {
        match (self.mood, fighter.action()) {
            (Mood::Triumphant, _) => Eyes::Happy,
            (Mood::Downcast, _) => Eyes::Sad,
            (_, Action::Hitstun | Action::Blockstun | Action::Held | Action::Frozen) => Eyes::Hurt,
            (_, Action::Dazed) => Eyes::Dizzy,
            (_, Action::Move(_) | Action::Shield | Action::Hanging) => Eyes::Fierce,
            (_, Action::LandingLag) => Eyes::Shut,
            _ if self.clock % 3.1 < 0.12 => Eyes::Shut,
            _ => Eyes::Open,
        }
    }
}

/// The top corner of the layout that is nearest to `player`'s head.
pub fn nearest_ledge(fight: &Match, player: PlayerId) -> Vec2 {
    let head = fight.fighter(player).position() - Vec2::Y * fight.fighter(player).height();
    let corners = fight
        .setup()
        .layout()
        .pieces()
        .iter()
        .flat_map(|piece| [piece.left, piece.right].map(|x| Vec2::new(x, piece.top)));
    corners
        .reduce(|best, corner| if corner.distance(head) < best.distance(head) { corner } else { best })
        .unwrap_or(head)
}

/// A leap turns the body over backwards once.
fn somersault(doing: &Move, action_ticks: f32) -> f32 {
    let Motion::Leap { .. } = doing.motion else { return 0.0 };
    -TAU * out_cubic((action_ticks - f32::from(doing.windup_ticks)) / f32::from(doing.active_ticks + 8))
}
