use skyforge_core::skin::{PictureName, WeaponVariant};
use skyforge_core::{
    BuiltInLayout, Character, Design, Draft, Flight, Input, Match, Move, PlayerId, Setup, Slot, WeaponClass,
};

use super::*;
use crate::animator::{Animator, FrameTime};

/// Calls `check` with the rig at every active tick of the fighter's regular moves, and half-way to the next.
fn at_every_active_tick(design: Design, mut check: impl FnMut(&Move, &Rig, &str)) {
    let class = design.weapon();
    let fight = Match::new(Setup::forge([&design; 2], BuiltInLayout::Summit, 1));
    for (slot, name) in Slot::GRID.into_iter().zip(class.move_names()) {
        let doing = fight.setup().kit(PlayerId::One).move_in(slot).unwrap();
        let mut rig = Rig::new(&design);
        for half_tick in 2 * doing.windup_ticks..2 * (doing.windup_ticks + doing.active_ticks) {
            let (ticks, fighter) = (f32::from(half_tick) / 2.0, fight.fighter(PlayerId::One));
            let (mood, clock) = (Mood::Fighting, ticks / 60.0);
            let (stretch, hitstop, ledge) = (0.1, false, None);
            let frame =
                Frame { fighter, doing: Some(doing), ticks, mood, stretch, hitstop, ledge, clock, seconds: 0.008 };
            rig.place_weapon(&frame, Some(&Gesture::new(doing, ticks, rig.armament, slot.grounded)));
            check(doing, &rig, name);
        }
    }
}

#[test]
fn the_tip_is_at_the_reach_and_inside_the_arc_of_every_strike() {
    let of_roster = WeaponClass::ALL
        .iter()
        .flat_map(|&class| Character::ALL.iter().map(move |&one| Design::of(one).with_weapon(class)));
    let of_sizes = WeaponVariant::ALL.iter().flat_map(|&weapon| {
        [(70, None), (140, None), (100, PictureName::new("saxophone"))].map(|(size, held)| {
            let mut draft = Draft { size, weapon: weapon.class(), ..Draft::default() };
            (draft.skin.body.weapon, draft.skin.body.pictures.held) = (weapon, held);
            draft.repair()
        })
    });
    for design in of_roster.chain(of_sizes) {
        at_every_active_tick(design, |doing, rig, name| {
            let Some(swing) = doing.strike.map(|strike| strike.swing) else { return assert!(doing.volley.is_some()) };
            let tip = rig.armament.tip(&rig.hold, 0.5) * rig.size;
            let past_start = tip.to_angle().to_degrees() - swing.from_degrees.min(swing.to_degrees) + 0.1;
            assert!((tip.length() - swing.reach).abs() < 0.1, "{name} reaches {}", tip.length());
            assert!(past_start.rem_euclid(360.0) <= gesture::sweep(swing).abs() + 0.2, "{name} leaves its arc");
            assert_eq!(rig.skeleton.arms[1].end, rig.hold.hand, "{name} leaves the hand");
        });
    }
}

#[test]
fn bows_and_blasters_aim_along_their_shots() {
    let mut shots = 0;
    for class in [WeaponClass::Bow, WeaponClass::Blaster] {
        at_every_active_tick(Design::of(Character::Mira).with_weapon(class), |doing, rig, name| {
            if let Some(Flight::Thrown { velocity, .. }) = doing.volley.map(|volley| volley.shot.flight) {
                assert!(rig.hold.direction().abs_diff_eq(velocity.normalize(), 0.01), "{name}");
                shots += 1;
            }
        });
    }
    assert!(shots > 0);
}

fn mashed(tick: u32) -> Input {
    Input::from_bits(((tick / 7).wrapping_mul(0x9E37_79B9) >> 24) as u8)
}

#[test]
fn the_figure_holds_together_through_a_mashed_match() {
    for &character in Character::ALL {
        let design = Design::of(character);
        let mut fight = Match::new(Setup::forge([&design; 2], BuiltInLayout::Summit, 1));
        let mut animator = Animator::new(&design.into(), &fight, PlayerId::One);
        for tick in 0..1500_u32 {
            fight.step([mashed(tick), mashed(tick + 693)]);
            animator.advance(&fight, FrameTime { seconds: 1.0 / 60.0, blend: 0.5 });
            let Skeleton { head, arms, legs, .. } = animator.rig.as_ref().unwrap().skeleton;
            let extremities = [head.at, arms[0].joint, arms[1].joint, legs[0].joint, legs[1].joint];
            assert!(extremities.iter().all(|point| point.length() < 70.0), "{character:?}: {extremities:?}");
        }
    }
}

#[test]
fn each_plan_moves_in_a_way_of_its_own() {
    use Moment::*;
    let running = Grounded { pace: 1.0, stride: 1.0, surge: 0.0 };
    for moment in [running, Airborne { fall: -0.5 }, WindingUp, Striking(Vec2::X), Hurt, Hanging, Cheering, Beaten] {
        let all: Vec<_> = Plan::ALL.iter().map(|&plan| plans::carriage(plan, moment, 0.3)).collect();
        assert!(all.iter().all(|one| all.iter().filter(|&other| other == one).count() == 1), "{moment:?}");
    }
}

#[test]
fn a_pictured_body_stays_on_its_hurtbox_through_a_mashed_match() {
    crate::pictures::install_all(skyforge_packs::ALL);
    for (&plan, name) in Plan::ALL.iter().zip(["toilet", "dog", "shark", "eagle", "crab", "school-bus", "apple"]) {
        let proportions = Proportions::new(crate::pictures::find(&PictureName::new(name).unwrap()).unwrap(), plan);
        let design = Draft { plan, ..Draft::default() }.repair();
        let mut fight = Match::new(Setup::forge([&design; 2], BuiltInLayout::Summit, 1));
        let mut animator = Animator::new(&design.into(), &fight, PlayerId::One);
        for tick in 0..1500_u32 {
            fight.step([mashed(tick), mashed(tick + 693)]);
            animator.advance(&fight, FrameTime { seconds: 1.0 / 60.0, blend: 0.5 });
            let middle = Puppet::new(&proportions, animator.rig.as_ref().unwrap()).body.translation;
            assert!(middle.length() < Fighter::HEIGHT * 0.6, "{name} is at {middle}");
        }
    }
}
