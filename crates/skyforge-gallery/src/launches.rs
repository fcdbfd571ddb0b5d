//! A lethal launch from the hit to the ring-out, and every kind of body on a ledge.

use anyhow::{Context, Result};
use skyforge_core::{Action, BuiltInLayout, Character, Design, Draft, Input, MatchRules, PlayerId, Theme};
use skyforge_words::Generator;

use super::Sheet;
use super::bout::Bout;
use super::take::Take;

const BODIES: [&str; 10] =
    ["ninja", "stone golem", "wizard", "toilet", "dog", "shark", "eagle", "crab", "school bus", "apple"];

pub fn save() -> Result<()> {
    save_ledges()?;
    save_lethal_launch()
}

fn save_lethal_launch() -> Result<()> {
    let designs = [Character::Brakk, Character::Vanta].map(Design::of);
    let mut bouts = (1..20).map(|seed| Bout::new(&designs, BuiltInLayout::Summit, &MatchRules::USUAL, seed));
    let mut bout = bouts
        .find_map(|mut bout| bout.until(|runner| runner.presentation.is_doomed.contains(&true)).then_some(bout))
        .context("no match had a lethal launch")?;
    let sheet = Sheet { name: "lethal-launch", columns: 3, cell_width: 640.0, cell_height: 360.0 };
    sheet.save(&Vec::from_iter(1..=12), |painter, picture| {
        bout.play(if *picture == 1 { 3 } else { 8 }).shoot(painter, &sheet, Theme::ALL[0]);
        format!("frame {}", picture * 8 - 5)
    })
}

fn save_ledges() -> Result<()> {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    let cells: Vec<_> = [70, 100, 140].iter().flat_map(|&size| BODIES.map(|prompt| (prompt, size))).collect();
    let sheet = Sheet { name: "ledges", columns: BODIES.len(), cell_width: 190.0, cell_height: 230.0 };
    sheet.save(&cells, |painter, &(prompt, size)| {
        let design = generator.forge(prompt, 0).expect("the prompt has words").design;
        let mut take = Take::new(Draft { size, ..design.draft() }.repair(), Design::of(Character::Omen));
        while take.runner.fight.fighter(PlayerId::One).grounded() {
            take.play(3, Input::NONE).play(1, Input::LEFT);
        }
        take.until(Input::NONE, |fight| fight.fighter(PlayerId::One).action() == Action::Hanging);
        take.play(70, Input::NONE).shoot(painter, &sheet, 1.6);
        format!("{prompt}, {size}%")
    })
}
