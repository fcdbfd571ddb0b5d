//! What can fill each slot of a rig.

use crate::WeaponClass;
use crate::content::choice::choices;

choices! {
    /// The proportions of a figure. The hurtbox is the same for all.
    Build { Athletic, Lean, Burly, Slab, Small, Round }
}

choices! {
    /// The shape of the head, which says most about what a fighter is.
    Head {
        Human, Elf, Helm, Robot, Rock, Skull, Cat, Fox, Bear, Rabbit, Bull, Bird, Dragon, Frog, Shark, Insect, Slime,
        Flame, Fruit, Pizza, Cupcake,
    }
}

choices! {
    /// The eyes, and whatever is worn or grown around them.
    Face { Bold, Cute, Beast, Glowing, Shadowed, Masked, Visor, Cyclops, Bearded, Eyepatch, Fanged, Stitched, Shades }
}

choices! {
    /// Hair or a hat.
    Headwear {
        None, Spikes, Ponytail, Mohawk, Hood, WizardHat, Tricorn, Kabuto, StrawHat, CowboyHat, TopHat, ChefHat, Crown,
        Halo, Horns, VikingHelm, Plume, Antennae, Headphones, Toadstool, Sprout,
    }
}

choices! {
    Torso { Tunic, Gi, Armor, Robe, Coat, Suit, Muscle, Belly, Machine, Rock, Ribs, Burger }
}

choices! {
    Arms { Sleeves, Bare, Plated, Mechanical, Boulders, Bones, Paws, Pincers, Tentacles }
}

choices! {
    Legs { Boots, Bare, Plated, Mechanical, Boulders, Bones, Paws, Talons, Tentacles, Wisp }
}

choices! {
    /// What grows from the back or is carried on it.
    Back { None, Cape, Wings, BatWings, InsectWings, BushyTail, ThinTail, ScalyTail, Shell, Jetpack, Quiver, Banner, Sun }
}

choices! {
    /// What is worn over the torso.
    Accessory { None, Scarf, Pauldrons, Amulet, Beads, Bandolier, BowTie, Mane }
}

choices! {
    /// A drawing of a weapon. The first twelve are the usual ones, in the order of [`WeaponClass::ALL`].
    WeaponVariant {
        Blade, Hammer, Spear, Dagger, Gauntlet, Bow, Cannon, StarStaff, Scythe, SpikedBall, Shield, Saw,
        Katana, Club, Axe, Lance, Trident, Needles, Claws, Microphone, Pistol, BoltStaff, Anchor, Boomerang,
    }
}

impl WeaponVariant {
    pub fn class(self) -> WeaponClass {
        match self {
            Self::Blade | Self::Katana | Self::Club => WeaponClass::Sword,
            Self::Hammer | Self::Axe => WeaponClass::Hammer,
            Self::Spear | Self::Lance | Self::Trident => WeaponClass::Spear,
            Self::Dagger | Self::Needles => WeaponClass::Daggers,
            Self::Gauntlet | Self::Claws => WeaponClass::Fists,
            Self::Bow => WeaponClass::Bow,
            Self::Cannon | Self::Microphone | Self::Pistol => WeaponClass::Blaster,
            Self::StarStaff | Self::BoltStaff => WeaponClass::Staff,
            Self::Scythe => WeaponClass::Scythe,
            Self::SpikedBall | Self::Anchor => WeaponClass::Flail,
            Self::Shield => WeaponClass::Shield,
            Self::Saw | Self::Boomerang => WeaponClass::Disc,
        }
    }

    /// Itself if it is of `class`, or else that class's usual drawing.
    #[must_use]
    pub fn within(self, class: WeaponClass) -> Self {
        if self.class() == class { self } else { Self::ALL[class.index()] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weapon_is_always_drawn_as_one_of_its_class() {
        for &class in WeaponClass::ALL {
            assert!(WeaponVariant::ALL.iter().all(|variant| variant.within(class).class() == class));
        }
    }
}
