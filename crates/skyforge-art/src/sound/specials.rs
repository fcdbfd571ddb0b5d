//! Each fighter's special. An impact adds only colour: the hit beneath it supplies the weight.

use skyforge_core::Character;

use super::layer::{Recipe, noise, saw, sine, square, triangle, wind};

pub struct SpecialSounds {
    character: Character,
    pub lineup: Recipe,
    pub impact: Recipe,
}

pub fn of(character: Character) -> &'static SpecialSounds {
    let sounds = &ROSTER[character.index()];
    debug_assert_eq!(sounds.character, character);
    sounds
}

const ROSTER: &[SpecialSounds] = &[
    // Dash: a jet going past.
    SpecialSounds {
        character: Character::Vanta,
        lineup: &[
            noise(900, 7000).lasting(320).swell(50).hold(70).level(36),
            saw(220, 1500).lasting(270).swell(20).hold(90).muffled(4000).level(15),
            sine(170, 70).lasting(130).level(26),
        ],
        impact: &[wind(7000, 2500).lasting(170).hold(25).level(60), saw(1800, 600).lasting(120).level(14)],
    },
    // Quake: the ground groans, then splits.
    SpecialSounds {
        character: Character::Rook,
        lineup: &[
            noise(260, 520).lasting(900).swell(280).hold(170).wobble(13, 900).level(34),
            square(62, 38).lasting(900).swell(280).hold(150).wobble(17, 350).muffled(800).level(13),
            noise(1500, 600).after(290).lasting(85).notes(&[0, -5, -2, -9]).level(24),
        ],
        impact: &[noise(950, 380).lasting(75).hold(10).notes(&[0, -6, -3]).level(29)],
    },
    // Rain: a bowstring, then five arrows whistling down.
    SpecialSounds {
        character: Character::Mira,
        lineup: &[
            saw(330, 294).lasting(240).wobble(38, 70).muffled(2600).level(30),
            wind(1500, 6000).lasting(240).swell(30).level(40),
            sine(2700, 1500).after(260).lasting(105).swell(22).hold(25).notes(&[0, 2, -2, 1, -4]).level(15),
        ],
        impact: &[triangle(950, 620).lasting(130).wobble(55, 220).level(32), noise(4000, 2500).lasting(30).level(30)],
    },
    // Meteor: a roar that falls out of the sky.
    SpecialSounds {
        character: Character::Brakk,
        lineup: &[
            noise(2400, 240).lasting(820).swell(90).hold(260).level(28),
            saw(620, 70).lasting(760).swell(60).hold(240).wobble(31, 180).muffled(1500).level(20),
        ],
        impact: &[noise(800, 160).lasting(420).hold(70).wobble(24, 700).level(34), sine(95, 38).lasting(320).level(20)],
    },
    // Rift: a tear that swells backwards, on a tritone.
    SpecialSounds {
        character: Character::Nyx,
        lineup: &[
            saw(311, 156).lasting(620).swell(170).hold(100).wobble(6, 90).muffled(1700).level(17),
            saw(440, 214).lasting(620).swell(170).hold(100).muffled(1700).level(15),
            wind(5000, 450).lasting(460).swell(170).level(50),
        ],
        impact: &[sine(760, 140).lasting(300).swell(25).hold(60).wobble(93, 900).level(22)],
    },
    // Spark: a crackle of tiny zaps.
    SpecialSounds {
        character: Character::Pip,
        lineup: &[
            square(2200, 1100).lasting(42).hold(14).notes(&[0, 7, -3, 10, 3, 12]).muffled(6000).level(17),
            noise(6000, 7500).lasting(30).hold(5).notes(&[0, -5, 2, -8, 0, -3, 3, -6, 0]).level(30),
        ],
        impact: &[saw(2900, 1500).lasting(45).hold(14).notes(&[0, -5, 3]).wobble(170, 800).level(32)],
    },
    // Orbit: a whirl, once for each turn.
    SpecialSounds {
        character: Character::Kora,
        lineup: &[
            wind(700, 1700).lasting(115).swell(55).hold(15).notes(&[0, 2, 4, 2, 0]).level(72),
            triangle(420, 560).lasting(620).swell(50).hold(260).wobble(9, 330).level(15),
        ],
        impact: &[triangle(680, 560).lasting(80).hold(8).notes(&[0, 5]).level(34)],
    },
    // Gravity: everything is dragged down an octave at a time.
    SpecialSounds {
        character: Character::Atlas,
        lineup: &[
            square(420, 42).lasting(900).swell(60).hold(420).wobble(8, 160).muffled(1100).level(13),
            sine(1260, 110).lasting(800).swell(60).hold(280).level(12),
            sine(90, 35).after(300).lasting(560).hold(90).level(24),
        ],
        impact: &[square(75, 260).lasting(260).swell(15).hold(90).muffled(2400).level(16)],
    },
    // Blink: gone, and back somewhere else.
    SpecialSounds {
        character: Character::Sable,
        lineup: &[
            sine(600, 4200).lasting(85).hold(45).level(26),
            sine(3800, 800).after(150).lasting(130).hold(45).level(24),
            noise(7000, 9000).lasting(150).notes(&[0, -4]).level(20),
        ],
        impact: &[wind(4500, 8000).lasting(65).hold(16).notes(&[0, 2]).level(75)],
    },
    // Freeze: frost spreading over glass.
    SpecialSounds {
        character: Character::Juno,
        lineup: &[
            sine(2637, 2637).lasting(620).hold(60).wobble(3710, 450).level(19),
            triangle(3520, 3520).after(40).lasting(62).hold(8).notes(&[0, -2, -5, -7, -10, -12]).level(19),
            noise(9000, 4500).lasting(560).swell(130).hold(60).level(19),
        ],
        impact: &[
            sine(4000, 3900).lasting(48).notes(&[0, -4, 3, -7, -2]).wobble(1730, 600).level(22),
            noise(8000, 6000).lasting(200).level(26),
        ],
    },
    // Bomb: a mortar's thud, and the shell's whistle.
    SpecialSounds {
        character: Character::Omen,
        lineup: &[
            triangle(380, 55).lasting(210).hold(45).level(36),
            noise(1000, 300).lasting(190).hold(20).level(33),
            sine(2000, 950).after(120).lasting(680).swell(110).hold(300).level(7),
        ],
        impact: &[
            noise(2200, 200).lasting(440).hold(70).level(34),
            square(110, 40).lasting(260).hold(30).muffled(900).level(10),
        ],
    },
    // Stars: a pentatonic twinkle, and its echo.
    SpecialSounds {
        character: Character::Luma,
        lineup: &[
            triangle(1047, 1047).lasting(72).hold(22).notes(&[0, 4, 7, 9, 12, 16, 19]).level(26),
            sine(2093, 2093).after(180).lasting(110).hold(10).notes(&[0, 4, 7, 9, 12]).level(12),
        ],
        impact: &[sine(2093, 2093).lasting(260).level(20), sine(3136, 3136).after(45).lasting(260).level(16)],
    },
    // Disc: a circular saw spinning up.
    SpecialSounds {
        character: Character::Fenn,
        lineup: &[
            saw(700, 1750).lasting(500).swell(30).hold(220).wobble(58, 140).muffled(5500).level(20),
            wind(3500, 7000).lasting(460).swell(30).hold(150).wobble(29, 400).level(36),
        ],
        impact: &[saw(2300, 1700).lasting(240).hold(45).wobble(310, 380).level(26)],
    },
    // Vine: knocking bamboo, a creak, and the crack of a whip.
    SpecialSounds {
        character: Character::Taro,
        lineup: &[
            triangle(560, 500).lasting(55).hold(8).notes(&[0, 5, 9]).level(38),
            saw(45, 130).lasting(260).swell(60).hold(110).muffled(1800).level(17),
            noise(2500, 6000).after(150).lasting(140).swell(70).level(52),
        ],
        impact: &[noise(3200, 1800).lasting(45).hold(8).level(44), triangle(420, 370).after(20).lasting(130).level(34)],
    },
    // Plasma: a charge, then a buzzing bolt.
    SpecialSounds {
        character: Character::Zeri,
        lineup: &[
            saw(200, 1300).lasting(160).swell(110).hold(25).muffled(3500).level(14),
            square(1900, 170).after(150).lasting(380).hold(110).wobble(115, 550).muffled(4500).level(17),
        ],
        impact: &[square(520, 260).lasting(230).hold(55).wobble(125, 1300).muffled(5000).level(14)],
    },
    // Anchor: a chain runs out, and iron meets the deck.
    SpecialSounds {
        character: Character::Mako,
        lineup: &[
            sine(2100, 2000).lasting(48).notes(&[0, 3, -2, 2, -4, -1]).wobble(1310, 900).level(18),
            sine(233, 225).after(295).lasting(680).hold(60).wobble(337, 1400).level(27),
            noise(900, 250).after(295).lasting(260).hold(20).level(32),
        ],
        impact: &[sine(410, 400).lasting(380).hold(15).wobble(587, 1200).level(22)],
    },
    // Sonic: a sung fifth that echoes away.
    SpecialSounds {
        character: Character::Echo,
        lineup: &[
            square(440, 494).lasting(260).swell(15).hold(130).wobble(15, 90).muffled(2000).level(15),
            saw(659, 740).lasting(260).swell(15).hold(130).muffled(2800).level(14),
            triangle(659, 740).after(260).lasting(150).swell(15).hold(40).notes(&[0, 0, 0]).level(11),
        ],
        impact: &[sine(1250, 1100).lasting(90).swell(8).hold(25).notes(&[0, -5, -12]).wobble(28, 120).level(20)],
    },
    // Poison: a blowpipe, then bubbles and fumes.
    SpecialSounds {
        character: Character::Vex,
        lineup: &[
            wind(2200, 5000).lasting(80).swell(10).hold(15).level(65),
            sine(330, 950).after(60).lasting(68).swell(8).hold(24).notes(&[0, 6, -3, 9, 2, 5]).level(24),
            noise(6500, 5000).after(60).lasting(480).swell(140).level(12),
        ],
        impact: &[
            sine(520, 1150).lasting(65).swell(6).hold(18).notes(&[0, -6, -2]).level(20),
            noise(5500, 4500).lasting(340).swell(40).level(16),
        ],
    },
    // Ember: the crack of a bat, and a flame catching.
    SpecialSounds {
        character: Character::Cinder,
        lineup: &[
            triangle(1150, 700).lasting(55).swell(1).hold(6).level(36),
            noise(350, 1700).lasting(560).swell(90).hold(150).wobble(19, 500).level(36),
            noise(5000, 4000).after(130).lasting(58).swell(1).notes(&[0, -7, 4, -3, 6, -9, 2]).level(22),
        ],
        impact: &[
            noise(1500, 600).lasting(320).swell(25).hold(50).level(29),
            noise(5500, 4500).after(50).lasting(62).swell(1).notes(&[0, -6, 3, -4]).level(26),
        ],
    },
    // Flare: a bright chord blooming.
    SpecialSounds {
        character: Character::Sol,
        lineup: &[
            saw(740, 880).lasting(620).swell(130).hold(110).muffled(5000).level(14),
            triangle(932, 1109).lasting(620).swell(130).hold(110).level(16),
            triangle(1109, 1319).lasting(660).swell(130).hold(110).wobble(11, 25).level(15),
            noise(3000, 9000).lasting(560).swell(150).level(18),
        ],
        impact: &[triangle(1319, 1760).lasting(300).hold(25).level(22), noise(4500, 9000).lasting(260).level(24)],
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_covers_the_roster_in_order() {
        assert_eq!(ROSTER.iter().map(|sounds| sounds.character).collect::<Vec<_>>(), Character::ALL);
    }
}
