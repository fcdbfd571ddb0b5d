//! The figures that a move list gives are the ones that a match deals.

use glam::Vec2;

use super::*;
use crate::{Aim, Damage, EffectKind, Flight, Guard, Motion, ShotKind, Slot, Status};

/// What Player 2 lost to each blow, and to burns and poison.
#[derive(Debug, Default)]
struct Dealt {
    blows: Vec<f32>,
    stings: f32,
}

/// Plays the move once, and keeps putting the foe where the move will meet it.
fn deal(setup: &Setup, slot: Slot, charges: bool) -> Dealt {
    let (mut scene, mut dealt) = (facing(setup.clone(), 30.0), Dealt::default());
    let played = *setup.move_in(One, slot).unwrap();
    if !slot.grounded {
        scene.place(One, 0.0, FLOOR - 420.0);
    }
    let aim = match slot.aim {
        Aim::Neutral => NONE,
        Aim::Side => RIGHT,
        Aim::Down => DOWN,
    };
    for tick in 0..560 {
        stand_in_the_way(&mut scene, matches!(played.motion, Motion::Blink { .. }));
        let own = match tick {
            0 => slot.button.input() | aim,
            _ if charges => slot.button.input(),
            _ => NONE,
        };
        scene.fight.step([own, if tick == 0 && played.guard == Guard::Counter { LIGHT } else { NONE }]);
        let mut lost = scene.dealt();
        for event in scene.fight.events() {
            if let Event::StatusDamage { attacker: Some(One), victim: Two, damage } = *event {
                (dealt.stings, lost) = (dealt.stings + damage, lost - damage);
            }
        }
        dealt.blows.extend((lost > 0.001).then_some(lost));
        scene.edit(Two).health = Fighter::FULL_HEALTH;
    }
    dealt
}

fn stand_in_the_way(scene: &mut Scene, blinks: bool) {
    let is_live = |shot: &&crate::Projectile| shot.warning_ticks == 0 && shot.rest_ticks[Two] == 0;
    let mut shots = scene.fight.projectiles(One).iter().filter(|shot| shot.shot.kind != ShotKind::Turret);
    let feet = match shots.find(is_live) {
        Some(shot) if shot.shot.flight == Flight::Shock => shot.position,
        Some(shot) => (shot.position + shot.velocity + Vec2::Y * Fighter::HEIGHT / 2.0).min(Vec2::new(700.0, FLOOR)),
        None if blinks => scene.two().position,
        None => scene.one().position + Vec2::X * 20.0 * scene.one().facing,
    };
    scene.place(Two, feet.x, feet.y).edit(Two).velocity = Vec2::ZERO;
}

#[track_caller]
fn assert_dealt_as_listed(setup: &Setup, slot: Slot, name: &str) {
    let (listed, dealt) = (setup.damage(One, Two, slot), deal(setup, slot, false));
    let case = format!("{name} {slot:?}: {listed:?} {dealt:?}");
    let is_near = |one: f32, other: f32| (one - other).abs() < 0.01;
    let taken_by = |kinds: [EffectKind; 2]| -> f32 {
        listed.effects.iter().filter(|effect| kinds.contains(&effect.0)).map(|effect| effect.1).sum()
    };
    let (delayed_hits, stings) =
        (taken_by([EffectKind::Chain, EffectKind::Explode]), taken_by([EffectKind::Burn, EffectKind::Poison]));
    if listed.repeats {
        assert!(dealt.blows.len() > 1 && is_near(dealt.blows[0], listed.total()), "{case}");
        assert!(dealt.stings > stings - 0.01 && (dealt.stings > 0.0) == (stings > 0.0), "{case}");
        return;
    }
    assert!(is_near(dealt.blows.iter().sum(), listed.total() + delayed_hits), "{case}");
    let mut blows = dealt.blows.iter();
    assert!(listed.hits.iter().all(|&hit| blows.any(|&blow| is_near(blow, hit))), "{case}");
    // Between the shots of a volley, the dose of the last is already at work.
    let has_many_doses = stings > 0.0 && listed.hits.len() > 1;
    assert!(is_near(dealt.stings, stings) || has_many_doses && dealt.stings > stings, "{case}");
    if let Some(charged) = listed.charged {
        let blows = deal(setup, slot, true).blows;
        assert!(delayed_hits > 0.0 || is_near(blows.iter().sum(), charged), "{case}: {blows:?}");
    }
}

