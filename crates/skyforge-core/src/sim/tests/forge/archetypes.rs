//! What defines each archetype. The foe is a sniper with a sword.

use super::*;
use crate::Archetype::*;
use crate::{ShotKind, Status};

fn cast(archetype: Archetype, gap: f32) -> Scene {
    let mut scene = duel(archetype, gap);
    scene.tap(SPECIAL);
    scene
}

fn shots(scene: &Scene) -> Vec<ShotKind> {
    scene.fight.projectiles(One).iter().map(|shot| shot.shot.kind).collect()
}

#[test]
fn dash_striker_crosses_a_gap_to_hit() {
    assert!(cast(DashStriker, 250.0).until_hit().one().position.x > 150.0);
}

#[test]
fn blink_assassin_strikes_from_behind() {
    let mut scene = cast(BlinkAssassin, 300.0);
    assert_eq!((scene.until_hit().gap(), scene.one().facing), (-50.0, -1.0));
}

#[test]
fn flurry_lands_six_hits_in_one_combo() {
    let mut scene = cast(Flurry, 60.0);
    scene.until(NONE, NONE, |scene| scene.hits() == 6);
    assert_eq!(scene.two().combo_hits(), 6);
}

#[test]
fn life_stealer_heals_by_hurting() {
    let mut scene = cast(LifeStealer, 120.0);
    scene.edit(One).health = 50.0;
    assert!(scene.until_hit().one().health > 55.0);
}

#[test]
fn berserker_hits_harder_and_runs_faster_for_a_while() {
    let mut scene = cast(Berserker, 400.0);
    assert!(scene.wait(30).hold(12, RIGHT).one().velocity.x > 6.5);
    assert!(scene.wait(15).place(One, 340.0, FLOOR).tap(LIGHT).until_hit().dealt() > 7.5);
    assert_eq!(scene.wait(300).one().status_ticks(Status::Enraged), 0);
}

#[test]
fn charged_finisher_waits_while_held_and_hits_harder() {
    let mut held = duel(ChargedFinisher, 100.0);
    assert_eq!(held.hold(50, SPECIAL).hits(), 0);
    assert!(held.hold(20, SPECIAL).dealt() > 1.6 * cast(ChargedFinisher, 100.0).until_hit().dealt());
}

#[test]
fn armoured_advance_takes_a_hit_and_keeps_coming() {
    let mut scene = duel(ArmouredAdvance, 80.0);
    scene.both(1, SPECIAL, LIGHT).wait(30);
    assert!(scene.hits() == 1 && scene.taken() > 0.0 && scene.taken() < 6.0);
}

#[test]
fn quake_throws_up_a_standing_foe_on_either_side() {
    for gap in [-230.0, 230.0] {
        assert!(cast(Quake, gap).until_hit().two().velocity.y < -8.0);
    }
}

#[test]
fn meteor_dive_rises_then_lands_in_a_burning_shock() {
    let mut scene = cast(MeteorDive, 200.0);
    assert!(FLOOR - scene.peak(16, NONE) > 100.0);
    assert!(scene.until_hit().one().is_following_up() && scene.two().status_ticks(Status::Burning) > 0);
}

#[test]
fn whirlwind_hits_behind_and_can_be_steered() {
    assert!(cast(Whirlwind, -70.0).wait(50).hits() >= 2);
    assert!(cast(Whirlwind, -300.0).hold(30, RIGHT).one().position.x > 120.0);
}

#[test]
fn command_grab_locks_on_through_a_counter_and_throws() {
    let mut scene = facing(setup([CommandGrab, Counter], BuiltInLayout::Anvil), 80.0);
    scene.until(SPECIAL, SPECIAL, |scene| scene.two().action == Action::Held);
    assert_eq!(scene.both(15, NONE, DODGE | RIGHT).two().action, Action::Held);
    assert!(scene.until_hit().dealt() >= 15.0 && scene.taken() == 0.0);
}

#[test]
fn hook_drags_a_distant_foe_into_reach() {
    assert!(cast(Hook, 350.0).until_hit().wait(25).gap() < 130.0);
}

