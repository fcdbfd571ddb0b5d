//! Every picture of the catalogue as a fighter, and each body plan in motion.

use anyhow::Result;
use skyforge_art::animator::Mood;
use skyforge_art::draw::standing;
use skyforge_core::skin::{Arms, Legs, WeaponVariant};
use skyforge_core::{Action, Archetype, Character, Design, Draft, Input, Plan, PlayerId, WeaponClass};
use skyforge_words::Generator;

use super::Sheet;
use super::take::{Scene, Take};

const PER_SHEET: usize = 120;
const MAGNIFICATION: f32 = 1.25;

const ONE_OF_EACH_PLAN: [&str; 9] = ["toilet", "t-rex", "dog", "shark", "eagle", "crab", "school bus", "apple", "lion"];

const MOTIONS: &[Scene] = &[
    ("idle", |take| take),
    ("run", |take| take.play(14, Input::RIGHT)),
    ("run on", |take| take.play(22, Input::RIGHT)),
    ("rise", |take| take.play(7, Input::JUMP)),
    ("fall", |take| {
        take.play(4, Input::JUMP).until(Input::NONE, |fight| fight.fighter(PlayerId::One).velocity().y > 6.0)
    }),
    ("wind up", |take| take.play(5, Input::HEAVY | Input::RIGHT)),
    ("strike", |take| take.play(1, Input::HEAVY | Input::RIGHT).until_active().play(1, Input::NONE)),
    ("dodge", |take| take.play(7, Input::DEFEND)),
    ("hurt", |take| {
        take.struck()
            .until(Input::NONE, |fight| fight.fighter(PlayerId::One).action() == Action::Hitstun)
            .play(9, Input::NONE)
    }),
    ("victory", |take| take.feel(Mood::Triumphant)),
    ("defeat", |take| take.feel(Mood::Downcast)),
];

fn forge(generator: &Generator, prompt: &str) -> Design {
    generator.forge(prompt, 0).expect("the prompt has words").design
}

pub fn save_catalogue() -> Result<()> {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    for (number, names) in (1..).zip(generator.pictures("").chunks(PER_SHEET)) {
        let sheet =
            Sheet { name: &format!("pictures-{number:02}"), columns: 15, cell_width: 128.0, cell_height: 108.0 };
        sheet.save(names, |painter, name| {
            painter.rect(1.0, 1.0, sheet.cell_width - 2.0, sheet.cell_height).fill(standing::BACKGROUND);
            let mut draft = Draft { weapon: WeaponClass::Hammer, ..Draft::default() };
            (draft.skin.body.weapon, draft.skin.body.arms, draft.skin.body.legs) =
                (WeaponVariant::Bulk, Arms::Bare, Legs::Bare);
            generator.embody(&mut draft, name);
            let design = draft.repair();
            let scale = MAGNIFICATION / design.size();
            painter.translate(sheet.cell_width / 2.0, sheet.cell_height - 4.0).scale(scale, scale);
            standing::draw_at_origin(painter, &design, scale);
            name.words()
        })?;
    }
    Ok(())
}

pub fn save_plans() -> Result<()> {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    save_lent_plans(&generator)?;
    let sheet = Sheet { name: "plans", columns: MOTIONS.len(), cell_width: 175.0, cell_height: 135.0 };
    let cells: Vec<_> =
        ONE_OF_EACH_PLAN.iter().flat_map(|prompt| MOTIONS.iter().map(move |scene| (prompt, scene))).collect();
    sheet.save(&cells, |painter, (prompt, (name, perform))| {
        let design = forge(&generator, prompt).with_archetype(Archetype::DashStriker);
        let magnification = 1.15 / design.size();
        perform(&mut Take::new(design, Design::of(Character::Omen))).shoot(painter, &sheet, magnification);
        format!("{prompt}: {name}")
    })
}

/// Pictures in plans that they were not drawn for.
fn save_lent_plans(generator: &Generator) -> Result<()> {
    let sheet = Sheet { name: "plans-lent", columns: Plan::ALL.len(), cell_width: 175.0, cell_height: 135.0 };
    let cells: Vec<_> =
        ["toaster", "bus", "dog"].iter().flat_map(|prompt| Plan::ALL.iter().map(move |&plan| (prompt, plan))).collect();
    sheet.save(&cells, |painter, &(prompt, plan)| {
        let design = Draft { plan, size: 100, ..forge(generator, prompt).draft() }.repair();
        Take::new(design, Design::of(Character::Omen)).shoot(painter, &sheet, 1.3);
        format!("{prompt}: {}", plan.name())
    })
}