/// A fighter and a foe whose stats are far from even.
fn uneven(weapon: WeaponClass, archetype: Archetype, tune: impl FnOnce(&mut crate::Tuning)) -> Setup {
    let mut draft = Design::of(Brakk).with_weapon(weapon).with_archetype(archetype).draft();
    tune(&mut draft.tuning);
    Setup::forge([&draft.repair(), &Design::of(Sable).with_weapon(WeaponClass::Sword)], BuiltInLayout::Anvil, 1)
}

#[test]
fn every_regular_move_deals_what_is_listed_in_a_match_and_in_training() {
    for &weapon in WeaponClass::ALL {
        // Between them these add every effect that hurts, and a charge, to the weapon's moves.
        for archetype in
            [Archetype::Bomber, Archetype::Beam, Archetype::Thorns, Archetype::RainCaller, Archetype::ChargedFinisher]
        {
            let setup = uneven(weapon, archetype, |_| {});
            for slot in Slot::GRID {
                assert_dealt_as_listed(&setup, slot, &format!("{weapon:?} {archetype:?}"));
                assert_dealt_as_listed(
                    &setup.clone().endless(),
                    slot,
                    &format!("{weapon:?} {archetype:?} in training"),
                );
            }
        }
    }
}

#[test]
fn every_special_deals_what_is_listed_however_it_is_tuned() {
    for &archetype in Archetype::ALL {
        let tunings = [
            (0, 0, None),
            (2, 30, None),
            (0, 0, Some(EffectKind::Poison)),
            (0, 0, Some(EffectKind::Chain)),
            (1, 0, Some(EffectKind::Explode)),
        ];
        for (count, charge, effect) in tunings {
            let setup = uneven(WeaponClass::Sword, archetype, |tuning| {
                (tuning.count, tuning.charge) = (count, charge);
                tuning.effects = effect.into_iter().map(|kind| kind.at(120)).collect();
            });
            assert_dealt_as_listed(&setup, Slot::SPECIAL, &format!("{archetype:?} {count} {effect:?}"));
        }
    }
}

#[test]
fn a_cure_lists_no_damage_and_heals_what_it_says() {
    let mut scene = duel(Archetype::Healer, 400.0);
    let boon = scene.fight.setup().kit(One).special().boon.unwrap();
    assert_eq!(
        (scene.fight.setup().damage(One, Two, Slot::SPECIAL), boon.status()),
        (Damage::default(), Status::Mending)
    );
    scene.edit(One).health = 10.0;
    assert_near(scene.tap(SPECIAL).wait(200).one().health, 10.0 + boon.amount(), 0.01);
}

#[test]
fn in_training_moves_go_stale_only_when_asked_and_a_real_match_cannot_be_asked() {
    let two_cuts = |scene: &mut Scene| {
        [(); 2].map(|()| {
            scene.place(One, 0.0, FLOOR).place(Two, 50.0, FLOOR).edit(Two).health = 100.0;
            let foretold = scene.fight.freshness(One, Slot::GRID[0]);
            assert_near(scene.tap(LIGHT).wait(90).dealt(), 6.0 * foretold, 0.01);
            foretold
        })
    };
    let swords = || setup([Archetype::Sniper; 2], BuiltInLayout::Anvil);
    let mut training = facing(swords().endless(), 50.0);
    assert_eq!(two_cuts(&mut training), [1.0, 1.0]);
    training.fight.set_staleness(true);
    assert_eq!(two_cuts(&mut training), [1.0, 0.86]);
    let mut real = facing(swords(), 50.0);
    real.fight.set_staleness(false);
    assert_eq!(two_cuts(&mut real), [1.0, 0.86]);
}
