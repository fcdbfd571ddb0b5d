//! The weapon classes, one to a file, and the drawings that each can be held as.

mod drawings;
mod grid;
mod natural;
mod vocabulary;

use self::grid::Grid;
use super::Archetype;
use crate::content::choice::{choices, named_choices};
use crate::content::look::{ClassLook, Weapon};
use crate::content::{Move, Slot};

/// Each line is a [`WeaponVariant`]. A `class` line also adds a [`WeaponClass`], taken from `ENTRY` in the file that it
/// names, and the variant is that class's usual drawing. A `natural` one is a part of the body.
macro_rules! weapons {
    ($($variant:ident => $(class $class:ident in $file:ident)? $(a $of:ident drawn as $drawing:ident)?
        $(natural $like:ident drawn as $part:ident)?,)+) => {
        $($(mod $file;)?)+

        choices! {
            /// How a weapon fights.
            WeaponClass { $($($class,)?)+ }
        }

        named_choices! {
            /// What a weapon is drawn as.
            WeaponVariant { $($variant),+ }
        }

        impl WeaponClass {
            pub(super) fn entry(self) -> &'static Entry {
                match self {
                    $($(Self::$class => &$file::ENTRY,)?)+
                }
            }

            pub fn usual_variant(self) -> WeaponVariant {
                match self {
                    $($(Self::$class => WeaponVariant::$variant,)?)+
                }
            }
        }

        impl WeaponVariant {
            pub fn class(self) -> WeaponClass {
                match self {
                    $(Self::$variant => $(WeaponClass::$class)? $(WeaponClass::$of)? $(WeaponClass::$like)?,)+
                }
            }

            pub fn drawing(self) -> &'static Weapon {
                match self {
                    $(Self::$variant => $(&$file::ENTRY.look.weapon)? $(&drawings::$drawing)? $(&natural::$part)?,)+
                }
            }

            /// Whether it is a part of the body, which shows only as it strikes.
            pub fn is_natural(self) -> bool {
                [$($((Self::$variant, WeaponClass::$like),)?)+].iter().any(|&(natural, _)| natural == self)
            }
        }
    };
}

// Codes store positions, so a new line of either kind goes at the end.
weapons! {
    Blade => class Sword in sword,
    Hammer => class Hammer in hammer,
    Spear => class Spear in spear,
    Dagger => class Daggers in daggers,
    Gauntlet => class Fists in fists,
    Bow => class Bow in bow,
    Cannon => class Blaster in blaster,
    StarStaff => class Staff in staff,
    Scythe => class Scythe in scythe,
    SpikedBall => class Flail in flail,
    Shield => class Shield in shield,
    Saw => class Disc in disc,
    Katana => a Sword drawn as KATANA,
    Club => a Sword drawn as CLUB,
    Axe => a Hammer drawn as AXE,
    Lance => a Spear drawn as LANCE,
    Trident => a Spear drawn as TRIDENT,
    Needles => a Daggers drawn as NEEDLES,
    Claws => a Fists drawn as CLAWS,
    Microphone => a Blaster drawn as MICROPHONE,
    Pistol => a Blaster drawn as PISTOL,
    BoltStaff => a Staff drawn as BOLT_STAFF,
    Anchor => a Flail drawn as ANCHOR,
    Boomerang => a Disc drawn as BOOMERANG,
    LaserSword => a Sword drawn as LASER_SWORD,
    Baguette => a Sword drawn as BAGUETTE,
    Fish => a Sword drawn as FISH,
    Guitar => a Hammer drawn as GUITAR,
    Pan => a Hammer drawn as PAN,
    Pickaxe => a Hammer drawn as PICKAXE,
    Wrench => a Hammer drawn as WRENCH,
    Fork => a Spear drawn as FORK,
    BoxingGloves => a Fists drawn as BOXING_GLOVE,
    BareHands => a Fists drawn as BARE_HAND,
    Crossbow => a Bow drawn as CROSSBOW,
    Rifle => a Blaster drawn as RIFLE,
    Broom => a Staff drawn as BROOM,
    Wand => a Staff drawn as WAND,
    Cane => a Staff drawn as CANE,
    YoYo => a Flail drawn as YO_YO,
    Shuriken => a Disc drawn as SHURIKEN,
    Ball => a Disc drawn as BALL,
    Beak => natural Sword drawn as BEAK,
    Bulk => natural Hammer drawn as BULK,
    Horn => natural Spear drawn as HORN,
    Jaws => natural Daggers drawn as JAWS,
    Paws => natural Fists drawn as PAWS,
    Quills => natural Bow drawn as QUILLS,
    Spit => natural Blaster drawn as SPIT,
    Tongue => natural Staff drawn as TONGUE,
    Wingbeat => natural Scythe drawn as WINGBEAT,
    Tail => natural Flail drawn as TAIL,
    Carapace => natural Shield drawn as CARAPACE,
    Spin => natural Disc drawn as SPIN,
}

pub(super) struct Entry {
    name: &'static str,
    way_to_win: &'static str,
    /// Multiplies all its damage. This is the figure that balancing moves.
    pub damage_scale: f32,
    /// Multiplies its toughness among four.
    pub crowd_scale: f32,
    grid: Grid,
    /// Per cent more damage with archetypes that are older than it; see [`super::pairings`].
    pub pairings: &'static [(Archetype, i8)],
    look: ClassLook,
}

impl WeaponClass {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn way_to_win(self) -> &'static str {
        self.entry().way_to_win
    }

    /// The name of the move in each slot of [`Slot::GRID`].
    pub fn move_names(self) -> [&'static str; 12] {
        Slot::GRID.map(|slot| self.entry().grid.row(slot).0)
    }

    pub fn look(self) -> &'static ClassLook {
        &self.entry().look
    }

    pub(super) fn move_in(self, slot: Slot) -> Move {
        self.entry().grid.build(slot)
    }
}

impl WeaponVariant {
    /// Itself if it is of `class`, or else that class's usual drawing.
    #[must_use]
    pub fn within(self, class: WeaponClass) -> Self {
        if self.class() == class { self } else { class.usual_variant() }
    }
}
