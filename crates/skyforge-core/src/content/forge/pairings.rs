//! Some weapons suit an archetype better than others. This evens that out, so that any pair of words is a fair fighter.

use super::{Archetype, WeaponClass};

/// Per cent more damage, by archetype and then by weapon class. `skyforge-lab balance --only pairings` measures it.
#[rustfmt::skip]
static HANDICAPS: [[i8; WeaponClass::ALL.len()]; Archetype::ALL.len()] = [
    [ -2,   2,   1,  10,  -1,  -4,   4,  -8,  -7,  -5,   7,  -2], // dash striker
    [ -4,  -7,   3,  -1,   6,  -7, -17,  -4,  -2,  -1,   5,  -5], // blink assassin
    [  2,  -2,  -5,   8,   6,  -1,   3,   0,  -8, -15,   5,   3], // flurry
    [  0,   4,   4,   0,  -4,  -3,   0,  -4,  -3,  -5,   8,  -8], // life-stealer
    [ -3,   3,  -1,   1,  -1,   5,  -5, -12, -12,  -9,   5,  -2], // berserker
    [  0,   0,   0,   4,   1, -10, -11,   2,  -7,  -7,  -2,  -4], // charged finisher
    [ -2,   2,   1,   4,   3,   0,  -3,   7,  -5,  -7,  11,  -2], // armoured advance
    [ -2,  -3,   1,   3,  -2, -12,  -5,  -3,  -7,   0,  -2,  -7], // quake
    [ -4,  -4,  -4,   2,  -2,  -6,   0,  -1,  -2,  -2,  -1,   0], // meteor dive
    [ -5,  -3,  -3,   3,  10,  -9,  -7,  -1,  -6,  -3,  -4,  -6], // whirlwind
    [  1,   3,  -1,  -1,  10,  -2,  -5,  -6,  -7,  -7,   9,  -7], // command grab
    [ -6,   0,   1,  -9,  -9, -10, -15,  -5,  -8,   0, -11,  -3], // hook
    [  4,  -6,  -2,   1,   5,  -8,  -3,   1,  -5,  -4,   2,  -2], // gravity well
    [ -2,   5,   2,  -1,  -2,  14,   6, -11, -11, -11,   5,   4], // leaping slam
    [ -8,  -5, -11,   0,  -3,  -4,  -6,  -2,  -5,  -4,  -2,   5], // snare
    [  1,  -5,  -3,  11,   2, -16, -19,   3,  -3,  -2,   9, -15], // sniper
    [  0,  -3,  -4,   6,   3, -14,   7,   0,  -9,  -4,  -3,  -3], // bomber
    [ -1, -17,  -1,   8,   0,   0,  -9,   2,  -7,  -5,  -1,   2], // rain caller
    [  4,  -1,  -2,   6,   4,  -9, -17,   7,  -1,  -1,  12, -12], // beam
    [ -2,   1,   1,  -1,  -1, -11,  -9,  -4,  -1,  -4,   1,  -3], // boomerang
    [-11,   0, -10,   6,  -1, -14, -11,   0,  -5,  -1,  -3,  -5], // seeking chain
    [  1,  -8,  -1,   3,   0, -14, -11,   2,  -4,  -3,  -2,  -8], // freezer
    [ -2,  -2,  -2,   1,   0,  -6, -10,  -5,  -2,  -3,   4,   4], // poison cloud
    [ -5,  -5,   0,  -1,  -6,  11,   9,  -2,  -7,  -5,   0,   8], // orbiting shards
    [ -2,  -2,  -2,   3,   6, -11, -11,   4,  -1,  -2,   9,  -9], // wave
    [  3,  -1,   3,  -1,   7,   3,  -8,   8,  -3,   0,  12,  -2], // counter
    [-11,  10,  -5, -10,   5,   3,  -5,  -4,  -6,  -3,   4,  -1], // reflector
    [ -9,   8,   1,   0,  -6,   8,  -4, -10,  -9,  -9,   4,  -5], // barrier
    [ -1, -12,   2,   8,  -1,   0, -11,   1,   2,   4,  -8,  -1], // healer
    [ -4,   2,   2,   0,   0,  -7,  -8,  -1,  -3,  -1,  -1,   2], // thorns
    [  3,   1,   0,   5,   5,  -8,  -2,   6,  -1,   3,   7, -13], // phantom clone
    [  0,  -8,  -3,   8,   2,  -8,   5,  -1,  -9,  -6,   0,  -2], // mine layer
    [ -4,  -5,  -3,   0,  -3, -14, -12,  -9,  -5,  -3,  -4,   1], // swapper
    [ -3,   3,   1,  -2,  -2,   2,  -2,   0,  -6,  -4,   5,  -5], // turret
    [ -5,  -6,  -6,   2,   1,  -1,  -2,  -6,  -8,  -5,  -5,   5], // rocket recoil
];

/// Multiplies all the damage of a fighter with both.
pub(super) fn temper(weapon: WeaponClass, archetype: Archetype) -> f32 {
    let handicap = f32::from(HANDICAPS[archetype.index()][weapon.index()]) / 100.0;
    weapon.temper() * archetype.entry().temper * (1.0 + handicap)
}
