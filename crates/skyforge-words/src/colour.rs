//! The vocabulary's colours. Even the darkest stands out from a navy stage.

use crate::choice::choices;

choices! {
    /// Those up to pink are bright enough to dress a fighter by chance.
    Colour {
        Red, Orange, Gold, Yellow, Lime, Green, Mint, Teal, Cyan, Sky, Blue, Purple, Magenta, Pink,
        Ice, White, Cream, Silver, Grey, Tan, Copper, Olive, Brown, Maroon, Navy, Indigo, Slate, Black,
    }
}

/// In the order of [`Colour::ALL`].
pub static RGB: [u32; Colour::ALL.len()] = [
    0xF04A45, 0xFF9238, 0xF5BE3D, 0xFFE14D, 0xA5E043, 0x45B862, 0x9FE3B4, 0x2BB3A8, 0x3EE0F5, 0x7CC4FF, 0x4583F0,
    0x9D5FE8, 0xE84FC0, 0xFF9FCB, 0xB5EEFF, 0xF3F5FC, 0xF5E9CC, 0xC3CCE0, 0x969DB3, 0xDDB07A, 0xCF7F45, 0x7F9448,
    0x9A6540, 0xA32E48, 0x3A509E, 0x5F48B0, 0x66739C, 0x474863,
];

pub const SKIN_TONES: [u32; 5] = [0xF7CFAE, 0xF2C29B, 0xE0A578, 0xC48659, 0x9C6644];
