//! Interface icons: one SVG path each on a 24x24 grid, to be stroked 2.2 wide with round caps and joins, and no fill.

pub const LEFT: &str = "M15.5 4 7 12l8.5 8";
pub const RIGHT: &str = "M8.5 4 17 12 8.5 20";
pub const JUMP: &str = "M5 10l7-7 7 7M12 3V16M7 21H17";
pub const DOWN: &str = "M4 8.5 12 17l8-8.5";
pub const ATTACK: &str = "M7.5 13 16 3.5l5-.5-.5 5L11 16.5M5 11l8 8M8.5 15.5l-5 5";
pub const HEAVY_JUMP: &str = "M9.5 14V6L12 2l2.5 4v8M7.5 14.5h9M12 15v6.5M2 21l2.5-3L7 21M17 21l2.5-3L22 21";
pub const SPECIAL: &str = "M13 2l2 6 6-2-3 6 4 4-6 1-1 5-4-5-6 3 1-6-4-4 6-1L7 4l4 3z";
pub const SHIELD: &str = "M12 2.5Q15.5 5.5 20 5.5 21 17 12 21.5 3 17 4 5.5 8.5 5.5 12 2.5z";
pub const PAUSE: &str = "M7 5H8.5V19H7zM15.5 5H17V19H15.5z";
pub const PLAY: &str = "M7 4 20 12 7 20z";
pub const SOUND_ON: &str = "M3 9H6l5-4V19L6 15H3zM15 9q2 3 0 6M18.5 6q5 6 0 12";
pub const SOUND_OFF: &str = "M3 9H6l5-4V19L6 15H3zM16 9l5 6M21 9l-5 6";
pub const SETTINGS: &str = "M3 7h9M18 7h3M15 4a3 3 0 1 0 .1 0M3 17H6M12 17h9M9 14a3 3 0 1 0 .1 0";
pub const FULLSCREEN: &str = "M4 9V4H9M15 4h5V9M20 15v5H15M9 20H4V15";
pub const DICE: &str = "M7 3H17q4 0 4 4V17q0 4-4 4H7Q3 21 3 17V7Q3 3 7 3zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1";
pub const RESTART: &str = "M4.5 15A8 8 0 1 0 6 7L4 9M4 3.5V9H9.5";
pub const DODGE: &str = "M15 7a5 5 0 1 0 .1 0M2 8H7M1 12H6M2 16H7";
pub const HAMMER: &str = "M12 3l9 9-4 4-9-9zM12 12 3.5 20.5";
pub const TARGET: &str = "M12 3a9 9 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0M12 12h.1";
pub const LIST: &str = "M9 6H21M9 12H21M9 18H21M4 6h.1M4 12h.1M4 18h.1";
pub const STAR: &str = "M12 3l2.8 6 6.2.7-4.6 4.3 1.3 6.5-5.7-3.3-5.7 3.3 1.3-6.5L3 9.7 9.2 9z";
pub const SEND: &str = "M21 3 3 10l8 3 3 8zM21 3 11 13";
pub const TICK: &str = "M4 13l5 5L20 6";
