//! Keeps a colour that a player or a model chose readable on the game's dark panels.

use super::color::{Color, WHITE, rgb};

/// The lightest that a panel gets: navy glass over a white glow.
const LIGHTEST_PANEL: Color = rgb(0x393C4B);
/// WCAG's level AA for small text.
const LEAST_CONTRAST: f32 = 4.5;
const STEPS_TO_WHITE: u8 = 20;

/// `color`, lightened no more than it must be for text or an icon.
pub fn legible(color: Color) -> Color {
    (0..STEPS_TO_WHITE)
        .map(|step| color.lightened(f32::from(step) / f32::from(STEPS_TO_WHITE)))
        .find(|&ink| contrast(ink, LIGHTEST_PANEL) >= LEAST_CONTRAST)
        .unwrap_or(WHITE)
}

fn contrast(light: Color, dark: Color) -> f32 {
    (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

fn luminance(color: Color) -> f32 {
    let [_, red, green, blue] = color.rgb.to_be_bytes().map(|channel| match f32::from(channel) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{BLACK, NAVY, PLAYERS};

    #[test]
    fn contrast_agrees_with_published_ratios() {
        assert!((contrast(WHITE, BLACK) - 21.0).abs() < 0.01);
        assert!((contrast(WHITE, rgb(0x767676)) - 4.54).abs() < 0.01);
    }

    #[test]
    fn any_colour_becomes_readable_on_any_panel() {
        for color in (0..=0xFF_FFFF).step_by(997).map(rgb) {
            for panel in [NAVY, NAVY.mixed(color, 0.2), NAVY.mixed(WHITE, 0.2)] {
                assert!(contrast(legible(color), panel) >= 4.5, "{color:?} on {panel:?}");
            }
        }
    }

    #[test]
    fn a_readable_colour_is_kept_and_a_dark_one_keeps_its_hue() {
        assert_eq!(legible(PLAYERS[0]), PLAYERS[0]);
        let [_, red, green, blue] = legible(rgb(0x000080)).rgb.to_be_bytes();
        assert!(red == green && blue > red + 30);
    }
}
