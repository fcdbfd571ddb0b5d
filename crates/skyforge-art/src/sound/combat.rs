//! Swings, hits, shields and knockouts.
//!
//! A hit is a crack, a body and a thump. Phone speakers lose the thump, so the body carries the weight in harmonics
//! above 300 Hz. Hits are noisy and fall in pitch, a block rings at one pitch, and a break is glass.

use skyforge_core::sound::{Recipe, noise, saw, sine, square, triangle, wind};

pub const SWING_LIGHT: Recipe =
    &[wind(2000, 6000).lasting(120).swell(40).level(43), noise(3000, 6000).lasting(90).swell(35).level(12)];

pub const SWING_MEDIUM: Recipe =
    &[wind(900, 3200).lasting(180).swell(60).level(42), noise(1400, 2600).lasting(160).swell(55).level(14)];

pub const SWING_HEAVY: Recipe = &[
    wind(350, 1500).lasting(290).swell(100).hold(15).level(36),
    noise(1100, 400).lasting(280).swell(100).level(14),
    sine(120, 65).lasting(260).swell(100).level(8),
];

pub const SHOOT: Recipe =
    &[square(1500, 320).lasting(110).hold(12).muffled(3800).level(9), noise(4200, 1800).lasting(50).level(16)];

pub const HIT_LIGHT: Recipe = &[
    noise(5200, 3000).lasting(45).swell(1).hold(6).level(47),
    triangle(1500, 260).lasting(45).swell(1).hold(10).level(24),
    noise(2400, 900).lasting(150).hold(15).level(34),
    square(400, 150).lasting(110).hold(18).muffled(2600).level(13),
    sine(200, 70).lasting(140).hold(25).level(27),
];

pub const HIT_MEDIUM: Recipe = &[
    noise(4200, 2200).lasting(55).swell(1).hold(8).level(52),
    triangle(1100, 180).lasting(55).swell(1).hold(12).level(27),
    noise(1700, 480).lasting(230).hold(30).level(43),
    square(270, 85).lasting(180).hold(35).wobble(70, 300).muffled(2200).level(17),
    sine(160, 50).lasting(230).hold(45).level(36),
];

pub const HIT_HEAVY: Recipe = &[
    noise(3400, 1600).lasting(70).swell(1).hold(10).level(62),
    triangle(850, 120).lasting(65).swell(1).hold(15).level(32),
    noise(1300, 260).lasting(380).hold(55).level(56),
    square(190, 50).lasting(300).hold(65).wobble(48, 500).muffled(1900).level(23),
    sine(125, 36).lasting(380).hold(80).level(46),
    noise(2600, 900).after(42).lasting(130).level(40),
];

pub const SHIELD_UP: Recipe = &[
    triangle(330, 494).lasting(190).swell(30).hold(25).wobble(32, 60).level(9),
    sine(990, 1480).lasting(170).swell(40).level(4),
];

pub const BLOCK: Recipe = &[
    noise(6000, 4500).lasting(28).swell(1).level(42),
    sine(1180, 1160).lasting(280).swell(1).wobble(1670, 700).level(26),
    sine(1790, 1770).lasting(210).swell(1).level(14),
    triangle(440, 390).lasting(110).hold(10).level(26),
];

pub const SHIELD_BREAK: Recipe = &[
    noise(7000, 3500).lasting(480).swell(1).hold(35).level(50),
    sine(2350, 2300).lasting(420).swell(1).wobble(1370, 1100).level(22),
    sine(3500, 3400).after(50).lasting(52).notes(&[3, -2, 6, -5, 1, -8, -3, -11]).wobble(2130, 500).level(15),
    saw(880, 110).lasting(700).hold(240).wobble(14, 130).muffled(2400).level(17),
    sine(180, 55).lasting(220).hold(30).level(40),
];

/// A steel ring over a sinking drone, which lasts through the slow motion, and the rush as it lets go.
pub const LETHAL_LAUNCH: Recipe = &[
    noise(8000, 5000).lasting(60).swell(1).hold(10).level(50),
    sine(2640, 2600).lasting(620).swell(1).hold(60).wobble(1870, 500).level(22),
    saw(330, 55).lasting(560).hold(260).wobble(31, 200).muffled(1800).level(26),
    sine(90, 40).lasting(520).hold(200).level(40),
    wind(700, 6500).after(300).lasting(420).swell(240).level(46),
];

/// A firework: a whistle that rises where a knockout's falls, a thump, and a crackle.
pub const RING_OUT: Recipe = &[
    sine(900, 3600).lasting(130).swell(8).hold(70).level(26),
    noise(900, 7000).after(100).lasting(620).swell(2).hold(110).level(66),
    sine(150, 42).after(100).lasting(480).hold(110).level(56),
    saw(220, 1760).after(100).lasting(700).hold(240).wobble(18, 60).muffled(5000).level(24),
    triangle(2093, 2093).after(380).lasting(70).notes(&[0, 7, 3, 12, 5, 10, 15]).level(16),
    noise(7000, 6000).after(420).lasting(60).swell(1).notes(&[0, -5, 3, -2, 5, -7, 1, -3]).level(26),
];

/// A crack, a breath while the picture freezes, then the blast.
pub const KNOCKOUT: Recipe = &[
    noise(4500, 2000).lasting(70).swell(1).hold(14).level(70),
    square(1300, 200).lasting(70).swell(1).hold(20).muffled(5000).level(24),
    noise(2000, 130).after(80).lasting(1000).hold(160).level(75),
    sine(120, 28).after(80).lasting(850).hold(200).level(58),
    square(160, 38).after(80).lasting(600).hold(130).wobble(37, 600).muffled(1600).level(25),
    saw(2100, 190).after(80).lasting(850).hold(200).wobble(22, 70).muffled(4500).level(26),
    noise(7500, 4000).after(80).lasting(600).level(30),
];

/// A longer breath, a gong, and a blast that rolls on through the slow motion.
pub const FINAL_KNOCKOUT: Recipe = &[
    noise(4500, 2000).lasting(80).swell(1).hold(16).level(75),
    square(1600, 160).lasting(85).swell(1).hold(24).muffled(5000).level(26),
    noise(2200, 90).after(120).lasting(2000).hold(300).level(80),
    sine(105, 25).after(120).lasting(1700).hold(420).level(62),
    square(130, 30).after(120).lasting(1200).hold(260).wobble(29, 700).muffled(1500).level(26),
    saw(2600, 110).after(120).lasting(1700).hold(450).wobble(13, 90).muffled(4500).level(24),
    sine(392, 380).after(120).lasting(2100).hold(100).wobble(553, 900).level(34),
    noise(8000, 3000).after(120).lasting(1300).level(32),
    noise(700, 250).after(620).lasting(260).swell(8).notes(&[0, -4, -9]).level(45),
];
