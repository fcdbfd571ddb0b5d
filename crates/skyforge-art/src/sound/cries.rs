//! The voices of Forge fighters: one short syllable each, which a cue pitches to suit the skin and the moment.

use skyforge_core::skin::Timbre;
use skyforge_core::sound::{Recipe, noise, saw, sine, square, triangle, wind};

/// "Hyah": a buzz of vocal cords under a rising formant.
const BRIGHT: Recipe = &[
    saw(400, 290).after(25).lasting(170).swell(20).hold(50).wobble(9, 50).muffled(2100).level(15),
    wind(900, 1500).lasting(170).swell(30).hold(30).level(22),
];

/// "Hrrgh": low, with a growl.
const GRUFF: Recipe = &[
    saw(170, 110).lasting(260).swell(25).hold(100).wobble(34, 260).muffled(1200).level(22),
    noise(650, 420).lasting(200).swell(25).hold(40).level(11),
];

/// "Ooh": nearly pure, and wavering.
const GHOSTLY: Recipe = &[
    triangle(620, 440).lasting(380).swell(70).hold(90).wobble(11, 110).level(14),
    sine(930, 660).after(50).lasting(330).swell(70).level(6),
];

const ROBOTIC: Recipe =
    &[square(260, 260).lasting(55).hold(30).notes(&[0, 7, -5]).wobble(70, 200).muffled(2800).level(12)];

pub fn of(timbre: Timbre) -> Recipe {
    match timbre {
        Timbre::Gruff => GRUFF,
        Timbre::Ghostly => GHOSTLY,
        Timbre::Robotic => ROBOTIC,
        Timbre::Bright => BRIGHT,
    }
}
