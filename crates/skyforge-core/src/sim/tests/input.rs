use super::scene::*;

#[test]
fn left_and_right_together_cancel() {
    let mut scene = Scene::new(Vanta);
    assert_eq!(scene.hold(30, LEFT | RIGHT).one().position.x, -323.0);
}

#[test]
fn holding_a_key_does_not_repeat_its_action() {
    assert_eq!(Scene::duel(Vanta, 300.0).hold(300, JUMP).jumps(), 1);
    for button in [Button::Light, Button::Heavy, Button::Special] {
        assert_eq!(Scene::duel(Pip, -300.0).hold(600, button.input()).moves(button), 1);
    }
}

#[test]
fn a_press_is_remembered_for_six_ticks() {
    // Vanta's attack takes 19 ticks, so she is free again on the 20th.
    for (early, attacks) in [(6, 2), (7, 1)] {
        let mut scene = Scene::new(Vanta);
        scene.tap(ATTACK).wait(18 - early).tap(ATTACK).wait(20);
        assert_eq!(scene.moves(Button::Light), attacks, "{early} ticks early");
    }
}

#[test]
fn a_press_is_remembered_through_hitstop() {
    let mut scene = Scene::new(Vanta);
    scene.fight.state.freeze(30);
    assert_eq!(scene.tap(JUMP).wait(29).jumps(), 0);
    assert_eq!(scene.wait(1).jumps(), 1);
}

#[test]
fn jump_and_attack_pressed_together_both_happen() {
    let mut scene = Scene::new(Vanta);
    assert_eq!((scene.tap(JUMP | ATTACK).jumps(), scene.moves(Button::Light)), (1, 1));
}

#[test]
fn the_intro_lasts_under_a_second_with_nobody_moving_and_the_timer_still() {
    let mut fight = Match::new(Setup::clash([Vanta, Rook], 0));
    while fight.phase() == Phase::Intro {
        fight.step([RIGHT, JUMP]);
    }
    assert!(fight.tick() <= 60);
    assert_eq!(fight.events(), [Event::Started]);
    assert_eq!((fight.seconds_left(), fight.fighter(One).position.x), (90, -323.0));
}
