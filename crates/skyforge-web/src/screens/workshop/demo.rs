//! A new fighter showing off on a loop, in a real match against a dummy.

use std::rc::Rc;

use glam::Vec2;
use skyforge_art::animator::Mood;
use skyforge_art::ease::approach;
use skyforge_art::lineup::FighterSpec;
use skyforge_art::presentation::Comfort;
use skyforge_core::skin::{Arms, Face, Head, Headwear, Legs, Torso, WeaponVariant};
use skyforge_core::{BuiltInLayout, Design, Draft, Input, PlayerId, Setup, WeaponClass};

use super::routine::{Act, Routine, close_in};
use crate::play::MatchRunner;

/// How far away the dummy waits, out of the close-up.
const DUMMY_GAP: f32 = 250.0;
/// The camera leaves a dummy that flies further than this across or up.
const FARTHEST_FOLLOWED: Vec2 = Vec2::new(260.0, 90.0);
const ROOM: Vec2 = Vec2::new(150.0, 145.0);

pub struct Demo {
    pub design: Rc<Design>,
    pub player: PlayerId,
    pub runner: Box<MatchRunner>,
    /// The point of the floor in the middle of the picture.
    pub focus: Vec2,
    /// The least width and height that the picture must show.
    pub span: Vec2,
    routine: Routine,
}

impl Demo {
    pub const CLOSE_UP: Vec2 = Vec2::new(130.0, 112.0);

    pub fn new(design: Rc<Design>, player: PlayerId) -> Self {
        let dummy = Rc::new(dummy());
        let designs = PlayerId::ALL.map(|seat| if seat == player { &design } else { &dummy });
        let setup = Setup::forge(designs.map(Rc::as_ref), BuiltInLayout::Anvil, 0).endless();
        let mut runner = MatchRunner::new(designs.map(|design| FighterSpec::Forge(Rc::clone(design))), setup);
        let foe = runner.fight.nearest_foe(player);
        while let Some(walk) = close_in(runner.fight.fighter(foe), runner.fight.fighter(player), DUMMY_GAP) {
            runner.fight.step(PlayerId::ALL.map(|seat| if seat == player { Input::NONE } else { walk }));
        }
        runner.step([Input::NONE; 2]);
        runner.presentation.forge(player, &runner.fight);
        let focus = runner.fight.fighter(player).position();
        Self { design, player, runner, focus, span: Self::CLOSE_UP, routine: Routine::new(player) }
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
            None => *self = Self::new(Rc::clone(&self.design), self.player),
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

    /// Close on the fighter while it poses, and on both while it attacks.
    fn follow(&mut self, seconds: f32, comfort: Comfort) {
        let [own, dummy] = [self.player, self.runner.fight.nearest_foe(self.player)]
            .map(|player| self.runner.presentation.animators[player].pose.feet);
        let gap = (dummy.x - own.x).clamp(-FARTHEST_FOLLOWED.x, FARTHEST_FOLLOWED.x);
        let height = (self.focus.y - own.y).max((self.focus.y - dummy.y).min(FARTHEST_FOLLOWED.y)).max(0.0);
        let (middle, span) = match self.caption() {
            "" => (own.x, Self::CLOSE_UP),
            _ => (own.x + gap / 2.0, ROOM + Vec2::new(gap.abs(), height)),
        };
        // It opens quickly, to keep up with a leap.
        let share = approach(0.0, 1.0, if span.y > self.span.y + 10.0 { 0.04 } else { 0.12 }, seconds);
        self.focus.x += (middle - self.focus.x) * share;
        self.span = if comfort.reduced_motion { ROOM + FARTHEST_FOLLOWED * 0.8 } else { self.span.lerp(span, share) };
    }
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
