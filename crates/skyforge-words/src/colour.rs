//! The vocabulary's colours. Even the darkest stands out from a navy stage.

use crate::choice::choices;

choices! {
    Colour {
        Red, Orange, Gold, Yellow, Lime, Green, Mint, Teal, Cyan, Sky, Blue, Purple, Magenta, Pink,
        Ice, White, Cream, Silver, Grey, Tan, Copper, Olive, Brown, Maroon, Navy, Indigo, Slate, Black,
    }
}

impl Colour {
    /// Those that dress a fighter by chance, and those that trim it.
    pub const BRIGHT: &[Self] = Self::ALL.split_at(Self::Ice.index()).0;
    pub const DARK: &[Self] = Self::ALL.split_at(Self::Maroon.index()).1;

    pub fn nearest(rgb: u32) -> Self {
        let distance = |colour: &Self| -> u32 {
            let channels = colour.rgb().to_be_bytes().into_iter().zip(rgb.to_be_bytes());
            channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        Self::ALL.iter().copied().min_by_key(distance).unwrap_or(Self::Grey)
    }

    #[rustfmt::skip]
    pub fn rgb(self) -> u32 {
        use Colour::*;
        match self {
            Red => 0xF04A45, Orange => 0xFF9238, Gold => 0xF5BE3D, Yellow => 0xFFE14D, Lime => 0xA5E043,
            Green => 0x45B862, Mint => 0x9FE3B4, Teal => 0x2BB3A8, Cyan => 0x3EE0F5, Sky => 0x7CC4FF,
            Blue => 0x4583F0, Purple => 0x9D5FE8, Magenta => 0xE84FC0, Pink => 0xFF9FCB, Ice => 0xB5EEFF,
            White => 0xF3F5FC, Cream => 0xF5E9CC, Silver => 0xC3CCE0, Grey => 0x969DB3, Tan => 0xDDB07A,
            Copper => 0xCF7F45, Olive => 0x7F9448, Brown => 0x9A6540, Maroon => 0xA32E48, Navy => 0x3A509E,
            Indigo => 0x5F48B0, Slate => 0x66739C, Black => 0x474863,
        }
    }
}

pub const SKIN_TONES: [u32; 5] = [0xF7CFAE, 0xF2C29B, 0xE0A578, 0xC48659, 0x9C6644];
