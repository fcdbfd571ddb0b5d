//! What can fill each slot of a rig.

use crate::content::choice::named_choices;

named_choices! {
    /// The proportions of a figure. They never change the hurtbox.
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
