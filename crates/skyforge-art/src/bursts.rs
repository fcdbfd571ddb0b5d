//! The particles of each cause. They differ in shape, size, speed and gravity, so that causes can be told apart.

use super::art::bits;
use super::particles::{Burst, Form};
use super::style::Debris;

pub const RUN_DUST: Burst = Burst { spread: 0.4, size: (3.0, 5.0), ..Burst::spray(Form::Puff, 1, (30.0, 80.0)) };
pub const LANDING_DUST: Burst = Burst { spread: 0.2, size: (4.0, 7.0), ..Burst::spray(Form::Puff, 3, (90.0, 230.0)) };
pub const JUMP_RIPPLE: Burst = Burst::still(Form::Ripple, 40.0, 0.3);
pub const JUMP_MOTES: Burst = Burst { spread: 1.3, gravity: 260.0, ..Burst::spray(Form::Dot, 6, (70.0, 210.0)) };
pub const LEAP_SPARKS: Burst = Burst { spread: 0.7, ..Burst::spray(Form::Spark, 10, (260.0, 620.0)) };
pub const SWING_MOTES: Burst = Burst { spread: 0.9, size: (1.5, 3.0), ..Burst::spray(Form::Dot, 5, (60.0, 260.0)) };
pub const SPEED_LINES: Burst =
    Burst { spread: 0.25, size: (1.5, 3.0), ..Burst::spray(Form::Spark, 3, (500.0, 1100.0)) };
pub const SMOKE: Burst =
    Burst { size: (9.0, 16.0), seconds: (0.45, 0.8), gravity: -120.0, ..Burst::spray(Form::Puff, 9, (90.0, 260.0)) };
pub const GHOST: Burst = Burst::still(Form::Ghost, 1.0, 0.26);

pub const HIT_GLINT: Burst = Burst { spread: 0.5, ..Burst::still(Form::Glint, 50.0, 0.06) };
/// About half as wide as a fighter is tall, whatever the damage.
pub const FORGE_HIT_GLINT: Burst = Burst { size: (20.0, 20.0), ..HIT_GLINT };
pub const HIT_RING: Burst = Burst::still(Form::Ring, 48.0, 0.24);
pub const HIT_SPARKS: Burst = Burst { spread: 0.8, drag: 6.0, ..Burst::spray(Form::Spark, 10, (420.0, 1050.0)) };
pub const HIT_EMBERS: Burst =
    Burst { gravity: 900.0, drag: 2.0, seconds: (0.35, 0.6), ..Burst::spray(Form::Dot, 7, (120.0, 380.0)) };

pub const BLOCK_SPARKS: Burst = Burst { spread: 1.5, drag: 7.0, ..Burst::spray(Form::Spark, 12, (450.0, 850.0)) };
pub const BLOCK_RING: Burst = Burst::still(Form::Ring, 76.0, 0.22);
pub const BLOCK_GLINTS: Burst =
    Burst { spread: 1.35, size: (4.0, 7.0), drag: 7.0, ..Burst::spray(Form::Bit(bits::TWINKLE), 9, (220.0, 520.0)) };
pub const BREAK_RING: Burst = Burst::still(Form::Ring, 120.0, 0.4);
pub const BREAK_SHARDS: Burst = Burst {
    size: (7.0, 14.0),
    seconds: (0.5, 0.9),
    gravity: 950.0,
    drag: 1.5,
    ..Burst::spray(Form::Bit(bits::SHARD), 22, (260.0, 560.0))
};

pub const CAST_RING: Burst = Burst::still(Form::Ring, 56.0, 0.3);
pub const READY_TWINKLES: Burst =
    Burst { size: (3.0, 6.0), gravity: -220.0, ..Burst::spray(Form::Bit(bits::TWINKLE), 7, (120.0, 190.0)) };

