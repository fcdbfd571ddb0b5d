use skyforge_core::skin::LayerKind;
use skyforge_core::{Archetype, Character, Design, Event, Input, Setup, Stage, WeaponClass};

use super::tests::Watched;
use super::*;
use crate::present::particles::Form;
use crate::present::sound::Voice;
use crate::present::view::{CLOSEST, WIDEST};

fn watch(design: Design, stage: Stage, comfort: Comfort) -> Watched {
    let foe = Design::of(Character::Echo);
    let setup = Setup::forge([&design, &foe], stage, 3);
    Watched::starting([design.into(), foe.into()], setup, comfort)
}

fn playing(archetype: Archetype) -> Watched {
    let weapon = WeaponClass::ALL[archetype.index() % WeaponClass::ALL.len()];
    watch(Design::of(Character::Vanta).with_archetype(archetype).with_weapon(weapon), Stage::Anvil, Comfort::default())
}

#[test]
fn every_event_of_every_archetype_has_a_presentation_within_the_particle_cap() {
    for &archetype in Archetype::ALL {
        playing(archetype).brawl(|Watched { fight, show }| {
            assert!(fight.events().iter().all(|event| show.react(event, fight)), "{archetype:?}");
            assert!(show.particles.iter().len() <= particles::CAP);
        });
    }
}

#[test]
fn every_kind_of_layer_shows() {
    for &kind in LayerKind::ALL {
        let Watched { fight, mut show } = playing(Archetype::Quake);
        show.play_layer(Side::One, kind.sized(100), &fight);
        assert!(show.flourishes.iter().count() + show.particles.iter().len() > 0, "{kind:?}");
    }
}

#[test]
fn the_camera_keeps_standing_fighters_in_view_and_never_jumps_even_with_reduced_motion() {
    for &stage in Stage::ALL {
        let mut watched =
            watch(Design::of(Character::Rook), stage, Comfort { reduced_motion: true, ..Comfort::default() });
        let (first, mut has_moved) = (watched.show.view().unwrap(), false);
        let mut last = first;
        watched.brawl(|Watched { fight, show }| {
            let view = show.view().unwrap();
            assert!((WIDEST..=CLOSEST).contains(&view.scale) && view.centre.distance(last.centre) < 60.0, "{stage:?}");
            for fighter in Side::BOTH.map(|side| fight.fighter(side)) {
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
    for (stage, small_screen) in [(Stage::Summit, false), (Stage::Summit, true), (Stage::Anvil, true)] {
        let mut watched = watch(Design::of(Character::Rook), stage, Comfort { small_screen, ..Comfort::default() });
        while watched.fight.fighter(Side::One).position().x < watched.fight.fighter(Side::Two).position().x - 66.0 {
            watched.step([Input::RIGHT, Input::NONE]);
        }
        (0..200).for_each(|_| watched.step([Input::NONE; 2]));
        while watched.fight.fighter(Side::Two).stocks() == 3 {
            let fighter = watched.fight.fighter(Side::Two);
            let seen_at = watched.show.view().unwrap().to_screen(fighter.centre());
            assert!(seen_at.y < ARENA.y, "{stage:?}: {}", fighter.position());
            watched.step([Input::NONE, if fighter.grounded() { Input::RIGHT } else { Input::NONE }]);
        }
    }
}

#[test]
fn the_headline_gives_way_to_a_fighter_behind_it() {
    let mut watched = playing(Archetype::Quake);
    assert!(!watched.show.is_headline_in_the_way(&watched.fight));
    let view = watched.show.view().unwrap();
    watched.show.puppets[Side::One].pose.feet = view.centre + Vec2::new(100.0, -120.0) / view.scale;
    assert!(watched.show.is_headline_in_the_way(&watched.fight));
}

#[test]
fn the_camera_frames_tighter_on_a_small_screen() {
    let [usual, small] = [false, true].map(|small_screen| {
        let mut watched =
            watch(Design::of(Character::Rook), Stage::Anvil, Comfort { small_screen, ..Comfort::default() });
        for _ in 0..180 {
            watched.step([Input::NONE; 2]);
        }
        watched.show.view().unwrap().scale
    });
    assert!(small > usual * 1.1, "{small} against {usual}");
}

#[test]
fn a_ring_out_blasts_back_towards_the_stage_and_the_fighter_cries_out() {
    let mut watched = playing(Archetype::Quake);
    while !watched.show.particles.iter().any(|particle| particle.form == Form::Beam) {
        watched.step([Input::NONE, Input::RIGHT]);
        assert!(watched.fight.tick() < 600);
    }
    let mut beams = watched.show.particles.iter().filter(|particle| particle.form == Form::Beam);
    assert!(beams.all(|beam| beam.position.x > 0.0 && beam.angle.cos() < 0.0));
    assert!(watched.show.cues.iter().any(|cue| matches!(cue.voice, Voice::Cry(_))));
}

#[test]
fn a_combo_is_called_out() {
    let mut watched = playing(Archetype::Flurry);
    let gap = |fight: &Match| fight.fighter(Side::Two).position().x - fight.fighter(Side::One).position().x;
    while gap(&watched.fight) > 60.0 {
        watched.step([Input::RIGHT, Input::NONE]);
    }
    let mut calls = Vec::new();
    for _ in 0..60 {
        watched.step([Input::SPECIAL, Input::NONE]);
        calls.extend(watched.show.announcer.lines[1].iter().map(|call| call.text.clone()));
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
                Event::Hit { contact, .. } | Event::Absorbed { contact } if contact.attacker == Side::One => {
                    struck += contact.damage
                }
                Event::Stung { side: Side::Two, damage } => stung += damage,
                _ => {}
            }
        }
    });
    assert!(stung > 1.0 && (watched.show.tallies[0].damage - struck - stung).abs() < 0.01);
}