#[test]
fn gravity_well_draws_the_foe_in_and_hits_again_and_again() {
    let mut scene = cast(GravityWell, 330.0);
    assert!(scene.wait(150).gap() < 230.0 && scene.hits() >= 2);
}

#[test]
fn leaping_slam_seizes_from_the_air() {
    let mut scene = cast(LeapingSlam, 170.0);
    scene.until(NONE, NONE, |scene| scene.two().action == Action::Held);
    assert!(!scene.one().grounded && scene.until_hit().dealt() >= 14.0);
}

#[test]
fn snare_waits_on_the_floor_and_holds_whoever_steps_in() {
    let mut scene = cast(Snare, 400.0);
    assert_eq!(shots(scene.wait(120)), [ShotKind::Snare]);
    scene.until(NONE, LEFT, |scene| scene.hits() > 0);
    assert_eq!(scene.both(40, NONE, LEFT).two().action, Action::Dazed);
}

#[test]
fn sniper_hits_across_the_stage_in_under_a_second() {
    let mut scene = duel(Sniper, 480.0);
    assert!(scene.place(One, -480.0, FLOOR).until(SPECIAL, NONE, |scene| scene.hits() > 0) < 50);
}

#[test]
fn bomber_bounces_a_bomb_whose_blast_needs_no_direct_hit() {
    let mut scene = cast(Bomber, -400.0);
    scene.wait(35).until(NONE, NONE, |scene| scene.fight.projectiles(One)[0].velocity.y < 0.0);
    scene.until(NONE, NONE, |scene| shots(scene) == [ShotKind::Blast]);
    let x = scene.fight.projectiles(One)[0].position.x;
    assert_eq!(scene.place(Two, x - 70.0, FLOOR).wait(3).hits(), 1);
}

#[test]
fn rain_caller_drops_five_on_a_foe_anywhere() {
    let mut scene = cast(RainCaller, -450.0);
    assert_eq!((shots(scene.wait(12)).len(), scene.hits()), (5, 0));
    assert!(scene.wait(70).hits() >= 1);
}

#[test]
fn beam_reaches_far_at_once_and_a_block_stops_it() {
    assert!(cast(Beam, 480.0).wait(18).two().status_ticks(Status::Burning) > 0);
    let mut scene = Scene::from_setup(setup([Beam; 2], BuiltInLayout::Citadel));
    assert_eq!(scene.place(One, -150.0, 580.0).place(Two, 150.0, 580.0).tap(SPECIAL).wait(60).hits(), 0);
}

#[test]
fn boomerang_hits_going_and_coming_and_is_caught() {
    let mut scene = cast(Boomerang, 150.0);
    assert_eq!((scene.wait(95).hits(), shots(&scene)), (2, vec![]));
}

#[test]
fn seeking_chain_turns_to_a_foe_behind_and_strikes_twice() {
    assert_eq!(cast(SeekingChain, -150.0).wait(130).hits(), 2);
}

#[test]
fn freezer_freezes_and_then_slows() {
    let mut scene = cast(Freezer, 300.0);
    assert_eq!(scene.until_hit().two().action, Action::Frozen);
    assert!(scene.both(80, NONE, LEFT).two().velocity.x.abs() < 4.5);
}

#[test]
fn poison_cloud_lingers_and_poisons_whoever_walks_in() {
    let mut scene = cast(PoisonCloud, 450.0);
    scene.wait(90).until(NONE, LEFT, |scene| scene.hits() > 0);
    assert!(shots(&scene) == [ShotKind::Cloud] && scene.two().status_ticks(Status::Poisoned) > 0);
}

#[test]
fn orbiting_shards_follow_their_caster_and_break_on_the_foe() {
    let mut scene = cast(OrbitingShards, 400.0);
    let centre = scene.wait(25).hold(30, RIGHT).one().centre();
    assert!(scene.fight.projectiles(One).iter().all(|shard| (shard.position.distance(centre) - 68.0).abs() < 0.1));
    assert_eq!((shots(&scene).len(), shots(scene.hold(25, RIGHT).until_hit()).len() + scene.hits()), (3, 3));
}

