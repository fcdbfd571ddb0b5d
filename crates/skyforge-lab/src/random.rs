//! Random choices, fighters to compare, and stages such as a player might make, with no care for whether they suit the CPU.

use glam::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::{Archetype, BuiltInLayout, Character, Design, Layout, Piece, PlayerId, Stage, Theme, WeaponClass};

pub fn draw<T: Copy>(choices: &[T], rng: &mut Pcg32) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

/// With even stats and the usual body.
pub fn plain(weapon: WeaponClass, archetype: Archetype) -> Design {
    Design::of(Character::Vanta).with_even_stats().with_weapon(weapon).with_archetype(archetype)
}

/// From 2 to 32 slabs, walls and platforms, drawn again until they are playable.
pub fn stage(rng: &mut Pcg32) -> Layout {
    first_playable(|| {
        let count = between(rng, 2, 32).min(between(rng, 2, 32)) as usize;
        with_any_starts(&(0..count).map(|_| piece(rng, 12, 34)).collect::<Vec<Piece>>(), rng)
    })
}

/// From 1 to 6 low pieces, and P2's start on one that is 300 to 440 px above the highest. Two jumps rise 298.
pub fn perched_stage(rng: &mut Pcg32) -> Layout {
    first_playable(|| {
        let mut pieces: Vec<Piece> = (0..between(rng, 1, 6) as usize).map(|_| piece(rng, 30, 34)).collect();
        let mut stage = with_any_starts(&pieces, rng);
        let highest = stage.pieces().iter().map(|piece| piece.top).fold(f32::MAX, f32::min) as i32 / 20;
        pieces.push(piece(rng, highest - 22, highest - 15));
        stage.set_pieces(&pieces);
        stage.set_spawn(PlayerId::Two, middle(stage.pieces()[pieces.len() - 1]));
        stage
    })
}

fn first_playable(attempt: impl FnMut() -> Stage) -> Layout {
    std::iter::repeat_with(attempt).find_map(|stage| stage.layout().ok()).expect("the attempts never end")
}

fn with_any_starts(pieces: &[Piece], rng: &mut Pcg32) -> Stage {
    let mut stage = Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins);
    stage.set_pieces(pieces);
    for player in stage.spawns().players() {
        stage.set_spawn(player, middle(draw(stage.pieces(), rng)));
    }
    stage
}

fn middle(ground: Piece) -> Vec2 {
    Vec2::new((ground.left + ground.right) / 2.0, ground.top)
}

/// Its top is between two rows of a 20 px grid.
fn piece(rng: &mut Pcg32, highest: i32, lowest: i32) -> Piece {
    let (left, top) = (20.0 * between(rng, -30, 24), 20.0 * between(rng, highest, lowest));
    match rng.next_u32() % 5 {
        0 | 1 => Piece::block(left, left + 20.0 * between(rng, 4, 26), top, top + 20.0 * between(rng, 1, 4)),
        2 => Piece::block(left, left + 20.0 * between(rng, 2, 4), top, top + 20.0 * between(rng, 3, 12)),
        _ => Piece::platform(left, left + 20.0 * between(rng, 4, 14), top),
    }
}

fn between(rng: &mut Pcg32, least: i32, most: i32) -> f32 {
    (least + (rng.next_u32() % (most - least + 1).cast_unsigned()).cast_signed()) as f32
}
