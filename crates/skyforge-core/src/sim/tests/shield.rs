use super::scene::*;

/// Rook has just blocked `character`'s attack, with `energy` before it.
fn blocked(character: Character, energy: f32) -> Scene {
    let mut scene = Scene::duel(character, 45.0);
    scene.edit(Two).shield = energy;
    scene.until(ATTACK, SHIELD, |scene| scene.fight.hitstop_ticks() > 0);
    scene
}

fn breaks(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::ShieldBroke { .. }))
}

#[test]
fn it_drains_eight_a_second_and_regains_eighteen_up_to_a_hundred() {
    let mut scene = Scene::new(Vanta);
    assert_near(scene.hold(300, SHIELD).one().shield, 60.0, 0.01);
    assert_near(scene.wait(60).one().shield, 78.0, 0.01);
    assert_eq!(scene.wait(120).one().shield, 100.0);
}

#[test]
fn a_block_costs_eleven_tenths_of_the_damage_and_no_health_and_pushes_slightly() {
    let mut scene = blocked(Vanta, 100.0);
    assert_near(scene.two().shield, 100.0 - 11.0 - 5.0 * 8.0 / 60.0, 0.01);
    assert_eq!(scene.both(30, NONE, SHIELD).two().health, 100.0);
    assert_near(scene.two().position.x - 45.0, 16.0, 4.0);
    assert!(scene.two().is_shielding());
}

#[test]
fn it_blocks_from_behind_and_blocks_shots() {
    let mut scene = Scene::duel(Pip, 200.0);
    assert_eq!(scene.both(60, SPECIAL, SHIELD | RIGHT).two().facing, 1.0);
    assert_eq!((scene.two().health, scene.fight.projectiles(One).len()), (100.0, 0));
    assert_near(scene.two().shield, 100.0 - 13.2 - 8.0, 0.5);
}

#[test]
fn there_is_no_attacking_behind_it() {
    let mut scene = Scene::duel(Vanta, 45.0);
    scene.hold(20, SHIELD | ATTACK | DAMAGING_JUMP | SPECIAL);
    assert_eq!(scene.count(|event| matches!(event, Event::MoveBegan { .. })), 0);
}

#[test]
fn a_hit_that_leaves_five_or_less_breaks_it_and_stuns() {
    let mut scene = blocked(Vanta, 16.0);
    assert_eq!((scene.two().action, scene.two().health, breaks(&scene)), (Action::Dazed, 100.0, 1));
    assert_eq!(scene.thaw(NONE, NONE).until(NONE, JUMP, |scene| scene.two().action == Action::Free), 50);
}

#[test]
fn draining_to_five_within_thirty_ticks_of_a_block_breaks_it() {
    for (energy, expected) in [(20.5, 1), (21.0, 0)] {
        let mut scene = blocked(Vanta, energy);
        scene.until(NONE, SHIELD, |scene| !scene.two().is_shielding());
        assert_eq!(breaks(&scene), expected, "from {energy}");
    }
}

#[test]
fn drained_to_five_it_drops_until_pressed_again() {
    let mut scene = Scene::new(Vanta);
    assert_eq!(scene.until(SHIELD, NONE, |scene| !scene.one().is_shielding()), 713);
    assert!(!scene.hold(120, SHIELD).one().is_shielding());
    assert!(scene.wait(1).tap(SHIELD).one().is_shielding());
    assert_eq!(breaks(&scene), 0);
}

#[test]
fn a_blocked_heavy_weapon_can_be_punished_and_a_blocked_light_one_cannot() {
    for (attacker, health) in [(Atlas, 90.0), (Sable, 100.0)] {
        let mut scene = Scene::from_setup(Setup::clash([attacker, Vanta], 0));
        scene.place(One, 0.0, GROUND).place(Two, 45.0, GROUND);
        scene.until(ATTACK, SHIELD, |scene| scene.fight.hitstop_ticks() > 0);
        scene.until(SHIELD, NONE, |scene| scene.two().action == Action::ShieldDrop);
        assert_eq!(scene.both(20, SHIELD, ATTACK).one().health, health, "{attacker:?}");
    }
}
