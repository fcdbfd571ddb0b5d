//! A new fighter showing off on a loop, in a real match against a dummy.

mod routine;

use std::rc::Rc;

use glam::Vec2;
use skyforge_art::animator::Mood;
use skyforge_art::ease::approach;
use skyforge_art::lineup::FighterSpec;
use skyforge_art::presentation::Comfort;
use skyforge_core::skin::{Arms, Face, Head, Headwear, Legs, Torso, WeaponVariant};
use skyforge_core::{BuiltInLayout, Design, Draft, Input, Plan, PlayerId, Setup, WeaponClass};

pub use self::routine::Show;
use self::routine::{Act, Routine, close_in};
use super::{MatchRunner, Previews};

/// The dummy is of the usual size, and waits beside the fighter so that the two can be compared. It stops running
/// this far from the fighter's front, and slides a little nearer.
const DUMMY_GAP: f32 = 74.0;
/// The camera leaves a dummy that flies further than this across or up.
const FARTHEST_FOLLOWED: Vec2 = Vec2::new(260.0, 90.0);
const OUT_OF_SIGHT: f32 = 400.0;
const SETTLING_TICKS: u32 = 12;
const ROOM: Vec2 = Vec2::new(150.0, 145.0);

pub struct Demo {
    pub design: Rc<Design>,
    /// The seat whose fighter it is.
    pub owner: PlayerId,
    /// Its side in the demonstration, which is a duel.
    pub player: PlayerId,
    pub runner: Box<MatchRunner>,
    /// The point of the floor in the middle of the picture.
    pub focus: Vec2,
    /// The least width and height that the picture must show.
    pub span: Vec2,
    pub show: Show,
    routine: Routine,
}

impl Demo {
    pub const CLOSE_UP: Vec2 = Vec2::new(92.0, 112.0);

    pub fn new(design: Rc<Design>, owner: PlayerId, show: Show) -> Self {
        let (player, dummy) = (Previews::side(owner), Rc::new(dummy()));
        let designs = PlayerId::PAIR.map(|seat| if seat == player { &design } else { &dummy });
        let setup = Setup::forge(designs.map(Rc::as_ref), BuiltInLayout::Anvil, 0).endless();
        let mut runner = MatchRunner::new(designs.map(|design| FighterSpec::Forge(Rc::clone(design))), setup);
        let foe = runner.fight.nearest_foe(player);
        let gap = if show == Show::Pose { OUT_OF_SIGHT } else { DUMMY_GAP + half_width(&design) };
        while let Some(walk) = close_in(runner.fight.fighter(foe), runner.fight.fighter(player), gap) {
            runner.fight.step(PlayerId::PAIR.map(|seat| if seat == player { Input::NONE } else { walk }));
        }
        (0..SETTLING_TICKS).for_each(|_| runner.fight.step([Input::NONE; 2]));
        runner.step([Input::NONE; 2]);
        if show == Show::Everything {
            runner.presentation.forge(player, &runner.fight);
        }
        let focus = runner.fight.fighter(player).position();
        let routine = Routine::new(player, show, design.size());
        let mut demo = Self { design, owner, player, runner, focus, span: Self::CLOSE_UP, show, routine };
        (demo.focus.x, demo.span) = demo.framing(PlayerId::PAIR.map(|seat| demo.runner.fight.fighter(seat).position()));
        demo
    }

    /// What is being shown.
    pub fn caption(&self) -> &'static str {
        match self.routine.act() {
            Some(Act::Special) => "Special",
            Some(Act::Light) => "Light",
            Some(Act::Heavy) => "Heavy",
            _ => "",
        }
    }

    pub fn advance(&mut self, seconds: f64, comfort: Comfort) {
        match self.routine.act() {
            None => *self = Self::new(Rc::clone(&self.design), self.owner, self.show),
            Some(Act::Bow) => self.runner.presentation.animators[self.player].mood = Mood::Triumphant,
            Some(_) => {}
        }
        self.runner.presentation.set_comfort(comfort);
        self.runner.advance(seconds, |fight| self.routine.inputs(fight));
        let presentation = &mut self.runner.presentation;
        presentation.cues.clear();
        presentation.rumbles.clear();
        presentation.animators.iter_mut().for_each(|animator| animator.pose.label_opacity = 0.0);
        self.follow(seconds as f32, comfort);
    }

    fn follow(&mut self, seconds: f32, comfort: Comfort) {
        let (middle, span) =
            self.framing(PlayerId::PAIR.map(|seat| self.runner.presentation.animators[seat].pose.feet));
        // It opens quickly, to keep up with a leap.
        let share = approach(0.0, 1.0, if span.y > self.span.y + 10.0 { 0.04 } else { 0.12 }, seconds);
        self.focus.x += (middle - self.focus.x) * share;
        let holds_still = comfort.reduced_motion && !matches!(self.show, Show::Pose | Show::Size);
        self.span = if holds_still { self.room(ROOM) + FARTHEST_FOLLOWED * 0.8 } else { self.span.lerp(span, share) };
    }

    /// The middle and span wanted: close on the two as they stand, wide for a fight, and on the fighter for its bow.
    fn framing(&self, feet: [Vec2; 2]) -> (f32, Vec2) {
        let (own, dummy) = (feet[self.player], feet[self.runner.fight.nearest_foe(self.player)]);
        let gap = (dummy.x - own.x).clamp(-FARTHEST_FOLLOWED.x, FARTHEST_FOLLOWED.x);
        let height = (self.focus.y - own.y).max((self.focus.y - dummy.y).min(FARTHEST_FOLLOWED.y)).max(0.0);
        let (room, extra) = match self.routine.act() {
            Some(Act::Stand) if self.show == Show::Pose => {
                return (own.x, Vec2::new(2.8 * half_width(&self.design), Self::CLOSE_UP.y * tallness(&self.design)));
            }
            Some(Act::Stand) => (Self::CLOSE_UP, Vec2::new(gap.abs(), 0.0)),
            Some(Act::Bow) | None => return (own.x, self.room(Self::CLOSE_UP) * Vec2::new(1.3, 1.0)),
            Some(_) => (ROOM, Vec2::new(gap.abs(), height)),
        };
        (own.x + gap / 2.0, self.room(room) + extra)
    }

    /// A giant needs more than `usual`. A tiny fighter gets no less, or it would not look tiny.
    fn room(&self, usual: Vec2) -> Vec2 {
        let width = usual.x.max(2.0 * half_width(&self.design) + 30.0);
        Vec2::new(width, usual.y * tallness(&self.design).max(1.0))
    }
}

/// How many times the usual height it needs. A picture wears its hat on top of its full height.
fn tallness(design: &Design) -> f32 {
    design.size() * if design.skin().body.pictures.body.is_some() { 1.18 } else { 1.0 }
}

/// Of its drawing, with room for what it holds.
fn half_width(design: &Design) -> f32 {
    design.size() * if design.plan() == Plan::Upright { 44.0 } else { 62.0 }
}

/// Wood and sacking.
fn dummy() -> Design {
    let mut draft = Draft { weapon: WeaponClass::Fists, ..Draft::default() };
    let body = &mut draft.skin.body;
    (body.head, body.face, body.headwear) = (Head::Box, Face::Stitched, Headwear::None);
    (body.torso, body.arms, body.legs) = (Torso::Bandages, Arms::Branches, Legs::Bare);
    body.weapon = WeaponVariant::BareHands;
    let palette = &mut body.palette;
    (palette.primary, palette.secondary, palette.flesh, palette.glow) = (0x8A7556, 0x54452F, 0xA8916B, 0xD9C7A0);
    draft.repair()
}
