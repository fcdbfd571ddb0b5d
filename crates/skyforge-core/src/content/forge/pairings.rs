//! Some weapons suit an archetype better than others. This evens that out, so that any pair of words is a fair fighter.

use super::{Archetype, WeaponClass};

/// Per cent more damage, by archetype and then by weapon class. `skyforge-lab balance --only pairings` measures it.
#[rustfmt::skip]
static HANDICAPS: [[i8; WeaponClass::ALL.len()]; Archetype::ALL.len()] = [
    [  0,   2,   0,   6,   0,  -4,   1,  -7,  -6,  -1,   4,  -3], // dash striker
    [ -2,  -5,   1,  -4,   7,  -2, -12,  -4,  -3,  -1,   3,  -4], // blink assassin
    [  2,   0,  -1,   4,   5,   2,   1,  -1,  -5, -11,   5,   0], // flurry
    [  3,   1,   3,   3,  -4,  -6,   1,  -1,  -3,  -6,   7,  -4], // life-stealer
    [  1,   2,  -1,   1,   2,   0,  -4, -11,  -9,  -5,   2,  -1], // berserker
    [ -2,   0,   1,   4,   0,  -7,  -5,   4,  -2,  -3,   0,   0], // charged finisher
    [ -1,   1,   3,   2,   4,   0,  -3,   6,  -1,  -6,   8,   0], // armoured advance
    [ -3,  -1,   0,   0,  -2,  -5,  -3,   1,  -6,   1,  -1,  -3], // quake
    [ -3,  -4,  -1,   2,  -4,  -7,   0,  -4,  -2,  -2,  -1,   1], // meteor dive
    [ -4,  -2,  -4,   2,   6,  -1,  -8,  -3,  -1,  -3,   2,  -5], // whirlwind
    [  0,   4,   1,  -2,   5,  -1,  -7,  -5,  -7,  -3,   7,  -5], // command grab
    [ -4,   1,   2,  -5,  -6,  -5,  -9,  -5,  -7,   0,  -6,  -4], // hook
    [  3,  -4,   0,  -1,   6,  -7,  -1,   3,  -4,   0,   1,  -3], // gravity well
    [  0,   3,   3,  -3,   2,  12,   4,  -8,  -8, -10,   5,   4], // leaping slam
    [ -8,  -5,  -7,   1,  -2,  -4,  -6,  -2,  -4,   0,  -2,   4], // snare
    [  3,  -6,  -2,   7,   3,  -7, -13,   6,  -4,   0,   9,  -9], // sniper
    [ -1,  -1,  -4,   3,  -1,  -8,   5,   0,  -8,  -1,   0,  -4], // bomber
    [  1, -14,   2,   6,   0,   4,  -8,   5,  -5,  -4,   2,   1], // rain caller
    [  4,  -1,   0,   4,   6,  -8, -10,   5,  -1,  -1,   9, -10], // beam
    [  0,   3,   1,   0,  -1,  -8,  -7,  -3,  -4,  -4,   2,  -4], // boomerang
    [ -7,  -1,  -7,   3,   1,  -8,  -6,  -1,  -4,  -1,  -1,  -2], // seeking chain
    [  2,  -3,   0,   3,   2, -10, -10,   4,  -1,   0,  -1,  -4], // freezer
    [ -3,   1,  -2,   1,  -2,  -4,  -6,  -2,  -3,  -1,   5,   2], // poison cloud
    [ -5,  -3,   3,  -3,  -2,  10,   8,   0,  -8,  -5,   3,   5], // orbiting shards
    [  1,  -2,  -3,   2,   3,  -8,  -7,   6,  -2,  -1,   4,  -6], // wave
    [  5,  -2,   1,   1,   3,   2,  -8,   6,  -1,   2,   8,   0], // counter
    [ -6,   9,  -4,  -6,   4,   1,  -5,  -4,  -5,  -6,   5,  -3], // reflector
    [ -8,   5,   3,   1,  -3,   8,  -1,  -7,  -7,  -9,   3,  -3], // barrier
    [ -1,  -8,   2,   2,   0,  -2,  -6,   4,   2,   2,  -5,  -3], // healer
    [ -2,  -1,   1,   1,   0,  -4,  -5,  -1,  -4,   0,   0,   1], // thorns
    [ -1,   3,   1,   1,   5,  -5,  -1,   4,   4,   1,   5,  -7], // phantom clone
    [  1,  -5,  -1,   5,   3,  -5,   5,  -3,  -5,  -4,   2,  -1], // mine layer
    [ -5,  -4,   0,  -2,  -4, -11, -10,  -5,  -3,  -2,   0,   4], // swapper
    [ -2,   0,  -1,  -6,  -1,  -1,  -3,   0,  -4,  -2,   5,  -4], // turret
    [ -2,  -2,  -1,   2,   0,   0,   0,  -4,  -9,  -3,  -3,   2], // rocket recoil
];

/// Multiplies all the damage of a fighter with both.
pub(super) fn temper(weapon: WeaponClass, archetype: Archetype) -> f32 {
    let handicap = f32::from(HANDICAPS[archetype.index()][weapon.index()]) / 100.0;
    weapon.temper() * archetype.entry().temper * (1.0 + handicap)
}
