use super::*;

fn anvil() -> Stage {
    Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins)
}

#[test]
fn a_copy_of_a_built_in_layout_is_that_layout() {
    for &built_in in BuiltInLayout::ALL {
        let mut copy = Stage::from_layout(built_in, Theme::Ruins);
        copy.set_pieces(built_in.layout().pieces());
        assert_eq!(copy.layout(), Ok(built_in.layout()));
    }
}

#[test]
fn pieces_are_counted_put_on_the_grid_and_moved_within_bounds() {
    let mut stage = anvil();
    stage.set_pieces(&[Piece::block(551.0, 753.0, f32::NAN, f32::INFINITY); 40]);
    assert_eq!(stage.pieces(), [Piece::block(400.0, 600.0, 160.0, 180.0); 32]);
}

#[test]
fn each_flaw_is_told() {
    let with_spawn = |x, y| {
        let mut stage = anvil();
        stage.set_spawn(PlayerId::Two, Vec2::new(x, y));
        stage.layout().map(|layout| layout.spawns[PlayerId::Two])
    };
    assert_eq!(with_spawn(0.0, 200.0), Ok(Vec2::new(0.0, 560.0)));
    assert_eq!(with_spawn(560.0, 200.0), Err(Flaw::NothingUnderSpawn(PlayerId::Two)));
    assert_eq!(with_spawn(0.0, 600.0), Err(Flaw::SpawnInBlock(PlayerId::Two)));
    assert_eq!(with_spawn(-250.0, 200.0), Err(Flaw::SpawnsTogether(PlayerId::One, PlayerId::Two)));
    assert_eq!(Stage { pieces: Vec::new(), ..anvil() }.layout(), Err(Flaw::NoPieces));
    let mut walled = anvil();
    walled.pieces.push(Piece::block(-20.0, 20.0, 160.0, 560.0));
    assert_eq!(walled.layout(), Err(Flaw::CannotMeet));
}

fn built(pieces: &[Piece], spawns: [(f32, f32); 2]) -> Stage {
    Stage { pieces: pieces.into(), spawns: spawns.map(Vec2::from).into(), ..anvil() }
}

fn later(stage: &Stage) -> [(f32, f32); 2] {
    [PlayerId::Three, PlayerId::Four].map(|player| stage.layout().unwrap().spawns[player].into())
}

#[test]
fn a_flaw_in_a_later_start_names_its_player() {
    let with_spawn = |player, x, y| {
        let mut stage = anvil();
        stage.pieces.push(Piece::block(400.0, 440.0, 160.0, 560.0));
        stage.set_spawn(player, Vec2::new(x, y));
        stage.layout().err()
    };
    assert_eq!(with_spawn(PlayerId::Three, 0.0, 200.0), None);
    assert_eq!(with_spawn(PlayerId::Three, -560.0, 200.0), Some(Flaw::NothingUnderSpawn(PlayerId::Three)));
    assert_eq!(with_spawn(PlayerId::Four, 0.0, 600.0), Some(Flaw::SpawnInBlock(PlayerId::Four)));
    assert_eq!(with_spawn(PlayerId::Four, 250.0, 200.0), Some(Flaw::SpawnsTogether(PlayerId::Two, PlayerId::Four)));
    let pit = [Piece::block(-600.0, 300.0, 560.0, 600.0), Piece::block(300.0, 340.0, 160.0, 720.0)];
    let mut stage =
        built(&[&pit[..], &[Piece::platform(340.0, 600.0, 700.0)]].concat(), [(-400.0, 560.0), (0.0, 560.0)]);
    stage.set_spawn(PlayerId::Four, Vec2::new(500.0, 700.0));
    assert_eq!(stage.layout(), Err(Flaw::CutOff(PlayerId::Four)));
}

#[test]
fn the_rule_spaces_four_evenly_or_else_goes_outside_the_first_two() {
    let floor = [Piece::block(-500.0, 400.0, 600.0, 650.0)];
    assert_eq!(later(&built(&floor, [(-300.0, 300.0), (300.0, 600.0)])), [(-100.0, 600.0), (100.0, 600.0)]);
    assert_eq!(later(&built(&floor, [(40.0, 600.0), (-40.0, 600.0)])), [(180.0, 600.0), (-180.0, 600.0)]);
}

#[test]
fn the_rule_passes_over_a_perch_that_nobody_can_reach() {
    let pieces = [Piece::block(-60.0, 60.0, 700.0, 720.0), Piece::platform(-300.0, 300.0, 200.0)];
    assert!(later(&built(&pieces, [(-55.0, 700.0), (55.0, 700.0)])).iter().all(|&(_, y)| y == 700.0));
}

#[test]
fn a_stage_with_room_for_only_two_still_takes_four() {
    let stage = built(&[Piece::platform(-25.0, 25.0, 500.0)], [(-20.0, 500.0), (20.0, 500.0)]);
    assert!(later(&stage).iter().all(|&(x, y)| x.abs() < 20.0 && y == 500.0));
}
