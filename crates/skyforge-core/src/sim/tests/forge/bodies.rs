//! What a plan, a size and flight each change.

use glam::Vec2;

use super::*;
use crate::content::{FORGE_PHYSICS, Physique};
use crate::cpu::NavGraph;
use crate::{Draft, Layout, Piece, Plan, Slot, Stats};

fn body(plan: Plan, size: u8, flies: bool) -> Design {
    Draft { plan, size, flies, ..Draft::default() }.repair()
}

fn sized(size: u8) -> Design {
    body(Plan::Upright, size, false)
}

/// Player 1 in the middle of a floor too long to run off, and Player 2 `gap` to the right.
fn meet(designs: [&Design; 2], gap: f32) -> Scene {
    let mut setup = Setup::forge(designs, BuiltInLayout::Anvil, 1);
    setup.layout.pieces = vec![Piece::block(-5000.0, 5000.0, FLOOR, FLOOR + 90.0)];
    setup.rules.bounds.half_width = 5000.0;
    facing(setup, gap)
}

fn alone(design: &Design) -> Scene {
    meet([design, &sized(100)], -700.0)
}

/// What sets the plans apart, in pixels and ticks.
struct Trial {
    start: f32,
    top_speed: f32,
    skid: f32,
    jump_height: f32,
    jump_length: f32,
    air_ticks: u32,
    air_turn_ticks: u32,
}

fn trial(design: &Design) -> Trial {
    let mut scene = alone(design);
    let start = scene.hold(4, RIGHT).one().position.x;
    let (top_speed, released_at) = (scene.hold(40, RIGHT).one().velocity.x, scene.one().position.x);
    let skid = scene.wait(90).one().position.x - released_at;
    let jump_height = FLOOR - alone(design).peak(60, JUMP);
    let took_off_at = scene.hold(40, RIGHT).one().position.x;
    let air_ticks = scene.until(RIGHT | JUMP, NONE, |scene| scene.one().grounded);
    let jump_length = scene.one().position.x - took_off_at;
    let air_turn_ticks =
        alone(design).hold(14, RIGHT | JUMP).until(LEFT | JUMP, NONE, |scene| scene.one().velocity.x < -4.0);
    Trial { start, top_speed, skid, jump_height, jump_length, air_ticks, air_turn_ticks }
}

#[test]
fn each_plan_moves_as_its_summary_says() {
    let of = |plan| trial(&body(plan, 100, false));
    let (usual, beast, serpent, spider) =
        (of(Plan::Upright), of(Plan::FourLegged), of(Plan::Serpent), of(Plan::ManyLegged));
    let (flier, vehicle, hopper) = (of(Plan::Flier), of(Plan::Vehicle), of(Plan::Hopper));
    assert!(beast.top_speed > usual.top_speed * 1.15 && beast.jump_height < usual.jump_height * 0.92);
    assert!(beast.jump_length > usual.jump_length * 1.1);
    assert!(serpent.skid > usual.skid * 1.5 && serpent.air_turn_ticks < usual.air_turn_ticks);
    assert!(flier.air_ticks > usual.air_ticks + 5);
    assert!(spider.start > usual.start * 1.5 && spider.skid < usual.skid / 2.0);
    assert!(
        vehicle.start < usual.start * 0.6 && vehicle.top_speed > beast.top_speed && vehicle.skid > usual.skid * 3.0
    );
    assert!(hopper.jump_height > usual.jump_height * 1.3 && hopper.top_speed < usual.top_speed * 0.85);
}

#[test]
fn many_legs_give_more_wall_jumps() {
    let [usual, spider] = [Plan::Upright, Plan::ManyLegged].map(|plan| {
        let mut setup = Setup::forge([&body(plan, 100, false); 2], BuiltInLayout::Anvil, 1);
        setup.layout.pieces.push(Piece::block(20.0, 60.0, -2000.0, FLOOR));
        setup.rules.bounds.top = -2000.0;
        let mut scene = facing(setup, 300.0);
        while scene.one().air_jumps_used == 0 {
            scene.tap(RIGHT | JUMP).hold(24, RIGHT | JUMP).tap(RIGHT);
        }
        scene.one().wall_jumps_used
    });
    assert_eq!((usual, spider), (3, 6));
}

#[test]
fn the_hurtbox_follows_the_size_and_only_its_width_follows_the_plan() {
    for (&plan, size) in Plan::ALL.iter().flat_map(|plan| [70, 100, 140].map(|size| (plan, size))) {
        let (scene, times) = (alone(&body(plan, size, false)), f32::from(size) / 100.0);
        let fighter = scene.one();
        assert_eq!((fighter.size(), fighter.height()), (times, Fighter::HEIGHT * times));
        assert_eq!(fighter.centre(), Vec2::new(0.0, FLOOR - Fighter::HEIGHT * times / 2.0));
        let is_wide = !matches!(plan, Plan::Upright | Plan::Flier | Plan::Hopper);
        assert_eq!(fighter.width() > Fighter::WIDTH * times, is_wide, "{plan:?}");
    }
}

#[test]
fn a_swing_hits_from_exactly_its_reach_to_the_edge_of_the_hurtbox() {
    let designs = [sized(70), sized(100), sized(140), body(Plan::Vehicle, 140, false)];
    let reach = |design: &Design| design.kit().move_in(Slot::GRID[0]).unwrap().strike.unwrap().swing.reach;
    for (attacker, victim) in designs.iter().flat_map(|one| designs.iter().map(move |other| (one, other))) {
        let edge = reach(attacker) + meet([attacker, victim], 0.0).two().width() / 2.0;
        let hits = [edge - 1.0, edge + 1.0].map(|gap| meet([attacker, victim], gap).tap(LIGHT).wait(30).hits());
        assert_eq!(hits, [1, 0], "{} on {}", attacker.size(), victim.size());
    }
    let [tiny, usual, giant, _] = designs.each_ref().map(reach);
    assert!((0.7..0.85).contains(&(tiny / usual)) && (1.25..1.4).contains(&(giant / usual)));
}

