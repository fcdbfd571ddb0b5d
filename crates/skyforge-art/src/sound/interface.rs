//! Menus and signals. Their notes are in C major, like the tunes, so they never clash with one.

use skyforge_core::sound::{Recipe, noise, sine, square, triangle};

pub const MENU_MOVE: Recipe = &[triangle(880, 990).lasting(60).level(12)];

pub const MENU_SELECT: Recipe = &[
    square(784, 784).lasting(55).hold(20).muffled(3000).level(7),
    square(1047, 1047).after(55).lasting(220).hold(15).muffled(3500).level(7),
    sine(2093, 2093).after(55).lasting(260).level(4),
];

pub const MENU_BACK: Recipe = &[triangle(587, 587).lasting(80).hold(20).notes(&[0, -7]).level(12)];

pub const MENU_SHUFFLE: Recipe = &[
    square(523, 523).lasting(42).hold(10).notes(&[0, 7, 2, 9, 4, 12]).muffled(2600).level(7),
    triangle(1568, 1568).after(252).lasting(240).level(12),
];

pub const TOUCH_TAP: Recipe = &[sine(700, 420).lasting(40).level(11), noise(2500, 1800).lasting(14).level(6)];

pub const PAUSE: Recipe = &[triangle(1047, 1047).lasting(85).hold(15).notes(&[0, -5, 0, -5]).level(11)];

pub const SPECIAL_READY: Recipe = &[
    sine(1319, 1319).lasting(200).swell(6).level(13),
    sine(1976, 1976).after(70).lasting(380).swell(6).wobble(9, 15).level(13),
];

pub const WARNING: Recipe = &[square(620, 830).lasting(110).swell(8).hold(50).notes(&[0, 0]).muffled(2200).level(14)];

pub const COUNTDOWN: Recipe =
    &[square(880, 880).lasting(170).hold(45).muffled(2600).level(11), sine(220, 110).lasting(120).level(20)];

pub const TALLY: Recipe = &[square(1568, 1568).lasting(35).hold(5).muffled(4000).level(8)];
