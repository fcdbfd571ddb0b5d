use skyforge_core::skin::LayerKind;
use skyforge_core::{Archetype, BuiltInLayout, Character, Design, Event, Input, Setup, WeaponClass};

use super::tests::Watched;
use super::*;
use crate::ARENA;
use crate::camera::{MAX_SCALE, MIN_SCALE};
use crate::particles::Form;
use crate::sound::Voice;

fn watch(design: Design, stage: BuiltInLayout, comfort: Comfort) -> Watched {
    let foe = Design::of(Character::Echo);
    let setup = Setup::forge([&design, &foe], stage, 3);
    Watched::starting([design.into(), foe.into()], setup, comfort)
}

fn small_screen() -> Viewport {
    Viewport::new(Vec2::new(576.0, 324.0), Vec2::new(844.0, 390.0))
}

fn playing(archetype: Archetype) -> Watched {
    let weapon = WeaponClass::ALL[archetype.index() % WeaponClass::ALL.len()];
    watch(
        Design::of(Character::Vanta).with_archetype(archetype).with_weapon(weapon),
        BuiltInLayout::Anvil,
        Comfort::default(),
    )
}

#[test]
fn every_archetype_stays_within_the_particle_cap() {
    for &archetype in Archetype::ALL {
        playing(archetype).brawl(|Watched { presentation, .. }| {
            assert!(presentation.particles.iter().len() <= particles::CAP, "{archetype:?}");
        });
    }
}

#[test]
fn every_kind_of_layer_shows() {
    for &kind in LayerKind::ALL {
        let Watched { fight, mut presentation } = playing(Archetype::Quake);
        presentation.play_layer(PlayerId::One, kind.sized(100), &fight);
        assert!(presentation.flourishes.iter().count() + presentation.particles.iter().len() > 0, "{kind:?}");
    }
}

#[test]
fn the_camera_keeps_standing_fighters_in_view_and_never_jumps_even_with_reduced_motion() {
    for &stage in BuiltInLayout::ALL {
        let mut watched =
            watch(Design::of(Character::Rook), stage, Comfort { reduced_motion: true, ..Comfort::default() });
        let (first, mut has_moved) = (watched.presentation.view().unwrap(), false);
        let mut last = first;
        watched.brawl(|Watched { fight, presentation }| {
            let view = presentation.view().unwrap();
            assert!(
                (MIN_SCALE..=MAX_SCALE).contains(&view.scale) && view.centre.distance(last.centre) < 60.0,
                "{stage:?}"
            );
            for fighter in PlayerId::PAIR.map(|player| fight.fighter(player)) {
                let is_standing = fighter.grounded() && !fighter.is_invulnerable() && fighter.stocks() > 0;
                assert!(!is_standing || view.nearest_seen(fighter.centre(), 0.0).distance(fighter.centre()) < 1.0);
            }
            (last, has_moved) = (view, has_moved || view != first);
        });
        assert!(has_moved);
    }
}

#[test]
fn a_fighter_who_falls_from_a_close_shot_stays_in_view() {
    for (stage, viewport) in [
        (BuiltInLayout::Summit, Viewport::WIDE),
        (BuiltInLayout::Summit, small_screen()),
        (BuiltInLayout::Anvil, small_screen()),
    ] {
        let mut watched = watch(Design::of(Character::Rook), stage, Comfort { viewport, ..Comfort::default() });
        while watched.fight.fighter(PlayerId::One).position().x
            < watched.fight.fighter(PlayerId::Two).position().x - 66.0
        {
            watched.step([Input::RIGHT, Input::NONE]);
        }
        (0..200).for_each(|_| watched.step([Input::NONE; 2]));
        while watched.fight.fighter(PlayerId::Two).stocks() == 3 {
            let fighter = watched.fight.fighter(PlayerId::Two);
            let seen_at = watched.presentation.view_of(PlayerId::Two).unwrap().to_screen(fighter.centre());
            assert!(seen_at.y < ARENA.y, "{stage:?}: {}", fighter.position());
            watched.step([Input::NONE, if fighter.grounded() { Input::RIGHT } else { Input::NONE }]);
        }
    }
}

#[test]
fn the_headline_gives_way_to_a_fighter_behind_it() {
    let mut watched = playing(Archetype::Quake);
    assert!(!watched.presentation.is_headline_in_the_way(&watched.fight));
    let view = watched.presentation.view().unwrap();
    watched.presentation.animators[PlayerId::One].pose.feet = view.centre + Vec2::new(100.0, -120.0) / view.scale;
    assert!(watched.presentation.is_headline_in_the_way(&watched.fight));
}

#[test]
fn the_camera_frames_tighter_on_a_small_screen() {
    let [usual, small] = [Viewport::WIDE, small_screen()].map(|viewport| {
        let mut watched =
            watch(Design::of(Character::Rook), BuiltInLayout::Anvil, Comfort { viewport, ..Comfort::default() });
        for _ in 0..180 {
            watched.step([Input::NONE; 2]);
        }
        watched.presentation.view().unwrap().scale
    });
    assert!(small > usual * 1.1, "{small} against {usual}");
}

#[test]
fn a_ring_out_blasts_back_towards_the_stage_and_the_fighter_cries_out() {
    let mut watched = playing(Archetype::Quake);
    while !watched.presentation.particles.iter().any(|particle| particle.form == Form::Beam) {
        watched.step([Input::NONE, Input::RIGHT]);
        assert!(watched.fight.tick() < 600);
    }
    let mut beams = watched.presentation.particles.iter().filter(|particle| particle.form == Form::Beam);
    assert!(beams.all(|beam| beam.position.x > 0.0 && beam.angle.cos() < 0.0));
    assert!(watched.presentation.cues.iter().any(|cue| matches!(cue.voice, Voice::Cry(_))));
}

#[test]
fn a_combo_is_called_out() {
    let mut watched = playing(Archetype::Flurry);
    let gap = |fight: &Match| fight.fighter(PlayerId::Two).position().x - fight.fighter(PlayerId::One).position().x;
    while gap(&watched.fight) > 60.0 {
        watched.step([Input::RIGHT, Input::NONE]);
    }
    let mut calls = Vec::new();
    for _ in 0..60 {
        watched.step([Input::SPECIAL, Input::NONE]);
        calls.extend(watched.presentation.announcer.lines[1].iter().map(|call| call.text.clone()));
    }
    calls.dedup();
    assert_eq!(calls[..3], ["VANTA · FLURRY", "2 HITS", "3 HITS"]);
}

#[test]
fn damage_over_time_counts_for_whoever_caused_it() {
    let (mut watched, mut struck, mut stung) = (playing(Archetype::PoisonCloud), 0.0, 0.0);
    watched.brawl(|watched| {
        for event in watched.fight.events() {
            match *event {
                Event::Hit { contact, .. } | Event::Absorbed { contact } if contact.attacker == PlayerId::One => {
                    struck += contact.damage
                }
                Event::StatusDamage { victim: PlayerId::Two, damage, .. } => stung += damage,
                _ => {}
            }
        }
    });
    assert!(stung > 1.0 && (watched.presentation.tallies[PlayerId::One].damage - struck - stung).abs() < 0.01);
}
