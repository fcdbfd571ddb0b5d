//! What can fill each slot of a rig.

use crate::WeaponClass;
use crate::content::choice::named_choices;

named_choices! {
    /// The proportions of a figure. The hurtbox is the same for all.
    Build { Athletic, Lean, Burly, Slab, Small, Round }
}

named_choices! {
    /// The shape of the head, which says most about what a fighter is.
    Head {
        Human, Elf, Helm, Robot, Rock, Skull, Cat, Fox, Bear, Rabbit, Bull, Bird, Dragon, Frog, Shark, Insect, Slime,
        Flame, Fruit, Pizza, Cupcake, Dog, Wolf, Mouse, Pig, Horse, Elephant, Monkey, Sheep, Owl, Duck, Crocodile,
        Snake, Fish, Octopus, Alien, Ghost, Pumpkin, Mummy, Screen, Cloud, Crystal, Star, Stump, Cactus, Snowman,
        Banana, Donut, IceCream, Taco, Bread, Cheese, Carrot, Egg, Cup, Box, Astronaut,
    }
}

named_choices! {
    /// The eyes, and whatever is worn or grown around them.
    Face {
        Bold, Cute, Beast, Glowing, Shadowed, Masked, Visor, Cyclops, Bearded, Eyepatch, Fanged, Stitched, Shades,
        Glasses, Moustache, Clown, Domino, Lashes,
    }
}

named_choices! {
    /// Hair or a hat.
    Headwear {
        None, Spikes, Ponytail, Mohawk, Hood, WizardHat, Tricorn, Kabuto, StrawHat, CowboyHat, TopHat, ChefHat, Crown,
        Halo, Horns, VikingHelm, Plume, Antennae, Headphones, Toadstool, Sprout, ShortHair, LongHair, Bun, Afro, Cap,
        PeakedCap, HardHat, SantaHat, Jester, Fedora, Antlers, UnicornHorn, Comb, Flower, Headband, Pharaoh, Snakes,
    }
}

named_choices! {
    Torso {
        Tunic, Gi, Armor, Robe, Coat, Suit, Muscle, Belly, Machine, Rock, Ribs, Burger, Dress, Stripes, Hero, Apron,
        Bandages, HotDog, Trunk, Spots,
    }
}

named_choices! {
    Arms { Sleeves, Bare, Plated, Mechanical, Boulders, Bones, Paws, Pincers, Tentacles, Feathers, Branches }
}

named_choices! {
    Legs {
        Boots, Bare, Plated, Mechanical, Boulders, Bones, Paws, Talons, Tentacles, Wisp, Hooves, FishTail, Coil, Wheel,
        Spider,
    }
}

named_choices! {
    /// What grows from the back or is carried on it.
    Back {
        None, Cape, Wings, BatWings, InsectWings, BushyTail, ThinTail, ScalyTail, Shell, Jetpack, Quiver, Banner, Sun,
        Fin, Quills, Stinger, Backpack,
    }
}

named_choices! {
    /// What is worn over the torso.
    Accessory { None, Scarf, Pauldrons, Amulet, Beads, Bandolier, BowTie, Mane, Tie, Medic, Badge }
}

named_choices! {
    /// A drawing of a weapon. The first twelve are the usual ones, in the order of [`WeaponClass::ALL`].
    WeaponVariant {
        Blade, Hammer, Spear, Dagger, Gauntlet, Bow, Cannon, StarStaff, Scythe, SpikedBall, Shield, Saw, Katana, Club,
        Axe, Lance, Trident, Needles, Claws, Microphone, Pistol, BoltStaff, Anchor, Boomerang, LaserSword, Baguette,
        Fish, Guitar, Pan, Pickaxe, Wrench, Fork, BoxingGloves, BareHands, Crossbow, Rifle, Broom, Wand, Cane, YoYo,
        Shuriken, Ball,
    }
}

impl WeaponVariant {
    pub fn class(self) -> WeaponClass {
        match self {
            Self::Blade | Self::Katana | Self::Club | Self::LaserSword | Self::Baguette | Self::Fish => {
                WeaponClass::Sword
            }
            Self::Hammer | Self::Axe | Self::Guitar | Self::Pan | Self::Pickaxe | Self::Wrench => WeaponClass::Hammer,
            Self::Spear | Self::Lance | Self::Trident | Self::Fork => WeaponClass::Spear,
            Self::Dagger | Self::Needles => WeaponClass::Daggers,
            Self::Gauntlet | Self::Claws | Self::BoxingGloves | Self::BareHands => WeaponClass::Fists,
            Self::Bow | Self::Crossbow => WeaponClass::Bow,
            Self::Cannon | Self::Microphone | Self::Pistol | Self::Rifle => WeaponClass::Blaster,
            Self::StarStaff | Self::BoltStaff | Self::Broom | Self::Wand | Self::Cane => WeaponClass::Staff,
            Self::Scythe => WeaponClass::Scythe,
            Self::SpikedBall | Self::Anchor | Self::YoYo => WeaponClass::Flail,
            Self::Shield => WeaponClass::Shield,
            Self::Saw | Self::Boomerang | Self::Shuriken | Self::Ball => WeaponClass::Disc,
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
