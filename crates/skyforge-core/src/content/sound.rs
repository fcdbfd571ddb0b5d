//! The plain data in which sounds are written. `sine(180, 50).lasting(200).level(60)` is a sine wave that falls from
//! 180 Hz to 50 Hz while it dies away over 200 ms. The simulation never reads it.

/// The layers of one sound, all played together.
pub type Recipe = &'static [Layer];

pub struct SpecialSounds {
    pub cast: Recipe,
    /// It adds only colour: the hit beneath it supplies the weight.
    pub impact: Recipe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Tone(Wave),
    /// Noise in a band about two octaves wide.
    Noise,
    /// Noise in a band so narrow that it has a pitch.
    Wind,
}

/// Vibrato at low rates, a growl at tens of hertz, and the clang of metal at hundreds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wobble {
    pub rate_hz: u16,
    pub depth_cents: u16,
}

/// One source, playing one or more notes. Each note rises, holds and dies away while its frequency slides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub source: Source,
    pub from_hz: u16,
    pub to_hz: u16,
    pub level_percent: u8,
    pub delay_ms: u16,
    pub attack_ms: u16,
    pub hold_ms: u16,
    /// The whole of one note, attack and hold included.
    pub note_ms: u16,
    /// How far each note is transposed.
    pub semitones: &'static [i8],
    pub cutoff_hz: Option<u16>,
    pub wobble: Option<Wobble>,
}

pub const fn sine(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Tone(Wave::Sine), from_hz, to_hz)
}

pub const fn triangle(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Tone(Wave::Triangle), from_hz, to_hz)
}

pub const fn square(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Tone(Wave::Square), from_hz, to_hz)
}

pub const fn saw(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Tone(Wave::Saw), from_hz, to_hz)
}

pub const fn noise(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Noise, from_hz, to_hz)
}

pub const fn wind(from_hz: u16, to_hz: u16) -> Layer {
    Layer::new(Source::Wind, from_hz, to_hz)
}

impl Layer {
    const fn new(source: Source, from_hz: u16, to_hz: u16) -> Self {
        Self {
            source,
            from_hz,
            to_hz,
            level_percent: 100,
            delay_ms: 0,
            attack_ms: 2,
            hold_ms: 0,
            note_ms: 100,
            semitones: &[0],
            cutoff_hz: None,
            wobble: None,
        }
    }

    pub const fn lasting(self, note_ms: u16) -> Self {
        Self { note_ms, ..self }
    }

    pub const fn level(self, level_percent: u8) -> Self {
        Self { level_percent, ..self }
    }

    pub const fn after(self, delay_ms: u16) -> Self {
        Self { delay_ms, ..self }
    }

    pub const fn swell(self, attack_ms: u16) -> Self {
        Self { attack_ms, ..self }
    }

    pub const fn hold(self, hold_ms: u16) -> Self {
        Self { hold_ms, ..self }
    }

    pub const fn notes(self, semitones: &'static [i8]) -> Self {
        Self { semitones, ..self }
    }

    /// Softens everything above `cutoff_hz`.
    pub const fn muffled(self, cutoff_hz: u16) -> Self {
        Self { cutoff_hz: Some(cutoff_hz), ..self }
    }

    pub const fn wobble(self, rate_hz: u16, depth_cents: u16) -> Self {
        Self { wobble: Some(Wobble { rate_hz, depth_cents }), ..self }
    }

    pub const fn end_ms(&self) -> u16 {
        self.delay_ms + self.note_ms * self.semitones.len() as u16
    }
}
