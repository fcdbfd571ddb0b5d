//! Random choices, and stages such as a player might make, with no care for whether they suit the CPU.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::{BuiltInLayout, Layout, Piece, Stage, Theme};

pub fn draw<T: Copy>(choices: &[T], rng: &mut Pcg32) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

/// From 2 to 32 slabs, walls and platforms, drawn again until they are playable.
pub fn stage(rng: &mut Pcg32) -> Layout {
    std::iter::repeat_with(|| random_stage(rng)).find_map(|stage| stage.layout().ok()).expect("the attempts never end")
}

fn random_stage(rng: &mut Pcg32) -> Stage {
    let mut stage = Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins);
    let count = between(rng, 2, 32).min(between(rng, 2, 32)) as usize;
    stage.set_pieces(&(0..count).map(|_| piece(rng)).collect::<Vec<Piece>>());
    for player in stage.spawns().players() {
        let ground = draw(stage.pieces(), rng);
        stage.set_spawn(player, [(ground.left + ground.right) / 2.0, ground.top].into());
    }
    stage
}

fn piece(rng: &mut Pcg32) -> Piece {
    let (left, top) = (20.0 * between(rng, -30, 24), 20.0 * between(rng, 12, 34));
    match rng.next_u32() % 5 {
        0 | 1 => Piece::block(left, left + 20.0 * between(rng, 4, 26), top, top + 20.0 * between(rng, 1, 4)),
        2 => Piece::block(left, left + 20.0 * between(rng, 2, 4), top, top + 20.0 * between(rng, 3, 12)),
        _ => Piece::platform(left, left + 20.0 * between(rng, 4, 14), top),
    }
}

fn between(rng: &mut Pcg32, least: i32, most: i32) -> f32 {
    (least + (rng.next_u32() % (most - least + 1).cast_unsigned()).cast_signed()) as f32
}
