//! The rows of the tables that weigh plans, sizes and flight.

use skyforge_core::{Design, Draft, Plan, WeaponClass};

const SIZES: [u8; 5] = [70, 85, 100, 120, 140];
const EXTREMES: [(&str, u8); 2] = [("tiny", *Draft::SIZE.start()), ("giant", *Draft::SIZE.end())];

#[derive(Clone, Copy)]
pub struct Body {
    plan: Plan,
    size: u8,
    flies: bool,
    /// Any, if there is none.
    weapon: Option<WeaponClass>,
}

/// A name, a body, and the body that it meets.
pub type Row = (String, [Body; 2]);

impl Body {
    const USUAL: Self = Self { plan: Plan::Upright, size: 100, flies: false, weapon: None };

    pub fn given_to(self, design: &Design) -> Design {
        let Self { plan, size, flies, weapon } = self;
        Draft { plan, size, flies, weapon: weapon.unwrap_or(design.weapon()), ..design.draft() }.repair()
    }

    fn against_usual(self, name: impl Into<String>) -> Row {
        (name.into(), [self, Self::USUAL])
    }
}

pub fn plans() -> Vec<Row> {
    Plan::ALL.iter().map(|&plan| Body { plan, ..Body::USUAL }.against_usual(plan.name())).collect()
}

pub fn sizes() -> Vec<Row> {
    SIZES.map(|size| Body { size, ..Body::USUAL }.against_usual(format!("size {size}"))).into()
}

pub fn flight() -> Vec<Row> {
    let flying =
        |plan: Plan| Body { plan, flies: true, ..Body::USUAL }.against_usual(format!("flying {}", plan.name()));
    Plan::ALL.iter().copied().map(flying).collect()
}

/// Each extreme of size with each plan, on the wing, and with each weapon; then one against the other.
pub fn corners() -> Vec<Row> {
    let mut rows = Vec::new();
    for (word, size) in EXTREMES {
        let sized = Body { size, ..Body::USUAL };
        for &plan in Plan::ALL.iter().filter(|&&plan| plan != Plan::Upright) {
            rows.push(Body { plan, ..sized }.against_usual(format!("{word} {}", plan.name())));
        }
        rows.push(Body { plan: Plan::Flier, flies: true, ..sized }.against_usual(format!("{word} flying flier")));
        for &weapon in WeaponClass::ALL {
            rows.push(Body { weapon: Some(weapon), ..sized }.against_usual(format!("{word}, {}", weapon.name())));
        }
    }
    rows.push(("tiny against giant".into(), EXTREMES.map(|(_, size)| Body { size, ..Body::USUAL })));
    rows
}
