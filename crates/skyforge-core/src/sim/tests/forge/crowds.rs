//! Blows, grabs, shots and knockouts among four.

use super::*;
use crate::Archetype::*;
use crate::{Cpu, Level, Status};

fn free_for_all(archetypes: [Archetype; 4], places: [f32; 4]) -> Scene {
    crowd(archetypes, places, &MatchRules::USUAL)
}

fn held(scene: &Scene) -> Vec<(PlayerId, PlayerId)> {
    scene.fight.players().filter_map(|player| Some((scene.of(player).holder()?, player))).collect()
}

#[test]
fn a_swing_hits_all_in_its_way_and_goes_stale_once() {
    let mut scene = free_for_all([Sniper; 4], [0.0, 60.0, -60.0, 300.0]);
    assert_eq!(scene.tap(DOWN | HEAVY).wait(40).hurt(), [Two, Three]);
    assert_eq!(scene.one().recent_hits.iter().flatten().count(), 1);
}

#[test]
fn a_beam_or_a_quake_hits_each_fighter_once() {
    for archetype in [Beam, Quake] {
        let mut scene = free_for_all([archetype, Sniper, Sniper, Sniper], [0.0, 60.0, 110.0, 160.0]);
        assert_eq!(scene.tap(SPECIAL).wait(70).hurt(), [Two, Three, Four], "{archetype:?}");
        assert_eq!(scene.hits(), 3, "{archetype:?}");
    }
}

#[test]
fn a_bullet_stops_at_the_first_fighter_but_a_blast_catches_those_around() {
    let mut scene = free_for_all([Sniper; 4], [-200.0, 200.0, 0.0, 400.0]);
    assert_eq!(scene.tap(SPECIAL).wait(70).hurt(), [Three]);
    let mut scene = free_for_all([RocketRecoil, Sniper, Sniper, Sniper], [-200.0, 36.0, 0.0, 400.0]);
    assert_eq!(scene.tap(SPECIAL).wait(70).hurt(), [Two, Three]);
}

#[test]
fn of_two_blows_in_one_tick_the_harder_gives_the_launch_and_the_credit() {
    for (strong, weak) in [(One, Two), (Two, One)] {
        let mut scene = free_for_all([Sniper; 4], [-55.0, 55.0, 0.0, 400.0]);
        scene.edit(weak).statuses.begin(Status::Weakened, 0.5, 100);
        scene.both(1, DOWN | LIGHT, DOWN | LIGHT).until_hit();
        assert_eq!((scene.of(Three).combo_hits, scene.of(Three).last_attacker), (2, Some(strong)));
        assert_eq!(scene.of(Three).velocity.x.signum(), scene.of(strong).facing);
    }
}

#[test]
fn of_two_grabs_of_one_fighter_the_nearer_holds_it() {
    for (places, holder) in [([-65.0, 68.0, 0.0, 400.0], One), ([-68.0, 65.0, 0.0, 400.0], Two)] {
        let mut scene = free_for_all([CommandGrab; 4], places);
        scene.both(1, SPECIAL, SPECIAL).until(NONE, NONE, |scene| !held(scene).is_empty());
        assert_eq!(held(&scene), [(holder, Three)]);
        assert_eq!(scene.count(|event| matches!(event, Event::Grabbed { .. })), 1);
    }
}

#[test]
fn a_grab_holds_one_fighter_and_lets_go_when_its_holder_is_hit_or_defeated() {
    let holding = || {
        let mut scene = free_for_all([CommandGrab; 4], [0.0, 58.0, 50.0, -70.0]);
        scene.tap(SPECIAL).until(NONE, NONE, |scene| !held(scene).is_empty());
        assert_eq!(held(&scene), [(One, Three)]);
        scene
    };
    let mut scene = holding();
    scene.place(Four, scene.one().position.x - 50.0, FLOOR).all(1, [NONE, NONE, NONE, LIGHT]).wait(12);
    assert_eq!((scene.one().action, held(&scene)), (Action::Hitstun, vec![]));
    assert_eq!(held(holding().defeat(&[One]).wait(8)), []);
}

#[test]
fn a_defeated_fighters_shots_end_and_nothing_goes_for_it() {
    let mut scene = free_for_all([Turret; 4], [0.0, 200.0, 300.0, 400.0]);
    assert!(!scene.tap(SPECIAL).wait(25).fight.projectiles(One).is_empty());
    assert!(scene.defeat(&[One]).wait(8).fight.projectiles(One).is_empty());
    scene.place(Two, 10.0, FLOOR);
    assert_eq!((scene.fight.nearest_foe(Two), scene.wait(10).two().position.x), (Three, 10.0));
}

