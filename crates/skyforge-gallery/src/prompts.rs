//! Generated fighters under their prompts, and again under numbers, for matching the two by eye.

use anyhow::Result;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::draw::standing;
use skyforge_words::Generator;

use super::Sheet;

const MAGNIFICATION: f32 = 2.1;

#[rustfmt::skip]
const PROMPTS: [&str; 60] = [
    "fire ninja", "stone golem", "thunder samurai", "shadow assassin", "rocket pirate", "celestial monk",
    "cat wizard", "samurai with octopus arms", "ice dragon", "angry banana", "zombie cowboy", "robot chicken",
    "grandma with a frying pan", "frostwolf", "pink unicorn", "skeleton king", "shark in a business suit", "panda boxer",
    "vampire bunny", "sentient toaster", "viking", "mermaid princess", "evil clown", "yeti", "pizza chef",
    "t-rex astronaut", "bee with a crossbow", "santa", "medusa", "ghost pirate", "sumo pig", "cactus sheriff",
    "dj penguin", "lava monster", "firefighter dalmatian", "golden knight", "alien doctor", "tooth fairy", "hot dog",
    "wrestler", "snowman with a lightsaber", "elephant rockstar", "plague doctor", "spider queen", "mushroom druid",
    "elf archer", "grim reaper", "crab with boxing gloves", "duck detective", "pumpkin witch", "cup of coffee",
    "invincible god", "ancient mummy", "storm cloud", "monkey mechanic", "oak tree",
    "turtle superhero", "ice cream ballerina", "zorblax", "воин",
];

pub fn save() -> Result<()> {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    let sheet = |name| Sheet { name, columns: 10, cell_width: 240.0, cell_height: 200.0 };
    let (named, blind) = (sheet("prompts"), sheet("prompts-blind"));
    named.save(&PROMPTS, |painter, &prompt| {
        draw(painter, &named, &generator, prompt);
        prompt.into()
    })?;
    blind.save(&(0..PROMPTS.len()).collect::<Vec<_>>(), |painter, &index| {
        draw(painter, &blind, &generator, PROMPTS[index]);
        (index + 1).to_string()
    })
}

fn draw(painter: &Painter, sheet: &Sheet, generator: &Generator, prompt: &str) {
    let design = generator.forge(prompt, 0).expect("the prompt has words").design;
    painter.rect(1.0, 1.0, sheet.cell_width - 2.0, sheet.cell_height).fill(standing::BACKGROUND);
    painter.translate(sheet.cell_width * 0.4, sheet.cell_height - 8.0).scale(MAGNIFICATION, MAGNIFICATION);
    standing::draw_at_origin(painter, &design, MAGNIFICATION);
}
