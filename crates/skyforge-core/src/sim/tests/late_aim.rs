//! A direction pressed just after a button.

use super::scene::*;
use crate::{Aim, Archetype, BuiltInLayout, Cpu, Design, Level, WeaponClass};

const FLOOR: f32 = 560.0;
const BUTTONS: [Button; 4] = [Button::Light, Button::Heavy, Button::Special, Button::Defend];

/// Player 1 faces right on the Anvil, with the foe close behind.
fn forge(weapon: WeaponClass, archetype: Archetype) -> Scene {
    let design = Design::of(Vanta).with_weapon(weapon).with_archetype(archetype);
    let mut scene = Scene::from_setup(Setup::forge([&design; 2], BuiltInLayout::Anvil, 1));
    scene.place(One, 0.0, FLOOR).place(Two, -110.0, FLOOR);
    scene
}

fn sword() -> Scene {
    forge(WeaponClass::Sword, Archetype::Sniper)
}

/// Holds `button`, and `direction` too from `late` ticks after it, for four ticks in all.
fn pressed(start: &Scene, button: Button, direction: Input, late: u32) -> Scene {
    let mut scene = Scene { fight: start.fight.clone(), events: Vec::new() };
    scene.hold(late, button.input()).hold(4 - late, button.input() | direction);
    scene
}

fn falling(mut scene: Scene, height: f32) -> Scene {
    let floor = scene.one().position.y;
    scene.place(One, 0.0, floor - height).edit(One).velocity = [2.0, 9.0].into();
    scene
}

#[track_caller]
fn assert_late_is_together(start: &Scene, buttons: &[Button], name: &str) {
    let own_events = |scene: &Scene| {
        [
            scene.count(|event| matches!(event, Event::MoveBegan { .. })),
            scene.count(|event| matches!(event, Event::MoveReleased { .. })),
            scene.count(|event| matches!(event, Event::Landed { .. })),
        ]
    };
    for &button in buttons {
        for direction in [LEFT, RIGHT, DOWN, DOWN | LEFT] {
            for late in 1..=3 {
                let case = format!("{name}: {button:?}, then {direction:?} after {late}");
                let [mut together, mut apart] = [0, late].map(|late| pressed(start, button, direction, late));
                assert_eq!(apart.one().slot, together.one().slot, "{case}");
                for _ in 0..70 {
                    assert_eq!(apart.fight.checksum(), together.fight.checksum(), "{case}");
                    together.wait(1);
                    apart.wait(1);
                }
                assert_eq!(own_events(&apart), own_events(&together), "{case}");
            }
        }
    }
}

#[test]
fn in_the_forge_a_late_direction_gives_the_very_match_that_both_together_give() {
    for (turn, &archetype) in Archetype::ALL.iter().enumerate() {
        let weapon = WeaponClass::ALL[turn % WeaponClass::ALL.len()];
        let start = || forge(weapon, archetype);
        for scene in [start(), falling(start(), 300.0), falling(start(), 12.0)] {
            assert_late_is_together(&scene, &BUTTONS, &format!("{weapon:?} {archetype:?} at {}", scene.one().position));
        }
    }
}

#[test]
fn in_clash_a_late_direction_gives_the_very_match_that_both_together_give() {
    for &character in Character::ALL {
        let start = || Scene::duel(character, -90.0);
        for scene in [start(), falling(start(), 200.0), falling(start(), 12.0)] {
            assert_late_is_together(&scene, &BUTTONS[..3], character.name());
        }
    }
}

#[test]
fn a_late_roll_goes_its_whole_way() {
    for late in 0..=3 {
        assert_near(pressed(&sword(), Button::Defend, RIGHT, late).wait(40).one().position.x, 152.0, 0.5);
    }
}

#[test]
fn a_late_turn_hits_the_foe_behind_without_delay() {
    for late in 0..=3 {
        let mut scene = pressed(&Scene::duel(Pip, -60.0), Button::Light, LEFT, late);
        assert!(scene.events.contains(&Event::MoveReleased { player: One, button: Button::Light }));
        assert_eq!(scene.wait(3).two().health, 90.0);
        assert_eq!(scene.count(|event| matches!(event, Event::MoveAimed { player: One, .. })), usize::from(late > 0));
    }
}

#[test]
fn a_direction_four_ticks_late_or_one_let_go_changes_nothing() {
    let mut scene = sword();
    scene.tap(ATTACK).wait(3).hold(3, LEFT);
    assert_eq!((scene.one().slot.aim, scene.one().facing), (Aim::Neutral, 1.0));
    let mut scene = sword();
    scene.tap(ATTACK | LEFT).wait(3);
    assert_eq!((scene.one().slot.aim, scene.one().facing), (Aim::Side, -1.0));
}

#[test]
fn the_three_ticks_count_from_a_remembered_press() {
    for (late, aim) in [(3, Aim::Side), (4, Aim::Neutral)] {
        let mut scene = sword();
        scene.edit(One).begin(Action::LandingLag, 3);
        scene.tap(ATTACK).wait(late - 1).tap(LEFT);
        assert_eq!((scene.one().action, scene.one().slot.aim), (Action::Move(Button::Light), aim));
    }
}

#[test]
fn a_move_that_has_hit_or_fired_is_not_begun_again() {
    let mut setup = Setup::clash([Pip, Rook], 1);
    setup.kits[One].special.windup_ticks = 1;
    setup.kits[One].light.ground.iter_mut().for_each(|attack| attack.windup_ticks = 1);
    for (button, gap) in [(ATTACK, 50.0), (SPECIAL, 400.0)] {
        let mut scene = Scene::from_setup(setup.clone());
        scene.place(One, 0.0, GROUND).place(Two, gap, GROUND).tap(button).wait(1).hold(10, LEFT);
        assert_eq!(scene.one().facing, 1.0);
        assert!(scene.wait(40).two().health < 100.0);
        assert_eq!(scene.count(|event| matches!(event, Event::Hit { .. })), 1);
    }
}

#[test]
fn a_late_direction_does_not_undo_a_hit_or_bring_back_a_dashs_invulnerability() {
    let mut scene = Scene::duel(Rook, 50.0);
    scene.both(1, NONE, ATTACK).until(NONE, NONE, |scene| scene.two().action_ticks == 4);
    scene.tap(ATTACK).wait(1).hold(8, LEFT);
    assert_eq!((scene.one().action, scene.one().health), (Action::Hitstun, 90.0));
    let mut scene = Scene::duel(Vanta, 400.0);
    scene.tap(SPECIAL).wait(5).tap(ATTACK).tap(LEFT);
    assert_eq!((scene.one().facing, scene.one().is_invulnerable()), (-1.0, false));
}

#[test]
fn the_cpu_never_changes_its_move_by_steering() {
    for mut scene in [sword(), Scene::new(Pip)] {
        let mut cpus = PlayerId::PAIR.map(|player| Cpu::new(&scene.fight, player, Level::TOP, 1));
        while scene.fight.outcome().is_none() {
            let [one, two] = cpus.each_mut().map(|cpu| cpu.input(&scene.fight));
            scene.both(1, one, two);
        }
        assert!(scene.count(|event| matches!(event, Event::MoveBegan { .. })) > 40);
        assert_eq!(scene.count(|event| matches!(event, Event::MoveAimed { .. })), 0);
    }
}