#[test]
fn a_giant_is_harder_to_launch_and_slower_to_run_and_recover() {
    let [tiny, usual, giant] = [70, 100, 140].map(|size| {
        let design = sized(size);
        let launch = meet([&sized(100), &design], 60.0).tap(HEAVY).until_hit().two().velocity.length();
        let recovery = design.kit().move_in(Slot::GRID[4]).unwrap().recovery_ticks;
        [launch, trial(&design).top_speed, 1.0 / f32::from(recovery)]
    });
    assert!((0..3).all(|figure| tiny[figure] > usual[figure] && usual[figure] > giant[figure]), "{tiny:?} {giant:?}");
}

#[test]
fn every_special_works_from_and_on_the_least_and_the_greatest() {
    let extremes = [sized(70), body(Plan::Vehicle, 140, false)];
    let mut failures = Vec::new();
    for &archetype in Archetype::ALL {
        let lands = |attacker: &Design, victim: &Design| {
            let mut draft = Draft { archetype, ..attacker.draft() };
            draft.tuning.size = *crate::Tuning::SIZE.end();
            let attacker = draft.repair();
            [70.0, 100.0, 220.0]
                .into_iter()
                .any(|gap| meet([&attacker, victim], gap).tap(SPECIAL).wait(150).dealt() > 0.0)
        };
        let usual = lands(&sized(100), &sized(100));
        for (attacker, victim) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let landed = lands(&extremes[attacker], &extremes[victim]);
            if usual && !landed {
                failures.push((archetype, attacker, victim));
            }
        }
    }
    assert_eq!(failures, []);
}

#[test]
fn flight_gives_three_air_jumps_and_a_glide_that_always_sinks() {
    let mut scene = alone(&body(Plan::Upright, 100, true));
    (0..6).for_each(|_| _ = scene.hold(12, JUMP).tap(NONE));
    assert_eq!(scene.jumps(), 4);
    assert!(scene.hold(20, JUMP).one().is_gliding());
    assert_eq!(scene.hold(20, JUMP).one().velocity.y, 2.2);
    assert!(!scene.wait(6).one().is_gliding() && scene.one().velocity.y > 6.0);
    assert_eq!(scene.hold(6, JUMP).one().velocity.y, 2.2, "it opens again");
    assert!(!scene.hold(2, JUMP | DOWN).one().is_gliding() && scene.one().velocity.y > 6.0);
    assert!(!scene.hold(2, JUMP | LIGHT).one().is_gliding());
    assert!(scene.until(JUMP, NONE, |scene| scene.one().grounded) < 200 && !scene.one().is_gliding());
    assert!(!alone(&body(Plan::Flier, 100, false)).hold(35, JUMP).one().is_gliding());
}

#[test]
fn flight_is_paid_for_in_weight_and_damage() {
    let [walker, flier] = [false, true].map(|flies| body(Plan::Upright, 100, flies).kit());
    assert!(flier.power < walker.power && flier.physique.weight < walker.physique.weight);
}

/// Whether holding Right from rest at an edge, and jumping at some steady beat, lands on `ledge`.
fn can_jump_to(design: &Design, layout: &Layout, ledge: &Piece) -> bool {
    let setup = Setup::forge([design; 2], layout.clone(), 1);
    (16..64).step_by(2).any(|beat| {
        let mut scene = Scene::from_setup(setup.clone());
        (0..480).any(|tick| {
            let steering = if scene.one().position.x < ledge.left + 10.0 { RIGHT } else { NONE };
            let fighter = scene.tap(steering | if tick % beat == beat - 1 { NONE } else { JUMP }).one();
            fighter.grounded && fighter.position.y == ledge.top && fighter.position.x > ledge.left - 20.0
        })
    })
}

#[test]
fn every_body_can_make_the_hardest_jumps_that_the_stage_validator_allows() {
    let (start, usual) = (Piece::platform(-700.0, -500.0, 500.0), Physique::USUAL.handling(&FORGE_PHYSICS));
    let spawns = [Vec2::new(-500.0, 500.0), Vec2::new(-690.0, 500.0)];
    for rise in [-200.0, 0.0, 100.0, 200.0, 250.0, 285.0] {
        let ledge_at = |gap: u16| Piece::platform(start.right + f32::from(gap), 400.0, start.top - rise);
        let with = |ledge| Layout { pieces: vec![start, ledge], spawns: spawns.into() };
        let is_allowed = |&ledge: &Piece| NavGraph::new(&with(ledge), &usual, crate::stage::SLOWEST_PACE).leads(0, 1);
        let ledge = (20..600).rev().step_by(5).map(ledge_at).find(is_allowed).unwrap();
        for (&plan, size, flies) in Plan::ALL
            .iter()
            .flat_map(|plan| [70, 100, 120, 140].map(|size| (plan, size)))
            .flat_map(|(plan, size)| [(plan, size, false), (plan, size, true)])
        {
            let slowest = Draft { stats: Stats::from_points([90, 60, 90]), ..body(plan, size, flies).draft() }.repair();
            assert!(can_jump_to(&slowest, &with(ledge), &ledge), "{plan:?} {size} {flies}: {ledge:?}");
        }
    }
}
