//! Getting about. Jumps and landings play all match long, so they stay soft and short.

use skyforge_core::sound::{Recipe, noise, saw, sine, triangle, wind};

pub const JUMP: Recipe =
    &[triangle(330, 820).lasting(130).swell(6).hold(25).level(13), noise(900, 2200).lasting(90).swell(10).level(5)];

pub const LAND: Recipe = &[sine(150, 65).lasting(90).level(15), noise(750, 350).lasting(80).level(13)];

pub const HEAVY_JUMP: Recipe = &[
    sine(150, 60).lasting(140).hold(15).level(26),
    saw(150, 900).lasting(320).swell(50).hold(80).muffled(2400).level(14),
    noise(500, 4500).lasting(320).swell(90).hold(30).level(22),
];

pub const DODGE: Recipe =
    &[wind(4200, 1100).lasting(200).swell(35).hold(20).level(30), sine(950, 380).lasting(140).swell(20).level(5)];

/// A slap of the hand and a short scrape.
pub const LEDGE_CATCH: Recipe = &[
    noise(2600, 1500).lasting(35).swell(1).hold(6).level(30),
    triangle(520, 700).lasting(60).swell(1).hold(12).level(16),
    noise(1100, 2400).after(70).lasting(110).swell(20).level(12),
];

pub const RESPAWN: Recipe = &[
    triangle(523, 523).lasting(65).hold(25).notes(&[0, 4, 7, 12, 16]).level(13),
    sine(1568, 1568).after(325).lasting(480).wobble(7, 20).level(14),
    wind(900, 7000).lasting(600).swell(320).level(16),
];
