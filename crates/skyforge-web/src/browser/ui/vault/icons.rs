//! The vault's icons, drawn as those in `present::art::icons` are.

pub const RENAME: &str = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub const DELETE: &str = "M4 7H20M9 7V4h6V7M6 7 7 20H17L18 7M10 11v5M14 11v5";
pub const IMPORT: &str = "M4 15v5H20V15M12 15V4M7 9l5-5 5 5";
pub const SAVE: &str = "M4 15v5H20V15M12 4V15M7 10l5 5 5-5";
pub const LINK: &str = "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1";
pub const COPY: &str = "M9 9H20V20H9zM5 15H4V4H15V5";