#[test]
fn a_reflected_shot_is_the_reflectors_and_can_hit_a_third() {
    let mut scene = free_for_all([Sniper, Reflector, Sniper, Sniper], [-400.0, 100.0, -450.0, 400.0]);
    scene
        .tap(SPECIAL)
        .until(NONE, NONE, |scene| scene.fight.projectiles(One).iter().any(|shot| shot.position.x > -150.0));
    scene.place(Three, -300.0, FLOOR).both(1, NONE, SPECIAL).wait(60);
    assert_eq!((scene.hurt(), scene.of(Three).last_attacker), (vec![Three], Some(Two)));
}

#[test]
fn a_swap_moves_only_the_two_it_joins() {
    let mut scene = free_for_all([Swapper; 4], [0.0, -100.0, 400.0, 200.0]);
    scene.tap(SPECIAL).until_hit();
    assert_eq!(PlayerId::ALL.map(|player| scene.of(player).position.x), [200.0, -100.0, 400.0, 0.0]);
}

#[test]
fn thorns_hurt_each_striker_and_earn_their_wearer_the_knockout() {
    let mut scene = free_for_all([Sniper; 4], [-55.0, 55.0, 0.0, 400.0]);
    scene.edit(Three).statuses.begin(Status::Thorns, 0.5, 100);
    scene.edit(Two).health = 1.0;
    scene.both(1, DOWN | LIGHT, DOWN | LIGHT).until_hit();
    assert!(scene.taken() > 0.0);
    assert_eq!(scene.knockout_of(Two), Some((Some(Three), false)));
}

#[test]
fn a_heap_of_fighters_spreads_out() {
    let mut scene = free_for_all([Sniper; 4], [0.0; 4]);
    scene.wait(120);
    let mut places = PlayerId::ALL.map(|player| scene.of(player).position.x);
    places.sort_by(f32::total_cmp);
    assert!(places.windows(2).all(|pair| pair[1] - pair[0] > 30.0), "{places:?}");
}

#[test]
fn a_hit_stops_only_the_two_it_joins() {
    let mut scene = free_for_all([Sniper; 4], [0.0, 60.0, -300.0, 400.0]);
    scene.tap(HEAVY).until_hit();
    let before = PlayerId::ALL.map(|player| scene.of(player).position);
    assert_eq!(PlayerId::ALL.map(|player| scene.fight.hitstop_ticks_of(player)), [3, 3, 0, 0]);
    scene.all(3, [RIGHT; 4]);
    assert_eq!(PlayerId::ALL.map(|player| scene.of(player).position == before[player]), [true, true, false, false]);
}

#[test]
fn a_fighter_returns_to_its_own_start_unless_a_foe_is_there() {
    for (foe_x, start_x) in [(100.0, -260.0), (-250.0, 85.0)] {
        let mut scene = free_for_all([Sniper; 4], [0.0, foe_x, 400.0, 450.0]);
        scene.edit(One).health = 0.0;
        assert_eq!(scene.wait(1).one().position.x, start_x);
    }
}

#[test]
fn every_archetype_plays_among_four_to_an_end_with_little_frozen_time() {
    let (mut ticks, mut frozen) = (0, 0);
    for (turn, &archetype) in Archetype::ALL.iter().enumerate() {
        let rules = [MatchRules::USUAL, MatchRules { friendly_fire: true, ..in_teams([1, 2, 2, 1]) }][turn % 2];
        let other = |seat: usize| Archetype::ALL[(turn + seat * 9) % Archetype::ALL.len()];
        let mut scene = crowd([0, 1, 2, 3].map(other), [-260.0, 260.0, -85.0, 85.0], &rules);
        let mut cpus = PlayerId::ALL.map(|player| Cpu::new(&scene.fight, player, Level::TOP, turn as u64));
        while scene.fight.outcome().is_none() {
            // Player 1 is made to use its special, whatever the CPU thinks of it.
            let mut inputs = cpus.each_mut().map(|cpu| cpu.input(&scene.fight));
            inputs[One] |= if scene.fight.tick().is_multiple_of(60) { SPECIAL } else { NONE };
            (ticks, frozen) = (ticks + 1, frozen + u32::from(scene.all(1, inputs).fight.hitstop_ticks() > 0));
            for (holder, _) in held(&scene) {
                assert_eq!(held(&scene).iter().filter(|pair| pair.0 == holder).count(), 1, "{archetype:?}");
            }
        }
        assert!(scene.moves(Button::Special) > 0, "{archetype:?}");
        for event in &scene.events {
            if let Event::KnockedOut { attacker: Some(attacker), victim, .. } = *event {
                assert!(scene.fight.setup().foes(victim).any(|foe| foe == attacker), "{archetype:?}");
            }
        }
    }
    assert!(frozen * 100 < ticks * 3, "{frozen} of {ticks}");
}