#[test]
fn wave_drops_to_the_floor_and_rolls_along_it() {
    let mut scene = duel(Wave, 420.0);
    assert_eq!(scene.place(One, 0.0, 400.0).tap(SPECIAL).wait(45).fight.projectiles(One)[0].position.y, FLOOR - 32.0);
    assert!(scene.until_hit().two().velocity.x > 6.0);
}

#[test]
fn counter_turns_a_blow_in_its_window_into_a_hit_and_is_open_after() {
    let mut scene = cast(Counter, 70.0);
    assert_eq!((scene.wait(10).both(30, NONE, LIGHT).taken(), scene.hits()), (0.0, 1));
    assert_eq!(cast(Counter, 70.0).wait(27).both(10, NONE, LIGHT).taken(), 6.0);
    assert_eq!(cast(Counter, 70.0).wait(60).hits(), 0);
}

#[test]
fn reflector_sends_a_shot_back_to_hurt_its_owner() {
    let mut scene = duel(Reflector, 400.0);
    scene.both(20, NONE, SPECIAL).tap(SPECIAL).wait(50);
    assert_eq!((scene.taken(), scene.dealt()), (0.0, 13.0));
}

#[test]
fn barrier_soaks_up_damage_until_it_breaks() {
    let mut scene = cast(Barrier, 70.0);
    assert_eq!((scene.wait(20).both(25, NONE, LIGHT).taken(), scene.one().action), (0.0, Action::Free));
    assert!(scene.both(25, NONE, DOWN | HEAVY).taken() > 0.0 && scene.one().status_ticks(Status::Barrier) == 0);
}

#[test]
fn healer_mends_until_it_is_hit() {
    let [left_alone, interrupted] = [NONE, LIGHT].map(|foe| {
        let mut scene = cast(Healer, 70.0);
        scene.edit(One).health = 40.0;
        scene.wait(20).both(200, NONE, foe).one().health
    });
    assert!(left_alone > 65.0 && interrupted < 45.0, "{left_alone} and {interrupted}");
}

#[test]
fn thorns_hurt_a_striker_but_not_a_shooter() {
    let mut scene = cast(Thorns, 300.0);
    assert_eq!((scene.wait(25).both(70, NONE, SPECIAL).taken(), scene.dealt()), (13.0, 0.0));
    let x = scene.one().position.x;
    assert_near(scene.place(Two, x + 70.0, FLOOR).both(20, NONE, LIGHT).dealt(), 6.0 * 0.6, 0.01);
}

#[test]
fn phantom_clone_runs_on_through_the_foe_while_its_owner_stays() {
    let mut scene = cast(PhantomClone, 300.0);
    assert_eq!((shots(scene.until_hit().wait(10)), scene.one().position.x), (vec![ShotKind::Phantom], 0.0));
}

#[test]
fn mine_layer_keeps_two_mines_waiting_that_explode_underfoot() {
    let mut scene = cast(MineLayer, 450.0);
    assert_eq!(shots(scene.wait(205).tap(LEFT | SPECIAL).wait(40)), [ShotKind::Mine; 2]);
    scene.until(NONE, LEFT, |scene| scene.hits() > 0);
    assert_eq!(shots(&scene), [ShotKind::Blast, ShotKind::Mine]);
}

#[test]
fn swapper_trades_places_from_afar() {
    let mut scene = cast(Swapper, 350.0);
    assert!(scene.until_hit().gap() == -350.0 && scene.two().status_ticks(Status::Weakened) > 0);
}

#[test]
fn turret_fires_by_itself_at_a_foe_behind_it() {
    assert!(cast(Turret, -200.0).wait(300).hits() >= 3);
}

#[test]
fn rocket_recoil_kicks_its_owner_up_and_back_and_explodes() {
    let mut scene = cast(RocketRecoil, 300.0);
    assert!(scene.wait(22).one().position.x < -50.0 && scene.one().position.y < FLOOR - 40.0);
    assert_eq!(scene.wait(60).hits(), 2);
}