pub const KNOCKOUT_RING: Burst = Burst::still(Form::Ring, 240.0, 0.55);
pub const KNOCKOUT_GLINT: Burst = Burst { spread: 0.4, ..Burst::still(Form::Glint, 210.0, 0.22) };
pub const KNOCKOUT_BEAM: Burst = Burst::still(Form::Beam, 46.0, 0.6);
pub const KNOCKOUT_SPARKS: Burst =
    Burst { size: (3.0, 5.0), seconds: (0.35, 0.7), ..Burst::spray(Form::Spark, 22, (600.0, 1500.0)) };
pub const KNOCKOUT_CHUNKS: Burst = Burst {
    spread: 1.9,
    size: (4.0, 10.0),
    seconds: (0.8, 1.3),
    gravity: 1100.0,
    drag: 1.0,
    ..Burst::spray(Form::Chunk, 20, (220.0, 680.0))
};
pub const RETURN_BEAM: Burst = Burst::still(Form::Beam, 24.0, 0.4);

pub const LAUNCH_SMOKE: Burst = Burst {
    spread: 1.2,
    size: (7.0, 13.0),
    seconds: (0.45, 0.7),
    gravity: -60.0,
    ..Burst::spray(Form::Smoke, 1, (10.0, 70.0))
};
pub const LETHAL_EMBER: Burst = Burst { spread: 0.5, size: (3.0, 5.0), ..Burst::spray(Form::Spark, 1, (400.0, 900.0)) };
pub const LETHAL_GLINT: Burst = Burst::still(Form::Glint, 125.0, 0.14);
pub const LETHAL_RAYS: Burst = Burst { size: (3.0, 6.0), ..Burst::spray(Form::Spark, 16, (900.0, 1900.0)) };
pub const RING_OUT_RAY: Burst = Burst::still(Form::Ray, 190.0, 0.7);
pub const RING_OUT_BEAMS: Burst = Burst { count: 6, spread: 0.55, size: (8.0, 18.0), ..KNOCKOUT_BEAM };
pub const RING_OUT_SPARKS: Burst = Burst { count: 16, spread: 0.6, speed: (900.0, 2200.0), ..KNOCKOUT_SPARKS };
pub const RING_OUT_STARS: Burst = Burst {
    spread: 0.7,
    size: (7.0, 14.0),
    seconds: (0.6, 1.0),
    ..Burst::spray(Form::Bit(bits::TWINKLE), 14, (500.0, 1700.0))
};
pub const LEDGE_DUST: Burst = Burst { spread: 1.2, size: (4.0, 8.0), ..Burst::spray(Form::Puff, 6, (60.0, 190.0)) };
pub const LEDGE_RING: Burst = Burst::still(Form::Ring, 30.0, 0.25);

pub const CONFETTI: Burst = Burst {
    spread: 1.0,
    size: (4.0, 8.0),
    seconds: (1.1, 1.9),
    gravity: 520.0,
    drag: 2.0,
    ..Burst::spray(Form::Bit(bits::STAR), 26, (380.0, 1050.0))
};

/// What a special sheds on its way.
pub const fn trail(debris: Debris) -> Burst {
    let spray = Burst::spray(debris.form, 1, (30.0, 120.0));
    Burst { size: (3.0, 6.0), seconds: (0.25, 0.5), gravity: debris.gravity, drag: 2.0, ..spray }
}

/// What a special bursts into.
pub const fn impact(debris: Debris) -> Burst {
    let spray = Burst::spray(debris.form, 7, (180.0, 480.0));
    Burst { size: (4.0, 9.0), seconds: (0.35, 0.65), gravity: debris.gravity, ..spray }
}

/// The `shards` layer of a move's effect.
pub const fn shards(debris: Debris) -> Burst {
    Burst { count: 5, spread: 1.4, speed: (260.0, 620.0), size: (5.0, 11.0), ..impact(debris) }
}

/// An on-hit effect taking hold.
pub const fn affliction(bit: &'static str) -> Burst {
    Burst { size: (5.0, 9.0), seconds: (0.35, 0.55), ..Burst::spray(Form::Bit(bit), 8, (200.0, 320.0)) }
}
